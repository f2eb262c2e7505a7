"""Optional cards on which players check a sighting or a theory themselves, by scratching off one circle."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from publisher.pages.dealt_game import Kit
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.folds import STICKER_CLEARANCE, face_label
from publisher.paper.ornaments import security_pattern
from publisher.paper.pdf import Page
from publisher.paper.text import marked
from publisher.paper.theme import (
    ACCENT,
    BODY,
    CUT,
    FOLD,
    FOLD_BACK,
    HEADING,
    INK,
    OUTLINE,
    PRIMARY,
    SMALL,
    STRONG,
    TINY,
    Style,
)
from publisher.translation import _, decimal

SMALLEST_STICKER, LARGEST_STICKER = 11.0, 26.0
"""Four larger ones would not fit across a card."""
CUTS_A_CHECK_CARD = 4

_GRID = Box(sheets.SAFE_SHORT / 3, 9, sheets.SAFE_SHORT * 2 / 3 - 0.2, 234)


def check_cards(kit: Kit) -> list[Page]:
    cells, pages = kit.setting.world.cells, []
    count = math.ceil(len(cells) / int(_GRID.height / (kit.sticker + STICKER_CLEARANCE)))
    each = math.ceil(len(cells) / count)
    for first in range(0, len(cells), each):
        part = cells[first : first + each]
        span = f"{kit.art.cells_word} {part[0]}–{part[-1]}"
        page = sheets.sheet()
        _face(page, Box(0.2, 0.2, _GRID.x - 0.2, _GRID.bottom - 0.2), kit, span)
        _grid(page, kit, part, each)
        kit.foot(page, _("Check cards"), ruler=True)
        pages.append(Page(page, f"{kit.art.guide.check}: {span}"))
    return pages


def _face(page: Drawing, face: Box, kit: Kit, span: str) -> None:
    page.rectangle(Box(face.x, face.y, _GRID.right - face.x, face.height), CUT)
    page.line(face.right, face.y, face.right, face.bottom, FOLD_BACK)
    page.line(_GRID.centre[0], face.y, _GRID.centre[0], face.bottom, FOLD)
    security_pattern(page, face.inset(2))
    label = face_label(page, face, 108, ACCENT).inset(1.5, 2)
    flow = Flow(page, Box(label.x, label.y, label.width, label.height - 4), SMALL.sized(8.5), gap=2.4)
    page.icon(*flow.take(12).centre, "eye", 12, ACCENT)
    page.label(*flow.take(6).centre, kit.art.guide.check, HEADING.sized(15).inked(INK), width=label.width)
    flow.paragraph(span, HEADING, "centre")
    flow.paragraph(_("Scratch off just one circle: in the row of the token’s place, under the token’s picture."))
    flow.paragraph(marked(_("<b>Not covered?</b> Then only the GM opens this card.")))
    making = _(
        "<b>To make:</b> cover each circle with tape and paint, or a {size} mm sticker. Cut out, fold the circles "
        "face to face, then fold this label to the back."
    )
    flow.paragraph(marked(making, size=decimal(kit.sticker)))
    page.label(label.centre[0], label.bottom - 1, kit.record.code, TINY)


def _grid(page: Drawing, kit: Kit, cells: Sequence[int], rows: int) -> None:
    art, contents = kit.art, kit.setting.world.visible
    pitch = max(kit.sticker + STICKER_CLEARANCE, 27)
    across = [_GRID.centre[0] + (place - (len(contents) - 1) / 2) * pitch for place in range(len(contents))]
    for content, x in zip(contents, across, strict=True):
        name, room = art.name_of(content), pitch - 7
        left = x - (min(room, STRONG.sized(9).width(name)) + 6) / 2
        page.icon(left + 2.5, 5.2, art.icons[content], 5, PRIMARY)
        page.paragraph(Box(left + 6, 1.4, room, 7.4), name, STRONG.sized(9), middle=True)
    verdicts = _verdicts(kit.sticker)
    for cell, row in zip(cells, _GRID.rows(rows), strict=False):
        y = row.centre[1]
        page.line(row.x + 1.5, row.y, row.right - 1.5, row.y)
        for x in (row.x + 4.4, row.right - 4.4):
            page.label(x, y, str(cell), HEADING.sized(13))
        for content, x in zip(contents, across, strict=True):
            if kit.setting.may_report(cell, content):
                page.circle(x, y, kit.sticker / 2 - 0.4, OUTLINE)
                page.label(x, y, *verdicts[kit.record.solution[cell] == content])


def _verdicts(sticker: float) -> Mapping[bool, tuple[str, Style]]:
    """Both words take the same width, so that neither can be told through the paper by its length."""
    words = {True: _("right"), False: _("wrong")}
    ems = {verdict: BODY.width(word) / BODY.em for verdict, word in words.items()}
    widest = max(ems.values())
    style = BODY.sized(max(7, min(12, BODY.size * (sticker - 2) / (widest * BODY.em))))
    return {
        verdict: (word, replace(style, tracking=(widest - ems[verdict]) / len(word))) for verdict, word in words.items()
    }
