"""Clues and rules as data. `bitsets` and `prover` each give them a meaning, and tests hold the two equal.

Code that treats kinds differently uses a `match` that ends in `assert_never`, so mypy lists what a new kind needs.
"""

from typing import Annotated, Literal, TypeVar, assert_never

from msgspec import Meta, Struct, field
from msgspec.structs import replace

Amount = Annotated[int, Meta(ge=0)]
Contents = Annotated[tuple[str, ...], Meta(min_length=1)]
Place = str | tuple[int, ...]
"""A region's name, or cells."""


class _Statement(Struct, frozen=True, tag_field="kind", omit_defaults=True, cache_hash=True):
    pass


class Count(_Statement, frozen=True, tag="count"):
    """Between `min` and `max` of the cells in `where` hold one of `what`."""

    what: Contents
    where: Place = field(name="in")
    min: Amount
    max: Amount
    text: str = ""


class Related(_Statement, frozen=True, tag="related"):
    """Between `min` and `max` of `what` stand in `relation` to `need` cells (or, with `types`, kinds) of `to`."""

    what: Contents
    relation: str
    to: Contents
    need: tuple[Amount, Amount]
    min: Amount
    max: Amount
    types: bool = False
    text: str = ""


class Band(_Statement, frozen=True, tag="band"):
    """All of `what` lie within `size` consecutive cells of a ring."""

    what: Contents
    size: Annotated[int, Meta(ge=1)]
    text: str = ""


class Shape(_Statement, frozen=True, tag="shape"):
    """`what` fills one of `options`. Only a game's own rules take this form, so no record holds one."""

    what: Contents
    options: tuple[tuple[int, ...], ...]


class Side(Struct, frozen=True):
    """One side of a comparison: how many cells in `where` hold one of `what`."""

    what: Contents
    where: Place = field(name="in")


class Compare(_Statement, frozen=True, tag="compare"):
    """The left count is more than, or equal to, the right."""

    left: Side
    right: Side
    left_is: Literal["more", "equal"] = field(name="is")
    text: str = ""


class Alike(_Statement, frozen=True, tag="alike"):
    """Two cells hold the same content, or different ones."""

    cells: tuple[int, int]
    same: bool
    text: str = ""


class If(_Statement, frozen=True, tag="if"):
    """`condition` is false, or `then` is true."""

    condition: "PuzzleClue" = field(name="if")
    then: "PuzzleClue"
    text: str = ""


class Some(_Statement, frozen=True, tag="some"):
    """Between `min` and `max` of these are true. Either-or is 1 to 1 of two, and the witnesses are 2 to 2 of three."""

    of: "Annotated[tuple[PuzzleClue, ...], Meta(min_length=1)]"
    min: Amount
    max: Amount
    text: str = ""


Clue = Count | Related | Band
"""What a game deals, and all that a record of format 1 can hold."""
TwistClue = Compare | Alike | If | Some
PuzzleClue = Clue | TwistClue
Rule = Clue | Shape
Statement = PuzzleClue | Shape
AnyClue = TypeVar("AnyClue", bound=PuzzleClue)


def mentioned(statement: Statement) -> tuple[str, ...]:
    """The contents that it names. An `Alike` names none, and bears on all."""
    names: tuple[str, ...]
    match statement:
        case Count() | Band() | Shape():
            names = statement.what
        case Related():
            names = statement.what + statement.to
        case Compare():
            names = statement.left.what + statement.right.what
        case Alike() | If() | Some():
            names = tuple(name for part in parts_of(statement) for name in mentioned(part))
        case _:
            assert_never(statement)
    return tuple(dict.fromkeys(names))


def parts_of(statement: Statement) -> tuple[PuzzleClue, ...]:
    """The clues directly inside it."""
    match statement:
        case If():
            return statement.condition, statement.then
        case Some():
            return statement.of
        case Count() | Related() | Band() | Shape() | Compare() | Alike():
            return ()
        case _:
            assert_never(statement)


def meaning_of(clue: AnyClue) -> AnyClue:
    """The clue without its sentence, so that two wordings of it are equal. A clue inside another has none."""
    return replace(clue, text="")
