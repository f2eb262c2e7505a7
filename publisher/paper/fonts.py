"""The five embedded fonts: loading, measuring, and checking that they can print a user's text."""

import unicodedata
from enum import StrEnum
from functools import cache, lru_cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from publisher.errors import FieldpressError
from publisher.files import shipped


class Face(StrEnum):
    REGULAR = "AtkinsonHyperlegibleNext-Regular"
    BOLD = "AtkinsonHyperlegibleNext-Bold"
    ITALIC = "AtkinsonHyperlegibleNext-Italic"
    DISPLAY = "Fraunces-SemiBold"
    ICONS = "NotoEmoji-Icons"


@cache
def load(face: Face) -> TTFont:
    # Not "ASCII readable", which would embed a hundred glyphs in every file whether it used them or not.
    font = TTFont(face.value, shipped("fonts") / f"{face}.ttf", asciiReadable=False)
    pdfmetrics.registerFont(font)
    return font


@lru_cache(20_000)
def width_in_ems(text: str, face: Face) -> float:
    return float(load(face).stringWidth(text, 1))


def unprintable(text: str, face: Face) -> list[str]:
    glyphs = load(face).face.charToGlyph
    return [character for character in text if not glyphs.get(ord(character)) or character < " "]


def check_printable(text: str, what: str) -> None:
    """A character that a font lacks would print as a box."""
    for face in (Face.REGULAR, Face.BOLD, Face.ITALIC, Face.DISPLAY):
        for character in unprintable(text, face):
            name = unicodedata.name(character, "a control character").lower()
            raise FieldpressError(
                f"{what} contains {character!r} (U+{ord(character):04X}, {name}), which our fonts lack."
            )
