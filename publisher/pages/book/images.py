"""Each puzzle and each answer as a picture of its own, for a newsletter or a web page."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from publisher.pages.book.headings import title_bar
from publisher.pages.book.imprint import Imprint
from publisher.pages.book.maps import answer_map, comfortable_mark, icon_size_within, starting_map
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.puzzle_text import picture_key
from publisher.pages.book.typesetting import aligned, stacked
from publisher.pages.book.typography import LARGE_PRINT, Typography
from publisher.pages.book.worksheets import byline, credit_line, standalone_head, standalone_text
from publisher.paper.drawing import Drawing
from publisher.paper.text import Bold
from publisher.text.sentences import capital
from publisher.translation import _

_MARGIN = 4.0


class Picture(NamedTuple):
    name: str
    """Of its file, without the ending."""
    title: str
    drawing: Drawing
    readings: Mapping[Drawing, Sequence[str]]
    """What a screen reader says in place of the map."""


def pictures(puzzles: Sequence[BookPuzzle], imprint: Imprint, large_print: bool) -> Iterator[Picture]:
    """They have no page to fit, so each is as tall as it needs to be."""
    typography, width = (Typography(LARGE_PRINT), 190.0) if large_print else (Typography(10), 140.0)
    for puzzle in puzzles:
        yield _puzzle(puzzle, imprint, width, typography)
        yield _answer(puzzle, imprint, width, typography)


def _puzzle(puzzle: BookPuzzle, imprint: Imprint, width: float, typography: Typography) -> Picture:
    # A very long island makes the picture wider, rather than its marks smaller.
    icon_size = max(0.85 * comfortable_mark(typography), icon_size_within(puzzle, width, 0.8 * width))
    chart = starting_map(puzzle, icon_size, typography, width)
    width = max(width, chart.width)
    text = [part(width) for part in standalone_text(puzzle, typography)]
    parts = [standalone_head(puzzle, imprint, width, typography), chart, *text, credit_line(puzzle, width)]
    title = ": ".join(filter(None, (imprint.own_title, puzzle.name)))
    return Picture(
        f"puzzle-{puzzle.number:02}", title, _framed(puzzle, parts, typography), {chart: list(_described(puzzle))}
    )


def _described(puzzle: BookPuzzle) -> Iterator[str]:
    """Each cell: how it lies, and what is known of it from the start."""
    words = puzzle.words
    for cell, marks in puzzle.explanation.marks_after(0).items():
        known = []
        if len(marks) == 1:
            known = [_("Given:"), f"{words.label(marks[0])}."]
        elif ruled_out := [words.label(content) for content in puzzle.world.contents if content not in marks]:
            known = [_("Ruled out:"), f"{words.listed(ruled_out)}."]
        yield " ".join([f"{capital(words.cell_name(cell))}.", puzzle.map.describe(cell), *known])


def _answer(puzzle: BookPuzzle, imprint: Imprint, width: float, typography: Typography) -> Picture:
    icon_size = max(typography.em, icon_size_within(puzzle, 0.65 * width, 0.55 * width, for_marks=False))
    chart, name = answer_map(puzzle, icon_size, typography), _("Answer {number}").format(number=puzzle.number)
    width, words = max(0.7 * width, chart.width), puzzle.words
    parts = [
        *byline(imprint, width, typography),
        title_bar(name, "key", width, typography),
        chart,
        aligned((Bold(puzzle.answer),), typography.body, width),
        picture_key(puzzle, width, typography.small),
        credit_line(puzzle, width),
    ]
    cells = [f"{capital(words.cell_name(cell))}: {words.label(each)}." for cell, each in puzzle.record.solution.items()]
    title = ": ".join(filter(None, (imprint.own_title, name)))
    return Picture(f"answer-{puzzle.number:02}", title, _framed(puzzle, parts, typography), {chart: cells})


def _framed(puzzle: BookPuzzle, parts: Sequence[Drawing], typography: Typography) -> Drawing:
    inside = stacked(parts, typography.gap)
    drawing = Drawing(inside.width + 2 * _MARGIN, inside.height + 2 * _MARGIN, palette=puzzle.art.palette)
    drawing.place(inside, _MARGIN, _MARGIN)
    return drawing
