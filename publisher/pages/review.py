"""A game's review as a page: the verdict, a chart of the layouts left, two maps, and the log turn by turn."""

from collections.abc import Sequence
from math import ceil, log10

from publisher.analysis.review import Review, ReviewedTurn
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
    OUTLINE,
    PRIMARY,
    PRIMARY_TINT,
    SMALL,
    STRONG,
    TINY,
    WHITE,
    Pen,
)
from publisher.text import review as words
from publisher.text.sentences import capital

_MAP_WIDTH = 116
_MAP_HEIGHTS = (116, 104, 94)
_MOST_TURN_NUMBERS = 14
_COLUMNS = (
    Column("Turn", 10, "right"),
    Column("Asked, and the true answer", 72),
    Column("Time", 11, "right"),
    Column("Layouts", 18, "right"),
    Column("Now certain", 41),
    Column("More for the time"),
)


def review_document(art: Art, record: GameRecord, review: Review) -> Document:
    """With smaller maps, if that saves a sheet."""
    pages = min((_pages(art, record, review, height) for height in _MAP_HEIGHTS), key=len)
    return Document("review.pdf", f"Review · {art.game_title} · {record.code}", [Page(page) for page in pages])


def _pages(art: Art, record: GameRecord, review: Review, map_height: float) -> list[Drawing]:
    first, body = _sheet(art, record)
    flow = Flow(first, body, BODY.sized(10.5))
    flow.callout(Bold(words.say_verdict(review, art.setting.world)), art.emblem, PRIMARY, PRIMARY_TINT)
    _pictures(first, flow.take(map_height + 19), art, record, review)
    pages, room = [first], flow.rest
    rows = [_row(number, turn, art, review) for number, turn in enumerate(review.turns, 1)]
    while rows:
        if fitting := _rows_fitting(room, rows):
            table(pages[-1], room, _COLUMNS, rows[:fitting], air=1.3)
        if rows := rows[fitting:]:
            page, room = _sheet(art, record)
            pages.append(page)
    return pages


def _sheet(art: Art, record: GameRecord) -> tuple[Drawing, Box]:
    page = sheets.sheet()
    body = sheets.head(page, "What you could have known", f"{art.game_title} · {art.board_name}", art.game_icon)
    sheets.foot(page, UNOFFICIAL, f"Game {record.code}")
    return page, body


def _pictures(page: Drawing, box: Box, art: Art, record: GameRecord, review: Review) -> None:
    shown = review.could_locate_after or len(review.turns)
    left = Flow(page, Box(box.x, box.y + 1, _MAP_WIDTH, box.height))
    left.heading(f"What was still possible after turn {shown}")
    place = left.take(box.height - 19)
    page.place(art.marks_map(place.width, place.height, possible=review.turns[shown - 1].possible), place.x, place.y)
    key = [part for each in art.setting.world.totals for part in (Icon(art.icons[each]), f" {art.name_of(each)}     ")]
    page.paragraph(Box(box.x, box.bottom - 10.5, box.width, 4.5), key, SMALL, "centre")
    art.legend(page, Box(box.x, box.bottom - 6, box.width, 5))
    right = Flow(page, Box(box.x + _MAP_WIDTH + 6, box.y + 1, box.width - _MAP_WIDTH - 6, box.height - 12))
    right.heading("Layouts left")
    _chart(page, right.take(0.36 * place.height), review)
    right.heading("The solution")
    place = right.rest
    page.place(art.solution_map(place.width, place.height, record.solution), place.x, place.y)


def _chart(page: Drawing, box: Box, review: Review) -> None:
    """Each gridline is ten times the one below, so that every halving is an equal drop."""
    counts = [review.layouts_at_start, *(turn.layouts for turn in review.turns)]
    powers = max(1, ceil(log10(counts[0])))
    indent = TINY.width(f"{10 ** (powers - 1):,}") + 2
    plot = Box(box.x + indent, box.y + 1.5, box.width - indent - 2, box.height - 9.5)
    height = max(1, log10(counts[0]))
    for power in range(int(height) + 1):
        y = plot.bottom - plot.height * power / height
        page.line(plot.x, y, plot.right, y, HAIRLINE if power else OUTLINE)
        page.label(plot.x - 1.5, y, f"{10**power:,}", TINY, "right")
    points = [
        (plot.x + plot.width * turn / (len(counts) - 1), plot.bottom - plot.height * log10(count) / height)
        for turn, count in enumerate(counts)
    ]
    step = ceil(len(points) / _MOST_TURN_NUMBERS)
    for turn, (x, _) in list(enumerate(points))[::step]:
        page.label(x, plot.bottom + 2.8, str(turn), TINY)
    page.label(plot.centre[0], plot.bottom + 6.4, "Turn", TINY)
    page.polyline(points, Pen(PRIMARY, 0.5))
    for point in points[::step]:
        page.circle(*point, 0.7, fill=PRIMARY)
    if review.could_locate_after:
        x, y = points[review.could_locate_after]
        page.line(x, plot.y + 3, x, y, Pen(ACCENT, 0.3, (1, 0.8)))
        page.circle(x, y, 1.2, Pen(ACCENT, 0.5), WHITE)
        label = STRONG.sized(SMALL.size).inked(ACCENT)
        half = label.width("Safe to Locate") / 2
        page.label(min(max(x, plot.x + half), box.right - half), plot.y + 0.8, "Safe to Locate", label)


def _row(number: int, turn: ReviewedTurn, art: Art, review: Review) -> list[Rich]:
    world = art.setting.world
    asked = [Bold(words.shorthand(turn.true, world, art.seat_names)), f" = {words.say_answer(turn.true, world)}"]
    if turn.miscopied:
        asked += ["\n", Icon("warning"), f" {words.say_slip(turn, world)}"]
    known = [capital(words.say_contents(turn.newly_certain, world))] if turn.newly_certain else []
    if number == review.could_locate_after:
        known.append(Bold(f"{'. ' * bool(known)}Safe to Locate."))
    better = words.say_better(turn.better, world) if turn.better else ""
    return [str(number), asked, str(turn.time or ""), f"{turn.layouts:,}", known, better]


def _rows_fitting(room: Box, rows: Sequence[Sequence[Rich]]) -> int:
    def bottom(some: Sequence[Sequence[Rich]]) -> float:
        return table(sheets.sheet(), room, _COLUMNS, some, air=1.3)

    top = bottom([])
    used = top
    for count, row in enumerate(rows):
        used += bottom([row]) - top
        if used > room.bottom:
            return count
    return len(rows)
