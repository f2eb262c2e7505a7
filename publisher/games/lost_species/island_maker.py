"""Generates an island from a seed."""

from publisher.errors import FieldpressError
from publisher.games.lost_species.island import AREAS, Area, Island, around
from publisher.games.lost_species.island_checks import checked_island
from publisher.logic.chance import Chance


def make_island(seed: int) -> Island:
    chance = Chance("island", seed)
    while True:
        land = [(2, 1)]
        while len(land) < AREAS:
            across, down = place = chance.pick(around(chance.pick(land)))
            if place not in land and 0 <= across < 6 and 0 <= down + across // 2 < 5:
                land.append(place)
        areas = tuple(
            Area(number, across, down + across // 2, chance.pick(("rainforest", "swamp", "hills")))
            for number, (across, down) in enumerate(sorted(land), 1)
        )
        bare = Island("", areas, (), ())
        borders = chance.shuffled((a, b) for a, others in bare.touching.items() for b in others if a < b)
        try:
            return checked_island(Island(f"Island {seed}", areas, tuple(borders[:7]), tuple(borders[7:9])))
        except FieldpressError:
            continue
