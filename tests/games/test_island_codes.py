import re
import shutil
from dataclasses import replace

import pytest

from publisher.errors import FieldpressError
from publisher.files import shipped
from publisher.games.lost_species import shipped as shelf
from publisher.games.lost_species.game import LostSpecies
from publisher.model.codes import Code

GAME = LostSpecies()
ISLAND = shelf.island_path("round").read_text(encoding="utf-8").replace("11S", "11H")
SPECIES = 'name = "Rail"\nrule = "on the coast, and adjacent to no toad"'


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.toml"
        path.write_text(text, encoding="utf-8")
        return str(path)

    return save


def test_a_random_species_gives_the_code_of_the_one_it_picks():
    picked = set()
    for seed in range(40):
        code, setting = GAME.choose({}, seed)
        assert GAME.choose({"island": "Narrow", "species": setting.species.id}, seed) == (code, setting)
        picked.add(setting.species.id)
    assert picked == set(shelf.SPECIES)


@pytest.mark.parametrize("island", ["narrow", "round", "random"])
def test_a_code_alone_recalls_its_setting(island):
    code, setting = GAME.choose({"island": island}, 12)
    assert GAME.recall(Code.parse(str(code)), {}) is setting
    assert GAME.recall(code, {"island": island, "species": setting.species.id}) is setting
    assert GAME.is_named_by(GAME.restore(setting.board_record, setting.species_record), code)
    assert not GAME.is_named_by(setting, replace(code, board=(code.board + 1) % 3))
    assert not GAME.is_named_by(setting, replace(code, variant=(code.variant + 1) % 6))


def test_a_code_refuses_options_that_contradict_it(saved):
    code, _ = GAME.choose({"species": "zugs-monitor"}, 1)
    for option, choice in [("island", "round"), ("island", saved(ISLAND)), ("species", "siau-scops-owl"), ("sky", "x")]:
        with pytest.raises(FieldpressError, match=f"--{option} .*cannot be used with"):
            GAME.recall(code, {option: choice})


def test_a_code_from_files_asks_for_those_files(saved):
    files = {"island": saved(ISLAND), "species": saved(SPECIES)}
    code, setting = GAME.choose(files, 1)
    assert str(code) == "AA69-HR8W-R6EK-ME27-NP2P"
    assert GAME.recall(code, files) is setting
    with pytest.raises(FieldpressError, match="Add --island FILE and --species FILE"):
        GAME.recall(code, {})
    with pytest.raises(FieldpressError, match="Add --species FILE"):
        GAME.recall(code, {"island": files["island"]})
    for option, text in [
        ("island", ISLAND.replace("1S", "1R")),
        ("island", ISLAND.replace("towns = [[3, 4]", "towns = [[2, 3]")),
        ("island", ISLAND.replace("mountains = [[5, 14], ", "mountains = [")),
        ("species", SPECIES.replace("no toad", "a toad")),
    ]:
        with pytest.raises(FieldpressError, match=f"is not the {option} file"):
            GAME.recall(code, {**files, option: saved(text)})


def test_names_comments_spacing_and_wording_do_not_change_a_code(saved):
    island = re.sub(r"(?m)^(?=[.0-9])", ". . ", ISLAND.replace("Round", "My")).replace(
        "[5, 14], [13, 14]", "[14,13],[5,14]"
    )
    species = '# Mine\nname = "Crake"\nicon = "owl"\nrule = "It is not next to any toads. It is coastal."'
    first, _ = GAME.choose({"island": saved(ISLAND), "species": saved(SPECIES)}, 1)
    assert GAME.choose({"island": saved(island), "species": saved(species)}, 1)[0] == first


@pytest.mark.parametrize("code", [Code(0, 6, 1), Code(3, 0, 1), Code(0, 31, 1), Code(0, 0, 1, None, ("2345",))])
def test_a_code_that_we_never_make_is_refused(code):
    with pytest.raises(FieldpressError, match="mistyped"):
        GAME.recall(code, {})


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(FieldpressError, match=r"Unknown island 'rund'\. Choose narrow, round, random"):
        GAME.choose({"island": "rund"}, 1)


@pytest.mark.parametrize(
    ("file", "old", "new"), [("islands/round", "11S", "11H"), ("species/zugs-monitor", "not within", "within")]
)
def test_a_shipped_file_edited_in_place_is_refused(tmp_path, monkeypatch, file, old, new):
    shutil.copytree(shipped("layouts"), tmp_path / "layouts")
    monkeypatch.setattr(shelf, "shipped", lambda folder: tmp_path / folder)
    code, _ = GAME.choose({"island": "round", "species": "zugs-monitor"}, 1)
    path = tmp_path / "layouts" / f"{file}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(FieldpressError, match=r"has been edited.*Copy your version"):
        GAME.recall(code, {})


@pytest.fixture
def board():
    return dict(GAME.choose({}, 1)[1].board_record)


def test_restoring_tidies_the_board_and_fills_in_the_species(board):
    untidy = {**board, "areas": board["areas"][::-1], "mountains": [pair[::-1] for pair in board["mountains"][::-1]]}
    rule = {"kind": "count", "what": ["lost"], "in": "coast", "min": 1, "max": 1}
    setting = GAME.restore(untidy, {"rules": [rule]})
    assert setting.board_record == board
    assert setting.species_record["rules"] == [rule]
    assert GAME.restore(board, {"rules": []}).table.size == 50_997


def test_a_damaged_board_is_refused(board):
    first, *rest = board["areas"]
    for damage, named in [
        ({"areas": rest}, "area 1 is missing"),
        ({"areas": [{**first, "column": 5}, *rest]}, "areas 1 and 2 are in the same place"),
        ({"areas": [{**first, "row": -1}, *rest]}, "area 1 is off the map"),
        ({"areas": [{**first, "terrain": "lava"}, *rest]}, "lava"),
        ({"mountains": [[1, 99]]}, "area 99"),
        ({"towns": None}, "towns"),
        ({"name": "島"}, "U+5CF6"),
    ]:
        with pytest.raises(FieldpressError, match=f"The board: .*{re.escape(named)}"):
            GAME.restore({**board, **damage}, {"rules": []})


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        ({"in": "moon"}, "moon"),
        ({"in": [17]}, "17"),
        ({"min": 2}, "above max"),
        ({"kind": "band"}, "band"),
        ({"what": ["toad"]}, "says nothing about"),
    ],
)
def test_a_damaged_species_rule_is_refused(board, damage, named):
    rule = {"kind": "count", "what": ["lost"], "in": "coast", "min": 1, "max": 1}
    with pytest.raises(FieldpressError, match=f"The species: .*{named}"):
        GAME.restore(board, {"rules": [{**rule, **damage}]})


def test_a_random_species_is_one_that_suits_a_users_island(saved):
    flat = saved(re.sub(r"mountains = .*", "mountains = []", ISLAND))
    species = {GAME.choose({"island": flat}, seed)[1].species.id for seed in range(40)}
    assert len(species) == 5 and "wondiwoi-tree-kangaroo" not in species
