"""A puzzle's maps: blank, half solved and finished."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from publisher.model.world import Cells
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.typography import Typography
from publisher.pages.puzzle_map import PuzzleBoard, PuzzleMap
from publisher.paper.boxes import Point
from publisher.paper.drawing import Drawing
from publisher.paper.theme import ACCENT, FAINT, INK, WHITE, Pen

SMALLEST_ICON = 3.0
"""Across, in millimetres. Below this, one animal looks like another."""
_LARGEST_MARK = 11.0
_LARGEST_OF_SIX = 6.5
"""A full board of larger marks would take too much ink."""

_SIZES_A_MILLIMETRE = 10
"""Maps come in few sizes, so that many pages can share one drawing."""
_MOST_SPARE = 44
_SETTLED = 1.75
"""How much larger than a mark the icon of a settled cell is."""


def icon_size_within(puzzle: BookPuzzle, width: float, height: float, for_marks: bool = True) -> float:
    across, down = puzzle.map.size(for_marks)
    return math.floor(min(width / across, height / down) * _SIZES_A_MILLIMETRE + 1e-6) / _SIZES_A_MILLIMETRE


def largest_mark(puzzle: BookPuzzle, width: float, height: float) -> float:
    return min(_LARGEST_OF_SIX if puzzle.rulebook else _LARGEST_MARK, icon_size_within(puzzle, width, height))


def smallest_mark(typography: Typography) -> float:
    """Of the marks that somebody has to cross out."""
    return 3.6 if typography.is_large else SMALLEST_ICON


def comfortable_mark(typography: Typography) -> float:
    return 5.0 if typography.is_large else min(5.0, 1.15 * typography.em)


def is_ample(icon_size: float, typography: Typography) -> bool:
    """Whether a map is large enough that making it larger is not worth tighter type."""
    return icon_size >= 0.88 * comfortable_mark(typography)


def starting_map(puzzle: BookPuzzle, icon_size: float, typography: Typography, width: float) -> Drawing:
    """`width` is what it may take."""
    spare = min(_MOST_SPARE, max(0, int(width - icon_size * puzzle.map.size(True)[0])))
    return _marked(puzzle, puzzle.explanation.marks_after(0), icon_size, typography, spare)


def spare_map(puzzle: BookPuzzle, icon_size: float, typography: Typography) -> Drawing:
    """The puzzle's board with nothing given."""
    world, allows = puzzle.art.setting.world, puzzle.art.setting.may_report
    marks = {cell: [content for content in world.contents if allows(cell, content)] for cell in world.cells}
    return _marked(puzzle, marks, icon_size, typography)


def progress_map(
    puzzle: BookPuzzle, steps: int, icon_size: float, typography: Typography, since: int | None = None, only: Cells = ()
) -> Drawing:
    """The marks left after so many steps. With `since`, the later steps' work is in pencil, or `only` some cells'."""
    art, left = puzzle.art, puzzle.explanation.marks_after(steps)
    if since is None:
        return _marked(puzzle, left, icon_size, typography)
    earlier = puzzle.explanation.marks_after(since)
    page = _marked(puzzle, {cell: marks for cell, marks in earlier.items() if len(marks) == 1}, icon_size, typography)
    for cell, spots in _board(puzzle.map, icon_size, True, _number_size(typography)).spots.items():
        for content, spot in zip(art.setting.world.contents, spots, strict=True):
            if content in earlier[cell] and len(earlier[cell]) > 1:
                pencilled_mark(
                    page, puzzle, spot, content, icon_size, (left if cell in (only or left) else earlier)[cell]
                )
    return page


def draw_mark(page: Drawing, puzzle: BookPuzzle, spot: Point, content: str, size: float) -> None:
    puzzle.art.mark(page, spot, content, size, puzzle.words.label(content))


def pencilled_mark(
    page: Drawing, puzzle: BookPuzzle, spot: Point, content: str, size: float, left: Sequence[str]
) -> None:
    """Crossed out if it is not among those left, and circled if it is the only one."""
    if content in left:
        draw_mark(page, puzzle, spot, content, size)
        if len(left) == 1:
            page.circle(*spot, size * 0.62, Pen(ACCENT, size / 9))
        return
    page.icon(*spot, puzzle.art.icons[content], max(SMALLEST_ICON, 0.8 * size), FAINT)
    (x, y), reach = spot, size * 0.36
    page.path([[(x - reach, y - reach * way), (x + reach, y + reach * way)] for way in (1, -1)], Pen(ACCENT, size / 13))


def answer_map(puzzle: BookPuzzle, icon_size: float, typography: Typography) -> Drawing:
    art = puzzle.art
    page, board = _on_board(puzzle, icon_size, False, typography)
    for cell, spot in board.middles.items():
        content = puzzle.record.solution[cell]
        if content == art.setting.world.hidden:
            page.circle(*spot, icon_size * 0.54, Pen(ACCENT, max(0.35, icon_size / 14)), WHITE)
            page.icon(*spot, art.icons[content], max(SMALLEST_ICON, 0.8 * icon_size), ACCENT, art.name_of(content))
        else:
            draw_mark(page, puzzle, spot, content, icon_size)
    return page


def _marked(
    puzzle: BookPuzzle, marks: Mapping[int, Sequence[str]], icon_size: float, typography: Typography, spare: float = 0
) -> Drawing:
    """A cell with one mark left shows it large, in a ring."""
    art = puzzle.art
    page, board = _on_board(puzzle, icon_size, True, typography, spare)
    for cell, left in marks.items():
        if len(left) == 1:
            ring = Pen(ACCENT if left[0] == art.setting.world.hidden else INK, 0.3)
            page.circle(*board.middles[cell], 0.66 * _SETTLED * icon_size, ring, WHITE)
            draw_mark(page, puzzle, board.middles[cell], left[0], _SETTLED * icon_size)
            continue
        for content, spot in zip(art.setting.world.contents, board.spots[cell], strict=True):
            if content in left:
                draw_mark(page, puzzle, spot, content, icon_size)
    return page


def _on_board(
    puzzle: BookPuzzle, icon_size: float, for_marks: bool, typography: Typography, spare: float = 0
) -> tuple[Drawing, PuzzleBoard]:
    board = _board(puzzle.map, icon_size, for_marks, _number_size(typography), spare)
    page = Drawing(board.drawing.width, board.drawing.height, palette=puzzle.art.palette)
    page.place(board.drawing, 0, 0)
    return page, board


def _number_size(typography: Typography) -> float:
    return typography.size + 1.5


@lru_cache(64)
def _board(chart: PuzzleMap, icon_size: float, for_marks: bool, number_size: float, spare: float = 0) -> PuzzleBoard:
    board = chart.board(icon_size, for_marks, number_size, spare)
    board.drawing.repeated = True
    return board
