"""What a game lets its rival do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from publisher.model.rival_script import Turn
from publisher.model.track import Track
from publisher.model.world import Cells

REVEAL_TIME, RESEARCH_TIME, LOCATE_TIME = 4, 1, 5


@dataclass(frozen=True)
class Habits:
    """Every rival deduces perfectly. A weaker one asks worse questions, and reports less often."""

    reports: tuple[int, ...]
    """The most that it reports in each phase, repeating."""
    attention: int | None = None
    """How many useful surveys and reveals it weighs in a turn, drawn at random; None for all."""
    topics: int = 6
    """The most that it researches."""
    dawdling: int = 0
    """The turns in ten on which it overlooks every survey but the slowest kind."""


class RivalRules(ABC):
    habits: tuple[Habits, Habits, Habits]
    """Of each strength, weakest first."""
    limits: str
    """For the solo rules: the limits that the rival keeps to, and what the player does about them."""
    check_delay: str
    """For the solo rules: when a report is checked."""

    @abstractmethod
    def track_fault(self, track: Track) -> str:
        """Why this game cannot be played on the track, or nothing."""

    @abstractmethod
    def moves(self, track: Track, start: int | None, turns: Sequence[Turn]) -> list[Turn]:
        """Every legal next turn but Locate, with a survey's `what` and a research's `label` left open.

        The rival acts only when it is rearmost, so its own turns decide which phases have been held.
        Codes are promises: the order of this list must never change.
        """

    def distance(self, move: Turn, cells: Cells) -> int:
        """How many steps the move leaves the rival from the nearest of these cells."""
        return 0
