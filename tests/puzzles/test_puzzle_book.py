import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from publisher.cli.main import fieldpress
from publisher.errors import FieldpressError
from publisher.games.catalogue import GAMES
from publisher.model.codes import LEVELS
from publisher.puzzles.book_plan import Order, book_name, example_for, fill, plan

ISLANDS, SKY = GAMES["lost-species"], GAMES["planet-x"]
COMMAND = [sys.executable, "-c", "from publisher.cli.main import main; main()", "puzzles"]
SIX = ["--count", "6", "--level", "mixed", "--seed", "5"]


def run(*arguments):
    return CliRunner().invoke(fieldpress, ["puzzles", *map(str, arguments)], catch_exceptions=False)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def records(folder):
    return [json.loads(line) for line in (folder / "puzzles.jsonl").read_bytes().splitlines()]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    assert "print pages" in run(*SIX, "--jobs", 1, "-o", folder).stdout
    return folder


def test_a_mixed_book_moves_through_levels_islands_and_species(book):
    puzzles = records(book)
    assert [puzzle["level"] for puzzle in puzzles] == [level for level in LEVELS for _ in range(2)]
    assert len({puzzle["species"]["id"] for puzzle in puzzles}) == 6
    assert len({puzzle["board"]["name"] for puzzle in puzzles}) == 4


def test_any_number_of_jobs_and_any_hash_seed_give_the_same_bytes(book, tmp_path):
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    done = subprocess.run([*COMMAND, *SIX, "--jobs", "2", "-o", tmp_path], env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert files(tmp_path) == files(book)


def test_the_record_and_the_codes_each_reprint_the_book(tmp_path):
    first = tmp_path / "first"
    run("--count", 2, "--island", "random", "--seed", 8, "-o", first)
    run(first / "puzzles.jsonl", "-o", tmp_path / "record")
    run(*(puzzle["code"].lower() for puzzle in records(first)), "-o", tmp_path / "codes")
    assert files(tmp_path / "record") == files(tmp_path / "codes") == files(first)


def test_an_altered_record_is_not_printed(book, tmp_path):
    puzzle = records(book)[0]
    puzzle["clues"][0]["text"] = "Something else."
    (tmp_path / "altered.jsonl").write_text(json.dumps(puzzle))
    result = run(tmp_path / "altered.jsonl", "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert puzzle["code"] in result.stderr
    assert not (tmp_path / "out").exists()


def test_one_book_never_replaces_another_unasked(book):
    before = files(book)
    assert "--force" in run(records(book)[0]["code"], "-o", book).stderr
    assert files(book) == before


def test_fixed_options_hold_through_the_book(tmp_path):
    run("--count", 2, "--island", "round", "--species", "zugs-monitor", "--seed", 1, "-o", tmp_path)
    settings = [(each["board"]["name"], each["species"]["id"], each["level"]) for each in records(tmp_path)]
    assert settings == [("Round Island", "zugs-monitor", "beginner")] * 2


def test_every_island_meets_every_species_once_in_eighteen():
    orders = plan(ISLANDS, {}, 9, 18, "genius")
    assert len({tuple(order.choices.values()) for order in orders}) == 18


@pytest.mark.parametrize("count", range(1, 12))
def test_mixed_spreads_any_count_evenly(count):
    levels = [order.level for order in plan(SKY, {}, 0, count, "mixed")]
    shares = [Counter(levels)[level] for level in LEVELS]
    assert levels == sorted(levels, key=LEVELS.index)
    assert max(shares) - min(shares) <= 1


def test_a_repeat_is_drawn_again_and_a_board_with_too_few_is_refused():
    order = Order(SKY, {}, 1, "beginner")
    first, second = fill([order, order], lambda orders: map(Order.make, orders))
    assert first == order.make()
    assert first.solution != second.solution
    assert len({book_name(puzzles) for puzzles in ([first], [second], [first, second], [second, first])}) == 4
    with pytest.raises(FieldpressError, match="Only 1 different"):
        fill([order, order], lambda orders: [first] * len(orders))


def test_the_example_is_never_one_of_the_books_puzzles():
    order = Order(SKY, {}, 1, "beginner")
    assert example_for(order, [order.make()]).solution != order.make().solution


def code(game, choices, level):
    return str(replace(game.choose(choices, 1)[0], level=level))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--count", 0], "1<=x<=500"),
        (["--count", 501], "1<=x<=500"),
        (["--jobs", 0], "--jobs"),
        (["--sky", "expert"], "--sky does not apply"),
        (["--game", "planet-x", "--island", "round"], "--island does not apply"),
        (["--island", "atlantis"], "Unknown island"),
        ([code(SKY, {}, None)], "fieldpress kit"),
        ([code(SKY, {}, "beginner"), "--count", 2], "--count cannot be used"),
        ([code(SKY, {}, "beginner")] * 2, "repeats"),
        ([code(SKY, {}, "beginner"), code(ISLANDS, {}, "beginner")], "separate books"),
        ([code(SKY, {}, "beginner"), "puzzles.jsonl"], "either codes or one"),
        (["missing.jsonl"], "Cannot read"),
        (["puzzles.jsonl", "--seed", 1], "--seed cannot be used"),
    ],
)
def test_bad_requests_are_refused_and_write_nothing(tmp_path, arguments, message):
    result = run(*arguments, "-o", tmp_path / "out")
    assert result.exit_code != 0
    assert message in result.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs /proc and two cores")
@pytest.mark.parametrize(("send", "number"), [("killpg", "SIGINT"), ("kill", "SIGTERM"), ("kill", "SIGKILL")])
def test_a_stopped_run_leaves_no_file_and_no_worker(tmp_path, send, number):
    command = [*COMMAND, "--count", "500", "--jobs", "2", "-o", tmp_path / "out"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while len(children.read_text().split()) < 2:
            assert process.poll() is None
            time.sleep(0.01)
        getattr(os, send)(process.pid, getattr(signal, number))
        # The pipe closes only once every worker has gone too.
        _, errors = process.communicate(timeout=60)
    assert process.returncode != 0
    assert errors.strip() in (b"", b"Aborted!")
    assert list(tmp_path.iterdir()) == []
