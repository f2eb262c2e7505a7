"""Why a link holds, or why it is a contradiction, in words."""

from collections.abc import Sequence

from publisher.model.clues import Count, Related
from publisher.model.world import EMPTY
from publisher.puzzles.solver.marks import Zone, all_placements, bits, zone_of
from publisher.puzzles.solver.propagators import QuotaReading, Reading, RelationReading, Why
from publisher.puzzles.solver.techniques import Link
from publisher.text.english import Noun, capital, listed, number_word
from publisher.text.solutions.terms import Terms, cells, is_one, placement

_MOST_SHOWN = 4


def shape_noun(terms: Terms, content: str, readings: Sequence[Reading]) -> Noun | None:
    """The name of a content's shape, if its own rule is among the readings."""
    is_ruled = any(part.statement in terms.world.rules.get(content, ()) for each in readings for part in each.parts)
    return terms.words.shapes.get(content) if is_ruled else None


def reason(terms: Terms, link: Link) -> str:
    """A clause after which "so" and the link's result read naturally."""
    reading = link.reading
    if reading is None:
        return _crowded(terms, link)
    if isinstance(reading, QuotaReading):
        return _Quota(terms, reading, link).reason()
    return _fits(terms, reading, link)


def trouble(terms: Terms, link: Link) -> str:
    """What would go wrong, as a clause."""
    reading = link.reading
    if reading is None:
        return _stranded(terms, link)
    if isinstance(reading, QuotaReading):
        return f"{_Quota(terms, reading, link).trouble()}, which breaks {terms.source(reading)}"
    [content] = reading.what
    if shape := shape_noun(terms, content, [reading]):
        return f"no {shape.one} would fit {terms.source(reading)}"
    may, must = terms.sheet.span(link.before, reading.what)
    if must.bit_count() == reading.total:
        return f"{terms.at(must, content)} would break {terms.source(reading)}"
    if must:
        return f"no way to place {terms.all_of(content)} that uses {cells(must)} would fit {terms.source(reading)}"
    return f"{terms.all_of(content)} could not fit into {cells(may)} without breaking {terms.source(reading)}"


