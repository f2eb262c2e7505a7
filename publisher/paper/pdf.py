"""Paints drawings into a PDF, each centred on its own sheet."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFInfo, PDFName, PDFStream, PDFString
from reportlab.pdfgen.canvas import Canvas

from publisher.paper import fonts
from publisher.paper.boxes import POINTS_PER_MM, Box
from publisher.paper.drawing import Drawing, Path, Placed, Text
from publisher.paper.sizes import PAPERS, PaperSize
from publisher.paper.theme import JOURNAL, Ink, Palette, Pen, type_ink
from publisher.translation import language

INKS = ("colour", "saver")

_DUPLEX = {"short": "DuplexFlipShortEdge", "long": "DuplexFlipLongEdge"}
_TAGS = {"en": "en-GB"}
_OPERATORS = {"M": "%.2f %.2f m ", "L": "%.2f %.2f l ", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c ", "Z": "h "}
_THINNEST_FOR_PRESS = 0.76
"""In points: a hundredth over KDP's least, so that rounding never takes a line under it."""
_PALEST_FOR_PRESS = 0.89
"""A press cannot hold a grey of less than 10%."""

rl_config.useA85 = 0


class Link(NamedTuple):
    box: Box
    """From the top left of the paper."""
    page: int
    """Counted from 1."""


class Photograph(NamedTuple):
    box: Box
    """From the top left of the paper. It is painted over the drawing."""
    jpeg: bytes


@dataclass(frozen=True)
class Page:
    drawing: Drawing
    """At most the safe box, 196 x 249 mm. A wider drawing than it is high gets a landscape sheet."""
    bookmark: str = ""
    links: Sequence[Link] = ()
    photograph: Photograph | None = None


@dataclass(frozen=True)
class Document:
    path: str
    """Within the output folder, such as `secret/clue-cards.pdf`."""
    title: str
    pages: Sequence[Page]
    flip: str = ""
    """`short` or `long` asks the print dialog to flip on that edge, and `any` leaves it be. Otherwise, one side."""
    size: PaperSize | None = None
    """Set if the pages are drawn to the edges of this paper, and not within the safe box of A4 or Letter."""
    for_press: bool = False
    """A print-on-demand service wants no bookmarks, links or metadata, no hairlines and no very pale greys."""
    in_colour: bool = False
    """A cover is printed in colour whatever the ink inside."""
    author: str = "Fieldpress"
    stamp: str = ""
    """Names a file that serves many games, and so must not carry the name of this run."""
    language: str = field(default_factory=language)
    palette: Palette = JOURNAL


@dataclass(frozen=True)
class Printing:
    paper: str = "a4"
    ink: str = "colour"


def render(document: Document, printing: Printing, stamp: str) -> bytes:
    """`stamp` goes into the file's keywords, where a later run can recognise its own work."""
    buffer = BytesIO()
    fonts.load(fonts.Face.REGULAR)
    canvas = Canvas(
        buffer,
        invariant=1,
        pdfVersion=(1, 7),
        lang=_TAGS.get(document.language, document.language),
        initialFontName=fonts.Face.REGULAR.value,
    )
    _describe(canvas, document, stamp)
    canvas.setViewerPreference("PrintScaling", "None")
    if document.flip != "any":
        canvas.setViewerPreference("Duplex", _DUPLEX.get(document.flip, "Simplex"))
    painter = _Painter(canvas, printing.ink == "saver" and not document.in_colour, document.for_press, document.palette)
    targets = {link.page for page in document.pages for link in page.links}
    for number, page in enumerate(document.pages, 1):
        drawing = page.drawing
        width, height = document.size or sorted(PAPERS[printing.paper], reverse=drawing.width > drawing.height)
        canvas.setPageSize((width * POINTS_PER_MM, height * POINTS_PER_MM))
        if not document.for_press:
            _add_navigation(canvas, page, number, number in targets, height)
        canvas.addLiteral("1 J 1 j")
        painter.place(Placed(drawing, width / 2, -height / 2, 0, 1))
        if page.photograph:
            left, foot, right, top = _in_points(page.photograph.box, height)
            canvas.drawImage(ImageReader(BytesIO(page.photograph.jpeg)), left, foot, right - left, top - foot)
        canvas.showPage()
        _compress_last_page(canvas)
    canvas.save()
    return buffer.getvalue()


class _NoMetadata(PDFInfo):  # type: ignore[misc]
    def format(self, document: object) -> bytes:
        return b"<< >>"


