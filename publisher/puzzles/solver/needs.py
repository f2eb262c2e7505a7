"""What statements ask of a content in some cells, and the arguments that add such needs up."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, permutations
from operator import or_

from publisher.puzzles.solver.arguments import Idea, Need, Reckoning
from publisher.puzzles.solver.elimination import Premise
from publisher.puzzles.solver.marks import NOWHERE, Marks, Sheet, Zone, bits
from publisher.puzzles.solver.propagators import QuotaPropagator, RelationPropagator

_MOST_HOLES = 4
_MOST_HOST_PLACES = 3


def needs_at(sheet: Sheet, premises: Sequence[Premise], marks: Marks) -> list[Need]:
    """Only those that say more than the totals do."""
    needs = []
    for premise in premises:
        for quota in premise.propagators:
            if not isinstance(quota, QuotaPropagator) or len(quota.what) > 1 or not quota.look(marks).undecided:
                continue
            for content, zone, least, most, host in _asked(sheet, quota, marks):
                may, must = sheet.span(marks, (content,))
                found, left, places = must & zone, _left(sheet, marks, content), zone & may & ~must
                least, most = max(least - found.bit_count(), 0), min(most - found.bit_count(), left)
                if places and places != may ^ must and (least or most < min(left, places.bit_count())):
                    needs.append(Need(content, places, least, most, premise, quota, found, host))
    return needs


def _asked(sheet: Sheet, quota: QuotaPropagator, marks: Marks) -> Iterator[tuple[str, Zone, int, int, Zone]]:
    """A content, some cells, the least and the most of it that they hold, and the host if there is one."""
    can_pass, can_fail = quota.prospects(marks)
    if not can_pass & can_fail:
        yield quota.what[0], can_pass, quota.least, quota.most, NOWHERE
    elif isinstance(quota, RelationPropagator) and len(quota.to) == 1 and not quota.types:
        may, must = sheet.span(marks, quota.what)
        if quota.least == quota.total:
            for cell in bits(must):
                yield quota.to[0], quota.reach[cell], *quota.need, cell
            if quota.total == 1 < may.bit_count() <= _MOST_HOST_PLACES:
                near = reduce(or_, map(quota.reach.__getitem__, bits(may)))
                yield quota.to[0], near, quota.need[0], quota.partners, may


def _left(sheet: Sheet, marks: Marks, content: str) -> int:
    return sheet.world.totals[content] - sheet.span(marks, (content,))[1].bit_count()


def reckonings(sheet: Sheet, needs: Sequence[Need], marks: Marks) -> Iterator[Reckoning]:
    """Each one that crosses something out."""
    missing = sheet.missing(marks)
    found = list(_pigeonholes(sheet, needs, marks))
    for content, places in missing.items():
        own = [need for need in needs if need.content == content]
        found += _shares(sheet, own, places, _left(sheet, marks, content)) if own else ()
    for idea, used, cut in found:
        if cut & marks:
            yield Reckoning(idea, used[0].content, marks, marks & ~cut, used)


_Found = tuple[Idea, Sequence[Need], Marks]


def _shares(sheet: Sheet, needs: Sequence[Need], places: Zone, left: int) -> Iterator[_Found]:
    """Arguments from the needs of one content, which has so many members left for these places."""
    own = sheet.stamps[needs[0].content,]
    others = sheet.column - own
    asking = [need for need in needs if need.least]
    for used in (used for size in (1, 2, 3) for used in combinations(asking, size)):
        union, asked = _union(used), sum(need.least for need in used)
        shared = sum(need.zone.bit_count() for need in used) - union.bit_count()
        if asked - shared == left and not shared:
            yield Idea.USED_UP, used, (places & ~union) * own
        elif asked - shared == left and len(used) == 2:
            yield Idea.DOUBLE_DUTY, used, (places & ~union) * own | (used[0].zone & used[1].zone) * others
    for asks, limit in permutations(needs, 2):
        beyond = asks.zone & ~limit.zone
        if 0 < limit.most < left and asks.zone & limit.zone and asks.least - limit.most == beyond.bit_count():
            yield Idea.OVERLAP, (asks, limit), beyond * others | (limit.zone & ~asks.zone) * own


def _pigeonholes(sheet: Sheet, needs: Sequence[Need], marks: Marks) -> Iterator[_Found]:
    """Different contents that need as many cells as they have between them."""
    totals = [
        Need(content, places, left := _left(sheet, marks, content), left)
        for content, places in sheet.missing(marks).items()
    ]
    tight = [need for need in (*needs, *totals) if need.least and need.zone.bit_count() <= _MOST_HOLES]
    for used in (*combinations(tight, 2), *combinations(tight, 3)):
        holes, contents = _union(used), {need.content for need in used}
        if holes.bit_count() == sum(need.least for need in used) <= _MOST_HOLES and len(contents) == len(used):
            yield Idea.PIGEONHOLE, used, holes * (sheet.column - sheet.stamp(contents))


def _union(needs: Sequence[Need]) -> Zone:
    return reduce(or_, (need.zone for need in needs))
