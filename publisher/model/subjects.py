"""What a clue is about. Players know a topic's subject before they read its clue."""

from typing import assert_never

from publisher.model.clues import Band, Clue, Count, Related
from publisher.model.world import World

Subject = tuple[str, ...]
"""One content, two contents, or a content and one of the aspects below."""

TERRAIN, COAST, MOUNTAINS, ANIMALS = "terrain", "coast", "mountains", "animals"
_ASPECTS = {"coast": COAST, "inland": COAST, "by-mountain": MOUNTAINS}


def subject_of(clue: Clue, world: World) -> Subject:
    """A pair has one order, so that two topics cannot share it under different titles."""
    match clue:
        case Count(where=str(region)):
            return (*clue.what, _ASPECTS.get(region, TERRAIN))
        case Count() | Band():
            return clue.what
        case Related() if len(clue.to) > 1:
            return (*clue.what, ANIMALS)
        case Related():
            pair = {*clue.what, *clue.to}
            return tuple(sorted(pair, key=lambda content: (content != world.hidden, world.contents.index(content))))
        case _:
            assert_never(clue)
