"""Tables with one line a survey or a cell. The pack fills them with addresses, and a GM's sheet with the answers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, count, groupby, pairwise, takewhile
from typing import NamedTuple

from publisher.dealing.setting import Route
from publisher.lookup.questions import KEYS
from publisher.pages.art import Art
from publisher.pages.season.panels import draw_key
from publisher.pages.season.tiles import GROUP_RULE, STRIPE, THIN_RULE, TIGHTEST_ROW, draw_tiles, text_tile
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import BODY, FRAME, HEADING, PRIMARY, STRONG, TABLE, TABLE_HEAD, Style

HEAD = 12.5

_WORDS = 14.0
"""Room for the columns' names, which are set on end."""
_GROUP_GAP = 0.8
_GUTTER = 4.5
_LETTER = 4.0
_ACROSS = 3
_LOOSEST_ROW = 7.5
_ROOM = Box(0, 16, sheets.SAFE_SHORT, sheets.SAFE_LONG - 16 - sheets.FOOT)
"""Under a page's head."""
_CHECK_LETTER = BODY.sized(10)
_LABEL = STRONG.sized(9)


class Line(NamedTuple):
    label: str
    cells: Sequence[str]
    letter: str = ""


@dataclass(frozen=True)
class LineTable:
    icon: str
    title: str
    label_head: str
    contents: Sequence[str]
    """Contents or keys, which head the columns. With none, there is one column."""
    groups: Sequence[Sequence[Line]]
    spoken: bool = False
    """For a GM: the columns are named in words, and only the answers are bold."""

    @property
    def head(self) -> float:
        return HEAD + _WORDS * self.spoken

    @property
    def lines(self) -> list[Line]:
        return [line for group in self.groups for line in group]

    @property
    def label_width(self) -> float:
        labels = [self.label_head, *(line.label for line in self.lines)]
        return (
            _LETTER * bool(self.groups[0][0].letter)
            + max(map((TABLE if self.spoken else TABLE_HEAD).width, labels))
            + 1.8
        )

    @property
    def least_width(self) -> float:
        widest = max(len(cell) for cell in self.groups[0][0].cells)
        return self.label_width + max(1, len(self.contents)) * (7.3 if widest > 1 else 5.6)

    def row_height(self, height: float) -> float:
        """At which the table fills that height."""
        return (height - self.head - _GROUP_GAP * len(self.groups)) / len(self.lines)

    def split(self, parts: int) -> list["LineTable"]:
        """Cuts between groups, as near to evenly as they allow."""
        ends = [0, *accumulate(len(group) + _GROUP_GAP / TIGHTEST_ROW for group in self.groups)]
        cuts = [min(range(len(ends)), key=lambda cut: abs(ends[cut] - ends[-1] * n / parts)) for n in range(parts + 1)]
        return [replace(self, groups=self.groups[a:b]) for a, b in pairwise(cuts) if a < b]


def survey_columns(
    art: Art, line_of: Callable[[Route], Line], room: Box = _ROOM, spoken: bool = False
) -> list[list[LineTable]]:
    """The survey tables, cut into columns and dealt out to as few pages as hold them."""
    setting, columns = art.setting, []
    # A booklet's page holds two columns, so three would leave one page half empty.
    across = _ACROSS if room.width == _ROOM.width else 4
    ways = list(dict.fromkeys(route.by for route in setting.routes))
    for by, routes in groupby(setting.routes, lambda route: route.by):
        groups = [list(map(line_of, group)) for _, group in groupby(routes, lambda route: route.cells[0])]
        action = art.guide.action(by)
        table = LineTable(action.icon, action.name, art.cells_word, setting.askable, groups, spoken)
        least = across if len(ways) == 1 else 2 if by == ways[0] else 1
        splits = map(table.split, count(least))
        columns += next(parts for parts in splits if all(p.row_height(room.height) >= TIGHTEST_ROW for p in parts))
    return list(_pages(columns, room.width))


