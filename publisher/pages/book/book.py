"""A whole book: its sections in order, their page references, and a length that a printer can bind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from publisher.errors import FieldpressError
from publisher.pages.book import print_on_demand
from publisher.pages.book.answer_maps import ANSWERS, answer_anchor, answer_pages
from publisher.pages.book.front_matter import (
    contents,
    copyright_page,
    level_lines,
    levels_and_hints,
    small_print,
    title_page,
)
from publisher.pages.book.hints import HINT_SECTIONS, hint_anchor, hint_blocks
from publisher.pages.book.how_to_solve import HOW_TO_SOLVE, WORKED_EXAMPLE, how_to_solve, worked_example
from publisher.pages.book.imprint import Imprint
from publisher.pages.book.page_feet import on_paper
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block, BookPage, page_numbers, paginate, well_ended
from publisher.pages.book.puzzle import BookPuzzle, extent
from publisher.pages.book.puzzle_page import add_foot, facing_pages, single_page
from publisher.pages.book.solutions import SOLUTIONS, solution_name, solution_writer
from publisher.pages.book.spare_maps import SpareMaps
from publisher.pages.book.typesetting import paragraph
from publisher.paper.pdf import Document
from publisher.text.english import listed

_MOST_SPARE_PAGES = 8
"""That may be added to bring a paperback up to its least length."""


@dataclass(frozen=True)
class Book:
    document: Document
    puzzle_pages: range
    first_answer: int


@dataclass(frozen=True)
class Manuscript:
    """What a book says, whatever its paper."""

    puzzles: Sequence[BookPuzzle]
    example: BookPuzzle
    imprint: Imprint
    has_steps: bool
    """A compact book has only the answers' maps."""

    @property
    def promise(self) -> str:
        if not any(puzzle.explanation.steps for puzzle in self.puzzles):
            return "with the answer" + "s" * (len(self.puzzles) > 1)
        return f"with graded hints and {'worked solutions' if self.has_steps else 'answers'}"


def loose_book(manuscript: Manuscript, page_format: PageFormat) -> Book:
    """For a home printer."""
    return _finished(manuscript, _pages(manuscript, page_format), page_format)


def paperback(manuscript: Manuscript, page_format: PageFormat) -> Book:
    """The gutter depends on the length, and the length on the gutter, so a thick book may be set twice."""
    count, gutter = len(manuscript.puzzles), 0.0
    length = count * (2 if manuscript.has_steps else 1)
    while gutter < print_on_demand.least_gutter(length):
        gutter = print_on_demand.least_gutter(length)
        page_format = replace(page_format, gutter=gutter)
        pages = _pages(manuscript, page_format)
        length = max(print_on_demand.FEWEST_PAGES, len(pages) + len(pages) % 2)
        if length > print_on_demand.MOST_PAGES:
            raise FieldpressError(
                f"This book would have {length} pages, and a paperback may have {print_on_demand.MOST_PAGES}. Use "
                f"{'--layout compact, or ' * manuscript.has_steps}at most "
                f"{count * print_on_demand.MOST_PAGES * 19 // (20 * length)} puzzles."
            )
    if (shortfall := length - len(pages)) > _MOST_SPARE_PAGES:
        raise FieldpressError(
            f"This book would have {len(pages)} pages, and a paperback needs {print_on_demand.FEWEST_PAGES}. "
            f"Use more puzzles ({count + shortfall} are sure to be enough), or leave out --bind."
        )
    spares = SpareMaps(manuscript.puzzles, page_format)
    return _finished(manuscript, pages + [spares.page() for _ in range(shortfall)], page_format)


