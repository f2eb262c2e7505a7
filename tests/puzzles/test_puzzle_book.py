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
from publisher.puzzles.book_plan import MIXED_LEVELS, Order, book_name, fill, plan
from publisher.puzzles.recipes import a
from publisher.text.solutions.explanation import explain_order
from reading import page_texts

ISLANDS, SKY = GAMES["lost-species"], GAMES["planet-x"]
COMMAND = [sys.executable, "-c", "from publisher.cli.main import main; main()", "puzzles"]
SIX = ["--count", "6", "--level", "mixed", "--seed", "5", "--edition", "b"]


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
    assert [puzzle["level"] for puzzle in puzzles] == [level for level in MIXED_LEVELS for _ in range(2)]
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
    puzzle["solution"] = records(book)[1]["solution"]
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
    orders = plan(a.RECIPE, ISLANDS, {}, 9, 18, "genius")
    assert len({tuple(order.choices.values()) for order in orders}) == 18


@pytest.mark.parametrize("count", range(1, 12))
def test_mixed_spreads_any_count_evenly(count):
    levels = [order.level for order in plan(a.RECIPE, SKY, {}, 0, count, "mixed")]
    shares = [Counter(levels)[level] for level in MIXED_LEVELS]
    assert levels == sorted(levels, key=MIXED_LEVELS.index)
    assert max(shares) - min(shares) <= 1


def test_a_repeat_is_drawn_again_and_a_board_with_too_few_is_refused():
    order = Order(SKY, {}, 1, "beginner", "a")
    [[first, second]] = fill(a.RECIPE, [[order, order]], lambda orders: map(explain_order, orders))
    assert first == explain_order(order)
    one, other = first.record, second.record
    assert one.solution != other.solution
    assert len({book_name(puzzles) for puzzles in ([one], [other], [one, other], [other, one])}) == 4
    with pytest.raises(FieldpressError, match="Only 1 different"):
        fill(a.RECIPE, [[order, order]], lambda orders: [first] * len(orders))


def test_a_seed_keeps_to_the_first_edition_that_can_make_the_puzzle(tmp_path):
    def edition(*options):
        result = run("--game", "planet-x", "--count", 1, "--layout", "sheets", *options, "-o", tmp_path, "--force")
        return records(tmp_path)[0]["code"][0], "--edition c" in result.stderr

    assert edition("--seed", 1, "--large-print") == ("A", True)
    assert edition("--seed", 1, "--level", "starter") == ("B", True)
    assert edition("--seed", 1, "--edition", "b") == ("B", False)
    assert edition() == edition("--seed", 1, "--twist", "comparisons") == ("C", False)


def test_avoid_keeps_an_earlier_volumes_answers_out(tmp_path):
    options = ["--game", "planet-x", "--count", 2, "--seed", 1, "--edition", "b", "--layout", "sheets"]
    run(*options, "-o", tmp_path / "one")
    run(*options, "--avoid", tmp_path / "one/puzzles.jsonl", "-o", tmp_path / "two")
    assert len({str(each["solution"]) for name in ("one", "two") for each in records(tmp_path / name)}) == 4


def test_cream_stock_means_black_ink_and_a_size_that_kdp_refuses_is_still_written(tmp_path):
    options = ["--game", "planet-x", "--count", 8, "--seed", 1, "--edition", "b", "--jobs", 1]
    result = run(*options, "--bind", "--stock", "cream", "--paper", "a3", "-o", tmp_path)
    assert "KDP will not take this book: its pages are 297 x 420 mm" in result.stderr
    assert "Order black ink on cream paper" in result.stdout
    assert "Upload" not in result.stdout
    assert (tmp_path / "cover.pdf").exists()


def test_a_records_own_wording_is_never_printed(book, tmp_path):
    puzzle = records(book)[0]
    for part in (*puzzle["clues"], *puzzle["steps"]):
        part["text"] = "Forged."
    (tmp_path / "reworded.jsonl").write_text(json.dumps(puzzle | {"hints": ["Forged."] * 3}))
    run(tmp_path / "reworded.jsonl", "-o", tmp_path / "out")
    assert "Forged" not in "".join(page_texts(tmp_path / "out/puzzles.pdf"))
    assert records(tmp_path / "out") == records(book)[:1]


def test_each_form_writes_its_own_files_and_leaves_none_of_the_last(book, tmp_path):
    def written(*options):
        assert run(book / "puzzles.jsonl", "--jobs", 1, *options, "-o", tmp_path).exit_code == 0
        assert records(tmp_path) == records(book)
        names = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.*")}
        return names - {"puzzles.pdf", "puzzles.jsonl", ".fieldpress.json"}

    images = {f"images/{kind}-0{number}.svg" for kind in ("puzzle", "answer") for number in range(1, 7)}
    assert written("--layout", "sheets", "--images", "svg") == {"answers.pdf", *images}
    assert written("--bind", "--paper", "6x9") == {"cover.pdf"}


def test_somebodys_own_clues_print_with_no_code_and_print_again_from_their_record(tmp_path):
    clues = explain_order(Order(SKY, {}, 1, "beginner", "a")).record.clues
    (tmp_path / "MINE.TXT").write_text("\n".join(clue.text for clue in clues), "utf-8")
    assert run(tmp_path / "MINE.TXT", "--game", "planet-x", "-o", tmp_path / "first").exit_code == 0
    assert not records(tmp_path / "first")[0].get("code")
    run(tmp_path / "first/puzzles.jsonl", "-o", tmp_path / "again")
    assert files(tmp_path / "again") == files(tmp_path / "first")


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
        ([code(SKY, {}, "beginner"), "--twist", "witnesses"], "--twist cannot be used"),
        (["--level", "starter", "--twist", "witnesses"], "takes no twist"),
        (["--avoid", "missing.jsonl"], "Cannot read"),
        (["--stock", "cream"], "goes with --bind"),
        (["--bind", "--stock", "cream", "--ink", "colour"], "only black ink"),
        ([code(SKY, {}, "beginner"), "puzzles.jsonl"], "either codes or one"),
        (["--level", "starter", "--edition", "a"], "newer --edition"),
        (["--paper", "quarto"], "148x210mm"),
        (["--paper", "4x6"], "from 125 x 195 mm to 432 x 432 mm"),
        (["--paper", "210x9999mm"], "from 125 x 195 mm to 432 x 432 mm"),
        (["--layout", "sheets", "--bind"], "--layout book or --layout compact"),
        (["--layout", "sheets", "--large-print", "--paper", "6x9", "--count", 500], "--paper a4 or letter"),
        (["--title", " "], "--title is empty"),
        (["--title", "W" * 101], "at most 100"),
        (["--author", "李"], "--author contains"),
        (["--title", "Two\nlines"], "--title contains"),
        (["missing.txt"], "Cannot read"),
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
