"""Why a glance at a count holds, or why it is a contradiction: "so many of these are there, or are next to those"."""

from functools import reduce
from operator import or_, xor

from publisher.puzzles.solver.effort import cornered
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import NOWHERE, Zone, bits
from publisher.puzzles.solver.propagators import QuotaPropagator, RegionPropagator, RelationPropagator, Why
from publisher.text.clauses import NounPhrase, Quantifier
from publisher.text.phrases import Phrase
from publisher.text.solutions.shadow_reasons import shadow_reason
from publisher.text.solutions.terms import Reason, Source, Terms, number_of
from publisher.text.solutions.totals_reasons import only_left
from publisher.translation import _, ngettext

_FEW_PLACES = 3
"""With no more places than this, it is clearer to say where a content is than where it is not."""


class QuotaReasons:
    """A subject *passes* if it is where the statement says, or stands in its relation to the right partners."""

    def __init__(self, terms: Terms, quota: QuotaPropagator, link: Link, source: Source) -> None:
        self.terms, self.words, self.quota, self.link, self.source = terms, terms.words, quota, link, source
        self.may, self.must = terms.sheet.span(link.before, quota.what)
        self.can_pass, self.can_fail = quota.prospects(link.before)
        self.passed, self.failed = self.must & ~self.can_fail, self.must & ~self.can_pass

    def reason(self) -> Reason:
        terms, quota, why = self.terms, self.quota, self.link.finding.why
        if why is Why.JUST_ENOUGH_PASS:
            return self._just_enough()
        if why is Why.JUST_ENOUGH_FAIL:
            claim = only_left(terms, self.can_fail, self.words.the(*quota.what))
            if quota.most:
                rest = self.words.counted(quota.total - quota.most, *quota.what)
                message = ngettext("{amount} must be elsewhere", "{amount} must be elsewhere", number_of(rest))
                claim = self._only(message.format(amount=rest), self.can_fail)
            return Reason(claim, (self._allows(),), ends_on=self.can_fail)
        if isinstance(quota, RelationPropagator):
            return self._by_relation(quota)
        assert isinstance(quota, RegionPropagator)
        if why is Why.REST_MUST_PASS:
            return Reason(*self._rest_must_pass(), keeps_to=quota.region | self.failed)
        # After "is not on the coast", "there" would seem to mean inland.
        is_named_last = not self.passed and (quota.total > 1 or quota.is_listed)
        return Reason(*self._rest_must_fail(), ends_on=quota.region & self.may if is_named_last else NOWHERE)

    def fault(self) -> str:
        """What on the map goes against the statement."""
        terms, quota = self.terms, self.quota
        if self.link.finding.why is Why.TOO_FEW_PASS:
            if self.failed and quota.least == quota.total:
                return self._shown(self.failed, if_listed=True) or self._are_not(self.failed)
            return at_most(terms, min(self.can_pass.bit_count(), quota.total - self.failed.bit_count()), quota)
        if self.passed.bit_count() > quota.most:
            return self._are(self.passed)
        return at_least(terms, quota.total - self.can_fail.bit_count(), quota)

    def trouble(self) -> str:
        """The fault and what it breaks or, where only a sum shows the fault, that sum."""
        terms, quota, count = self.terms, self.quota, self.failed.bit_count() + self.quota.least
        is_sum = count > quota.total > max(quota.least, self.failed.bit_count())
        if is_sum and self.link.finding.why is Why.TOO_FEW_PASS and isinstance(quota, RegionPropagator):
            return _("{claim}: with {cells} that makes {count}, not {total}").format(
                claim=self._needs(quota.least),
                cells=terms.cells(self.failed),
                count=self.words.number(count),
                total=self.words.number(quota.total),
            )
        if quota.what == self.source.rule_of and quota.total == 1:
            return _("{fault}, which breaks its rule").format(fault=self.fault())
        return terms.breaks(self.fault(), self.source)

    def brief_trouble(self) -> str:
        """Who breaks the statement, for a step with no room to repeat what the statement says."""
        quota, premise = self.quota, self.source.name
        too_few = self.link.finding.why is Why.TOO_FEW_PASS
        culprits = self.failed if too_few else self.passed
        if culprits.bit_count() > (quota.total - quota.least if too_few else quota.most):
            return broken_by(self._those(culprits), self.source)
        return _("{premise} leaves too few places for {whom}").format(premise=premise, whom=self.words.the(*quota.what))

    def _by_relation(self, quota: RelationPropagator) -> Reason:
        terms, link, why = self.terms, self.link, self.link.finding.why
        gone = link.finding.cut & link.before
        cut = terms.sheet.cells(gone)
        if casters := cornered(quota, link):
            return shadow_reason(terms, quota, self.source, casters, cut, [terms.whereabouts(link.before, *casters)])
        if why is Why.REST_MUST_PASS:
            claim, facts = self._rest_must_pass()
            terrain = terms.terrain(terms.sheet.span(link.before, quota.to)[0], quota.relation.classes)
            if terrain and not cut & terrain.cells:
                partners = terms.lie(self.words.the(*quota.to), terrain.where)
                return Reason(terms.joined([claim, partners]), facts, keeps_to=terrain.cells | self.failed)
            claim, ends_on = self._with_obstacle(claim, quota, cut, spelt_out=True)
            return Reason(claim, facts, ends_on=ends_on)
        if why is Why.REST_MUST_FAIL:
            claim, facts = self._rest_must_fail()
            certainty, ends_on = self._certainty(quota, cut)
            return Reason(terms.joined([claim, certainty]), facts, ends_on=ends_on)
        if why is Why.PARTNER_SERVES_TOO_FEW:
            if 2 * self.may.bit_count() <= terms.sheet.size:
                return Reason(terms.joined([self._needs(quota.least), terms.whereabouts(link.before, *quota.what)]))
            cramped = _("there is no room for that with {one} in {cells}")
            cramped = cramped.format(one=self.words.a(*quota.to), cells=terms.cells(cut, "or"))
            return Reason(terms.but(self._needs(quota.least), cramped), ends_on=cut)
        if why is Why.PARTNER_SERVES_TOO_MANY:
            return Reason(terms.joined([self._allows(), terms.whereabouts(link.before, *quota.what)]))
        if why is Why.SHUNS:
            waiting = self.must & self.can_pass & self.can_fail
            found = terms.sheet.span(link.before, quota.to)[1]
            is_plain = all(quota.reach[cell] & found for cell in bits(self.passed))
            lead = () if is_plain else (terms.whereabouts(link.before, *quota.to),)
            return Reason(self._by(self._are_not(waiting)), (self._are(self.passed),) if self.passed else (), lead)
        cell = Zone(link.finding.about)
        claim, facts = self._by(self._are(cell), is_one=True), (self._are_not(self.failed),) if self.failed else ()
        places, found = (zone & quota.reach[cell] for zone in terms.sheet.span(link.before, quota.to))
        if why is Why.NEEDS_THESE:
            # With several kinds of partner, there is no one mark to circle.
            return Reason(self._only(claim, places), facts, ends_on=places if len(quota.to) == 1 else NOWHERE)
        if why is Why.HAS_ENOUGH and found and quota.types:
            near = {kind: (terms.sheet.span(link.before, (kind,))[1] & found).bit_count() for kind in quota.to}
            kinds = terms.together([terms.amount(count, kind) for kind, count in near.items() if count])
            claim = _("{claim}, and has {neighbours} already").format(claim=claim, neighbours=kinds)
        elif why is Why.HAS_ENOUGH and found:
            claim = _("{claim}, and has {cells} already").format(claim=claim, cells=terms.cells(found))
        return Reason(claim, facts)

    def _just_enough(self) -> Reason:
        quota, claim = self.quota, self._needs(self.quota.least)
        ends_on = self.can_pass if len(quota.what) == 1 else NOWHERE
        if isinstance(quota, RegionPropagator) and quota.is_listed and quota.region == self.can_pass:
            return Reason(claim, ends_on=ends_on)
        unfit = self.may & ~self.must & ~self.can_pass
        # Partners that are all circled speak for themselves.
        if unfit and isinstance(quota, RelationPropagator) and xor(*self.terms.sheet.span(self.link.before, quota.to)):
            lead = self._with_obstacle(claim, quota, unfit)[0]
            return Reason(self._will_do(self.can_pass), lead=(lead,), ends_on=ends_on)
        return Reason(self._only(claim, self.can_pass), ends_on=ends_on)

    def _rest_must_pass(self) -> tuple[str, tuple[str, ...]]:
        terms, quota = self.terms, self.quota
        if not self.failed:
            return self._needs(quota.total), ()
        claim = terms.needs(self.source, self._others(quota.least), self._passing(quota.least), quota.what)
        return claim, (self._shown(self.failed, if_listed=True) or self._are_not(self.failed),)

    def _rest_must_fail(self) -> tuple[str, tuple[str, ...]]:
        if not self.passed:
            return self._allows(), ()
        none = self.words.noun_phrase(NounPhrase(Quantifier.NO, self.quota.what, other=True))
        if shown := self._shown(self.passed):
            return self._allows_none(none), (shown,)
        return _("{premise} allows no other").format(premise=self.source.name), (self._are(self.passed),)

    def _shown(self, zone: Zone, if_listed: bool = False) -> str:
        """A region is plain to see, so it is enough to say what these cells hold."""
        quota = self.quota
        is_plain = isinstance(quota, RegionPropagator) and len(quota.what) == 1 and (quota.is_listed or not if_listed)
        return self.terms.are(zone, quota.what[0]) if is_plain else ""

    def _with_obstacle(
        self, claim: str, quota: RelationPropagator, cut: Zone, spelt_out: bool = False
    ) -> tuple[str, Zone]:
        """Adds why a subject in these cells could not pass. The zone is as in `Reason.ends_on`."""
        terms, marks = self.terms, self.link.before
        places = terms.sheet.span(marks, quota.to)[0]
        kinds = [terms.sheet.zone(marks, kind) for kind in quota.to] if quota.types else list(bits(places))
        near = {cell: quota.reach[cell] for cell in bits(cut)}
        short = [cell for cell in near if (near[cell] & places).bit_count() < quota.need[0]]
        few = sum(cell for cell in near if cell in short or sum(bool(near[cell] & k) for k in kinds) < quota.need[0])
        if sum(short) == cut and (barred := reduce(or_, near.values()) & ~places):
            if places.bit_count() <= max(barred.bit_count(), _FEW_PLACES):
                return terms.joined([claim, terms.whereabouts(marks, *quota.to)]), NOWHERE
            lack = terms.are_not(barred, *quota.to) if len(quota.to) == 1 else terms.absent(barred, *quota.to)
            if spelt_out and quota.need[0] > 1 and terms.is_first_use(quota):
                message = ngettext("{cells} falls short", "{cells} fall short", cut.bit_count())
                return terms.but(claim, terms.so([lack], message.format(cells=terms.cells(cut)))), cut
            return terms.but(claim, lack), NOWHERE
        if few == cut and quota.need[0] == 1:
            return terms.but(claim, _("that is impossible in {cells}").format(cells=terms.cells(cut, "or"))), cut
        parts = []
        if few:
            message = ngettext("{cells} would have too few", "{cells} would have too few", few.bit_count())
            parts.append(message.format(cells=terms.cells(Zone(few))))
        if many := cut ^ Zone(few):
            message = ngettext("{cells} would have too many", "{cells} would have too many", many.bit_count())
            parts.append(message.format(cells=terms.cells(many)))
        return terms.but(claim, terms.joined(parts)), cut

    def _certainty(self, quota: RelationPropagator, cut: Zone) -> tuple[str, Zone]:
        """Why a subject in the cells crossed out could not help passing."""
        terms, marks = self.terms, self.link.before
        found = terms.sheet.span(marks, quota.to)[1]
        if len(quota.to) > 1 or quota.types:
            return _("that is certain in {cells}").format(cells=terms.cells(cut)), cut
        if quota.any_will_do and all(quota.reach[cell] & found for cell in bits(cut)):
            near = found & reduce(or_, map(quota.reach.__getitem__, bits(cut)))
            if not self.passed and (terrain := terms.terrain(near, quota.relation.classes)):
                return terms.lie(terms.those(near, *quota.to), terrain.where), cut
            return terms.are(near, quota.to[0]), NOWHERE
        return terms.whereabouts(marks, *quota.to), NOWHERE

    def _needs(self, count: int) -> str:
        what = self.quota.what
        return self.terms.needs(self.source, self.terms.amount(count, *what), self._passing(count), what)

    def _allows(self) -> str:
        quota = self.quota
        if quota.most:
            amount = self.words.counted(quota.most, *quota.what)
            return self.terms.allows(self.source, amount, self._passing(quota.most))
        if quota.total == 1:
            return self._by(denied(self.words.the(*quota.what), self._passing(1)))
        return self._allows_none(self.words.no(*quota.what))

    def _allows_none(self, none: Phrase) -> str:
        message = _("{premise} allows {none} {where}")
        return message.format(premise=self.source.name, none=none, where=self._passing(1))

    def _by(self, clause: str, is_one: bool = False) -> str:
        if self.quota.what == self.source.rule_of and (is_one or self.quota.total == 1):
            return _("by its rule, {clause}").format(clause=clause)
        if self.source.is_result:
            return _("that means {clause}").format(clause=clause)
        return _("{premise} says {clause}").format(premise=self.source.name, clause=clause)

    def _only(self, claim: str, zone: Zone) -> str:
        return self.terms.joined([claim, self._will_do(zone)])

    def _will_do(self, zone: Zone) -> str:
        message = ngettext("only {cells} will do", "only {cells} will do", zone.bit_count())
        return message.format(cells=self.terms.cells(zone))

    def _are(self, zone: Zone) -> str:
        return self._shown(zone, if_listed=True) or self.terms.lie(self._those(zone), self._passing(zone.bit_count()))

    def _are_not(self, zone: Zone) -> str:
        return denied(self._those(zone), self._passing(zone.bit_count()))

    def _passing(self, count: int) -> str:
        return self.terms.passing(self.quota.clue, count)

    def _others(self, count: int) -> Phrase:
        return self.words.noun_phrase(NounPhrase(Quantifier.THE, self.quota.what, other=True, several=count > 1))

    def _those(self, zone: Zone) -> Phrase:
        return self.terms.those(zone, *self.quota.what)


def denied(whom: Phrase, where: str) -> str:
    return ngettext("{whom} is not {where}", "{whom} are not {where}", number_of(whom)).format(whom=whom, where=where)


def broken_by(whom: Phrase, source: Source) -> str:
    message = ngettext("{whom} breaks {premise}", "{whom} break {premise}", number_of(whom))
    return message.format(whom=whom, premise=source.name)


def at_most(terms: Terms, count: int, quota: QuotaPropagator) -> str:
    """As in: only one toad can be in the swamp."""
    words, where = terms.words, terms.passing(quota.clue, count)
    if count > 0:
        message = ngettext("only {amount} can be {where}", "only {amount} can be {where}", count)
        return message.format(amount=words.counted(count, *quota.what), where=where)
    if quota.total == 1:
        return _("{what} cannot be {where}").format(what=words.the(*quota.what), where=where)
    return _("{none} can be {where}").format(none=words.no(*quota.what), where=where)


def at_least(terms: Terms, count: int, quota: QuotaPropagator) -> str:
    """As in: two lories must be inland."""
    amount = terms.amount(count, *quota.what)
    message = ngettext("{amount} must be {where}", "{amount} must be {where}", number_of(amount))
    return message.format(amount=amount, where=terms.passing(quota.clue, count))
