"""What makes a kit printable: fit, fonts, ink, secrecy, and the same bytes every time."""

import math
import os
import re
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import numpy as np
import pypdfium2
import pytest

from pseudo_language import english_left, names_of, pseudo_language
from publisher.editions.catalogue import deal_game, with_rival
from publisher.games.catalogue import GAMES, art_for
from publisher.games.lost_species.pages.map_symbols import terrain_tile
from publisher.games.lost_species.pages.shipped_names import NAMES
from publisher.games.lost_species.shipped import ISLANDS, SPECIES, shipped_island, shipped_species
from publisher.pages.dealt_game import Kit
from publisher.pages.kit.documents import kit_documents
from publisher.pages.mode import mode_named
from publisher.pages.note_sheets import MAP, blank_note_sheets
from publisher.pages.rules_pages import glossary_page, rules_page
from publisher.paper import ornaments
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document, Page, Printing, render
from publisher.paper.previews import page_images
from publisher.paper.proofreader import Proofreader, faults
from publisher.paper.theme import BODY
from publisher.solo.policy import DEFAULT_STRENGTH
from reading import MM, page_texts

STANDARD = {"start-here.pdf", "note-sheets.pdf", "secret/game.json"} | {
    f"secret/{name}.pdf"
    for name in (
        "clue-booklets",
        "clue-cards",
        "gm-booklet",
        "gm-booklet-folded",
        "envelopes",
        "play-sheets",
        "whole-kit",
    )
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


NEEDLE = r"""name = "Needle"
map = "1R 2S\n3H 4R\n5S 6H\n7S\n8H\n9R\n10S\n11H\n12R\n13S\n14H\n15R\n16S"
mountains = []
towns = [[8, 9], [13, 14]]
"""
LONG_RULE = """name = "Marsh Rail"
rule = '''within 1 or 2 areas of at least two lories or cuscuses or toads or truly empty areas.
It is within 1 or 2 areas of between 2 and 4 different kinds of lories or cuscuses or toads or truly empty areas.
It is in a straight line north-west of at most 2 lories or cuscuses or pythons or truly empty areas.
It is in a straight line south-east of at most 2 toads or cuscuses or pythons or truly empty areas.'''
"""


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


def documents_of(game, choices, mode, sticker=25.4):
    code, setting = GAMES[game].choose(choices, 11)
    record = deal_game(setting, code)
    if mode == "solo":
        record = with_rival(setting, record, DEFAULT_STRENGTH, setting.track)
    return setting, kit_documents(Kit(record, art_for(setting), setting.track, mode_named(mode), sticker), "long")


def faults_in(documents):
    proofreader = Proofreader()
    return [
        (each.path, fault)
        for each in documents
        for page in each.pages
        for fault in proofreader.faults(page.drawing, None)
    ]


def own_files(tmp_path, **texts):
    for option, text in texts.items():
        (tmp_path / f"{option}.toml").write_text(text, "utf-8")
    return {option: str(tmp_path / f"{option}.toml") for option in texts}


def choices_for(board):
    return ("planet-x", {"sky": board}) if board in ("standard", "expert") else ("lost-species", {"island": board})


@pytest.mark.parametrize(
    ("board", "mode"),
    [
        ("narrow", "gm"),
        ("round", "no-gm"),
        ("random", "gm"),
        ("random", "solo"),
        ("standard", "gm"),
        ("expert", "solo"),
    ],
)
def test_nothing_overflows_collides_or_leaves_the_safe_box(board, mode):
    assert faults_in(documents_of(*choices_for(board), mode)[1]) == []


@pytest.mark.parametrize(
    ("board", "mode"), [("round", "gm"), ("narrow", "solo"), ("expert", "gm"), ("standard", "no-gm")]
)
def test_a_longer_language_fits_and_leaves_no_english(board, mode):
    with pseudo_language():
        setting, documents = documents_of(*choices_for(board), mode)
    assert faults_in(documents) == []
    names = names_of(setting)
    assert [word for each in documents for page in each.pages for word in english_left(page.drawing, names)] == []


@pytest.mark.parametrize(("mode", "sticker"), [("gm", 11), ("gm", 26), ("solo", 25.4)])
def test_the_longest_names_fit(tmp_path, mode, sticker):
    choices = own_files(tmp_path, island=WORDY_ISLAND, species=WORDY_SPECIES)
    assert faults_in(documents_of("lost-species", choices, mode, sticker)[1]) == []


@pytest.mark.parametrize("mode", ["gm", "no-gm"])
def test_a_needle_of_an_island_and_a_very_long_rule_fit(tmp_path, mode):
    choices = own_files(tmp_path, island=NEEDLE, species=LONG_RULE)
    assert faults_in(documents_of("lost-species", choices, mode)[1]) == []


@pytest.mark.parametrize("side", ["north", "east"])
def test_a_needle_has_its_marks_in_a_list_at_full_size(tmp_path, side):
    _, setting = GAMES["lost-species"].choose(own_files(tmp_path, island=NEEDLE), 1)
    board = art_for(setting).board(MAP.width, MAP.height, side, for_marks=True)
    spots = [spot for area in range(1, 17) for spot in board.spots[area]]
    assert len(spots) == 96 and board.icon_size >= 4.5
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) > board.icon_size


