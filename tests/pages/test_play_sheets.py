"""Play sheets are read back out of their PDFs, and held to the record and the independent reference."""

import json
import math
import re

import numpy as np
import pypdfium2
import pytest

from boards import dealt
from publisher.games.catalogue import art_for
from publisher.lookup.pack import pack_for
from publisher.pages.mode import mode_named
from publisher.pages.player.layout import CLUE_LINES, SheetLayout
from publisher.pages.player.secrets import STRIP
from publisher.text.sentences import say_clue
from publisher.translation import LANGUAGES, printing_in
from reading import MM, page_texts, page_words, rows_of
from reference import layout_of

SHEETS = "secret/play-sheets.pdf"
FACT = r"(?:Area|Sector) (\d+) has no ([a-z ]+)\."
MARKS = "lory|cuscus|toad|python|comet|asteroid|gas cloud|dwarf planet"
SIDES = ("north", "east", "south", "west")


def fact_boxes(path, number):
    """The heading and the facts of each of the three boxes at the foot."""
    words = page_words(path, number)
    top = max(word.y for word in words if word.text == "Experienced") - 2
    for left in (7, 72, 139):
        heading, *lines = (
            " ".join(word.text for word in row)
            for row in rows_of([word for word in words if top < word.y < 275 and left < word.x < left + 65])
        )
        facts = [re.fullmatch(FACT, line).groups() for line in lines]
        yield heading.split(" · "), [[int(cell), what.replace(" ", "-")] for cell, what in facts]


def cell_numbers(path, number):
    """Where each cell's number stands on the map."""
    words = [word for word in page_words(path, number) if word.text.isdigit() and word.x < 130 and 58 < word.y < 169.5]
    return {int(word.text): word for word in words}


def test_each_sheet_has_its_game_and_only_its_own_seats_facts(gm_kit):
    folder, record = gm_kit
    layout, texts = layout_of(record), page_texts(folder / SHEETS)
    for number, (side, text) in enumerate(zip(SIDES, texts, strict=True)):
        boxes = list(fact_boxes(folder / SHEETS, number))
        for level, count in (("Genius", 0), ("Experienced", 4), ("Beginner", 8), ("Youth", 12)):
            taken = [fact for levels, facts in boxes if level in levels for fact in facts]
            assert taken == record["seats"][side]["facts"][:count]
            assert all(layout[cell] != what for cell, what in taken)
        assert len(re.findall(FACT, text)) == 12 and record["code"] in text
        assert record.get("species", {"name": "Planet X"})["name"] in text
        assert not any(topic["clue"]["text"] in text for topic in record["research"] + record["conferences"])


def test_each_title_stands_beside_its_letter(gm_kit):
    folder, record = gm_kit
    lines = " ".join(word.text for row in rows_of(page_words(folder / SHEETS, 0)) for word in row)
    assert " ".join(f"{each['label']} {each['topic']}" for each in record["research"] + record["conferences"]) in lines


@pytest.mark.parametrize("island", ["narrow", "round", "random"])
def test_the_start_is_flagged_in_its_own_area_from_every_side(made_kit, island):
    folder, record = made_kit(f"--island {island} --seed 7")
    for number, side in enumerate(SIDES):
        [flag] = [word for word in page_words(folder / SHEETS, number) if word.text == "START"]
        cells, start = cell_numbers(folder / SHEETS, number), record["seats"][side]["start"]
        above = [cell for cell, word in cells.items() if abs(word.x - flag.x) < 2 and word.y < flag.y]
        assert max(above, key=lambda cell: cells[cell].y) == start
        assert f"START: AREA {start} " in page_texts(folder / SHEETS)[number]


