"""Whatever Fieldpress prints as a clue, or has ever printed, reads back as that clue."""

import json
import lzma
import os
import random
import re
import warnings
from functools import cache
from pathlib import Path

import msgspec
import pytest

from publisher.analysis.log import clues_of
from publisher.errors import FieldpressError
from publisher.games.catalogue import GAMES
from publisher.games.lost_species.species.typed_rules import rules_once_read, typed_rule
from publisher.model.clues import Alike, Clue, Compare, Count, If, Related, Side, Some
from publisher.text.reading.lines import read_lines
from publisher.text.reading.statements import LONGEST_LINE
from publisher.text.sentences import say_clue, say_fact, say_species_rule, words_for

RELEASED = json.loads(
    lzma.decompress((Path(__file__).parents[1] / "stored/wording/first-release.json.xz").read_bytes())
)
"""Made by the first release. `clues`: every sentence of every pool, and every fact, by board. `rules`: generated
species rules that it accepted, and `printed_rules`: some as it printed them. Each comes with its meaning."""

BOARDS = ("narrow", "round", "standard", "expert")
RAIL = "Marsh Rail"
EVERY = 1 if os.environ.get("ALL_PINNED") else 12
NOT_ENGLISH = (
    "both toads types",
    "one 5 toads",
    "0 2 python",
    "animals or lories and total toads",
    "a toad types, not adjacent to at least one toad,",
)
"""The first release accepted these. They are now refused, though their codes still print."""


@cache
def setting_of(board):
    if board in BOARDS[:2]:
        return GAMES["lost-species"].choose({"island": board, "species": "zugs-monitor"}, 0)[1]
    return GAMES["planet-x"].choose({"sky": board}, 0)[1]


@cache
def read(sentence, board):
    [line] = read_lines(sentence, setting_of(board), {}, is_log=False)
    [clue] = clues_of(line.event)
    return clue


def assert_reads_back(sentence, clue, board):
    """Two forms of one clue, such as "adjacent to no animal" and "not adjacent to any", keep the same layouts."""
    if (found := read(sentence, board)) != clue:
        table = setting_of(board).table
        assert (type(found), table.where(found)) == (type(clue), table.where(clue)), sentence


@pytest.mark.parametrize("board", BOARDS)
def test_every_sentence_of_the_first_release(board):
    assert len(RELEASED["clues"][board]) > 500
    for sentence, clue in list(RELEASED["clues"][board].items())[::EVERY]:
        assert_reads_back(sentence, msgspec.convert(clue, Clue), board)


@pytest.mark.parametrize("board", BOARDS)
def test_every_sentence_of_today(board):
    setting = setting_of(board)
    world = setting.world
    pools = (setting.research_pool, setting.added_research, setting.conference_pool, setting.puzzle_pool)
    for clue in list(dict.fromkeys(candidate.clue for pool in pools for candidate in pool))[::EVERY]:
        for puzzle in (False, True):
            assert_reads_back(words_for(world, puzzle).say_clue(clue), clue, board)
    for cell in world.cells:
        for content in world.visible:
            assert read(say_fact((cell, content), world), board) == Count((content,), (cell,), 0, 0)


@pytest.mark.parametrize("board", ["round", "standard"])
def test_every_count_that_solve_may_show_as_its_reading(board):
    world = setting_of(board).world
    for what in [*((content,) for content in world.totals), ("empty", world.hidden), world.visible[:2]]:
        for cells in ((7,), (2, 9), (3, 4, 5, 6), (11, 12, 1, 2, 3)):
            most = min(len(cells) + 1, world.total(what))
            for clue in (
                Count(what, cells, low, high) for high in range(most + 1) for low in range(min(high, len(cells)) + 1)
            ):
                assert_reads_back(say_clue(clue, world), clue, board)


def test_every_rule_that_the_first_release_accepted_keeps_its_parts():
    with warnings.catch_warnings(action="ignore"):
        for place, (text, fields) in enumerate(RELEASED["rules"]):
            parts = msgspec.convert(fields, tuple[Count | Related, ...])
            if any(words in text for words in NOT_ENGLISH):
                with pytest.raises(FieldpressError):
                    typed_rule(text, RAIL)
                assert parts in rules_once_read(text, RAIL), text
            elif place % EVERY == 0 or " nor not " in text or re.search(r"\band\b.*\bother\b", text):
                assert typed_rule(text, RAIL) == parts, text


@pytest.mark.filterwarnings("error")
def test_a_rule_as_any_release_printed_it_reads_back_with_no_warning():
    setting = setting_of("round")
    for printed, fields in RELEASED["printed_rules"][::EVERY]:
        parts = msgspec.convert(fields, tuple[Count | Related, ...])
        for text in {printed, say_species_rule(parts, (), setting.world)}:
            if (found := typed_rule(text, RAIL)) != parts:
                assert setting.table.where_all(found) == setting.table.where_all(parts), text


def twist(setting, chance, depth=0):
    world = setting.world
    cells = list(world.cells)
    places = [*world.regions, (4,), (1, 2, 3), (5, 6, 7, 8, 9), (2, 11)]
    kinds = [*((content,) for content in world.totals), world.visible, world.visible[:2]]

    def inner():
        return twist(setting, chance, 1) if not depth and chance.random() < 0.2 else chance.choice(plain(setting))

    left = Side(chance.choice(kinds), chance.choice(places))
    rights = [Side(what, where) for what in kinds for where in places]
    right = chance.choice([each for each in rights if each != left and chance.random() < 0.1] + [
        *(Side(left.what, where) for where in places if where != left.where),
        *(Side(what, left.where) for what in kinds if what != left.what),
    ])  # fmt: skip
    least = chance.randint(0, 3)
    return chance.choice(
        [
            lambda: Compare(left, right, chance.choice(("more", "equal"))),
            lambda: Alike(tuple(sorted(chance.sample(cells, 2))), chance.random() < 0.5),
            lambda: If(inner(), inner()),
            lambda: Some((inner(), inner()), 1, 1),
            lambda: Some((inner(), inner(), inner()), 2, 2),
            lambda: Some((inner(), inner(), inner()), least, chance.randint(least, 3)),
        ]
    )()


@cache
def plain(setting):
    return [candidate.clue for candidate in setting.puzzle_pool]


@pytest.mark.parametrize("board", ["round", "standard"])
def test_every_twist_reads_back_with_one_reading(board):
    setting, chance = setting_of(board), random.Random(1)
    for _ in range(720 // EVERY):
        clue = twist(setting, chance)
        # Only twists inside twists, which no puzzle is dealt, can be longer than a line.
        if len(sentence := words_for(setting.world, chance.random() < 0.5).say_clue(clue)) <= LONGEST_LINE:
            assert_reads_back(sentence, clue, board)


def test_a_rule_with_another_animal_keeps_its_released_meaning_and_warns():
    with pytest.warns(UserWarning, match="two readings"):
        parts = typed_rule("adjacent to a lory and another animal", RAIL)
    assert parts == typed_rule("adjacent to a lory, and it is adjacent to an animal", RAIL)
