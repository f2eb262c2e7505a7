"""What the sentence builders of the translated languages share. A language adds only its words and their order."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Generic, Protocol, TypeVar

from publisher.model.clues import Band, Clue, Count, Related
from publisher.model.subjects import Subject
from publisher.model.world import EMPTY, Cells, Fact, World
from publisher.text.clauses import Clause, NounPhrase, Quantifier, all_of, clause_of, row_length


class Named(Protocol):
    """A language's noun may hold whatever else its grammar needs."""

    @property
    def one(self) -> str: ...
    @property
    def many(self) -> str: ...


Noun = TypeVar("Noun", bound=Named)


class Grammar(ABC, Generic[Noun]):
    """The abstract methods return a sentence with no capital and no full stop."""

    nouns: Mapping[str, Noun]
    """One for each content but the empty one, and for "area", "sector", "empty area" and "empty sector"."""
    headings: ClassVar[Mapping[str, str]]
    """For topic titles: the aspects in `model.subjects`, "empty area" and "empty sector"."""
    joiners: ClassVar[Mapping[str, str]]
    """The words for "and" and "or", and for the "&" of a title."""

    @abstractmethod
    def placed(self, clause: Clause, where: str | Cells, world: World) -> str:
        """As in: no toad is in the swamp."""

    @abstractmethod
    def related(self, clause: Clause, target: NounPhrase, relation: str, world: World) -> str:
        """As in: each lory is adjacent to at least one toad."""

    @abstractmethod
    def consecutive(self, subject: NounPhrase, world: World) -> str:
        """As in: both comets are in consecutive sectors."""

    @abstractmethod
    def banded(self, subject: NounPhrase, size: int, world: World) -> str:
        """As in: both comets lie in one band of at most 6 sectors."""

    @abstractmethod
    def absent(self, cell: int, content: str, world: World) -> str:
        """As in: area 7 has no toad."""

    @abstractmethod
    def no_dead_end(self, subject: NounPhrase, cells: Cells, world: World) -> str:
        """As in: it is not in a dead end (area 3 or 9)."""

    def polished(self, text: str) -> str:
        """Makes the contractions and elisions that the language requires between words."""
        return text

    def say_clue(self, clue: Clue, world: World) -> str:
        return self._sentence(self._clue(clue, world))

    def say_fact(self, fact: Fact, world: World) -> str:
        return self._sentence(self.absent(*fact, world))

    def say_species_rule(self, parts: Sequence[Clue], dead_ends: Cells, world: World) -> str:
        said = [self._clue(part, world, again=index > 0) for index, part in enumerate(parts)]
        if dead_ends:
            subject = NounPhrase(Quantifier.IT if said else Quantifier.THE, (world.hidden,))
            said.append(self.no_dead_end(subject, dead_ends, world))
        return " ".join(map(self._sentence, said))

    def say_subject(self, subject: Subject, world: World) -> str:
        headings = (
            self.headings.get(_key(part, world)) or self.name(part, world, world.totals[part] > 1) for part in subject
        )
        return _capital(self.listed(headings, "&"))

    def name(self, content: str, world: World, plural: bool = False) -> str:
        noun = self.noun(content, world)
        return noun.many if plural else noun.one

    def listed(self, items: Iterable[str], joiner: str = "and") -> str:
        *most, last = items
        return f"{', '.join(most)} {self.joiner_before(last, joiner)} {last}" if most else last

    def joiner_before(self, word: str, joiner: str) -> str:
        return self.joiners[joiner]

    def noun(self, content: str, world: World) -> Noun:
        return self.nouns[_key(content, world)]

    def cell(self, world: World) -> Noun:
        return self.nouns[_cell_key(world)]

    def _clue(self, clue: Clue, world: World, again: bool = False) -> str:
        if isinstance(clue, Band):
            total = world.total(clue.what)
            subject = all_of(clue.what, total)
            return self.consecutive(subject, world) if clue.size == total else self.banded(subject, clue.size, world)
        if isinstance(clue, Related) and (length := row_length(clue, world)):
            return self.consecutive(NounPhrase(Quantifier.AT_LEAST, clue.what, (length,)), world)
        clause = clause_of(clue, world)
        if again and clause.subject == NounPhrase(Quantifier.THE, (world.hidden,)):
            clause = replace(clause, subject=NounPhrase(Quantifier.IT, clue.what))
        if isinstance(clue, Count):
            return self.placed(clause, clue.where, world)
        assert clause.target
        return self.related(clause, clause.target, clue.relation, world)

    def _sentence(self, words: str) -> str:
        return f"{_capital(self.polished(' '.join(filter(None, words.split(' ')))))}."


def are_the_animals(contents: Sequence[str], world: World) -> bool:
    return not world.ring and set(contents) == set(world.visible)


def _cell_key(world: World) -> str:
    return "sector" if world.ring else "area"


def _key(content: str, world: World) -> str:
    return f"empty {_cell_key(world)}" if content == EMPTY else content


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
