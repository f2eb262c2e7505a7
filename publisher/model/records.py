"""The record of a game. docs/records.md describes each field; none may ever change its meaning."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from publisher.model.clues import Clue, meaning_of
from publisher.model.rival_script import Rival
from publisher.model.world import Cells, Fact

FORMAT = 1
NEWEST_FORMAT = 2
"""Only a puzzle with a twist or of the junior level needs it, so older programs can read everything else."""


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    format: int
    game: str
    code: str
    board: Mapping[str, Any]
    species: Mapping[str, Any] | None = None
    solution: Mapping[int, str]

    def line(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


class Topic(Struct, frozen=True, kw_only=True):
    label: str
    topic: str = ""
    """The title, as wording for other programs. `subject_of(clue)` is its meaning."""
    clue: Clue


class Seat(Struct, frozen=True, kw_only=True, omit_defaults=True):
    start: int | None = None
    facts: tuple[Fact, ...]


class Survey(Struct, frozen=True):
    by: str
    cells: Cells
    counts: Mapping[str, int]


class GameRecord(Record, frozen=True, kw_only=True, tag="game"):
    research: tuple[Topic, ...]
    conferences: tuple[Topic, ...]
    seats: Mapping[str, Seat]
    surveys: tuple[Survey, ...]
    rival: Rival | None = None

    def meaning(self) -> "GameRecord":
        """Without its topics' sentences and titles."""

        def bare(topics: tuple[Topic, ...]) -> tuple[Topic, ...]:
            return tuple(Topic(label=topic.label, clue=meaning_of(topic.clue)) for topic in topics)

        return replace(self, research=bare(self.research), conferences=bare(self.conferences))
