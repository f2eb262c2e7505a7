"""Finds the last few clues of a puzzle: ones that settle it together, though no few of them get anywhere.

Hard steps are rare by chance, so they are built. A clue is *dormant* if it rules nothing out in any set of
statements below the wanted size. Dormant clues that leave just one layout force a step of that size.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations, islice
from operator import and_

from publisher.dealing.dealer import Candidate
from publisher.model.chance import Chance
from publisher.puzzles.generator.tally import Offer
from publisher.puzzles.grades import MOST_CLUES
from publisher.puzzles.solver.elimination import Endgame
from publisher.puzzles.solver.marks import Marks, bits

_TARGETS = 30
_TRIES = 8
_CUT = 4
"""One dormant clue seldom leaves under a quarter of the solutions. A search that would need more gives up."""
_MOST_DORMANT = 5


def freshness(taken: Sequence[Candidate]) -> Callable[[Candidate], bool]:
    """Tests whether a further clue has a subject of its own, and is not of a kind that the puzzle has plenty of."""
    subjects, families = {clue.subject for clue in taken}, [clue.family for clue in taken]
    plenty = {family for family in families if families.count(family) >= 2 + len(taken) // 6}
    return lambda clue: len(taken) < MOST_CLUES and clue.subject not in subjects and clue.family not in plenty


@dataclass(frozen=True)
class Stall:
    """A position from which no step that cites fewer than `cited` statements leads on."""

    cited: int
    clues: Sequence[Candidate]
    marks: Marks
    alive: int
    """The fillings that the marks allow."""
    open_marks: Sequence[int]
    """Those that use each mark still in doubt."""
    active: Sequence[int]
    """Those that obey each statement that still matters."""
    dormant: Sequence[Offer] = ()

    @property
    def solutions(self) -> int:
        """The fillings that obey every statement. Any of them may become the solution."""
        return reduce(and_, self.active, self.alive)

    @property
    def slack(self) -> int:
        """How much more the statements know than the marks show. Hard steps live in that gap."""
        return self.alive.bit_count() // self.solutions.bit_count()

    def offered(self, offers: Sequence[Offer]) -> "Stall":
        partners = self._together(self.cited - 2)
        return replace(self, dormant=[offer for offer in offers if self._is_dormant(offer[1], partners)])

    def _plus(self, offer: Offer, others: Iterable[Offer]) -> "Stall":
        """Takes one dormant clue, and keeps those of the others that are still of use. They may not stay dormant."""
        clues, rows = [*self.clues, offer[0]], offer[1]
        is_fresh = freshness(clues)
        solutions = self.solutions & rows
        fresh = [other for other in others if other[1] & solutions != solutions and is_fresh(other[0])]
        return Stall(self.cited, clues, self.marks, self.alive, self.open_marks, [*self.active, rows], fresh)

    def completions(self, chance: Chance) -> Iterator["Stall"]:
        """Ways to add dormant clues until one solution is left, each for a different solution."""
        solutions = list(bits(self.solutions))
        for _ in range(min(_TARGETS, len(solutions))):
            target = solutions.pop(chance.below(len(solutions)))
            true = replace(self, dormant=[offer for offer in self.dormant if offer[1] & target])
            yield from islice(true._completions(len(self.active), _MOST_DORMANT, iter(range(_TRIES))), 1)

    def _completions(self, first: int, most: int, tries: Iterator[int]) -> Iterator["Stall"]:
        """Adds at most `most` dormant clues. Those added so far are the active statements from `first` on."""
        solutions = self.solutions
        if solutions.bit_count() == 1:
            yield self
            return
        ranked = sorted(self.dormant, key=lambda offer: (offer[1] & solutions).bit_count())
        partners = self._together(self.cited - 2, since=first)
        for place, offer in enumerate(ranked):
            left = solutions & offer[1]
            if left.bit_count() > _CUT ** (most - 1):
                return
            if not self._is_dormant(offer[1], partners):
                continue
            rest = ranked[place + 1 :]
            if reduce(and_, (rows for _, rows in rest), left).bit_count() > 1 or next(tries, None) is None:
                return
            yield from self._plus(offer, rest)._completions(first, most - 1, tries)

    def _together(self, size: int, since: int = 0) -> list[int]:
        """The fillings that obey each set of so many statements with one from `since` on, the fewest first."""
        size = min(size, len(self.active))
        sets = (
            reduce(and_, earlier, self.active[last] & self.alive)
            for last in range(since, len(self.active))
            for earlier in combinations(self.active[:last], size - 1)
        )
        return sorted(sets, key=int.bit_count)

    def _is_dormant(self, rows: int, partners: Iterable[int]) -> bool:
        return all(all(map((rows & others).__and__, self.open_marks)) for others in partners)


def find_stall(endgame: Endgame, cited: int, clues: Sequence[Candidate], active: Sequence[int]) -> Stall:
    """Takes every step that cites fewer than `cited` statements."""
    alive, open_marks, size = endgame.everything, list(endgame.using.values()), 1
    active = [rows for rows in active if rows != alive]
    while size < cited:
        for chosen in combinations(active, size):
            left = reduce(and_, chosen, alive)
            if not all(map(left.__and__, open_marks)):
                alive = reduce(and_, (~rows for rows in open_marks if not rows & left), alive)
                open_marks = [rows for rows in open_marks if 0 != rows & alive != alive]
                active, size = [rows for rows in active if rows & alive != alive], 0
                break
        size += 1
    marks = endgame.marks_in(alive)
    # The rarest marks go first, as the likeliest to show that a clue is not dormant.
    solutions = reduce(and_, active, alive)
    open_marks.sort(key=lambda rows: ((rows & solutions).bit_count(), (rows & alive).bit_count()))
    return Stall(cited, clues, marks, alive, open_marks, active)
