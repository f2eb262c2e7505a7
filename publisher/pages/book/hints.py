"""Hints. All the first hints come before any second one, so that reading one never shows the next."""

from collections.abc import Sequence
from dataclasses import replace

from publisher.pages.book.headings import section_title
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block, text_blocks
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.typesetting import hang
from publisher.translation import N_, _

HINT_SECTIONS = (N_("First hints"), N_("Second hints"), N_("Third hints"))


def hint_anchor(grade: int, puzzle: BookPuzzle) -> str:
    return puzzle.anchor(HINT_SECTIONS[grade])


def hint_lists(puzzles: Sequence[BookPuzzle], page_format: PageFormat) -> list[list[Block]]:
    """Three, or none if every puzzle is ungraded."""
    typography, lists = page_format.typography, []
    style, figure = typography.small, typography.figure
    numbers_end = figure.width("0" * len(str(puzzles[-1].number)))
    if not (hinted := [puzzle for puzzle in puzzles if puzzle.explanation.hints]):
        return []
    for grade, section in enumerate(HINT_SECTIONS):
        lists.append(blocks := [section_title(_(section), "bulb", page_format, anchor=section)])
        for puzzle in hinted:
            hint, space = puzzle.explanation.hints[grade], typography.gap * (1 if puzzle is hinted[0] else 0.75)
            first, *rest = text_blocks(hint, style, page_format.column_width, space, numbers_end + 0.8 * style.em)
            hang(first.drawing, str(puzzle.number), numbers_end, figure, style)
            blocks += [replace(first, anchor=hint_anchor(grade, puzzle), leads_to=puzzle.anchor()), *rest]
    return lists
