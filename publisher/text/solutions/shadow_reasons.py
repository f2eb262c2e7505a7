"""Why a content keeps another out of some cells, wherever it lies itself."""

from collections.abc import Sequence

from publisher.puzzles.solver.marks import Zone
from publisher.puzzles.solver.propagators import RelationPropagator
from publisher.text.phrases import Phrase
from publisher.text.solutions.terms import Reason, Source, Terms, number_of
from publisher.translation import _, ngettext


def shadow_reason(
    terms: Terms,
    relation: RelationPropagator,
    source: Source,
    casters: tuple[str, ...],
    cut: Zone,
    known: Sequence[str],
    by_terrain: bool = True,
    is_news: bool = False,
    whom: Phrase | None = None,
) -> Reason:
    """`known` are sentences that say where the casters can lie. They are news if they cite a clue.

    `whom` is what they call the casters, if not simply "the toads".
    """
    words, sheet = terms.words, terms.sheet
    shaded = relation.to if casters == relation.what else relation.what
    names = {sheet.regions[name]: name for name in reversed(list(sheet.world.regions))}
    taken = [zone for zone in relation.relation.classes if zone & cut]
    if by_terrain and taken and all(zone in names for zone in taken):
        where = words.listed(words.place(names[zone]) for zone in taken)
        fact = _("there is always {one} {where}").format(one=words.a(*casters), where=where)
        if sheet.totals[casters] == 1:
            fact = terms.lie(words.the(*casters), where)
            known = known if is_news else ()
        return Reason(kept_out(terms, source, shaded), (fact,), tuple(known), ends_on=cut)
    fields = {"one": words.a(*shaded), "cells": terms.cells(cut, "or"), "premise": source.name}
    whom = whom or words.the(*casters)
    if is_news:
        claim = ngettext(
            "wherever {whom} lies, {one} in {cells} would break {premise}",
            "wherever {whom} lie, {one} in {cells} would break {premise}",
            number_of(whom),
        )
    else:
        claim = ngettext(
            "wherever it lies, {one} in {cells} would break {premise}",
            "wherever they lie, {one} in {cells} would break {premise}",
            number_of(whom),
        )
    return Reason(claim.format(whom=whom, **fields), lead=tuple(known), ends_on=cut)


def kept_out(terms: Terms, source: Source, shaded: tuple[str, ...]) -> str:
    return _("{premise} keeps {whom} out").format(premise=source.name, whom=terms.words.the(*shaded))
