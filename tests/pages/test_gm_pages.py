"""The GM's sheet and booklet are read back out of the PDFs, and held to the independent reference."""

import json
import re
from functools import cache
from pathlib import Path

import pypdfium2
import pytest

from boards import SHIPPED, dealt, options
from publisher.model.clues import meaning_of
from publisher.text.reading.clue_lists import read_clues
from reading import page_texts, page_words, rows_of
from reference import HIDDEN, Board, appearance, layout_of

ASKS = {
    "lost-species": ["lory", "cuscus", "toad", "python", "appears-empty"],
    "planet-x": ["comet", "asteroid", "gas-cloud", "dwarf-planet", "appears-empty"],
}
CUT = 145.5
"""From the left of an A4 page."""


def spoken(content):
    return "truly empty" if content == "empty" else content.replace("-", " ")


def without_icons(text):
    return " ".join(re.sub("[\ue000-\uf8ff]", " ", text).split())


def lines_of(words):
    return [" ".join(word.text for word in row) for row in rows_of(words)]


@pytest.fixture(scope="module")
def season(command, tmp_path_factory):
    @cache
    def make(board):
        folder = tmp_path_factory.mktemp("season")
        result = command("season", *options(board), "--seed", 5, "--count", 1, "--players", 2, "-o", folder)
        assert result.exit_code == 0 and "hard to read" not in result.output, result.output
        return folder, json.loads((folder / "secret/games.jsonl").read_text())

    return make


def printed_surveys(path):
    """The table's title, the label and the five figures of every row, by where they stand on the page."""
    for number, text in enumerate(page_texts(path)):
        if "Show the bold figure" not in text:
            continue
        words = page_words(path, number)
        heads = sorted((word for word in words if word.text in ("Areas", "Sectors") and word.y > 55), key=lambda w: w.x)
        for head, right in zip(heads, [*(each.x - 9 for each in heads[1:]), 300], strict=True):
            column = [word for word in words if head.x - 9 < word.x < right]
            way = next((word.text for word in column if word.text in ("foot", "boat")), "telescope")
            for label, *figures in rows_of([word for word in column if head.y + 2 < word.y < 268]):
                if label.text[0].isdigit():
                    yield way, label.text, [figure.text for figure in figures]


def check_surveys(path, record):
    layout, sectors, found = layout_of(record), record["board"].get("sectors"), []
    for way, label, figures in printed_surveys(path):
        cells = [int(cell) for cell in re.findall(r"\d+", label)]
        if sectors:
            cells = [(cells[0] + step - 1) % sectors + 1 for step in range((cells[-1] - cells[0]) % sectors + 1)]
        expected = [str(sum(appearance(layout[cell]) == ask for cell in cells)) for ask in ASKS[record["game"]]]
        if sectors and not {cells[0], cells[-1]} <= {2, 3, 5, 7, 11, 13, 17}:
            expected[0] = "–"
        assert figures == expected, (way, cells)
        found.append((way, cells))
    assert sorted(found) == sorted((survey["by"], survey["cells"]) for survey in record["surveys"])
    # Each column's picture reads as its name, and its name in words follows.
    names = "".join(2 * spoken(ask) for ask in ASKS[record["game"]]).replace(" ", "")
    assert names in without_icons(" ".join(page_texts(path))).replace(" ", "")


def check_cells_locate_and_conferences(path, record):
    layout, board = layout_of(record), Board(record["board"])
    [(number, text)] = [(n, without_icons(text)) for n, text in enumerate(page_texts(path)) if "this claim" in text]
    lines = lines_of([word for word in page_words(path, number) if word.x > 70])
    for cell, content in layout.items():
        seen = appearance(content)
        row = f"{cell} {spoken(seen)} {spoken(content) if seen == content else 'always wrong'}"
        assert f" {row} " in text
    assert any("only for" in line for line in lines)
    [home] = [cell for cell in layout if layout[cell] in HIDDEN]
    place, how_many, claim = re.search(r"this claim: \w+ (\d+), with (both|any two) of these: (.*?)\.", text).groups()
    beside = [(str(cell), spoken(layout[cell])) for cell in layout if board.stands(home, "adjacent", cell)]
    assert int(place) == home and re.findall(r"(\d+)\s\((.*?)\)", claim) == beside
    assert (how_many == "both") == (len(beside) == 2)
    for topic in record["conferences"]:
        name = f"Conference {topic['label']}" if len(record["conferences"]) > 1 else "Conference"
        assert f"{name}. Read aloud: {topic['clue']['text']}" in text and board.is_true(topic["clue"], layout)


def check_seats(path, record):
    [text] = [text for text in page_texts(path) if "Youth: these too" in text]
    table, seats = text.partition("Youth: these too")[2], record["seats"].values()
    names = "|".join(map(spoken, ASKS[record["game"]]))
    assert re.findall(rf"\b(\d\d?) ?({names})", table)[:48] == [
        (str(cell), spoken(content)) for seat in seats for cell, content in seat["facts"]
    ]
    assert re.findall(r"Start: (\d+)", table) == [str(seat["start"]) for seat in seats if "start" in seat]


def test_the_booklet(gm_kit):
    folder, record = gm_kit
    for check in (check_surveys, check_cells_locate_and_conferences, check_seats):
        check(folder / "secret/gm-booklet.pdf", record)


@pytest.mark.parametrize("board", [*SHIPPED, "open"])
def test_the_sheet_has_every_answer_and_all_four_seats_even_for_two_players(season, board):
    folder, record = season(board)
    for check in (check_surveys, check_cells_locate_and_conferences, check_seats):
        check(folder / "secret/games.pdf", record)
    if board in SHIPPED:
        # The results, and two pages that lie side by side. A clue on the back of a slip would give an answer away.
        assert len(page_texts(folder / "secret/games.pdf")) == 3
        assert b"/Duplex /Simplex" in (folder / "secret/games.pdf").read_bytes()


