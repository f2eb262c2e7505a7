"""Whole puzzles of both editions, held to Z3 step by step."""

import dataclasses
from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from made_puzzles import A_CASES, B_CASES, ISLAND_CASES, SKY_CASES, chosen, cited, explained, made
from publisher.editions.catalogue import EDITIONS
from publisher.editions.puzzles import gathered, make_puzzle, recipe_of
from publisher.errors import FieldpressError, ProofError
from publisher.games.catalogue import GAMES
from publisher.games.lost_species.game import expedition
from publisher.games.lost_species.shipped import shipped_island
from publisher.games.lost_species.species.species import Species
from publisher.model.clues import Count, Related, meaning_of
from publisher.model.codes import Code
from publisher.model.puzzle_record import LEVELS_WITH_RULES
from publisher.puzzles.book_plan import fill, plan
from publisher.puzzles.make import make_worked, own_puzzle
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.solutions.explanation import explain_order

each_puzzle = pytest.mark.parametrize("case", B_CASES + A_CASES, ids=str)


def of_level(*levels):
    return [case for case in B_CASES if case[2] in levels]


def walk(setting, record):
    """Each step, with the statements that it cites and the marks crossed out before it."""
    crossed = list(record.crossed)
    for step in record.steps:
        statements = [(record.clues[number - 1],) for number in step.clues]
        yield step, statements + [setting.world.rules[name] for name in step.rules], list(crossed)
        crossed += step.cross


def survives(setting, statements, crossed, mark):
    parts = [part for statement in statements for part in statement]
    return setting.prover.allows(parts, holding=[mark], crossed=crossed)


@each_puzzle
def test_every_step_is_sound_and_needs_all_it_cites(case):
    setting, record = made(*case)
    for step, statements, crossed in walk(setting, record):
        assert not any(survives(setting, statements, crossed, mark) for mark in step.cross)
        for rest in combinations(statements, len(statements) - 1) if statements else ():
            assert any(survives(setting, rest, crossed, mark) for mark in step.cross)


@each_puzzle
def test_the_steps_reach_the_solution_at_the_right_grade_with_every_clue(case):
    setting, explanation = explained(*case)
    record = explanation.record
    marks = {(cell, content) for cell in setting.world.cells for content in setting.world.totals}
    crossed = [*record.crossed, *(mark for step in record.steps for mark in step.cross)]
    assert sorted(crossed) == sorted(marks - set(record.solution.items()))
    circled = [*explanation.given.items(), *(mark for step in record.steps for mark in step.circle)]
    assert sorted(circled) == sorted(record.solution.items())
    assert max(map(cited, record.steps)) == LEVELS_WITH_RULES.index(record.level) + 1
    assert {number for step in record.steps for number in step.clues} == set(range(1, len(record.clues) + 1))
    assert 3 <= len(record.clues) <= 14


@pytest.mark.parametrize("case", [case for case in SKY_CASES if case[0] == "standard"] + ISLAND_CASES[:2], ids=str)
def test_the_table_of_layouts_agrees_that_there_is_one_solution(case):
    setting, record = made(*case)
    layouts = setting.table.where_all(record.clues)
    for mark in record.crossed:
        layouts = setting.table.without(layouts, *mark)
    assert setting.table.possible(layouts) == {cell: (content,) for cell, content in record.solution.items()}


def easier_steps(setting, record):
    """The steps at which some smaller set of statements, cited or not, would have crossed something out."""
    everything = [*((clue,) for clue in record.clues), *setting.world.rules.values()]
    wrong = [*record.crossed, *(mark for step in record.steps for mark in step.cross)]
    for step, statements, crossed in walk(setting, record):
        marks = wrong[len(crossed) :] if statements else []
        if any(has_small_refutation(setting, everything, len(statements) - 1, crossed, mark) for mark in marks):
            yield step


def has_small_refutation(setting, statements, size, crossed, mark):
    """Whether `size` of the statements rule the mark out. They would all avoid one of `size + 1` blocks."""
    if not size:
        return not survives(setting, [], crossed, mark)
    if survives(setting, statements, crossed, mark):
        return False
    if len(statements) <= size:
        return True
    fewer = ([s for place, s in enumerate(statements) if place % (size + 1) != block] for block in range(size + 1))
    return any(has_small_refutation(setting, rest, size, crossed, mark) for rest in fewer)


@pytest.mark.parametrize("case", [*ISLAND_CASES[1:4], SKY_CASES[4], A_CASES[1]], ids=str)
def test_no_easier_step_exists_when_a_harder_one_is_taken(case):
    """In the solution that sets the level. The printed one may prefer an idea that cites more to a what-if."""
    setting, code = chosen(*case)
    graded = make_puzzle(setting, code)
    assert not list(easier_steps(setting, graded))
    assert max(map(cited, made(*case)[1].steps)) == max(map(cited, graded.steps))


def test_the_search_for_easier_steps_finds_one_that_was_passed_over():
    setting, record = made(*ISLAND_CASES[1])
    padded = replace(record.steps[0], rules=("toad", "python"))
    assert next(easier_steps(setting, replace(record, steps=(padded, *record.steps[1:])))) == padded


