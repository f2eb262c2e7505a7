"""Prints a drawing that is larger than a sheet on several sheets, which overlap.

Each sheet is trimmed at its top and left seams, and glued over the overlaps of its neighbours there.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing, Path, Placed, Text
from publisher.paper.ornaments import towards
from publisher.paper.theme import BAND, CUT, INK, OUTLINE, PRIMARY, STRONG, TINY, WHITE, Pen

OVERLAP = 12.0
WINDOW = Box(0.5, 14.5, 195, 229)
"""Where a sheet shows its part."""

_ACROSS, _DOWN = WINDOW.width - OVERLAP, WINDOW.height - OVERLAP
_MARK = 2.2


@dataclass(frozen=True)
class Tiling:
    columns: int
    rows: int

    def blank(self) -> Drawing:
        return Drawing(self.columns * _ACROSS + OVERLAP, self.rows * _DOWN + OVERLAP)

    @property
    def seams(self) -> tuple[list[float], list[float]]:
        """The x of each upright seam, and the y of each level one."""
        return [_ACROSS * step for step in range(1, self.columns)], [_DOWN * step for step in range(1, self.rows)]

    def clear(self, spot: Point, width: float, height: float) -> Point:
        """The nearest centre at which no seam runs through a label of this size."""
        across, down = self.seams
        return _beside(spot[0], across, width / 2 + 0.5), _beside(spot[1], down, height / 2 + 0.5)

    def draw_marks(self, whole: Drawing) -> None:
        """Crosshairs near both ends of every join. A trimmed edge shows half of each, and the overlap all of it."""
        across, down = self.seams
        xs, ys = _near_ends(across, whole.width), _near_ends(down, whole.height)
        for spot in [(x, y) for x in across for y in ys] + [(x, y) for x in xs for y in down]:
            whole.circle(*spot, _MARK * 0.65, Pen(INK, 0.15))
            arms = [[towards(spot, bearing, _MARK), towards(spot, bearing, -_MARK)] for bearing in (45, 135)]
            whole.path(arms, Pen(INK, 0.15))

    def draw_tile(self, page: Drawing, whole: Drawing, index: int) -> None:
        """Sheets count from 0, in reading order."""
        row, column = divmod(index, self.columns)
        seen = Box(column * _ACROSS, row * _DOWN, WINDOW.width, WINDOW.height)
        part = Drawing(whole.width, whole.height, overflows=whole.overflows)
        part.marks = [mark for mark in whole.marks if _may_show(mark, seen)]
        window = Drawing(WINDOW.width, WINDOW.height, clipped=True)
        window.place(part, -seen.x, -seen.y)
        page.place(window, WINDOW.x, WINDOW.y)
        if row:
            page.line(0, WINDOW.y, page.width, WINDOW.y, CUT)
        if column:
            page.line(WINDOW.x, 0, WINDOW.x, page.height, CUT)

    def draw_plan(self, page: Drawing, box: Box, index: int) -> None:
        """A small diagram of the joined sheets, with this one picked out."""
        for place, cell in enumerate(box.grid(self.columns, self.rows)):
            page.rectangle(cell, OUTLINE, PRIMARY if place == index else BAND)
            page.label(*cell.centre, str(place + 1), STRONG.sized(7).inked(WHITE) if place == index else TINY)


def _beside(position: float, seams: Sequence[float], reach: float) -> float:
    for seam in seams:
        if abs(position - seam) < reach:
            return seam + reach if position > seam else seam - reach
    return position


def _near_ends(seams: Sequence[float], length: float) -> list[float]:
    return [_MARK + 0.5, *(seam + side * 2 * OVERLAP for seam in seams for side in (-1, 1)), length - _MARK - 0.5]


def _may_show(mark: Text | Path | Placed, seen: Box) -> bool:
    """Clipping hides the rest, but a PDF reader would still find their text."""
    if isinstance(mark, Path):
        return True
    if isinstance(mark, Text):
        across, down = mark.style.width(mark.text) / 2, mark.style.em
        x, y = mark.x + across, mark.baseline
    else:
        across, down = mark.scale * mark.drawing.width / 2, mark.scale * mark.drawing.height / 2
        x, y = mark.x, mark.y
        if mark.turn % 180:
            across, down = down, across
    return seen.x - across < x < seen.right + across and seen.y - down < y < seen.bottom + down
