"""An island as a puzzle shows it: no towns, and marks as large as its hexes allow."""

import math
from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from publisher.games.lost_species.board.island import AREAS, STEPS, TERRAINS, Island
from publisher.games.lost_species.pages.island_map import IslandMap
from publisher.games.lost_species.pages.map_symbols import SYMBOL_NAMES, draw_mountains, terrain_symbol, terrain_tile
from publisher.pages.puzzle_map import PuzzleBoard, PuzzleMap
from publisher.paper.boxes import POINTS_PER_MM, Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import HEADING, INK, SMALLEST_TYPE
from publisher.text.sentences import capital, listed
from publisher.translation import _

# These lengths are in hex radii.
_ANSWER = 0.78
_SIX_MARKS = 0.4, ((-0.46, -0.13), (0, -0.13), (0.46, -0.13), (-0.39, 0.33), (0, 0.33), (0.39, 0.33))
_FOUR_MARKS = 0.52, ((-0.31, -0.11), (0.31, -0.11), (-0.28, 0.47), (0.28, 0.47))
"""Their size, and their places."""
_ROOM_FOR_A_COMPASS = 1.3
_LARGEST_RADIUS_FOR_A_PLAIN_COMPASS = 11
"""In millimetres. On a larger map the compass grows too."""


class IslandPuzzleMap(PuzzleMap):
    def __init__(self, island: Island, marks: int) -> None:
        self._island = replace(island, towns=())
        self._mark, spots = _FOUR_MARKS if marks <= len(_FOUR_MARKS[1]) else _SIX_MARKS
        self._spots = spots[:marks]
        # A junior puzzle's clues never speak of directions.
        self._has_compass = len(island.areas) == AREAS

    def size(self, for_marks: bool) -> tuple[float, float]:
        width, height = self._outline
        return (
            ((width + self._compass_margin) / self._mark, height / self._mark)
            if for_marks
            else (width / _ANSWER, height / _ANSWER)
        )

    def board(self, icon_size: float, for_marks: bool, number_size: float, spare: float = 0) -> PuzzleBoard:
        width, height = self.size(for_marks)
        # Open sea lets the compass name all six of its points.
        page = Drawing(width * icon_size + spare, height * icon_size)
        chart = IslandMap(self._island, page.box, largest=icon_size / (self._mark if for_marks else _ANSWER))
        chart.draw_land(page)
        radius = chart.radius
        if for_marks and self._has_compass:
            scale = max(1, radius / _LARGEST_RADIUS_FOR_A_PLAIN_COMPASS)
            compass = Drawing(page.width / scale, page.height / scale)
            IslandMap(self._island, compass.box, largest=radius / scale).draw_compass(compass)
            page.centre(compass, *page.box.centre, scale=scale)
        largest = radius * (0.42 if for_marks else 0.5) * POINTS_PER_MM
        number = HEADING.inked(INK).sized(max(SMALLEST_TYPE, min(max(number_size, 0.72 * largest), largest)))
        spots, middles = {}, {}
        for area in self._island.areas:
            x, y = chart.centre(area.hex)
            page.label(x, y - (0.53 if for_marks else 0.44) * radius, str(area.number), number)
            middles[area.number] = (x, y + (0.17 if for_marks else 0.26) * radius)
            marks = [(x + across * radius, y + down * radius) for across, down in self._spots]
            spots[area.number] = marks if for_marks else [middles[area.number]]
        return PuzzleBoard(page, spots, middles)

    def picture(self, width: float, height: float) -> Drawing:
        page = Drawing(width, height)
        chart = IslandMap(self._island, page.box)
        chart.draw_land(page)
        for area in self._island.areas:
            terrain_symbol(page, *chart.centre(area.hex), area.terrain, 0.3 * chart.radius)
        return page

    def describe(self, cell: int) -> str:
        island = self._island
        relations, headings = island.relations(), dict(zip(STEPS, _directions(), strict=True))
        lists = {_("Adjacent"): relations["adjacent"][cell], _("Across a mountain"): relations["across-mountain"][cell]}
        for direction, heading in headings.items():
            line = [other for other, behind in relations[direction].items() if cell in behind]
            lists[heading] = tuple(
                sorted(line, key=lambda other: math.dist(*(island.area(n).hex for n in (cell, other))))
            )
        place = _("On the coast") if cell in island.regions()["coast"] else _("Inland")
        facts = [_("{name}: ").format(name=name) + listed(map(str, cells)) for name, cells in lists.items() if cells]
        return ". ".join([capital(_(SYMBOL_NAMES[island.area(cell).terrain])), place, *facts]) + "."

    def key(self, height: float) -> Sequence[tuple[Drawing, str]]:
        samples = {name: Drawing(1.3 * height, height) for name in (*TERRAINS, "mountain")}
        for terrain in TERRAINS:
            sample = samples[terrain]
            sample.centre(terrain_tile(terrain, round(0.57 * height, 2)), *sample.box.centre)
            terrain_symbol(sample, *sample.box.centre, terrain, 0.2 * height)
        draw_mountains(samples["mountain"], [((0.1 * height, height / 2), (1.2 * height, height / 2))], 2 * height)
        if not self._island.mountains:
            del samples["mountain"]
        return [(sample, _(SYMBOL_NAMES[name])) for name, sample in samples.items()]

    @cached_property
    def _unit_chart(self) -> IslandMap:
        return IslandMap(self._island, Box(-500, -500, 1000, 1000), largest=1)

    @property
    def _outline(self) -> tuple[float, float]:
        return self._unit_chart.size

    @cached_property
    def _compass_margin(self) -> float:
        """The width to add if no corner of the island's box has open sea for the compass."""
        centres = [self._unit_chart.centre(area.hex) for area in self._island.areas]
        across, down = (side / 2 - 0.75 for side in self._outline)
        corners = [(x, y) for x in (-across, across) for y in (-down, down)]
        is_open = any(all(math.dist(corner, centre) > 1.75 for centre in centres) for corner in corners)
        return 0 if is_open or not self._has_compass else _ROOM_FOR_A_COMPASS


def _directions() -> list[str]:
    """Clockwise from north, like STEPS."""
    return [
        _("In a line to the north"),
        _("In a line to the north-east"),
        _("In a line to the south-east"),
        _("In a line to the south"),
        _("In a line to the south-west"),
        _("In a line to the north-west"),
    ]
