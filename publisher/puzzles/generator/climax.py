"""Builds the end of an Experienced or Genius puzzle: a what-if of the right size, and the collapse that it sets off.

Such a step is too rare to wait for, so it is put together link by link from clues that are dormant at a stall.
Every set here is a set of an endgame's fillings, on which trying a clue costs a few operations on ints.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import and_

from publisher.puzzles.generator.stalls import Stall
from publisher.puzzles.generator.tally import Offer

_COMPARED = 3
_LOOKS = 100
_SMALLEST_SHARE = 5
"""Crossing out a mark that fewer than one filling in so many uses sets nothing off."""


def climaxes(stall: Stall, offers: Sequence[Offer], most_clues: int) -> Iterator[Stall]:
    """Ways to add clues so that supposing one mark goes wrong, and crossing it out leaves only easy steps."""
    forks = {
        _narrowed(stall.everything ^ mark, stall.open_marks, stall.active): mark
        for mark in stall.open_marks
        if mark.bit_count() * _SMALLEST_SHARE >= stall.everything.bit_count()
    }
    # An even fork tells the solver much whichever way it goes.
    for rest, mark in sorted(forks.items(), key=lambda fork: max(map(int.bit_count, fork))):
        useful = [offer for offer in offers if offer[1] & rest & stall.solutions]
        if (refuted := _refutation(stall, useful, mark, rest)) and (
            solved := _collapse(refuted, useful, rest, most_clues)
        ):
            yield solved


def _refutation(stall: Stall, offers: Sequence[Offer], supposed: int, rest: int) -> Stall | None:
    """Chains as many statements as the level cites. Each shows something new, and the last a contradiction."""
    links: list[int] = []
    while len(links) < stall.cited:
        if not (link := _next_link(stall, offers, supposed, links, rest)):
            return None
        stall, links = link[0], [link[1], *links]
        supposed = _narrowed(supposed, stall.open_marks, links)
    return stall


def _next_link(
    stall: Stall, offers: Sequence[Offer], supposed: int, links: Sequence[int], rest: int
) -> tuple[Stall, int] | None:
    marks, left = _in_doubt(stall.open_marks, supposed), reduce(and_, links, supposed)
    solutions, is_last = stall.solutions & rest, len(links) == stall.cited - 1

    def leads_on(rows: int) -> bool:
        if is_last:
            return not rows & left and not _narrowed(supposed, marks, [rows, *links])
        return not all(map((rows & supposed).__and__, marks))

    # A statement that the puzzle has already costs no further clue.
    if old := next((rows for rows in stall.active if rows not in links and leads_on(rows)), 0):
        return stall, old
    if is_last:
        fatal = (offer for offer in offers if not offer[1] & left)
        offers = sorted(fatal, key=lambda offer: (offer[1] & solutions).bit_count())
    new = next(stall.dormant(offer for offer in offers if offer[1] & solutions and leads_on(offer[1])), None)
    return (stall.plus(new), new[1]) if new else None


def _collapse(stall: Stall, offers: Sequence[Offer], alive: int, most_clues: int) -> Stall | None:
    """Adds dormant clues that lead from these fillings to just one, a statement at a time."""
    alive = _narrowed(alive, stall.open_marks, stall.active)
    while alive.bit_count() > 1 and len(stall.clues) < most_clues:
        marks, solutions = _in_doubt(stall.open_marks, alive), stall.solutions
        offers = [offer for offer in offers if offer[1] & solutions]
        ranked = sorted(
            offers, key=lambda offer: 4 * (offer[1] & solutions).bit_count() + (offer[1] & alive).bit_count()
        )
        telling = (offer for offer in ranked[:_LOOKS] if not all(map((offer[1] & alive).__and__, marks)))
        options = [
            (_narrowed(alive, marks, [offer[1], *stall.active]), offer)
            for offer in islice(stall.dormant(telling), _COMPARED)
        ]
        if not options:
            return None
        alive, offer = min(options, key=lambda option: option[0].bit_count())
        stall = stall.plus(offer)
    return stall if alive.bit_count() == 1 and len(stall.clues) <= most_clues else None


def _narrowed(alive: int, marks: Sequence[int], statements: Sequence[int]) -> int:
    """The fillings left once every mark is crossed out that one of the statements rules out by itself."""
    while True:
        marks = _in_doubt(marks, alive)
        for rows in statements:
            if not (left := rows & alive):
                return 0
            if not all(map(left.__and__, marks)):
                alive = reduce(and_, [~mark for mark in marks if not mark & left], alive)
                break
        else:
            return alive


def _in_doubt(marks: Sequence[int], alive: int) -> list[int]:
    return [mark for mark in marks if 0 != mark & alive != alive]
