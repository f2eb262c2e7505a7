"""What one side knows: the layouts that fit everything it has been told."""

from collections.abc import Iterable
from copy import copy
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from publisher.model.chance import Chance
from publisher.model.clues import Statement
from publisher.model.rival_script import Finding
from publisher.model.world import World
from publisher.proof.bitsets import Columns, satisfying
from publisher.proof.table import Table

SAMPLE = 400
"""Questions are judged on at most this many layouts."""
_SPARSE = 32
"""The table is compacted once fewer than one row in this many is left."""

Sample = NDArray[np.uint8]
"""`sample[content, cell, row]` is 1 if that layout holds that content, numbered as in `world.contents`, there."""

_UNTOLD: WeakKeyDictionary[Table, "Knowledge"] = WeakKeyDictionary()


class Knowledge:
    def __init__(self, world: World, columns: Columns, layouts: int) -> None:
        self.world = world
        self._columns = columns
        self._layouts = layouts
        self._width = layouts.bit_length()
        self._packed = self._pack()
        self._possible: dict[int, tuple[str, ...]] = {}

    @classmethod
    def of_rules(cls, table: Table) -> "Knowledge":
        """Before any answer. Every game on one table shares its packed columns, which are slow to make."""
        if table not in _UNTOLD:
            _UNTOLD[table] = cls(table.world, table.columns, table.everything)
        return copy(_UNTOLD[table])

    def learn(self, statement: Statement) -> None:
        self._layouts = satisfying(statement, self.world, self._columns, self._layouts)
        self._possible = {}
        if SAMPLE < self._layouts.bit_count() * _SPARSE < self._width:
            self._compact()

    @property
    def count(self) -> int:
        return self._layouts.bit_count()

    @property
    def possible(self) -> dict[int, tuple[str, ...]]:
        if not self._possible:
            self._possible = {
                cell: tuple(content for content in self.world.totals if self._layouts & self._columns[content][cell])
                for cell in self.world.cells
            }
        return self._possible

    @property
    def proved(self) -> dict[int, str]:
        return {cell: contents[0] for cell, contents in self.possible.items() if len(contents) == 1}

    @property
    def claim(self) -> tuple[Finding, ...]:
        """A Locate that must be right, or nothing."""
        proved = self.proved
        for cell, content in proved.items():
            if content == self.world.hidden:
                beside = [other for other in self.world.relations["adjacent"][cell] if other in proved]
                if len(beside) >= 2:
                    return tuple((each, proved[each]) for each in (cell, *beside[:2]))
        return ()

    def sample(self) -> Sample:
        """Halves the layouts by the parity of random marks, so that the order of the table's rows never matters."""
        chance = Chance("rival's sample")
        layouts, count = self._layouts, self._layouts.bit_count()
        while count > SAMPLE:
            parity = 0
            for cell in self.world.cells:
                parity ^= self._columns[chance.pick(self.world.contents)][cell]
            half = layouts & parity
            if 4 * (kept := half.bit_count()) >= count:
                layouts, count = half, kept
        return self._unpack(layouts)

    def _compact(self) -> None:
        """Drops the rows already ruled out, which makes every later step faster."""
        rows = self._unpack(self._layouts)
        self._columns = {
            content: [int.from_bytes(column.tobytes(), "little") for column in columns]
            for content, columns in zip(self.world.totals, np.packbits(rows, axis=2, bitorder="little"), strict=True)
        }
        self._width = rows.shape[2]
        self._layouts = (1 << self._width) - 1
        self._packed = self._pack()

    def _unpack(self, layouts: int) -> Sample:
        rows = np.flatnonzero(np.unpackbits(self._bytes([layouts]), bitorder="little").view(np.bool_))
        shifted = self._packed.take(rows >> 3, axis=2) >> (rows & 7).astype(np.uint8)
        return np.asarray(shifted & 1, np.uint8)

    def _pack(self) -> NDArray[np.uint8]:
        columns = self._bytes(column for content in self.world.totals for column in self._columns[content])
        return columns.reshape(len(self.world.totals), len(self.world.cells) + 1, -1)

    def _bytes(self, sets: Iterable[int]) -> NDArray[np.uint8]:
        return np.frombuffer(b"".join(each.to_bytes(self._width // 8 + 1, "little") for each in sets), np.uint8)
