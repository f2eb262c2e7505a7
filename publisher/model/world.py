"""A board as logic sees it: numbered cells, what they can hold, how they relate, and the rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import assert_never

from publisher.errors import FieldpressError
from publisher.model.clues import Alike, Band, Compare, Count, If, Place, PuzzleClue, Related, Rule, Some, parts_of

EMPTY = "empty"

Cells = tuple[int, ...]
Layout = Mapping[int, str]
Fact = tuple[int, str]
"""A cell, and a content that it does not hold."""


@dataclass(frozen=True, eq=False)
class World:
    totals: Mapping[str, int]
    """How many cells hold each content, in printing order, with EMPTY last."""
    hidden: str
    """The content that appears empty."""
    relations: Mapping[str, Mapping[int, Cells]]
    """`relations["north"][a]` lists the cells that `a` is north of."""
    regions: Mapping[str, Cells]
    rules: Mapping[str, tuple[Rule, ...]]
    """Each content's rule, which may have several parts."""
    lexicon: Path
    """The folder of the game's words, which only `text` reads."""
    ring: bool = False

    @property
    def cells(self) -> range:
        return range(1, sum(self.totals.values()) + 1)

    @property
    def contents(self) -> tuple[str, ...]:
        return tuple(self.totals)

    @property
    def visible(self) -> tuple[str, ...]:
        return tuple(content for content in self.totals if content not in (self.hidden, EMPTY))

    @property
    def all_rules(self) -> tuple[Rule, ...]:
        return tuple(part for rule in self.rules.values() for part in rule)

    def total(self, contents: Iterable[str]) -> int:
        return sum(self.totals[content] for content in contents)

    def cells_in(self, where: Place) -> Cells:
        return self.regions[where] if isinstance(where, str) else where

    def run(self, first: int, length: int) -> Cells:
        """Consecutive cells round a ring."""
        size = len(self.cells)
        return tuple((first - 1 + step) % size + 1 for step in range(min(length, size)))

    def appearance(self, layout: Layout) -> tuple[Count, ...]:
        """All that surveys could ever show of a layout."""
        return tuple(self.seen(cell, layout[cell]) for cell in self.cells)

    def seen(self, cell: int, content: str) -> Count:
        """What a look at one cell establishes."""
        return Count((content,) if content in self.visible else (EMPTY, self.hidden), (cell,), 1, 1)

    def check(self, clue: PuzzleClue) -> None:
        """Refuses a clue, from outside, that speaks of things this world lacks."""
        match clue:
            case Count():
                self._check_count(clue.what, clue.where)
                _check_range(clue)
            case Related():
                _check_names("content", clue.what, self.totals)
                _check_names("content", clue.to, self.totals)
                _check_names("relation", [clue.relation], self.relations)
                _check_range(clue)
                if clue.need[0] > clue.need[1]:
                    raise FieldpressError(f"need {list(clue.need)} runs from high to low")
            case Band():
                _check_names("content", clue.what, self.totals)
                if not self.ring:
                    raise FieldpressError("a band needs a ring of cells, which this board is not")
            case Compare():
                for side in (clue.left, clue.right):
                    self._check_count(side.what, side.where)
            case Alike():
                _check_names("cell", clue.cells, self.cells)
            case If() | Some():
                if isinstance(clue, Some):
                    _check_range(clue)
                for part in parts_of(clue):
                    if any(parts_of(inner) for inner in parts_of(part)):
                        raise FieldpressError("clues may stand inside one another only two deep")
                    self.check(part)
            case _:
                assert_never(clue)

    def _check_count(self, what: Sequence[str], where: Place) -> None:
        _check_names("content", what, self.totals)
        if isinstance(where, str):
            _check_names("region", [where], self.regions)
        else:
            _check_names("cell", where, self.cells)


def _check_range(clue: Count | Related | Some) -> None:
    if clue.min > clue.max:
        raise FieldpressError(f"min ({clue.min}) is above max ({clue.max})")


def _check_names(kind: str, names: Sequence[object], known: Iterable[object]) -> None:
    choices = list(known)
    for name in names:
        if name not in choices:
            raise FieldpressError(f"unknown {kind} {name!r} (this board has {', '.join(map(str, choices)) or 'none'})")
    if len(set(names)) < len(names):
        raise FieldpressError(f"{list(names)} lists something twice")
