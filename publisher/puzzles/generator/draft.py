"""A puzzle in the making: a layout, the clues chosen so far, and the marks to which they lead."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice

from publisher.dealing.dealer import Candidate
from publisher.model.chance import Chance
from publisher.model.clues import Clue, Count, PuzzleClue, mentioned
from publisher.model.world import Fact
from publisher.puzzles.generator.layouts import Judge, draw_layout
from publisher.puzzles.generator.tally import Question, questions
from publisher.puzzles.generator.variety import is_listed, pair_clue, variety_test
from publisher.puzzles.solver.elimination import Premise, propagators_of, rules_of
from publisher.puzzles.solver.marks import Marks, Memo, Sheet, Zone, bits, cells_of
from publisher.puzzles.solver.propagators import follow
from publisher.puzzles.solver.techniques import listing

_OFFERS = 5
_SETTLING_OFFERS = 3
_LOOKS = 80
_MOST_PAIRS = 2
_LISTED_WEIGHT = 3
"""A count in listed cells has less flavour than the game's own forms, so it must be this much more telling."""


class Deck:
    """The pool of clues, sorted for quick search, with what has been worked out about them. Drafts share one."""

    def __init__(self, sheet: Sheet, pool: Sequence[Candidate], crossed: Sequence[Fact]) -> None:
        self.sheet, self._pool = sheet, pool
        self.start = sheet.without(crossed)
        self.rules = rules_of(sheet)
        self.premises: Memo[PuzzleClue, Premise] = Memo(lambda clue: Premise(sheet, [clue]))
        self.families: dict[str, dict[str, list[Candidate]]] = {content: {} for content in sheet.shifts}
        """The clues about each content, by family."""
        self.counts: dict[str, dict[Zone, list[Candidate]]] = {content: {} for content in sheet.shifts}
        """The clues that put some of a content in a region, by region."""
        for candidate in pool:
            clue = candidate.clue
            self.families[clue.what[0]].setdefault(candidate.family, []).append(candidate)
            if isinstance(clue, Count) and clue.min:
                self.counts[clue.what[0]].setdefault(sheet.regions[clue.where], []).append(candidate)

    @cached_property
    def questions(self) -> list[Question]:
        return questions(self._pool)

    @cached_property
    def mentions(self) -> dict[str, dict[str, list[Candidate]]]:
        """The clues that name each content, as their subject or not, by family."""
        found: dict[str, dict[str, list[Candidate]]] = {content: {} for content in self.sheet.shifts}
        for candidate in self._pool:
            for content in mentioned(candidate.clue):
                found[content].setdefault(candidate.family, []).append(candidate)
        return found

    def names_a_cell(self, clue: PuzzleClue) -> bool:
        """A clue that settles a cell of a blank map by itself is no fun."""
        return bool(self.sheet.known(follow(self.sheet, self.premises[clue].propagators, self.start)))


