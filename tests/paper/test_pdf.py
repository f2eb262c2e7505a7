"""What a PDF tells the printer and the reader."""

import re
from io import BytesIO

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageChops

from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.fonts import Face, unprintable
from publisher.paper.painter import Painter
from publisher.paper.pdf import Document, Link, Page, Photograph, Printing, render
from publisher.paper.previews import page_images
from publisher.paper.proofreader import faults
from publisher.paper.sizes import PaperSize
from publisher.paper.text import Bold, marked, wrap
from publisher.paper.theme import ACCENT, BODY, NOTE, SOFT, TABLE_HEAD, TINY, WHITE, Palette, Style


def rendered(page, ink="colour", **fields):
    return render(Document("a.pdf", "A", [Page(page, "One")], **fields), Printing(ink=ink), "stamp")


@pytest.mark.parametrize(
    ("style", "ink"),
    [*((style, "colour") for style in (BODY, NOTE, TINY, TABLE_HEAD, BODY.inked(SOFT))), (BODY.inked(ACCENT), "saver")],
)
def test_text_is_pure_black(style, ink):
    page = Drawing(100, 100)
    page.text(10, 60, "8", style.sized(120))
    [image] = page_images(rendered(page, ink), 20)
    assert np.asarray(image.convert("RGB")).max(axis=2).min() == 0


@pytest.mark.parametrize(("flip", "asked"), [("", b"/Duplex /Simplex"), ("long", b"/Duplex /DuplexFlipLongEdge")])
def test_a_file_says_on_how_many_sides_to_print(flip, asked):
    assert asked in rendered(Drawing(10, 10), flip=flip)


def test_an_icon_extracts_as_what_it_stands_for():
    page = Drawing(100, 100)
    page.icon(10, 10, "cuscus", 5, reads="cuscus")
    page.icon(10, 30, "compass", 5)
    assert pypdfium2.PdfDocument(rendered(page))[0].get_textpage().get_text_range().split() == ["cuscus"]


def test_a_page_of_another_size_is_printed_and_proofread_at_that_size():
    size, page = PaperSize(300, 400), Drawing(300, 400)
    page.text(250, 390, "near the corner")
    assert [round(side * 25.4 / 72) for side in pypdfium2.PdfDocument(rendered(page, size=size))[0].get_size()] == [
        *size
    ]
    assert faults(page, size) == [] != faults(page)


@pytest.mark.parametrize("turn", [0, 30, 90])
def test_the_proofreader_follows_placed_drawings(turn):
    inner, page = Drawing(40, 40), Drawing(100, 100)
    inner.line(0, 20, 40, 20)
    inner.line(20, 0, 20, 40)
    inner.label(20, 20, "word")
    page.centre(inner, 50, 21, turn)
    assert faults(page) == []
    page.centre(inner, 50, 21, turn, scale=0.5)
    page.centre(inner, 10, 70, turn)
    assert all(any(cause in fault for fault in faults(page)) for cause in ("4.8 pt", "collide", "leaves the safe box"))


def test_only_a_template_is_read_for_markup():
    parts = marked("See <b>{name}</b> and {other}.", name="<i>{x}</i>", other="<b>y</b>")
    assert "".join(parts) == "See <i>{x}</i> and <b>y</b>."
    assert [part for part in parts if isinstance(part, Bold)] == ["<i>{x}</i>"]


def test_a_word_wider_than_its_line_breaks_at_a_hyphen():
    lines = wrap("Ost-Sepik-Affenschrecke", BODY, BODY.width("Ost-Sepik-Affenschr"))
    assert [text for line in lines for text, _style in line] == ["Ost-Sepik-", "Affenschrecke"]


def test_a_word_wider_than_its_box_is_set_smaller_or_reported_but_never_cut_in_silence():
    width = BODY.width("Journal")
    page = Drawing(100, 100)
    page.paragraph(Box(0, 0, 0.9 * width, 30), "Journal")
    assert [mark.text for mark in page.marks] == ["Journal"] and faults(page) == []
    page.paragraph(Box(0, 50, 0.5 * width, 30), "Journal")
    assert "too long for its box" in faults(page)[0]


