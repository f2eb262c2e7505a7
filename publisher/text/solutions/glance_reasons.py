"""Why a glance at any kind of statement holds, and what goes wrong when one is a contradiction."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from publisher.model.clues import Count, If, Related, Side, Some
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import NO_MARKS, Marks
from publisher.puzzles.solver.propagators import (
    EVERYTHING,
    Propagator,
    QuotaPropagator,
    RegionPropagator,
    ShapePropagator,
    Why,
)
from publisher.puzzles.solver.twists import AlikePropagator, ChoicePropagator, ComparePropagator
from publisher.text.grammar import is_testimony
from publisher.text.solutions import shape_reasons, totals_reasons
from publisher.text.solutions.quota_reasons import QuotaReasons, at_least, at_most
from publisher.text.solutions.terms import Reason, Source, Terms
from publisher.translation import _, pgettext


def reason(terms: Terms, link: Link, source: Source | None = None) -> Reason:
    """Inside a twist, the caller says how to name the `source`."""
    if (propagator := link.propagator) is None:
        return totals_reasons.crowded(terms, link)
    is_whole, source = source is None, source or terms.source(propagator)
    if isinstance(propagator, QuotaPropagator):
        return QuotaReasons(terms, propagator, link, source).reason()
    if isinstance(propagator, ShapePropagator):
        return shape_reasons.reason(terms, propagator, link, source)
    if isinstance(propagator, AlikePropagator):
        return _alike(terms, propagator, link, source)
    assert link.inner
    if isinstance(propagator, ComparePropagator):
        floor, ceiling = _bounds(terms, propagator, link)
        return _after(floor if link.finding.why is Why.AT_LEAST else ceiling, reason(terms, link.inner, source))
    assert isinstance(propagator, ChoicePropagator)
    if not is_whole:
        facts, inner = list(evidence(terms, propagator, link)), reason(terms, link.inner, source)
        if facts and isinstance(count := link.inner.propagator, QuotaPropagator) and _is_miscount(propagator):
            way = _("the number given must be too small") if count.least else _("the number given must be too large")
            return replace(inner, lead=(terms.so(facts, way), *inner.lead))
        return _after(facts, inner)
    return following(terms, _decided(terms, propagator, link), link.inner)


def _is_miscount(choice: ChoicePropagator) -> bool:
    """Whether it is the denial of a count, which leaves either fewer or more."""
    either = choice.statement
    if not isinstance(either, Some) or (len(either.of), either.min) != (2, 1):
        return False
    fewer, more = either.of
    if not (isinstance(fewer, Count | Related) and isinstance(more, Count | Related)):
        return False
    return fewer.max < more.min and structs.replace(fewer, min=more.min, max=more.max) == more


def following(terms: Terms, lead: list[str], link: Link) -> Reason:
    """A glance at the part of a clue which these sentences have just shown to be true, or false."""
    inner = reason(terms, link, Source(pgettext("what has just been shown", "that"), is_result=True))
    return replace(inner, lead=(*lead, *inner.lead))


def fault(terms: Terms, propagator: Propagator, marks: Marks) -> str:
    """What on the map goes against a statement."""
    finding = next(each for each in propagator.look(marks).findings if each.cut == EVERYTHING)
    link = Link(propagator, finding, marks, NO_MARKS)
    if isinstance(propagator, QuotaPropagator):
        return QuotaReasons(terms, propagator, link, Source("")).fault()
    if isinstance(propagator, ShapePropagator):
        return shape_reasons.fault(terms, propagator, marks)
    if isinstance(propagator, ComparePropagator):
        floor, ceiling = _bounds(terms, propagator, link)
        return terms.joined([*floor, *ceiling])
    if isinstance(propagator, AlikePropagator):
        if not propagator.pair & ~terms.sheet.known(marks):
            return terms.joined(terms.are_all(marks & propagator.pair * terms.sheet.column))
        return _("{cells} cannot hold the same thing").format(cells=terms.cells(propagator.pair))
    assert isinstance(propagator, ChoicePropagator)
    return terms.joined(list(evidence(terms, propagator, link)) or [_("that cannot be")])


def trouble(terms: Terms, link: Link, brief: bool = False) -> str:
    """The contradiction that ends a chain."""
    if (propagator := link.propagator) is None:
        return totals_reasons.trouble(terms, link)
    source = terms.source(propagator)
    if isinstance(propagator, QuotaPropagator):
        reasons = QuotaReasons(terms, propagator, link, source)
        return reasons.brief_trouble() if brief else reasons.trouble()
    if isinstance(propagator, ShapePropagator):
        return shape_reasons.trouble(terms, propagator, link.before, source)
    if isinstance(propagator, ChoicePropagator) and (verdicts := decisive(terms, propagator, link)):
        facts = [] if brief else list(evidence(terms, propagator, link))
        return terms.breaks(terms.so(facts, terms.joined(verdicts)), source)
    return terms.breaks(fault(terms, propagator, link.before), source)


def has_witnesses(choice: ChoicePropagator) -> bool:
    return isinstance(choice.statement, Some) and is_testimony(choice.statement)


def verdict(terms: Terms, choice: ChoicePropagator, place: int, truth: bool) -> str:
    """As in: the cook is mistaken; the first half is true."""
    if has_witnesses(choice):
        return (_("{who} is right") if truth else _("{who} is mistaken")).format(who=terms.words.witness(place))
    # The first option of "if A, then B" is that A is false.
    truth ^= isinstance(choice.statement, If) and place == 0
    if len(choice.options) == 2:
        part = _("the second half") if place else _("the first half")
    else:
        part = _("statement ({letter})").format(letter=chr(ord("a") + place % 26))
    return (_("{part} is true") if truth else _("{part} is false")).format(part=part)


def decisive(terms: Terms, choice: ChoicePropagator, link: Link) -> list[str]:
    """The verdicts on which a glance at a choice rests."""
    settled = _settled(choice, link)
    if has_witnesses(choice) and settled[1:]:
        who = terms.words.listed(terms.words.witness(place) for place, _truth in settled)
        return [(_("{who} are right") if settled[0][1] else _("{who} are mistaken")).format(who=who)]
    return [verdict(terms, choice, place, truth) for place, truth in settled]


def in_clue(terms: Terms, choice: ChoicePropagator, clause: str) -> str:
    return _("in {premise} {clause}").format(premise=terms.premise(choice), clause=clause)


def recalled(terms: Terms, choice: ChoicePropagator, place: int, truth: bool) -> str | None:
    """A verdict that an earlier step has shown. One that is new is noted, and left for the caller to show."""
    if (step := terms.told.setdefault((choice, place, truth), terms.step)) == terms.step:
        return None
    clause = in_clue(terms, choice, verdict(terms, choice, place, truth))
    if isinstance(choice.statement, If) and place:
        clause = _("{premise} applies").format(premise=terms.premise(choice))
    return _("{clause} (step {number})").format(clause=clause, number=step)


def _decided(terms: Terms, choice: ChoicePropagator, link: Link) -> list[str]:
    place, truth = link.finding.about, link.finding.why is Why.MUST_HOLD
    if earlier := recalled(terms, choice, place, truth):
        return [earlier]
    shown = [terms.told.setdefault((choice, *each), terms.step) < terms.step for each in _settled(choice, link)]
    facts = [] if all(shown) else list(evidence(terms, choice, link))
    if isinstance(choice.statement, If) and place:
        return [terms.so(facts, _("{premise} applies").format(premise=terms.premise(choice)))]
    result = verdict(terms, choice, place, truth)
    if not (verdicts := decisive(terms, choice, link)):
        return [in_clue(terms, choice, result)]
    return [terms.so(facts, in_clue(terms, choice, terms.joined(verdicts))), _("so {clause}").format(clause=result)]


def _settled(choice: ChoicePropagator, link: Link) -> list[tuple[int, bool]]:
    truth = link.finding.why in (Why.MUST_FAIL, Why.TOO_MANY_HOLD)
    return [(place, truth) for place, each in enumerate(choice.verdicts(link.before)) if each is truth]


def evidence(terms: Terms, choice: ChoicePropagator, link: Link) -> Iterator[str]:
    for place, truth in _settled(choice, link):
        holds, fails = choice.options[place]
        yield fault(terms, fails if truth else holds, link.before)


def _after(facts: list[str], inner: Reason) -> Reason:
    return replace(inner, facts=(*facts, *inner.facts))


def _bounds(terms: Terms, compare: ComparePropagator, link: Link) -> tuple[list[str], list[str]]:
    """The least that the smaller side counts, if that is anything, and the most that the larger can."""
    larger, smaller, _gap = compare.margins[link.finding.about]
    floor, ceiling = compare.bounds(smaller, link.before)[0], compare.bounds(larger, link.before)[1]

    def counter(side: Side) -> QuotaPropagator:
        return RegionPropagator(terms.sheet, Count(side.what, side.where, 0, 0))

    return [at_least(terms, floor, counter(smaller))] if floor > 0 else [], [at_most(terms, ceiling, counter(larger))]


def _alike(terms: Terms, alike: AlikePropagator, link: Link, source: Source) -> Reason:
    sheet, premise = terms.sheet, source.name
    known = alike.pair & sheet.known(link.before)
    if link.finding.why is Why.NO_TWIN:
        message = _("{premise} needs two of a kind in {cells}, which rules out whatever has only one left")
        return Reason(message.format(premise=premise, cells=terms.cells(alike.pair)), ends_on=alike.pair)
    if not known:
        message = _("{premise} leaves {cells} only the marks that they share")
        return Reason(message.format(premise=premise, cells=terms.cells(alike.pair)))
    other = alike.pair ^ known
    message = _("{premise} needs the same in {cell}") if alike.same else _("{premise} needs something else in {cell}")
    facts = tuple(terms.are_all(link.before & known * sheet.column))
    return Reason(message.format(premise=premise, cell=terms.cells(other)), facts, ends_on=other)
