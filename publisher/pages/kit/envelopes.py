"""Envelopes for the conferences and the answer, and the cards for checking reports, all with scratch-off panels."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from publisher.model.records import Topic
from publisher.model.world import EMPTY
from publisher.pages.dealt_game import Kit
from publisher.pages.rules_panel import cells_holding, conference_name
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.folds import STICKER_CLEARANCE, TAB, face_label, scratch_panel, z_envelope
from publisher.paper.ornaments import security_pattern
from publisher.paper.pdf import Document, Page
from publisher.paper.text import Bold
from publisher.paper.theme import (
    BODY,
    CUT,
    FOLD,
    FOLD_BACK,
    GREEN,
    HEADING,
    INK,
    KICKER,
    NOTE,
    OUTLINE,
    RUST,
    SMALL,
    STRONG,
    TABLE,
    TINY,
)
from publisher.text.english import capital

SMALLEST_STICKER, LARGEST_STICKER = 11.0, 26.0
"""Larger ones would take the kit past 20 pages."""

_PANEL = (sheets.SAFE_SHORT - TAB) / 3 - 4
_GRID = Box(sheets.SAFE_SHORT / 3, 9, sheets.SAFE_SHORT * 2 / 3 - 0.2, 234)


def envelopes(kit: Kit) -> Document:
    pages = [Page(_envelope_sheet(kit), "Conferences and the answer")]
    if kit.has_gm:  # Without a GM nobody may look at these to paint them; the answer book checks reports instead.
        pages += _check_cards(kit)
    return kit.document("secret/envelopes.pdf", "Envelopes", pages)


def _envelope_sheet(kit: Kit) -> Drawing:
    page = sheets.sheet()
    flow = Flow(page, sheets.head(page, "Envelopes", kit.kicker, "envelope").inset(0.2, 0), BODY.sized(9), gap=4)
    conferences = kit.record.conferences
    for topic in conferences:
        _conference(page, flow.take(46 if len(conferences) > 1 else 70), topic, kit)
    _answer(page, flow.take(106 if len(conferences) > 1 else 128), kit)
    flow.gap = 1.3
    first = (
        "If you like, cover each outlined panel with clear tape and paint, or with overlapping stickers."
        if kit.has_gm
        else "Keep a blank sheet over the middle column as you work. Paint nothing: the folds hide everything."
    )
    flow.steps(
        [
            first,
            "Cut round each envelope. Fold the right panel over the secret (dashes).",
            "Fold the label to the back (dots and dashes). Wrap the tab round onto the label’s edge, and tape it.",
        ]
    )
    kit.foot(page, "Envelopes", ruler=True)
    return page


def _conference(page: Drawing, box: Box, topic: Topic, kit: Kit) -> None:
    name = conference_name(kit, topic)
    secret = Drawing(_PANEL, 34)
    panel = Box((_PANEL - 53.6) / 2, 8, 53.6, 17.9)
    secret.label(_PANEL / 2, 3, name.upper(), KICKER)
    secret.paragraph(panel.inset(1.2, 0.6), kit.say(topic), BODY.sized(10), "centre", middle=True)
    _scratch(secret, panel, kit)
    _seal(page, box, secret, kit, "speech", name, kit.title(topic))


def _answer(page: Drawing, box: Box, kit: Kit) -> None:
    secret = Drawing(_PANEL, 102)
    panel = Box(0, 6, _PANEL, 89)
    secret.label(_PANEL / 2, 2, "THE ANSWER", KICKER)
    (_answer_map if kit.has_gm else _answer_list)(secret, panel, kit)
    _scratch(secret, panel, kit)
    _seal(page, box, secret, kit, "lock", "The answer", "Open only when the game is over")


def _answer_map(secret: Drawing, panel: Box, kit: Kit) -> None:
    art, solution = kit.art, kit.record.solution
    secret.place(art.solution_map(_PANEL - 1, 60, solution), 0.5, panel.y + 1)
    contents = (*kit.setting.world.visible, EMPTY)
    for content, cell in zip(contents, Box(2, panel.y + 63, _PANEL - 3, 17).grid(2, 3), strict=False):
        art.mark(secret, (cell.x + 2.2, cell.centre[1]), content, 4.4)
        secret.label(cell.x + 5.4, cell.centre[1], cells_holding(kit, content), SMALL, "left", cell.width - 5.4)
    where = f"{capital(art.the_hidden)} is in {art.cell_word.lower()} {kit.setting.hiding_place(solution)}."
    secret.label(_PANEL / 2, panel.bottom - 5, where, STRONG, width=_PANEL - 3)


def _answer_list(secret: Drawing, panel: Box, kit: Kit) -> None:
    """A player folds this, and one glance at a map would be enough, even upside down."""
    cells = kit.setting.world.cells
    for cell, row in zip(cells, panel.inset(3).rows(len(cells)), strict=True):
        line = f"{kit.art.cell_word} {cell}: {kit.art.name_of(kit.record.solution[cell])}"
        secret.label(row.x + 8, row.centre[1], line, TABLE, "left")


def _scratch(secret: Drawing, panel: Box, kit: Kit) -> None:
    stickers = scratch_panel(secret, panel, kit.sticker)
    if kit.has_gm:
        secret.label(_PANEL / 2, panel.bottom + 4.5, f"Paint, or {stickers} stickers of {kit.sticker:g} mm", TINY)


def _seal(page: Drawing, box: Box, secret: Drawing, kit: Kit, icon: str, name: str, note: str) -> None:
    label = face_label(page, z_envelope(page, box, secret, upside_down=not kit.has_gm), 34, RUST)
    middle = label.centre[0]
    page.icon(middle, label.y + 4.6, icon, 7.5, RUST)
    page.label(middle, label.y + 12.6, name, HEADING.sized(15).inked(INK))
    page.paragraph(Box(label.x, label.y + 16.5, label.width, 8), note, SMALL.sized(8.5), "centre", middle=True)
    page.label(middle, label.bottom - 2, kit.record.code, TINY)


def _check_cards(kit: Kit) -> Iterator[Page]:
    cells = kit.setting.world.cells
    count = math.ceil(len(cells) / int(_GRID.height / (kit.sticker + STICKER_CLEARANCE)))
    each = math.ceil(len(cells) / count)
    for first in range(0, len(cells), each):
        part = cells[first : first + each]
        name = f"{capital(kit.art.guide.check)}s"
        span = f"{capital(kit.art.words.cell.many)} {part[0]} to {part[-1]}"
        page = sheets.sheet()
        _check_face(page, Box(0.2, 0.2, _GRID.x - 0.2, _GRID.bottom - 0.2), kit, name, span)
        _check_grid(page, kit, part, each)
        kit.foot(page, name, ruler=True)
        yield Page(page, f"{name}: {span.lower()}")


def _check_face(page: Drawing, face: Box, kit: Kit, name: str, span: str) -> None:
    page.rectangle(Box(face.x, face.y, _GRID.right - face.x, face.height), CUT)
    page.line(face.right, face.y, face.right, face.bottom, FOLD_BACK)
    page.line(_GRID.centre[0], face.y, _GRID.centre[0], face.bottom, FOLD)
    security_pattern(page, face.inset(2))
    flow = Flow(page, face_label(page, face, 92, RUST).inset(1.5, 2), SMALL.sized(8.5), gap=2.4)
    page.icon(*flow.take(12).centre, "eye", 12, RUST)
    flow.paragraph(name, HEADING.sized(15).inked(INK), "centre")
    flow.paragraph(span, HEADING, "centre")
    report, cell = kit.art.guide.report, kit.art.words.cell.one
    flow.paragraph(f"To check a {report}, scratch off the one circle in its {cell}’s row and its own column.")
    flow.paragraph((Bold("Not covered? "), "Then only the GM opens this card, and says what the circle says."))
    flow.paragraph(
        (
            Bold("To make: "),
            f"cover each circle with tape and paint, or a {kit.sticker:g} mm sticker. Cut out, fold the "
            "circles face to face, then fold this label to the back.",
        )
    )
    flow.paragraph(kit.record.code, NOTE, "centre")


def _check_grid(page: Drawing, kit: Kit, cells: Sequence[int], rows: int) -> None:
    art, contents = kit.art, kit.setting.world.visible
    pitch = max(kit.sticker + STICKER_CLEARANCE, 27)
    across = [_GRID.centre[0] + (place - (len(contents) - 1) / 2) * pitch for place in range(len(contents))]
    for content, x in zip(contents, across, strict=True):
        name = art.name_of(content)
        left = x - (STRONG.sized(9).width(name) + 6) / 2
        page.icon(left + 2.5, 5.2, art.icons[content], 5, GREEN)
        page.label(left + 6, 5.2, name, STRONG.sized(9), "left")
    # Both words take the same width, so that neither can be told through the paper by its length.
    wrong = BODY.sized(min(12, max(9, kit.sticker * 0.6)))
    spread = (wrong.width("wrong") - wrong.width("right")) / wrong.em / len("right")
    styles = {"wrong": wrong, "right": replace(wrong, tracking=spread)}
    for cell, row in zip(cells, _GRID.rows(rows), strict=False):
        y = row.centre[1]
        page.line(row.x + 1.5, row.y, row.right - 1.5, row.y)
        for x in (row.x + 4.4, row.right - 4.4):
            page.label(x, y, str(cell), HEADING.sized(13))
        for content, x in zip(contents, across, strict=True):
            if kit.setting.may_report(cell, content):
                page.circle(x, y, kit.sticker / 2 - 0.4, OUTLINE)
                verdict = "right" if kit.record.solution[cell] == content else "wrong"
                page.label(x, y, verdict, styles[verdict])
