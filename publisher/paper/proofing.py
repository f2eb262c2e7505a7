"""Finds what a printer's reader would mark on a page: overflow, collisions, tiny type, marks off the safe box."""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

from publisher.paper.drawing import CAP_HEIGHT, Drawing, Path, Text
from publisher.paper.fonts import Face, unprintable
from publisher.paper.sheets import SAFE_LONG, SAFE_SHORT
from publisher.paper.theme import SMALLEST_TYPE

_TOLERANCE = 0.15


class _Extent(NamedTuple):
    top: float
    bottom: float
    left: float
    right: float
    text: str


def faults(page: Drawing) -> list[str]:
    found: list[str] = []
    short, long = sorted((page.width, page.height))
    if short > SAFE_SHORT or long > SAFE_LONG:
        found.append(f"the page is {page.width} x {page.height} mm")
    extents = list(_extents(page, 0, 1, found))
    for extent in extents:
        if min(extent.left, extent.top, page.width - extent.right, page.height - extent.bottom) < -_TOLERANCE:
            found.append(f"{extent.text or 'a line'!r} at ({extent.left:.0f}, {extent.top:.0f}) leaves the safe box")
    texts = sorted(extent for extent in extents if extent.text)
    for index, upper in enumerate(texts):
        for lower in texts[index + 1 :]:
            if lower.top > upper.bottom - _TOLERANCE:
                break
            if min(upper.right, lower.right) - max(upper.left, lower.left) > _TOLERANCE:
                found.append(f"{upper.text!r} and {lower.text!r} collide at ({lower.left:.0f}, {lower.top:.0f})")
    return found


def _extents(drawing: Drawing, origin: complex, unit: complex, found: list[str]) -> Iterator[_Extent]:
    """Points are complex numbers here, so that `unit` both turns and scales."""
    found += drawing.overflows
    for mark in drawing.marks:
        if isinstance(mark, Text):
            style = mark.style
            if style.size * abs(unit) < SMALLEST_TYPE - 0.01:
                found.append(f"{mark.text!r} is set at {style.size * abs(unit):.1f} pt")
            if unprintable(mark.text, style.face):
                found.append(f"{style.face} cannot print {mark.text!r}")
            bearing = style.em * 0.15 if style.face == Face.ICONS else 0
            sides = (mark.x + bearing, mark.x + style.width(mark.text) - bearing)
            levels = (mark.baseline - style.em * CAP_HEIGHT, mark.baseline + style.em * 0.1)
            yield _around([origin + unit * complex(x, y) for x in sides for y in levels], mark.text.strip())
        elif isinstance(mark, Path):
            yield _around([origin + unit * complex(*point) for segment in mark.segments for point in segment], "")
        else:
            inner = unit * cmath.rect(mark.scale, math.radians(mark.turn))
            centre = origin + unit * complex(mark.x, mark.y)
            corner = centre - inner * complex(*mark.drawing.box.centre)
            extents = _extents(mark.drawing, corner, inner, found)
            if mark.drawing.clipped:
                extents = _clipped(extents, _around([corner, 2 * centre - corner], ""))
            yield from extents


def _clipped(extents: Iterator[_Extent], window: _Extent) -> Iterator[_Extent]:
    for extent in extents:
        top, bottom = max(extent.top, window.top), min(extent.bottom, window.bottom)
        left, right = max(extent.left, window.left), min(extent.right, window.right)
        if top <= bottom and left <= right:
            yield _Extent(top, bottom, left, right, extent.text)


def _around(points: list[complex], text: str) -> _Extent:
    across, down = [point.real for point in points], [point.imag for point in points]
    return _Extent(min(down), max(down), min(across), max(across), text)
