"""What idea a step has, how hard it is to see, and so how hard a whole solution is."""

from collections.abc import Sequence

from publisher.puzzles.solver.arguments import Argument, Idea
from publisher.puzzles.solver.elimination import Premise
from publisher.puzzles.solver.ideas import candidates, shortlist
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import Marks, Sheet, bits
from publisher.puzzles.solver.outline import outcome
from publisher.puzzles.solver.propagators import RegionPropagator, RelationPropagator, ShapePropagator, Why
from publisher.puzzles.solver.techniques import CaseSplit, Deduction, Move, WhatIf, cases_of

_PLENTY = 4
"""More open steps than this make none easier to find."""


def idea_of(sheet: Sheet, move: Move) -> Idea:
    if isinstance(move, Argument):
        return move.idea
    if isinstance(move, WhatIf):
        return Idea.WHAT_IF
    if isinstance(move, CaseSplit):
        if any(case.chain for case in move.cases):
            return Idea.CASES
        return Idea.COVERS if move.cases[1:] and outcome(sheet, move).circled else Idea.LIST
    propagator, why = move.propagator, move.finding.why
    if propagator is None:
        return Idea.PIGEONHOLE if why is Why.CROWDING else Idea.COUNTING
    if isinstance(propagator, ShapePropagator) and len(propagator.what) == 1 and outcome(sheet, move).circled:
        return Idea.COVERS if shortlist(sheet, [propagator], move.before)[1][1:] else Idea.GLANCE
    if isinstance(propagator, RelationPropagator) and cornered(propagator, move):
        return Idea.TERRAINS if propagator.relation.classes else Idea.SHADOW
    return Idea.GLANCE


def cornered(relation: RelationPropagator, link: Link) -> tuple[str, ...]:
    """The contents, if any, that a glance shows cannot keep away from some cells, though none is yet found there."""
    sheet, why = relation.sheet, link.finding.why
    if relation.most or not relation.any_will_do:
        return ()
    if why is Why.PARTNER_SERVES_TOO_MANY:
        casters, near = relation.what, relation.relation.behind
    elif why is Why.REST_MUST_FAIL:
        casters, near = relation.to, relation.relation.ahead
    else:
        return ()
    found = sheet.span(link.before, casters)[1]
    return () if all(near[cell] & found for cell in bits(sheet.cells(link.finding.cut & link.before))) else casters


def about(sheet: Sheet, move: Move) -> str:
    """The content that a move concerns."""
    if not isinstance(move, Link):
        return move.content
    circled, crossed, forced = outcome(sheet, move)
    return next(iter(sheet.by_content(circled or crossed or forced or move.before ^ move.after)))


def weight(sheet: Sheet, step: Deduction) -> int:
    """How hard a step is to see: 1 to 5 for a glance, about 12 for an idea, and 20 or more for a supposition."""
    return sum(_weight(sheet, move, len(step.premises)) for move in step.moves) or 1


def _weight(sheet: Sheet, move: Move, cited: int) -> int:
    if isinstance(move, Link):
        if idea_of(sheet, move).is_named:
            return 6
        propagator = move.innermost.propagator
        if propagator is None:
            return 0
        plain = 2 if isinstance(propagator, RegionPropagator) else 3 if len(propagator.contents) <= 2 else 4
        return plain + bool(move.inner)
    if isinstance(move, Argument):
        return 4 + 2 * cited + 2 * move.effort
    if links := sum(case.length for case in cases_of(move)):
        return 12 + 3 * cited + 4 * links
    return 4 + 2 * cited + len(cases_of(move))


def open_steps(sheet: Sheet, premises: Sequence[Premise], step: Deduction) -> int:
    """How many steps as easy as this one a solver could take in its place. A supposition counts as the only one."""
    marks = step.before
    if not step.premises:
        return _PLENTY
    if isinstance(step.moves[0], Link):
        count = sum(any(part.look(marks).cut & marks for part in each.propagators) for each in premises)
    else:
        count = 0 if step.supposes else len(_results(sheet, premises, marks))
    return min(max(count, 1), _PLENTY)


def _results(sheet: Sheet, premises: Sequence[Premise], marks: Marks) -> set[Marks]:
    return {move.after for _, move in candidates(sheet, premises, marks)}


def effort(sheet: Sheet, premises: Sequence[Premise], steps: Sequence[Deduction]) -> int:
    """The steps' weights. One that is the only way on counts double, and one of four counts a quarter more."""
    twelfths = sum(weight(sheet, step) * (12 + 12 // open_steps(sheet, premises, step)) for step in steps)
    return twelfths // 12
