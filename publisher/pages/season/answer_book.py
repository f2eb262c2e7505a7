"""The answer book: a cover, columns of entries that all look alike, and the list of Locate sums."""

from collections.abc import Sequence
from itertools import pairwise

from publisher.lookup.answers import RIGHT, WRONG, Entry
from publisher.lookup.questions import ROUND
from publisher.pages.dealt_game import Kit
from publisher.pages.season.inks import COLUMN_RULE, FIGURES, STRIPE, THIN_RULE
from publisher.pages.season.symbols import ENTRY_WIDTH, EntryPainter, draw_key
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import double_frame, security_pattern
from publisher.paper.pdf import Page
from publisher.paper.theme import (
    BODY,
    COVER,
    FRAME,
    GREEN,
    GREEN_TINT,
    HEADING,
    KICKER,
    NOTE,
    RUST,
    RUST_TINT,
    TABLE_HEAD,
    TITLE,
    Ink,
    Pen,
)

_MOST_COLUMNS = 8
_GROUP = 10
_GROUP_GAP = 1.3
_COLUMN_HEAD = 4.6
_SUM_STRIPE = Ink(RUST_TINT.rgb, STRIPE.saver_grey)


def answer_book_pages(kit: Kit, entries: Sequence[Entry], sums: Sequence[int]) -> list[Page]:
    columns = [entries[start : start + ROUND] for start in range(0, len(entries), ROUND)]
    # The sums take one more column, and the pages share the columns evenly.
    count = len(columns) // _MOST_COLUMNS + 1
    cuts = [(len(columns) + 1) * sheet // count for sheet in range(count + 1)]
    painter = EntryPainter(kit.art)
    pages = [Page(_cover(kit), "Cover")]
    for sheet, (start, end) in enumerate(pairwise(cuts)):
        own = columns[start:end]
        span, last = f"{own[0][0].number}–{own[-1][-1].number}", sheet == count - 1
        page = sheets.sheet()
        body = sheets.head(page, "Answers", kit.kicker, "key", reserve=50)
        page.text(page.width, 10.3, span, TITLE.inked(RUST), "right")
        body = Box(body.x, body.y - 2, body.width, body.height - 1.5)
        strips = body.columns(end - start)
        _entry_columns(page, painter, strips[: len(own)], own)
        if last:
            _sums(page, strips[-1].inset(0.8, 0), sums)
        draw_key(page, kit.art, Box(0, body.bottom + 0.7, page.width, 4), (*kit.setting.askable, RIGHT, WRONG))
        kit.foot(page, f"Answer book, page {sheet + 2} of {count + 1}")
        pages.append(Page(page, f"Entries {span}" + " and Locate sums" * last))
    return pages


def _cover(kit: Kit) -> Drawing:
    page, guide = sheets.sheet(), kit.art.guide
    cover = Box(0, 0, page.width, page.height - sheets.FOOT).inset(0.3)
    double_frame(page, cover)
    security_pattern(page, Box(cover.x, cover.y, cover.width, 36).inset(4))
    security_pattern(page, cover.below(cover.bottom - 36).inset(4))
    middle = cover.centre[0]
    page.circle(middle, 66, 17, FRAME, GREEN_TINT)
    page.icon(middle, 66, kit.art.emblem, 22, GREEN)
    page.text(middle, 95, kit.art.game_title.upper(), KICKER.sized(10), "centre")
    page.text(middle, 111, "Answer book", COVER.sized(38), "centre")
    page.text(middle, 122, kit.setting.name, HEADING.sized(15), "centre", width=170)
    sheets.double_rule(page, middle - 30, middle + 30, 129)
    flow = Flow(page, Box(30, 138, page.width - 60, 66), BODY.sized(11), gap=3)
    flow.entry("book", "Find your entry number in the question index before you open this book.")
    flow.entry("lock", "Open it behind your screen, read your one line, and close it.")
    flow.entry(
        "eye", f"For a survey or research, read the figure. For a {guide.reveal} or a {guide.check}, the picture."
    )
    flow.entry("speech", f"Say only the “right” or “wrong” of a {guide.check} or a Locate aloud.")
    flow.paragraph(f"Use only with the question index of game {kit.record.code}.", NOTE.sized(9.5), "centre")
    kit.foot(page, "Answer book")
    return page


def _groups(strip: Box) -> list[Box]:
    return strip.below(strip.y + _COLUMN_HEAD + 0.4).rows(ROUND // _GROUP, _GROUP_GAP)


def _entry_columns(
    page: Drawing, painter: EntryPainter, strips: Sequence[Box], columns: Sequence[Sequence[Entry]]
) -> None:
    whole = Box(strips[0].x, strips[0].y, strips[-1].right - strips[0].x, strips[0].height)
    for group in _groups(whole):
        for row in group.rows(_GROUP)[::2]:
            page.rectangle(row, fill=STRIPE)
        page.line(group.x, group.bottom, group.right, group.bottom, THIN_RULE)
    page.line(whole.x, whole.y + _COLUMN_HEAD, whole.right, whole.y + _COLUMN_HEAD, FRAME)
    for strip, column in zip(strips, columns, strict=True):
        if strip is not strips[0]:
            page.line(strip.x, strip.y + 0.6, strip.x, strip.bottom, COLUMN_RULE)
        span = f"{column[0].number}–{column[-1].number % 100}"
        page.label(strip.centre[0], strip.y + 2.2, span, TABLE_HEAD, width=ENTRY_WIDTH)
        for place, group in enumerate(_groups(strip)):
            painter.paint(page, group, column[place * _GROUP : (place + 1) * _GROUP])


def _sums(page: Drawing, box: Box, sums: Sequence[int]) -> None:
    rows = [row for group in _groups(box) for row in group.rows(_GROUP)]
    for row in rows[::2]:
        page.rectangle(row, fill=_SUM_STRIPE)
    page.rectangle(box, Pen(Ink(RUST.rgb, FIGURES.saver_grey), 0.3), radius=1)
    page.label(box.centre[0], box.y + 2.5, "Locate", TABLE_HEAD.inked(RUST))
    for row, total in zip(rows, sums, strict=True):
        page.label(*row.centre, str(total), BODY.inked(FIGURES))
