"""Picks the `examples` for each game's pages/puzzle_phrases.py: one to work through, and a few that show the ideas."""

from publisher.cli.book_press import EXAMPLE_EDITION
from publisher.games.catalogue import GAMES
from publisher.model.puzzle_record import Level
from publisher.pages.book.lessons import small_examples
from publisher.puzzles.book_plan import Order
from publisher.text.solutions.explanation import Explanation, Idea, explain_order
from publisher.text.solutions.lessons import TAUGHT

BOARDS = {"lost-species": {"island": "round"}, "planet-x": {"sky": "standard"}}
SEEDS: dict[Level, range] = {"beginner": range(50), "experienced": range(20)}
MOST_WORDS, MOST_EXAMPLES = 55, 3


def effort_to_read(puzzle: Explanation) -> int:
    """Its words, and more for an idea so early that the reader has not yet seen a plain step."""
    early = sum(step.idea in TAUGHT for step in puzzle.steps[:4])
    return sum(len(step.text.split()) for step in puzzle.steps) + 80 * early + 10 * len(puzzle.record.clues)


def shown(puzzle: Explanation) -> set[Idea]:
    return {step.idea for step in puzzle.steps if step.idea in TAUGHT and len(step.text.split()) <= MOST_WORDS}


for game, choices in BOARDS.items():
    made = {
        (seed, level): explain_order(Order(GAMES[game], choices, seed, level, EXAMPLE_EDITION))
        for level, seeds in SEEDS.items()
        for seed in seeds
    }
    picked = [min(made, key=lambda key: effort_to_read(made[key]) + 1000 * (key[1] != "beginner"))]
    covered = shown(made[picked[0]]) | small_examples("", "").keys()
    while len(picked) < MOST_EXAMPLES:
        picked.append(max(made, key=lambda key: len(shown(made[key]) - covered)))
        covered |= shown(made[picked[-1]])
    print(game, picked, "leave out", [idea.name for idea in TAUGHT if idea not in covered])
