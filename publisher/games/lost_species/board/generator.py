"""Generates an island worth playing: land, then ranges, then towns, then terrain, starting again at any flaw.

Codes are promises: any change to the draws or the limits here needs a new code version.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations

from msgspec.structs import replace

from publisher.games.lost_species.board.generated_names import invent_name
from publisher.games.lost_species.board.island import AREAS, TERRAINS, Area, Border, Hex, Island, around
from publisher.games.lost_species.board.island_file import Terrain
from publisher.games.lost_species.board.validation import lake_shore, pieces
from publisher.model.chance import Chance
from publisher.model.world import Cells

# Six columns are 9.5 hex radii wide, and ten half rows between centres make 10.4 radii from north to south.
_COLUMNS = 6
_HALF_ROWS = 10
# How likely the land is to spread to a hex that it touches on 2, 3, 4 or 5 sides.
_HABITS = ((1, 1, 1, 9), (3, 1, 1, 9), (1, 0, 0, 9), (1, 2, 3, 9))
_INLAND = range(2, 6)
_FEWEST_DIAMONDS = 16

_RANGES = ((4, 3), (4, 3), (5, 2), (3, 2, 2))
_RANGE_TRIES = 8
_FOOT_SURVEYS = range(70, 126)
_BOAT_SURVEYS = range(24, 71)
_BY_MOUNTAIN = range(7, 12)
_TOWN_GAP = 3

_HILL_PATCHES = ((4,), (5,), (6,), (3, 2), (3, 3))
_SWAMP_PATCHES = ((4,), (5,), (2, 2), (3, 2), (3, 3))
_TERRAIN_TRIES = 20


def make_island(seed: int) -> Island:
    chance = Chance("island", seed)
    while True:
        if (
            (land := _raise_land(chance))
            and (ranged := _raise_ranges(land, chance))
            and (towns := _found_towns(ranged, chance))
            and (areas := _plant(ranged, chance))
        ):
            return Island(invent_name(chance), areas, ranged.mountains, towns)


def _raise_land(chance: Chance) -> Island | None:
    """Each new hex touches two or more, which leaves no dead end and room for many lory diamonds."""
    habit = chance.pick(_HABITS)
    land: list[Hex] = [(0, 0), chance.pick(around((0, 0)))]
    # Land grows round a hex that is kept as sea, which makes a bay.
    bay = chance.pick([place for near in around((0, 0)) for place in around(near) if place not in land])
    while len(land) < AREAS:
        beside = Counter(place for near in land for place in around(near) if place not in land and place != bay)
        columns = _room([across for across, _ in land], _COLUMNS - 1)
        levels = _room([level_of(place) for place in land], _HALF_ROWS)
        offers = [
            place
            for place, sides in beside.items()
            if 2 <= sides <= 5 and place[0] in columns and level_of(place) in levels
            for _ in range(habit[sides - 2])
        ]
        if not offers:
            return None
        land.append(chance.pick(offers))
    island = charted(land)
    if lake_shore(island) or len(island.regions()["inland"]) not in _INLAND:
        return None
    return charted(in_number_order(island)) if len(island.diamonds()) >= _FEWEST_DIAMONDS else None


def _room(taken: Sequence[int], span: int) -> range:
    """The positions that keep the whole within `span`."""
    return range(max(taken) - span, min(taken) + span + 1)


def charted(land: Sequence[Hex]) -> Island:
    """Numbers the hexes in the order given, with the map's first column and first row in use."""
    west = min(across for across, _ in land)
    spots = [(across - west, down + (across - west) // 2) for across, down in land]
    north = min(row for _, row in spots)
    areas = (Area(number, column, row - north, "rainforest") for number, (column, row) in enumerate(spots, 1))
    return Island("", tuple(areas), (), ())


def in_number_order(island: Island) -> list[Hex]:
    """Clockwise round the shore from its northernmost area, then inland, always to the nearest area left."""
    shore = [island.area(number).hex for number in island.shoreline()]
    first = shore.index(min(shore, key=lambda place: (level_of(place), place)))
    order = list(dict.fromkeys(shore[first:] + shore[:first]))
    while inland := [place for place in island.numbers if place not in order]:
        order.append(min(inland, key=lambda place: (_distance(place, order[-1]), place)))
    return order


def _raise_ranges(land: Island, chance: Chance) -> Island | None:
    joins = _joins(land)
    for _ in range(_RANGE_TRIES):
        sizes = chance.pick(_RANGES)
        mountains: list[Border] = []
        for size in sizes:
            clear = [border for border in joins if not any(other in mountains for other in (border, *joins[border]))]
            mountains += _ridge(size, clear, joins, chance)
        island = replace(land, mountains=tuple(sorted(mountains)))
        if (
            len(mountains) == sum(sizes)
            and all(len(others) >= 2 for others in island.adjacent.values())
            and len(pieces(island.adjacent)) == 1
            and len(island.regions()["by-mountain"]) in _BY_MOUNTAIN
            and len(island.boat_surveys()) in _BOAT_SURVEYS
            and len(island.foot_surveys()) in _FOOT_SURVEYS
        ):
            return island
    return None


def _joins(land: Island) -> dict[Border, list[Border]]:
    """For each border, the borders that meet it at a corner."""
    return {
        (one, other): [
            (min(end, third), max(end, third))
            for third in others
            if third in land.touching[other]
            for end in (one, other)
        ]
        for one, others in land.touching.items()
        for other in others
        if one < other
    }


def _ridge(size: int, clear: Sequence[Border], joins: Mapping[Border, list[Border]], chance: Chance) -> list[Border]:
    """An unbranched line of mountains, which falls short if it runs out of room."""
    ridge: list[Border] = []
    offers = clear
    while offers and len(ridge) < size:
        ridge.append(chance.pick(offers))
        offers = [
            border
            for mountain in ridge
            for border in joins[mountain]
            if border in clear and border not in ridge and sum(other in ridge for other in joins[border]) == 1
        ]
    return ridge


def _found_towns(island: Island, chance: Chance) -> tuple[Border, Border] | None:
    sites = [
        (one, other)
        for one, others in island.adjacent.items()
        for other in others
        if one < other and island.sea_beside((one, other))
    ]
    pairs = [
        (first, second)
        for first, second in combinations(sites, 2)
        if all(
            _distance(island.area(one).hex, island.area(other).hex) >= _TOWN_GAP for one in first for other in second
        )
    ]
    return chance.pick(pairs) if pairs else None


def _plant(island: Island, chance: Chance) -> tuple[Area, ...] | None:
    """Hills spread from the mountains and swamps from the low coast. Rainforest takes what is left."""
    regions = island.regions()
    low_coast = [number for number in regions["coast"] if number not in regions["by-mountain"]]
    kinds: tuple[tuple[Terrain, Sequence[int], Sequence[Cells]], ...] = (
        ("hills", regions["by-mountain"], _HILL_PATCHES),
        ("swamp", low_coast, _SWAMP_PATCHES),
    )
    for _ in range(_TERRAIN_TRIES):
        planted: dict[int, Terrain] = {}
        for terrain, sources, patches in kinds:
            for size in chance.pick(patches):
                planted |= dict.fromkeys(_patch(island, size, sources, planted, chance), terrain)
        areas = tuple(replace(area, terrain=planted.get(area.number, "rainforest")) for area in island.areas)
        if all(_lies_naturally(island, [area.number for area in areas if area.terrain == kind]) for kind in TERRAINS):
            return areas
    return None


def _patch(island: Island, size: int, sources: Iterable[int], taken: Collection[int], chance: Chance) -> list[int]:
    patch: list[int] = []
    offers = [number for number in sources if number not in taken]
    while offers and len(patch) < size:
        patch.append(chance.pick(offers))
        # An area is offered once for each side that the patch touches, which keeps patches round.
        offers = [near for number in patch for near in island.touching[number] if near not in [*taken, *patch]]
    return patch


def _lies_naturally(island: Island, numbers: Sequence[int]) -> bool:
    """Four to seven areas, in one or two patches, with no area alone."""
    patches = pieces({number: [near for near in island.touching[number] if near in numbers] for number in numbers})
    return 4 <= len(numbers) <= 7 and len(patches) <= 2 and all(len(patch) > 1 for patch in patches)


def level_of(place: Hex) -> int:
    """How far south a hex lies, in half rows."""
    return place[0] + 2 * place[1]


def _distance(one: Hex, other: Hex) -> int:
    across, down = one[0] - other[0], one[1] - other[1]
    return max(abs(across), abs(down), abs(across + down))
