"""Tells links: the reason for one, and what a chain of them makes of a supposition."""

from collections.abc import Iterator
from itertools import groupby

from publisher.model.world import EMPTY
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import Marks
from publisher.puzzles.solver.outline import consequences, runs
from publisher.puzzles.solver.propagators import QuotaPropagator, Why
from publisher.puzzles.solver.techniques import Case, CaseSplit, WhatIf
from publisher.text.english import listed
from publisher.text.solutions import shape_reasons, totals_reasons
from publisher.text.solutions.quota_reasons import QuotaReasons
from publisher.text.solutions.terms import Terms, cells, clauses, placement


def chain_lines(terms: Terms, move: CaseSplit | WhatIf, case: Case) -> Iterator[str]:
    """What a supposition leads to, one link to a line, and what then goes wrong."""
    for link, result in consequences(terms.sheet, move, case):
        forced = terms.are_all(result.forced)
        if link and link.finding.why is Why.LAST_PLACES:
            line = totals_reasons.last_places(terms, link)
        elif link and (result.circled or result.crossed):
            found = [*terms.are_all(result.circled), *not_there(terms, result.crossed, link.after)]
            why = terms.premise(link.propagator).removeprefix("the ") if link.propagator else reason(terms, link)
            line = f"{clauses(found)} ({why})"
        else:
            yield clauses(can_only_be(terms, result.forced, link.after if link else case.start))
            continue
        yield f"{line}, so {clauses(forced)}" if forced else line
    if case.fails:
        yield f"then {trouble(terms, case.chain[-1])}"


def case_lines(terms: Terms, split: CaseSplit, compared: bool) -> Iterator[str]:
    """One line for each case, or for several that go the same way."""
    has_name = shape_reasons.shape_noun(terms, split.content, split.by)
    found = 0 if has_name else terms.sheet.span(split.before, (split.content,))[1]
    told = [(list(chain_lines(terms, split, case)), case) for case in split.cases if case.chain or compared]
    told.sort(key=lambda entry: (not entry[1].fails, not entry[0], entry[0]))
    for lines, alike in groupby(told, key=lambda entry: entry[0]):
        zones = [case.zone & ~found for _, case in alike]
        options = listed(map(placement, zones), "or")
        subject = f"{terms.some(zones[0].bit_count(), split.content)} in {options}"
        if split.content == EMPTY:
            subject = f"{options} empty"
        if not lines:
            yield f"the only alternative is {subject}"
        else:
            yield f"with {subject}: {'; '.join(lines).removeprefix('then ')}"


def reason(terms: Terms, link: Link) -> str:
    if link.propagator is None:
        return totals_reasons.crowded(terms, link)
    if isinstance(link.propagator, QuotaPropagator):
        return QuotaReasons(terms, link.propagator, link).reason()
    return shape_reasons.reason(terms, link.propagator, link)


def trouble(terms: Terms, link: Link, brief: bool = False) -> str:
    if link.propagator is None:
        return totals_reasons.trouble(terms, link)
    if isinstance(link.propagator, QuotaPropagator):
        reasons = QuotaReasons(terms, link.propagator, link)
        return reasons.brief_trouble() if brief else f"{reasons.trouble()}, which breaks {reasons.premise}"
    return shape_reasons.trouble(terms, link.propagator, link)


def can_only_be(terms: Terms, forced: Marks, marks: Marks, again: bool = False) -> list[str]:
    """As in: 4 can only be a toad; 15 only truly empty."""
    return [
        f"{cells(zone)} {'only' if place or again else 'can only be'} {terms.being(zone, content, marks)}"
        for place, (content, zone) in enumerate(terms.sheet.by_content(forced).items())
    ]


def not_there(terms: Terms, crossed: Marks, after: Marks) -> list[str]:
    parts = []
    for content, zone in terms.sheet.by_content(crossed).items():
        kept = terms.sheet.zone(after, content)
        if kept and len(runs(kept)) + 1 < len(runs(zone)):
            place = f"is in {cells(kept, 'or')}" if terms.world.totals[content] == 1 else f"are among {cells(kept)}"
            parts.append(f"{terms.all_of(content)} {place}")
        else:
            parts.append(terms.are_not(zone, content))
    return parts
