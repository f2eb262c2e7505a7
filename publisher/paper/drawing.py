"""A drawing is a list of marks with known places. Tests check it as numbers; `pdf` paints it afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from publisher.paper.boxes import POINTS_PER_MM, Box, Point
from publisher.paper.fonts import Face
from publisher.paper.icons import ICONS
from publisher.paper.text import Rich, wrap
from publisher.paper.theme import BODY, HAIRLINE, INK, SMALLEST_TYPE, Ink, Pen, Style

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


class Path(NamedTuple):
    segments: Sequence[Sequence[Point]]
    """As given to `Drawing.path`."""
    operators: str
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

    def icon(self, x: float, y: float, name: str, size: float, ink: Ink = INK) -> None:
        """Centred on the point, and about `size` across."""
        em = size / 1.15
        style = Style(Face.ICONS, em * POINTS_PER_MM, ink)
        self.marks.append(Text(x - em * ICON_WIDTH / 2, y + em * 0.345, ICONS[name], style))

    def paragraph(
        self, box: Box, text: Rich, style: Style = BODY, align: Align = "left", middle: bool = False
    ) -> float:
        """Wraps text into the box, in smaller type if it must. Returns the y at which it ends."""
        lines = wrap(text, style, box.width)
        while len(lines) * style.line_height > box.height + 0.3:
            if style.size <= SMALLEST_TYPE:
                self.overflows.append(f"{text!r} does not fit its box")
                break
            style = style.sized(max(SMALLEST_TYPE, style.size - 0.5))
            lines = wrap(text, style, box.width)
        y = box.y + ((box.height - len(lines) * style.line_height) / 2 if middle else 0)
        for line in lines:
            x = box.x + (box.width - sum(own.width(run) for run, own in line)) * _SHIFT[align]
            for run, own in line:
                x = self.text(x, y + (style.line_height + style.em * CAP_HEIGHT) / 2, run, own)
            y += style.line_height
        return y

    def path(self, segments: Sequence[Sequence[Point]], pen: Pen | None = None, fill: Ink | None = None) -> None:
        """Segments of one point (move), two (a separate line), three (a curve) or none (close)."""
        if not segments:
            return
        shapes = ("h", "{} m", "{} m {} l", "{} {} {} c")
        operators = " ".join(shapes[len(segment)].format(*map(_coordinates, segment)) for segment in segments)
        if segments:
            self.marks.append(Path(segments, operators, pen, fill))

    def polyline(
        self, points: Sequence[Point], pen: Pen | None = None, fill: Ink | None = None, close: bool = False
    ) -> None:
        first, *rest = map(_coordinates, points)
        self.marks.append(Path([points], f"{first} m {' l '.join(rest)} l{' h' * close}", pen, fill))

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
        template = "{} m {} {} {} c" + " {} l {} {} {} c" * 3 + " h"
        operators = template.format(*(_coordinates(point) for corner in corners for point in corner))
        self.marks.append(Path(corners, operators, pen, fill))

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
            self.overflows.append(f"{text!r} is wider than {width:.0f} mm")
        return style.sized(max(SMALLEST_TYPE, size))


def _coordinates(point: Point) -> str:
    # Adding zero turns -0.0 into 0.0, so that rounding noise in sines cannot change a file's bytes.
    return f"{round(point[0] * POINTS_PER_MM, 2) + 0.0} {round(-point[1] * POINTS_PER_MM, 2) + 0.0}"
