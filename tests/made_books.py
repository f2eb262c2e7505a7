"""Small books that several test files share, and ways of reading them back from their PDFs."""

import re
from dataclasses import replace
from functools import cache

import msgspec
import numpy
import pypdfium2

from publisher.games.catalogue import GAMES, art_for
from publisher.pages.book.imprint import Imprint
from publisher.pages.book.layouts import Form, lay_out
from publisher.pages.book.manuscript import Chapter, Manuscript
from publisher.pages.book.paper_sizes import paper_size
from publisher.pages.book.puzzle import numbered
from publisher.pages.book.story import with_notes
from publisher.paper.pdf import Printing, render
from publisher.paper.proofreader import Proofreader
from publisher.puzzles.book_plan import Order
from publisher.text.solutions.explanation import explain_order

SETS = {
    "islands": ("lost-species", [("narrow", "starter"), ("round", "beginner"), ("random", "genius")]),
    "standard": ("planet-x", [("standard", "starter"), ("standard", "experienced")]),
    "expert": ("planet-x", [("expert", "beginner")]),
}
TITLE, AUTHOR = 'Tom & Zoë’s <b>{Island}</b> "Logic"', "Ann O'Nym"
OWN = Imprint(TITLE, AUTHOR)
SOLUTIONS = {"book": "full", "brief": "brief", "compact": "maps", "sheets": "full"}


def made(game, choices, seed, level, edition="b", twist=None):
    explanation = explain_order(Order(GAMES[game], choices, seed, level, edition, twist))
    record = explanation.record
    return explanation, art_for(GAMES[game].restore(record.board, record.species, record.totals))


@cache
def puzzles_of(name):
    if name == "new":
        return [made("lost-species", {}, 1, "junior", "c"), made("lost-species", {}, 1, "beginner", "c", "witnesses")]
    game, orders = SETS[name]
    option = "sky" if game == "planet-x" else "island"
    return [made(game, {option: board}, seed, level) for seed, (board, level) in enumerate(orders, 100)]


def shown(names, count=None):
    """The puzzles of one set or several. With a `count`, they are repeated, easiest first."""
    puzzles = [puzzle for name in names.split() for puzzle in puzzles_of(name)]
    count = count or len(puzzles)
    return with_notes(numbered(puzzles[place * len(puzzles) // count] for place in range(count)))


def altered(puzzle, **fields):
    record = msgspec.structs.replace(puzzle.record, **fields)
    return replace(puzzle, explanation=replace(puzzle.explanation, record=record))


def manuscript(puzzles, layout="book", imprint=None):
    """`puzzles` may be chapters. Any puzzle will do for the worked example."""
    chapters = puzzles if isinstance(puzzles[0], Chapter) else [Chapter(puzzles)]
    examples = shown("standard" if chapters[0].puzzles[0].record.game == "planet-x" else "islands")
    return Manuscript(chapters, examples, imprint or Imprint(), SOLUTIONS[layout])


def documents(puzzles, layout="book", paper="a4", imprint=None, **form):
    form = Form(paper_size(paper), as_sheets=layout == "sheets", **form)
    return lay_out(manuscript(puzzles, layout, imprint), form).documents


def opened(document, ink="colour"):
    return pypdfium2.PdfDocument(render(document, Printing(ink=ink), "test"))


def squeezed(text):
    return re.sub(r"[\s\ufffe\x02-]", "", text)


def texts(document):
    """By page number."""
    return ["", *(squeezed(page.get_textpage().get_text_range()) for page in opened(document))]


def page_of(pages, words):
    return next(number for number, page in enumerate(pages) if squeezed(words) in page)


def all_faults(documents):
    reader = Proofreader()
    return [fault for each in documents for page in each.pages for fault in reader.faults(page.drawing, each.size)]


def pixels(page, dots_per_inch):
    return numpy.asarray(page.render(scale=dots_per_inch / 72).to_pil().convert("L"))


def characters(page):
    """Each character that is not a space, with its size in points and its box."""
    text = page.get_textpage()
    found = [(chr(pypdfium2.raw.FPDFText_GetUnicode(text, place)), place) for place in range(text.count_chars())]
    return [
        (letter, pypdfium2.raw.FPDFText_GetFontSize(text, place), text.get_charbox(place))
        for letter, place in found
        if squeezed(letter)
    ]
