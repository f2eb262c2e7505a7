"""Three hints, each giving away more: the way in, the first sure cell, and the key to the hardest step after it."""

from collections.abc import Sequence

from publisher.puzzles.solver.arguments import Idea
from publisher.puzzles.solver.elimination import Premise
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import Marks, Zone
from publisher.puzzles.solver.outline import outcome
from publisher.puzzles.solver.propagators import Why
from publisher.puzzles.solver.techniques import CaseSplit, Deduction, WhatIf
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.solutions.lessons import lesson
from publisher.text.solutions.terms import Terms
from publisher.translation import _, ngettext

_MOST_NAMED = 4
_MOST_NEXT = 3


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
        ).format(premises=terms.named(way_in), one=terms.amount(zone.bit_count(), content))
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
        result = [_("You can be sure that {fact}.").format(fact=terms.are(zone, content, named=True))]
    if later:
        result.append(_next_find(terms, puzzle, puzzle.steps[done:]))
    one, two, three = (" ".join(map(words.sentence, each)) for each in (opening, result, _key(terms, puzzle, later)))
    return one, two, three


def key_step(puzzle: WorkedSolution, steps: Sequence[Deduction]) -> Deduction:
    """The first of the hardest, so that saying how far to get before it gives away only easier ones."""
    sheet = puzzle.sheet
    return max(steps, key=lambda step: (puzzle.weight(step), outcome(sheet, step.moves[0]).circled.bit_count()))


def _next_find(terms: Terms, puzzle: WorkedSolution, steps: Sequence[Deduction]) -> str:
    """What to use next and, unless that takes a supposition or many statements, what it will find."""
    sheet = puzzle.sheet
    used: list[Premise] = []
    for step in steps:
        used += [premise for premise in step.premises if premise not in used]
        if step.supposes or len(used) > _MOST_NEXT:
            break
        if used and (settled := sheet.newly_known(step.before, step.after)):
            content = next(iter(sheet.by_content(outcome(sheet, step.moves[0]).circled or settled)))
            count = (sheet.span(settled, (content,))[0]).bit_count()
            whom = terms.amount(count, content)
            if sheet.span(step.before, (content,))[1]:
                is_last = sheet.is_found(step.after, content)
                whom = terms.unfound(step.before, content) if is_last else terms.more(count, content)
            return _("Go on with {premises} to find {whom}.").format(premises=terms.named(used), whom=whom)
    return _("Go on with {premises}.").format(premises=terms.named(next(s.premises for s in steps if s.premises)))


def _idea(puzzle: WorkedSolution, step: Deduction) -> list[str]:
    idea = puzzle.idea(step)
    return [_("The idea is “{name}”.").format(name=lesson(idea).name)] if idea.is_named else []


def _key(terms: Terms, puzzle: WorkedSolution, later: Sequence[Deduction]) -> list[str]:
    sheet, first = puzzle.sheet, puzzle.first_result
    step = key_step(puzzle, later or [first])
    move, whom = step.moves[0], terms.unfound(step.before, puzzle.about(step))
    if isinstance(move, WhatIf):
        supposed = (terms.are if move.holds else terms.are_not)(move.case.zone, move.content, named=True)
        question = _("Suppose {fact}: what goes wrong?").format(fact=supposed)
    elif isinstance(move, CaseSplit):
        question = _("List the few ways left to place {whom}.").format(whom=whom)
    else:
        circled, crossed, forced = outcome(sheet, move)
        question = _look_at(terms, sheet.cells(circled or crossed or forced))
        if isinstance(move, Link) and (inner := move.innermost).propagator and inner.finding.why is Why.NEEDS_THESE:
            question = _look_at(terms, Zone(inner.finding.about))
        elif circled or sheet.cells(crossed).bit_count() > _MOST_NAMED:
            question = _("What room is left for {whom}?").format(whom=whom)
    premises = terms.named(step.premises) if step.premises else _("the totals")
    if fact := _foothold(terms, puzzle, step.before):
        when = _("Once you know that {fact}, take {premises}.").format(fact=fact, premises=premises)
    elif puzzle.idea(step) is Idea.GLANCE and step in later[:2]:
        when = _("Next, take {premises}.").format(premises=premises)
    else:
        when = _("When nothing simpler works, take {premises}.").format(premises=premises)
    return [when, *_idea(puzzle, step), question]


def _look_at(terms: Terms, zone: Zone) -> str:
    return _("Look closely at {places}.").format(places=terms.named_cells(zone))


def _foothold(terms: Terms, puzzle: WorkedSolution, marks: Marks) -> str:
    """What was found last, a whole kind if there is one. It tells readers that they have come far enough."""
    sheet = puzzle.sheet

    def found(content: str, at: Marks = marks) -> Zone:
        return sheet.span(at, (content,))[1]

    def rank(content: str) -> tuple[bool, int]:
        return sheet.is_found(marks, content), sum(found(content) & ~found(content, s.before) > 0 for s in puzzle.steps)

    news = [content for content in terms.world.visible if found(content) != found(content, puzzle.first_result.after)]
    if not news or puzzle.first_result.before == marks:
        return ""
    last = max(news, key=rank)
    return terms.are(found(last), last, named=True)
