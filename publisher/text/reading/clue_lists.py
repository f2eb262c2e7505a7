"""A list of clues in plain words, for `solve` and for somebody's own puzzle."""

from dataclasses import dataclass

from publisher.analysis.log import Located, Researched, Revealed, StartingFacts, Surveyed, clues_of
from publisher.analysis.solve import MOST_CLUES
from publisher.dealing.setting import SEAT_SIDES, Setting
from publisher.errors import FieldpressError
from publisher.model.clues import Clue
from publisher.text.reading.lines import fault_in, read_lines, refuse

_MISSING = {
    Surveyed: 'a survey needs its answer, as in "{line} = 1".',
    Revealed: 'it needs its answer, as in "{line} = empty".',
    Researched: "write out the clue itself. Only `fieldpress review` knows a game's own.",
    StartingFacts: "write out each fact. Only `fieldpress review` knows a game's own.",
    Located: "a Locate is unsupported here, unless it was right and names its two neighbours.",
}


@dataclass(frozen=True)
class TypedClue:
    line: int
    text: str
    clue: Clue


def read_clues(text: str, setting: Setting) -> list[TypedClue]:
    """A line with several conditions gives a clue for each."""
    lines = read_lines(text, setting, {side: side for side in SEAT_SIDES})
    refuse(
        [
            fault_in(line.number, line.text, advice.format(line=line.text))
            for line in lines
            if not clues_of(line.event)
            for advice in [_MISSING.get(type(line.event), 'it needs its answer, as in "{line} = right".')]
        ]
    )
    clues = [TypedClue(line.number, line.text, clue) for line in lines for clue in clues_of(line.event)]
    if len(clues) > MOST_CLUES:
        raise FieldpressError(f"it has {len(clues)} clues, and the limit is {MOST_CLUES}.")
    return clues
