"""A puzzle in a book: on one page where it fits, and otherwise on two that face each other."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from publisher.pages.book.arrangement import Arrangement, arrange, comfortable_mark, is_ample
from publisher.pages.book.headings import icon_room, level_label, title_bar
from publisher.pages.book.maps import LARGEST_MARK, icon_size_within, smallest_mark
from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.pagination import BookPage, blank_page
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.puzzle_text import (
    clue_gap,
    clue_items,
    clue_list,
    list_heading,
    rule_items,
    rules_of,
    rules_panel,
    short_goal,
)
from publisher.pages.book.typesetting import paragraph, stacked
from publisher.pages.book.typography import Typography
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing


def single_page(puzzle: BookPuzzle, page_format: PageFormat) -> BookPage | None:
    """None if the map would be too small."""
    roomy = page_format.typography
    tries = []
    for typography, in_brief in ((roomy, False), (roomy.tightened(), False), (roomy.tightened(), True)):
        head = _head(puzzle, page_format.width, typography)
        box = _room_below(head, page_format, typography)
        rules = partial(rules_panel, puzzle, typography=typography, in_brief=in_brief)
        plan = arrange(puzzle, [partial(clue_list, puzzle, typography=typography), rules], box, typography)
        tries.append((plan, head, box))
        if is_ample(plan, roomy):
            break
    plan, head, box = max(tries, key=lambda each: each[0].icon_size)
    if plan.icon_size < smallest_mark(roomy) or (roomy.is_large and not is_ample(plan, roomy)):
        return None
    page = _puzzle_page(puzzle, page_format, head)
    plan.draw(puzzle, page.drawing, box)
    page.has_own_foot = True
    return page


def facing_pages(puzzle: BookPuzzle, page_format: PageFormat) -> list[BookPage]:
    """The text on the left, and the map on the right, over any text that is left."""
    roomy, tries = page_format.typography, []
    for typography, in_brief in ((roomy, False), (roomy.tightened(), False), (roomy.tightened(), True)):
        width, gap = page_format.width, clue_gap(typography)
        head = _head(puzzle, width, typography)
        clues = [list_heading("Clues", width, typography), *clue_items(puzzle, width, typography)]
        pieces = [stacked([head, Drawing(0, gap)]), *clues, *_rules_that_run_on(puzzle, width, typography, in_brief)]
        count = _fitting(pieces, gap, page_format.height)
        rest, box = stacked(pieces[count:], gap), _room_below(Drawing(0, 0), page_format, typography)
        icon_size = icon_size_within(puzzle, width, box.height - rest.height - typography.gap)
        tries.append(
            (
                Arrangement(min(icon_size, LARGEST_MARK), typography, Drawing(0, 0), rest),
                stacked(pieces[:count], gap),
                box,
            )
        )
        if icon_size >= 0.88 * min(comfortable_mark(roomy), icon_size_within(puzzle, width, box.height)):
            break
    plan, text, box = max(tries, key=lambda each: each[0].icon_size)
    if plan.icon_size < smallest_mark(roomy):
        raise DoesNotFitError(f"{puzzle.name.lower()} has no room for a legible map, even on two pages")
    right = blank_page(page_format, puzzle.name)
    plan.draw(puzzle, right.drawing, box)
    right.has_own_foot = True
    return [_puzzle_page(puzzle, page_format, text), right]


def add_foot(page: BookPage, puzzle: BookPuzzle, references: str, page_format: PageFormat, page_number: int) -> None:
    """Says where the puzzle's hints and answer are, and gives its code. The page number has the outer corner."""
    style, drawing = page_format.typography.fine, page.drawing
    baseline, corner = drawing.height - 0.25 * style.em, 3.2 * style.em
    left, right = (0, drawing.width - corner) if page_number % 2 else (corner, drawing.width)
    drawing.text(right, baseline, puzzle.record.code, style, "right")
    if page_format.typography.is_large:
        drawing.text(0, baseline - 1.15 * style.line_height, references, style, width=drawing.width)
    else:
        drawing.text(left, baseline, references, style, width=right - left - style.width(puzzle.record.code) - 3)


def _rules_that_run_on(puzzle: BookPuzzle, width: float, typography: Typography, in_brief: bool) -> list[Drawing]:
    air = Drawing(0, clue_gap(typography))
    if in_brief:
        return [stacked([air, rules_panel(puzzle, width, typography, in_brief)])]
    first, *rest = rule_items(puzzle, rules_of(puzzle.art), width, typography)
    return [stacked([air, list_heading("Rules", width, typography), first], air.height), *rest]


def _puzzle_page(puzzle: BookPuzzle, page_format: PageFormat, top: Drawing) -> BookPage:
    page = blank_page(page_format, puzzle.name)
    page.drawing.place(top, 0, 0)
    page.opened.append(puzzle.name)
    return page


def _head(puzzle: BookPuzzle, width: float, typography: Typography) -> Drawing:
    bar, _ = title_bar(puzzle.name, puzzle.art.emblem, width, typography)
    level = level_label(puzzle.record.level, puzzle.level, typography.fine if typography.is_large else typography.body)
    bar.centre(level, width - level.width / 2, icon_room(typography) / 2 + 0.5)
    return stacked([bar, paragraph(short_goal(puzzle), typography.small, width)], 0.35 * typography.gap)


def _room_below(head: Drawing, page_format: PageFormat, typography: Typography) -> Box:
    second_foot_line = 1.15 * page_format.typography.fine.line_height * typography.is_large
    return Box(0, 0, page_format.width, page_format.height - second_foot_line).below(head.height + typography.gap / 3)


def _fitting(pieces: Sequence[Drawing], gap: float, room: float) -> int:
    return sum(depth - gap <= room for depth in accumulate(piece.height + gap for piece in pieces))
