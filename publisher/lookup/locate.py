"""Locate by addition. Each cell has a block of numbers, one for each content of each of its neighbours.

A player adds two numbers from one block and looks for the sum in a list. A block offers no cell that is not adjacent,
and no two pairs within blocks have the same sum, so the blocks serve any solution and give none away.
"""

from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, combinations_with_replacement, permutations, product

from publisher.dealing.setting import Setting
from publisher.errors import ProofError
from publisher.model.chance import Chance
from publisher.model.world import EMPTY, Layout

Block = Mapping[int, Mapping[str, int]]
"""By neighbour, then by content."""
Blocks = Mapping[int, Block]

LISTED_SUMS = 50

# No digit is above 4, so adding two numbers never carries.
_NUMBERS = tuple(int("".join(digits)) for digits in product("1234", *["01234"] * 4))
_UNLIKE_DIGITS = 3


def claimable(setting: Setting) -> tuple[str, ...]:
    return (*setting.world.visible, EMPTY)


def number_claims(setting: Setting, code: str) -> Blocks:
    """A cell with fewer than two neighbours cannot be claimed, and gets no block."""
    unused = deque(Chance("no-gm", "locate", code).shuffled(_NUMBERS))
    taken: set[int] = set()
    cells = [cell for cell in setting.world.cells if len(setting.neighbours(cell)) > 1]
    blocks: dict[int, Block] = {}
    # Large blocks are the hardest to fit, so they go while most sums are free.
    for cell in sorted(cells, key=lambda cell: -len(setting.neighbours(cell))):
        in_block: list[int] = []
        rows: dict[int, dict[str, int]] = {neighbour: {} for neighbour in setting.neighbours(cell)}
        for row, content in product(rows.values(), claimable(setting)):
            number = row[content] = _next_that_fits(unused, in_block, row.values(), taken)
            in_block.append(number)
            taken.update(number + other for other in in_block)
        blocks[cell] = rows
    return {cell: blocks[cell] for cell in cells}


def list_sums(setting: Setting, code: str, blocks: Blocks, layout: Layout) -> list[int]:
    """The right claims' sums among decoys, in rising order, and proved."""
    home = blocks[setting.hiding_place(layout)]
    sums = {home[one][layout[one]] + home[other][layout[other]] for one, other in combinations(home, 2)}
    reachable = {one + other for block in blocks.values() for one, other in _pairs(block)}
    chance = Chance("no-gm", "sums", code)
    while len(sums) < LISTED_SUMS:
        # Made as the right sums are, so that they look alike.
        if (decoy := chance.pick(_NUMBERS) + chance.pick(_NUMBERS)) not in reachable:
            sums.add(decoy)
    check_claims(setting, blocks, sums, layout)
    return sorted(sums)


def check_claims(setting: Setting, blocks: Blocks, sums: Collection[int], layout: Layout) -> None:
    """Tries every claim, in both orders, and refuses unless exactly the right ones pass."""
    home = setting.hiding_place(layout)
    for cell in setting.world.cells:
        for one, other in permutations(setting.neighbours(cell), 2):
            for first, second in product(claimable(setting), repeat=2):
                right = cell == home and layout[one] == first and layout[other] == second
                if (blocks[cell][one][first] + blocks[cell][other][second] in sums) != right:
                    # Naming the claim could give the solution away.
                    raise ProofError("The Locate sums misjudge a claim, so nothing was written.")


def _next_that_fits(unused: deque[int], in_block: Sequence[int], in_row: Collection[int], taken: set[int]) -> int:
    for _ in range(len(unused)):
        number = unused.popleft()
        if (
            2 * number not in taken
            and taken.isdisjoint(map(number.__add__, in_block))
            and all(_unlike(number, other) for other in in_row)
        ):
            return number
        unused.append(number)
    raise ProofError("This board has more Locate claims than the sums can tell apart, so nothing was written.")


def _unlike(one: int, other: int) -> bool:
    """Keeps a claim with one wrong content from looking like a near miss."""
    return sum(map(str.__ne__, str(one), str(other))) >= _UNLIKE_DIGITS


def _pairs(block: Block) -> Iterator[tuple[int, int]]:
    """Includes the slip of using one neighbour twice."""
    return combinations_with_replacement([number for row in block.values() for number in row.values()], 2)
