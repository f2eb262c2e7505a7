"""Inks, pens and type styles. Every ink has a lighter, grey twin for the ink saver.

Shared pages name inks by their role. A game's palette gives each role its colour when the page is painted.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from publisher.paper.boxes import POINTS_PER_MM
from publisher.paper.fonts import Face, width_in_ems

SMALLEST_TYPE = 7

Motif = Literal["journal", "chart"]
"""A family of ornaments: a notebook's double rules, or a chart's graduated ones."""


class Ink(NamedTuple):
    rgb: int
    saver_grey: float
    """0 is black and 1 is white."""
    role: str = ""
    """An ink with none is the same in every palette."""

    def lightened(self, saver_grey: float) -> "Ink":
        """The same colour, with a lighter twin: for the rules and tints of a dense page."""
        return Ink(self.rgb, saver_grey, self.role)


@dataclass(frozen=True, eq=False)
class Palette:
    colours: Mapping[str, int] = field(default_factory=dict)
    """By role. A role that is left out keeps the field journal's colour."""
    motif: Motif = "journal"

    def rgb(self, ink: Ink) -> int:
        return self.colours.get(ink.role, ink.rgb)


JOURNAL = Palette()

PRIMARY = Ink(0x24594A, 0.3, "primary")
"""Headings, frames and icons."""
ACCENT = Ink(0xA8461F, 0.26, "accent")
"""Warnings, kickers and whatever is sought."""
PRIMARY_TINT = Ink(0xD9EAC9, 1, "primary tint")
ACCENT_TINT = Ink(0xFBEBE0, 1, "accent tint")
PANEL = Ink(0xF8F4E8, 1, "panel")
BAND = Ink(0xF3EFE2, 0.96, "band")
"""Table stripes, which the ink saver keeps."""
SOFT = Ink(0x56615B, 0.38, "soft")
FAINT = Ink(0xA9B0A4, 0.66, "faint")
WEAVE = Ink(0x5F8072, 0.5, "weave")
"""The pattern that hides a secret."""

INK = Ink(0x000000, 0)
"""Pure black, which a printer makes from one ink and does not break into dots."""
WHITE = Ink(0xFFFFFF, 1)
NAVY = Ink(0x274472, 0.3)
OCHRE = Ink(0x8F6A12, 0.3)
WATER = Ink(0x86B3C4, 0.72)
BLUE_TINT = Ink(0xE3F0F3, 1)
SAND_TINT = Ink(0xFDF4D7, 1)
STONE = Ink(0xCDBFA8, 0.85)

# A seat keeps its colour in every game.
PLAYER_INKS = (Ink(0x2B6B3F, 0.3), OCHRE, Ink(0xB0392B, 0.26), NAVY)
PLAYER_TINTS = (Ink(0xD8ECCE, 1), SAND_TINT, Ink(0xFBE6E0, 1), BLUE_TINT)


class Pen(NamedTuple):
    ink: Ink = INK
    width: float = 0.25
    dash: tuple[float, ...] = ()


HAIRLINE = Pen(FAINT, 0.18)
OUTLINE = Pen(SOFT, 0.25)
FRAME = Pen(PRIMARY, 0.45)
CUT = Pen(INK, 0.25)
FOLD = Pen(SOFT, 0.25, (2, 1.4))
"""Fold so that the print ends up inside."""
FOLD_BACK = Pen(SOFT, 0.25, (3, 1.1, 0.2, 1.1))
"""Fold so that the print stays outside."""


@dataclass(frozen=True, slots=True)
class Style:
    face: Face = Face.REGULAR
    size: float = 9.5
    """In points."""
    ink: Ink = INK
    leading: float = 1.28
    tracking: float = 0
    """Extra space after each letter, in ems."""
    em: float = field(init=False, compare=False)
    """The size in millimetres."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "em", self.size / POINTS_PER_MM)

    @property
    def line_height(self) -> float:
        return self.em * self.leading

    def width(self, text: str) -> float:
        return (width_in_ems(text, self.face) + self.tracking * len(text)) * self.em

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.ink, self.leading, self.tracking)

    def inked(self, ink: Ink) -> "Style":
        return Style(self.face, self.size, ink, self.leading, self.tracking)


def type_ink(style: Style, saver: bool) -> Ink:
    """Words and figures never print in grey: they are black, white, or a colour where there is colour."""
    if style.face is Face.ICONS or style.ink == WHITE:
        return style.ink
    return INK if saver or style.ink.rgb in (SOFT.rgb, FAINT.rgb) else style.ink


COVER = Style(Face.DISPLAY, 28, PRIMARY, 1.1)
TITLE = Style(Face.DISPLAY, 20, PRIMARY, 1.12)
HEADING = Style(Face.DISPLAY, 12.5, PRIMARY, 1.15)
KICKER = Style(Face.BOLD, 7.5, ACCENT, tracking=0.09)
"""For short lines in capitals."""
BODY = Style()
STRONG = Style(Face.BOLD)
TABLE = Style(size=9, leading=1.2)
TABLE_HEAD = Style(Face.BOLD, 9, INK, 1.15)
SMALL = Style(size=8, leading=1.22)
NOTE = Style(Face.ITALIC, 8, INK, 1.22)
TINY = Style(size=7, leading=1.2)
