"""`fieldpress aids`, through the command line. Expected numbers are written out here, apart from the product's data."""

import os
import re
import shlex
from itertools import combinations, product
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from click.testing import CliRunner

from publisher.cli.main import fieldpress
from publisher.paper.previews import page_images
from publisher.paper.proofreader import faults

EXPEDITION, LEGENDS = "lost-expedition", "searching-for-legends"
EXPANSIONS = ("fountain", "mark", "mountain", "new-friends")
CLOCKWISE = ["North America", "Europe", "Asia", "Oceania", "Africa", "South America"]


def run(line, folder):
    return CliRunner().invoke(fieldpress, ["aids", *shlex.split(line), "-o", str(folder)])


class Sheet:
    def __init__(self, page):
        self._text = page.get_textpage()
        self.text = " ".join(self._text.get_text_range().split())

    def places(self, words):
        """Where each occurrence is centred: rightwards and downwards."""
        search, found = self._text.search(words, match_case=True, match_whole_word=True), []
        while hit := search.get_next():
            (left, bottom, _, _), (_, _, right, _) = (self._text.get_charbox(i) for i in (hit[0], sum(hit) - 1))
            found.append(((left + right) / 2, -bottom))
        return found


@pytest.fixture
def pdf(tmp_path_factory):
    def make(line):
        folder = tmp_path_factory.mktemp("aids")
        result = run(line, folder)
        assert result.exit_code == 0, result.output
        (path,) = folder.glob("*.pdf")
        return path.read_bytes()

    return make


@pytest.fixture
def sheets(pdf):
    def read(line):
        document = pypdfium2.PdfDocument(pdf(line))
        return {mark.get_title(): Sheet(document[mark.get_dest().get_index()]) for mark in document.get_toc()}

    return read


def test_the_full_expedition_set_covers_everything_in_five_pages(sheets):
    pages = sheets(EXPEDITION)
    assert list(pages) == ["Set-up checklist", "Team sheet", "Mark and Were-Beast", "Mountain route", "Expedition log"]
    checklist = pages["Set-up checklist"].text
    for words in (
        "12 cards with a skull",
        "6 cards with a paw print",
        "Head-to-head: leave out the cards that show an exclamation mark",
        "Easy or head-to-head: 5 slopes, 2 before the peak and 3 after",
        "Normal or solo: 7 slopes, 3 before the peak and 4 after",
        "Hard: 8 slopes, 4 before the peak and 4 after",
    ):
        assert words in checklist
    assert len(pages["Mountain route"].places("Slope")) == 5 + 7 + 8
    assert "1 2 2 2 3 6 3 2 6 4 2 8 5 2 10" in pages["Expedition log"].text


@pytest.mark.parametrize(
    ("options", "before", "after", "ruled"),
    [
        ("--mode co-op --difficulty easy", 2, 3, False),
        ("--mode co-op --difficulty normal", 3, 4, False),
        ("--players 4 --difficulty hard", 4, 4, False),
        ("--mode solo", 3, 4, True),
        ("--players 1", 3, 4, True),
        ("--mode head-to-head", 2, 3, True),
        ("--mode solo --difficulty normal", 3, 4, False),
        ("--mode solo --difficulty easy", 2, 3, True),
        ("--mode head-to-head --difficulty hard", 4, 4, True),
    ],
)
def test_slopes_each_side_of_the_peak(sheets, options, before, after, ruled):
    pages = sheets(f"{EXPEDITION} -e mountain {options}")
    route, checklist = pages["Mountain route"], pages["Set-up checklist"].text
    ((peak, _),) = route.places("Peak")
    slopes = [x for x, _ in route.places("Slope")]
    assert (sum(x < peak for x in slopes), sum(x > peak for x in slopes)) == (before, after)
    assert route.places("Base camp")[0][0] < min(slopes) < max(slopes) < route.places("Lost city")[0][0]
    assert f"Take {before + after} slopes: {before} before the peak and {after} after" in checklist
    assert ("Our ruling" in route.text) == ("Our ruling" in checklist) == ruled


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_new_friends_fixes_health_at_any_difficulty(sheets, difficulty):
    pages = sheets(f"{EXPEDITION} -e new-friends -e mark --difficulty {difficulty}")
    team = pages["Team sheet"].text
    assert re.findall(r"(\d) START", team) == ["3"] * 3
    assert re.findall(r"(\d) START", pages["Mark and Were-Beast"].text) == ["3"]
    assert re.findall(r"(Comatsi|Vulcana|Rinty) (\d) Health", team) == [
        ("Comatsi", "3"),
        ("Vulcana", "5"),
        ("Rinty", "3"),
    ]
    assert "Health each 3 Ammunition" in pages["Set-up checklist"].text


