"""Our own pictures: the SVG that they keep to, the marks in the icon font, the portraits, and the plain zero."""

import runpy
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pytest
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

from publisher.errors import FieldpressError
from publisher.files import shipped
from publisher.lookup.final_answer import _LETTERS
from publisher.lookup.panels import CHECK_LETTERS
from publisher.model.codes import ALPHABET
from publisher.paper.drawing import Drawing
from publisher.paper.fonts import Face
from publisher.paper.icons import ICONS, MARKS
from publisher.paper.pdf import Document, Page, Printing, render
from publisher.paper.picture_files import read_picture
from publisher.paper.portraits import draw_portrait
from publisher.paper.previews import page_images
from publisher.paper.proofreader import faults
from publisher.paper.sizes import PaperSize

PORTRAITS = sorted(path.stem for path in (shipped("layouts") / "portraits").glob("*.svg"))


def picture(folder, body, box="0 0 100 100"):
    path = folder / "picture.svg"
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>')
    return read_picture(path)


def darkness(drawing, ink="saver", dots_per_inch=300):
    document = Document("", "", [Page(drawing)], size=PaperSize(drawing.width, drawing.height))
    [image] = page_images(render(document, Printing(ink=ink), ""), dots_per_inch)
    return 1 - np.asarray(image.convert("L")) / 255


@pytest.mark.parametrize(
    "data",
    [
        "M10 10C20 5 30 5 40 10S60 15 70 10L70 40H30V20Z",
        "m10,10 c10-5 20-5 30,0 s20,5 30,0 l0,30 h-40 v-20 z m5 5 5 0 0 5",
        "M1e1 .5.5.5 20 20q5-5 10 0 5 5 10 0Q50 50 60 20",
    ],
)
def test_a_path_reads_as_it_does_to_fonttools(tmp_path, data):
    pen, expected, here, start = RecordingPen(), [], 0j, 0j
    parse_path(data, pen)
    for command, points in pen.value:
        points = [complex(*point) for point in points]
        if command == "moveTo":
            here = start = points[0]
        elif points or (command == "closePath" and here != start):
            hull = [here, *(points or [start])]
            here = hull[-1]
            while len(hull) > 1:
                hull = [0.7 * a + 0.3 * b for a, b in pairwise(hull)]
            expected.append(hull[0])
    [shape] = picture(tmp_path, f'<path d="{data}"/>')
    found = [np.dot((0.343, 0.441, 0.189, 0.027), curve) for stroke in shape.strokes for curve in stroke.curves]
    assert found == pytest.approx(expected)


def test_a_path_takes_its_look_from_its_groups_and_its_style(tmp_path):
    body = '<g fill="#112233" stroke="#445566" class="detail"><path style="fill:none;stroke-width:2" d="M0 0L9 9"/></g>'
    [shape] = picture(tmp_path, f"<title>A line</title>{body}")
    assert shape[1:] == (None, 0x445566, 2, True)


@pytest.mark.parametrize(
    ("body", "box", "cause"),
    [
        ('<circle r="4"/>', "0 0 100 100", "Make this <circle> a path"),
        ('<g transform="scale(2)"/>', "0 0 100 100", "no transforms"),
        ('<path fill="red" d="M0 0L9 9"/>', "0 0 100 100", "#rrggbb"),
        ('<path d="M0 0A5 5 0 0 1 9 9"/>', "0 0 100 100", "not A"),
        ('<path d="M0 0C1 1 2 2"/>', "0 0 100 100", "too few numbers"),
        ("", "0 0 50 50", "viewBox"),
        ("<g>", "0 0 100 100", "broken SVG"),
    ],
)
def test_svg_that_we_cannot_draw_is_refused_by_name(tmp_path, body, box, cause):
    with pytest.raises(FieldpressError, match=f"picture.svg.*{cause}"):
        picture(tmp_path, body, box)


def test_the_icon_font_has_the_marks_as_they_are_now_drawn():
    assert sorted(path.stem for path in (shipped("layouts") / "marks").glob("*.svg")) == sorted(MARKS)
    file = shipped("fonts") / f"{Face.ICONS}.ttf"
    saved, fresh = TTFont(file), TTFont(file)
    runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "draw_marks.py"))["draw_marks"](fresh)
    assert saved.getBestCmap() == fresh.getBestCmap()
    for name in MARKS:
        outlines = [list(font["glyf"][font.getBestCmap()[ord(ICONS[name])]].coordinates) for font in (saved, fresh)]
        assert outlines[0] == outlines[1], "run scripts/draw_marks.py"


@pytest.mark.parametrize("names", ["lory cuscus toad python", "comet asteroid gas-cloud dwarf-planet"])
def test_no_two_marks_of_a_map_share_most_of_their_ink_at_3_mm(names):
    def inked(name):
        page = Drawing(4, 4)
        page.icon(2, 2, name, 3)
        return darkness(page) > 0.5

    marks = {name: inked(name) for name in [*names.split(), "question", "circle"]}
    for (first, a), (second, b) in combinations(marks.items(), 2):
        assert (a & b).sum() / (a | b).sum() < 0.55, (first, second)


@pytest.mark.parametrize("name", PORTRAITS)
def test_a_portrait_fills_its_box_and_is_light_and_small(name):
    page = Drawing(60, 60)
    draw_portrait(page, page.box, name)
    assert faults(page) == []
    colour, saver = darkness(page, "colour", 100), darkness(page, "saver", 100)
    assert all(np.ptp(places) > 0.75 * len(colour) for places in np.nonzero(colour > 0.1))
    assert saver.mean() < 0.7 * colour.mean() < 0.2
    assert len(render(Document("", "", [Page(page)] * 5), Printing(), "")) < 50_000


def test_a_small_portrait_leaves_out_its_hatching():
    def paths(side):
        page = Drawing(side, side)
        draw_portrait(page, page.box, "echidna")
        return len(page.marks[0].drawing.marks)

    assert paths(20) < paths(30) == paths(90)


@pytest.mark.parametrize("face", [Face.REGULAR, Face.BOLD, Face.ITALIC])
def test_the_zero_is_plain_as_no_letter_o_can_stand_for_it(face):
    assert TTFont(shipped("fonts") / f"{face}.ttf")["glyf"]["zero"].numberOfContours == 2
    assert "O" not in f"{ALPHABET}{CHECK_LETTERS}{_LETTERS}".upper()


def test_the_icon_font_has_one_glyph_for_each_name_and_no_other():
    """Names and glyphs are paired by their order, so a font that is not rebuilt would print the wrong pictures."""
    font = TTFont(shipped("fonts") / f"{Face.ICONS}.ttf")
    assert sorted(font.getBestCmap()) == sorted(map(ord, ICONS.values()))
    assert len(font.getGlyphSet()) == len(ICONS) + 1
