"""What stands on an island's map: terrains, mountains, towns and the compass's letters."""

import math
from functools import lru_cache

from publisher.paper.boxes import Point
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import towards
from publisher.paper.theme import (
    ACCENT,
    INK,
    SOFT,
    STONE,
    WHITE,
    Ink,
    Pen,
)
from publisher.translation import N_, pgettext

SYMBOL_NAMES = {
    "rainforest": N_("rainforest"),
    "swamp": N_("swamp"),
    "hills": N_("hills"),
    "mountain": N_("mountain"),
    "town": N_("town"),
}
TERRAIN_TINTS = {"rainforest": Ink(0xCFE5BD, 0.92), "swamp": Ink(0xE1EAF3, 1), "hills": Ink(0xFFF9E3, 1)}

_TEXTURES = {"rainforest": Ink(0x6E9D5B, 0.55), "swamp": Ink(0x5A86A8, 0.55), "hills": Ink(0xB08A32, 0.45)}
_BORDER = SOFT.lightened(0.55)


@lru_cache(64)
def terrain_tile(terrain: str, radius: float, turn: int = 0) -> Drawing:
    """A hex whose rim carries the terrain's symbol, so that it reads without colour: trees, water or slopes."""
    tile = Drawing(2 * radius, 2 * radius, repeated=True)
    centre = tile.box.centre
    tile.polygon(
        [towards(centre, turn + 30 + 60 * side, radius) for side in range(6)], Pen(_BORDER, 0.2), TERRAIN_TINTS[terrain]
    )
    if terrain == "swamp":
        tile.path(_ripples(centre, radius, turn), Pen(_TEXTURES[terrain], min(0.25, max(0.15, radius / 55))))
        return tile
    for side in range(6):
        bearing = turn + 30 + 60 * side
        # The top corner of a pointed hex is kept clear for the area's number.
        if bearing % 360:
            terrain_symbol(tile, *towards(centre, bearing, 0.83 * radius), terrain, min(0.082 * radius, 1.8))
    return tile


def _ripples(centre: Point, radius: float, turn: int) -> list[list[Point]]:
    """Level lines that fill a hex's rim, and leave its middle clear for marks."""

    def half_width(down: float, size: float) -> float:
        flat = size * math.sqrt(3) / 2
        if turn:
            return max(0, min(flat, (size - abs(down)) * math.sqrt(3)))
        return size - abs(down) / math.sqrt(3) if abs(down) < flat else 0

    x, y = centre
    pitch, lines = max(0.9, radius / 11), []
    for step in range(-11, 12):
        down = step * pitch
        outer, inner = half_width(down, 0.97 * radius), half_width(down, 0.8 * radius)
        spans = [(-outer, -inner), (inner, outer)] if inner else [(-outer, outer)] if outer else []
        lines += [[(x + left, y + down), (x + right, y + down)] for left, right in spans]
    return lines


def compass_letters() -> list[str]:
    """Clockwise from north, like STEPS."""
    return [
        pgettext("compass", "N"),
        pgettext("compass", "NE"),
        pgettext("compass", "SE"),
        pgettext("compass", "S"),
        pgettext("compass", "SW"),
        pgettext("compass", "NW"),
    ]


def terrain_symbol(page: Drawing, x: float, y: float, terrain: str, size: float) -> None:
    ink = _TEXTURES[terrain]
    pen = Pen(ink, max(0.15, size / 4.5))
    if terrain == "rainforest":
        page.circle(x, y - size * 0.25, size * 0.7, fill=ink)
        page.line(x, y, x, y + size, pen)
    elif terrain == "swamp":
        page.path(
            [
                [(x - size * wide, y + size * down), (x + size * wide, y + size * down)]
                for down, wide in ((-0.55, 0.6), (0, 1), (0.55, 0.6))
            ],
            pen,
        )
    else:
        page.path(
            [
                [(x - size, y + size / 2)],
                [(x - size / 2, y - size), (x + size / 2, y - size), (x + size, y + size / 2)],
            ],
            pen,
        )


def draw_mountains(page: Drawing, ridges: list[tuple[Point, Point]], scale: float) -> None:
    """A heavy wall along each border, with peaks on it. Lower peaks overlap higher ones."""
    page.path(ridges, Pen(INK, 0.075 * scale))
    peaks = [
        (round(y1 + (y2 - y1) * along, 2), round(x1 + (x2 - x1) * along, 2), size * scale)
        for (x1, y1), (x2, y2) in ridges
        for along, size in ((0.24, 0.125), (0.5, 0.15), (0.76, 0.125))
    ]
    for y, x, size in sorted(peaks):
        top, foot = (x, y - size * 0.95), y + size * 0.6
        page.polygon([(x - size, foot), top, (x + size, foot)], Pen(INK, 0.018 * scale), STONE)
        page.polygon([(x + size * 0.25, foot), top, (x + size, foot)], fill=SOFT)


def draw_town(page: Drawing, x: float, y: float, radius: float) -> None:
    page.circle(x, y, radius, Pen(ACCENT, 0.11 * radius), WHITE)
    if radius < 2:  # The hut would be too small to print.
        page.circle(x, y, 0.5 * radius, fill=ACCENT)
    else:
        page.icon(x, y - 0.05 * radius, "hut", max(2.9, 1.3 * radius), ACCENT)
