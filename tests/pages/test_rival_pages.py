"""Reads the rival's whole game back from its PDF as a player would, and holds it to the record."""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import pytest
from msgspec.structs import replace

from player import PICTURES, level_with, runs_on
from pseudo_language import english_left, names_of, pseudo_language
from publisher.editions.catalogue import edition_of
from publisher.games.catalogue import art_for
from publisher.pages.dealt_game import Kit
from publisher.pages.mode import mode_named
from publisher.pages.solo.rival_page import rival_pages
from publisher.pages.solo.rules import solo_rules_page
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
NUMBER = re.compile(r"\d{3,4}")
FOOT = 270
LOCATE_POINTS = {"lost-species": (4, 6, 8, 10, 12), "planet-x": (2, 4, 6, 8, 10)}


class Line(NamedTuple):
    """One space of the track, with its numbers looked up."""

    space: int
    note: str
    move: str
    seal: list | None
    ahead: list | None
    level: list | None


def pdf_of(pages):
    assert [fault for page in pages for fault in faults(page.drawing)] == []
    return render(Document("page.pdf", "", pages), Printing(), "")


def printed(setting, record):
    return RivalPages(pdf_of(rival_pages(Kit(record, art_for(setting), record.rival.track, mode_named("solo")))))


class RivalPages:
    def __init__(self, pdf):
        self.lines, self.phases, self.keys, self.text = [], {}, [], ""
        for page in pypdfium2.PdfDocument(pdf):
            self.read([run for run in runs_on(page) if not "\ue000" <= run.text[0] <= "\uf8ff"])

    def read(self, runs):
        self.text += " ".join(run.text for run in runs)
        first = {run.text: run for run in reversed(runs)}
        ending = [run for run in runs if run.text == "Last chance"][-1]
        moving, locating = first["It moves:"], first["It locates instead:"]
        grid = next(run for run in runs if run.y > locating.y + 2 and NUMBER.fullmatch(run.text))
        key = self.key([run for run in runs if grid.y - 1 < run.y < ending.y - 3])
        for meaning, start, end in (("moves", moving, locating), ("Locate", locating, grid)):
            listed = NUMBER.findall(" ".join(run.text for run in runs[runs.index(start) : runs.index(end)]))
            assert listed == sorted(listed) and key.keys().isdisjoint(listed)
            key |= {number: [meaning] for number in listed}
        turned = sorted((run for run in runs if ending.y + 3 < run.y < FOOT), key=lambda run: -run.y)
        row_starts = [run for run in turned if NUMBER.fullmatch(run.text) and run.x > 190]
        endings = self.key([run for start in row_starts for run in reversed(level_with(start, turned))])
        self.keys.append((key, endings))
        self.par = endings[next(run.text for run in level_with(ending, runs) if NUMBER.fullmatch(run.text))]

        margin, moves = first["Last chance"], first["The rival"].left - 1
        track = [run for run in runs if margin.y + 1 < run.y < first["Key"].y - 2]
        if "Town cards" in first:
            track = [run for run in track if run.left < first["Town cards"].left - 1]
        eyes = [run for run in track if run.text in ("Sighting", "Theory")]
        for eye in eyes:
            below = [run for run in track if 3 < run.y - eye.y < 7 and eye.left - 1 < run.x]
            self.phases[int(track[track.index(eye) + 1].text)] = [key[run.text] for run in below]
        for space in (run for run in track if 20 < run.x - margin.left < 26):
            line = level_with(space, track)
            asks = [run.text for run in line if moves < run.x < eyes[0].left - 1]
            seal = key[asks.pop(0)] if asks and NUMBER.fullmatch(asks[0]) else None
            chances = [
                next((endings[run.text] for run in line if abs(run.x - margin.left - x) < 3), None) for x in (16.5, 6.5)
            ]
            note = " ".join(run.text for run in line if space.x < run.x < moves)
            if "Conference" in asks:
                note, asks = " ".join([note, *asks[-2:]]), asks[:-2]
            self.lines.append(Line(int(space.text), note, " ".join(asks), seal, *chances))

    @staticmethod
    def key(runs):
        entries = {}
        for run in runs:
            if NUMBER.fullmatch(run.text):
                entry = entries[run.text] = []
            elif run.text != "–":
                entry += run.text.split("·")
        return entries


def asked(turn, in_sky):
    action = ACTIONS[turn.get("by", turn["action"])]
    if turn["action"] != "survey":
        return f"{action[in_sky]} {turn.get('label') or turn['cell']}"
    cells, what = turn["cells"], turn["what"]
    where = f"{cells[0]}–{cells[-1]}" if in_sky and len(cells) > 1 else "·".join(map(str, cells))
    return f"{action} {'appears empty' if len(what) > 1 else what[0].replace('-', ' ')} {where}"


