"""What users stored with a release still opens, and its codes still give the same games.

Never regenerate the files in stored/. Add to them when a release adds a kind of record.
"""

import hashlib
import json
from pathlib import Path

import pytest

STORED = Path(__file__).parent / "stored"
RECORDS = [json.loads(line) for path in sorted(STORED.glob("*.jsonl")) for line in path.read_text("utf-8").splitlines()]
each_record = pytest.mark.parametrize("record", RECORDS, ids=lambda record: record["code"])


@each_record
def test_a_stored_code_gives_its_record(command, record):
    options = ["--mode", "solo", "--rival", record["rival"]["strength"]] if "rival" in record else []
    if len(record["code"]) > 14:
        options += ["--island", STORED / "island.toml", "--species", STORED / "species.toml"]
    today = json.loads(command("export", record["code"], *options).stdout)
    assert {field: today[field] for field in record} == record


@each_record
def test_a_stored_record_verifies_and_prints(command, tmp_path, record):
    path = tmp_path / "record.json"
    path.write_text(json.dumps(record))
    assert command("verify", path).exit_code == 0
    assert command("kit" if record["kind"] == "game" else "puzzles", path, "-o", tmp_path / "out").exit_code == 0


@pytest.mark.parametrize(
    ("options", "digest"),
    [
        ("--island narrow", "db89ff9f3cbe"),
        ("--island round", "ca05aa4a3609"),
        ("--island random", "6b9fa6f07b92"),
        ("--game planet-x", "c5213777a318"),
        ("--game planet-x --sky expert", "36e9ea91eaf9"),
    ],
)
def test_forty_seeds_still_deal_the_same_games(command, options, digest):
    records = map(json.loads, command("export", *options.split(), "--seed", 0, "--count", 40).stdout.splitlines())
    games = [
        [record[field] for field in ("code", "solution", "research", "conferences", "seats")] for record in records
    ]
    assert hashlib.sha256(json.dumps(games, sort_keys=True).encode()).hexdigest()[:12] == digest
