"""The answer to every legal survey, sorted so that a GM finds the row from the numbers called out."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from publisher.dealing.setting import APPEARS_EMPTY
from publisher.model.records import Survey
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.gm_guide import timed
from publisher.pages.guide import Action
from publisher.pages.rules_panel import icon_key
from publisher.paper import booklets, sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import CAP_HEIGHT, Drawing
from publisher.paper.theme import BAND, FRAME, HAIRLINE, OUTLINE, RUST, SMALL, STRONG, TABLE, TABLE_HEAD
from publisher.translation import _

_MOST_ROWS = 37
_HEADER = 9.2

Rows = list[Survey]


def survey_pages(kit: Kit, action: Action) -> Iterator[Drawing]:
    columns = _in_columns([survey for survey in kit.record.surveys if survey.by == action.section])
    tallest = max(map(len, columns), default=1)
    for first in range(0, max(1, len(columns)), 2):
        pair = columns[first : first + 2]
        page = booklets.leaf()
        body = sheets.head(page, action.name, timed(_span(pair, kit.art), action), action.icon)
        icon_key(page, Box(0, body.y - 2.4, body.width, 6.2), kit.art, kit.setting.askable)
        tables = Box(0, body.y + 4, body.width, body.height - 14)
        for rows, box in zip(pair, tables.columns(2, 3), strict=False):
            _column(page, box, rows, min(7.4, (box.height - _HEADER) / tallest), kit.art)
        page.paragraph(body.below(body.bottom - 9.5), _footnote(kit.art), SMALL.inked(RUST), middle=True)
        yield page


def _span(columns: Sequence[Rows], art: Art) -> str:
    if not columns:
        return _("No such survey is legal")
    span = _("First sector {first} to {last}") if art.is_sky else _("Lowest area {first} to {last}")
    return span.format(first=columns[0][0].cells[0], last=columns[-1][-1].cells[0])


def _footnote(art: Art) -> str:
    if art.is_sky:
        counted = _("“Appears empty” already counts Planet X: give the figure as printed.")
    else:
        counted = _("“Appears empty” already counts the Lost Species: give the figure as printed.")
    return f"{counted} {art.guide.survey_note}"


def _in_columns(surveys: Rows) -> list[Rows]:
    """As few pages as possible, with columns of even length that keep rows with one first number together."""
    groups = [list(group) for _first, group in groupby(surveys, lambda survey: survey.cells[0])]
    groups = [group[start : start + _MOST_ROWS] for group in groups for start in range(0, len(group), _MOST_ROWS)]

    def packed(most: int) -> list[Rows]:
        columns: list[Rows] = []
        for group in groups:
            if not columns or len(columns[-1]) + len(group) > most:
                columns.append([])
            columns[-1] += group
        return columns

    room = (len(packed(_MOST_ROWS)) + 1) // 2 * 2
    longest_group = max(map(len, groups), default=1)
    return next(columns for most in range(longest_group, _MOST_ROWS + 1) if len(columns := packed(most)) <= room)


def _column(page: Drawing, box: Box, rows: Sequence[Survey], pitch: float, art: Art) -> None:
    asks = art.setting.askable
    keys = [art.route_key(survey.cells) for survey in rows]
    crowded = max(map(len, keys)) > 3
    divide, key_pitch = (box.x + 31, 5) if crowded else (box.x + 21.5, 6.4)
    size = 9 if crowded or pitch < 5 else 10.5
    plain, first = TABLE.sized(size), TABLE_HEAD.sized(size)
    answers = Box(divide + 0.3, box.y, box.right - divide - 0.3, _HEADER).columns(len(asks))
    top = box.y + _HEADER
    page.text(box.x + 1, top - 1.2, art.cells_word, TABLE_HEAD)
    for ask, initial, cell in zip(asks, art.guide.initials.split(), answers, strict=True):
        page.icon(cell.centre[0], box.y + 2.6, art.icon_of(ask), 3.4 if ask == APPEARS_EMPTY else 4.7)
        page.text(cell.centre[0], top - 1.2, initial, TABLE_HEAD, "centre")
    figures = {True: STRONG.sized(size), False: plain}
    for index, (survey, key) in enumerate(zip(rows, keys, strict=True)):
        y = top + index * pitch
        if index % 2:
            page.rectangle(Box(box.x, y, box.width, pitch), fill=BAND)
        baseline = y + (pitch + plain.em * CAP_HEIGHT) / 2
        for place, part in enumerate(key, 1):
            page.text(box.x - 0.3 + place * key_pitch, baseline, part, plain if place > 1 else first, "right")
        for ask, cell in zip(asks, answers, strict=True):
            count = survey.counts.get(ask)
            page.text(cell.centre[0] + 1, baseline, "–" if count is None else str(count), figures[bool(count)], "right")
    bottom = top + len(rows) * pitch
    breaks = [top + index * pitch for index in range(1, len(rows)) if rows[index].cells[0] != rows[index - 1].cells[0]]
    page.path([[(box.x, y), (box.right, y)] for y in (*breaks, bottom)], OUTLINE)
    page.line(divide, top, divide, bottom, HAIRLINE)
    page.line(box.x, top, box.right, top, FRAME)
