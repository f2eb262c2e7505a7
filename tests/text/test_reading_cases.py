"""Sentences that real use found misread, ill advised or refused, each with the layouts that it should leave."""

import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from meanings import digest
from publisher.cli.solve import solve
from publisher.errors import FieldpressError
from publisher.games.catalogue import GAMES
from publisher.games.lost_species.game import expedition
from publisher.games.lost_species.shipped import shipped_island
from publisher.games.lost_species.species.species import Species
from publisher.model.clues import Alike, Compare, Count, If, Side, Some
from publisher.text.reading.clue_lists import read_clues

STORED = Path(__file__).parents[1] / "stored"
MISREAD = [row.split("\t") for row in (STORED / "wording/misread-rules.tsv").read_text("utf-8").splitlines()]
"""Made by the release that misread them: a rule, a code dealt with it, and the digest of that game."""


@cache
def setting_of(board):
    if board == "expert":
        return GAMES["planet-x"].choose({"sky": board}, 0)[1]
    return expedition(shipped_island(board), Species("", "Lost Species", ()))


def clues(text, board="narrow"):
    return [clue for _, clue in read_clues(text, setting_of(board))]


def layouts(text, board="narrow"):
    return setting_of(board).table.where_all(clues(text, board)).bit_count()


def count(what, where, least, most):
    return Count(tuple(what.split()), where, least, most)


@pytest.mark.parametrize(
    ("board", "text", "left"),
    [
        ("narrow", "The lories are not all inland.", 50_997),
        ("narrow", "No cuscuses are adjacent to each other.", 1_978),
        ("narrow", "No two cuscuses are adjacent to one another", 1_978),
        ("narrow", "Areas 7 and 8 each have exactly one lory.", 7_177),
        ("narrow", "A toad cannot be in the hills.", 26_456),
        ("narrow", "A toad is never in the hills.", 26_456),
        ("narrow", "A toad must not be in the hills.", 26_456),
        ("narrow", "Any toad is not in the hills.", 26_456),
        ("narrow", "A toad is always in the swamp or the rainforest.", 26_456),
        ("narrow", "A toad must be in the swamp or the rainforest.", 26_456),
        ("narrow", "Any toad is in the swamp or the rainforest.", 26_456),
        ("narrow", "The python is inland.\nIt is adjacent to a toad.", 2_507),
        ("expert", "There are 3 dwarf planets in consecutive sectors", 542_286),
        (
            "expert",
            "Research: No comet is adjacent to a gas cloud.\nAll gas clouds within 3 sectors of an asteroid\n"
            "No comet within 2 sectors of a dwarf planet\nSurvey asteroid 4-9, result 2",
            26_429,
        ),
        ("expert", "Bot theory 6", 649_287),
        ("expert", "rival 6", 649_287),
        ("expert", "Durchmustern 3-8 Gaswolke = 1\nZielsektor 7 = Komet", 127_133),
    ],
)
def test_the_layouts_left(board, text, left):
    assert layouts(text, board) == left


