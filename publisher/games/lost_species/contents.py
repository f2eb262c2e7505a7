"""The island's contents, and the words that clues use for them."""

from publisher.games.lost_species.board.island import STEPS
from publisher.model.world import EMPTY
from publisher.text.english import Noun, Phrasebook

LORY, CUSCUS, TOAD, PYTHON, LOST = "lory", "cuscus", "toad", "python", "lost"
ANIMALS = (LORY, CUSCUS, TOAD, PYTHON)
TOTALS = {LORY: 4, CUSCUS: 3, TOAD: 2, PYTHON: 1, LOST: 1, EMPTY: 5}

WORDS = Phrasebook(
    cell=Noun("area", "areas"),
    nouns={
        LORY: Noun("lory", "lories"),
        CUSCUS: Noun("cuscus", "cuscuses"),
        TOAD: Noun("toad", "toads"),
        PYTHON: Noun("python", "pythons"),
        LOST: Noun("Lost Species", "Lost Species"),
        EMPTY: Noun("truly empty area", "truly empty areas"),
    },
    relations={
        "adjacent": "adjacent to",
        "within-2": "within 1 or 2 areas of",
        "across-mountain": "across a mountain from",
        "same-terrain": "in the same terrain as",
        **{direction: f"in a straight line {direction} of" for direction in STEPS},
    },
    regions={
        "rainforest": "in the rainforest",
        "swamp": "in the swamp",
        "hills": "in the hills",
        "coast": "on the coast",
        "inland": "inland",
        "by-mountain": "adjacent to the mountains",
    },
    groups={frozenset(ANIMALS): Noun("animal", "animals")},
    shapes={LORY: Noun("diamond", "diamonds")},
)
