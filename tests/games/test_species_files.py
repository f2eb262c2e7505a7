import re

import pytest

from publisher.editions.catalogue import deal_game
from publisher.errors import FieldpressError
from publisher.games.lost_species.game import LostSpecies
from publisher.games.lost_species.species.species_file import load_species
from publisher.text.game_records import worded_game

LAYOUTS = {
    "aru-flying-fox": (17_968, 26_932),
    "wondiwoi-tree-kangaroo": (18_774, 34_217),
    "zugs-monitor": (25_032, 39_467),
    "attenboroughs-echidna": (22_452, 31_487),
    "monkey-grasshopper": (21_496, 37_178),
    "siau-scops-owl": (13_729, 24_314),
}


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / "species.toml"
        path.write_text(text, encoding="utf-8")
        return path

    return save


@pytest.mark.parametrize(("variant", "name"), list(enumerate(LAYOUTS)))
def test_shipped_species_allow_the_known_numbers_of_layouts(variant, name):
    for island, layouts in zip(("narrow", "round"), LAYOUTS[name], strict=True):
        code, setting = LostSpecies().choose({"island": island, "species": name}, 1)
        assert (code.variant, setting.species.id, setting.table.size) == (variant, name, layouts)


def test_a_name_and_a_rule_are_enough_for_a_game(saved):
    path = saved('name = "Müller\'s Rail"\nrule = "not in the hills, and adjacent to a toad"')
    code, setting = LostSpecies().choose({"species": str(path)}, 5)
    record = deal_game(setting, code)
    assert (record.species["id"], record.species["icon"]) == ("müllers-rail", "paw")
    assert [rule["text"] for rule in worded_game(record, setting.world).species["rules"]] == [
        "The Lost Species is not in the hills.",
        "The Lost Species is adjacent to at least one toad.",
    ]
    home = setting.hiding_place(record.solution)
    assert setting.island.area(home).terrain != "hills"
    assert "toad" in [record.solution[cell] for cell in setting.neighbours(home)]


def test_optional_fields_are_read_as_people_type_them(saved):
    species = load_species(saved('NAME = "Rail"\nRule = ["Inland.", "in the swamp"]\nlast-seen = 1901\nicon = "Owl"'))
    assert ([rule.where for rule in species.rules], species.last_seen, species.icon) == (
        ["inland", "swamp"],
        "1901",
        "owl",
    )


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('name = "Rail"', "rule is missing"),
        ('name = "Rail"\nrules = "inland"', "unknown key 'rules'"),
        ('name = "Rail"\nrule = []', "the rule is empty"),
        ('name = "Rail"\nrule = "inland"\nicon = "dragon"', "unknown icon 'dragon'"),
        (f'name = "{"x" * 49}"\nrule = "inland"', "limit is 48"),
        ('name = "Rail"\nrule = "inland"\nlast_seen = "東京"', "last_seen contains '東'"),
        ('name = "Rail"\nrule = "inland, in the hills, north of a lory, south of a toad, next to a toad"', "5 parts"),
    ],
)
def test_a_bad_species_file_is_refused_by_name(saved, text, named):
    with pytest.raises(FieldpressError, match=f"species.toml: .*{re.escape(named)}"):
        load_species(saved(text))


@pytest.mark.parametrize(
    ("rule", "reason"),
    [("on the coast and inland", "no layout obeys"), ("in area 1, 2 or 3", "fewer than 4 places")],
)
def test_a_rule_that_allows_no_fair_game_is_refused(saved, rule, reason):
    code, setting = LostSpecies().choose({"species": str(saved(f'name = "Rail"\nrule = "{rule}"'))}, 1)
    with pytest.raises(FieldpressError, match=f"allows no fair game: .*{reason}"):
        deal_game(setting, code)
