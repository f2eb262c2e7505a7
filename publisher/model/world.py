"""A board as logic sees it: numbered cells, what they can hold, how they relate, and the rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from publisher.errors import FieldpressError
from publisher.model.clues import Band, Clue, Count, Related, Statement, mentioned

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
    rules: Mapping[str, tuple[Statement, ...]]
    """Each content's rule, which may have several parts."""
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
    def all_rules(self) -> tuple[Statement, ...]:
        return tuple(part for rule in self.rules.values() for part in rule)

    def total(self, contents: Iterable[str]) -> int:
        return sum(self.totals[content] for content in contents)

    def cells_in(self, where: str | Cells) -> Cells:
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

    def check(self, clue: Clue) -> None:
        """Refuses a clue, from outside, that speaks of things this world lacks."""
        _check_names("content", mentioned(clue), self.totals)
        lists: list[Iterable[object]] = [clue.what]
        if isinstance(clue, Band):
            if not self.ring:
                raise FieldpressError("a band needs a ring of cells, which this board is not")
        elif clue.min > clue.max:
            raise FieldpressError(f"min ({clue.min}) is above max ({clue.max})")
        elif isinstance(clue, Related):
            _check_names("relation", [clue.relation], self.relations)
            lists.append(clue.to)
            if clue.need[0] > clue.need[1]:
                raise FieldpressError(f"need {list(clue.need)} runs from high to low")
        elif isinstance(clue.where, str):
            _check_names("region", [clue.where], self.regions)
        else:
            _check_names("cell", clue.where, self.cells)
            lists.append(clue.where)
        for items in map(list, lists):
            if len(set(items)) < len(items):
                raise FieldpressError(f"{items} lists something twice")


def _check_names(kind: str, names: Iterable[object], known: Iterable[object]) -> None:
    choices = list(known)
    for name in names:
        if name not in choices:
            raise FieldpressError(f"unknown {kind} {name!r} (this board has {', '.join(map(str, choices)) or 'none'})")
