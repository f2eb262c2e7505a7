"""Hints. Each grade has pages of its own, so that reading one never shows the next."""

from collections.abc import Sequence

from publisher.pages.book.blocks import Entry, Section, field_notes, paginate, prose, stack
from publisher.paper import sheets
from publisher.paper.drawing import Drawing
from publisher.paper.theme import BAND, BODY, HEADING

HINT_GRADES = (
    ("First hints", "Where to start"),
    ("Second hints", "The first real result"),
    ("Third hints", "The key to the hardest step"),
)

_STYLE = BODY.sized(10)
_AIR = 2.4


def hint_section(entries: Sequence[Entry], grade: int) -> Section:
    title, kicker = HINT_GRADES[grade]
    rows = [(number, _row(entry.record.hints[grade], number)) for number, entry in enumerate(entries, 1)]
    section = Section()
    for shared in paginate(rows):
        page = sheets.sheet()
        body = sheets.head(page, title, kicker, "bulb")
        field_notes(page, body.below(stack(page, 0, body.y, [row for _, row in shared]) + 6))
        section.add(page, "" if section.pages else title, len(shared))
    return section


def _row(text: str, number: int) -> Drawing:
    words = prose(sheets.SAFE_SHORT - 3, text, _STYLE, 24)
    row = Drawing(sheets.SAFE_SHORT, words.height + 2 * _AIR)
    if number % 2:
        row.rectangle(row.box, fill=BAND)
    row.label(2, _AIR + _STYLE.line_height / 2, f"Puzzle {number}", HEADING.sized(10), "left")
    row.place(words, 0, _AIR)
    return row
