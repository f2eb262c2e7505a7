"""The worked example: a whole puzzle, solved beside small maps that show the pencil at work."""

from collections.abc import Sequence

from publisher.pages.art import Art
from publisher.pages.puzzle_book.answers import COLUMN, step_piece
from publisher.pages.puzzle_book.parts import GUTTER, Entry, clue_list, cross_out, prose, rule_panel, stack
from publisher.paper import sheets
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.theme import FAINT, HAIRLINE, INK, KICKER, RUST, Pen
from publisher.tabletop.puzzles.record import Step

_MAP_HEIGHT = 74.0
_CAPTION = 5.0


def example_pages(entry: Entry) -> list[Drawing]:
    art, pages = entry.art, [sheets.sheet()]
    flow = Flow(pages[0], sheets.head(pages[0], "A worked example", "Follow it with a pencil", "pencil"))
    flow.paragraph(
        "This Beginner puzzle is not one of the book’s own. Each small map shows the marks after the steps beside it: "
        "new crosses and circles are drawn heavily, and marks that were crossed out before are left off."
    )
    flow.heading("Clues", "magnifier")
    flow.y += 1
    for part in (clue_list(entry, flow.box.width), rule_panel(art, flow.box.width)):
        pages[0].place(part, 0, flow.take(part.height).y)
    art.legend(pages[0], flow.take(5))
    for stage in _stages(entry):
        if stage.height > flow.rest.height:
            pages.append(sheets.sheet())
            flow = Flow(pages[-1], sheets.head(pages[-1], "A worked example", "Continued", "pencil"), gap=1)
        elif flow.y > flow.box.y:
            pages[-1].line(0, flow.y - 0.5, flow.box.width, flow.y - 0.5, HAIRLINE)
        pages[-1].place(stage, 0, flow.take(stage.height).y)
    return pages


def _stages(entry: Entry) -> list[Drawing]:
    """The first step alone, which shows the idea; then the rest, shared among three maps."""
    art, steps = entry.art, entry.record.steps
    ends = list(dict.fromkeys([1, *(1 + (len(steps) - 1) * third // 3 for third in (1, 2, 3))]))
    stages = []
    for start, end in zip([0, *ends], ends, strict=False):
        pieces = [step_piece(art, steps[place], place + 1, COLUMN) for place in range(start, end)]
        if end == len(steps):
            pieces.append(prose(COLUMN, f"Every {art.setting.words.cell.one} has its circle: the puzzle is solved."))
        stage = Drawing(sheets.SAFE_SHORT, 0)
        stage.text(0, 4, f"STEP {end}" if end == start + 1 else f"STEPS {start + 1} TO {end}", KICKER)
        stage.height = max(_MAP_HEIGHT, stack(stage, 0, _CAPTION + 2, pieces))
        stage.place(_pencilled(art, steps[:start], steps[start:end]), COLUMN + GUTTER / 2, 0)
        stages.append(stage)
    return stages


def _pencilled(art: Art, earlier: Sequence[Step], latest: Sequence[Step]) -> Drawing:
    board = art.board(COLUMN + GUTTER / 2, _MAP_HEIGHT, for_marks=True)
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