def test_a_map_that_cannot_be_legible_says_so(tmp_path):
    _, setting = GAMES["lost-species"].choose(own_files(tmp_path, island=NEEDLE), 1)
    assert "the island is too long for a legible map here" in faults(art_for(setting).marks_map(40, 40))


def test_blank_note_sheets_and_rules_serve_every_species():
    def printed(species):
        art = art_for(GAMES["lost-species"].choose({"species": species}, 1)[1])
        sheets = blank_note_sheets(art, mode_named("gm"))
        pages = [*sheets.pages, Page(rules_page(art)), Page(glossary_page(art))]
        return render(replace(sheets, pages=pages), Printing(), "")

    assert printed("zugs-monitor") == printed("aru-flying-fox")


def test_the_shipped_names_are_all_up_for_translation():
    species = [shipped_species(name) for name in SPECIES]
    names = [*(shipped_island(name).name for name in ISLANDS), *(each.name for each in species)]
    assert sorted(NAMES) == sorted([*names, *(each.last_seen for each in species)])


def test_terrains_differ_in_the_ink_saver():
    """Rainforest is grey in the middle; swamp is white there, but has a darker rim than hills."""

    def darkness(terrain):
        pdf = render(Document("", "", [Page(terrain_tile(terrain, 12))]), Printing("a4", "saver"), "")
        [image] = page_images(pdf, dots_per_inch=254)
        grey = 1 - np.asarray(image.convert("L")) / 255
        return grey[1485, 1050], grey[1385:1400, 1000:1100].mean()

    (forest, _), (swamp, swamp_rim), (hills, hills_rim) = map(darkness, ("rainforest", "swamp", "hills"))
    assert forest > max(swamp, hills) + 0.07 and swamp_rim > 2 * hills_rim


def test_a_note_sheet_logs_the_turns_of_the_seats_in_use(made_kit):
    folder, _ = made_kit("--island random --players 2 --seed 7")
    north, south = page_texts(folder / "note-sheets.pdf")
    for text, other in ((north, "South"), (south, "North")):
        assert f"My turns 1 2 3 4 5 6 7 8 9 10 11 {other} 1 2 3" in text and "East" not in text and "West" not in text


def test_users_text_prints_as_typed(tmp_path, made_kit):
    (tmp_path / "island.toml").write_text(WORDY_ISLAND, "utf-8")
    folder, _ = made_kit(f"--island {tmp_path / 'island.toml'} --seed 1")
    assert all("<B>MOSS & FERN</I>" in text for text in page_texts(folder / "note-sheets.pdf"))
    assert "<b>Moss & Fern</i>" in page_texts(folder / "start-here.pdf")[0]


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
        assert len(re.findall(rb"/Subtype /Type0", data)) == len(re.findall(rb"/FontFile2", data)) > 0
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
    for name in sorted({"secret/whole-kit.pdf", "secret/envelopes.pdf"}):
        data = (folder / name).read_bytes()
        assert all(
            tuple(sorted(round(side * MM) for side in page.get_size())) == size for page in pypdfium2.PdfDocument(data)
        )
        for image in page_images(data, dots_per_inch=101.6):
            darkness = 1 - np.asarray(image.convert("L")) / 255
            darkness = darkness.T if image.width > image.height else darkness
            for axis, safe in enumerate((196, 249)):
                inked = np.flatnonzero(darkness.max(axis) > 0.1)
                middle = darkness.shape[1 - axis] / 2
                assert max(middle - inked[0], inked[-1] + 1 - middle) <= 2 * safe + 4, name
            assert darkness.mean() <= most, name
            assert ink == "colour" or np.ptp(np.asarray(image.convert("RGB")), axis=2).max() <= 2


def test_nothing_public_gives_a_clue_away(command, tmp_path):
    printed = command("kit", "--seed", 7, "--mode", "solo", "--components", "-o", tmp_path).output
    # The pack lists every clue and fact that the board can deal, and is the same for every game.
    paths = set(tmp_path.glob("*.pdf")) - {tmp_path / "question-index.pdf"}
    public = printed + " ".join(text for path in paths for text in page_texts(path))
    secrets = re.findall(r'"clue":\{.*?"text":"(.*?)"', (tmp_path / "secret/game.json").read_text())
    assert len(secrets) == 8 and not any(secret in public for secret in secrets)
    assert not re.search(r"Area \d+ has no|is in area \d", public)


def test_previews_of_secret_pages_stay_secret(command, tmp_path):
    assert command("kit", "--game", "planet-x", "--preview", "-o", tmp_path).exit_code == 0
    for pdf in tmp_path.rglob("*.pdf"):
        assert len(list(pdf.parent.glob(f"preview/{pdf.stem}-??.png"))) == len(pypdfium2.PdfDocument(pdf))
    assert len(list(tmp_path.glob("preview/*"))) == 5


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
