"""The look of an astronomer's chart: its palette, graduated circles, stars and constellations."""

import hashlib
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import towards
from publisher.paper.theme import WHITE, Ink, Palette, Pen

MIDNIGHT, BRASS = Ink(0x222F6E, 0.3), Ink(0x94600A, 0.3)
BRASS_TINT, GOLD = Ink(0xFCF1D4, 1), Ink(0xE9B949, 0.75)
DUSK = Ink(0xE6EBF8, 0.96)
GRATICULE = Ink(0xA9B3D6, 0.75)
STAR_CHART = Palette(
    {
        "primary": MIDNIGHT.rgb,
        "accent": BRASS.rgb,
        "primary tint": 0xDDE3F6,
        "accent tint": BRASS_TINT.rgb,
        "panel": 0xF2F4FB,
        "band": 0xECEFF8,
        "stripe": 0xF2F4FA,
        "soft": 0x565C78,
        "faint": 0xA9AFC6,
        "weave": 0x6A76A8,
    },
    "chart",
)


class Constellation(NamedTuple):
    stars: Sequence[tuple[float, float, float]]
    """Across and down in a square of 100, then the magnitude."""
    lines: Sequence[Sequence[int]]


ORION = Constellation(
    [
        (22, 18, 0.5),
        (46, 2, 3.4),
        (62, 24, 1.6),
        (38, 58, 1.8),
        (46, 54, 1.7),
        (53, 49, 2.2),
        (30, 97, 2),
        (73, 88, 0.1),
    ],
    [(3, 0, 1, 2, 5, 7, 6, 3, 4, 5)],
)
PLOUGH = Constellation(
    [(0, 52, 1.9), (18, 37, 2.2), (34, 40, 1.8), (54, 44, 3.3), (62, 61, 2.4), (92, 56, 2.4), (94, 34, 1.8)],
    [(0, 1, 2, 3, 4, 5, 6, 3)],
)
CASSIOPEIA = Constellation(
    [(2, 26, 3.4), (24, 54, 2.7), (50, 49, 2.2), (68, 78, 2.2), (96, 46, 2.3)], [(0, 1, 2, 3, 4)]
)
CYGNUS = Constellation(
    [
        (26, 16, 1.3),
        (42, 38, 2.2),
        (62, 64, 3.9),
        (88, 96, 3),
        (18, 60, 2.5),
        (0, 66, 3.2),
        (74, 24, 2.9),
        (86, 2, 3.8),
    ],
    [(0, 1, 2, 3), (5, 4, 1, 6, 7)],
)


def wedge(centre: Point, inner: float, outer: float, start: float, end: float) -> list[Point]:
    """The outline of part of a ring, between two bearings."""
    steps = max(2, round((end - start) / 4))
    bearings = [start + (end - start) * step / steps for step in range(steps + 1)]
    return [towards(centre, bearing, outer) for bearing in bearings] + [
        towards(centre, bearing, inner) for bearing in reversed(bearings)
    ]


@lru_cache(16)
def graduations(radius: float, depth: float, step: int, ink: Ink = MIDNIGHT) -> Drawing:
    """Ticks `step` degrees apart inside a circle. Those at each ten degrees are longer."""
    scale = Drawing(2 * radius, 2 * radius, repeated=True)
    centre = scale.box.centre
    ticks = [
        [towards(centre, bearing, radius), towards(centre, bearing, radius - depth * (0.55 if bearing % 10 else 1))]
        for bearing in range(0, 360, step)
    ]
    scale.path(ticks, Pen(ink, 0.18))
    return scale


def draw_sun(page: Drawing, centre: Point, radius: float) -> None:
    rays = [towards(centre, 11.25 * step, radius * (1, 0.5, 0.76, 0.5)[step % 4]) for step in range(32)]
    pen = Pen(BRASS, min(0.3, max(0.15, radius / 40)))
    page.polygon(rays, pen, GOLD)
    page.circle(*centre, 0.42 * radius, pen, BRASS_TINT)


def draw_star(page: Drawing, centre: Point, radius: float, ink: Ink = MIDNIGHT) -> None:
    """A bright star has four points, and a faint one is a dot."""
    if radius < 1:
        page.circle(*centre, 0.6 * radius, fill=ink)
    else:
        page.polygon([towards(centre, 45 * step, radius * (1.5, 0.5)[step % 2]) for step in range(8)], fill=ink)


def draw_constellations(page: Drawing, box: Box, size: float) -> None:
    """One in each corner."""
    corners = [Box(x, y, size, size) for y in (box.y, box.bottom - size) for x in (box.x, box.right - size)]
    for corner, figure in zip(corners, (ORION, PLOUGH, CASSIOPEIA, CYGNUS), strict=True):
        _draw_constellation(page, corner, figure)


def _draw_constellation(page: Drawing, box: Box, figure: Constellation) -> None:
    places = [(box.x + box.width * x / 100, box.y + box.height * y / 100) for x, y, _ in figure.stars]
    page.path([[places[a], places[b]] for line in figure.lines for a, b in pairwise(line)], Pen(BRASS, 0.25))
    for place, (_, _, magnitude) in zip(places, figure.stars, strict=True):
        radius = (2.3 - 0.33 * magnitude) * math.sqrt(box.width / 42)
        page.circle(*place, radius + 0.5, fill=WHITE)
        draw_star(page, place, radius)


def scattered_stars(box: Box, pitch: float) -> list[tuple[Point, float]]:
    """Places and radii, about `pitch` apart and always the same. Most are faint."""
    cells = box.grid(math.ceil(box.width / pitch), math.ceil(box.height / pitch))
    noise = hashlib.shake_128(b"stars").digest(3 * len(cells))
    return [
        ((cell.x + cell.width * across / 255, cell.y + cell.height * down / 255), 0.4 + 0.85 * (light / 255) ** 4)
        for cell, across, down, light in zip(cells, noise[::3], noise[1::3], noise[2::3], strict=True)
    ]
