"""Generates the small island of a junior puzzle: three patches of terrain, and no mountains or towns.

Codes are promises: any change to the draws or the limits here needs a new edition.
"""

from collections import Counter

from msgspec.structs import replace

from publisher.games.lost_species.board.generated_names import invent_name
from publisher.games.lost_species.board.generator import charted, in_number_order, level_of
from publisher.games.lost_species.board.island import TERRAINS, Area, Hex, Island, around
from publisher.games.lost_species.board.validation import lake_shore
from publisher.model.chance import Chance

ISLET_AREAS = range(7, 11)

# A compact island prints with the biggest pictures.
_COLUMNS = 4
_HALF_ROWS = 6
_SMALLEST_PATCH, _LARGEST_PATCH = 2, 4


def make_islet(seed: int) -> Island:
    chance = Chance("islet", seed)
    size = chance.pick(ISLET_AREAS)
    while True:
        if (land := _raise_land(size, chance)) and (areas := _plant(land, chance)):
            return Island(invent_name(chance), areas, (), ())


def _raise_land(size: int, chance: Chance) -> Island | None:
    land: list[Hex] = [(0, 0), chance.pick(around((0, 0)))]
    while len(land) < size:
        beside = Counter(place for near in land for place in around(near) if place not in land)
        land.append(chance.pick([place for place, sides in beside.items() if sides >= 2]))
    levels, island = list(map(level_of, land)), charted(land)
    if len({across for across, _ in land}) > _COLUMNS or max(levels) - min(levels) > _HALF_ROWS or lake_shore(island):
        return None
    return charted(in_number_order(island))


def _plant(land: Island, chance: Chance) -> tuple[Area, ...] | None:
    """Each terrain spreads from one area, so that it is all in one piece."""
    planted = dict(zip(chance.shuffled(land.touching), TERRAINS, strict=False))
    while edges := [(new, old) for old in planted for new in land.touching[old] if new not in planted]:
        new, old = chance.pick(edges)
        planted[new] = planted[old]
    sizes = Counter(planted.values()).values()
    # A pair of animals that just fills a terrain gives a child a way in.
    if min(sizes) == _SMALLEST_PATCH and max(sizes) <= _LARGEST_PATCH:
        return tuple(replace(area, terrain=planted[area.number]) for area in land.areas)
    return None