PYTHON_INLAND, NO_TOAD_IN_7 = count("python", "inland", 1, 1), count("toad", (7,), 0, 0)
MEANINGS = {
    "The toads are not both inland": [count("toad", "inland", 0, 1)],
    "The lories are not each in the hills": [count("lory", "hills", 0, 3)],
    "Areas 1, 2 and 3 are not all empty": [count("empty", (1, 2, 3), 0, 2)],
    "Areas 1 and 2 do not both have a toad": [count("toad", (1, 2), 0, 1)],
    "The swamp has the toads.": [count("toad", "swamp", 2, 2)],
    "The python or the Lost Species is inland.": [count("python lost", "inland", 1, 2)],
    "The python and the Lost Species are inland.": [count("python lost", "inland", 2, 2)],
    "Neither the python nor the Lost Species is inland.": [count("python lost", "inland", 0, 0)],
    "The python is in area 3, #4 or #5": [count("python", (3, 4, 5), 1, 1)],
    "3 14 15 toad > 0": [count("toad", (3, 14, 15), 1, 2)],
    "3 14 15 lory >= 2": [count("lory", (3, 14, 15), 2, 4)],
    "3 14 15 lory < 2": [count("lory", (3, 14, 15), 0, 1)],
    "3 14 15 lory ≤ 2": [count("lory", (3, 14, 15), 0, 2)],
    "3 14 15 lory -> 2": [count("lory", (3, 14, 15), 2, 2)],
    "#1 The python is inland\n#2 Area 7 has no toad": [PYTHON_INLAND, NO_TOAD_IN_7],
    "#1 1 2 toad = 1\n#2 3 4 toad = 0": [count("toad", (1, 2), 1, 1), count("toad", (3, 4), 0, 0)],
    "Not all lories are inland": [count("lory", "inland", 0, 3)],
    "The python is non-coastal": [count("python", "coast", 0, 0)],
    "cam 7 = not lory": [count("lory", (7,), 0, 0)],
    "no toad in 6": [count("toad", (6,), 0, 0)],
    "python in 6": [count("python", (6,), 1, 1)],
    "at least 1 cuscus in hills": [count("cuscus", "hills", 1, 3)],
    "7 no python": [count("python", (7,), 0, 0)],
    "7: no toad": [NO_TOAD_IN_7],
    "7 no lory, no toad": [count("lory toad", (7,), 0, 0)],
    "The swamp has neither a lory nor a toad": [count("lory toad", "swamp", 0, 0)],
    "lories in swamp <= 2": [count("lory", "swamp", 0, 2)],
    "lories in swamp = 2": [count("lory", "swamp", 2, 2)],
    "python not 3 4 5": [count("python", (3, 4, 5), 0, 0)],
    "The python is inland, not the hills": [PYTHON_INLAND, count("python", "hills", 0, 0)],
    "LS not inland": [count("lost", "inland", 0, 0)],
    "There are lories in areas 1-3": [count("lory", (1, 2, 3), 1, 4)],
    "2·3·4·5 lory = 1": [count("lory", (2, 3, 4, 5), 1, 1)],
    "Areas 7 and 8 are both empty": [count("empty", (7, 8), 2, 2)],
    "Toads & Terrain: toads never in hills": [count("toad", "hills", 0, 0)],
    "If the python is in the hills, the Lost Species is in the swamp": [
        If(count("python", "hills", 1, 1), count("lost", "swamp", 1, 1))
    ],
    "Area 7 has no toad if the python is inland": [If(PYTHON_INLAND, NO_TOAD_IN_7)],
    "If any toad is inland, then the python is inland": [If(count("toad", "inland", 1, 2), PYTHON_INLAND)],
    "The python is inland or area 7 has no toad, or both": [Some((PYTHON_INLAND, NO_TOAD_IN_7), 1, 2)],
    "The swamp has fewer lories than the hills": [Compare(Side(("lory",), "hills"), Side(("lory",), "swamp"), "more")],
    "Area 4 does not hold the same thing as area 9": [Alike((4, 9), False)],
    "Ada says the python is inland\nBen says: 7 no toad\nCy says 8 no toad\nExactly one of them is mistaken": [
        Some((PYTHON_INLAND, NO_TOAD_IN_7, count("toad", (8,), 0, 0)), 2, 2)
    ],
}


@pytest.mark.parametrize("text", MEANINGS)
def test_the_meaning(text):
    assert clues(text) == MEANINGS[text]


def test_a_thing_in_relation_to_every_other_may_not_be_the_same_thing():
    with pytest.raises(FieldpressError, match=r'two readings: .* or "Each toad is in a straight line south-west of'):
        clues("A lory is north-east of every toad")


def test_not_both_leaves_all_but_the_layouts_with_both():
    pair = "adjacent to both a lory and a toad"
    assert layouts(f"The python is not {pair}") == 50_997 - layouts(f"The python is {pair}")


def test_a_species_may_go_by_the_last_word_of_its_name():
    setting = GAMES["lost-species"].choose({"species": "zugs-monitor"}, 0)[1]
    assert [clue for _, clue in read_clues("The monitor is on the coast", setting)] == [count("lost", "coast", 1, 1)]


@pytest.mark.parametrize(
    ("board", "text"),
    [
        ("narrow", "The monitor is on the coast"),
        ("narrow", "The python is uncoastal"),
        ("narrow", "Only the python is inland"),
        ("narrow", "No toad is inland except in the hills"),
        ("narrow", "cam 7 = maybe lory"),
        ("narrow", "The python is next to a lory but no other animal"),
        ("narrow", "The python is next to a lory and another animal"),
        ("narrow", "The python is next to a toad. It is not next to any other animal"),
        ("narrow", "Each lory is next to a toad and no others"),
        ("narrow", "Neither the lories nor the toads are next to each other"),
        ("narrow", "The swamp has more lories than 2"),
        ("narrow", "My clues"),
        ("expert", "The asteroids are not all in a band of 6"),
        ("expert", "Planet X is clockwise of a comet"),
    ],
)
def test_where_the_meaning_is_unknown_advice_says_that_it_gives_examples_and_they_read(board, text):
    with pytest.raises(FieldpressError, match="Examples of forms that work, not of what you meant") as refusal:
        clues(text, board)
    examples = re.findall('"(.+?)"', str(refusal.value))
    assert len(examples) == 2
    for example in examples:
        assert clues(example, board)


