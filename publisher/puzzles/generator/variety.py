"""Keeps a puzzle's clues unlike each other."""

from collections.abc import Callable, Sequence

from publisher.dealing.dealer import Candidate
from publisher.model.clues import Band, Clue, Count
from publisher.model.world import Cells, World

_PAIR = "pair"
"""The family of counts in just two cells, which are made to measure."""

_LISTED = "listed cells"
_MOST_OF_A_FAMILY = 3
_MOST_EXACT = 3
_MOST_LISTED_OF_A_CONTENT = 3


def pair_clue(content: str, cells: Cells, least: int, most: int) -> Candidate:
    return Candidate((content, str(cells)), _PAIR, Count((content,), cells, least, most))


def variety_test(world: World, taken: Sequence[Candidate], most_pairs: int = 0) -> Callable[[Candidate], bool]:
    """Tests whether a further clue has a subject of its own, and is not of a kind that the puzzle has plenty of."""
    subjects, families = {each.subject for each in taken}, list(map(_kind, taken))
    # A sky has no regions, so only listed cells tie its clues to the map.
    most = {_PAIR: most_pairs, _LISTED: len(world.cells) // 3 if world.ring else _MOST_OF_A_FAMILY}
    plenty = {family for family in families if families.count(family) >= most.get(family, _MOST_OF_A_FAMILY)}
    listed = [each.clue.what for each in taken if is_listed(each.clue)]
    much_listed = {what for what in listed if listed.count(what) >= _MOST_LISTED_OF_A_CONTENT}
    may_be_exact = sum(_is_exact(world, each.clue) for each in taken) < _MOST_EXACT
    return lambda candidate: (
        candidate.subject not in subjects
        and not (plenty and _kind(candidate) in plenty)
        and not (candidate.clue.what in much_listed and is_listed(candidate.clue))
        and (may_be_exact or not _is_exact(world, candidate.clue))
    )


def is_listed(clue: Clue) -> bool:
    """Whether it is a count in cells that it names by number."""
    return isinstance(clue, Count) and not isinstance(clue.where, str)


def _kind(candidate: Candidate) -> str:
    """Counts in listed cells all read alike, whatever their family."""
    return _LISTED if is_listed(candidate.clue) and candidate.family != _PAIR else candidate.family


def _is_exact(world: World, clue: Clue) -> bool:
    """Whether it says that just so many of a content's members, neither all nor none, are somewhere."""
    if isinstance(clue, Band) or is_listed(clue):
        return False
    return 0 < clue.min == clue.max < world.totals[clue.what[0]]
