"""A review keeps to the rules of play: whose turn a line is, what it cost, what was legal and what was known."""

import json
import re
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from publisher.analysis.entries import entries
from publisher.analysis.log import Researched, Revealed, Surveyed, answered, fitting_all, layouts_fitting
from publisher.analysis.pawn import Pawn
from publisher.analysis.review import review
from publisher.cli.options import DealRequest
from publisher.cli.review import review as review_command
from publisher.cli.sources import recall
from publisher.editions.catalogue import deal_game
from publisher.games.catalogue import art_for, game_named
from publisher.pages.review import review_document
from publisher.paper.proofreader import faults
from publisher.text.log_lines import shorthand
from publisher.text.reading.logs import read_log
from publisher.text.review import ReviewText

LOGS = Path(__file__).with_name("logs")
SKY, ISLAND = "BR29-KYP5-8N5D", "BRTD-43X6-FRA8"


@cache
def game(typed):
    code, setting = recall(typed, DealRequest(None, None, {}))
    return setting, deal_game(setting, code)


def read(code, lines):
    setting, _ = game(code)
    return read_log(lines.replace("|", "\n"), setting, art_for(setting).log_words)


def reviewed(code, lines):
    return review(*game(code), read(code, lines))


def told(code, lines):
    setting, _ = game(code)
    words = ReviewText(reviewed(code, lines), setting.world, art_for(setting).log_words)
    return " ".join([*(text for section in words.sections() for text in section.paragraphs), *words.footnotes()])


def open_moves(code, lines):
    """Instead of the last line."""
    setting, record = game(code)
    pawn = Pawn(setting, record.seats["south"].start)
    return [pawn.follow(entry) for entry in entries(setting, record, read(code, lines))][-1]


@pytest.fixture
def run(command, tmp_path):
    def run(code, lines, *options):
        (tmp_path / "log.txt").write_text(lines.replace("|", "\n"), "utf-8")
        result = command("review", code, tmp_path / "log.txt", *options)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout) if "--json" in options else " ".join(result.stdout.split())

    return run


def log(name):
    return (LOGS / f"{name}.txt").read_text("utf-8")


def test_a_lucky_locate_was_a_guess(run):
    assert run(SKY, log("lucky-guess"), "--json")["could_locate_after"] is None
    report = run(SKY, log("lucky-guess"))
    assert "A Locate was never safe" in report
    assert "right, but a guess: it fitted 114 of the 4,446 layouts" in report


def test_nothing_after_the_right_locate_makes_it_safe():
    assert reviewed(SKY, "locate 6, 5 asteroid, 7 comet|target 5|target 7").safe_at is None


def test_a_locate_that_names_only_the_place_is_checked(run):
    [wrong], [right] = (run(SKY, f"locate {cell} = right", "--json")["turns"] for cell in (5, 6))
    assert (wrong["answer"], wrong["miscopied"], wrong["layouts"]) == (False, True, 4446)
    assert (right["answer"], right["miscopied"], right["hiding_places"]) == (True, False, [6])


def test_a_solo_log_is_followed(run):
    found = run(ISLAND, log("solo-log"), "--json")
    turns = found["turns"]
    assert [turn["line"] for turn in turns] == list(range(1, 28))
    assert not any(turn["miscopied"] for turn in turns)
    own = {turn["line"]: (turn["least_time"], turn["time"]) for turn in turns if turn["turn"]}
    # One of the three town cards is never named, so it may have sped the walks on lines 11 and 15.
    assert own == {
        **dict.fromkeys((2, 4, 6, 9), (1, 1)),
        **dict.fromkeys((3, 5, 7, 14, 22), (2, 2)),
        **dict.fromkeys((11, 15), (1, 3)),
        27: (5, 5),
    }
    assert [turn["turn"] for turn in turns if turn["turn"]] == list(range(1, 13))
    assert not any(turn["time"] for turn in turns if not turn["turn"])
    assert [turn["layouts"] for turn in turns[6:8]] == [134, 82]
    assert found["could_locate_after"] == 15
    [better] = (turn["better"] for turn in turns if turn["better"])
    assert not better["statement"].startswith("town")


