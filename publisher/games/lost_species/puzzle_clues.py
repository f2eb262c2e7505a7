"""The further clues that an island's puzzles use. Their order is part of every puzzle code's meaning."""

from collections.abc import Iterator

from publisher.dealing.dealer import Candidate
from publisher.games.lost_species.board.island import Island
from publisher.model.clues import Count
from publisher.model.world import World


def puzzle_clues(island: Island, world: World) -> Iterator[Candidate]:
    """What a foot survey of three areas might find. Such clues tie neighbours together without naming one."""
    for areas in island.foot_surveys():
        for content, total in world.totals.items():
            if len(areas) == 3 and content != world.hidden:
                amounts = [(1, 1), (2, 2), (1, total), (0, 1)] if total > 2 else [(1, 1), (1, total)]
                for least, most in dict.fromkeys(amounts):
                    yield Candidate((content, "walk"), "walk", Count((content,), areas, least, most))
