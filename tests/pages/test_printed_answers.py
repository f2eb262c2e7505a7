"""Answers are read back out of the PDFs, and held to the solution."""

import re

from reading import page_texts, page_words, rows_of
from reference import HIDDEN, Board, appearance, layout_of

LETTERS = {
    "lost-species": ("LCTPE", ["lory", "cuscus", "toad", "python", "appears-empty"]),
    "planet-x": ("CAGDE", ["comet", "asteroid", "gas-cloud", "dwarf-planet", "appears-empty"]),
}


def spoken(content):
    return "truly empty" if content == "empty" else content.replace("-", " ")


def without_icons(text):
    return " ".join(re.sub("[\ue000-\uf8ff]", " ", text).split())


def printed_surveys(path, letters):
    """(page heading, key, five figures) for every row of every survey table."""
    for number, text in enumerate(page_texts(path)):
        if "give the figure as printed" not in text:
            continue
        words = page_words(path, number)
        for half in ([word for word in words if word.x < 105], [word for word in words if word.x >= 105]):
            rows = rows_of(half)
            headers = [index for index, row in enumerate(rows) if "".join(word.text for word in row[1:]) == letters]
            for row in rows[headers[0] + 1 :] if headers else []:
                if row[0].text.isdigit():
                    assert all(
                        abs(figure.x - letter.x) < 1.5
                        for figure, letter in zip(row[-5:], rows[headers[0]][1:], strict=True)
                    )
                    yield text, [word.text for word in row[:-5]], [word.text for word in row[-5:]]


def test_every_survey_in_the_gm_booklet(gm_kit):
    folder, record = gm_kit
    layout, sectors = layout_of(record), record["board"].get("sectors")
    letters, asks = LETTERS[record["game"]]
    found = []
    for heading, key, figures in printed_surveys(folder / "secret/gm-booklet.pdf", letters):
        if sectors:
            first, last = int(key[0]), int(key[-1])
            by, cells = "telescope", [(first + step - 1) % sectors + 1 for step in range((last - first) % sectors + 1)]
        else:
            by, cells = re.search("Survey by (foot|boat)", heading)[1], [int(area) for area in key]
        expected = [str(sum(appearance(layout[cell]) == ask for cell in cells)) for ask in asks]
        if sectors and not {cells[0], cells[-1]} <= {2, 3, 5, 7, 11, 13, 17}:
            expected[0] = "–"
        assert figures == expected, (by, cells)
        found.append((by, cells))
    assert sorted(found) == sorted((survey["by"], survey["cells"]) for survey in record["surveys"])


def test_single_cells_and_locate_in_the_gm_booklet(gm_kit):
    folder, record = gm_kit
    layout, board = layout_of(record), Board(record["board"])
    [text] = [without_icons(page) for page in page_texts(folder / "secret/gm-booklet.pdf") if "right only for" in page]
    table, locate = text.rsplit(" Locate ", 1)
    for cell, content in layout.items():
        seen = appearance(content)
        assert f" {cell} {spoken(seen)} {spoken(content) if seen == content else 'nothing'}" in table
    [home] = [cell for cell in layout if layout[cell] in HIDDEN]
    assert re.match(rf"(Area|Sector) {home} with", locate)
    named = re.findall(r"(\d+): ([a-z ]+?)(?= [A-Z])", locate)
    assert named == [(str(cell), spoken(layout[cell])) for cell in layout if board.stands(home, "adjacent", cell)]


def test_clues_on_cards_in_envelopes_and_in_the_booklet(gm_kit):
    folder, record = gm_kit
    sealed, booklet = (" ".join(page_texts(folder / f"secret/{name}.pdf")) for name in ("envelopes", "gm-booklet"))
    middle_column = [word for word in page_words(folder / "secret/clue-cards.pdf", 0) if 73 < word.x < 137]
    cards = " ".join(word.text for row in rows_of(middle_column) for word in row)
    for topic in record["research"]:
        assert f"RESEARCH {topic['label']} {topic['clue']['text']}" in cards
    for topic in record["conferences"]:
        assert topic["clue"]["text"] in sealed
    for topic in record["research"] + record["conferences"]:
        assert f"{topic['topic']} {topic['clue']['text']}" in booklet
    [home] = [cell for cell, content in record["solution"].items() if content in HIDDEN]
    assert re.search(rf"is in (area|sector) {home}\.", sealed)


