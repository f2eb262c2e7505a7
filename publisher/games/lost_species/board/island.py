"""An island's geometry: hexes, borders, the shore, and the relations that clues speak of."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, groupby, pairwise
from typing import Literal

from msgspec import Struct

from publisher.model.world import Cells

AREAS = 16
TERRAINS = ("rainforest", "swamp", "hills")

Hex = tuple[int, int]
"""Axial coordinates: a step south adds (0, 1), and a step south-east (1, 0)."""
Border = tuple[int, int]

STEPS: dict[str, Hex] = {
    "north": (0, -1),
    "north-east": (1, -1),
    "south-east": (1, 0),
    "south": (0, 1),
    "south-west": (-1, 1),
    "north-west": (-1, 0),
}
"""In clockwise order."""


def around(place: Hex) -> list[Hex]:
    """The six hexes that touch this one, clockwise from north."""
    return [(place[0] + across, place[1] + down) for across, down in STEPS.values()]


class Area(Struct, frozen=True):
    number: int
    column: int
    row: int
    terrain: Literal["rainforest", "swamp", "hills"]

    @property
    def hex(self) -> Hex:
        return self.column, self.row - self.column // 2


class Island(Struct, frozen=True, dict=True):
    """As a record holds it. Areas are in number order; each border has its lower number first."""

    name: str
    areas: tuple[Area, ...]
    mountains: tuple[Border, ...]
    towns: tuple[Border, ...]

    @cached_property
    def numbers(self) -> dict[Hex, int]:
        return {area.hex: area.number for area in self.areas}

    @cached_property
    def touching(self) -> dict[int, Cells]:
        """Areas that share a border, with or without a mountain."""
        return {
            area.number: tuple(sorted(self.numbers[place] for place in around(area.hex) if place in self.numbers))
            for area in self.areas
        }

    @cached_property
    def adjacent(self) -> dict[int, Cells]:
        return {
            here: tuple(there for there in others if not self.has_mountain(here, there))
            for here, others in self.touching.items()
        }

    def area(self, number: int) -> Area:
        return self.areas[number - 1]

    def has_mountain(self, one: int, other: int) -> bool:
        return (min(one, other), max(one, other)) in self.mountains

    def sea_beside(self, border: Border) -> list[Hex]:
        """The sea hexes at the ends of a border; a border with none is inland."""
        first, second = (around(self.area(number).hex) for number in border)
        return [place for place in first if place in second and place not in self.numbers]

    def relations(self) -> dict[str, dict[int, Cells]]:
        numbers = list(self.touching)
        return {
            "adjacent": self.adjacent,
            "within-2": {
                here: tuple(sorted({*near, *(far for step in near for far in self.adjacent[step])} - {here}))
                for here, near in self.adjacent.items()
            },
            "across-mountain": {
                here: tuple(there for there in others if self.has_mountain(here, there))
                for here, others in self.touching.items()
            },
            "same-terrain": {
                area.number: tuple(
                    other.number for other in self.areas if other != area and other.terrain == area.terrain
                )
                for area in self.areas
            },
            **{name: {here: self._behind(here, step) for here in numbers} for name, step in STEPS.items()},
        }

    def regions(self) -> dict[str, Cells]:
        return {
            **{kind: tuple(area.number for area in self.areas if area.terrain == kind) for kind in TERRAINS},
            "coast": tuple(number for number, others in self.touching.items() if len(others) < len(STEPS)),
            "inland": tuple(number for number, others in self.touching.items() if len(others) == len(STEPS)),
            "by-mountain": tuple(sorted({number for border in self.mountains for number in border})),
        }

    def diamonds(self) -> list[Cells]:
        found = []
        for one, other in combinations(self.touching, 2):
            tips = [tip for tip in self.touching[one] if tip in self.touching[other]]
            if other in self.touching[one] and len(tips) == 2:
                found.append(tuple(sorted((one, other, *tips))))
        return sorted(found)

    def foot_surveys(self) -> list[Cells]:
        """Every connected set of one to three areas."""
        found: set[Cells] = set()
        for middle, others in self.adjacent.items():
            for size in range(3):
                found.update(tuple(sorted((middle, *ends))) for ends in combinations(others, size))
        return sorted(found)

    def boat_surveys(self) -> list[Cells]:
        """Every run of four to six shoreline stops that covers four areas or more and meets no mountain."""
        stops = self.shoreline()
        found = set()
        for first in range(len(stops)):
            for length in (4, 5, 6):
                run = (stops * 2)[first : first + length]
                if len(set(run)) >= 4 and not any(self.has_mountain(*step) for step in pairwise(run)):
                    found.add(tuple(sorted(set(run))))
        return sorted(found)

    def shoreline(self) -> list[int]:
        """The areas that a boat passes, clockwise. It passes an isthmus twice."""
        stops = [number for number, _ in groupby(self.numbers[place] for place, _ in self.shore_edges())]
        return stops[:-1] if stops[0] == stops[-1] else stops

    def shore_edges(self) -> Iterator[tuple[Hex, int]]:
        """Each hex side on the outer shore, clockwise, with its position in STEPS."""
        start = place, side = min(self.numbers), 0
        while True:
            yield place, side
            ahead = around(place)[(side + 1) % 6]
            place, side = (ahead, (side - 1) % 6) if ahead in self.numbers else (place, (side + 1) % 6)
            if (place, side) == start:
                return

    def _behind(self, number: int, step: Hex) -> Cells:
        """The areas from which this one lies in the direction of `step`. The line crosses mountains and sea."""
        across, down = self.area(number).hex
        line = ((across - far * step[0], down - far * step[1]) for far in range(1, AREAS))
        return tuple(self.numbers[place] for place in line if place in self.numbers)
