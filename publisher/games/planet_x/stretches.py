"""Clues that read like survey results. The game's own forms name no sector, so a puzzle needs these to get a grip."""

from collections.abc import Iterator

from publisher.logic.clues import Count
from publisher.logic.dealing import Candidate
from publisher.logic.world import World


def stretch_clues(world: World) -> Iterator[Candidate]:
    for content, total in world.totals.items():
        for length in range(4, len(world.cells) // 3 + 2):
            for first in world.cells:
                for count in range(total + 1):
                    clue = Count((content,), world.run(first, length), count, count)
                    yield Candidate(f"{content} in a stretch", f"stretch of {length % 2}", clue)
