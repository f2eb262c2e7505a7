"""Clues and rules as data. `bitsets` and `prover` each give them a meaning, and tests hold the two equal."""

from typing import Annotated, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

Amount = Annotated[int, Meta(ge=0)]
Contents = Annotated[tuple[str, ...], Meta(min_length=1)]


class _Statement(Struct, frozen=True, tag_field="kind", omit_defaults=True, cache_hash=True):
    what: Contents


class Count(_Statement, frozen=True, tag="count"):
    """Between `min` and `max` of the cells in `where` (a region's name, or numbers) hold one of `what`."""

    where: str | tuple[int, ...] = field(name="in")
    min: Amount
    max: Amount
    text: str = ""


class Related(_Statement, frozen=True, tag="related"):
    """Between `min` and `max` of `what` stand in `relation` to `need` cells (or, with `types`, kinds) of `to`."""

    relation: str
    to: Contents
    need: tuple[Amount, Amount]
    min: Amount
    max: Amount
    types: bool = False
    text: str = ""


class Band(_Statement, frozen=True, tag="band"):
    """All of `what` lie within `size` consecutive cells of a ring."""

    size: Annotated[int, Meta(ge=1)]
    text: str = ""


class Shape(_Statement, frozen=True, tag="shape"):
    """`what` fills one of `options`. Only a game's own rules take this form, so no record holds one."""

    options: tuple[tuple[int, ...], ...]


Clue = Count | Related | Band
Statement = Clue | Shape
AnyClue = TypeVar("AnyClue", bound=Clue)


def mentioned(statement: Statement) -> tuple[str, ...]:
    others = statement.to if isinstance(statement, Related) else ()
    return tuple(dict.fromkeys(statement.what + others))


def meaning_of(clue: AnyClue) -> AnyClue:
    """The clue without its sentence, so that two wordings of it are equal."""
    return replace(clue, text="")