@dataclass(frozen=True)
class Draft:
    deck: Deck
    chance: Chance
    layout: Marks
    is_true: Memo[Clue, bool]
    marks: Marks
    clues: tuple[Candidate, ...] = ()
    may_list: bool = False
    """Whether the marks go beyond glances, to lists of the placements that two statements leave."""

    @classmethod
    def draw(cls, deck: Deck, chance: Chance) -> "Draft":
        layout = draw_layout(deck.sheet, propagators_of(deck.rules), chance)
        return cls(deck, chance, layout, Memo(Judge(deck.sheet, layout).is_true), deck.start)

    @cached_property
    def premises(self) -> list[Premise]:
        return [*(self.deck.premises[candidate.clue] for candidate in self.clues), *self.deck.rules]

    @property
    def fillings(self) -> int:
        return self.deck.sheet.count_fillings(self.marks)

    def glanced(self, marks: Marks) -> Marks:
        return follow(self.deck.sheet, propagators_of(self.premises), marks)

    def starting_from(self, marks: Marks) -> "Draft":
        return replace(self, marks=self.glanced(marks))

    def extensions(self, about: str | None = None, suits: Callable[[Premise], bool] = bool) -> Iterator["Draft"]:
        """The draft with each of a few true clues that get somewhere in one step, the most telling first."""
        sheet, marks = self.deck.sheet, self.marks
        view, missing = sheet.views[marks], sheet.missing(marks)
        if about:
            missing = {about: missing[about]}
        offers: dict[Candidate, Marks] = {}
        settling = islice(self._settling_clues(missing), _SETTLING_OFFERS)
        for candidate in chain(settling, self._random_clues(missing), self._pair_clues(missing)):
            clue = self.deck.premises[candidate.clue]
            sight = clue.propagators[0].see(marks, view)
            left = marks & ~sight.cut
            if left == marks and self.may_list and sight.undecided:
                left = self._listed(clue, marks)
            if left != marks and suits(clue):
                offers[candidate] = sheet.settle(left)
                if len(offers) == _OFFERS:
                    break
        for candidate in sorted(offers, key=lambda candidate: self._work_left(candidate, offers[candidate])):
            if not self.deck.names_a_cell(candidate.clue):
                yield self._with_clue(candidate, offers[candidate])

    def _work_left(self, candidate: Candidate, marks: Marks) -> int:
        """A clue that settles cells, and has then said all it has to say, makes for a short solution."""
        sheet, sight = self.deck.sheet, self.deck.premises[candidate.clue].propagators[0].look(marks)
        is_spent = not (sight.undecided | sight.cut) & marks
        weight = (1 if is_spent else 2) * (_LISTED_WEIGHT if is_listed(candidate.clue) else 1)
        return sheet.count_fillings(marks) * weight << sheet.size - sheet.known(marks).bit_count()

    def _with_clue(self, candidate: Candidate, marks: Marks) -> "Draft":
        draft = replace(self, clues=(*self.clues, candidate))
        clues = draft.premises[: len(draft.clues)]
        while True:
            marks = draft.glanced(marks)
            if not self.may_list or (left := min(draft._listed(clue, marks) for clue in clues)) == marks:
                return replace(draft, marks=marks)
            marks = left

    def _settling_clues(self, missing: dict[str, Zone]) -> Iterator[Candidate]:
        """Counts in regions where a content fills every place still open to it, the largest first."""
        sheet, is_fresh = self.deck.sheet, variety_test(self.deck.sheet.world, self.clues)
        found = []
        for content, places in missing.items():
            wrong = places & ~sheet.zone(self.layout, content)
            regions = self.deck.counts[content].items()
            found += [
                ((region & places).bit_count(), clues)
                for region, clues in regions
                if not region & wrong and region & places
            ]
        for _, clues in sorted(self.chance.shuffled(found), key=lambda entry: -entry[0]):
            true = (each for each in self.chance.shuffled(clues) if self.is_true[each.clue] and is_fresh(each))
            telling = (
                each for each in true if self.deck.premises[each.clue].propagators[0].look(self.marks).cut & self.marks
            )
            yield from islice(telling, 1)

    def _random_clues(self, missing: dict[str, Zone]) -> Iterator[Candidate]:
        """True clues about contents not yet found. Every family is as likely as any other, however large."""
        is_fresh = variety_test(self.deck.sheet.world, self.clues)
        families = [family for content in missing for family in self.deck.families[content].values()]
        for _ in range(_LOOKS if families else 0):
            place, family = divmod(self.chance.below(len(families) << 20), len(families))
            candidate = families[family][place % len(families[family])]
            if is_fresh(candidate) and self.is_true[candidate.clue]:
                yield candidate

    def _pair_clues(self, missing: dict[str, Zone]) -> Iterator[Candidate]:
        """The last resort, made to measure: just one of two cells holds a content, and one is known not to."""
        sheet, is_fresh = self.deck.sheet, variety_test(self.deck.sheet.world, self.clues, _MOST_PAIRS)
        for content, places in missing.items() if sheet.known(self.marks) else ():
            ruled_out = list(bits(sheet.zone(self.deck.start & ~self.marks, content)))
            for cell in bits(places & sheet.zone(self.layout, content)) if ruled_out else ():
                if is_fresh(candidate := pair_clue(content, cells_of(cell | self.chance.pick(ruled_out)), 1, 1)):
                    yield candidate

    def _listed(self, clue: Premise, marks: Marks) -> Marks:
        """The marks after a list of what this clue and one other statement leave, if there is a short one."""
        for other in self.premises if len(clue.contents) == 1 else ():
            is_partner = other is not clue and clue.contents[0] in other.contents
            if is_partner and (move := listing(self.deck.sheet, (clue, other), marks)):
                return move.after
        return marks
