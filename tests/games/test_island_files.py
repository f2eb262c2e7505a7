import re
from pathlib import Path

import pytest

from publisher.editions.catalogue import deal_game
from publisher.errors import FieldpressError
from publisher.games.lost_species.board.island_file import island_toml, load_island
from publisher.games.lost_species.game import LostSpecies
from publisher.games.lost_species.shipped import island_path, shipped_island

ROUND = island_toml(shipped_island("round"))


def typed(rows, mountains, towns):
    return f'name = "Test"\nmap = """\n{rows}\n"""\nmountains = {mountains}\ntowns = {towns}\n'


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "island.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    "text",
    [
        ROUND.replace("\n", "\r\n"),
        ROUND.replace("\n", "\r"),
        ROUND.replace(" ", "\N{NO-BREAK SPACE}"),
        "\ufeff" + ROUND,
        ROUND.lower().replace("round island", "Round Island"),
        ROUND.upper().replace("ROUND ISLAND", "Round Island"),
        re.sub(" {2,}", "\t", ROUND),
        re.sub(r"( +\.)+\n", "\n", ROUND),
        ROUND.replace("4R\n", "4R   .   .  # checked\n\n"),
        ROUND.replace("[5, 14], [6, 15]", "[15, 6], [14, 5]"),
    ],
    ids=["crlf", "cr", "pasted", "bom", "lower", "upper", "tabs", "ragged", "notes", "order"],
)
def test_files_as_people_type_them_give_the_same_island(saved, text):
    assert text != ROUND
    assert load_island(saved(text)) == shipped_island("round")


@pytest.mark.parametrize(
    ("name", "kept"), [("<b>Moss & Fern</i>", "<b>Moss & Fern</i>"), ("I\u0302le d’E\u0301te\u0301", "Île d’Été")]
)
def test_names_stay_as_typed(saved, name, kept):
    assert load_island(saved(ROUND.replace("Round Island", name))).name == kept


def test_the_manual_shows_the_round_island(saved):
    manual = (Path(__file__).parents[2] / "docs" / "islands-and-species.md").read_text(encoding="utf-8")
    assert load_island(saved(manual.split("```toml my-island.toml\n")[1].split("```")[0])) == load_island(
        island_path("round")
    )


def test_an_isthmus_a_peninsula_and_a_shore_mountain_are_legal(saved):
    rows = "1R 2R .  .  9H  10H .\n3R 4S 7S 8S 11H 12H 16R\n5S 6R .  .  13H 14R .\n. . . . 15S"
    code, setting = LostSpecies().choose({"island": str(saved(typed(rows, [[1, 3]], [[1, 2], [9, 10]])))}, 1)
    assert setting.island.shoreline().count(8) == 2
    assert not any({1, 3} <= set(cells) and 2 not in cells for cells in setting.island.boat_surveys())
    assert len(deal_game(setting, code).research) == 6


LAKE = typed("1R 2R 3R 4R\n5S 6S .  7S\n8H 9H 10H 11H\n12R 13R 14R 15R\n16S", [], [[1, 2], [3, 4]])


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (ROUND.replace("14H", "13H"), "area 13 is repeated, and area 14 is missing"),
        (ROUND.replace("11S", "."), "area 11 is missing"),
        (ROUND.replace("11S", "17S"), "no area 17"),
        (ROUND.replace("14H", "14X"), "'14X', in row 2 of the map, has an unknown terrain"),
        (ROUND.replace("14H", "14 H"), "'14', in row 2 of the map, has no terrain"),
        (ROUND.replace("13H  14H", "13H14H"), "'13H14H', in row 2"),
        (ROUND.replace("[5, 14]", "[5, 11]"), "the mountain [5, 11] is between areas that do not touch"),
        (ROUND.replace("[5, 14]", "[5, 5]"), "the mountain [5, 5] is between areas that do not touch"),
        (ROUND.replace("[5, 14]", "[5, 41]"), "names area 41"),
        (ROUND.replace("[5, 14]", "[15, 6]"), "the mountain [6, 15] is listed twice"),
        (ROUND.replace("[5, 14]", "[5, 14, 13]"), "the mountain [5, 14, 13] must name the two areas"),
        (ROUND.replace("[3, 4]", "[3, 9]"), "the town [3, 9] is between areas that do not touch"),
        (ROUND.replace("[3, 4]", "[13, 15]"), "the town [13, 15] is inland"),
        (ROUND.replace("[5, 14]", "[3, 4]"), "the town [3, 4] is on the same border as a mountain"),
        (ROUND.replace("[3, 4], ", ""), "2 towns, and this one has 1"),
        (LAKE, "lake beside areas 2, 3, 4, 6, 7 and 10"),
        (ROUND.replace("14H  3S", "14H  .  .  3S"), "area 3 cannot be reached from the rest"),
        (ROUND.replace("[5, 14]", "[5, 6], [6, 7]"), "area 6 cannot be reached on foot"),
        (ROUND.replace('"Round Island"', "Round Island"), "line 1"),
        (ROUND.replace('"""\n\n', "\n\n"), "broken TOML"),
        (ROUND.replace("mountains =", "montains ="), "unknown key 'montains'"),
        (ROUND + 'NAME = "Other"', "name is given twice"),
        (ROUND.replace("Round Island", " "), "the name is empty"),
        (ROUND.replace("Round Island", "x" * 41), "limit is 40"),
        (ROUND.replace("Round Island", "Snow ☃"), "U+2603"),
        (ROUND.replace("Round", "Île").encode("latin-1"), "not UTF-8 text (line 1)"),
        ("\n", "is empty"),
        (ROUND + "#" * 1_000_000, "limit of 1 MB"),
    ],
    ids=lambda value: value if len(value) < 70 else "",
)
def test_a_bad_island_file_is_refused_by_name(saved, content, named):
    with pytest.raises(FieldpressError, match=f"island.toml.*{re.escape(named)}"):
        load_island(saved(content))
