"""What a level means."""

import sys
from itertools import pairwise

from publisher.model.puzzle_record import LEVELS, Level

CITED: dict[str, int] = {level: cited for cited, level in enumerate(LEVELS[1:], 1)}
"""In editions A and B: how many statements the hardest step cites."""
MOST_CLUES = 14
MOST_STARTER_CLUES = 6
MOST_JUNIOR_CLUES = 5

_FLOORS = (0, 24, 48, 95, 165, sys.maxsize)
BANDS: dict[Level, range] = {level: range(*ends) for level, ends in zip(LEVELS, pairwise(_FLOORS), strict=True)}
"""In edition C, and for people's own puzzles: the effort that each level takes."""
LEAST_WITH_A_WHAT_IF = BANDS["experienced"].start


def level_of(effort: int) -> Level:
    return next(level for level, band in BANDS.items() if effort in band)
