"""The numbering, the decoys and the Locate sums, before they reach paper."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise, product

import pytest

from publisher.errors import ProofError
from publisher.games.catalogue import GAMES
from publisher.lookup.answers import write_entries
from publisher.lookup.locate import LISTED_SUMS, check_claims, claimable, list_sums, number_claims
from publisher.lookup.questions import CHECK, RESEARCH, REVEAL, Question, number_questions
from publisher.model.chance import Chance

BOARDS = {
    "narrow": ("lost-species", {"island": "narrow"}),
    "round": ("lost-species", {"island": "round"}),
    "standard": ("planet-x", {"sky": "standard"}),
    "expert": ("planet-x", {"sky": "expert"}),
}


@cache
def board(name):
    game, choices = BOARDS[name]
    return GAMES[game].choose(choices, 1)[1]


@pytest.fixture(params=BOARDS)
def setting(request):
    return board(request.param)


def scattered(setting, seed):
    """Any arrangement of the contents, legal or not: a harder test than a deal."""
    contents = Chance("test", seed).shuffled(Counter(setting.world.totals).elements())
    return dict(zip(setting.world.cells, contents, strict=True))


def test_the_lines_above_and_below_an_answer_are_decoys(setting):
    index = number_questions(setting, "code")
    numbers = sorted(index.numbers.values())
    assert all(later - earlier >= 2 for earlier, later in pairwise(numbers))
    assert numbers[0] in index.entries and numbers[-1] in index.entries


def test_related_questions_are_scattered_through_the_book(setting):
    index = number_questions(setting, "code")
    numbers = [index.numbers[question] for question in sorted(index.numbers)]
    distances = [abs(later - earlier) for earlier, later in pairwise(numbers)]
    # Two random points on a line lie a third of its length apart, on average.
    assert sum(distances) / len(distances) / len(index.entries) == pytest.approx(1 / 3, abs=0.04)


def test_every_deal_on_a_board_has_the_same_spread_of_answers(setting):
    clumped = dict(zip(setting.world.cells, Counter(setting.world.totals).elements(), strict=True))
    spreads = []
    for code, layout in enumerate([clumped, *(scattered(setting, seed) for seed in range(8))]):
        entries = write_entries(setting, str(code), number_questions(setting, str(code)), layout)
        spreads.append((Counter(entry.figure for entry in entries), Counter(entry.picture for entry in entries)))
    assert all(spread == spreads[0] for spread in spreads)
    assert len(spreads[0][1]) == 7


def test_a_book_without_room_for_the_answers_is_refused():
    setting = board("narrow")
    index = replace(number_questions(setting, "code"), ceilings=(1000, 1, 1, 1, 1, 1, 1))
    with pytest.raises(ProofError, match="too few decoys"):
        write_entries(setting, "code", index, scattered(setting, 0))


def test_no_two_pairs_of_locate_numbers_share_a_sum_or_carry(setting):
    rows = [block.values() for block in number_claims(setting, "code").values()]
    blocks = [[number for row in block for number in row.values()] for block in rows]
    sums = [one + other for block in blocks for one, other in combinations_with_replacement(block, 2)]
    assert len(set(sums)) == len(sums)
    assert {digit for block in blocks for number in block for digit in str(number)} == set("01234")


def test_the_list_has_one_length_and_one_neighbour_used_twice_never_passes(setting):
    blocks = number_claims(setting, "code")
    rows = [row.values() for block in blocks.values() for row in block.values()]
    slips = {one + other for row in rows for one, other in product(row, row)}
    for seed in range(8):
        sums = list_sums(setting, "code", blocks, scattered(setting, seed))
        assert len(set(sums)) == LISTED_SUMS
        assert slips.isdisjoint(sums)


def test_a_list_that_misjudges_one_claim_is_refused(setting):
    layout, blocks = scattered(setting, 0), number_claims(setting, "code")
    sums = set(list_sums(setting, "code", blocks, layout))
    home = blocks[setting.hiding_place(layout)]
    one, other, *_ = home
    right = home[one][layout[one]] + home[other][layout[other]]
    wrong = next(total for number in home[one].values() if (total := number + home[other][layout[other]]) != right)
    for damaged in (sums - {right}, sums | {wrong}):
        with pytest.raises(ProofError, match="misjudge"):
            check_claims(setting, blocks, damaged, layout)


def test_a_nearly_right_claim_looks_no_nearer_to_the_list_than_any_other():
    setting, tries, close = board("round"), Counter(), Counter()
    for seed in range(40):
        layout, blocks = scattered(setting, seed), number_claims(setting, str(seed))
        sums = list_sums(setting, str(seed), blocks, layout)
        smudged = {(place, str(total)[:place], str(total)[place + 1 :]) for total in sums for place in range(5)}
        for cell, block in blocks.items():
            for (one, other), (first, second) in product(combinations(block, 2), product(claimable(setting), repeat=2)):
                hits = (layout[one] == first) + (layout[other] == second) if layout[cell] == "lost" else 0
                total = str(block[one][first] + block[other][second])
                tries[hits] += 1
                close[hits] += any((place, total[:place], total[place + 1 :]) in smudged for place in range(5))
    assert close[2] == tries[2]
    assert close[1] / tries[1] == pytest.approx(close[0] / tries[0], abs=0.025)


def test_a_code_keeps_its_numbers():
    island, sky = board("narrow"), board("expert")
    index, blocks = number_questions(island, "A75F-HNPF-FEYR"), number_claims(island, "A75F-HNPF-FEYR")
    assert index.numbers[Question("foot", (1, 2, 3), "toad")] == 1803
    assert index.numbers[Question("boat", (1, 2, 3, 4), "lory")] == 1010
    assert index.numbers[Question(REVEAL, (1,))] == 2406
    assert index.numbers[Question(CHECK, (16,), "python")] == 1641
    assert index.numbers[Question(RESEARCH, about="A")] == 1821
    assert blocks[1][14]["empty"] == 33433
    assert number_questions(sky, "APCH-FMWW-6H53").numbers[Question(REVEAL, (1,))] == 1785
