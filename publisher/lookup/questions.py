"""Gives every legal question an entry number. Nothing here sees the solution, so the index can lie open."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from publisher.dealing.setting import Setting
from publisher.lookup.spread import figure_ceilings
from publisher.model.chance import Chance
from publisher.model.world import Cells
from publisher.proof.guarantees import TOPICS

REVEAL, CHECK, RESEARCH = "reveal", "check", "research"
CARDS = tuple(ascii_uppercase[:TOPICS])
FIRST_ENTRY = 1000
"""So that every number has four digits."""
ROUND = 50
"""The book's length is a multiple of this."""


class Question(NamedTuple):
    kind: str
    """REVEAL, CHECK, RESEARCH, or how a survey is made."""
    cells: Cells = ()
    about: str = ""
    """A content, or a topic's letter."""


@dataclass(frozen=True)
class Index:
    numbers: Mapping[Question, int]
    entries: range
    """Every number in the answer book, decoys included."""
    ceilings: tuple[int, ...]
    """For each figure from 0 up, a number of surveys that no deal on this board exceeds."""


def number_questions(setting: Setting, code: str) -> Index:
    """No two questions get consecutive numbers, so the lines above and below an answer are always decoys."""
    chance = Chance("no-gm", "index", code)
    questions = chance.shuffled(legal_questions(setting))
    ceilings = figure_ceilings(setting)
    length = ROUND * (max(2 * len(questions), sum(ceilings) + len(CARDS)) // ROUND + 1)
    # Choose places in a book that lacks one line for each question, then put that line back after each.
    places = sorted(chance.shuffled(range(length - len(questions)))[: len(questions)])
    numbers = [FIRST_ENTRY + place + earlier for earlier, place in enumerate(places)]
    return Index(dict(zip(questions, numbers, strict=True)), range(FIRST_ENTRY, FIRST_ENTRY + length), ceilings)


def legal_questions(setting: Setting) -> Iterator[Question]:
    for route in setting.routes:
        yield from (Question(route.by, route.cells, ask) for ask in route.asks)
    for cell in setting.world.cells:
        yield Question(REVEAL, (cell,))
        yield from (Question(CHECK, (cell,), bet) for bet in setting.world.visible if setting.may_report(cell, bet))
    yield from (Question(RESEARCH, about=card) for card in CARDS)
