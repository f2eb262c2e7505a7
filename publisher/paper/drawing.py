"""A drawing is a list of marks with known places. Tests check it as numbers; `pdf` paints it afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from publisher.paper.boxes import POINTS_PER_MM, Box, Point
from publisher.paper.fitting import shrink_to_fit
from publisher.paper.fonts import Face
from publisher.paper.icons import ICONS, MARK_INKS
from publisher.paper.text import Rich, cuts_a_word, wrap
from publisher.paper.theme import BODY, HAIRLINE, INK, SMALLEST_TYPE, Ink, Motif, Palette, Pen, Style

Align = Literal["left", "centre", "right"]

CAP_HEIGHT = 0.68
ICON_WIDTH = 1.27
"""Of an icon, in ems."""

_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_ARC = 0.4477


class Text(NamedTuple):
    x: float
    baseline: float
    text: str
    style: Style
    reads: str = ""
    """What an icon stands for, when the page's text is searched, copied or read aloud. Ornaments have nothing."""


class Path(NamedTuple):
    commands: str
    """M moves to the next point, L draws a line to it, C draws a curve with the next three, and Z closes."""
    points: Sequence[Point]
    pen: Pen | None
    fill: Ink | None


class Placed(NamedTuple):
    drawing: "Drawing"
    x: float
    y: float
    """Where the drawing's centre goes."""
    turn: float
    scale: float


@dataclass(eq=False)
class Drawing:
    width: float
    height: float
    repeated: bool = False
    """Art that a file shows many times is stored in it once."""
    marks: list[Text | Path | Placed] = field(default_factory=list)
    overflows: list[str] = field(default_factory=list)
    clipped: bool = False
    """Whatever lies outside the box is not printed."""
    tiles: Sequence["Drawing"] = ()
    """Small drawings of text alone, side by side from the left. Each is painted and proofread once, however shared."""
    palette: Palette | None = None
    """For this drawing and those in it. Without one, it has the palette of what it is placed in."""
    motif: Motif | None = None
    """An ornament is painted only in a palette that has its motif."""

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def text(
        self, x: float, baseline: float, text: str, style: Style = BODY, align: Align = "left", width: float = 0
    ) -> float:
        """One line, made smaller if it would be wider than `width`. Returns where it ends."""
        style = self._narrowed(text, style, width)
        length = style.width(text)
        start = x - length * _SHIFT[align]
        if text:
            self.marks.append(Text(start, baseline, text, style))
        return start + length

    def label(
        self, x: float, y: float, text: str, style: Style = BODY, align: Align = "centre", width: float = 0
    ) -> float:
        """Like `text`, but `y` is the middle of the capitals."""
        style = self._narrowed(text, style, width)
        return self.text(x, y + style.em * CAP_HEIGHT / 2, text, style, align)

    def icon(self, x: float, y: float, name: str, size: float, ink: Ink | None = None, reads: str = "") -> None:
        """Centred on the point, and about `size` across. With no ink, it is black or a mark's own colour."""
        em = size / 1.15
        style = _icon_style(em, ink or MARK_INKS.get(name, INK))
        self.marks.append(Text(x - em * ICON_WIDTH / 2, y + em * 0.345, ICONS[name], style, reads))

    def paragraph(
        self, box: Box, text: Rich, style: Style = BODY, align: Align = "left", middle: bool = False
    ) -> float:
        """Wraps text into the box, in smaller type if it must. Returns the y at which it ends."""

        def fits(sized: Style) -> bool:
            height = len(wrap(text, sized, box.width)) * sized.line_height
            return height <= box.height + 0.3 and not cuts_a_word(text, sized, box.width)

        if not fits(style) and not fits(style := shrink_to_fit(style.sized, fits, style.size, SMALLEST_TYPE)):
            self.overflows.append(f"text is too long for its box: {text!r}")
        lines = wrap(text, style, box.width)
        y = box.y + ((box.height - len(lines) * style.line_height) / 2 if middle else 0)
        for line in lines:
            lengths = [own.width(run) for run, own in line]
            x = box.x + (box.width - sum(lengths)) * _SHIFT[align]
            for (run, own), length in zip(line, lengths, strict=True):
                if run:
                    self.marks.append(Text(x, y + (style.line_height + style.em * CAP_HEIGHT) / 2, run, own))
                x += length
            y += style.line_height
        return y

    def path(self, segments: Sequence[Sequence[Point]], pen: Pen | None = None, fill: Ink | None = None) -> None:
        """Segments of one point (move), two (a separate line), three (a curve) or none (close)."""
        if segments:
            commands = "".join([("Z", "M", "ML", "C")[len(segment)] for segment in segments])
            self.marks.append(Path(commands, [point for segment in segments for point in segment], pen, fill))

    def polyline(
        self, points: Sequence[Point], pen: Pen | None = None, fill: Ink | None = None, close: bool = False
    ) -> None:
        self.marks.append(Path("M" + "L" * (len(points) - 1) + "Z" * close, tuple(points), pen, fill))

    def polygon(self, points: Sequence[Point], pen: Pen | None = None, fill: Ink | None = None) -> None:
        self.polyline(points, pen, fill, close=True)

    def line(self, x1: float, y1: float, x2: float, y2: float, pen: Pen = HAIRLINE) -> None:
        self.polyline([(x1, y1), (x2, y2)], pen)

    def rectangle(self, box: Box, pen: Pen | None = None, fill: Ink | None = None, radius: float = 0) -> None:
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        if not radius:
            self.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], pen, fill)
            return
        near = radius * _ARC
        corners = [
            [(left, top + radius), (left, top + near), (left + near, top), (left + radius, top)],
            [(right - radius, top), (right - near, top), (right, top + near), (right, top + radius)],
            [(right, bottom - radius), (right, bottom - near), (right - near, bottom), (right - radius, bottom)],
            [(left + radius, bottom), (left + near, bottom), (left, bottom - near), (left, bottom - radius)],
        ]
        self.marks.append(Path("MCLCLCLCZ", [point for corner in corners for point in corner], pen, fill))

    def circle(self, x: float, y: float, radius: float, pen: Pen | None = None, fill: Ink | None = None) -> None:
        self.rectangle(Box(x - radius, y - radius, 2 * radius, 2 * radius), pen, fill, radius)

    def place(self, drawing: "Drawing", x: float, y: float) -> None:
        """Puts another drawing's top left corner here."""
        self.centre(drawing, x + drawing.width / 2, y + drawing.height / 2)

    def centre(self, drawing: "Drawing", x: float, y: float, turn: float = 0, scale: float = 1) -> None:
        """Puts another drawing's centre here, turned clockwise by `turn` degrees."""
        self.marks.append(Placed(drawing, x, y, turn, scale))

    def _narrowed(self, text: str, style: Style, width: float) -> Style:
        if not width or style.width(text) <= width:
            return style
        size = style.size * width / style.width(text)
        if size < SMALLEST_TYPE:
            self.overflows.append(f"text is wider than its {width:.0f} mm: {text!r}")
        return style.sized(max(SMALLEST_TYPE, size))


@lru_cache(256)
def _icon_style(em: float, ink: Ink) -> Style:
    return Style(Face.ICONS, em * POINTS_PER_MM, ink)
