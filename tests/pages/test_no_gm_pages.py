"""Reads the printed question index and answer book as a player would: by what stands beside and above what."""

import re
from collections import defaultdict
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

import msgspec
import numpy as np
import pypdfium2 as pdfium
import pytest

from publisher.dealing.deal import deal_game
from publisher.games.catalogue import GAMES, art_for
from publisher.pages.dealt_game import Kit
from publisher.pages.season.documents import no_gm_parts
from publisher.paper.icons import ICONS
from publisher.paper.pdf import Printing, render
from publisher.paper.proofing import faults

# With no mountains, a compact island has the most foot surveys and Locate claims, and a thin one the most boat surveys.
OPEN_ISLANDS = {
    "compact": (". 11S 12S 2R .\n10R 1R 13H 14H 3S\n9S 16H 15H 5H 4R\n8R 7R 6S . .", "[[3, 4], [8, 9]]"),
    "thin": (
        "1R 16S 2H 15R 3S 14H 4R 13S 5H 12R 6S 11H 7R\n. . . . . . . . . . 10S 8H 9R",
        "[[1, 16], [2, 15]]",
    ),
}
DEALS = [
    *(("lost-species", "island", island, seed) for island, seed in product(("narrow", "round", "random"), (1, 2))),
    *(("lost-species", "island", island, 1) for island in OPEN_ISLANDS),
    *(("planet-x", "sky", sky, seed) for sky, seed in product(("standard", "expert"), (1, 2))),
]
MEANINGS = {
    "parrot": "lory", "koala": "cuscus", "frog": "toad", "snake": "python", "circle": "empty",
    "comet": "comet", "rock": "asteroid", "cloud": "gas-cloud", "planet": "dwarf-planet",
    "tick": "right", "cross": "wrong",
}  # fmt: skip
PICTURES = {ICONS[icon]: meaning for icon, meaning in MEANINGS.items()}


class Word(NamedTuple):
    x: float
    y: float
    """The middle of its ink, in points from the top left."""
    left: float
    size: float
    text: str


def words_on(page):
    text, words = page.get_textpage(), []
    for item in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT], textpage=text):
        left, bottom, right, top = item.get_bounds()
        y = page.get_height() - (bottom + top) / 2
        words.append(Word((left + right) / 2, y, left, item.get_font_size(), item.extract().strip()))
    return sorted(words)


def rightwards(words, start):
    return [word for word in words if abs(word.y - start.y) < 3.5 and word.x > start.x]


def tables_on(words, corner):
    """Each table with that word in its corner, as the corner and its rows: a label, and numbers by column head."""
    for title in (word for word in words if word.text == corner):
        heads = []
        for word in rightwards(words, title):
            if word.text not in PICTURES and word.text != "Entry":
                break
            heads.append(word)
        labels = [word for word in words if word.y > title.y and abs(word.left - title.left) < 1.5]
        rows = []
        for label in labels if heads else ():
            if re.fullmatch(r"[\d, –]+|[A-F]", label.text):
                cells = rightwards(words, label)[: len(heads)]
                assert all(abs(cell.x - head.x) < 5 and cell.size >= 9 for cell, head in zip(cells, heads, strict=True))
                pairs = zip(heads, cells, strict=True)
                rows.append(
                    (label, {PICTURES.get(head.text): int(cell.text) for head, cell in pairs if cell.text != "–"})
                )
        yield title, rows


