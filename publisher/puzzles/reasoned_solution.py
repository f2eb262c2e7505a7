"""A solution by the solver that knows the named ideas. It grades edition C's and people's own puzzles."""

from collections.abc import Sequence
from functools import cached_property

from publisher.model.clues import meaning_of
from publisher.model.puzzle_record import Level, PuzzleRecord
from publisher.model.world import World
from publisher.puzzles.grades import LEAST_WITH_A_WHAT_IF, level_of
from publisher.puzzles.solver.effort import effort
from publisher.puzzles.solver.elimination import Endgame, Premise, rules_of
from publisher.puzzles.solver.marks import Marks, Sheet
from publisher.puzzles.solver.reasoner import Reasoner
from publisher.puzzles.solver.step_solver import MOST_CITED, SHORT_STEP
from publisher.puzzles.worked_solution import WorkedSolution

_ANY_NUMBER = 99
_RETRIES = 2
_MOST_GROWTH = 115
"""A retelling may be this many hundredths as long."""


class ReasonedSolution(WorkedSolution):
    @cached_property
    def effort(self) -> int:
        """How hard the steps are to see, and how few are open at a time."""
        measured = effort(self.sheet, [*self.clues, *rules_of(self.sheet)], self.steps)
        return max(measured, LEAST_WITH_A_WHAT_IF) if self.what_ifs else measured

    @property
    def level(self) -> Level:
        return level_of(self.effort)


def reason(
    sheet: Sheet,
    clues: Sequence[Premise],
    start: Marks,
    solution: Marks,
    *,
    most_what_ifs: int = _ANY_NUMBER,
    most_cited: int = MOST_CITED,
    endgame: Endgame | None = None,
) -> ReasonedSolution | None:
    """The limits only save time: within them, the solution is the one that `reason_out` finds."""
    solver = Reasoner(sheet, [*clues, *rules_of(sheet)], solution, endgame)
    route = solver.first_route(start, most_what_ifs)
    if route is None or any(len(premises) > most_cited for premises, _ in route):
        return None
    return ReasonedSolution(sheet, clues, steps) if (steps := solver.steps(start, route)) else None


def reason_out(world: World, record: PuzzleRecord) -> ReasonedSolution | None:
    """None if the puzzle is beyond the solver."""
    sheet = Sheet(world)
    clues = [Premise(sheet, [meaning_of(clue)]) for clue in record.clues]
    start = sheet.without(record.crossed)
    solver = Reasoner(sheet, [*clues, *rules_of(sheet)], sheet.marks_of(record.solution))
    if (route := solver.route(start)) is None or not (steps := solver.steps(start, route)):
        return None
    return ReasonedSolution(sheet, clues, steps)


def retold(worked: WorkedSolution) -> WorkedSolution:
    """An earlier edition's solution with ideas for what-ifs, if that keeps what its level and its code promise."""
    if isinstance(worked, ReasonedSolution) or not any(step.effort for step in worked.steps):
        return worked
    sheet = worked.sheet
    solver = Reasoner(sheet, [*worked.clues, *rules_of(sheet)], worked.solution)
    solver.most_cited = worked.cited
    wanted: list[Premise] = []
    for _ in range(1 + _RETRIES):
        if (route := solver.route(worked.start, wanted)) is None:
            break
        told = WorkedSolution(sheet, worked.clues, solver.steps(worked.start, route, wanted))
        if unused := [clue for clue in told.unused if clue not in worked.unused]:
            wanted = unused + [clue for clue in wanted if clue not in unused]
        elif told.cited == worked.cited and _is_no_worse(told, worked):
            return told
        else:
            break
    return worked


def _is_no_worse(told: WorkedSolution, worked: WorkedSolution) -> bool:
    is_short = 100 * sum(told.lengths) <= _MOST_GROWTH * sum(worked.lengths)
    return is_short and told.what_ifs <= worked.what_ifs and max(told.lengths) <= max(*worked.lengths, SHORT_STEP)
