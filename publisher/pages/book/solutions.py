"""Worked solutions: the finished map, the clues again so that nobody has to turn back, and every step."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from string import ascii_lowercase

from publisher.pages.art import Art
from publisher.pages.book.headings import section_title
from publisher.pages.book.maps import SMALLEST_ICON, answer_map, icon_size_within, progress_map
from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.pagination import Block, text_blocks, wide_prose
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


def notation(art: Art) -> str:
    cell = art.words.cell
    return (
        f"In the steps, a bare number is {cell.a}, “empty” means truly empty, and 3+4+5 is one way to place a group. "
        "Circling a mark crosses out the others there. Once the last of a kind is found, its other marks go too."
    )


def solution_writer(
    puzzles: Sequence[BookPuzzle], page_format: PageFormat, gives_notation: bool = False
) -> Callable[[float], list[Block]]:
    """For `well_ended`, which scales the maps of only the last few solutions."""
    opening = [section_title(SOLUTIONS, "key", page_format)]
    if gives_notation and any(puzzle.explanation.steps for puzzle in puzzles):
        opening += wide_prose(notation(puzzles[0].art), page_format)
    early = [block for puzzle in puzzles[:-3] for block in _solution(puzzle, page_format, 1)]

    def write(scale: float) -> list[Block]:
        first, *rest = early + [block for puzzle in puzzles[-3:] for block in _solution(puzzle, page_format, scale)]
        return [*opening, replace(first, space=page_format.typography.gap, least_room=0), *rest]

    return write


def step_blocks(step: WordedStep, number: int, page_format: PageFormat) -> list[Block]:
    """A what-if's links are numbered after their step: 7a, 7b and so on. A short step is never split."""
    typography, width = page_format.typography, page_format.column_width
    style, figure = typography.small, typography.figure.sized(typography.small.size)
    indent, close = figure.width("00") + 0.6 * style.em, 0.15 * typography.gap
    blocks = text_blocks(step.lead, style, width, 0.6 * typography.gap, indent)
    hang(blocks[0].drawing, str(number), figure.width("00"), figure, style)
    label = replace(style, face=Face.BOLD)
    labels_end = indent + label.width(f"{number}m")
    for place, link in enumerate(step.chain):
        lines = text_blocks(link, style, width, close, labels_end + 0.5 * style.em)
        hang(lines[0].drawing, f"{number}{ascii_lowercase[place % 26]}", labels_end, label, style)
        blocks += lines
    blocks += text_blocks(step.conclusion, style, width, close, indent) if step.conclusion else []
    is_short = sum(block.drawing.height for block in blocks) < 0.25 * page_format.height
    return [replace(block, keeps_with_next=is_short) for block in blocks[:-1]] + blocks[-1:]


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
    return [Block(stacked([chart, caption], 0.5), typography.gap, floats=since is None)]


def _solution(puzzle: BookPuzzle, page_format: PageFormat, scale: float) -> list[Block]:
    heading, blocks = _heading(puzzle, page_format), _answer_and_clues(puzzle, page_format, scale)
    for number, step in enumerate(puzzle.explanation.steps, 1):
        first, *rest = step_blocks(step, number, page_format)
        blocks += [replace(first, space=page_format.typography.gap) if number == 1 else first, *rest]
        if number == puzzle.explanation.halfway:
            blocks += progress_block(puzzle, number, page_format, scale)
    if not puzzle.explanation.steps:
        note = "This is the only map that fits. The puzzle is beyond our step-by-step solver, so it has no steps."
        blocks += text_blocks(note, page_format.typography.small, page_format.column_width, page_format.typography.gap)
    # The first few steps stay on the page with the map and the clues.
    steps_height = sum(block.space + block.drawing.height for block in blocks[1:]) / len(page_format.columns)
    least_room = 2 * heading.space + blocks[0].drawing.height + min(steps_height, 0.1 * page_format.height)
    return [replace(heading, least_room=min(0.6 * page_format.height, least_room)), *blocks]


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
    wanted = 7 if typography.is_large else round(1.35 * typography.em * scale, 1)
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
    """The clues, what was given, and the one rule that can change from puzzle to puzzle."""
    art, typography = puzzle.art, page_format.typography
    pieces = [paragraph("Clues", typography.figure, width), *clue_items(puzzle, width, typography, ticks=False)]
    if given := ", ".join(f"{art.name_of(content)} in {cell}" for cell, content in puzzle.explanation.given.items()):
        pieces.append(paragraph((Bold("Given: "), f"{given}."), typography.small, width))
    if not art.is_sky:
        rule = rule_of(art, art.setting.world.hidden)
        pieces.append(paragraph((Bold(f"{art.quarry}. "), rule), typography.small, width))
    return pieces
