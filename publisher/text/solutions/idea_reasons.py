"""Tells the named arguments."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from publisher.puzzles.solver.arguments import Argument, Dispute, Idea, Linchpin, Need, Reckoning, Shadow
from publisher.puzzles.solver.marks import NO_MARKS, Marks, Sheet
from publisher.puzzles.solver.outline import Outcome, outcome
from publisher.puzzles.solver.propagators import QuotaPropagator, RegionPropagator
from publisher.puzzles.solver.techniques import Move
from publisher.text.solutions import glance_reasons, shape_reasons
from publisher.text.solutions.chains import shown_by
from publisher.text.solutions.shadow_reasons import kept_out, shadow_reason
from publisher.text.solutions.terms import Reason, Terms
from publisher.translation import _


def reason(terms: Terms, move: Argument) -> Reason:
    if isinstance(move, Reckoning):
        return _reckoning(terms, move)
    if isinstance(move, Shadow):
        return _shadow(terms, move)
    if isinstance(move, Linchpin):
        return _linchpin(terms, move)
    assert isinstance(move, Dispute)
    return _clash(terms, move) if move.idea is Idea.CLASH else _either_way(terms, move)


def told_outcome(sheet: Sheet, move: Move) -> Outcome:
    """Where both halves of a clue circle the same mark, a person circles it too, and lists no others."""
    result = outcome(sheet, move)
    if isinstance(move, Dispute) and move.idea is Idea.EITHER_WAY:
        one, other = (outcome(sheet, link).circled for link in move.links)
        if (circled := one & other & result.forced) and not sheet.cells(result.crossed) & ~sheet.cells(circled):
            return Outcome(circled, NO_MARKS, result.forced ^ circled)
    return result


def _reckoning(terms: Terms, move: Reckoning) -> Reason:
    needs, marks, words = move.needs, move.before, terms.words
    union, shared = reduce(or_, (need.zone for need in needs)), needs[0].zone & needs[-1].zone
    if move.idea is Idea.OVERLAP:
        asks, limit = needs
        lead = terms.but(_asked(terms, asks, marks), _asked(terms, limit, marks, is_limit=True))
        claim = _("that puts {amount} {where}").format(
            amount=words.amount(limit.most, limit.most, move.content), where=terms.among(shared, limit.most)
        )
        return Reason(claim, lead=(lead,))
    asked = (_all_asked(terms, needs, marks, move.idea is not Idea.USED_UP),)
    if move.idea is Idea.PIGEONHOLE:
        return Reason(_("that fills {cells}").format(cells=terms.cells(union)), lead=asked, ends_on=union)
    whom = terms.unfound(marks, move.content)
    if move.idea is Idea.USED_UP:
        found = terms.sheet.span(marks, (move.content,))[1]
        return Reason(_("that uses up {whom}").format(whom=whom), lead=asked, keeps_to=union | found)
    left = sum(need.least for need in needs) - shared.bit_count()
    claim = _("with only {amount} to place, {cells} must count for both")
    return Reason(claim.format(amount=words.counted(left, move.content), cells=terms.cells(shared)), lead=asked)


def _all_asked(terms: Terms, needs: Sequence[Need], marks: Marks, with_cells: bool) -> str:
    return terms.joined([_asked(terms, need, marks, with_cells=with_cells) for need in needs])


def _asked(terms: Terms, need: Need, marks: Marks, is_limit: bool = False, with_cells: bool = True) -> str:
    """As in: clue 2 needs a toad in the swamp (3 or 9)."""
    content, count, quota = need.content, need.most if is_limit else need.least, need.source
    where = terms.among(need.zone, count)
    if quota is None:
        return terms.lie(terms.unfound(marks, content), where)
    assert isinstance(quota, QuotaPropagator)
    if need.host:
        is_placed = need.host.bit_count() == 1
        host = terms.those(need.host, *quota.what) if is_placed else terms.words.the(*quota.what)
        where = _("{where} for {whom}").format(where=where, whom=host)
    elif not (isinstance(quota, RegionPropagator) and quota.is_listed):
        place, cells = terms.passing(quota.clue, count), terms.cells(need.zone, "or" if count == 1 else "and")
        where = f"{place} ({cells})" if with_cells else place
    if need.found:
        amount = terms.more(count, content)
    else:
        amount = terms.words.counted(count, content) if is_limit else terms.amount(count, content)
    source = terms.source(quota)
    return terms.allows(source, amount, where) if is_limit else terms.needs(source, amount, where, (content,))


def _shadow(terms: Terms, move: Shadow) -> Reason:
    by_terrain, cut = move.idea is Idea.TERRAINS, terms.sheet.cells(move.before ^ move.after)
    source, classes = terms.source(move.relation), move.relation.relation.classes
    if move.needs:
        known = [_all_asked(terms, move.needs, move.before, with_cells=not by_terrain)]
        # Clues that name the terrains need no sentence to say which they are.
        if all(isinstance(need.source, RegionPropagator) and need.source.region in classes for need in move.needs):
            shaded = tuple(terms.sheet.by_content(move.before ^ move.after))
            return Reason(kept_out(terms, source, shaded), tuple(known), ends_on=cut)
    elif move.by or terms.world.totals[move.content] > 1:
        listed = shape_reasons.listing(terms, move.content, move.by, move.zones, move.before)
        known = [*listed.lead, terms.so(listed.facts, listed.claim)]
    else:
        known = [terms.whereabouts(move.before, move.content)]
    is_news = bool(move.needs or move.by)
    whom = None if is_news else terms.unfound(move.before, move.content)
    return shadow_reason(terms, move.relation, source, (move.content,), cut, known, by_terrain, is_news, whom)


def _clash(terms: Terms, move: Dispute) -> Reason:
    choice, (one, other), (first, last) = move.choice, move.pair, move.links
    third = next(place for place, part in enumerate(choice.options) if part.holds is last.propagator)
    if earlier := glance_reasons.recalled(terms, choice, third, True):
        return glance_reasons.following(terms, [earlier], last)
    lead = [
        _("in {premise}, suppose {clause}").format(
            premise=terms.premise(choice), clause=glance_reasons.verdict(terms, choice, one, True)
        ),
        _("then {clause}").format(
            clause=terms.so(shown_by(terms, first), glance_reasons.verdict(terms, choice, other, False))
        ),
        terms.so([_("they cannot both be right")], glance_reasons.verdict(terms, choice, third, True)),
    ]
    return glance_reasons.following(terms, lead, last)


def _either_way(terms: Terms, move: Dispute) -> Reason:
    one, other = (glance_reasons.verdict(terms, move.choice, place, True) for place in move.pair)
    lead = glance_reasons.in_clue(terms, move.choice, terms.words.listed((one, other), "or"))
    first, second = (terms.joined(shown_by(terms, link)) for link in move.links)
    cases = _("in the first case, {facts}").format(facts=first), _("in the second, {facts}").format(facts=second)
    circled = told_outcome(terms.sheet, move).circled
    if circled or first == second:
        shared = terms.joined(terms.are_all(circled)) if circled else first
        working = () if first == second else cases
        claim = _("whichever it is, {facts}").format(facts=shared)
        return Reason(claim, lead=(lead, *working), ends_on=terms.sheet.cells(circled))
    return Reason(_("both rule out the same thing"), lead=(lead, *cases))


def _linchpin(terms: Terms, move: Linchpin) -> Reason:
    quota, cell = move.relation, terms.sheet.cells(move.before ^ move.after)
    amount, where = terms.amount(quota.least, *quota.what), terms.passing(quota.clue, quota.least)
    hosts = terms.among(quota.prospects(move.before)[0], quota.least)
    lead = terms.needs(terms.source(quota), amount, f"{where} ({hosts})", quota.what)
    claim = _("however that is done, it takes {one} in {cell}")
    return Reason(claim.format(one=terms.words.a(move.content), cell=terms.cells(cell)), lead=(lead,), ends_on=cell)
