"""The further clues that a sky's puzzles use. Their order is part of every puzzle code's meaning."""

from collections.abc import Iterator

from publisher.dealing.clue_forms import candidate
from publisher.dealing.dealer import Candidate
from publisher.model.clues import Count, Related
from publisher.model.world import World


def puzzle_clues(world: World) -> Iterator[Candidate]:
    size = len(world.cells)
    for content, total in world.totals.items():
        # The game's own forms name no sector, so a puzzle needs some survey results to get a grip.
        for length in range(3, size // 3 + 2):
            for first in world.cells:
                subject = content, f"half {2 * (first - 1 + length // 2) // size % 2}"
                for count in range(min(total, length - 1) + 1):
                    yield Candidate(
                        subject, f"run of {length}", Count((content,), world.run(first, length), count, count)
                    )
        for to, others in world.totals.items():
            for relation in ("adjacent", "opposite", "within-2"):
                for count in range(1, min(total, 3)) if content in world.visible and to != content else ():
                    clue = Related((content,), relation, (to,), (1, others), count, count)
                    yield candidate(f"exactly {relation}", clue, world)
