"""One layout for a puzzle, with the true clues that would get a solver somewhere on it."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import chain

from publisher.errors import FieldpressError
from publisher.logic.bitsets import is_true
from publisher.logic.chance import Chance
from publisher.logic.clues import Band, Clue, Count, mentioned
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


class Stock:
    """The rules and the pool of clues, with what has been worked out about them. Several drafts share one."""

    def __init__(self, world: World, pool: Sequence[Candidate]) -> None:
        self.sheet = Sheet(world)
        self.rules = [Source(self.sheet, rule, name) for name, rule in world.rules.items()]
        families: dict[str, list[Candidate]] = {}
        for candidate in pool:
            families.setdefault(candidate.family, []).append(candidate)
        self.families = list(families.values())
        self.source = cache(lambda clue: Source(self.sheet, [clue]))
        self.concerns = cache(self._concerns)

    def _concerns(self, clue: Clue) -> Marks:
        """The marks on which a clue's truth depends."""
        zone = zone_of(self.sheet.world.cells_in(clue.where)) if isinstance(clue, Count) else self.sheet.everywhere
        return zone * self.sheet.stamp(mentioned(clue))


class Draft:
    def __init__(self, stock: Stock, chance: Chance) -> None:
        self.stock, self.sheet, self.rules, self.chance = stock, stock.sheet, stock.rules, chance
        self.solution = _draw(self.sheet, readings_of(self.rules), chance)
        self.layout = dict(self.sheet.facts(self.solution))
        self._shapes = [rule for rule in self.rules if any(isinstance(part, ShapeReading) for part in rule.readings)]
        self._zone = cache(lambda contents: self.sheet.span(self.solution, contents)[0])

    def source(self, candidate: Candidate) -> Source:
        return self.stock.source(candidate.clue)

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
        self, taken: Sequence[Candidate], marks: Marks, wanted: int, *, paired: bool = False, exact: bool = False
    ) -> list[tuple[Candidate, Marks]]:
        """A few clues that get somewhere, with the marks that each leaves, the most telling first.

        They work alone or with a rule about shape; if `paired`, with any one other statement.
        If `exact`, each gives an exact number. Such clues still have something to say when the hard step comes.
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
            candidate = self.chance.pick(self.chance.pick(self.stock.families))
            if exact and not (isinstance(candidate.clue, Band) or candidate.clue.min == candidate.clue.max > 0):
                continue
            if not (is_fresh(candidate) and self.stock.concerns(candidate.clue) & missing and self._is_true(candidate)):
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
        """True clues that remove a rival at a stall, no two of them with the same effect."""
        missing, is_fresh = self._missing(stall.marks), freshness(stall.clues)
        judged = {
            endgame.where(candidate.clue, stall.alive): candidate
            for candidate, concerns in self._all_true
            if concerns & missing and is_fresh(candidate)
        }
        rivals = stall.rivals
        return [(candidate, rows) for rows, candidate in judged.items() if rows & rivals != rivals]

    @cached_property
    def _all_true(self) -> list[tuple[Candidate, Marks]]:
        true: Iterator[Candidate] = filter(self._is_true, chain.from_iterable(self.stock.families))
        return [(candidate, self.stock.concerns(candidate.clue)) for candidate in self.chance.shuffled(true)]

    def _is_true(self, candidate: Candidate) -> bool:
        """Thousands of clues are tried on each layout, so the two common forms are counted straight off the marks."""
        clue, sheet = candidate.clue, self.sheet
        if isinstance(clue, Count):
            return clue.min <= (self.stock.concerns(clue) & self.solution).bit_count() <= clue.max
        if isinstance(clue, Band) or clue.types:
            return is_true(clue, sheet.world, self.layout)
        reach, partners, (least, most) = sheet.reach(clue.relation)[0], self._zone(clue.to), clue.need
        passing = sum(least <= (reach[cell] & partners).bit_count() <= most for cell in bits(self._zone(clue.what)))
        return clue.min <= passing <= clue.max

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
