"""Finds the last few clues of a puzzle: ones that settle it together, though no few of them get anywhere.

Hard steps are rare by chance, so they are built. A clue is *asleep* if it rules nothing out in any set of
statements below the wanted size. Sleeping clues that leave the solution no rival force a step of that size.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from operator import and_

from publisher.logic.dealing import Candidate
from publisher.logic.grades import MOST_CLUES
from publisher.logic.marks import Marks
from publisher.logic.openings import Endgame

_TRIES = 40
_MOST_SLEEPERS = 5

Offer = tuple[Candidate, int]
"""A true clue, and the fillings that obey it."""


def freshness(taken: Sequence[Candidate]) -> Callable[[Candidate], bool]:
    """Tests whether a further clue has a subject of its own, and is not of a kind that the puzzle has plenty of."""
    titles, families = {clue.title for clue in taken}, [clue.family for clue in taken]
    plenty = {family for family in families if families.count(family) >= 2 + len(taken) // 6}
    return lambda clue: len(taken) < MOST_CLUES and clue.title not in titles and clue.family not in plenty


@dataclass(frozen=True)
class Stall:
    """A position from which no step that cites fewer than `cited` statements leads on."""

    cited: int
    clues: Sequence[Candidate]
    marks: Marks
    alive: int
    """The fillings that the marks allow."""
    mistakes: Sequence[int]
    """Those that use each wrong mark."""
    active: Sequence[int]
    """Those that obey each statement that still matters."""
    sleepers: Sequence[Offer] = ()

    @property
    def rivals(self) -> int:
        """The fillings that obey every statement, the solution among them."""
        return reduce(and_, self.active, self.alive)

    @property
    def slack(self) -> int:
        """How much more the statements know than the marks show. Hard steps live in that gap."""
        return self.alive.bit_count() // self.rivals.bit_count()

    def offered(self, offers: Sequence[Offer]) -> "Stall":
        sleepers = self._asleep(offers, self._together(self.cited - 2))
        return Stall(self.cited, self.clues, self.marks, self.alive, self.mistakes, self.active, sleepers)

    def _plus(self, offer: Offer, others: Iterable[Offer]) -> "Stall":
        """Takes one sleeper as a clue, and keeps those of the others that are still of use and still asleep."""
        clues, rows = [*self.clues, offer[0]], offer[1]
        is_fresh = freshness(clues)
        rivals = self.rivals & rows
        fresh = [other for other in others if other[1] & rivals != rivals and is_fresh(other[0])]
        sleepers = self._asleep(fresh, (rows & partners for partners in self._together(self.cited - 3)))
        return Stall(self.cited, clues, self.marks, self.alive, self.mistakes, [*self.active, rows], sleepers)

    def endings(self) -> Iterator["Stall"]:
        """Ways to add sleepers until no rival is left."""
        return self._endings(_MOST_SLEEPERS, iter(range(_TRIES)))

    def _endings(self, most: int, tries: Iterator[int]) -> Iterator["Stall"]:
        rivals = self.rivals
        if rivals.bit_count() == 1:
            yield self
            return
        ranked = sorted(self.sleepers, key=lambda offer: (offer[1] & rivals).bit_count())
        for place, offer in enumerate(ranked):
            left, rest = rivals & offer[1], ranked[place + 1 :]
            at_best = reduce(and_, (rows for _, rows in rest), left) if most > 1 else left
            if at_best.bit_count() > 1 or next(tries, None) is None:
                return
            yield from self._plus(offer, rest)._endings(most - 1, tries)

    def _together(self, size: int) -> list[int]:
        """The fillings that obey each set of so many statements, the fewest first."""
        sets = combinations(self.active, min(size, len(self.active)))
        return sorted((reduce(and_, rows, self.alive) for rows in sets), key=int.bit_count)

    def _asleep(self, offers: Sequence[Offer], partners: Iterable[int]) -> Sequence[Offer]:
        for rows in partners:
            offers = [offer for offer in offers if all(map((offer[1] & rows).__and__, self.mistakes))]
        return offers


def find_stall(endgame: Endgame, cited: int, clues: Sequence[Candidate], active: Sequence[int]) -> Stall:
    """Takes every step that cites fewer than `cited` statements."""
    alive, mistakes, size = endgame.everything, list(endgame.mistakes.values()), 1
    active = [rows for rows in active if rows != alive]
    while size < cited:
        for chosen in combinations(active, size):
            left = reduce(and_, chosen, alive)
            if not all(map(left.__and__, mistakes)):
                alive = reduce(and_, (~rows for rows in mistakes if not rows & left), alive)
                mistakes = [rows for rows in mistakes if rows & alive]
                active, size = [rows for rows in active if rows & alive != alive], 0
                break
        size += 1
    marks = endgame.marks ^ sum(mark for mark, rows in endgame.mistakes.items() if not rows & alive)
    # The rarest mistakes go first, as the likeliest to show that a clue is awake.
    rivals = reduce(and_, active, alive)
    mistakes.sort(key=lambda rows: ((rows & rivals).bit_count(), (rows & alive).bit_count()))
    return Stall(cited, clues, marks, alive, mistakes, active)
