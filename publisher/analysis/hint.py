"""One thing that follows from a player's own log. It is given no record, so it cannot tell more than they paid for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from publisher.analysis.deduction import needed
from publisher.analysis.log import Event, clues_of, fitting_all, layouts_fitting
from publisher.analysis.review import certain
from publisher.dealing.setting import Setting
from publisher.model.clues import Count
from publisher.model.world import Fact, World
from publisher.proof.table import Table

_MOST_WEIGHED = 16


@dataclass(frozen=True)
class Hint:
    finding: Count | None
    """What one cell holds, or does not. None if the events contradict each other."""
    because: tuple[int, ...]
    """The places, from 0, of events that prove it with the rules. None of them is spare."""


def hint(setting: Setting, events: Sequence[Event]) -> Hint | None:
    """None if nothing follows but what the events say outright."""
    table = setting.table
    fitting = [layouts_fitting(event, table) for event in events]
    if not (layouts := fitting_all(events, table)):
        return Hint(None, needed(fitting, table.everything))
    for findings in _findings(table, layouts, _said_outright(events, setting)):
        hints = [Hint(each, needed(fitting, table.everything ^ table.where(each))) for each in findings[:_MOST_WEIGHED]]
        if hints:
            # What takes two lines is easy to miss, and still easy to check. The latest lines are the least studied.
            return min(hints, key=lambda each: (abs(len(each.because) - 2.1), -max(each.because, default=-1)))
    return None


def _findings(table: Table, layouts: int, obvious: set[Fact]) -> Iterator[list[Count]]:
    """Groups of findings, the most useful first."""
    world, possible, at_start = table.world, table.possible(layouts), table.possible(table.everything)
    missed = [
        (cell, content)
        for cell, contents in at_start.items()
        for content in contents
        if content not in possible[cell] and (cell, content) not in obvious
    ]
    unsettled = {cell for cell, _ in missed}
    settled = [Count((content,), (cell,), 1, 1) for cell, content in certain(possible).items() if cell in unsettled]
    crossed = [Count((content,), (cell,), 0, 0) for cell, content in missed]
    for findings in (settled, crossed):
        yield [finding for finding in findings if finding.what == (world.hidden,)]
        yield [finding for finding in findings if finding.what != (world.hidden,)]


def _said_outright(events: Sequence[Event], setting: Setting) -> set[Fact]:
    """The marks that anybody crosses out on hearing an answer, with no thought for the rules."""
    world = setting.world
    crossed = {
        fact
        for event in events
        for clue in clues_of(event)
        if isinstance(clue, Count)
        for fact in _crossed(clue, world)
    }
    for content, total in world.totals.items():
        found = [
            cell for cell in world.cells if all((cell, other) in crossed for other in world.totals if other != content)
        ]
        if len(found) == total:
            crossed.update((cell, content) for cell in world.cells if cell not in found)
    return crossed


def _crossed(clue: Count, world: World) -> Iterator[Fact]:
    cells = world.cells_in(clue.where)
    for cell in world.cells:
        for content in world.totals:
            if content not in clue.what:
                gone = cell in cells and clue.min == len(cells)
            else:
                gone = clue.max == 0 if cell in cells else clue.min == world.total(clue.what)
            if gone:
                yield cell, content
