"""Reads the rival's whole game back from its PDF as a player would, and holds it to the record."""

import json
import re
from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path

import pypdfium2
import pytest
from msgspec.structs import replace
from publisher.pages.solo.documents import rival_pages, solo_pack_pages
from publisher.pages.solo.table_sheet import track_rows

from pseudo_language import english_left, names_of, pseudo_language
from publisher.editions.catalogue import edition_of
from publisher.games.catalogue import art_for
from publisher.pages.dealt_game import Kit
from publisher.pages.mode import mode_named
from publisher.paper.pdf import Document, Printing, render
from publisher.paper.proofreader import faults
from publisher.solo.hidden_script import hide_script
from publisher.solo.scored_game import par
from publisher.solo.town_deck import town_deck
from solo.test_rival_scripts import BOARDS, ODD_TRACKS, dealt, planned

ACTIONS = {
    "foot": "Survey by foot", "boat": "Survey by boat", "telescope": "Survey",
    "reveal": ("Camera trap", "Target"), "research": ("Visit a town", "Research"),
}  # fmt: skip
NUMBER = r"(\d{3,4})"
MOVE = re.compile(rf"{NUMBER} (\d\d?) ([A-Z].*?) (\d\d?) {NUMBER} {NUMBER} {NUMBER}\b")
BOX = re.compile(r"(Sighting|Theory|Conference) ?(\d\d?)((?: \d{3}\b)+)")


def text_of(pages):
    assert [fault for page in pages for fault in faults(page.drawing)] == []
    return read(render(Document("page.pdf", "", pages), Printing(), ""))


def read(pdf):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)).split())


def printed(setting, record):
    return RivalPage(text_of(rival_pages(Kit(record, art_for(setting), record.rival.track, mode_named("solo")))))


class RivalPage:
    def __init__(self, text):
        self.text = text
        top, locates, boxes, key = re.split(r"Not among the moves|Bold numbers|A dash is nothing", text)
        self.first = re.search(r"START.*? (\d{3,4})\b", top)[1]
        self.moves = {row[0]: row[1:] for row in MOVE.findall(top[top.index("It asks") :])}
        self.locates = dict(re.findall(rf"{NUMBER} (\d\d?)\b", locates))
        self.boxes = {(kind == "Conference", int(at)): numbers.split() for kind, at, numbers in BOX.findall(boxes)}
        self.key = dict(re.findall(r"\b(\d{3}) ?(\d\d?\b|–)", key))

    def outcomes(self, numbers):
        return [self.key[number] for number in numbers if self.key[number] != "–"]

    def last_chance(self, numbers):
        cells = self.outcomes(numbers)
        return "locates" if len(set(cells)) < len(cells) else cells


def asked(turn, in_sky):
    action = ACTIONS[turn.get("by", turn["action"])]
    if turn["action"] != "survey":
        return f"{action[in_sky]} {turn.get('label') or turn['cell']}"
    cells, what = turn["cells"], turn["what"]
    where = f"{cells[0]}–{cells[-1]}" if in_sky and len(cells) > 1 else ", ".join(map(str, cells))
    return f"{action} {'appears empty' if len(what) > 1 else what[0].replace('-', ' ')} {where}"


def last_chance(step, conferences_held):
    chance = step.get("last_chance", {})
    locates = chance.get("locates") or chance.get("conference") in conferences_held
    return "locates" if locates else [str(cell) for cell in chance.get("cells", [])]


