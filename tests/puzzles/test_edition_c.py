"""Edition C's puzzles keep their guarantees, judged from their records by the tests' own reading of a clue."""

import dataclasses
import json
from collections import Counter
from functools import cache
from itertools import pairwise
from types import SimpleNamespace

import msgspec
import pytest
from msgspec.structs import replace

from publisher.cli.sources import restore
from publisher.editions.puzzles import make_puzzle
from publisher.errors import FieldpressError
from publisher.games.catalogue import GAMES
from publisher.games.lost_species.game import expedition
from publisher.games.lost_species.shipped import shipped_island
from publisher.games.lost_species.species.species import Species
from publisher.model.clues import Alike, Compare, Count, If, Related, Side, Some
from publisher.model.codes import Code
from publisher.model.puzzle_record import PuzzleRecord
from publisher.proof.table import Table
from publisher.puzzles.book_plan import Order, fill, plan
from publisher.puzzles.grades import BANDS
from publisher.puzzles.make import own_puzzle
from publisher.puzzles.promises import disguises_a_given, has_ideas
from publisher.puzzles.reasoned_solution import reason_out
from publisher.puzzles.recipes import b, c
from publisher.puzzles.solver.marks import Sheet
from publisher.verification import puzzles
from publisher.verification.puzzles import check_ideas, check_puzzle

ISLANDS, SKY = GAMES["lost-species"], GAMES["planet-x"]
ROUND = {"island": "round", "species": "zugs-monitor"}
ORDERS = {
    "junior": Order(ISLANDS, {}, 1, "junior", "c"),
    "starter": Order(ISLANDS, {"island": "random"}, 2, "starter", "c"),
    "beginner": Order(ISLANDS, ROUND, 3, "beginner", "c"),
    "experienced": Order(ISLANDS, {"island": "random"}, 4, "experienced", "c"),
    "genius": Order(SKY, {}, 5, "genius", "c"),
    "comparisons": Order(ISLANDS, ROUND, 6, "experienced", "c", "comparisons"),
    "conditions": Order(SKY, {}, 7, "beginner", "c", "conditions"),
    "witnesses": Order(ISLANDS, ROUND, 8, "beginner", "c", "witnesses"),
}
KINDS = {"comparisons": {"compare", "alike"}, "conditions": {"if", "some"}, "witnesses": {"some"}}
PLAIN = {"count", "related", "band"}


@cache
def made(name):
    setting, code = ORDERS[name].choose()
    return setting, make_puzzle(setting, code)


def failures(checks):
    return [check.name for check in checks if not check.holds]


def leaves(value):
    """A clue's JSON, and every object inside it."""
    if isinstance(value, dict):
        yield value
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from leaves(each)


@pytest.mark.parametrize("name", ORDERS)
def test_a_record_read_back_passes_every_check_in_the_oldest_format_that_holds_it(name):
    record = msgspec.json.decode(made(name)[1].line(), type=PuzzleRecord)
    assert not failures(check_puzzle(restore(record), record))
    assert record.format == (2 if name in ("junior", *KINDS) else 1)
    assert record.effort in BANDS[ORDERS[name].level]


@pytest.mark.parametrize("name", ORDERS)
def test_few_clues_list_cells_and_many_relate_contents(name):
    clues = [list(leaves(clue)) for clue in json.loads(made(name)[1].line())["clues"]]
    listed = sum(any(isinstance(each.get("in"), list) or "cells" in each for each in clue) for clue in clues)
    related = sum(
        any(each.get("to", each.get("what")) != each.get("what") for each in clue)
        or (clue[0]["kind"] == "compare" and clue[0]["left"]["what"] != clue[0]["right"]["what"])
        for clue in clues
    )
    assert 3 * listed <= len(clues) <= 3 * related


@pytest.mark.parametrize("name", ["beginner", "experienced", "comparisons", "witnesses"])
def test_without_the_species_rule_there_are_other_answers(name):
    setting, record = made(name)
    world = setting.world
    table = Table(dataclasses.replace(world, rules={**world.rules, "lost": ()}))
    assert table.where_all(record.clues).bit_count() > 1 == setting.table.where_all(record.clues).bit_count()


@pytest.mark.parametrize("twist", KINDS)
def test_a_twist_has_its_own_clues_and_needs_them(twist):
    setting, record = made(twist)
    kinds = [clue["kind"] for clue in json.loads(record.line())["clues"]]
    assert record.twist == twist and set() != set(kinds) - PLAIN <= KINDS[twist]
    plain = [clue for clue, kind in zip(record.clues, kinds, strict=True) if kind in PLAIN]
    assert setting.table.where_all(plain).bit_count() > 1


