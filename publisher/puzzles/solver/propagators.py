"""What a person sees at a glance in one clue, or one part of a rule, given the marks so far."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cached_property, reduce
from itertools import cycle
from operator import and_, or_

from msgspec import Struct

from publisher.model.clues import Count, Related, Statement
from publisher.puzzles.solver.marks import NO_MARKS, NOWHERE, Marks, Sheet, Zone, all_placements, bits

EVERYTHING = Marks(-1)
"""The cut of a finding that is a contradiction."""


class Why(Enum):
    """A cell *passes* if it is in the statement's region, or stands in its relation. Subjects are its `what`."""

    TOO_FEW_PASS = auto()
    TOO_MANY_PASS = auto()
    REST_MUST_PASS = auto()
    REST_MUST_FAIL = auto()
    JUST_ENOUGH_PASS = auto()
    JUST_ENOUGH_FAIL = auto()
    NEEDS_THESE = auto()
    """A subject that must pass needs every partner still open to it."""
    NEEDS_ALL = auto()
    """A subject that must pass needs all the partners there are."""
    HAS_ENOUGH = auto()
    """A subject that must pass can take no more partners."""
    SHUNS = auto()
    """Subjects that must fail can take no partner."""
    PARTNER_SERVES_TOO_FEW = auto()
    PARTNER_SERVES_TOO_MANY = auto()
    FITS = auto()
    """Only some placements of the content fit."""
    LAST_PLACES = auto()
    """From the totals: a content needs all its places."""
    ALL_FOUND = auto()
    """From the totals: a content fills its quota of cells, so it is nowhere else."""
    CROWDING = auto()
    """From the totals: several contents need all their places between them."""
    AT_LEAST = auto()
    """One side of a comparison must keep up with the least that the other can be."""
    AT_MOST = auto()
    """One side of a comparison cannot pass the most that the other can be."""
    OUTNUMBERED = auto()
    MATCHES = auto()
    """Two cells that are alike can hold only what both can."""
    NO_TWIN = auto()
    """Two cells that are alike cannot hold a content of which one is left."""
    DIFFERS = auto()
    MUST_HOLD = auto()
    """So many parts of a clue are false that this one is true."""
    MUST_FAIL = auto()
    TOO_FEW_HOLD = auto()
    TOO_MANY_HOLD = auto()


class Finding(Struct, frozen=True, gc=False):
    why: Why
    cut: Marks
    about: int = 0
    """The one subject's cell as a zone; from the totals, a position in `Sheet.groups`; in a twist, which part."""
    inner: "tuple[Propagator, Finding] | None" = None
    """In a twist: the plainer statement that it comes down to here, and what a glance at that shows."""

    def is_like(self, other: "Finding") -> bool:
        """Whether it is the same reasoning, perhaps on other marks."""
        if self.why is not other.why or self.about != other.about:
            return False
        return not (self.inner and other.inner) or self.inner[1].is_like(other.inner[1])


class Sight(Struct, frozen=True, gc=False):
    findings: Sequence[Finding]
    cut: Marks
    undecided: Marks
    """Marks worth trying next. There are none when the statement holds however the map is filled."""


