"""PNG pictures, of a PDF's pages or of one drawing."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2
from PIL.Image import Image
from PIL.PngImagePlugin import PngInfo

from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document, Page, Printing, render
from publisher.paper.sizes import PaperSize

_PREVIEW_DPI, _PRINT_DPI = 100, 300


def page_images(pdf: bytes, dots_per_inch: float = _PREVIEW_DPI) -> Iterator[Image]:
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            yield page.render(scale=dots_per_inch / 72).to_pil()
            page.close()


def page_pngs(pdf: bytes, stamp: str) -> Iterator[bytes]:
    for image in page_images(pdf):
        yield _png(image, _PREVIEW_DPI, Comment=stamp)


def drawing_png(drawing: Drawing, title: str, ink: str, stamp: str) -> bytes:
    """Fine enough to print at the drawing's own size."""
    document = Document("", title, [Page(drawing)], size=PaperSize(drawing.width, drawing.height))
    [image] = page_images(render(document, Printing(ink=ink), stamp), _PRINT_DPI)
    return _png(image.convert("L") if ink == "saver" else image, _PRINT_DPI, Title=title, Comment=stamp)


def _png(image: Image, dots_per_inch: int, **texts: str) -> bytes:
    notes, buffer = PngInfo(), BytesIO()
    for key, text in texts.items():
        notes.add_text(key, text)
    image.save(buffer, "PNG", pnginfo=notes, compress_level=3, dpi=(dots_per_inch, dots_per_inch))
    return buffer.getvalue()
