"""The worked example, on two facing pages: its rules, clues and map on the left, and its steps on the right."""

from dataclasses import replace

from publisher.pages.book.headings import section_title, subheading
from publisher.pages.book.how_to_solve import rules_blocks
from publisher.pages.book.maps import SMALLEST_ICON, largest_mark, smallest_mark
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block, BookPage, depth_of, paginate, text_blocks, wide_prose
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.puzzle_text import clue_items, clue_list, list_heading, rules_of
from publisher.pages.book.solutions import captioned_map, progress_blocks, shorthand, small_answer_map, step_blocks
from publisher.pages.book.typesetting import aligned, stacked
from publisher.paper.text import Bold
from publisher.translation import N_, _

WORKED_EXAMPLE = N_("A worked example")

_FIRST_STAGE, _SECOND_STAGE = 0.3, 0.65
"""The shares of the steps after which it shows a map. The first is early, so that its map is easy to read."""


def worked_example(example: BookPuzzle, page_format: PageFormat) -> list[BookPage]:
    first = max(1, round(_FIRST_STAGE * len(example.explanation.steps)))
    left = paginate(puzzle := _puzzle(example, first, page_format), page_format)
    if len(left) > 1:  # As in large print. The map is already on the right, so the steps run on under it.
        return paginate(puzzle + _steps(example, first, 2, page_format), page_format)
    # The second map, and then the answer's, are left out if they alone would need another page.
    ways = [paginate(_steps(example, first, maps, page_format), page_format) for maps in (2, 1, 0)]
    return left + min(ways, key=len)


def _puzzle(example: BookPuzzle, steps: int, page_format: PageFormat) -> list[Block]:
    typography, width, gap = page_format.typography, page_format.width, page_format.typography.gap
    introduction = _("This puzzle is not one of the book’s own. The first steps are pencilled on its map.")
    clues = [clue_list(example, width, typography)]
    if clues[0].height > 0.5 * page_format.height:
        clues = [list_heading(_("Clues"), width, typography), *clue_items(example, width, typography)]
    head = [section_title(_(WORKED_EXAMPLE), "pencil", page_format, WORKED_EXAMPLE)]
    head += wide_prose(introduction, page_format)
    text = [Block(piece, 0.6 * gap, is_wide=True) for piece in clues]
    text += rules_blocks(example, page_format, rules_of(example))
    spare = page_format.height - depth_of(head + text) + head[0].space
    caption = typography.note.line_height + gap
    if (size := largest_mark(example, width, spare - caption)) < smallest_mark(typography):
        size = largest_mark(example, width, 0.55 * page_format.height - caption)
        head, text = head + text, []
    chart = captioned_map(example, steps, max(SMALLEST_ICON, size), page_format, since=0)
    return [*head, Block(chart, 0.5 * gap, is_wide=True), *text]


def _steps(example: BookPuzzle, first: int, maps: int, page_format: PageFormat) -> list[Block]:
    typography, steps, width = page_format.typography, example.explanation.steps, page_format.column_width
    blocks = [replace(subheading(_("Step by step"), page_format), opens=_("Step by step"))]
    blocks += wide_prose(f"{example.phrases.notation} {shorthand()}", page_format)
    for number, step in enumerate(steps, 1):
        blocks += step_blocks(step, number, page_format)
        if maps > 1 and _SECOND_STAGE * len(steps) <= number < len(steps) and number > first:
            blocks += progress_blocks(example, number, page_format, since=first)
    answer = (Bold(example.answer),)
    if not maps:
        return blocks + text_blocks(answer, typography.small, width, typography.gap)
    chart = small_answer_map(example, page_format, 1.2, width)
    return [*blocks, Block(stacked([chart, aligned(answer, typography.small, width)], 1), typography.gap)]
