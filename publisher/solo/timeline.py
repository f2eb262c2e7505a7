"""The rival's script in the order in which a player meets it: each turn, then the phases that the turn passes."""

from collections.abc import Iterator
from itertools import count

from msgspec import Struct

from publisher.model.rival_script import LastChance, Rival, Turn, passed
from publisher.model.track import Track
from publisher.model.world import Cells


class Event(Struct, frozen=True):
    """A turn of the rival's, a report phase or a conference. Phases and conferences are numbered from 1."""

    time: int
    """The time that a pawn has spent when it takes this turn, or has just passed this phase."""
    turn: Turn | None = None
    phase: int = 0
    conference: int = 0
    cells: Cells = ()
    """Where the rival reports, in a report phase."""
    last_chance: LastChance = LastChance()
    """What the rival does if the player locates before the next event."""


def phases(track: Track) -> Iterator[Event]:
    """Report phases and conferences, without end. In a gap that has both, reports come first."""
    numbers = count(1)
    for time in count(1):
        if passed(track.reports, track.lap, time - 1, time):
            yield Event(time, phase=next(numbers))
        if time in track.conferences:
            yield Event(time, conference=track.conferences.index(time) + 1)


def timeline(rival: Rival) -> Iterator[Event]:
    """Ends with the Locate, after which no phase is held."""
    reports = {report.after: report for report in rival.reports}
    ahead = phases(rival.track)
    due, time = next(ahead), 0
    for turn in rival.turns:
        last_chance = turn.last_chance
        yield Event(time, turn, last_chance=last_chance)
        time += turn.time
        while turn.action != "locate" and due.time <= time:
            cells: Cells = ()
            if due.phase and (report := reports.get(due.time)):
                cells, last_chance = tuple(cell for cell, _ in report.findings), report.last_chance
            elif due.conference and due.conference == last_chance.conference:
                last_chance = LastChance(locates=True)
            yield Event(due.time, None, due.phase, due.conference, cells, last_chance)
            due = next(ahead)


def space_of(time: int, track: Track) -> int:
    return time % track.lap + 1
