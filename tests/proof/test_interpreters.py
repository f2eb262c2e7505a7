"""The table, Z3 and a third reading in plain Python agree on every kind of clue."""

import msgspec
import pytest
import z3
from hypothesis import given, settings
from hypothesis import strategies as st

from publisher.errors import ProofError
from publisher.games.catalogue import GAMES
from publisher.model.chance import Chance
from publisher.model.clues import Alike, Band, Compare, Count, If, Related, Side, Some
from publisher.proof.bitsets import is_true
from publisher.proof.prover import Prover, is_allowed_layout, is_only_layout
from publisher.text.sentences import words_for
from reference import Board

BOARDS = {
    "narrow": ("lost-species", {"island": "narrow"}),
    "round": ("lost-species", {"island": "round"}),
    "standard": ("planet-x", {}),
    "expert": ("planet-x", {"sky": "expert"}),
}


@pytest.fixture(scope="module", params=BOARDS)
def setting(request):
    game, choices = BOARDS[request.param]
    return GAMES[game].choose(choices, 3)[1]


def clues(world):
    contents = st.lists(st.sampled_from(world.contents), min_size=1, max_size=3, unique=True).map(tuple)
    bounds = st.tuples(st.integers(0, 3), st.integers(0, 5)).map(lambda pair: tuple(sorted(pair)))
    cells = st.lists(st.sampled_from(world.cells), max_size=6, unique=True).map(tuple)
    places = st.one_of(cells, *map(st.just, world.regions))
    relations = st.sampled_from(list(world.relations))
    kinds = [
        st.builds(lambda what, where, amount: Count(what, where, *amount), contents, places, bounds),
        st.builds(
            lambda head, amount, types: Related(*head, *amount, types),
            st.tuples(contents, relations, contents, bounds),
            bounds,
            st.booleans(),
        ),
    ]
    sides = st.builds(Side, contents, places)
    pairs = st.lists(st.sampled_from(world.cells), min_size=2, max_size=2, unique=True).map(tuple)
    simple = st.one_of(
        *kinds,
        *[st.builds(Band, contents, st.integers(1, 19))] * world.ring,
        st.builds(Compare, sides, sides, st.sampled_from(["more", "equal"])),
        st.builds(Alike, pairs, st.booleans()),
    )
    several = st.lists(simple, min_size=1, max_size=3).map(tuple)
    return simple | st.builds(If, simple, simple) | st.builds(lambda of, amount: Some(of, *amount), several, bounds)


@settings(max_examples=160)
@given(data=st.data())
def test_any_clue_means_the_same_to_all_three(setting, data):
    world, table, board = setting.world, setting.table, Board(setting.board_record)
    clue = data.draw(clues(world))
    layout = table.nth(data.draw(st.integers(0, table.size - 1)))
    row = table.everything
    for cell, content in layout.items():
        row &= table.columns[content][cell]
    expected = board.is_true(msgspec.to_builtins(clue), layout)
    assert row.bit_count() == 1
    assert bool(table.where(clue) & row) == is_true(clue, world, layout) == expected
    assert setting.prover.allows([clue], holding=layout.items()) == expected
    assert setting.prover.allows([], false=[clue], holding=layout.items()) != expected


def test_every_clue_that_can_be_dealt_means_the_same_to_z3(setting):
    layout = setting.table.draw(Chance("pool"))
    board = Board(setting.board_record)
    for candidate in [*setting.research_pool, *setting.conference_pool]:
        expected = board.is_true(msgspec.to_builtins(candidate.clue), layout)
        assert is_true(candidate.clue, setting.world, layout) == expected
        assert setting.prover.allows([candidate.clue], holding=layout.items()) == expected


def test_z3_finds_the_marks_that_the_table_leaves_possible(setting):
    table, world, chance = setting.table, setting.world, Chance("marks")
    layout = table.draw(chance)
    true = [each.clue for each in chance.shuffled(setting.research_pool)[:30] if is_true(each.clue, world, layout)]
    for cell, contents in table.possible(table.where_all(true)).items():
        allowed = [
            what for what in world.contents if setting.prover.allows([*world.all_rules, *true], holding=[(cell, what)])
        ]
        assert allowed == list(contents)


def test_listed_layouts_obey_the_rules(setting):
    board, chance = Board(setting.board_record), Chance("legal")
    rules = (setting.species_record or {}).get("rules", [])
    assert all(board.is_legal(setting.table.draw(chance), rules) for _ in range(40))


def test_different_clues_never_share_a_sentence(setting):
    meanings = {}
    for candidate in [*setting.research_pool, *setting.conference_pool]:
        sentence = words_for(setting.world).say_clue(candidate.clue)
        assert meanings.setdefault(sentence, candidate.clue) == candidate.clue, sentence


def test_unknown_is_an_error_and_never_a_proof(setting, monkeypatch):
    monkeypatch.setattr(z3, "Z3_solver_check_assumptions", lambda *arguments: z3.Z3_L_UNDEF)
    with pytest.raises(ProofError):
        Prover(setting.world).allows([])
    monkeypatch.setattr(z3.Solver, "check", lambda solver: z3.unknown)
    with pytest.raises(ProofError):
        is_only_layout(setting.world, setting.table.nth(0), [])


def test_z3_calls_a_layout_unique_exactly_when_the_table_does(setting):
    world, table, chance = setting.world, setting.table, Chance("unique")
    verdicts = []
    for _ in range(15):
        layout = table.draw(chance)
        true = [each.clue for each in setting.conference_pool if is_true(each.clue, world, layout)]
        clues = [*world.appearance(layout), chance.pick(true)]
        verdicts.append(is_only_layout(world, layout, clues))
        assert verdicts[-1] == (table.where_all(clues).bit_count() == 1)
        assert not is_only_layout(world, table.draw(chance), clues)
    assert set(verdicts) == {True, False}


def test_the_gate_refuses_contradictory_clues(setting):
    world, layout = setting.world, setting.table.nth(0)
    exactly = [Count((content,), (cell,), 1, 1) for cell, content in layout.items()]
    denial = Count((layout[1],), (1,), 0, 0)
    assert is_only_layout(world, layout, exactly) and is_allowed_layout(world, layout, exactly)
    assert not is_only_layout(world, layout, [*exactly, denial])
    assert not is_allowed_layout(world, layout, [denial])


def test_the_gate_refuses_a_layout_that_breaks_the_rules(setting):
    world, board, chance = setting.world, Board(setting.board_record), Chance("illegal")
    layout = dict(zip(world.cells, chance.shuffled(list(setting.table.nth(0).values())), strict=True))
    assert not board.is_legal(layout)
    assert not is_only_layout(world, layout, [Count((content,), (cell,), 1, 1) for cell, content in layout.items()])
