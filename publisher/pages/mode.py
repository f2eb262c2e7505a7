"""A way of playing. It owns which pages are printed and what they say, so that no page asks which it has."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

from publisher.dealing.setting import SEAT_SIDES
from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document

if TYPE_CHECKING:
    from publisher.pages.dealt_game import Kit
    from publisher.pages.kit.start_here import Section
    from publisher.pages.season.pack_order import PackSection

MODES = {"gm": "with_gm", "no-gm": "no_gm", "solo": "solo"}
"""Each name that --mode takes, and its module in `modes/`."""
USUAL_MODE, RIVAL_MODE = "gm", "solo"


@dataclass(frozen=True)
class ModeWords:
    title: str
    """On a pack's cover."""
    clue_booklet: str
    """What the pack's clue booklet is for, in a few words."""
    printing: str
    """Who may print a kit, and see its pages."""
    games: str
    """The same for a season's games, with how to print them."""
    answers: str
    """Where a player's facts, answers and clues come from."""


class Mode(ABC):
    name: ClassVar[str]
    seats: ClassVar[int] = len(SEAT_SIDES)
    has_gm: ClassVar[bool] = False
    """Whether somebody at the table may see the answers."""
    has_rival: ClassVar[bool] = False
    """A rival plays on paper, so there are no tokens, cards or screens, and no board is needed."""
    games_flip: ClassVar[str] = ""
    """How a season's games may be printed, as `Document.flip`."""

    @property
    @abstractmethod
    def words(self) -> ModeWords: ...

    @abstractmethod
    def pack_sections(self, art: Art, track: Track) -> dict[str, "PackSection"]:
        """All of a pack but its cover and clue booklet. They are the same whatever the species and the game."""

    @abstractmethod
    def game_pages(self, kit: "Kit", number: int | None) -> list[Drawing]:
        """The pages that answer one game's questions. `number` is its place in a season."""

    def rival_pages(self, kit: "Kit") -> list[Drawing]:
        """These follow `game_pages`. They are slow to make, so a season makes them in its workers."""
        return []

    @abstractmethod
    def kit_parts(self, kit: "Kit", has_components: bool) -> tuple[list[Document], list["Section"]]:
        """The files that only this mode's kit has, and the pages that the night needs besides the players' own."""


def mode_named(name: str) -> Mode:
    """Loaded on demand, so that a kit waits only for its own mode's pages."""
    mode: Mode = import_module(f"publisher.pages.modes.{MODES[name]}").MODE
    return mode
