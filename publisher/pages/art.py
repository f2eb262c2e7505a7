"""What a game draws for itself: its board, its icons and its glossary.

Every name and sentence here is in the language being printed at the moment that it is asked for.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from publisher.dealing.setting import APPEARS_EMPTY, Setting
from publisher.model.world import EMPTY, Layout
from publisher.pages.first_round import FirstRound
from publisher.pages.guide import Guide, Term
from publisher.pages.no_gm_words import NoGmWords
from publisher.pages.puzzle_map import PuzzleMap
from publisher.pages.puzzle_phrases import PuzzlePhrases
from publisher.pages.table_phrases import TablePhrases
from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.portraits import draw_portrait
from publisher.paper.theme import ACCENT, JOURNAL, WHITE, Pen
from publisher.text import sentences
from publisher.text.grammar import Grammar
from publisher.text.log_words import LogWords
from publisher.text.sentences import capital
from publisher.translation import N_

UNOFFICIAL = N_("Fieldpress is unofficial, and not affiliated with the game’s designers or publisher.")
SIDE_TURNS = {"south": 0, "east": 90, "north": 180, "west": 270}
"""How far to turn a board, clockwise, to bring each side to the bottom of the page."""


@dataclass(frozen=True)
class Board:
    """A drawn board, and the places on it where icons can go."""

    drawing: Drawing
    spots: Mapping[int, Sequence[Point]]
    """For each cell: one spot for each of `world.contents`, or just one; none on a very small board."""
    icon_size: float


class Art(ABC):
    setting: Setting
    game_title: str
    game_icon: str
    """The same for every species, unlike `emblem`."""
    emblem: str
    icons: Mapping[str, str]
    """By content."""
    portrait_name = "tracks"
    """The file in layouts/portraits/ that shows what is sought."""
    gallery: Sequence[str] = ("tracks",)
    """Portraits for pages that serve every game, the best first."""
    palette = JOURNAL
    """Give it to each `Document`, or to a `Drawing` in one that mixes games."""
    needs_board = False
    """Whether the box lacks this board."""
    replaces_species_card = False
    """Whether the box has a card for this species, with another rule than ours."""

    @property
    @abstractmethod
    def board_name(self) -> str: ...

    @property
    @abstractmethod
    def quarry(self) -> str:
        """The name of what is sought, such as "Siau Scops-owl"."""

    @property
    @abstractmethod
    def quarry_note(self) -> str: ...

    @property
    def rule_texts(self) -> Mapping[str, str]:
        """Each content's rule in a sentence or two, keyed like `world.rules`."""
        return _rule_texts(sentences.words_for(self.setting.world))

    @property
    @abstractmethod
    def seat_names(self) -> Mapping[str, str]: ...

    @property
    @abstractmethod
    def guide(self) -> Guide:
        """The same for every species."""

    @property
    @abstractmethod
    def puzzle_phrases(self) -> PuzzlePhrases: ...

    @property
    @abstractmethod
    def table_phrases(self) -> TablePhrases: ...

    @property
    @abstractmethod
    def no_gm_words(self) -> NoGmWords: ...

    @property
    @abstractmethod
    def first_round(self) -> FirstRound:
        """The same for every board."""

    @property
    def log_words(self) -> LogWords:
        return LogWords(self.seat_names)

    @property
    def species_card(self) -> str:
        """The set-up step that says whose rule this species has, and what to do with the box's card."""
        return ""

    @abstractmethod
    def board(self, width: float, height: float, side: str = "south", for_marks: bool = False) -> Board:
        """The board as seen from one side.

        Room for all six marks takes about 110 mm; for one icon, 55 mm.
        """

    @abstractmethod
    def legend(self, page: Drawing, box: Box) -> None:
        """One line, about 5 mm high, that explains the board's symbols."""

    @abstractmethod
    def puzzle_map(self) -> PuzzleMap: ...

    @abstractmethod
    def glossary(self) -> Sequence[Term]: ...

    def portrait(self, page: Drawing, box: Box) -> None:
        """What is sought, in the largest square that the box holds. It reads from about 16 mm."""
        draw_portrait(page, box, self.portrait_name)

    def frontispiece(self, page: Drawing, box: Box) -> None:
        """A cover's picture, the same for every species: the board, and beside it some of what may be sought."""
        chart = Box(box.x, box.y, 0.6 * box.width, box.height - 7)
        page.place(self.plain_map(chart.width, chart.height), chart.x, chart.y)
        self.legend(page, Box(chart.x, chart.bottom + 1, chart.width, 5))
        shown = self.gallery[:2]
        beside = Box(chart.right + 3, box.y, box.width - chart.width - 3, box.height)
        for name, place in zip(shown, beside.rows(len(shown)), strict=True):
            draw_portrait(page, place, name)

    def board_sheet(self) -> Drawing | None:
        """A page to play on, with room left for a foot."""
        return None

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
                board.drawing.circle(*spot, board.icon_size * 0.56, Pen(ACCENT, 0.4), WHITE)
                board.drawing.icon(
                    *spot,
                    self.icons[layout[cell]],
                    max(3, board.icon_size * 0.85),
                    ACCENT,
                    reads=self.name_of(layout[cell]),
                )
            else:
                self.mark(board.drawing, spot, layout[cell], board.icon_size)
        return board.drawing

    def mark(self, page: Drawing, spot: Point, content: str, size: float, reads: str = "") -> None:
        # The two plain symbols look heavier than the pictures at one size.
        plain = content in (EMPTY, self.setting.world.hidden, APPEARS_EMPTY)
        page.icon(
            *spot, self.icon_of(content), max(3, size * 0.72) if plain else size, reads=reads or self.name_of(content)
        )

    def icon_of(self, content: str) -> str:
        return self.icons[EMPTY if content == APPEARS_EMPTY else content]

    def name_of(self, content: str) -> str:
        """The bare name, for a list: "gas cloud", "appears empty", "truly empty"."""
        return sentences.words_for(self.setting.world).label(content)

    def label_of(self, content: str) -> str:
        """The name as a heading: "Gas cloud"."""
        return capital(self.name_of(content))

    def tally(self, content: str) -> str:
        """How many there are: "4 lories"."""
        return sentences.words_for(self.setting.world).tally(content)

    @property
    def cell_word(self) -> str:
        return capital(sentences.words_for(self.setting.world).cell.one)

    @property
    def cells_word(self) -> str:
        return capital(sentences.words_for(self.setting.world).cell.many)

    def cell_name(self, cell: int) -> str:
        return capital(sentences.words_for(self.setting.world).cell_name(cell))


@lru_cache(16)
def _rule_texts(grammar: Grammar) -> Mapping[str, str]:
    return grammar.say_rules()
