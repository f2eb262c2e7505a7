"""A third game is a folder, and an edition a module: `additions/` holds one of each, and no shared file knows them."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

from meanings import digest

TESTS = Path(__file__).parent
PINNED = [line.split("\t") for line in (TESTS / "stored/edition-b.tsv").read_text("utf-8").splitlines()]


def extended(*arguments):
    command = [sys.executable, TESTS / "additions/fieldpress.py", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


def exported(*arguments):
    return [json.loads(line) for line in extended("export", *arguments).splitlines()]


@pytest.mark.parametrize("mode", ["gm", "no-gm", "solo"])
def test_a_third_game_is_dealt_proved_and_printed_in_its_own_words(tmp_path, mode):
    extended(
        "kit", "--game", "orchard", "--orchard", "old", "--edition", "c", "--seed", 1, "--mode", mode, "-o", tmp_path
    )
    assert "Every guarantee holds" in extended("verify", tmp_path / "secret/game.json")
    pages = pypdfium2.PdfDocument(tmp_path / "secret/whole-kit.pdf")
    text = " ".join(page.get_textpage().get_text_range() for page in pages)
    record = json.loads((tmp_path / "secret/game.json").read_text("utf-8"))
    cell, content = record["seats"]["south"]["facts"][0]
    assert f"Plot {cell} " in text and content in text
    assert not re.findall(r"(?i)\b(?:areas?|sectors?|island|sky|lost species|planet x)\b", text)


def test_a_third_games_printed_clues_read_back(tmp_path):
    [record] = exported("--game", "orchard", "--seed", 1)
    (tmp_path / "clues.txt").write_text("\n".join(topic["clue"]["text"] for topic in record["research"]), "utf-8")
    (tmp_path / "clues.json").write_text(json.dumps({**record, "clues": [each["clue"] for each in record["research"]]}))
    typed = json.loads(extended("solve", tmp_path / "clues.txt", "--game", "orchard", "--json"))
    assert typed["layouts"] == json.loads(extended("solve", tmp_path / "clues.json", "--json"))["layouts"] > 0


def test_a_new_edition_deals_its_clue_and_changes_no_pinned_code():
    new = exported("--game", "planet-x", "--edition", "d", "--seed", 0, "--count", 40)
    assert any(topic["clue"].get("in") == [1, 2] for record in new for topic in record["research"])
    digests = {code: then for code, kind, then in PINNED if kind in ("game", "puzzle")}
    old = exported("--game", "planet-x", "--edition", "b", "--seed", 1000, "--count", 20)
    old += exported(next(code for code, kind, _ in PINNED if kind == "puzzle"))
    assert [digest(record) for record in old] == [digests[record["code"]] for record in old]


def test_a_new_clue_kind_makes_mypy_name_each_place_that_needs_it():
    """Every match on a clue's kind ends in `assert_never`, which is what mypy reports."""
    kinds = {"Count", "Related", "Band", "Shape", "Compare", "Alike", "If", "Some"}
    open_ended = []
    for path in (TESTS.parent / "publisher").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Match):
                patterns = [each for case in node.cases for each in ast.walk(case.pattern)]
                is_on_kinds = any(
                    isinstance(each, ast.MatchClass) and ast.unparse(each.cls) in kinds for each in patterns
                )
                if is_on_kinds and "assert_never" not in ast.unparse(node.cases[-1]):
                    open_ended.append(f"{path.name}:{node.lineno}")
    assert open_ended == []
