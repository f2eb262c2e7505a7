"""Solutions. A brief one has the map and the key deductions. A full one has the clues again, and every step."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from string import ascii_lowercase

from publisher.pages.book.headings import section_title
from publisher.pages.book.maps import SMALLEST_ICON, answer_map, icon_size_within, progress_map
from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.pagination import Block, PageNumbers, text_blocks, wide_prose
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.puzzle_text import clue_items, list_heading, own_rule
from publisher.pages.book.typesetting import aligned, hang, panel, paragraph, side_by_side, stacked
from publisher.paper.drawing import Drawing
from publisher.paper.fonts import Face
from publisher.paper.text import Bold, Rich
from publisher.paper.theme import FRAME, PRIMARY
from publisher.text.solutions.explanation import WordedStep
from publisher.translation import _

SOLUTIONS_ANCHOR = "solutions"

_NARROWEST_BESIDE_A_MAP = 15
"""In ems."""
_PLACES_FOR_A_MAP = 7
"""A halfway map may follow any of so many steps, and takes the first that leaves it room."""


def solution_writer(
    puzzles: Sequence[BookPuzzle], page_format: PageFormat, in_brief: bool = False
) -> Callable[[float], list[Block]]:
    """For `well_ended`, which scales the maps of only the last few solutions."""
    opening = [section_title(_("Solutions"), "key", page_format, SOLUTIONS_ANCHOR)]
    if notations := dict.fromkeys(puzzle.phrases.notation for puzzle in puzzles if puzzle.explanation.steps):
        opening += wide_prose(" ".join([*notations, shorthand(), *([] if in_brief else [about_rings()])]), page_format)
    solution = _brief if in_brief else _full
    early = [block for puzzle in puzzles[:-3] for block in solution(puzzle, page_format, 1)]

    def write(scale: float) -> list[Block]:
        first, *rest = early + [block for puzzle in puzzles[-3:] for block in solution(puzzle, page_format, scale)]
        return [*opening, replace(first, space=page_format.typography.gap, least_room=0), *rest]

    return write


def shorthand() -> str:
    return _("3+4+5 is one way to place a group. Once the last of a kind is found, its other marks go too.")


def about_rings() -> str:
    return _("On a map, a large ringed picture is one that was already found.")


def answer_words(puzzle: BookPuzzle) -> str:
    """With the letter that it gives."""
    letter = puzzle.letters and _("Its letter is {letter}.").format(letter=puzzle.letters[puzzle.hiding_place])
    return f"{puzzle.answer} {letter or ''}".strip()


def step_lead(step: WordedStep) -> Rich:
    """An idea's name is in bold."""
    return (Bold(step.title), step.lead.removeprefix(step.title))


def step_blocks(step: WordedStep, number: int, page_format: PageFormat, width: float = 0) -> list[Block]:
    """A what-if's links are numbered after their step: 7a, 7b and so on. A short step is never split."""
    typography, width = page_format.typography, width or page_format.column_width
    style = typography.small
    figure = typography.figure.sized(style.size).inked(PRIMARY)
    indent, close = figure.width("00.") + 0.5 * style.em, 0.15 * typography.gap
    blocks = text_blocks(step_lead(step), style, width, 0.55 * typography.gap, indent)
    hang(blocks[0].drawing, f"{number}.", figure.width("00."), figure, style)
    label = replace(style, face=Face.BOLD)
    labels_end = indent + label.width(f"{number}m")
    for place, link in enumerate(step.chain):
        lines = text_blocks(link, style, width, close, labels_end + 0.5 * style.em)
        hang(lines[0].drawing, f"{number}{ascii_lowercase[place % 26]}", labels_end, label, style)
        blocks += lines
    blocks += text_blocks(step.conclusion, style, width, close, indent) if step.conclusion else []
    is_short = sum(block.drawing.height for block in blocks) < 0.15 * page_format.height
    return [replace(block, keeps_with_next=is_short) for block in blocks[:-1]] + blocks[-1:]


