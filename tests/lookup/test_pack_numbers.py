"""A pack's numbers never change, cover every deal, and show up a slip."""

import hashlib
from itertools import combinations, pairwise, product
from string import ascii_uppercase, digits

import pytest

from boards import BOARDS, SHIPPED, dealt
from publisher.errors import ProofError
from publisher.games.catalogue import GAMES
from publisher.games.lost_species.shipped import SPECIES
from publisher.lookup.clue_numbers import extra_clues
from publisher.lookup.locate import LocateTable, check_claims, list_sums
from publisher.lookup.pack import Pack, pack_for
from publisher.lookup.panels import Address
from publisher.lookup.questions import CHECK, KEYS, REVEAL, SURVEY, Query
from publisher.model.chance import Chance
from publisher.proof.guarantees import keeps_a_fair_share

# People keep their packs. If one of these must change, change _NUMBERING in lookup/pack.py, which renames every pack.
PINNED = {
    "narrow": "61848 9efcdb2025f1e2e4",
    "round": "26352 e9010a4e692ca113",
    "standard": "20325 6c27d3b80cef4c9b",
    "expert": "14691 64523d6d91bc5893",
    "open": "22745 4905b83996d79c3f",
}


def digest(pack):
    def meaning(clue):
        return [getattr(clue, field) for field in clue.__struct_fields__ if field != "text"]

    numbers = (
        sorted((tuple(each), str(address), pack.index.letter(each)) for each, address in pack.index.addresses.items()),
        pack.locate.blocks,
        [(meaning(clue), number) for clue, number in pack.clue_numbers.items()],
        sorted(pack.clue_numbers[each.clue] for each in pack.booklet),
        pack.fact_numbers,
        pack.answer_letters,
    )
    return f"{pack.name} {hashlib.sha256(repr(numbers).encode()).hexdigest()[:16]}"


def one_wrong(text, alphabet=digits):
    places = [place for place, character in enumerate(text) if character in alphabet]
    return {text[:place] + other + text[place + 1 :] for place in places for other in alphabet} - {text}


def swapped(text):
    return {text[:at] + text[at + 1] + text[at] + text[at + 2 :] for at in range(len(text) - 1)} - {text}


def is_balanced(text):
    return sum(map(int, text[::2])) == sum(map(int, text[1::2]))


@pytest.mark.parametrize("board", PINNED)
def test_the_numbering_is_pinned(board):
    assert digest(pack_for(dealt(board)[0])) == PINNED[board]


def test_no_species_changes_a_number():
    setting = dealt("odd")[0]
    assert digest(Pack(setting, pack_for(setting).name)) == PINNED["narrow"]


@pytest.mark.parametrize("board", SHIPPED)
def test_the_booklet_has_all_that_a_shipped_species_or_a_sky_can_deal(board):
    game, choices = SHIPPED[board]
    for species in [{"species": name} for name in SPECIES] if "island" in choices else [{}]:
        setting = GAMES[game].choose(choices | species, 0)[1]
        table, printed = setting.table, set(pack_for(setting).booklet)
        for each in {*setting.research_pool, *setting.added_research} - printed:
            assert not keeps_a_fair_share(table, table.where(each.clue)), each
        for each in set(setting.conference_pool) - printed:
            assert table.where(each.clue) in (0, table.everything), each


def test_an_odd_species_gets_the_clues_that_the_booklet_lacks():
    setting = dealt("odd")[0]
    booklet = pack_for(setting).booklet
    fair = {each for each in setting.research_pool if keeps_a_fair_share(setting.table, setting.table.where(each.clue))}
    assert set(extra_clues(setting, booklet)) == fair - set(booklet) != set()


@pytest.mark.parametrize("board", [*SHIPPED, "open"])
def test_every_neighbour_and_every_wrong_character_of_an_address_has_another_letter(board):
    """The printed order may start anywhere, so the last column can touch the first."""
    for panel in pack_for(dealt(board)[0]).index.panels.values():
        letters = {str(address): panel.letter(address) for address in panel.addresses}
        for address in panel.addresses:
            rows = [row for row in panel.rows if abs(row - address.row) <= 1]
            place = panel.columns.index(address.column)
            columns = [panel.columns[(place + step) % len(panel.columns)] for step in (-1, 0, 1)]
            slips = {str(Address(*other)) for other in product(rows, columns) if other != address}
            slips |= one_wrong(str(address)) | one_wrong(str(address), ascii_uppercase)
            assert letters[str(address)] not in map(letters.get, slips)


