import re
from itertools import product
from pathlib import Path

import pytest

from publisher.errors import FieldpressError
from publisher.games.lost_species.contents import ANIMALS
from publisher.games.lost_species.game import expedition
from publisher.games.lost_species.shipped import SPECIES, shipped_island, shipped_species
from publisher.games.lost_species.species.rule_reader import read_rule
from publisher.games.lost_species.species.species import Species
from publisher.model.clues import Count, Related
from publisher.text.english import say_clue

MANUAL = (Path(__file__).parents[2] / "docs" / "islands-and-species.md").read_text(encoding="utf-8")


def place(where, true=1):
    return Count(("lost",), where, true, true)


def related(relation, to, least, most, true=1, types=False):
    return Related(
        ("lost",), relation, tuple(to.split()) if isinstance(to, str) else to, (least, most), true, true, types
    )


def manual_rows(heading):
    """The forms in each cell of each row of the manual's table with this first heading."""
    table = MANUAL[MANUAL.index(f"\n| {heading} |") + 1 :].split("\n\n")[0]
    return [[re.findall("`(.+?)`", cell) for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]


@pytest.fixture(scope="module")
def no_rule():
    return expedition(shipped_island("round"), Species("", "Nobody", ()))


A_LORY, A_TOAD = related("adjacent", "lory", 1, 4), related("adjacent", "toad", 1, 2)
NO_LORY, NO_TOAD = related("adjacent", "lory", 1, 4, 0), related("adjacent", "toad", 1, 2, 0)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("ON THE COAST.", [place("coast")]),
        ("The Marsh Rail must be inland", [place("inland")]),
        ("It isn’t in the rain forest; it's not next to a mountain", [place("rainforest", 0), place("by-mountain", 0)]),
        ("must not be in the swamp", [place("swamp", 0)]),
        ("in the swamp or the hills and adjacent to a lory", [place("rainforest", 0), A_LORY]),
        ("not in the swamp or the hills", [place("rainforest")]),
        ("neither in the hills nor inland", [place("hills", 0), place("inland", 0)]),
        ("not in area 9, 2 or 16, and on the coast", [place((2, 9, 16), 0), place("coast")]),
        ("adjacent to a lory and a toad", [A_LORY, A_TOAD]),
        ("adjacent to a lory and in the swamp", [A_LORY, place("swamp")]),
        ("adjacent to neither a lory nor a toad", [NO_LORY, NO_TOAD]),
        ("adjacent to no lories and no toads", [NO_LORY, NO_TOAD]),
        ("adjacent to a lory but not adjacent to a toad", [A_LORY, NO_TOAD]),
        ("not adjacent to a lory and it is adjacent to a toad", [NO_LORY, A_TOAD]),
        ("not adjacent to a toad or a lory", [related("adjacent", "lory toad", 1, 6, 0)]),
        ("adjacent to a lory, a cuscus or the python", [related("adjacent", "lory cuscus python", 1, 8)]),
        ("adjacent to 0 lories", [NO_LORY]),
        ("adjacent to 2 toads", [related("adjacent", "toad", 2, 2)]),
        ("adjacent to all the cuscuses", [related("adjacent", "cuscus", 3, 3)]),
        ("adjacent to an empty area", [related("adjacent", "empty", 1, 5)]),
        ("within 1–2 areas of 2-3 lories", [related("within-2", "lory", 2, 3)]),
        ("not within two areas of the python", [related("within-2", "python", 1, 1, 0)]),
        ("Northeast of at most one animal", [related("north-east", ANIMALS, 0, 1)]),
        ("to the south west of more than one cuscus", [related("south-west", "cuscus", 2, 3)]),
        ("across a mountain from fewer than 2 lories", [related("across-mountain", "lory", 0, 1)]),
        ("not adjacent to exactly two animals in total", [related("adjacent", ANIMALS, 2, 2, 0)]),
        ("in the same terrain as at least 3 animal types", [related("same-terrain", ANIMALS, 3, 4, types=True)]),
    ],
)
def test_a_rule_means_what_it_says(text, parts):
    assert list(read_rule(text, "Marsh Rail")) == parts


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (" . ", "empty"),
        ("adjacent to a wombat", "'wombat'"),
        ("near a lory", "'near a lory'"),
        ("in the desert", "'the desert'"),
        ("adjacent to the swamp", "'the swamp'"),
        ("within 3 areas of a toad", "'within 3 areas of a toad'"),
        ("adjacent to a lory on the coast", "'on the coast'"),
        ("adjacent to exactly 2 lories and toads", "'toads'"),
        ("adjacent to at least 2 lories or a toad", '"or" between two conditions'),
        ("not adjacent to a lory, and a toad", "'a toad'"),
        ("on the coast nor inland", "'nor inland'"),
        ("The python is on the coast", "'the python is on the coast'"),
        ("adjacent to one lory", '"exactly 1" or "at least 1"'),
        ("adjacent to 1 or 3 lories", "skips a number"),
        ("adjacent to 3 to 1 lories", "no number in it"),
        ("adjacent to at least 3 toads", "more than the 2"),
        ("in area 17", "area 17"),
        ("on the coast and", "stops short"),
        ("adjacent to", "stops short"),
        ("inland. " * 100, "limit is 600"),
    ],
)
def test_unknown_or_ambiguous_wording_is_refused_by_name(text, named):
    with pytest.raises(FieldpressError, match=re.escape(named)):
        read_rule(text)


