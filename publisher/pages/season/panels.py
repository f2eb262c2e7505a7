"""Draws a panel of a game sheet: its name at the left, its row letters and column numbers, and its cells."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.lookup.answers import FilledPanel
from publisher.lookup.panels import Address, row_name
from publisher.lookup.questions import CLUE, FACTS, KEYS, REVEAL, RIGHT, WRONG
from publisher.pages.art import Art
from publisher.pages.season.tiles import STRIPE, THIN_RULE, draw_tiles, icon_tile, text_tile
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import badge
from publisher.paper.theme import BODY, FRAME, GREEN, INK, STRONG, TABLE, TABLE_HEAD, Ink, Pen
from publisher.translation import _

HEAD = 4.0
"""The height of the column numbers."""
TAB = 6.2
"""The width of the panel's name."""

_ROW_NAME = 3.6
_FIGURE = BODY.sized(10)
_VERDICT = 2.85
_BORDER = Pen(GREEN.lightened(0.45), 0.25)
_MARGIN = Ink(0xF4F9EE, 0.97)
_TAB_TINT = Ink(0xEBF4E1, 1)
_LONGEST_RUN = 19
"""Row letters are printed again after this many columns."""


class Title(NamedTuple):
    icon: str
    name: str


def panel_title(art: Art, panel: str) -> Title:
    if panel in art.setting.askable:
        return Title(art.icon_of(panel), art.label_of(panel))
    return {
        REVEAL: Title(art.guide.action("cells").icon, art.guide.reveal),
        CLUE: Title("book", _("Clues")),
        FACTS: Title("pencil", _("Starting facts")),
    }[REVEAL if panel in KEYS else panel]


def answer_title() -> Title:
    return Title("map", _("The answer"))


def draw_key(page: Drawing, x: float, y: float, key: str) -> None:
    badge(page, x, y, key, 2, INK)


def draw_panel(page: Drawing, art: Art, box: Box, title: Title, filled: FilledPanel) -> list[Box]:
    """Returns the box of each row's cells, or of those before the row letters are printed again."""
    body = Box(box.x + TAB, box.y + HEAD, box.width - TAB, box.height - HEAD)
    strips = body.rows(len(filled.panel.rows))
    for strip in strips[::2]:
        page.rectangle(strip, fill=STRIPE)
    page.rectangle(Box(body.x, box.y, body.width, HEAD), fill=_MARGIN)
    runs = [filled.columns[start : start + _LONGEST_RUN] for start in range(0, len(filled.columns), _LONGEST_RUN)]
    for part, columns in zip(body.columns(len(runs)), runs, strict=True):
        left, pitch = part.x + _ROW_NAME, (part.width - _ROW_NAME) / len(columns)
        page.rectangle(Box(part.x, body.y, _ROW_NAME, body.height), fill=_MARGIN)
        rules = [left + pitch * place for place in range(len(columns))] + [part.x] * (part.x > body.x)
        page.path([[(x, box.y), (x, box.bottom)] for x in rules], THIN_RULE)
        if (first := filled.panel.columns[0]) in columns[1:]:
            # Where the numbers start again.
            x = left + pitch * columns.index(first)
            page.line(x, box.y, x, box.bottom, FRAME)
        heads = [text_tile(pitch, str(each), TABLE_HEAD) for each in columns]
        draw_tiles(page, Box(left, box.y + 0.1, part.width, HEAD), heads)
        for row, strip in zip(filled.panel.rows, strips, strict=True):
            cells = _cells(art, filled, [Address(row, column) for column in columns], pitch)
            name = text_tile(_ROW_NAME, row_name(row), TABLE_HEAD)
            draw_tiles(page, Box(part.x, strip.y, part.width, strip.height), [name, *cells])
    page.line(body.x, body.y, body.right, body.y, _BORDER)
    draw_frame(page, box, title)
    return [Box(body.x + _ROW_NAME, strip.y, body.width / len(runs) - _ROW_NAME, strip.height) for strip in strips]


def draw_frame(page: Drawing, box: Box, title: Title) -> None:
    """The picture says which panel this is. The name joins it where there is room."""
    page.rectangle(Box(box.x + 0.15, box.y, TAB - 0.15, box.height), fill=_TAB_TINT)
    page.rectangle(box.inset(0.15, 0), _BORDER)
    page.line(box.x + TAB, box.y, box.x + TAB, box.bottom, _BORDER)
    middle, style = box.x + TAB / 2 + 0.05, STRONG.sized(7.5)
    length = style.width(title.name)
    if length > box.height - 7.2:
        page.icon(middle, box.centre[1], title.icon, 5, reads=title.name)
        return
    top = box.y + (box.height - length - 6) / 2
    page.icon(middle, top + 2.4, title.icon, 5)
    name = Drawing(length, 3)
    name.label(0, 1.5, title.name, style, "left")
    page.centre(name, middle, top + 6 + length / 2, turn=270)


def _cells(art: Art, filled: FilledPanel, addresses: Sequence[Address], pitch: float) -> list[Drawing]:
    tiles = []
    for address in addresses:
        content, letter = filled.contents[address], filled.panel.letter(address)
        if len(content) == 1:
            tiles.append(text_tile(pitch, content, _FIGURE, letter))
        elif content == RIGHT:
            tiles.append(icon_tile(pitch, "tick", _VERDICT, _("right"), letter))
        elif content == WRONG:
            tiles.append(icon_tile(pitch, "cross", _VERDICT, _("wrong"), letter))
        elif content in art.setting.askable:
            size = 3.9 if content in art.setting.world.visible else 3
            tiles.append(icon_tile(pitch, art.icon_of(content), size, art.name_of(content), letter))
        else:
            tiles.append(text_tile(pitch, content, TABLE, letter))
    return tiles
