"""Why a content's members can lie together in only some ways: a diamond, a group, a band."""

from collections.abc import Sequence
from functools import reduce
from operator import and_

from publisher.model.clues import Related
from publisher.puzzles.solver.ideas import MOST_WEIGHED, shortlist
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import NOWHERE, Marks, Zone, all_placements, bits
from publisher.puzzles.solver.outline import runs
from publisher.puzzles.solver.propagators import Propagator, RegionPropagator
from publisher.text.solutions.terms import Reason, Source, Terms, placement
from publisher.translation import _, ngettext

_MOST_SHOWN = 3
_MOST_BLOCKERS = 5
_EVERY_PLACEMENT = -1


def is_shaped(terms: Terms, content: str, by: Sequence[Propagator]) -> bool:
    """Whether the content's own rule is among the propagators, and gives it a shape with a name."""
    rule = terms.world.rules.get(content, ())
    return content in terms.words.lexicon.shapes and any(part.statement in rule for each in by for part in each.parts)


def listing(terms: Terms, content: str, by: Sequence[Propagator], zones: Sequence[Zone], marks: Marks) -> Reason:
    """The few placements left to a content. Where several statements narrow them down, one speaks first."""
    sheet, parts = terms.sheet, [part for each in by for part in each.parts]
    # A shape with a name is listed whole, and any other less the cells already found.
    hidden = NOWHERE if is_shaped(terms, content, by) else sheet.span(marks, (content,))[1]
    ends_on = NOWHERE if zones[1:] else zones[0] & ~hidden
    if not parts:
        where = _("in {places}").format(places=_options(terms, zones, hidden))
        return Reason(terms.lie(terms.unfound(marks, content), where))
    first, places = shortlist(sheet, parts, marks)
    rest = [part for part in parts if terms.owners(part) != terms.owners(first)]
    if not rest or len(places) == len(zones):
        return _left_by(terms, parts, Source(terms.premise(*parts)), zones, marks, len(terms.owners(*parts)))
    name = terms.premise(first)
    if len(places) <= MOST_WEIGHED:
        every = all_placements(sheet.size, first.total)[0]
        wide = _left_by(terms, [first], Source(name), [every[place] for place in places], marks, hidden=hidden)
        lead = terms.so(wide.facts, wide.claim)
    elif len(rest) == 1 and isinstance(count := rest[0], RegionPropagator):
        claim = _("{premise} allows that only with {places}").format(
            premise=name, places=_options(terms, zones, hidden)
        )
        return Reason(claim, lead=(_count_in_cells(terms, count, marks),), ends_on=ends_on)
    else:
        whom = terms.unfound(marks, content)
        lead = _("{premise} leaves {count} ways to place {whom}").format(premise=name, count=len(places), whom=whom)
    claim = ngettext("of these, only {places} suits {premises}", "of these, only {places} suit {premises}", len(zones))
    claim = claim.format(places=_options(terms, zones, hidden, "and"), premises=terms.premise(*rest))
    return Reason(claim, lead=(lead,), ends_on=ends_on)


def _count_in_cells(terms: Terms, count: RegionPropagator, marks: Marks) -> str:
    """What a count asks, said of the cells that are still open to its content."""
    amount = terms.words.amount(count.least, count.most, *count.what)
    where = terms.among(count.region & terms.sheet.span(marks, count.what)[0], 1 + amount.plural)
    return terms.needs(Source(terms.premise(count)), amount, where, count.what)


def _left_by(
    terms: Terms,
    by: Sequence[Propagator],
    source: Source,
    zones: Sequence[Zone],
    marks: Marks,
    premises: int = 1,
    hidden: Zone | None = None,
) -> Reason:
    content = by[0].what[0]
    if hidden is None:
        hidden = NOWHERE if is_shaped(terms, content, by) else terms.sheet.span(marks, (content,))[1]
    facts = _given(terms, content, by, marks, _EVERY_PLACEMENT)
    is_ruled = any(part.statement in terms.world.rules.get(content, ()) for part in by)
    if not hidden and (is_ruled or facts == (terms.whereabouts(marks, content),)):
        message = ngettext("{premises} leaves only {places}", "{premises} leave only {places}", premises)
    else:
        message = ngettext(
            "{premises} leaves only {places} for {whom}", "{premises} leave only {places} for {whom}", premises
        )
    whom = terms.unfound(marks, content) if hidden else terms.words.the(content)
    claim = message.format(premises=source.name, places=_options(terms, zones, hidden), whom=whom)
    return Reason(claim, facts, ends_on=NOWHERE if zones[1:] else zones[0] & ~hidden)


def _options(terms: Terms, zones: Sequence[Zone], hidden: Zone, joiner: str = "or") -> str:
    return terms.words.listed((placement(zone & ~hidden) for zone in zones), joiner)


