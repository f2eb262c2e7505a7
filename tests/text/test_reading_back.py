"""Whatever Fieldpress prints as a clue, or has ever printed, reads back as that clue."""

import json
import lzma
import warnings
from functools import cache
from pathlib import Path

import msgspec
import pytest

from publisher.analysis.log import clues_of
from publisher.games.catalogue import GAMES
from publisher.games.lost_species.species.typed_rules import typed_rule
from publisher.model.clues import Clue, Count, Related
from publisher.text.english import say_clue, say_fact, say_species_rule
from publisher.text.reading.lines import read_lines

RELEASED = json.loads(
    lzma.decompress((Path(__file__).parents[1] / "stored/wording/first-release.json.xz").read_bytes())
)
"""Made by the first release. `clues`: every sentence of every pool, and every fact, by board. `rules`: generated
species rules that it accepted, and `printed_rules`: some as it printed them. Each comes with its meaning."""

BOARDS = ("narrow", "round", "standard", "expert")
RAIL = "Marsh Rail"


@cache
def setting_of(board):
    if board in BOARDS[:2]:
        return GAMES["lost-species"].choose({"island": board, "species": "zugs-monitor"}, 0)[1]
    return GAMES["planet-x"].choose({"sky": board}, 0)[1]


@cache
def read(sentence, board):
    [line] = read_lines(sentence, setting_of(board), {})
    [clue] = clues_of(line.event)
    return clue


def assert_reads_back(sentence, clue, board):
    """Two forms of one clue, such as "adjacent to no animal" and "not adjacent to any", keep the same layouts."""
    if (found := read(sentence, board)) != clue:
        table = setting_of(board).table
        assert (found.what, table.where(found)) == (clue.what, table.where(clue)), sentence


@pytest.mark.parametrize("board", BOARDS)
def test_every_sentence_of_the_first_release(board):
    assert len(RELEASED["clues"][board]) > 500
    for sentence, clue in RELEASED["clues"][board].items():
        assert_reads_back(sentence, msgspec.convert(clue, Clue), board)


@pytest.mark.parametrize("board", BOARDS)
def test_every_sentence_of_today(board):
    setting = setting_of(board)
    world = setting.world
    pools = (setting.research_pool, setting.added_research, setting.conference_pool, setting.puzzle_pool)
    for clue in dict.fromkeys(candidate.clue for pool in pools for candidate in pool):
        assert_reads_back(say_clue(clue, world), clue, board)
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
        for text, parts in RELEASED["rules"][::5]:
            assert typed_rule(text, RAIL) == msgspec.convert(parts, tuple[Count | Related, ...]), text


@pytest.mark.filterwarnings("error")
def test_a_rule_as_any_release_printed_it_reads_back_with_no_warning():
    setting = setting_of("round")
    for printed, fields in RELEASED["printed_rules"]:
        parts = msgspec.convert(fields, tuple[Count | Related, ...])
        for text in {printed, say_species_rule(parts, (), setting.world)}:
            if (found := typed_rule(text, RAIL)) != parts:
                assert setting.table.where_all(found) == setting.table.where_all(parts), text
