"""The step solver. It takes a step only when no smaller set of clues and rules could cross anything out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from publisher.puzzles.grades import Grade
from publisher.puzzles.solver.elimination import Endgame, Source
from publisher.puzzles.solver.marks import Marks, Sheet
from publisher.puzzles.solver.propagators import Reading, follow, with_joint_readings
from publisher.puzzles.solver.techniques import Link, Move, argue, glances, try_cases

_SETS_TRIED = 6
_SETS_COMPARED = 2

Opening = tuple[Sequence[Source], Marks]
"""Some sources, and marks that they rule out."""


@dataclass(frozen=True)
class Deduction:
    sources: Sequence[Source]
    moves: Sequence[Move]

    @property
    def before(self) -> Marks:
        return self.moves[0].before

    @property
    def after(self) -> Marks:
        return self.moves[-1].after

    @property
    def effort(self) -> int:
        return sum(move.effort for move in self.moves if not isinstance(move, Link))


def readings_of(sources: Sequence[Source]) -> list[Reading]:
    return [reading for source in sources for reading in source.readings]


def pair_gain(sheet: Sheet, one: Source, other: Source, marks: Marks) -> Marks:
    """What two sources rule out, by trying the few placements of a content that they share."""
    left = marks
    for content in one.contents:
        if content in other.contents:
            left &= try_cases(sheet, one.readings + other.readings, marks, content)
    return marks ^ left


@dataclass
class Solver:
    sheet: Sheet
    sources: Sequence[Source]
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
        goal = follow(self.sheet, readings_of(self.sources), marks)
        while states[-1] != goal:
            order.append(min(self.sources, key=lambda source: self._after([source], states[-1]).bit_count()))
            states.append(self._after(order[-1:], states[-1]))
        for place in reversed(range(len(order) - 1)):
            if self._after(order[place + 1 :], states[place]) == goal:
                del order[place]
        steps = []
        for source in order:
            if moves := glances(self.sheet, source.readings, marks):
                steps.append(Deduction([source], moves))
                marks = moves[-1].after
        return steps

    def _after(self, sources: Sequence[Source], marks: Marks) -> Marks:
        for source in sources:
            marks = follow(self.sheet, source.readings, marks)
        return marks

    def _think(self, marks: Marks) -> Deduction | None:
        openings = sorted(self._easiest(marks), key=lambda opening: -opening[1].bit_count())
        steps = filter(None, (self._work_out(*opening, marks) for opening in openings[:_SETS_TRIED]))
        readings = readings_of(self.sources)

        def worth(step: Deduction) -> int:
            return 1000 * (marks ^ follow(self.sheet, readings, step.after)).bit_count() // (step.effort + 4)

        return max(islice(steps, _SETS_COMPARED), key=worth, default=None)

    def _easiest(self, marks: Marks) -> list[Opening]:
        if Endgame.is_near(self.sheet, marks):
            if not self.endgame or marks & ~self.endgame.marks:
                self.endgame = Endgame(self.sheet, marks)
            return self.endgame.easiest(self.sources, marks, self.grade.cited)
        # While the map is too open to list, no step may cite more than two sources.
        return list(self._singles(marks)) or list(self._pairs(marks))

    def _singles(self, marks: Marks) -> Iterator[Opening]:
        for source in self.sources:
            if doomed := source.rules_out(marks, self.solution):
                yield [source], doomed

    def _pairs(self, marks: Marks) -> Iterator[Opening]:
        for one, other in combinations(self.sources, 2):
            if doomed := pair_gain(self.sheet, one, other, marks):
                yield (one, other), doomed

    def _work_out(self, sources: Sequence[Source], doomed: Marks, marks: Marks) -> Deduction | None:
        readings, everything = with_joint_readings(readings_of(sources)), readings_of(self.sources)
        moves: list[Move] = []
        effort = 0
        while marks & doomed and (move := argue(self.sheet, readings, marks, doomed, self.grade)):
            if (effort := effort + move.effort) > self.grade.step_effort:
                break
            moves += [move, *glances(self.sheet, readings, move.after)]
            marks = moves[-1].after
            # Argue no further for marks that a glance at something else will now remove.
            doomed &= follow(self.sheet, everything, marks)
        return Deduction(sources, moves) if moves else None
