"""A whole book: its sections in order, and a length that a printer can bind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from publisher.errors import FieldpressError
from publisher.pages.book import print_on_demand
from publisher.pages.book.answer_maps import answer_pages
from publisher.pages.book.chapters import Opening, opening_pages, openings, span_of
from publisher.pages.book.cover_art import gallery, portraits_of
from publisher.pages.book.front_matter import (
    INTRODUCTION,
    bookplate,
    contents,
    copyright_page,
    introduction,
    last_pages,
    small_print,
    title_page,
)
from publisher.pages.book.hints import HINT_SECTIONS, hint_lists
from publisher.pages.book.how_to_solve import HOW_TO_SOLVE, how_to_solve
from publisher.pages.book.ideas import WAYS_FORWARD, idea_blocks
from publisher.pages.book.manuscript import Manuscript
from publisher.pages.book.page_feet import CONTENTS_ANCHOR, on_paper
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block, BookPage, levelled, on_a_new_page, page_numbers, paginate, well_ended
from publisher.pages.book.puzzle import extent
from publisher.pages.book.puzzle_page import design_for
from publisher.pages.book.solutions import SOLUTIONS_ANCHOR, solution_writer
from publisher.pages.book.spare_maps import SpareMaps
from publisher.pages.book.typesetting import paragraph
from publisher.pages.book.worked_example import WORKED_EXAMPLE, worked_example
from publisher.paper.pdf import Document
from publisher.paper.text import Bold, Rich
from publisher.translation import _

_MOST_SPARE_PAGES = 9
"""That may be added to bring a paperback up to its least length."""
_FEWEST_HINTS_APART = 18
_SMALLEST_PICTURE = 40.0


@dataclass(frozen=True)
class Book:
    document: Document
    puzzle_pages: range
    first_answer: int


def loose_book(manuscript: Manuscript, page_format: PageFormat) -> Book:
    """For a home printer, or a tablet."""
    body, ending = _pages(manuscript, page_format, SpareMaps(manuscript.puzzles, page_format))
    return _finished(manuscript, body + ending, page_format)


def paperback(manuscript: Manuscript, page_format: PageFormat) -> Book:
    """The gutter depends on the length, and the length on the gutter, so a thick book may be set twice."""
    count, gutter = len(manuscript.puzzles), 0.0
    length = int(count * {"maps": 1.15, "brief": 1.4, "full": 2}[manuscript.solutions])
    while gutter < print_on_demand.least_gutter(length):
        gutter = print_on_demand.least_gutter(length)
        page_format = replace(page_format, gutter=gutter)
        spares, body = SpareMaps(manuscript.puzzles, page_format), list[BookPage]()  # Frees the last setting.
        body, ending = _pages(manuscript, page_format, spares)
        written = len(body) + len(ending)
        length = max(print_on_demand.FEWEST_PAGES, written + written % 2)
    if (shortfall := length - written) > _MOST_SPARE_PAGES:
        raise FieldpressError(
            f"This book would have {written} pages, and a paperback needs {print_on_demand.FEWEST_PAGES}. "
            f"Use more puzzles ({count + shortfall} are sure to be enough), or leave it unbound."
        )
    return _finished(manuscript, [*body, *(spares.page() for _page in range(shortfall)), *ending], page_format)


def _pages(manuscript: Manuscript, page_format: PageFormat, spares: SpareMaps) -> tuple[list[BookPage], list[BookPage]]:
    """Up to the last solution, and after it."""
    puzzles, chapters = manuscript.puzzles, list(openings(manuscript))
    pages, design = _front(manuscript, chapters, page_format), design_for(puzzles, page_format)
    for opening in chapters:
        pages += opening_pages(opening, page_format)
        for puzzle in opening.chapter.puzzles:
            own = design.pages(puzzle)
            # A puzzle on two pages starts on a left-hand one.
            if len(own) > 1 and len(pages) % 2 == 0:
                pages.append(SpareMaps([puzzle], page_format).page())
            pages += own
    hints = _hint_pages(manuscript, page_format, spares)
    # Answers start overleaf, on a left-hand page, so that none faces a puzzle or a hint.
    if (len(pages) + len(hints)) % 2 == 0:
        pages.append(spares.page())
    pages += hints
    if manuscript.solutions == "maps":
        pages += answer_pages(puzzles, page_format)
    else:
        pages += well_ended(solution_writer(puzzles, page_format, manuscript.solutions == "brief"), page_format)
    return pages, last_pages(manuscript, [opening.title for opening in chapters], page_format)


def _hint_pages(manuscript: Manuscript, page_format: PageFormat, spares: SpareMaps) -> list[BookPage]:
    """Short lists have a page each, so that the eye does not fall on a puzzle's next hint. Spare maps fill them."""
    lists = hint_lists(manuscript.puzzles, page_format)
    parts = [paginate(blocks, page_format) for blocks in lists]
    if any(len(pages) > 1 for pages in parts) or 0 < len(manuscript.puzzles) * len(lists) < _FEWEST_HINTS_APART:
        parts = [paginate(list(chain(*lists)), page_format)]
    for pages in parts:
        spares.fill(pages[-1])
    return list(chain(*parts))