def test_health_that_we_do_not_know_is_left_blank(sheets):
    pages = sheets(f"{EXPEDITION} -e mark --mode solo")
    assert list(pages) == ["Set-up checklist", "Team sheet", "Mark and Were-Beast", "Expedition log"]
    assert "Health each Ammunition" in pages["Set-up checklist"].text
    for sheet, absent in product(pages.values(), ("START", "Vulcana", "slopes", "skull", "opponent")):
        assert absent not in sheet.text


@pytest.mark.parametrize(("players", "cards"), [(1, 2), (2, 6), (3, 6), (4, 8), (5, 10)])
def test_the_last_chance_hike(sheets, players, cards):
    log = sheets(f"{EXPEDITION} -e fountain --players {players}")["Expedition log"].text
    assert f"MORNING HIKE {cards} cards" in log
    assert players == 1 or f"{cards // players} each for {players} players" in log


@pytest.mark.parametrize(
    "options",
    ["", "-e mountain --mode solo", "-e mark --mode co-op", "-e fountain --players 2", "-e new-friends --endurance"],
)
def test_endurance_is_no_option(sheets, options):
    pages = sheets(f"{EXPEDITION} {options}")
    checklist, log = pages["Set-up checklist"].text, pages["Expedition log"].text
    assert re.search(r"Endurance (always applies|not in head-to-head) With any expansion.*never reshuffled", checklist)
    assert checklist.count("Endurance") == 1, "there is no box to tick for it"
    assert "the deck is empty, you lose" in log and "Cards in deck" in log and "If you play" not in log


def test_head_to_head_has_no_endurance(sheets):
    for sheet in sheets(f"{EXPEDITION} -e all --mode head-to-head").values():
        assert "Endurance" not in sheet.text and "reshuffled" not in sheet.text


@pytest.mark.parametrize("options", ["", "--mode solo"])
def test_the_mountains_set_up(sheets, options):
    checklist = sheets(f"{EXPEDITION} -e mountain {options}")["Set-up checklist"].text
    assert re.search("Shuffle the 8 slopes.*Put the rest away unseen.*face down.*Start on base camp", checklist)


def test_each_mode_gets_its_own_rules(sheets):
    rivals, solo, team = (sheets(f"{EXPEDITION} -e all --mode {mode}") for mode in ("head-to-head", "solo", "co-op"))
    assert {"Team sheet 1", "Team sheet 2"} < set(rivals)
    for pages in (rivals, solo, team):
        assert ("exclamation" in pages["Set-up checklist"].text) == (pages is rivals)
        assert ("takes the mark over" in pages["Mark and Were-Beast"].text) == (pages is rivals)
        assert ("same order." in pages["Mountain route"].text.split("Scout")[0]) == (pages is rivals)
        assert ("back in any order" in pages["Mountain route"].text) == (pages is not solo)


