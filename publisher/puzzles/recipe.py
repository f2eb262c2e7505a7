"""All that an edition decides about its puzzles. Other code takes a recipe, and never asks which edition it has."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from publisher.dealing.dealer import Candidate
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.codes import Code
from publisher.model.puzzle_record import Level, PuzzleRecord, Twist
from publisher.model.world import World
from publisher.puzzles.worked_solution import WorkedSolution


class Promise(Enum):
    """What `verify` checks in some editions and not in others."""

    GRADED_BY_CITATIONS = auto()
    """Without this, a level is a band of effort."""
    BEGINNERS_NEED_NO_WHAT_IF = auto()
    IDEAS = auto()
    """The mix of clues, no given in disguise, and a species' rule and a twist that matter."""


@dataclass(frozen=True)
class BookStyle:
    """How puzzles are chosen for a book, and put in order."""

    rank: Callable[[PuzzleRecord], int]
    """Within a level, a book is sorted by this."""
    identity: Callable[[PuzzleRecord], Hashable]
    """No two puzzles of a book have the same."""
    is_varied: bool = False
    """Whether each puzzle has its own board if it can, and opens and peaks unlike its neighbours."""


@dataclass(frozen=True)
class PuzzleRecipe:
    edition: str
    """The letter that its codes start with."""
    levels: Mapping[Level, tuple[Twist, ...]]
    """Each level, with the twists that it takes."""
    pool: Callable[[Setting], Sequence[Candidate]]
    compose: Callable[[Setting, Sequence[Candidate], Level, Code], WorkedSolution]
    """The generator, with its limits."""
    solve: Callable[[World, PuzzleRecord], WorkedSolution | None]
    """Finds the solution that is printed."""
    promises: frozenset[Promise]
    book: BookStyle
    solves_again: bool = False
    """Whether the generator's own steps are only a fallback, for a puzzle that `solve` cannot tell."""

    def takes(self, level: Level, twist: Twist | None = None) -> bool:
        return level in self.levels and (twist is None or twist in self.levels[level])

    def check(self, level: Level, twist: Twist | None = None) -> None:
        """Refuses a kind of puzzle that this edition does not make."""
        name = f"Edition {self.edition.upper()}"
        if level not in self.levels:
            raise FieldpressError(f"{name} has no {level} puzzles. Use a newer --edition, or another --level.")
        if not self.takes(level, twist):
            if not (levels := [each for each in self.levels if self.takes(each, twist)]):
                raise FieldpressError(f"{name} has no puzzles with {twist}. Use a newer --edition, or no --twist.")
            raise FieldpressError(f"A {level} puzzle takes no twist. For {twist}, choose the level {_or(levels)}.")


def _or(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last
