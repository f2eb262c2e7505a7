"""A kit's cards, envelopes and leaflets are read back out of the PDFs, and held to the solution."""

import re

from reading import page_texts, page_words, rows_of
from reference import HIDDEN, layout_of

LETTERS = {
    "lost-species": ("LCTPE", ["lory", "cuscus", "toad", "python", "appears-empty"]),
    "planet-x": ("CAGDE", ["comet", "asteroid", "gas-cloud", "dwarf-planet", "appears-empty"]),
}


def spoken(content):
    return "truly empty" if content == "empty" else content.replace("-", " ")


def test_clues_on_cards_in_envelopes_and_in_the_booklet(gm_kit):
    folder, record = gm_kit
    sealed, booklet = (" ".join(page_texts(folder / f"secret/{name}.pdf")) for name in ("envelopes", "gm-booklet"))
    middle_column = [word for word in page_words(folder / "secret/clue-cards.pdf", 0) if 73 < word.x < 137]
    cards = " ".join(word.text for row in rows_of(middle_column) for word in row)
    for topic in record["research"]:
        assert f"RESEARCH {topic['label']} {topic['clue']['text']}" in cards
    for topic in record["conferences"]:
        assert topic["clue"]["text"] in sealed
    for topic in record["research"]:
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
    pages = page_texts(folder / "secret/gm-booklet.pdf")
    # Every page has its number but the cover, and the log if there is one.
    count, last = len(pages), len(pages) - ("Log of actions" in pages[-1])

    def numbers(name):
        return [
            [int(page) for page in re.findall(r"Page (\d+)\b(?! of)", text)[-2:]] for text in page_texts(folder / name)
        ]

    whole = [page for side in numbers("secret/whole-kit.pdf") for page in side]
    assert whole == list(range(2, last + 1))
    padded = count + -count % 4
    for index, side in enumerate(numbers("secret/gm-booklet-folded.pdf")):
        pair = [index + 1, padded - index] if index % 2 else [padded - index, index + 1]
        assert side == [page for page in pair if 1 < page <= last]


def test_note_sheets_turn_the_map_to_each_seat(made_kit):
    folder, record = made_kit("--island narrow --seed 7")
    areas = {area["number"]: area for area in record["board"]["areas"]}
    for number, (across, down) in enumerate([(-1, 0), (0, 1), (1, 0), (0, -1)]):
        on_map = [
            word for word in page_words(folder / "note-sheets.pdf", number) if word.x < 130 and 58 < word.y < 169.5
        ]
        places = {int(word.text): word for word in on_map if word.text.isdigit()}
        assert sorted(places) == sorted(areas)
        # Going east on the island is going left, down, right or up on the page.
        eastward = sorted(places, key=lambda area: round(across * places[area].x + down * places[area].y))
        assert [areas[area]["column"] for area in eastward] == sorted(area["column"] for area in areas.values())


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
