"""What a print-on-demand service asks of a paperback. The figures are Amazon KDP's, in millimetres."""

from collections.abc import Iterator
from typing import NamedTuple

from publisher.pages.book.paper_sizes import INCH, in_millimetres
from publisher.paper.sizes import PaperSize

STOCKS = WHITE_STOCK, CREAM_STOCK = "white", "cream"

FEWEST_PAGES, MOST_PAGES = 24, 828
LARGEST_PAGE = PaperSize(8.5 * INCH, 297.0)
BLEED = 0.125 * INCH
EDGE_CLEARANCE = 0.25 * INCH
BARCODE_WIDTH, BARCODE_HEIGHT = 2 * INCH, 1.2 * INCH
FEWEST_PAGES_FOR_SPINE_TEXT = 79
SPINE_CLEARANCE = 0.0625 * INCH

_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, MOST_PAGES: 0.875}
"""The least inside margin, in inches, of a book of up to so many pages."""
_WIDTHS = (8.0, 8.26, 8.4)
"""In inches. Past each, KDP binds fewer pages: its own sizes are 8.25 in wide, then A4's 8.27, then Letter's 8.5."""


class Interior(NamedTuple):
    """An ink and a paper that can be ordered."""

    name: str
    page_thickness: float
    """In inches."""
    fewest_pages: int
    most_pages: tuple[int, int, int, int]
    """For a narrow page, and past each of the widths above."""

    def most_on(self, paper: PaperSize) -> int:
        return self.most_pages[sum(paper.width > width * INCH + 0.01 for width in _WIDTHS)]

    def spine_width(self, pages: int) -> float:
        return pages * self.page_thickness * INCH


BLACK_ON_WHITE = Interior("black ink on white paper", 0.002252, FEWEST_PAGES, (MOST_PAGES, 800, 780, 590))
BLACK_ON_CREAM = Interior("black ink on cream paper", 0.0025, FEWEST_PAGES, (776, 750, 730, 550))
STANDARD_COLOUR = Interior("standard colour on white paper", 0.002252, 72, (600, 600, 600, 600))
PREMIUM_COLOUR = Interior("premium colour on white paper", 0.002347, FEWEST_PAGES, (MOST_PAGES, 800, 590, 590))


def least_gutter(pages: int) -> float:
    return INCH * next(inches for most, inches in _GUTTERS.items() if min(pages, MOST_PAGES) <= most)


def interior_for(in_colour: bool, stock: str, pages: int, paper: PaperSize) -> Interior:
    """Of the two colour printings, the cheaper one if it takes this many pages."""
    if not in_colour:
        return BLACK_ON_CREAM if stock == CREAM_STOCK else BLACK_ON_WHITE
    return (
        STANDARD_COLOUR if STANDARD_COLOUR.fewest_pages <= pages <= STANDARD_COLOUR.most_on(paper) else PREMIUM_COLOUR
    )


def objections(interior: Interior, pages: int, paper: PaperSize) -> Iterator[str]:
    """Why KDP would refuse the book, and what to do. Another printer may take it."""
    if any(side > most + 0.05 for side, most in zip(paper, LARGEST_PAGE, strict=True)):
        yield f"its pages are {in_millimetres(paper)}, and the largest is 8.5 x 11.69 in. Choose a smaller paper"
    elif pages > (most := interior.most_on(paper)):
        yield f"it has {pages} pages, and the most at this size in {interior.name} is {most}. Split it into volumes"
