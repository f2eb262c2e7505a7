"""The rival's script, as a record holds it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from publisher.model.track import Track
from publisher.model.world import Cells

Finding = tuple[int, str]
"""A cell, and the content that it holds."""


class LastChance(Struct, frozen=True, omit_defaults=True):
    """What the rival does if the player locates before its next step: locate too, or report these cells, best first."""

    locates: bool = False
    conference: int = 0
    """It locates if this conference, which its pawn has passed, has been held by then."""
    cells: Cells = ()


class Turn(Struct, frozen=True, kw_only=True, omit_defaults=True):
    action: Literal["survey", "reveal", "research", "locate"]
    cells: Cells = ()
    what: tuple[str, ...] = ()
    cell: int = 0
    label: str = ""
    time: int
    """The cost."""
    by: str = ""
    path: Cells = ()
    """The areas entered, in order."""
    town: Cells = ()
    """The two areas of the town that the path ends in."""
    claim: tuple[Finding, ...] = ()
    """Of a Locate: the hiding place, then two neighbours."""
    last_chance: LastChance = LastChance()


class Report(Struct, frozen=True, omit_defaults=True):
    """The sightings or theories of one phase."""

    after: int
    """The space that the phase comes after, counting on past the end of a lap."""
    findings: tuple[Finding, ...]
    last_chance: LastChance = LastChance()


class Rival(Struct, frozen=True, kw_only=True, omit_defaults=True):
    strength: str
    track: Track
    start: int | None = None
    turns: tuple[Turn, ...]
    reports: tuple[Report, ...] = ()


def elapsed(turns: Iterable[Turn]) -> int:
    """Pawns start on space 1, so a pawn has passed space n once it has spent n time."""
    return sum(turn.time for turn in turns)


def passed(spaces: Cells, lap: int, since: int, until: int) -> list[int]:
    """The phases, lap after lap, that a pawn passes while its time spent goes from `since` to `until`."""
    return [time for time in range(since + 1, until + 1) if (time - 1) % lap + 1 in spaces]
