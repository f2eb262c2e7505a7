"""Whose book it is: its title, its author, and the credit that it owes."""

import unicodedata
from dataclasses import dataclass

from publisher.errors import FieldpressError
from publisher.pages.art import UNOFFICIAL, Art
from publisher.paper.fonts import check_printable

LONGEST_TITLE, LONGEST_AUTHOR = 100, 60

_OUR_TITLE = "The Puzzle Journal"


@dataclass(frozen=True)
class Imprint:
    own_title: str = ""
    author: str = ""

    @classmethod
    def typed(cls, title: str | None, author: str | None) -> "Imprint":
        return cls(_checked(title, "--title", LONGEST_TITLE), _checked(author, "--author", LONGEST_AUTHOR))

    @property
    def title(self) -> str:
        return self.own_title or _OUR_TITLE

    @property
    def byline(self) -> str:
        """What the user gave of the two, for a worksheet or a picture."""
        return " · ".join(filter(None, (self.own_title, self.author)))

    def subtitle(self, art: Art) -> str:
        """A book with a title of its own names the board game only in its credit."""
        if self.own_title:
            return f"Deduction puzzles {'of the night sky' if art.is_sky else 'on wild islands'}"
        return f"Unofficial deduction puzzles for {art.game_title}"


def credit(art: Art) -> str:
    return f"Based on the board game {art.game_title}. {UNOFFICIAL}"


def _checked(typed: str | None, option: str, longest: int) -> str:
    if typed is None:
        return ""
    # Some keyboards type an accent as a character of its own, which the fonts would set beside its letter.
    text = unicodedata.normalize("NFC", typed).strip()
    if not text:
        raise FieldpressError(f"{option} is empty. Give some words, or leave the option out.")
    if len(text) > longest:
        raise FieldpressError(f"{option} has {len(text)} characters, and may have at most {longest}.")
    check_printable(text, option)
    return text
