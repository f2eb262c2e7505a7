"""Chooses a layout and clues for it, so that the step solver needs a step of the wanted size and none larger.

Codes are promises: any change here or in the solver that alters a puzzle needs a new code version.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from publisher.errors import FieldpressError
from publisher.logic.bitsets import columns_of, satisfying
from publisher.logic.chance import Chance
from publisher.logic.dealing import Candidate
from publisher.logic.endings import Endings, is_fresh
from publisher.logic.grades import FEWEST_CLUES, MOST_CLUES, Grade
from publisher.logic.marks import Marks, Sheet, bits
from publisher.logic.openings import Endgame, Source
from publisher.logic.readings import Reading, follow
from publisher.logic.solving import STATS, Deduction, Solver, pair_gain, readings_of
from publisher.logic.world import Layout, World

# Limits count tries, not seconds, so that a slow machine makes the same puzzle.
_DRAFTS = 2000
_DRAWS = 500
_LOOKS = 240
_OFFERS = 5
_ENDINGS = 8
_SOLVES = 2


@dataclass(frozen=True)
class Puzzle:
    sheet: Sheet
    layout: Layout
    clues: Sequence[Source]
    steps: Sequence[Deduction]


def compose(world: World, pool: Sequence[Candidate], grade: Grade, chance: Chance) -> Puzzle:
    families: dict[str, list[Candidate]] = {}
    for candidate in pool:
        families.setdefault(candidate.family, []).append(candidate)
    for _ in range(_DRAFTS):
        STATS["drafts",] += 1
        if puzzle := _Draft(world, list(families.values()), grade, chance).finish():
            return puzzle
    raise FieldpressError(f"no clues of that grade were found for {_DRAFTS} layouts in a row")


def _draw(sheet: Sheet, rules: Sequence[Reading], chance: Chance) -> Marks:
    """A legal layout, found without listing them all, which would cost more than the puzzle."""
    for _ in range(_DRAWS):
        marks = follow(sheet, rules, sheet.blank)
        for content in sheet.world.contents:
            while cells := sheet.zone(marks, content) & ~sheet.known(marks):
                mark = chance.pick(list(bits(cells))) << sheet.shifts[content]
                marks = follow(sheet, rules, sheet.circle(marks, mark)) or follow(sheet, rules, marks ^ mark)
        if marks:
            return marks
    raise FieldpressError("few layouts or none obey all the rules")


class _Draft:
    """One layout. Telling clues open it up until its fillings can be listed; then `Endings` supplies the rest."""

    def __init__(self, world: World, families: Sequence[Sequence[Candidate]], grade: Grade, chance: Chance) -> None:
        self.world, self.families, self.grade, self.chance = world, families, grade, chance
        self.sheet = sheet = Sheet(world)
        self.rules = [Source(sheet, rule, name) for name, rule in world.rules.items()]
        self.solution = _draw(sheet, readings_of(self.rules), chance)
        self.layout = dict(sheet.facts(self.solution))
        self._columns = columns_of([self.layout], world)
        self._sources: dict[Candidate, Source] = {}

    def finish(self) -> Puzzle | None:
        opening: list[Candidate] = []
        marks = self._advance(opening, self.sheet.blank)
        while not Endgame.is_near(self.sheet, marks):
            if len(opening) == MOST_CLUES or not (offer := self._opening_clue(opening, marks)):
                STATS["no opening",] += 1
                return None
            opening.append(offer[0])
            marks = self._advance(opening, offer[1])
        STATS["opening",] += len(opening)
        endgame = Endgame(self.sheet, marks, self.solution)
        active = [endgame.obeying(source) for source in self._statements(opening)]
        endings = Endings(endgame, self.grade.cited).search(
            opening, active, self._true_clues(opening, self.grade.clues_seen)
        )
        # The hard end of a puzzle is the likelier to fail and the cheaper to try.
        solvable = (
            clues
            for clues, stall in islice(endings, _ENDINGS)
            if not STATS.update([("endings",)]) and self._solve(clues, endgame, stall)
        )
        for clues in islice(solvable, _SOLVES):
            STATS["solves",] += 1
            steps = self._solve(clues, endgame, self.sheet.blank) or []
            used = [source for source in map(self._source, clues) if any(source in step.sources for step in steps)]
            if len(used) >= FEWEST_CLUES:
                return Puzzle(self.sheet, self.layout, self.chance.shuffled(used), steps)
        return None

    def _solve(self, clues: Sequence[Candidate], endgame: Endgame, marks: Marks) -> list[Deduction] | None:
        return Solver(self.sheet, self._statements(clues), self.solution, self.grade, endgame).solve(marks)

    def _source(self, candidate: Candidate) -> Source:
        if candidate not in self._sources:
            self._sources[candidate] = Source(self.sheet, [candidate.clue])
        return self._sources[candidate]

    def _statements(self, clues: Sequence[Candidate]) -> list[Source]:
        return [*map(self._source, clues), *self.rules]

    def _true_clues(self, taken: Sequence[Candidate], draws: int) -> Iterator[Candidate]:
        """Draws a family first, so that the kinds with many members do not crowd out the others."""
        seen = set()
        for _ in range(draws):
            candidate = self.chance.pick(self.chance.pick(self.families))
            if candidate.clue not in seen:
                seen.add(candidate.clue)
                if is_fresh(candidate, taken) and satisfying(candidate.clue, self.world, self._columns, 1):
                    yield candidate

    def _opening_clue(self, taken: Sequence[Candidate], marks: Marks) -> tuple[Candidate, Marks] | None:
        """The most telling of a few clues that get somewhere, alone or with one other statement."""
        sheet = self.sheet
        offers = []
        for candidate in self._true_clues(taken, _LOOKS):
            clue = self._source(candidate)
            left = follow(sheet, clue.readings, marks)
            for other in self._statements(taken):
                left ^= pair_gain(sheet, clue, other, left)
            if left != marks and not sheet.known(follow(sheet, clue.readings, sheet.blank)):
                offers.append((candidate, left))
                if len(offers) == _OFFERS:
                    break
        return min(offers, key=lambda offer: sheet.count_fillings(offer[1]), default=None)

    def _advance(self, clues: Sequence[Candidate], marks: Marks) -> Marks:
        """Where steps that cite one or two statements lead, stopping at the endgame."""
        sources = self._statements(clues)
        readings = readings_of(sources)
        while not Endgame.is_near(self.sheet, marks := follow(self.sheet, readings, marks)):
            gains = (pair_gain(self.sheet, one, other, marks) for one, other in combinations(sources, 2))
            if not (gain := next(filter(None, gains), 0)):
                break
            marks ^= gain
        return marks
