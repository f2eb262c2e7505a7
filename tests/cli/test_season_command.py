"""What `fieldpress season` deals, writes, says and refuses."""

import json
import re
import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from msgspec import structs

from boards import dealt
from publisher.cli import season
from publisher.dealing.season import deal_season
from publisher.editions.catalogue import NEWEST, deal_game
from publisher.errors import FieldpressError
from publisher.games.catalogue import GAMES
from publisher.model.chance import Chance
from reading import page_texts

SKY = ("--game", "planet-x")


@pytest.fixture
def run(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        result = command("season", *arguments)
        assert result.exit_code == 0, result.output
        return result.output

    return run


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("[!.]*.*")}


def records_in(folder):
    return [json.loads(line) for line in Path(folder, "secret/games.jsonl").read_text("utf-8").splitlines()]


def test_species_take_turns_one_pack_serves_both_editions_and_the_terminal_tells_nothing(run):
    said = run("--seed", 3, "--count", 7, "--mode", "no-gm", "-o", "new")
    new, records = files_in("new"), records_in("new")
    assert set(new) == {
        "pack.pdf",
        "note-sheets.pdf",
        "secret/play-sheets.pdf",
        "secret/games.pdf",
        "secret/games.jsonl",
    }
    species = [record["species"]["id"] for record in records]
    assert len(set(species)) == 6 and species[6] == species[0]
    assert {record["code"][0] for record in records} == {"B"}
    front, *sheets = page_texts("new/secret/games.pdf")
    for sheet, record in zip(sheets, records, strict=True):
        assert record["code"] in front and record["code"] in sheet and record["species"]["name"] in sheet
        assert not any(topic["clue"]["text"] in said for topic in (*record["research"], *record["conferences"]))

    assert "species cards in the box" in " ".join(page_texts("new/pack.pdf"))

    codes = [dealt("narrow", 1, "a")[1].code, records[2]["code"]]
    run(*codes, "--mode", "no-gm", "-o", "old")
    old = files_in("old")
    assert (old["pack.pdf"], old["note-sheets.pdf"]) == (new["pack.pdf"], new["note-sheets.pdf"])
    assert [record["code"] for record in records_in("old")] == codes and records_in("old")[1] == records[2]


@pytest.mark.parametrize(
    "choices",
    ["--mode solo --rival professor --ink saver", "--players 2 --paper letter --facts 4,8 --tables 2 --components"],
)
def test_the_reprint_line_gives_the_same_files(run, choices):
    said = run(*SKY, "--seed", 1, "--count", 2, *choices.split(), "-o", "my games")
    line = said.partition("To print these again: fieldpress season ")[2]
    run(*shlex.split(line), "-o", "again")
    assert files_in("again") == files_in("my games")
    assert ("components.pdf" in files_in("again")) == ("--components" in choices)


def test_a_random_island_is_one_island_whose_file_brings_its_codes_back(run):
    run("--island", "random", "--seed", 4, "--count", 2, "-o", "first")
    one, other = records_in("first")
    assert one["board"] == other["board"] and "island-map.pdf" in files_in("first")
    run(one["code"], other["code"], "--island", "first/island.toml", "-o", "again")
    assert files_in("again") | {"island.toml": b""} == files_in("first") | {"island.toml": b""}


def test_a_solution_that_comes_twice_is_dealt_again_until_the_board_runs_out():
    games = [dealt("standard", seed)[1] for seed in range(3)]

    def deal_all(orders):
        return [games[order.seed % 3] for order in orders]

    assert {game.code for game in deal_season(GAMES["planet-x"], NEWEST.dealing, {}, 0, 3, deal_all)} == {
        game.code for game in games
    }
    with pytest.raises(FieldpressError, match=r"do not have 4 different games.* --count 2"):
        deal_season(GAMES["planet-x"], NEWEST.dealing, {}, 0, 4, deal_all)


def test_too_long_a_season_is_refused_before_any_game_is_dealt_with_a_count_that_works():
    choices = {"island": str(Path(__file__).parents[1] / "board_files/tall-island.toml"), "species": "siau-scops-owl"}
    game = GAMES["lost-species"]
    with pytest.raises(FieldpressError, match=r"--count (\d+)") as refusal:
        deal_season(game, NEWEST.dealing, choices, 1, 300, lambda orders: pytest.fail("It began to deal."))
    count = int(str(refusal.value).split()[-1].strip("."))
    code, setting = game.choose(choices, 0)
    record = deal_game(setting, replace(code, edition=NEWEST.letter))

    def draw_all(orders):
        """Layouts alone, as real deals would take ten seconds."""
        return [structs.replace(record, solution=setting.table.draw(Chance(order.seed))) for order in orders]

    assert 200 < count < setting.table.size == 239
    assert len(deal_season(game, NEWEST.dealing, choices, 1, count, draw_all)) == count


def test_the_results_page_is_a_ladder_that_lists_every_game(run):
    run(*SKY, "--seed", 1, "--count", 13, "--mode", "no-gm", "--players", 2, "-o", "club")
    first, second, *_ = page_texts("club/secret/games.pdf")
    assert "Genius 0 facts" in first and "Youth 12 facts" in first and "Win a game and you climb" in first
    codes = [record["code"] for record in records_in("club")]
    assert re.findall(r"(\d+) Planet X (\S+)", first + second) == [(str(n), code) for n, code in enumerate(codes, 1)]
    sheets = page_texts("club/secret/play-sheets.pdf")
    assert all(codes[place // 2] in sheet for place, sheet in enumerate(sheets)) and len(sheets) == 26


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--count 501", "1<=x<=500"),
        ("--tables 13", "1<=x<=12"),
        ("--tables 12 --count 42", "at most 41 games"),
        ("{narrow} --facts 4,4", "--players 2"),
        ("{narrow} --count 2", "--count cannot be used"),
        ("{narrow} {round}", "on one board"),
        ("{narrow} games.jsonl", "not both"),
        ("{narrow} --seed 1", "--seed cannot be used"),
        ("games.jsonl --island round", "--island cannot be used"),
        ("games.jsonl", "on one board"),
        ("altered.jsonl", "damaged or altered"),
        ("{narrow} --mode solo --players 3", "one player"),
        ("{narrow} --rival student", "only to --mode solo"),
        ("--game planet-x --island random", "--island does not apply"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(command, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    narrow, round_ = dealt("narrow")[1], dealt("round")[1]
    Path("games.jsonl").write_bytes(narrow.line() + round_.line())
    altered = json.loads(narrow.line())
    altered["surveys"][0]["counts"]["lory"] ^= 1
    Path("altered.jsonl").write_text(json.dumps(altered))
    result = command("season", *arguments.format(narrow=narrow.code, round=round_.code).split())
    assert result.exit_code and message in result.output
    assert not Path("output").exists()


def test_an_interrupt_leaves_nothing(command, tmp_path, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(season, "game_sheet", interrupted)
    assert command("season", *SKY, "--count", 2, "-o", tmp_path / "games").exit_code == 1
    assert list(tmp_path.iterdir()) == []
