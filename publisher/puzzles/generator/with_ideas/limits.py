"""What each level asks of a person in edition C. Every number here is part of what a code means."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from publisher.model.puzzle_record import Level
from publisher.puzzles.generator.limits import LIMITS, Limits
from publisher.puzzles.grades import MOST_JUNIOR_CLUES


class Key(Enum):
    """What gets a solver past a stall."""

    IDEA = auto()
    WHAT_IF = auto()


@dataclass(frozen=True)
class Grade:
    limits: Limits
    keys: tuple[tuple[Key, ...], ...] = ((),)
    """The orders in which a puzzle's keys may come. The last is its climax."""
    drafts: int = 300
    """The most tries. Limits count tries, not seconds, so that a slow machine makes the same puzzle."""
    peak: int = 0
    """The least weight of its hardest step. A brief that is not choosy takes one link fewer."""
    open_cells: int | None = None
    """If some cells are given, how many are not."""
    is_plain: bool = False
    """Whether it keeps to the simplest clues and reasons."""
    is_concrete: bool = False
    """Whether every step starts from something that can be seen on the map, as a child's must."""


@dataclass(frozen=True)
class Brief:
    """What one draft aims at."""

    level: Level
    grade: Grade
    keys: tuple[Key, ...]
    twists: range
    """How many of the clues have the twist."""
    most_length: int
    most_listed: int
    lead: str
    """The content that the first clues are about."""
    star: str
    """The content that the last idea is about, if it can be."""
    is_choosy: bool = True
    """Whether it insists on its lead, and on concrete steps. On an awkward board there may be none such."""


_IDEA, _WHAT_IF = Key.IDEA, Key.WHAT_IF
GRADES: dict[Level, Grade] = {
    "junior": Grade(
        Limits(range(3, MOST_JUNIOR_CLUES + 1), length=200, step_length=50),
        is_plain=True,
        is_concrete=True,
        drafts=3000,
    ),
    "starter": Grade(LIMITS["starter"], open_cells=11, is_plain=True),
    "beginner": Grade(replace(LIMITS["beginner"], length=360, step_length=62), ((_IDEA,),)),
    "experienced": Grade(replace(LIMITS["experienced"], length=550, what_ifs=1), ((_IDEA, _IDEA), (_IDEA, _WHAT_IF))),
    "genius": Grade(
        replace(LIMITS["genius"], what_ifs=3), ((_IDEA, _IDEA, _WHAT_IF), (_IDEA, _WHAT_IF, _WHAT_IF)), peak=29
    ),
}
