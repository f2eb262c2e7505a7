"""The cover and the contents."""

from collections.abc import Sequence

from publisher.model.codes import LEVELS
from publisher.pages.art import UNOFFICIAL
from publisher.pages.book.blocks import GUTTER, Entry, field_notes, grade
from publisher.pages.book.rules import SPECIES_ARE_OURS
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import double_frame, tick_box
from publisher.paper.text import Bold
from publisher.paper.theme import (
    BODY,
    COVER,
    CREAM,
    FAINT,
    FRAME,
    GREEN,
    HAIRLINE,
    HEADING,
    INK,
    KICKER,
    NOTE,
    RUST,
    STRONG,
    TABLE,
    TINY,
    WHITE,
    Pen,
)
from publisher.text.english import capital

TITLE = "The Puzzle Journal"

_LEVELS = {
    "beginner": "No step needs more than two clues or rules at once.",
    "experienced": "The hardest step needs three at once.",
    "genius": "The hardest step needs four at once.",
}
_LEADER = Pen(FAINT, 0.35, (0.01, 1.4))
_TIPS = (
    (
        Bold("Sweep first. "),
        "Go through the clues and cross out what each forbids by itself. "
        "Come back to them as the map empties: a clue often has more to give.",
    ),
    (
        Bold("Count the ways. "),
        "When a group of things can lie in only a few ways, list them. "
        "What they all share is certain, and what none uses can go.",
    ),
    (
        Bold("Ask “what if?” "),
        "Suppose that one mark is true, and follow it for a move or two. "
        "If it breaks a clue, a rule or a total, cross it out.",
    ),
)
_TIGHTEST_ROW, _LOOSEST_ROW = 5.6, 8.5


def extent(entries: Sequence[Entry]) -> str:
    """Such as "12 Beginner puzzles"."""
    first, last, count = entries[0].level, entries[-1].level, len(entries)
    return f"{count} {first} puzzle{'s' * (count > 1)}" if first == last else f"{count} puzzles, {first} to {last}"


