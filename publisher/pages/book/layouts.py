"""Turns a manuscript into the documents of the form asked for, or says what would work instead."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from publisher.errors import FieldpressError
from publisher.pages.book.book import Book, loose_book, paperback
from publisher.pages.book.cover import cover
from publisher.pages.book.manuscript import Manuscript
from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.paper_sizes import NAMED_SIZES, in_millimetres
from publisher.pages.book.print_on_demand import CREAM_STOCK, WHITE_STOCK, Interior, interior_for
from publisher.pages.book.worksheets import worksheets
from publisher.paper.pdf import Document
from publisher.paper.sizes import PaperSize

_LEAST_LARGE_PRINT_SHEET = 40_000
"""In square millimetres. No puzzle fits on less, so there is no need to make any before refusing."""


@dataclass(frozen=True)
class Form:
    """How a manuscript is printed."""

    paper: PaperSize
    large_print: bool = False
    bind: bool = False
    as_sheets: bool = False
    in_colour: bool = True
    stock: str = WHITE_STOCK

    def __post_init__(self) -> None:
        if self.bind and self.as_sheets:
            raise FieldpressError("Worksheets are loose, so --bind needs --layout book or --layout compact.")
        if self.stock == CREAM_STOCK and self.in_colour:
            raise FieldpressError("Cream paper takes only black ink. Choose the ink saver, or white stock.")
        if self.large_print and self.as_sheets and math.prod(self.paper) < _LEAST_LARGE_PRINT_SHEET:
            raise FieldpressError(
                f"On {in_millimetres(self.paper)}, a large-print worksheet does not fit on one page. "
                "Use --paper a4 or letter, or --layout book, or leave out --large-print."
            )


@dataclass(frozen=True)
class Printable:
    documents: Sequence[Document]
    book: Book | None = None
    interior: Interior | None = None
    """What to order, for a paperback."""


def lay_out(manuscript: Manuscript, form: Form) -> Printable:
    try:
        return _printable(manuscript, form)
    except DoesNotFitError as error:
        remedies = ", or ".join(_remedies(manuscript, form))
        advice = f"It fits {remedies}." if remedies else "No paper helps: use a rounder island, or fewer clues."
        raise FieldpressError(
            f"On {in_millimetres(form.paper)}{' in large print' * form.large_print}, {error}. {advice}"
        ) from error


def _printable(manuscript: Manuscript, form: Form) -> Printable:
    page_format = PageFormat(form.paper, form.large_print, for_children=not manuscript.lead.rulebook)
    if form.as_sheets:
        return Printable(worksheets(manuscript.puzzles, manuscript.imprint, page_format))
    if not form.bind:
        book = loose_book(manuscript, page_format)
        return Printable([book.document], book)
    book = paperback(manuscript, page_format)
    pages = len(book.document.pages)
    interior = interior_for(form.in_colour, form.stock, pages, form.paper)
    return Printable([book.document, cover(manuscript, form.paper, pages, interior, form.large_print)], book, interior)


def _remedies(manuscript: Manuscript, form: Form) -> Iterator[str]:
    """Each is one change to the options, and has been tried."""

    def fits(changed: Form) -> bool:
        try:
            # Worksheets come with no examples, and any puzzle will do for a trial.
            _printable(replace(manuscript, examples=manuscript.examples or [manuscript.lead]), changed)
        except FieldpressError:
            return False
        return True

    larger = (name for name, size in NAMED_SIZES.items() if math.prod(size) > math.prod(form.paper))
    if name := next((name for name in larger if fits(replace(form, paper=NAMED_SIZES[name]))), None):
        yield f"with --paper {name}"
    if form.as_sheets and fits(replace(form, as_sheets=False)):
        yield "with --layout book"
    if form.large_print and fits(replace(form, large_print=False)):
        yield "without --large-print"
