"""Solutions: the finished map, the clues again so that nobody has to turn back, and every step."""

from collections.abc import Iterator, Sequence

from publisher.model.puzzle_record import Step
from publisher.pages.book.blocks import (
    COLUMN,
    PAGE_ROOM,
    STEP_GAP,
    STEP_WIDTH,
    Entry,
    Section,
    grade,
    paginate,
    prose,
    stack,
    step_piece,
    two_columns,
)
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.text import Bold
from publisher.paper.theme import BODY, CREAM, GREEN, HAIRLINE, HEADING, NOTE, RUST, SMALL, STRONG, TABLE, Style
from publisher.text.english import capital, listed

_TITLE = 9.0
_SMALLEST_MAP, _LARGEST_MAP = 58.0, 92.0
_AIR = 3.0
_STYLES = (BODY, TABLE, SMALL.sized(8.5), SMALL)
_LETTER = 0.46
"""The width of an average character, in ems, allowing for ragged line ends."""


def solution_section(entries: Sequence[Entry]) -> Section:
    blocks = [(number, block) for number, entry in enumerate(entries, 1) for block in _blocks(entry, number)]
    section = Section()
    for shared in paginate(blocks):
        page, numbers = sheets.sheet(), [number for number, _ in shared]
        opened = [number for number in numbers if number > len(section.starts)]
        kicker = "The map and every step" if numbers[0] in opened else f"Puzzle {numbers[0]}, continued"
        stack(page, 0, sheets.head(page, "Solutions", kicker, "key").y, [block for _, block in shared])
        section.add(page, _bookmark(opened) if opened else "", len(opened))
    return section


def _bookmark(numbers: Sequence[int]) -> str:
    return f"Solution{'s' * (len(numbers) > 1)} {listed(map(str, numbers))}"


def _blocks(entry: Entry, number: int) -> Iterator[Drawing]:
    """One block, unless the steps run on to another page."""
    reminder = _reminder(entry)
    least = max(_SMALLEST_MAP, reminder.height)
    room = PAGE_ROOM - _TITLE - least - 2 * _AIR
    # A solution that fits in no size runs on to a second page in the largest.
    for style in (*_likely_types(entry.record.steps, room), _STYLES[0]):
        pieces = [step_piece(entry.art, step, place, style) for place, step in enumerate(entry.record.steps, 1)]
        columns, steps = two_columns(pieces, room)
        if not steps:
            break
    spare = room - columns.height
    # A solution too long to share its page has a larger map instead.
    height = least if spare > PAGE_ROOM / 2 else max(least, min(_LARGEST_MAP, least + spare - 0.1))
    block = Drawing(sheets.SAFE_SHORT, _TITLE + height + columns.height + 2 * _AIR)
    _title(block, entry, number)
    block.place(entry.art.solution_map(COLUMN, height, entry.record.solution), 0, _TITLE)
    block.centre(reminder, block.width - COLUMN / 2, _TITLE + height / 2)
    block.place(columns, 0, _TITLE + height + _AIR)
    yield block
    while steps:
        columns, steps = two_columns(steps, PAGE_ROOM - _AIR)
        columns.height += _AIR
        yield columns


def _likely_types(steps: Sequence[Step], room: float) -> Iterator[Style]:
    """The sizes worth trying, judged by counting characters, which is far quicker than setting them."""
    for style in _STYLES:
        per_line = STEP_WIDTH / (_LETTER * style.em)
        if sum(-(-len(step.text) // per_line) + STEP_GAP for step in steps) * style.line_height <= 2 * room:
            yield style


def _title(block: Drawing, entry: Entry, number: int) -> None:
    art, record = entry.art, entry.record
    end = block.text(0, 4, f"Puzzle {number}", HEADING.sized(14))
    grade(block, end + 2.5, 2.4, record.level)
    place = f"{art.words.cell.one} {art.setting.hiding_place(record.solution)}"
    block.text(end + 17, 4, f"{capital(art.the_hidden)} is in {place}.", STRONG.inked(RUST))
    block.text(block.width, 4, record.code, NOTE, "right")
    block.line(0, 6.2, block.width, 6.2, HAIRLINE)


def _reminder(entry: Entry) -> Drawing:
    """The clues, and the one rule that can change from puzzle to puzzle."""
    art, width = entry.art, COLUMN - 6
    pieces = [prose(width, clue.text, TABLE, 6, 0.7) for clue in entry.record.clues]
    for number, piece in enumerate(pieces, 1):
        piece.label(4, TABLE.line_height / 2, str(number), STRONG.sized(9).inked(GREEN), "right")
    if rule := art.rule_texts.get(art.setting.world.hidden):
        pieces += [Drawing(width, 1), prose(width, (Bold(f"{art.quarry}. "), rule), TABLE, 0, 0.7)]
    panel = Drawing(COLUMN, 9.5 + sum(piece.height for piece in pieces))
    panel.rectangle(Box(0, 0, COLUMN - 0.1, panel.height), HAIRLINE, CREAM, radius=2)
    panel.text(3, 5.4, "Clues", HEADING.sized(10.5))
    stack(panel, 3, 7.5, pieces)
    return panel
