"""The solver by which edition A chose its clues. A change to what it decides would change edition A's puzzles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from publisher.puzzles.generator.edition_a.limits import Grade
from publisher.puzzles.solver.elimination import Elimination, Endgame, Premise, propagators_of
from publisher.puzzles.solver.links import all_links
from publisher.puzzles.solver.marks import Marks, Sheet, bits
from publisher.puzzles.solver.propagators import Propagator, follow, with_joint_propagators
from publisher.puzzles.solver.techniques import (
    CaseSplit,
    Deduction,
    Move,
    WhatIf,
    cases_of,
    pair_gain,
    split_cases,
    try_cases,
    what_if,
)

_SETS_TRIED = 6
_SETS_COMPARED = 2
_SHORTLIST = 3


@dataclass
class DraftSolver:
    sheet: Sheet
    premises: Sequence[Premise]
    solution: Marks
    """Where to stop. With an endgame, this may be a stall on the way to the solution."""
    grade: Grade
    endgame: Endgame | None

    def solve(self, marks: Marks, effort: int) -> list[Deduction]:
        """The steps from these marks. They stop short of the solution rather than ask too much of a person."""
        steps = self._glances(marks)
        while (marks := steps[-1].after if steps else marks) != self.solution:
            if not (step := self._think(marks)) or (effort := effort - step.effort) < 0:
                break
            steps += [step, *self._glances(step.after)]
        return steps

    def _glances(self, marks: Marks) -> list[Deduction]:
        """All that single statements show at a glance: the most telling first, less any that later ones repeat."""
        order, states = [], [marks]
        goal = follow(self.sheet, propagators_of(self.premises), marks)
        while states[-1] != goal:
            order.append(min(self.premises, key=lambda premise: self._after([premise], states[-1]).bit_count()))
            states.append(self._after(order[-1:], states[-1]))
        for place in reversed(range(len(order) - 1)):
            if self._after(order[place + 1 :], states[place]) == goal:
                del order[place]
        steps = []
        for premise in order:
            if moves := all_links(self.sheet, premise.propagators, marks):
                steps.append(Deduction([premise], moves))
                marks = moves[-1].after
        return steps

    def _after(self, premises: Sequence[Premise], marks: Marks) -> Marks:
        for premise in premises:
            marks = follow(self.sheet, premise.propagators, marks)
        return marks

    def _think(self, marks: Marks) -> Deduction | None:
        eliminations = sorted(self._easiest(marks), key=lambda each: -each[1].bit_count())
        steps = filter(None, (self._work_out(*each, marks) for each in eliminations[:_SETS_TRIED]))
        propagators = propagators_of(self.premises)

        def worth(step: Deduction) -> int:
            return 1000 * (marks ^ follow(self.sheet, propagators, step.after)).bit_count() // (step.effort + 4)

        return max(islice(steps, _SETS_COMPARED), key=worth, default=None)

    def _easiest(self, marks: Marks) -> list[Elimination]:
        if Endgame.is_near(self.sheet, marks):
            if not self.endgame or marks & ~self.endgame.marks:
                self.endgame = Endgame(self.sheet, marks)
            return self.endgame.easiest(self.premises, marks, self.grade.cited)
        # While the map is too open to list, no step may cite more than two premises.
        return list(self._singles(marks)) or list(self._pairs(marks))

    def _singles(self, marks: Marks) -> Iterator[Elimination]:
        for premise in self.premises:
            if doomed := premise.rules_out(marks, self.solution):
                yield [premise], doomed

    def _pairs(self, marks: Marks) -> Iterator[Elimination]:
        for one, other in combinations(self.premises, 2):
            if doomed := pair_gain(self.sheet, one, other, marks):
                yield (one, other), doomed

    def _work_out(self, premises: Sequence[Premise], doomed: Marks, marks: Marks) -> Deduction | None:
        propagators, everything = with_joint_propagators(propagators_of(premises)), propagators_of(self.premises)
        moves: list[Move] = []
        effort = 0
        while marks & doomed and (move := _best_move(self.sheet, propagators, marks, doomed, self.grade)):
            if (effort := effort + move.effort) > self.grade.step_effort:
                break
            moves += [move, *all_links(self.sheet, propagators, move.after)]
            marks = moves[-1].after
            # Look no further for marks that a glance at something else will now remove.
            doomed &= follow(self.sheet, everything, marks)
        return Deduction(premises, moves) if moves else None


def _best_move(
    sheet: Sheet, propagators: Sequence[Propagator], marks: Marks, doomed: Marks, grade: Grade
) -> CaseSplit | WhatIf | None:
    """The move that crosses out most of the doomed marks for its length, if any is short enough."""
    options: list[CaseSplit | WhatIf] = []
    for content in dict.fromkeys(content for propagator in propagators for content in propagator.contents):
        if try_cases(sheet, propagators, marks, content) != marks:
            options.append(split_cases(sheet, propagators, marks, content))
    if not any(option.effort <= 4 for option in options):
        what_ifs = (move for move in _what_ifs(sheet, propagators, marks, doomed) if _is_short(move, grade))
        options += islice(what_ifs, _SHORTLIST)

    def worth(option: CaseSplit | WhatIf) -> int:
        return 1000 * (marks ^ follow(sheet, propagators, option.after)).bit_count() // option.effort

    return max((option for option in options if _is_short(option, grade)), key=worth, default=None)


def _is_short(move: CaseSplit | WhatIf, grade: Grade) -> bool:
    return move.effort <= grade.step_effort and all(case.length <= grade.longest_chain for case in cases_of(move))


def _what_ifs(sheet: Sheet, propagators: Sequence[Propagator], marks: Marks, doomed: Marks) -> Iterator[WhatIf]:
    found = []
    spared = marks & ~doomed
    settled = spared & (sheet.known(spared) & ~sheet.known(marks)) * sheet.column
    for mark in bits(doomed & marks | settled):
        circled, crossed = sheet.circle(marks, mark), marks ^ mark
        start, after = (circled, crossed) if mark & doomed else (crossed, circled)
        if not follow(sheet, propagators, start):
            found.append((follow(sheet, propagators, after).bit_count(), not mark & doomed, mark))
    for _, denied, mark in sorted(found)[: 3 * _SHORTLIST]:
        yield what_if(sheet, propagators, marks, mark, not denied)