def _pages(manuscript: Manuscript, page_format: PageFormat) -> list[BookPage]:
    puzzles, imprint = manuscript.puzzles, manuscript.imprint
    spares = SpareMaps(puzzles, page_format)
    opening = [title_page(puzzles, manuscript.example, imprint, manuscript.promise, page_format)]
    if page_format.gutter:
        opening.append(copyright_page(puzzles, imprint, page_format))
    lines = _contents_lines(manuscript)
    listing, advice = contents(lines, {}, page_format), _advice(manuscript, page_format)
    teaching = well_ended(
        lambda scale: [*listing, *advice, *worked_example(manuscript.example, page_format, scale)], page_format
    )
    pages = opening + teaching
    pages += _puzzle_pages(puzzles, len(pages) + 1, page_format, spares)
    hints = paginate(blocks, page_format) if (blocks := hint_blocks(puzzles, page_format)) else []
    if hints:
        spares.fill(hints[-1])
    # Answers start overleaf, on a left-hand page, so that none faces a puzzle or a hint.
    if (len(pages) + len(hints)) % 2 == 0:
        pages.append(spares.page())
    pages += hints
    if manuscript.has_steps:
        pages += well_ended(solution_writer(puzzles, page_format), page_format)
    else:
        pages += answer_pages(puzzles, page_format)
    for blank, numbered in zip(listing, contents(lines, page_numbers(pages), page_format), strict=True):
        blank.drawing.marks = numbered.drawing.marks
    return pages


def _contents_lines(manuscript: Manuscript) -> dict[str, str]:
    has_hints = any(puzzle.explanation.hints for puzzle in manuscript.puzzles)
    back = [*(HINT_SECTIONS if has_hints else ()), SOLUTIONS if manuscript.has_steps else ANSWERS]
    front = {name: name for name in (HOW_TO_SOLVE, WORKED_EXAMPLE)}
    return front | level_lines(manuscript.puzzles) | {name: name for name in back}


def _advice(manuscript: Manuscript, page_format: PageFormat) -> list[Block]:
    """What comes between the contents and the worked example."""
    puzzles, typography = manuscript.puzzles, page_format.typography
    ending = "The solution then explains every step." if manuscript.has_steps else "The answers come last."
    blocks = levels_and_hints(puzzles, ending, page_format)
    if not page_format.gutter:
        words = paragraph(" ".join(small_print(puzzles)), typography.fine, page_format.width)
        blocks.append(Block(words, 1.3 * typography.gap, is_wide=True))
    return blocks + how_to_solve(puzzles, page_format)


def _puzzle_pages(
    puzzles: Sequence[BookPuzzle], first: int, page_format: PageFormat, spares: SpareMaps
) -> list[BookPage]:
    """A puzzle on two pages must start on a left-hand one. To that end, the puzzle before it may take two as well."""
    pages: list[BookPage] = []
    for place, puzzle in enumerate(puzzles):
        if page := single_page(puzzle, page_format):
            pages.append(page)
            continue
        if (first + len(pages)) % 2:
            pages[-1:] = facing_pages(puzzles[place - 1], page_format) if place else [spares.page()]
        pages += facing_pages(puzzle, page_format)
    return pages


def _finished(manuscript: Manuscript, pages: Sequence[BookPage], page_format: PageFormat) -> Book:
    puzzles, imprint, numbers = manuscript.puzzles, manuscript.imprint, page_numbers(pages)
    feet = [(number, page) for number, page in enumerate(pages, 1) if page.has_own_foot]
    for puzzle, (number, page) in zip(puzzles, feet, strict=True):
        add_foot(page, puzzle, _references(puzzle, numbers, manuscript.has_steps), page_format, number)
    document = Document(
        "puzzles.pdf",
        imprint.own_title or f"{imprint.title}: {extent(puzzles)} ({puzzles[0].art.game_title})",
        on_paper(pages, imprint.title, page_format),
        flip="short" if page_format.is_landscape else "long",
        size=page_format.paper,
        for_press=bool(page_format.gutter),
        author=imprint.author or "Fieldpress",
    )
    first_answer = numbers[SOLUTIONS if manuscript.has_steps else ANSWERS]
    return Book(document, range(numbers[puzzles[0].name], feet[-1][0] + 1), first_answer)


def _references(puzzle: BookPuzzle, numbers: dict[str, int], has_steps: bool) -> str:
    places = [f"Rules: page {numbers[HOW_TO_SOLVE]}"]
    if puzzle.explanation.hints:
        hints = dict.fromkeys(str(numbers[hint_anchor(section, puzzle)]) for section in HINT_SECTIONS)
        places.append(f"Hints: {listed(hints)}")
    answer = f"Solution: {numbers[solution_name(puzzle)]}" if has_steps else f"Answer: {numbers[answer_anchor(puzzle)]}"
    return " · ".join([*places, answer])
