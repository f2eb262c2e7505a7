"""Binds drawings into a PDF, each centred on its own sheet."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import NamedTuple

from reportlab.pdfbase.pdfutils import readJPEGInfo

from publisher.paper.boxes import POINTS_PER_MM, Box
from publisher.paper.drawing import Drawing, Placed
from publisher.paper.fonts import Face
from publisher.paper.painter import Content, Finish, Form, Painter
from publisher.paper.pdf_fonts import embed
from publisher.paper.pdf_objects import PdfObjects, string
from publisher.paper.sizes import PAPERS, PaperSize
from publisher.paper.theme import JOURNAL, Palette
from publisher.translation import language

INKS = ("colour", "saver")

_DUPLEX = {"short": "DuplexFlipShortEdge", "long": "DuplexFlipLongEdge"}
_TAGS = {"en": "en-GB"}
_COLOUR_SPACES = {1: "DeviceGray", 3: "DeviceRGB"}
_THINNEST_FOR_PRESS = 0.76
"""In points: a hundredth over KDP's least, so that rounding never takes a line under it."""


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


def render(document: Document, printing: Printing, stamp: str, painter: Painter | None = None) -> bytes:
    """`stamp` goes into the file's keywords, where a later run can recognise its own work.

    Documents that share drawings are made sooner if they share a painter.
    """
    binder = _Binder(document, printing, painter or Painter())
    return binder.objects.file(binder.catalogue(), _describe(binder.objects, document, stamp))


class _Binder:
    def __init__(self, document: Document, printing: Printing, painter: Painter) -> None:
        self.objects = PdfObjects()
        self._document, self._paper, self._painter = document, printing.paper, painter
        saver = printing.ink == "saver" and not document.in_colour
        self._finish = Finish(saver, _THINNEST_FOR_PRESS * document.for_press, document.palette)
        self._tree, self._fonts = self.objects.reserve(), self.objects.reserve()
        self._pages = [self.objects.reserve() for _page in document.pages]
        self._forms: dict[str, str] = {}
        self._codes: dict[Face, set[int]] = defaultdict(set)

    def catalogue(self) -> str:
        """Adds the pages and all that they need."""
        document, objects = self._document, self.objects
        for page, reference in zip(document.pages, self._pages, strict=True):
            objects.add(self._page(page), reference)
        objects.add(f"<< /Type /Pages /Count {len(self._pages)} /Kids [{' '.join(self._pages)}] >>", self._tree)
        fonts = [f"/{face.name} {embed(objects, face, codes)}" for face, codes in sorted(self._codes.items())]
        objects.add(f"<< {' '.join(fonts)} >>", self._fonts)
        preferences = "/PrintScaling /None"
        if document.flip != "any":
            preferences += f" /Duplex /{_DUPLEX.get(document.flip, 'Simplex')}"
        if not document.for_press:
            preferences += " /DisplayDocTitle true"
        return objects.add(
            f"<< /Type /Catalog /Pages {self._tree} /Lang {string(_TAGS.get(document.language, document.language))}"
            f" /ViewerPreferences << {preferences} >> {self._bookmarks()} >>"
        )

    def _page(self, page: Page) -> str:
        drawing = page.drawing
        width, height = self._document.size or sorted(PAPERS[self._paper], reverse=drawing.width > drawing.height)
        overlay = picture = ""
        if page.photograph:
            left, foot, right, top = _in_points(page.photograph.box, height)
            overlay = f"q {right - left:.2f} 0 0 {top - foot:.2f} {left} {foot} cm /photograph Do Q"
            picture = f"/photograph {self._photograph(page.photograph.jpeg)}"
        content = self._painter.page(Placed(drawing, width / 2, -height / 2, 0, 1), self._finish, overlay)
        links = [] if self._document.for_press else [self._link(link, height) for link in page.links]
        return (
            f"<< /Type /Page /Parent {self._tree} /Contents {self.objects.add_stream(content.stream)}"
            f" /MediaBox [0 0 {width * POINTS_PER_MM:.4f} {height * POINTS_PER_MM:.4f}]"
            f" {self._resources(content, picture)} {'/Annots [' + ' '.join(links) + ']' if links else ''} >>"
        )

    def _resources(self, content: Content, picture: str = "") -> str:
        for face, codes in content.codes.items():
            self._codes[face].update(codes)
        forms = [f"/{form.name} {self._form(form)}" for form in content.forms]
        return f"/Resources << /Font {self._fonts} /XObject << {' '.join(forms)} {picture} >> >>"

    def _form(self, form: Form) -> str:
        if form.name not in self._forms:
            entries = f"/Type /XObject /Subtype /Form /BBox [{form.bounds}] {self._resources(form.content)}"
            self._forms[form.name] = self.objects.add_stream(form.content.stream, entries)
        return self._forms[form.name]

    def _photograph(self, jpeg: bytes) -> str:
        width, height, channels, *_ = readJPEGInfo(BytesIO(jpeg))
        samples = f"/Width {width} /Height {height} /ColorSpace /{_COLOUR_SPACES[channels]} /BitsPerComponent 8"
        return self.objects.add_stream(jpeg, f"/Type /XObject /Subtype /Image {samples}", "DCTDecode")

    def _link(self, link: Link, page_height: float) -> str:
        edges, target = " ".join(map(str, _in_points(link.box, page_height))), self._pages[link.page - 1]
        return self.objects.add(
            f"<< /Type /Annot /Subtype /Link /Rect [{edges}] /Border [0 0 0] /Dest [{target} /Fit] >>"
        )

    def _bookmarks(self) -> str:
        pages = zip(self._document.pages, self._pages, strict=True)
        marked = [(page.bookmark, reference) for page, reference in pages if page.bookmark]
        if self._document.for_press or not marked:
            return ""
        items = [self.objects.reserve() for _each in marked]
        root = self.objects.add(f"<< /Type /Outlines /Count {len(items)} /First {items[0]} /Last {items[-1]} >>")
        for place, (title, page) in enumerate(marked):
            before = f"/Prev {items[place - 1]}" if place else ""
            after = f"/Next {items[place + 1]}" if place + 1 < len(items) else ""
            item = f"<< /Title {string(title)} /Parent {root} /Dest [{page} /Fit] {before} {after} >>"
            self.objects.add(item, items[place])
        return f"/Outlines {root}"


def _describe(objects: PdfObjects, document: Document, stamp: str) -> str:
    if document.for_press:
        # The stamp becomes a string that nothing refers to, which no reader shows.
        objects.add(f"[{string(f'Fieldpress {stamp}')}]")
        return objects.add("<< >>")
    return objects.add(
        f"<< /Title {string(document.title)} /Author {string(document.author)} /Creator (Fieldpress)"
        f" /Subject (Unofficial. Print at 100%.) /Keywords {string(stamp)} >>"
    )


def _in_points(box: Box, page_height: float) -> tuple[float, ...]:
    """Left, foot, right and top, measured from the foot of the page."""
    edges = box.x, page_height - box.bottom, box.right, page_height - box.y
    return tuple(round(edge * POINTS_PER_MM, 2) for edge in edges)
