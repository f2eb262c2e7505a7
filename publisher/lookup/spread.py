"""How often each figure can be a survey's answer, whatever the deal. Decoys top every book up to the same counts."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations

import numpy as np

from publisher.dealing.setting import Setting
from publisher.model.world import Cells


def figure_ceilings(setting: Setting) -> tuple[int, ...]:
    """Tries each content in every set of cells, rules or no rules, and adds up the worst cases."""
    world = setting.world
    ceilings: Counter[int] = Counter()
    for ask in setting.askable:
        total = world.total(content for content in world.contents if setting.appears(content) == ask)
        surveys = [route.cells for route in setting.routes if ask in route.asks]
        ceilings.update(_most_often(surveys, world.cells, total))
    return tuple(ceilings[figure] for figure in range(len(ceilings)))


def apportion(length: int, least: Sequence[int]) -> list[int]:
    """Shares that add up to `length`, in proportion to `least` and never below it."""
    shares = [length * part // sum(least) for part in least]
    shares[0] += length - sum(shares)
    return shares


def _most_often(surveys: Sequence[Cells], cells: range, total: int) -> dict[int, int]:
    placings = np.fromiter(chain.from_iterable(combinations(cells, total)), np.uint8).reshape(-1, total).T.copy()
    holds = {cell: (placings == cell).sum(axis=0, dtype=np.uint8) for cell in cells}
    answers = np.array([sum(holds[cell] for cell in survey) for survey in surveys])
    return {figure: int((answers == figure).sum(axis=0, dtype=np.uint16).max()) for figure in range(total + 1)}