def test_the_report_leads_with_three_things(run):
    report = run(ISLAND, log("solo-log"))
    for part in (
        "A Locate was safe after turn 10: the Lost Species in area 16, beside",
        "You took 1 more turn, which cost 2 time. The deduction",
        "Before turn 10, the Lost Species could be in area 6, 7, 9 or 16.",
        "same terrain as the python",
        'Turn 8, "7 10 16 lory", left 22 of 24 layouts.',
        "Asked or heard",
    ):
        report = report[report.index(part) :]
    assert "guess" not in told(ISLAND, log("solo-log"))


def test_time_that_a_town_card_may_have_saved_is_not_added_up():
    assert "You took 2 more turns. " in told(ISLAND, log("solo-log").replace("8-11 toad = 0", "8-11 toad|7 toad"))


@pytest.mark.parametrize(
    ("lines", "costs"),
    [
        ("3 toad|cam 4", [(3, 3), (4, 4)]),
        ("town A|3 toad|cam 4|2-5 toad", [(1, 1), (1, 3), (2, 4), (2, 2)]),
        ("town A (Birders)|3 toad|cam 4", [(1, 1), (3, 3), (4, 4)]),
        ("town A (Pathfinder)|3 toad|4 toad", [(1, 1), (2, 2), (2, 2)]),
        ("town A|3 toad (Pathfinder)|4 toad", [(1, 1), (2, 2), (2, 2)]),
        ("town A (Trailblazer)|3 toad|4 toad (Trailblazer)|5 toad", [(1, 1), (1, 3), (1, 1), (3, 3)]),
        ("town A (Hills Expert)|cam 3|cam 4 (Hills Expert)|cam 13", [(1, 1), (4, 4), (2, 2), (4, 4)]),
        ("town A + B|3 toad", [(1, 1), (3, 3)]),
        ("town A (Town Elder)|town B|3 toad", [(1, 1), (0, 0), (3, 3)]),
        ("town A|town B (Town Elder)|3 toad", [(1, 1), (0, 0), (3, 3)]),
        ("town A|town B", [(1, 1), (0, 1)]),
        ("rival 4|cam 4", [(0, 0), (4, 4)]),
        ("rival 4|3 toad|cam 4|cam 5", [(0, 0), (3, 3), (0, 0), (4, 4)]),
        ("locate 16, 7 cuscus, 8 empty|rival 4|cam 4", [(5, 5), (0, 0), (0, 0)]),
    ],
)
def test_costs_follow_the_town_cards(lines, costs):
    assert [entry.cost for entry in entries(*game(ISLAND), read(ISLAND, lines))] == costs


def test_a_report_that_the_rival_cannot_have_made_is_left_out():
    empty, wrong_animal = reviewed(ISLAND, "rival 16|rival 4 lory").rows
    assert (bool(empty.slips), empty.layouts) == (True, 13729)
    assert (bool(wrong_animal.slips), wrong_animal.newly_certain[4]) == (True, "python")


def test_a_token_tells_nothing_until_the_line_with_its_verdict():
    placed, checked = reviewed(ISLAND, "sighting 4 python|sighting 4 python = right").rows
    assert (placed.layouts, checked.newly_certain[4]) == (13729, "python")


def test_a_safe_locate_that_rests_on_a_check_with_no_verdict_says_so():
    lines = "Planet X is in sector 6|target 5|theory 7 comet"
    assert "after the check of 7, which followed turn 1" in told(SKY, lines)
    assert "Without those, it was never safe." in told(SKY, lines)
    assert "Without those, it was safe only after turn 2." in told(SKY, f"{lines}|target 7")
    assert "Without those" not in told(SKY, f"{lines} = right")


