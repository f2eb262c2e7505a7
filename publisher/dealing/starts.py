"""Where the seats start on an island, from edition B on."""

from collections.abc import Sequence
from itertools import combinations

from publisher.model.world import Cells, World
from publisher.proof.guarantees import SEATS, unevenness


def even_starts(world: World) -> Sequence[Cells]:
    """The sets of start areas that are on the coast and apart or, if the island has none, nearest to that."""
    scores = {starts: unevenness(world, starts) for starts in combinations(world.cells, SEATS)}
    least = min(scores.values())
    return [starts for starts, score in scores.items() if score == least]
