"""A step gives the reason that a person would, and a hint keeps its promise."""

import re

import pytest

from positions import position, solved_positions
from publisher.model.clues import Count, If, Related, Some
from publisher.puzzles.solver.elimination import Premise, rules_of
from publisher.puzzles.solver.ideas import ideas_at
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import cells_of
from publisher.puzzles.solver.techniques import Deduction
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.solutions.hints import hints
from publisher.translation import LANGUAGES, printing_in
from solution_reading import CELLS, cells_in, holdings, terms_for, told

SHEET = position("round", 0, 10).sheet
SWAMP, HILLS, FOREST = (SHEET.world.regions[name] for name in ("swamp", "hills", "rainforest"))


def marked(only=(), found=()):
    """A map with each content kept to some cells, and some cells circled."""
    gone = [(cell, content) for content, cells in dict(only).items() for cell in SHEET.world.cells if cell not in cells]
    gone += [(cell, other) for cell, held in dict(found).items() for other in SHEET.world.contents if other != held]
    return SHEET.settle(SHEET.without(gone))


def glance(statement, marks):
    """The words for the first thing that a clue shows."""
    clue = Premise(SHEET, [statement])
    [propagator] = clue.propagators
    finding = next(each for each in propagator.look(marks).findings if each.cut & marks)
    link = Link(propagator, finding, marks, marks & ~finding.cut)
    worked = WorkedSolution(SHEET, [clue], [Deduction([clue], [link])])
    for language in LANGUAGES:
        with printing_in(language):
            assert not re.search("[{}|]", told(worked)[0].text)
    return told(worked)[0].text


def test_one_in_each_terrain_is_told_as_that_and_not_as_a_count_of_placements():
    marks = marked({"cuscus": (SWAMP[0], *HILLS, *FOREST)})
    text = glance(Related(("cuscus",), "same-terrain", ("cuscus",), (1, 3), 0, 0), marks)
    assert f"needs a cuscus in each terrain, and in the swamp that can only be {SWAMP[0]}: circle it." in text


def test_a_shared_terrain_is_named():
    together = Related(("cuscus",), "same-terrain", ("python",), (1, 1), 3, 3)
    assert glance(together, marked({"python": HILLS})).endswith("is in the hills: cross out cuscus everywhere else.")
    apart = Related(("lost",), "same-terrain", ("toad",), (1, 2), 0, 0)
    assert glance(apart, marked(found={SWAMP[0]: "toad"})).endswith("is in the swamp: cross out Lost Species there.")


def test_there_never_follows_a_place_where_something_is_not():
    text = glance(Count(("python",), "swamp", 0, 0), SHEET.blank)
    assert "there" not in text and cells_in(text.split(":")[1]) == set(SWAMP)


def test_a_limit_says_how_many_must_be_elsewhere():
    text = glance(Count(("lory",), "hills", 0, 3), marked({"lory": (*HILLS, SWAMP[0])}))
    assert f"so one lory must be elsewhere, and only {SWAMP[0]} will do: circle it" in text


@pytest.mark.parametrize(
    ("lories", "way"), [((*SWAMP[:2], *HILLS), "large"), ((*SWAMP, *HILLS[:2]), "small")], ids=["fewer", "more"]
)
def test_a_false_count_says_which_way_it_is_wrong(lories, way):
    never = Count(("python",), (1,), 1, 1)
    marks = marked({"lory": lories, "python": (2, 3)}, {SWAMP[0] if way == "large" else HILLS[0]: "lory"})
    assert f"the number given must be too {way}" in glance(If(Count(("lory",), "swamp", 2, 2), never), marks)


def test_a_count_of_types_names_the_types():
    one, two = SHEET.world.relations["adjacent"][15][:2]
    clue = Related(("lost",), "adjacent", ("lory", "cuscus", "toad", "python"), (2, 2), 1, 1, types=True)
    assert "has a lory and a toad already" in glance(clue, marked(found={15: "lost", one: "lory", two: "toad"}))


