"""A puzzle, as `puzzles.jsonl` holds it."""

from typing import Literal

from msgspec import Struct

from publisher.logic.clues import Clue
from publisher.logic.world import Fact
from publisher.tabletop.records import Record


class Step(Struct, frozen=True):
    clues: tuple[int, ...]
    rules: tuple[str, ...]
    cross: tuple[Fact, ...]
    text: str


class PuzzleRecord(Record, frozen=True, kw_only=True, tag="puzzle"):
    level: Literal["beginner", "experienced", "genius"]
    clues: tuple[Clue, ...]
    steps: tuple[Step, ...]