def test_a_species_named_like_a_place_does_not_swallow_it():
    assert read_rule("inland", "Inland") == (place("inland"),)


def test_every_sentence_that_we_print_reads_back_as_the_same_clue(no_rule):
    world, table = no_rule.world, no_rule.table
    clues = [candidate.clue for candidate in no_rule.conference_pool]
    clues += [place(where, true) for where in ((3,), (1, 2), (1, 5, 16)) for true in (0, 1)]
    targets = [((content,), False) for content in (*ANIMALS, "empty")]
    targets += product([ANIMALS, ("lory", "toad"), ("cuscus", "python", "empty")], (False, True))
    for relation, (to, types), true in product(("adjacent", "within-2", "south-east"), targets, (0, 1)):
        total = len(to) if types else world.total(to)
        amounts = sorted({*range(min(total, 3) + 1), total})
        clues += [related(relation, to, low, high, true, types) for low in amounts for high in amounts if low <= high]
    for clue in clues:
        sentence = say_clue(clue, world)
        assert table.where_all(read_rule(sentence)) == table.where(clue), sentence
    assert len(clues) > 800


def test_every_form_in_the_manual_is_read():
    forms = [
        form
        for heading in ("Place", "Relation", "Ending", "To")
        for row in manual_rows(heading)
        for cell in row
        for form in cell
    ]
    parts = [part for form in forms for part in read_rule(form, "Marsh Rail")]
    world = expedition(shipped_island("narrow"), Species("", "", ())).world
    assert {part.relation for part in parts if isinstance(part, Related)} == set(world.relations)
    assert {part.where for part in parts if isinstance(part, Count)} > set(world.regions)


def test_the_endings_on_one_row_of_the_manual_agree():
    for forms, [] in manual_rows("Ending")[:6]:
        assert len({read_rule(form) for form in forms}) == 1, forms


def test_every_refusal_in_the_manual_is_refused():
    rows = manual_rows("Refused")
    assert rows
    for [form], _ in rows:
        with pytest.raises(FieldpressError):
            read_rule(form)


def test_the_manual_states_the_shipped_rules():
    stated = dict(re.findall(r"^\| `([a-z-]+)` \| (.+) \|$", MANUAL, re.MULTILINE))
    for name in SPECIES:
        assert read_rule(stated[name]) == shipped_species(name).rules
