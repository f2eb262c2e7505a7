"""Gives every legal question an address on the sheet. Nothing here sees a game, so one index serves them all."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from publisher.dealing.setting import SEAT_SIDES, Setting
from publisher.lookup.figure_counts import figure_ceilings
from publisher.lookup.panels import CHECK_LETTERS, Address, Panel
from publisher.model.chance import Chance
from publisher.model.world import Cells
from publisher.proof.guarantees import STAGES, TOPICS

SURVEY, CHECK, REVEAL, CLUE, FACTS = "survey", "check", "reveal", "clue", "facts"
VERDICTS = RIGHT, WRONG = "right", "wrong"
KEYS = tuple("KRSTZ")
"""A picture is read at a glance, so a remembered address would give a cell away. Each key has its own addresses."""

_FIRST_COLUMN = 10
"""So that every column of a wide panel has two digits."""
_OFFSET_STEP = 4
"""Lines of the index are one letter apart, so no slip to a diagonal neighbour there can make up this much."""
_SMALL_PANELS = {
    CLUE: Panel(range(5), range(1, 6), 0),
    FACTS: Panel(range(5), range(1, 5), 4),
}


class Query(NamedTuple):
    """Anything that the index gives an address."""

    kind: str
    cells: Cells = ()
    about: str = ""
    """A content, a key, a topic's label, or a seat."""
    stage: int = 0
    """Which of a seat's sets of starting facts."""

    @property
    def panel(self) -> str:
        """A survey or a check is answered in its content's panel, and a reveal in that of the game's key."""
        return self.about if self.kind in (SURVEY, CHECK, REVEAL) else self.kind


@dataclass(frozen=True)
class Index:
    panels: Mapping[str, Panel]
    addresses: Mapping[Query, Address]
    figures: Mapping[str, Counter[str]]
    """For each content's panel, how many of each figure every sheet shows."""

    def letter(self, question: Query) -> str:
        return self.panels[question.panel].letter(self.addresses[question])


def number_questions(setting: Setting, chance: Chance) -> Index:
    """The questions in one line of the printed index share a check letter, and the next line has the next letter.

    A player takes the letter from the start of the line and the panel from their own question. So an address from
    another line or column of the index leads to the wrong letter, just as a slip on the sheet does.
    """
    letters = dict(_lettered_questions(setting))
    width = len(CHECK_LETTERS)
    panels, figures = {}, {}
    for place, ask in enumerate(setting.askable):
        verdicts = len(VERDICTS) if ask in setting.world.visible else 0
        ceilings = figure_ceilings(setting, ask)
        surveys = Counter(letter for each, letter in letters.items() if each.kind == SURVEY and each.about == ask)
        cells_a_letter = verdicts + max(*surveys.values(), -(-ceilings.total() // width))
        # A row holds each letter twice.
        rows = -(-cells_a_letter // 2)
        panels[ask] = Panel(range(rows), range(_FIRST_COLUMN, _FIRST_COLUMN + 2 * width), _OFFSET_STEP * place)
        figures[ask] = ceilings + Counter({"1": (2 * rows - verdicts) * width - ceilings.total()})
    for place, key in enumerate(KEYS):
        columns = range(_FIRST_COLUMN, _FIRST_COLUMN + width)
        panels[key] = Panel(range(len(setting.askable)), columns, _OFFSET_STEP * place)

    free = {
        (name, letter): chance.shuffled(addresses)
        for name, panel in panels.items()
        for letter, addresses in panel.by_letter().items()
    }
    addresses = {question: free[question.panel, letter].pop() for question, letter in letters.items()}
    for name, questions in _listed_questions(setting).items():
        choices = chance.shuffled(_SMALL_PANELS[name].by_letter().values())
        addresses |= {question: chance.pick(cells) for question, cells in zip(questions, choices, strict=False)}
    return Index(panels | _SMALL_PANELS, addresses, figures)


def _lettered_questions(setting: Setting) -> Iterator[tuple[Query, str]]:
    for line, route in enumerate(setting.routes):
        letter = CHECK_LETTERS[line % len(CHECK_LETTERS)]
        yield from ((Query(SURVEY, route.cells, ask), letter) for ask in route.asks)
    for cell, letter in zip(setting.world.cells, CHECK_LETTERS, strict=False):
        yield from ((Query(REVEAL, (cell,), key), letter) for key in KEYS)
        for content in setting.world.visible:
            if setting.may_report(cell, content):
                yield Query(CHECK, (cell,), content), letter


def _listed_questions(setting: Setting) -> dict[str, Sequence[Query]]:
    topics = [*ascii_uppercase[:TOPICS], *(str(number + 1) for number in range(setting.conference_count))]
    return {
        CLUE: [Query(CLUE, about=label) for label in topics],
        FACTS: [Query(FACTS, about=side, stage=stage) for side in SEAT_SIDES for stage in range(STAGES)],
    }
