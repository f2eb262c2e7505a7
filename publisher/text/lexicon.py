"""A game's words in one language. Each game keeps a file for each language in the folder that its `World` names."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from publisher.errors import FieldpressError


class Noun(Struct, frozen=True, forbid_unknown_fields=True):
    one: str
    many: str
    gender: Literal["m", "f", "n"] = "m"
    proper: bool = False
    """A name such as Planet X, which takes no article."""
    adjective: str = ""
    """German: stands before the noun, and is given without its ending."""
    weak: bool = False
    """German: der Komet, but dem Kometen."""
    tail: str = ""
    """Follows the noun, and never changes."""


class Lexicon(Struct, frozen=True, forbid_unknown_fields=True):
    cell: Noun
    nouns: dict[str, Noun]
    """By content. The empty one is left out, as a language makes its name from `cell`."""
    relations: dict[str, str] = {}
    """Each language's module says which placeholders these may hold."""
    relations_to_none: dict[str, str] = {}
    """German: the order of words with "kein" before the target. With none, a sentence says "nicht ... irgendein"."""
    regions: dict[str, str] = {}
    group: Noun | None = None
    """What any visible content is: an animal."""
    group_type: Noun | None = None
    shapes: dict[str, Noun] = {}
    """What a content's placement is called, where its rule gives it a shape."""
    shape_notes: dict[str, str] = {}
    """A sentence that follows the shape in that rule."""
    headings: dict[str, str] = {}
    """For topic titles: the aspects in `model.subjects`."""
    meanings: dict[str, tuple[str, str]] = {}
    """A word and its meaning, in printing order. `word_meanings` explains the keys."""


@cache
def read_lexicon(folder: Path, code: str) -> Lexicon:
    path = folder / f"{code}.toml"
    if not path.exists():
        raise FieldpressError(f"This game has not been translated into {code!r}.")
    return msgspec.convert(tomllib.loads(path.read_text("utf-8")), Lexicon)