class _Quota:
    def __init__(self, terms: Terms, reading: QuotaReading, link: Link) -> None:
        assert isinstance(reading.statement, Count | Related)
        self.terms, self.reading, self.link = terms, reading, link
        self.noun, self.source = terms.noun(*reading.what), terms.source(reading)
        self.passing = terms.passing(reading.statement)
        self.is_related = isinstance(reading, RelationReading)
        self.may, self.must = terms.sheet.span(link.before, reading.what)
        self.can_pass, self.can_fail = reading.prospects(link.before)
        self.passed, self.failed = self.must & ~self.can_fail, self.must & ~self.can_pass

    def reason(self) -> str:
        reading, why = self.reading, self.link.finding.why
        cut = self.terms.sheet.span(self.link.finding.cut, reading.what)[0]
        match why:
            case Why.REST_MUST_PASS:
                return self._rest_must_pass(cut)
            case Why.REST_MUST_FAIL:
                return self._rest_must_fail(cut)
            case Why.JUST_ENOUGH_PASS:
                return f"{self.source} needs {self._amount(reading.least)} {self.passing}, {_only(self.can_pass)}"
            case Why.JUST_ENOUGH_FAIL:
                return f"{self.source} needs {self._failures_needed()}, {_only(self.can_fail)}"
            case Why.SHUNS:
                return self._shuns()
        assert isinstance(reading, RelationReading)
        if why in (Why.PARTNER_SERVES_TOO_FEW, Why.PARTNER_SERVES_TOO_MANY):
            return self._about_partners(reading)
        return self._about_one(reading)

    def trouble(self) -> str:
        reading = self.reading
        if self.link.finding.why is Why.TOO_FEW_PASS:
            if self.failed.bit_count() > reading.total - reading.least:
                verb = "could" if self.is_related else "would"
                if is_one(self.failed):
                    return f"{self._those(self.failed)} {verb} not be {self.passing}"
                none = "neither" if self.failed.bit_count() == 2 else "none"
                return f"{none} of {self._those(self.failed)} {verb} be {self.passing}"
            if reading.total == 1:
                return f"{self.noun.the} could not be {self.passing}"
            return f"{self._just(self.can_pass.bit_count())} could be {self.passing}"
        if self.passed.bit_count() > reading.most:
            return f"{self._those(self.passed)} would {'' if is_one(self.passed) else 'each '}be {self.passing}"
        amount = self._amount(reading.total - self.can_fail.bit_count())
        return f"{amount} would have to be {self.passing}"

    def _failures_needed(self) -> str:
        reading = self.reading
        count = reading.total - reading.most
        if isinstance(reading.statement, Count) and not isinstance(reading.statement.where, str):
            return f"{self._amount(count)} outside {cells(zone_of(reading.statement.where))}"
        if not reading.most:
            return f"{self.terms.all_of(*reading.what)} not to be {self.passing}"
        return f"{self._amount(count)} that {'is' if count == 1 else 'are'} not {self.passing}"

    def _rest_must_pass(self, cut: Zone) -> str:
        where = f", which is impossible in {cells(cut, 'or')}" if self.is_related else ""
        if not self.failed:
            return f"{self.source} needs {self._amount(self.reading.total)} {self.passing}{where}"
        others = self.noun.one if self.reading.least == 1 else self.noun.many
        return f"with {self._at(self.failed)}, {self.source} needs the other {others} {self.passing}{where}"

    def _rest_must_fail(self, cut: Zone) -> str:
        where = f", as {'it' if self.reading.total == 1 else 'one'} would be in {cells(cut, 'or')}" * self.is_related
        if self.passed:
            return f"with {self._at(self.passed)}, {self.source} allows no other {self.noun.one} {self.passing}{where}"
        return self._allows() + where

    def _allows(self) -> str:
        if self.reading.total == 1:
            return f"{self.source} does not let {self.noun.the} be {self.passing}"
        return f"{self.source} allows {self._just(self.reading.most)} {self.passing}"

    def _just(self, count: int) -> str:
        return f"only {self.noun.counted(count)}" if count else f"no {self.noun.one}"

    def _about_partners(self, reading: RelationReading) -> str:
        terms = self.terms
        cut = terms.sheet.span(self.link.finding.cut, reading.to)[0]
        partner = f"{terms.some(1, *reading.to)} in {cells(cut, 'or')}"
        if self.link.finding.why is Why.PARTNER_SERVES_TOO_FEW:
            return (
                f"{self.source} needs {self._amount(reading.least)} {self.passing}, which is impossible with {partner}"
            )
        left = f"{terms.all_of(*reading.what)} can only be in {cells(self.may, 'or')}"
        if self.may == self.must:
            left = f"{terms.all_of(*reading.what)} {'is' if is_one(self.may) else 'are'} in {cells(self.may)}"
        return f"{left}, and {self._allows()}. {capital(partner)} would break that"

    def _shuns(self) -> str:
        waiting = self.must & self.can_pass & self.can_fail
        if self.passed:
            already = f"{self._those(self.passed)} {'is' if is_one(self.passed) else 'are'} {self.passing}"
            return f"as {already}, {self.source} forbids the same for {self._those(waiting)}"
        return f"by {self.source}, {self._those(waiting)} {'is' if is_one(waiting) else 'are'} not {self.passing}"

    def _about_one(self, reading: RelationReading) -> str:
        cell, why = self.link.finding.about, self.link.finding.why
        claim = f"by {self.source}, {self._those(cell)} is {self.passing}"
        if self.failed:
            claim = (
                f"as {self._those(self.failed)} cannot be {self.passing}, {self.source} needs {self._those(cell)} to be"
            )
        places, found = (zone & reading.reach[cell] for zone in self.terms.sheet.span(self.link.before, reading.to))
        if why is Why.NEEDS_THESE:
            return f"{claim}, {_only(places)}"
        return f"{claim}, and it has {cells(found)} already" if why is Why.HAS_ENOUGH and found else claim

    def _amount(self, count: int) -> str:
        if count < self.reading.total:
            return self.noun.a if count == 1 else self.noun.counted(count)
        return self.noun.the if count == 1 else f"both {self.noun.many}" if count == 2 else f"every {self.noun.one}"

    def _at(self, zone: Zone) -> str:
        return self.terms.at(zone, *self.reading.what)

    def _those(self, zone: Zone) -> str:
        return f"{self.noun.the if is_one(zone) else 'the ' + self.noun.many} in {cells(zone)}"


def _only(zone: Zone) -> str:
    return f"and only {cells(zone)} will do"


