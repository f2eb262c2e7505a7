"""The reasoner's solutions, held to Z3; and the effort by which they are graded."""

import json
import re
from dataclasses import replace
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from made_puzzles import B_CASES, chosen
from positions import position, solved_positions
from publisher.editions.puzzles import make_worked_puzzle
from publisher.model.clues import Count, Some
from publisher.model.puzzle_record import LEVELS
from publisher.proof.prover import Prover
from publisher.puzzles.grades import BANDS, level_of
from publisher.puzzles.reasoned_solution import reason, reason_out, retold
from publisher.puzzles.solver.effort import effort, open_steps
from publisher.puzzles.solver.elimination import Premise, propagators_of, rules_of
from publisher.puzzles.solver.ideas import candidates, ideas_at
from publisher.puzzles.solver.marks import cells_of
from publisher.puzzles.solver.propagators import follow
from publisher.puzzles.solver.reasoner import Reasoner
from publisher.puzzles.worked_solution import WorkedSolution

HARD_BEGINNER = """
No lory is adjacent to a cuscus.
No toad is adjacent to a lory.
The python is next to both toads.
The python is inland.
Each lory is in a straight line north-east of at least one toad.
Area 5 has a cuscus.
"""


def test_z3_passes_every_step_and_finds_that_each_needs_all_it_cites():
    for worked in solved_positions()[::2]:
        sheet, prover = worked.sheet, Prover(worked.sheet.world)
        for step in worked.steps:
            crossed, gone = sheet.facts(sheet.blank ^ step.before), sheet.by_content(step.before ^ step.after)
            wrong = [Count((each,), cells_of(zone), 0, 0) for each, zone in gone.items()]
            fewer = combinations(step.premises, len(step.premises) - 1) if step.premises else ()
            for cited in (step.premises, *fewer):
                statements = [part for premise in cited for part in premise.statements]
                follows = not any(prover.allows(statements, false=[each], crossed=crossed) for each in wrong)
                assert follows == (cited is step.premises)
        assert all(one.after == other.before for one, other in pairwise(worked.steps))


def test_nothing_is_supposed_while_an_idea_is_to_be_had():
    supposing = [(worked, step) for worked in solved_positions() for step in worked.steps if step.supposes]
    assert len(supposing) > 10
    for worked, step in supposing:
        premises = [*worked.clues, *rules_of(worked.sheet)]
        assert follow(worked.sheet, propagators_of(premises), step.before) == step.before
        assert not list(ideas_at(worked.sheet, premises, step.before))


def test_a_limit_on_what_ifs_refuses_a_solution_and_never_changes_it():
    for worked in [each for each in solved_positions() if each.what_ifs][:5]:
        puzzle = worked.sheet, worked.clues, worked.start, worked.solution
        assert reason(*puzzle, most_what_ifs=worked.what_ifs - 1) is None
        assert reason(*puzzle, most_what_ifs=worked.what_ifs).step_records() == worked.step_records()


def test_the_bands_do_not_overlap_and_a_what_if_is_never_below_experienced():
    assert list(BANDS) == list(LEVELS)
    for (easier, below), (harder, above) in pairwise(BANDS.items()):
        assert below.stop == above.start and (level_of(below[-1]), level_of(above[0])) == (easier, harder)
    assert {each.level for each in solved_positions() if each.what_ifs} <= {"experienced", "genius"}


def test_a_step_costs_more_when_it_is_the_only_one_open():
    at = position("junior", 0, 10)
    clues = [Premise(at.sheet, [Count((held,), (cell,), 1, 1)]) for cell, held in at.layout.items()]
    first = reason(at.sheet, clues, at.marks, at.solution).steps[0]
    assert (open_steps(at.sheet, first.premises, first), open_steps(at.sheet, clues, first)) == (1, 4)
    assert (effort(at.sheet, first.premises, [first] * 4), effort(at.sheet, clues, [first] * 4)) == (16, 10)


