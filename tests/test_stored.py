"""What users stored with a release still opens, and its codes still mean the same games and puzzles.

Never regenerate the files in stored/. Add to them when a release adds an edition or a kind of record.
"""

import json
import os
from pathlib import Path

import pytest

from meanings import digest, meaning

STORED = Path(__file__).parent / "stored"
RECORDS = [json.loads(line) for path in sorted(STORED.glob("*.jsonl")) for line in path.read_text("utf-8").splitlines()]
each_record = pytest.mark.parametrize("record", RECORDS, ids=lambda record: record["code"])

PINNED = [line.split("\t") for path in sorted(STORED.glob("*.tsv")) for line in path.read_text("utf-8").splitlines()]
"""A code; `game`, `puzzle` or a rival's strength; and the digest of its meaning when its edition was released."""
STRIDE = 1 if os.environ.get("ALL_PINNED") else 5


@each_record
def test_a_stored_code_gives_its_meaning(command, record):
    options = ["--mode", "solo", "--rival", record["rival"]["strength"]] if "rival" in record else []
    if len(record["code"]) > 14:
        options += ["--island", STORED / "island.toml", "--species", STORED / "species.toml"]
    today = json.loads(command("export", record["code"], *options).stdout)
    assert meaning(today) == meaning(record)
    assert set(today) >= set(record)


@each_record
def test_a_stored_record_verifies_and_prints(command, tmp_path, record):
    path = tmp_path / "record.json"
    path.write_text(json.dumps(record))
    assert command("verify", path).exit_code == 0
    assert command("kit" if record["kind"] == "game" else "puzzles", path, "-o", tmp_path / "out").exit_code == 0


@pytest.mark.parametrize("kind", ["game", "student", "researcher", "professor", "puzzle"])
def test_pinned_codes_keep_their_meaning(command, kind):
    options = [] if kind in ("game", "puzzle") else ["--mode", "solo", "--rival", kind]
    pinned = {code: then for code, each, then in PINNED[::STRIDE] if each == kind}
    assert pinned
    assert {code: digest(json.loads(command("export", code, *options).stdout)) for code in pinned} == pinned


@pytest.mark.parametrize(
    "options",
    ["--island narrow", "--island round", "--island random", "--game planet-x", "--game planet-x --sky expert"],
)
@pytest.mark.parametrize(("flag", "edition"), [("", "A"), ("--edition b", "B"), ("--edition c", "C")])
def test_a_seed_keeps_its_games(command, options, flag, edition):
    result = command("export", *options.split(), *flag.split(), "--seed", 1000, "--count", 20)
    pinned = {code: then for code, kind, then in PINNED if kind == "game" and code.startswith(edition)}
    records = list(map(json.loads, result.stdout.splitlines()))
    assert [digest(record) for record in records] == [pinned[record["code"]] for record in records]
    assert len(records) == 20 and result.stderr.count("--edition c") == (not flag)