def listing(terms: Terms, content: str, by: Sequence[Reading], zones: Sequence[Zone], found: Zone) -> str:
    """The few placements left to a content, less the cells already found unless the placement has a name."""
    total, noun = terms.world.totals[content], terms.noun(content)
    shape = shape_noun(terms, content, by)
    options = listed((placement(zone if shape else zone & ~found) for zone in zones), "or")
    left = total - found.bit_count()
    whom = f"the last {noun.one if left == 1 else noun.counted(left)}" if found else terms.all_of(content)
    if not by:
        return f"{whom} {'is' if left == 1 else 'are'} in {options}"
    source = terms.source(*by)
    if shape:
        return f"only {shape.counted(len(zones))} {'fits' if len(zones) == 1 else 'fit'} {source} ({options})"
    known = f"with {terms.at(found, content)}, " if found else ""
    return f"{known}{source} {_verb(terms, 'leave', by)} only {options} for {whom}"


def _verb(terms: Terms, verb: str, readings: Sequence[Reading]) -> str:
    return verb + "s" * (terms.source_count(readings) == 1)


def _fits(terms: Terms, reading: Reading, link: Link) -> str:
    [content] = reading.what
    may, must = terms.sheet.span(link.before, reading.what)
    fits = terms.sheet.fitting(reading.total, may, must) & reading.placements
    if fits.bit_count() <= _MOST_SHOWN:
        zones = all_placements(terms.sheet.size, reading.total)[0]
        return listing(terms, content, [reading], [zones[bit.bit_length() - 1] for bit in bits(fits)], must)
    known = f"with {terms.at(must, content)}, " if must else ""
    unused = terms.sheet.zone(link.finding.cut, content)
    needed = terms.sheet.zone(terms.newly_known(link.before, link.before & ~link.finding.cut), content)
    shape = shape_noun(terms, content, [reading])
    kind = shape.one if shape else f"way to place {terms.all_of(content)}"
    fitting = f"{kind} that still fits {terms.source(reading)}"
    if needed:
        return f"{known}every {fitting} uses {cells(needed)}" + (f" and misses {cells(unused)}" if unused else "")
    return f"{known}{terms.source(reading)} leaves no {kind} that uses {cells(unused, 'or')}"


def _sides(terms: Terms, link: Link) -> tuple[tuple[str, ...], Zone, tuple[str, ...], Zone]:
    """A group of contents with its places, then the other contents with the cells that only they can fill."""
    sheet = terms.sheet
    group, places = sheet.groups[link.finding.about], sheet.places(link.before)[link.finding.about]
    return group, places, tuple(name for name in terms.world.totals if name not in group), sheet.everywhere ^ places


def _unfound(terms: Terms, link: Link, contents: tuple[str, ...], zone: Zone) -> tuple[list[str], Zone]:
    """Leaves out the contents that are wholly found, which a person would not think of."""
    found = [content for content in contents if terms.is_found(link.before, content)]
    rest = [content for content in contents if content not in found]
    if not rest or any(terms.sheet.zone(link.before, name) & ~terms.sheet.known(link.before) for name in found):
        return list(contents), zone
    return rest, zone & ~terms.sheet.span(link.before, found)[0] if found else zone


def _crowded(terms: Terms, link: Link) -> str:
    group, places, others, rest = _sides(terms, link)
    (inside, places), (outside, rest) = _unfound(terms, link, group, places), _unfound(terms, link, others, rest)
    if len(inside) <= len(outside):
        return f"{listed(map(terms.all_of, inside))} need all of {cells(places)} between them"
    return f"{cells(rest)} can hold nothing but {listed(map(terms.all_of, outside))}, which uses them all up"


def _stranded(terms: Terms, link: Link) -> str:
    group, places, others, rest = _sides(terms, link)
    if not others:
        return f"nothing would be left for {cells(rest)}"
    (inside, places), (outside, rest) = _unfound(terms, link, group, places), _unfound(terms, link, others, rest)
    if len(inside) <= len(outside):
        needy = listed(map(terms.all_of, inside))
        if not places:
            return f"no place would be left for {needy}"
        return f"only {cells(places)} would be left for {listed(_counted(terms, name) for name in inside)}"
    kinds = listed((terms.empty if name == EMPTY else terms.noun(name).many for name in outside), "or")
    if len(outside) == 1 == terms.world.total(outside):
        return f"{cells(rest)} would each have to be {terms.all_of(*outside)}"
    excess = number_word(rest.bit_count() - terms.world.total(outside))
    return f"{cells(rest)} would all be {kinds}, {excess} too many"


def _counted(terms: Terms, content: str) -> str:
    total = terms.world.totals[content]
    return terms.noun(content).the if total == 1 else f"the {terms.noun(content).counted(total)}"
