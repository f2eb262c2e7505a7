"""A puzzle, as `puzzles.jsonl` holds it."""

from typing import Literal, get_args

from msgspec import Struct

from publisher.model.clues import Clue
from publisher.model.records import Record
from publisher.model.world import Fact

Level = Literal["starter", "beginner", "experienced", "genius"]
ALL_LEVELS: tuple[Level, ...] = get_args(Level)
"""Easiest first."""
STARTER = ALL_LEVELS[0]


class Step(Struct, frozen=True):
    clues: tuple[int, ...]
    rules: tuple[str, ...]
    cross: tuple[Fact, ...]
    text: str = ""
    circle: tuple[tuple[int, str], ...] = ()
    """The cells that this step settles, each with its content."""


class PuzzleRecord(Record, frozen=True, kw_only=True, tag="puzzle"):
    code: str = ""
    """Somebody's own puzzle has none."""
    level: Level | None = None
    """An ungraded puzzle has no level and no steps."""
    crossed: tuple[Fact, ...] = ()
    """The marks that the printed map leaves off: the others in a given cell, and a sky's impossible comets."""
    clues: tuple[Clue, ...]
    steps: tuple[Step, ...]
    hints: tuple[str, ...] = ()
    """Where to start; the first real result; the key to the hardest step."""
    effort: int = 0
    """How hard the worked solution is. An edition B book is sorted by it."""
