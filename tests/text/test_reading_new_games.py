"""The reader knows a game only by its world and its lexicon."""

import pytest

from publisher.analysis.log import Stated, Surveyed
from publisher.errors import FieldpressError
from publisher.model.clues import Count, Related
from publisher.model.world import World
from publisher.text.reading.readings import readings
from publisher.text.reading.vocabulary import Vocabulary

LEXICON = """
cell = { one = "room", many = "rooms" }
nouns.mouse = { one = "mouse", many = "mice" }
nouns.ghost = { one = "ghost", many = "ghosts" }
regions = { attic = "in the attic", upstairs = "upstairs" }
relations = { adjacent = "adjacent to", above = "right above" }
"""


@pytest.fixture
def read(tmp_path):
    (tmp_path / "en.toml").write_text(LEXICON)
    relations = {name: dict.fromkeys(range(1, 6), ()) for name in ("adjacent", "above")}
    house = World(
        {"mouse": 2, "ghost": 1, "empty": 2}, "ghost", relations, {"attic": (5,), "upstairs": (4, 5)}, {}, tmp_path
    )
    return lambda text: [event for reading in readings(text, Vocabulary(house)) for event in reading.events]


def test_a_new_games_nouns_places_and_relations_are_read(read):
    assert read("No mice are upstairs") == [Stated((Count(("mouse",), "upstairs", 0, 0),))]
    assert read("The attic has a mouse") == [Stated((Count(("mouse",), "attic", 1, 2),))]
    assert read("The ghost is right above a mouse") == [
        Stated((Related(("ghost",), "above", ("mouse",), (1, 2), 1, 1),))
    ]
    assert read("rooms 1 2 m = 1") == [Surveyed((1, 2), ("mouse",), 1)]


@pytest.mark.parametrize("text", ["No toad is upstairs", "The ghost is inland", "The ghost is north of a mouse"])
def test_another_games_are_not(read, text):
    with pytest.raises(FieldpressError):
        read(text)
