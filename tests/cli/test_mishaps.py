"""Locked files, full disks, odd terminals, Ctrl-C and long files."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import pytest
import z3

from publisher.cli import output, workers
from publisher.cli.options import PrintRequest
from publisher.errors import FieldpressWarning
from publisher.model import record_files
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document, Page, Printing

PROGRAM = [sys.executable, "-m", "publisher.cli"]
ISLAND = (Path(__file__).parents[1] / "stored/island.toml").read_text("utf-8")


def tree(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def named_island(folder, name):
    lines = [f'name = "{name}"' if line.startswith("name") else line for line in ISLAND.splitlines()]
    (folder / "island.toml").write_text("\n".join(lines), "utf-8")
    return folder / "island.toml"


@pytest.fixture(scope="module")
def records(command):
    return command("export", "--seed", 1, "--count", 3, "--game", "planet-x").stdout.splitlines()


@pytest.mark.parametrize("options", ["--seed 8 --force", "--seed 7 --paper letter --mode no-gm"])
@pytest.mark.parametrize("moving", ["out", "in"])
def test_a_locked_file_is_named_and_nothing_changes(command, made_kit, tmp_path, monkeypatch, options, moving):
    folder = shutil.copytree(made_kit("--island narrow --seed 7")[0], tmp_path / "kit")
    before, rename, locked = tree(tmp_path), Path.rename, folder / "secret/whole-kit.pdf"

    def refuse(source, target):
        if source == locked if moving == "out" else source.name == target.name == locked.name:
            raise PermissionError(13, "Permission denied")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", refuse)
    result = command("kit", *options.split(), "-o", folder)
    assert result.exit_code == 1 and str(locked) in result.stderr
    assert tree(tmp_path) == before


def test_another_mode_clears_the_old_modes_files_and_says_so(command, made_kit, tmp_path):
    folder = shutil.copytree(made_kit("--island narrow --seed 7 --mode solo --preview")[0], tmp_path / "kit")
    (folder / "guests.txt").write_text("mine")
    result = command("kit", "--seed", 7, "-o", folder)
    fresh = made_kit("--island narrow --seed 7")[0]
    names = [{path.relative_to(root).as_posix() for path in tree(root)} for root in (folder, fresh)]
    assert names[0] == names[1] | {"guests.txt"}
    assert all(name in result.stdout.partition("Removed")[2] for name in ("secret/rival.pdf", "preview/"))


@pytest.mark.parametrize(("path", "is_quoted"), [("open.pdf", True), ("secret/shut.pdf", False)])
def test_a_faulty_page_is_written_with_a_warning_that_keeps_secrets(tmp_path, path, is_quoted):
    page = Drawing(100, 100)
    page.text(10, 10, "The python is inland", width=5)
    document = Document(path, "A title", [Page(Drawing(100, 100)), Page(page)])
    with pytest.warns(FieldpressWarning, match=f"{path}, page 2 .*wider than") as caught:
        output.publish([document], PrintRequest(tmp_path, Printing(), False, False), "name")
    assert ("python" in str(caught[0].message)) == is_quoted and (tmp_path / path).exists()


@pytest.mark.parametrize("arguments", ["export --seed 1", "island new --seed 1"])
def test_writing_a_file_gives_what_standard_output_would(command, tmp_path, arguments):
    file = tmp_path / "new/file"
    assert command(*arguments.split(), "-o", file).exit_code == 0
    assert file.read_bytes() == command(*arguments.split()).stdout_bytes
    file.write_text("mine")
    assert "--force" in command(*arguments.split(), "-o", file).stderr and file.read_text() == "mine"
    assert command(*arguments.split(), "-o", file, "--force").exit_code == 0 and file.read_text() != "mine"
    assert list(file.parent.iterdir()) == [file]


def test_utf16_is_refused_with_the_way_round_it(command, tmp_path, records):
    (tmp_path / "games.jsonl").write_text(records[0], "utf-16")
    assert "-o FILE" in command("verify", tmp_path / "games.jsonl").stderr


def test_a_terminal_that_lacks_a_letter(tmp_path):
    arguments = ["kit", "--island", named_island(tmp_path, "Wyspa Łabędzia"), "-o", tmp_path / "kit"]
    result = subprocess.run(
        [*PROGRAM, *arguments], env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert result.returncode == 0 and b"Wyspa ?ab?dzia" in result.stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full disk")
def test_a_full_disk():
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run([*PROGRAM, "export"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (
        1,
        "Error: Cannot write to standard output: No space left on device.\n",
    )


def test_no_more_workers_than_windows_allows(monkeypatch):
    def count_workers(count, **_):
        raise LookupError(count)

    monkeypatch.setattr(workers, "_cores", lambda: 128)
    monkeypatch.setattr(workers, "ProcessPoolExecutor", count_workers)
    with pytest.raises(LookupError, match=r"^61$"):
        workers.run_all(abs, range(1000), None, "")


def test_ctrl_c_inside_z3_is_an_interrupt(command, tmp_path, monkeypatch, records):
    (tmp_path / "game.json").write_text(records[0])
    check, finished = z3.Solver.check, []

    def interrupted(solver):
        signal.raise_signal(signal.SIGINT)
        finished.append(check(solver))
        return finished[-1]

    monkeypatch.setattr(z3.Solver, "check", interrupted)
    result = command("verify", tmp_path / "game.json")
    assert (result.exit_code, result.output.strip(), finished) == (1, "Aborted!", [z3.sat])


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_stops_a_long_verify_with_no_verdict(tmp_path, records):
    (tmp_path / "games.jsonl").write_text("\n".join(records * 200))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "start_new_session": True}
    with subprocess.Popen([*PROGRAM, "verify", tmp_path / "games.jsonl"], **pipes) as running:
        running.stdout.readline()
        time.sleep(0.05)
        os.killpg(running.pid, signal.SIGINT)
        rest = [line for line in running.stdout.read().splitlines() if line and not line.endswith(": ok")]
    assert (running.returncode, rest) == (1, ["Aborted!"])


@pytest.mark.parametrize("chunk", [7, 1 << 18])
@pytest.mark.parametrize("form", ["lines", "array", "indented"])
def test_records_in_lines_or_an_array(command, tmp_path, monkeypatch, records, form, chunk):
    objects = [{**json.loads(line), "note": 'a "quote" ]} é'} for line in records]
    text = {
        "lines": "\r\n".join(map(json.dumps, objects)),
        "array": json.dumps(objects, indent=1),
        "indented": "".join(json.dumps(each, indent=2) for each in objects),
    }[form]
    (tmp_path / "games.json").write_text(text)
    monkeypatch.setattr(record_files, "_CHUNK", chunk)
    assert [json.loads(each.json) for each in record_files.record_texts(tmp_path / "games.json")] == objects
    (tmp_path / "games.json").write_text(text[:-1])
    result = command("verify", tmp_path / "games.json")
    assert result.exit_code == 1 and "damaged" in result.stdout


@pytest.mark.parametrize("chunk", [7, 1 << 18])
@pytest.mark.parametrize("join", ["\n", ""])
@pytest.mark.parametrize("kept", [slice(1), slice(12), slice(31), slice(500), slice(-1), slice(40, None)])
def test_verify_reports_a_torn_record_and_goes_on(command, tmp_path, monkeypatch, records, kept, join, chunk):
    (tmp_path / "games.jsonl").write_text(f"{records[0]}\n{records[1][kept]}{join}{records[2]}\n")
    monkeypatch.setattr(record_files, "_CHUNK", chunk)
    result = command("verify", tmp_path / "games.jsonl")
    assert [line.rpartition(": ")[2] for line in result.stdout.splitlines() if line[0] != " "] == ["ok", "FAILED", "ok"]
    assert result.exit_code == 1 and "record 2" in result.stdout and "1 of 3" in result.stderr


def test_a_long_file_is_read_a_piece_at_a_time(tmp_path, records):
    (tmp_path / "games.jsonl").write_text("\n".join(records * 200))
    tracemalloc.start()
    count = sum(1 for _ in workers.stream_all(len, record_files.record_texts(tmp_path / "games.jsonl"), 1))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 600 and peak < (tmp_path / "games.jsonl").stat().st_size / 3


@pytest.mark.parametrize("arguments", ["export --island", "puzzles --count 1 -o book --island", "island show"])
def test_an_island_with_no_diamond_takes_the_blame(command, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    row = " ".join(f"{number}S" for number in range(1, 17))
    Path("snake.toml").write_text(f'name = "Snake"\nmap = "{row}"\nmountains = []\ntowns = [[3, 4], [12, 13]]')
    result = command(*arguments.split(), "snake.toml")
    assert result.exit_code == 1 and "diamond" in result.stderr and "Snake with" not in result.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("lap = 31", "lap must be from 6 to 30 spaces, not 31."),
        ('lap = "long"', "lap must be a whole number, not long."),
        ("lap = 18\ntowns = 3", "towns must be a list of whole numbers, such as [3, 6], not 3."),
    ],
)
def test_a_wrong_value_is_told_in_plain_words(command, tmp_path, line, message):
    (tmp_path / "track.toml").write_text(f"reports = [3]\nconferences = [4, 5]\n{line}")
    assert command("export", "--mode", "solo", "--track", tmp_path / "track.toml").stderr.strip().endswith(message)


def test_a_name_beyond_our_fonts_gets_the_limit_and_a_spelling_that_prints(command, tmp_path):
    refusal = command("export", "--island", named_island(tmp_path, "Đảo Phú Quốc")).stderr
    assert "not all accents" in refusal and "'Đao Phú Quôc' would print" in refusal
    assert command("export", "--island", named_island(tmp_path, "Đao Phú Quôc")).exit_code == 0


@pytest.mark.parametrize("typed", ["Siau Scops-owl", "siau scops owl", "SIAU-SCOPS-OWL"])
def test_a_species_by_the_name_on_its_card(command, typed):
    assert json.loads(command("export", "--species", typed).stdout)["species"]["id"] == "siau-scops-owl"


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_a_users_own_pdf_is_left_alone_unless_this_run_writes_that_name(command, tmp_path, force):
    (tmp_path / "cover.pdf").write_text("mine")
    assert command("puzzles", "--count", 1, "--layout", "sheets", "-o", tmp_path, *force).exit_code == 0
    assert (tmp_path / "cover.pdf").read_text() == "mine"


def test_a_seasons_reprint_line_survives_a_print_in_another_mode(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.toml").write_text("lap = 12\nreports = [4, 8, 12]\nconferences = [9]")
    options = "--game planet-x --count 1 --mode solo --rival professor --track mine.toml -o club"
    line = command("season", *options.split()).stdout.rpartition("fieldpress ")[2]
    first = Path("club/secret/games.pdf").read_bytes()
    Path("mine.toml").unlink()
    assert command("season", "club/secret/games.jsonl", "--mode", "no-gm", "-o", "club").exit_code == 0
    assert command(*line.split(), "-o", "again").exit_code == 0
    assert Path("again/secret/games.pdf").read_bytes() == first


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("kit friday", "is a folder"),
        ("export games.jsonl", "only a code"),
        ("kit games.jsonl", "fieldpress season games.jsonl"),
        ("verify clues.md", "not a file of Fieldpress records"),
        ("puzzles clues.md", "layouts"),
    ],
)
def test_the_wrong_kind_of_source_is_named(command, tmp_path, monkeypatch, records, arguments, advice):
    monkeypatch.chdir(tmp_path)
    Path("friday").mkdir()
    Path("games.jsonl").write_text("\n".join(records))
    Path("clues.md").write_text("No cuscus is inland.")
    result = command(*arguments.split())
    assert result.exit_code == 1 and advice in result.stderr


def test_puzzle_records_open_whatever_their_file_is_called(command, tmp_path):
    stored = (Path(__file__).parents[1] / "stored/puzzles.jsonl").read_text("utf-8")
    (tmp_path / "book.txt").write_text(stored.splitlines()[0], "utf-8")
    assert command("puzzles", tmp_path / "book.txt", "--layout", "sheets", "-o", tmp_path / "out").exit_code == 0
