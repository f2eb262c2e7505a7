"""Bad input gets one clear message, and nothing is lost or half-written."""

import json
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def stored(made_kit):
    return made_kit("--island narrow --seed 7")


def tree(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("kit A5KH-2T8X-3ERX", "mistyped"),
        ("kit A5KH-2T8X", "8 characters"),
        ("kit A5KH-2T8X-3ER0", "'0'"),
        ("kit A5KH-2T8X-3ERW --seed 1", "--seed"),
        ("kit A5KH-2T8X-3ERW --island round", "--island"),
        ("kit A5KH-2T8X-3ERW --game lost-species", "planet-x"),
        ("kit missing.json", "missing.json"),
        ("kit --paper a3", "a3"),
        ("kit --seed -1", "--seed"),
        ("kit --sticker 40", "--sticker"),
        ("kit --sticker nan", "--sticker"),
        ("kit --sticker 20 --mode no-gm", "--sticker"),
        ("kit --sky expert", "--game planet-x"),
        ("kit --game planet-x --species zugs-monitor", "--species does not apply"),
        ("kit --species dodo", "dodo"),
        ("kit --track missing.toml", "--track applies"),
        ("export --count 0", "--count"),
        ("export A5KH-2T8X-3ERW --count 2", "--count"),
        ("verify .", "directory"),
    ],
)
def test_refusals_name_their_cause_and_write_nothing(command, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    result = command(*arguments.split())
    assert result.exit_code != 0 and cause in result.stderr
    assert not tree(tmp_path)


def swap_two_cells(record):
    solution = record["solution"]
    other = next(cell for cell in solution if solution[cell] != solution["1"])
    solution["1"], solution[other] = solution[other], solution["1"]


ALTERATIONS = {
    "solution": swap_two_cells,
    "missing cell": lambda record: record["solution"].pop("3"),
    "unknown content": lambda record: record["solution"].update({"3": "dodo"}),
    "clue": lambda record: record["research"][0]["clue"].update(min=0, max=9),
    "clue's content": lambda record: record["conferences"][0]["clue"].update(what=["dodo"]),
    "conference": lambda record: record["conferences"].pop(),
    "count": lambda record: record["surveys"][5]["counts"].update(lory=9),
    "survey": lambda record: record["surveys"].pop(),
    "fact": lambda record: record["seats"]["east"]["facts"].__setitem__(0, [99, "toad"]),
    "seat": lambda record: record["seats"].pop("west"),
    "terrain": lambda record: record["board"]["areas"][0].update(terrain="hills"),
    "board": lambda record: record.update(board={"sectors": 12}),
    "species": lambda record: record["species"].update(rules=[]),
    "game": lambda record: record.update(game="chess"),
    "code": lambda record: record.update(code="A5KH-2T8X-3ERW"),
    "field": lambda record: record.pop("research"),
}


@pytest.mark.parametrize("alteration", ALTERATIONS)
def test_an_altered_record_fails_verification_and_prints_no_kit(command, stored, tmp_path, alteration):
    record = json.loads(json.dumps(stored[1]))
    ALTERATIONS[alteration](record)
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert command("verify", tmp_path / "game.json").exit_code == 1
    assert command("kit", tmp_path / "game.json", "-o", tmp_path / "kit").exit_code == 1
    assert not (tmp_path / "kit").exists()


def test_an_altered_rival_fails_verification(command, tmp_path):
    record = json.loads(command("export", "--seed", 7, "--mode", "solo").stdout)
    for exit_code in (0, 1):
        (tmp_path / "game.json").write_text(json.dumps(record))
        assert command("verify", tmp_path / "game.json").exit_code == exit_code
        del record["rival"]["turns"][0]


def test_a_record_survives_an_editor_and_added_fields(command, stored, tmp_path):
    text = json.dumps({**stored[1], "note": "mine"}, indent=2, sort_keys=True).replace("\n", "\r\n")
    (tmp_path / "game.json").write_bytes(text.encode("utf-8-sig"))
    assert command("kit", tmp_path / "game.json", "-o", tmp_path / "kit").exit_code == 0
    for name in ("secret/game.json", "secret/whole-kit.pdf"):
        assert (tmp_path / "kit" / name).read_bytes() == (stored[0] / name).read_bytes()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 3}', "Update Fieldpress"),
        ('{"format": 1, "ki', "damaged"),
        ("[]", "empty"),
        ("[", "damaged"),
        ("[1]", "damaged"),
        ("", "empty"),
    ],
)
def test_damaged_and_newer_records(command, tmp_path, text, cause):
    (tmp_path / "game.json").write_text(text)
    result = command("kit", tmp_path / "game.json", "-o", tmp_path / "kit")
    assert result.exit_code == 1 and cause in result.stderr


def test_an_unwritable_folder(command, tmp_path):
    (tmp_path / "file").write_text("mine")
    result = command("kit", "-o", tmp_path / "file" / "kit")
    assert result.exit_code == 1 and "Cannot write to" in result.stderr


def test_another_games_kit_is_replaced_only_when_asked(command, made_kit, tmp_path):
    folder = shutil.copytree(made_kit("--island random --seed 7")[0], tmp_path / "kit")
    (folder / "guests.txt").write_text("mine")
    before = tree(folder)
    result = command("kit", "--seed", 8, "-o", folder)
    assert result.exit_code == 1 and "--force" in result.stderr and tree(folder) == before
    assert command("kit", "--seed", 8, "-o", folder, "--force").exit_code == 0
    assert (folder / "guests.txt").read_text() == "mine" and not (folder / "island-map.pdf").exists()


def test_the_same_game_may_be_printed_again_but_a_users_file_is_kept(command, stored, tmp_path):
    folder = shutil.copytree(stored[0], tmp_path / "kit")
    assert command("kit", stored[1]["code"], "--paper", "letter", "-o", folder).exit_code == 0
    (folder / "start-here.pdf").write_text("mine")
    assert command("kit", stored[1]["code"], "-o", folder).exit_code == 1
    assert (folder / "start-here.pdf").read_text() == "mine"


@pytest.mark.parametrize("existing", [False, True])
@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_an_interrupted_run_leaves_no_half_kit(command, stored, tmp_path, monkeypatch, failure, existing):
    if existing:
        shutil.copytree(stored[0], tmp_path / "kit")
    before, write = tree(tmp_path), Path.write_bytes

    def fail_late(path, data):
        if path.name == "whole-kit.pdf":
            raise failure
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", fail_late)
    assert command("kit", "--seed", 8, "--force", "-o", tmp_path / "kit").exit_code == 1
    assert tree(tmp_path) == before
