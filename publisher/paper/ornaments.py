"""Small pieces that many pages share: badges, frames, lines to write on, and the pattern that hides a secret."""

import hashlib
import math
from functools import lru_cache

from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.theme import FRAME, HAIRLINE, INK, OUTLINE, PRIMARY, STRONG, WEAVE, WHITE, Ink, Pen

_STITCH = 1.5


def badge(page: Drawing, x: float, y: float, text: str, radius: float = 2.4, ink: Ink = PRIMARY) -> None:
    page.circle(x, y, radius, fill=ink)
    page.label(x, y, text, STRONG.sized(max(7, radius * 3.5)).inked(WHITE))


def tick_box(page: Drawing, x: float, y: float, size: float = 3.6) -> None:
    page.rectangle(Box(x - size / 2, y - size / 2, size, size), OUTLINE, WHITE, radius=0.6)


def double_frame(page: Drawing, box: Box, ink: Ink = PRIMARY, fill: Ink | None = None) -> None:
    """A specimen label's border."""
    page.rectangle(box, Pen(ink, FRAME.width), fill, radius=2)
    page.rectangle(box.inset(0.9), Pen(ink, 0.15), radius=1.3)


def writing_lines(page: Drawing, box: Box, pitch: float = 7) -> None:
    levels = [box.y + pitch * line for line in range(1, int(box.height / pitch + 0.01) + 1)]
    page.path([[(box.x, y), (box.right, y)] for y in levels], HAIRLINE)


def towards(origin: Point, bearing: float, distance: float) -> Point:
    """The point at a distance from another, `bearing` degrees clockwise from straight up."""
    angle = math.radians(bearing)
    return origin[0] + distance * math.sin(angle), origin[1] - distance * math.cos(angle)


def arrow(page: Drawing, start: Point, end: Point, ink: Ink = INK, width: float = 0.35) -> None:
    back = math.degrees(math.atan2(start[0] - end[0], end[1] - start[1]))
    size = 1 + 2 * width
    page.polyline([start, towards(end, back, size / 2)], Pen(ink, width))
    page.polygon([end, towards(end, back - 24, size), towards(end, back + 24, size)], fill=ink)


def security_pattern(page: Drawing, box: Box) -> None:
    """An irregular weave about the size of type, which stops print showing through paper."""
    page.centre(_weave(int(box.width / _STITCH), int(box.height / _STITCH)), *box.centre)


@lru_cache(32)
def _weave(columns: int, rows: int) -> Drawing:
    weave = Drawing(columns * _STITCH, rows * _STITCH, repeated=True)
    for row in range(0, rows, 8):
        for column in range(0, columns, 8):
            weave.place(_tile(min(8, columns - column), min(8, rows - row)), column * _STITCH, row * _STITCH)
    return weave


@lru_cache(64)
def _tile(columns: int, rows: int) -> Drawing:
    tile = Drawing(columns * _STITCH, rows * _STITCH, repeated=True)
    noise = hashlib.sha512(b"weave").digest()
    stitches = []
    for row in range(rows):
        for column in range(columns):
            slant = noise[row * 8 + column] & 1
            ends = ((column + slant, row), (column + 1 - slant, row + 1))
            stitches.append([(x * _STITCH, y * _STITCH) for x, y in ends])
    tile.path(stitches, Pen(WEAVE, 0.32))
    return tile
