"""KDP's figures, measured in inches and points on the PDF itself."""

import ctypes
import math
import re
from dataclasses import replace

import numpy
import pypdfium2
import pytest

from made_books import (
    AUTHOR,
    OWN,
    TITLE,
    all_faults,
    characters,
    documents,
    manuscript,
    opened,
    pixels,
    shown,
    squeezed,
    texts,
)
from publisher.errors import FieldpressError
from publisher.pages.art import UNOFFICIAL
from publisher.pages.book.cover import cover
from publisher.pages.book.paper_sizes import paper_size
from publisher.pages.book.print_on_demand import BLACK_ON_WHITE, interior_for, least_gutter, objections
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document, Page, Printing, render
from publisher.paper.theme import Ink


def margins(page, dots_per_inch=50):
    """Left, right, top and bottom."""
    ink = pixels(page, dots_per_inch) < 250
    sides = (ink.any(axis=0), ink.any(axis=0)[::-1], ink.any(axis=1), ink.any(axis=1)[::-1])
    return [side.argmax() / dots_per_inch for side in sides]


def strokes_and_fills(page):
    """The widths of its lines as printed, in points, and its fills' colours."""
    raw, widths, colours = pypdfium2.raw, set(), set()
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        fill, stroke, width, scale, each = ctypes.c_int(), ctypes.c_int(), ctypes.c_float(), 1, path
        raw.FPDFPath_GetDrawMode(path, fill, stroke)
        raw.FPDFPageObj_GetStrokeWidth(path, width)
        while each:
            scale, each = scale * math.hypot(*each.get_matrix().get()[:2]), each.container
        channels = [ctypes.c_uint() for _ in range(4)]
        raw.FPDFPageObj_GetFillColor(path, *channels)
        widths |= {width.value * scale} if stroke.value else set()
        colours |= {tuple(channel.value for channel in channels)} if fill.value else set()
    return widths, colours


@pytest.fixture(scope="module")
def paperback():
    return documents(shown("islands", 100), "compact", "6x9", bind=True, imprint=OWN)


def test_a_hundred_compact_puzzles_take_at_most_150_pages(paperback):
    pages = texts(paperback[0])
    assert len(pages) - 1 <= 150
    answers = [len(re.findall(r"Puzzle\d+", page)) for page in pages if page.startswith("Answers")]
    assert sum(answers) == 100
    assert min(answers[:-1]) >= 6


def test_a_paperback_has_a_copyright_page_and_names_the_game_only_in_its_credit(paperback):
    inside, outside = map(texts, paperback)
    assert all(squeezed(words) in page for words in (TITLE, AUTHOR) for page in (inside[1], inside[2], outside[1]))
    assert squeezed(f"Copyright © {AUTHOR}") in inside[2]
    assert [page.count("TheSearchfor") for page in (*inside, *outside) if "TheSearchfor" in page] == [1, 1]
    assert all(squeezed(UNOFFICIAL) in page for page in (inside[2], outside[1]))
    for document in paperback:
        pdf = render(document, Printing(), "test")
        assert not re.search(rb"/Outlines|/Annots|/SMask|/ca |Helvetica", pdf)
        assert not any(pypdfium2.PdfDocument(pdf).get_metadata_dict().values())
    assert not re.search("command|fieldpress|--", "".join(inside + outside))


@pytest.mark.parametrize(("pages", "inches"), [(150, 0.375), (152, 0.5), (302, 0.625), (502, 0.75), (702, 0.875)])
def test_the_gutter_follows_the_page_count(pages, inches):
    assert least_gutter(pages) == pytest.approx(inches * 25.4)


@pytest.mark.parametrize(
    ("count", "layout", "paper", "inside"), [(5, "book", "6x9", 0.375), (140, "compact", "a4", 0.5)]
)
def test_a_paperbacks_margins_are_mirrored_and_wide_enough(count, layout, paper, inside):
    pdf = opened(documents(shown("standard", count), layout, paper, bind=True)[0])
    assert len(pdf) % 2 == 0
    assert len(pdf) >= 24
    assert (len(pdf) > 150) == (inside == 0.5)
    for number in (*range(1, 13), len(pdf) - 1, len(pdf)):
        left, right, top, bottom = margins(pdf[number - 1])
        inner, outer = (left, right) if number % 2 else (right, left)
        assert inner >= inside + 0.1
        assert min(outer, top, bottom) >= 0.25
    assert margins(pdf[2])[0] > margins(pdf[3])[0]


def test_a_book_that_grows_past_a_gutters_limit_is_set_again(monkeypatch):
    monkeypatch.setattr("publisher.pages.book.print_on_demand._GUTTERS", {26: 0.375, 828: 0.875})
    pdf = opened(documents(shown("standard", 24), "compact", "6x9", bind=True)[0])
    assert margins(pdf[2])[0] >= 0.875


