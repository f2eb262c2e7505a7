"""Draws a panel of an answer sheet: its name at the left, then its cells in framed blocks of ten columns."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from publisher.lookup.panels import Address, Panel, row_name
from publisher.lookup.questions import CLUE, FACTS, KEYS, REVEAL, RIGHT, WRONG
from publisher.pages.art import Art
from publisher.pages.season.tiles import THIN_RULE, draw_tiles, icon_tile, text_tile
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import badge
from publisher.paper.text import Bold
from publisher.paper.theme import (
    BAND,
    BODY,
    HEADING,
    INK,
    PRIMARY,
    PRIMARY_TINT,
    SMALLEST_TYPE,
    STRONG,
    TABLE,
    TABLE_HEAD,
    WHITE,
    Pen,
)
from publisher.translation import _

HEAD = 4.0
"""The height of the column numbers."""
TAB = 6.0
"""The width of the panel's name."""

_ROW_NAME, _BLOCK_GAP, _ICON = 2.8, 0.9, 5.8
_FIGURE = BODY.sized(9)
_ROW_LETTER = HEADING.sized(8)
_NAME = replace(BODY, size=7.5, leading=1.0)
_VERDICT = 2.85
_BORDER = Pen(PRIMARY.lightened(0.45), 0.25)
_MARGIN = PRIMARY_TINT.lightened(0.95)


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


def least_height(title: Title) -> float:
    """Of a panel that has room for its name."""
    return _ICON + max(map(STRONG.sized(SMALLEST_TYPE).width, title.name.split())) + 0.1


def draw_key(page: Drawing, x: float, y: float, key: str) -> None:
    badge(page, x, y, key, 2, INK)


def draw_panel(
    page: Drawing, art: Art, box: Box, title: Title, panel: Panel, contents: Mapping[Address, str]
) -> dict[Address, Box]:
    """Returns the box of the first cell in each row of each block."""
    page.place(_blank_panel(box.width, box.height, title, panel), box.x, box.y)
    firsts = {}
    for columns, block in _blocks(box, panel):
        pitch = (block.width - _ROW_NAME) / len(columns)
        for row, strip in zip(panel.rows, block.below(block.y + HEAD).rows(len(panel.rows)), strict=True):
            cells = [Address(row, column) for column in columns]
            firsts[cells[0]] = first = Box(strip.x + _ROW_NAME, strip.y, pitch, strip.height)
            draw_tiles(page, first, [_cell(art, contents[cell], panel.letter(cell), pitch) for cell in cells])
    return firsts


def draw_frame(page: Drawing, box: Box, icon: str) -> Box:
    """For a list with no rows or columns. Returns the room beside the picture."""
    page.icon(box.x + TAB / 2 - 0.4, box.centre[1], icon, 4.3)
    inner = Box(box.x + TAB, box.y, box.width - TAB - 0.15, box.height)
    page.rectangle(inner, _BORDER)
    return inner


def _blocks(box: Box, panel: Panel) -> list[tuple[Sequence[int], Box]]:
    """The tens, twenties, thirties and forties, each in the same place on every sheet."""
    tens = [list(columns) for _ten, columns in groupby(panel.columns, lambda column: column // 10)]
    room = box.width - TAB - 0.15 - len(tens) * (_ROW_NAME + _BLOCK_GAP) + _BLOCK_GAP
    blocks: list[tuple[Sequence[int], Box]] = []
    x = box.x + TAB
    for columns in tens:
        blocks.append((columns, Box(x, box.y, _ROW_NAME + room * len(columns) / len(panel.columns), box.height)))
        x = blocks[-1][1].right + _BLOCK_GAP
    return blocks


@lru_cache(64)
def _blank_panel(width: float, height: float, title: Title, panel: Panel) -> Drawing:
    page = Drawing(width, height, repeated=True)
    page.icon(TAB / 2 - 0.4, 2.6, title.icon, 4.3)
    name = Drawing(height - _ICON, TAB - 0.4)
    name.paragraph(name.box, (Bold(title.name),), _NAME, "right", middle=True)
    page.centre(name, TAB / 2 - 0.3, _ICON + name.width / 2, turn=270)
    for columns, block in _blocks(page.box, panel):
        body = Box(block.x + _ROW_NAME, HEAD, block.width - _ROW_NAME, height - HEAD)
        strips = body.rows(len(panel.rows))
        page.rectangle(block, fill=_MARGIN)
        page.rectangle(body, fill=WHITE)
        # Lines of print lead the eye along a row. It needs bands to run down a column, and to tell cells apart.
        for band in body.columns(len(columns))[1::2]:
            page.rectangle(band, fill=BAND)
        page.path([[(strip.x, strip.y), (strip.right, strip.y)] for strip in strips[1:]], THIN_RULE)
        page.rectangle(block, _BORDER)
        for column, place in zip(columns, body.columns(len(columns)), strict=True):
            # The first of each ten is what the eye jumps to.
            is_ten = column % 10 == 0
            if is_ten:
                page.rectangle(Box(place.centre[0] - 2.4, 0.3, 4.7, HEAD - 0.6), fill=PRIMARY, radius=1)
            page.label(place.centre[0], HEAD / 2 + 0.05, str(column), TABLE_HEAD.inked(WHITE if is_ten else INK))
        for row, strip in zip(panel.rows, strips, strict=True):
            page.label(block.x + _ROW_NAME / 2 + 0.05, strip.centre[1], row_name(row), _ROW_LETTER)
    return page


def _cell(art: Art, content: str, letter: str, pitch: float) -> Drawing:
    if len(content) == 1:
        return text_tile(pitch, content, _FIGURE, letter)
    if content == RIGHT:
        return icon_tile(pitch, "tick", _VERDICT, _("right"), letter)
    if content == WRONG:
        return icon_tile(pitch, "cross", _VERDICT, _("wrong"), letter)
    if content in art.setting.askable:
        size = 3.9 if content in art.setting.world.visible else 3
        return icon_tile(pitch, art.icon_of(content), size, art.name_of(content), letter)
    return text_tile(pitch, content, TABLE, letter)
