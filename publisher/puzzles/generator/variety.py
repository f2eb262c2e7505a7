"""Keeps a puzzle's clues unlike each other."""

from collections.abc import Callable, Sequence

from publisher.dealing.dealer import Candidate
from publisher.model.clues import Band, Clue, Count
from publisher.model.world import World

_MOST_OF_A_FAMILY = 3
_MOST_EXACT = 3


def variety_test(world: World, taken: Sequence[Candidate]) -> Callable[[Candidate], bool]:
    """Tests whether a further clue has a subject of its own, and is not of a kind that the puzzle has plenty of."""
    subjects, families = {each.subject for each in taken}, [each.family for each in taken]
    plenty = {family for family in families if families.count(family) >= _MOST_OF_A_FAMILY}
    may_be_exact = sum(_is_exact(world, each.clue) for each in taken) < _MOST_EXACT
    return lambda candidate: (
        candidate.subject not in subjects
        and candidate.family not in plenty
        and (may_be_exact or not _is_exact(world, candidate.clue))
    )


def _is_exact(world: World, clue: Clue) -> bool:
    """Whether it says that just so many of a content's members, neither all nor none, are somewhere."""
    if isinstance(clue, Band) or (isinstance(clue, Count) and not isinstance(clue.where, str)):
        return False
    return 0 < clue.min == clue.max < world.totals[clue.what[0]]