def _describe(canvas: Canvas, document: Document, stamp: str) -> None:
    if document.for_press:
        # The stamp becomes a string that nothing refers to, which no reader shows.
        canvas._doc.info = _NoMetadata()
        canvas._doc.Reference(PDFArray([PDFString(f"Fieldpress {stamp}")]))
        return
    canvas.setTitle(document.title)
    canvas.setAuthor(document.author)
    canvas.setCreator("Fieldpress")
    canvas.setSubject("Unofficial. Print at 100%.")
    canvas.setKeywords(stamp)
    canvas.setViewerPreference("DisplayDocTitle", "true")


def _add_navigation(canvas: Canvas, page: Page, number: int, is_target: bool, height: float) -> None:
    if page.bookmark or is_target:
        canvas.bookmarkPage(f"page{number}")
    if page.bookmark:
        canvas.addOutlineEntry(page.bookmark, f"page{number}")
    for link in page.links:
        canvas.linkAbsolute("", f"page{link.page}", _in_points(link.box, height))


def _in_points(box: Box, page_height: float) -> tuple[float, ...]:
    """Left, foot, right and top, measured from the foot of the page."""
    edges = box.x, page_height - box.bottom, box.right, page_height - box.y
    return tuple(round(edge * POINTS_PER_MM, 2) for edge in edges)


def _compress_last_page(canvas: Canvas) -> None:
    """reportlab would hold every page as plain text until the end, which for a long season is hundreds of MB."""
    page = canvas._doc.Pages.pages[-1]
    page.Contents, page.stream = _stream(zlib.compress(page.stream.encode())), None


def _stream(compressed: bytes) -> PDFStream:
    return PDFStream(PDFDictionary({"Filter": PDFArray([PDFName("FlateDecode")])}), compressed)


@lru_cache(64)
def _compressed(operators: str) -> bytes:
    return zlib.compress(operators.encode())


class _Painter:
    """Writes PDF operators directly: the canvas's own methods are too slow for a kit's thousands of marks."""

    def __init__(self, canvas: Canvas, saver: bool, for_press: bool, palette: Palette) -> None:
        self._canvas = canvas
        self._saver = saver
        self._thinnest = _THINNEST_FOR_PRESS * for_press
        """In the units of the drawing being painted, which may be scaled. Zero unless the file is for a press."""
        self._palette = palette
        self._forms: dict[tuple[Drawing, float, Palette], str] = {}
        self._tiles: dict[Palette, dict[Drawing, str]] = {}
        self._around: dict[tuple[str, int, str, Palette], tuple[str, str]] = {}
        self._encoded: dict[tuple[str, fonts.Face], list[tuple[str, str]]] = {}

    def place(self, placed: Placed) -> None:
        drawing, angle = placed.drawing, math.radians(placed.turn)
        outer = self._palette
        if drawing.motif not in (None, outer.motif):
            return
        self._palette = drawing.palette or outer
        cos, sin = (round(ratio(angle) * placed.scale, 5) + 0.0 for ratio in (math.cos, math.sin))
        self._canvas.addLiteral(
            f"q {cos} {0.0 - sin} {sin} {cos} {placed.x * POINTS_PER_MM:.2f} {-placed.y * POINTS_PER_MM:.2f} cm"
            f" 1 0 0 1 {-drawing.width / 2 * POINTS_PER_MM:.2f} {drawing.height / 2 * POINTS_PER_MM:.2f} cm"
        )
        if drawing.clipped:
            self._canvas.addLiteral(
                f"0 0 {drawing.width * POINTS_PER_MM:.2f} {-drawing.height * POINTS_PER_MM:.2f} re W n"
            )
        outside, self._thinnest = self._thinnest, self._thinnest / placed.scale
        if drawing.repeated:
            self._canvas.doForm(self._form(drawing))
        else:
            self._paint(drawing)
        self._thinnest = outside
        self._canvas.addLiteral("Q")
        self._palette = outer

    def _form(self, drawing: Drawing) -> str:
        if (key := (drawing, self._thinnest, self._palette)) not in self._forms:
            name = self._forms[key] = f"art{len(self._forms)}"
            self._canvas.beginForm(name, -9, -drawing.height * POINTS_PER_MM - 9, drawing.width * POINTS_PER_MM + 9, 9)
            if drawing.tiles or not all(isinstance(mark, Path) for mark in drawing.marks):
                self._paint(drawing)
            else:
                self._canvas.addLiteral(_picture(drawing, self._saver, self._thinnest, self._palette))
            # reportlab would encode a form letter by letter, and compress it afresh for every file.
            operators = "\n".join(self._canvas._code)
            self._canvas._code.clear()
            self._canvas.endForm(Contents=_stream(_compressed(operators)))
        return self._forms[key]

    def _paint(self, drawing: Drawing) -> None:
        for mark in drawing.marks:
            if isinstance(mark, Text):
                self._canvas.addLiteral(self._text(mark))
            elif isinstance(mark, Path):
                self._canvas.addLiteral(_path(mark, self._saver, self._thinnest, self._palette))
            else:
                self.place(mark)
        if drawing.tiles:
            painted = self._tiles.setdefault(self._palette, {})
            self._canvas.addLiteral(" ".join([painted.get(tile) or self._tile(tile) for tile in drawing.tiles]))

    def _tile(self, tile: Drawing) -> str:
        """Ends by moving on to the next tile's place."""
        texts = [self._text(mark) for mark in tile.marks if isinstance(mark, Text)]
        operators = " ".join([*texts, f"1 0 0 1 {tile.width * POINTS_PER_MM:.3f} 0 cm"])
        self._tiles[self._palette][tile] = operators
        return operators

    def _text(self, mark: Text) -> str:
        # A table repeats a few figures in a few styles, and a style is much slower to hash than its identity.
        key = mark.text, id(mark.style), mark.reads, self._palette
        if key not in self._around:
            self._around[key] = self._text_operators(mark)
        before, after = self._around[key]
        return f"{before} {mark.x * POINTS_PER_MM:.2f} {-mark.baseline * POINTS_PER_MM:.2f} Td {after}"

    def _text_operators(self, mark: Text) -> tuple[str, str]:
        """Those before the text's position, and those after it."""
        style, key = mark.style, (mark.text, mark.style.face)
        if key not in self._encoded:
            # reportlab has no public way to a font's subsets, so pyproject.toml bounds its version.
            font, document = fonts.load(style.face), self._canvas._doc
            self._encoded[key] = [
                (font.getSubsetInternalName(subset, document), codes.hex())
                for subset, codes in font.splitString(mark.text, document)
            ]
        shown = " ".join([f"{name} {style.size:.2f} Tf <{codes}> Tj" for name, codes in self._encoded[key]])
        ink = type_ink(style, self._saver)
        setup = (
            f"BT {_colour(self._palette.rgb(ink), ink.saver_grey, self._saver)} {style.tracking * style.size:.2f} Tc"
        )
        if style.face is not fonts.Face.ICONS:
            return setup, f"{shown} ET"
        # The icons are private-use characters in our font, which mean nothing outside the file.
        meaning = mark.reads or " "
        return f"/Span <</ActualText <FEFF{meaning.encode('utf-16-be').hex()}>>> BDC {setup}", f"{shown} ET EMC"


