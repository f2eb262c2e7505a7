"""Clues that read like the result of a foot survey. They tie a few neighbouring areas together in a puzzle."""

from collections.abc import Iterator

from publisher.games.lost_species.island import Island
from publisher.logic.clues import Count
from publisher.logic.dealing import Candidate
from publisher.logic.world import World


def sweep_clues(island: Island, world: World) -> Iterator[Candidate]:
    for areas in island.foot_surveys():
        if len(areas) == 3:
            for content in world.totals:
                if content != world.hidden:
                    yield Candidate(f"{content} on a walk", "walk", Count((content,), areas, 1, 1))
