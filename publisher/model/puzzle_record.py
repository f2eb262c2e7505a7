"""A puzzle, as `puzzles.jsonl` holds it."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct

from publisher.model.clues import PuzzleClue, TwistClue
from publisher.model.records import FORMAT, NEWEST_FORMAT, Record
from publisher.model.world import Fact

Level = Literal["junior", "starter", "beginner", "experienced", "genius"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""Easiest first."""
JUNIOR, STARTER = LEVELS[:2]
LEVELS_WITH_RULES = LEVELS[1:]

Twist = Literal["comparisons", "conditions", "witnesses"]
TWISTS: tuple[Twist, ...] = get_args(Twist)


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
    twist: Twist | None = None
    totals: Mapping[str, int] | None = None
    """Junior only: how many cells hold each content. Such a puzzle has no other rules."""
    crossed: tuple[Fact, ...] = ()
    """The marks that the printed map leaves off: the others in a given cell, and a sky's impossible comets."""
    clues: tuple[PuzzleClue, ...]
    steps: tuple[Step, ...]
    hints: tuple[str, ...] = ()
    """Where to start; the first real result; the key to the hardest step."""
    effort: int = 0
    """How hard the worked solution is. A book is sorted by it."""
    opening: str = ""
    """The content that the steps find first."""
    climax: str = ""
    """The content that the hardest step is about, if that takes more than a glance."""

    @property
    def oldest_format(self) -> int:
        """The format that it is written in."""
        is_new = self.twist or self.totals or any(isinstance(clue, TwistClue) for clue in self.clues)
        return NEWEST_FORMAT if is_new else FORMAT
