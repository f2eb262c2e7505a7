"""One island with one Lost Species: the rules, as the shared engine needs them."""

from collections.abc import Sequence
from functools import cached_property

import msgspec

from publisher.dealing.dealer import Candidate
from publisher.dealing.setting import Route, Setting
from publisher.errors import FieldpressError
from publisher.games.lost_species.board.island import Island
from publisher.games.lost_species.clue_pools import conference_clues, research_clues
from publisher.games.lost_species.contents import CUSCUS, LEXICON, LORY, LOST, PYTHON, TOAD, TOTALS
from publisher.games.lost_species.puzzle_clues import puzzle_clues
from publisher.games.lost_species.rival_moves import IslandRivalRules
from publisher.games.lost_species.species.species import Species
from publisher.model.clues import Count, Related, Rule, Shape
from publisher.model.track import Track, shipped_track
from publisher.model.world import EMPTY, World
from publisher.proof.guarantees import FEWEST_HIDING_PLACES

GAME = "lost-species"
_NO_ROOM = {
    LORY: "no four of its areas form a diamond for the lories",
    CUSCUS: "the lories leave no three areas close enough for the cuscuses",
    TOAD: "the other animals leave no room for both toads beside two empty areas",
    PYTHON: "the other animals leave the python no place away from the cuscuses",
}


class Expedition(Setting):
    game = GAME
    conference_count = 2
    has_start_cells = True

    def __init__(self, island: Island, species: Species) -> None:
        self.island = island
        self.species = species
        self.name = island.name
        self.board_record = msgspec.json.decode(msgspec.json.encode(island))
        self.species_record = msgspec.json.decode(msgspec.json.encode(species))
        self.points = {LORY: 2, CUSCUS: 3, TOAD: 4, PYTHON: 5}
        # Our ruling: Locate names two adjacent areas, so the Lost Species is never where there are fewer.
        self.dead_ends = tuple(number for number, others in island.adjacent.items() if len(others) < 2)
        locatable = (Count((LOST,), self.dead_ends, 0, 0),) if self.dead_ends else ()
        self.world = World(
            totals=TOTALS,
            hidden=LOST,
            relations=island.relations(),
            regions=island.regions(),
            rules={
                LORY: (Shape((LORY,), tuple(island.diamonds())),),
                CUSCUS: (Related((CUSCUS,), "within-2", (CUSCUS,), (2, 2), 3, 3),),
                TOAD: (Related((TOAD,), "adjacent", (EMPTY,), (2, TOTALS[EMPTY]), 2, 2),),
                PYTHON: (Related((PYTHON,), "adjacent", (CUSCUS,), (1, TOTALS[CUSCUS]), 0, 0),),
                LOST: (*species.rules, *locatable),
            },
            lexicon=LEXICON,
        )

    @property
    def description(self) -> str:
        return f"{self.name} with the {self.species.name}"

    def blame(self, cause: str, product: str = "fair game") -> FieldpressError:
        """Names the island alone where no species could do better."""
        if fault := self.island_fault:
            return FieldpressError(f"{self.name} allows no {product}, whatever the species: {fault}.")
        return super().blame(cause, product)

    @cached_property
    def island_fault(self) -> str:
        """The first of the fixed rules that the island has no room for, if any."""
        rules: list[Rule] = []
        for animal, fault in _NO_ROOM.items():
            rules += self.world.rules[animal]
            if not self.prover.allows(rules):
                return fault
        if len(self.world.cells) - len(self.dead_ends) < FEWEST_HIDING_PLACES:
            return f"fewer than {FEWEST_HIDING_PLACES} areas have the two adjacent areas that a Locate names"
        return ""

    @cached_property
    def routes(self) -> Sequence[Route]:
        return [
            *(Route("foot", cells, self.askable, 3) for cells in self.island.foot_surveys()),
            *(Route("boat", cells, self.askable, 2) for cells in self.island.boat_surveys()),
        ]

    @cached_property
    def research_pool(self) -> Sequence[Candidate]:
        return research_clues(self.world)

    @cached_property
    def conference_pool(self) -> Sequence[Candidate]:
        return conference_clues(self.world)

    @cached_property
    def puzzle_pool(self) -> Sequence[Candidate]:
        return [*super().puzzle_pool, *puzzle_clues(self.island, self.world)]

    @property
    def track(self) -> Track:
        return shipped_track(GAME)

    @cached_property
    def rival_rules(self) -> IslandRivalRules:
        return IslandRivalRules(self.island, self.routes)
