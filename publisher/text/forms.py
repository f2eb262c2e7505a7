"""The patterns of words that each language fills in. The comments give the English, or name the placeholders."""

from collections.abc import Mapping
from dataclasses import dataclass

from publisher.text.lexicon import Noun


@dataclass(frozen=True)
class State:
    """As in: is empty; appears empty; is true."""

    verbs: tuple[str, str]
    """Singular and plural."""
    adjective: str


@dataclass(frozen=True)
class Comparison:
    """With {these} and {those} for contents, and {here} and {there} for places."""

    one_place: str
    one_kind: str
    two: str


@dataclass(frozen=True, kw_only=True)
class Forms:
    """An adjective or a comparison may hold the endings of `Phrases.agreeing`."""

    joiners: Mapping[str, str]
    to_be: tuple[str, str]
    """Of a place; singular and plural."""
    to_lie: tuple[str, str]
    they: tuple[str, str] = ("", "")
    """Masculine and feminine."""
    space_before_colon: str = ""
    in_all: str = ""
    """Opens a sentence that would begin with a figure, which would run into its number in a list."""

    truly: str
    empty: State
    appears_empty: State
    true: State

    nowhere: str
    """In no {cell}."""
    in_one: str
    """In {cells}, where those are "area 3" or "area 3 or 9"."""
    in_several: str
    """In {cells}, taken together."""
    of_cells: str
    """Of {cells}, or of the {many} {numbers}."""
    part_of: str
    """{amount} of {the}, or the whole {phrase}."""

    absent: str
    """{cell} has {no}, or no {name}."""
    present: str
    """{cell} has {a}."""
    consecutive: str
    """In consecutive {many}."""
    banded: str
    """In one band of at most {cells}, where those are "5 sectors"."""

    only_in: str
    """{many} are only in {cells}."""
    shape: str
    """{the}, {all} or the {counted} form {shape}."""
    span: str
    """{the} or {they} span a band of exactly {size}, or of exactly {cells}."""
    no_dead_end: str
    """{subject} is not in a dead end ({cells})."""

    more: Comparison
    equal: Comparison
    same: str
    different: str
    conditional: str
    either: str
    bracketed: str = "({})"
    statement: Noun
    of_statements: str
    mistaken: str
    witnesses: tuple[Noun, Noun, Noun]
    says: str
    """{witness} says {statement}."""
