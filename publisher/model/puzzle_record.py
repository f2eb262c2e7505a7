"""A puzzle, as `puzzles.jsonl` holds it."""

from typing import Literal

from msgspec import Struct

from publisher.model.clues import Clue
from publisher.model.records import Record
from publisher.model.world import Fact

Level = Literal["beginner", "experienced", "genius"]


class Step(Struct, frozen=True):
    clues: tuple[int, ...]
    rules: tuple[str, ...]
    cross: tuple[Fact, ...]
    text: str
    circle: tuple[tuple[int, str], ...] = ()
    """The cells that this step settles, each with its content."""


class PuzzleRecord(Record, frozen=True, kw_only=True, tag="puzzle"):
    level: Level
    clues: tuple[Clue, ...]
    steps: tuple[Step, ...]
    hints: tuple[str, ...] = ()
    """Where to start; the first real result; the key to the hardest step."""
