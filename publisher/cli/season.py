"""`fieldpress season`."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from publisher.cli import sources
from publisher.cli.modes import (
    PlayRequest,
    components_option,
    facts_by_seat,
    facts_option,
    language_option,
    play_options,
    players_option,
    seated_players,
)
from publisher.cli.options import DealRequest, PrintRequest, deal_options, print_options
from publisher.cli.output import publish
from publisher.cli.reprint import TRACK_FILE, reprint_options, track_file
from publisher.cli.workers import run_all
from publisher.dealing.season import GameOrder, deal_season
from publisher.dealing.tournament import Tournament
from publisher.editions.catalogue import EDITIONS, NEWEST, deal_game
from publisher.errors import FieldpressError
from publisher.games.catalogue import art_for, components_for
from publisher.games.lost_species.board.generator import make_island
from publisher.games.lost_species.board.island_file import island_toml
from publisher.games.lost_species.game import RANDOM
from publisher.lookup.pack import pack_for
from publisher.model.codes import Code
from publisher.model.records import GameRecord
from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.play_sheets import PLAY_SHEETS
from publisher.pages.season.documents import GAMES, PACK, SharedMarks, game_sheet, season_documents
from publisher.paper.drawing import Drawing
from publisher.text.game_records import worded_game
from publisher.translation import printing_in

MOST_GAMES = 500
_USUAL_COUNT, _MOST_TABLES = 10, 12
_RECORDS, _ISLAND = "secret/games.jsonl", "island.toml"
_FAMILY = (
    *(PACK, "note-sheets.pdf", "island-map.pdf", "components.pdf", GAMES, PLAY_SHEETS),
    *(f"preview/{name}-[0-9]*.png" for name in ("pack", "note-sheets", "island-map", "components")),
    *(f"secret/preview/{name}-[0-9]*.png" for name in ("games", "play-sheets")),
)


@click.command(short_help="Print a pack once, and then a few sheets a game.")
@click.argument("given", nargs=-1, metavar="[CODE... | games.jsonl]", type=click.Path())
@click.option(
    "--count",
    type=click.IntRange(1, MOST_GAMES),
    metavar="N",
    help=f"How many games, at most {MOST_GAMES}.  [default: {_USUAL_COUNT}]",
)
@deal_options
@play_options
@players_option
@facts_option
@click.option(
    "--tables",
    type=click.IntRange(1, _MOST_TABLES),
    default=1,
    metavar="N",
    help=f"Hold a duplicate tournament: this many tables, at most {_MOST_TABLES}, play the same games.",
)
@components_option
@language_option
@print_options
def season(
    given: tuple[str, ...],
    count: int | None,
    deal: DealRequest,
    play: PlayRequest,
    players: int | None,
    facts: str | None,
    tables: int,
    components: bool,
    lang: str,
    output: PrintRequest,
) -> None:
    """Deal many games on one board. Print pack.pdf once; after that, a game is its answers and play sheets.

    Species take turns, and no game repeats. Nothing outside secret/ gives an answer away.

    \b
    Examples:
      fieldpress season --count 10 --mode no-gm
      fieldpress season --count 20 --mode solo --island round
      fieldpress season --count 6 --game planet-x --sky expert --players 3 --facts 8,4,4
      fieldpress season --count 4 --mode no-gm --tables 3 --components
      fieldpress season A5KH-2T8X-3ERW --mode no-gm
    """
    if given and count:
        raise FieldpressError("--count cannot be used with codes or a file, which already name the games.")
    extras = {}
    _check_size(count or (0 if given else _USUAL_COUNT), tables)
    if given:
        records = _named_games(given, deal)
    else:
        deal = replace(deal, seed=deal.first_seed(), edition=deal.settle_edition(first="b"))
        if deal.choices.get("island", "").lower() == RANDOM:
            extras[_ISLAND] = island_toml(make_island(deal.first_seed())).encode()
        records = _fresh_games(deal, count or _USUAL_COUNT, extras.get(_ISLAND))
    _check_size(len(records), tables)
    kits, rivals = _kits(records, play, players, components, lang)
    taken = facts_by_seat(facts, kits[0])
    kits = [replace(kit, facts=taken) for kit in kits]
    with printing_in(lang):
        # In this process, since the sheets share most of their small drawings.
        games = run_all(
            lambda place: game_sheet(kits[place], place + 1, rivals[place]), range(len(kits)), 1, "Typesetting"
        )
        documents = season_documents(kits, games, Tournament(tables, len(kits[0].sides)) if tables > 1 else None)
        documents[1:1] = [part.document for part in components_for(kits[0])] if components else []
    extras[_RECORDS] = b"".join(worded_game(kit.record, kit.setting.world).line() for kit in kits)
    if track := track_file(kits[0]):
        extras[TRACK_FILE] = track
    digest = hashlib.sha256(" ".join(record.code for record in records).encode()).hexdigest()
    folder = publish(documents, output, f"season-{digest[:8]}", extras, _FAMILY)
    options = reprint_options(kits, _quoted(folder / TRACK_FILE), lang, output.printing, tables=(tables, 1))
    _say_what_next(kits, tables)
    again = ["fieldpress season", _quoted(folder / _RECORDS), *options, *["--components"] * components]
    click.echo(f"To print these again: {' '.join(again)}")


def _check_size(count: int, tables: int) -> None:
    if count * tables > MOST_GAMES:
        raise FieldpressError(
            f"With --tables {tables}, a season has at most {MOST_GAMES // tables} games, not {count}."
        )


def _fresh_games(deal: DealRequest, count: int, island: bytes | None) -> list[GameRecord]:
    """A generated island is dealt from a file, as the user's own would be, so that every code names that one island."""
    with TemporaryDirectory(prefix="fieldpress-") as scratch:
        choices = dict(deal.choices)
        if island:
            choices["island"] = str(path := Path(scratch, _ISLAND))
            path.write_bytes(island)
        # Once here, where what is wrong with the user's files can be said.
        deal.game().choose(choices, 0)
        work, dealing = partial(_deal_order, deal), EDITIONS[deal.edition or NEWEST.letter].dealing
        return deal_season(
            deal.game(),
            dealing,
            choices,
            deal.first_seed(),
            count,
            lambda orders: run_all(work, orders, None, "Dealing games"),
        )


