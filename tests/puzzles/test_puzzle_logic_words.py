"""Worked solutions and hints, in words."""

import dataclasses
import pickle
import re
import statistics

import msgspec
import pytest
from msgspec.structs import replace

from made_puzzles import A_CASES, B_CASES, ISLAND_CASES, chosen, explained
from publisher.games.catalogue import GAMES
from publisher.model.clues import Count
from publisher.model.puzzle_record import PuzzleRecord
from publisher.puzzles import make
from publisher.puzzles.recipes import a
from publisher.puzzles.solver.elimination import Premise, rules_of
from publisher.puzzles.solver.links import all_links
from publisher.puzzles.solver.marks import Sheet
from publisher.puzzles.solver.techniques import Deduction, listing
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.sentences import words_for
from publisher.text.solutions.explanation import explain, explain_code
from publisher.text.solutions.steps import word_steps
from publisher.text.solutions.terms import Terms
from publisher.verification.puzzles import check_puzzle

each_puzzle = pytest.mark.parametrize("case", B_CASES + A_CASES, ids=str)


def numbers_in(text):
    spans = re.findall(r"(\d+)(?:–(\d+))?", text)
    return {number for first, last in spans for number in range(int(first), int(last or first) + 1)}


def lengths(case):
    return [len(step.text.split()) for step in explained(*case)[1].steps]


def assert_well_told(setting, explanation):
    record, nouns = explanation.record, words_for(setting.world).lexicon.nouns
    assert len(set(record.hints)) == 3
    for text in [*record.hints, *(step.text for step in record.steps)]:
        re.sub("[“”–]", "", text).encode("latin-1")
        assert re.fullmatch(r"[A-Z\d].*[.?]", text)
        assert not re.search(r"  | [,.]|[,.]{2}|\. [a-z]", text)
    for step in record.steps:
        cited = " ".join(re.findall(r"[Cc]lues? \d+(?:(?:, | and )\d+)*", step.text))
        assert set(step.clues) <= numbers_in(cited)
        assert all(re.search(rf"{nouns[name].one}[^.]* rule|its rule", step.text) for name in step.rules)
        assert {cell for cell, _ in step.circle} <= numbers_in(step.text)


@each_puzzle
def test_the_text_is_printable_and_names_what_each_step_cites_and_settles(case):
    assert_well_told(*explained(*case))


@each_puzzle
def test_a_record_is_told_just_as_its_code_is_whatever_it_came_with(case):
    setting, fresh = explained(*case)
    stored = msgspec.json.decode(fresh.record.line(), type=PuzzleRecord)
    clues = tuple(replace(clue, text="Anything.") for clue in stored.clues)
    assert explain(setting, replace(stored, clues=clues, steps=(), hints=("Guess.",), effort=1)) == fresh


def test_edition_a_falls_back_on_its_own_steps(monkeypatch):
    monkeypatch.setattr(a, "RECIPE", dataclasses.replace(a.RECIPE, solve=lambda *_: None))
    setting, code = chosen(*A_CASES[1])
    explanation = explain_code(setting, code)
    assert_well_told(setting, explanation)
    assert all(check.holds for check in check_puzzle(setting, explanation.record))
    assert explain(setting, explanation.record) == explanation


def test_own_clues_beyond_the_solver_have_no_level_steps_or_hints(monkeypatch):
    setting, explanation = explained(*ISLAND_CASES[1])
    monkeypatch.setattr(make, "reason_out", lambda *_: None)
    record = explain(setting, make.own_puzzle(setting, explanation.record.clues, explanation.record.solution)).record
    assert (record.level, record.steps, record.hints) == (None, (), ())
    assert {"code", "level"}.isdisjoint(msgspec.json.decode(record.line()))


@pytest.mark.parametrize(
    ("level", "most"), [("starter", 200), ("beginner", 300), ("experienced", 450), ("genius", 600)]
)
def test_edition_b_solutions_are_short(level, most):
    cases = [case for case in B_CASES if case[2] == level]
    assert max(max(lengths(case)) for case in cases) <= 70
    assert statistics.median(sum(lengths(case)) for case in cases) <= most


