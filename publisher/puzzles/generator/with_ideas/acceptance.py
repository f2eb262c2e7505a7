"""Solves a finished plot as a reader will see it, and keeps it only if the solution suits its brief."""

from collections.abc import Sequence
from itertools import starmap

from publisher.model.clues import PuzzleClue
from publisher.puzzles.generator.acceptance import is_too_subtle
from publisher.puzzles.generator.with_ideas.limits import Brief
from publisher.puzzles.generator.with_ideas.plot import Plot
from publisher.puzzles.promises import has_ideas, twist_of
from publisher.puzzles.reasoned_solution import ReasonedSolution, reason
from publisher.puzzles.solver.arguments import Idea
from publisher.puzzles.solver.elimination import propagators_of
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import Marks
from publisher.puzzles.solver.propagators import Propagator, Why

_LINK = 3
"""About what one link adds to a what-if's weight."""


def accepted(plot: Plot, brief: Brief) -> ReasonedSolution | None:
    # Shuffled, so that the clues' numbers do not give away the order in which to use them.
    clues, limits = plot.chance.shuffled(plot.clues), brief.grade.limits
    while is_well_mixed(clues, brief):
        premises = [plot.deck.premises[clue] for clue in clues]
        if not (worked := reason(plot.sheet, premises, plot.start, plot.marks, most_what_ifs=limits.what_ifs)):
            return None
        if not (unused := worked.unused):
            tests = _is_short, _has_a_climax, _suits_its_level, _has_its_twist
            return worked if all(test(worked, brief) for test in tests) else None
        # Without them the solver may go another way, and the solution printed must be the one that passed.
        clues = [clue for clue, premise in zip(clues, premises, strict=True) if premise not in unused]
    return None


def is_well_mixed(clues: Sequence[PuzzleClue], brief: Brief) -> bool:
    twists = sum(twist_of(clue) is not None for clue in clues)
    return len(clues) >= brief.grade.limits.clues[0] and has_ideas(clues) and twists in brief.twists


def is_concrete(reader: Propagator, marks: Marks) -> bool:
    """Whether a clue is about one content, or about one that is already found and another."""
    return len(reader.contents) == 1 or any(reader.sheet.is_found(marks, content) for content in reader.contents)


def _is_short(worked: ReasonedSolution, brief: Brief) -> bool:
    return max(lengths := worked.lengths) <= brief.grade.limits.step_length and sum(lengths) <= brief.most_length


def _has_a_climax(worked: ReasonedSolution, brief: Brief) -> bool:
    """The hidden one is not found before a hard enough step or, if no step is hard, before halfway."""
    if worked.weight(worked.climax) < brief.grade.peak - (0 if brief.is_choosy else _LINK):
        return False
    climax = worked.climax if brief.keys else worked.steps[len(worked.steps) // 2]
    return not worked.sheet.is_found(climax.before, worked.sheet.world.hidden)


def _suits_its_level(worked: ReasonedSolution, brief: Brief) -> bool:
    readings = ((each, step.before) for step in worked.steps for each in propagators_of(step.premises))
    if brief.is_choosy and brief.grade.is_concrete and not all(starmap(is_concrete, readings)):
        return False
    if brief.keys:
        is_apt = any(step.effort and worked.idea(step).is_named for step in worked.steps)
    else:
        is_apt = not is_too_subtle(worked) and not any(step.effort for step in worked.steps)
    return is_apt and worked.level == brief.level


def _has_its_twist(worked: ReasonedSolution, brief: Brief) -> bool:
    """With witnesses, some step turns on who is mistaken."""
    if "witnesses" not in map(twist_of, worked.clue_records()) or Idea.CLASH in worked.ideas:
        return True
    return any(isinstance(move := step.moves[0], Link) and move.finding.why is Why.MUST_HOLD for step in worked.steps)
