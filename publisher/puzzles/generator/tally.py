"""Judges a whole pool of clues on the same fillings. Clues that differ only in their numbers share the counting."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_

from publisher.dealing.dealer import Candidate
from publisher.model.clues import Band, Count, Related
from publisher.puzzles.solver.elimination import Endgame
from publisher.puzzles.solver.marks import Marks, bits

Offer = tuple[Candidate, int]
"""A clue, and the fillings that obey it."""
Question = Sequence[Candidate]
"""Clues with one subject that count the same thing."""


def questions(pool: Iterable[Candidate]) -> list[Question]:
    grouped: dict[object, list[Candidate]] = {}
    for candidate in pool:
        clue = candidate.clue
        asked: object = clue
        if isinstance(clue, Count):
            asked = clue.where
        elif isinstance(clue, Related):
            asked = clue.relation, clue.to, clue.need, clue.types
        grouped.setdefault((candidate.subject, candidate.family, clue.what, asked), []).append(candidate)
    return list(grouped.values())


class Tally:
    """The fillings of an endgame that some marks allow."""

    def __init__(self, endgame: Endgame, marks: Marks) -> None:
        self.endgame, self.world, self.alive = endgame, endgame.sheet.world, endgame.within(marks)
        self._held = {
            content: {
                (cell := bit.bit_length()): endgame.columns[content][cell] & self.alive
                for bit in bits(endgame.sheet.zone(marks, content))
            }
            for content in self.world.totals
        }

    def answers(self, question: Question) -> Iterator[Offer]:
        clue = question[0].clue
        if isinstance(clue, Count) and len(clue.what) == 1:
            held = self._held[clue.what[0]]
            passing = [held[cell] for cell in self.world.cells_in(clue.where) if cell in held]
        elif isinstance(clue, Related) and len(clue.what) == len(clue.to) == 1 and not clue.types:
            passing = list(self._related(clue))
        else:
            yield from ((candidate, self.endgame.where(candidate.clue, self.alive)) for candidate in question)
            return
        at_least = self._at_least(passing, self.world.totals[clue.what[0]])
        for candidate in question:
            assert not isinstance(candidate.clue, Band)
            yield candidate, _between(at_least, candidate.clue.min, candidate.clue.max)

    def _related(self, clue: Related) -> Iterator[int]:
        """For each cell, the fillings in which it holds a subject that passes."""
        partners, reach = self._held[clue.to[0]], self.world.relations[clue.relation]
        (least, most), total = clue.need, self.world.totals[clue.to[0]]
        for cell, rows in self._held[clue.what[0]].items():
            near = [partners[other] for other in reach[cell] if other in partners]
            if least == 1 and most >= total:
                yield rows & reduce(or_, near, 0)
            else:
                yield rows & _between(self._at_least(near, total), least, most)

    def _at_least(self, sets: Iterable[int], most: int) -> list[int]:
        """For each number, the fillings that are in at least so many of the sets. None is in more than `most`."""
        at_least = [self.alive]
        for rows in filter(None, sets):
            if len(at_least) <= most:
                at_least.append(0)
            for count in range(len(at_least) - 1, 0, -1):
                at_least[count] |= at_least[count - 1] & rows
        return at_least


def _between(at_least: Sequence[int], least: int, most: int) -> int:
    if least >= len(at_least):
        return 0
    return at_least[least] ^ at_least[most + 1] if most + 1 < len(at_least) else at_least[least]
