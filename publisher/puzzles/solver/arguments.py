"""The ideas that a step can have, and the named arguments as data. `ideas.py` finds them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from publisher.puzzles.solver.elimination import Premise
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import NOWHERE, Marks, Zone
from publisher.puzzles.solver.propagators import Propagator, RelationPropagator
from publisher.puzzles.solver.twists import ChoicePropagator


class Idea(Enum):
    """In the order in which a book might teach them."""

    COUNTING = auto()
    GLANCE = auto()
    LIST = auto()
    COVERS = auto()
    """Wherever the diamond lies, it covers 13."""
    USED_UP = auto()
    """These two clues use up both toads."""
    PIGEONHOLE = auto()
    """A toad and the python are both in 3 or 4, so nothing else is."""
    SHADOW = auto()
    """Wherever the lories lie, one is adjacent to 7."""
    TERRAINS = auto()
    """The cuscuses use two terrains, so the python is in the third."""
    LINCHPIN = auto()
    """Every way to meet this clue has a cuscus in 13."""
    OVERLAP = auto()
    """The toad that one clue needs is the only one that another allows."""
    DOUBLE_DUTY = auto()
    """Two clues need more toads than there are, so they share one."""
    EITHER_WAY = auto()
    """Both halves of a clue rule out the same mark."""
    CLASH = auto()
    """Two witnesses cannot both be right, so the third is."""
    CASES = auto()
    WHAT_IF = auto()

    @property
    def is_named(self) -> bool:
        return self not in (Idea.COUNTING, Idea.GLANCE, Idea.LIST, Idea.CASES, Idea.WHAT_IF)


class Need(NamedTuple):
    """Between `least` and `most` of a content's unfound members are in some open cells."""

    content: str
    zone: Zone
    least: int
    most: int
    premise: Premise | None = None
    """None, if these are simply all the places that the content has left."""
    source: Propagator | None = None
    found: Zone = NOWHERE
    """The members already found that the source counts too."""
    host: Zone = NOWHERE
    """For a need of neighbours: the cell of the one that needs them, or its few places."""


@dataclass(frozen=True)
class Argument:
    idea: Idea
    content: str
    """The content that it is about."""
    before: Marks
    after: Marks

    @property
    def effort(self) -> int:
        """How many things it asks a reader to hold in mind."""
        raise NotImplementedError


@dataclass(frozen=True)
class Reckoning(Argument):
    """Needs added up or set against each other. In an overlap, the first asks for some and the second sets a limit."""

    needs: Sequence[Need]

    @property
    def effort(self) -> int:
        return len(self.needs)


@dataclass(frozen=True)
class Shadow(Argument):
    """Wherever the content lies, a relation keeps another content out of some cells."""

    relation: RelationPropagator
    needs: Sequence[Need] = ()
    """What is known of where it lies: these, or else that the propagators in `by` leave it only `zones`."""
    by: Sequence[Propagator] = ()
    zones: Sequence[Zone] = ()

    @property
    def effort(self) -> int:
        return 1 + (len(self.needs) or (len(self.zones) + 2) // 3)


@dataclass(frozen=True)
class Linchpin(Argument):
    """Without the content in one cell, too few subjects of a relation could pass."""

    relation: RelationPropagator

    @property
    def effort(self) -> int:
        return 1


@dataclass(frozen=True)
class Dispute(Argument):
    """Two options of a clue, of which at most one is false."""

    choice: ChoicePropagator
    pair: tuple[int, int]
    links: Sequence[Link]
    """What each of the two shows. In a clash: what the first shows, which breaks the second, and what a third shows."""

    @property
    def effort(self) -> int:
        return 3 if self.idea is Idea.CLASH else 2
