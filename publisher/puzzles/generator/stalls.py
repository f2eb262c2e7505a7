"""Stalls: positions from which no small step leads on. Every set here is a set of an endgame's fillings."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import combinations
from operator import and_

from publisher.dealing.dealer import Candidate
from publisher.model.clues import mentioned
from publisher.model.world import World
from publisher.puzzles.generator.draft import Draft
from publisher.puzzles.generator.tally import Offer, Tally
from publisher.puzzles.generator.variety import pair_clue, variety_test
from publisher.puzzles.solver.elimination import Endgame
from publisher.puzzles.solver.marks import cells_of

_QUICK_TESTS = 24


@dataclass(frozen=True)
class Stall:
    """No step that cites fewer than `cited` statements crosses anything out here."""

    world: World
    cited: int
    clues: Sequence[Candidate]
    everything: int
    open_marks: Sequence[int]
    """The fillings that use each mark still in doubt."""
    active: Sequence[int]
    """The fillings that obey each statement that still matters."""
    solutions: int
    """The fillings that obey them all. Any one may become the puzzle's solution."""
    parent: "Stall | None" = None
    """The same stall before its last clue was added."""
    _verdicts: dict[int, bool] = field(default_factory=dict)

    def dormant(self, offers: Iterable[Offer]) -> Iterator[Offer]:
        """The clues with which this would still be a stall."""
        return (offer for offer in offers if self._is_fresh(offer[0]) and self._is_dormant(offer[1]))

    def may_use(self, rows: int) -> bool:
        """Whether a clue rules out some solutions, and passes a quick test that most clues fail if not dormant."""
        return 0 != rows & self.solutions != self.solutions and all(map(rows.__and__, self._rarest))

    def plus(self, offer: Offer) -> "Stall":
        clues, active, solutions = [*self.clues, offer[0]], [*self.active, offer[1]], self.solutions & offer[1]
        return Stall(self.world, self.cited, clues, self.everything, self.open_marks, active, solutions, self)

    def _is_dormant(self, rows: int) -> bool:
        if (verdict := self._verdicts.get(rows)) is None:
            verdict = all(all(map((rows & others).__and__, self.open_marks)) for others in self._partners)
            verdict = self._verdicts[rows] = verdict and (not self.parent or self.parent._is_dormant(rows))
        return verdict

    @cached_property
    def _is_fresh(self) -> Callable[[Candidate], bool]:
        return variety_test(self.world, self.clues, most_pairs=self.cited)

    @cached_property
    def _partners(self) -> list[int]:
        """What each set of statements allows with which a clue could make too small a step, less the parent's sets."""
        if self.parent:
            sets = _together(self.parent.active, self.cited - 3, self.active[-1])
        else:
            sets = _together(self.active, self.cited - 2, self.everything)
        return sorted(sets, key=int.bit_count)

    @cached_property
    def _rarest(self) -> list[int]:
        scarce = (rows & mark for rows in self._partners for mark in self.open_marks)
        return sorted(scarce, key=int.bit_count)[:_QUICK_TESTS]


def stall_at(draft: Draft, endgame: Endgame, cited: int) -> Stall | None:
    """The draft's position, if it is a stall."""
    everything, marks, active = endgame.everything, list(endgame.using.values()), []
    for premise in reversed(draft.premises):
        if (rows := endgame.obeying(premise)) != everything:
            if not all(map(rows.__and__, marks)):
                return None
            active.append(rows)
    solutions = reduce(and_, active, everything)
    # A step is likeliest to rule out a mark that few solutions use, so those are tested first.
    marks.sort(key=lambda using: (using & solutions).bit_count())
    if all(all(map(rows.__and__, marks)) for rows in _together(active, cited - 1, everything)):
        return Stall(endgame.sheet.world, cited, draft.clues, everything, marks, active, solutions)
    return None


def offers_at(stall: Stall, draft: Draft, endgame: Endgame) -> list[Offer]:
    """The clues that may be of use at a stall."""
    missing, is_fresh = endgame.sheet.missing(draft.marks).keys(), variety_test(stall.world, stall.clues)
    tally = Tally(endgame, draft.marks)
    asked = (
        each for each in draft.deck.questions if is_fresh(each[0]) and not missing.isdisjoint(mentioned(each[0].clue))
    )
    offers = [offer for question in asked for offer in tally.answers(question) if stall.may_use(offer[1])]
    return draft.chance.shuffled([*offers, *_pair_clues(stall, endgame)])


def _pair_clues(stall: Stall, endgame: Endgame) -> Iterator[Offer]:
    """Counts in any two cells. The pool alone has too few clues that tie one cell to another and do no more."""
    for content, places in endgame.sheet.missing(endgame.marks).items():
        total, held = stall.world.totals[content], endgame.columns[content]
        for pair in combinations(cells_of(places), 2) if total > 1 else ():
            one, other = held[pair[0]], held[pair[1]]
            not_both = stall.everything ^ one & other
            for least, most, rows in ((1, 1, one ^ other), (1, total, one | other), (0, 1, not_both)):
                if stall.may_use(rows):
                    yield pair_clue(content, pair, least, most), rows


def _together(statements: Sequence[int], size: int, everything: int) -> Iterator[int]:
    """The fillings that obey each set of so many statements, or all of them if there are fewer."""
    return (reduce(and_, chosen, everything) for chosen in combinations(statements, min(size, len(statements))))
