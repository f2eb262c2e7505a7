"""What an explanation of a step has to mention, and so how long it is. Nothing here depends on any wording."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.puzzles.solver.arguments import Argument, Dispute, Idea
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import NO_MARKS, Marks, Sheet, Zone, bits
from publisher.puzzles.solver.propagators import Why
from publisher.puzzles.solver.techniques import Case, CaseSplit, Move, WhatIf

_OPAQUE_LINK = 50
"""So great that a what-if with such a link is never short."""
_CIRCLING = (Why.FITS, Why.JUST_ENOUGH_PASS, Why.JUST_ENOUGH_FAIL)
_CIRCLING_IDEAS = (Idea.OVERLAP, Idea.DOUBLE_DUTY, Idea.LINCHPIN)
_TWISTS = {Why.AT_LEAST: 8, Why.AT_MOST: 8, Why.MUST_HOLD: 20, Why.MUST_FAIL: 24}
"""For saying what a twist comes down to. In a chain it takes a quarter of this."""
_TWIST_TROUBLES = (Why.TOO_FEW_HOLD, Why.TOO_MANY_HOLD, Why.OUTNUMBERED)


class Outcome(NamedTuple):
    circled: Marks
    """The marks that a move shows to be right."""
    crossed: Marks
    """Those that it shows to be wrong, leaving out any that go when a cell is circled or a content is all found."""
    forced: Marks
    """Those that are then the last in their cells."""


def marks_before_tidying(move: Move) -> Marks:
    """What a move itself leaves, before the spare marks of any content that it completes are crossed out."""
    return move.before & ~move.finding.cut if isinstance(move, Link) else move.after


def outcome(sheet: Sheet, move: Move) -> Outcome:
    told = marks_before_tidying(move)
    circled = sheet.newly_known(move.before, told) & _circles(sheet, move)
    gone = sheet.by_content(sheet.circle(move.before, circled) & ~told)
    crossed = sum(zone << sheet.shifts[content] for content, zone in gone.items() if not sheet.is_found(told, content))
    return Outcome(circled, Marks(crossed), sheet.newly_known(move.before, move.after) & ~circled)


def _circles(sheet: Sheet, move: Move) -> Marks:
    """The marks that this kind of move can show to be right."""
    if isinstance(move, WhatIf):
        return NO_MARKS if move.holds else sheet.blank
    if isinstance(move, CaseSplit):
        is_compared = any(case.chain and not case.fails for case in move.cases)
        return sheet.blank if is_compared else sheet.everywhere << sheet.shifts[move.content]
    if isinstance(move, Argument):
        if isinstance(move, Dispute) and move.idea is Idea.CLASH:
            return _circles(sheet, move.links[-1])
        return sheet.everywhere * sheet.stamps[move.content,] if move.idea in _CIRCLING_IDEAS else NO_MARKS
    propagator, finding, _, _ = move.innermost
    if propagator and finding.why in _CIRCLING:
        return sheet.everywhere * sheet.stamp(propagator.what)
    return sheet.blank if finding.why in (Why.NEEDS_THESE, Why.LAST_PLACES, Why.MATCHES) else NO_MARKS


def consequences(sheet: Sheet, move: CaseSplit | WhatIf, case: Case) -> list[tuple[Link | None, Outcome]]:
    """What a case leads to before it ends, link by link. The first entry is what the supposition itself forces."""
    supposed = NO_MARKS if isinstance(move, WhatIf) and not move.holds else case.zone * sheet.column
    forced = sheet.newly_known(move.before, case.start) & ~supposed
    at_once = Outcome(NO_MARKS, NO_MARKS, _needed(sheet, forced, case.start, case.chain))
    lines: list[tuple[Link | None, Outcome]] = [(None, at_once)]
    for done, link in enumerate(case.chain, 1):
        if link.after:
            circled, crossed, forced = outcome(sheet, link)
            lines.append((link, Outcome(circled, crossed, _needed(sheet, forced, link.after, case.chain[done:]))))
    return [line for line in lines if any(line[1])]


def _needed(sheet: Sheet, forced: Marks, marks: Marks, rest: Sequence[Link]) -> Marks:
    """The forced marks of which the rest of a chain may make use. A chain that ends well may use any."""
    if not rest or rest[-1].after:
        return forced
    needed = NO_MARKS
    for content, zone in sheet.by_content(forced).items():
        if sheet.is_found(marks, content) or any(_may_use(link, content) for link in rest):
            needed |= zone << sheet.shifts[content]
    return needed


def _may_use(link: Link, content: str) -> bool:
    if link.propagator:
        return content in link.propagator.contents
    return link.finding.why is not Why.LAST_PLACES


def runs(zone: Zone) -> list[Zone]:
    """The items in a list of these cells: a run of three or more is one item."""
    items: list[Zone] = []
    while zone:
        run = zone & ~(zone + (zone & -zone))
        items += [run] if run.bit_count() > 2 else bits(run)
        zone ^= run
    return items


def length(sheet: Sheet, moves: Sequence[Move]) -> int:
    """How much a reader must take in. The weights are fixed, and were chosen so that one unit is about a word."""
    return sum(_move_length(sheet, move) for move in moves)


def _move_length(sheet: Sheet, move: Move) -> int:
    result = outcome(sheet, move)
    if isinstance(move, WhatIf):
        return 13 + _case_length(sheet, move, move.case) + _list_length(sheet, result.forced)
    if isinstance(move, CaseSplit):
        tried = sum(6 + _case_length(sheet, move, case) for case in move.cases if case.chain)
        return 18 + len(move.cases) + tried + sum(_list_length(sheet, marks) for marks in result)
    if isinstance(move, Argument):
        return 14 + 10 * move.effort + sum(_list_length(sheet, marks) for marks in result)
    if move.propagator or move.finding.why is Why.CROWDING:
        return 22 + _TWISTS.get(move.finding.why, 0) + sum(_list_length(sheet, marks) for marks in result)
    return _list_length(sheet, result.circled) + _list_length(sheet, result.forced) + 2 * bool(result.circled)


def _case_length(sheet: Sheet, move: CaseSplit | WhatIf, case: Case) -> int:
    total = 16 * case.fails + sum(_TWISTS.get(link.finding.why, 0) // 4 for link in case.chain)
    total += 6 * sum(link.finding.why in _TWIST_TROUBLES for link in case.chain)
    # A sky's objects have longer names than an island's animals.
    for link, result in consequences(sheet, move, case):
        total += 2 * bool(link) + sheet.world.ring + sum(_list_length(sheet, marks) for marks in result)
    return total + _OPAQUE_LINK * sum(map(_is_opaque, case.chain))


def _is_opaque(link: Link) -> bool:
    """Whether it weighs several statements or several contents at once, which one line cannot explain."""
    if link.propagator:
        return len(link.propagator.parts) > 1
    return link.finding.why is Why.CROWDING and bool(link.after)


def _list_length(sheet: Sheet, marks: Marks) -> int:
    return sum(5 + (items := len(runs(zone))) + (items > 1) for zone in sheet.by_content(marks).values())
