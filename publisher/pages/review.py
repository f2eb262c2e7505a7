"""A game's review as a page: what it found, two maps, a chart of the layouts left, and the log line by line."""

import re
from collections.abc import Sequence
from itertools import accumulate
from math import ceil, log10

from publisher.analysis.review import Review
from publisher.model.records import GameRecord
from publisher.pages.art import UNOFFICIAL, Art
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.pdf import Document, Page
from publisher.paper.tables import Column, table
from publisher.paper.text import Bold, Icon, Rich
from publisher.paper.theme import (
    ACCENT,
    BODY,
    HAIRLINE,
    NOTE,
    OUTLINE,
    PRIMARY,
    PRIMARY_TINT,
    SMALL,
    STRONG,
    TINY,
    WHITE,
    Pen,
)
from publisher.text.review import ReviewText, say_contents
from publisher.text.sentences import capital

_MAP_WIDTH = 116
_PICTURE_HEIGHTS = (113, 144)
_AIR = 1.3
_COLUMNS = (
    Column("Turn", 10, "right"),
    Column("Asked or heard, and the true answer"),
    Column("Time", 11, "right"),
    Column("Layouts", 18, "right"),
    Column("", 3),
    Column("Now certain", 54),
)


def review_document(art: Art, record: GameRecord, words: ReviewText) -> Document:
    page, body = _sheet(art, record)
    flow = Flow(page, body, BODY.sized(10), gap=1.3)
    verdict, *sections = words.sections()
    flow.callout(Bold(_curled(*verdict.paragraphs)), art.emblem, PRIMARY, PRIMARY_TINT)
    for heading, (opening, *steps) in sections:
        flow.heading(heading)
        flow.paragraph(_curled(opening))
        flow.bullets(map(_curled, steps))
    for footnote in words.footnotes():
        flow.paragraph(_curled(footnote), NOTE)
    flow.y += 2
    pages, (least, most) = [page], _PICTURE_HEIGHTS
    if flow.rest.height < least:
        page, body = _sheet(art, record)
        pages, flow = [*pages, page], Flow(page, body)
    rows = [_row(place, art, words) for place in range(len(words.review.rows))]
    # The table is never split below the maps: it fits there whole, or starts the next page.
    spare = flow.rest.height - sum(_heights(body, rows)) - 2 * flow.gap
    _pictures(page, flow.take(min(most, spare if spare >= least else flow.rest.height)), art, record, words)
    if spare >= least:
        flow.table(_COLUMNS, rows, _AIR)
        rows = []
    while rows:
        page, body = _sheet(art, record)
        fitting = max(1, sum(bottom <= body.height for bottom in accumulate(_heights(body, rows))) - 1)
        table(page, body, _COLUMNS, rows[:fitting], _AIR)
        pages, rows = [*pages, page], rows[fitting:]
    title = f"Review · {art.game_title} · {record.code}"
    return Document("review.pdf", title, list(map(Page, pages)), palette=art.palette)


def _curled(text: str) -> str:
    """The terminal's plain quotation marks, as a printer sets them."""
    return re.sub('"(.*?)"', r"“\1”", text).replace("'", "’")


def _sheet(art: Art, record: GameRecord) -> tuple[Drawing, Box]:
    page = sheets.sheet()
    body = sheets.head(page, "What you could have known", f"{art.game_title} · {art.board_name}", art.game_icon)
    sheets.foot(page, UNOFFICIAL, f"Game {record.code}")
    return page, body


