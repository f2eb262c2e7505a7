"""The rules' numbers, and what follows from one table's choices. Nothing here knows of paper."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from publisher.errors import FieldpressError

FOUNTAIN, MARK, MOUNTAIN, NEW_FRIENDS = "fountain", "mark", "mountain", "new-friends"
SOLO, CO_OP, HEAD_TO_HEAD = "solo", "co-op", "head-to-head"

EXPANSIONS = {FOUNTAIN: "The Fountain", MARK: "The Mark", MOUNTAIN: "The Mountain", NEW_FRIENDS: "New Friends"}
MODES = {SOLO: "Solo", CO_OP: "Co-operative", HEAD_TO_HEAD: "Head-to-head"}
DIFFICULTIES = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}

MOST_PLAYERS = 5
"""Our limit: the expansions' rules give none."""
PLAYERS = {SOLO: range(1, 2), CO_OP: range(2, MOST_PLAYERS + 1), HEAD_TO_HEAD: range(2, 3)}

FOUNTAIN_CARDS = 12
MARK_CARDS = 6
SLOPES_IN_BOX = 8
SLOPES = {"easy": 5, HEAD_TO_HEAD: 5, "normal": 7, SOLO: 7, "hard": 8}
SCOUTED_CARDS = 3
NEW_FRIENDS_HEALTH = 3


class Companion(NamedTuple):
    name: str
    health: int
    gift: str


COMPANIONS = (
    Companion("Comatsi", NEW_FRIENDS_HEALTH, "Has all three Expertises."),
    Companion("Vulcana", 5, "Has no Expertise, but starts with more Health than the others."),
    Companion(
        "Rinty",
        NEW_FRIENDS_HEALTH,
        "Has no Expertise. Spend 1 of his Health to discard the path’s last card, unless that is the current card. "
        "A Death action cannot take him.",
    ),
)


class Route(NamedTuple):
    slopes: int
    games: tuple[str, ...]
    """The difficulties and modes that take it."""

    @property
    def before_peak(self) -> int:
        return self.slopes // 2

    @property
    def after_peak(self) -> int:
        return self.slopes - self.before_peak


def last_hike_hand(players: int) -> int:
    """Endurance: the cards that each player needs for one more morning hike."""
    return 3 if players == 2 else 2


@dataclass(frozen=True)
class Outing:
    """What may be played tonight. A choice that the table left open keeps all its values."""

    expansions: tuple[str, ...]
    modes: tuple[str, ...]
    difficulties: tuple[str, ...]
    players: tuple[int, ...]
    expansions_chosen: bool

    def surely_has(self, expansion: str) -> bool:
        return self.expansions_chosen and expansion in self.expansions

    @property
    def starting_health(self) -> int | None:
        """We know it only for New Friends."""
        return NEW_FRIENDS_HEALTH if self.surely_has(NEW_FRIENDS) else None

    @property
    def endurance(self) -> bool:
        """Whether it can apply. It is no option: every solo or co-operative game with an expansion has it."""
        return self.modes != (HEAD_TO_HEAD,)

    @property
    def teams(self) -> int:
        return 2 if self.modes == (HEAD_TO_HEAD,) else 1

    @property
    def routes(self) -> list[Route]:
        own_routes = [mode for mode in self.modes if mode in SLOPES]
        if len(self.difficulties) == 1:
            games = list(self.difficulties)
        else:
            games = [*(self.difficulties if CO_OP in self.modes else ()), *own_routes]
        counts = sorted({SLOPES[game] for game in games})
        return [Route(count, tuple(game for game in games if SLOPES[game] == count)) for count in counts]

    @property
    def overruled_modes(self) -> list[str]:
        """Modes that the rules list with other slopes than the difficulty's. That the difficulty wins is ours."""
        counts = [route.slopes for route in self.routes]
        return [mode for mode in self.modes if mode in SLOPES and SLOPES[mode] not in counts]


def plan_outing(
    expansions: Collection[str] = (),
    mode: str | None = None,
    difficulty: str | None = None,
    players: int | None = None,
    endurance: bool = False,
) -> Outing:
    """Asking for `endurance` only rules head-to-head out."""
    if endurance and mode == HEAD_TO_HEAD:
        raise FieldpressError("Endurance is for solo and co-operative games only, so it cannot go with head-to-head.")
    if mode and players and players not in PLAYERS[mode]:
        reason = {
            SOLO: "A solo game has one player",
            CO_OP: "A co-operative game needs at least two players",
            HEAD_TO_HEAD: "Head-to-head sets one player against one opponent",
        }[mode]
        raise FieldpressError(f"{reason}, so --mode {mode} cannot go with --players {players}.")
    modes = tuple(
        name
        for name in ([mode] if mode else MODES)
        if (not players or players in PLAYERS[name]) and not (endurance and name == HEAD_TO_HEAD)
    )
    return Outing(
        expansions=tuple(name for name in EXPANSIONS if name in expansions or not expansions),
        modes=modes,
        difficulties=(difficulty,) if difficulty else tuple(DIFFICULTIES),
        players=(players,) if players else tuple(sorted({count for name in modes for count in PLAYERS[name]})),
        expansions_chosen=bool(expansions),
    )
