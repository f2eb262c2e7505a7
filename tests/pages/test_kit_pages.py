"""What makes a kit printable: fit, fonts, ink, secrecy, and the same bytes every time."""

import os
import re
import subprocess
import sys

import numpy as np
import pypdfium2
import pytest

from publisher.dealing.deal import deal_game
from publisher.games.catalogue import GAMES, art_for
from publisher.pages.dealt_game import MODES, Kit
from publisher.pages.kit.documents import kit_documents
from publisher.paper import ornaments
from publisher.paper.drawing import Drawing
from publisher.paper.previews import page_images
from publisher.paper.proofing import faults
from publisher.paper.theme import BODY
from publisher.solo.planner import DEFAULT_STRENGTH, with_rival
from reading import MM, page_texts

STANDARD = {"start-here.pdf", "note-sheets.pdf", "secret/game.json"} | {
    f"secret/{name}.pdf"
    for name in ("clue-booklets", "clue-cards", "gm-booklet", "gm-booklet-folded", "envelopes", "whole-kit")
}
WORDY_ISLAND = """name = "<b>Moss & Fern</i> Wammawomma Mwammowomm"
map = '''
1R 2S  3H  4R  5S  6H  7R 8S
9H 10R 11S 12H 13R 14S 15H 16R
'''
mountains = []
towns = [[1, 2], [15, 16]]
"""
WORDY_SPECIES = """name = "Wommawamma Mammoth-winged Meadow Mouse of Mamüne"
scientific_name = "Wommawammomys mamunensis wommawammoides mammothi"
last_seen = "1899, somewhere between Wommawamma Marsh and the Mamüne meadows"
rule = '''not in the rainforest, and within 1 or 2 areas of at least two truly empty areas,
and not in a straight line north-west of any cuscus, and within 1 or 2 areas of at least two different animal types'''
"""


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def all_faults(game, choices, mode, sticker=25.4):
    code, setting = GAMES[game].choose(choices, 11)
    record = deal_game(setting, code)
    if mode == "solo":
        record = with_rival(setting, record, DEFAULT_STRENGTH, setting.track)
    documents = kit_documents(Kit(record, art_for(setting), setting.track, mode, sticker), "long")
    return [(each.path, fault) for each in documents for page in each.pages for fault in faults(page.drawing)]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("board", ["narrow", "round", "random", "standard", "expert"])
def test_nothing_overflows_collides_or_leaves_the_safe_box(board, mode):
    game, option = ("planet-x", "sky") if board in ("standard", "expert") else ("lost-species", "island")
    assert all_faults(game, {option: board}, mode) == []


@pytest.mark.parametrize(("mode", "sticker"), [("gm", 11), ("gm", 26), ("solo", 25.4)])
def test_the_longest_names_and_rules_fit(tmp_path, mode, sticker):
    (tmp_path / "island.toml").write_text(WORDY_ISLAND, "utf-8")
    (tmp_path / "species.toml").write_text(WORDY_SPECIES, "utf-8")
    assert (
        all_faults(
            "lost-species", {name: str(tmp_path / f"{name}.toml") for name in ("island", "species")}, mode, sticker
        )
        == []
    )


def test_users_text_prints_as_typed(tmp_path, made_kit):
    (tmp_path / "island.toml").write_text(WORDY_ISLAND, "utf-8")
    folder, _ = made_kit(f"--island {tmp_path / 'island.toml'} --seed 1")
    assert all("<b>Moss & Fern</i>" in text for text in page_texts(folder / "note-sheets.pdf"))


def test_the_proofreader_finds_what_it_should():
    page = Drawing(100, 100)
    page.text(90, 10, "off the edge")
    page.text(10, 30, "one")
    page.text(12, 31, "two")
    page.text(10, 50, "tiny", BODY.sized(6))
    page.text(10, 60, "島")
    page.text(10, 70, "far too long", width=3)
    found = " ".join(faults(page))
    assert all(phrase in found for phrase in ("safe box", "collide", "6.0 pt", "cannot print", "wider than"))


def test_files_fonts_titles_and_bookmarks(gm_kit):
    folder, record = gm_kit
    files = contents(folder)
    assert set(files) - STANDARD == (
        set()
        if record["board"].get("name", "Round Island") in ("Narrow Island", "Round Island")
        else {"island-map.pdf"}
    )
    assert set(files) >= STANDARD
    assert len(pypdfium2.PdfDocument(files["secret/whole-kit.pdf"])) <= 20
    for data in (data for name, data in files.items() if name.endswith(".pdf")):
        pdf = pypdfium2.PdfDocument(data)
        assert record["code"] in pdf.get_metadata_value("Title") and list(pdf.get_toc())
        assert len(re.findall(rb"/BaseFont", data)) == len(re.findall(rb"/FontFile2", data)) > 0
        assert b"/PrintScaling /None" in data