def test_the_full_legends_set_covers_everything_in_six_pages(sheets):
    pages = sheets(LEGENDS)
    trackers = ["Ghost tracker", "Regions tracker", "Time Trial tracker"]
    assert list(pages) == ["Set-up and table map", "Turn reference", "Score sheet", *trackers]
    for mode in ("Academy", "Graduate", "Small table", "Time Trial", "Ghost"):
        assert mode in pages["Set-up and table map"].text
    score = pages["Score sheet"].text
    assert "35 3–6 players 50 two or solo 25 first game" in score
    assert re.search(r"Assignment 2.*World Traveler.*\+10.*Monster Match.*×2.*4 Horsemen.*×4.*Total", score)


LEGENDS_RULES = {
    "Set-up and table map": [
        "Shuffle every deck",
        "Packs, which lie on the table",
        "spare Hunters and Assignments face down under the HQ card. Nothing is ever drawn there",
        "next birthday starts, and play passes to the left",
    ],
    "Turn reference": [
        "Before or after moving, play any number of Items, but none that you drew this round",
        "discard one Item, and also trade",
        "played out of turn",
        "nearest Item deck (clockwise on a tie)",
        "from the two nearest discard piles",
        "If it is your Assignment, show that at once",
        "not captured back into its deck",
        "a Backpack to take back two of the Items used, or a Fanny Pack for one",
        "cannot play cards, trade or be stolen from",
    ],
    "Regions tracker": ["no other card that turn", "redraws your whole hand", "deck that you are on or next to"],
    "Time Trial tracker": [
        "uncaptured leaves the game: roll again",
        "by whoever stands on its Region",
        "until a Legendary shows",
        "outside the hand limit. It can be stolen, and is lost with a lost Hunt",
        "Play stops the moment the timer does. Nobody returns to HQ",
    ],
}


def test_the_finer_rules_of_legends_are_printed(sheets):
    pages = sheets(LEGENDS)
    assert [rule for title, rules in LEGENDS_RULES.items() for rule in rules if rule not in pages[title].text] == []


def test_the_rulebooks_rules_are_not_called_ours(sheets):
    pages = sheets(f"{LEGENDS} --players 3 --mode time-trial")
    assert "the moment the timer does" in pages["Turn reference"].text
    assert "back into its deck" not in pages["Turn reference"].text
    assert not any(re.search(r"\bour (ruling|choice)", sheet.text, re.IGNORECASE) for sheet in pages.values())


@pytest.mark.parametrize(
    ("players", "options", "target"),
    [(1, "", 50), (2, "", 50), (3, "", 35), (6, "", 35), (2, "--first-game", 25), (5, "--first-game", 25)],
)
def test_targets_hands_and_columns(sheets, players, options, target):
    pages = sheets(f"{LEGENDS} --players {players} {options}")
    set_up, score = pages["Set-up and table map"].text, pages["Score sheet"]
    figures = re.findall(r"(?:ASSIGNMENTS|STARTING ITEMS|HAND LIMIT|TARGET SCORE) (\d+)", set_up)
    assert figures == ["2", "3", "5", str(target)]
    assert re.findall(r"TARGET SCORE (\d+)", score.text) == [str(target)]
    assert ("Ghost tracker" in pages) == (players == 1)
    if players > 1:
        assert re.findall(r"\((\d+) in all\)", set_up) == [str(2 * players), str(3 * players)]
        assert len(score.places("HUNTER")) == players
        assert f"Return to HQ with {target} points" in pages["Turn reference"].text


@pytest.mark.parametrize(
    ("mode", "last"), [("academy", "Do not"), ("time-trial", "Do not"), ("graduate", "Shuffle each")]
)
def test_the_academy_deal(sheets, mode, last):
    text = sheets(f"{LEGENDS} --players 4 --mode {mode}")["Set-up and table map"].text
    assert "1 Item from the first pile (4 in all) and 2 Items from the second (8 in all)" in text
    assert f"on top of them. {last}" in text
    assert ("TARGET SCORE" in text) == (mode != "time-trial")


