"""A puzzle's worked solution, found from its meaning alone, so that a code and its record print the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from publisher.model.clues import PuzzleClue, Shape, meaning_of
from publisher.model.puzzle_record import PuzzleRecord, Step
from publisher.model.world import Fact, World
from publisher.puzzles.grades import CITED
from publisher.puzzles.solver.arguments import Argument, Idea
from publisher.puzzles.solver.effort import about, idea_of, weight
from publisher.puzzles.solver.elimination import Premise, propagators_of, rules_of
from publisher.puzzles.solver.ideas import with_ideas
from publisher.puzzles.solver.marks import Marks, Sheet
from publisher.puzzles.solver.outline import length
from publisher.puzzles.solver.propagators import follow, with_joint_propagators
from publisher.puzzles.solver.step_solver import StepSolver
from publisher.puzzles.solver.techniques import Deduction, listing

_RETRIES = 3


@dataclass(frozen=True)
class WorkedSolution:
    sheet: Sheet
    clues: Sequence[Premise]
    steps: Sequence[Deduction]

    @property
    def start(self) -> Marks:
        return self.steps[0].before

    @property
    def crossed(self) -> tuple[Fact, ...]:
        return tuple(self.sheet.facts(self.sheet.blank ^ self.start))

    @property
    def solution(self) -> Marks:
        return self.steps[-1].after

    @property
    def cited(self) -> int:
        return max(len(step.premises) for step in self.steps)

    @property
    def last_hard_step(self) -> Deduction:
        """The last of the steps that cite the most."""
        return max(reversed(self.steps), key=lambda step: len(step.premises))

    @property
    def effort(self) -> int:
        """Edition B's measure, which orders its books: 100 for each statement in the hardest step, and more."""
        return 100 * self.cited + sum(1 + step.effort for step in self.steps)

    @property
    def what_ifs(self) -> int:
        return sum(step.supposes for step in self.steps)

    @property
    def lengths(self) -> list[int]:
        """About how many words each step takes to tell."""
        return [length(self.sheet, step.moves) for step in self.steps]

    @property
    def ideas(self) -> list[Idea]:
        """The named ones, step by step."""
        return [idea for step in self.steps if (idea := self.idea(step)).is_named]

    @property
    def climax(self) -> Deduction:
        """The last of the hardest steps."""
        return max(reversed(self.steps), key=self.weight)

    def idea(self, step: Deduction) -> Idea:
        return idea_of(self.sheet, step.moves[0])

    def about(self, step: Deduction) -> str:
        return about(self.sheet, step.moves[0])

    def weight(self, step: Deduction) -> int:
        return weight(self.sheet, step)

    @property
    def unused(self) -> list[Premise]:
        used = {premise for step in self.steps for premise in step.premises}
        return [clue for clue in self.clues if clue not in used]

    @property
    def first_result(self) -> Deduction:
        """The first step that settles a cell."""
        return next(step for step in self.steps if self.sheet.newly_known(step.before, step.after))

    def way_in(self) -> list[Premise]:
        """Just the premises that lead to the first result, or none if that takes a supposition."""
        first = self.first_result
        goal = self.sheet.newly_known(first.before, first.after)
        used = [premise for step in self.steps[: self.steps.index(first) + 1] for premise in step.premises]
        has_ideas = any(isinstance(step.moves[0], Argument) for step in self.steps[: self.steps.index(first) + 1])

        def settle(premises: Sequence[Premise]) -> Marks:
            left = follow(self.sheet, with_joint_propagators(propagators_of(premises)), self.start)
            left = with_ideas(self.sheet, premises, left) if has_ideas else left
            return self.sheet.newly_known(self.start, left) & goal

        needed = list(dict.fromkeys(used))
        if settle(needed) != goal:
            return []
        for premise in list(needed):
            if settle(rest := [other for other in needed if other is not premise]) == goal:
                needed = rest
        return needed

    def clue_records(self) -> tuple[PuzzleClue, ...]:
        return tuple(part for clue in self.clues for part in clue.statements if not isinstance(part, Shape))

    def step_records(self) -> tuple[Step, ...]:
        sheet = self.sheet
        return tuple(
            Step(
                *self.citations(step.premises),
                cross=tuple(sheet.facts(step.before ^ step.after)),
                circle=tuple(sheet.facts(sheet.newly_known(step.before, step.after))),
            )
            for step in self.steps
        )

    def citations(self, premises: Sequence[Premise]) -> tuple[tuple[int, ...], tuple[str, ...]]:
        """The clues' numbers and the rules' names."""
        numbers = tuple(number for number, clue in enumerate(self.clues, 1) if clue in premises)
        return numbers, tuple(name for name in self.sheet.world.rules if any(each.rule == name for each in premises))


def work_out(world: World, record: PuzzleRecord) -> WorkedSolution | None:
    """None if the puzzle is beyond the solver. A puzzle with a code promises to use every clue, so this tries to."""
    solver = _solver(world, record)
    sheet, clues, start = solver.sheet, solver.premises[: len(record.clues)], solver.sheet.without(record.crossed)
    wanted: list[Premise] = []
    for _ in range(1 + _RETRIES):
        if (route := solver.route(start, wanted)) is None:
            route = solver.route(start, wanted, may_skip=True)
        if route is None or not (steps := solver.steps(start, route, wanted)):
            return None
        worked = WorkedSolution(sheet, clues, steps)
        if not record.code:
            return worked
        if not worked.unused:
            return worked if record.level and worked.cited == CITED[record.level] else None
        wanted = worked.unused + [clue for clue in wanted if clue not in worked.unused]
    return None


def needs_no_what_if(world: World, record: PuzzleRecord) -> bool:
    """Whether glances, and lists of the placements that two statements leave, solve the puzzle."""
    solver = _solver(world, record)
    marks = solver.glanced(solver.sheet.without(record.crossed))
    while move := next(
        filter(None, (listing(solver.sheet, pair, marks) for pair in combinations(solver.premises, 2))), None
    ):
        marks = solver.glanced(move.after)
    return marks == solver.solution


def _solver(world: World, record: PuzzleRecord) -> StepSolver:
    sheet = Sheet(world)
    clues = [Premise(sheet, [meaning_of(clue)]) for clue in record.clues]
    return StepSolver(sheet, [*clues, *rules_of(sheet)], sheet.marks_of(record.solution))
