"""What one player could have known, turn by turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from publisher.analysis.better_questions import Adviser, Question
from publisher.analysis.log import (
    Event,
    Located,
    LogLine,
    Researched,
    Revealed,
    StartingFacts,
    Surveyed,
    answered,
    is_miscopied,
    layouts_fitting,
    routes_for,
)
from publisher.analysis.pawn import Pawn
from publisher.dealing.setting import Setting
from publisher.model.records import GameRecord
from publisher.model.rival_rules import LOCATE_TIME, RESEARCH_TIME, REVEAL_TIME
from publisher.model.world import Cells, Layout, World

Possible = Mapping[int, Sequence[str]]
"""What each cell may still hold."""


@dataclass(frozen=True)
class ReviewedTurn:
    line: LogLine
    true: Event
    """The line's event, with the game's own answer."""
    miscopied: bool
    time: int
    layouts: int
    possible: Possible
    newly_certain: Layout
    hiding_places: Cells
    better: Question | None


@dataclass(frozen=True)
class Review:
    layouts_at_start: int
    turns: Sequence[ReviewedTurn]
    could_locate_after: int | None
    """Counting statements from 1."""
    locate: Layout
    """The first safe Locate: the hiding place, then two neighbours. Empty if none was ever safe."""


def review(setting: Setting, record: GameRecord, log: Sequence[LogLine]) -> Review:
    """Every count follows from the true answers, whatever the player wrote down."""
    table, world = setting.table, setting.world
    seats = [line.event.side for line in log if isinstance(line.event, StartingFacts)]
    pawn, adviser = Pawn(setting, record.seats[seats[0]].start if seats else None), Adviser(setting, record)
    layouts, turns = table.everything, list[ReviewedTurn]()
    known = certain(table.possible(layouts))
    safe_after, locate = None, dict[int, str]()
    for line in log:
        true = answered(line.event, setting, record)
        before, layouts = layouts, layouts & layouts_fitting(true, table)
        time, count, better = time_of(true, setting), layouts.bit_count(), None
        if isinstance(true, Located):
            pawn.wait(time)
        elif time and not locate:
            better = adviser.better(before, Question(true, time, count), pawn.take_turn(true))
        possible = table.possible(layouts)
        fresh = {cell: content for cell, content in certain(possible).items() if cell not in known}
        known |= fresh
        places = tuple(cell for cell, contents in possible.items() if world.hidden in contents)
        miscopied = is_miscopied(line.event, true, table)
        turns.append(ReviewedTurn(line, true, miscopied, time, count, possible, fresh, places, better))
        if not locate and (locate := safe_locate(known, world)):
            safe_after = len(turns)
    return Review(table.size, turns, safe_after, locate)


def certain(possible: Possible) -> dict[int, str]:
    return {cell: contents[0] for cell, contents in possible.items() if len(contents) == 1}


def safe_locate(known: Layout, world: World) -> dict[int, str]:
    """A claim that must be right, or nothing."""
    for cell, content in known.items():
        if content == world.hidden:
            beside = [other for other in world.relations["adjacent"][cell] if other in known][:2]
            if len(beside) == 2:
                return {each: known[each] for each in (cell, *beside)}
    return {}


def time_of(event: Event, setting: Setting) -> int:
    """The printed cost, before any town card. What a player only hears costs nothing."""
    match event:
        case Surveyed():
            return min(route.time for route in routes_for(event, setting))
        case Revealed():
            return REVEAL_TIME
        case Researched(label) if label.isalpha():
            return RESEARCH_TIME
        case Located():
            return LOCATE_TIME
    return 0