def slips(path, number):
    words = [word for word in page_words(path, number) if word.x > CUT]
    height = (249 - 5.5) / 6
    return [" ".join(lines_of([w for w in words if 0 <= w.y - 24 - place * height < height])) for place in range(6)]


@pytest.mark.parametrize("board", SHIPPED)
def test_each_slip_holds_one_true_clue_and_numbers_lead_to_the_same_in_the_pack(season, board):
    folder, record = season(board)
    games, booklet = folder / "secret/games.pdf", " ".join(page_texts(folder / "pack.pdf"))
    for slip, topic in zip(slips(games, 1), record["research"], strict=True):
        number = re.search(r"No\. (\d+)", slip)[1]
        assert slip.startswith(f"{topic['label']} {topic['topic']} {topic['clue']['text']} Copy it")
        assert record["code"] in slip and Board(record["board"]).is_true(topic["clue"], layout_of(record))
        assert f"{number} {topic['clue']['text']}" in booklet
    for topic in record["conferences"]:
        number = re.search(rf"{re.escape(topic['clue']['text'])} \(No\. (\d+)", page_texts(games)[1])[1]
        assert f"{number} {topic['clue']['text']}" in booklet
    numbers = re.findall(r"\b\d{3}\b", page_texts(games)[1].partition("Youth: these too")[2])[:48]
    for number, (cell, what) in zip(
        numbers, (f for seat in record["seats"].values() for f in seat["facts"]), strict=True
    ):
        assert re.search(rf"{number} \w+ {cell} has no {spoken(what)}\.", booklet)


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_the_sheets_numbers_lead_to_the_same_facts_and_clues_in_a_released_pack(season, board):
    folder, record = season(board)
    released = " ".join(page_texts(Path(__file__).parents[1] / f"stored/packs/{board}.pdf"))
    sheet = page_texts(folder / "secret/games.pdf")[1]
    numbers = re.findall(r"\b\d{3}\b", sheet.partition("Youth: these too")[2])[:48]
    facts = [re.search(rf"\b{number} \w+ (\d+) has no ([a-z ]+)\.", released).groups() for number in numbers]
    assert facts == [(str(cell), spoken(what)) for seat in record["seats"].values() for cell, what in seat["facts"]]
    for number, topic in zip(re.findall(r"No\. (\d+)", sheet), record["conferences"] + record["research"], strict=True):
        sentences = (re.search(rf"\b{number} (.*?\.)", released)[1], topic["clue"]["text"])
        assert len({meaning_of(read_clues(sentence, dealt(board)[0])[0][1]) for sentence in sentences}) == 1


def test_nothing_bold_tells_where_the_lost_species_is(season):
    folder, record = season("narrow")
    text = pypdfium2.PdfDocument(folder / "secret/games.pdf")[1].get_textpage()

    def is_bold(place):
        name = pypdfium2.raw.create_string_buffer(99)
        pypdfium2.raw.FPDFText_GetFontInfo(text, place, name, 99, None)
        return b"Bold" in name.value

    bold = "".join(text.get_text_range(place, 1) for place in range(text.count_chars()) if is_bold(place))
    for topic in record["conferences"]:
        assert topic["clue"]["text"].replace(" ", "") in bold.replace(" ", "")
    assert bold.count("appears empty") == 6 and "Area" not in bold and "(" not in bold


def test_a_gms_pack_has_no_page_for_a_night_without_one(season):
    pack = " ".join(page_texts(season("narrow")[0] / "pack.pdf"))
    assert "The GM’s guide" in pack and "The rules" in pack and "Clue booklet" in pack
    assert not re.search("check letter|address|fieldpress ", pack)


def test_a_packs_cover_gives_the_right_pages(season):
    cover, *_ = pages = page_texts(season("narrow")[0] / "pack.pdf")
    for title in ("The GM’s guide", "The rules", "Clue booklet"):
        assert title in pages[int(re.search(rf"{title} \D+(\d+)", cover)[1]) - 1][:80]


def test_a_kits_sheet_is_the_seasons_without_the_numbers(made_kit):
    folder, record = made_kit("--island narrow --seed 7")
    whole = folder / "secret/whole-kit.pdf"
    [number] = [number for number, text in enumerate(page_texts(whole)) if "Copy it, then hand" in text]
    for slip, topic in zip(slips(whole, number), record["research"], strict=True):
        assert topic["clue"]["text"] in slip and "No." not in slip


def test_the_log_has_only_the_seats_in_use(season):
    assert "Log North South 1 2 " in page_texts(season("narrow")[0] / "secret/games.pdf")[1]


def test_a_kit_prints_the_rules_once(made_kit):
    def rules_in(path):
        return sum("Whoever is farthest back" in text and "Set up" in text for text in page_texts(path))

    plain, boxless = (made_kit(f"--game planet-x {extra}--seed 7")[0] for extra in ("", "--components "))
    assert rules_in(plain / "secret/whole-kit.pdf") == rules_in(boxless / "components.pdf") == 1
    assert rules_in(boxless / "secret/whole-kit.pdf") == 0


def test_the_standard_skys_booklet_fills_two_sheets_and_has_no_secret_on_its_back(made_kit):
    pages = page_texts(made_kit("--game planet-x --seed 7")[0] / "secret/gm-booklet.pdf")
    assert len(pages) == 8 and "Final scores" in pages[-1] and "unofficial" in pages[0]
    assert [re.findall(r"Starting at (\S+)", page) for page in pages[4:6]] == [["1–3", "4–6"], ["7–9", "10–12"]]
