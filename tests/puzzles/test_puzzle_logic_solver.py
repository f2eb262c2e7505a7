"""The step solver's parts, held to Z3 and to brute force on random positions."""

import pytest

from publisher.games.catalogue import GAMES
from publisher.games.lost_species.shipped import SPECIES
from publisher.model.chance import Chance
from publisher.model.clues import Count, Related
from publisher.proof.bitsets import is_true
from publisher.puzzles.generator.edition_a.drafts import Draft, Stock
from publisher.puzzles.generator.tally import Tally
from publisher.puzzles.solver.elimination import Endgame, Premise
from publisher.puzzles.solver.marks import bits

CHOICES = [
    *(("lost-species", {"island": "round", "species": species}) for species in SPECIES),
    *(("planet-x", {"sky": sky}) for sky in ("standard", "expert")),
]


def position(game, choices, tenths_left):
    """A layout, and its marks among a random share of the wrong ones."""
    _, setting = GAMES[game].choose(choices, 1)
    chance = Chance("position", *choices.values(), tenths_left)
    draft = Draft(Stock(setting.world, setting.puzzle_pool), chance)
    marks = draft.solution | sum(mark for mark in bits(draft.sheet.blank) if chance.below(10) < tenths_left)
    return setting, draft, marks


def ruled_out_by_z3(setting, sheet, statements, marks):
    crossed = sheet.facts(sheet.blank ^ marks)
    allows = setting.prover.allows
    return sum(mark for mark in bits(marks) if not allows(statements, holding=sheet.facts(mark), crossed=crossed))


@pytest.mark.parametrize(("game", "choices"), CHOICES)
def test_settling_removes_exactly_the_marks_that_the_totals_forbid(game, choices):
    setting, draft, marks = position(game, choices, 2)
    assert marks ^ draft.sheet.settle(marks) == ruled_out_by_z3(setting, draft.sheet, [], marks)


@pytest.mark.parametrize(("game", "choices"), CHOICES)
def test_one_statement_rules_out_exactly_what_z3_does(game, choices):
    setting, draft, marks = position(game, choices, 4)
    sheet, contents = draft.sheet, setting.world.contents
    marks = sheet.settle(marks)
    groups = [
        Related(contents[:2], "adjacent", contents[1:4], (1, 2), 2, 6),
        Related(contents[4:5], "within-2", contents[4:], (1, 1), 0, 1),
        Count(contents[4:], (1, 2, 3, 4), 1, 2),
    ]
    clues = [*groups, *(candidate.clue for candidate in draft.chance.shuffled(setting.puzzle_pool)[:30])]
    true = [
        clue for clue in clues if setting.prover.allows([clue], holding=dict(draft.sheet.facts(draft.solution)).items())
    ]
    for premise in [*draft.rules, *(Premise(sheet, [clue]) for clue in true)]:
        statements = [propagator.statement for propagator in premise.propagators]
        assert premise.rules_out(marks, draft.solution) == ruled_out_by_z3(setting, sheet, statements, marks)


@pytest.mark.parametrize(("game", "choices"), CHOICES)
def test_an_endgame_lists_as_many_fillings_as_were_counted_and_agrees_with_z3(game, choices):
    setting, draft, marks = position(game, choices, 3)
    marks = draft.sheet.settle(marks)
    endgame = Endgame(draft.sheet, marks)
    assert endgame.everything.bit_count() == draft.sheet.count_fillings(marks)
    eliminations = endgame.easiest(draft.rules, marks, 4)
    assert eliminations
    for premises, doomed in eliminations:
        statements = [propagator.statement for premise in premises for propagator in premise.propagators]
        assert doomed == ruled_out_by_z3(setting, draft.sheet, statements, marks)


@pytest.mark.parametrize(("game", "choices"), CHOICES)
def test_a_tally_judges_every_clue_as_the_table_would(game, choices):
    setting, draft, marks = position(game, choices, 3)
    endgame = Endgame(draft.sheet, draft.sheet.settle(marks))
    tally = Tally(endgame, draft.sheet.settle(endgame.marks ^ next(bits(endgame.marks ^ draft.solution))))
    answers = [answer for question in draft.stock.questions for answer in tally.answers(question)]
    assert len(answers) == len(setting.puzzle_pool)
    for candidate, rows in answers:
        assert rows == endgame.where(candidate.clue, tally.alive)


@pytest.mark.parametrize(("game", "choices"), CHOICES)
def test_a_draft_knows_which_clues_are_true(game, choices):
    setting, draft, _ = position(game, choices, 0)
    for candidate in setting.puzzle_pool:
        assert draft.is_true[candidate.clue] == is_true(
            candidate.clue, setting.world, dict(draft.sheet.facts(draft.solution))
        )