def captioned_map(
    puzzle: BookPuzzle, steps: int, icon_size: float, page_format: PageFormat, since: int | None = None
) -> Drawing:
    """The map after so many steps. With `since`, the later steps' work is in pencil."""
    typography = page_format.typography
    chart = progress_map(puzzle, steps, icon_size, typography, since)
    caption = _("After step {number}").format(number=steps)
    return stacked([chart, aligned(caption, typography.note, max(chart.width, typography.note.width(caption)))], 0.5)


def progress_blocks(puzzle: BookPuzzle, steps: int, page_format: PageFormat, since: int | None = None) -> list[Block]:
    """A map to go right under that step, if there is room. A very long island gets none."""
    typography = page_format.typography
    largest = icon_size_within(puzzle, page_format.column_width, 0.6 * page_format.height)
    if largest < SMALLEST_ICON:
        return []
    wanted = 4.0 if typography.is_large else max(SMALLEST_ICON, round(0.9 * typography.em, 1))
    chart = captioned_map(puzzle, steps, min(largest, wanted), page_format, since)
    return [Block(chart, 0.7 * typography.gap, one_of=puzzle.anchor("halfway"))]


def small_answer_map(puzzle: BookPuzzle, page_format: PageFormat, scale: float, width: float) -> Drawing:
    """No wider than `width`, unless it would be illegible."""
    typography = page_format.typography
    largest = icon_size_within(puzzle, page_format.width, 0.8 * page_format.height, for_marks=False)
    if largest < SMALLEST_ICON:
        raise DoesNotFitError(f"the answer to puzzle {puzzle.number} has no room for a legible map")
    wanted = 6.5 if typography.is_large else round(1.25 * typography.em * scale, 1)
    wanted = min(wanted, icon_size_within(puzzle, width, 0.85 * width, for_marks=False))
    return answer_map(puzzle, min(largest, max(1.15 * SMALLEST_ICON, wanted)), typography)


def _brief(puzzle: BookPuzzle, page_format: PageFormat, scale: float) -> list[Block]:
    typography, width, gap = page_format.typography, page_format.width, page_format.typography.gap
    heading, style = _heading(puzzle, page_format), typography.small
    story = [_with_bold_idea(each, puzzle) for each in puzzle.explanation.brief or [_no_steps()]]
    slot, answer = (
        width if typography.is_large else min(0.37 * width, 15 * typography.em),
        (Bold(answer_words(puzzle)),),
    )
    chart = small_answer_map(puzzle, page_format, scale, slot)
    left = max(chart.width, slot * (not typography.is_large))
    if (beside := width - left - gap) >= _NARROWEST_BESIDE_A_MAP * style.em:
        text = stacked([paragraph(words, style, beside) for words in story], 0.35 * gap)
        figure = stacked([chart, aligned(answer, style, left)], gap / 4)
        if text.height < 0.8 * page_format.height:
            row = Drawing(width, max(figure.height, text.height))
            row.place(figure, 0, 0)
            row.place(text, width - beside, 0)
            return [heading, Block(row, 0.6 * gap, is_wide=True)]
    figure = stacked([chart, aligned(answer, style, width)], gap / 4)
    below = [block for words in story for block in text_blocks(words, style, page_format.column_width, 0.6 * gap)]
    return [heading, Block(figure, 0.6 * gap, is_wide=True), *below]


def _with_bold_idea(words: str, puzzle: BookPuzzle) -> Rich:
    title = next((step.title for step in puzzle.explanation.steps if step.title and words.startswith(step.title)), "")
    return Bold(title), words.removeprefix(title)


