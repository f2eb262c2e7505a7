"""The back of the book: hints, one grade to a page, and solutions with their maps and steps."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from publisher.logic.world import Fact
from publisher.pages.art import Art
from publisher.pages.puzzle_book.parts import GUTTER, Entry, grade, prose
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import badge, writing_lines
from publisher.paper.text import Bold
from publisher.paper.theme import BAND, BODY, FRAME, GREEN, HEADING, NOTE, SMALL, SOFT, STRONG, TABLE, TINY
from publisher.tabletop.puzzles.record import Step

HINT_GRADES = (
    ("First hints", "Where to start"),
    ("Second hints", "The first real result"),
    ("Third hints", "The key to the hardest step"),
)
COLUMN = (sheets.SAFE_SHORT - GUTTER) / 2

_BODY_TOP, _BODY_BOTTOM = 17.0, sheets.SAFE_LONG - sheets.FOOT
_MAP_HEIGHT = 62.0
_STEP_INDENT = 6.4
_MARKS = SMALL.inked(SOFT)


@dataclass(frozen=True)
class Piece:
    """Something that is never split between columns."""

    drawing: Drawing
    puzzle: int
    opens: bool = True
    """Whether this is where its puzzle's entry starts."""


@dataclass(frozen=True)
class Section:
    pages: Sequence[Drawing]
    bookmarks: Sequence[str]
    starts: Sequence[int]
    """For each puzzle, the index of the page on which its entry starts."""


def hint_section(entries: Sequence[Entry], level: int) -> Section:
    title, kicker = HINT_GRADES[level]
    pieces = [Piece(_hint(entry.record.hints[level], number), number) for number, entry in enumerate(entries, 1)]
    pages: list[Drawing] = []
    bookmarks, starts = [], []
    for column in _columns(pieces):
        page = sheets.sheet()
        body = sheets.head(page, title, kicker, "bulb")
        end = _set(page, column, body)
        field_notes(page, body.below(end + 6))
        starts += [len(pages)] * len(column)
        bookmarks.append("" if pages else title)
        pages.append(page)
    return Section(pages, bookmarks, starts)


def solution_section(entries: Sequence[Entry]) -> Section:
    columns = list(_columns(piece for number, entry in enumerate(entries, 1) for piece in _solution(entry, number)))
    pages: list[Drawing] = []
    bookmarks, starts = [], []
    for place in range(0, len(columns), 2):
        pair, page = columns[place : place + 2], sheets.sheet()
        first, last = pair[0][0].puzzle, pair[-1][-1].puzzle
        span = f"Puzzle {first}" if first == last else f"Puzzles {first} to {last}"
        body = sheets.head(page, "Solutions", span, "key")
        for column, box in zip(pair, body.columns(2, GUTTER), strict=False):
            _set(page, column, box)
        if len(pair) == 1:
            field_notes(page, body.columns(2, GUTTER)[1])
        opened = [piece.puzzle for column in pair for piece in column if piece.opens]
        starts += [len(pages)] * len(opened)
        bookmarks.append(f"Solution{'s' * (len(opened) > 1)} {', '.join(map(str, opened))}" if opened else "")
        pages.append(page)
    return Section(pages, bookmarks, starts)


def field_notes(page: Drawing, box: Box) -> None:
    """Rules whatever room is left for the reader's own working, if it is worth having."""
    if box.height > 35:
        flow = Flow(page, box)
        flow.heading("Field notes", "pencil")
        writing_lines(page, flow.rest, 8)


def step_piece(art: Art, step: Step, number: int, width: float) -> Drawing:
    """A step's reasoning, and under it exactly what to do with the pencil."""
    piece = prose(width, step.text, TABLE, _STEP_INDENT)
    badge(piece, 2.2, TABLE.line_height / 2, str(number), 2.1, SOFT)
    settled = dict(step.circle)
    crossed = _by_content(art, [mark for mark in step.cross if mark[0] not in settled])
    circled = _by_content(art, step.circle)
    marks = [Bold("Cross out "), f"{crossed}. "] * bool(crossed) + [Bold("Circle "), f"{circled}."] * bool(circled)
    piece.height = piece.paragraph(Box(_STEP_INDENT, piece.height + 0.3, width - _STEP_INDENT, 99), marks, _MARKS) + 2
    return piece


def _by_content(art: Art, marks: Sequence[Fact]) -> str:
    cells = {content: sorted(cell for cell, held in marks if held == content) for content in art.setting.world.contents}
    return "; ".join(f"{art.name_of(content)} in {_runs(found)}" for content, found in cells.items() if found)


def _runs(cells: Sequence[int]) -> str:
    """Such as "1–4, 7, 8"."""
    runs: list[list[int]] = []
    for cell in cells:
        if runs and runs[-1][-1] == cell - 1:
            runs[-1].append(cell)
        else:
            runs.append([cell])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def _hint(text: str, number: int) -> Drawing:
    words, row = prose(sheets.SAFE_SHORT - 3, text, BODY, 22), Drawing(sheets.SAFE_SHORT, 0)
    row.height = words.height + 4.4
    if number % 2:
        row.rectangle(row.box, fill=BAND)
    row.label(2, 2.2 + BODY.line_height / 2, f"Puzzle {number}", STRONG.inked(GREEN), "left")
    row.place(words, 0, 2.2)
    return row


def _solution(entry: Entry, number: int) -> Iterator[Piece]:
    art, record = entry.art, entry.record
    first, *steps = [step_piece(art, step, place, COLUMN) for place, step in enumerate(record.steps, 1)]
    opening = Drawing(COLUMN, 12 + _MAP_HEIGHT + first.height)
    grade(opening, opening.text(0, 4, f"Puzzle {number}", HEADING) + 2.5, 2.6, record.level)
    opening.text(COLUMN, 4, record.code, TINY, "right")
    opening.line(0, 5.6, COLUMN, 5.6, FRAME)
    where = f"{art.setting.words.cell.one} {art.setting.hiding_place(record.solution)}"
    opening.text(0, 9.4, f"{art.the_hidden[0].upper()}{art.the_hidden[1:]} is in {where}.", NOTE)
    opening.place(art.solution_map(COLUMN, _MAP_HEIGHT - 1, record.solution), 0, 11)
    opening.place(first, 0, 12 + _MAP_HEIGHT)
    yield Piece(opening, number)
    for step in steps:
        yield Piece(step, number, opens=False)


def _columns(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    column: list[Piece] = []
    y = _BODY_TOP
    for piece in pieces:
        if column and y + _space_before(piece, column) + piece.drawing.height > _BODY_BOTTOM:
            yield column
            column, y = [], _BODY_TOP
        y += _space_before(piece, column) + piece.drawing.height
        column.append(piece)
    yield column


def _space_before(piece: Piece, above: Sequence[Piece]) -> float:
    return 4 if above and piece.opens and not above[-1].opens else 0


def _set(page: Drawing, column: Sequence[Piece], box: Box) -> float:
    y = box.y
    for place, piece in enumerate(column):
        y += _space_before(piece, column[:place])
        page.place(piece.drawing, box.x, y)
        y += piece.drawing.height
    return y
