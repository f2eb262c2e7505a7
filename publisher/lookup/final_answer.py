"""The solution as one letter a cell. The pack turns a letter into a row, and the sheet turns that into a content.

Neither half says anything alone: each cell has letters of its own, and the rows mean something else in each game.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from publisher.model.chance import Chance
from publisher.model.world import Layout, World

AnswerLetters = Mapping[int, str]
"""By cell: one letter for each row."""

_LETTERS = "BCDFGHJKLMNPRSTVXZ"
"""No vowels, so no words."""


class FinalAnswer(NamedTuple):
    letters: str
    rows: Sequence[str]
    """The content that each row stands for in this game."""


def choose_letters(world: World, chance: Chance) -> AnswerLetters:
    """A cell shares no letter with the two before it, so a letter looked up one column off is not there."""
    letters: dict[int, str] = {}
    for cell in world.cells:
        taken = letters.get(cell - 1, "") + letters.get(cell - 2, "")
        letters[cell] = "".join(chance.shuffled(each for each in _LETTERS if each not in taken)[: len(world.contents)])
    return letters


def group_size(world: World) -> int:
    """How many letters stand together, on the sheet and in the pack."""
    return 4 if len(world.cells) % 4 == 0 else 3


def spell_answer(world: World, letters: AnswerLetters, layout: Layout, chance: Chance) -> FinalAnswer:
    rows, size = chance.shuffled(world.contents), group_size(world)
    spelt = "".join(letters[cell][rows.index(layout[cell])] for cell in world.cells)
    return FinalAnswer(" ".join(spelt[start : start + size] for start in range(0, len(spelt), size)), rows)
