"""Links: single glances at a statement or at the totals, and the chains that they form."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from publisher.puzzles.solver.marks import Marks, Sheet, Zone, bits
from publisher.puzzles.solver.propagators import EVERYTHING, Finding, Propagator, Why


class Link(NamedTuple):
    """One glance at a statement or, with no propagator, at the totals."""

    propagator: Propagator | None
    finding: Finding
    before: Marks
    after: Marks

    @property
    def inner(self) -> "Link | None":
        """In a twist: the glance at the plainer statement that it comes down to."""
        if not self.finding.inner:
            return None
        propagator, finding = self.finding.inner
        return Link(propagator, replace(finding, cut=self.finding.cut), self.before, self.after)

    @property
    def innermost(self) -> "Link":
        return inner.innermost if (inner := self.inner) else self

    @property
    def weight(self) -> int:
        """Several contents crowding each other take as long to see as three other links."""
        return 3 if self.finding.why is Why.CROWDING else 1


def all_links(sheet: Sheet, propagators: Sequence[Propagator], marks: Marks) -> list[Link]:
    """What `follow` does, link by link."""
    chain = []
    while marks and (link := _next_link(sheet, propagators, marks)):
        chain.append(link)
        marks = link.after
    return chain


def chain_to(sheet: Sheet, propagators: Sequence[Propagator], start: Marks, goal: Marks) -> list[Link]:
    """Links that lead from the start to no marks but the goal's, with none to spare."""
    chain, marks = [], start
    while marks & ~goal and (link := _next_link(sheet, propagators, marks)):
        chain.append(link)
        marks = link.after
    for spare in reversed(range(len(chain) - 1)):
        if (rest := _replay(sheet, chain[spare + 1 :], chain[spare].before, goal)) is not None:
            chain[spare:] = rest
    return chain


def _replay(sheet: Sheet, chain: Sequence[Link], marks: Marks, goal: Marks) -> list[Link] | None:
    links = []
    for propagator, old, _, _ in chain:
        for finding in _findings(sheet, propagator, marks):
            if finding.cut == EVERYTHING or finding.is_like(old):
                links.append(linked(sheet, propagator, finding, marks))
                marks = links[-1].after
                break
        if not marks & ~goal:
            return links
    return None


def _next_link(sheet: Sheet, propagators: Sequence[Propagator], marks: Marks) -> Link | None:
    """A contradiction if one is in plain view; otherwise the plainest finding."""
    options: list[tuple[Propagator | None, Finding]] = [
        (propagator, finding)
        for propagator in propagators
        for finding in propagator.look(marks).findings
        if finding.cut & marks
    ]
    if totals := _from_totals(sheet, marks):
        options.insert(len(options) if totals[0].why is Why.CROWDING else 0, (None, totals[0]))
    if not options:
        return None
    propagator, finding = next((option for option in options if option[1].cut == EVERYTHING), options[0])
    return linked(sheet, propagator, finding, marks)


def linked(sheet: Sheet, propagator: Propagator | None, finding: Finding, marks: Marks) -> Link:
    return Link(propagator, finding, marks, sheet.tidy(marks & ~finding.cut))


def _from_totals(sheet: Sheet, marks: Marks) -> list[Finding]:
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


def trimmed(sheet: Sheet, chain: Sequence[Link]) -> Sequence[Link]:
    """A chain that ends in a contradiction, with each link touching only the cells that the contradiction needs."""
    zones = [sheet.cells(link.finding.cut & link.before) for link in chain]
    best = chain
    for place in reversed(range(len(chain) - 1)):
        for cell in bits(zones[place]) if chain[place].propagator else ():
            fewer = [zones[place] ^ cell, *zones[place + 1 :]]
            if rest := _replay_within(sheet, chain[place:], fewer):
                zones[place] ^= cell
                best = [*chain[:place], *rest]
    return best


def _replay_within(sheet: Sheet, chain: Sequence[Link], zones: Sequence[Zone]) -> list[Link] | None:
    links: list[Link] = []
    marks = chain[0].before
    for (propagator, old, _, _), zone in zip(chain, zones, strict=True):
        for finding in _findings(sheet, propagator, marks):
            if finding.cut == EVERYTHING:
                return [*links, linked(sheet, propagator, finding, marks)]
            if finding.is_like(old) and (cut := finding.cut & marks & zone * sheet.column):
                links.append(linked(sheet, propagator, replace(finding, cut=cut), marks))
                marks = links[-1].after
                break
    return None


def _findings(sheet: Sheet, propagator: Propagator | None, marks: Marks) -> Sequence[Finding]:
    return propagator.look(marks).findings if propagator else _from_totals(sheet, marks)
