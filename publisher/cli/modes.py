"""The options that choose how a game is played, shared by `kit` and `export`."""

from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from publisher.cli.options import Command, one_of
from publisher.dealing.setting import SEAT_SIDES, Setting
from publisher.editions.catalogue import with_rival
from publisher.errors import FieldpressError
from publisher.model.records import GameRecord
from publisher.model.track import Track, load_track
from publisher.pages.dealt_game import FACTS_BY_LEVEL, Kit
from publisher.pages.mode import MODES, RIVAL_MODE, USUAL_MODE, Mode, mode_named
from publisher.solo.planner import check_track
from publisher.solo.policy import DEFAULT_STRENGTH, STRENGTHS
from publisher.translation import ENGLISH, LANGUAGES


@dataclass(frozen=True)
class PlayRequest:
    mode: str | None
    rival: str | None
    track: Path | None

    def mode_for(self, record: GameRecord) -> Mode:
        return mode_named(self.mode or (RIVAL_MODE if record.rival else USUAL_MODE))

    def settle(self, setting: Setting, record: GameRecord, components: bool = False) -> tuple[Mode, Track, GameRecord]:
        """The mode, track and record to print. A solo record keeps its rival unless told otherwise."""
        stored = record.rival
        mode = self.mode_for(record)
        if self.rival and not mode.has_rival:
            raise FieldpressError("--rival applies only to --mode solo.")
        if self.track and not mode.has_rival and not components:
            raise FieldpressError("--track applies only to --mode solo and with --components.")
        track = load_track(self.track) if self.track else stored.track if stored else setting.track
        check_track(setting, track)
        record = replace(record, rival=None)
        if mode.has_rival:
            record = with_rival(setting, record, self.rival or (stored.strength if stored else DEFAULT_STRENGTH), track)
        return mode, track, record


def seated_players(mode: Mode, players: int | None) -> int:
    if players and players > mode.seats:
        raise FieldpressError(f"--mode {mode.name} is for one player, not {players}. For more, use --mode no-gm.")
    return players or mode.seats


def facts_by_seat(typed: str | None, kit: Kit) -> tuple[int, ...]:
    """One figure serves every seat."""
    if typed is None:
        return ()
    most, parts = max(FACTS_BY_LEVEL.values()), [part.strip() for part in typed.split(",")]
    if not set(parts) <= {str(count) for count in range(most + 1)}:
        raise FieldpressError(f"--facts takes a number from 0 to {most}, or one for each seat, as in 8,4,4,0.")
    if len(parts) not in (1, len(kit.sides)):
        seats = ", ".join(kit.art.seat_names[side] for side in kit.sides)
        raise FieldpressError(
            f"--facts has {len(parts)} numbers. Give one, or one for each seat in use: {seats}."
            + f" For {len(parts)} players, add --players {len(parts)}." * (len(parts) <= kit.mode.seats)
        )
    return tuple(map(int, parts)) * (len(kit.sides) // len(parts))


def play_options(command: Command) -> Command:
    """Passes the command a PlayRequest as `play`."""

    @click.option("--mode", type=one_of(*MODES), help="With a game master, without one, or alone.  [default: gm]")
    @click.option("--rival", type=one_of(*STRENGTHS), help=f"The solo rival's strength.  [default: {DEFAULT_STRENGTH}]")
    @click.option(
        "--track",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help="Your own time track, for the rival or the board.",
    )
    @wraps(command)
    def wrapped(mode: str | None, rival: str | None, track: Path | None, **options: Any) -> Any:
        return command(play=PlayRequest(mode, rival, track), **options)

    return wrapped


language_option = click.option(
    "--lang", type=one_of(*LANGUAGES), default=ENGLISH, show_default=True, help="The language of the printed pages."
)
components_option = click.option(
    "--components", is_flag=True, help="Also print a board, tokens, cards and rules: no box needed."
)
facts_option = click.option(
    "--facts", metavar="N[,N...]", help="Cross this many starting facts off each play sheet, or so many for each seat."
)
players_option = click.option(
    "--players", type=click.IntRange(1, len(SEAT_SIDES)), metavar="N", help="Leave out empty seats.  [default: 4]"
)
