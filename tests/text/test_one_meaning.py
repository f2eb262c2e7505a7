"""In every language, a sentence or a title has one meaning, and our fonts can print it."""

import re
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest

from clue_notation import ISLAND, JUNIOR
from publisher.games.lost_species.board.generator import make_island
from publisher.games.lost_species.setting import Expedition
from publisher.games.lost_species.shipped import ISLANDS, shipped_island, shipped_species
from publisher.games.planet_x.setting import SECTORS, Sky
from publisher.model.clues import Alike, Band, Compare, Count, If, Related, Side, Some
from publisher.model.subjects import subject_of
from publisher.paper.fonts import check_printable
from publisher.text.sentences import grammar_of
from publisher.translation import LANGUAGES

BOARDS = (*ISLANDS, "generated", *SECTORS)


@pytest.fixture(params=sorted({"de", "es", "fr", *LANGUAGES}))
def grammar(request):
    return grammar_of(request.param)


@cache
def setting_for(board):
    if board in SECTORS:
        return Sky(board)
    island = make_island(3) if board == "generated" else shipped_island(board)
    return Expedition(island, shipped_species("zugs-monitor"))


def pooled(setting):
    return [each.clue for each in (*setting.research_pool, *setting.added_research, *setting.conference_pool)]


def meaning(clue, world):
    """The counts that a clue allows. Two clues that allow the same counts of the same things mean the same."""
    if isinstance(clue, Band):
        return clue
    total = world.total(clue.what)
    subjects = frozenset(range(clue.min, min(clue.max, total) + 1))
    if isinstance(clue, Count):
        return clue.what, clue.where, subjects
    others = len(clue.to) if clue.types else world.total(clue.to) - (clue.to == clue.what)
    possible = frozenset(range(min(others, max(map(len, world.relations[clue.relation].values()))) + 1))
    targets = possible & frozenset(range(clue.need[0], clue.need[1] + 1))
    if 0 in targets:
        subjects, targets = frozenset(total - count for count in subjects), possible - targets
    # Some type is there just when some cell is.
    if targets == possible - {0}:
        return clue.what, clue.relation, clue.to, subjects, "any"
    return clue.what, clue.relation, clue.to, subjects, targets, clue.types and bool(targets)


def assert_one_meaning_each(said):
    meanings = {}
    for words, meant in said:
        assert meanings.setdefault(words.casefold(), meant) == meant, words
        assert words[0].isupper() and "  " not in words and not re.search(r"[{|]| [,.)]", words), words
    check_printable("".join({letter for words, _ in said for letter in words}), "A sentence")


@pytest.mark.parametrize("board", BOARDS)
def test_clues_and_facts(grammar, board):
    setting = setting_for(board)
    world = setting.world
    said = [(grammar(world).say_clue(clue), meaning(clue, world)) for clue in pooled(setting)]
    said += [(grammar(world).say_fact(fact), fact) for fact in product(world.cells, world.visible)]
    assert_one_meaning_each(said)


@pytest.mark.parametrize("board", BOARDS)
def test_topic_titles(grammar, board):
    setting = setting_for(board)
    subjects = {subject_of(clue, setting.world) for clue in pooled(setting)}
    assert_one_meaning_each([(grammar(setting.world).say_subject(subject), subject) for subject in subjects])


@cache
def species_rules():
    """Every count of every set of targets, in three relations; every relation; and places."""
    world, lost = setting_for("narrow").world, ("lost",)
    kinds = (*world.visible, "empty")
    rules = []
    for to in (chosen for size in range(1, 6) for chosen in combinations(kinds, size)):
        for types in {False, len(to) > 1}:
            needs = list(combinations_with_replacement(range(1 + (len(to) if types else world.total(to))), 2))
            relations = world.relations if len(to) == 1 else ("adjacent", "same-terrain", "north-west")
            rules += [
                Related(lost, relation, to, need, true, true, types)
                for relation, need, true in product(relations, needs, (0, 1))
                if need[1]
            ]
    places = (*world.regions, *(cells for size in range(1, 5) for cells in combinations((1, 2, 3, 4, 8, 12), size)))
    rules += [Count(lost, where, true, true) for where in places for true in (0, 1)]
    return world, [(rule, meaning(rule, world)) for rule in rules]


def test_species_rules(grammar):
    world, rules = species_rules()
    assert len(rules) > 5000
    assert_one_meaning_each([(grammar(world).say_species_rule([rule], ()), meant) for rule, meant in rules])


def test_a_later_part_of_a_species_rule_loses_nothing_to_its_pronoun(grammar):
    world, rules = species_rules()
    first = rules[0][0]
    assert_one_meaning_each(
        [(grammar(world).say_species_rule([first, rule], (3, 8)), meant) for rule, meant in rules[::7]]
    )


def test_twist_clues(grammar):
    sides = [
        Side(what, where)
        for what in (("lory",), ("python",), ("empty",), ("lory", "toad"), ISLAND.visible)
        for where in ("swamp", "inland", (4,), (1, 2, 3))
    ]
    clues = [Compare(*pair, left_is) for pair in product(sides, repeat=2) for left_is in ("more", "equal")]
    parts = [Alike((4, 9), True), Alike((4, 9), False), Count(("toad",), (3,), 0, 0), clues[7]]
    parts += [Related(("python",), "adjacent", ("toad",), (1, 2), 0, 0), Count(("empty",), (1, 2), 1, 1)]
    parts += [If(*parts[:2]), Some(tuple(parts[:2]), 1, 1), Some(tuple(parts[:3]), 2, 2)]
    clues += [If(*pair) for pair in product(parts, repeat=2)]
    for size in (1, 2, 3):
        amounts = list(combinations_with_replacement(range(size + 1), 2))
        clues += [Some(chosen, *amount) for chosen in combinations(parts, size) for amount in amounts]
    assert_one_meaning_each([(grammar(ISLAND, puzzle=True).say_clue(clue), clue) for clue in (*parts, *clues)])


def test_clues_with_a_junior_puzzles_totals(grammar):
    clues = []
    for what in (*((content,) for content in JUNIOR.totals), JUNIOR.visible):
        for amount in combinations_with_replacement(range(JUNIOR.total(what) + 1), 2):
            clues += [Count(what, where, *amount) for where in ("swamp", (1, 2, 3, 5, 7))]
            for to in JUNIOR.visible:
                others = JUNIOR.totals[to] - ((to,) == what)
                needs = combinations_with_replacement(range(others + 1), 2)
                clues += [Related(what, "adjacent", (to,), need, *amount) for need in needs if others]
    words = grammar(JUNIOR, puzzle=True)
    assert_one_meaning_each([(words.say_clue(clue), meaning(clue, JUNIOR)) for clue in clues])


def test_the_check_tells_meanings_apart():
    world = setting_for("narrow").world
    clues = [Related(("lost",), "adjacent", ("lory",), need, 1, 1) for need in ((2, 2), (2, 4))]
    with pytest.raises(AssertionError):
        assert_one_meaning_each([("It is adjacent to two lories.", meaning(clue, world)) for clue in clues])
