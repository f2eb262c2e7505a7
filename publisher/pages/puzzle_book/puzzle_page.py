"""One puzzle on one page: the map, the clues and every rule, so that nothing has to be looked up."""

from publisher.pages.art import Art
from publisher.pages.puzzle_book.parts import Entry, clue_list, grade, rule_panel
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


class BlankMaps:
    """Draws each map of marks once, and has the file store it once, however many puzzles use it."""

    def __init__(self) -> None:
        self._drawn: dict[tuple[str, float, float], Drawing] = {}

    def get(self, art: Art, width: float, height: float) -> Drawing:
        key = (repr(art.setting.board_record), width, height)
        if key not in self._drawn:
            self._drawn[key] = art.marks_map(width, height)
            self._drawn[key].repeated = True
        return self._drawn[key]


def puzzle_head(page: Drawing, entry: Entry, title: str) -> Box:
    art = entry.art
    body = sheets.head(page, title, entry.level, art.emblem, reserve=_NAMES)
    grade(page, 15 + KICKER.width(entry.level.upper()), 2, entry.record.level)
    page.text(page.width, 4.2, art.setting.name, NOTE.sized(9), "right", _NAMES)
    page.text(page.width, 10.3, art.quarry, HEADING.inked(INK), "right", _NAMES)
    return body


def statement(page: Drawing, entry: Entry, box: Box) -> Box:
    """Sets the legend, clues and rules at the bottom of the box. Returns the room left above them."""
    clues, rules = clue_list(entry, box.width), rule_panel(entry.art, box.width)
    top = box.bottom - rules.height - clues.height - _HEADING - 2
    entry.art.legend(page, Box(box.x, top - _LEGEND, box.width, _LEGEND))
    Flow(page, box.below(top)).heading("Clues", "magnifier")
    page.place(clues, box.x, top + _HEADING)
    page.place(rules, box.x, box.bottom - rules.height)
    return Box(box.x, box.y, box.width, top - _LEGEND - box.y)


def puzzle_page(entry: Entry, number: int, maps: BlankMaps, references: str) -> Drawing:
    page = sheets.sheet()
    body = puzzle_head(page, entry, f"Puzzle {number}")
    page.text(0, body.bottom - 0.6, references, NOTE)
    page.text(page.width, body.bottom - 0.6, f"Puzzle code {entry.record.code}", NOTE, "right")
    room = statement(page, entry, Box(body.x, body.y - 1.5, body.width, body.height - 3.5))
    page.centre(maps.get(entry.art, room.width, room.height // _MAP_STEP * _MAP_STEP), *room.centre)
    return page
