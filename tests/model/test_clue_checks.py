"""A clue from outside is refused if it speaks of what the board lacks, however deep the fault lies."""

import pytest

from publisher.errors import FieldpressError
from publisher.games.catalogue import GAMES
from publisher.model.clues import Alike, Band, Compare, Count, If, Related, Side, Some

SOUND = Count(("toad",), "swamp", 0, 0)
FAULTS = [
    (Count(("toad", "toad"), "swamp", 0, 0), "twice"),
    (Count(("toad",), (1, 1), 0, 0), "twice"),
    (Count(("toad",), (17,), 0, 0), "unknown cell"),
    (Count(("toad",), "swamp", 2, 1), "above max"),
    (Related(("toad",), "adjacent", ("comet",), (1, 1), 0, 0), "unknown content"),
    (Related(("toad",), "opposite", ("lory",), (1, 1), 0, 0), "unknown relation"),
    (Related(("toad",), "adjacent", ("lory",), (2, 1), 0, 0), "high to low"),
    (Band(("toad",), 3), "ring"),
    (Compare(Side(("toad",), "swamp"), Side(("lory",), "desert"), "more"), "unknown region"),
    (Alike((4, 4), True), "twice"),
    (Some((SOUND,), 1, 0), "above max"),
]


@pytest.fixture(scope="module")
def world():
    return GAMES["lost-species"].choose({}, 0)[1].world


@pytest.mark.parametrize(("clue", "cause"), FAULTS)
def test_a_fault_is_named_wherever_it_stands(world, clue, cause):
    for outer in (clue, If(clue, SOUND), If(SOUND, clue), Some((SOUND, clue), 1, 1)):
        with pytest.raises(FieldpressError, match=cause):
            world.check(outer)


def test_clues_nest_two_deep_and_no_more(world):
    world.check(two_deep := Some((If(SOUND, SOUND), SOUND), 1, 1))
    with pytest.raises(FieldpressError, match="two deep"):
        world.check(If(two_deep, SOUND))
