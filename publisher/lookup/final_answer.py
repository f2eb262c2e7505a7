"""The solution as one letter a cell. Each cell has letters of its own, so a row of them says nothing at a glance."""

from collections.abc import Mapping

from publisher.model.chance import Chance
from publisher.model.world import Layout, World

AnswerKey = Mapping[int, Mapping[str, str]]
"""By cell, then by content."""

_LETTERS = "ABCDEFHJKLNPRSTUVXYZ"


def make_answer_key(world: World, chance: Chance) -> AnswerKey:
    """A cell shares no letter with the two before it, so a letter looked up one line off is not there."""
    key: dict[int, dict[str, str]] = {}
    for cell in world.cells:
        taken = {letter for earlier in (cell - 1, cell - 2) for letter in key.get(earlier, {}).values()}
        free = chance.shuffled(letter for letter in _LETTERS if letter not in taken)
        key[cell] = dict(zip(world.contents, free, strict=False))
    return key


def group_size(world: World) -> int:
    """How many letters stand together, on the sheet and in the key."""
    return 4 if len(world.cells) % 4 == 0 else 3


def spell_answer(world: World, key: AnswerKey, layout: Layout) -> str:
    letters, size = "".join(key[cell][layout[cell]] for cell in world.cells), group_size(world)
    return " ".join(letters[start : start + size] for start in range(0, len(letters), size))
