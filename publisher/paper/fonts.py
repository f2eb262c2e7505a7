"""The five embedded fonts: loading, measuring, and checking that they can print a user's text."""

import unicodedata
from enum import StrEnum
from functools import cache, lru_cache
from itertools import repeat

from reportlab.pdfbase.ttfonts import TTFontFile

from publisher.errors import FieldpressError
from publisher.files import shipped


class Face(StrEnum):
    REGULAR = "AtkinsonHyperlegibleNext-Regular"
    BOLD = "AtkinsonHyperlegibleNext-Bold"
    ITALIC = "AtkinsonHyperlegibleNext-Italic"
    DISPLAY = "Fraunces-SemiBold"
    ICONS = "NotoEmoji-Icons"


@cache
def load(face: Face) -> TTFontFile:
    return TTFontFile(shipped("fonts") / f"{face}.ttf")


@lru_cache(20_000)
def width_in_ems(text: str, face: Face) -> float:
    font = load(face)
    return 0.001 * float(sum(map(font.charWidths.get, map(ord, text), repeat(font.defaultWidth))))


def unprintable(text: str, face: Face) -> list[str]:
    printable = _printable(face)
    return [] if printable.issuperset(text) else [character for character in text if character not in printable]


@cache
def _printable(face: Face) -> frozenset[str]:
    return frozenset(chr(code) for code, glyph in load(face).charToGlyph.items() if glyph and code >= ord(" "))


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