def _deal_order(deal: DealRequest, order: GameOrder) -> GameRecord:
    code, setting = replace(deal, choices=order.choices).choose(order.seed, deal.edition or NEWEST.letter)
    return deal_game(setting, code)


def _named_games(given: Sequence[str], deal: DealRequest) -> list[GameRecord]:
    if any(map(sources.is_file, given)):
        if len(given) > 1:
            raise FieldpressError("Give codes, or one file of games, but not both and not two files.")
        sources.refuse_deal_options(deal)
        games = sources.stored_games(Path(given[0]), MOST_GAMES)
        _check_one_board([(record.code, pack_for(setting).name, setting.name) for setting, record in games])
        return list({record.code: record for _, record in games}.values())
    if len(given) > MOST_GAMES:
        raise FieldpressError(f"A season has at most {MOST_GAMES} games, and these are {len(given)} codes.")
    settings = dict(sources.recall(typed, deal) for typed in given)
    for code in settings:
        if code.level:
            raise FieldpressError(f"{code} is a puzzle's code. Print it with: fieldpress puzzles {code}")
    _check_one_board([(str(code), pack_for(setting).name, setting.name) for code, setting in settings.items()])
    return run_all(partial(_deal_code, deal), list(settings), None, "Dealing games")


def _deal_code(deal: DealRequest, code: Code) -> GameRecord:
    return deal_game(sources.recall(str(code), deal)[1], code)


def _check_one_board(games: Sequence[tuple[str, str, str]]) -> None:
    """Each game is its code, its pack's name and its board's name."""
    first, pack, board = games[0]
    for code, other_pack, other_board in games:
        if other_pack != pack:
            raise FieldpressError(
                f"A season is on one board, but {first} ({board}) and {code} ({other_board}) are on different ones."
            )


def _kits(
    records: Sequence[GameRecord], play: PlayRequest, players: int | None, components: bool, language: str
) -> tuple[list[Kit], list[list[Drawing]]]:
    """With each game, its rival's pages, if any."""
    mode = play.mode_for(records[0])
    players = seated_players(mode, players)
    work = partial(_settle, replace(play, mode=mode.name), components, language)
    shared = SharedMarks()
    settled = run_all(
        work,
        records,
        None if mode.has_rival else 1,
        "Preparing games",
        lambda each: (each[0], each[1], shared.lean(each[2])),
    )
    if len({track for track, _, _ in settled}) > 1:
        raise FieldpressError("These games have different time tracks, and a pack has one. Choose one with --track.")
    arts: dict[str, Art] = {}
    kits = []
    for track, record, _ in settled:
        if (species := repr(record.species)) not in arts:
            arts[species] = art_for(sources.restore(record))
        kits.append(Kit(record, arts[species], track, mode, players=players))
    return kits, [rival for _, _, rival in settled]


def _settle(
    play: PlayRequest, components: bool, language: str, record: GameRecord
) -> tuple[Track, GameRecord, list[Drawing]]:
    setting = sources.restore(record)
    mode, track, record = play.settle(setting, record, components)
    with printing_in(language):
        return track, record, mode.rival_pages(Kit(record, art_for(setting), track, mode))


def _say_what_next(kits: Sequence[Kit], tables: int) -> None:
    first, games = kits[0], f"{len(kits)} game{'s' * (len(kits) > 1)}"
    click.echo(f"{first.setting.name}: {games}, for pack {pack_for(first.setting).name}.")
    click.echo(f"Print {PACK} once, at 100%: it serves every season on this board. Its cover says what to read.")
    click.echo(f"Print {PLAY_SHEETS} one-sided, and hand each player their own page unread.")
    if tables > 1:
        click.echo(f"Each of the {tables} tables needs its own pack and game pieces. {GAMES} opens with the standings.")
    if first.mode.has_gm:
        click.echo(f"Only the GM may look at {GAMES}.")
    else:
        click.echo(f"A glance at {GAMES} gives nothing away, but {_RECORDS} has the solutions.")
    if any(kit.art.replaces_species_card for kit in kits):
        click.echo(
            "The species' rules are ours: leave their cards in the box, or type a rule into a file for --species."
        )


def _quoted(path: Path) -> str:
    name = click.format_filename(path)
    return f'"{name}"' if " " in name else name
