"""Draws research clues so that none is met much more often than the rest. The weights are part of edition B."""

from collections.abc import Callable, Iterator, Sequence

from publisher.dealing.dealer import Candidate
from publisher.model.chance import Chance
from publisher.model.clues import Band, Count
from publisher.model.world import EMPTY, World
from publisher.proof.table import Table

Accept = Callable[[Candidate], bool]


def weighted_deck(pool: Sequence[Candidate], world: World) -> list[Candidate]:
    # Over half of an island's pool is about the six directions, which would crowd out the other kinds.
    weights = ((6 if each.family == "direction" else 12) // _wordings(each, world) for each in pool)
    return [candidate for candidate, weight in zip(pool, weights, strict=True) for _ in range(weight)]


def draw_research(deck: Sequence[Candidate], table: Table, chance: Chance, accept: Accept) -> Iterator[Candidate]:
    """Every acceptable candidate once. One with more copies in the deck tends to come sooner."""
    left, seen, put_off = list(deck), set(), []
    while left:
        candidate = left.pop(chance.below(len(left)))
        if candidate.clue in seen:
            continue
        seen.add(candidate.clue)
        if accept(candidate):
            # A clue that is true three times as often is taken a third as readily.
            if 4 * chance.below(table.where(candidate.clue).bit_count()) < table.size:
                yield candidate
            else:
                put_off.append(candidate)
    yield from put_off


def _wordings(candidate: Candidate, world: World) -> int:
    """In about how many ways the pool says this: "no cuscus is inland" is also "all three are on the coast"."""
    clue, total = candidate.clue, world.total(candidate.clue.what)
    if isinstance(clue, Count):
        return 2 if clue.where in ("coast", "inland") else 1
    if isinstance(clue, Band):
        return 2 if total == 2 else 1
    if world.ring and (clue.relation, clue.max) in (("opposite", 0), (f"within-{len(world.cells) // 2 - 1}", total)):
        # Not being opposite is being within one sector less than half the sky.
        return 3
    if clue.to == clue.what:
        # If one of a pair is near the other, then each is.
        return 2 if total == 2 and clue.min else 1
    is_none_or_some = clue.max == 0 or (clue.min, clue.max) == (1, total)
    return 2 if is_none_or_some and clue.to != (EMPTY,) and clue.need == (1, world.total(clue.to)) else 1
