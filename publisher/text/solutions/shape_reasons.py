"""Why a content's members can lie together in only some ways: a diamond, a group, a band."""

from collections.abc import Sequence
from functools import reduce
from operator import and_

from publisher.model.world import EMPTY
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import Marks, Zone, all_placements, bits
from publisher.puzzles.solver.outline import runs
from publisher.puzzles.solver.propagators import Propagator
from publisher.text.english import Noun, listed
from publisher.text.solutions.terms import Terms, cells, placement

_MOST_SHOWN = 3
_MOST_BLOCKERS = 5
_EVERY_PLACEMENT = -1


def shape_noun(terms: Terms, content: str, by: Sequence[Propagator]) -> Noun | None:
    """The name of a content's shape, if its own rule is among the propagators."""
    is_ruled = any(part.statement in terms.world.rules.get(content, ()) for each in by for part in each.parts)
    return terms.words.shapes.get(content) if is_ruled else None


def listing(terms: Terms, content: str, by: Sequence[Propagator], zones: Sequence[Zone], marks: Marks) -> str:
    """The few placements left to a content, less the cells already found unless the placement has a name."""
    noun, shape, found = terms.noun(content), shape_noun(terms, content, by), terms.sheet.span(marks, (content,))[1]
    options = listed((placement(zone if shape else zone & ~found) for zone in zones), "or")
    left = terms.world.totals[content] - found.bit_count()
    whom = f"the last {noun.one if left == 1 else noun.counted(left)}" if found else terms.all_of(content)
    if not by:
        return f"{whom} {'is' if left == 1 else 'are'} in {options}"
    leave = f"{_given(terms, content, by, marks, _EVERY_PLACEMENT)}{terms.premise(*by)} {_leave(terms, by)} only"
    if shape:
        return f"{leave} the {shape.one} {options}" if len(zones) == 1 else f"{leave} {options}"
    return f"{leave} {options} for {whom}"


def reason(terms: Terms, shape: Propagator, link: Link) -> str:
    [content], sheet = shape.what, terms.sheet
    may, must = sheet.span(link.before, shape.what)
    fits = sheet.fitting(shape.total, may, must) & shape.placements
    zones, using = all_placements(sheet.size, shape.total)
    if fits.bit_count() <= _MOST_SHOWN:
        return listing(terms, content, [shape], [zones[bit.bit_length() - 1] for bit in bits(fits)], link.before)
    unused = sheet.zone(link.finding.cut, content)
    needed = sheet.zone(sheet.newly_known(link.before, link.before & ~link.finding.cut), content)
    noun = shape_noun(terms, content, [shape])
    kind = noun.one if noun else "pair" if shape.total == 2 else "group"
    if shape.statement not in terms.world.rules.get(content, ()):
        kind = f"{terms.noun(content).one} {kind}"
    lost = 0
    for cell in bits(unused | needed):
        lost |= using[cell.bit_length()] if cell & unused else ~using[cell.bit_length()]
    faults = [f"misses {cells(needed, 'or')}"] if needed else []
    faults += [f"uses {cells(unused, 'or')}"] if unused else []
    leave = f"{_given(terms, content, [shape], link.before, lost)}{terms.premise(shape)} {_leave(terms, [shape])}"
    return f"{leave} no {kind} that {' or '.join(faults)}"


def trouble(terms: Terms, shape: Propagator, link: Link) -> str:
    [content], premise = shape.what, terms.premise(shape)
    may, must = terms.sheet.span(link.before, shape.what)
    if must.bit_count() == shape.total:
        return f"{terms.at(must, content)} {'breaks' if shape.total == 1 else 'break'} {premise}"
    if noun := shape_noun(terms, content, [shape]):
        return f"no {noun.one} fits {premise}"
    if must:
        return f"{premise} cannot be met with {terms.at(must, content)}"
    return f"{terms.all_of(content)} cannot fit into {cells(may)} without breaking {premise}"


def _leave(terms: Terms, by: Sequence[Propagator]) -> str:
    return "leaves" if terms.premise_count(by) == 1 else "leave"


def _given(terms: Terms, content: str, by: Sequence[Propagator], marks: Marks, lost: int) -> str:
    """What on the map stops those of the `lost` placements that the statements alone would allow."""
    sheet, total = terms.sheet, terms.world.totals[content]
    may, must = sheet.span(marks, (content,))
    using, is_listed = all_placements(sheet.size, total)[1], lost == _EVERY_PLACEMENT
    lost = reduce(and_, (each.placements for each in by), lost & sheet.fitting(total, sheet.everywhere, must))
    lost &= ~sheet.fitting(total, may, must)
    blockers = 0
    while lost:
        cell = max(bits(sheet.everywhere & ~may), key=lambda cell: (using[cell.bit_length()] & lost).bit_count())
        blockers, lost = blockers | cell, lost & ~using[cell.bit_length()]
    # A list of named shapes shows the cells already found.
    must *= not (is_listed and shape_noun(terms, content, by))
    facts = [terms.at(must, content)] if must else []
    holders = sheet.by_content(marks & blockers * sheet.column)
    if not blockers & ~sheet.known(marks) and len(holders) <= 1 and not (must and EMPTY in holders):
        facts += [terms.at(zone, other) for other, zone in holders.items()]
    elif len(runs(blockers)) <= min(_MOST_BLOCKERS, len(runs(may ^ must))):
        facts.append(f"{'none' if must else 'no ' + terms.noun(content).one} in {cells(blockers, 'or')}")
    elif is_listed:
        return "".join(["on the marks left, ", *(f"with {fact}, " for fact in facts)])
    else:
        facts.append(f"{'the rest' if must else terms.all_of(content)} among {cells(may ^ must)}")
    return f"with {' and '.join(facts)}, " if facts else ""