def test_every_supposition_outweighs_every_glance_and_most_ideas_lie_between():
    weights = {"glance": [], "idea": [], "supposition": []}
    for worked in solved_positions():
        for step in worked.steps:
            weights["supposition" if step.supposes else "idea" if step.effort else "glance"].append(worked.weight(step))
    assert max(weights["glance"]) <= min(weights["idea"]) <= max(weights["idea"]) < min(weights["supposition"])


def test_a_long_puzzle_of_small_steps_is_not_graded_beginner(command, tmp_path):
    (tmp_path / "clues.txt").write_text(HARD_BEGINNER)
    board = ["--island", "round", "--species", "zugs-monitor"]
    assert command("puzzles", tmp_path / "clues.txt", *board, "-o", tmp_path / "out").exit_code == 0
    record = json.loads((tmp_path / "out/puzzles.jsonl").read_text())
    assert max(len(step["clues"]) + len(step["rules"]) for step in record["steps"]) <= 2
    assert record["level"] in ("experienced", "genius")


@pytest.mark.parametrize(("code", "then"), [("B25X-PK4A-WTE7", 436), ("BWM3-D43R-8PE7", 317), ("BKDR-W4NC-7586", 213)])
def test_edition_b_keeps_the_efforts_that_order_its_books(command, code, then):
    assert json.loads(command("export", code).stdout)["effort"] == then


def test_a_retelling_keeps_the_level_and_every_clue_and_supposes_no_more():
    gained = 0
    for case in [each for each in B_CASES if each[2] in ("beginner", "genius")][:8]:
        setting, code = chosen(*case)
        record, worked = make_worked_puzzle(setting, code)
        told = retold(worked)
        assert (told.cited, told.unused, told.solution) == (worked.cited, [], worked.solution)
        assert told.what_ifs <= worked.what_ifs
        assert reason_out(setting.world, record).what_ifs <= worked.what_ifs
        gained += len(told.ideas) > len(worked.ideas)
    assert gained


def test_the_manual_gives_the_bands():
    page = (Path(__file__).parents[2] / "docs/internals/solver.md").read_text()
    floors = dict(re.findall(r"^\| (\w+) \| (\d+) (?:to \d+|or more) \|$", page, re.MULTILINE))
    assert floors == {level.capitalize(): str(band.start) for level, band in BANDS.items() if band.start}


def test_the_reasoner_passes_over_an_idea_that_cites_more_than_it_needs():
    """Two clues use up the toads. A third clue that says both at once makes the first idle beside it."""
    at = position("junior", 0, 10)
    toads, rest = ([cell for cell, held in at.layout.items() if (held == "toad") == each] for each in (1, 0))
    one, other = (Count(("toad",), tuple(sorted(pair)), 1, 2) for pair in zip(toads, rest, strict=False))
    nested = Some((Some((one, other), 2, 2), Count(("toad",), tuple(at.layout), 0, 0)), 1, 1)
    alone, both = Premise(at.sheet, [one]), Premise(at.sheet, [other, nested])
    solver = Reasoner(at.sheet, [alone, both], at.solution)
    assert [alone, both] in [cited for cited, _ in candidates(at.sheet, solver.premises, at.marks)]
    assert [alone, both] not in [cited for cited, _ in solver.ideas(at.marks)]
    assert [alone, both] not in [list(cited) for cited, _ in ideas_at(at.sheet, solver.premises, at.marks)]


def test_a_retelling_that_would_lower_the_level_is_not_used():
    worked = next(each for each in solved_positions() if each.what_ifs and each.sheet.world.rules)
    hardest = replace(worked.climax, premises=[*worked.climax.premises, *rules_of(worked.sheet)])
    steps = [hardest if step is worked.climax else step for step in worked.steps]
    graded = WorkedSolution(worked.sheet, worked.clues, steps)
    assert retold(graded) is graded
