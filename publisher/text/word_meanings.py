"""Short meanings of the words in a puzzle's clues and rules, for a page that has no glossary to turn to.

A key of a lexicon's `meanings` lists, with spaces between, how the ideas that it explains begin. An idea is a
relation, a region, or one of those that `_ideas` names.
"""

from collections.abc import Iterable, Iterator
from typing import assert_never

from publisher.model.clues import Alike, Band, Compare, Count, If, Related, Shape, Some, Statement, parts_of
from publisher.model.world import EMPTY, World
from publisher.text.clauses import in_a_row
from publisher.text.grammar import Grammar, is_testimony
from publisher.text.sentences import words_for
from publisher.translation import N_, _

_OF_ANY_GAME = {
    "if": (N_("If"), N_("when the first part is false, the clue says nothing about the second.")),
    "mistaken": (N_("Mistaken"), N_("what that person says is false. The other two are right.")),
}


def word_meanings(clues: Iterable[Statement], world: World) -> list[tuple[str, str]]:
    """Each word that these clues or the rules use, and its meaning, in the language being printed."""
    words, last = words_for(world, puzzle=True), len(world.cells)
    used = {"empty", *(idea for statement in (*clues, *world.all_rules) for idea in _ideas(statement, words))}
    kinds = words.listed(map(words.name, world.visible), "or")
    own = [
        (words.polished(word), words.polished(meaning.format(last=last, opposite=last // 2 + 1, kinds=kinds)))
        for key, (word, meaning) in words.lexicon.meanings.items()
        if any(idea.startswith(tuple(key.split())) for idea in used)
    ]
    return own + [(_(word), _(meaning)) for idea, (word, meaning) in _OF_ANY_GAME.items() if idea in used]


def _ideas(statement: Statement, words: Grammar) -> Iterator[str]:
    match statement:
        case Shape():
            yield "shape"
        case Band():
            yield "consecutive" if statement.size == words.world.total(statement.what) else "band"
        case Count():
            yield from _named(words, statement.where, statement.what)
        case Related():
            relation = "consecutive" if in_a_row(statement, words.world) else statement.relation
            yield from _named(words, relation, statement.what, statement.to)
        case Compare():
            for side in (statement.left, statement.right):
                yield from _named(words, side.where, side.what)
        case Alike():
            yield "alike"
        case If() | Some():
            yield "if" if isinstance(statement, If) else "mistaken" if is_testimony(statement) else "some"
            for part in parts_of(statement):
                yield from _ideas(part, words)
        case _:
            assert_never(statement)


def _named(words: Grammar, place: str | tuple[int, ...], *groups: tuple[str, ...]) -> Iterator[str]:
    if isinstance(place, str):
        yield place
    for group in groups:
        if words.is_group(group):
            yield "group"
        if set(group) == {EMPTY, words.world.hidden}:
            yield "disguise"
