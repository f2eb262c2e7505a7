"""The answer to every legal survey, sorted so that a GM finds the row from the numbers called out."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from publisher.pages.art import Art
from publisher.pages.guide import Action
from publisher.pages.kit import Kit
from publisher.pages.rules_panel import icon_key
from publisher.paper import booklets, sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import BAND, FRAME, HAIRLINE, OUTLINE, RUST, SMALL, SOFT, STRONG, TABLE, TABLE_HEAD
from publisher.tabletop.phrasing import capital
from publisher.tabletop.records import Survey
from publisher.tabletop.setting import APPEARS_EMPTY

_MOST_ROWS = 37
_HEADER = 6.5
_FIGURE = STRONG.sized(9)
_NONE = TABLE.inked(SOFT)

Rows = list[Survey]


def survey_pages(kit: Kit, action: Action) -> Iterator[Drawing]:
    surveys = [survey for survey in kit.record.surveys if survey.by == action.section]
    columns = _in_columns(surveys)
    tallest = max(map(len, columns), default=1)
    for first in range(0, max(1, len(columns)), 2):
        pair = columns[first : first + 2]
        page = booklets.leaf()
        span = f"{kit.art.route_order} {pair[0][0].cells[0]} to {pair[-1][-1].cells[0]}" if pair else "None here"
        body = sheets.head(page, action.name, f"{span} · {action.time} time", action.icon)
        icon_key(page, Box(0, body.y - 1.5, body.width, 5), kit.art, kit.setting.askable)
        tables = Box(0, body.y + 4.5, body.width, body.height - 9.5)
        for rows, box in zip(pair, tables.columns(2, 3), strict=False):
            _column(page, box, rows, min(5.8, (box.height - _HEADER) / tallest), kit.art)
        warning = f"“Appears empty” already counts {kit.art.the_hidden}. Give the figure as printed."
        page.text(0, body.bottom - 0.8, warning, SMALL.inked(RUST))
        yield page


def _in_columns(surveys: Rows) -> list[Rows]:
    """As few pages as possible, with columns of even length that keep rows with one first number together."""
    groups = [list(group) for _, group in groupby(surveys, lambda survey: survey.cells[0])]
    groups = [group[start : start + _MOST_ROWS] for group in groups for start in range(0, len(group), _MOST_ROWS)]

    def packed(most: int) -> list[Rows]:
        columns: list[Rows] = []
        for group in groups:
            if not columns or len(columns[-1]) + len(group) > most:
                columns.append([])
            columns[-1] += group
        return columns

    pages = (len(packed(_MOST_ROWS)) + 1) // 2
    return next(
        columns
        for most in range(1, _MOST_ROWS + 1)
        if len(columns := packed(most)) <= 2 * pages and max(map(len, columns), default=0) <= most
    )


def _column(page: Drawing, box: Box, rows: Sequence[Survey], pitch: float, art: Art) -> None:
    asks = art.setting.askable
    keys = [art.route_key(survey.cells) for survey in rows]
    divide = box.x + (29.5 if max(map(len, keys)) > 4 else 21)
    key_pitch = 4.6 if divide > box.x + 21 else 5.8
    answers = Box(divide + 0.6, box.y, box.right - divide - 0.6, _HEADER).columns(len(asks))
    page.text(box.x + 1, box.y + _HEADER - 1.5, capital(art.setting.words.cell.many), TABLE_HEAD)
    for ask, cell in zip(asks, answers, strict=True):
        art.mark(page, cell.centre, ask, 5 if ask != APPEARS_EMPTY else 5.6)
    top = box.y + _HEADER
    for index, (survey, key) in enumerate(zip(rows, keys, strict=True)):
        y = top + index * pitch
        if index % 2:
            page.rectangle(Box(box.x, y, box.width, pitch), fill=BAND)
        baseline = y + pitch / 2 + 1.1
        for place, part in enumerate(key):
            page.text(box.x + 5 + place * key_pitch, baseline, part, TABLE if place else TABLE_HEAD, "right")
        for ask, cell in zip(asks, answers, strict=True):
            count = survey.counts.get(ask)
            figure = "–" if count is None else str(count)
            page.text(cell.centre[0] + 1, baseline, figure, _FIGURE if count else _NONE, "right")
    bottom = top + len(rows) * pitch
    breaks = [top + index * pitch for index in range(1, len(rows)) if rows[index].cells[0] != rows[index - 1].cells[0]]
    page.path([[(box.x, y), (box.right, y)] for y in (*breaks, bottom)], OUTLINE)
    page.line(divide, top, divide, bottom, HAIRLINE)
    page.line(box.x, top, box.right, top, FRAME)
