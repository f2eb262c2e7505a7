"""Short meanings of the words in a puzzle's clues and rules, for a page that has no glossary to turn to."""

from collections.abc import Iterable, Iterator

from publisher.model.clues import Band, Count, Related, Shape, Statement
from publisher.model.world import EMPTY, World
from publisher.text.english import is_three_in_a_row

_ISLAND = {
    "adjacent": ("Adjacent", "sharing a border with no mountain on it."),
    "within": ("Within 1 or 2 areas", "one or two steps away, never over a mountain."),
    "shape": ("Diamond", "two areas that touch, and the two that touch both."),
    "across-mountain": ("Across a mountain", "sharing a border with a mountain on it."),
    "by-mountain": ("Adjacent to the mountains", "having a mountain on a border."),
    "direction": ("In a straight line", "any distance that way, even past mountains or sea."),
    "same-terrain": ("Same terrain", "the same kind, joined or not."),
    "coast": ("On the coast", "touching the sea."),
    "inland": ("Inland", "not touching the sea."),
    "animal": ("Animal", "a lory, cuscus, toad or python, but not the Lost Species."),
    "disguise": ("Appears empty", "is truly empty, or holds the Lost Species."),
}
_SKY = {
    "adjacent": ("Adjacent", "in the next sector, either way round. {last} is adjacent to 1."),
    "opposite": ("Directly opposite", "half the sky away, as 1 is from {opposite}."),
    "within": ("Within", "that many sectors away or fewer, either way round."),
    "band": ("Band", "a run of sectors, which may hold other things too."),
    "shape": ("Band of exactly 6", "six sectors in a row, with a dwarf planet at each end."),
    "consecutive": ("Consecutive", "side by side, with nothing between."),
    "disguise": ("Appears empty", "is truly empty, or holds Planet X."),
}


def word_meanings(clues: Iterable[Statement], world: World) -> list[tuple[str, str]]:
    """Each word that these clues or the rules use, and its meaning."""
    used = {idea for statement in (*clues, *world.all_rules) for idea in _ideas(statement, world)}
    last = len(world.cells)
    return [
        (word, meaning.format(last=last, opposite=last // 2 + 1))
        for idea, (word, meaning) in (_SKY if world.ring else _ISLAND).items()
        if idea in used
    ]


def _ideas(statement: Statement, world: World) -> Iterator[str]:
    groups = [set(statement.what), set(statement.to) if isinstance(statement, Related) else set()]
    if set(world.visible) in groups:
        yield "animal"
    if {EMPTY, world.hidden} in groups:
        yield "disguise"
    match statement:
        case Shape():
            yield "shape"
        case Band():
            yield "consecutive" if statement.size == world.total(statement.what) else "band"
        case Count(where=str(region)):
            yield region
        case Related() if is_three_in_a_row(statement, world):
            yield "consecutive"
        case Related(relation=relation):
            is_direction = relation.startswith(("north", "south"))
            yield "direction" if is_direction else "within" if relation.startswith("within") else relation