@pytest.mark.parametrize(
    ("paper", "size", "ink", "most"), [("a4", (210, 297), "colour", 0.12), ("letter", (216, 279), "saver", 0.06)]
)
@pytest.mark.parametrize("deal", ["--island round", "--game planet-x --sky expert"])
def test_printed_pixels_stay_light_and_inside_the_safe_box(
    command, tmp_path, monkeypatch, deal, paper, size, ink, most
):
    # Security patterns are exempt from the ink limit, so they are left out; `faults` holds them to the box.
    monkeypatch.setattr(ornaments, "_weave", lambda columns, rows: Drawing(1, 1))
    folder = tmp_path / "kit"
    command("kit", *f"{deal} --seed 7 --paper {paper} --ink {ink} -o {folder}".split())
    for name in sorted(STANDARD - {"secret/game.json", "secret/whole-kit.pdf"}):
        data = (folder / name).read_bytes()
        assert all(
            tuple(sorted(round(side * MM) for side in page.get_size())) == size for page in pypdfium2.PdfDocument(data)
        )
        for image in page_images(data, dots_per_inch=50.8):
            darkness = 1 - np.asarray(image.convert("L")) / 255
            darkness = darkness.T if image.width > image.height else darkness
            for axis, safe in enumerate((196, 249)):
                inked = np.flatnonzero(darkness.max(axis) > 0.1)
                middle = darkness.shape[1 - axis] / 2
                assert max(middle - inked[0], inked[-1] + 1 - middle) <= safe + 2, name
            assert darkness.mean() <= most, name
            assert ink == "colour" or np.ptp(np.asarray(image.convert("RGB")), axis=2).max() <= 2


def test_nothing_public_gives_a_clue_away(command, tmp_path):
    printed = command("kit", "--seed", 7, "--mode", "solo", "--components", "-o", tmp_path).output
    public = printed + " ".join(text for path in tmp_path.glob("*.pdf") for text in page_texts(path))
    secrets = re.findall(r'"clue":\{.*?"text":"(.*?)"', (tmp_path / "secret/game.json").read_text())
    assert len(secrets) == 8 and not any(secret in public for secret in secrets)
    assert not re.search(r"Area \d+ has no|is in area \d", public)


def test_previews_of_secret_pages_stay_secret(command, tmp_path):
    assert command("kit", "--game", "planet-x", "--preview", "-o", tmp_path).exit_code == 0
    for pdf in tmp_path.rglob("*.pdf"):
        assert len(list(pdf.parent.glob(f"preview/{pdf.stem}-??.png"))) == len(pypdfium2.PdfDocument(pdf))
    assert len(list(tmp_path.glob("preview/*"))) == 6


@pytest.mark.parametrize(("deal", "extras"), [("--island random", "--mode solo --components"), ("--game planet-x", "")])
def test_seed_code_and_record_give_the_same_bytes_anywhere(made_kit, tmp_path, deal, extras):
    folder, record = made_kit(f"{deal} {extras} --seed 7")
    for number, source in enumerate([record["code"].lower(), str(folder / "secret/game.json")]):
        elsewhere = {**os.environ, "PYTHONHASHSEED": str(number + 5), "TZ": "Asia/Kathmandu", "LC_ALL": "C"}
        program = [sys.executable, "-m", "publisher.cli", "kit", source, *extras.split(), "-o", f"çopy{number}"]
        subprocess.run(program, cwd=tmp_path, env=elsewhere, check=True, capture_output=True)
        assert contents(tmp_path / f"çopy{number}") == contents(folder)


def test_paper_ink_mode_and_components_never_change_the_game(made_kit):
    _, plain = made_kit("--island random --seed 7")
    for options in ("--mode solo --components", "--mode no-gm --paper letter --ink saver"):
        folder, record = made_kit(f"--island random {options} --seed 7")
        assert {key: value for key, value in record.items() if key != "rival"} == plain
        assert set(contents(folder)) > STANDARD


def test_a_solo_whole_kit_spends_paper_on_one_seat_only(made_kit):
    folder, _ = made_kit("--island random --mode solo --components --seed 7")
    whole = page_texts(folder / "secret/whole-kit.pdf")
    assert len(whole) <= 20
    for name in ("note-sheets.pdf", "secret/clue-booklets.pdf"):
        assert [page in whole for page in page_texts(folder / name)] == [False, False, True, False]
