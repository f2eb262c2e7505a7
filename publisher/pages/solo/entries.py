"""The rival's entries, one line each, and the seals that they refer to."""

from collections.abc import Sequence

from publisher.dealing.setting import APPEARS_EMPTY
from publisher.model.rival_script import Turn
from publisher.model.world import EMPTY
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.guide import Action
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Align, Drawing
from publisher.paper.flow import Flow
from publisher.paper.pdf import Page
from publisher.paper.theme import (
    BAND,
    FOLD_BACK,
    FRAME,
    GREEN,
    HAIRLINE,
    RUST,
    SOFT,
    TABLE,
    TABLE_HEAD,
    TINY,
    TITLE,
    Style,
)
from publisher.solo.decoys import FULL_PAGE, Book, Entry, Seal
from publisher.text.english import capital

ROW = 5.25
HEAD = 5.0
_SEAL_COLUMNS = 7
_SECTIONS = {"reveal": "cells", "research": "clues", "locate": "locate"}

Place = tuple[str, float, Align, Style]


def entry_pages(kit: Kit, book: Book) -> list[Page]:
    lines = [(f"R{number}", entry) for number, entry in enumerate(book.entries, 1)]
    pages = []
    for start in range(0, len(lines), FULL_PAGE):
        own, page = lines[start : start + FULL_PAGE], sheets.sheet()
        span, last = f"{own[0][0]}–{own[-1][0]}", len(own) < FULL_PAGE
        body = sheets.head(page, "The rival’s entries" + " and seals" * last, kit.kicker, "person", reserve=50)
        page.text(page.width, 10.3, span, TITLE.inked(RUST), "right")
        end = draw_entries(page, kit.art, body.y - 1, own)
        if last:
            # Folded under, the seals cannot catch the eye of someone reading the entry that names one.
            page.line(0, end + 4.5, page.width, end + 4.5, FOLD_BACK)
            page.label(page.width, end + 2.5, "Fold the part below this line under", TINY, "right")
            _seals(Flow(page, body.below(end + 7), gap=1), kit.art, book.seals)
        pages.append(Page(page, f"Entries {span}" + " and seals" * last))
    return pages


def draw_entries(page: Drawing, art: Art, top: float, lines: Sequence[tuple[str, Entry]]) -> float:
    """A table as wide as the page. Returns the y at which it ends."""
    places = _places(art)
    _row(page, places, top + HEAD / 2, [title for title, *_ in places], TABLE_HEAD)
    for index, (name, entry) in enumerate(lines):
        y = top + HEAD + (index + 0.5) * ROW
        if index % 2 == 0:
            page.rectangle(Box(0, y - ROW / 2, page.width, ROW), fill=BAND)
        icon, texts = _describe(art, entry)
        page.icon(13.4, y, icon, 4.1, GREEN)
        _row(page, places, y, [name, *(texts.get(title, "") for title, *_ in places[1:])])
    bottom = top + HEAD + len(lines) * ROW
    page.line(0, top + HEAD, page.width, top + HEAD, FRAME)
    page.line(0, bottom, page.width, bottom, HAIRLINE)
    return bottom


def _places(art: Art) -> list[Place]:
    """Each column's title, width, alignment and style."""
    pawn: list[Place] = [("Pawn to", 20, "left", TABLE)] if art.setting.has_start_cells else []
    spare = 0 if pawn else 4
    return [
        ("Entry", 15.5, "left", TABLE_HEAD),
        ("Action", 25 + spare, "left", TABLE),
        ("It announces", 58, "left", TABLE),
        *pawn,
        ("Time", 10 + spare, "centre", TABLE),
        ("Space", 13 + spare, "centre", TABLE),
        ("Next", 34.5 + spare, "left", TABLE),
        ("Last chance", 20 + spare, "left", TABLE.inked(SOFT)),
    ]


def _row(page: Drawing, places: Sequence[Place], y: float, texts: Sequence[str], style: Style | None = None) -> None:
    x = 0.0
    for (_, width, align, own), text in zip(places, texts, strict=True):
        page.label(x + (width / 2 if align == "centre" else 1), y, text, style or own, align, width - 1.2)
        x += width


def _describe(art: Art, entry: Entry) -> tuple[str, dict[str, str]]:
    """The entry's icon, and its text under each title."""
    when = f"in phase after {entry.phase}" if entry.phase else "on its turn"
    texts = {
        "Next": f"R{entry.next} {when}" if entry.next else "Your last chance",
        "Last chance": ", ".join(f"S{number}" for number in entry.last_chance),
    }
    if not (turn := entry.turn):
        report = f"{art.cell_word} {entry.cell}, under seal S{entry.seal}"
        return "eye", texts | {"Action": capital(art.guide.report), "It announces": report}
    action = _action(art, turn)
    return action.icon, texts | {
        "Action": action.name,
        "It announces": _announcement(art, turn),
        "Pawn to": f"town {turn.town[0]}/{turn.town[1]}" if turn.town else "".join(map(str, turn.path[-1:])),
        "Time": str(turn.time),
        "Space": str(entry.space or ""),
    }


def _action(art: Art, turn: Turn) -> Action:
    return next(action for action in art.guide.actions if action.section == (turn.by or _SECTIONS[turn.action]))


def _announcement(art: Art, turn: Turn) -> str:
    if turn.action == "survey":
        asked = art.name_of(APPEARS_EMPTY) if EMPTY in turn.what else art.words.nouns[turn.what[0]].many
        is_run = art.setting.world.ring and len(turn.cells) > 1
        cells = f"{turn.cells[0]}–{turn.cells[-1]}" if is_run else ", ".join(map(str, turn.cells))
        return f"{capital(asked)} in {cells}"
    if turn.action == "reveal":
        return f"{art.cell_word} {turn.cell}"
    return f"Topic {turn.label}" if turn.label else f"It has found {art.the_hidden}"


def _seals(flow: Flow, art: Art, seals: Sequence[Seal]) -> None:
    flow.heading("Seals: open one only when the rules tell you to", "lock")
    page, box, rows = flow.page, flow.rest, len(seals) // _SEAL_COLUMNS
    page.path([[(box.x, row.bottom), (box.right, row.bottom)] for row in box.rows(rows)[2::3]], HAIRLINE)
    cells = [cell for column in box.columns(_SEAL_COLUMNS) for cell in column.rows(rows)]
    for number, (seal, cell) in enumerate(zip(seals, cells, strict=True), 1):
        page.label(cell.x + 1, cell.centre[1], f"S{number}", TABLE_HEAD.inked(RUST), "left")
        page.label(cell.x + 8.2, cell.centre[1], _seal_text(art, seal), TABLE, "left", cell.width - 8.8)
    page.path([[(cell.x, box.y), (cell.x, box.bottom)] for cell in cells[rows::rows]], HAIRLINE)


def _seal_text(art: Art, seal: Seal) -> str:
    if isinstance(seal, int):
        return f"{art.words.cell.one} {seal}"
    return art.name_of(seal) if seal in art.setting.world.visible else seal
