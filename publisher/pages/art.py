"""What a game draws for itself: its board, its icons and its glossary."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from publisher.dealing.setting import APPEARS_EMPTY, Setting
from publisher.model.world import EMPTY, Cells, Layout
from publisher.pages.guide import Guide, Term
from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.theme import INK, RUST, WHITE, Pen
from publisher.text.english import Phrasebook, capital, words_for

UNOFFICIAL = "Fieldpress is unofficial, and not affiliated with the game’s designers or publisher."
SIDE_TURNS = {"south": 0, "east": 90, "north": 180, "west": 270}
"""How far to turn a board, clockwise, to bring each side to the bottom of the page."""


@dataclass(frozen=True)
class Board:
    """A drawn board, and the places on it where icons can go."""

    drawing: Drawing
    spots: Mapping[int, Sequence[Point]]
    """In each cell: one spot for each of `world.contents`, or just one; none on a very small board."""
    icon_size: float


class Art(ABC):
    setting: Setting
    game_title: str
    emblem: str
    icons: Mapping[str, str]
    """By content."""
    rule_texts: Mapping[str, str]
    """Each content's rule in a sentence or two, keyed like `world.rules`."""
    seat_names: Mapping[str, str]
    quarry: str
    """The name of what is sought, such as "Siau Scops-owl"."""
    quarry_note: str
    guide: Guide
    route_order: str
    """What the first number in a survey's row is: "Lowest area"."""
    needs_board = False
    """Whether the box lacks this board."""

    @abstractmethod
    def board(self, width: float, height: float, side: str = "south", for_marks: bool = False) -> Board:
        """The board as seen from one side. Room for all six marks takes about 130 mm; for one icon, 55 mm."""

    @abstractmethod
    def legend(self, page: Drawing, box: Box) -> None:
        """One line, about 5 mm high, that explains the board's symbols."""

    @abstractmethod
    def glossary(self) -> Sequence[Term]: ...

    def board_sheet(self) -> Drawing | None:
        """A page to play on, with room left for a foot."""
        return None

    def route_key(self, cells: Cells) -> Sequence[str]:
        """How a table names a survey, one short piece a column."""
        return [str(cell) for cell in cells]

    def plain_map(self, width: float, height: float) -> Drawing:
        return self.board(width, height).drawing

    def marks_map(
        self, width: float, height: float, side: str = "south", possible: Mapping[int, Collection[str]] | None = None
    ) -> Drawing:
        """The board with marks to cross out or circle: those in `possible`, or all that the board allows."""
        board = self.board(width, height, side, for_marks=True)
        for cell, spots in board.spots.items():
            for content, spot in zip(self.setting.world.contents, spots, strict=True):
                if content in possible[cell] if possible else self.setting.may_report(cell, content):
                    self.mark(board.drawing, spot, content, board.icon_size)
        return board.drawing

    def solution_map(self, width: float, height: float, layout: Layout) -> Drawing:
        board = self.board(width, height)
        for cell, [spot] in board.spots.items():
            if layout[cell] == self.setting.world.hidden:
                board.drawing.circle(*spot, board.icon_size * 0.56, Pen(RUST, 0.4), WHITE)
                board.drawing.icon(*spot, self.icons[layout[cell]], max(3, board.icon_size * 0.85), RUST)
            else:
                self.mark(board.drawing, spot, layout[cell], board.icon_size)
        return board.drawing

    def mark(self, page: Drawing, spot: Point, content: str, size: float) -> None:
        # The two plain symbols look heavier than the pictures at one size.
        plain = content in (EMPTY, self.setting.world.hidden, APPEARS_EMPTY)
        page.icon(*spot, self.icon_of(content), max(3, size * 0.72) if plain else size, INK)

    def icon_of(self, content: str) -> str:
        return self.icons[EMPTY if content == APPEARS_EMPTY else content]

    def name_of(self, content: str) -> str:
        """In lower case, but for proper names: "gas cloud", "appears empty", "truly empty"."""
        special = {APPEARS_EMPTY: "appears empty", EMPTY: "truly empty"}
        return special.get(content) or self.words.nouns[content].one

    def tally(self, content: str) -> str:
        """How many there are: "4 lories"."""
        total = self.setting.world.totals[content]
        name = self.name_of(content) if total == 1 or content == EMPTY else self.words.nouns[content].many
        return f"{total} {name}"

    @property
    def words(self) -> Phrasebook:
        return words_for(self.setting.world)

    @property
    def cell_word(self) -> str:
        return capital(self.words.cell.one)

    @property
    def the_hidden(self) -> str:
        return self.words.nouns[self.setting.world.hidden].the