class Propagator(ABC):
    def __init__(self, sheet: Sheet, statement: Statement, what: tuple[str, ...], to: tuple[str, ...] = ()) -> None:
        """`what` are the statement's subjects, and `to` any other contents on which it bears."""
        self.sheet = sheet
        self.statement = statement
        self.parts: Sequence[Propagator] = (self,)
        self.what = what
        self.contents = tuple(dict.fromkeys(what + to))
        self.total = sheet.totals[self.what]
        self._own = sheet.stamps[self.what]
        self._others = sheet.column - self._own
        is_grouped = len(what) > 1 or len(to) > 1
        watched = sheet.everywhere * (sheet.column if is_grouped else sheet.stamps[self.contents])
        self._watched = watched << sheet.width | watched
        self._seen: dict[int, Sight] = {}

    def look(self, marks: Marks) -> Sight:
        return self.see(marks, self.sheet.views[marks])

    def see(self, marks: Marks, view: int) -> Sight:
        """`look`, for a caller that has the marks' entry in `Sheet.views` to hand."""
        if (sight := self._seen.get(key := view & self._watched)) is None:
            findings, undecided = self._look(marks)
            cut = NO_MARKS
            for finding in findings:
                cut |= finding.cut
            sight = self._seen[key] = Sight(tuple(findings), cut, undecided)
        return sight

    def is_broken(self, marks: Marks) -> bool:
        return self.look(marks).cut == EVERYTHING

    @cached_property
    def placements(self) -> int:
        """For a statement about one content: the members of `all_placements` that make it true."""
        return self.sheet.placements(self.statement, self.what)

    @abstractmethod
    def _look(self, marks: Marks) -> tuple[list[Finding], Marks]: ...


class ShapePropagator(Propagator):
    """A statement about where one content's members lie with regard to each other."""

    def _look(self, marks: Marks) -> tuple[list[Finding], Marks]:
        may, must = self.sheet.span(marks, self.what)
        fits = self.sheet.fitting(self.total, may, must) & self.placements
        if not fits:
            return [Finding(Why.FITS, EVERYTHING)], NO_MARKS
        using = all_placements(self.sheet.size, self.total)[1]
        cut = NO_MARKS
        for cell in bits(may ^ must):
            if not (through := fits & using[cell.bit_length()]):
                cut |= cell * self._own
            elif through == fits:
                cut |= cell * self._others
        return [Finding(Why.FITS, cut)] if cut else [], (may ^ must) * self._own


class JointPropagator(ShapePropagator):
    """Several statements about the same one content, read together."""

    def __init__(self, parts: Sequence[Propagator]) -> None:
        super().__init__(parts[0].sheet, parts[0].statement, parts[0].what)
        self.parts = parts
        self.placements = reduce(and_, (part.placements for part in parts))


class QuotaPropagator(Propagator):
    """Between `least` and `most` of the subjects pass."""

    def __init__(self, sheet: Sheet, statement: Count | Related, to: tuple[str, ...] = ()) -> None:
        super().__init__(sheet, statement, statement.what, to)
        self.clue = statement
        self.least, self.most = statement.min, min(statement.max, self.total)

    def _quota(self, may: Zone, must: Zone, can_pass: Zone, can_fail: Zone) -> tuple[list[Finding], bool]:
        """The findings about the subjects themselves, and whether the quota is certain to be met."""
        passed, failed = (must & ~can_fail).bit_count(), (must & ~can_pass).bit_count()
        passing, failing = can_pass.bit_count(), can_fail.bit_count()
        spare_passes, spare_fails = self.most - passed, self.total - self.least - failed
        if passing < self.least or spare_fails < 0:
            return [Finding(Why.TOO_FEW_PASS, EVERYTHING)], False
        if failing < self.total - self.most or spare_passes < 0:
            return [Finding(Why.TOO_MANY_PASS, EVERYTHING)], False
        findings = []
        if self.least and passing == self.least and can_pass & ~must:
            findings.append(Finding(Why.JUST_ENOUGH_PASS, (can_pass & ~must) * self._others))
        if self.least and not spare_fails and (cells := may & ~must & ~can_pass):
            findings.append(Finding(Why.REST_MUST_PASS, cells * self._own))
        if self.most < self.total:
            if not spare_passes and (cells := may & ~must & ~can_fail):
                findings.append(Finding(Why.REST_MUST_FAIL, cells * self._own))
            if failing == self.total - self.most and can_fail & ~must:
                findings.append(Finding(Why.JUST_ENOUGH_FAIL, (can_fail & ~must) * self._others))
        has_enough = passed >= self.least or failing <= self.total - self.least
        return findings, has_enough and (passing <= self.most or failed >= self.total - self.most)

    @abstractmethod
    def prospects(self, marks: Marks) -> tuple[Zone, Zone]:
        """The cells in which a subject could pass, and those in which it could fail."""


