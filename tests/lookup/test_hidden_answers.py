"""Staring at a sheet tells nothing, even to somebody who knows the pack."""

from collections import Counter

import pytest
from msgspec.structs import replace

from boards import SHIPPED, dealt
from publisher.dealing.deal import answer_surveys
from publisher.errors import ProofError
from publisher.lookup.answers import hide_answers
from publisher.lookup.locate import LISTED_SUMS, SUM_OF_DIGITS
from publisher.lookup.pack import pack_for
from publisher.lookup.questions import CLUE, FACTS, REVEAL, SURVEY, VERDICTS, Question
from publisher.model.chance import Chance
from publisher.proof.bitsets import is_true


def sheets(board, count):
    return [(*dealt(board, seed), hide_answers(*dealt(board, seed))) for seed in range(count)]


@pytest.mark.parametrize("board", [*SHIPPED, "open"])
def test_every_panel_shows_the_same_symbols_whatever_the_solution(board):
    setting, record = dealt(board)
    spreads = []
    for rank in (0, setting.table.size - 1, *(Chance(draw).below(setting.table.size) for draw in range(10))):
        layout = setting.table.nth(rank)
        hidden = hide_answers(setting, replace(record, solution=layout, surveys=answer_surveys(setting, layout)))
        # A letter stands for one cell in checks and camera traps, so there the pairs must not vary either.
        spread = Counter(
            (name, symbol, filled.panel.letter(address) * (name == REVEAL or symbol in VERDICTS))
            for name, filled in hidden.panels.items()
            if name in (*setting.askable, REVEAL)
            for address, symbol in filled.contents.items()
        )
        spreads.append(spread)
        assert len(hidden.sums) == LISTED_SUMS
        assert {sum(map(int, str(total))) for total in hidden.sums} == {SUM_OF_DIGITS}
    assert all(spread == spreads[0] for spread in spreads)


def test_a_sheet_that_cannot_be_levelled_is_refused():
    setting, record = dealt("narrow")
    surveys = tuple(replace(each, counts=dict.fromkeys(each.counts, 1)) for each in record.surveys)
    with pytest.raises(ProofError, match="too few decoys"):
        hide_answers(setting, replace(record, surveys=surveys))


def test_an_answer_lies_somewhere_else_in_each_game():
    setting = dealt("narrow")[0]
    addresses = pack_for(setting).index.addresses
    games = sheets("narrow", 12)
    for question in (Question(REVEAL, (7,)), Question(SURVEY, (7,), "toad"), Question(CLUE, about="A")):
        row, column = addresses[question]
        panels = [hidden.panels[question.panel] for _, _, hidden in games]
        assert len({(panel.rows.index(row), panel.columns.index(column)) for panel in panels}) >= 7


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_a_remembered_number_on_a_sheet_says_nothing_of_its_truth(board):
    clues, facts = [], []
    for setting, record, hidden in sheets(board, 12):
        pack, layout = pack_for(setting), record.solution
        clue_of = {str(number): clue for clue, number in pack.clue_numbers.items()}
        fact_of = {str(number): fact for fact, number in pack.fact_numbers.items()}
        shown = [clue_of[number] for number in hidden.panels[CLUE].contents.values()]
        assert len(set(shown)) == len(shown) and set(shown) <= {each.clue for each in pack.booklet}
        clues += [is_true(clue, setting.world, layout) for clue in shown]
        for line in hidden.panels[FACTS].contents.values():
            facts += [layout[fact_of[number][0]] != fact_of[number][1] for number in line.split()]
    true_of_all = sum(layout[cell] != content for cell, content in pack.fact_numbers) / len(pack.fact_numbers)
    assert sum(clues) / len(clues) == pytest.approx(0.5, abs=0.08)
    assert sum(facts) / len(facts) == pytest.approx(true_of_all, abs=0.02)
