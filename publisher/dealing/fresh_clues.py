"""Draws research clues so that none is met much more often than the rest. The weights are part of edition B."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import assert_never

from publisher.dealing.dealer import Candidate, Research
from publisher.model.chance import Chance
from publisher.model.clues import Band, Count, Related
from publisher.model.world import EMPTY, World
from publisher.proof.table import Table

Accept = Callable[[Candidate], bool]


def fresh_research(pool: Sequence[Candidate], table: Table) -> Research:
    # Over half of an island's pool is about the six directions, which would crowd out the other kinds.
    weights = ((6 if each.family == "direction" else 12) // _wordings(each, table.world) for each in pool)
    deck = [candidate for candidate, weight in zip(pool, weights, strict=True) for _ in range(weight)]
    return partial(_draw, deck, table)


def _draw(deck: Sequence[Candidate], table: Table, chance: Chance, accept: Accept) -> Iterator[Candidate]:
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
    match clue := candidate.clue:
        case Count():
            return 2 if clue.where in ("coast", "inland") else 1
        case Band():
            return 2 if world.total(clue.what) == 2 else 1
        case Related():
            return _wordings_of_relation(clue, world)
        case _:
            assert_never(clue)


def _wordings_of_relation(clue: Related, world: World) -> int:
    total = world.total(clue.what)
    if world.ring and (clue.relation, clue.max) in (("opposite", 0), (f"within-{len(world.cells) // 2 - 1}", total)):
        # Not being opposite is being within one sector less than half the sky.
        return 3
    if clue.to == clue.what:
        # If one of a pair is near the other, then each is.
        return 2 if total == 2 and clue.min else 1
    is_none_or_some = clue.max == 0 or (clue.min, clue.max) == (1, total)
    return 2 if is_none_or_some and clue.to != (EMPTY,) and clue.need == (1, world.total(clue.to)) else 1
