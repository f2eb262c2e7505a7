"""A game's sheet when nobody is the GM: every answer among decoys, on one page."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.lookup.answers import HiddenAnswers, hide_answers
from publisher.lookup.questions import ANSWER, CLUE, FACTS, REVEAL
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.season.heading import draw_heading
from publisher.pages.season.panels import HEAD, TAB, Title, draw_frame, draw_panel, panel_title
from publisher.pages.season.tiles import TIGHTEST_ROW
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import TABLE

_GAP = 1.1
_LOOSEST_ROW = 6.4
_PICTURE_ROW = 4.0
_LEFT_WIDTH = 129.5
_SUM_ROWS = 2


class _Shelf(NamedTuple):
    """One panel, or two side by side. With none, it holds the Locate sums."""

    panels: Sequence[str]
    rows: int
    tightest_row: float = TIGHTEST_ROW

    def height(self, row: float) -> float:
        return (HEAD if self.panels else 0.6) + self.rows * max(row, self.tightest_row)


def answer_sheet(kit: Kit, number: int | None) -> list[Drawing]:
    """A second page takes what the first cannot, on a very large island or under a very long rule."""
    hidden = hide_answers(kit.setting, kit.record)
    rows = {name: len(filled.rows) for name, filled in hidden.panels.items()}
    shelves = [
        *(_Shelf([ask], rows[ask]) for ask in kit.setting.askable),
        _Shelf([REVEAL, CLUE], rows[REVEAL], _PICTURE_ROW),
        _Shelf([FACTS, ANSWER], rows[FACTS]),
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
            draw_panel(page, art, place, panel_title(art, name), hidden.panels[name])
        if not shelf.panels:
            _draw_sums(page, art, box, hidden.sums)
        y = box.bottom + _GAP
    if y - _GAP > room.bottom + 0.1:
        page.overflows.append("the panels run past the foot of the sheet")


def _draw_sums(page: Drawing, art: Art, box: Box, sums: Sequence[int]) -> None:
    action = art.guide.action("locate")
    draw_frame(page, box, Title(action.icon, action.name))
    places = Box(box.x + TAB, box.y, box.width - TAB, box.height).inset(1, 0.3).grid(len(sums) // _SUM_ROWS, _SUM_ROWS)
    for total, place in zip(sums, places, strict=True):
        page.label(*place.centre, str(total), TABLE)