class RegionPropagator(QuotaPropagator):
    def __init__(self, sheet: Sheet, statement: Count) -> None:
        super().__init__(sheet, statement)
        self.region = sheet.regions[statement.where]
        self.is_listed = isinstance(statement.where, tuple)

    def prospects(self, marks: Marks) -> tuple[Zone, Zone]:
        may, _ = self.sheet.span(marks, self.what)
        return may & self.region, may & ~self.region

    def _look(self, marks: Marks) -> tuple[list[Finding], Marks]:
        may, must = self.sheet.span(marks, self.what)
        findings, certain = self._quota(may, must, may & self.region, may & ~self.region)
        return findings, NO_MARKS if certain else (may & ~must & self.region) * self._own


class RelationPropagator(QuotaPropagator):
    def __init__(self, sheet: Sheet, statement: Related) -> None:
        super().__init__(sheet, statement, statement.to)
        self.relation = sheet.relations[statement.relation]
        self.to, self.types, self.need = statement.to, statement.types, statement.need
        self.partners = sheet.totals[self.to]
        self.reach, self._serving = self.relation.ahead, self.relation.serving
        self._apart = set(self.to).isdisjoint(self.what)
        # A partner of another content cannot be in the subject's own cell.
        self._barring = self.relation.serving_or_in if self._apart else self._serving
        self._partner = sheet.stamps[self.to]
        self.any_will_do = self.need[0] == 1 and self.need[1] >= self.partners

    def prospects(self, marks: Marks) -> tuple[Zone, Zone]:
        return self._prospects(marks, self.sheet.span(marks, self.what)[0], *self.sheet.span(marks, self.to))

    def has_partners_to_spare(self, marks: Marks) -> bool:
        """True only if enough subjects could still pass, whichever one place a partner lost."""
        if not self.any_will_do or self.types or not self._apart:
            return False
        subjects, places = self.sheet.span(marks, self.what)[0], self.sheet.span(marks, self.to)[0]
        return (subjects & self._serving(2, places)).bit_count() >= self.least

    def _prospects(self, marks: Marks, subjects: Zone, may: Zone, must: Zone) -> tuple[Zone, Zone]:
        if self.types:
            return self._prospects_by_kind(marks, subjects, may, must)
        (least, most), serving, barring = self.need, self._serving, self._barring
        # A cell has at least n partners if n are found there, or if the places elsewhere are n too few for them all.
        spare = may.bit_count() - self.partners
        can_pass = subjects & serving(least, may) if least <= self.partners else NOWHERE
        can_fail = subjects & ~(serving(least, must) | barring(spare + least, may))
        if most < self.partners:
            can_fail |= subjects & serving(most + 1, may)
            can_pass &= ~barring(spare + most + 1, may)
        if most < must.bit_count() and not self.any_will_do:
            can_pass &= ~serving(most + 1, must)
        return can_pass, can_fail

    def _prospects_by_kind(self, marks: Marks, subjects: Zone, may: Zone, must: Zone) -> tuple[Zone, Zone]:
        least, most = min(self.need[0], len(self.to) + 1), min(self.need[1], len(self.to))
        # The cells that may have, and those that must have, at least so many kinds of partner.
        high = [subjects] + [NOWHERE] * (len(self.to) + 1)
        low = high.copy()
        for seen, kind in enumerate(self.to, 1):
            places, found = self.sheet.span(marks, (kind,))
            may_have, must_have = self._serving(1, places), self._serving(1, found)
            for kinds in range(seen, 0, -1):
                high[kinds] |= high[kinds - 1] & may_have
                low[kinds] |= low[kinds - 1] & must_have
        low[1] |= subjects & self._serving(1, must)
        enough = high[least] & self._serving(least, may) if least <= self.partners else NOWHERE
        too_many = high[most + 1] & self._serving(most + 1, may) if most < self.partners else NOWHERE
        return enough & ~low[most + 1], subjects & ~low[least] | too_many

    def _look(self, marks: Marks) -> tuple[list[Finding], Marks]:
        may, must = self.sheet.span(marks, self.what)
        places, found = self.sheet.span(marks, self.to)
        can_pass, can_fail = self._prospects(marks, may, places, found)
        findings, certain = self._quota(may, must, can_pass, can_fail)
        if certain or (findings and findings[0].cut == EVERYTHING):
            return findings, NO_MARKS
        waiting = must & can_pass & can_fail
        if (must & ~can_pass).bit_count() == self.total - self.least:
            for cell in bits(waiting):
                findings += self._to_pass(marks, cell, places, found)
        elif waiting and self.any_will_do and (must & ~can_fail).bit_count() == self.most:
            near = reduce(or_, map(self.reach.__getitem__, bits(waiting)))
            findings.append(Finding(Why.SHUNS, (places & near) * self._partner))
        if self.any_will_do and self._apart and (self.partners == 1 or self.most < self.total):
            findings += self._about_partners(may, places & ~found)
        findings = [finding for finding in findings if finding.cut & marks]
        if not waiting:
            return findings, (may ^ must) * self._own
        return findings, (self.reach[waiting & -waiting] & places & ~self.sheet.known(marks)) * self._partner

    def _to_pass(self, marks: Marks, cell: Zone, places: Zone, found: Zone) -> Iterator[Finding]:
        near = self.reach[cell]
        if (places & near).bit_count() == self.need[0]:
            yield Finding(Why.NEEDS_THESE, (places & near & ~found) * (self.sheet.column - self._partner), cell)
        elif self.need[0] == self.partners:
            yield Finding(Why.NEEDS_ALL, (places & ~near) * self._partner, cell)
        if self.types:
            absent = [kind for kind in self.to if not self.sheet.span(marks, (kind,))[1] & near]
            if len(self.to) - len(absent) == self.need[1]:
                yield Finding(Why.HAS_ENOUGH, near * self.sheet.stamp(absent), cell)
        elif (found & near).bit_count() == self.need[1]:
            yield Finding(Why.HAS_ENOUGH, (places & near & ~found) * self._partner, cell)

    def _about_partners(self, subjects: Zone, places: Zone) -> Iterator[Finding]:
        least, unserved = self.least if self.partners == 1 else 0, self.total - self.most
        few = places & ~self.relation.served(least, subjects)
        many = places & ~few & self.relation.served_or_in(subjects.bit_count() - unserved + 1, subjects)
        yield Finding(Why.PARTNER_SERVES_TOO_FEW, few * self._partner)
        yield Finding(Why.PARTNER_SERVES_TOO_MANY, many * self._partner)


def with_joint_propagators(propagators: Sequence[Propagator]) -> list[Propagator]:
    alone: dict[tuple[str, ...], list[Propagator]] = {}
    for propagator in propagators:
        if len(propagator.contents) == 1:
            alone.setdefault(propagator.contents, []).append(propagator)
    return [*propagators, *(JointPropagator(parts) for parts in alone.values() if len(parts) > 1)]


def follow(sheet: Sheet, propagators: Sequence[Propagator], marks: Marks) -> Marks:
    """Crosses out all that the propagators and the totals show, again and again, until they show no more."""
    marks = sheet.settle(marks)
    view, quiet = sheet.views[marks], 0
    for propagator in cycle(propagators):
        if quiet == len(propagators) or not marks:
            break
        if cut := propagator.see(marks, view).cut & marks:
            marks = sheet.settle(marks ^ cut)
            view, quiet = sheet.views[marks], 0
        else:
            quiet += 1
    return marks