@pytest.mark.parametrize("board", [*SHIPPED, "open"])
def test_an_address_from_a_neighbouring_place_in_the_index_leads_to_another_letter(board):
    setting = dealt(board)[0]
    index = pack_for(setting).index
    tables = (
        [[Query(SURVEY, route.cells, ask) for ask in setting.askable] for route in setting.routes],
        [[Query(CHECK, (cell,), each) for each in setting.world.visible] for cell in setting.world.cells],
        [[Query(REVEAL, (cell,), key) for key in KEYS] for cell in setting.world.cells],
    )
    for table in tables:
        places = {
            (y, x): each for y, line in enumerate(table) for x, each in enumerate(line) if each in index.addresses
        }
        for ((y, x), asked), down, across in product(places.items(), (-1, 0, 1), (-1, 0, 1)):
            if (other := places.get((y + down, x + across), asked)) != asked:
                assert index.panels[asked.panel].letter(index.addresses[other]) != index.letter(asked)
    listed = [each for each in index.addresses if not each.cells]
    assert all(index.letter(a) != index.letter(b) for a, b in combinations(listed, 2) if a.kind == b.kind)


def test_a_wrong_digit_or_a_swap_never_gives_another_clue_or_fact():
    pack = pack_for(dealt("round")[0])
    for numbers in (pack.clue_numbers, pack.fact_numbers):
        printed = set(map(str, numbers.values()))
        assert len(printed) == len(numbers)
        assert all(printed.isdisjoint(one_wrong(number) | swapped(number)) for number in printed)


def test_a_letter_of_the_final_answer_is_never_in_the_next_column():
    letters = pack_for(dealt("expert")[0]).answer_letters
    assert all(len({*one, *other}) == 12 for one, other in pairwise(letters.values()))


@pytest.mark.parametrize("board", BOARDS)
def test_every_locate_claim_has_a_sum_of_its_own(board):
    table = pack_for(dealt(board)[0]).locate
    sums = [
        first + second
        for block in table.blocks.values()
        for one, other in combinations(block.values(), 2)
        for first, second in product(one.values(), other.values())
    ]
    assert len(sums) == len(set(sums))
    assert all(is_balanced(str(total)) for total in sums)


def test_a_wrong_digit_or_a_swap_in_a_locate_number_or_its_sum_unbalances_the_sum():
    for block in pack_for(dealt("narrow")[0]).locate.blocks.values():
        for one, other in combinations(block.values(), 2):
            for first, second in zip(one.values(), other.values(), strict=True):
                total = str(first + second)
                # The pack says that nothing carries, so a digit above 4 is a slip that has shown itself.
                copies = one_wrong(str(first), "01234") | swapped(str(first))
                slips = {f"{int(copy) + second:06}" for copy in copies} | one_wrong(total) | swapped(total)
                assert not any(map(is_balanced, slips))


def test_the_exhaustive_locate_check_refuses_a_missing_sum_a_spare_one_and_a_clash():
    setting, record = dealt("round")
    table, layout = pack_for(setting).locate, record.solution
    sums = set(list_sums(setting, table, layout, Chance(1)))
    for faulty in (sums - {min(sums & table.sums)}, sums | {min(table.sums - sums)}):
        with pytest.raises(ProofError, match="misjudge"):
            check_claims(setting, table, faulty, layout)
    same = {cell: {one: dict.fromkeys(row, 22222) for one, row in rows.items()} for cell, rows in table.blocks.items()}
    clashing = LocateTable(
        {**table.blocks, setting.hiding_place(layout): same[setting.hiding_place(layout)]}, table.sums
    )
    with pytest.raises(ProofError, match="misjudge"):
        list_sums(setting, clashing, layout, Chance(1))
