"""Finds the last few clues of a puzzle: ones that settle it together, though no few of them get anywhere.

Hard steps are rare by chance, so they are built. A clue is *asleep* if it rules nothing out in any set of
statements below the wanted size. Sleeping clues that leave the solution no rival force a step of that size.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations, islice
from operator import and_

from publisher.logic.dealing import Candidate
from publisher.logic.grades import MOST_CLUES
from publisher.logic.marks import Marks
from publisher.logic.openings import Endgame

_STALLS = 8
_BRANCHES = 6
_SLEEPER_TRIES = 25
_MOST_SLEEPERS = 4
_MOST_DETOURS = 3
_PER_STALL = 2

Offer = tuple[Candidate, int]
"""A true clue, and the fillings that obey it."""


def is_fresh(candidate: Candidate, taken: Sequence[Candidate]) -> bool:
    """Whether a clue has a subject of its own, and is not of a kind that the puzzle has plenty of."""
    alike = 0
    for other in taken:
        if other.title == candidate.title:
            return False
        alike += other.family == candidate.family
    return alike < 2 + len(taken) // 6


@dataclass(frozen=True)
class _Stall:
    """A position from which no step below the wanted size leads on."""

    clues: Sequence[Candidate]
    alive: int
    active: Sequence[int]
    """The fillings that obey each statement that still matters."""
    mistakes: Sequence[int]
    detours: int
    """The steps of two statements or more that it took to get here."""

    @property
    def rivals(self) -> int:
        return reduce(and_, self.active, self.alive)

    @property
    def slack(self) -> int:
        """How much more the statements know than the marks show. Hard steps live in that gap."""
        return 100 * self.alive.bit_count() // self.rivals.bit_count()

    def plus(self, offer: Offer) -> "_Stall":
        return _Stall([*self.clues, offer[0]], self.alive, [*self.active, offer[1]], self.mistakes, self.detours)

    def gentlest_wakers(self, offers: Sequence[Offer], sleepers: Sequence[Offer]) -> list[Offer]:
        """Clues against the rivals that no sleeper removes, by how few of those they keep and marks they cross."""
        stubborn = reduce(and_, (rows for _, rows in sleepers), self.rivals)
        stubborn = stubborn if stubborn.bit_count() > 1 else self.rivals

        def harm(offer: Offer) -> int:
            crossed = list(map((offer[1] & self.alive).__and__, self.mistakes)).count(0)
            return (offer[1] & stubborn).bit_count() * (crossed + 2) ** POW

        asleep = {rows for _, rows in sleepers}
        return sorted(
            (offer for offer in offers if offer[1] & stubborn != stubborn and offer[1] not in asleep), key=harm
        )

    def together(self, size: int) -> list[int]:
        """The fillings that obey each set of so many statements, the fewest first."""
        sets = combinations(self.active, min(size, len(self.active)))
        return sorted((reduce(and_, rows, self.alive) for rows in sets), key=int.bit_count)


class Endings:
    def __init__(self, endgame: Endgame, cited: int) -> None:
        self.endgame, self.cited = endgame, cited
        self._tries_left = 0

    def search(
        self, opening: Sequence[Candidate], active: Sequence[int], offers: Iterable[Candidate]
    ) -> Iterator[tuple[Sequence[Candidate], Marks]]:
        """Whole lists of clues, each with the marks at which it forces a hard step."""
        everything = self.endgame.everything
        if not (stall := self._stall(_Stall(opening, everything, active, list(self.endgame.mistakes.values()), 0))):
            return
        rivals = stall.rivals
        judged: dict[int, Candidate] = {}
        for candidate in offers if rivals.bit_count() > 1 else ():
            if (rows := self.endgame.where(candidate.clue, stall.alive)) & rivals != rivals:
                judged.setdefault(rows, candidate)
        for clues, alive in self._explore(stall, [(candidate, rows) for rows, candidate in judged.items()]):
            gone = sum(mark for mark, rows in self.endgame.mistakes.items() if not rows & alive)
            yield clues, self.endgame.marks ^ gone

    def _explore(self, first: _Stall, supply: Sequence[Offer]) -> Iterator[tuple[Sequence[Candidate], int]]:
        """Tries sleepers at one stall after another. A clue that wakes but spoils little leads to the next stall."""
        waiting, seen = [first], {first.rivals}
        for _ in range(_STALLS):
            if not waiting:
                return
            waiting.sort(key=lambda stall: stall.slack)
            stall = waiting.pop()
            rivals = stall.rivals
            offers = [offer for offer in supply if offer[1] & rivals != rivals and is_fresh(offer[0], stall.clues)]
            sleepers = _asleep(offers, stall.together(self.cited - 2), stall.mistakes)
            self._tries_left = _SLEEPER_TRIES
            for clues in islice(self._combine(stall, sleepers, _MOST_SLEEPERS), _PER_STALL):
                yield clues, stall.alive
            if len(stall.clues) + 2 <= MOST_CLUES:
                for offer in stall.gentlest_wakers(offers, sleepers)[:_BRANCHES]:
                    if (later := self._stall(stall.plus(offer))) and later.rivals not in seen:
                        seen.add(later.rivals)
                        waiting.append(later)

    def _combine(self, stall: _Stall, sleepers: Sequence[Offer], most: int) -> Iterator[Sequence[Candidate]]:
        """Sets of sleepers that stay asleep in each other's company and leave no rival."""
        rivals = stall.rivals
        if rivals.bit_count() == 1:
            yield stall.clues
            return
        if not most or len(stall.clues) == MOST_CLUES:
            return
        useful = [offer for offer in sleepers if offer[1] & rivals != rivals and is_fresh(offer[0], stall.clues)]
        useful.sort(key=lambda offer: (offer[1] & rivals).bit_count())
        others = stall.together(self.cited - 3) if self.cited > 2 else []
        for place, (candidate, rows) in enumerate(useful):
            if self._tries_left <= 0 or reduce(and_, (rows for _, rows in useful[place:]), rivals).bit_count() > 1:
                return
            self._tries_left -= 1
            left = rivals & rows
            if most == 1 and left.bit_count() > 1:
                return
            rest = [offer for offer in useful[place + 1 :] if offer[1] & left != left]
            yield from self._combine(
                stall.plus((candidate, rows)),
                _asleep(rest, [rows & other for other in others], stall.mistakes),
                most - 1,
            )

    def _stall(self, start: _Stall) -> _Stall | None:
        """Takes every step below the wanted size. None if those solve the puzzle, or if there are too many."""
        alive, mistakes, detours, size = start.alive, start.mistakes, start.detours, 1
        active = [rows for rows in start.active if rows & alive != alive]
        while size < self.cited:
            for cited in combinations(active, size):
                left = reduce(and_, cited, alive)
                if not all(map(left.__and__, mistakes)):
                    for rows in mistakes:
                        if not rows & left:
                            alive &= ~rows
                    mistakes = [rows for rows in mistakes if rows & alive]
                    active = [rows for rows in active if rows & alive != alive]
                    detours, size = detours + (size > 1), 0
                    break
            if detours > _MOST_DETOURS or not mistakes:
                return None
            size += 1
        return _Stall(start.clues, alive, active, mistakes, detours)


POW = 2


def _asleep(offers: Sequence[Offer], partners: Sequence[int], mistakes: Sequence[int]) -> list[Offer]:
    for partner in partners:
        offers = [offer for offer in offers if all(map((offer[1] & partner).__and__, mistakes))]
    return list(offers)
