"""Three hints, each giving away more: the way in, the first sure cell, and the key to the hardest step after it."""

from collections.abc import Sequence

from publisher.puzzles.solver.elimination import Premise
from publisher.puzzles.solver.outline import outcome
from publisher.puzzles.solver.techniques import CaseSplit, Deduction, WhatIf
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.english import listed
from publisher.text.solutions.terms import Terms, cells

_MOST_NAMED = 4


def hints(terms: Terms, puzzle: WorkedSolution) -> tuple[str, str, str]:
    sheet = puzzle.sheet
    way_in, first = puzzle.way_in(), puzzle.first_result
    results = [outcome(sheet, move) for move in first.moves]
    settled = next(marks for result in results for marks in (result.circled, result.forced) if marks)
    content, zone = next(iter(sheet.by_content(settled).items()))
    later = puzzle.steps[puzzle.steps.index(first) + 1 :]
    one = terms.some(1, content)
    if 0 < len(way_in) <= _MOST_NAMED:
        start = f"Start with {terms.named(way_in)}. {'Together they place' if way_in[1:] else 'It places'} {one}."
    else:
        search = f"use {terms.named(first.premises)} to find" if first.premises else "look for"
        start = f"Cross out all that is plainly wrong, then {search} {one}."
    # Where the hidden one is, is the whole puzzle's prize, and too much for a hint.
    if content == terms.world.hidden:
        result = f"You can place {terms.all_of(content)} before anything else."
    else:
        result = f"You can be sure that {terms.are(zone, content)}."
    if onward := next((step for step in later if step.premises), None):
        result += f" Go on with {terms.named(onward.premises)}."
    return start, result, _key(terms, puzzle, [step for step in later if step.premises] or [first])


def _together(terms: Terms, premises: Sequence[Premise]) -> str:
    return terms.named(premises) + " together" * (len(premises) > 1)


def _key(terms: Terms, puzzle: WorkedSolution, steps: Sequence[Deduction]) -> str:
    """The hardest of these steps or, if all are glances, one past the middle that settles a cell."""
    sheet, hidden = puzzle.sheet, terms.world.hidden
    step = max(steps, key=lambda step: (len(step.premises), step.effort))
    if not step.effort:
        telling = [step for step in steps if set(sheet.by_content(outcome(sheet, step.moves[0]).circled)) - {hidden}]
        step = (telling or steps)[len(telling or steps) * 2 // 3]
    found = [
        content
        for content in terms.world.visible
        if sheet.is_found(step.before, content) and not sheet.is_found(puzzle.start, content)
    ]
    # The places of the content found last tell the reader that they have come far enough, and rightly.
    found.sort(key=lambda content: sum(not sheet.is_found(each.before, content) for each in puzzle.steps))
    when = "When nothing simpler works" if step.effort else "Later"
    if found:
        when = f"With {terms.at(sheet.zone(step.before, found[-1]), found[-1])}"
    take = f"{when}, take {_together(terms, step.premises)}." if step.premises else f"{when}, count what is left."
    move = step.moves[0]
    if isinstance(move, WhatIf):
        said = terms.are if move.holds else terms.are_not
        return f"{take} What goes wrong if {said(move.case.zone, move.content)}?"
    if isinstance(move, CaseSplit):
        return f"{take} List the few ways left to place {terms.all_of(move.content)}."
    shown = {name: zone for name, zone in sheet.by_content(outcome(sheet, move).circled).items() if name != hidden}
    if shown:
        return f"{take} You will find that {listed(terms.are(zone, name) for name, zone in shown.items())}."
    return f"{take} Look closely at {cells(sheet.cells(step.before ^ move.after))}."
