"""Shares a box between a worksheet's map and its text, so that the map is as large as it can be."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from publisher.pages.book.maps import is_ample, largest_mark, starting_map
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.typesetting import stacked
from publisher.pages.book.typography import Typography
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing

TextPart = Callable[[float], Drawing]
"""Sets the clues, say, at a given width."""

_SIDE_SHARES = (0.34, 0.4, 0.46, 0.52)
_NARROWEST_SIDE = 11.5
"""In ems."""
_WORTH_A_SIDE_COLUMN = 1.1
"""Pages look alike with all the text below the map, so that wins unless the map would be this much larger."""


class Arrangement(NamedTuple):
    icon_size: float
    typography: Typography
    beside: Drawing
    below: Drawing

    def draw(self, puzzle: BookPuzzle, page: Drawing, box: Box) -> None:
        gap = self.typography.gap
        upper = box.height - self.below.height - gap * bool(self.below.height)
        map_room = box.width - self.beside.width - gap * bool(self.beside.width)
        chart = starting_map(puzzle, self.icon_size, self.typography, map_room)
        page.centre(chart, box.x + map_room / 2, box.y + upper / 2)
        page.centre(self.beside, box.right - self.beside.width / 2, box.y + upper / 2)
        page.place(self.below, box.x, box.bottom - self.below.height)


def arrange(puzzle: BookPuzzle, parts: Sequence[TextPart], box: Box, typography: Typography) -> Arrangement:
    """The icon size is zero or less if the text alone fills the box."""
    parts = [cache(part) for part in parts]
    plain = _arranged(puzzle, [], [part(box.width) for part in parts], box, typography)
    if is_ample(plain.icon_size, typography) and box.width < 1.2 * box.height:
        return plain
    best = max(_with_side_columns(puzzle, parts, box, typography), key=lambda each: each.icon_size, default=plain)
    is_much_better = best.icon_size > plain.icon_size * _WORTH_A_SIDE_COLUMN
    return (
        best
        if is_much_better or (best.icon_size > plain.icon_size and not is_ample(plain.icon_size, typography))
        else plain
    )


def _with_side_columns(
    puzzle: BookPuzzle, parts: Sequence[TextPart], box: Box, typography: Typography
) -> Iterator[Arrangement]:
    widths = [share * box.width for share in _SIDE_SHARES if share * box.width >= _NARROWEST_SIDE * typography.em]
    for count in range(1, len(parts) + 1):
        for chosen in combinations(parts, count):
            below = [part(box.width) for part in parts if part not in chosen]
            for width in widths:
                yield _arranged(puzzle, [part(width) for part in chosen], below, box, typography)


def _arranged(
    puzzle: BookPuzzle, beside: Sequence[Drawing], below: Sequence[Drawing], box: Box, typography: Typography
) -> Arrangement:
    gap = typography.gap
    side, foot = stacked(beside, gap), stacked(below, gap)
    height = box.height - foot.height - gap * bool(below)
    icon_size = largest_mark(puzzle, box.width - side.width - gap * bool(beside), height)
    return Arrangement(icon_size if side.height <= height else 0, typography, side, foot)
