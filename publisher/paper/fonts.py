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
    if lacking := _lacking(text):
        name = unicodedata.name(lacking[0], "a control character").lower()
        plain = "".join(map(_with_fewer_accents, text))
        advice = "" if _lacking(plain) else f" {plain!r} would print."
        raise FieldpressError(
            f"{what} contains {lacking[0]!r} (U+{ord(lacking[0]):04X}, {name}), which our fonts lack. They have the "
            f"Latin letters of most European languages, but not all accents and no other script.{advice}"
        )


def _lacking(text: str) -> list[str]:
    return [character for face in Face if face is not Face.ICONS for character in unprintable(text, face)]


def _with_fewer_accents(character: str) -> str:
    parts = unicodedata.normalize("NFD", character)
    simpler = (unicodedata.normalize("NFC", parts[:kept]) for kept in range(len(parts), 0, -1))
    return next((each for each in simpler if not _lacking(each)), character)
