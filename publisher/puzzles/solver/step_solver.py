"""The step solver. It takes a step only when no smaller set of clues and rules could cross anything out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations

from publisher.puzzles.solver.elimination import Elimination, Endgame, Premise, propagators_of
from publisher.puzzles.solver.glances import glances
from publisher.puzzles.solver.links import all_links, linked, trimmed
from publisher.puzzles.solver.marks import Marks, Sheet, bits
from publisher.puzzles.solver.outline import length
from publisher.puzzles.solver.propagators import Why, follow, with_joint_propagators
from publisher.puzzles.solver.techniques import (
    CaseSplit,
    Deduction,
    Move,
    Option,
    WhatIf,
    listing,
    pair_gain,
    split_cases,
    try_cases,
    what_if,
)

__all__ = ["MOST_CITED", "SHORT_STEP", "Option", "StepSolver"]

MOST_CITED = 4
SHORT_STEP = 73
"""The greatest `length` that is easy to read under one number. The solver takes a longer step only if it must."""
_ROOM_FOR_TOTALS = 62
_LONGEST_STEP = 200
_MOST_COMPARED = 8
_MOST_DEAD_ENDS = 40

Supposition = tuple[Sequence[Premise], CaseSplit | WhatIf]


class StepSolver:
    def __init__(self, sheet: Sheet, premises: Sequence[Premise], solution: Marks, endgame: Endgame | None = None):
        """An endgame that is already to hand saves time, and changes nothing."""
        self.sheet, self.premises, self.solution, self.endgame = sheet, premises, solution, endgame
        self._everything = propagators_of(premises)

    def route(self, marks: Marks, wanted: Sequence[Premise] = (), may_skip: bool = False) -> list[Option] | None:
        """The moves beyond glances that reach the solution, or None. Those that use a `wanted` premise are favoured.

        A move may open an easier step that has no short reason. The solver then goes back and tries another move
        or, if it `may_skip`, takes the easiest step that does have one.
        """
        return self._onward(marks, wanted, may_skip, set())

    def _onward(
        self, marks: Marks, wanted: Sequence[Premise], may_skip: bool, dead_ends: set[Marks]
    ) -> list[Option] | None:
        if (marks := self.glanced(marks)) == self.solution:
            return []
        options = self.options(marks, wanted)
        for option in () if marks in dead_ends else chain(options, self._harder(marks) if may_skip else ()):
            unused = [each for each in wanted if each not in option[0]]
            if (rest := self._onward(option[1].after, unused, may_skip, dead_ends)) is not None:
                return [option, *rest]
            if len(dead_ends) > _MOST_DEAD_ENDS:
                break
        dead_ends.add(marks)
        return None

    def steps(self, marks: Marks, route: Sequence[Option], wanted: Sequence[Premise] = ()) -> list[Deduction]:
        """A route's moves with the glances between them."""
        steps = [Deduction((), totals)] if (totals := all_links(self.sheet, [], marks)) else []
        marks = self.sheet.settle(marks)
        for option in (*route, None):
            wanted = [premise for premise in wanted if not any(premise in step.premises for step in steps)]
            for premise, propagator, finding, before, _ in glances(self.sheet, self.premises, marks, wanted):
                steps += self._deductions([premise], linked(self.sheet, propagator, finding, before))
            if option:
                steps += self._deductions(*option)
                marks = steps[-1].after
        return steps

    def glanced(self, marks: Marks) -> Marks:
        """The marks that are left once glances have done all they can."""
        return follow(self.sheet, self._everything, marks)

    def _deductions(self, premises: Sequence[Premise], move: Move) -> Iterator[Deduction]:
        """The move and what the totals make of it, which is a step of its own if it is a deduction or is long."""
        moves = [move]
        for link in all_links(self.sheet, [], move.after):
            if link.finding.why is Why.CROWDING or length(self.sheet, [*moves, link]) > _ROOM_FOR_TOTALS:
                yield Deduction(premises, moves)
                premises, moves = (), []
            moves.append(link)
        yield Deduction(premises, moves)

    def options(self, marks: Marks, wanted: Sequence[Premise] = ()) -> Iterator[Option]:
        """The easiest moves, the best first, from marks in which no glance shows anything."""
        eliminations = self.easiest(marks)
        favoured = [each for each in eliminations if any(premise in wanted for premise in each[0])]
        yield from self._ranked(favoured, marks)
        yield from self._ranked([each for each in eliminations if each not in favoured], marks)

    def _harder(self, marks: Marks) -> Iterator[Option]:
        """Moves that cite more than the fewest premises, and need all that they cite."""
        if self.endgame and Endgame.is_near(self.sheet, marks):
            for elimination in self.endgame.irreducible(self.premises, marks, MOST_CITED):
                yield from (each for each in self._ranked([elimination], marks) if elimination[1] & ~each[1].after)

    def easiest(self, marks: Marks) -> list[Elimination]:
        """The smallest sets of premises that rule anything out."""
        sheet = self.sheet
        if Endgame.is_near(sheet, marks):
            if not self.endgame or marks & ~self.endgame.marks:
                self.endgame = Endgame(sheet, marks)
            return self.endgame.easiest(self.premises, marks, MOST_CITED)
        # While the map is too open to list, no step may cite more than two premises.
        singles: list[Elimination] = [([premise], premise.rules_out(marks, self.solution)) for premise in self.premises]
        if singles := [each for each in singles if each[1]]:
            return singles
        pairs = list(combinations(self.premises, 2))
        lists: list[Elimination] = [
            (pair, marks ^ move.after) for pair in pairs if (move := listing(sheet, pair, marks))
        ]
        return lists or [(pair, doomed) for pair in pairs if (doomed := pair_gain(sheet, *pair, marks))]

    def _ranked(self, eliminations: Sequence[Elimination], marks: Marks) -> Iterator[Option]:
        """Plain lists, then short suppositions, then long ones."""
        sheet = self.sheet
        lists = [(premises, move) for premises, _ in eliminations if (move := listing(sheet, premises, marks))]
        yield from sorted(lists, key=lambda option: (self._left(option[1].after), len(option[1].cases)))
        long_ones = []
        for option in self._suppositions(eliminations, marks):
            if (size := length(sheet, option[1:])) <= SHORT_STEP:
                yield option
            elif size <= _LONGEST_STEP:
                long_ones.append((size, option))
        yield from (option for _, option in sorted(long_ones, key=lambda entry: entry[0]))

    def _suppositions(self, eliminations: Sequence[Elimination], marks: Marks) -> Iterator[Option]:
        """Those that lead furthest come first."""
        sheet = self.sheet
        leads: dict[int, list[tuple[Sequence[Premise], Marks, bool]]] = {}
        for premises, doomed in eliminations:
            propagators = with_joint_propagators(propagators_of(premises))
            for mark in bits(doomed | sheet.newly_known(marks, marks ^ doomed)):
                circled, crossed, holds = sheet.circle(marks, mark), marks ^ mark, bool(mark & doomed)
                # In a cell with two marks, supposing that one is wrong is supposing that the other is right.
                if not holds and (marks ^ circled).bit_count() == 1:
                    continue
                if not follow(sheet, propagators, circled if holds else crossed):
                    leads.setdefault(self._left(crossed if holds else circled), []).append((premises, mark, holds))
        for _, alike in sorted(leads.items()):
            options = [self._what_if(marks, *lead) for lead in alike[:_MOST_COMPARED]]
            yield from map(self._trimmed, sorted(options, key=lambda option: option[1].effort))
        for premises, _ in eliminations:
            propagators = with_joint_propagators(propagators_of(premises))
            for content in dict.fromkeys(content for premise in premises for content in premise.contents):
                if try_cases(sheet, propagators, marks, content) != marks:
                    yield self._trimmed((premises, split_cases(sheet, propagators, marks, content)))

    def _what_if(self, marks: Marks, premises: Sequence[Premise], mark: Marks, holds: bool) -> Supposition:
        """Takes the statements one at a time if that is enough, as each then gives a reason of its own."""
        propagators = propagators_of(premises)
        if follow(self.sheet, propagators, self.sheet.circle(marks, mark) if holds else marks ^ mark):
            propagators = with_joint_propagators(propagators)
        return premises, what_if(self.sheet, propagators, marks, mark, holds)

    def _trimmed(self, option: Supposition) -> Supposition:
        premises, move = option
        if isinstance(move, WhatIf):
            return premises, replace(move, case=move.case._replace(chain=trimmed(self.sheet, move.case.chain)))
        cases = [case._replace(chain=trimmed(self.sheet, case.chain)) if case.fails else case for case in move.cases]
        return premises, replace(move, cases=cases)

    def _left(self, marks: Marks) -> int:
        return self.glanced(marks).bit_count()
