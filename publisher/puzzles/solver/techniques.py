"""Short arguments that a person can check: a glance, a few cases, or a supposition that goes wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from publisher.puzzles.grades import Grade
from publisher.puzzles.solver.marks import Marks, Sheet, Zone, all_placements, bits
from publisher.puzzles.solver.propagators import EVERYTHING, Finding, Reading, Why, follow

MOST_CASES = 5
MOST_LISTED = 6
"""Placements that need only be listed, with nothing to try in each, may be a few more."""
_SHORTLIST = 3


class Link(NamedTuple):
    """One glance at a statement or, with no reading, at the totals."""

    reading: Reading | None
    finding: Finding
    before: Marks
    after: Marks

    @property
    def weight(self) -> int:
        """Several contents crowding each other take as long to see as three other links."""
        return 3 if self.finding.why is Why.CROWDING else 1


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
class Split:
    """The marks and the readings in `by` leave only these placements of a content."""

    content: str
    by: Sequence[Reading]
    cases: Sequence[Case]
    before: Marks
    after: Marks

    @property
    def effort(self) -> int:
        return 1 + len(self.cases) // 2 + sum(case.length for case in self.cases)


@dataclass(frozen=True)
class Trial:
    """Supposing that a cell holds a content, or that it does not, goes wrong."""

    content: str
    holds: bool
    case: Case
    before: Marks
    after: Marks

    @property
    def effort(self) -> int:
        return 1 + self.case.length


Move = Link | Split | Trial


def glances(sheet: Sheet, readings: Sequence[Reading], marks: Marks) -> list[Link]:
    """What `follow` does, link by link."""
    chain = []
    while marks and (link := _next_link(sheet, readings, marks)):
        chain.append(link)
        marks = link.after
    return chain


def placements_left(
    sheet: Sheet, readings: Sequence[Reading], marks: Marks, content: str
) -> tuple[list[Reading], list[Zone]]:
    """The readings that narrow down a content by themselves, and the placements they leave, if those are few."""
    total = sheet.world.totals[content]
    fits = sheet.fitting(total, *sheet.span(marks, (content,)))
    by = []
    for reading in readings:
        if reading.contents == (content,) and (fewer := fits & reading.placements) != fits:
            fits = fewer
            by.append(reading)
    if fits.bit_count() > (MOST_LISTED if all(reading.contents == (content,) for reading in readings) else MOST_CASES):
        return by, []
    zones = all_placements(sheet.size, total)[0]
    return by, [zones[bit.bit_length() - 1] for bit in bits(fits)]


def place(sheet: Sheet, marks: Marks, content: str, zone: Zone) -> Marks:
    shift = sheet.shifts[content]
    return marks & ~(zone * sheet.column | sheet.everywhere << shift) | zone << shift


def try_cases(sheet: Sheet, readings: Sequence[Reading], marks: Marks, content: str) -> Marks:
    """The marks that survive in some placement of the content, or all of them if it has one or too many."""
    if not sheet.zone(marks, content) & ~sheet.known(marks):
        return marks
    left = 0
    for zone in placements_left(sheet, readings, marks, content)[1]:
        left |= follow(sheet, readings, place(sheet, marks, content, zone))
        if left == marks:
            break
    return left or marks


def argue(sheet: Sheet, readings: Sequence[Reading], marks: Marks, doomed: Marks, grade: Grade) -> Split | Trial | None:
    """The argument that crosses out most of the doomed marks for its length, if any is short enough."""
    options: list[Split | Trial] = []
    for content in dict.fromkeys(content for reading in readings for content in reading.contents):
        if try_cases(sheet, readings, marks, content) != marks:
            options.append(_split(sheet, readings, marks, content))
    if not any(option.effort <= 4 for option in options):
        trials = (trial for trial in _trials(sheet, readings, marks, doomed) if _is_short(trial, grade))
        options += islice(trials, _SHORTLIST)

    def worth(option: Split | Trial) -> int:
        return 1000 * (marks ^ follow(sheet, readings, option.after)).bit_count() // option.effort

    return max((option for option in options if _is_short(option, grade)), key=worth, default=None)


def _is_short(move: Split | Trial, grade: Grade) -> bool:
    cases = move.cases if isinstance(move, Split) else [move.case]
    return move.effort <= grade.step_effort and all(case.length <= grade.longest_chain for case in cases)


def _split(sheet: Sheet, readings: Sequence[Reading], marks: Marks, content: str) -> Split:
    by, zones = placements_left(sheet, readings, marks, content)
    starts = [place(sheet, marks, content, zone) for zone in zones]
    ends = [follow(sheet, readings, start) for start in starts]
    # Where the surviving placements are news in themselves, nothing need be tried in them.
    after = reduce(or_, (start for start, end in zip(starts, ends, strict=True) if end))
    if after == marks:
        after = reduce(or_, ends)
    cases = [
        Case(zone, start, _chain(sheet, readings, start, after if end else 0))
        for zone, start, end in zip(zones, starts, ends, strict=True)
    ]
    return Split(content, by, cases, marks, after)


def _trials(sheet: Sheet, readings: Sequence[Reading], marks: Marks, doomed: Marks) -> Iterator[Trial]:
    found = []
    spared = marks & ~doomed
    settled = spared & (sheet.known(spared) & ~sheet.known(marks)) * sheet.column
    for mark in bits(doomed & marks | settled):
        circled, crossed = sheet.circle(marks, mark), marks ^ mark
        start, after = (circled, crossed) if mark & doomed else (crossed, circled)
        if not follow(sheet, readings, start):
            found.append((follow(sheet, readings, after).bit_count(), not mark & doomed, mark, start, after))
    for _, denied, mark, start, after in sorted(found)[: 3 * _SHORTLIST]:
        [(cell, content)] = sheet.facts(mark)
        start = start if denied else _tidy_one(sheet, start, content)
        yield Trial(content, not denied, Case(1 << cell - 1, start, _chain(sheet, readings, start, 0)), marks, after)


def _tidy_one(sheet: Sheet, marks: Marks, content: str) -> Marks:
    _, found = sheet.span(marks, (content,))
    return place(sheet, marks, content, found) if found.bit_count() == sheet.world.totals[content] else marks


def _chain(sheet: Sheet, readings: Sequence[Reading], start: Marks, goal: Marks) -> list[Link]:
    """Links that lead from the start to no marks but the goal's, with none to spare."""
    chain, marks = [], start
    while marks & ~goal and (link := _next_link(sheet, readings, marks)):
        chain.append(link)
        marks = link.after
    for spare in reversed(range(len(chain) - 1)):
        if (rest := _replay(sheet, chain[spare + 1 :], chain[spare].before, goal)) is not None:
            chain[spare:] = rest
    return chain


