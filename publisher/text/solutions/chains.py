"""Tells what a chain of glances makes of a supposition, as far as its first contradiction."""

from collections.abc import Iterator
from itertools import groupby

from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import NO_MARKS, NOWHERE, Marks
from publisher.puzzles.solver.outline import Outcome, consequences, outcome, runs
from publisher.puzzles.solver.propagators import RegionPropagator, Why
from publisher.puzzles.solver.techniques import Case, CaseSplit, WhatIf
from publisher.puzzles.solver.twists import ChoicePropagator
from publisher.text.solutions import glance_reasons, shape_reasons, totals_reasons
from publisher.text.solutions.terms import Terms, placement
from publisher.translation import _


def chain_lines(terms: Terms, move: CaseSplit | WhatIf, case: Case, brief: bool = False) -> tuple[list[str], str]:
    """What a supposition leads to, one link to a line; and what then goes wrong, if anything."""
    lines: list[str] = []
    said: set[str] = set()
    for link, result in consequences(terms.sheet, move, case):
        marks = link.after if link else case.start
        # More of a content than there are is a contradiction already, and must not be told as a result.
        spare, too_many = totals_reasons.surplus(terms, marks) or (NO_MARKS, "")
        if line := _line(terms, link, result._replace(forced=result.forced & ~spare), marks, said, brief):
            lines.append(line)
        if too_many:
            return lines, too_many
    return lines, glance_reasons.trouble(terms, case.chain[-1], brief) if case.fails else ""


def _line(terms: Terms, link: Link | None, result: Outcome, marks: Marks, said: set[str], brief: bool) -> str:
    """`said` collects the verdicts on parts of clues, so that a chain gives each once."""
    if link and link.finding.why is Why.LAST_PLACES:
        line = totals_reasons.last_places(terms, link)
    elif link and (result.circled or result.crossed):
        line = terms.joined(shown_by(terms, link, result))
        if isinstance(link.propagator, ChoicePropagator):
            verdicts = [each for each in glance_reasons.decisive(terms, link.propagator, link) if each not in said]
            said.update(verdicts)
            facts = list(glance_reasons.evidence(terms, link.propagator, link)) if verdicts and not brief else []
            line = terms.so(facts, terms.joined([*verdicts, line])) if facts else terms.so(verdicts, line)
        why = terms.label(link.propagator) if link.propagator else totals_reasons.crowded(terms, link).claim
        line = f"{line} ({why})"
    else:
        return terms.joined(terms.can_only_be(result.forced, marks)) if result.forced else ""
    return terms.so([line], terms.joined(terms.are_all(result.forced))) if result.forced else line


def shown_by(terms: Terms, link: Link, result: Outcome | None = None) -> list[str]:
    """What a link circles and crosses out, as facts."""
    circled, crossed, forced = result or outcome(terms.sheet, link)
    region, finding, marks, _after = link.innermost
    if crossed and finding.why is Why.REST_MUST_PASS and isinstance(region, RegionPropagator):
        # Where the rest must go is the reason why they are not elsewhere.
        may, must = terms.sheet.span(marks, region.what)
        left, places = region.total - must.bit_count(), may & ~must & region.region
        where = terms.among(places, left) if region.is_listed else terms.passing(region.clue, left)
        return [terms.lie(terms.unfound(marks, *region.what), where)]
    facts = [*terms.are_all(circled), *not_there(terms, crossed, link.after)]
    return facts or terms.are_all(forced) or not_there(terms, link.before & ~link.after, link.after)


def case_lines(terms: Terms, split: CaseSplit, compared: bool, brief: bool) -> Iterator[str]:
    """One line for each case, or for several that go the same way."""
    is_shaped = shape_reasons.is_shaped(terms, split.content, split.by)
    found = NOWHERE if is_shaped else terms.sheet.span(split.before, (split.content,))[1]
    told = [(_case(terms, split, case, brief), case) for case in split.cases if case.chain or compared]
    told.sort(key=lambda entry: (not entry[1].fails, not entry[0], entry[0]))
    for lines, alike in groupby(told, key=lambda entry: entry[0]):
        places = terms.words.listed((placement(case.zone & ~found) for _lines, case in alike), "or")
        if lines:
            yield _("with {places}: {results}").format(places=places, results=lines)
        else:
            yield _("the only alternative is {places}").format(places=places)


def _case(terms: Terms, split: CaseSplit, case: Case, brief: bool) -> str:
    lines, wrong = chain_lines(terms, split, case, brief)
    if wrong:
        lines.append(_("then {clause}").format(clause=wrong) if lines else wrong)
    return f"{terms.words.forms.space_before_colon}; ".join(lines)


def not_there(terms: Terms, crossed: Marks, after: Marks) -> list[str]:
    parts = []
    for content, zone in terms.sheet.by_content(crossed).items():
        kept = terms.sheet.zone(after, content)
        is_shorter = kept and len(runs(kept)) + 1 < len(runs(zone))
        parts.append(terms.whereabouts(after, content) if is_shorter else terms.are_not(zone, content))
    return parts
