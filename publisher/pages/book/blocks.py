"""What several of the book's pages share: a puzzle with its art, its grade, its clues and its rules."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from publisher.model.codes import LEVELS
from publisher.model.puzzle_record import PuzzleRecord, Step
from publisher.model.world import EMPTY
from publisher.pages.art import Art
from publisher.paper import sheets
from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import badge, tick_box, writing_lines
from publisher.paper.pdf import Page
from publisher.paper.text import Rich
from publisher.paper.theme import BODY, CREAM, GREEN, HAIRLINE, OUTLINE, RUST, STRONG, TABLE, WHITE, Pen, Style
from publisher.text.english import capital

GUTTER = 7.0
COLUMN = (sheets.SAFE_SHORT - GUTTER) / 2
PAGE_ROOM = sheets.head(sheets.sheet(), "", "").height
STEP_WIDTH = COLUMN - 6.6
STEP_GAP = 0.45
"""In lines."""

_ENDLESS = 10_000
_CLUE_INDENT = 12.0
_MANY_CLUES = 10
_AFTER_A_CONCLUSION = re.compile(r"(\bSo [^.]*\.) (?!Now|Cross|Finally)")
"""Where a step of several arguments starts a new line."""


@dataclass(frozen=True)
class Entry:
    record: PuzzleRecord
    art: Art

    @property
    def level(self) -> str:
        return capital(self.record.level)


@dataclass
class Section:
    """Pages with an entry for every puzzle."""

    pages: list[Page] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    """For each puzzle, the index of the page on which its entry starts."""

    def add(self, page: Drawing, bookmark: str, entries: int) -> None:
        self.starts += [len(self.pages)] * entries
        self.pages.append(Page(page, bookmark))


def paginate(blocks: Iterable[tuple[int, Drawing]]) -> Iterator[list[tuple[int, Drawing]]]:
    """Shares numbered blocks among pages, in order, and splits none."""
    page: list[tuple[int, Drawing]] = []
    for number, block in blocks:
        if page and block.height + sum(above.height for _, above in page) > PAGE_ROOM:
            yield page
            page = []
        page.append((number, block))
    yield page


def prose(width: float, text: Rich, style: Style = BODY, indent: float = 0, air: float = 0) -> Drawing:
    """A paragraph in a drawing of just its own height, with `air` below it."""
    piece = Drawing(width, 0)
    piece.height = piece.paragraph(Box(indent, 0, width - indent, _ENDLESS), text, style) + air
    return piece


def stack(page: Drawing, x: float, y: float, pieces: Sequence[Drawing]) -> float:
    """Returns the y at which the last piece ends."""
    for piece in pieces:
        page.place(piece, x, y)
        y += piece.height
    return y


def two_columns(pieces: Sequence[Drawing], room: float = _ENDLESS) -> tuple[Drawing, list[Drawing]]:
    """As many pieces as fit, in columns as even as they can be; and the pieces left over."""
    heights = [piece.height for piece in pieces]
    for count in range(len(pieces), -1, -1):
        height, split = min(
            (max(sum(heights[:split]), sum(heights[split:count])), -split) for split in range(count + 1)
        )
        if height <= room or count == 1:
            break
    columns = Drawing(sheets.SAFE_SHORT, height)
    stack(columns, 0, 0, pieces[:-split])
    stack(columns, COLUMN + GUTTER, 0, pieces[-split:count])
    return columns, list(pieces[count:])


def grade(page: Drawing, x: float, y: float, level: str) -> None:
    """One to three filled diamonds of three, 10 mm wide from `x`."""
    for place in range(len(LEVELS)):
        middle = x + 1.5 + 3.5 * place
        corners = [(middle - 1.3, y), (middle, y - 1.5), (middle + 1.3, y), (middle, y + 1.5)]
        page.polygon(corners, Pen(RUST, 0.2), RUST if place <= LEVELS.index(level) else WHITE)


def cross_out(page: Drawing, spot: Point, size: float) -> None:
    (x, y), reach = spot, size * 0.4
    strokes = [[(x - reach, y - reach * way), (x + reach, y + reach * way)] for way in (1, -1)]
    page.path(strokes, Pen(RUST, size * 0.075))


def clue_list(entry: Entry) -> Drawing:
    """Two columns of numbered clues, each with a box to tick."""
    clues = entry.record.clues
    style, air = (BODY, 1.7) if len(clues) > _MANY_CLUES else (BODY.sized(10), 2.6)
    pieces = [prose(COLUMN, clue.text, style, _CLUE_INDENT, air) for clue in clues]
    for number, piece in enumerate(pieces, 1):
        piece.centre(_clue_marker(number), 5, style.line_height / 2)
    return two_columns(pieces)[0]


@cache
def _clue_marker(number: int) -> Drawing:
    marker = Drawing(10, 5, repeated=True)
    tick_box(marker, 2, 2.5)
    badge(marker, 7.7, 2.5, str(number), 2.3)
    return marker


def rule_of(art: Art, content: str) -> str:
    plain = "Nothing at all is there." if content == EMPTY else "It has no rule of its own."
    return art.rule_texts.get(content) or plain


def rule_panel(art: Art) -> Drawing:
    """Each mark, how many there are, and its rule. It doubles as the key to the marks."""
    width = sheets.SAFE_SHORT
    world, panel, y = art.setting.world, Drawing(width, 0), 2.2
    columns = Box(2, 0, width - 4, 0).columns(3, 2)
    cards = Drawing(width, 0)
    for first in range(0, len(world.contents), len(columns)):
        bottom = y
        for box, content in zip(columns, world.contents[first:], strict=False):
            art.mark(cards, (box.x + 3.4, y + 3.6), content, 6.4)
            cards.text(box.x + 8.4, y + 3, art.tally(content), STRONG.inked(GREEN))
            room = Box(box.x + 8.4, y + 4, box.width - 8.4, _ENDLESS)
            bottom = max(bottom, cards.paragraph(room, rule_of(art, content), TABLE))
        y = bottom + 2
    panel.height = y
    panel.rectangle(panel.box.inset(0.1), HAIRLINE, CREAM, radius=2)
    panel.marks += cards.marks
    return panel


def step_piece(art: Art, step: Step, number: int, style: Style) -> Drawing:
    text = _AFTER_A_CONCLUSION.sub("\\1\n", step.text)
    drawn = [art.setting.may_report(*mark) for mark in step.cross]
    if not all(drawn):
        text += f" (Your map already leaves {'some of these' if any(drawn) else 'these'} marks out.)"
    piece = prose(COLUMN, text, style, COLUMN - STEP_WIDTH, STEP_GAP * style.line_height)
    piece.centre(_step_marker(number), 2.4, style.line_height / 2)
    return piece


@cache
def _step_marker(number: int) -> Drawing:
    marker = Drawing(4.6, 4.6, repeated=True)
    marker.circle(2.3, 2.3, 2.2, OUTLINE)
    marker.label(2.3, 2.3, str(number), STRONG.sized(7.5))
    return marker


def field_notes(page: Drawing, box: Box) -> None:
    """Rules whatever room is left for the reader's own working, if it is worth having."""
    if box.height > 35:
        flow = Flow(page, box)
        flow.heading("Field notes", "pencil")
        writing_lines(page, flow.rest, 8)
