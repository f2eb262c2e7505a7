"""The question index's tables of surveys: on one page where the board allows, or else a page for each kind."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from publisher.pages.guide import Action
from publisher.pages.kit import Kit
from publisher.pages.no_gm.grids import TIGHTEST_ROW, Grid, Row, draw_grid
from publisher.pages.no_gm.symbols import action_for, draw_key
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Page
from publisher.paper.theme import GREEN, HEADING, NOTE, RUST, STRONG
from publisher.tabletop.no_gm.questions import Index, Question
from publisher.tabletop.phrasing import capital
from publisher.tabletop.setting import Route, Setting

_TABLE_TOP = 20.5
_TABLE_HEIGHT = 218.0
_GUTTER = 3.0
_NUMBER_WIDTH = 9.0
_LOOSEST_ROW = 8.0


class _Column(NamedTuple):
    action: Action
    grid: Grid

    @property
    def width(self) -> float:
        return self.grid.label_width + _NUMBER_WIDTH * len(self.grid.contents)


def route_label(setting: Setting, route: Route) -> str:
    if setting.world.ring and len(route.cells) > 1:
        return f"{route.cells[0]}–{route.cells[-1]}"
    return " ".join(map(str, route.cells))


def survey_pages(kit: Kit, index: Index) -> list[Page]:
    kinds = dict.fromkeys(route.by for route in kit.setting.routes)
    tables = [_Column(action_for(kit.art, by), _grid(kit.setting, index, by)) for by in kinds]
    together = [column for table in tables for column in _split(table, 1 if len(tables) > 1 else 2)]
    if _spare_width(together) >= 0:
        return [_page(kit, together)]
    return [_page(kit, columns) for table in tables for columns in _pagefuls(_split(table, 2))]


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
    return Grid(capital(setting.words.cell.many), setting.askable, groups)


def _split(table: _Column, least: int) -> list[_Column]:
    """Into the fewest columns that are short enough for a page."""
    attempts = (table.grid.split(parts) for parts in count(least))
    grids = next(grids for grids in attempts if all(grid.row_height(_TABLE_HEIGHT) >= TIGHTEST_ROW for grid in grids))
    return [_Column(table.action, grid) for grid in grids]


def _pagefuls(columns: Sequence[_Column]) -> Iterator[Sequence[_Column]]:
    across = len(columns) if _spare_width(columns) >= 0 else 2
    return (columns[start : start + across] for start in range(0, len(columns), across))


def _spare_width(columns: Sequence[_Column]) -> float:
    return sheets.SAFE_SHORT - sum(column.width + _GUTTER for column in columns) + _GUTTER


def _page(kit: Kit, columns: Sequence[_Column]) -> Page:
    page, art = sheets.sheet(), kit.art
    alone = all(column.action is columns[0].action for column in columns)
    title = columns[0].action.name if alone else "Surveys"
    sheets.head(page, title, f"Question index · {kit.setting.name}", columns[0].action.icon, reserve=90)
    page.paragraph(Box(page.width - 88, 4.6, 88, 7.5), _how_to_read(kit.setting), NOTE, "right")
    spare = _spare_width(columns) / len(columns)
    row_heights = {
        action: min(_LOOSEST_ROW, *(grid.row_height(_TABLE_HEIGHT) for own, grid in columns if own is action))
        for action, _ in columns
    }
    size = 10.5 if spare > 20 and min(row_heights.values()) > 4.6 else 9
    gutter = _GUTTER + min(spare, 5)
    x = 0.0
    for column in columns:
        width = column.width + spare - (gutter - _GUTTER) * (len(columns) - 1) / len(columns)
        box = Box(x, _TABLE_TOP, width, _TABLE_HEIGHT)
        _column_head(page, box, column)
        draw_grid(page, art, box, column.grid, row_heights[column.action], size)
        x += width + gutter
    draw_key(page, art, Box(0, _TABLE_TOP + _TABLE_HEIGHT + 1, page.width, 4), kit.setting.askable)
    return Page(page, title)


def _column_head(page: Drawing, box: Box, column: _Column) -> None:
    first, last = (re.split("[ –]", group[0].label)[0] for group in (column.grid.groups[0], column.grid.groups[-1]))
    y = box.y - 2.6
    page.icon(box.x + 2.4, y, column.action.icon, 4.2, GREEN)
    page.label(box.x + 5.6, y, column.action.name, HEADING.sized(10), "left")
    page.label(box.right, y, f"{first}… to {last}…", STRONG.inked(RUST), "right")


def _how_to_read(setting: Setting) -> str:
    cells = setting.words.cell
    if setting.world.ring:
        return f"Find the run, from its first {cells.one} clockwise to its last.\nA dash means that the survey is not allowed."
    return f"Find the row with exactly your {cells.many}, lowest number first.\nIf there is none, the survey is not allowed."
