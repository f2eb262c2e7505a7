"""Judges a statement on many layouts at once. A set of layouts is an int, with one bit for each."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import assert_never

from publisher.model.clues import Alike, Band, Compare, Count, If, Related, Shape, Side, Some, Statement
from publisher.model.world import Layout, World

Columns = Mapping[str, Sequence[int]]
"""`columns[content][cell]` is the set of layouts with that content in that cell. Index 0 is unused."""


def satisfying(statement: Statement, world: World, columns: Columns, among: int) -> int:
    """The layouts of `among` in which the statement is true."""
    match statement:
        case Count():
            return _between(_inside(statement, world, columns), statement.min, statement.max, among)
        case Related():
            return _related(statement, world, columns, among)
        case Band():
            held, result = _holding(statement.what, columns), 0
            for first in world.cells:
                band = world.run(first, statement.size)
                result |= _between((held[cell] for cell in world.cells if cell not in band), 0, 0, among)
            return result
        case Shape():
            held, result = _holding(statement.what, columns), 0
            for option in statement.options:
                filled = among
                for cell in option:
                    filled &= held[cell]
                result |= filled
            return result
        case Compare():
            return _compare(statement, world, columns, among)
        case Alike():
            one, other = statement.cells
            same = _union(column[one] & column[other] for column in columns.values()) & among
            return same if statement.same else among ^ same
        case If():
            applies = satisfying(statement.condition, world, columns, among)
            return (among ^ applies) | satisfying(statement.then, world, columns, applies)
        case Some():
            parts = (satisfying(part, world, columns, among) for part in statement.of)
            return _between(parts, statement.min, statement.max, among)
        case _:
            assert_never(statement)


def columns_of(layouts: Sequence[Layout], world: World) -> Columns:
    columns = {content: [0] * (len(world.cells) + 1) for content in world.totals}
    for row, layout in enumerate(layouts):
        for cell, content in layout.items():
            columns[content][cell] |= 1 << row
    return columns


def is_true(statement: Statement, world: World, layout: Layout) -> bool:
    return bool(satisfying(statement, world, columns_of([layout], world), 1))


def _inside(counted: Count | Side, world: World, columns: Columns) -> list[int]:
    held = _holding(counted.what, columns)
    return [held[cell] for cell in world.cells_in(counted.where)]


def _compare(clue: Compare, world: World, columns: Columns, among: int) -> int:
    left, right = _inside(clue.left, world, columns), _inside(clue.right, world, columns)
    result = 0
    for count in range(min(len(right), world.total(clue.right.what)) + 1):
        least, most = (count + 1, len(left)) if clue.left_is == "more" else (count, count)
        result |= _between(left, least, most, _between(right, count, count, among))
    return result


def _related(clue: Related, world: World, columns: Columns, among: int) -> int:
    held, targets = _holding(clue.what, columns), _holding(clue.to, columns)
    least, most = clue.need
    possible = len(clue.to) if clue.types else world.total(clue.to)
    qualified = []
    for cell, others in world.relations[clue.relation].items():
        if here := held[cell] & among:
            if clue.types:
                found = [_union(columns[content][other] for other in others) for content in clue.to]
            else:
                found = [targets[other] for other in others]
            qualified.append(_between(found, least, most if most < possible else len(found), here))
    return _between(qualified, clue.min, clue.max if clue.max < world.total(clue.what) else len(qualified), among)


def _holding(contents: Sequence[str], columns: Columns) -> Sequence[int]:
    if len(contents) == 1:
        return columns[contents[0]]
    return [_union(sets) for sets in zip(*(columns[content] for content in contents), strict=True)]


def _union(sets: Iterable[int]) -> int:
    result = 0
    for layouts in sets:
        result |= layouts
    return result


def _between(sets: Iterable[int], least: int, most: int, among: int) -> int:
    """The layouts of `among` that are in at least `least` and at most `most` of the sets."""
    members = [layouts for layouts in sets if layouts]
    if least > min(most, len(members)):
        return 0
    capped = most < len(members)
    depth = most + 1 if capped else least
    if depth == 1:  # "Any" and "none" are most of the questions, and need no counting.
        some = reduce(or_, members) & among
        return among ^ some if capped else some
    at_least = [among] + [0] * depth
    for seen, layouts in enumerate(members, 1):
        for count in range(min(depth, seen), 0, -1):
            at_least[count] |= at_least[count - 1] & layouts
    return at_least[least] ^ at_least[depth] if capped else at_least[least]
