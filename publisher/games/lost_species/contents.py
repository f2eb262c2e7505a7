"""The island's contents."""

from pathlib import Path

from publisher.model.world import EMPTY

LORY, CUSCUS, TOAD, PYTHON, LOST = "lory", "cuscus", "toad", "python", "lost"
ANIMALS = (LORY, CUSCUS, TOAD, PYTHON)
TOTALS = {LORY: 4, CUSCUS: 3, TOAD: 2, PYTHON: 1, LOST: 1, EMPTY: 5}
LEXICON = Path(__file__).with_name("lexicon")