def follow(pages, record):
    """Walks the track space by space, with the record's JSON beside the page."""
    rival, in_sky = record["rival"], "sectors" in record["board"]
    track, reports = rival["track"], {report["after"]: report for report in rival.get("reports", [])}
    turns, its_time, phase, held, latest = iter(rival["turns"]), 0, 0, [], {}

    def last_chance(behind):
        chance = latest.get("last_chance", {})
        if chance.get("locates") or chance.get("conference") in held:
            return ["Locate", str(LOCATE_POINTS[record["game"]][behind - 1])]
        cells = [str(cell) for cell in chance.get("cells", [])][: 1 + (behind >= 4)]
        return [part for cell in cells for part in (cell, record["solution"][cell].replace("-", " "))]

    for time, line in enumerate(pages.lines):
        assert line.space == time % track["lap"] + 1
        if in_sky:
            assert line.note.startswith(f"{line.space}–{(time + track['lap'] // 2 - 1) % track['lap'] + 1}")
        if time and (time - 1) % track["lap"] + 1 in track["reports"]:
            phase += 1
            report, (places, contents) = reports.pop(time, {}), pages.phases[phase]
            found = [[int(cell), PICTURES[name]] for cell, name in zip(places, contents, strict=True)]
            assert found == report.get("findings", [])
            latest = report or latest
        for token, phases in (("Visit a town", track.get("towns")), ("Camera trap", track.get("cameras"))):
            assert (token in line.note) == bool(phases and (not time or (time - 1) % track["lap"] + 1 in phases))
        held += [len(held) + 1] * (time in track["conferences"])
        assert line.note.endswith(f"Conference {len(held)}") == (time in track["conferences"])
        if time == its_time:
            assert line.level == last_chance(5)
            if (latest := next(turns))["action"] == "locate":
                assert line.seal == ["Locate"] and not reports and len(pages.lines) >= time + 5
                return
            assert line.move == asked(latest, in_sky) and line.seal in (None, ["moves"])
            its_time += latest["time"]
        else:
            assert (line.move, line.seal, line.level) == ("", None, None)
        assert line.ahead == (last_chance(time + 5 - its_time) if time else None)
    raise AssertionError("The track ends before the rival locates.")


def check(setting, record):
    pages = printed(setting, record)
    follow(pages, json.loads(record.line()))
    return pages


@cache
def several(board):
    return [(record, check(setting, record)) for setting, record in (planned(board, n, "student") for n in range(5))]


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(("strength", "edition"), [("student", "b"), ("researcher", "a"), ("professor", "c")])
def test_one_page_holds_the_rivals_whole_game(board, strength, edition):
    pages = check(*planned(board, 0, strength, edition=edition))
    assert len(pages.keys) == 1 and f"THE {strength.upper()}" in pages.text


@pytest.mark.parametrize("board", ODD_TRACKS)
def test_the_pages_follow_a_users_track(board):
    setting, record = planned(board, 0, "professor", ODD_TRACKS[board])
    check(setting, record)
    assert faults(solo_rules_page(art_for(setting), ODD_TRACKS[board]).drawing) == []


def test_a_last_chance_that_waits_on_a_conference_is_printed():
    setting, record = planned("narrow", 8123, "researcher", edition="a")
    assert any(step.last_chance.conference for step in (*record.rival.turns, *record.rival.reports))
    check(setting, record)


def test_a_stored_solo_record_prints_its_own_rival(command, tmp_path):
    lines = (Path(__file__).parents[1] / "stored/games.jsonl").read_text("utf-8").splitlines()
    record = next(record for record in map(json.loads, lines) if "rival" in record)
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert command("kit", tmp_path / "game.json", "-o", tmp_path / "kit").exit_code == 0
    follow(RivalPages(tmp_path / "kit/secret/rival.pdf"), record)


