"""Wording that release 1.0 read rightly keeps its meaning. Each value is what that release made of it."""

import warnings
from functools import cache

import pytest

from publisher.analysis.log import Researched, Revealed, Stated
from publisher.dealing.setting import SEAT_SIDES
from publisher.games.catalogue import GAMES
from publisher.games.lost_species.contents import ANIMALS
from publisher.games.lost_species.species.typed_rules import typed_rule
from publisher.model.clues import Count, Related
from publisher.text.reading.lines import read_lines


@cache
def setting_of(game):
    return GAMES[game].choose({}, 0)[1]


def events(text, game="lost-species"):
    return [line.event for line in read_lines(text, setting_of(game), {side: side for side in SEAT_SIDES})]


def stated(what, where, least, most):
    return Stated((Count((what,), where, least, most),))


def lost(relation, to, least, most):
    return Related(("lost",), relation, to, (least, most), 1, 1)


INLAND, NO_TOAD = stated("python", "inland", 1, 1), stated("toad", (7,), 0, 0)
LINES = {
    "There are no less than 2 animals total in the swamp": [Stated((Count(ANIMALS, "swamp", 2, 10),))],
    "Exactly 2 lories or toads in total are inland": [Stated((Count(("lory", "toad"), "inland", 2, 2),))],
    "Area 3 not empty": [stated("empty", (3,), 0, 0)],
    "The python is in area 3, and 7 has no toad": [Stated((Count(("python",), (3,), 1, 1), *NO_TOAD.clues))],
    "2 the python is inland": [INLAND],
    "The python is in area 3 #4 was wrong": [stated("python", (3,), 1, 1)],
    "The python is in area 3 #4": [stated("python", (3,), 1, 1)],
    "cam 7 #2nd camera": [Revealed(7)],
    "1. The python is inland\n#2. No lory is inland\n3. Area 7 has no toad": [INLAND, NO_TOAD],
    "1 The python is inland\n2 Area 7 has no toad\n#3 No lory is inland": [INLAND, NO_TOAD],
}


@pytest.mark.parametrize("text", LINES)
def test_lines(text):
    assert events(text) == LINES[text]


@pytest.mark.parametrize("cells", ["3 #4 or #5", "#3 #4 #5", "3, #4 or #5"])
def test_a_hash_within_a_list_of_areas_is_no_comment(cells):
    assert events(f"The python is in area {cells}") == [stated("python", (3, 4, 5), 1, 1)]


def test_a_conference_needs_no_sign_before_its_clue():
    clue = Related(("planet-x",), "adjacent", ("comet",), (1, 2), 0, 0)
    assert events("X1 X is not adjacent to a comet", "planet-x") == [Researched("1", (clue,))]


@pytest.mark.parametrize(
    ("rule", "part", "is_warned_of"),
    [
        (
            "Exactly 2 animals (total) are next to the Lost Species",
            Related(ANIMALS, "adjacent", ("lost",), (1, 1), 2, 2),
            False,
        ),
        ("is only adjacent to 1 or 2 animals", lost("adjacent", ANIMALS, 1, 2), False),
        ("is only adjacent to exactly one toad", lost("adjacent", ("toad",), 1, 1), True),
        ("A toad must be next to the Lost Species", Related(("toad",), "adjacent", ("lost",), (1, 1), 1, 2), True),
        ("A toad is always next to the Lost Species", Related(("toad",), "adjacent", ("lost",), (1, 1), 1, 2), True),
        ("lives only next to a toad", lost("adjacent", ("toad",), 1, 2), True),
        ("lives only next to empty areas", lost("adjacent", ("empty",), 1, 5), True),
        ("is only in the same terrain as the python", lost("same-terrain", ("python",), 1, 1), True),
    ],
)
def test_rules(rule, part, is_warned_of):
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        assert (typed_rule(rule, "Rail"), bool(warned)) == ((part,), is_warned_of)
