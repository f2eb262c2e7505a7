"""Banded tables to read from, and ruled ones to write in."""

from collections.abc import Sequence
from dataclasses import dataclass

from publisher.paper.boxes import Box
from publisher.paper.drawing import Align, Drawing
from publisher.paper.text import Rich, text_height
from publisher.paper.theme import BAND, FRAME, HAIRLINE, OUTLINE, TABLE, TABLE_HEAD, Style

_PADDING = 1.2


@dataclass(frozen=True)
class Column:
    title: Rich = ""
    width: float = 0
    """Columns with no width share what the others leave."""
    align: Align = "left"
    style: Style = TABLE


def table(
    page: Drawing, box: Box, columns: Sequence[Column], rows: Sequence[Sequence[Rich]], air: float = 1.6
) -> float:
    """Each row is as high as its text, plus `air`. Returns the y at which the table ends."""
    cells = _column_boxes(box, columns)
    y = _titles(page, box, columns, cells) + FRAME.width / 2
    for index, row in enumerate(rows):
        parts = list(zip(row, columns, cells, strict=True))
        height = air + max(text_height(text, column.style, cell.width) for text, column, cell in parts)
        if index % 2 == 0:
            page.rectangle(Box(box.x, y, box.width, height), fill=BAND)
        for text, column, cell in parts:
            page.paragraph(Box(cell.x, y, cell.width, height), text, column.style, column.align, middle=True)
        y += height
    page.line(box.x, y, box.right, y, HAIRLINE)
    if y > box.bottom + 0.3:
        page.overflows.append(f"a table runs {y - box.bottom:.1f} mm past its box")
    return y


def form(page: Drawing, box: Box, columns: Sequence[Column], rows: Sequence[Sequence[Rich]]) -> list[list[Box]]:
    """Fills the box with equal ruled rows; a row may leave out its last cells. Returns every cell's box."""
    cells = _column_boxes(box, columns)
    body = box.below(_titles(page, box, columns, cells))
    strips = body.rows(len(rows))
    page.path([[(box.x, strip.bottom), (box.right, strip.bottom)] for strip in strips[:-1]], HAIRLINE)
    page.path([[(cell.x - _PADDING, body.y), (cell.x - _PADDING, body.bottom)] for cell in cells[1:]], HAIRLINE)
    page.line(box.x, body.bottom, box.right, body.bottom, OUTLINE)
    boxes = [[Box(cell.x, strip.y, cell.width, strip.height) for cell in cells] for strip in strips]
    for row, places in zip(rows, boxes, strict=True):
        for text, column, place in zip(row, columns, places, strict=False):
            page.paragraph(place, text, column.style, column.align, middle=True)
    return boxes


def _column_boxes(box: Box, columns: Sequence[Column]) -> list[Box]:
    share = (box.width - sum(column.width for column in columns)) / max(1, sum(not column.width for column in columns))
    boxes, x = [], box.x
    for column in columns:
        boxes.append(Box(x, box.y, column.width or share, box.height).inset(_PADDING, 0))
        x += column.width or share
    return boxes


def _titles(page: Drawing, box: Box, columns: Sequence[Column], cells: Sequence[Box]) -> float:
    y = box.y
    if any(column.title for column in columns):
        heights = [
            text_height(column.title, TABLE_HEAD, cell.width) for column, cell in zip(columns, cells, strict=True)
        ]
        y += max(heights) + 0.9
        for column, cell, height in zip(columns, cells, heights, strict=True):
            page.paragraph(Box(cell.x, y - 0.9 - height, cell.width, height), column.title, TABLE_HEAD, column.align)
    page.line(box.x, y, box.right, y, FRAME)
    return y