def follow(page, record):
    """Walks the track space by space, with the record's JSON beside the page."""
    rival, in_sky = record["rival"], "sectors" in record["board"]
    track, reports = rival["track"], {report["after"]: report for report in rival.get("reports", [])}
    number, time, phase, held = page.first, 0, 0, []
    for turn in rival["turns"][:-1]:
        start, question, end, number, *numbers = page.moves[number]
        assert question.replace(" ", "") == asked(turn, in_sky).replace(" ", "")
        assert (int(start), int(end)) == (time % track["lap"] + 1, (time + turn["time"]) % track["lap"] + 1)
        assert page.last_chance(numbers) == last_chance(turn, held)
        latest = turn
        for _ in range(turn["time"]):
            time += 1
            flagged = []
            if (time - 1) % track["lap"] + 1 in track["reports"]:
                phase += 1
                report, numbers = reports.pop(time, {}), page.boxes[False, phase]
                assert page.outcomes(numbers[:-2]) == [str(cell) for cell, _ in report.get("findings", [])]
                flagged, latest = [numbers[-2:]], report or latest
            if time in track["conferences"]:
                held.append(len(held) + 1)
                flagged.append(page.boxes[True, held[-1]])
            assert all(page.last_chance(numbers) == last_chance(latest, held) for numbers in flagged)
    assert not reports and number not in page.moves and int(page.locates[number]) == time % track["lap"] + 1


def check(setting, record):
    page = printed(setting, record)
    follow(page, json.loads(record.line()))
    return page


@cache
def several(board):
    return [(record, printed(setting, record)) for setting, record in (planned(board, n, "student") for n in range(6))]


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(("strength", "edition"), [("student", "b"), ("researcher", "a"), ("professor", "b")])
def test_one_page_holds_the_rivals_whole_game(board, strength, edition):
    page = check(*planned(board, 0, strength, edition=edition))
    assert page.text.count(f"The {strength.title()}") == 1 and len(page.moves) == 46


@pytest.mark.parametrize("board", ODD_TRACKS)
def test_the_pages_follow_a_users_track(board):
    setting, record = planned(board, 0, "professor", ODD_TRACKS[board])
    check(setting, record)
    assert "Solo table" in text_of(solo_pack_pages(art_for(setting), ODD_TRACKS[board]))


def test_a_last_chance_that_waits_on_a_conference_is_printed():
    check(*planned("narrow", 8123, "researcher", edition="a"))


def test_a_stored_solo_record_prints_its_own_rival(command, tmp_path):
    lines = (Path(__file__).parents[1] / "stored/games.jsonl").read_text("utf-8").splitlines()
    record = next(record for record in map(json.loads, lines) if "rival" in record)
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert command("kit", tmp_path / "game.json", "-o", tmp_path / "kit").exit_code == 0
    follow(RivalPage(read(tmp_path / "kit/secret/rival.pdf")), record)


def test_a_script_too_long_for_one_page_runs_on():
    setting, record = planned("standard", 0, "student")
    turns = record.rival.turns
    page = check(setting, replace(record, rival=replace(record.rival, turns=(*turns[:-1], *turns[:1] * 40, turns[-1]))))
    assert page.text.count("The Student") > 1


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_nothing_that_can_be_counted_depends_on_the_game(board):
    looks = [
        (len(page.moves), sorted(page.locates.values()), sorted(page.boxes), Counter(page.key.values()))
        for _, page in several(board)
    ]
    assert all(look == looks[0] for look in looks)
    assert len({len(record.rival.turns) for record, _ in several(board)}) > 1


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_no_row_is_a_locate_or_a_report_and_every_chain_is_a_whole_game(board):
    for _, page in several(board):
        assert not any(re.search("Locate|Sighting|Theory", move[1]) for move in page.moves.values())
        for _, _, end, following, *_ in page.moves.values():
            assert end == (page.moves[following][0] if following in page.moves else page.locates[following])
        openings = set(page.moves) - {move[3] for move in page.moves.values()}
        assert len(openings) >= 3 and {page.moves[number][0] for number in openings} == {"1"}


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_a_number_read_in_one_phase_says_nothing_about_another(board):
    for _, page in several(board):
        reports = [number for numbers in page.boxes.values() for number in numbers[:-2]]
        chances = Counter(n for numbers in (*page.boxes.values(), *page.moves.values()) for n in numbers[-2:])
        assert len(set(reports)) == len(reports) and set(reports).isdisjoint(chances)
        assert all(numbers[-2] != numbers[-1] for numbers in (*page.boxes.values(), *page.moves.values()))
        # Were "nothing" the commonest, a rare number would give away that the rival has something to report.
        uses = [uses for number, uses in chances.items() if page.key[number] == "–"]
        assert max(uses) <= min(chances.values()) + 1


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_a_wrong_digit_or_a_neighbouring_row_shows_as_a_slip(board):
    for _, page in several(board):
        for listed in ({*page.moves, *page.locates}, set(page.key)):
            assert all(sum(a != b for a, b in zip(one, other, strict=True)) != 1 for one in listed for other in listed)
        assert set(page.key).isdisjoint({*page.moves, *page.locates})
        assert list(page.moves) == sorted(page.moves) and list(page.key) == sorted(page.key)
        assert all(one[0] != other[0] and one[2] != other[2] for one, other in pairwise(page.moves.values()))


