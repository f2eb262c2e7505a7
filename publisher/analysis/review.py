"""What one player could have known, line by line."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import and_

from publisher.analysis.deduction import Breakthrough, Possible, breakthrough
from publisher.analysis.entries import Entry, entries, is_right_locate
from publisher.analysis.log import Checked, Event, LogLine, Researched, StartingFacts, fitting_all, is_miscopied
from publisher.analysis.weakest_question import Weakest, weakest_question
from publisher.dealing.setting import Setting
from publisher.model.records import GameRecord
from publisher.model.world import Cells, Layout, World
from publisher.proof.table import Table


@dataclass(frozen=True)
class Row:
    entry: Entry
    slips: tuple[Event, ...]
    """Its events that were written down wrongly, as written."""
    layouts: int
    newly_certain: Layout
    hiding_places: Cells


@dataclass(frozen=True)
class Review:
    """A place counts rows from 0."""

    layouts_at_start: int
    rows: Sequence[Row]
    ended_at: int
    """The place of the right Locate, or the number of rows. Nothing from there on is evidence."""
    safe_at: int | None
    """The place of the row after which a Locate was safe."""
    locate: Layout
    """That Locate: the hiding place, then two neighbours. Empty if none was ever safe."""
    safe_without_bare_checks: int | None
    """The same place, if the checks that have no verdict written were all still face down."""
    breakthroughs: Sequence[Breakthrough]
    """The one that found the hiding place; and, if that was not enough, the one that made a Locate safe."""
    at_end: Possible
    """Before the right Locate, if there was one."""
    weakest: Weakest | None
    has_facts: bool
    missed_conferences: tuple[int, ...]
    """Those that the player's own time shows to have been held, and that the log leaves out."""

    def layouts_before(self, place: int) -> int:
        return self.rows[place - 1].layouts if place else self.layouts_at_start


def review(setting: Setting, record: GameRecord, log: Sequence[LogLine]) -> Review:
    """Every count follows from the true answers, whatever the player wrote down."""
    table, world = setting.table, setting.world
    lines = entries(setting, record, log)
    events = [entry.true for entry in lines]
    layouts = _left(events, table)
    possible = [table.possible(each) for each in layouts]
    rows = [
        Row(
            entry,
            tuple(pair[0] for pair in zip(entry.written, entry.true, strict=True) if is_miscopied(*pair, table)),
            left.bit_count(),
            {cell: content for cell, content in certain(after).items() if len(before[cell]) > 1},
            tuple(cell for cell in after if world.hidden in after[cell]),
        )
        for entry, left, before, after in zip(lines, layouts[1:], possible, possible[1:], strict=False)
    ]
    end = next((place for place, entry in enumerate(lines) if is_right_locate(entry)), len(lines))
    safe_at = _first_safe(possible[1 : end + 1], world)
    known = certain(possible[0]) | {cell: held for row in rows[:end] for cell, held in row.newly_certain.items()}
    locate = safe_locate(known, world)
    wanted = locate or {cell: content for cell, content in known.items() if content == world.hidden}
    found_at = [place for place, row in enumerate(rows[:end]) if world.hidden in row.newly_certain.values()]
    breakthroughs = [
        breakthrough(table, events[: place + 1], {c: wanted[c] for c in wanted if c in rows[place].newly_certain})
        for place in dict.fromkeys([*found_at, *([] if safe_at is None else [safe_at])])
    ]
    told = _left([_with_verdicts(entry) for entry in lines[:end]], table)
    return Review(
        layouts_at_start=table.size,
        rows=rows,
        ended_at=end,
        safe_at=safe_at,
        locate=locate,
        safe_without_bare_checks=_first_safe([table.possible(each) for each in told[1:]], world),
        breakthroughs=breakthroughs,
        at_end=possible[end],
        weakest=weakest_question(setting, record, lines[: end if safe_at is None else safe_at + 1], layouts),
        has_facts=any(isinstance(entry.true[0], StartingFacts) for entry in lines),
        missed_conferences=_missed_conferences(lines, setting),
    )


def certain(possible: Possible) -> dict[int, str]:
    return {cell: contents[0] for cell, contents in possible.items() if len(contents) == 1}


def safe_locate(known: Layout, world: World) -> dict[int, str]:
    """A claim that must be right, or nothing. It names the two neighbours that come first in `known`."""
    for cell, content in known.items():
        if content == world.hidden:
            beside = [other for other in known if other in world.relations["adjacent"][cell]][:2]
            if len(beside) == 2:
                return {each: known[each] for each in (cell, *sorted(beside))}
    return {}


def _left(lines: Sequence[Sequence[Event]], table: Table) -> list[int]:
    """The layouts at the start, and after each line."""
    return list(accumulate((fitting_all(events, table) for events in lines), and_, initial=table.everything))


def _first_safe(possible: Sequence[Possible], world: World) -> int | None:
    return next((place for place, each in enumerate(possible) if safe_locate(certain(each), world)), None)


def _with_verdicts(entry: Entry) -> list[Event]:
    pairs = zip(entry.written, entry.true, strict=True)
    return [true for written, true in pairs if not isinstance(written, Checked) or written.answer is not None]


def _missed_conferences(lines: Sequence[Entry], setting: Setting) -> tuple[int, ...]:
    """A pawn acts only when it is rearmost, so every phase behind it has been held."""
    spent = sum([entry.cost.least for entry in lines if entry.turn][:-1])
    heard = {event.label for entry in lines for event in entry.true if isinstance(event, Researched)}
    due = enumerate(setting.track.conferences, 1)
    return tuple(number for number, space in due if space <= spent and str(number) not in heard)
