"""A solution in a few lines: its key deductions in full, and only the results of the steps between them."""

from collections.abc import Sequence

from publisher.puzzles.solver.techniques import Deduction
from publisher.puzzles.solver.twists import ChoicePropagator
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.solutions.glance_reasons import has_witnesses, in_clue
from publisher.text.solutions.steps import word_step
from publisher.text.solutions.terms import Terms
from publisher.translation import _

_MOST_KEYS = 2
_KEY_WEIGHT = 6
"""A step that weighs less is a plain glance, and is told only if there is nothing harder."""


def key_steps(puzzle: WorkedSolution) -> tuple[int, ...]:
    """The indexes of the hardest steps, in order."""
    weights = [puzzle.weight(step) for step in puzzle.steps]
    hardest = sorted(range(len(weights)), key=lambda place: (-weights[place], -place))[:_MOST_KEYS]
    return tuple(sorted(place for place in hardest if place == hardest[0] or weights[place] >= _KEY_WEIGHT))


def who_is_mistaken(terms: Terms, puzzle: WorkedSolution) -> str:
    """A sentence for each clue that has witnesses."""
    choices = [
        choice
        for clue in puzzle.clues
        for choice in clue.propagators
        if isinstance(choice, ChoicePropagator) and has_witnesses(choice)
    ]
    said = []
    for choice in choices:
        who = terms.words.witness(choice.verdicts(puzzle.solution).index(False))
        clause = _("it was {who} who was mistaken").format(who=who)
        said.append(in_clue(terms, choice, clause) if choices[1:] else clause)
    return terms.prose(*said)


def brief(terms: Terms, puzzle: WorkedSolution) -> tuple[str, ...]:
    """It leaves the answer itself to the map beside it."""
    lines, done = [], 0
    for place in key_steps(puzzle):
        # Told afresh, as the steps that it might recall are not printed.
        terms.told.clear()
        lines += [*_summary(terms, puzzle.steps[done:place], done == 0), word_step(terms, puzzle.steps[place]).text]
        done = place + 1
    return (*lines, terms.prose(_("the rest follows"))) if puzzle.steps[done:] else tuple(lines)


def _summary(terms: Terms, steps: Sequence[Deduction], is_first: bool) -> list[str]:
    if not steps or not (settled := terms.sheet.newly_known(steps[0].before, steps[-1].after)):
        return [terms.prose(_("cross out all that is plainly wrong"))] if steps and is_first else []
    facts = terms.joined(terms.are_all(settled))
    return [terms.prose((_("first, {facts}") if is_first else _("next, {facts}")).format(facts=facts))]