def test_a_what_if_is_a_supposition_a_chain_and_a_conclusion():
    steps = [step for case in B_CASES for step in explained(*case)[1].steps if step.lead.startswith("Suppose")]
    assert len(steps) > 10
    assert all(step.chain[-1].startswith("Then") and step.conclusion.startswith("So") for step in steps)


@pytest.mark.parametrize("case", B_CASES, ids=str)
def test_the_first_hint_names_only_statements_that_settle_a_cell_between_them(case):
    setting, explanation = explained(*case)
    record, hint = explanation.record, explanation.hints[0]
    if hint.startswith("Start with"):
        named, nouns = hint.split(".")[0], words_for(setting.world).lexicon.nouns
        statements = [record.clues[number - 1] for number in numbers_in(named)]
        statements += [part for name, rule in setting.world.rules.items() if nouns[name].one in named for part in rule]
        settled = next(step.circle for step in record.steps if step.circle)
        assert not any(setting.prover.allows(statements, crossed=[*record.crossed, mark]) for mark in settled)
    else:
        assert record.level != "starter" and hint.startswith("Cross out all that is plainly wrong")


def test_an_explanation_is_plain_data_with_the_marks_after_each_step():
    setting, explanation = explained(*ISLAND_CASES[3])
    assert pickle.loads(pickle.dumps(explanation)) == explanation
    assert set(explanation.marks_after(0).values()) == {setting.world.contents}
    last = explanation.marks_after(len(explanation.steps))
    assert last == {cell: (content,) for cell, content in explanation.record.solution.items()}
    assert 0 < explanation.halfway < len(explanation.steps)


NARROW = GAMES["lost-species"].choose({"island": "narrow", "species": "zugs-monitor"}, 1)[1].world


def told(rule, keep, clue=None):
    """What a rule shows, by itself or with a clue, where each content in `keep` has only those marks left."""
    sheet = Sheet(NARROW)
    crossed = [(cell, each) for each, cells in keep.items() for cell in NARROW.cells if cell not in cells]
    marks = sheet.settle(sheet.without(crossed))
    clues = [Premise(sheet, [clue])] if clue else []
    premises = clues + [each for each in rules_of(sheet) if each.rule == rule]
    move = listing(sheet, premises, marks) if clue else all_links(sheet, premises[0].propagators, marks)[0]
    puzzle = WorkedSolution(sheet, clues, [Deduction(premises, [move])])
    return word_steps(Terms(puzzle, words_for(NARROW, puzzle=True)), puzzle.steps)[0].text


def test_a_reason_says_where_the_partners_can_be_when_none_is_placed():
    assert "The cuscuses are among 1–3 and 14. Wherever they lie, the python in" in told(
        "python", {"cuscus": (1, 2, 3, 14)}
    )


def test_a_reason_says_what_blocks_a_diamond():
    assert told("lory", {"python": (15,)}).startswith("15 is the python, so the lory rule leaves no room for a lory in")


def test_two_statements_take_a_plural_verb():
    assert "suits the lory rule" in told("lory", {}, Count(("lory",), (1, 2, 3), 3, 3))


def test_a_cell_is_told_after_the_one_that_settles_it():
    """Finding the last empty area is what leaves another area only one mark."""
    setting = GAMES["lost-species"].choose({"island": "narrow", "species": "zugs-monitor"}, 0)[1]
    sheet = Sheet(setting.world)
    layout = setting.table.nth(0)
    python, empty = (next(cell for cell in layout if layout[cell] == what) for what in ("python", "empty"))
    marks = sheet.marks_of(layout) | sheet.marks_of({python: "empty", empty: "python"})
    clue = Premise(sheet, [Count(("python",), (empty,), 0, 0)])
    puzzle = WorkedSolution(sheet, [clue], [Deduction([clue], all_links(sheet, clue.propagators, marks))])
    [step] = word_steps(Terms(puzzle, words_for(setting.world, puzzle=True)), puzzle.steps)
    assert step.text.endswith(f"Now {empty} can only be empty, and {python} is the python.")
