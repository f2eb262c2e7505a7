"""Worked solutions: the finished map, the clues again so that nobody has to turn back, and every step."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from string import ascii_lowercase

from publisher.pages.book.headings import section_title
from publisher.pages.book.maps import SMALLEST_ICON, answer_map, icon_size_within, progress_map
from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.pagination import Block, text_blocks
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.puzzle_text import clue_items, rule_of
from publisher.pages.book.typesetting import aligned, hang, panel, paragraph, side_by_side, stacked
from publisher.paper.drawing import Drawing
from publisher.paper.fonts import Face
from publisher.paper.text import Bold
from publisher.paper.theme import FRAME, Style
from publisher.text.solutions.explanation import WordedStep

SOLUTIONS = "Solutions"

_NARROWEST_REMINDER = 15
"""In ems."""


def solution_name(puzzle: BookPuzzle) -> str:
    return f"Solution {puzzle.number}"


def solution_writer(puzzles: Sequence[BookPuzzle], page_format: PageFormat) -> Callable[[float], list[Block]]:
    """For `well_ended`, which scales the maps of only the last few solutions."""
    title = section_title(SOLUTIONS, "key", page_format)
    early = [block for puzzle in puzzles[:-3] for block in _solution(puzzle, page_format, 1)]

    def write(scale: float) -> list[Block]:
        first, *rest = early + [block for puzzle in puzzles[-3:] for block in _solution(puzzle, page_format, scale)]
        return [title, replace(first, space=page_format.typography.gap, least_room=0), *rest]

    return write


def step_blocks(step: WordedStep, number: int, page_format: PageFormat) -> list[Block]:
    """A what-if's links are numbered after their step: 7a, 7b and so on."""
    typography, width = page_format.typography, page_format.column_width
    style, figure = typography.small, typography.figure.sized(typography.small.size)
    indent, close = figure.width("00") + 0.6 * style.em, 0.15 * typography.gap
    blocks = text_blocks(step.lead, style, width, 0.6 * typography.gap, indent)
    hang(blocks[0].drawing, str(number), figure.width("00"), figure, style)
    if step.chain:
        blocks[-1] = replace(blocks[-1], keeps_with_next=True)
    label = replace(style, face=Face.BOLD)
    labels_end = indent + label.width(f"{number}m")
    for place, link in enumerate(step.chain):
        lines = text_blocks(link, style, width, close, labels_end + 0.5 * style.em)
        hang(lines[0].drawing, f"{number}{ascii_lowercase[place % 26]}", labels_end, label, style)
        blocks += lines
    return blocks + (text_blocks(step.conclusion, style, width, close, indent) if step.conclusion else [])


def progress_block(
    puzzle: BookPuzzle, steps: int, page_format: PageFormat, scale: float, since: int | None = None
) -> list[Block]:
    """The map after so many steps, with a caption. A very long island gets none."""
    typography, width = page_format.typography, page_format.column_width
    span = f"After step {steps}" if since in (None, steps - 1) else f"After steps {(since or 0) + 1} to {steps}"
    caption = aligned(span, replace(typography.small, face=Face.ITALIC), width)
    largest = icon_size_within(puzzle, width, 0.6 * page_format.height)
    if largest < SMALLEST_ICON:
        return []
    wanted = (4.4 if typography.is_large else 0.95 * typography.em * scale) * (1 if since is None else 1.1)
    chart = progress_map(puzzle, steps, min(largest, max(SMALLEST_ICON, round(wanted, 1))), typography, since)
    return [Block(stacked([chart, caption], 0.5), typography.gap, floats=True)]


def _solution(puzzle: BookPuzzle, page_format: PageFormat, scale: float) -> list[Block]:
    answer = _answer_and_clues(puzzle, page_format, scale)
    # The first few steps stay on the page with the map and the clues.
    least_room = min(0.6 * page_format.height, answer[0].drawing.height + 0.22 * page_format.height)
    blocks = [replace(_heading(puzzle, page_format), least_room=least_room), *answer]
    for number, step in enumerate(puzzle.explanation.steps, 1):
        first, *rest = step_blocks(step, number, page_format)
        blocks += [replace(first, space=page_format.typography.gap) if number == 1 else first, *rest]
        if number == puzzle.explanation.halfway:
            blocks += progress_block(puzzle, number, page_format, scale)
    if not puzzle.explanation.steps:
        note = "This is the only map that fits. The puzzle is beyond our step-by-step solver, so it has no steps."
        blocks += text_blocks(note, page_format.typography.small, page_format.column_width, page_format.typography.gap)
    return blocks


def _heading(puzzle: BookPuzzle, page_format: PageFormat) -> Block:
    typography, width = page_format.typography, page_format.width
    style, answer = typography.heading, Style(Face.BOLD, typography.small.size)
    heading = Drawing(width, style.line_height)
    end = heading.text(0, 0.85 * style.em, solution_name(puzzle), style)
    if end + answer.em + answer.width(puzzle.answer) > width:
        heading.height += answer.line_height
    heading.text(width, heading.height - 0.35 * style.em, puzzle.answer, answer, "right")
    heading.line(0.25, heading.height, width - 0.25, heading.height, FRAME)
    return Block(heading, 2 * typography.gap, is_wide=True, keeps_with_next=True, opens=solution_name(puzzle))


def _answer_and_clues(puzzle: BookPuzzle, page_format: PageFormat, scale: float) -> list[Block]:
    """Side by side if the page is wide enough."""
    typography, width, gap = page_format.typography, page_format.width, page_format.typography.gap
    largest = icon_size_within(puzzle, width, 0.8 * page_format.height, for_marks=False)
    if largest < SMALLEST_ICON:
        raise DoesNotFitError(f"the answer to {puzzle.name.lower()} has no room for a legible map")
    wanted = 7 if typography.is_large else round(1.25 * typography.em * scale, 1)
    chart = answer_map(puzzle, min(largest, max(SMALLEST_ICON, wanted)), typography)
    beside = min(width - chart.width - 2 * gap, 0.56 * width)
    if beside >= _NARROWEST_REMINDER * typography.small.em:
        reminder = panel(stacked(_reminder(puzzle, beside - 1.6 * gap, page_format), 0.15 * gap), 0.8 * gap)
        if reminder.height < 0.6 * page_format.height:
            centred = stacked([Drawing(width - beside - gap, 0), chart])
            return [Block(side_by_side([centred, reminder], width), gap, is_wide=True)]
    clues = _reminder(puzzle, page_format.column_width, page_format)
    return [Block(chart, gap, is_wide=True), *(Block(clue, gap * (clue is clues[0])) for clue in clues)]


def _reminder(puzzle: BookPuzzle, width: float, page_format: PageFormat) -> list[Drawing]:
    """The clues, and the one rule that can change from puzzle to puzzle."""
    art, typography = puzzle.art, page_format.typography
    pieces = [paragraph("Clues", typography.figure, width), *clue_items(puzzle, width, typography, ticks=False)]
    if not art.is_sky:
        rule = rule_of(art, art.setting.world.hidden)
        pieces.append(paragraph((Bold(f"{art.quarry}. "), rule), typography.small, width))
    return pieces