@pytest.mark.parametrize(("mode", "piles"), [("standard", 6), ("small-table", 2)])
def test_the_map_has_13_decks_in_their_places(sheets, mode, piles):
    sheet = sheets(f"{LEGENDS} --players 3 --mode {mode}")["Set-up and table map"]
    hq = sheet.places("ObCo HQ")[-1]

    def bearing(place):
        return tuple(int(np.sign(round((own - middle) / 60))) for own, middle in zip(place, hq, strict=True))

    bearings = [bearing(sheet.places(name.removesuffix(" America"))[-1]) for name in CLOCKWISE]
    assert bearings == [(-1, -1), (0, -1), (1, -1), (1, 1), (0, 1), (-1, 1)]
    items = [bearing(place) for place in sheet.places("Items")[-6:]]
    assert items == [(-1, -1), (1, -1), (1, 0), (1, 1), (-1, 1), (-1, 0)]
    assert len(sheet.places("Discards")) == piles


def test_the_solo_trackers(sheets):
    pages = sheets(f"{LEGENDS} --players 1")
    flips = re.findall(rf"(\d+) ({'|'.join(CLOCKWISE)})", pages["Ghost tracker"].text)
    assert flips == [(str(2 * flip + 2), CLOCKWISE[flip % 6]) for flip in range(17)]  # 17 cards of 3 reach 50
    assert "the Ghost has 50" in pages["Ghost tracker"].text
    regions = pages["Regions tracker"].text
    for name, limit in [*((name, 20) for name in CLOCKWISE), ("All together", 50)]:
        assert f"{name} {' '.join(map(str, range(1, limit + 1)))} " in regions
    assert "TIMER 20–25" in pages["Time Trial tracker"].text


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (f"{EXPEDITION} --mode head-to-head --endurance", "solo and co-operative games only"),
        (f"{EXPEDITION} --mode solo --players 2", "one player"),
        (f"{EXPEDITION} --mode co-op --players 1", "at least two"),
        (f"{EXPEDITION} --mode head-to-head --players 3", "one opponent"),
        (f"{EXPEDITION} --mode solo --mode co-op", "only one"),
        (f"{EXPEDITION} --players 0", "range"),
        (f"{EXPEDITION} -e volcano", "volcano"),
        (f"{LEGENDS} --players 7", "range"),
        (f"{LEGENDS} --mode ghost --players 2", "solo mode"),
        (f"{LEGENDS} --mode academy --players 1", "needs --mode ghost"),
        (f"{LEGENDS} --mode ghost --mode regions", "ending of its own"),
        (f"{LEGENDS} --mode time-trial --mode graduate", "Academy set-up"),
        (f"{LEGENDS} --mode standard --mode academy", "no other mode"),
        (f"{LEGENDS} --mode time-trial --first-game", "no target score"),
        (f"{LEGENDS} --mode regions --first-game", "played to 50"),
    ],
)
def test_refusals_give_the_reason_and_write_nothing(tmp_path, line, reason):
    result = run(line, tmp_path / "out")
    assert isinstance(result.exception, SystemExit) and result.exit_code
    assert reason in result.output
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "line",
    [
        f"{EXPEDITION} --paper letter --players 2 -e MARK -e fountain --endurance --ink saver",
        f"{LEGENDS} --first-game --mode small-table --mode academy --players 5",
    ],
)
def test_every_page_says_how_often_to_print_it_and_holds_no_command(sheets, line):
    pages = sheets(line).values()
    assert all("Fieldpress · Print " in sheet.text and "--" not in sheet.text for sheet in pages)
    assert all("UNOFFICIAL" in sheet.text for sheet in pages)


def test_it_says_what_it_wrote_and_keeps_another_tables_set(tmp_path):
    said = run(f"{EXPEDITION} --mode solo --difficulty hard", tmp_path).output
    assert "lost-expedition.pdf" in said and "Print page 1 first" in said
    assert run(f"{EXPEDITION} --mode solo --difficulty hard --ink saver", tmp_path).exit_code == 0
    assert "--force" in run(f"{EXPEDITION} --mode solo", tmp_path).output


