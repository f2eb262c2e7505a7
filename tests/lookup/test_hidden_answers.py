"""Staring at a sheet tells nothing, even to somebody who knows the pack."""

from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from boards import SHIPPED, dealt
from publisher.dealing.deal import answer_surveys
from publisher.errors import ProofError
from publisher.lookup.answers import hide_answers
from publisher.lookup.clue_numbers import extra_clues
from publisher.lookup.locate import LISTED_SUMS
from publisher.lookup.pack import pack_for
from publisher.lookup.questions import CLUE, FACTS, REVEAL, VERDICTS, Query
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
            (name, symbol, filled.panel.letter(address) * (name == hidden.key or symbol in VERDICTS))
            for name, filled in hidden.panels.items()
            if name in (*setting.askable, hidden.key)
            for address, symbol in filled.contents.items()
        )
        spreads.append(spread)
        assert len(hidden.sums) == LISTED_SUMS
        assert all(sum(map(int, str(each)[::2])) == sum(map(int, str(each)[1::2])) for each in hidden.sums)
    assert all(spread == spreads[0] for spread in spreads)


def test_a_sheet_that_cannot_be_levelled_is_refused():
    setting, record = dealt("narrow")
    surveys = tuple(replace(each, counts=dict.fromkeys(each.counts, 1)) for each in record.surveys)
    with pytest.raises(ProofError, match="too few decoys"):
        hide_answers(setting, replace(record, surveys=surveys))


def test_last_games_camera_address_or_final_letters_say_little_of_this_game():
    setting, record = dealt("narrow")
    addresses, cells = pack_for(setting).index.addresses, setting.world.cells
    # One solution under many codes: whatever stays the same from sheet to sheet could be learnt.
    games = [hide_answers(setting, replace(record, code=str(code))) for code in range(25)]
    pairs = list(combinations(games, 2))
    still_true = [
        new.panels[new.key].contents[addresses[Query(REVEAL, (cell,), old.key)]]
        == setting.appears(record.solution[cell])
        for old, new in pairs
        for cell in cells
    ]
    # One time in five the key is the same, and otherwise any picture is as likely as another.
    assert sum(still_true) / len(still_true) < 0.45
    letters = [(old.final_answer.letters, new.final_answer.letters) for old, new in pairs]
    same = [one == other for old, new in letters for one, other in zip(old, new, strict=True) if one != " "]
    assert sum(same) / len(same) == pytest.approx(1 / 6, abs=0.05)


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


def test_an_odd_species_extra_clues_are_decoys_too():
    """Their page is short enough to remember, so one of them on a sheet must not be sure to be real."""
    setting, record = dealt("odd")
    pack = pack_for(setting)
    extra = next(each for each in extra_clues(setting, pack.booklet))
    stand_in = next(each for each in pack.booklet if each.subject == extra.subject)
    record = replace(record, research=tuple(replace(topic, clue=stand_in.clue) for topic in record.research))
    panels = [hide_answers(setting, replace(record, code=str(code))).panels[CLUE] for code in range(20)]
    assert any(str(pack.clue_numbers[extra.clue]) in panel.contents.values() for panel in panels)
