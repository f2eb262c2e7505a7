import re
from itertools import product
from pathlib import Path

import pytest

from publisher.errors import FieldpressError, FieldpressWarning
from publisher.games.catalogue import GAMES
from publisher.games.lost_species.contents import ANIMALS
from publisher.games.lost_species.game import expedition
from publisher.games.lost_species.shipped import SPECIES, shipped_island, shipped_species
from publisher.games.lost_species.species.shipped_rules import SHIPPED_RULES
from publisher.games.lost_species.species.species import Species
from publisher.games.lost_species.species.typed_rules import rules_equal_to, typed_rule
from publisher.model.clues import Count, Related
from publisher.text.reading.clue_lists import read_clues
from publisher.text.sentences import say_clue

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "internals/grammar.md").read_text("utf-8")


pytestmark = pytest.mark.filterwarnings("error")


def read_rule(text, name=""):
    return typed_rule(text, name)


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
        ("1 or 2 areas from the python", [related("within-2", "python", 1, 1)]),
        ("to the SE of a lory", [related("south-east", "lory", 1, 4)]),
        ("adjacent to both a lory and a toad", [A_LORY, A_TOAD]),
        ("adjacent to lories and toads", [A_LORY, A_TOAD]),
        ("next to a lory, a cuscus and a toad", [A_LORY, related("adjacent", "cuscus", 1, 3), A_TOAD]),
        ("adjacent to a lory but not a toad", [A_LORY, NO_TOAD]),
        ("adjacent to a lory, but no toads", [A_LORY, NO_TOAD]),
        ("adjacent to a lory and the mountains", [A_LORY, place("by-mountain")]),
        ("adjacent to exactly 2 animals (total)", [related("adjacent", ANIMALS, 2, 2)]),
        ("adjacent to 2+ lories", [related("adjacent", "lory", 2, 4)]),
        ("in areas 1 to 4", [place((1, 2, 3, 4))]),
        ("in areas 9, 1—3 or 12", [place((1, 2, 3, 9, 12))]),
        ("adjacent to no mountains", [place("by-mountain", 0)]),
        ("Is on the coast\r\nIs not adjacent to a toad\r\n", [place("coast"), NO_TOAD]),
        ("1. Adjacent to a lory and a toad\n2. Is inland", [A_LORY, A_TOAD, place("inland")]),
        ("• adjacent to a\n  lory\n• not inland", [A_LORY, place("inland", 0)]),
        ("in area 1,\n2. It is inland", [place((1, 2)), place("inland")]),
        ("It is, adjacent to, a lory", [A_LORY]),
        ("not in a dead end (area 3 or 4)", [place((3, 4), 0)]),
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
        ("in the desert", "'desert'"),
        ("adjacent to exactly 2 lories and toads", "two readings"),
        ("adjacent to at least 2 lories or a toad", "starts a second condition"),
        ("not adjacent to a lory, and a toad", "two readings"),
        ("on the coast nor inland", "'nor' needs a denial"),
        ("is only adjacent to lories", "two readings"),
        ("If it is inland, it is adjacent to a toad", "every part must hold"),
        ("The python is on the coast", "must speak of the Lost Species"),
        ("adjacent to one lory", 'exactly one lory" or "The Lost Species is adjacent to at least one lory"'),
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


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("inland and adjacent to a town", "unsupported: no clue can speak of towns"),
        ("adjacent to a swamp area", "unsupported: no clue can speak of a neighbour's"),
        ("adjacent to a toad on the coast", "unsupported: no clue can speak of a neighbour's"),
        ("within 3 areas of a toad", "the farthest is 'within 1 or 2 areas of'"),
        ("2 areas from a toad", "a distance starts at 1"),
        ("adjacent to 2 mountains", "unsupported: a thing is adjacent to the mountains"),
        ("west of a toad", "unsupported: no line"),
        ("immediately north of a toad", "unsupported: a direction"),
        ("adjacnet to a cuscos", 'write "adjacent to a cuscus"'),
        ("uncoastal", "Examples of forms that work, not of what you meant"),
    ],
)
def test_a_refusal_says_why_and_all_that_it_offers_reads(text, fault):
    with pytest.raises(FieldpressError, match=fault) as refusal:
        read_rule(text)
    offered = re.findall('"(.+?)"', str(refusal.value))
    assert offered and all(map(read_rule, offered))


@pytest.mark.parametrize(
    ("text", "parts", "other"),
    [
        ("directly north of a lory", [related("north", "lory", 1, 4)], "very next area"),
        ("adjacent to no lory and a toad", [NO_LORY, A_TOAD], "not adjacent to any toad"),
        ("not adjacent to both toads", [related("adjacent", "toad", 2, 2, 0)], "not adjacent to any toad"),
        ("adjacent to 2+ lories or toads", [related("adjacent", "lory toad", 2, 6)], "of one kind"),
        (
            "adjacent to a cuscus or a lory and a toad",
            [related("adjacent", "lory cuscus", 1, 7), A_TOAD],
            "inside one side of the 'or'",
        ),
    ],
)
def test_stored_wording_with_two_readings_keeps_its_meaning_and_names_both(text, parts, other):
    with pytest.warns(FieldpressWarning, match="two readings") as caught:
        assert list(read_rule(text)) == parts
    kept, rejected = re.findall('read as "(.+?)", not as (.+)', str(caught[0].message))[0]
    assert other in rejected
    assert tuple(parts) in rules_equal_to(read_rule(kept))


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
    for clue in clues[::3]:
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


def test_the_manual_says_how_each_warned_form_is_read():
    for [form], _, [reading] in manual_rows("Warned of"):
        with pytest.warns(FieldpressWarning):
            assert read_rule(form) == read_rule(reading)


def test_every_clue_in_the_manual_is_read():
    for heading, game in (("On an island", "lost-species"), ("In a sky", "planet-x")):
        setting = GAMES[game].choose({}, 0)[1]
        forms = [form for row in manual_rows(heading) for form in row[0]]
        assert len(read_clues("\n".join(forms), setting)) >= len(forms) > 5


def test_the_shipped_rules_are_what_their_sentences_say():
    assert {shipped_species(name).rules for name in SPECIES} == set(SHIPPED_RULES.values())
    for text, parts in SHIPPED_RULES.items():
        assert read_rule(text) == parts


def test_every_clue_in_the_players_manual_is_read():
    page = (DOCS / "plain-words.md").read_text("utf-8")
    forms = [form for row in page.splitlines() if row.startswith("|") for form in re.findall("`(.+?)`", row)]
    assert len(read_clues("\n".join(forms), GAMES["lost-species"].choose({}, 0)[1])) >= len(forms) > 5