def test_json_shows_how_each_line_was_read(command, tmp_path):
    (tmp_path / "mine.txt").write_text("# mine\n7 no toad, 8 no toad\n")
    read = json.loads(command("solve", tmp_path / "mine.txt", "--json").stdout)["read"]
    parts = [{"kind": "count", "what": ["toad"], "in": [cell], "min": 0, "max": 0} for cell in (7, 8)]
    said = "Area 7 has no toad. Area 8 has no toad."
    assert read == [{"line": 2, "text": "7 no toad, 8 no toad", "as": said, "clues": parts}]


def test_solve_takes_a_junior_puzzle(command, tmp_path):
    assert command("puzzles", "--level", "junior", "--count", 1, "--seed", 1, "-o", tmp_path).exit_code == 0
    record = json.loads((tmp_path / "puzzles.jsonl").read_text("utf-8"))
    found = json.loads(command("solve", tmp_path / "puzzles.jsonl", "--json").stdout)
    assert found["possible"] == {cell: [held] for cell, held in record["solution"].items()}


def test_a_twist_means_the_same_in_json_as_in_words(command, tmp_path):
    (tmp_path / "mine.txt").write_text("If sector 2 has a comet, sectors 4 and 9 hold the same thing")
    worded = json.loads(command("solve", tmp_path / "mine.txt", "--game", "planet-x", "--json").stdout)
    question = {"format": 2, "game": "planet-x", "board": "standard", "clues": worded["read"][0]["clues"]}
    (tmp_path / "mine.json").write_text(json.dumps(question))
    assert json.loads(command("solve", tmp_path / "mine.json", "--json").stdout)["layouts"] == worded["layouts"] < 4446


@pytest.mark.parametrize("island", ["narrow", "round"])
def test_the_examples_in_the_help_are_legal_and_possible(island):
    lines = solve.help.split("\b\n")[1].split("\n\n")[0]
    [survey] = [clue.where for line, clue in read_clues(lines, setting_of(island)) if "toad =" in line.text]
    assert survey in [tuple(sorted(route.cells)) for route in setting_of(island).routes]
    assert layouts(lines, island)


def test_a_forgotten_game_option_is_named(command, tmp_path):
    (tmp_path / "mine.txt").write_text("No comet is in sector 3")
    assert "--game planet-x" in command("solve", tmp_path / "mine.txt").stderr


@pytest.fixture
def species(tmp_path):
    def save(rule):
        (tmp_path / "rail.toml").write_text(f'name = "Rail"\nrule = "{rule}"\n')
        return "--species", tmp_path / "rail.toml"

    return save


@pytest.mark.parametrize(("rule", "code", "meaning"), MISREAD)
def test_a_code_from_a_misread_rule_prints_its_game_and_shows_the_rule_as_played(command, species, rule, code, meaning):
    result = command("export", code, *species(rule))
    record = json.loads(result.stdout)
    assert digest(record) == meaning
    assert "misread" in result.stderr and record["species"]["rules"][0]["text"] in result.stderr
    assert code not in command("export", "--seed", 3, "--edition", code[0].lower(), *species(rule)).stdout


@pytest.mark.parametrize("rule", ["is only adjacent to toads", "is not adjacent to lories", "adjacent to a toad"])
def test_another_rule_does_not_pass_for_the_misread_one(command, species, rule):
    result = command("export", MISREAD[0][1], *species(rule))
    assert (result.exit_code, result.stdout) == (1, "")


def test_a_rule_reworded_as_it_was_played_needs_no_warning(command, species):
    _, code, meaning = MISREAD[0]
    result = command("export", code, *species("adjacent to at least one lory"))
    assert (digest(json.loads(result.stdout)), result.stderr) == (meaning, "")


def test_a_code_outlives_a_rewording_that_means_the_same(command, species):
    dealt = json.loads(command("export", "--seed", 1, *species("not adjacent to at least 2 toads")).stdout)
    again = command("export", dealt["code"], *species("adjacent to at most one toad"))
    assert (json.loads(again.stdout), again.stderr) == (dealt, "")
    assert command("export", dealt["code"], *species("adjacent to at least two toads")).exit_code == 1


def test_commands_that_read_no_sentence_do_not_load_the_parser():
    script = (
        "import sys; from publisher.cli.main import fieldpress as f;"
        "f(['export', '--seed', '1'], standalone_mode=False);"
        "[f.get_command(None, name) for name in ('kit', 'season', 'puzzles', 'solve', 'verify', 'island', 'aids')];"
        "sys.exit('lark' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
