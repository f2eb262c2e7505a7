"""Solves a finished draft as a reader will see it, and keeps it only if the solution suits its level."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.model.puzzle_record import STARTER
from publisher.puzzles.generator.limits import Limits
from publisher.puzzles.grades import CITED
from publisher.puzzles.solver.elimination import Endgame, Premise
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import Marks, Sheet
from publisher.puzzles.solver.outline import length
from publisher.puzzles.solver.propagators import Why
from publisher.puzzles.solver.step_solver import SHORT_STEP, Option, StepSolver
from publisher.puzzles.solver.techniques import cases_of
from publisher.puzzles.worked_solution import WorkedSolution

_FEWEST_STARTER_STEPS = 5
_TOO_SUBTLE_FOR_A_STARTER = (Why.CROWDING, Why.JUST_ENOUGH_FAIL, Why.PARTNER_SERVES_TOO_MANY)


class Proposal(NamedTuple):
    clues: Sequence[Premise]
    start: Marks
    solution: Marks
    endgame: Endgame | None = None


def accepted(
    sheet: Sheet, rules: Sequence[Premise], proposal: Proposal, level: str, limits: Limits
) -> WorkedSolution | None:
    clues = proposal.clues
    solver = StepSolver(sheet, [*clues, *rules], proposal.solution, proposal.endgame)
    if len(clues) < limits.clues[0] or (route := _first_route(solver, proposal.start, level, limits)) is None:
        return None
    worked = WorkedSolution(sheet, clues, solver.steps(proposal.start, route))
    if unused := worked.unused:
        # Without them the solver may go another way, and the solution printed must be the one that passed.
        return accepted(
            sheet, rules, proposal._replace(clues=[clue for clue in clues if clue not in unused]), level, limits
        )
    if level == STARTER and (len(worked.steps) < _FEWEST_STARTER_STEPS or is_too_subtle(worked)):
        return None
    climax = worked.steps[len(worked.steps) // 2] if level == STARTER else worked.last_hard_step
    if sheet.is_found(climax.before, sheet.world.hidden):
        return None
    lengths = [length(sheet, step.moves) for step in worked.steps]
    is_short = max(lengths) <= limits.step_length and sum(lengths) <= limits.most_length(sheet.size)
    return worked if is_short and len(clues) <= limits.most_clues(sheet.size) and worked.cited == CITED[level] else None


def is_too_subtle(worked: WorkedSolution) -> bool:
    """Whether some glance asks too much of a newcomer."""
    reasons = {move.finding.why for step in worked.steps for move in step.moves if isinstance(move, Link)}
    return not reasons.isdisjoint(_TOO_SUBTLE_FOR_A_STARTER)


def _first_route(solver: StepSolver, marks: Marks, level: str, limits: Limits) -> list[Option] | None:
    """The route that the solver takes when it never has to go back, if every move on it suits the level."""
    route: list[Option] = []
    what_ifs = 0
    while (marks := solver.glanced(marks)) != solver.solution:
        if not (option := next(solver.options(marks), None)):
            return None
        premises, move = option
        what_ifs += any(case.chain for case in cases_of(move))
        if len(premises) > CITED[level] or what_ifs > limits.what_ifs or length(solver.sheet, [move]) > SHORT_STEP:
            return None
        route.append(option)
        marks = move.after
    return route
