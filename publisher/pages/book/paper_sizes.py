"""The paper sizes that a book may have, and how people type them."""

import re

from publisher.errors import FieldpressError
from publisher.paper.sizes import PAPERS, PaperSize

INCH = 25.4
NAMED_SIZES = {
    "a5": PaperSize(148.0, 210.0),
    "6x9": PaperSize(152.4, 228.6),
    **PAPERS,
    "a3": PaperSize(297.0, 420.0),
}
"""Smallest first."""
SMALLEST, LARGEST = PaperSize(125.0, 195.0), PaperSize(432.0, 432.0)

_MILLIMETRES_IN = {"mm": 1.0, "cm": 10.0, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH}
_SIDE = rf"(\d{{1,4}}(?:[.,]\d+)?)({'|'.join(_MILLIMETRES_IN)})?"


def paper_size(typed: str, option: str = "--paper") -> PaperSize:
    """A name, or a width and a height. With no unit, small figures are inches and large ones millimetres."""
    text = "".join(typed.lower().replace("×", "x").split())
    if text in NAMED_SIZES:
        return NAMED_SIZES[text]
    if not (match := re.fullmatch(f"{_SIDE}x{_SIDE}", text)):
        raise FieldpressError(
            f"{option} {typed[:40]!r} is not a size. Give {', '.join(NAMED_SIZES)}, "
            "or a width and a height such as 148x210mm or 5.5x8.5in."
        )
    width, height = (float(figure.replace(",", ".")) for figure in (match[1], match[3]))
    unit = match[4] or match[2] or ("in" if max(width, height) < 50 else "mm")
    size = PaperSize(round(width * _MILLIMETRES_IN[match[2] or unit], 3), round(height * _MILLIMETRES_IN[unit], 3))
    if not all(least <= side <= most for least, side, most in zip(SMALLEST, size, LARGEST, strict=True)):
        raise FieldpressError(
            f"{option} {typed[:40]} is {in_millimetres(size)}. A page may be from {in_millimetres(SMALLEST)} "
            f"to {in_millimetres(LARGEST)}, width first: try 5x8in, a5 or 6x9."
        )
    return size


def in_millimetres(size: PaperSize) -> str:
    return f"{size.width:g} x {size.height:g} mm"
