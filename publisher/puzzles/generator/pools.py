"""The pools of clues that editions draw on. A released pool never changes: a new edition adds to it, or filters it."""

from collections.abc import Sequence

from publisher.dealing.dealer import Candidate
from publisher.dealing.setting import Setting
from publisher.model.clues import Count
from publisher.model.world import EMPTY, Fact
from publisher.puzzles.generator.variety import is_listed


def games_own_clues(setting: Setting) -> Sequence[Candidate]:
    """The game's research and conferences, and counts in listed cells."""
    return setting.puzzle_pool


def clues_with_ideas(setting: Setting) -> Sequence[Candidate]:
    """The same, less those that merely list a few cells for a lone content, and with a region's empty cells."""
    world, totals = setting.world, setting.world.totals
    kept = [
        each
        for each in setting.puzzle_pool
        if not (isinstance(clue := each.clue, Count) and is_listed(clue) and totals[clue.what[0]] == clue.min == 1)
    ]
    empty = (Count((EMPTY,), region, count, count) for region in world.regions for count in range(totals[EMPTY]))
    return [*kept, *(Candidate((EMPTY, "regions"), "regions", clue) for clue in empty if world.rules)]


def left_off(setting: Setting) -> tuple[Fact, ...]:
    """The marks that no map of this board shows."""
    world = setting.world
    return tuple((cell, each) for cell in world.cells for each in world.totals if not setting.may_report(cell, each))
