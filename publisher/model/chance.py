"""A random stream of our own (SplitMix64), so that no Python or library release can change a deal."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")

_SPAN = 1 << 64
_MASK = _SPAN - 1


class Chance:
    def __init__(self, *labels: str | int) -> None:
        """Equal labels give equal streams; any difference gives an unrelated one."""
        digest = hashlib.sha256("/".join(map(str, labels)).encode()).digest()
        self._state = int.from_bytes(digest[:8], "big")

    def below(self, limit: int) -> int:
        # Draws past the last whole multiple of `limit` would favour small results.
        while (draw := self._next()) >= _SPAN - _SPAN % limit:
            pass
        return draw % limit

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result

    def _next(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return mixed ^ mixed >> 31
