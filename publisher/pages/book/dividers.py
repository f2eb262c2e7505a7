"""The pages that stand between the puzzles and their answers, so that none faces or backs another."""

from collections.abc import Sequence

from publisher.pages.art import Art
from publisher.pages.book.blocks import Entry, field_notes
from publisher.pages.book.puzzle_page import Stock
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import double_frame
from publisher.paper.theme import BODY, COVER, CREAM, FRAME, GREEN, KICKER, NOTE, WHITE


def spare_maps(entries: Sequence[Entry], stock: Stock) -> Drawing:
    """Clean maps of the two boards that the book uses most; on a tie, those of its hardest puzzles."""
    page = sheets.sheet()
    body = sheets.head(page, "Spare maps", "For a fresh start", "map")
    boards: dict[str, list[Art]] = {}
    for entry in reversed(entries):
        boards.setdefault(repr(entry.record.board), []).append(entry.art)
    commonest = [arts[0] for arts in sorted(boards.values(), key=len, reverse=True)]
    for art, box in zip(commonest * 2, body.rows(2, 2), strict=False):
        page.text(0, box.y + 2.5, art.setting.name, NOTE.sized(9))
        page.place(stock.blank_map(art, box.width, box.height - 4), 0, box.y + 4)
    return page


def divider(title: str, icon: str, warning: str) -> Drawing:
    page = sheets.sheet()
    middle, label = page.width / 2, Box(0.4, 14, page.width - 0.8, 66)
    double_frame(page, label, fill=CREAM)
    page.circle(middle, label.y, 13, FRAME, WHITE)
    page.icon(middle, label.y, icon, 16, GREEN)
    page.text(middle, label.y + 24, "SPOILERS AHEAD", KICKER.sized(9), "centre")
    page.text(middle, label.y + 39, title, COVER.sized(36), "centre")
    page.paragraph(Box(middle - 70, label.y + 46, 140, 16), warning, BODY.sized(11), "centre")
    field_notes(page, Box(0, label.bottom + 10, page.width, page.height - sheets.FOOT - label.bottom - 10))
    return page
