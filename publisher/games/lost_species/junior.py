"""A junior puzzle's setting: a small island, two kinds of animal and the Lost Species, with no rules."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations

from msgspec.structs import replace

from publisher.dealing.clue_forms import candidate, none_some_all
from publisher.dealing.dealer import Candidate
from publisher.errors import FieldpressError
from publisher.games.lost_species.board.island import TERRAINS, Island
from publisher.games.lost_species.board.islet import make_islet
from publisher.games.lost_species.contents import ANIMALS, LOST, TOTALS
from publisher.games.lost_species.setting import Expedition
from publisher.games.lost_species.species.species import Species
from publisher.model.chance import Chance
from publisher.model.clues import Count
from publisher.model.world import EMPTY

_KINDS = (2, 3)
_HERDS = {7: (1, 2, 2), 8: (1, 2, 2), 9: (1, 2, 2), 10: (1,)}
"""By the number of areas: how many there may be of the second animal. Part of every junior code's meaning."""


class Outing(Expedition):
    def __init__(self, island: Island, species: Species, totals: Mapping[str, int]) -> None:
        super().__init__(island, replace(species, rules=()))
        self.dead_ends = ()
        self.world = dataclasses.replace(self.world, totals=_checked(totals, len(island.areas)), rules={})

    @cached_property
    def puzzle_pool(self) -> Sequence[Candidate]:
        """Only what a child can see on the map: a terrain, an area, and what is next to what."""
        return [each for what in (*self.world.visible, LOST) for each in self._clues_about(what)]

    def _clues_about(self, what: str) -> Iterator[Candidate]:
        world, total = self.world, self.world.totals[what]
        for terrain in TERRAINS:
            for count in dict.fromkeys((0, 1, total)):
                yield Candidate((what, terrain), "terrain", Count((what,), terrain, count, count))
        for area in world.cells if what != LOST else ():
            yield Candidate((what, "area"), "area", Count((what,), (area,), 1, 1))
        for to in world.visible:
            for clue in none_some_all(what, "adjacent", to, world):
                if to != what and clue.min == clue.max:
                    yield candidate("adjacent", clue, world)

    @cached_property
    def island_fault(self) -> str:
        return ""


def outing(species: Species, seed: int) -> Outing:
    island, chance = make_islet(seed), Chance("outing", seed)
    size = len(island.areas)
    first, second = chance.pick(list(combinations(ANIMALS, 2)))
    totals = {first: 2, second: min(chance.pick(_HERDS[size]), TOTALS[second])}
    return Outing(island, species, {**totals, LOST: 1, EMPTY: size - sum(totals.values()) - 1})


def _checked(totals: Mapping[str, int], size: int) -> dict[str, int]:
    """The totals in printing order."""
    kinds = [content for content in totals if content in ANIMALS]
    if totals.keys() != {*kinds, LOST, EMPTY} or len(kinds) not in _KINDS or totals[LOST] != 1:
        raise FieldpressError("A junior puzzle's totals name two or three animals, one Lost Species and empty areas.")
    if sum(totals.values()) != size or min(totals.values()) < 1:
        raise FieldpressError(f"A junior puzzle's totals are each 1 or more, and add up to its {size} areas.")
    return {content: totals[content] for content in TOTALS if content in totals}
