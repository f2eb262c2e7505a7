"""Hints. All the first hints come before any second one, so that reading one never shows the next."""

from collections.abc import Sequence
from dataclasses import replace

from publisher.pages.book.headings import section_title
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block, text_blocks
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.typesetting import hang

HINT_SECTIONS = ("First hints", "Second hints", "Third hints")


def hint_anchor(section: str, puzzle: BookPuzzle) -> str:
    return f"{section}: {puzzle.name}"


def hint_blocks(puzzles: Sequence[BookPuzzle], page_format: PageFormat) -> list[Block]:
    """An ungraded puzzle has no hints."""
    typography, blocks = page_format.typography, []
    style, figure = typography.small, typography.figure
    numbers_end = figure.width("0" * len(str(puzzles[-1].number)))
    if not (hinted := [puzzle for puzzle in puzzles if puzzle.explanation.hints]):
        return []
    for grade, section in enumerate(HINT_SECTIONS):
        blocks.append(section_title(section, "bulb", page_format))
        for puzzle in hinted:
            hint, space = puzzle.explanation.hints[grade], typography.gap * (1 if puzzle is hinted[0] else 0.55)
            first, *rest = text_blocks(hint, style, page_format.column_width, space, numbers_end + 0.8 * style.em)
            hang(first.drawing, str(puzzle.number), numbers_end, figure, style)
            blocks += [replace(first, anchor=hint_anchor(section, puzzle)), *rest]
    return blocks
