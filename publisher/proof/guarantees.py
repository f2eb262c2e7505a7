"""What makes a deal fair, each as one test that the dealer and `verify` share."""

from collections.abc import Sequence
from itertools import combinations

from publisher.model.world import Cells, World
from publisher.proof.table import Table

TOPICS = 6
SEATS = 4
FACTS_PER_STAGE = 4
STAGES = 3
FEWEST_HIDING_PLACES = 4


def keeps_a_fair_share(table: Table, layouts: int) -> bool:
    """25-75% of the legal layouts."""
    return table.size <= 4 * layouts.bit_count() <= 3 * table.size


def leaves_room_to_hide(table: Table, layouts: int) -> bool:
    return len(table.cells_for(table.world.hidden, layouts)) >= FEWEST_HIDING_PLACES


def none_follows_from_the_rest(table: Table, clues: Sequence[int]) -> bool:
    for skipped, own in enumerate(clues):
        rest = table.everything
        for index, layouts in enumerate(clues):
            if index != skipped:
                rest &= layouts
        if rest & own == rest:
            return False
    return True


def are_even(layouts_left: Sequence[int]) -> bool:
    """The worst seat has at most 1.1 times the layouts left to the best."""
    return 10 * max(layouts_left) <= 11 * min(layouts_left)


def unevenness(world: World, starts: Cells) -> int:
    """Counts each start that is inland, where no boat sails, and each two that are adjacent."""
    inland, adjacent = world.regions["inland"], world.relations["adjacent"]
    return sum([cell in inland for cell in starts] + [other in adjacent[one] for one, other in combinations(starts, 2)])
