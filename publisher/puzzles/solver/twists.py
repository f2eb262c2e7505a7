"""Glances at the twists, which come down to plainer statements; and which propagator reads each kind of statement."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from publisher.model.clues import (
    Alike,
    Band,
    Compare,
    Count,
    If,
    PuzzleClue,
    Related,
    Shape,
    Side,
    Some,
    Statement,
    mentioned,
)
from publisher.puzzles.solver.marks import NO_MARKS, Marks, Memo, Sheet, zone_of
from publisher.puzzles.solver.propagators import (
    EVERYTHING,
    Finding,
    Propagator,
    RegionPropagator,
    RelationPropagator,
    ShapePropagator,
    Why,
)


class Margin(NamedTuple):
    """One count is at least `gap` more than another."""

    larger: Side
    smaller: Side
    gap: int


class ComparePropagator(Propagator):
    def __init__(self, sheet: Sheet, statement: Statement, margins: Sequence[Margin]) -> None:
        super().__init__(sheet, statement, mentioned(statement))
        self.margins = margins
        self._counts: Memo[Count, Propagator] = Memo(lambda count: RegionPropagator(sheet, count))

    def bounds(self, side: Side, marks: Marks) -> tuple[int, int]:
        """The least and the most that a side can count."""
        may, must = self.sheet.span(marks, side.what)
        region, total = self.sheet.regions[side.where], self.sheet.totals[side.what]
        least = max((must & region).bit_count(), total - (may & ~region).bit_count())
        return least, min((may & region).bit_count(), total - (must & ~region).bit_count())

    def _look(self, marks: Marks) -> tuple[list[Finding], Marks]:
        sheet, undecided = self.sheet, NO_MARKS
        findings: list[Finding] = []
        for place, (larger, smaller, gap) in enumerate(self.margins):
            (low, high), (floor, ceiling) = self.bounds(larger, marks), self.bounds(smaller, marks)
            if high < floor + gap:
                return [Finding(Why.OUTNUMBERED, EVERYTHING, place)], NO_MARKS
            if low >= ceiling + gap:
                continue
            for why, side, least, most in (
                (Why.AT_LEAST, larger, floor + gap, sheet.totals[larger.what]),
                (Why.AT_MOST, smaller, 0, high - gap),
            ):
                findings += _through(self._counts[Count(side.what, side.where, least, most)], marks, why, place)
                undecided |= (sheet.regions[side.where] & ~sheet.known(marks)) * sheet.stamps[side.what]
        return findings, undecided


class AlikePropagator(Propagator):
    def __init__(self, sheet: Sheet, statement: Alike) -> None:
        super().__init__(sheet, statement, sheet.world.contents)
        self.cells, self.same = statement.cells, statement.same
        self.pair = zone_of(self.cells)

    def _look(self, marks: Marks) -> tuple[list[Finding], Marks]:
        sheet, pair, known = self.sheet, self.pair, self.sheet.known(marks)
        here, settled = marks & pair * sheet.column, (pair & known) * sheet.column
        shared = [content for content, zone in sheet.by_content(here).items() if zone == pair]
        scarce = [
            content
            for content in shared
            if sheet.world.totals[content] - (sheet.zone(marks, content) & known & ~pair).bit_count() < 2
        ]
        twins = pair * sheet.stamp(shared)
        if not self.same:
            if twins and not pair & ~known:
                return [Finding(Why.DIFFERS, EVERYTHING)], NO_MARKS
            cut = twins & ~settled if pair & known else NO_MARKS
            return [Finding(Why.DIFFERS, cut)] if cut else [], twins & ~settled
        if scarce == shared:
            return [Finding(Why.NO_TWIN if shared else Why.MATCHES, EVERYTHING)], NO_MARKS
        cuts = {Why.MATCHES: here & ~twins, Why.NO_TWIN: pair * sheet.stamp(scarce)}
        return [Finding(why, cut) for why, cut in cuts.items() if cut], here & ~settled


class Part(NamedTuple):
    """A clue inside another, and its denial."""

    holds: Propagator
    fails: Propagator


class ChoicePropagator(Propagator):
    """Between `least` and `most` of its options are true. "If A, then B" has the options "not A" and B."""

    def __init__(self, sheet: Sheet, statement: Statement, options: Sequence[Part], least: int, most: int) -> None:
        super().__init__(sheet, statement, tuple(dict.fromkeys(c for part in options for c in part.holds.contents)))
        self.options, self.least, self.most = options, least, most

    def verdicts(self, marks: Marks) -> list[bool | None]:
        """Which options a glance shows to be true, and which false."""
        return [
            False if holds.is_broken(marks) else True if fails.is_broken(marks) else None
            for holds, fails in self.options
        ]

    def _look(self, marks: Marks) -> tuple[list[Finding], Marks]:
        verdicts = self.verdicts(marks)
        sure, possible = verdicts.count(True), len(verdicts) - verdicts.count(False)
        if possible < self.least or sure > self.most:
            return [Finding(Why.TOO_FEW_HOLD if possible < self.least else Why.TOO_MANY_HOLD, EVERYTHING)], NO_MARKS
        if sure >= self.least and possible <= self.most:
            return [], NO_MARKS
        findings: list[Finding] = []
        undecided = NO_MARKS
        for place, (holds, fails) in enumerate(self.options):
            if verdicts[place] is None:
                if possible == self.least:
                    findings += _through(holds, marks, Why.MUST_HOLD, place)
                elif sure == self.most:
                    findings += _through(fails, marks, Why.MUST_FAIL, place)
                undecided = undecided or (holds.look(marks).undecided | fails.look(marks).undecided) & marks
        return findings, undecided or (self.sheet.everywhere & ~self.sheet.known(marks)) * self._own


def _through(inner: Propagator, marks: Marks, why: Why, place: int) -> Iterator[Finding]:
    return (Finding(why, finding.cut, place, (inner, finding)) for finding in inner.look(marks).findings)


def propagator_for(sheet: Sheet, statement: Statement) -> Propagator:
    match statement:
        case Count():
            return RegionPropagator(sheet, statement)
        case Related() if len(mentioned(statement)) > 1:
            return RelationPropagator(sheet, statement)
        case Related() | Band() | Shape():
            return ShapePropagator(sheet, statement, statement.what)
        case Compare(left, right, "more"):
            return ComparePropagator(sheet, statement, [Margin(left, right, 1)])
        case Compare(left, right):
            return ComparePropagator(sheet, statement, [Margin(left, right, 0), Margin(right, left, 0)])
        case Alike():
            return AlikePropagator(sheet, statement)
        case If():
            holds, fails = _part(sheet, statement.condition)
            return ChoicePropagator(sheet, statement, [Part(fails, holds), _part(sheet, statement.then)], 1, 2)
        case Some():
            options = [_part(sheet, each) for each in statement.of]
            return ChoicePropagator(sheet, statement, options, statement.min, statement.max)
        case _:
            assert_never(statement)


def _part(sheet: Sheet, clue: PuzzleClue) -> Part:
    return Part(propagator_for(sheet, clue), _denial(sheet, clue))


def _denial(sheet: Sheet, clue: PuzzleClue) -> Propagator:
    denied = Some((clue,), 0, 0)
    match clue:
        case Count() | Related():
            return _outside_quota(sheet, clue, sheet.totals[clue.what])
        case Some():
            return _outside_quota(sheet, clue, len(clue.of))
        case Band():
            return ShapePropagator(sheet, denied, clue.what)
        case Compare(left, right, "more"):
            return ComparePropagator(sheet, denied, [Margin(right, left, 0)])
        case Compare(left, right):
            return propagator_for(sheet, Some((Compare(left, right, "more"), Compare(right, left, "more")), 1, 2))
        case Alike():
            return AlikePropagator(sheet, replace(clue, same=not clue.same))
        case If():
            return propagator_for(sheet, Some((clue.condition, Some((clue.then,), 0, 0)), 2, 2))
        case _:
            assert_never(clue)


def _outside_quota(sheet: Sheet, clue: Count | Related | Some, total: int) -> Propagator:
    """Too few, or too many. A clue that allows any number is denied by asking for more than there are."""
    too_many = replace(clue, min=clue.max + 1, max=max(total, clue.max + 1))
    if not clue.min:
        return propagator_for(sheet, too_many)
    too_few = replace(clue, min=0, max=clue.min - 1)
    return propagator_for(sheet, too_few if clue.max >= total else Some((too_few, too_many), 1, 2))