def _pictures(page: Drawing, box: Box, art: Art, record: GameRecord, words: ReviewText) -> None:
    """The large map is the one that the deduction starts from, so it always has something left to settle."""
    review = words.review
    left = Flow(page, Box(box.x, box.y + 1, _MAP_WIDTH, box.height))
    when, possible = "before your Locate" if review.ended_at < len(review.rows) else "at the end", review.at_end
    if review.breakthroughs:
        when, possible = f"before {words.name(review.breakthroughs[0].place)}", review.breakthroughs[0].possible
    left.heading(f"Still possible {when}")
    place = left.take(box.height - 19)
    page.place(art.marks_map(place.width, place.height, possible=possible), place.x, place.y)
    key = [part for each in art.setting.world.totals for part in (Icon(art.icons[each]), f" {art.name_of(each)}     ")]
    page.paragraph(Box(box.x, box.bottom - 10.5, box.width, 4.5), key, SMALL, "centre")
    art.legend(page, Box(box.x, box.bottom - 6, box.width, 5))
    right = Flow(page, Box(box.x + _MAP_WIDTH + 6, box.y + 1, box.width - _MAP_WIDTH - 6, box.height - 12))
    right.heading("Layouts left")
    _chart(page, right.take(0.35 * place.height), review)
    right.heading("The solution")
    place = right.rest
    page.place(art.solution_map(place.width, place.height, record.solution), place.x, place.y)


def _chart(page: Drawing, box: Box, review: Review) -> None:
    """Each gridline is ten times the one below, so that every halving is an equal drop. A dot is a player's turn."""
    rows = review.rows[: review.ended_at]
    counts = [review.layouts_at_start, *(row.layouts for row in rows)]
    indent = TINY.width(f"{10 ** max(0, ceil(log10(counts[0])) - 1):,}") + 2
    plot = Box(box.x + indent, box.y + 4, box.width - indent - 2, box.height - 12)
    height, step = max(1, log10(counts[0])), plot.width / max(1, len(rows))
    for power in range(int(height) + 1):
        y = plot.bottom - plot.height * power / height
        page.line(plot.x, y, plot.right, y, HAIRLINE if power else OUTLINE)
        page.label(plot.x - 1.5, y, f"{10**power:,}", TINY, "right")
    points = [
        (plot.x + step * at, plot.bottom - plot.height * log10(count) / height) for at, count in enumerate(counts)
    ]
    if rows:
        page.polyline(points, Pen(PRIMARY, 0.5))
    numbered: list[float] = []
    for place in sorted(range(len(rows)), key=lambda place: place != review.safe_at):
        if turn := rows[place].entry.turn:
            x, y = points[place + 1]
            page.circle(x, y, 0.7, fill=PRIMARY)
            if all(abs(x - other) > TINY.width(str(len(rows))) + 0.8 for other in numbered):
                page.label(x, plot.bottom + 2.8, str(turn), TINY)
                numbered.append(x)
    page.label(plot.centre[0], plot.bottom + 6.4, "Turn", TINY)
    if review.safe_at is not None:
        x, y = points[review.safe_at + 1]
        page.line(x, plot.y - 1, x, y, Pen(ACCENT, 0.3, (1, 0.8)))
        page.circle(x, y, 1.2, Pen(ACCENT, 0.5), WHITE)
        label = STRONG.sized(SMALL.size).inked(ACCENT)
        half = label.width("Safe to Locate") / 2
        page.label(min(max(x, plot.x + half), box.right - half), plot.y - 2.8, "Safe to Locate", label)


def _row(place: int, art: Art, words: ReviewText) -> list[Rich]:
    row = words.review.rows[place]
    question = words.asked(row.entry)
    asked = [Bold(question) if row.entry.turn else question, f" = {words.answer(row.entry)}{words.aside(row.entry)}"]
    if slip := words.slip(row):
        asked += ["\n", Icon("warning"), f" {slip}"]
    known = [capital(say_contents(row.newly_certain, art.setting.world))] if row.newly_certain else []
    if place == words.review.safe_at:
        known.append(Bold(f"{'. ' * bool(known)}Safe to Locate."))
    return [str(row.entry.turn or ""), asked, words.time(row.entry), f"{row.layouts:,}", "", known]


def _heights(room: Box, rows: Sequence[Sequence[Rich]]) -> list[float]:
    """Of the table's titles, and then of each row."""
    top, *bottoms = (table(sheets.sheet(), room, _COLUMNS, some, _AIR) for some in ([], *([row] for row in rows)))
    return [top - room.y, *(bottom - top for bottom in bottoms)]
