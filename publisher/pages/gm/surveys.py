"""The answer to every legal survey, sorted so that a GM finds the row from the numbers called out."""

from collections.abc import Callable
from dataclasses import replace

from publisher.dealing.setting import Route
from publisher.pages.dealt_game import Kit
from publisher.pages.season.line_tables import Line, LineTable, draw_columns, survey_columns
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.text import text_height
from publisher.paper.theme import KICKER, SMALL, STRONG
from publisher.translation import _

_COUNT = STRONG.sized(9.5)


def survey_pages(kit: Kit, blank: Callable[[], Drawing], kicker: str) -> list[Drawing]:
    """On as many pages from `blank` as they need. A whole page holds them all, for any of our boards."""
    art, counts = kit.art, {survey.cells: survey.counts for survey in kit.record.surveys}

    def line_of(route: Route) -> Line:
        figures = [str(counts[route.cells].get(ask, "–")) for ask in kit.setting.askable]
        return Line(art.table_phrases.survey_label(route.cells), figures)

    size, note = blank().box, _("Show the bold figure as it is printed.") + f" {art.guide.survey_note}"
    is_wide = size.width > 150
    beside = Box(size.width - 110, 1, 110, 11)
    below = Box(0, 15, size.width, 0 if is_wide else text_height(note, SMALL, size.width) + 1)
    room = replace(size, height=size.height - sheets.FOOT).below(below.bottom + 0.6)
    reserve = (beside.width + 2) * is_wide
    if KICKER.width(kicker.upper()) > size.width - reserve - 14:
        kicker = kit.record.code
    pages, is_one_kind = [], len({route.by for route in kit.setting.routes}) == 1
    for columns in survey_columns(art, line_of, room, spoken=True):
        page = blank()
        sheets.head(page, art.guide.surveys, kicker, "lock", reserve=reserve)
        page.paragraph(beside if is_wide else below, note, SMALL, "right" if is_wide else "left", middle=True)
        draw_columns(page, art, list(map(_by_first_cell, columns)) if is_one_kind else columns, _COUNT, room)
        pages.append(page)
    return pages


def _by_first_cell(column: LineTable) -> LineTable:
    """Where all surveys are of one kind, a column's title says which of them it holds."""
    first, last = (group[0].label for group in (column.groups[0], column.groups[-1]))
    # Translators: heads the surveys whose first sector is one of these. {cells} is "1–4".
    return replace(column, title=_("Starting at {cells}").format(cells="–".join(dict.fromkeys((first, last)))))