@lru_cache(64)
def _picture(drawing: Drawing, saver: bool, thinnest: float, palette: Palette) -> str:
    """A drawing of paths alone is the same in every file, and a kit has its portrait in six."""
    return "\n".join([_path(mark, saver, thinnest, palette) for mark in drawing.marks if isinstance(mark, Path)])


def _path(path: Path, saver: bool, thinnest: float, palette: Palette) -> str:
    setup, finish = _path_operators(path.pen, path.fill, saver, thinnest, palette)
    return f"{setup} {_outline(path)}{finish}"


def _outline(path: Path) -> str:
    numbers = [number for x, y in path.points for number in (x * POINTS_PER_MM, -y * POINTS_PER_MM)]
    # Rounding noise in sines must not change a file's bytes.
    return (_template(path.commands) % tuple(numbers)).replace("-0.00", "0.00")


@lru_cache(512)
def _template(commands: str) -> str:
    return "".join(map(_OPERATORS.__getitem__, commands))


@lru_cache(512)
def _path_operators(
    pen: Pen | None, fill: Ink | None, saver: bool, thinnest: float, palette: Palette
) -> tuple[str, str]:
    def colour(ink: Ink) -> str:
        is_too_pale = thinnest and _PALEST_FOR_PRESS < ink.saver_grey < 1
        return _colour(palette.rgb(ink), _PALEST_FOR_PRESS if is_too_pale else ink.saver_grey, saver)

    setup = [colour(fill)] if fill else []
    if pen:
        dashes = " ".join(f"{length * POINTS_PER_MM:.2f}" for length in pen.dash)
        width = max(pen.width * POINTS_PER_MM, math.ceil(100 * thinnest) / 100)
        setup.append(f"{colour(pen.ink).upper()} {width:.2f} w [{dashes}] 0 d")
    return " ".join(setup), "B" if pen and fill else "S" if pen else "f" if fill else "n"


@lru_cache(128)
def _colour(rgb: int, grey: float, saver: bool) -> str:
    if saver or not rgb:
        return f"{grey if saver else 0} g"
    return " ".join(f"{channel / 255:.3f}" for channel in rgb.to_bytes(3, "big")) + " rg"