@pytest.mark.parametrize("case", of_level("starter"), ids=str)
def test_a_starter_gives_some_cells_but_not_the_hiding_place(case):
    setting, explanation = explained(*case)
    assert len(explanation.given) >= 3 and setting.world.hidden not in explanation.given.values()
    assert len(explanation.record.clues) <= 6


def test_there_are_no_what_ifs_below_experienced():
    assert not [step for case in of_level("starter", "beginner") for step in explained(*case)[1].steps if step.chain]


@pytest.mark.parametrize("case", of_level("experienced", "genius"), ids=str)
def test_the_hidden_one_is_not_found_before_the_hardest_step(case):
    setting, record = made(*case)
    hardest = max(place for place, step in enumerate(record.steps) if cited(step) == max(map(cited, record.steps)))
    assert setting.world.hidden not in [content for step in record.steps[:hardest] for _, content in step.circle]


def test_skies_open_in_several_ways_and_never_cross_out_a_comet_that_was_not_shown():
    records = [made(*case) for case in SKY_CASES + A_CASES[3:]]
    first = Counter(next(step.circle[0][1] for step in record.steps if step.circle) for _, record in records)
    assert len(first) >= 3 and first["comet"] < len(records) / 2
    assert all(setting.may_report(*mark) for setting, record in records for step in record.steps for mark in step.cross)


def test_a_book_of_edition_b_gets_harder_from_page_to_page():
    efforts = [each.record.effort for each in gathered([explained(*case)[1] for case in reversed(ISLAND_CASES)])]
    assert efforts == sorted(efforts) and len(set(efforts)) > 8


@pytest.mark.parametrize("edition", "ab")
def test_only_edition_b_reorders_a_seeds_puzzles(edition):
    recipe = EDITIONS[edition].puzzles()
    orders = plan(recipe, GAMES["planet-x"], {}, 3, 5, "beginner")
    book = [each.record for each in fill(recipe, [orders], lambda batch: map(explain_order, batch))[0]]
    is_as_planned = [record.code for record in book] == [str(order.choose()[1]) for order in orders]
    is_sorted = [record.effort for record in book] == sorted(record.effort for record in book)
    assert (is_as_planned, is_sorted) == (edition == "a", edition == "b")


def test_a_puzzle_does_not_depend_on_those_made_before():
    first = explained(*ISLAND_CASES[2])[1]
    explained.__wrapped__(*ISLAND_CASES[2][:3], 99, "b")
    assert explained.__wrapped__(*ISLAND_CASES[2])[1] == first


@pytest.mark.parametrize("case", [ISLAND_CASES[1], A_CASES[0]])
def test_a_faulty_generator_is_stopped_by_z3(case):
    setting, code = chosen(*case)
    recipe = recipe_of(code)

    def faulty(*arguments):
        puzzle = recipe.compose(*arguments)
        return WorkedSolution(puzzle.sheet, puzzle.clues[:2], puzzle.steps)

    with pytest.raises(ProofError, match="Z3 refutes"):
        make_worked(dataclasses.replace(recipe, compose=faulty), setting, code)


@pytest.mark.parametrize("edition", "ab")
def test_a_rule_that_no_layout_obeys_is_refused(edition):
    lonely = Related(("lost",), "adjacent", ("empty",), (5, 5), 1, 1)
    social = Related(("lost",), "adjacent", ("lory",), (3, 4), 1, 1)
    setting = expedition(shipped_island("narrow"), Species("yeti", "Yeti", (lonely, social)))
    with pytest.raises(FieldpressError, match="Yeti allows no genius puzzle"):
        make_puzzle(setting, Code(0, 31, 1, "genius", ("2222",), edition))


@pytest.mark.parametrize("edition", "ab")
def test_a_rule_that_leaves_two_layouts_is_refused(edition):
    rules = tuple(Related(("lost",), "adjacent", (animal,), (2, 2), 1, 1) for animal in ("cuscus", "toad"))
    setting = expedition(shipped_island("narrow"), Species("yeti", "Yeti", rules))
    with pytest.raises(FieldpressError, match="too few layouts"):
        make_puzzle(setting, Code(0, 31, 1, "experienced", ("2222",), edition))


@pytest.mark.parametrize("case", [(*case[:-1], "c") for case in (ISLAND_CASES[2], SKY_CASES[2])], ids=str)
def test_somebodys_own_clues_get_the_grade_that_ours_do(case):
    setting, record = made(*case)
    own = own_puzzle(setting, record.clues, record.solution)
    assert (own.code, own.level, own.effort) == ("", record.level, record.effort)
    assert own.clues == tuple(map(meaning_of, record.clues))


def test_own_clues_that_name_every_cell_make_a_beginners_puzzle():
    setting, record = made(*ISLAND_CASES[1])
    clues = [Count((content,), (cell,), 1, 1) for cell, content in record.solution.items()]
    own = own_puzzle(setting, clues, record.solution)
    assert (own.level, max(map(cited, own.steps))) == ("beginner", 1)


def test_own_clues_that_leave_several_layouts_are_refused():
    setting, record = made(*ISLAND_CASES[1])
    with pytest.raises(ProofError, match="just one layout"):
        own_puzzle(setting, record.clues[:2], record.solution)
