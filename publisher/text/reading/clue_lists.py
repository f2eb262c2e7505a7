"""A list of clues in plain words, for `solve` and for somebody's own puzzle."""

from publisher.analysis.log import (
    Event,
    Located,
    LogLine,
    Researched,
    Revealed,
    RivalReported,
    StartingFacts,
    Surveyed,
    clues_of,
)
from publisher.analysis.solve import MOST_CLUES
from publisher.dealing.setting import SEAT_SIDES, Setting
from publisher.errors import FieldpressError
from publisher.model.clues import Count, PuzzleClue
from publisher.text.reading.lines import fault_in, read_lines, refuse

_MISSING = {
    Surveyed: "a survey needs its answer, after an =.",
    Revealed: "it needs its answer, after an =.",
    Researched: "write out the clue itself. Only `fieldpress review` knows a game's own.",
    StartingFacts: "write out each fact. Only `fieldpress review` knows a game's own.",
    Located: "a Locate is unsupported here, unless it was right and names its place.",
}


def read_clues(text: str, setting: Setting) -> list[tuple[LogLine, PuzzleClue]]:
    """A line with several conditions gives a clue for each."""
    lines = read_lines(text, setting, {side: side for side in SEAT_SIDES}, is_log=False)
    refuse(
        [
            fault_in(
                line.number, line.text, _MISSING.get(type(line.event), "it needs its answer: = right, or = wrong.")
            )
            for line in lines
            if not _clues(line.event, setting)
        ]
    )
    clues = [(line, clue) for line in lines for clue in _clues(line.event, setting)]
    if len(clues) > MOST_CLUES:
        raise FieldpressError(f"it has {len(clues)} clues, and the limit is {MOST_CLUES}.")
    return clues


def _clues(event: Event, setting: Setting) -> tuple[PuzzleClue, ...]:
    if isinstance(event, RivalReported) and not event.answer:
        return (Count(setting.world.visible, (event.cell,), 1, 1),)
    return clues_of(event)