def cover(entries: Sequence[Entry], example: Entry) -> Drawing:
    """The picture is the worked example's answer, so it gives nothing away."""
    page, art = sheets.sheet(), example.art
    middle, world = page.width / 2, art.setting.world
    double_frame(page, page.box.inset(0.4))
    for x in (8.5, page.width - 8.5):
        for y in (8.5, page.height - 8.5):
            page.icon(x, y, "compass", 7, GREEN)
    page.text(middle, 20, "UNOFFICIAL DEDUCTION PUZZLES FOR", KICKER.sized(9), "centre")
    page.text(middle, 29, art.game_title, HEADING.sized(17).inked(INK), "centre")
    page.text(middle, 50, TITLE, COVER.sized(47), "centre")
    sheets.double_rule(page, 30, page.width - 30, 57.5)
    page.centre(art.solution_map(168, 114, example.record.solution), middle, 120)
    emblems = [art.icons[content] for content in world.visible]
    emblems.insert(len(emblems) // 2, entries[0].art.emblem)
    for place, emblem in enumerate(emblems):
        x, central = middle + 22 * (place - len(emblems) // 2), place == len(emblems) // 2
        page.circle(x, 190, 9.5 if central else 7.5, Pen(RUST, 0.5) if central else FRAME, WHITE)
        page.icon(x, 190, emblem, 12.5 if central else 9.5, RUST if central else GREEN)
    label = Box(middle - 62, 205, 124, 29)
    double_frame(page, label, fill=CREAM)
    page.text(middle, label.y + 10, extent(entries), HEADING.sized(17), "centre", label.width - 10)
    page.text(middle, label.y + 15.5, "with graded hints and worked solutions", NOTE.sized(10), "centre")
    end = page.text(label.x + 14, label.y + 24.5, "Kept by", NOTE.sized(9))
    page.line(end + 2, label.y + 24.8, label.right - 14, label.y + 24.8, HAIRLINE)
    page.text(middle, 242, "FIELDPRESS", KICKER.inked(GREEN).sized(9), "centre")
    return page


def contents(entries: Sequence[Entry], sections: Sequence[tuple[str, int]], first_puzzle: int) -> Drawing:
    page = sheets.sheet()
    body = sheets.head(page, "Contents", extent(entries), "book")
    left, right = body.columns(2, GUTTER + 3)
    listing = Flow(page, left, gap=0)
    for title, number in sections:
        _line(page, listing.take(7.6), title, number)
    notes = Flow(page, right)
    notes.y += 1
    notes.heading("Three levels")
    for level in LEVELS:
        box = notes.paragraph((Bold(f"{capital(level)}. "), _LEVELS[level]), indent=12.5)
        grade(page, box.x, box.y + BODY.line_height / 2, level)
    notes.heading("When you are stuck")
    notes.paragraph(
        "Each puzzle has three hints, on separate pages. The first says where to start, the second gives the first "
        "real result, and the third unlocks the hardest step. The solution then explains every step."
    )
    small_print = _small_print(page, body, entries)
    lower = Flow(page, Box(0, 0, body.width, small_print - 3).below(max(listing.y, notes.y) + 4))
    lower.heading("Ways forward", "footprints")
    for tip, box in zip(_TIPS, lower.take(16.5).columns(len(_TIPS), 5), strict=True):
        page.paragraph(box, tip, TABLE)
    _log(lower, entries, first_puzzle)
    field_notes(page, lower.rest.below(lower.y + 4))
    return page


def _line(page: Drawing, box: Box, title: str, number: int) -> None:
    baseline = box.y + 5
    end = page.text(box.x, baseline, title, BODY.sized(11))
    page.line(end + 2, baseline, box.right - 10, baseline, _LEADER)
    page.text(box.right, baseline, str(number), HEADING.sized(11), "right")


def _log(flow: Flow, entries: Sequence[Entry], first_puzzle: int) -> None:
    """A line for each puzzle, with a box to tick, if there is room for them all."""
    room = flow.rest.height - 9
    columns = 1 if len(entries) * _TIGHTEST_ROW <= room else 2
    rows = -(-len(entries) // columns)
    if rows * _TIGHTEST_ROW > room:
        flow.paragraph(f"To find a puzzle’s page, add {first_puzzle - 1} to its number.")
        return
    flow.heading("The puzzles", "flag")
    page, halves = flow.page, flow.take(min(room, rows * _LOOSEST_ROW)).columns(columns, GUTTER + 3)
    lines = [line for half in halves for line in half.rows(rows)]
    for place, (entry, box) in enumerate(zip(entries, lines, strict=False)):
        y = box.centre[1]
        tick_box(page, box.x + 2, y)
        page.label(box.x + 10, y, str(place + 1), STRONG, "right")
        grade(page, box.x + 12, y, entry.record.level)
        name = entry.art.setting.description if columns == 1 else entry.art.setting.name
        page.label(box.x + 24.5, y, _shortened(name, box.width - 34), BODY, "left")
        page.label(box.right, y, str(first_puzzle + place), HEADING.sized(9.5), "right")
        page.line(box.x, box.bottom, box.right, box.bottom, HAIRLINE)


def _shortened(text: str, width: float) -> str:
    while BODY.width(text) > width:
        text = f"{text[:-2].rstrip()}…"
    return text


def _small_print(page: Drawing, body: Box, entries: Sequence[Entry]) -> float:
    """Returns the y at which it starts."""
    ours = "The puzzles, their levels and their wording are ours."
    if entries[0].record.species:
        ours += f" {SPECIES_ARE_OURS}"
    reprint = "To print a puzzle again, give the code at its foot to “fieldpress puzzles”."
    box = body.below(body.bottom - 11)
    page.line(box.x, box.y, box.right, box.y, HAIRLINE)
    page.paragraph(box.below(box.y + 1.2), f"{UNOFFICIAL} {ours} {reprint}", TINY.sized(7.5))
    return box.y
