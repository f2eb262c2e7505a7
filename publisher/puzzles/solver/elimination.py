"""Exactly which marks a set of statements rules out. This is what makes "the easiest step" a fact, not a guess."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import combinations
from operator import and_

import numpy as np
from numpy.typing import NDArray

from publisher.model.clues import Statement
from publisher.proof.bitsets import satisfying
from publisher.puzzles.solver.marks import NO_MARKS, Marks, Sheet, all_placements, bits
from publisher.puzzles.solver.propagators import Propagator, follow
from publisher.puzzles.solver.twists import propagator_for

MOST_FILLINGS = 6000


class Premise:
    """What a step can cite: one clue, or the whole rule of one content."""

    def __init__(self, sheet: Sheet, statements: Sequence[Statement], rule: str = "") -> None:
        self.sheet = sheet
        self.statements = tuple(statements)
        self.rule = rule
        self.propagators = tuple(propagator_for(sheet, statement) for statement in statements)
        self.contents = self.propagators[0].contents if len(statements) == 1 else _contents(self.propagators)
        self._witnesses: list[Marks] = []

    def rules_out(self, marks: Marks, solution: Marks) -> Marks:
        """The marks that no filling of the map uses while it obeys this premise."""
        doubtful = marks ^ solution
        self._witnesses = [witness for old in self._witnesses if (witness := self.sheet.settle(old & marks))]
        for witness in self._witnesses:
            doubtful &= ~witness
        ruled_out = NO_MARKS
        while mark := doubtful & -doubtful:
            if witness := self._find_witness(self.sheet.circle(marks, mark), doubtful):
                self._witnesses.append(witness)
                doubtful &= ~witness
            else:
                ruled_out |= mark
                doubtful ^= mark
        return ruled_out

    def allows_any(self, marks: Marks, some: Marks) -> bool:
        """Whether a filling of the map obeys this premise and uses one of these marks."""
        return any(self._find_witness(self.sheet.circle(marks, mark), NO_MARKS) for mark in bits(some))

    def _find_witness(self, marks: Marks, wanted: Marks) -> Marks:
        """Some of the marks, such that every way to fill the map from them obeys this premise; or 0."""
        while marks := follow(self.sheet, self.propagators, marks):
            for propagator in self.propagators:
                if undecided := propagator.look(marks).undecided & marks:
                    break
            else:
                return marks
            mark = Marks(1 << (undecided & wanted or undecided).bit_length() - 1)
            if witness := self._find_witness(self.sheet.circle(marks, mark), wanted):
                return witness
            marks ^= mark
        return NO_MARKS


Elimination = tuple[Sequence[Premise], Marks]
"""Some premises, and the marks that they rule out."""


def propagators_of(premises: Iterable[Premise]) -> list[Propagator]:
    return [propagator for premise in premises for propagator in premise.propagators]


def _contents(propagators: Iterable[Propagator]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(content for propagator in propagators for content in propagator.contents))


def needs_all(sheet: Sheet, premises: Sequence[Premise], marks: Marks, doomed: Marks) -> bool:
    """Whether no fewer of the premises rule out all the doomed marks, however hard it would be to see."""
    return len(premises) < 2 or all(
        Premise(sheet, [part for premise in fewer for part in premise.statements]).allows_any(marks, doomed)
        for fewer in combinations(premises, len(premises) - 1)
    )


def rules_of(sheet: Sheet) -> list[Premise]:
    return [Premise(sheet, rule, name) for name, rule in sheet.world.rules.items()]


class Endgame:
    """Every filling of a map that has few left, rules aside. A set of fillings is an int, with one bit for each."""

    def __init__(self, sheet: Sheet, marks: Marks) -> None:
        self.sheet, self.marks = sheet, marks
        fillings = _fillings(sheet, marks)
        self.everything = (1 << len(fillings[sheet.world.hidden])) - 1
        self.columns = {content: [0] * (sheet.size + 1) for content in fillings}
        self.using: dict[Marks, int] = {}
        """The fillings that use each mark in a cell that is still open."""
        for content, zones in fillings.items():
            cells = list(bits(sheet.zone(marks, content)))
            held = (zones & np.array(cells, np.int32)[:, None]).astype(np.bool_)
            for cell, packed in zip(cells, np.packbits(held, axis=1, bitorder="little"), strict=True):
                rows = self.columns[content][cell.bit_length()] = int.from_bytes(packed.tobytes(), "little")
                if rows != self.everything:
                    self.using[cell << sheet.shifts[content]] = rows
        self._obeying: dict[Premise, int] = {}

    @staticmethod
    def is_near(sheet: Sheet, marks: Marks) -> bool:
        return sheet.count_fillings(marks) <= MOST_FILLINGS

    def where(self, statement: Statement, among: int) -> int:
        return satisfying(statement, self.sheet.world, self.columns, among)

    def obeying(self, premise: Premise) -> int:
        if premise not in self._obeying:
            rows = self.everything
            for propagator in premise.propagators:
                # A statement in which a glance finds nothing undecided holds for every filling.
                if ((sight := propagator.look(self.marks)).cut | sight.undecided) & self.marks:
                    rows = self.where(propagator.statement, rows)
            self._obeying[premise] = rows
        return self._obeying[premise]

    def within(self, marks: Marks) -> int:
        rows = self.everything
        for mark in bits(self.marks & ~marks):
            rows &= ~self.using[mark]
        return rows

    def marks_in(self, rows: int) -> Marks:
        """The marks that these fillings use."""
        return self.marks ^ Marks(sum(mark for mark, using in self.using.items() if not using & rows))

    def easiest(self, premises: Sequence[Premise], marks: Marks, most: int) -> list[Elimination]:
        """Every smallest set of at most `most` premises that rules something out, with what it rules out."""
        alive = self.within(marks)
        active = [premise for premise in premises if self.obeying(premise) & alive != alive]
        using = [rows for mark, rows in self.using.items() if mark & marks]
        found: list[Elimination] = []
        for size in range(1, most + 1):
            for cited in combinations(active, size):
                left = reduce(and_, map(self._obeying.__getitem__, cited), alive)
                if not all(map(left.__and__, using)):
                    found.append((cited, marks & ~self.marks_in(left)))
            if found:
                break
        return found

    def irreducible(self, premises: Sequence[Premise], marks: Marks, most: int) -> Iterator[Elimination]:
        """Every set of at most `most` premises, smallest first, with the marks that only all of them rule out."""
        alive = self.within(marks)
        active = [premise for premise in premises if self.obeying(premise) & alive != alive]
        left: dict[tuple[Premise, ...], Marks] = {(): marks}
        for size in range(1, most + 1):
            for cited in combinations(active, size):
                left[cited] = self.marks_in(reduce(and_, map(self.obeying, cited), alive))
                if doomed := reduce(and_, (left[fewer] for fewer in combinations(cited, size - 1))) & ~left[cited]:
                    yield cited, doomed


def _fillings(sheet: Sheet, marks: Marks) -> dict[str, NDArray[np.int32]]:
    """Places one content at a time, dropping at once any filling that strands a cell."""
    options = {}
    for content, total in sheet.world.totals.items():
        may, must = sheet.span(marks, (content,))
        zones = _zones(sheet.size, total)
        options[content] = zones[(zones & (~may | must)) == must]
    *order, last = sorted(options, key=lambda content: len(options[content]))
    placed: dict[str, NDArray[np.int32]] = {}
    used = np.zeros(1, np.int32)
    for done, content in enumerate(order, 1):
        due = sheet.span(marks, order[:done])[1]
        rows, picks = np.nonzero((used[:, None] & options[content] | ~(used[:, None] | options[content]) & due) == 0)
        placed = {other: zones.take(rows) for other, zones in placed.items()}
        placed[content] = options[content].take(picks)
        used = used.take(rows) | placed[content]
    return {**placed, last: used ^ sheet.everywhere}


@cache
def _zones(cells: int, total: int) -> NDArray[np.int32]:
    return np.array(all_placements(cells, total)[0], np.int32)