@pytest.mark.parametrize(("ink", "limit"), [("colour", 0.12), ("saver", 0.06)])
@pytest.mark.parametrize(
    "line",
    [EXPEDITION, f"{EXPEDITION} -e mountain --mode solo", LEGENDS, f"{LEGENDS} --mode small-table --mode ghost"],
)
def test_mean_ink(pdf, line, ink, limit):
    for image in page_images(pdf(f"{line} --ink {ink} --paper letter"), 100):
        assert 0.01 < 1 - np.asarray(image.convert("L")).mean() / 255 <= limit


def subsets(names):
    return [chosen for size in range(len(names) + 1) for chosen in combinations(names, size)]


def every_expedition(expansions):
    modes = ["", "--mode solo", "--mode co-op", "--mode head-to-head"]
    difficulties = ["", "--difficulty easy", "--difficulty normal", "--difficulty hard"]
    players = ["", *(f"--players {count}" for count in range(1, 6))]
    named = [" ".join(f"-e {name}" for name in chosen) for chosen in expansions]
    return [
        " ".join(parts) for parts in product([EXPEDITION], named, modes, difficulties, players, ["", "--endurance"])
    ]


def every_hunt():
    modes = subsets(["standard", "academy", "graduate", "ghost", "regions", "time-trial", "small-table"])
    named = [" ".join(f"--mode {mode}" for mode in chosen) for chosen in modes]
    players = ["", *(f"--players {count}" for count in range(1, 7))]
    return [" ".join(parts) for parts in product([LEGENDS], named, players, ["", "--first-game"])]


def proof(lines, monkeypatch):
    """Returns how many of the lines were accepted. The print options make each foot as long as it can be."""
    documents, accepted = [], 0
    monkeypatch.setattr("publisher.cli.aids.publish", lambda made, *_, **__: documents.extend(made))
    for line in lines:
        result = run(f"{line} --paper letter --ink saver", "unused")
        assert result.exit_code == 0 or isinstance(result.exception, SystemExit), line
        if documents:
            accepted += 1
            assert [fault for page in documents.pop().pages for fault in faults(page.drawing)] == [], line
    return accepted


def test_no_expedition_has_a_fault(monkeypatch):
    # Legal choices of players and Endurance: 12 with no mode, 4 solo, 10 co-operative and 2 head-to-head.
    each = 4 * (12 + 4 + 10 + 2)
    assert proof(every_expedition([()]), monkeypatch) == each
    named = every_expedition(subsets(EXPANSIONS)[1:])
    if os.environ.get("FIELDPRESS_EXHAUSTIVE"):
        assert proof(named, monkeypatch) == 15 * each
    else:
        assert proof(named[::7], monkeypatch) > 2 * each - 20  # Seven shares no factor with any option's count.


def test_no_hunt_has_a_fault(monkeypatch):
    # Legal choices of modes, times those of players and first game: no mode, group modes, solo modes, Time Trial.
    assert proof(every_hunt(), monkeypatch) == 13 + 7 * 12 + 12 * 2 + 4 * 7


def test_the_examples_in_the_help_and_the_manual_run(tmp_path):
    texts = [CliRunner().invoke(fieldpress, ["aids", *name, "--help"]).output for name in ([], [EXPEDITION], [LEGENDS])]
    texts.append((Path(__file__).parents[2] / "docs" / "table-aids.md").read_text(encoding="utf-8"))
    for number, text in enumerate(texts):
        examples = re.findall(r"^ *fieldpress aids (.+)$", text, re.MULTILINE)
        assert examples
        for place, line in enumerate(examples):
            assert run(line, tmp_path / f"{number}-{place}").exit_code == 0, line


def test_legends_counts_its_target_before_bonuses_and_explains_the_small_table(sheets):
    text = sheets(f"{LEGENDS} --players 3 --mode small-table")["Turn reference"].text
    assert all(rule in text for rule in ("except during a Hunt", "35 points of strength before any", "16 cards back"))
