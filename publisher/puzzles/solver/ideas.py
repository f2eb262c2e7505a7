"""Finds the steps that take more than a glance but suppose nothing: the named arguments, and lists."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial, reduce
from itertools import combinations, permutations, product
from operator import and_, or_

from publisher.model.clues import Count, Shape
from publisher.puzzles.solver.arguments import Dispute, Idea, Linchpin, Need, Shadow
from publisher.puzzles.solver.elimination import Premise, needs_all, propagators_of
from publisher.puzzles.solver.links import Link, linked
from publisher.puzzles.solver.marks import Marks, Memo, Sheet, Zone, bits
from publisher.puzzles.solver.needs import needs_at, reckonings
from publisher.puzzles.solver.propagators import Propagator, RelationPropagator, follow
from publisher.puzzles.solver.techniques import Option, listing, place, placements_left
from publisher.puzzles.solver.twists import ChoicePropagator

_MOST_SHADOWING = 4
"""The most placements that a reader is asked to picture at once."""
MOST_WEIGHED = 8
"""The most placements that the first statement of a list may leave for the second to sort through."""


def ideas_at(sheet: Sheet, premises: Sequence[Premise], marks: Marks, using: Premise | None = None) -> Iterator[Option]:
    """Those that need all that they cite, where glances have stalled. With `using`, only those that cite it."""
    for cited, move in candidates(sheet, premises, marks, using):
        if needs_all(sheet, cited, marks, marks ^ move.after):
            yield cited, move


def with_ideas(sheet: Sheet, premises: Sequence[Premise], marks: Marks) -> Marks:
    """The marks that are left once glances and ideas have done all they can."""
    propagators = propagators_of(premises)
    while (marks := follow(sheet, propagators, marks)) and (option := next(ideas_at(sheet, premises, marks), None)):
        marks = option[1].after
    return marks


def candidates(
    sheet: Sheet, premises: Sequence[Premise], marks: Marks, using: Premise | None = None
) -> Iterator[Option]:
    """All that are sound, though a few cite more than they need."""
    live = [premise for premise in premises if any(each.look(marks).undecided for each in premise.propagators)]
    if using is not None and using not in live:
        return
    needs = needs_at(sheet, live, marks)
    for options in (
        ((_premises_of(move.needs), move) for move in reckonings(sheet, needs, marks)),
        _linchpins(sheet, live, marks),
        _disputes(sheet, live, marks),
        _shadows(sheet, live, needs, marks),
        _lists(sheet, live, marks),
    ):
        yield from (option for option in options if using is None or using in option[0])


def _premises_of(needs: Iterable[Need]) -> list[Premise]:
    return list(dict.fromkeys(need.premise for need in needs if need.premise))


def _about(premises: Sequence[Premise], content: str) -> dict[Premise, list[Propagator]]:
    """The premises with parts that speak of this content alone, and those parts."""
    about: dict[Premise, list[Propagator]] = {}
    for premise in dict.fromkeys(premises):
        for part in premise.propagators:
            if part.contents == (content,):
                about.setdefault(premise, []).append(part)
    return about


def _lists(sheet: Sheet, premises: Sequence[Premise], marks: Marks) -> Iterator[Option]:
    for content in sheet.missing(marks):
        about = _about(premises, content)
        for pair in combinations(about, 2):
            if (move := listing(sheet, pair, marks)) and _can_be_worked(sheet, move.by, marks):
                yield pair, move


def _can_be_worked(sheet: Sheet, by: Sequence[Propagator], marks: Marks) -> bool:
    """Whether one statement leaves few placements, or a rigid shape need only be slid over the cells of a count."""
    kinds = {type(part.statement) for part in by}
    return (len(by) == 2 and kinds == {Shape, Count}) or len(shortlist(sheet, by, marks)[1]) <= MOST_WEIGHED


def shortlist(sheet: Sheet, by: Sequence[Propagator], marks: Marks) -> tuple[Propagator, list[int]]:
    """Of some propagators about one content, the one that leaves the fewest of `all_placements`, and their indexes."""
    fits = sheet.fitting(by[0].total, *sheet.span(marks, by[0].contents))
    first = min(by, key=lambda propagator: (fits & propagator.placements).bit_count())
    return first, [bit.bit_length() - 1 for bit in bits(fits & first.placements)]


def _shadows(sheet: Sheet, premises: Sequence[Premise], needs: Sequence[Need], marks: Marks) -> Iterator[Option]:
    missing = sheet.missing(marks)
    shortlists = Memo(partial(_shortlists, sheet, premises, marks))
    for premise in premises:
        for relation in premise.propagators:
            if isinstance(relation, RelationPropagator) and len(relation.what) == len(relation.to) == 1:
                for caster, shaded in permutations(relation.contents):
                    if caster in missing and shaded in missing:
                        own = [need for need in needs if need.content == caster and need.least]
                        yield from _shadows_of_needs(premise, relation, own, shaded, marks) if own else ()
                        yield from _shadows_of_shapes(premise, relation, shortlists[caster], caster, marks)


_Shortlist = tuple[Sequence[Premise], Sequence[Propagator], Sequence[Zone]]


def _shortlists(sheet: Sheet, premises: Sequence[Premise], marks: Marks, content: str) -> list[_Shortlist]:
    """Each set of up to two premises that leaves few placements of a content, with its parts that do so, and those."""
    about, found = _about(premises, content), list[_Shortlist]()
    for owners in ((), *combinations(about, 1), *combinations(about, 2)):
        by, zones = placements_left(sheet, [part for owner in owners for part in about[owner]], marks, content)
        is_short = 1 < len(zones) <= _MOST_SHADOWING and len(by) >= len(owners)
        if is_short and (not owners[1:] or _can_be_worked(sheet, by, marks)):
            found.append((owners, by, zones))
    return found


def _shadows_of_needs(
    premise: Premise, relation: RelationPropagator, needs: Sequence[Need], shaded: str, marks: Marks
) -> Iterator[Option]:
    """No such pair is allowed, and a need cannot be met without making one."""
    if relation.most or not relation.any_will_do:
        return
    sheet, ways = relation.sheet, relation.relation
    near = ways.ahead if (shaded,) == relation.what else ways.behind
    places = list(bits(sheet.zone(marks, shaded) & ~sheet.known(marks)))
    cast: dict[Need, Zone] = {}
    for need in needs:
        if zone := sum(cell for cell in places if (need.zone & ~(near[cell] | cell)).bit_count() < need.least):
            cast[need] = zone
    # Terrains are best told together: this one is taken, and so is that.
    for used in (*combinations(cast, 2), *combinations(cast, 1)) if ways.classes else combinations(cast, 1):
        shade = reduce(or_, map(cast.__getitem__, used))
        is_whole = ways.classes and all(any(not need.zone & ~each for each in ways.classes) for need in used)
        if is_whole or len(used) == 1:
            idea, after = Idea.TERRAINS if is_whole else Idea.SHADOW, marks ^ shade << sheet.shifts[shaded]
            cited = list(dict.fromkeys([*_premises_of(used), premise]))
            yield cited, Shadow(idea, used[0].content, marks, after, relation, used)


def _shadows_of_shapes(
    premise: Premise, relation: RelationPropagator, shortlists: Sequence[_Shortlist], caster: str, marks: Marks
) -> Iterator[Option]:
    """A mark that a glance at the relation crosses out in each of the few placements left."""
    sheet = relation.sheet
    shaded = marks & sheet.everywhere * (sheet.stamps[relation.contents] - sheet.stamps[caster,])
    for owners, by, zones in shortlists:
        starts = [place(sheet, marks, caster, zone) for zone in zones]
        # A placement that the relation forbids outright, or a cell that they all cover, is another argument.
        if any(map(relation.is_broken, starts)):
            continue
        cuts = (relation.look(start).cut | ~start for start in starts)
        if cut := reduce(and_, cuts, shaded) & reduce(or_, starts):
            idea = Idea.TERRAINS if takes_terrains(relation, zones, sheet.cells(cut)) else Idea.SHADOW
            cited = list(dict.fromkeys([*owners, premise]))
            yield cited, Shadow(idea, caster, marks, marks ^ cut, relation, by=by, zones=zones)


def takes_terrains(relation: RelationPropagator, zones: Sequence[Zone], cells: Zone) -> bool:
    """Whether two contents may not share a terrain, and each placement of one has all the terrains of these cells."""
    classes = [each for each in relation.relation.classes if each & cells]
    is_apart = not relation.most and relation.any_will_do
    return is_apart and bool(classes) and all(zone & each for zone in zones for each in classes)


def _linchpins(sheet: Sheet, premises: Sequence[Premise], marks: Marks) -> Iterator[Option]:
    for premise in premises:
        for relation in premise.propagators:
            if isinstance(relation, RelationPropagator) and relation.least and len(relation.to) == 1:
                if relation.has_partners_to_spare(marks):
                    continue
                [partner] = relation.to
                for mark in bits((sheet.zone(marks, partner) & ~sheet.known(marks)) << sheet.shifts[partner]):
                    if relation.prospects(marks ^ mark)[0].bit_count() < relation.least:
                        yield [premise], Linchpin(Idea.LINCHPIN, partner, marks, sheet.circle(marks, mark), relation)


def _disputes(sheet: Sheet, premises: Sequence[Premise], marks: Marks) -> Iterator[Option]:
    for premise in premises:
        for choice in premise.propagators:
            if isinstance(choice, ChoicePropagator) and choice.least == len(choice.options) - 1:
                yield from (([premise], move) for move in _about_choice(sheet, choice, marks))


def _about_choice(sheet: Sheet, choice: ChoicePropagator, marks: Marks) -> Iterator[Dispute]:
    """For a clue of whose options just one may be false."""
    if False in (verdicts := choice.verdicts(marks)):
        return
    doubtful = {place: choice.options[place].holds for place, verdict in enumerate(verdicts) if verdict is None}
    shown = {
        place: [linked(sheet, holds, each, marks) for each in holds.look(marks).findings if each.cut & marks]
        for place, holds in doubtful.items()
    }
    for one, other in permutations(doubtful, 2):
        if clash := next((link for link in shown[one] if doubtful[other].is_broken(link.after)), None):
            for link in (link for third in doubtful if third not in (one, other) for link in shown[third]):
                yield _dispute(Idea.CLASH, choice, (one, other), (clash, link), marks & link.finding.cut)
    for one, other in combinations(doubtful, 2):
        for first, second in product(shown[one], shown[other]):
            if cut := marks & first.finding.cut & second.finding.cut:
                yield _dispute(Idea.EITHER_WAY, choice, (one, other), (first, second), cut)


def _dispute(idea: Idea, choice: ChoicePropagator, pair: tuple[int, int], links: Sequence[Link], cut: Marks) -> Dispute:
    marks = links[0].before
    return Dispute(idea, next(iter(choice.sheet.by_content(cut))), marks, marks ^ cut, choice, pair, links)
