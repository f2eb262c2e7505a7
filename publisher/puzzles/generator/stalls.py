"""Stalls: positions from which no small step leads on. Every set here is a set of an endgame's fillings."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import combinations
from operator import and_

from publisher.dealing.dealer import Candidate
from publisher.model.clues import Count, mentioned
from publisher.model.world import World
from publisher.puzzles.generator.draft import Draft
from publisher.puzzles.generator.tally import Offer, Tally
from publisher.puzzles.generator.variety import variety_test
from publisher.puzzles.solver.elimination import Endgame
from publisher.puzzles.solver.marks import cells_of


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

    def dormant(self, offers: Iterable[Offer]) -> Iterator[Offer]:
        """The clues with which this would still be a stall."""
        marks, is_fresh = self.open_marks, variety_test(self.world, self.clues)
        for offer in offers:
            if is_fresh(offer[0]) and all(all(map((offer[1] & rows).__and__, marks)) for rows in self._partners):
                yield offer

    def plus(self, offer: Offer) -> "Stall":
        clues, active = [*self.clues, offer[0]], [*self.active, offer[1]]
        return Stall(self.world, self.cited, clues, self.everything, self.open_marks, active, self.solutions & offer[1])

    @cached_property
    def _partners(self) -> list[int]:
        return sorted(_together(self.active, self.cited - 2, self.everything), key=int.bit_count)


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
    """The dormant clues that some of a stall's solutions obey and some do not, no two with the same effect."""
    missing, is_fresh = endgame.sheet.missing(draft.marks).keys(), variety_test(stall.world, stall.clues)
    tally = Tally(endgame, draft.marks)
    asked = (
        each for each in draft.deck.questions if is_fresh(each[0]) and not missing.isdisjoint(mentioned(each[0].clue))
    )
    offers = [*(offer for question in asked for offer in tally.answers(question)), *_pair_clues(endgame)]
    distinct: dict[int, Offer] = {}
    for offer in offers:
        if 0 != offer[1] & stall.solutions != stall.solutions:
            distinct.setdefault(offer[1], offer)
    return list(stall.dormant(draft.chance.shuffled(distinct.values())))


def _pair_clues(endgame: Endgame) -> Iterator[Offer]:
    """Counts in any two cells. The pool alone has too few clues that tie one cell to another and do no more."""
    world = endgame.sheet.world
    for content, places in endgame.sheet.missing(endgame.marks).items():
        total, held = world.totals[content], endgame.columns[content]
        for pair in combinations(cells_of(places), 2) if total > 1 else ():
            one, other = held[pair[0]], held[pair[1]]
            for least, most, rows in (
                (1, 1, one ^ other),
                (1, total, one | other),
                (0, 1, endgame.everything ^ one & other),
            ):
                yield Candidate((content, str(pair)), "pair", Count((content,), pair, least, most)), rows


def _together(statements: Sequence[int], size: int, everything: int) -> Iterator[int]:
    """The fillings that obey each set of so many statements, or all of them if there are fewer."""
    return (reduce(and_, chosen, everything) for chosen in combinations(statements, min(size, len(statements))))
