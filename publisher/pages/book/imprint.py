"""Whose book it is: its title, its author's own words, and the credit that it owes."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle

from publisher.errors import FieldpressError
from publisher.pages.art import UNOFFICIAL, Art
from publisher.paper.fonts import check_printable
from publisher.paper.theme import Ink
from publisher.text.sentences import listed
from publisher.translation import _, ngettext

LONGEST = {"title": 100, "subtitle": 120, "author": 60, "message": 600, "blurb": 900, "introduction": 20_000}
"""In characters."""

_PROSE = ("blurb", "introduction")


@dataclass(frozen=True)
class Imprint:
    own_title: str = ""
    author: str = ""
    subtitle: str = ""
    year: int | None = None
    isbn: str = ""
    blurb: str = ""
    introduction: str = ""
    """Each line is a paragraph, as in the blurb."""
    cover_ink: Ink | None = None
    cover_picture: bytes = b""
    """A JPEG, already cut to its place."""

    @property
    def title(self) -> str:
        return self.own_title or _("The Puzzle Journal")

    @property
    def byline(self) -> str:
        """What the user gave of the two, for a worksheet or a picture."""
        return " · ".join(filter(None, (self.own_title, self.author)))


def credit(arts: Iterable[Art]) -> str:
    games = list(dict.fromkeys(art.game_title for art in arts))
    basis = ngettext("Based on the board game {titles}.", "Based on the board games {titles}.", len(games))
    return f"{basis.format(titles=listed(games))} {_(UNOFFICIAL)}"


def checked_text(typed: str, kind: str, name: str) -> str:
    """`kind` is one of LONGEST, and `name` is what the user calls it. In prose, a blank line starts a paragraph."""
    # Some keyboards type an accent as a character of its own, which the fonts would set beside its letter.
    text = unicodedata.normalize("NFC", typed).strip()
    if kind in _PROSE:
        text = "\n".join(" ".join(each.split()) for each in re.split(r"\n\s*\n", text))
    if len(text) > LONGEST[kind]:
        raise FieldpressError(f"{name} has {len(text):,} characters, and may have at most {LONGEST[kind]:,}.")
    check_printable(text.replace("\n", " ") if kind in _PROSE else text, name)
    return text


def checked_colour(typed: str) -> Ink:
    """A web colour: its name, or its code."""
    from PIL import ImageColor  # Pillow is slow to load, and most books do without it.

    name = "".join(typed.split())
    try:
        red, green, blue, *_alpha = ImageColor.getrgb(f"#{name}" if re.fullmatch("[0-9a-fA-F]{6}", name) else name)
        return Ink(int.from_bytes(bytes((red, green, blue)), "big"), 0.2)
    except ValueError as error:
        raise FieldpressError(
            f'cover_colour {typed[:40]!r} is not a colour. Give a code such as "#173f35", or a name such as "navy".'
        ) from error


def checked_isbn(typed: str) -> str:
    """As typed, hyphens and all. Its last digit checks the others."""
    isbn = re.sub(r"^ISBN(-1[03]\b)?:?\s*", "", typed.strip().upper()).replace("\N{EN DASH}", "-")
    digits = [10 if each == "X" else int(each) for each in re.findall("[0-9X]", isbn)]
    if not re.fullmatch(r"[0-9]{13}|[0-9]{9}[0-9X]", re.sub("[ -]", "", isbn)) or len(isbn) > 20:
        raise FieldpressError(f"isbn {typed[:40]!r} is not an ISBN, which has 13 digits (or 10, before 2007).")
    weights, modulus = (cycle((1, 3)), 10) if len(digits) == 13 else (iter(range(10, 0, -1)), 11)
    if sum(digit * weight for digit, weight in zip(digits, weights, strict=False)) % modulus:
        raise FieldpressError(f"isbn {isbn} has a mistake: its last digit does not check the others. Copy it again.")
    return isbn
