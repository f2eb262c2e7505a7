"""An argument shown on a row of two to five cells, which needs no map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from publisher.model.clues import Count, PuzzleClue
from publisher.pages.book.maps import draw_mark, pencilled_mark
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block, text_blocks
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.puzzle_text import clue_gap, clue_item
from publisher.pages.book.typesetting import panel, paragraph, side_by_side, stacked
from publisher.pages.book.typography import Typography
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import INK, OUTLINE, WHITE, Pen


@dataclass(frozen=True)
class Example:
    """From the clues and what is given, each of `found` follows, and `mark` is ruled out of the `crossed` cells."""

    cells: int
    mark: str
    clues: Sequence[PuzzleClue]
    reasoning: str
    found: Mapping[int, str] = field(default_factory=dict)
    crossed: Sequence[int] = ()
    given: Mapping[int, str] = field(default_factory=dict)


def count(what: str, least: int, most: int, *cells: int) -> Count:
    return Count((what,), cells, least, most)


def holds(cell: int, what: str) -> Count:
    return count(what, 1, 1, cell)


def contents_for(puzzle: BookPuzzle) -> tuple[str, str]:
    """The two that its game's examples are about. A junior island may lack them, and lends its own."""
    usual = puzzle.phrases.lesson_contents
    one, other, *_rest = sorted(puzzle.world.visible, key=lambda each: (*usual, each).index(each))
    return one, other


def example_blocks(example: Example, puzzle: BookPuzzle, page_format: PageFormat) -> list[Block]:
    """In a panel, with the cells beside the clues; or in large print, loose."""
    typography = page_format.typography
    gap, style, cells = typography.gap, typography.small, _cells(example, puzzle, typography)

    def clues(width: float) -> list[Drawing]:
        numbered = enumerate(example.clues, 1)
        return [clue_item(str(number), clue, puzzle.words, width, typography, False) for number, clue in numbered]

    inner = page_format.width - 1.4 * gap
    if (beside := inner - cells.width - gap) > 15 * style.em:
        top = side_by_side([stacked(clues(beside), clue_gap(typography) / 2), cells], inner)
        whole = stacked([top, paragraph(example.reasoning, typography.note, inner)], 0.5 * gap)
        return [Block(panel(whole, 0.7 * gap), 0.7 * gap, is_wide=True)]
    width = page_format.width
    blocks = [Block(piece, 0.5 * gap, keeps_with_next=True) for piece in (*clues(width), cells)]
    blocks += text_blocks(example.reasoning, typography.note, width, 0.5 * gap)
    return [replace(block, is_wide=True) for block in blocks]


def _cells(example: Example, puzzle: BookPuzzle, typography: Typography) -> Drawing:
    """A numbered row, with one mark pencilled in each."""
    size, mark = min(6.5, 1.6 * typography.em), example.mark
    side = 1.8 * size
    row = Drawing(side * example.cells, side + typography.figure.line_height)
    for cell, place in enumerate(row.box.columns(example.cells), 1):
        box = Box(place.x, place.bottom - side, side, side).inset(0.4)
        row.label(box.centre[0], typography.figure.line_height / 2, str(cell), typography.figure)
        row.rectangle(box, OUTLINE, WHITE, radius=1.2)
        if cell in example.given:
            row.circle(*box.centre, 0.7 * size, Pen(INK, 0.3))
            draw_mark(row, puzzle, box.centre, example.given[cell], 1.05 * size)
        elif cell in example.found:
            pencilled_mark(row, puzzle, box.centre, example.found[cell], size, [example.found[cell]])
        elif cell in example.crossed:
            pencilled_mark(row, puzzle, box.centre, mark, size, [])
        else:
            draw_mark(row, puzzle, box.centre, mark, size)
    return row
