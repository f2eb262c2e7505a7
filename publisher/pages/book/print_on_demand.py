"""What a print-on-demand service asks of a paperback. The figures are Amazon KDP's, in millimetres."""

from publisher.pages.book.paper_sizes import INCH

FEWEST_PAGES, MOST_PAGES = 24, 828
BLEED = 0.125 * INCH
EDGE_CLEARANCE = 0.25 * INCH
BARCODE_WIDTH, BARCODE_HEIGHT = 2 * INCH, 1.2 * INCH
FEWEST_PAGES_FOR_SPINE_TEXT = 79
SPINE_CLEARANCE = 0.0625 * INCH

_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, MOST_PAGES: 0.875}
"""The least inside margin, in inches, of a book of up to so many pages."""


def least_gutter(pages: int) -> float:
    return INCH * next(inches for most, inches in _GUTTERS.items() if min(pages, MOST_PAGES) <= most)


def spine_width(pages: int) -> float:
    """On white paper."""
    return pages * 0.002252 * INCH
