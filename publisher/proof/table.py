"""Every legal layout of a world, listed once, so that counting and sampling are exact."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from publisher.model.chance import Chance
from publisher.model.clues import Rule, Shape, Statement, mentioned
from publisher.model.world import EMPTY, Cells, Layout, World
from publisher.proof.bitsets import columns_of, satisfying

Grid = NDArray[np.uint8]
"""`grid[cell, row]` is the position in `world.contents` of what the cell holds in that layout."""

_CACHED_BITS = 1 << 29


class Table:
    def __init__(self, world: World) -> None:
        self.world = world
        grid = _enumerate(world)
        self.size: int = grid.shape[1]
        self.everything: int = (1 << self.size) - 1
        self.columns = _columns(grid, world, world.contents)
        self.where = lru_cache(min(4096, _CACHED_BITS // (self.size + 1)))(self._where)

    def _where(self, statement: Statement) -> int:
        """The layouts in which a statement is true."""
        return satisfying(statement, self.world, self.columns, self.everything)

    def where_all(self, statements: Iterable[Statement]) -> int:
        layouts = self.everything
        for statement in statements:
            layouts &= self.where(statement)
        return layouts

    def without(self, layouts: int, cell: int, content: str) -> int:
        return layouts ^ (layouts & self.columns[content][cell])

    def cells_for(self, content: str, layouts: int) -> Cells:
        return tuple(cell for cell in self.world.cells if layouts & self.columns[content][cell])

    def possible(self, layouts: int) -> dict[int, tuple[str, ...]]:
        return {
            cell: tuple(content for content in self.world.totals if layouts & self.columns[content][cell])
            for cell in self.world.cells
        }

    def draw(self, chance: Chance) -> Layout:
        return self.nth(chance.below(self.size))

    def nth(self, rank: int, among: int | None = None) -> Layout:
        """Ranks layouts cell by cell, so that the order of the table's rows never decides a deal."""
        layout = {}
        layouts = self.everything if among is None else among
        for cell in self.world.cells:
            for content in self.world.totals:
                matching = layouts & self.columns[content][cell]
                if rank < (count := matching.bit_count()):
                    layout[cell], layouts = content, matching
                    break
                rank -= count
        return layout


def placements(world: World, content: str, rules: Sequence[Statement]) -> list[Cells]:
    """The sets of cells that one content could fill, going by those of `rules` that mention nothing else."""
    own = [rule for rule in rules if mentioned(rule) == (content,)]
    shapes = [rule.options for rule in own if isinstance(rule, Shape)]
    options = shapes[0] if shapes else tuple(combinations(world.cells, world.totals[content]))
    columns = columns_of([dict.fromkeys(option, content) for option in options], world)
    legal = (1 << len(options)) - 1
    for rule in own:
        legal = satisfying(rule, world, columns, legal)
    return [option for row, option in enumerate(options) if legal >> row & 1]


def _enumerate(world: World) -> Grid:
    """Places one content at a time in the cells still empty, applying each rule as soon as it can be judged."""
    options = {content: placements(world, content, world.all_rules) for content in world.totals if content != EMPTY}
    # Contents that fill many cells go first, which keeps the partial tables small.
    order = sorted(options, key=lambda content: (-world.totals[content], len(options[content])))
    grid = np.full((len(world.cells) + 1, 1), world.contents.index(EMPTY), np.uint8)
    waiting = [rule for rule in world.all_rules if len(mentioned(rule)) > 1 or rule.what == (EMPTY,)]
    for done, content in enumerate(order, 1):
        unplaced = {*order[done:], EMPTY} if order[done:] else set()
        ready = [rule for rule in waiting if unplaced.isdisjoint(mentioned(rule))]
        waiting = [rule for rule in waiting if rule not in ready]
        grid = _place(grid, world, content, options[content], ready)
    return grid


def _place(grid: Grid, world: World, content: str, options: Sequence[Cells], rules: Sequence[Rule]) -> Grid:
    rows = grid.shape[1]
    columns = _columns(grid, world, {EMPTY, *(name for rule in rules for name in mentioned(rule))})
    free = columns[EMPTY]
    parts = [grid[:, :0]]
    for option in options:
        fits = (1 << rows) - 1
        for cell in option:
            fits &= free[cell]
        columns[content] = [fits if cell in option else 0 for cell in range(len(free))]
        columns[EMPTY] = [0 if cell in option else layouts for cell, layouts in enumerate(free)]
        for rule in rules:
            fits = satisfying(rule, world, columns, fits)
        kept = np.unpackbits(np.frombuffer(fits.to_bytes(rows // 8 + 1, "little"), np.uint8), bitorder="little")
        part = grid.take(np.flatnonzero(kept.view(np.bool_)), axis=1)
        part[list(option)] = world.contents.index(content)
        parts.append(part)
    return np.concatenate(parts, axis=1)


def _columns(grid: Grid, world: World, contents: Iterable[str]) -> dict[str, list[int]]:
    def bits(cell: int, content: str) -> int:
        packed = np.packbits(grid[cell] == world.contents.index(content), bitorder="little")
        return int.from_bytes(packed.tobytes(), "little")

    return {content: [0, *(bits(cell, content) for cell in world.cells)] for content in contents}
