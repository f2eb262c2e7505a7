"""Clues, facts and topic titles in the language being printed. Pages come here, and never read a record's `text`."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib import import_module

from publisher.model.clues import Clue, PuzzleClue
from publisher.model.subjects import Subject, subject_of
from publisher.model.world import Cells, Fact, World
from publisher.text.grammar import Grammar
from publisher.text.phrases import capital as capital
from publisher.translation import ENGLISH, language


def words_for(world: World, puzzle: bool = False, code: str | None = None) -> Grammar:
    """In the language being printed, unless `code` names one. A puzzle's wording says "empty" for "truly empty"."""
    return _words_for(world, puzzle, code or language())


@lru_cache(16)
def _words_for(world: World, puzzle: bool, code: str) -> Grammar:
    return grammar_of(code)(world, puzzle)


@cache
def grammar_of(code: str) -> type[Grammar]:
    """A language's module has the language's English name: `german` for de, `portuguese_brazil` for pt_BR."""
    name = "english"
    if code != ENGLISH:
        # English pages do not wait for Babel to load.
        from babel import Locale

        name = "_".join(re.findall(r"\w+", str(Locale.parse(code).english_name).lower()))
    grammar: type[Grammar] = import_module(f"publisher.text.languages.{name}").GRAMMAR
    return grammar


def say_clue(clue: PuzzleClue, world: World) -> str:
    return words_for(world).say_clue(clue)


def say_fact(fact: Fact, world: World) -> str:
    """As in: Area 7 has no toad."""
    return words_for(world).say_fact(fact)


def say_species_rule(parts: Sequence[Clue], dead_ends: Cells, world: World) -> str:
    return words_for(world).say_species_rule(parts, dead_ends)


def say_subject(subject: Subject, world: World) -> str:
    """As in: Lories & Toads."""
    return words_for(world).say_subject(subject)


def topic_title(clue: Clue, world: World) -> str:
    return say_subject(subject_of(clue, world), world)


def name(content: str, world: World, plural: bool = False) -> str:
    """The bare noun, for a label or a list: "gas cloud". It will not agree with a sentence built round it."""
    return words_for(world).name(content, plural)


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """As in: 2, 3 and 5. `joiner` is "and" or "or", whatever the language."""
    return grammar_of(language()).listed(items, joiner)
