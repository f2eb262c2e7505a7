"""What solo play needs to know of a game: its legal moves and its scoring."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from publisher.model.rival_script import Turn
from publisher.model.track import Track
from publisher.model.world import Cells

REVEAL_TIME, RESEARCH_TIME, LOCATE_TIME = 4, 1, 5
CHECK_DELAY = 2
"""In both games, a report is checked this many phases after it is placed."""
FACE_UP_CARDS = 4


@dataclass(frozen=True)
class TownCard:
    name: str
    effect: str
    """Both are messages, to be translated where they are printed."""
    points: int = 0
    """For each right sighting of `content`, or in `region`."""
    content: str = ""
    region: str = ""
    speeds: Literal["", "foot", "reveal"] = ""
    """The action that costs only `time`. A `region` limits where."""
    time: int = 0
    lasting: bool = False
    gives: Literal["", "research", "report"] = ""
    """What its owner does at once, for no time."""


class RivalRules(ABC):
    board: str
    """The kind of board. An edition may tune its rival for each."""
    reports_per_phase: int
    locate_points: tuple[int, ...]
    """For the first Locate, then for one from 1 to 5 spaces back."""
    town_cards: Sequence[TownCard] = ()
    """In the order in which the solo table numbers them, from 1. Those that score come first."""

    @abstractmethod
    def track_fault(self, track: Track) -> str:
        """Why this game cannot be played on the track, or nothing."""

    @abstractmethod
    def moves(self, track: Track, start: int | None, turns: Sequence[Turn]) -> list[Turn]:
        """Every legal next turn but Locate, with a survey's `what` and a research's `label` left open.

        A pawn acts only when it is rearmost, so its own turns decide which phases have been held.
        Codes are promises: the order of this list must never change.
        """

    def distance(self, move: Turn, cells: Cells) -> int:
        """How many steps the move leaves the pawn from the nearest of these cells."""
        return 0