def reason(terms: Terms, shape: Propagator, link: Link, source: Source) -> Reason:
    sheet, content = terms.sheet, shape.what[0]
    gone = link.finding.cut & link.before
    must = sheet.span(link.before, shape.what)[1]
    unused, needed = sheet.span(gone, shape.what)[0], sheet.span(link.before ^ gone, shape.what)[1] & ~must
    every, using = all_placements(sheet.size, shape.total)
    zones = [every[place] for place in shortlist(sheet, [shape], link.before)[1]]
    if needed and not unused and (spread := _one_in_each(terms, shape, link.before, needed, source)):
        return spread
    if len(shape.what) == 1 and len(zones) <= (MOST_WEIGHED if needed else _MOST_SHOWN):
        if len(shape.parts) > 1:
            return listing(terms, content, [shape], zones, link.before)
        return _left_by(terms, [shape], source, zones, link.before)
    lost = 0
    for cell in bits(unused | needed):
        lost |= using[cell.bit_length()] if cell & unused else ~using[cell.bit_length()]
    facts = _given(terms, content, [shape], link.before, lost) if len(shape.what) == 1 else ()
    if needed:
        message = _("{premise} leaves {count} ways to place {whom}")
        return Reason(message.format(premise=source.name, count=len(zones), whom=terms.words.the(*shape.what)), facts)
    message = _("{premise} leaves no room for {one} in {cells}")
    claim = message.format(premise=source.name, one=terms.words.a(*shape.what), cells=terms.cells(unused, "or"))
    return Reason(claim, facts, ends_on=unused)


def _one_in_each(terms: Terms, shape: Propagator, marks: Marks, needed: Zone, source: Source) -> Reason | None:
    """As many members as terrains, and no two in the same one: that is quicker to see than a list of placements."""
    clue = shape.statement
    if len(shape.parts) > 1 or not isinstance(clue, Related) or clue.max or clue.need[0] != 1:
        return None
    terrains, may = terms.sheet.relations[clue.relation].classes, terms.sheet.span(marks, shape.what)[0]
    if len(terrains) != shape.total or clue.need[1] < shape.total - 1:
        return None
    parts = [terms.needs(source, terms.words.a(*shape.what), _("in each terrain"), shape.what)]
    for cell in bits(needed):
        if not (terrain := terms.terrain(cell, terrains)) or terrain.cells & may != cell:
            return None
        parts.append(_("{where} that can only be {cell}").format(where=terrain.where, cell=terms.cells(cell)))
    return Reason(terms.joined(parts), ends_on=needed)


def fault(terms: Terms, shape: Propagator, marks: Marks) -> str:
    """What on the map goes against the statement."""
    may, must = terms.sheet.span(marks, shape.what)
    if len(shape.what) == 1 and must.bit_count() >= shape.total:
        return terms.are(must, *shape.what)
    if must and len(shape.what) == 1:
        left = terms.lie(terms.unfound(marks, *shape.what), terms.among(may ^ must, shape.total - must.bit_count()))
        return terms.joined([terms.are(must, *shape.what), left])
    return terms.whereabouts(marks, *shape.what)


def trouble(terms: Terms, shape: Propagator, marks: Marks, source: Source) -> str:
    must, whom = terms.sheet.span(marks, shape.what)[1], terms.unfound(marks, *shape.what)
    if must.bit_count() >= shape.total:
        return terms.breaks(fault(terms, shape, marks), source)
    return _("no way to place {whom} suits {premise}").format(whom=whom, premise=source.name)


def _given(terms: Terms, content: str, by: Sequence[Propagator], marks: Marks, lost: int) -> tuple[str, ...]:
    """What on the map stops those of the `lost` placements that the statements alone would allow."""
    sheet, total = terms.sheet, terms.world.totals[content]
    may, must = sheet.span(marks, (content,))
    using, is_listed = all_placements(sheet.size, total)[1], lost == _EVERY_PLACEMENT
    lost = reduce(and_, (each.placements for each in by), lost & sheet.fitting(total, sheet.everywhere, must))
    lost &= ~sheet.fitting(total, may, must)
    blockers = NOWHERE
    while lost:
        cell = max(bits(sheet.everywhere & ~may), key=lambda cell: (using[cell.bit_length()] & lost).bit_count())
        blockers, lost = blockers | cell, lost & ~using[cell.bit_length()]
    # A list of named shapes shows the cells already found.
    facts = [terms.are(must, content)] if must and not (is_listed and is_shaped(terms, content, by)) else []
    holders = sheet.by_content(marks & blockers * sheet.column)
    if not blockers & ~sheet.known(marks) and len(holders) <= 1:
        return *facts, *(terms.are(zone, other) for other, zone in holders.items())
    is_roundabout = is_listed and may.bit_count() < blockers.bit_count()
    if not is_roundabout and len(runs(blockers)) <= min(_MOST_BLOCKERS, max(_MOST_SHOWN, len(runs(may ^ must)))):
        return *facts, terms.absent(blockers, content)
    return (terms.whereabouts(marks, content),) if is_listed else (fault(terms, by[0], marks),)
