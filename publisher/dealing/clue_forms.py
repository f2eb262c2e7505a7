"""Building blocks for a game's pools of clues."""

from collections.abc import Iterator

from publisher.dealing.dealer import Candidate
from publisher.model.clues import Clue, Related
from publisher.model.subjects import subject_of
from publisher.model.world import World


def candidate(family: str, clue: Clue, world: World) -> Candidate:
    return Candidate(subject_of(clue, world), family, clue)


def none_some_all(what: str, relation: str, to: str, world: World) -> Iterator[Related]:
    """No, at least one, and every `what` stands in the relation to a `to`."""
    total = world.totals[what]
    if what == to and total == 1:
        return
    for least, most in dict.fromkeys([(0, 0), (1, total), (total, total)]):
        yield Related((what,), relation, (to,), (1, world.totals[to]), least, most)
