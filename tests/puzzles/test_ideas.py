"""Glances at every kind of clue, and the named ideas, held to a list of every way to fill the map."""

from collections import Counter
from functools import reduce
from itertools import combinations
from operator import and_

import pytest

from positions import BOARDS, position, stalls
from publisher.proof.bitsets import is_true
from publisher.puzzles.solver.arguments import Idea
from publisher.puzzles.solver.effort import idea_of
from publisher.puzzles.solver.elimination import Endgame, Premise, rules_of
from publisher.puzzles.solver.ideas import ideas_at, with_ideas
from publisher.puzzles.solver.propagators import follow

each_board = pytest.mark.parametrize("board", BOARDS)


def left_by(endgame, premises):
    """The marks that these premises leave, by `bitsets` alone."""
    rows = (endgame.where(part, endgame.everything) for premise in premises for part in premise.statements)
    return endgame.marks_in(reduce(and_, rows, endgame.everything))


@each_board
def test_on_a_full_map_a_glance_agrees_with_bitsets(board):
    at, verdicts = position(board, 0, 0), Counter()
    for make in [at.plain_clue, at.twist_clue] * 200:
        [propagator] = Premise(at.sheet, [clue := make()]).propagators
        verdicts[verdict := is_true(clue, at.sheet.world, at.layout)] += 1
        assert propagator.is_broken(at.solution) != verdict, clue
    assert min(verdicts[True], verdicts[False]) > 50


@each_board
def test_a_twist_crosses_out_only_wrong_marks_and_a_search_finds_them_all(board):
    shown = 0
    for seed in range(6):
        at = position(board, seed, 3)
        endgame = Endgame(at.sheet, at.marks)
        for _ in range(25):
            clue = at.true_clue(at.twist_clue)
            left, glanced = left_by(endgame, [clue]), follow(at.sheet, clue.propagators, at.marks)
            assert not left & ~glanced, clue.statements
            assert clue.rules_out(at.marks, at.solution) == at.marks ^ left, clue.statements
            assert endgame.obeying(clue) == endgame.where(clue.statements[0], endgame.everything)
            shown += glanced != at.marks
    assert shown > 15


def test_every_idea_is_sound_and_needs_all_that_it_cites():
    seen = Counter()
    for at, clues, marks in stalls():
        premises = [*clues, *rules_of(at.sheet)]
        endgame = Endgame(at.sheet, marks)
        for cited, move in ideas_at(at.sheet, premises, marks):
            seen[idea_of(at.sheet, move)] += 1
            crossed = marks ^ move.after
            assert crossed and not move.after & ~marks and not crossed & left_by(endgame, cited), move
            assert all(crossed & left_by(endgame, fewer) for fewer in combinations(cited, len(cited) - 1)), move
        assert not at.solution & ~with_ideas(at.sheet, premises, marks)
    assert set(seen) >= {idea for idea in Idea if idea.is_named}, seen
