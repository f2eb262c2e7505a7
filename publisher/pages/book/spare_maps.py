"""Clean maps for a fresh start. They go where a page would otherwise be blank, or nearly."""

from collections import Counter, deque
from collections.abc import Sequence
from itertools import cycle

from publisher.pages.book.arrangement import comfortable_mark
from publisher.pages.book.headings import title_bar
from publisher.pages.book.maps import LARGEST_MARK, icon_size_within, smallest_mark, spare_map
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import BookPage, blank_page
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.typesetting import aligned, stacked
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing

_TITLE = "For a fresh start"


class SpareMaps:
    """Deals out the book's boards in turn: the commonest first, and on a tie, those of its hardest puzzles."""

    def __init__(self, puzzles: Sequence[BookPuzzle], page_format: PageFormat) -> None:
        examples = {puzzle.map: puzzle for puzzle in puzzles}
        uses = Counter(puzzle.map for puzzle in reversed(puzzles))
        self._turns = deque(examples[chart] for chart, _ in uses.most_common())
        self._format = page_format

    def page(self) -> BookPage:
        page = blank_page(self._format, "Spare maps")
        self.fill(page)
        return page

    def fill(self, page: BookPage) -> None:
        """Uses the rest of the page, if a legible map fits there."""
        typography, width = self._format.typography, self._format.width
        title, _ = title_bar(_TITLE, "map", width, typography)
        top = page.used and page.used + 2.6 * typography.gap
        room = Box(0, 0, width, self._format.height).below(top + title.height + typography.gap)
        placed = [(self._turns[0], room)]
        halves = room.rows(2, typography.gap) if room.height > room.width else room.columns(2, typography.gap)
        pair = list(zip(cycle(self._turns), halves))
        if all(self._icon_size(*each) >= comfortable_mark(typography) for each in pair):
            placed = pair
        if page.used and self._icon_size(*placed[0]) < smallest_mark(typography):
            return
        page.drawing.place(title, 0, top)
        for puzzle, box in placed:
            chart = spare_map(puzzle, min(LARGEST_MARK, self._icon_size(puzzle, box)), typography)
            page.drawing.centre(stacked([chart, self._caption(puzzle, box)]), *box.centre)
        self._turns.rotate(-len(placed))
        page.used = self._format.height

    def _caption(self, puzzle: BookPuzzle, box: Box) -> Drawing:
        return aligned(f"Spare map: {puzzle.art.board_name}", self._format.typography.small, box.width)

    def _icon_size(self, puzzle: BookPuzzle, box: Box) -> float:
        return icon_size_within(puzzle, box.width, box.height - self._caption(puzzle, box).height)