def draw_columns(page: Drawing, art: Art, tables: Sequence[LineTable], style: Style = TABLE, room: Box = _ROOM) -> None:
    """Side by side, sharing the width that is left over."""
    spare = (room.width - sum(table.least_width + _GUTTER for table in tables) + _GUTTER) / len(tables)
    row, x = min(_LOOSEST_ROW, *(table.row_height(room.height) for table in tables)), room.x
    for table in tables:
        box = Box(x, room.y, table.least_width + min(spare, 30), room.height)
        draw_table(page, art, box, table, row, style)
        x = box.right + _GUTTER


def draw_table(page: Drawing, art: Art, box: Box, table: LineTable, row: float, style: Style = TABLE) -> list[Box]:
    """Returns the box of each line's cells."""
    page.icon(box.x + 2.3, box.y + 2.4, table.icon, 4.4, PRIMARY)
    page.label(box.x + 5.6, box.y + 2.4, table.title, HEADING.sized(11), "left", box.width - 5.6)
    across = max(1, len(table.contents))
    labels = table.label_width + max(0.0, box.width - table.least_width) / (across + 1)
    left, pitch, y = box.x + labels, (box.width - labels) / across, box.y + table.head
    indent = box.x + (_LETTER + 0.6 if table.groups[0][0].letter else 0.8)
    page.label(indent, y - 2.6, table.label_head, TABLE if table.spoken else TABLE_HEAD, "left")
    for place, content in enumerate(table.contents):
        if content in KEYS:
            draw_key(page, left + pitch * (place + 0.5), y - 3, content)
        else:
            art.mark(page, (left + pitch * (place + 0.5), y - 3.2), content, 5)
        if table.spoken:
            page.centre(
                _column_name(art.name_of(content)), left + pitch * (place + 0.5), y - 6.6 - _WORDS / 2, turn=-90
            )
    page.line(box.x, y, box.right, y, FRAME)
    boxes, ends = [], []
    for group in table.groups:
        y += _GROUP_GAP / 2
        for place, line in enumerate(group):
            if place % 2 == 0:
                page.rectangle(Box(box.x, y, box.width, row), fill=STRIPE)
            if line.letter:
                page.label(box.x + _LETTER / 2 - 0.2, y + row / 2, line.letter, _CHECK_LETTER)
            shared, own = _split_label(line.label, group[place - 1].label if place else "")
            shared, own = (line.label, "") if table.spoken else (shared, own)
            page.label(page.label(indent, y + row / 2, shared, TABLE, "left"), y + row / 2, own, _LABEL, "left")
            boxes.append(Box(left, y, box.right - left, row))
            draw_tiles(page, boxes[-1], [text_tile(pitch, cell, style) for cell in line.cells])
            y += row
        y += _GROUP_GAP / 2
        ends.append([(box.x, y), (box.right, y)])
    page.path(ends, GROUP_RULE)
    rules = [left + pitch * place for place in range(across)] + [box.x + _LETTER - 0.3] * bool(
        table.groups[0][0].letter
    )
    page.path([[(x, box.y + table.head), (x, y)] for x in rules], THIN_RULE)
    return boxes


@lru_cache(64)
def _column_name(name: str) -> Drawing:
    words = Drawing(_WORDS + 0.6, 5.5)
    words.paragraph(words.box, name, replace(TABLE, size=8, leading=0.95), middle=True)
    return words


def _split_label(label: str, above: str) -> tuple[str, str]:
    """Lists of areas look alike, so only the part that differs from the line above is bold."""
    shared = list(
        takewhile(lambda pair: pair[0] == pair[1], zip(label.split("·")[:-1], above.split("·"), strict=False))
    )
    length = sum(len(area) + 1 for area, _ in shared)
    return label[:length], label[length:]


def _pages(columns: Sequence[LineTable], width: float) -> Iterator[list[LineTable]]:
    page: list[LineTable] = []
    for column in columns:
        if sum(each.least_width + _GUTTER for each in page) + column.least_width > width:
            yield page
            page = []
        page.append(column)
    yield page
