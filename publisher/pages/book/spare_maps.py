"""Clean maps for a fresh start. They go where a page would otherwise be blank, or nearly."""

from collections import deque
from collections.abc import Sequence
from itertools import cycle

from publisher.pages.book.headings import title_bar
from publisher.pages.book.maps import comfortable_mark, largest_mark, smallest_mark, spare_map
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import BookPage, blank_page
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.typesetting import aligned, stacked
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import writing_lines
from publisher.translation import _

_LEAST_FOR_NOTES = 32.0


class SpareMaps:
    """Deals out the book's boards in turn: those of its hardest puzzles first."""

    def __init__(self, puzzles: Sequence[BookPuzzle], page_format: PageFormat) -> None:
        last_on_its_board = {puzzle.map: puzzle for puzzle in puzzles}.values()
        self._turns = deque(sorted(last_on_its_board, key=lambda puzzle: -puzzle.record.effort))
        self._format = page_format

    def page(self) -> BookPage:
        page = blank_page(self._format)
        self.fill(page)
        return page

    def fill(self, page: BookPage) -> None:
        """Uses the rest of the page, for notes if no legible map fits there."""
        typography, width = self._format.typography, self._format.width
        title = title_bar(_("For a fresh start"), "map", width, typography)
        top = page.used and page.used + 2.6 * typography.gap
        room = Box(0, 0, width, self._format.height).below(top + title.height + typography.gap)
        placed = [(self._turns[0], room)]
        halves = room.rows(2, typography.gap) if room.height > room.width else room.columns(2, typography.gap)
        pair = list(zip(cycle(self._turns), halves))
        if all(self._icon_size(*each) >= comfortable_mark(typography) for each in pair):
            placed = pair
        if page.used and self._icon_size(*placed[0]) < smallest_mark(typography):
            self._rule_for_notes(page, room.y - title.height - typography.gap)
            return
        page.drawing.place(title, 0, top)
        for puzzle, box in placed:
            chart = spare_map(puzzle, self._icon_size(puzzle, box), typography)
            page.drawing.centre(stacked([chart, self._caption(puzzle, box)]), *box.centre)
        self._turns.rotate(-len(placed))
        page.used = self._format.height

    def _rule_for_notes(self, page: BookPage, top: float) -> None:
        title = title_bar(_("Notes"), "pencil", self._format.width, self._format.typography)
        room = Box(0, 0, self._format.width, self._format.height).below(top + title.height)
        if room.height > _LEAST_FOR_NOTES:
            page.drawing.place(title, 0, top)
            writing_lines(page.drawing, room, 8)

    def _caption(self, puzzle: BookPuzzle, box: Box) -> Drawing:
        words = _("Spare map for puzzle {number}: {board}").format(number=puzzle.number, board=puzzle.art.board_name)
        return aligned(words, self._format.typography.small, box.width)

    def _icon_size(self, puzzle: BookPuzzle, box: Box) -> float:
        return largest_mark(puzzle, box.width, box.height - self._caption(puzzle, box).height)