def _front(manuscript: Manuscript, chapters: Sequence[Opening], page_format: PageFormat) -> list[BookPage]:
    """The worked example must start on a left-hand page, so the sections before it run on, or gain a bookplate."""
    typography, imprint, example = page_format.typography, manuscript.imprint, manuscript.examples[0]
    pages, ideas = [title_page(manuscript, page_format)], idea_blocks(manuscript, page_format)
    listing = contents(_contents_lines(manuscript, chapters, bool(ideas)), page_format)
    if page_format.gutter or imprint.year or imprint.isbn:
        pages.append(copyright_page(manuscript, page_format))
    else:
        words = paragraph(" ".join(small_print(manuscript)), typography.fine, page_format.width)
        listing.append(Block(words, 1.3 * typography.gap, is_wide=True))
    welcome, teaching = introduction(manuscript, page_format), how_to_solve(manuscript.lead, page_format)
    ways = [
        levelled([*listing, *second, *third], page_format)
        for second in (on_a_new_page(welcome, page_format), welcome)
        for third in (on_a_new_page(teaching, page_format), teaching)
    ]

    def merit(way: Sequence[BookPage]) -> tuple[float, int, float]:
        """No page is half empty, and no bookplate is needed. A picture can fill the contents' page."""
        emptiest = min(page.used for page in way[1:] or way) / page_format.height
        return min(0.5, emptiest), (len(pages) + len(way)) % 2, emptiest

    best = max(ways, key=merit)
    if (len(pages) + len(best)) % 2 == 0:
        pages.append(bookplate(manuscript, page_format))
    pages += [_filled(page, manuscript, page_format) for page in best]
    return pages + worked_example(example, page_format) + (levelled(ideas, page_format) if ideas else [])


def _filled(page: BookPage, manuscript: Manuscript, page_format: PageFormat) -> BookPage:
    """The contents, with portraits if there is room under them."""
    top = page.used + 2 * page_format.typography.gap
    if CONTENTS_ANCHOR in page.anchors and (height := page_format.height - top) > _SMALLEST_PICTURE:
        page.drawing.place(gallery(portraits_of(manuscript.puzzles), page_format.width, height), 0, top)
    return page


def _contents_lines(manuscript: Manuscript, chapters: Sequence[Opening], has_ideas: bool) -> dict[str, Rich]:
    front = [INTRODUCTION, HOW_TO_SOLVE, WORKED_EXAMPLE, *([WAYS_FORWARD] if has_ideas else [])]
    lines: dict[str, Rich] = {name: _(name) for name in front}
    for each in chapters:
        title = f"{each.number}. {each.title}" if each.number else each.title
        lines[each.anchor] = (Bold(title), f" · {span_of(each.chapter.puzzles)}")
    lines |= {name: _(name) for name in HINT_SECTIONS if manuscript.has_hints}
    return lines | {SOLUTIONS_ANCHOR: _("Answers") if manuscript.solutions == "maps" else _("Solutions")}


def _finished(manuscript: Manuscript, pages: Sequence[BookPage], page_format: PageFormat) -> Book:
    puzzles, imprint, numbers = manuscript.puzzles, manuscript.imprint, page_numbers(pages)
    document = Document(
        "puzzles.pdf",
        imprint.own_title or f"{imprint.title}: {extent(puzzles)}",
        on_paper(pages, imprint.title, page_format),
        flip="short" if page_format.is_landscape else "long",
        size=page_format.paper,
        for_press=bool(page_format.gutter),
        author=imprint.author or "Fieldpress",
        palette=manuscript.lead.art.palette,
    )
    last = max(number for number, page in enumerate(pages, 1) if page.puzzle)
    return Book(document, range(numbers[puzzles[0].anchor()], last + 1), numbers[SOLUTIONS_ANCHOR])