def test_a_mark_that_both_halves_of_a_clue_circle_is_circled():
    halves = Count(("lory",), (1, 2), 2, 2), Count(("lory",), (2, 3), 2, 2)
    clue = Premise(SHEET, [Some(halves, 1, 1)])
    [(cited, move)] = ideas_at(SHEET, [clue], SHEET.blank)
    [step] = told(WorkedSolution(SHEET, [clue], [Deduction(cited, [move])]))
    assert step.text.endswith("Whichever it is, 2 is a lory: circle it.")


def test_a_toad_that_falls_short_has_too_few_neighbours_that_can_be_empty():
    checked = 0
    for worked in solved_positions():
        for step, wording in zip(worked.steps, told(worked), strict=True):
            for cells in re.findall(rf"^The toad rule[^.]*, so ({CELLS}) falls? short", wording.text):
                empty = set(cells_of(worked.sheet.zone(step.before, "empty")))
                for cell in cells_in(cells):
                    assert len(empty & set(worked.sheet.world.relations["adjacent"][cell])) < 2
                    checked += 1
    assert checked > 3


def test_a_hint_has_no_bare_number_and_says_only_what_is_so():
    for worked in solved_positions():
        for hint in hints(terms_for(worked), worked):
            assert not re.search(r"\d", re.sub(rf"(clue|area|sector)s? {CELLS}", "", hint)), hint
            facts = set(holdings(hint.split("Suppose")[0], worked.sheet.world))
            assert facts <= set(worked.sheet.facts(worked.solution)), hint


def test_the_first_hint_counts_what_the_second_reveals():
    several = 0
    for worked in solved_positions():
        first, second, _ = hints(terms_for(worked), worked)
        if (placed := re.search(r"places? (\w+) (\w+)", first)) and second.startswith("You can be sure"):
            numbers = {"a": 1, "an": 1, "the": 1, "Planet": 1, "both": 2, "two": 2, "three": 3, "four": 4, "five": 5}
            count = numbers[placed[2] if placed[1] == "all" else placed[1]]
            assert count == len(cells_in(second.split(".")[0])), (first, second)
            several += count > 1
    assert several > 5


def test_the_second_hint_names_every_statement_that_its_find_takes():
    promises = 0
    for worked in solved_positions():
        terms, sheet = terms_for(worked), worked.sheet
        if promise := re.search(r"Go on with (.*) to find (.*)\.", hints(terms, worked)[1]):
            named = [clue for number, clue in enumerate(worked.clues, 1) if number in cells_in(promise[1])]
            named += [rule for rule in rules_of(sheet) if terms.words.name(rule.rule) in promise[1]]
            allowed = {each.rule or each for each in named}
            found = set()
            for step in worked.steps[worked.steps.index(worked.first_result) + 1 :]:
                if step.supposes or not {each.rule or each for each in step.premises} <= allowed:
                    break
                found |= sheet.by_content(sheet.newly_known(step.before, step.after)).keys()
            assert any(terms.words.label(content)[:3] in promise[2] for content in found), promise[0]
            promises += 1
    assert promises > 20


def test_the_last_hint_gives_a_foothold_even_before_a_whole_kind_is_found():
    partial = 0
    for worked in solved_positions():
        hint = hints(terms_for(worked), worked)[2]
        facts = list(holdings(hint.split(", take")[0], worked.sheet.world)) if hint.startswith("Once") else []
        partial += bool(facts) and len(facts) < worked.sheet.world.totals[facts[0][1]]
    assert partial > 3


def test_no_terrain_is_named_for_partners_that_may_be_in_two():
    together = Related(("cuscus",), "same-terrain", ("python",), (1, 1), 3, 3)
    assert not re.search("hills|swamp|rainforest", glance(together, marked({"python": (*HILLS, *SWAMP)})))


def test_fewer_members_than_terrains_are_not_said_to_need_one_in_each():
    apart = Related(("toad",), "same-terrain", ("toad",), (1, 2), 0, 0)
    text = glance(apart, marked({"toad": (SWAMP[0], *HILLS)}))
    assert f"{SWAMP[0]} is a toad" in text and "each terrain" not in text
