"""Every answer, read from pack.pdf and games.pdf as a player would, and held to the independent reference."""

import json
from functools import cache
from itertools import combinations, pairwise, product
from pathlib import Path

import numpy as np
import pypdfium2
import pytest

from boards import BOARDS, dealt, options
from player import KEYS, PICTURES, Pack, Sheet, Slip, level_with, runs_on
from pseudo_language import english_left, names_of, pseudo_language
from publisher.games.catalogue import art_for
from publisher.pages.dealt_game import Kit
from publisher.pages.mode import mode_named
from publisher.pages.season.documents import extra_clues, game_sheet, pack_pages
from publisher.pages.season.pack_seal import seal_pictures
from publisher.paper.drawing import Drawing
from publisher.paper.previews import page_images
from publisher.paper.proofreader import faults
from reference import HIDDEN, Board, appearance, layout_of

STORED = Path(__file__).parents[1] / "stored/packs"
PLAYED = ("narrow", "round", "standard", "expert", "open", "narrow, released", "standard, released")
"""A released board is played with new sheets and the pack that an earlier release printed."""
SEASONS = {"north": "Autumn", "east": "Winter", "south": "Spring", "west": "Summer"}


def sheet_pages(kit):
    return [*game_sheet(kit, None, []), *extra_clues(kit.art)]


@pytest.fixture(scope="module")
def season(command, tmp_path_factory):
    """The pack, the pages of games.pdf, and each record with its sheet."""

    @cache
    def make(board):
        folder, name = tmp_path_factory.mktemp("season"), board.removesuffix(", released")
        pack, saved = folder / "pack.pdf", folder / "secret/games.jsonl"
        deal = [*options(name), "--seed", 5, "--count", 2]
        if name != board:
            # Its records have the sentences as that release worded them.
            pack, saved = STORED / f"{name}.pdf", STORED / f"{name}.jsonl"
            deal = [saved]
        result = command("season", *deal, "--mode", "no-gm", "-o", folder)
        assert result.exit_code == 0 and "Warning" not in result.output, result.output
        records = [json.loads(line) for line in saved.read_text("utf-8").splitlines()]
        pages = list(pypdfium2.PdfDocument(folder / "secret/games.pdf"))
        return Pack(pack), pages, list(zip(map(Sheet, pages[-len(records) :]), records, strict=True))

    return make


def cells_of(label, board):
    if "–" not in label:
        return [int(cell) for cell in label.split("·")]
    first, last = map(int, label.split("–"))
    return [(first - 1 + step) % board.sectors + 1 for step in range((last - first) % board.sectors + 1)]


def true_count(record, label, picture):
    layout = layout_of(record)
    return str(sum(appearance(layout[cell]) == PICTURES[picture] for cell in cells_of(label, Board(record["board"]))))


def fact_sentence(record, cell, content):
    name = next(name for name, own in PICTURES.items() if own == content)
    return f"{'Sector' if 'sectors' in record['board'] else 'Area'} {cell} has no {name}."


@pytest.mark.parametrize("board", PLAYED)
def test_every_survey_check_and_camera_trap(season, board):
    pack, _, games = season(board)
    surveys, others = list(pack.lines("Surveys")), list(pack.lines("Other questions"))
    for sheet, record in games:
        layout, answered = layout_of(record), 0
        assert f"does your pack say {pack.name} at its foot?" in sheet.text
        for letter, label, addresses in surveys:
            for picture, address in addresses.items():
                if address != "–":
                    assert sheet.read(picture.capitalize(), address, letter) == true_count(record, label, picture)
                    answered += 1
        assert answered == sum(len(survey["counts"]) for survey in record["surveys"])
        seen, right = {}, {}
        for letter, label, addresses in others:
            for picture, address in addresses.items() if label.isdigit() else ():
                if picture in KEYS:
                    panel = "Target" if "Target" in sheet.panels else "Camera trap"
                    if picture == sheet.key:
                        seen[int(label)] = PICTURES[sheet.read(panel, address, letter)]
                    else:
                        assert sheet.panels[panel][address][1] != letter
                elif address != "–":
                    verdict = sheet.read(picture.capitalize(), address, letter)
                    assert verdict in ("right", "wrong")
                    if verdict == "right":
                        assert right.setdefault(int(label), PICTURES[picture]) == PICTURES[picture]
        assert seen == {cell: appearance(content) for cell, content in layout.items()}
        assert right == {cell: content for cell, content in seen.items() if content != "appears-empty"}


