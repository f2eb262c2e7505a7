"""The question index's tables of surveys, one kind to a page."""

from collections.abc import Sequence
from itertools import count, groupby, takewhile
from typing import NamedTuple

from publisher.dealing.setting import Route, Setting
from publisher.lookup.questions import Index, Question
from publisher.pages.dealt_game import Kit
from publisher.pages.guide import Action
from publisher.pages.season.grids import TIGHTEST_ROW, Grid, Row, draw_grid
from publisher.pages.season.symbols import action_for, draw_key
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Page
from publisher.paper.theme import GREEN, HEADING, NOTE, RUST, STRONG
from publisher.text.english import capital, words_for

_TABLE_TOP = 20.5
_TABLE_HEIGHT = 218.0
_LOOSEST_ROW = 10.0


class _Column(NamedTuple):
    action: Action
    grid: Grid

    @property
    def row_height(self) -> float:
        return min(_LOOSEST_ROW, self.grid.row_height(_TABLE_HEIGHT))


def route_label(setting: Setting, route: Route) -> str:
    if setting.world.ring and len(route.cells) > 1:
        return f"{route.cells[0]}–{route.cells[-1]}"
    return ", ".join(map(str, route.cells))


def survey_pages(kit: Kit, index: Index) -> list[Page]:
    kinds = dict.fromkeys(route.by for route in kit.setting.routes)
    tables = [_Column(action_for(kit.art, by), _grid(kit.setting, index, by)) for by in kinds]
    columns = [_split(table) for table in tables]
    return [_page(kit, each[first : first + 2]) for each in columns for first in range(0, len(each), 2)]


def _grid(setting: Setting, index: Index, by: str) -> Grid:
    groups = [
        [
            Row(
                route_label(setting, route),
                [index.numbers.get(Question(by, route.cells, ask)) for ask in setting.askable],
            )
            for route in routes
        ]
        for _, routes in groupby((route for route in setting.routes if route.by == by), lambda route: route.cells[0])
    ]
    return Grid(capital(words_for(setting.world).cell.many), setting.askable, groups)


def _split(table: _Column) -> list[_Column]:
    """Into two columns a page, on the fewest pages that hold them."""
    attempts = (table.grid.split(parts) for parts in count(2, 2))
    grids = next(grids for grids in attempts if all(grid.row_height(_TABLE_HEIGHT) >= TIGHTEST_ROW for grid in grids))
    return [_Column(table.action, grid) for grid in grids]


def _page(kit: Kit, columns: Sequence[_Column]) -> Page:
    page, art = sheets.sheet(), kit.art
    sheets.head(page, "Surveys", "Question index", columns[0].action.icon)
    page.paragraph(Box(page.width - 88, 4.9, 88, 7.5), _how_to_read(kit.setting), NOTE, "right")
    row_height = min(column.row_height for column in columns)
    for column, box in zip(columns, Box(0, _TABLE_TOP, page.width, _TABLE_HEIGHT).columns(2, 7), strict=False):
        _column_head(page, box, column)
        draw_grid(page, art, box, column.grid, row_height, 10.5 if row_height > 4.5 else 9.5)
    draw_key(page, art, Box(0, _TABLE_TOP + _TABLE_HEIGHT + 1, page.width, 4), kit.setting.askable)
    return Page(page, columns[0].action.name)


def _column_head(page: Drawing, box: Box, column: _Column) -> None:
    first, last = ("".join(takewhile(str.isdigit, column.grid.groups[end][0].label)) for end in (0, -1))
    y = box.y - 2.6
    page.icon(box.x + 2.4, y, column.action.icon, 4.2, GREEN)
    page.label(box.x + 5.6, y, column.action.name, HEADING.sized(10), "left")
    page.label(box.right, y, f"{first}… to {last}…", STRONG.inked(RUST), "right")


def _how_to_read(setting: Setting) -> str:
    cells = words_for(setting.world).cell
    if setting.world.ring:
        return f"Find the run, from its first {cells.one} clockwise to its last.\nA dash: that survey is not allowed."
    return f"Find the row with exactly your {cells.many}, lowest first.\nNo such row: that survey is not allowed."
