"""Chooses and orders the steps that take only a glance, so that each leads somewhere and comes when it is needed."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.puzzles.solver.elimination import Premise
from publisher.puzzles.solver.marks import Marks, Sheet
from publisher.puzzles.solver.propagators import Finding, Propagator


class Glance(NamedTuple):
    premise: Premise
    propagator: Propagator
    finding: Finding
    before: Marks
    after: Marks
    """With all that the totals then show."""


def glances(sheet: Sheet, premises: Sequence[Premise], marks: Marks, wanted: Sequence[Premise] = ()) -> list[Glance]:
    """All that single statements show, one settled cell after another. A `wanted` premise is used if it can be."""
    start, path = marks, []
    for premise in wanted:
        if glance := _most_telling(sheet, [premise], marks):
            path.append(glance)
            marks = glance.after
    kept = len(path)
    while leg := _to_next_cell(sheet, premises, marks):
        path += leg
        marks = leg[-1].after
    return path[:kept] + _pruned(sheet, path[kept:], sheet.blank & ~marks) if marks != start else []


def _to_next_cell(sheet: Sheet, premises: Sequence[Premise], marks: Marks) -> list[Glance]:
    """Just the glances that settle another cell or, if none can be settled, all that are left."""
    start, known, path = marks, sheet.known(marks), []
    while glance := _most_telling(sheet, premises, marks):
        path.append(glance)
        marks = glance.after
        if settled := sheet.known(marks) ^ known:
            return _pruned(sheet, path, start & ~marks & settled * sheet.column)
    return path


def _most_telling(sheet: Sheet, premises: Sequence[Premise], marks: Marks) -> Glance | None:
    """The glance that settles most cells, or failing that crosses out most marks."""
    view, best, best_score = sheet.views[marks], None, (0, -sheet.width)
    for premise in premises:
        for propagator in premise.propagators:
            for finding in propagator.see(marks, view).findings:
                if cut := finding.cut & marks:
                    after = sheet.settle(marks ^ cut)
                    if (score := (sheet.known(after).bit_count(), -after.bit_count())) > best_score:
                        best, best_score = Glance(premise, propagator, finding, marks, after), score
    return best


def _pruned(sheet: Sheet, path: list[Glance], doomed: Marks) -> list[Glance]:
    """Drops each glance without which the rest still cross out the doomed marks."""
    for place in reversed(range(len(path) - 1)):
        if (rest := _replayed(sheet, path[place + 1 :], path[place].before, doomed)) is not None:
            path[place:] = rest
    return path


def _replayed(sheet: Sheet, path: Sequence[Glance], marks: Marks, doomed: Marks) -> list[Glance] | None:
    replayed = []
    for premise, propagator, old, _, _ in path:
        for finding in propagator.look(marks).findings:
            if finding.is_like(old) and (cut := finding.cut & marks):
                replayed.append(Glance(premise, propagator, finding, marks, marks := sheet.settle(marks ^ cut)))
                break
        if not marks & doomed:
            return replayed
    return None
