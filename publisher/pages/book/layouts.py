"""Turns puzzles into the documents of the layout asked for, or says which options would work instead."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from publisher.errors import FieldpressError
from publisher.pages.book.book import Book, Manuscript, loose_book, paperback
from publisher.pages.book.cover import cover
from publisher.pages.book.imprint import Imprint
from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.paper_sizes import NAMED_SIZES, in_millimetres
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.worksheets import worksheets
from publisher.paper.pdf import Document
from publisher.paper.sizes import PaperSize
from publisher.text.english import listed

LAYOUTS = BOOK, COMPACT, SHEETS = "book", "compact", "sheets"

_LEAST_LARGE_PRINT_SHEET = 40_000
"""In square millimetres. No puzzle fits on less, so there is no need to make any before refusing."""


@dataclass(frozen=True)
class BookOptions:
    layout: str
    paper: PaperSize
    large_print: bool = False
    bind: bool = False
    imprint: Imprint = field(default_factory=Imprint)

    def __post_init__(self) -> None:
        if self.bind and self.layout == SHEETS:
            raise FieldpressError("Worksheets are loose, so --bind needs --layout book or --layout compact.")
        if self.large_print and self.layout == SHEETS and math.prod(self.paper) < _LEAST_LARGE_PRINT_SHEET:
            raise FieldpressError(
                f"On {in_millimetres(self.paper)}, a large-print worksheet does not fit on one page. "
                "Use --paper a4 or letter, or --layout book, or leave out --large-print."
            )


@dataclass(frozen=True)
class Printable:
    documents: Sequence[Document]
    book: Book | None = None


def lay_out(puzzles: Sequence[BookPuzzle], example: Callable[[], BookPuzzle], options: BookOptions) -> Printable:
    """`example` is called only for a layout that teaches."""
    try:
        return _printable(puzzles, example, options)
    except DoesNotFitError as error:
        remedies = list(_remedies(puzzles, example, options))
        advice = (
            f"It fits {listed(remedies, 'or')}."
            if remedies
            else "No paper helps: use a rounder island, or fewer clues."
        )
        raise FieldpressError(
            f"On {in_millimetres(options.paper)}{' in large print' * options.large_print}, {error}. {advice}"
        ) from error


def _printable(puzzles: Sequence[BookPuzzle], example: Callable[[], BookPuzzle], options: BookOptions) -> Printable:
    page_format = PageFormat(options.paper, options.large_print)
    if options.layout == SHEETS:
        return Printable(worksheets(puzzles, options.imprint, page_format))
    manuscript = Manuscript(puzzles, example(), options.imprint, has_steps=options.layout == BOOK)
    if not options.bind:
        book = loose_book(manuscript, page_format)
        return Printable([book.document], book)
    book = paperback(manuscript, page_format)
    return Printable(
        [book.document, cover(manuscript, options.paper, len(book.document.pages), options.large_print)], book
    )


def _remedies(puzzles: Sequence[BookPuzzle], example: Callable[[], BookPuzzle], options: BookOptions) -> Iterator[str]:
    """Each is one change to the options, and has been tried."""

    def fits(changed: BookOptions) -> bool:
        try:
            _printable(puzzles, example, changed)
        except FieldpressError:
            return False
        return True

    area = options.paper.width * options.paper.height
    larger = (name for name, size in NAMED_SIZES.items() if size.width * size.height > area)
    if name := next((name for name in larger if fits(replace(options, paper=NAMED_SIZES[name]))), None):
        yield f"with --paper {name}"
    if options.layout == SHEETS and fits(replace(options, layout=BOOK)):
        yield "with --layout book"
    if options.large_print and fits(replace(options, large_print=False)):
        yield "without --large-print"
