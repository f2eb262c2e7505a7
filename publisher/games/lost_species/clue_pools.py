"""The clues that an island may deal. Their order is part of every code's meaning."""

from collections.abc import Iterator

from publisher.dealing.clue_forms import candidate, none_some_all
from publisher.dealing.dealer import Candidate
from publisher.games.lost_species.board.island import STEPS, TERRAINS
from publisher.games.lost_species.contents import ANIMALS, LOST
from publisher.model.clues import Count, Related
from publisher.model.subjects import subject_of
from publisher.model.world import EMPTY, World

_REGIONS = (*TERRAINS, "coast", "inland", "by-mountain")


def research_clues(world: World) -> list[Candidate]:
    return [each for animal in ANIMALS for each in _clues_about(animal, world)]


def conference_clues(world: World) -> list[Candidate]:
    pool = list(_clues_about(LOST, world))
    for types in (False, True):
        pool += [
            candidate("animals", Related((LOST,), "adjacent", ANIMALS, (count, count), 1, 1, types), world)
            for count in range(2 if types else 0, 5)
        ]
    any_animal = (1, world.total(ANIMALS))
    pool += [
        candidate("across-mountain", Related((LOST,), "across-mountain", ANIMALS, any_animal, true, true), world)
        for true in (0, 1)
    ]
    return pool


def _clues_about(what: str, world: World) -> Iterator[Candidate]:
    total = world.totals[what]
    for region in _REGIONS:
        amounts = [(count, count) for count in range(total + 1)] + [(least, total) for least in range(1, min(total, 3))]
        for least, most in amounts:
            count = Count((what,), region, least, most)
            yield candidate(subject_of(count, world)[-1], count, world)
    for to in (*ANIMALS, EMPTY):
        # Empty areas are everywhere, so only the clues about the nearest ones are worth a player's time.
        for relation in ["adjacent"] if to == EMPTY else world.relations:
            family = "direction" if relation in STEPS else relation
            for clue in (*none_some_all(what, relation, to, world), *_exact_forms(what, relation, to, world)):
                yield candidate(family, clue, world)


def _exact_forms(what: str, relation: str, to: str, world: World) -> Iterator[Related]:
    total, others = world.totals[what], world.totals[to]
    if what == to:
        return
    if total > 1:
        for count in range(1, min(total, 3)):
            yield Related((what,), relation, (to,), (1, others), count, count)
    elif others > 1 and relation in ("adjacent", "within-2"):
        for count in range(1, min(others, 3) + 1):
            yield Related((what,), relation, (to,), (count, count), 1, 1)
