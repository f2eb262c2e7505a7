"""Locate by addition. Each cell has a block of numbers, one for each content of each of its neighbours.

A player adds two numbers from one block, and looks for the sum in the sheet's list. No two claims have the same sum,
so the blocks serve every game. In every number, and so in every sum, the digits in odd places add up to the same as
those in even places. That shows up any one wrong digit, and any swap of two neighbouring ones.
"""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations, product

from publisher.dealing.setting import Setting
from publisher.errors import ProofError
from publisher.model.chance import Chance
from publisher.model.world import EMPTY, Layout

Block = Mapping[int, Mapping[str, int]]
"""By neighbour, then by content."""

LISTED_SUMS = 21
"""At most 15 are right: one for each two of a hex's six neighbours."""

_DIGITS = "01234"
"""So that adding two numbers never carries."""
_PAIRS = 3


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


def in_pairs(number: int) -> str:
    digits = str(number)
    return " ".join(digits[start : start + 2] for start in range(0, len(digits), 2))


def number_claims(setting: Setting, chance: Chance) -> LocateTable:
    """A cell with fewer than two neighbours cannot be claimed, and gets no block."""
    unused = deque(chance.shuffled(_balanced_numbers()))
    taken: set[int] = set()
    cells = [cell for cell in setting.world.cells if len(setting.neighbours(cell)) > 1]
    blocks: dict[int, dict[int, dict[str, int]]] = {cell: {} for cell in cells}
    # Large blocks are the hardest to fit, so they go while most sums are free.
    for cell in sorted(cells, key=lambda cell: -len(setting.neighbours(cell))):
        for neighbour in setting.neighbours(cell):
            partners = [number for row in blocks[cell].values() for number in row.values()]
            row = blocks[cell][neighbour] = {}
            for content in claimable(setting):
                row[content] = _next_that_fits(unused, partners, taken)
                taken.update(map(row[content].__add__, partners))
    return LocateTable(blocks, frozenset(taken))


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


def _next_that_fits(unused: deque[int], partners: Collection[int], taken: set[int]) -> int:
    for _ in range(len(unused)):
        if taken.isdisjoint(map(unused[0].__add__, partners)):
            return unused.popleft()
        unused.rotate(-1)
    raise ProofError("This board has more Locate claims than the sums can tell apart, so nothing was written.")


def _balanced_numbers() -> Iterator[int]:
    by_total: dict[int, list[tuple[str, ...]]] = {}
    for digits in product(_DIGITS, repeat=_PAIRS):
        by_total.setdefault(sum(map(int, digits)), []).append(digits)
    for alike in by_total.values():
        for left, right in product(alike, repeat=2):
            if left[0] != "0":
                yield int("".join(map(str.__add__, left, right)))
