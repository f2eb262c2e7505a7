"""One layout for a puzzle, with the true clues that would get a solver somewhere on it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

from publisher.errors import FieldpressError
from publisher.logic.bitsets import columns_of, satisfying
from publisher.logic.chance import Chance
from publisher.logic.clues import Clue, Count, mentioned
from publisher.logic.dealing import Candidate
from publisher.logic.endings import Offer, Stall, freshness
from publisher.logic.marks import Marks, Sheet, bits, zone_of
from publisher.logic.openings import Endgame, Source
from publisher.logic.readings import Reading, ShapeReading, follow
from publisher.logic.solving import pair_gain, readings_of
from publisher.logic.world import World

_DRAWS = 500
_LOOKS = 240
_WIDE_OPEN = 3_000_000
_EARLY_OFFERS = 5


class Draft:
    def __init__(self, world: World, families: Sequence[Sequence[Candidate]], chance: Chance) -> None:
        self.families, self.chance = families, chance
        self.sheet = sheet = Sheet(world)
        self.rules = [Source(sheet, rule, name) for name, rule in world.rules.items()]
        self.solution = _draw(sheet, readings_of(self.rules), chance)
        self.layout = dict(sheet.facts(self.solution))
        self._shapes = [rule for rule in self.rules if any(isinstance(part, ShapeReading) for part in rule.readings)]
        self._columns = columns_of([self.layout], world)
        self._sources: dict[Clue, Source] = {}
        self._truths: dict[Clue, bool] = {}

    def source(self, candidate: Candidate) -> Source:
        if candidate.clue not in self._sources:
            self._sources[candidate.clue] = Source(self.sheet, [candidate.clue])
        return self._sources[candidate.clue]

    def statements(self, clues: Sequence[Candidate]) -> list[Source]:
        return [*map(self.source, clues), *self.rules]

    def glance(self, clues: Sequence[Candidate], marks: Marks) -> Marks:
        return follow(self.sheet, readings_of(self.statements(clues)), marks)

    def advance(self, clues: Sequence[Candidate], marks: Marks) -> Marks:
        """Where glances lead, together with steps that pair a clue with a rule about shape."""
        while True:
            marks = self.glance(clues, marks)
            gains = (pair_gain(self.sheet, self.source(clue), rule, marks) for clue in clues for rule in self._shapes)
            if not (gain := next(filter(None, gains), 0)):
                return marks
            marks ^= gain

    def telling_clues(
        self, taken: Sequence[Candidate], marks: Marks, wanted: int, paired: bool = False
    ) -> list[tuple[Candidate, Marks]]:
        """A few clues that get somewhere, with the marks that each leaves, the most telling first.

        They work alone or with a rule about shape; if `paired`, with any one other statement.
        """
        sheet, is_fresh = self.sheet, freshness(taken)
        partners = self.statements(taken) if paired else self._shapes
        # Strong clues open the map in few steps. Later, weaker ones leave more for a hard step to use.
        if sheet.count_fillings(marks) > _WIDE_OPEN:
            wanted = max(wanted, _EARLY_OFFERS)
        missing = self._missing(marks)
        offers: dict[Candidate, Marks] = {}
        for _ in range(_LOOKS):
            # Drawing a family first keeps the kinds with many members from crowding out the others.
            candidate = self.chance.pick(self.chance.pick(self.families))
            if not (is_fresh(candidate) and self._is_true(candidate) and self._concerns(candidate.clue) & missing):
                continue
            clue = self.source(candidate)
            left = follow(sheet, clue.readings, marks)
            for other in partners:
                left ^= pair_gain(sheet, clue, other, left)
            # A clue that names a cell outright is no fun.
            if left != marks and not sheet.known(follow(sheet, clue.readings, sheet.blank)):
                offers[candidate] = left
                if len(offers) == wanted:
                    break
        return sorted(offers.items(), key=lambda offer: sheet.count_fillings(offer[1]))

    def offers(self, stall: Stall, endgame: Endgame) -> list[Offer]:
        """One true clue for each way to divide the fillings at a stall."""
        missing, is_fresh = self._missing(stall.marks), freshness(stall.clues)
        judged = {
            endgame.where(candidate.clue, stall.alive): candidate
            for candidate, concerns in self._all_true
            if concerns & missing and is_fresh(candidate)
        }
        return [(candidate, rows) for rows, candidate in judged.items() if rows != stall.alive]

    @cached_property
    def _all_true(self) -> list[tuple[Candidate, Marks]]:
        true: Iterator[Candidate] = filter(self._is_true, chain.from_iterable(self.families))
        return [(candidate, self._concerns(candidate.clue)) for candidate in self.chance.shuffled(true)]

    def _is_true(self, candidate: Candidate) -> bool:
        if candidate.clue not in self._truths:
            self._truths[candidate.clue] = bool(satisfying(candidate.clue, self.sheet.world, self._columns, 1))
        return self._truths[candidate.clue]

    def _concerns(self, clue: Clue) -> Marks:
        """The marks on which a clue's truth depends."""
        zone = zone_of(self.sheet.world.cells_in(clue.where)) if isinstance(clue, Count) else self.sheet.everywhere
        return zone * self.sheet.stamp(mentioned(clue))

    def _missing(self, marks: Marks) -> Marks:
        return marks & ~(self.sheet.known(marks) * self.sheet.column)


def _draw(sheet: Sheet, rules: Sequence[Reading], chance: Chance) -> Marks:
    """A legal layout, found without listing them all, which would cost more than most puzzles."""
    for _ in range(_DRAWS):
        marks = follow(sheet, rules, sheet.blank)
        for content in sheet.world.contents:
            while cells := sheet.zone(marks, content) & ~sheet.known(marks):
                mark = chance.pick(list(bits(cells))) << sheet.shifts[content]
                marks = follow(sheet, rules, sheet.circle(marks, mark)) or follow(sheet, rules, marks ^ mark)
        if marks:
            return marks
    raise FieldpressError("few layouts or none obey all the rules")