def _full(puzzle: BookPuzzle, page_format: PageFormat, scale: float) -> list[Block]:
    typography, width, explanation = page_format.typography, page_format.column_width, puzzle.explanation
    blocks = [_heading(puzzle, page_format), *_answer_and_clues(puzzle, page_format, scale)]
    # In large print the clues are not in a panel, so the steps need a heading to stand apart from them.
    if explanation.steps and typography.is_large:
        blocks.append(Block(list_heading(_("Step by step"), width, typography), typography.gap, keeps_with_next=True))
    first_map = explanation.halfway or len(explanation.steps)
    for number, step in enumerate(explanation.steps, 1):
        first, *rest = step_blocks(step, number, page_format)
        blocks += [replace(first, space=0.8 * typography.gap) if number == 1 else first, *rest]
        if first_map <= number < min(first_map + _PLACES_FOR_A_MAP, len(explanation.steps) - 1):
            blocks += progress_blocks(puzzle, number, page_format)
    if not explanation.steps:
        blocks += text_blocks(_no_steps(), typography.small, width, typography.gap)
    return blocks


def _no_steps() -> str:
    return _("This is the only map that fits. No short chain of steps leads to it, so none is given.")


def _heading(puzzle: BookPuzzle, page_format: PageFormat) -> Block:
    """It says where the puzzle is, and leads back there."""
    typography, width = page_format.typography, page_format.width
    name, fine = _("Solution {number}").format(number=puzzle.number), typography.fine
    corner = fine.width(_("page {page}").format(page=888)) + fine.em
    heading = paragraph(f"{name} · {puzzle.title}", typography.heading, width - corner)
    heading.width, heading.height, heading.palette = width, heading.height + 0.5, puzzle.art.palette
    heading.line(0.25, heading.height, width - 0.25, heading.height, FRAME)

    def finish(numbers: PageNumbers) -> None:
        if page := numbers.get(puzzle.anchor()):
            heading.text(
                width, heading.height - 0.45 * typography.em, _("page {page}").format(page=page), fine, "right"
            )

    return Block(
        heading,
        1.2 * typography.gap,
        is_wide=True,
        keeps_with_next=True,
        stretches=True,
        opens=name,
        anchor=puzzle.anchor("solution"),
        leads_to=puzzle.anchor(),
        finish=finish,
    )


def _answer_and_clues(puzzle: BookPuzzle, page_format: PageFormat, scale: float) -> list[Block]:
    """Side by side if the page is wide enough."""
    typography, width, gap = page_format.typography, page_format.width, page_format.typography.gap
    chart = small_answer_map(puzzle, page_format, scale, width if typography.is_large else 0.42 * width)
    beside, answer = min(width - chart.width - gap, 0.6 * width), (Bold(answer_words(puzzle)),)
    if beside >= _NARROWEST_BESIDE_A_MAP * typography.small.em:
        reminder = panel(stacked(_reminder(puzzle, beside - 1.4 * gap, page_format), 0.15 * gap), 0.7 * gap)
        if reminder.height < 0.6 * page_format.height:
            left = stacked([chart, aligned(answer, typography.small, width - beside - gap)], gap / 3)
            return [Block(side_by_side([left, reminder], width), 0.7 * gap, is_wide=True)]
    clues = _reminder(puzzle, page_format.column_width, page_format)
    return [
        Block(stacked([chart, aligned(answer, typography.small, width)], gap / 3), gap, is_wide=True),
        Block(clues[0], gap, keeps_with_next=True),
        *(Block(clue, 0.2 * gap) for clue in clues[1:]),
    ]


def _reminder(puzzle: BookPuzzle, width: float, page_format: PageFormat) -> list[Drawing]:
    """The clues, what was given, and the one rule that can change from puzzle to puzzle."""
    typography, words = page_format.typography, puzzle.words
    pieces = [list_heading(_("Clues"), width, typography), *clue_items(puzzle, width, typography, ticks=False)]
    if given := ", ".join(f"{cell} {words.label(content)}" for cell, content in puzzle.explanation.given.items()):
        pieces.append(paragraph((Bold(_("Given:")), f" {given}."), typography.small, width))
    if puzzle.phrases.has_varying_rule and (rule := own_rule(puzzle).text):
        pieces.append(paragraph((Bold(f"{puzzle.art.quarry}. "), rule), typography.small, width))
    return pieces