@pytest.mark.parametrize("board", PLAYED)
def test_every_clue_and_starting_fact_and_the_final_answer(season, board):
    pack, _, games = season(board)
    lines = {label: (addresses.get(None), letter) for letter, label, addresses in pack.lines("Other questions")}
    for sheet, record in games:
        layout, reference = layout_of(record), Board(record["board"])
        for topic in (*record["research"], *record["conferences"]):
            name = f"{'Research' if topic['label'].isalpha() else 'Conference'} {topic['label']}"
            number = sheet.read("Clues", *lines.get(name) or lines["Conference"])
            assert pack.sentence(number) == topic["clue"]["text"]
            assert reference.is_true(topic["clue"], layout) and topic["topic"] in sheet.text
        for (side, seat), first in product(record["seats"].items(), (0, 4, 8)):
            name = SEASONS[side] if reference.sectors else side.capitalize()
            numbers = sheet.read("Starting facts", *lines[f"{name} {first + 1}–{first + 4}"]).split()
            facts = seat["facts"][first : first + 4]
            assert sorted(map(pack.sentence, numbers)) == sorted(fact_sentence(record, *fact) for fact in facts)
            assert all(layout[cell] != content for cell, content in facts)
            assert reference.sectors or f"{name} {seat['start']}" in sheet.text
        assert {cell: PICTURES[name] for cell, name in pack.final_answer(sheet).items()} == layout


@pytest.mark.parametrize("board", PLAYED)
def test_every_locate_claim(season, board):
    pack, _, games = season(board)
    names = {picture for _, _, picture in pack.locate_numbers}
    assert len(names) == 5
    for sheet, record in games:
        layout, reference, right = layout_of(record), Board(record["board"]), 0
        for cell in reference.cells:
            neighbours = [other for other in reference.cells if reference.stands(cell, "adjacent", other)]
            for (one, other), (first, second) in product(combinations(neighbours, 2), product(names, repeat=2)):
                verdict = sheet.judge(pack.locate_numbers[cell, one, first] + pack.locate_numbers[cell, other, second])
                claim = (PICTURES[first], PICTURES[second]) == (layout[one], layout[other])
                assert verdict == (layout[cell] in HIDDEN and claim)
                right += verdict
        assert right


def test_on_the_printed_sheet_no_cell_has_the_letter_of_one_that_touches_it(season):
    _, _, [(sheet, _record), _] = season("expert")
    for name in ("Asteroid", "Target"):
        for one, other in combinations(sheet.panels[name], 2):
            (x, y), (far_x, far_y) = sheet.places[name, one], sheet.places[name, other]
            if abs(x - far_x) < 10 and abs(y - far_y) < 6:
                with pytest.raises(Slip):
                    sheet.read(name, other, sheet.panels[name][one][1])


def test_every_sheet_has_its_columns_in_the_same_places(season):
    _, _, [(one, _record), (other, _)] = season("narrow")
    for sheet in (one, other):
        across = [sheet.places["Toad", f"A{column}"][0] for column in range(10, 48)]
        steps = [after - before for before, after in pairwise(across)]
        assert [column for column, step in enumerate(steps, 11) if step > 7] == [20, 30, 40] and min(steps) > 4