def test_what_a_log_leaves_out_is_pointed_out():
    assert 'no line like "facts spring 4" or "conference 1"' in told(SKY, "1 gas|5 gas|9 gas|1 asteroid")
    assert "no line like" not in told(SKY, "facts spring 0|1 gas|5 gas|9 gas")


@pytest.mark.parametrize(
    "unheard", ["sighting 9 lory|sighting 4 python", "locate 16, 7 cuscus, 8 empty", "locate 5, 4 python, 6 lory"]
)
def test_a_hint_has_no_verdict_that_the_log_lacks(run, unheard):
    lines = "facts south 4|2-7 lory"
    assert run(ISLAND, f"{lines}|{unheard}", "--hint", "--json") == run(ISLAND, lines, "--hint", "--json")


def test_a_hint_says_that_it_skipped_unchecked_tokens(run):
    hint = run(ISLAND, log("unchecked-sighting"), "--hint")
    assert hint.startswith("Nothing more")
    assert "only once it has been checked" in hint


@pytest.mark.parametrize("untrue", ["sighting 9 lory = right", "rival 9 lory", "rival 9", "locate 5 = right"])
def test_a_hint_never_corrects_a_verdict(run, untrue):
    assert "wrongly" not in run(ISLAND, untrue, "--hint")


def test_research_is_not_advised_twice_running(run):
    assert not any(turn["better"] for turn in run(SKY, log("research-twice"), "--json")["turns"])
    for lines, is_open in (("1-6 asteroid", False), ("2-7 asteroid", False), ("locate 1|7-12 gas", True)):
        assert any(move.action == "research" for move in open_moves(SKY, f"research F|{lines}")) == is_open


def test_no_move_needs_a_token_that_may_be_spent():
    assert {move.action for move in open_moves(ISLAND, "3 toad")} == {"survey", "reveal", "research"}
    assert {move.action for move in open_moves(ISLAND, "town A|cam 1|2 toad")} == {"survey"}
    assert {move.action for move in open_moves(SKY, "target 1|target 5|9 gas")} == {"survey", "research"}


def test_a_wrong_theory_may_have_turned_the_sky():
    def in_view(lines):
        return {move.cell for move in open_moves(SKY, lines) if move.cell}

    assert in_view("1-3 gas|theory 1 gas = right|7 gas") == {5, 6, 7, 8, 9, 10}
    assert in_view("1-3 gas|theory 2 gas = wrong|7 gas") == {6, 7, 8, 9, 10}


def test_a_move_that_the_clock_forbids_leaves_only_what_is_in_view_either_way():
    assert {move.cell for move in open_moves(SKY, "research F|1-6 asteroid") if move.cell} == {2, 3, 4, 5, 6}


def test_a_look_up_may_have_been_paid_for():
    assert "reveal" not in {move.action for move in open_moves(ISLAND, "rival 4|3 toad|cam 4|4 3 toad")}


def played(setting, record, chance, length=12):
    """A legal game at random. Each log line comes with the moves that were really open then."""
    words, turns, unread = art_for(setting).log_words, [], list("ABCDEF")
    start = record.seats["south"].start
    lines = [("facts south 4", [])] * (chance.random() < 0.7)
    for _ in range(length):
        moves = setting.rival_rules.moves(setting.track, start, turns)
        action = chance.choice(["survey", "survey", *{move.action: 0 for move in moves if unread or move.cells}])
        move = chance.choice([move for move in moves if move.action == action])
        if action == "survey":
            ask = chance.choice(next(route.asks for route in setting.routes if route.cells == move.cells))
            event = Surveyed(move.cells, ("empty", setting.world.hidden) if ask == "appears-empty" else (ask,))
        else:
            event = Revealed(move.cell) if move.cell else Researched(unread.pop())
        lines.append((shorthand([event], setting.world, words), moves))
        turns.append(move)
        if chance.random() < 0.2:
            empty = next(cell for cell, content in record.solution.items() if content == "empty")
            lines.append((f"check {empty} {setting.world.visible[1]} = wrong", []))
            turns[-1] = replace(move, time=move.time + chance.randrange(2))
    return lines


