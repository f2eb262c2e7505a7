"""Pictures of a PDF's pages."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2
from PIL.Image import Image
from PIL.PngImagePlugin import PngInfo


def page_images(pdf: bytes, dots_per_inch: float = 100) -> Iterator[Image]:
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            yield page.render(scale=dots_per_inch / 72).to_pil()
            page.close()


def page_pngs(pdf: bytes, stamp: str) -> Iterator[bytes]:
    notes = PngInfo()
    notes.add_text("Comment", stamp)
    for image in page_images(pdf):
        buffer = BytesIO()
        image.save(buffer, "PNG", pnginfo=notes, compress_level=3)
        yield buffer.getvalue()
