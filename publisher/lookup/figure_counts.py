"""How often each figure can answer a survey, whatever the deal. Decoys top every sheet up to the same counts."""

from collections import Counter
from itertools import combinations

import numpy as np

from publisher.dealing.setting import Setting
from publisher.model.world import EMPTY
from publisher.proof.table import placements


def figure_ceilings(setting: Setting, ask: str) -> Counter[str]:
    """Tries what is asked about in every set of cells that its own rule allows, and keeps each figure's worst case."""
    world = setting.world
    if ask in world.visible:
        options = placements(world, ask, world.rules.get(ask, ()))
    else:
        options = list(combinations(world.cells, world.total((EMPTY, world.hidden))))
    holds = np.zeros((len(world.cells) + 1, len(options)), np.uint8)
    holds[np.array(options).T, np.arange(len(options))] = 1
    counts = np.array([holds[list(route.cells)].sum(0, np.uint8) for route in setting.routes if ask in route.asks])
    return Counter({str(figure): int((counts == figure).sum(0, np.uint16).max()) for figure in range(counts.max() + 1)})