def test_the_key_holds_nothing_but_cells_and_dashes():
    for _, page in several("narrow"):
        assert len(page.key) == 90 and set(page.key.values()) == {"–", *map(str, range(1, 17))}


def test_the_real_game_is_not_in_one_part_of_the_page():
    setting, record = planned("standard", 0, "student")
    codes = (dealt("standard", seed)[1].code for seed in range(8))
    scripts = [hide_script(setting, replace(record, code=code)) for code in codes]
    assert len({list(script.moves).index(script.first) // 12 for script in scripts}) > 2


def test_the_par_is_sealed_in_a_sum():
    setting, _ = dealt("standard", 0)
    for record, page in several("standard"):
        parts = re.search(r"(\d{4}) \+ (\d{4}) \+ (\d{4})", page.text).groups()
        assert sum(map(int, parts)) - 10_000 == par(edition_of(record.code).rival, setting, record)


@pytest.mark.parametrize(
    ("edition", "strength", "rule", "head_start"),
    [("a", "researcher", "farthest left", False), ("b", "professor", "lowest number", True)],
)
def test_the_page_gives_the_town_deck_and_its_editions_rules(edition, strength, rule, head_start):
    setting, record = planned("narrow", 0, strength, edition=edition)
    text, deck = printed(setting, record).text, town_deck(setting, record.code)
    assert " ".join(map(str, deck)) in text and sorted(deck) == list(range(1, 19))
    assert rule in text and f"Starting points: {4 * head_start}" in text


def test_the_pack_pages_are_two_and_the_same_for_every_species():
    settings = {setting.species.id: setting for setting, _ in (dealt("narrow", seed) for seed in range(4))}
    packs = [solo_pack_pages(art_for(setting), setting.track) for setting in settings.values()]
    assert len(packs) > 1 and len(packs[0]) == 2
    assert len({render(Document("pack.pdf", "", pack), Printing(), "") for pack in packs}) == 1
    text = text_of(packs[0])
    assert "These solo rules are ours" in text and art_for(dealt("narrow", 0)[0]).guide.ties in text


@pytest.mark.parametrize("track", ODD_TRACKS.values())
def test_the_tables_rows_hold_every_space_and_end_at_report_phases(track):
    rows = track_rows(track, 2)
    assert [time for row in rows for time in row] == list(range(2 * track.lap))
    assert not any(time % track.lap + 1 in track.reports for row in rows for time in row[:-1])


@pytest.mark.parametrize(("board", "edition"), [("narrow", "a"), ("round", "b"), ("standard", "b"), ("expert", "b")])
def test_every_word_is_translated_and_longer_words_fit(board, edition):
    setting, record = planned(board, 0, "professor", edition=edition)
    with pseudo_language():
        art = art_for(setting)
        pages = [
            *solo_pack_pages(art, setting.track),
            *rival_pages(Kit(record, art, setting.track, mode_named("solo"))),
        ]
        assert len(pages) == 3
        for page in pages:
            assert english_left(page.drawing, names_of(setting)) == [] == faults(page.drawing)
