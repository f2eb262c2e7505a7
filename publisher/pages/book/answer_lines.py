"""Where a solver writes: a puzzle's answer, the letter that it gives, and a chapter's message."""

import math
from collections.abc import Iterator

from publisher.pages.book.manuscript import Chapter
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.typesetting import flush_left, in_lines, one_line, side_by_side, stacked
from publisher.pages.book.typography import Typography
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.fonts import Face
from publisher.paper.theme import HAIRLINE, INK, OUTLINE, PRIMARY, WHITE, Pen, Style
from publisher.translation import _

_NAME_LINE = 38.0


def answer_line(puzzle: BookPuzzle, width: float, typography: Typography, asks_name: bool = False) -> Drawing:
    """With the letters, if the puzzle has them."""
    is_crowded = asks_name and typography.is_tight
    style = Style(Face.BOLD, (typography.fine if is_crowded else typography.small).size, leading=1.2)
    blanks = [blank(puzzle.phrases.answer_prompt, 3 * style.em, width, style)]
    if puzzle.has_witnesses:
        blanks.append(blank(_("Mistaken:"), 6 * style.em, width, style))
    if puzzle.letters:
        blanks.append(blank(_("Letter:"), 2 * style.em, width, style))
    if asks_name:
        blanks.append(blank(_("Name"), _NAME_LINE, width, style))
    lines = in_lines(blanks, width, 1.2 * style.em)
    if len(lines) == 1:
        lines = [side_by_side(blanks, width)]
    return flush_left([*lines, *_letter_rows(puzzle, width, typography)], width, 1)


def blank(prompt: str, length: float, most: float, style: Style) -> Drawing:
    """Words, and a line to write on."""
    words = one_line(prompt, style, most - length - 1.5)
    piece = Drawing(words.width + 1.5 + length, words.height + 1.4)
    piece.place(words, 0, 1.2)
    piece.line(words.width + 1.5, piece.height - 0.5, piece.width - 0.2, piece.height - 0.5, Pen(INK, 0.25))
    return piece


def _letter_rows(puzzle: BookPuzzle, width: float, typography: Typography) -> Iterator[Drawing]:
    """Each cell's number, and its letter."""
    if not puzzle.letters:
        return
    number, letter = typography.fine, Style(Face.BOLD, typography.small.size, PRIMARY)
    cells = list(puzzle.letters)
    rows = math.ceil(len(cells) * (number.width("18") + letter.width("W") + 1.1) / width)
    each = math.ceil(len(cells) / rows)
    for first in range(0, len(cells), each):
        row = Drawing(width, 1.25 * letter.line_height)
        for cell, box in zip(cells[first : first + each], row.box.inset(0.15).columns(each), strict=False):
            row.rectangle(box, HAIRLINE)
            length = number.width(str(cell)) + 0.5 + letter.width(puzzle.letters[cell])
            baseline = box.centre[1] + 0.34 * letter.em
            end = row.text(box.centre[0] - length / 2, baseline, str(cell), number)
            row.text(end + 0.5, baseline, puzzle.letters[cell], letter)
        yield row


def message_boxes(chapter: Chapter, width: float, typography: Typography) -> list[Drawing]:
    """Lines of boxes, each over its puzzle's number. A word is kept on one line if it can be."""
    side, numbers, space = 2.7 * min(typography.em, 4.2), (puzzle.number for puzzle in chapter.puzzles), 1.0
    words = []
    for word in chapter.message.upper().split():
        boxes = []
        for character in word:
            piece = Drawing(side, side + typography.fine.line_height + 0.6)
            if character.isalnum():
                piece.rectangle(Box(0, 0, side, side).inset(0.15), OUTLINE, WHITE, radius=1)
                piece.text(side / 2, piece.height - 0.6, str(next(numbers)), typography.fine, "centre")
            else:
                piece.width = typography.title.width(character) + 1
                piece.label(piece.width / 2, side / 2, character, typography.title)
            boxes.append(piece)
        words += in_lines(boxes, width, space)
    return [stacked([Drawing(width, 0), line]) for line in in_lines(words, width, 0.6 * side)]
