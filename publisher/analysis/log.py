"""What a player's log can say, and what the game really answered."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import assert_never

from publisher.dealing.setting import APPEARS_EMPTY, Route, Setting
from publisher.model.clues import Count, PuzzleClue
from publisher.model.records import GameRecord
from publisher.model.world import Cells
from publisher.proof.bitsets import is_true
from publisher.proof.table import Table

Contents = tuple[str, ...]


@dataclass(frozen=True)
class Surveyed:
    cells: Cells
    what: Contents
    answer: int | None = None
    by: str = ""
    """Either "foot" or "boat", if the line says."""


@dataclass(frozen=True)
class Revealed:
    """A camera trap, or a target."""

    cell: int
    answer: Contents | None = None


@dataclass(frozen=True)
class Researched:
    """A research topic, or with a number for its label, a conference."""

    label: str
    answer: tuple[PuzzleClue, ...] | None = None
    other_readings: tuple[tuple[PuzzleClue, ...], ...] = ()
    """What else the player's terse note of the clue may mean."""
    is_extra: bool = False
    """The second topic of one visit, as in "town E + B"."""


@dataclass(frozen=True)
class StartingFacts:
    side: str
    count: int
    answer: tuple[PuzzleClue, ...] | None = None


@dataclass(frozen=True)
class Checked:
    """A sighting or a theory, turned up in public."""

    cell: int
    content: str
    answer: bool | None = None


@dataclass(frozen=True)
class RivalReported:
    """The solo rival's sighting or theory. It is always right, so the cell holds something visible."""

    cell: int
    answer: str | None = None
    """The content, once the player has looked it up."""


@dataclass(frozen=True)
class Located:
    claim: tuple[tuple[int, str], ...]
    """The hiding place and two neighbours; or the place alone, or nothing, if the player wrote no more."""
    answer: bool | None = None


@dataclass(frozen=True)
class Stated:
    """Something written as a sentence, which the player takes to be so."""

    clues: tuple[PuzzleClue, ...]
    answer: bool | None = True


Event = Surveyed | Revealed | Researched | StartingFacts | Checked | RivalReported | Located | Stated


@dataclass(frozen=True)
class LogLine:
    number: int
    """In the file, from 1."""
    text: str
    event: Event
    cards: tuple[str, ...] = ()
    """The town cards that the line names, as taken or as used, by their English names."""
    note: str = ""
    """Anything else in brackets at its end."""


def clues_of(event: Event) -> tuple[PuzzleClue, ...]:
    """What an answered event establishes. A wrong Locate teaches a little too, but no clue can say it."""
    match event:
        case Surveyed(cells, what, int(count)):
            return (Count(what, cells, count, count),)
        case Revealed(cell, tuple(contents)):
            return (Count(contents, (cell,), 1, 1),)
        case Researched(answer=tuple(clues)) | StartingFacts(answer=tuple(clues)) | Stated(clues, True):
            return clues
        case Checked(cell, content, bool(right)):
            return (Count((content,), (cell,), int(right), int(right)),)
        case RivalReported(cell, str(content)):
            return (Count((content,), (cell,), 1, 1),)
        case Located(claim, True):
            return tuple(Count((content,), (cell,), 1, 1) for cell, content in claim)
    return ()


def layouts_fitting(event: Event, table: Table) -> int:
    if isinstance(event, RivalReported) and not event.answer:
        return table.where(Count(table.world.visible, (event.cell,), 1, 1))
    if isinstance(event, Located) and event.claim[1:] and event.answer is False:
        return table.everything ^ table.where_all(clues_of(Located(event.claim, True)))
    return table.where_all(clues_of(event))


def fitting_all(events: Iterable[Event], table: Table) -> int:
    layouts = table.everything
    for event in events:
        layouts &= layouts_fitting(event, table)
    return layouts


def answered(event: Event, setting: Setting, record: GameRecord) -> Event:
    """The same event with the game's own answer, whatever the player wrote."""
    solution, world = record.solution, setting.world
    match event:
        case Surveyed(cells, what):
            return Surveyed(cells, what, sum(solution[cell] in what for cell in cells))
        case Revealed(cell):
            return Revealed(cell, world.seen(cell, solution[cell]).what)
        case Researched(label):
            topics = (*record.research, *record.conferences)
            return Researched(label, tuple(topic.clue for topic in topics if topic.label == label))
        case StartingFacts(side, count):
            facts = record.seats[side].facts[:count]
            return StartingFacts(side, count, tuple(Count((content,), (cell,), 0, 0) for cell, content in facts))
        case Checked(cell, content):
            return Checked(cell, content, solution[cell] == content)
        case RivalReported(cell, content):
            if solution[cell] not in world.visible:  # The rival is never wrong, so it made no such report.
                return Stated((Count(world.visible, (cell,), 1, 1),), False)
            return RivalReported(cell, content and solution[cell])
        case Located(claim):
            is_right = all(solution[cell] == content for cell, content in claim)
            # With no neighbours written down, only a wrong place can be judged.
            return Located(claim, is_right) if claim[1:] or not is_right else event
        case Stated(clues):
            return Stated(clues, all(is_true(clue, world, solution) for clue in clues))
        case _:
            assert_never(event)


def as_told(event: Event, setting: Setting, record: GameRecord) -> Event:
    """A question is answered as it is asked. All else stays as written: to judge it would tell the player more."""
    is_asked = isinstance(event, Surveyed | Revealed | Researched | StartingFacts)
    return answered(event, setting, record) if is_asked else event


def is_miscopied(written: Event, true: Event, table: Table) -> bool:
    if isinstance(true, Stated):
        return not true.answer
    if written.answer is None or written.answer == true.answer:
        return False
    # A clue in the player's own words is right if it keeps the same layouts.
    if isinstance(written, Researched):
        return layouts_fitting(true, table) not in map(table.where_all, (written.answer, *written.other_readings))
    return True


def routes_for(survey: Surveyed, setting: Setting) -> list[Route]:
    """The legal ways to make a survey."""
    ask = survey.what[0] if len(survey.what) == 1 else APPEARS_EMPTY
    return [route for route in setting.routes if set(route.cells) == set(survey.cells) and ask in route.asks]
