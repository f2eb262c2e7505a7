"""The ring of sectors, with its rules, surveys and clue forms."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from pathlib import Path

from publisher.dealing.clue_forms import candidate, none_some_all
from publisher.dealing.dealer import Candidate
from publisher.dealing.setting import Route, Setting
from publisher.games.planet_x.puzzle_clues import puzzle_clues
from publisher.games.planet_x.rival_moves import SkyRivalRules
from publisher.model.clues import Band, Count, Related, Rule, Shape
from publisher.model.track import Track, shipped_track
from publisher.model.world import EMPTY, Cells, World

GAME = "planet-x"
COMET, ASTEROID, GAS_CLOUD, DWARF, PLANET_X = "comet", "asteroid", "gas-cloud", "dwarf-planet", "planet-x"
SECTORS = {"standard": 12, "expert": 18}
DISTANCES = range(2, 7)
DWARF_BAND = 6
LEXICON = Path(__file__).with_name("lexicon")


class Sky(Setting):
    game = GAME
    has_start_cells = False

    def __init__(self, size: str) -> None:
        self.size = size
        self.sectors = SECTORS[size]
        self.expert = size == "expert"
        self.name = f"{size.capitalize()} Sky"
        self.board_record = {"sectors": self.sectors}
        self.conference_count = 2 if self.expert else 1
        self.comet_sectors = tuple(sector for sector in (2, 3, 5, 7, 11, 13, 17) if sector <= self.sectors)
        self.points = {COMET: 3, ASTEROID: 2, GAS_CLOUD: 4, DWARF: 2 if self.expert else 4}
        dwarfs, empties = (4, 5) if self.expert else (1, 2)
        self.world = World(
            totals={COMET: 2, ASTEROID: 4, GAS_CLOUD: 2, DWARF: dwarfs, PLANET_X: 1, EMPTY: empties},
            hidden=PLANET_X,
            relations={
                "adjacent": self._at_distances(1, 1),
                "opposite": self._at_distances(self.sectors // 2, self.sectors // 2),
                **{f"within-{most}": self._at_distances(1, most) for most in range(1, 10)},
            },
            regions={},
            rules={
                COMET: (Count((COMET,), self.comet_sectors, 2, 2),),
                ASTEROID: (Related((ASTEROID,), "adjacent", (ASTEROID,), (1, 4), 4, 4),),
                GAS_CLOUD: (Related((GAS_CLOUD,), "adjacent", (EMPTY,), (1, empties), 2, 2),),
                DWARF: self._dwarf_rule(),
            },
            lexicon=LEXICON,
            ring=True,
        )

    @cached_property
    def routes(self) -> Sequence[Route]:
        runs = (
            self.world.run(first, length) for first in self.world.cells for length in range(1, self.sectors // 2 + 1)
        )
        return [Route("telescope", run, self._asks(run), 4 - (len(run) - 1) // 3) for run in runs]

    @cached_property
    def research_pool(self) -> Sequence[Candidate]:
        world = self.world
        pool = [each for what in world.visible for each in self._related_clues(what)]
        for what in world.visible:
            if (total := world.totals[what]) > 1:
                pool += [candidate("band", Band((what,), size), world) for size in range(total, self.sectors - 2)]
        return pool

    @property
    def added_research(self) -> Sequence[Candidate]:
        # Three are consecutive just when one is adjacent to two others.
        three_in_a_row = Related((DWARF,), "adjacent", (DWARF,), (2, 2), 1, 4)
        return [candidate("band", three_in_a_row, self.world)] if self.expert else []

    @cached_property
    def conference_pool(self) -> Sequence[Candidate]:
        return list(self._related_clues(PLANET_X))

    @cached_property
    def puzzle_pool(self) -> Sequence[Candidate]:
        return [*super().puzzle_pool, *puzzle_clues(self.world)]

    @property
    def track(self) -> Track:
        return shipped_track(f"{GAME}-{self.size}")

    @cached_property
    def rival_rules(self) -> SkyRivalRules:
        return SkyRivalRules(self.world, self.routes, self.expert)

    def may_report(self, cell: int, content: str) -> bool:
        return content != COMET or cell in self.comet_sectors

    def _asks(self, run: Cells) -> tuple[str, ...]:
        return tuple(ask for ask in self.askable if self.may_report(run[0], ask) and self.may_report(run[-1], ask))

    def _related_clues(self, what: str) -> Iterator[Candidate]:
        for to in (*self.world.visible, EMPTY):
            for relation in ("adjacent", "opposite", *(f"within-{distance}" for distance in DISTANCES)):
                family = relation.split("-")[0]
                for clue in none_some_all(what, relation, to, self.world):
                    # The game has no form "at least one is within N sectors".
                    if family != "within" or clue.min == clue.max:
                        yield candidate(family, clue, self.world)

    def _at_distances(self, least: int, most: int) -> dict[int, Cells]:
        ring = range(1, self.sectors + 1)
        return {
            here: tuple(there for there in ring if least <= min(gap := abs(here - there), self.sectors - gap) <= most)
            for here in ring
        }

    def _dwarf_rule(self) -> tuple[Rule, ...]:
        apart = Related((DWARF,), "adjacent", (PLANET_X,), (1, 1), 0, 0)
        if not self.expert:
            return (apart,)
        bands = tuple(
            tuple((first + step) % self.sectors + 1 for step in (0, *inner, DWARF_BAND - 1))
            for first in range(self.sectors)
            for inner in combinations(range(1, DWARF_BAND - 1), 2)
        )
        return (Shape((DWARF,), bands), apart)