@pytest.mark.parametrize(("pages", "has_spine_text"), [(24, False), (78, False), (110, True), (828, True)])
@pytest.mark.parametrize("name", ["islands", "expert"])
def test_the_cover_has_bleed_a_spine_and_room_for_a_barcode(name, pages, has_spine_text):
    puzzles = shown(name)
    wrap = cover(manuscript(puzzles, imprint=OWN), paper_size("6x9"), pages, BLACK_ON_WHITE, False)
    [page], spine = opened(wrap, "saver"), pages * 0.002252
    assert all_faults([wrap]) == []
    assert numpy.allclose(page.get_size(), ((12.25 + spine) * 72, 9.25 * 72), atol=0.01)
    boxes = numpy.array([box for _, _, box in characters(page)]) / 72
    on_spine = boxes[(boxes[:, 2] > 6.125) & (boxes[:, 0] < 6.125 + spine)]
    assert bool(len(on_spine)) == has_spine_text
    assert all(left >= 6.1875 and right <= 6.0625 + spine for left, _, right, _ in on_spine)
    assert boxes.min() >= 0.375
    assert (boxes[:, 2:] <= (11.875 + spine, 8.875)).all()
    grey = pixels(page, 40)
    assert grey[307:355, 155:235].min() == 255
    assert grey[1, 1] == grey[1, -2] < 90


@pytest.mark.parametrize(
    ("count", "options", "advice"),
    [
        (
            1,
            {"layout": "compact", "bind": True},
            r"needs 24\. Use more puzzles \(\d+ are sure to be enough\), or leave it unbound",
        ),
        (
            1,
            {"layout": "sheets", "paper": "125x330mm", "large_print": True},
            "--paper (a4|letter).*without --large-print",
        ),
    ],
)
def test_a_refusal_says_what_would_work(count, options, advice):
    with pytest.raises(FieldpressError, match=advice) as refusal:
        documents(shown("expert", count), **options)
    enough, paper = re.search(r"(\d+) are sure|--paper (\w+)", str(refusal.value)).groups()
    assert documents(shown("expert", int(enough or count)), **(options | {"paper": paper or "a4"}))


def test_no_line_is_under_three_quarters_of_a_point_and_no_grey_under_a_tenth():
    inside, outside = documents(shown("islands standard"), "brief", "6x9", bind=True, in_colour=False)
    greys = set()
    for document in (inside, outside):
        for page in opened(document, "saver"):
            widths, colours = strokes_and_fills(page)
            assert min(widths, default=1) >= 0.75
            assert all(alpha == 255 for *_, alpha in colours)
            greys |= colours if document is inside else set()
    assert all(red == green == blue and (red <= 0.9 * 255 or red == 255) for red, green, blue, _ in greys)
    assert len(greys) > 3


@pytest.mark.parametrize(
    ("count", "in_colour", "stock", "thickness"),
    [
        (12, False, "white", 0.002252),
        (12, False, "cream", 0.0025),
        (12, True, "white", 0.002347),
        (60, True, "white", 0.002252),
    ],
)
def test_the_spine_suits_the_ink_and_paper(count, in_colour, stock, thickness):
    inside, outside = documents(shown("expert", count), "compact", "6x9", bind=True, in_colour=in_colour, stock=stock)
    assert opened(outside)[0].get_width() / 72 == pytest.approx(12.25 + thickness * len(inside.pages), abs=0.0003)


@pytest.mark.parametrize(
    ("paper", "in_colour", "stock", "most"),
    [
        ("6x9", False, "white", 828),
        ("letter", False, "white", 590),
        ("a4", False, "white", 780),
        ("6x9", False, "cream", 776),
        ("letter", False, "cream", 550),
        ("6x9", True, "white", 828),
        ("a4", True, "white", 600),
        ("a3", False, "white", 0),
        ("9x8in", False, "white", 0),
    ],
)
def test_kdp_objects_to_a_book_that_is_too_thick_or_too_large(paper, in_colour, stock, most):
    def objects(pages):
        return any(objections(interior_for(in_colour, stock, pages, paper_size(paper)), pages, paper_size(paper)))

    assert objects(max(24, most + 2))
    assert not most or not objects(most)


def test_a_line_in_a_shrunken_drawing_is_still_thick_enough():
    art, page = Drawing(10, 10, repeated=True), Drawing(50, 50)
    art.line(0, 0, 10, 10)
    for scale in (2, 0.3):
        page.centre(art, 25, 25, scale=scale)
    widths, _ = strokes_and_fills(opened(Document("", "", [Page(page)], size=(50, 50), for_press=True))[0])
    assert sorted(widths) == pytest.approx([0.76, 1.02], abs=0.01)


def test_standard_colour_takes_72_to_600_pages():
    names = [interior_for(True, "white", pages, paper_size("6x9")).name.split()[0] for pages in (70, 72, 600, 602)]
    assert names == ["premium", "standard", "standard", "premium"]


def test_the_longest_words_fit_a_small_pale_cover_and_are_dark():
    imprint = replace(OWN, subtitle="Wide Words " * 10, blurb="Lots of words. " * 60, cover_ink=Ink(0xFFEECC, 1))
    wrap = cover(manuscript(shown("islands standard"), imprint=imprint), paper_size("5x8"), 100, BLACK_ON_WHITE, True)
    assert all_faults([wrap]) == []
    grey = pixels(opened(wrap)[0], 60)
    assert grey[1, 1] > 230
    assert grey[30:100, 340:600].min() < 60
