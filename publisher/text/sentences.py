"""Clues, facts and topic titles in the language being printed. Pages come here, and never read a record's `text`."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import Protocol, cast

from publisher.model.clues import Clue
from publisher.model.subjects import Subject, subject_of
from publisher.model.world import Cells, Fact, World
from publisher.translation import ENGLISH, language


class SentenceBuilder(Protocol):
    """The module `english` is one. Each other language's module holds one, `BUILDER`: see `grammar`."""

    def say_clue(self, clue: Clue, world: World) -> str: ...
    def say_fact(self, fact: Fact, world: World) -> str: ...
    def say_species_rule(self, parts: Sequence[Clue], dead_ends: Cells, world: World) -> str: ...
    def say_subject(self, subject: Subject, world: World) -> str: ...
    def name(self, content: str, world: World, plural: bool = False) -> str: ...
    def listed(self, items: Iterable[str], joiner: str = "and") -> str: ...


def builder() -> SentenceBuilder:
    return builder_for(language())


@cache
def builder_for(code: str) -> SentenceBuilder:
    """A language's module has the language's English name: `german` for de, `portuguese_brazil` for pt_BR."""
    if code == ENGLISH:
        return cast(SentenceBuilder, import_module("publisher.text.english"))
    # English pages do not wait for Babel to load.
    from babel import Locale

    words = re.findall(r"\w+", str(Locale.parse(code).english_name).lower())
    return cast(SentenceBuilder, import_module(f"publisher.text.{'_'.join(words)}").BUILDER)


def say_clue(clue: Clue, world: World) -> str:
    return builder().say_clue(clue, world)


def say_fact(fact: Fact, world: World) -> str:
    """As in: Area 7 has no toad."""
    return builder().say_fact(fact, world)


def say_species_rule(parts: Sequence[Clue], dead_ends: Cells, world: World) -> str:
    return builder().say_species_rule(parts, dead_ends, world)


def say_subject(subject: Subject, world: World) -> str:
    """As in: Lories & Toads."""
    return builder().say_subject(subject, world)


def topic_title(clue: Clue, world: World) -> str:
    return say_subject(subject_of(clue, world), world)


def name(content: str, world: World, plural: bool = False) -> str:
    """The bare noun, for a label or a list: "gas cloud". It will not agree with a sentence built round it."""
    return builder().name(content, world, plural)


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """As in: 2, 3 and 5. `joiner` is "and" or "or", whatever the language."""
    return builder().listed(items, joiner)
