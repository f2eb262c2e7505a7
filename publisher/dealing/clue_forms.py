"""Building blocks for a game's pools of clues."""

from collections.abc import Iterable, Iterator
from string import capwords

from publisher.model.clues import Related
from publisher.model.world import EMPTY, World
from publisher.text.english import Phrasebook


def heading(content: str, world: World, words: Phrasebook) -> str:
    if content == EMPTY:
        return capwords(f"empty {words.cell.many}")
    noun = words.nouns[content]
    return capwords(noun.one if world.totals[content] == 1 else noun.many)


def title(contents: Iterable[str], world: World, words: Phrasebook) -> str:
    """The same pair always gets the same title, so that two topics cannot share a pair under different names."""
    ordered = sorted(set(contents), key=lambda content: (content != world.hidden, world.contents.index(content)))
    return " & ".join(heading(content, world, words) for content in ordered)


def none_some_all(what: str, relation: str, to: str, world: World) -> Iterator[Related]:
    """No, at least one, and every `what` stands in the relation to a `to`."""
    total = world.totals[what]
    if what == to and total == 1:
        return
    for least, most in dict.fromkeys([(0, 0), (1, total), (total, total)]):
        yield Related((what,), relation, (to,), (1, world.totals[to]), least, most)
