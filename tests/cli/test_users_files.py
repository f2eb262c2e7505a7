"""No command loses a file that a user wrote or changed."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from publisher.cli import folders
from publisher.cli.ledger import LEDGER
from publisher.errors import FieldpressError

SEASON = ["season", "--game", "planet-x", "--seed", "1", "--count", "1"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links, modes and signals")


@pytest.fixture(scope="module")
def printed(command, tmp_path_factory):
    folder = tmp_path_factory.mktemp("season")
    assert command(*SEASON, "-o", folder).exit_code == 0
    return folder


@pytest.fixture(params=["listed", "from an earlier release"])
def season(request, printed, tmp_path):
    folder = shutil.copytree(printed, tmp_path / "season")
    if request.param != "listed":
        (folder / LEDGER).unlink()
    return folder


def test_unchanged_files_are_replaced_unasked(command, season):
    before = (season / "pack.pdf").read_bytes()
    assert command(*SEASON, "--paper", "letter", "--mode", "solo", "-o", season).exit_code == 0
    assert (season / "pack.pdf").read_bytes() != before


@pytest.mark.parametrize("name", ["secret/games.jsonl", "pack.pdf", "secret/games.pdf"])
def test_a_changed_file_needs_force(command, season, name):
    added = command("export", "--game", "planet-x").stdout_bytes if name.endswith("jsonl") else b"% notes\n%%EOF\n"
    changed = (season / name).read_bytes() + added
    (season / name).write_bytes(changed)
    result = command(*SEASON, "-o", season)
    assert result.exit_code == 1 and str(season / name) in result.stderr and "--force" in result.stderr
    assert (season / name).read_bytes() == changed
    assert command(*SEASON, "-o", season, "--force").exit_code == 0 and (season / name).read_bytes() != changed


def test_naming_the_game_does_not_make_a_file_ours(command, tmp_path):
    code = json.loads(command("export", "--seed", 1).stdout)["code"]
    (tmp_path / "start-here.pdf").write_text(f"My notes on ({code})")
    assert command("kit", code, "-o", tmp_path).exit_code == 1


def test_a_changed_leftover_stays_and_a_ledger_cannot_reach_outside(command, printed, tmp_path):
    folder = shutil.copytree(printed, tmp_path / "season")
    ledger = json.loads((folder / LEDGER).read_text())
    for name in ("old.pdf", "marked.pdf", "../outside.pdf"):
        shutil.copy(folder / "pack.pdf", folder / name)
        ledger[name] = ledger["pack.pdf"]
    (folder / "marked.pdf").write_text("mine")
    (folder / LEDGER).write_text(json.dumps(ledger))
    assert command(*SEASON, "-o", folder, "--force").exit_code == 0
    assert [(folder / name).exists() for name in ("old.pdf", "marked.pdf", "../outside.pdf")] == [False, True, True]


def test_a_file_made_during_the_run_is_kept(tmp_path):
    def chunks():
        (tmp_path / "games.jsonl").write_text("mine")
        yield b"ours"

    with pytest.raises(FieldpressError, match="--force"):
        folders.write_file(tmp_path / "games.jsonl", chunks(), force=False)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_old_files_survive_a_failed_rollback(tmp_path, monkeypatch):
    (tmp_path / "kit.pdf").write_text("mine")
    rename = Path.rename

    def only_out(source, target):
        if target.name == "kit.pdf":
            raise PermissionError(13, "Permission denied")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", only_out)
    with pytest.raises(FieldpressError, match="It is safe as") as refusal:
        folders.write_files(tmp_path, {"kit.pdf": b"new"})
    assert Path(str(refusal.value).rpartition("safe as ")[2][:-1]).read_text() == "mine"


def test_a_folder_that_denies_writing_is_tried_once(tmp_path, monkeypatch):
    tries = []

    def deny(path, *_):
        tries.append(path)
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(os, "mkdir", deny)
    with pytest.raises(FieldpressError, match="Permission denied"):
        folders.write_files(tmp_path, {"kit.pdf": b"new"})
    assert len(tries) == 1


@pytest.mark.parametrize(("arguments", "name"), [("export", "games.jsonl"), ("island new", "island.toml")])
def test_a_dash_is_standard_output_and_a_slash_is_a_folder(command, tmp_path, monkeypatch, arguments, name):
    monkeypatch.chdir(tmp_path)
    shown = command(*arguments.split(), "--seed", 1, "-o", "-").stdout
    assert command("kit", "-o", "-").exit_code == 1 and not list(tmp_path.iterdir())
    assert command(*arguments.split(), "--seed", 1, "-o", "new/").exit_code == 0
    assert Path("new", name).read_text("utf-8") == shown


@posix_only
def test_force_keeps_a_link_and_a_files_mode(command, tmp_path):
    (real := tmp_path / "real.jsonl").write_text("old")
    real.chmod(0o600)
    (link := tmp_path / "link.jsonl").symlink_to(real)
    assert command("export", "-o", link, "--force").exit_code == 0
    assert link.is_symlink() and json.loads(real.read_text())["code"] and real.stat().st_mode & 0o777 == 0o600


@posix_only
def test_a_closed_terminal_leaves_no_scratch_files(tmp_path):
    arguments = [sys.executable, "-m", "publisher.cli", "export", "--count", "5000", "-o", tmp_path / "games.jsonl"]
    with subprocess.Popen(arguments, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)) as running:
        while running.poll() is None and not list(tmp_path.glob("*/new")):
            time.sleep(0.02)
        running.send_signal(signal.SIGHUP)
    assert running.returncode == 1 and not list(tmp_path.iterdir())


def test_a_note_added_inside_a_record_needs_force(command, season):
    path = season / "secret/games.jsonl"
    path.write_bytes(path.read_bytes().replace(b"{", b'{"winner":"south",', 1))
    assert command(*SEASON, "-o", season).exit_code == 1


def test_another_games_pages_need_force_even_with_no_record_beside_them(command, season):
    (season / "secret/games.jsonl").unlink()
    assert command(*SEASON[:-1], 2, "-o", season).exit_code == 1
