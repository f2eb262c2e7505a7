"""Why a glance at a count holds, or why it is a contradiction: "so many of these are there, or are next to those"."""

from functools import reduce
from operator import or_

from publisher.model.clues import Count, Related
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import Zone, bits
from publisher.puzzles.solver.propagators import QuotaPropagator, RelationPropagator, Why
from publisher.text.solutions.terms import Terms, cells, is_one


class QuotaReasons:
    """A subject *passes* if it is where the statement says, or stands in its relation to the right partners."""

    def __init__(self, terms: Terms, quota: QuotaPropagator, link: Link) -> None:
        assert isinstance(quota.statement, Count | Related)
        self.terms, self.quota, self.link = terms, quota, link
        self.noun, self.premise = terms.noun(*quota.what), terms.premise(quota)
        self.passing = terms.passing(quota.statement)
        self.all_passing = terms.passing(quota.statement, several=True)
        self.may, self.must = terms.sheet.span(link.before, quota.what)
        self.can_pass, self.can_fail = quota.prospects(link.before)
        self.passed, self.failed = self.must & ~self.can_fail, self.must & ~self.can_pass

    def reason(self) -> str:
        quota, why = self.quota, self.link.finding.why
        match why:
            case Why.REST_MUST_PASS:
                return self._rest_must_pass() + self._obstacle(must_pass=True)
            case Why.REST_MUST_FAIL:
                return self._rest_must_fail() + self._obstacle(must_pass=False)
            case Why.JUST_ENOUGH_PASS:
                return f"{self._needs(quota.least)}, {_only(self.can_pass)}"
            case Why.JUST_ENOUGH_FAIL:
                return f"{self._allows()}, and only {cells(self.can_fail)} can take {self._the_failures()}"
            case Why.SHUNS:
                return self._shuns()
        assert isinstance(quota, RelationPropagator)
        partners = self.terms.sheet.span(self.link.finding.cut & self.link.before, quota.to)[0]
        if why is Why.PARTNER_SERVES_TOO_FEW:
            served = sum(cell for cell, near in quota.reach.items() if near & partners)
            return self._needs(quota.least) + self._lacking(quota.what, served, quota.to, partners)
        if why is Why.PARTNER_SERVES_TOO_MANY:
            return self._allows() + self._sure_to_break(quota.what, quota.to, partners)
        return self._about_one(quota)

    def trouble(self) -> str:
        """What goes wrong, as a clause."""
        quota = self.quota
        if self.link.finding.why is Why.TOO_FEW_PASS:
            if self.failed.bit_count() > quota.total - quota.least:
                if is_one(self.failed):
                    return f"{self._those(self.failed)} is not {self.passing}"
                if self.failed.bit_count() < quota.total:
                    return f"{self._those(self.failed)} are not {self.all_passing}"
            count = self.can_pass.bit_count() if self.failed.bit_count() < quota.total else 0
            if quota.total == 1:
                return f"{self.noun.the} cannot be {self.passing}"
            return f"{self._just(count)} can be {self._passing(count)}"
        if self.passed.bit_count() > quota.most:
            if quota.most and isinstance(quota.statement, Count) and not isinstance(quota.statement.where, str):
                return f"there are {self.noun.counted(self.passed.bit_count())} {self.all_passing}"
            count = self.passed.bit_count()
            return f"{self._those(self.passed)} {'is' if count == 1 else 'are'} {self._passing(count)}"
        count = quota.total - self.can_fail.bit_count()
        return f"{self._amount(count)} must be {self._passing(count)}"

    def brief_trouble(self) -> str:
        """Who breaks the statement, for a step with no room to repeat what the statement says."""
        too_few = self.link.finding.why is Why.TOO_FEW_PASS
        culprits = self.failed if too_few else self.passed
        if culprits.bit_count() > (self.quota.total - self.quota.least if too_few else self.quota.most):
            return f"{self._those(culprits)} {'breaks' if is_one(culprits) else 'break'} {self.premise}"
        room = "no place" if self.quota.total == 1 else "too few places"
        return f"{self.premise} leaves {room} for {self.terms.all_of(*self.quota.what)}"

    def _rest_must_pass(self) -> str:
        if not self.failed:
            return self._needs(self.quota.total)
        least = self.quota.least
        others = f"the other {self.noun.one if least == 1 else self.noun.many} {self._passing(least)}"
        if isinstance(self.quota, RelationPropagator):
            return f"{self._those(self.failed)} cannot be {self.passing}, so {self.premise} needs {others}"
        return f"with {self._at(self.failed)}, {self.premise} needs {others}"

    def _rest_must_fail(self) -> str:
        if not self.passed:
            return self._allows()
        verb = "is" if is_one(self.passed) else "are"
        if isinstance(self.quota, RelationPropagator):
            return f"{self._those(self.passed)} {verb} {self.passing}, so {self.premise} allows no other to be"
        return f"with {self._at(self.passed)}, {self.premise} allows no other {self.noun.one} {self.passing}"

    def _obstacle(self, must_pass: bool) -> str:
        """What it is about the partners that stops a subject going in the cells crossed out."""
        quota, sheet = self.quota, self.terms.sheet
        if not isinstance(quota, RelationPropagator):
            return ""
        cut = sheet.span(self.link.finding.cut & self.link.before, quota.what)[0]
        near = reduce(or_, (quota.reach[cell] for cell in bits(cut)))
        places, found = sheet.span(self.link.before, quota.to)
        least, most = quota.need
        if must_pass and all((quota.reach[cell] & places).bit_count() < least for cell in bits(cut)):
            return self._lacking(quota.to, near, quota.what, cut)
        if not quota.types:
            enough, suffices = (most + 1, True) if must_pass else (least, most >= quota.partners)
            if suffices and all((quota.reach[cell] & found).bit_count() >= enough for cell in bits(cut)):
                return f", and {self._partners_at(quota, found & near)}"
            if len(quota.to) == 1:
                return self._sure_to_break(quota.to, quota.what, cut)
        verdict = "rule that out" if must_pass else "make that certain"
        return f", and the marks in {cells(near)} {verdict} for {cells(cut)}" if near else ""

    def _lacking(self, contents: tuple[str, ...], wanted: Zone, crossed: tuple[str, ...], cut: Zone) -> str:
        """That some contents cannot be where they are wanted, put in the shorter way."""
        terms, places = self.terms, self.terms.sheet.span(self.link.before, contents)[0]
        if not (barred := wanted & ~places):
            whom = "" if crossed == self.quota.what else f" with {terms.some(1, *crossed)}"
            return f", which the map does not allow{whom} in {cells(cut, 'or')}"
        if places.bit_count() <= barred.bit_count():
            return f", and {self._whereabouts(contents)}"
        if len(contents) == 1:
            return f", but {terms.are_not(barred, *contents)}"
        return f", but no {terms.noun(*contents).one} can be in {cells(barred, 'or')}"

    def _sure_to_break(self, contents: tuple[str, ...], crossed: tuple[str, ...], cut: Zone) -> str:
        terms, places = self.terms, self.terms.sheet.span(self.link.before, contents)[0]
        culprit, where = terms.some(1, *crossed), cells(cut, "or")
        if 2 * places.bit_count() > terms.sheet.size:
            return f". That leaves too few places for {terms.all_of(*contents)} with {culprit} in {where}"
        return f". As {self._whereabouts(contents)}, {culprit} cannot go in {where}"

    def _whereabouts(self, contents: tuple[str, ...]) -> str:
        terms = self.terms
        may, must = terms.sheet.span(self.link.before, contents)
        if may == must:
            return f"{terms.all_of(*contents)} {'is' if is_one(may) else 'are'} in {cells(may)}"
        if terms.world.total(contents) == 1:
            return f"{terms.all_of(*contents)} is in {cells(may, 'or')}"
        return f"{terms.all_of(*contents)} are among {cells(may)}"

    def _partners_at(self, quota: RelationPropagator, zone: Zone) -> str:
        if len(quota.to) == 1:
            return self.terms.are(zone, *quota.to)
        return f"{cells(zone)} must hold {self.terms.some(zone.bit_count(), *quota.to)}"

    def _needs(self, count: int) -> str:
        return f"{self.premise} needs {self._amount(count)} {self._passing(count)}"

    def _allows(self) -> str:
        most = self.quota.most
        if self.quota.total == 1:
            return f"{self.premise} says {self.noun.the} is not {self.passing}"
        return f"{self.premise} allows {self._just(most)} {self._passing(most)}"

    def _the_failures(self) -> str:
        if not self.quota.most:
            return "it" if self.quota.total == 1 else "them"
        return "the other" if self.quota.total - self.quota.most == 1 else "the others"

    def _shuns(self) -> str:
        waiting = self.must & self.can_pass & self.can_fail
        if self.passed:
            already = f"{self._those(self.passed)} {'is' if is_one(self.passed) else 'are'} {self.passing}"
            return f"{already}, so {self.premise} forbids the same for {self._those(waiting)}"
        return f"by {self.premise}, {self._those(waiting)} {'is' if is_one(waiting) else 'are'} not {self.passing}"

    def _about_one(self, quota: RelationPropagator) -> str:
        cell, why = self.link.finding.about, self.link.finding.why
        claim = f"by {self.premise}, {self._those(cell)} is {self.passing}"
        if self.failed:
            failed = f"{self._those(self.failed)} cannot be {self.passing}"
            claim = f"as {failed}, {self.premise} needs {self._those(cell)} {self.passing}"
        places, found = (zone & quota.reach[cell] for zone in self.terms.sheet.span(self.link.before, quota.to))
        if why is Why.NEEDS_THESE:
            return f"{claim}, {_only(places)}"
        return f"{claim}, and it has {cells(found)} already" if why is Why.HAS_ENOUGH and found else claim

    def _passing(self, count: int) -> str:
        return self.all_passing if count > 1 else self.passing

    def _just(self, count: int) -> str:
        return f"only {self.noun.counted(count)}" if count else f"no {self.noun.one}"

    def _amount(self, count: int) -> str:
        if count < self.quota.total:
            return self.noun.a if count == 1 else self.noun.counted(count)
        if count > 2:
            return f"all {self.noun.counted(count)}"
        return self.noun.the if count == 1 else f"both {self.noun.many}"

    def _at(self, zone: Zone) -> str:
        return self.terms.at(zone, *self.quota.what)

    def _those(self, zone: Zone) -> str:
        return f"{self.noun.the if is_one(zone) else 'the ' + self.noun.many} in {cells(zone)}"


def _only(zone: Zone) -> str:
    return f"and only {cells(zone)} will do"