@pytest.mark.parametrize("name", ["beginner", "experienced", "genius", *KINDS])
def test_a_solution_has_a_named_idea_and_keeps_the_hidden_one_for_after_its_hardest_step(name):
    setting, record = made(name)
    worked = reason_out(setting.world, record)
    assert any(step.effort and worked.idea(step).is_named for step in worked.steps)
    assert not worked.sheet.is_found(worked.climax.before, setting.world.hidden)
    assert record.level != "beginner" or not worked.what_ifs


def test_a_starters_clues_never_list_a_given_cell():
    for seed in range(12):
        record = make_puzzle(*Order(SKY, {}, seed, "starter", "c").choose())
        given = {cell for cell, crossed in Counter(cell for cell, _ in record.crossed).items() if crossed == 5}
        assert given and not any(given.intersection(clue.where) for clue in record.clues if isinstance(clue, Count))


def test_every_junior_puzzle_is_small_and_takes_only_glances():
    for seed in range(25):
        setting, code = Order(ISLANDS, {}, seed, "junior", "c").choose()
        record = make_puzzle(setting, code)
        assert 7 <= len(record.board["areas"]) <= 10 and len(record.clues) <= 5 and not record.crossed
        assert Counter(record.solution.values()) == record.totals and len(record.totals) == 4
        assert not record.species["rules"] and all(len(step.clues) <= 1 and not step.rules for step in record.steps)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"totals": None}, "missing"),
        ({"totals": {"lory": 2, "lost": 1, "empty": 7}}, "two or three animals"),
        ({"totals": {"lory": 9, "toad": 9, "lost": 1, "empty": 7}}, "add up"),
        ({"code": str(Order(ISLANDS, {}, 2, "junior", "c").choose()[1])}, "damaged"),
    ],
)
def test_a_damaged_junior_record_is_refused(change, message):
    with pytest.raises(FieldpressError, match=message):
        restore(replace(made("junior")[1], **change))


def test_a_junior_puzzle_with_six_clues_fails():
    setting, record = made("junior")
    assert failures(check_puzzle(setting, replace(record, code="", clues=(record.clues * 2)[:6]))) == ["Junior"]


def test_a_level_outside_its_band_fails(monkeypatch):
    setting, record = made("beginner")
    code = str(dataclasses.replace(Code.parse(record.code), level="genius"))
    forged = replace(record, code=code, level="genius")
    monkeypatch.setattr(puzzles, "generate", lambda *_: (forged, None))
    assert failures(check_puzzle(setting, forged)) == ["Graded"]


def test_a_record_that_drops_its_twist_is_not_genuine():
    setting, record = made("conditions")
    assert failures(check_puzzle(setting, replace(record, twist=None))) == ["Genuine"]


def place_of(record, content):
    return next(cell for cell, held in record.solution.items() if held == content)


def relating(times=12):
    """True clues that keep up the mix."""
    return [Related(("python",), "adjacent", ("cuscus",), (1, 3), 0, 0)] * times


def python_named_twice(record):
    home = place_of(record, "python")
    others = [cell for cell in record.solution if cell != home]
    return [*relating(), *(Count(("python",), (home, other), 1, 1) for other in others[:2])]


def species_rule_as_a_clue(record):
    return [*relating(), Related(("lost",), "within-2", ("python",), (1, 1), 0, 0)]


@pytest.mark.parametrize(
    ("name", "added"),
    [
        ("Ideas", lambda record: [Count(("lory",), (1, 2, 3), 0, 3)] * 9 + relating(6)),
        ("Ideas", lambda record: [Count(("lory",), "coast", 0, 4)] * 20),
        ("No givens", python_named_twice),
        ("Species matters", species_rule_as_a_clue),
    ],
)
def test_verify_notices_each_broken_guarantee(monkeypatch, name, added):
    setting, record = made("beginner")
    forged = replace(record, clues=(*record.clues, *added(record)))
    monkeypatch.setattr(puzzles, "generate", lambda *_: (forged, None))
    assert set(failures(check_puzzle(setting, forged))) - {"Every clue used", "Graded"} == {name}


def test_verify_notices_a_twist_that_does_not_matter():
    setting, record = made("beginner")
    idle = Compare(Side(("lory",), "coast"), Side(("lory",), "coast"), "equal")
    assert failures(check_ideas(setting, replace(record, twist="comparisons", clues=(*record.clues, idle)))) == [
        "Twist matters"
    ]


