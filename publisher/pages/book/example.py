"""The worked example: a whole puzzle, solved beside small maps that show the pencil at work."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from publisher.model.puzzle_record import Step
from publisher.pages.art import Art
from publisher.pages.book.blocks import (
    COLUMN,
    GUTTER,
    Entry,
    clue_list,
    cross_out,
    prose,
    rule_panel,
    stack,
    step_piece,
)
from publisher.paper import sheets
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.text import Bold
from publisher.paper.theme import BODY, FAINT, GREEN, HAIRLINE, INK, KICKER, RUST, STRONG, WHITE, Pen

_MAP_HEIGHT = 104.0
_STYLE = BODY.sized(10.5)


def example_pages(entry: Entry) -> list[Drawing]:
    art, steps, pages = entry.art, entry.record.steps, [sheets.sheet()]
    flow = Flow(pages[0], sheets.head(pages[0], "A worked example", "Follow it with a pencil", "pencil"))
    flow.paragraph(
        f"This Beginner puzzle ({art.setting.description}) is not one of the book’s own. Each map shows the marks "
        "after the steps beside it. New crosses and circles are heavy; marks crossed out earlier are left off."
    )
    flow.heading("Clues", "magnifier")
    flow.y += 1
    for part in (clue_list(entry), rule_panel(art)):
        pages[0].place(part, 0, flow.take(part.height).y)
    cell = art.words.cell
    reading = (
        f"A bare number is {cell.a}, and 3+4+5 is one way to place a group: in {cell.many} 3, 4 and 5. When a step "
        f"says what {cell.a} holds, circle that mark and cross out the others there. Each step goes by the marks "
        "alone, so it may list a way that an earlier step had already dropped."
    )
    flow.callout((Bold("Reading the steps, here and in the solutions. "), reading), "bulb", GREEN, WHITE)
    art.legend(pages[0], flow.take(5))
    for start, end, words in _stages(entry):
        if max(words.height, _MAP_HEIGHT - 24) > flow.rest.height:
            pages.append(sheets.sheet())
            flow = Flow(pages[-1], sheets.head(pages[-1], "A worked example", "Continued", "pencil"), gap=4)
        else:
            pages[-1].line(0, flow.y - 1, flow.box.width, flow.y - 1, HAIRLINE)
            flow.y += 1
        height = min(_MAP_HEIGHT, flow.rest.height)
        top = flow.take(max(height, words.height)).y
        pages[-1].place(words, 0, top)
        pages[-1].place(_pencilled(art, steps[:start], steps[start:end], height), COLUMN + GUTTER / 2, top)
    return pages


def _stages(entry: Entry) -> Iterator[tuple[int, int, Drawing]]:
    """Runs of steps of about equal length in print: where each starts and ends, and its words."""
    pieces = [step_piece(entry.art, step, number, _STYLE) for number, step in enumerate(entry.record.steps, 1)]
    depths = list(accumulate(piece.height for piece in pieces))
    # The first run is kept short, so that its map is easy to follow.
    ends = [sum(depth <= depths[-1] * share for depth in depths) for share in (0.24, 0.62, 1)]
    for start, end in pairwise(dict.fromkeys([0, *ends])):
        run = pieces[start:end]
        if end == len(pieces):
            cell = entry.art.words.cell.one
            run.append(
                prose(COLUMN, f"Every {cell} has its circle, so the puzzle is solved.", STRONG.sized(_STYLE.size))
            )
        words = Drawing(COLUMN, 0)
        words.text(0, 4, f"STEP {end}" if end == start + 1 else f"STEPS {start + 1}–{end}", KICKER)
        words.height = stack(words, 0, 7, run)
        yield start, end, words


def _pencilled(art: Art, earlier: Sequence[Step], latest: Sequence[Step], height: float) -> Drawing:
    board = art.board(COLUMN + GUTTER / 2, height, for_marks=True)
    page, size = board.drawing, board.icon_size
    gone, crossed = ({mark for step in steps for mark in step.cross} for steps in (earlier, latest))
    known, circled = ({mark for step in steps for mark in step.circle} for steps in (earlier, latest))
    for cell, spots in board.spots.items():
        for content, spot in zip(art.setting.world.contents, spots, strict=True):
            mark = (cell, content)
            if mark in gone or not art.setting.may_report(*mark):
                continue
            if mark in crossed:
                page.icon(*spot, art.icons[content], size, FAINT)
                cross_out(page, spot, size)
            else:
                art.mark(page, spot, content, size)
            if mark in known or mark in circled:
                page.circle(*spot, size * 0.62, Pen(RUST, 0.45) if mark in circled else Pen(INK, 0.15))
    return page