def test_every_scratch_off_check(gm_kit):
    folder, record = gm_kit
    layout, path = layout_of(record), folder / "secret/envelopes.pdf"
    contents = LETTERS[record["game"]][1][:4]
    read = {}
    for number in range(1, len(page_texts(path))):
        rows = rows_of([word for word in page_words(path, number) if word.x > 73])
        for row in (row for row in rows if row[0].text.isdigit() and row[-1].text == row[0].text):
            for content, word in zip(reversed(contents), reversed(row[1:-1]), strict=False):
                read[int(row[0].text), content] = word.text
    legal = [
        (cell, what) for cell in layout for what in contents if what != "comet" or cell in (2, 3, 5, 7, 11, 13, 17)
    ]
    assert read == {(cell, what): "right" if layout[cell] == what else "wrong" for cell, what in legal}


def test_each_seat_reads_its_own_facts_in_order(gm_kit):
    folder, record = gm_kit
    for text, seat in zip(page_texts(folder / "secret/clue-booklets.pdf"), record["seats"].values(), strict=True):
        facts = re.findall(r"(?:Area|Sector) (\d+) has no ([a-z ]+)\.", text)
        assert facts == [(str(cell), spoken(content)) for cell, content in seat["facts"]]
        assert ("start" in seat) == (f"here: Area {seat.get('start')} " in text)


def test_folded_and_whole_kits_hold_the_booklets_pages_in_order(gm_kit):
    folder, _ = gm_kit
    count = len(page_texts(folder / "secret/gm-booklet.pdf"))

    def numbers(name):
        return [
            [int(page) for page in re.findall(r"Page (\d+)\b(?! of)", text)[-2:]] for text in page_texts(folder / name)
        ]

    whole = [page for side in numbers("secret/whole-kit.pdf") for page in side]
    assert whole == list(range(2, count))
    padded = count + -count % 4
    for index, side in enumerate(numbers("secret/gm-booklet-folded.pdf")):
        pair = [index + 1, padded - index] if index % 2 else [padded - index, index + 1]
        assert side == [page for page in pair if 1 < page < count]


def test_note_sheets_turn_the_map_to_each_seat(made_kit):
    folder, record = made_kit("--island narrow --seed 7")
    areas = {area["number"]: area for area in record["board"]["areas"]}
    for number, (across, down) in enumerate([(-1, 0), (0, 1), (1, 0), (0, -1)]):
        on_map = [word for word in page_words(folder / "note-sheets.pdf", number) if word.x < 152 and 40 < word.y < 181]
        places = {int(word.text): word for word in on_map if word.text.isdigit()}
        assert sorted(places) == sorted(areas)
        # Going east on the island is going left, down, right or up on the page.
        eastward = sorted(places, key=lambda area: round(across * places[area].x + down * places[area].y))
        assert [areas[area]["column"] for area in eastward] == sorted(area["column"] for area in areas.values())


def test_the_gm_can_check_every_start_area_and_fact(gm_kit):
    folder, record = gm_kit
    path = folder / "secret/gm-booklet.pdf"
    [text] = [text for text in page_texts(path) if "Experienced" in text]
    names = "lory|cuscus|toad|python|comet|asteroid|gas cloud|dwarf planet"
    table = text.rpartition(". ")[2]
    seats = record["seats"].values()
    assert re.findall(rf"(\d+) ?({names})", table) == [
        (str(cell), spoken(content)) for seat in seats for cell, content in seat["facts"]
    ]
    assert re.findall(r"Start: (\d+)", table) == [str(seat["start"]) for seat in seats if "start" in seat]


def test_every_piece_that_is_cut_out_carries_the_code(gm_kit):
    folder, record = gm_kit

    def codes(name, number, left, right):
        words = page_words(folder / f"secret/{name}.pdf", number)
        return [word for word in words if word.text == record["code"] and left < word.x < right]

    cards = codes("clue-cards", 0, 7, 72)
    assert [int((word.y - 41) / 29) for word in cards] == list(range(6))
    assert len(codes("envelopes", 0, 7, 69)) == len(record["conferences"]) + 1
    assert all(
        codes("envelopes", number, 7, 72) for number in range(1, len(page_texts(folder / "secret/envelopes.pdf")))
    )
    assert all(codes("clue-booklets", number, 211, 273) for number in range(4))
