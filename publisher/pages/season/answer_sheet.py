"""A game's sheet when nobody is the GM: every answer among decoys, on one page."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.lookup.answers import HiddenAnswers, hide_answers
from publisher.lookup.final_answer import FinalAnswer
from publisher.lookup.locate import in_pairs
from publisher.lookup.questions import CLUE, FACTS
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.season.heading import draw_heading
from publisher.pages.season.panels import (
    HEAD,
    TAB,
    answer_title,
    draw_frame,
    draw_key,
    draw_panel,
    least_height,
    panel_title,
)
from publisher.pages.season.tiles import THIN_RULE, TIGHTEST_ROW, draw_tiles, text_tile
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import STRONG, TABLE

_GAP = 1.0
_LOOSEST_ROW = 6.4
_PICTURE_ROW = 3.9
_LEFT_WIDTH = 129.5
_SUM_ROWS = 3


class _Shelf(NamedTuple):
    """One panel, or two side by side. With none, it holds the Locate sums and the final answer."""

    panels: Sequence[str]
    rows: int
    tightest_row: float = TIGHTEST_ROW

    def height(self, row: float) -> float:
        return (HEAD if self.panels else 0.4) + self.rows * max(row, self.tightest_row)


def answer_sheet(kit: Kit, number: int | None) -> list[Drawing]:
    """A second page takes what the first cannot, on a very large island or under a very long rule."""
    hidden = hide_answers(kit.setting, kit.record)
    rows = {name: len(filled.panel.rows) for name, filled in hidden.panels.items()}

    def shelf(ask: str) -> _Shelf:
        return _Shelf([ask], rows[ask], max(TIGHTEST_ROW, (least_height(panel_title(kit.art, ask)) - HEAD) / rows[ask]))

    shelves = [
        *(shelf(ask) for ask in kit.setting.askable),
        _Shelf([hidden.key], rows[hidden.key], _PICTURE_ROW),
        _Shelf([FACTS, CLUE], rows[FACTS]),
        _Shelf([], _SUM_ROWS),
    ]
    page = sheets.sheet()
    room = draw_heading(page, kit, number)
    if _height(shelves, TIGHTEST_ROW) <= room.height:
        _draw_shelves(page, kit.art, room, shelves, hidden)
        return [page]
    second, split = sheets.sheet(), len(kit.setting.askable) - 1
    _draw_shelves(page, kit.art, room, shelves[:split], hidden)
    _draw_shelves(
        second, kit.art, sheets.head(second, kit.art.quarry, kit.stamp, kit.art.emblem), shelves[split:], hidden
    )
    return [page, second]


def _height(shelves: Sequence[_Shelf], row: float) -> float:
    return sum(shelf.height(row) + _GAP for shelf in shelves) - _GAP


def _draw_shelves(page: Drawing, art: Art, room: Box, shelves: Sequence[_Shelf], hidden: HiddenAnswers) -> None:
    row = _LOOSEST_ROW
    while row > TIGHTEST_ROW and _height(shelves, row) > room.height:
        row = max(TIGHTEST_ROW, row - 0.02)
    y = room.y
    for shelf in shelves:
        box = Box(room.x, y, room.width, shelf.height(row))
        halves = [
            Box(0, y, _LEFT_WIDTH, box.height),
            Box(_LEFT_WIDTH + _GAP, y, box.width - _LEFT_WIDTH - _GAP, box.height),
        ]
        for name, place in zip(shelf.panels, halves if len(shelf.panels) > 1 else [box], strict=False):
            filled = hidden.panels[name]
            draw_panel(page, art, place, panel_title(art, name), filled.panel, filled.contents)
        if hidden.key in shelf.panels:
            draw_key(page, box.x + TAB + 2.2, box.y + HEAD / 2, hidden.key)
        if not shelf.panels:
            _draw_sums(page, art, halves[0], hidden.sums)
            _draw_final_answer(page, art, halves[1], hidden.final_answer)
        y = box.bottom + _GAP
    if y - _GAP > room.bottom + 0.1:
        page.overflows.append("the panels run past the foot of the sheet")


def _draw_sums(page: Drawing, art: Art, box: Box, sums: Sequence[int]) -> None:
    """In rising order down each column."""
    action = art.guide.action("locate")
    inner = draw_frame(page, box, action.icon).inset(0.6, 0.2)
    name, *columns = inner.columns(len(sums) // _SUM_ROWS + 1)
    page.label(*name.centre, action.name, STRONG.sized(8), width=name.width)
    places = [place for column in columns for place in column.rows(_SUM_ROWS)]
    for total, place in zip(sums, places, strict=True):
        page.label(*place.centre, in_pairs(total), TABLE)
    page.path([[(column.x, box.y), (column.x, box.bottom)] for column in columns], THIN_RULE)


def _draw_final_answer(page: Drawing, art: Art, box: Box, answer: FinalAnswer) -> None:
    icon, title = answer_title()
    name, letters, rows = draw_frame(page, box, icon).inset(1, 0.2).rows(3)
    page.label(*name.centre, title, STRONG.sized(8), width=name.width)
    draw_tiles(page, letters, [text_tile(letters.width, answer.letters, TABLE)])
    for number, (content, place) in enumerate(zip(answer.rows, rows.columns(len(answer.rows)), strict=True), 1):
        page.label(place.x + 2, place.centre[1], str(number), TABLE)
        art.mark(page, (place.x + 5.9, place.centre[1]), content, 3.4)