@pytest.mark.parametrize("code", [SKY, ISLAND])
@pytest.mark.parametrize("seed", range(12))
def test_advice_is_legal_and_leaves_fewer_layouts(code, seed):
    setting, record = game(code)
    lines = played(setting, record, Random(seed))
    log = read(code, "|".join(line for line, _ in lines))
    pawn = Pawn(setting, record.seats["south"].start if "facts" in lines[0][0] else None)
    for entry, (line, legal) in zip(entries(setting, record, log), lines, strict=True):
        offered, legal = ({(m.action, m.cells, m.cell) for m in moves} for moves in (pawn.follow(entry), legal))
        assert offered <= legal, line
        assert bool(offered) == bool(legal), line

    found = review(setting, record, log)
    if weakest := found.weakest:
        row, instead = found.rows[weakest.place], setting.table.everything
        for event in [*(line.event for line in log[: weakest.place]), weakest.better.event]:
            instead &= layouts_fitting(answered(event, setting, record), setting.table)
        assert weakest.better.layouts == instead.bit_count() < row.layouts
        assert weakest.better.time <= row.entry.cost.most
        assert found.safe_at is None or weakest.place <= found.safe_at


def test_each_step_of_a_deduction_follows_from_the_log():
    what_ifs = 0
    for code, seed in product((SKY, ISLAND), range(10, 25)):
        setting, record = game(code)
        table = setting.table
        found = reviewed(code, "|".join(line for line, _ in played(setting, record, Random(seed), 30)))
        for each in found.breakthroughs:
            events = [event for row in found.rows[: each.place + 1] for event in row.entry.true]
            possible = table.possible(fitting_all(events, table))
            assert all(possible[cell] == (content,) for cell, content in each.settles.items())
            if worked := each.worked:
                crossed = worked.sheet.facts(worked.start & ~worked.solution)
                assert not any(content in possible[cell] for cell, content in crossed)
                assert set(worked.sheet.facts(worked.sheet.newly_known(worked.start, worked.solution))) & {
                    *each.settles.items()
                }
                assert all(step.moves[0].case.fails for step in worked.steps if step.effort)
                what_ifs += worked.what_ifs
    assert what_ifs


def test_a_question_that_may_have_cost_little_is_not_compared_with_dearer_ones():
    """The walk may have cost 1, so no boat is offered. Without the card, one is."""
    assert len(reviewed(ISLAND, "facts south 0|town A|1 python").weakest.better.event.cells) <= 3
    assert len(reviewed(ISLAND, "facts south 0|town A (Birders)|1 python").weakest.better.event.cells) > 3


@pytest.mark.parametrize(
    ("name", "choices", "column"),
    [("lost-species", {"island": island, "species": "zugs-monitor"}, 0) for island in ("narrow", "round")]
    + [("planet-x", {"sky": sky}, 1) for sky in ("standard", "expert")],
)
def test_the_examples_in_the_help_are_legal(name, choices, column):
    _, setting = game_named(name).choose(choices, 1)
    rows = review_command.help.split("\b")[1].strip().splitlines()[1:]
    examples = [re.split(r"\s{2,}", row.strip())[column] for row in rows]
    assert len(read_log("\n".join(examples), setting, art_for(setting).log_words)) >= len(rows) == 8


def test_the_maps_make_way_for_a_long_deduction(monkeypatch):
    setting, record = game(ISLAND)
    art = art_for(setting)
    words = ReviewText(reviewed(ISLAND, log("solo-log")), setting.world, art.log_words)
    when, deduction, weakest = words.sections()
    monkeypatch.setattr(words, "sections", lambda: [when, *[deduction] * 4, weakest])
    assert [faults(page.drawing) for page in review_document(art, record, words).pages] == [[], [], []]