def crossed_off(path, number, is_ring):
    """Each cross on the map, as the mark under it and the cell that holds that mark."""
    page = pypdfium2.PdfDocument(path)[number]
    text, height, cells = page.get_textpage(), page.get_height(), cell_numbers(path, number)
    crosses = set()
    for shape in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        count, ends = pypdfium2.raw.FPDFPath_CountSegments(shape), []
        for place in range(count):
            x, y = pypdfium2.raw.c_float(), pypdfium2.raw.c_float()
            pypdfium2.raw.FPDFPathSegment_GetPoint(pypdfium2.raw.FPDFPath_GetPathSegment(shape, place), x, y)
            ends.append(shape.get_matrix().on_point(x.value, y.value))
        for (x1, y1), (x2, y2) in zip(ends[::2], ends[1::2], strict=False):
            if count % 4 == 0 and 5 < abs(x1 - x2) < 20 and abs(abs(x1 - x2) - abs(y1 - y2)) < 0.1:
                crosses.add((round((x1 + x2) / 2 * MM, 1), round((height - (y1 + y2) / 2) * MM, 1)))
    whole, marks = "".join(text.get_text_range(place, 1) or " " for place in range(text.count_chars())), []
    for found in re.finditer(MARKS, whole):
        (left, bottom, _, top), right = (
            text.get_charbox(found.start(), loose=True),
            text.get_charbox(found.end() - 1)[2],
        )
        # pdfium places an icon's name within its form, whose origin is the corner of the safe box.
        marks.append((found[0].replace(" ", "-"), (7 + (left + right) / 2 * MM, 24 - (bottom + top) / 2 * MM)))
    middle = np.mean([(word.x, word.y) for word in cells.values()], axis=0)

    def distance(spot, word):
        if not is_ring:
            return math.dist(spot, (word.x, word.y + 6))
        return abs(np.angle(complex(*(spot - middle)) / complex(*((word.x, word.y) - middle))))

    return sorted(
        [min(cells, key=lambda cell: distance(spot, cells[cell])), min(marks, key=lambda m: math.dist(m[1], spot))[0]]
        for spot in crosses
    )


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ("--island round --facts 8,4,12,0", dict(zip(SIDES, (8, 4, 12, 0), strict=True))),
        ("--game planet-x --players 2 --mode no-gm --facts 4", {"north": 4, "south": 4}),
        ("--mode solo --facts 8", {"south": 8}),
    ],
)
def test_facts_are_crossed_off_for_each_seat(command, tmp_path, options, counts):
    assert command("season", "--seed", 2, "--count", 1, *options.split(), "-o", tmp_path).exit_code == 0
    record = json.loads((tmp_path / "secret/games.jsonl").read_text())
    texts = page_texts(tmp_path / SHEETS)
    for number, ((side, count), text) in enumerate(zip(counts.items(), texts, strict=True)):
        crosses = crossed_off(tmp_path / SHEETS, number, "sectors" in record["board"])
        assert crosses == sorted(record["seats"][side]["facts"][:count])
        assert not re.search(FACT, text) and (f"Your {count} starting" in text or not count)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--facts 13", "from 0 to 12"),
        ("--facts 8,,4,4", "from 0 to 12"),
        ("--facts -4", "from 0 to 12"),
        ("--facts 8,4", "add --players 2"),
        ("--players 2 --facts 8,4,4", "North, South"),
        ("--mode solo --facts 8,4", "each seat in use: South."),
    ],
)
def test_facts_that_cannot_be_dealt_are_refused(command, tmp_path, options, message):
    result = command("kit", "--seed", 7, *options.split(), "-o", tmp_path / "kit")
    assert result.exit_code and message in result.output and not (tmp_path / "kit").exists()


@pytest.mark.parametrize(("mode", "sums", "rival"), [("gm", 0, 0), ("no-gm", 1, 0), ("solo", 1, 1)])
def test_a_sheet_has_only_what_its_mode_uses(made_kit, mode, sums, rival):
    folder, _ = made_kit("--game planet-x --seed 7" if mode == "gm" else f"--game planet-x --mode {mode} --seed 7")
    words = [word.text for word in page_words(folder / SHEETS, 0)]
    assert (words.count("+"), words.count("Rival"), words.count("Total")) == (sums, rival, 1)


@pytest.mark.parametrize("board", ["round", "expert", "wordy"])
def test_the_longest_clue_can_be_written_by_hand_in_every_language(board):
    """At 2 mm a letter, on lines 4 mm apart."""
    setting = dealt(board)[0]
    for language in LANGUAGES:
        with printing_in(language):
            longest = max(len(say_clue(each.clue, setting.world)) for each in pack_for(setting).booklet)
            slot = SheetLayout(art_for(setting), mode_named("gm"), SIDES, STRIP).slots[0]
        assert CLUE_LINES * slot.width >= 2 * longest and slot.height >= 4 * CLUE_LINES + 3.5, language
