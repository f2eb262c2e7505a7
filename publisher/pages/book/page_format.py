"""A book's page geometry: its paper, its margins and the size of its type."""

import math
from dataclasses import dataclass
from functools import cached_property

from publisher.errors import FieldpressError
from publisher.pages.book.typography import LARGE_PRINT, Typography
from publisher.paper.boxes import Box
from publisher.paper.sizes import PAPERS, SAFE_BOX, PaperSize

_HOME_MARGINS = (7.5, 13.5)
"""What a home printer cannot reach, at the long edges and at the short ones."""
_NARROWEST_COLUMN = 21
"""In ems: about 45 characters."""
_CHILDRENS_TYPE = 1.2
"""How many times larger it is."""


class DoesNotFitError(FieldpressError):
    """The pages cannot be laid out legibly. The message says what is too big, and leaves advice to the caller."""


@dataclass(frozen=True)
class PageFormat:
    paper: PaperSize
    large_print: bool = False
    gutter: float = 0
    """The least inside margin that the binding allows; none for loose sheets."""
    for_children: bool = False

    @cached_property
    def typography(self) -> Typography:
        # From 9.5 pt on A5 to 11 on A4 and 14 on A3.
        size = min(14.0, max(9.5, round(math.sqrt(self.paper.width * self.paper.height) / 11.3) / 2))
        if self.large_print:
            return Typography(max(LARGE_PRINT, size + 4))
        return Typography(min(LARGE_PRINT - 1, round(_CHILDRENS_TYPE * size)) if self.for_children else size)

    def printed_area(self, page_number: int = 1) -> Box:
        """On a bound book's left-hand pages, which are the even ones, the margins are mirrored."""
        width, height = self.paper
        if self.gutter:
            inside, outside = self.gutter + max(3, 0.025 * width), max(8.5, 0.06 * width)
            top = max(9.5, 0.045 * height)
            return Box(inside if page_number % 2 else outside, top, width - inside - outside, height - 2 * top)
        if self.paper in PAPERS.values():
            side, top = (width - SAFE_BOX.width) / 2, (height - SAFE_BOX.height) / 2
        else:
            side, top = (max(least, 0.05 * min(self.paper)) for least in sorted(_HOME_MARGINS, reverse=width > height))
        return Box(0, 0, width, height).inset(side, top)

    @cached_property
    def width(self) -> float:
        return self.printed_area().width

    @cached_property
    def height(self) -> float:
        """Of the room above the page's foot."""
        return self.printed_area().height - self.typography.fine.line_height - 2.5

    @cached_property
    def columns(self) -> list[Box]:
        em = self.typography.em
        count = max(1, int(self.width / (_NARROWEST_COLUMN * em + 2 * em)))
        return Box(0, 0, self.width, self.height).columns(count, 2 * em)

    @property
    def is_landscape(self) -> bool:
        return self.paper.width > self.paper.height

    @property
    def column_width(self) -> float:
        return self.columns[0].width
