"""Turns the portraits in layouts/portraits/ into drawings, inked as if with a pointed nib."""

import cmath
import math
from functools import cache

from publisher.files import shipped
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing, Path
from publisher.paper.picture_files import SIDE, Curve, Shape, read_picture
from publisher.paper.theme import Ink

_SIZE = 7.0
"""In millimetres. A portrait is made once at this size and scaled up, as small coordinates take fewer digits."""
_MARGIN = 1.5
"""In the file's units, for lines and handles at its edge."""
_ROOM_FOR_HATCHING = 26
_SHADE = cmath.rect(1, math.radians(55))
"""Light falls from the upper left, so a closed outline is heavier on the other side."""


def draw_portrait(page: Drawing, box: Box, name: str) -> None:
    side = min(box.width, box.height)
    page.centre(_portrait(name, side >= _ROOM_FOR_HATCHING), *box.centre, scale=side / _SIZE)


@cache
def _portrait(name: str, hatched: bool) -> Drawing:
    paths = [
        path
        for place, shape in enumerate(_shapes(name))
        if hatched or not shape.is_detail
        for path in _paths(name, place)
    ]
    return Drawing(_SIZE, _SIZE, repeated=True, marks=[*paths])


@cache
def _shapes(name: str) -> list[Shape]:
    return read_picture(shipped("layouts") / "portraits" / f"{name}.svg")


@cache
def _paths(name: str, place: int) -> list[Path]:
    """Lines become filled shapes, which scale with the picture and which a press's least line width cannot spoil."""
    shape, paths = _shapes(name)[place], []
    if shape.fill is not None:
        paths.append(_filled([curves for curves, _ in shape.strokes], shape.fill))
    if shape.stroke is not None:
        edges = [edge for curves, closed in shape.strokes for edge in _inked(curves, closed, shape.width)]
        paths.append(_filled(edges, shape.stroke))
    return paths


def _filled(outlines: list[list[Curve]], rgb: int) -> Path:
    by = _SIZE / (SIDE + 2 * _MARGIN)
    points = [each for curves in outlines for each in (curves[0][0], *(p for curve in curves for p in curve[1:]))]
    commands = "".join(f"M{'C' * len(curves)}Z" for curves in outlines)
    return Path(
        commands, [((point.real + _MARGIN) * by, (point.imag + _MARGIN) * by) for point in points], None, _ink(rgb)
    )


def _ink(rgb: int) -> Ink:
    """The ink saver keeps the lines, thins the washes and drops the palest."""
    red, green, blue = rgb.to_bytes(3, "big")
    light = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
    return Ink(rgb, round(light if light < 0.25 else min(1, 0.62 + 0.43 * light), 2))


def _inked(curves: list[Curve], closed: bool, width: float) -> list[list[Curve]]:
    """The edges of a line that tapers to both ends, or, if it is closed, swells on its shaded side."""
    if len(curves) == 1 and not closed:
        # Most lines are hairs, which are nearly straight.
        [(a, b, c, d)] = curves
        bulge = 0.6j * width * (d - a) / (abs(d - a) or 1)
        return [[(a, b + bulge, c + bulge, d), (d, c - bulge, b - bulge, a)]]
    swell = math.copysign(0.4, sum((curve[0].conjugate() * curve[3]).imag for curve in curves))
    left: list[Curve] = []
    right: list[Curve] = []
    for place, (a, b, c, d) in enumerate(curves):
        normals = [1j * step / (abs(step) or 1) for step in (b - a or c - a, c - a, d - b, d - c or d - b)]
        if closed:
            weights = [1 - swell * (normal / _SHADE).real for normal in normals]
        else:
            weights = [1.25 * abs(math.sin(math.pi * (place + third / 3) / len(curves))) ** 0.5 for third in range(4)]
        p, q, r, s = (normal * weight * width / 2 for normal, weight in zip(normals, weights, strict=True))
        left.append((a + p, b + q, c + r, d + s))
        right.append((d - s, c - r, b - q, a - p))
    right.reverse()
    return [left, right] if closed else [left + right]