def test_a_file_is_the_same_whatever_its_painter_has_painted_before():
    shared, art, page, other = Drawing(50, 50), Drawing(9, 9, repeated=True), Drawing(100, 100), Drawing(100, 100)
    art.text(0, 5, "art")
    shared.text(5, 20, "shared", BODY.inked(ACCENT))
    shared.line(0, 0, 9, 9)
    shared.place(art, 0, 0)
    page.place(shared, 0, 0)
    other.text(5, 90, "QUIZ")
    other.centre(shared, 50, 50, scale=0.5)
    painter = Painter()
    for drawing, paper, ink, fields in [
        (other, "a4", "colour", {}),
        (page, "a4", "colour", {}),
        (page, "letter", "colour", {}),
        (page, "a4", "saver", {}),
        (page, "a4", "colour", {"palette": Palette({"accent": 0x0000FF})}),
        (page, "a4", "colour", {"for_press": True}),
        (other, "a4", "colour", {"for_press": True}),
    ]:
        document, printing = Document("a.pdf", "A", [Page(drawing)], **fields), Printing(paper, ink)
        assert render(document, printing, "stamp", painter) == render(document, printing, "stamp")


def test_every_object_is_where_the_file_s_table_says():
    # Viewers mend a wrong table in silence. A printer may not.
    page = Drawing(100, 100)
    page.text(5, 20, "words")
    data = rendered(page)
    table = data[int(data.split()[-2]) :]
    starts = re.findall(rb"(\d{10}) 00000 n \n", table)
    assert table.startswith(b"xref\n0 %d\n" % (len(starts) + 1)) and len(starts) == data.count(b"\nendobj\n")
    assert all(data.startswith(b"%d 0 obj" % number, int(start)) for number, start in enumerate(starts, 1))


def test_titles_and_bookmarks_keep_any_text():
    titles = ["a) \\ (b", "Größe – ½", "two\rlines"]
    pages = [Page(Drawing(10, 10), title) for title in ("", *titles)]
    pdf = pypdfium2.PdfDocument(render(Document("a.pdf", titles[0], pages, author=titles[1]), Printing(), "stamp"))
    assert [pdf.get_metadata_value(key) for key in ("Title", "Author")] == titles[:2]
    found = [(each.get_dest().get_index(), each.get_title().split()) for each in pdf.get_toc()]
    assert found == [(place, title.split()) for place, title in enumerate(titles, 1)]


@pytest.mark.parametrize("face", [Face.REGULAR, Face.DISPLAY])
def test_each_character_has_its_own_shape_and_meaning_however_many_a_file_uses(face):
    def printed(*characters):
        page = Drawing(100, 100)
        page.text(5, 50, characters[0], Style(face, 60))
        page.text(5, 90, "".join(characters[1:]), Style(face, 0.5, WHITE))
        data = rendered(page)
        [image] = page_images(data, 30)
        return image.tobytes(), "".join(pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range().split())

    letters = [each for each in map(chr, range(0x41, 0x180)) if each.isalpha() and not unprintable(each, face)]
    shapes = set()
    for letter in "Azéž":
        (alone, _text), (among_others, text) = printed(letter), printed(letter, *letters)
        assert alone == among_others and text == letter + "".join(letters)
        shapes.add(alone)
    assert len(shapes) == 4 and printed("\N{SNOWMAN}")[0] not in shapes


def test_a_link_leads_to_its_page_and_a_photograph_fills_its_box():
    jpeg = BytesIO()
    Image.new("RGB", (8, 4), "red").save(jpeg, "JPEG")
    box, blank = Box(25.4, 50.8, 50.8, 25.4), Drawing(254, 254)
    pages = [Page(blank, links=[Link(box, 2)], photograph=Photograph(box, jpeg.getvalue())), Page(blank), Page(blank)]
    data = render(Document("a.pdf", "A", pages, size=PaperSize(254, 254)), Printing("10x10"), "stamp")
    pdf, raw = pypdfium2.PdfDocument(data), pypdfium2.raw
    first = pdf[0]
    assert (
        raw.FPDFDest_GetDestPageIndex(pdf, raw.FPDFLink_GetDest(pdf, raw.FPDFLink_GetLinkAtPoint(first, 144, 540))) == 1
    )
    with_it, without, _last = (image.convert("RGB") for image in page_images(data, 72))
    assert ImageChops.invert(with_it).getbbox() == (72, 144, 216, 216) and ImageChops.invert(without).getbbox() is None
    assert with_it.getpixel((144, 180)) == pytest.approx((255, 0, 0), abs=5)
