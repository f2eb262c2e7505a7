"""One puzzle on one page: the map, the clues and every rule, so that nothing has to be looked up."""

from collections.abc import Callable, Hashable

from publisher.pages.art import Art
from publisher.pages.book.blocks import Entry, clue_list, grade, rule_panel
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.theme import HEADING, INK, KICKER, NOTE

_LEGEND = 6.0
_HEADING = 7.5
_NAMES = 120.0
_MAP_STEP = 6
"""Maps come in few heights, so that many puzzles can share one."""


class Stock:
    """Draws each blank map, legend and panel of rules once, and has the file store it once."""

    def __init__(self) -> None:
        self._drawn: dict[Hashable, Drawing] = {}

    def blank_map(self, art: Art, width: float, height: float) -> Drawing:
        return self._kept((repr(art.setting.board_record), width, height), lambda: art.marks_map(width, height))

    def rules(self, art: Art) -> Drawing:
        return self._kept(tuple(art.rule_texts.values()), lambda: rule_panel(art))

    def legend(self, art: Art) -> Drawing:
        def draw() -> Drawing:
            legend = Drawing(sheets.SAFE_SHORT, _LEGEND)
            art.legend(legend, legend.box)
            return legend

        return self._kept("legend", draw)

    def _kept(self, key: Hashable, draw: Callable[[], Drawing]) -> Drawing:
        if key not in self._drawn:
            self._drawn[key] = draw()
            self._drawn[key].repeated = True
        return self._drawn[key]


def _head(page: Drawing, entry: Entry, title: str) -> Box:
    art = entry.art
    body = sheets.head(page, title, entry.level, art.emblem, reserve=_NAMES)
    grade(page, 15 + KICKER.width(entry.level.upper()), 2, entry.record.level)
    page.text(page.width, 4.2, art.setting.name, NOTE.sized(9), "right", _NAMES)
    page.text(page.width, 10.3, art.quarry, HEADING.inked(INK), "right", _NAMES)
    return body


def _statement(page: Drawing, entry: Entry, stock: Stock, box: Box) -> Box:
    """Sets the legend, clues and rules at the bottom of the box. Returns the room left above them."""
    clues, rules = clue_list(entry), stock.rules(entry.art)
    top = box.bottom - rules.height - clues.height - _HEADING - 2
    page.place(stock.legend(entry.art), box.x, top - _LEGEND)
    Flow(page, box.below(top)).heading("Clues", "magnifier")
    page.place(clues, box.x, top + _HEADING)
    page.place(rules, box.x, box.bottom - rules.height)
    return Box(box.x, box.y, box.width, top - _LEGEND - box.y)


def puzzle_page(entry: Entry, number: int, stock: Stock, references: str) -> Drawing:
    page = sheets.sheet()
    body = _head(page, entry, f"Puzzle {number}")
    page.text(0, body.bottom - 0.6, references, NOTE)
    page.text(page.width, body.bottom - 0.6, f"Puzzle code {entry.record.code}", NOTE, "right")
    room = _statement(page, entry, stock, Box(body.x, body.y - 1.5, body.width, body.height - 3.5))
    page.centre(stock.blank_map(entry.art, room.width, room.height // _MAP_STEP * _MAP_STEP), *room.centre)
    return page
