"""Locate by addition. Each cell has a block of numbers, one for each content of each of its neighbours.

A player adds two numbers from one block, and looks for the sum in the sheet's list. No two claims have the same sum,
so the blocks serve every game. The digits of every sum add up to SUM_OF_DIGITS, which shows up any one wrong digit.
"""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, count, permutations, product

from publisher.dealing.setting import Setting
from publisher.errors import ProofError
from publisher.model.chance import Chance
from publisher.model.world import EMPTY, Layout

Block = Mapping[int, Mapping[str, int]]
"""By neighbour, then by content."""

LISTED_SUMS = 26
"""At most 15 are right: one for each two of a hex's six neighbours."""
SUM_OF_DIGITS = 20

_LARGEST_DIGIT = 4
"""So that adding two numbers never carries."""
_FEWEST_DIGITS = 5


@dataclass(frozen=True)
class LocateTable:
    blocks: Mapping[int, Block]
    sums: frozenset[int]
    """Of every claim."""

    @cached_property
    def numbers(self) -> list[int]:
        return [number for block in self.blocks.values() for row in block.values() for number in row.values()]


def claimable(setting: Setting) -> tuple[str, ...]:
    return (*setting.world.visible, EMPTY)


def number_claims(setting: Setting, chance: Chance) -> LocateTable:
    """With the shortest numbers that will do. A cell with fewer than two neighbours cannot be claimed."""
    attempts = (_numbered(setting, chance.shuffled(_numbers(digits))) for digits in count(_FEWEST_DIGITS))
    return next(filter(None, attempts))


def list_sums(setting: Setting, table: LocateTable, layout: Layout, chance: Chance) -> list[int]:
    """The right claims' sums among decoys, in rising order, and proved."""
    home = table.blocks[setting.hiding_place(layout)]
    sums = {home[one][layout[one]] + home[other][layout[other]] for one, other in combinations(home, 2)}
    while len(sums) < LISTED_SUMS:
        # Made as the right sums are, so that they look alike.
        if (decoy := chance.pick(table.numbers) + chance.pick(table.numbers)) not in table.sums:
            sums.add(decoy)
    check_claims(setting, table, sums, layout)
    return sorted(sums)


def check_claims(setting: Setting, table: LocateTable, sums: Collection[int], layout: Layout) -> None:
    """Tries every claim, in both orders, and refuses unless exactly the right ones pass."""
    home = setting.hiding_place(layout)
    contents = list(product(claimable(setting), repeat=2))
    for cell in setting.world.cells:
        for one, other in permutations(setting.neighbours(cell), 2):
            firsts, seconds = table.blocks[cell][one], table.blocks[cell][other]
            passing = [(first, second) for first, second in contents if firsts[first] + seconds[second] in sums]
            if passing != ([(layout[one], layout[other])] if cell == home else []):
                # Naming the claim could give the solution away.
                raise ProofError("The Locate sums misjudge a claim, so nothing was written.")


def _numbered(setting: Setting, numbers: list[int]) -> LocateTable | None:
    unused = deque(numbers)
    taken: set[int] = set()
    cells = [cell for cell in setting.world.cells if len(setting.neighbours(cell)) > 1]
    blocks: dict[int, dict[int, dict[str, int]]] = {cell: {} for cell in cells}
    # Large blocks are the hardest to fit, so they go while most sums are free.
    for cell in sorted(cells, key=lambda cell: -len(setting.neighbours(cell))):
        for neighbour in setting.neighbours(cell):
            partners = [number for row in blocks[cell].values() for number in row.values()]
            blocks[cell][neighbour] = {}
            for content in claimable(setting):
                if not (number := _next_that_fits(unused, partners, taken)):
                    return None
                blocks[cell][neighbour][content] = number
                taken.update(map(number.__add__, partners))
    return LocateTable(blocks, frozenset(taken))


def _next_that_fits(unused: deque[int], partners: Collection[int], taken: set[int]) -> int | None:
    for _ in range(len(unused)):
        if taken.isdisjoint(map(unused[0].__add__, partners)):
            return unused.popleft()
        unused.rotate(-1)
    return None


def _numbers(digits: int, total: int = SUM_OF_DIGITS // 2, least: int = 1) -> Iterator[int]:
    """In rising order, every number of that many small digits that add up to `total`."""
    if not digits:
        yield 0
        return
    for first in range(max(least, total - _LARGEST_DIGIT * (digits - 1)), min(total, _LARGEST_DIGIT) + 1):
        yield from (first * 10 ** (digits - 1) + rest for rest in _numbers(digits - 1, total - first, 0))
