"""The rules' numbers, and what follows from one table's choices. Nothing here knows of paper."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations

from publisher.errors import FieldpressError

STANDARD, ACADEMY, GRADUATE = "standard", "academy", "graduate"
GHOST, REGIONS, TIME_TRIAL, SMALL_TABLE = "ghost", "regions", "time-trial", "small-table"
MODES = {
    STANDARD: "Standard",
    ACADEMY: "Academy",
    GRADUATE: "Graduate",
    GHOST: "Ghost",
    REGIONS: "Regions",
    TIME_TRIAL: "Time Trial",
    SMALL_TABLE: "Small table",
}
SOLO_MODES = (GHOST, REGIONS)
MOST_PLAYERS = 6

REGION_NAMES = ("North America", "Europe", "Asia", "Oceania", "Africa", "South America")
"""Clockwise from the top left, which is also the order of the die's faces."""
BESIDE_HQ = ("Europe", "Africa")

ASSIGNMENTS = 2
STARTING_ITEMS = 3
ACADEMY_GEAR, ACADEMY_OTHERS = 1, 2
HAND_LIMIT = 5
RESUPPLY = 2
STUDIED_BONUS = 2
WEAKEST, STRONGEST = 3, 11

TARGET, SMALL_GROUP_TARGET, FIRST_GAME_TARGET = 35, 50, 25
WORLD_TRAVELER, MONSTER_MATCH, FOUR_HORSEMEN = 10, 2, 4
CREATURE_TYPES = ("Humanoid", "Bloodsucker", "Supernatural", "Megafauna")

SOLO_LIMIT = 50
"""For the Ghost, or for all the Regions together."""
REGION_LIMIT = 20
GHOST_LEAVES_OUT = ("Wrong Briefcase", "Baggage Claim", "Broadside of a Barn", "Not Today")
TRIAL_MINUTES = (20, 25)

_CLASHES = {
    (ACADEMY, GRADUATE): "Graduate shuffles the Item decks that Academy leaves unshuffled",
    (GRADUATE, TIME_TRIAL): "Time Trial uses the Academy set-up",
    (GHOST, REGIONS): "Each is a solo game with an ending of its own",
    (GHOST, TIME_TRIAL): "The Ghost game has a return to HQ, and Time Trial has none",
    (REGIONS, TIME_TRIAL): "The Regions game has a return to HQ, and Time Trial has none",
} | {(STANDARD, mode): "Standard is the game with no other mode" for mode in MODES if mode != SMALL_TABLE}


@dataclass(frozen=True)
class Hunt:
    """What may be played tonight. A choice that the table left open keeps all its values."""

    players: tuple[int, ...]
    modes: tuple[str, ...]
    modes_chosen: bool
    first_game: bool

    def surely(self, *modes: str) -> bool:
        """Whether one of these is certain to be played."""
        return self.modes_chosen and any(mode in self.modes for mode in modes)

    @property
    def solo(self) -> bool:
        return self.players == (1,)

    @property
    def targets(self) -> list[int]:
        """Time Trial has none: nobody returns to HQ."""
        if self.surely(TIME_TRIAL):
            return []
        if self.first_game:
            return [FIRST_GAME_TARGET]
        return sorted({SMALL_GROUP_TARGET if count <= 2 else TARGET for count in self.players})


def plan_hunt(players: int | None = None, modes: Collection[str] = (), first_game: bool = False) -> Hunt:
    chosen = tuple(mode for mode in MODES if mode in modes)
    for pair in combinations(chosen, 2):
        if pair in _CLASHES:
            raise FieldpressError(f"{_CLASHES[pair]}, so --mode {pair[0]} cannot go with --mode {pair[1]}.")
    counts = [players] if players else range(1, MOST_PLAYERS + 1)
    allowed = tuple(count for count in counts if not _obstacle(count, chosen, first_game))
    if not allowed:
        raise FieldpressError(_obstacle(players or (1 if set(chosen) & set(SOLO_MODES) else 2), chosen, first_game))
    if chosen:
        return Hunt(allowed, chosen, True, first_game)
    impossible = {*(() if 1 in allowed else SOLO_MODES), *[TIME_TRIAL] * first_game}
    return Hunt(allowed, tuple(mode for mode in MODES if mode not in impossible), False, first_game)


def _obstacle(players: int, modes: tuple[str, ...], first_game: bool) -> str:
    solo_mode = next((mode for mode in modes if mode in SOLO_MODES), None)
    if solo_mode and players > 1:
        return f"{MODES[solo_mode]} is a solo mode, so it cannot go with --players {players}."
    if players == 1 and modes and not solo_mode and TIME_TRIAL not in modes:
        return (
            f"{MODES[modes[0]]} needs 2-{MOST_PLAYERS} players unless a solo mode is played: "
            "one player needs --mode ghost, regions or time-trial."
        )
    if first_game and TIME_TRIAL in modes:
        return "Time Trial runs to a timer and has no target score, so --first-game would change nothing."
    if first_game and players == 1:
        return f"The solo modes are played to {SOLO_LIMIT}, so --first-game would change nothing."
    return ""
