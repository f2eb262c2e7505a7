"""All that shared code needs to know of one game on one board."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from publisher.dealing.dealer import Candidate
from publisher.dealing.starts import even_starts
from publisher.errors import FieldpressError
from publisher.model.rival_rules import RivalRules
from publisher.model.track import Track
from publisher.model.world import Cells, Layout, World
from publisher.proof.prover import Prover
from publisher.proof.table import Table

APPEARS_EMPTY = "appears-empty"
SEAT_SIDES = ("north", "east", "south", "west")


@dataclass(frozen=True)
class Route:
    """A legal survey: how it is made, what it covers, what it may ask about, and its cost in time."""

    by: str
    cells: Cells
    asks: tuple[str, ...]
    time: int


class Setting(ABC):
    game: str
    name: str
    """The board's name."""
    world: World
    board_record: Mapping[str, Any]
    species_record: Mapping[str, Any] | None = None
    points: Mapping[str, int]
    conference_count: int
    has_start_cells: bool

    @property
    @abstractmethod
    def routes(self) -> Sequence[Route]: ...

    @property
    @abstractmethod
    def research_pool(self) -> Sequence[Candidate]:
        """A game's three pools are frozen, since packs number them. An edition builds its own from them."""

    @property
    def added_research(self) -> Sequence[Candidate]:
        """The research clues that editions from B on may deal, beyond `research_pool`."""
        return ()

    @property
    @abstractmethod
    def conference_pool(self) -> Sequence[Candidate]: ...

    @property
    def puzzle_pool(self) -> Sequence[Candidate]:
        return [*self.research_pool, *self.conference_pool]

    @property
    @abstractmethod
    def track(self) -> Track:
        """The time track that we print and that the rival follows, unless the user brings another."""

    @property
    @abstractmethod
    def rival_rules(self) -> RivalRules:
        """What the rival of a solo game may do."""

    @cached_property
    def even_starts(self) -> Sequence[Cells]:
        return even_starts(self.world)

    @cached_property
    def table(self) -> Table:
        return Table(self.world)

    @cached_property
    def prover(self) -> Prover:
        return Prover(self.world)

    @property
    def description(self) -> str:
        return self.name

    def blame(self, cause: str, product: str = "fair game") -> FieldpressError:
        """The refusal for a setting that nothing can be dealt on."""
        return FieldpressError(f"{self.description} allows no {product}: {cause}.")

    @property
    def askable(self) -> tuple[str, ...]:
        return (*self.world.visible, APPEARS_EMPTY)

    def appears(self, content: str) -> str:
        return content if content in self.world.visible else APPEARS_EMPTY

    def neighbours(self, cell: int) -> Cells:
        """The cells that a Locate may name beside this one."""
        return self.world.relations["adjacent"][cell]

    def hiding_place(self, layout: Layout) -> int:
        return next(cell for cell, content in layout.items() if content == self.world.hidden)

    def may_report(self, cell: int, content: str) -> bool:
        """Whether the board lets this content be reported here. A sky marks where comets cannot be."""
        return True
