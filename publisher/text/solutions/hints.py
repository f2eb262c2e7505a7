"""Three hints, each giving away more: the way in, the first sure cell, and the key to the hardest step after it."""

from collections.abc import Sequence

from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import Zone
from publisher.puzzles.solver.outline import outcome
from publisher.puzzles.solver.propagators import Why
from publisher.puzzles.solver.techniques import CaseSplit, Deduction, WhatIf
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.solutions.lessons import lesson
from publisher.text.solutions.terms import Terms
from publisher.translation import _, ngettext

_MOST_NAMED = 4


def hints(terms: Terms, puzzle: WorkedSolution) -> tuple[str, str, str]:
    sheet, words, first = puzzle.sheet, terms.words, puzzle.first_result
    results = [outcome(sheet, move) for move in first.moves]
    settled = next(marks for result in results for marks in (result.circled, result.forced) if marks)
    content, zone = next(iter(sheet.by_content(settled).items()))
    done = puzzle.steps.index(first) + 1
    later = [step for step in puzzle.steps[done:] if step.premises]
    if 0 < len(way_in := puzzle.way_in()) <= _MOST_NAMED:
        start = ngettext(
            "Start with {premises}. It places {one}.", "Start with {premises}. Together they place {one}.", len(way_in)
        ).format(premises=terms.named(way_in), one=words.a(content))
    elif first.premises:
        start = _("Cross out all that is plainly wrong, then use {premises} to find {one}.")
        start = start.format(premises=terms.named(first.premises), one=words.a(content))
    else:
        start = _("Cross out all that is plainly wrong, then look for {one}.").format(one=words.a(content))
    on_the_way = [step for step in puzzle.steps[: done - 1] if step.premises and set(step.premises) <= set(way_in)]
    opening = [start, *_idea(puzzle, max([first, *on_the_way], key=puzzle.weight))]
    # Where the hidden one is, is the whole puzzle's prize, and too much for a hint.
    if content == terms.world.hidden:
        result = [_("You can place {whom} before anything else.").format(whom=words.the(content))]
    else:
        result = [_("You can be sure that {fact}.").format(fact=terms.are(zone, content))]
    if later:
        result.append(_("Go on with {premises}.").format(premises=terms.named(later[0].premises)))
    one, two, three = (" ".join(map(words.sentence, each)) for each in (opening, result, _key(terms, puzzle, later)))
    return one, two, three


def key_step(puzzle: WorkedSolution, steps: Sequence[Deduction]) -> Deduction:
    """The first of the hardest, so that saying how far to get before it gives away only easier ones."""
    sheet = puzzle.sheet
    return max(steps, key=lambda step: (puzzle.weight(step), outcome(sheet, step.moves[0]).circled.bit_count()))


def _idea(puzzle: WorkedSolution, step: Deduction) -> list[str]:
    idea = puzzle.idea(step)
    return [_("The idea is “{name}”.").format(name=lesson(idea).name)] if idea.is_named else []


def _key(terms: Terms, puzzle: WorkedSolution, later: Sequence[Deduction]) -> list[str]:
    sheet, first = puzzle.sheet, puzzle.first_result
    step = key_step(puzzle, later or [first])
    move, whom = step.moves[0], terms.unfound(step.before, puzzle.about(step))
    if isinstance(move, WhatIf):
        supposed = (terms.are if move.holds else terms.are_not)(move.case.zone, move.content)
        question = _("Suppose {fact}: what goes wrong?").format(fact=supposed)
    elif isinstance(move, CaseSplit):
        question = _("List the few ways left to place {whom}.").format(whom=whom)
    else:
        circled, crossed, forced = outcome(sheet, move)
        question = _("Look closely at {cells}.").format(cells=terms.cells(sheet.cells(circled or crossed or forced)))
        if isinstance(move, Link) and (inner := move.innermost).propagator and inner.finding.why is Why.NEEDS_THESE:
            question = _("Look closely at {cells}.").format(cells=terms.cells(Zone(inner.finding.about)))
        elif circled or sheet.cells(crossed).bit_count() > _MOST_NAMED:
            question = _("What room is left for {whom}?").format(whom=whom)
    found = [
        content
        for content in terms.world.visible
        if sheet.is_found(step.before, content) and not sheet.is_found(first.after, content)
    ]
    premises = terms.named(step.premises) if step.premises else _("the totals")
    if found:
        # The places of the content found last tell the reader that they have come far enough, and rightly.
        last = max(found, key=lambda content: sum(not sheet.is_found(each.before, content) for each in puzzle.steps))
        when = _("Once you know that {fact}, take {premises}.")
        when = when.format(fact=terms.are(sheet.zone(step.before, last), last), premises=premises)
    else:
        when = _("When nothing simpler works, take {premises}.").format(premises=premises)
    return [when, *_idea(puzzle, step), question]
