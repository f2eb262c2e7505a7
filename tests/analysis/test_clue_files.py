"""`solve` and `puzzles` on clues that somebody typed."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

from publisher.cli.options import DealRequest
from publisher.cli.own_puzzle import own_puzzle
from publisher.errors import FieldpressError
from publisher.puzzles import make
from reference import Board

SKY = ("--game", "planet-x")
KNOWN = """No gas cloud is opposite the dwarf planet.
The comets lie in a band of at most 3.
The dwarf planet is not adjacent to a comet.
Some comet is adjacent to an asteroid.
Some asteroid is opposite a gas cloud.
The asteroids lie in a band of at most 5.
Planet X is not within 2 of the dwarf planet.
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, name="mine.txt"):
        (tmp_path / name).write_text(text if isinstance(text, str) else json.dumps(text), "utf-8")
        return tmp_path / name

    return save


@pytest.fixture
def solved(command, saved):
    return lambda text, *options: json.loads(command("solve", saved(text), "--json", *options).stdout)


def test_plain_words_leave_the_known_number_of_skies(solved):
    assert solved(KNOWN, *SKY)["layouts"] == 138


@pytest.mark.parametrize("options", [("--island", "round", "--species", "zugs-monitor"), SKY])
def test_the_map_shows_what_is_possible_and_each_line_how_it_was_read(command, saved, solved, options):
    text = "# two lines\n2 3 empty = 0\ncam 6 = empty"
    shown = command("solve", saved(text), *options).stdout
    assert re.search(r"2\. 2 3 empty = 0\n +Read as: None of \w+ 2 and 3 appears empty.\n +3\. cam", shown)
    rows = shown.splitlines()
    for cell, contents in solved(text, *options)["possible"].items():
        [marks] = [
            found[0]
            for row, below in pairwise(rows)
            for number in re.finditer(rf"(?<=  ){cell}(?=  )", row)
            for found in re.finditer(r"[A-Z.?]{6}", below)
            if found.start() < number.start() < found.end()
        ]
        letters = ["?" if each in ("lost", "planet-x") else each[0].upper() for each in contents]
        assert sorted(marks.replace(".", "")) == sorted(letters)


def test_with_no_species_named_it_has_no_rule(command, saved, solved):
    assert solved("# nothing yet")["layouts"] == 50_997
    assert "no rule of its own" in command("solve", saved("No toad is inland")).stdout


def test_a_contradiction_names_lines_of_the_file(command, saved, solved):
    text = "# mine\nSector 2 has a comet. Sector 5 has no comet.\n\nT 9 = gas\n1-3 comet = 0"
    assert "lines 2 and 5 contradict" in command("solve", saved(text), *SKY).stdout
    assert [each["line"] for each in solved(text, *SKY)["conflict"]] == [2, 5]


@pytest.mark.parametrize(
    ("question", "layouts"),
    [
        ({"game": "lost-species", "board": "round", "species": "zugs-monitor"}, 39_467),
        ({"game": "lost-species", "board": "Round", "species": {"rules": []}}, 82_208),
        ({"game": "planet-x", "board": "standard"}, 4446),
    ],
)
def test_json_may_name_what_ships(solved, question, layouts):
    assert solved({**question, "clues": []})["layouts"] == layouts


def test_a_puzzles_crossed_marks_hold_like_clues(solved):
    found = solved({"game": "planet-x", "board": "standard", "clues": [], "crossed": [[4, "asteroid"]]})
    assert ["asteroid" in found["possible"][cell] for cell in "345"] == [True, False, True]


def test_a_games_record_stands_for_its_research_and_conferences(command, solved):
    record = json.loads(command("export", *SKY, "--seed", 1).stdout)
    sentences = "\n".join(topic["clue"]["text"] for topic in record["research"] + record["conferences"])
    assert solved(record) | {"read": []} == solved(sentences, *SKY) | {"read": []}
    assert solved(record)["layouts"] < 4446


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("3 4 toad", (), "needs its answer"),
        ("town B", (), "write out the clue"),
        ("No toad is inland", ("--species", "random"), "needs the --seed"),
        ({"game": "lost-species", "board": "square", "clues": []}, (), "Name narrow or round"),
        ({"game": "planet-x", "board": "expert", "clues": []}, SKY, "already decides"),
        ({"game": "planet-x", "board": "standard", "clues": [], "crossed": [[13, "comet"]]}, (), "unknown cell 13"),
    ],
)
def test_refusals(command, saved, text, options, message):
    result = command("solve", saved(text), *options)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def own(path, game="planet-x", **choices):
    return own_puzzle(path, DealRequest(game, None, choices))


@pytest.mark.parametrize(
    ("text", "game", "count"),
    [(KNOWN, "planet-x", "138"), ("No toad is inland\ncam 7 = lory\n", "lost-species", r"[\d,]+")],
)
def test_each_suggested_ending_finishes_the_puzzle_within_the_solvers_reach(saved, solved, text, game, count):
    with pytest.raises(FieldpressError, match=f"{count} layouts fit, and they differ in") as refusal:
        own(saved(text), game)
    endings = re.findall(r"in (\d+), add:((?:\n  .+)+)", str(refusal.value))
    assert len(endings) >= 2
    for place, added in endings:
        found = solved(text + added, "--game", game)
        assert (found["layouts"], found["possible"][place]) in ((1, ["lost"]), (1, ["planet-x"]))
    assert own(saved(text + added), game).level


def test_a_unique_puzzle_beyond_the_solver_is_ungraded_and_says_what_would_help(saved, capsys, monkeypatch):
    with pytest.raises(FieldpressError) as refusal:
        own(saved(KNOWN))
    text = KNOWN + re.search(r"add:((?:\n  .+)+)", str(refusal.value))[1]
    assert own(saved(text)).level
    clues, solver = len(own(saved(text)).clues), make.reason_out
    monkeypatch.setattr(make, "reason_out", lambda world, record: len(record.clues) > clues and solver(world, record))
    record = own(saved(text))
    assert (record.level, record.steps, len(record.solution)) == (None, (), 12)
    assert re.search(r"beyond our solver.*\n.* level, with Planet X in \d+, add:\n  Sector", capsys.readouterr().err)


def test_a_puzzle_that_contradicts_itself_names_the_lines(saved):
    with pytest.raises(FieldpressError, match="lines 2 and 8 contradict"):
        own(saved(f"{KNOWN}Sectors 2 and 7 hold both comets"))


def test_own_clues_give_a_graded_record_that_verifies(command, saved, capsys):
    stored = (Path(__file__).parents[1] / "stored/puzzles.jsonl").read_text("utf-8").splitlines()
    made = next(each for each in map(json.loads, stored) if each["board"] == {"sectors": 12})
    sentences = [clue["text"] for clue in made["clues"]]
    record = own(saved("\n".join([*sentences, "Sector 1 has no comet"])))
    assert re.search(f"without the clue on line .*{len(sentences) + 1}", capsys.readouterr().err)
    fields = json.loads(record.line())
    assert (fields["solution"], "code" in fields, bool(fields["level"])) == (made["solution"], False, True)
    assert all(Board(fields["board"]).is_true(clue, record.solution) for clue in fields["clues"])
    assert command("verify", saved(fields, "mine.jsonl")).exit_code == 0


def test_more_clues_than_a_page_holds_are_refused(saved):
    with pytest.raises(FieldpressError, match="room for 24"):
        own(saved(KNOWN * 4))
