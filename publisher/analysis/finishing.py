"""Clues that would finish somebody's puzzle, when their own leave several layouts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from publisher.dealing.setting import Setting
from publisher.model.clues import Clue, Count
from publisher.model.world import Layout
from publisher.proof.bitsets import columns_of, satisfying
from publisher.proof.table import Table

_MOST_WEIGHED = 200
"""The pool is judged on at most this many layouts at a time."""
_WAYS = 3


@dataclass(frozen=True)
class Ending:
    clues: tuple[Clue, ...]
    """With all of these added, one layout is left. None of them is spare."""
    layout: Layout


def endings(setting: Setting, layouts: int) -> list[Ending]:
    """A few ways to finish, the shortest first, each with another answer."""
    table, pool = setting.table, [candidate.clue for candidate in setting.puzzle_pool]
    some = spread(table, layouts)
    columns, everything = columns_of(some, table.world), (1 << len(some)) - 1
    keeps = {clue: satisfying(clue, table.world, columns, everything) for clue in pool}
    telling = sorted((clue for clue in pool if 0 < keeps[clue] < everything), key=lambda clue: keeps[clue].bit_count())
    # Each way aims at a layout that one of the most telling clues keeps.
    aims = list(dict.fromkeys(keeps[clue].bit_length() - 1 for clue in telling))[:_WAYS] or [0]
    found = [_ending(table, layouts, some[aim], [clue for clue in pool if keeps[clue] >> aim & 1]) for aim in aims]
    return sorted(found, key=lambda ending: len(ending.clues))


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


def spare_clues(table: Table, clues: Sequence[Clue]) -> list[int]:
    """The places, from 0, of the clues of a finished puzzle that could each go, if the others stayed."""
    return [
        place for place in range(len(clues)) if table.where_all([*clues[:place], *clues[place + 1 :]]).bit_count() == 1
    ]


def _ending(table: Table, layouts: int, aim: Layout, true: Sequence[Clue]) -> Ending:
    # Naming a cell's content is a dull clue, but it always works where the game's own forms cannot.
    pool = [*true, *(Count((content,), (cell,), 1, 1) for cell, content in aim.items())]
    added, left = list[Clue](), layouts
    while left.bit_count() > 1:
        some = [aim, *spread(table, left)]
        columns, everything = columns_of(some, table.world), (1 << len(some)) - 1
        kept = {clue: satisfying(clue, table.world, columns, everything).bit_count() for clue in pool}
        added.append(min(pool, key=kept.__getitem__))
        left &= table.where(added[-1])
    for clue in list(added):
        others = [other for other in added if other != clue]
        if (layouts & table.where_all(others)).bit_count() == 1:
            added = others
    return Ending(tuple(added), aim)