def _replay(sheet: Sheet, chain: Sequence[Link], marks: Marks, goal: Marks) -> list[Link] | None:
    links = []
    for reading, old, _, _ in chain:
        findings = reading.look(marks).findings if reading else _totals(sheet, marks)
        for finding in findings:
            if finding.cut == EVERYTHING or (finding.why, finding.about) == (old.why, old.about):
                links.append(_link(sheet, reading, finding, marks))
                marks = links[-1].after
                break
        if not marks & ~goal:
            return links
    return None


def _next_link(sheet: Sheet, readings: Sequence[Reading], marks: Marks) -> Link | None:
    """A contradiction if one is in plain view; otherwise the plainest finding."""
    options: list[tuple[Reading | None, Finding]] = [
        (reading, finding) for reading in readings for finding in reading.look(marks).findings if finding.cut & marks
    ]
    if totals := _totals(sheet, marks):
        options.insert(len(options) if totals[0].why is Why.CROWDING else 0, (None, totals[0]))
    if not options:
        return None
    reading, finding = next((option for option in options if option[1].cut == EVERYTHING), options[0])
    return _link(sheet, reading, finding, marks)


def _link(sheet: Sheet, reading: Reading | None, finding: Finding, marks: Marks) -> Link:
    return Link(reading, finding, marks, sheet.tidy(marks & ~finding.cut))


def _totals(sheet: Sheet, marks: Marks) -> list[Finding]:
    """What the totals show, plainest first: one content, or all but one, before any mixture."""
    if (settled := sheet.settle(marks)) == marks:
        return []
    findings = []
    places = sheet.places(marks)
    for group, total, outsiders in sheet.plainest_groups:
        room = places[group].bit_count()
        if room <= total and (cut := EVERYTHING if room < total else places[group] * outsiders & marks):
            left_out = len(sheet.shifts) - group.bit_count()
            why = Why.LAST_PLACES if group.bit_count() == 1 else Why.ALL_FOUND if left_out <= 1 else Why.CROWDING
            findings.append(Finding(why, cut, group))
    return findings if settled else [finding for finding in findings if finding.cut == EVERYTHING][:1]
