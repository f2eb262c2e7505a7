"""An author's own cover picture: read, cut to its place, and checked for fineness."""

import math
import warnings
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from publisher.errors import FieldpressError, FieldpressWarning
from publisher.pages.book.paper_sizes import INCH
from publisher.paper.boxes import Box

_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP")
_MOST_MEGAPIXELS = 60
_FINE, _COARSEST = 300, 200
"""In dots an inch. KDP asks for the first, and below the second a picture is plainly blurred."""


def cover_picture(path: Path, place: Box) -> bytes:
    """A JPEG of the place's shape, cut from the picture's middle, with anything transparent on white."""
    picture = _opened(path)
    inches = place.width / INCH, place.height / INCH
    fineness = min(pixels / length for pixels, length in zip(picture.size, inches, strict=True))
    wanted = [math.ceil(_FINE * length) for length in inches]
    if fineness < _FINE:
        size = f"{picture.width} x {picture.height} pixels, or {int(fineness)} dots an inch on this cover"
        advice = f"Use one of at least {wanted[0]} x {wanted[1]} pixels, for the {_FINE} that KDP asks."
        if fineness < _COARSEST:
            raise FieldpressError(f"{path} is too coarse to print: it has {size}. {advice}")
        warnings.warn(f"{path} may print coarse: it has {size}. {advice}", FieldpressWarning, stacklevel=1)
    width, height = (math.ceil(min(fineness, 1.5 * _FINE) * length) for length in inches)
    cut, jpeg = ImageOps.fit(picture, (width, height), Image.Resampling.LANCZOS).convert("RGBA"), BytesIO()
    Image.alpha_composite(Image.new("RGBA", cut.size, "white"), cut).convert("RGB").save(jpeg, "JPEG", quality=92)
    return jpeg.getvalue()


def _opened(path: Path) -> Image.Image:
    too_large = FieldpressError(f"{path} is over the limit of {_MOST_MEGAPIXELS} megapixels. Save a smaller copy.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as picture:
            if picture.width * picture.height > _MOST_MEGAPIXELS * 1e6:
                raise too_large
            upright = ImageOps.exif_transpose(picture)
            # Pillow would clip 16-bit greys to white, and not scale them.
            if upright.mode.startswith("I;16"):
                upright = upright.convert("I").point(lambda value: value / 257)
            return upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise FieldpressError(f"Cannot read {path} as a picture. Save it again as a JPEG or a PNG.") from error
