"""One legal layout, with the true clues that would get a solver somewhere on it."""

from collections.abc import Sequence
from functools import cache, cached_property

from publisher.dealing.dealer import Candidate
from publisher.model.chance import Chance
from publisher.model.clues import Band, Clue, Related
from publisher.model.world import World
from publisher.puzzles.generator.edition_a.hard_steps import Stall, freshness
from publisher.puzzles.generator.layouts import Judge, draw_layout
from publisher.puzzles.generator.tally import Offer, Question, Tally, questions
from publisher.puzzles.solver.elimination import Endgame, Premise, propagators_of, rules_of
from publisher.puzzles.solver.marks import Marks, Memo, Sheet
from publisher.puzzles.solver.propagators import ShapePropagator, follow
from publisher.puzzles.solver.techniques import pair_gain

_LOOKS = 240
_EXACT_LOOKS = 100
_WIDE_OPEN = 3_000_000
_EARLY_OFFERS = 5


class Stock:
    """The rules and the pool of clues, with what has been worked out about them. Several drafts share one."""

    def __init__(self, world: World, pool: Sequence[Candidate]) -> None:
        self.sheet = Sheet(world)
        self.rules = rules_of(self.sheet)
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
        self.premise = cache(lambda clue: Premise(self.sheet, [clue]))

    @cached_property
    def questions(self) -> list[Question]:
        return questions(self._pool)


class Draft:
    def __init__(self, stock: Stock, chance: Chance) -> None:
        self.stock, self.sheet, self.rules, self.chance = stock, stock.sheet, stock.rules, chance
        self.solution = draw_layout(self.sheet, propagators_of(self.rules), chance)
        self.is_true = Memo(Judge(self.sheet, self.solution).is_true)
        self._shapes = [
            rule for rule in self.rules if any(isinstance(part, ShapePropagator) for part in rule.propagators)
        ]

    def premise(self, candidate: Candidate) -> Premise:
        return self.stock.premise(candidate.clue)

    def statements(self, clues: Sequence[Candidate]) -> list[Premise]:
        return [*map(self.premise, clues), *self.rules]

    def glance(self, clues: Sequence[Candidate], marks: Marks) -> Marks:
        return follow(self.sheet, propagators_of(self.statements(clues)), marks)

    def advance(self, clues: Sequence[Candidate], marks: Marks) -> Marks:
        """Where glances lead, together with steps that pair a clue with a rule about shape."""
        while True:
            marks = self.glance(clues, marks)
            gains = (pair_gain(self.sheet, self.premise(clue), rule, marks) for clue in clues for rule in self._shapes)
            if not (gain := next(filter(None, gains), None)):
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
        missing = set(sheet.missing(marks))
        offers: dict[Candidate, Marks] = {}
        deck = self.stock.exact_deck if exact else self.stock.deck
        for _ in range(_EXACT_LOOKS if exact else _LOOKS):
            candidate = self.chance.pick(deck)
            if not (self.is_true[candidate.clue] and is_fresh(candidate) and _is_about(candidate.clue, missing)):
                continue
            clue = self.premise(candidate)
            [propagator] = clue.propagators
            if not ((sight := propagator.look(marks)).cut | sight.undecided):
                continue
            left = follow(sheet, clue.propagators, marks) if sight.cut else marks
            for other in partners:
                left ^= pair_gain(sheet, clue, other, left)
            # A clue that names a cell outright is no fun.
            if left != marks and not sheet.known(follow(sheet, clue.propagators, sheet.blank)):
                offers[candidate] = left
                if len(offers) == wanted:
                    break
        return sorted(offers.items(), key=lambda offer: sheet.count_fillings(offer[1]))

    def offers(self, stall: Stall, endgame: Endgame) -> list[Offer]:
        """Clues that some solutions at a stall obey and some do not, no two of them with the same effect."""
        missing, is_fresh, solutions = set(self.sheet.missing(stall.marks)), freshness(stall.clues), stall.solutions
        tally = Tally(endgame, stall.marks)
        judged = {
            rows: candidate
            for question in self._questions
            if is_fresh(question[0]) and _is_about(question[0].clue, missing)
            for candidate, rows in tally.answers(question)
            if 0 != rows & solutions != solutions
        }
        return [(candidate, rows) for rows, candidate in judged.items()]

    @cached_property
    def _questions(self) -> list[Question]:
        return self.chance.shuffled(self.stock.questions)


def _is_about(clue: Clue, contents: set[str]) -> bool:
    return not contents.isdisjoint(clue.what + clue.to if isinstance(clue, Related) else clue.what)


def _is_exact(clue: Clue) -> bool:
    return isinstance(clue, Band) or clue.min == clue.max > 0
