"""One legal layout, with the true clues that would get a solver somewhere on it."""

from collections.abc import Sequence
from functools import cache, cached_property

from publisher.dealing.dealer import Candidate
from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.clues import Band, Clue, Count, Related
from publisher.model.world import World
from publisher.proof.bitsets import columns_of, satisfying
from publisher.puzzles.generator.edition_a.clue_counts import Offer, Question, Tally, questions
from publisher.puzzles.generator.edition_a.hard_steps import Stall, freshness
from publisher.puzzles.solver.elimination import Endgame, Source
from publisher.puzzles.solver.marks import Marks, Memo, Sheet, Zone, bits, zone_of
from publisher.puzzles.solver.propagators import Reading, ShapeReading, follow
from publisher.puzzles.solver.step_solver import pair_gain, readings_of

_DRAWS = 500
_LOOKS = 240
_EXACT_LOOKS = 100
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
        # Repeating the small families keeps the kinds with many members from crowding out the others.
        largest = max(map(len, families.values()))
        self.deck: list[Candidate] = []
        self.exact_deck: list[Candidate] = []
        for family in families.values():
            self.deck += family * (copies := largest // len(family))
            self.exact_deck += [candidate for candidate in family if _is_exact(candidate.clue)] * copies
        self._pool = pool
        self.bands: Memo[int, list[Zone]] = Memo(
            lambda size: [zone_of(world.run(first, size)) for first in world.cells]
        )
        self.source = cache(lambda clue: Source(self.sheet, [clue]))

    @cached_property
    def questions(self) -> list[Question]:
        return questions(self._pool)


class Draft:
    def __init__(self, stock: Stock, chance: Chance) -> None:
        self.stock, self.sheet, self.rules, self.chance = stock, stock.sheet, stock.rules, chance
        self.solution = _draw(self.sheet, readings_of(self.rules), chance)
        self.layout = dict(self.sheet.facts(self.solution))
        self._columns = columns_of([self.layout], self.sheet.world)
        self.is_true = Memo(self._judge)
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
        deck = self.stock.exact_deck if exact else self.stock.deck
        for _ in range(_EXACT_LOOKS if exact else _LOOKS):
            candidate = self.chance.pick(deck)
            if not (self.is_true[candidate.clue] and is_fresh(candidate) and _is_about(candidate.clue, missing)):
                continue
            clue = self.source(candidate)
            [reading] = clue.readings
            if not ((sight := reading.look(marks)).cut | sight.undecided):
                continue
            left = follow(sheet, clue.readings, marks) if sight.cut else marks
            for other in partners:
                left ^= pair_gain(sheet, clue, other, left)
            # A clue that names a cell outright is no fun.
            if left != marks and not sheet.known(follow(sheet, clue.readings, sheet.blank)):
                offers[candidate] = left
                if len(offers) == wanted:
                    break
        return sorted(offers.items(), key=lambda offer: sheet.count_fillings(offer[1]))

    def offers(self, stall: Stall, endgame: Endgame) -> list[Offer]:
        """Clues that some rivals at a stall obey and some do not, no two of them with the same effect."""
        missing, is_fresh, rivals = self._missing(stall.marks), freshness(stall.clues), stall.rivals
        tally = Tally(endgame, stall.marks)
        judged = {
            rows: candidate
            for question in self._questions
            if is_fresh(question[0]) and _is_about(question[0].clue, missing)
            for candidate, rows in tally.answers(question)
            if 0 != rows & rivals != rivals
        }
        return [(candidate, rows) for rows, candidate in judged.items()]

    @cached_property
    def _questions(self) -> list[Question]:
        return self.chance.shuffled(self.stock.questions)

    def _judge(self, clue: Clue) -> bool:
        """Thousands of clues are tried on each layout, so the common forms are counted straight off the marks."""
        sheet = self.sheet
        if isinstance(clue, Count):
            return clue.min <= (sheet.regions[clue.where] & self._zone(clue.what)).bit_count() <= clue.max
        if isinstance(clue, Band):
            return any(not self._zone(clue.what) & ~band for band in self.stock.bands[clue.size])
        if clue.types:
            return bool(satisfying(clue, sheet.world, self._columns, 1))
        reach, partners, (least, most) = sheet.relations[clue.relation].ahead, self._zone(clue.to), clue.need
        passing = sum(least <= (reach[cell] & partners).bit_count() <= most for cell in bits(self._zone(clue.what)))
        return clue.min <= passing <= clue.max

    def _missing(self, marks: Marks) -> set[str]:
        """The contents that are not yet wholly found."""
        open_cells = ~self.sheet.known(marks)
        return {content for content in self.sheet.shifts if self.sheet.zone(marks, content) & open_cells}


def _is_about(clue: Clue, contents: set[str]) -> bool:
    return not contents.isdisjoint(clue.what + clue.to if isinstance(clue, Related) else clue.what)


def _is_exact(clue: Clue) -> bool:
    return isinstance(clue, Band) or clue.min == clue.max > 0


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