def test_the_index_and_its_sheets_carry_one_seal_and_another_pack_has_another(season):
    def seal(runs):
        name = next(run for run in runs if run.text.startswith("Pack ") and run.y < 40)
        return tuple(run.text for run in level_with(name, runs) if run.left > name.left - 25)

    seals = set()
    for board in ("narrow", "round", "standard", "expert"):
        pack, pages, _ = season(board)
        index = [page for title in ("Playing with no GM", "Surveys", "Other questions") for page in pack.titled(title)]
        [own] = {seal(runs) for runs in (*index, *pack.titled("Locate"), runs_on(pages[-1]))}
        seals.add(own[:3])
    assert len(seals) == 4
    assert seal_pictures("61848") == ["moon", "temple", "tulip"]


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        ("narrow", ["but not which", "double back", "never passes through a town", "visit a town again", "“animals”"]),
        ("standard", ["but not which", "Locate may name any sector", "never had the rulebook"]),
    ],
)
def test_the_pack_has_every_rule_and_no_command(season, board, rules):
    text = " ".join(run.text for page in season(board)[0].pages for run in page)
    assert [rule for rule in (*rules, "share a bonus", "Your first round") if rule not in text] == []
    assert "fieldpress " not in text and "--" not in text


@pytest.mark.parametrize(("mode", "title"), [("no-gm", "Playing with no GM"), ("solo", "Playing alone")])
def test_a_pack_opens_with_its_own_mode(mode, title):
    setting, _ = dealt("standard")
    assert [page.bookmark for page in pack_pages(art_for(setting), mode_named(mode), setting.track)[:2]] == [title] * 2


def test_a_sheet_spells_out_no_clue_and_no_fact(season):
    pack, _, games = season("narrow")
    for sheet, _record in games:
        # The species' rule is public, and may also be a sentence of the booklet.
        assert sum(sentence in sheet.text for sentence in pack.booklet.values()) <= 1


def test_an_odd_species_has_its_extra_clues_at_the_front_and_the_usual_pack(season):
    pack, pages, games = season("odd")
    assert pack.pages == season("narrow")[0].pages
    front = " ".join(run.text for page in pages[:-2] for run in runs_on(page))
    assert "More clues" in front and "Toad Watcher" in front
    for _, record in games:
        assert all(topic["clue"]["text"] in (front + " ".join(pack.booklet.values())) for topic in record["research"])


@pytest.mark.parametrize("board", BOARDS)
def test_a_third_more_text_fits_the_same_page_limits_and_leaves_no_english(board):
    setting, record = dealt(board)
    with pseudo_language():
        art = art_for(setting)
        modes = ("no-gm", "solo") if board in ("round", "expert") else ("solo",) if board == "open" else ()
        packs = [pack_pages(art, mode_named(mode), setting.track) for mode in modes]
        sheet = sheet_pages(Kit(record, art, setting.track, mode_named("no-gm")))
    assert all(len(pack) <= 16 for pack in packs)
    assert len(sheet) == 1 + (board == "odd")
    for page in (*sheet, *(page for pack in packs for page in pack)):
        assert faults(page.drawing) == []
        assert english_left(page.drawing, names_of(setting)) == []


def test_panels_that_do_not_fit_under_a_huge_rule_go_on_a_second_page(monkeypatch):
    setting, record = dealt("open")
    art = art_for(setting)
    monkeypatch.setattr(type(art), "rule_texts", {"lost": "It is very particular. " * 60})
    pages = sheet_pages(Kit(record, art, setting.track, mode_named("no-gm")))
    assert [faults(page.drawing) for page in pages] == [[], []]


def test_the_proofreader_reads_shared_tiles():
    tile, page = Drawing(3, 4), Drawing(100, 100)
    tile.text(0, 3, "too wide")
    page.place(Drawing(6, 4, tiles=[tile, tile]), 0, 0)
    assert "too wide" in faults(page)[0]


@pytest.mark.parametrize(("ink", "most"), [("colour", 0.13), ("saver", 0.12)])
def test_the_darkest_sheet_grows_no_darker(command, tmp_path, ink, most):
    """It misses the usual 12% and 6%, as docs/seasons.md says: its black figures alone are 9%."""
    command(
        "season",
        "--island",
        "round",
        "--mode",
        "no-gm",
        "--count",
        1,
        "--seed",
        1,
        "--paper",
        "letter",
        "--ink",
        ink,
        "-o",
        tmp_path,
    )
    *_, sheet = page_images((tmp_path / "secret/games.pdf").read_bytes(), 200)
    assert 1 - np.asarray(sheet.convert("L")).mean() / 255 <= most
