"""Judges a statement on many layouts at once. A set of layouts is an int, with one bit for each."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_

from publisher.model.clues import Band, Count, Related, Shape, Statement
from publisher.model.world import Layout, World

Columns = Mapping[str, Sequence[int]]
"""`columns[content][cell]` is the set of layouts with that content in that cell. Index 0 is unused."""


def satisfying(statement: Statement, world: World, columns: Columns, among: int) -> int:
    """The layouts of `among` in which the statement is true."""
    held = _holding(statement.what, columns)
    match statement:
        case Count():
            inside = (held[cell] for cell in world.cells_in(statement.where))
            return _between(inside, statement.min, statement.max, among)
        case Related():
            return _related(statement, world, columns, held, among)
        case Band():
            result = 0
            for first in world.cells:
                band = world.run(first, statement.size)
                result |= _between((held[cell] for cell in world.cells if cell not in band), 0, 0, among)
            return result
        case Shape():
            result = 0
            for option in statement.options:
                filled = among
                for cell in option:
                    filled &= held[cell]
                result |= filled
            return result


def columns_of(layouts: Sequence[Layout], world: World) -> Columns:
    columns = {content: [0] * (len(world.cells) + 1) for content in world.totals}
    for row, layout in enumerate(layouts):
        for cell, content in layout.items():
            columns[content][cell] |= 1 << row
    return columns


def is_true(statement: Statement, world: World, layout: Layout) -> bool:
    return bool(satisfying(statement, world, columns_of([layout], world), 1))


def _related(clue: Related, world: World, columns: Columns, held: Sequence[int], among: int) -> int:
    targets = _holding(clue.to, columns)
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
