"""The techniques beyond a glance: a list of cases, and a what-if. A deduction is one step of a solution."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from publisher.puzzles.solver.arguments import Argument
from publisher.puzzles.solver.elimination import Premise
from publisher.puzzles.solver.links import Link, chain_to
from publisher.puzzles.solver.marks import NO_MARKS, Marks, Sheet, Zone, all_placements, bits, zone_of
from publisher.puzzles.solver.propagators import Propagator, follow

MOST_CASES = 5
MOST_LISTED = 6
"""Placements that need only be listed, with nothing to try in each, may be a few more."""


class Case(NamedTuple):
    zone: Zone
    start: Marks
    chain: Sequence[Link]

    @property
    def length(self) -> int:
        return sum(link.weight for link in self.chain)

    @property
    def fails(self) -> bool:
        return bool(self.chain) and not self.chain[-1].after


@dataclass(frozen=True)
class CaseSplit:
    """The marks and the propagators in `by` leave only these placements of a content."""

    content: str
    by: Sequence[Propagator]
    cases: Sequence[Case]
    before: Marks
    after: Marks

    @property
    def effort(self) -> int:
        return 1 + len(self.cases) // 2 + sum(case.length for case in self.cases)


@dataclass(frozen=True)
class WhatIf:
    """Supposing that a cell holds a content, or that it does not, goes wrong."""

    content: str
    holds: bool
    case: Case
    before: Marks
    after: Marks

    @property
    def effort(self) -> int:
        return 1 + self.case.length


Move = Link | CaseSplit | WhatIf | Argument
Option = tuple[Sequence[Premise], CaseSplit | WhatIf | Argument]
"""A move beyond a glance, with what it cites."""


@dataclass(frozen=True)
class Deduction:
    """One technique, and then whatever the totals make of its result."""

    premises: Sequence[Premise]
    moves: Sequence[Move]

    @property
    def before(self) -> Marks:
        return self.moves[0].before

    @property
    def after(self) -> Marks:
        return self.moves[-1].after

    @property
    def effort(self) -> int:
        """What it takes beyond glances."""
        return sum(move.effort for move in self.moves if not isinstance(move, Link))

    @property
    def supposes(self) -> bool:
        """Whether the reader must hold in mind something that may not be so."""
        return any(case.chain for move in self.moves for case in cases_of(move))


def cases_of(move: Move) -> Sequence[Case]:
    return move.cases if isinstance(move, CaseSplit) else [move.case] if isinstance(move, WhatIf) else []


def placements_left(
    sheet: Sheet, propagators: Sequence[Propagator], marks: Marks, content: str
) -> tuple[list[Propagator], list[Zone]]:
    """The propagators that narrow down a content by themselves, and the placements they leave, if those are few."""
    total = sheet.world.totals[content]
    fits = sheet.fitting(total, *sheet.span(marks, (content,)))
    by = []
    for propagator in propagators:
        if propagator.contents == (content,) and (fewer := fits & propagator.placements) != fits:
            fits = fewer
            by.append(propagator)
    if fits.bit_count() > (
        MOST_LISTED if all(propagator.contents == (content,) for propagator in propagators) else MOST_CASES
    ):
        return by, []
    zones = all_placements(sheet.size, total)[0]
    return by, [zones[bit.bit_length() - 1] for bit in bits(fits)]


def place(sheet: Sheet, marks: Marks, content: str, zone: Zone) -> Marks:
    shift = sheet.shifts[content]
    return marks & ~(zone * sheet.column | sheet.everywhere << shift) | zone << shift


def listing(sheet: Sheet, premises: Sequence[Premise], marks: Marks) -> CaseSplit | None:
    """The few placements of one content that all these premises allow, if that crosses anything out."""
    for content in premises[0].contents:
        own = [[part for part in premise.propagators if part.contents == (content,)] for premise in premises]
        if all(own):
            by, zones = placements_left(sheet, [part for parts in own for part in parts], marks, content)
            cases = [Case(zone, place(sheet, marks, content, zone), ()) for zone in zones]
            if cases and (after := reduce(or_, (case.start for case in cases))) != marks:
                return CaseSplit(content, by, cases, marks, after)
    return None


def try_cases(sheet: Sheet, propagators: Sequence[Propagator], marks: Marks, content: str) -> Marks:
    """The marks that survive in some placement of the content, or all of them if it has one or too many."""
    if not sheet.zone(marks, content) & ~sheet.known(marks):
        return marks
    left = NO_MARKS
    for zone in placements_left(sheet, propagators, marks, content)[1]:
        left |= follow(sheet, propagators, place(sheet, marks, content, zone))
        if left == marks:
            break
    return left or marks


def pair_gain(sheet: Sheet, one: Premise, other: Premise, marks: Marks) -> Marks:
    """What two premises rule out, by trying the few placements of a content that they share."""
    left = marks
    for content in one.contents:
        if content in other.contents:
            left &= try_cases(sheet, one.propagators + other.propagators, marks, content)
    return marks ^ left


def split_cases(sheet: Sheet, propagators: Sequence[Propagator], marks: Marks, content: str) -> CaseSplit:
    by, zones = placements_left(sheet, propagators, marks, content)
    starts = [place(sheet, marks, content, zone) for zone in zones]
    ends = [follow(sheet, propagators, start) for start in starts]
    # Where the surviving placements are news in themselves, nothing need be tried in them.
    after = reduce(or_, (start for start, end in zip(starts, ends, strict=True) if end))
    if after == marks:
        after = reduce(or_, ends)
    cases = [
        Case(zone, start, chain_to(sheet, propagators, start, after if end else NO_MARKS))
        for zone, start, end in zip(zones, starts, ends, strict=True)
    ]
    return CaseSplit(content, by, cases, marks, after)


def what_if(sheet: Sheet, propagators: Sequence[Propagator], marks: Marks, mark: Marks, holds: bool) -> WhatIf:
    """For a mark that `follow` shows it is wrong to circle or, if not `holds`, wrong to cross out."""
    [(cell, content)] = sheet.facts(mark)
    circled, crossed = sheet.circle(marks, mark), marks ^ mark
    start, after = (circled, crossed) if holds else (crossed, circled)
    _, found = sheet.span(start, (content,))
    if holds and found.bit_count() == sheet.world.totals[content]:
        start = place(sheet, start, content, found)
    case = Case(zone_of([cell]), start, chain_to(sheet, propagators, start, NO_MARKS))
    return WhatIf(content, holds, case, marks, after)