def test_cells_listed_inside_a_twist_count_as_listed():
    related, listed = relating(1)[0], Count(("lory",), (1, 2), 1, 1)
    assert has_ideas([related, related, listed])
    for clue in (If(related, listed), Some((related, listed), 1, 1), Alike((1, 2), True)):
        assert not has_ideas([related, clue, listed])


def test_comets_that_the_map_and_one_clue_settle_are_a_given():
    setting = SKY.choose({}, 1)[1]
    sheet = Sheet(setting.world)
    start = sheet.without((cell, "comet") for cell in setting.world.cells if cell not in (2, 3, 5, 7, 11))
    assert disguises_a_given(sheet, [Count(("comet",), (1, 2, 3, 4, 5), 0, 0)], start)
    assert not disguises_a_given(sheet, [Count(("comet",), (1, 2, 3, 4), 0, 0)], start)


def test_a_species_whose_rule_says_nothing_is_refused():
    setting = expedition(shipped_island("round"), Species("yeti", "Yeti", (Count(("lost",), "coast", 0, 1),)))
    with pytest.raises(FieldpressError, match="rules nothing out"):
        make_puzzle(setting, Code(1, 31, 1, "beginner", ("2222",), "c"))


def test_somebodys_own_clues_may_have_a_twist():
    setting, record = made("witnesses")
    own = own_puzzle(setting, record.clues, record.solution)
    assert (own.code, own.format, own.twist, own.level, own.effort) == ("", 2, "witnesses", "beginner", record.effort)
    assert not failures(check_puzzle(setting, own))


@pytest.mark.parametrize(
    ("recipe", "game", "choices", "level", "twist", "message"),
    [
        (c, ISLANDS, {}, "starter", "witnesses", "takes no twist.*beginner, experienced or genius"),
        (c, ISLANDS, {}, "junior", "conditions", "takes no twist"),
        (c, SKY, {}, "junior", None, "has no junior puzzles"),
        (c, ISLANDS, {"island": "round"}, "junior", None, "small island of its own"),
        (b, ISLANDS, {}, "junior", None, "Edition B has no junior"),
        (b, SKY, {}, "mixed", "comparisons", "Edition B has no puzzles with comparisons"),
    ],
)
def test_what_an_edition_does_not_make_is_refused(recipe, game, choices, level, twist, message):
    with pytest.raises(FieldpressError, match=message):
        plan(recipe.RECIPE, game, choices, 1, 3, level, twist)


def test_a_code_for_a_kind_that_its_edition_lacks_is_refused():
    with pytest.raises(FieldpressError, match="mistyped"):
        make_puzzle(*Order(SKY, {}, 1, "starter", "c", "witnesses").choose())


def sketched(orders):
    """Stand-ins whose maps, answers and themes often clash, as real ones seldom do."""
    for order in orders:
        number = order.seed
        fields = {"board": {"map": number % 53}, "solution": {1: str(number % 59)}, "effort": number % 40}
        fields |= {"opening": "aabcd"[number % 5], "climax": "aaabbcd"[number % 7], "level": order.level}
        yield SimpleNamespace(record=replace(made("junior")[1], **fields))


def test_a_book_repeats_no_map_or_answer_and_its_neighbours_differ():
    orders = [plan(c.RECIPE, ISLANDS, {}, seed, 9, "mixed") for seed in (1, 2)]
    assert {order.choices["island"] for order in orders[0]} == {"random"}
    chapters = [[each.record for each in chapter] for chapter in fill(c.RECIPE, orders, sketched)]
    book = [record for chapter in chapters for record in chapter]
    assert len({record.board["map"] for record in book}) == len({record.solution[1] for record in book}) == 18
    for chapter, own in zip(chapters, orders, strict=True):
        assert [record.level for record in chapter] == [order.level for order in own]
        assert all(one.opening != other.opening and one.climax != other.climax for one, other in pairwise(chapter))


def test_avoided_answers_are_kept_out_and_a_chosen_island_stays():
    orders = plan(c.RECIPE, ISLANDS, {"island": "round"}, 1, 12, "beginner")
    assert {order.choices["island"] for order in orders} == {"round"}
    first = [each.record for each in fill(c.RECIPE, [orders], sketched)[0]]
    second = [each.record for each in fill(c.RECIPE, [orders], sketched, avoid=first)[0]]
    assert len({record.solution[1] for record in (*first, *second)}) == 24


def test_a_book_whose_puzzles_all_open_alike_is_still_made():
    def alike(orders):
        return [SimpleNamespace(record=replace(each.record, opening="lory")) for each in sketched(orders)]

    assert len(fill(c.RECIPE, [plan(c.RECIPE, SKY, {}, 1, 4, "beginner")], alike)[0]) == 4
