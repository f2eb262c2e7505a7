"""Follows the printed chain of entries as a player would, and holds it to the record."""

import re
from collections import Counter

import pypdfium2
import pytest
from msgspec.structs import replace

from publisher.games.catalogue import art_for
from publisher.pages.dealt_game import Kit
from publisher.pages.solo.documents import solo_parts
from publisher.paper.pdf import Printing, render
from publisher.paper.proofing import faults
from publisher.solo.planner import STRENGTHS
from publisher.text.english import words_for
from solo.test_rival_scripts import BOARDS, ODD_TRACKS, planned

PLURALS = {
    "lory": "Lories", "cuscus": "Cuscuses", "toad": "Toads", "python": "Pythons", "empty": "Appears empty",
    "comet": "Comets", "asteroid": "Asteroids", "gas-cloud": "Gas clouds", "dwarf-planet": "Dwarf planets",
}  # fmt: skip


def printed(setting, record):
    """The text of each page of the rules, and of the rival's book."""
    texts = []
    for part in solo_parts(Kit(record, art_for(setting), record.rival.track, "solo")):
        assert [fault for page in part.document.pages for fault in faults(page.drawing)] == []
        pdf = pypdfium2.PdfDocument(render(part.document, Printing(), ""))
        texts.append([page.get_textpage().get_text_range().replace(record.code, "") for page in pdf])
    return texts


def read_book(pages):
    text = " ".join(re.sub("[\ue000-\uf8ff]", "", " ".join(pages[1:])).split())
    lines, seal_table = text.split("Seals: open")
    entry = r"R(\d+) ([A-Z].*?(?:Your last chance|(?:on its turn|in phase after \d+) S\d+, S\d+))"
    entries = {int(number): line for number, line in re.findall(entry, re.sub(r"R\d+–R\d+", "", lines))}
    seals = dict(re.findall(r"S(\d+) ?((?:area|sector|conference) \d+|gas cloud|dwarf planet|[a-z]+)", seal_table))
    [first] = set(re.findall(r"\bR(\d+)", pages[0]))
    return int(first), entries, seals


def expected_lines(setting, rival):
    """For each step: what its line starts with, the phase in which it is read, its content and its last chance."""
    word, lap, time = words_for(setting.world).cell.one.capitalize(), rival.track.lap, 0
    for turn in rival.turns[:-1]:
        before, time = time, time + turn.time
        cells = ", ".join(map(str, turn.cells))
        if setting.world.ring and len(turn.cells) > 1:
            cells = f"{turn.cells[0]}–{turn.cells[-1]}"
        said = (
            f"{PLURALS[turn.what[0]]} in {cells}"
            if turn.what
            else f"Topic {turn.label}"
            if turn.label
            else f"{word} {turn.cell}"
        )
        pawn = [f"town {turn.town[0]}/{turn.town[1]}"] if turn.town else turn.path[-1:]
        yield " ".join(map(str, (said, *pawn, turn.time, time % lap + 1, "R"))), 0, None, turn.last_chance
        for report in rival.reports:
            if before < report.after <= time:
                for cell, content in report.findings:
                    yield f"{word} {cell}, under seal", (report.after - 1) % lap + 1, content, report.last_chance


def follow(setting, record):
    number, entries, seals = read_book(printed(setting, record)[1])
    due = 0
    for said, phase, content, last_chance in expected_lines(setting, record.rival):
        line = entries[number]
        assert said in line and due == phase
        if content:
            assert seals[re.search(r"seal S(\d+)", line)[1]] == content.replace("-", " ")
        following, after, *sealed = re.search(
            r"R(\d+) (?:on its turn|in phase after (\d+)) S(\d+), S(\d+)", line
        ).groups()
        deeds = (
            ["locates"]
            if last_chance.locates
            else [f"{words_for(setting.world).cell.one} {cell}" for cell in last_chance.cells]
        )
        deeds = [f"conference {last_chance.conference}"] * bool(last_chance.conference) + deeds
        assert [seals[seal] for seal in sealed] == [*deeds, "passes", "passes"][:2]
        number, due = int(following), int(after or 0)
    assert entries[number].startswith("Locate") and not due


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(("seed", "strength"), list(enumerate(STRENGTHS)))
def test_the_printed_chain_is_the_script(board, seed, strength):
    follow(*planned(board, seed, strength))


@pytest.mark.parametrize("board", ODD_TRACKS)
def test_the_printed_chain_follows_a_users_track(board):
    follow(*planned(board, 0, "professor", ODD_TRACKS[board]))


def test_a_last_chance_that_waits_on_a_conference_is_printed():
    follow(*planned("narrow", 8123, "researcher"))


def test_a_script_too_long_for_the_book_gets_another_page():
    setting, record = planned("standard", 0, "student")
    turns = record.rival.turns
    long = replace(record, rival=replace(record.rival, turns=(*turns[:-1], *turns[:1] * 60, turns[-1])))
    assert len(printed(setting, long)[1]) == 4
    follow(setting, long)


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_nothing_that_can_be_counted_or_left_open_depends_on_the_script(board):
    looks, lengths = [], set()
    for seed in range(4):
        setting, record = planned(board, seed, "researcher")
        rules, book = printed(setting, record)
        _, entries, seals = read_book(book)
        lines = " ".join(entries.values())
        reports = re.findall(r"(\d+), under seal S(\d+)", lines)
        assert sorted(int(cell) for cell, _ in reports) == list(setting.world.cells)
        assert len({seal for _, seal in reports}) == len(reports)
        cover = re.sub(r"R\d+|(?<=START AREA)\s+\d+", "", book[0])
        looks.append((rules, cover, len(book), sorted(entries), lines.count("Locate"), Counter(seals.values())))
        lengths.add(len(record.rival.turns))
    assert len(lengths) > 1 and all(look == looks[0] for look in looks)


def test_the_rules_are_one_page_and_say_that_they_are_ours():
    [page], _ = printed(*planned("narrow", 0, "student"))
    assert "These solo rules are ours" in page