class Printed:
    def __init__(self, kit):
        self.kit, self.layout, self.parts = kit, kit.record.solution, no_gm_parts(kit)
        self.files = [render(part.document, Printing(), "test") for part in self.parts]
        self.index, self.book = ([words_on(page) for page in pdfium.PdfDocument(file)] for file in self.files)
        self.entries = {}
        for words in self.book:
            lines = defaultdict(list)
            for word in words:
                lines[int(word.y // 10)].append(word)
            for number in (word for word in words if re.fullmatch(r"\d{4}", word.text)):
                near = sorted(word for step in (-1, 0, 1) for word in lines[int(number.y // 10) + step])
                figure, picture = rightwards(near, number)[:2]
                assert int(number.text) not in self.entries and min(number.size, figure.size) >= 9
                self.entries[int(number.text)] = figure.text, PICTURES[picture.text]

    def appears(self, cell):
        return "empty" if self.layout[cell] in ("lost", "planet-x") else self.layout[cell]


@pytest.fixture(scope="module", params=DEALS, ids=lambda deal: f"{deal[2]}-{deal[3]}")
def printed(request, tmp_path_factory):
    game, option, value, seed = request.param
    if value in OPEN_ISLANDS:
        rows, towns = OPEN_ISLANDS[value]
        value = tmp_path_factory.mktemp("island") / "open.toml"
        value.write_text(f'name = "{"Wide Meadow " * 3}Isle"\nmap = """\n{rows}\n"""\nmountains = []\ntowns = {towns}')
    return Printed(kit_for(game, option, str(value), seed))


@cache
def kit_for(game, option, value, seed):
    code, setting = GAMES[game].choose({option: value}, seed)
    return Kit(deal_game(setting, code), art_for(setting), setting.track, "no-gm")


def cells_named(label, size):
    if "–" not in label:
        return tuple(map(int, label.split(",")))
    first, last = map(int, label.split("–"))
    return tuple((first - 1 + step) % size + 1 for step in range((last - first) % size + 1))


def test_every_legal_survey_gets_its_count(printed):
    answers, numbers = {}, []
    for words in printed.index[1:-1]:
        for title, rows in tables_on(words, f"{printed.kit.art.cell_word}s"):
            heading = next(w.text for w in words if 0 < title.y - w.y < 20 and 0 < w.left - title.left < 20)
            by = {"Survey by foot": "foot", "Survey by boat": "boat", "Survey": "telescope"}[heading]
            for label, row in rows:
                cells = cells_named(label.text, len(printed.layout))
                numbers += row.values()
                answers[by, cells] = {ask: int(printed.entries[number][0]) for ask, number in row.items()}
                assert answers[by, cells] == {ask: sum(printed.appears(cell) == ask for cell in cells) for ask in row}
    assert len(set(numbers)) == len(numbers)
    assert answers == {
        (survey.by, survey.cells): {ask.removeprefix("appears-"): count for ask, count in survey.counts.items()}
        for survey in printed.kit.record.surveys
    }


def test_every_look_at_one_cell_and_every_check_gets_its_picture(printed):
    (_, looks), (_, checks) = tables_on(printed.index[0], printed.kit.art.cell_word)
    seen = {int(label.text): printed.entries[row[None]][1] for label, row in looks}
    assert seen == {cell: printed.appears(cell) for cell in printed.layout}
    verdicts = {(int(label.text), bet): printed.entries[row[bet]][1] for label, row in checks for bet in row}
    assert verdicts == {
        (cell, bet): "right" if printed.layout[cell] == bet else "wrong"
        for cell, bet in product(printed.layout, printed.kit.setting.world.visible)
        if bet != "comet" or cell in (2, 3, 5, 7, 11, 13, 17)
    }


def test_every_topic_gets_its_card(printed):
    [(_, topics)] = tables_on(printed.index[0], "Topic")
    cards = {label.text: printed.entries[row[None]][0] for label, row in topics}
    assert cards == {topic.label: topic.label for topic in printed.kit.record.research}


def test_exactly_the_right_locates_pass(printed):
    setting, layout, words = printed.kit.setting, printed.layout, printed.index[-1]
    [head] = (word for word in printed.book[-1] if word.text == "Locate")
    sums = {int(word.text) for word in printed.book[-1] if abs(word.x - head.x) < 3 and word.text.isdigit()}
    blocks = {}
    for title, rows in tables_on(words, "Adjacent"):
        badges = [word for word in words if word.y > title.y and 0 < title.left - word.x < 35 and word.text.isdigit()]
        rows.sort(key=lambda row: row[0].y)
        for badge in sorted(badges, key=lambda word: word.y):
            # A badge stands level with the middle of its block.
            end = next(end for end, row in enumerate(rows, 1) if abs((rows[0][0].y + row[0].y) / 2 - badge.y) < 2)
            blocks[int(badge.text)], rows = {int(label.text): row for label, row in rows[:end]}, rows[end:]
    assert {cell: tuple(block) for cell, block in blocks.items()} == {
        cell: setting.neighbours(cell) for cell in layout if len(setting.neighbours(cell)) > 1
    }
    passed = {
        (cell, one, first, other, second)
        for cell, block in blocks.items()
        for one, other in permutations(block, 2)
        for first, second in product([*setting.world.visible, "empty"], repeat=2)
        if block[one][first] + block[other][second] in sums
    }
    [home] = (cell for cell in layout if layout[cell] in ("lost", "planet-x"))
    assert len(sums) == 50
    assert passed == {(home, one, layout[one], other, layout[other]) for one, other in permutations(blocks[home], 2)}


def test_the_pages_are_few_and_clean_and_the_book_opens_with_a_cover(printed):
    assert [part.document.path for part in printed.parts] == ["question-index.pdf", "secret/answer-book.pdf"]
    assert len(printed.index) + len(printed.book) <= 12
    assert [fault for part in printed.parts for page in part.document.pages for fault in faults(page.drawing)] == []
    assert not [word for word in printed.book[0] if word.text.isdigit()]
    assert 9417 not in printed.entries, "the worked example's entry must not be a real one"


@pytest.mark.parametrize("deal", [DEALS[0], DEALS[-1]])
def test_the_index_is_the_same_whatever_was_dealt(deal):
    kit = kit_for(*deal)
    other = deal_game(kit.setting, GAMES[deal[0]].choose({deal[1]: deal[2]}, 99)[0])
    swapped = Kit(msgspec.structs.replace(other, code=kit.record.code), kit.art, kit.track, "no-gm")
    (index, book), (same_index, other_book) = (
        [render(part.document, Printing(), "test") for part in no_gm_parts(own)] for own in (kit, swapped)
    )
    assert index == same_index
    assert book != other_book


def test_pages_are_light_enough_to_print(printed):
    for part, (ink, most) in product(printed.parts, [("colour", 0.12), ("saver", 0.06)]):
        for page in pdfium.PdfDocument(render(part.document, Printing("letter", ink), "test")):
            # At 72 dpi every hairline swells to a whole pixel.
            assert 1 - np.mean(page.render(2, grayscale=True).to_numpy()) / 255 <= most
