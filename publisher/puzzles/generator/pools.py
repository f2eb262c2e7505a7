"""The pools of clues that editions draw on. A released pool never changes: a new edition adds to it, or filters it."""

from collections.abc import Sequence

from publisher.dealing.dealer import Candidate
from publisher.dealing.setting import Setting
from publisher.model.world import Fact


def games_own_clues(setting: Setting) -> Sequence[Candidate]:
    """The game's research and conferences, and counts in listed cells."""
    return setting.puzzle_pool


def left_off(setting: Setting) -> tuple[Fact, ...]:
    """The marks that no map of this board shows."""
    world = setting.world
    return tuple((cell, each) for cell in world.cells for each in world.totals if not setting.may_report(cell, each))
