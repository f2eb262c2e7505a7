"""What a level means, in every edition."""

from publisher.model.puzzle_record import ALL_LEVELS

CITED: dict[str, int] = {level: cited for cited, level in enumerate(ALL_LEVELS, 1)}
"""How many statements the hardest step cites."""
MOST_CLUES = 14
MOST_STARTER_CLUES = 6
