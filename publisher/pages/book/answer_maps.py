"""Pages of finished maps, with no steps."""

import math
from collections.abc import Sequence

from publisher.pages.book.headings import title_bar
from publisher.pages.book.maps import SMALLEST_ICON, answer_map, icon_size_within
from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.pagination import BookPage, blank_page
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.solutions import SOLUTIONS_ANCHOR
from publisher.pages.book.typesetting import aligned, one_line, stacked
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.text import Bold
from publisher.translation import _

_TO_A_PAGE = (12, 9, 8, 6, 4, 2, 1)
_USUAL = 6


def answer_pages(puzzles: Sequence[BookPuzzle], page_format: PageFormat) -> list[BookPage]:
    """Six to a page, or more if they stay easy to read. Fewer only in large print, or for a very long island."""
    typography = page_format.typography
    title = title_bar(_("Answers"), "key", page_format.width, typography.tightened())
    room = Box(0, 0, page_format.width, page_format.height).below(title.height + typography.gap / 2)
    least, ample = (4.4, 7.0) if typography.is_large else (SMALLEST_ICON, 1.15 * typography.em)
    for most in _TO_A_PAGE:
        if _best_grid(puzzles, most, room, page_format)[0] >= (ample if most > _USUAL else least):
            break
    else:
        raise DoesNotFitError("an answer has no room for a legible map")
    # The pages share the maps evenly, so that the last is not left with one.
    each = max(min(most, _USUAL), math.ceil(len(puzzles) / math.ceil(len(puzzles) / most)))
    pages = []
    for first in range(0, len(puzzles), each):
        page, shown = blank_page(page_format), puzzles[first : first + each]
        page.drawing.place(title, 0, 0)
        cells = _best_grid(shown, len(shown), room, page_format)[1]
        for puzzle, cell in zip(shown, cells, strict=False):
            icon_size = min(3 * typography.em, _icon_size(puzzle, cell, page_format))
            caption = _caption(puzzle, cell.width, page_format)
            page.drawing.centre(stacked([answer_map(puzzle, icon_size, typography), caption]), *cell.centre)
            page.anchors.append(puzzle.anchor("solution"))
            page.links.append((cell, puzzle.anchor()))
        pages.append(page)
    pages[0].opened.append(_("Answers"))
    pages[0].anchors.append(SOLUTIONS_ANCHOR)
    return pages


def _best_grid(
    puzzles: Sequence[BookPuzzle], count: int, room: Box, page_format: PageFormat
) -> tuple[float, list[Box]]:
    """The grid of at least `count` cells whose smallest map is largest, and that map's icon size."""
    gap = room.width / 70
    grids = [room.grid(columns, math.ceil(count / columns), gap) for columns in range(1, min(count, 4) + 1)]
    sized = [(min(_icon_size(puzzle, cells[0], page_format) for puzzle in puzzles), cells) for cells in grids]
    return max(sized, key=lambda each: each[0])


def _icon_size(puzzle: BookPuzzle, cell: Box, page_format: PageFormat) -> float:
    lines = 1 + bool(puzzle.explanation.verdict)
    return icon_size_within(puzzle, cell.width, cell.height - lines * page_format.typography.small.line_height, False)


def _caption(puzzle: BookPuzzle, width: float, page_format: PageFormat) -> Drawing:
    """One line, with where the hidden one is and its letter if there is room; and who was mistaken."""
    style, name, place = page_format.typography.small, puzzle.name, puzzle.hiding_place
    letter = f" · {puzzle.letters[place]}" if puzzle.letters else ""
    endings = (f" · {puzzle.words.cell_name(place)}{letter}", f" · {place}{letter}", "")
    ending = next(each for each in endings if not each or 1.08 * style.width(name + each) < width)
    verdict = [one_line(puzzle.explanation.verdict, style, width)] if puzzle.explanation.verdict else []
    return stacked([aligned((Bold(name), ending), style, width), *verdict])
