"""Solves a finished plot as a reader will see it, and keeps it only if it keeps edition C's promises."""

from collections import Counter
from collections.abc import Sequence

from publisher.model.clues import PuzzleClue
from publisher.model.puzzle_record import Level
from publisher.puzzles.generator.acceptance import is_too_subtle
from publisher.puzzles.generator.with_ideas.limits import Grade
from publisher.puzzles.generator.with_ideas.plot import Plot
from publisher.puzzles.promises import has_ideas, twist_of
from publisher.puzzles.reasoned_solution import ReasonedSolution, reason
from publisher.puzzles.solver.elimination import propagators_of
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.propagators import Why

STATS: Counter[str] = Counter()
_LENGTH_OF_A_TWIST = 25


def no(why: str) -> None:
    STATS[why] += 1


def keeps_promises(plot: Plot, twists: range) -> bool:
    """Those that need no worked solution."""
    if not _is_well_mixed(plot.clues, twists):
        return no("premix")
    if plot.featured and not plot.has_a_decoy(plot.layout):
        return no("species")
    plain = propagators_of(
        each for each in plot.premises if each.rule or not twist_of(plot.clues[plot.premises.index(each)])
    )
    return (
        not plot.twists or any(layout != plot.layout for layout in plot.layouts(plain, plot.start)) or no("twist idle")
    )


def _is_well_mixed(clues: Sequence[PuzzleClue], twists: range) -> bool:
    return has_ideas(clues) and sum(twist_of(clue) is not None for clue in clues) in twists


def accepted(plot: Plot, level: Level, grade: Grade, twists: range) -> ReasonedSolution | None:
    sheet, limits = plot.sheet, grade.limits
    # Shuffled, so that the clues' numbers do not give away the order in which to use them.
    clues = plot.chance.shuffled(plot.clues)
    while True:
        if len(clues) < limits.clues[0] or not _is_well_mixed(clues, twists):
            return no("mix")
        premises = [plot.deck.premises[clue] for clue in clues]
        if not (worked := reason(sheet, premises, plot.start, plot.layout, most_what_ifs=limits.what_ifs)):
            return no("unsolved")
        if not (unused := worked.unused):
            break
        # Without them the solver may go another way, and the solution printed must be the one that passed.
        clues = [clue for clue, premise in zip(clues, premises, strict=True) if premise not in unused]
    if max(lengths := worked.lengths) > limits.step_length:
        return no("long step")
    if sum(lengths) > limits.most_length(sheet.size) + _LENGTH_OF_A_TWIST * plot.twists:
        return no("long")
    if grade.is_plain and (is_too_subtle(worked) or any(step.effort for step in worked.steps)):
        return no("subtle")
    climax = worked.steps[len(worked.steps) // 2] if grade.is_plain else worked.climax
    if sheet.is_found(climax.before, sheet.world.hidden):
        return no("climax")
    if not grade.is_plain and not any(step.effort and worked.idea(step).is_named for step in worked.steps):
        return no("no idea")
    if "witnesses" in map(twist_of, clues) and not _exposes_a_witness(worked):
        return no("unexposed")
    if worked.level != level:
        return no(f"is {worked.level}")
    return worked


def _exposes_a_witness(worked: ReasonedSolution) -> bool:
    """Whether knowing who is mistaken is a step on the way, and not just something to check at the end."""
    return any(isinstance(move := step.moves[0], Link) and move.finding.why is Why.MUST_HOLD for step in worked.steps)
