"""Puzzles that several test files share, each made once in a process."""

from functools import cache

from publisher.games.catalogue import GAMES
from publisher.games.lost_species.shipped import SPECIES
from publisher.model.puzzle_record import LEVELS_WITH_RULES
from publisher.puzzles.book_plan import Order
from publisher.text.solutions.explanation import explain_code

BOARDS = ("narrow", "round", "random")
ISLAND_CASES = [
    (BOARDS[(place + shift) % 3], species, level, 10 * place + shift, "b")
    for place, species in enumerate(SPECIES)
    for shift, level in enumerate(LEVELS_WITH_RULES)
]
SKY_CASES = [
    (sky, None, level, seed, "b") for sky in ("standard", "expert") for level in LEVELS_WITH_RULES for seed in (1, 2)
]
B_CASES = ISLAND_CASES + SKY_CASES
A_CASES = [
    ("narrow", "aru-flying-fox", "beginner", 0, "a"),
    ("round", "aru-flying-fox", "experienced", 1, "a"),
    ("random", "aru-flying-fox", "genius", 2, "a"),
    ("standard", None, "experienced", 1, "a"),
    ("expert", None, "beginner", 1, "a"),
]


def chosen(board, species, level, seed, edition):
    """A setting and a code."""
    game, choices = ("lost-species", {"island": board, "species": species}) if species else ("planet-x", {"sky": board})
    return Order(GAMES[game], choices, seed, level, edition).choose()


@cache
def explained(*case):
    setting, code = chosen(*case)
    return setting, explain_code(setting, code)


def made(*case):
    setting, explanation = explained(*case)
    return setting, explanation.record


def cited(step):
    return len(step.clues) + len(step.rules)
