"""Draws an island from any side, at any size, with its numbers and symbols upright."""

import math

from publisher.games.lost_species.board.island import STEPS, Border, Hex, Island
from publisher.games.lost_species.pages.area_list import area_list
from publisher.games.lost_species.pages.map_symbols import compass_letters, draw_mountains, draw_town, terrain_tile
from publisher.pages.art import SIDE_TURNS, Board
from publisher.paper.boxes import POINTS_PER_MM, Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import towards
from publisher.paper.theme import (
    ACCENT,
    HEADING,
    INK,
    SOFT,
    STRONG,
    TINY,
    WHITE,
    Ink,
    Pen,
)

_COAST = INK.lightened(0.3)
_RIPPLE = Ink(0xA9CBD8, 0.87)
_SHORE = 0.3
"""Room round the island for waves and towns, in hex radii."""
_COMPASS = 10.5
_ROOM_FOR_A_NUMBER, _ROOM_FOR_AN_ICON, _ROOM_FOR_MARKS = 1.9, 3.9, 8.0
"""The least hex radii at which they fit."""
_MARKS = ((-0.45, -0.16), (0, -0.16), (0.45, -0.16), (-0.41, 0.29), (0, 0.29), (0.43, 0.29))


class IslandMap:
    """Where everything falls when the island is fitted into a box. `radius` is a hex's, from centre to corner."""

    def __init__(self, island: Island, box: Box, side: str = "south", largest: float = math.inf) -> None:
        self.island, self.box, self.turn = island, box, SIDE_TURNS[side]
        self.radius, self._origin = 1.0, (0.0, 0.0)
        across, down = zip(*(corner for area in island.areas for corner in self.corners(area.hex)), strict=True)
        width, height = max(across) - min(across), max(down) - min(down)
        self.radius = min(box.width / (width + 2 * _SHORE), box.height / (height + 2 * _SHORE), largest)
        self.size = ((width + 2 * _SHORE) * self.radius, (height + 2 * _SHORE) * self.radius)
        x, y = box.centre
        self._origin = (x - (min(across) + width / 2) * self.radius, y - (min(down) + height / 2) * self.radius)

    def centre(self, place: Hex) -> Point:
        step = math.sqrt(3) * self.radius
        return towards(towards(self._origin, self.turn + 120, place[0] * step), self.turn + 180, place[1] * step)

    def corners(self, place: Hex) -> list[Point]:
        """Corner n starts the side that faces the nth of STEPS."""
        centre = self.centre(place)
        return [towards(centre, self.turn - 30 + 60 * side, self.radius) for side in range(6)]

    def _corner(self, place: Hex, side: int) -> Point:
        return towards(self.centre(place), self.turn - 30 + 60 * (side % 6), self.radius)

    def draw(self, page: Drawing, for_marks: bool) -> Board:
        """The whole map. A hex that is too small for icons gets only its number, and no spots."""
        self.draw_land(page)
        if min(self.box.width, self.box.height) > 60 or for_marks:
            self.draw_compass(page)
        radius, spots = self.radius, {}
        roomy = self.has_room(for_marks)
        size = radius * (0.3 if for_marks else 0.42) if roomy else radius * 0.7
        number = HEADING.inked(INK).sized(max(7, min(13, size * POINTS_PER_MM)))
        for area in self.island.areas:
            x, y = self.centre(area.hex)
            page.label(x, y - roomy * (0.56 if for_marks else 0.45) * radius, str(area.number), number)
            if roomy:
                offsets = _MARKS if for_marks else [(0, 0.22)]
                spots[area.number] = [(x + across * radius, y + down * radius) for across, down in offsets]
        if radius < _ROOM_FOR_A_NUMBER:
            page.overflows.append("the island is too long for a legible map here")
        return Board(page, spots, max(3, radius * (0.37 if for_marks else 0.72)))

    def has_room(self, for_marks: bool) -> bool:
        return self.radius >= (_ROOM_FOR_MARKS if for_marks else _ROOM_FOR_AN_ICON)

    def draw_land(self, page: Drawing) -> None:
        """Sea, terrain, mountains and towns; all but the numbers."""
        radius = self.radius
        shore = [self._corner(place, side) for place, side in self.island.shore_edges()]
        for reach, line in ((0.48 * radius, 0.27), (0.24 * radius, 0.27)):
            page.polygon(shore, Pen(_RIPPLE, reach))
            page.polygon(shore, Pen(WHITE, reach - 2 * line))
        for area in self.island.areas:
            page.centre(terrain_tile(area.terrain, round(radius, 2), self.turn % 180), *self.centre(area.hex))
        page.polygon(shore, Pen(_COAST, min(0.55, 0.05 * radius)))
        ridges = [self._ends(border) for border in self.island.mountains]
        draw_mountains(page, ridges, min(radius, 12 + radius / 5))
        for town in self.island.towns:
            sea = self.centre(self.island.sea_beside(town)[0])
            x, y = min(self._ends(town), key=lambda end: round(math.dist(end, sea), 3))
            draw_town(page, x + (sea[0] - x) * 0.1, y + (sea[1] - y) * 0.1, max(min(2.1, 0.42 * radius), 0.25 * radius))

    def compass_place(self) -> tuple[Point, bool]:
        """In the corner with the most open sea, and whether there is room there for all its letters."""
        inner = self.box.inset(_COMPASS)
        centres = [self.centre(area.hex) for area in self.island.areas]

        def clearance(spot: Point) -> float:
            return round(min(math.dist(spot, centre) for centre in centres) - self.radius, 2)

        spot = max(((x, y) for y in (inner.y, inner.bottom) for x in (inner.x, inner.right)), key=clearance)
        full = clearance(spot) >= _COMPASS
        if not full:
            spot = (
                spot[0] + math.copysign(4, spot[0] - inner.centre[0]),
                spot[1] + math.copysign(4, spot[1] - inner.centre[1]),
            )
        return spot, full

    def draw_compass(self, page: Drawing) -> None:
        spot, full = self.compass_place()
        reach = 5.6 if full else 3
        page.circle(*spot, reach * 0.62, Pen(SOFT, 0.15))
        for place, letters in enumerate(compass_letters()):
            bearing = self.turn + 60 * place
            ink = SOFT if place else ACCENT
            tip = towards(spot, bearing, reach)
            page.polygon([spot, towards(spot, bearing - 30, reach / 4), tip], Pen(ink, 0.15), ink)
            page.polygon([spot, towards(spot, bearing + 30, reach / 4), tip], Pen(ink, 0.15), WHITE if place else ink)
            if full or not place:
                style = TINY if place else STRONG.sized(9).inked(ACCENT)
                page.label(*towards(spot, bearing, reach + 2.3), letters, style)

    def _ends(self, border: Border) -> tuple[Point, Point]:
        here, there = (self.island.area(number).hex for number in border)
        side = list(STEPS.values()).index((there[0] - here[0], there[1] - here[1]))
        return self._corner(here, side), self._corner(here, side + 1)


def island_board(island: Island, width: float, height: float, side: str, for_marks: bool) -> Board:
    """An island that is too long for icons in its hexes gets a list of areas beside it, which holds them instead."""
    page = Drawing(width, height)
    chart = IslandMap(island, page.box, side)
    if chart.has_room(for_marks):
        return chart.draw(page, for_marks)
    if width - chart.size[0] > height - chart.size[1]:
        split = max(chart.size[0], 0.44 * width)
        map_box, list_box = Box(0, 0, split, height), Box(split + 1, 0, width - split - 1, height)
    else:
        split = max(chart.size[1], 0.46 * height)
        map_box, list_box = Box(0, 0, width, split), page.box.below(split + 1)
    if listed := area_list(page, list_box, len(island.areas), len(_MARKS) if for_marks else 1):
        IslandMap(island, map_box, side).draw(page, for_marks)
        return listed
    if for_marks:
        page.overflows.append("the island's areas are too small for their marks here")
    return chart.draw(page, for_marks)
