"""Each puzzle and each answer as a picture of its own, for a newsletter or a web page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from publisher.pages.book.arrangement import comfortable_mark
from publisher.pages.book.headings import title_bar
from publisher.pages.book.imprint import Imprint
from publisher.pages.book.maps import answer_map, icon_size_within, starting_map
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.puzzle_text import picture_key
from publisher.pages.book.typesetting import aligned, stacked
from publisher.pages.book.typography import LARGE_PRINT, Typography
from publisher.pages.book.worksheets import byline, credit_line, standalone_head, standalone_text
from publisher.paper.drawing import Drawing
from publisher.paper.text import Bold

_MARGIN = 4.0


class Picture(NamedTuple):
    name: str
    """Of its file, without the ending."""
    title: str
    drawing: Drawing


def pictures(puzzles: Sequence[BookPuzzle], imprint: Imprint, large_print: bool) -> Iterator[Picture]:
    """They have no page to fit, so each is as tall as it needs to be."""
    typography, width = (Typography(LARGE_PRINT), 190.0) if large_print else (Typography(10), 140.0)

    for puzzle in puzzles:
        for kind, compose in (("puzzle", _puzzle), ("answer", _answer)):
            inside = stacked(compose(puzzle, imprint, width, typography), typography.gap)
            drawing = Drawing(inside.width + 2 * _MARGIN, inside.height + 2 * _MARGIN)
            drawing.place(inside, _MARGIN, _MARGIN)
            title = ": ".join(filter(None, (imprint.own_title, f"{kind.capitalize()} {puzzle.number}")))
            yield Picture(f"{kind}-{puzzle.number:02}", title, drawing)


def _puzzle(puzzle: BookPuzzle, imprint: Imprint, width: float, typography: Typography) -> list[Drawing]:
    # A very long island makes the picture wider, rather than its marks smaller.
    icon_size = max(0.85 * comfortable_mark(typography), icon_size_within(puzzle, width, 0.8 * width))
    chart = starting_map(puzzle, icon_size, typography)
    width = max(width, chart.width)
    text = [part(width) for part in standalone_text(puzzle, typography)]
    return [standalone_head(puzzle, imprint, width, typography), chart, *text, credit_line(puzzle, width)]


def _answer(puzzle: BookPuzzle, imprint: Imprint, width: float, typography: Typography) -> list[Drawing]:
    icon_size = max(typography.em, icon_size_within(puzzle, 0.65 * width, 0.55 * width, for_marks=False))
    chart = answer_map(puzzle, icon_size, typography)
    width = max(0.7 * width, chart.width)
    return [
        *byline(imprint, width, typography),
        title_bar(f"Answer {puzzle.number}", "key", width, typography)[0],
        chart,
        aligned((Bold(puzzle.answer),), typography.body, width),
        picture_key(puzzle.art, width, typography.small),
        credit_line(puzzle, width),
    ]
