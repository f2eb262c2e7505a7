"""What a game provides so that its board can be drawn for a puzzle, at any size and with nothing that puzzles lack."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from publisher.paper.boxes import Point
from publisher.paper.drawing import Drawing


@dataclass(frozen=True)
class PuzzleBoard:
    drawing: Drawing
    """Cropped to the board."""
    spots: Mapping[int, Sequence[Point]]
    """For each cell: a spot for each of `world.contents`, or just one on an answer's board."""
    middles: Mapping[int, Point]
    """Where a cell's one large icon goes."""


class PuzzleMap(ABC):
    @abstractmethod
    def size(self, for_marks: bool) -> tuple[float, float]:
        """The board's width and height, for icons 1 mm across."""

    @abstractmethod
    def board(self, icon_size: float, for_marks: bool, number_size: float, spare: float = 0) -> PuzzleBoard:
        """The cells' numbers are as near to `number_size` points as the cells allow. It may be `spare` mm wider."""

    @abstractmethod
    def picture(self, width: float, height: float) -> Drawing:
        """The bare board, for a cover."""

    @abstractmethod
    def describe(self, cell: int) -> str:
        """All that the map shows of a cell, for somebody who cannot see it."""

    def key(self, height: float) -> Sequence[tuple[Drawing, str]]:
        """A sample of each of the board's symbols, and its name."""
        return ()
