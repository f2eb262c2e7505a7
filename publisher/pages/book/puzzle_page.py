"""A book's puzzle pages. One design is chosen for the whole book, so every puzzle has the same type and order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from statistics import median
from typing import NamedTuple

from publisher.pages.book.answer_lines import answer_line
from publisher.pages.book.maps import is_ample, largest_mark, smallest_mark, starting_map
from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.pagination import BookPage, blank_page
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.puzzle_text import (
    clue_gap,
    clue_items,
    clue_list,
    list_heading,
    puzzle_head,
    rule_items,
    rules_of,
    rules_panel,
)
from publisher.pages.book.typesetting import stacked
from publisher.pages.book.typography import Typography
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.translation import _

_MOST_ON_ONE_PAGE = 0.7
"""If a smaller share of the puzzles fits on one page, they all take two."""
_NEARLY_ALL = 0.85
_TEXT_SHARE = 0.52
"""Of the width of a landscape page."""


class _Plan(NamedTuple):
    """Where a page's parts go. The map has what room the text leaves."""

    texts: list[tuple[Drawing, float, float]]
    room: Box
    icon_size: float


@dataclass(frozen=True)
class PageDesign:
    page_format: PageFormat
    typography: Typography
    brief_rules: bool = False
    """Only the rule that varies is on the page, and the foot says where the others are."""
    is_spread: bool = False

    def pages(self, puzzle: BookPuzzle) -> list[BookPage]:
        """One, or two that must face each other. An odd long puzzle first gives up the rules that never change."""
        single = next((each for each in (self, replace(self, brief_rules=True)) if each.fits(puzzle)), None)
        if self.is_spread or not single:
            text, plan = self._spread(puzzle)
            if plan.icon_size < smallest_mark(self.typography):
                raise DoesNotFitError(f"puzzle {puzzle.number} has no room for a legible map, even on two pages")
            pages = [blank_page(self.page_format), self._page(puzzle, plan)]
            pages[0].drawing.place(text, 0, 0)
        else:
            pages = [self._page(puzzle, single._single(puzzle))]
        for page in pages:
            page.drawing.palette = puzzle.art.palette
        pages[0].opened.append(f"{puzzle.name}: {puzzle.title}")
        pages[0].anchors.append(puzzle.anchor())
        return pages

    def fits(self, puzzle: BookPuzzle) -> bool:
        return self.icon_size(puzzle) >= smallest_mark(self.typography)

    def icon_size(self, puzzle: BookPuzzle) -> float:
        return self._spread(puzzle)[1].icon_size if self.is_spread else self._single(puzzle).icon_size

    @property
    def _room(self) -> Box:
        """In large print, the foot takes a second line."""
        foot = 1.15 * self.page_format.typography.fine.line_height * self.typography.is_large
        return Box(0, 0, self.page_format.width, self.page_format.height - foot)

    def _single(self, puzzle: BookPuzzle) -> _Plan:
        """The head, then the map, the clues, the rules and the answer. On a landscape page, the map is at the left."""
        typography, room = self.typography, self._room
        head, gap = puzzle_head(puzzle, room.width, typography), 0.65 * self.page_format.typography.gap
        width = room.width * (_TEXT_SHARE if self.page_format.is_landscape else 1)
        rules = rules_panel(puzzle, width, typography, self.brief_rules)
        text = stacked([clue_list(puzzle, width, typography), rules, answer_line(puzzle, width, typography)], gap)
        body = room.below(head.height + gap / 2)
        if self.page_format.is_landscape:
            chart = Box(0, body.y, room.width - width - 2 * gap, body.height if text.height < body.height else 0)
        else:
            chart = Box(0, body.y, width, body.height - text.height - gap / 2)
        texts = [(head, 0.0, 0.0), (text, room.width - width, room.bottom - text.height)]
        return _Plan(texts, chart, largest_mark(puzzle, chart.width, chart.height))

    def _spread(self, puzzle: BookPuzzle) -> tuple[Drawing, _Plan]:
        """The text on the left. On the right, the map, over any text that is left and the answer."""
        typography, room = self.typography, self._room
        width, gap = room.width, 1.5 * clue_gap(typography)
        head = stacked([puzzle_head(puzzle, width, typography), Drawing(0, gap)])
        pieces = [head, list_heading(_("Clues"), width, typography), *clue_items(puzzle, width, typography)]
        rules = rules_panel(puzzle, width, typography, self.brief_rules)
        if self.brief_rules or sum(piece.height + gap for piece in (*pieces, rules)) < self.page_format.height:
            pieces.append(stacked([Drawing(0, gap), rules]))
        else:
            first, *others = rule_items(puzzle, rules_of(puzzle), width, typography)
            pieces += [stacked([Drawing(0, 0), list_heading(_("Rules"), width, typography), first], gap), *others]
        count = sum(depth - gap <= self.page_format.height for depth in accumulate(p.height + gap for p in pieces))
        rest = stacked([*pieces[count:], answer_line(puzzle, width, typography)], gap)
        chart = Box(0, 0, width, room.height - rest.height - gap)
        plan = _Plan([(rest, 0, room.bottom - rest.height)], chart, largest_mark(puzzle, chart.width, chart.height))
        return stacked(pieces[:count], gap), plan

    def _page(self, puzzle: BookPuzzle, plan: _Plan) -> BookPage:
        page = blank_page(self.page_format)
        *above, below = plan.texts
        for text in above:
            page.drawing.place(*text)
        page.drawing.centre(starting_map(puzzle, plan.icon_size, self.typography, plan.room.width), *plan.room.centre)
        page.drawing.place(*below)
        page.puzzle = puzzle
        return page


def design_for(puzzles: Sequence[BookPuzzle], page_format: PageFormat) -> PageDesign:
    """The roomiest that leaves the maps large enough. An odd long puzzle does not decide."""
    roomy = page_format.typography
    ways = ((roomy, False), (roomy.tightened(), False), (roomy.tightened(), True))
    *designs, last = (PageDesign(page_format, *way) for way in ways)
    usual = [puzzle for puzzle in puzzles if last.fits(puzzle)]
    is_cramped = roomy.is_large and not (usual and is_ample(median(map(last.icon_size, usual)), roomy))
    share = _NEARLY_ALL
    if len(usual) < _MOST_ON_ONE_PAGE * len(puzzles) or is_cramped:
        *designs, last = (PageDesign(page_format, *way, is_spread=True) for way in ways)
        usual, share = list(puzzles), 1
    for design in designs:
        sizes = [design.icon_size(puzzle) for puzzle in usual]
        legible = sum(size >= smallest_mark(roomy) for size in sizes)
        if legible >= share * len(usual) and (design.is_spread or is_ample(median(sizes), roomy)):
            return design
    return last