@pytest.mark.parametrize(("locates_at", "count"), [(2, 1), (34, 1), (35, 2), (45, 2)])
def test_the_pages_reach_every_space_that_a_player_can(locates_at, count):
    setting, record = planned("standard", 0, "student")
    first, *_, locate = record.rival.turns
    steps = [2] * (locates_at // 2) + [1] * (locates_at % 2)
    rival = replace(record.rival, turns=(*(replace(first, time=time) for time in steps), locate), reports=())
    assert len(check(setting, replace(record, rival=rival)).keys) == count


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_the_page_does_not_show_where_the_game_ends(board):
    assert len({len(record.rival.turns) for record, _ in several(board)}) > 1
    for _, pages in several(board):
        [(key, _)], moves = pages.keys, [time for time, line in enumerate(pages.lines) if line.move]
        assert (len(pages.lines), len(pages.phases)) == (39, 13) and moves[-1] >= 35
        assert not any("Locate" in line.move for line in pages.lines)
        assert all(pages.lines[time].seal for time in moves if time >= 12) and pages.lines[0].seal is None
        assert list(key.values()).count(["Locate"]) == 11


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_a_place_in_the_key_is_no_likelier_to_hold_anything(board):
    shown = Counter()
    for record, pages in several(board):
        cells = [int(part) for entry in pages.keys[0][0].values() for part in entry if part.isdigit()]
        shown.update(record.solution[cell] in dealt(board, 0)[0].world.visible for cell in cells)
    world = dealt(board, 0)[0].world
    assert abs(shown[True] / shown.total() - world.total(world.visible) / len(world.cells)) < 0.12


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_a_wrong_digit_or_the_wrong_key_leads_nowhere(board):
    for _, pages in several(board):
        [(key, endings)] = pages.keys
        for listed in (key, endings):
            assert all(sum(a != b for a, b in zip(one, other, strict=True)) != 1 for one in listed for other in listed)
        reports = [number for number, entry in key.items() if entry not in (["moves"], ["Locate"])]
        assert reports == sorted(reports) and list(endings) == sorted(endings)
        assert set(key).isdisjoint(endings)


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_a_finding_in_the_last_chance_key_is_more_often_false_than_true(board):
    shown = Counter()
    for record, pages in several(board):
        for entry in pages.keys[0][1].values():
            if entry and entry[0].isdigit():
                shown.update(
                    record.solution[int(cell)] == PICTURES[name]
                    for cell, name in zip(entry[::2], entry[1::2], strict=True)
                )
    assert shown[False] > shown[True] > 0


def test_the_last_chance_key_alone_is_upside_down():
    setting, record = planned("standard", 0, "student")
    pages = rival_pages(Kit(record, art_for(setting), record.rival.track, mode_named("solo")))
    runs = runs_on(pypdfium2.PdfDocument(pdf_of(pages))[0])
    caption = [run for run in runs if run.text == "Last chance"][-1]
    numbers = [run for run in runs if NUMBER.fullmatch(run.text)]
    assert {(run.y > caption.y + 3, run.right < run.left + 2) for run in numbers} == {(True, True), (False, False)}


def test_the_par_hides_among_one_in_every_ten():
    setting, _ = dealt("standard", 0)
    for record, pages in several("standard"):
        assert pages.par == ["Par", str(par(edition_of(record.code).rival, setting, record))]
        pars = [int(entry[1]) for entry in pages.keys[0][1].values() if entry[:1] == ["Par"]]
        assert sorted(each // 10 for each in pars) == list(range(6))
    [page] = hide_script(setting, record, par=73)
    assert page.endings[page.par].figures == (73,)


@pytest.mark.parametrize(
    ("edition", "strength", "rule", "head_start"),
    [("a", "professor", "It scores none", False), ("b", "professor", "lowest number", True)],
)
def test_the_page_gives_the_town_deck_and_its_editions_rules(edition, strength, rule, head_start):
    setting, record = planned("narrow", 0, strength, edition=edition)
    text, cards = printed(setting, record).text, setting.rival_rules.town_cards
    deck = [f"{n} {cards[n - 1].name} {cards[n - 1].effect}" for n in town_deck(setting, record.code)]
    assert " ".join(deck) in text and len(set(deck)) == 18
    assert rule in text and ("Starting points: 4" in text) == head_start


def test_the_rules_are_the_same_for_every_species():
    settings = {setting.species.id: setting for setting, _ in (dealt("narrow", seed) for seed in range(4))}
    assert len(settings) > 1
    assert len({pdf_of([solo_rules_page(art_for(setting), setting.track)]) for setting in settings.values()}) == 1


@pytest.mark.parametrize(("board", "edition"), [("narrow", "a"), ("round", "b"), ("standard", "b"), ("expert", "b")])
def test_every_word_is_translated_and_longer_words_fit(board, edition):
    setting, record = planned(board, 0, "professor", edition=edition)
    with pseudo_language():
        art = art_for(setting)
        kit = Kit(record, art, setting.track, mode_named("solo"))
        for page in (solo_rules_page(art, setting.track), *rival_pages(kit)):
            assert faults(page.drawing) == []
            assert english_left(page.drawing, names_of(setting)) == []
