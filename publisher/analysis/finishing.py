"""Clues that would finish somebody's puzzle, when their own leave several layouts or are beyond our solver."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from publisher.dealing.setting import Setting
from publisher.model.clues import Clue, Count, PuzzleClue
from publisher.model.world import Layout, World
from publisher.proof.bitsets import columns_of, satisfying
from publisher.proof.table import Table
from publisher.puzzles.generator.pools import clues_with_ideas
from publisher.puzzles.make import own_puzzle

_MOST_WEIGHED = 200
"""The pool is judged on at most this many layouts at a time."""
_WAYS = 3


@dataclass(frozen=True)
class Ending:
    clues: tuple[Clue, ...]
    """With all of these added, one layout is left, and our solver can find it. None of them is spare."""
    layout: Layout
    level: str


def endings(setting: Setting, clues: Sequence[PuzzleClue]) -> list[Ending]:
    """A few ways to finish, the shortest first, each with another answer."""
    table = setting.table
    pool = [each.clue for each in clues_with_ideas(setting) if not _names_the_hiding_place(each.clue, table)]
    layouts = table.where_all(clues)
    some = spread(table, layouts)
    keeps = _kept_by(pool, some, table.world)
    # Each way aims at a layout that one of the most telling clues keeps.
    telling = sorted(filter(None, keeps.values()), key=int.bit_count)
    found = []
    for place in list(dict.fromkeys(kept.bit_length() - 1 for kept in telling))[:_WAYS]:
        true = [clue for clue in pool if keeps[clue] >> place & 1]
        found.append(_within_reach(setting, clues, _narrowing(table, layouts, some[place], true), some[place]))
    return sorted(found, key=lambda ending: len(ending.clues))


def _names_the_hiding_place(clue: Clue, table: Table) -> bool:
    """Whether the clue is the answer, as "the Lost Species is inland" is on an island with one inland area."""
    hidden = table.world.hidden
    return isinstance(clue, Count) and clue.what == (hidden,) and len(table.cells_for(hidden, table.where(clue))) == 1


def spread(table: Table, layouts: int, most: int = _MOST_WEIGHED) -> list[Layout]:
    """All of the layouts, or `most` of them from end to end of the table."""
    size = table.size // 8 + 1
    rows = np.flatnonzero(np.unpackbits(np.frombuffer(layouts.to_bytes(size, "little"), np.uint8), bitorder="little"))
    chosen = rows[:: -(-len(rows) // most)].tolist()
    found: list[dict[int, str]] = [{} for _ in chosen]
    for cell in table.world.cells:
        for content, columns in table.columns.items():
            column = columns[cell].to_bytes(size, "little")
            for layout, row in zip(found, chosen, strict=True):
                if column[row >> 3] >> (row & 7) & 1:
                    layout[cell] = content
    return list(found)


def spare_clues(table: Table, clues: Sequence[PuzzleClue]) -> list[int]:
    """The places, from 0, of the clues of a finished puzzle that could each go, if the others stayed."""
    return [
        place for place in range(len(clues)) if table.where_all([*clues[:place], *clues[place + 1 :]]).bit_count() == 1
    ]


def _narrowing(table: Table, layouts: int, aim: Layout, true: Sequence[Clue]) -> list[Clue]:
    """Clues that leave only `aim`, each the most telling at its turn."""
    pool, added = [*true, *_givens(aim, table.world)], []
    while layouts.bit_count() > 1:
        keeps = _kept_by(pool, spread(table, layouts), table.world)
        added.append(min(keeps.items(), key=lambda each: each[1].bit_count())[0])
        layouts &= table.where(added[-1])
    return added


def _within_reach(setting: Setting, clues: Sequence[PuzzleClue], added: list[Clue], aim: Layout) -> Ending:
    """The most telling clues tend to make the hardest puzzles, so cells are given away until the solver gets in."""

    def level(more: Sequence[Clue]) -> str:
        if setting.table.where_all([*clues, *more]).bit_count() > 1:
            return ""
        return own_puzzle(setting, [*clues, *more], aim).level or ""

    givens = _givens(aim, setting.world)
    while not (reached := level(added)) and givens:
        added = [*added, givens.pop(0)]
    for clue in reversed(added):
        if without := level(others := [other for other in added if other != clue]):
            added, reached = others, without
    return Ending(tuple(added), aim, reached)


def _givens(layout: Layout, world: World) -> list[Clue]:
    """What each cell holds, bar the hiding place: one of each content first."""

    def rank(cell: int) -> tuple[int, int]:
        earlier = sum(layout[other] == layout[cell] for other in range(1, cell))
        return earlier, world.contents.index(layout[cell])

    return [Count((layout[cell],), (cell,), 1, 1) for cell in sorted(layout, key=rank) if layout[cell] != world.hidden]


def _kept_by(pool: Sequence[Clue], layouts: Sequence[Layout], world: World) -> dict[Clue, int]:
    columns, everything = columns_of(layouts, world), (1 << len(layouts)) - 1
    return {clue: satisfying(clue, world, columns, everything) for clue in pool}
