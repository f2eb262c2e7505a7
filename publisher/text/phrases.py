"""Names and phrases in one language, which are safe to put into a whole sentence from a catalogue."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, Literal

from publisher.dealing.setting import APPEARS_EMPTY
from publisher.model.world import EMPTY, Cells, World
from publisher.text.clauses import NounPhrase, Quantifier, all_of, between
from publisher.text.forms import Forms, State
from publisher.text.lexicon import Noun, read_lexicon

Case = Literal["", "acc", "dat"]
"""The nominative has no name, so that it is what a plain placeholder gives."""


class Phrase(str):
    """A noun phrase. A placeholder picks its case, as in "zu {what:dat}"."""

    plural: bool
    _cases: Mapping[str, str]

    @classmethod
    def of(cls, cases: Mapping[str, str], plural: bool) -> "Phrase":
        phrase = cls(cases[""])
        phrase.plural, phrase._cases = plural, cases
        return phrase

    def __format__(self, case: str) -> str:
        return self._cases[case]


class Phrases(ABC):
    code: ClassVar[str]
    forms: ClassVar[Forms]
    cases: ClassVar[tuple[Case, ...]] = ("",)

    def __init__(self, world: World, puzzle: bool = False) -> None:
        """A puzzle has no surveys, so nothing there merely appears empty, and "empty" needs no "truly"."""
        self.world, self.puzzle = world, puzzle
        self.lexicon = read_lexicon(world.lexicon, self.code)
        self.cell = self.lexicon.cell

    @abstractmethod
    def inflected(self, phrase: NounPhrase, noun: Noun, case: Case) -> str:
        """As in: at least two other toads."""

    @abstractmethod
    def portion(self, amount: NounPhrase, noun: Noun) -> str:
        """The amount with its noun left out: at least two; none."""

    @abstractmethod
    def numbered(self, cells: Cells, joiner: str, case: Case) -> str:
        """As in: area 3; area 3 or 9; areas 3 and 9."""

    @abstractmethod
    def empty_noun(self, truly: bool) -> Noun:
        """As in: truly empty area."""

    @abstractmethod
    def one_of(self, contents: Sequence[str]) -> Noun:
        """One noun for several contents, so that one count plainly covers them all."""

    @abstractmethod
    def type_among(self, contents: Sequence[str]) -> Noun:
        """The noun that counts how many of these contents occur."""

    @classmethod
    def listed(cls, items: Iterable[str], joiner: str = "and") -> str:
        """As in: 2, 3 and 5. `joiner` is "and" or "or", whatever the language."""
        *most, last = items
        return f"{', '.join(most)} {cls.joiner_before(last, joiner)} {last}" if most else last

    @classmethod
    def joiner_before(cls, word: str, joiner: str) -> str:
        return cls.forms.joiners[joiner]

    @classmethod
    def number(cls, number: int) -> str:
        return str(number)

    def polished(self, text: str) -> str:
        """Makes the contractions and elisions that the language requires between words."""
        return " ".join(filter(None, text.split(" ")))

    def sentence(self, text: str) -> str:
        """Finishes a sentence from a catalogue, once phrases have been put into it."""
        return capital(self.polished(text))

    def name(self, content: str, plural: bool = False) -> str:
        """The bare noun, for a label or a list: "gas cloud". It will not agree with a sentence built round it."""
        return self.polished(self.bare(self.noun(content), plural))

    def label(self, content: str) -> str:
        """What a cell is marked as: "gas cloud", "truly empty", "appears empty"."""
        if content == APPEARS_EMPTY:
            state = self.forms.appears_empty
            return self.polished(f"{state.verbs[0]} {self.agreeing(state.adjective, self.cell, plural=False)}")
        if content == EMPTY:
            return self.polished(self.agreeing(self.empty_state.adjective, self.cell, plural=False))
        return self.name(content)

    def tally(self, content: str) -> str:
        """How many there are: "4 lories", "5 truly empty"."""
        total = self.world.totals[content]
        if content == EMPTY:
            return self.polished(f"{total} {self.empties(total)}")
        return f"{total} {self.name(content, total > 1)}"

    def cell_name(self, cell: int) -> str:
        """A label: "area 7"."""
        return f"{self.cell.one} {cell}"

    def the(self, *contents: str) -> Phrase:
        """As in: the python; the toads."""
        return self.noun_phrase(NounPhrase(Quantifier.THE, contents, several=self.world.total(contents) > 1))

    def a(self, *contents: str, plural: bool = False) -> Phrase:
        """As in: a toad; toads; and, as there is only one, the python."""
        if self.world.total(contents) == 1:
            return self.the(*contents)
        return self.noun_phrase(NounPhrase(Quantifier.INDEFINITE, contents, several=plural))

    def no(self, *contents: str) -> Phrase:
        return self.noun_phrase(NounPhrase(Quantifier.NO, contents))

    def everyone(self, contents: tuple[str, ...]) -> Phrase:
        """As in: both toads; all the lories."""
        return self.noun_phrase(all_of(contents, self.world.total(contents)))

    def counted(self, count: int, *contents: str) -> Phrase:
        """As in: no toad; one toad; two toads."""
        return self.noun_phrase(NounPhrase(Quantifier.NUMBER, contents, (count,))) if count else self.no(*contents)

    def last(self, count: int, *contents: str) -> Phrase:
        """As in: the last toad; the last two lories."""
        return self.noun_phrase(NounPhrase(Quantifier.LAST, contents, (count,)))

    def amount(self, least: int, most: int, *contents: str) -> Phrase:
        """As in: exactly one toad; at least two lories."""
        return self.noun_phrase(between(least, most, self.world.total(contents), contents))

    def shape(self, content: str) -> Phrase:
        """As in: the diamond."""
        return self.phrase(NounPhrase(Quantifier.THE), self.lexicon.shapes[content])

    def witness(self, place: int) -> Phrase:
        """Counting from 0: the guide, the cook, the pilot."""
        return self.phrase(NounPhrase(Quantifier.THE), self.forms.witnesses[place])

    def cells(self, cells: Cells, joiner: str = "and") -> Phrase:
        """As in: area 3; area 3 or 9; areas 3 and 9."""
        return self._declined(partial(self.numbered, cells, joiner), plural=len(cells) > 1 and joiner == "and")

    def cell_count(self, count: int) -> Phrase:
        """In figures: "5 sectors"."""
        return self._declined(lambda case: f"{count} {self.bare(self.cell, count != 1, case)}", plural=count != 1)

    def place(self, where: str | Cells, together: bool = True) -> str:
        """As in: in the swamp; in areas 1, 2 and 3; or, for one thing, in area 1, 2 or 3."""
        if isinstance(where, str):
            words = self.lexicon.regions[where]
        elif not where:
            words = self.forms.nowhere.format(cell=self.cell.one)
        elif together and len(where) > 1:
            words = self.forms.in_several.format(cells=self.cells(where))
        else:
            words = self.forms.in_one.format(cells=self.cells(where, "or"))
        return self.polished(words)

    def noun_phrase(self, phrase: NounPhrase) -> Phrase:
        return self.phrase(phrase, self.head(phrase))

    def phrase(self, phrase: NounPhrase, noun: Noun) -> Phrase:
        """The phrase's quantifier before any noun, such as `cell`."""
        if phrase.quantifier == Quantifier.NONE:
            return self._declined(lambda case: self.portion(phrase.but(Quantifier.NO), noun), plural=False)
        return self._declined(partial(self.inflected, phrase, noun), phrase.plural)

    def noun(self, content: str) -> Noun:
        return self.empty_noun(truly=not self.puzzle) if content == EMPTY else self.lexicon.nouns[content]

    def head(self, phrase: NounPhrase) -> Noun:
        group = self.lexicon.group_type if phrase.types else self.lexicon.group
        if group and self.is_group(phrase.contents):
            return group
        if phrase.types:
            return self.type_among(phrase.contents)
        return self.noun(*phrase.contents) if len(phrase.contents) == 1 else self.one_of(phrase.contents)

    def compared(self, contents: tuple[str, ...]) -> Noun:
        """The noun for one side of a comparison."""
        return self.head(NounPhrase(Quantifier.INDEFINITE, contents, several=True))

    def is_group(self, contents: Sequence[str]) -> bool:
        """Whether these are all the animals that this world has."""
        return bool(self.lexicon.group) and len(contents) > 1 and set(contents) == set(self.world.visible)

    def bare(self, noun: Noun, plural: bool = False, case: Case = "") -> str:
        return (noun.many if plural else noun.one) + noun.tail

    def empties(self, count: int) -> str:
        """The words after the number in "5 truly empty"."""
        return self.agreeing(self.empty_state.adjective, self.cell, count > 1)

    @property
    def empty_state(self) -> State:
        state = self.forms.empty
        return state if self.puzzle else replace(state, adjective=f"{self.forms.truly} {state.adjective}")

    def agreeing(self, form: str, noun: Noun, plural: bool, **words: str) -> str:
        """Fills in a form. Its {o}, {e} and {f} are endings that show the noun's gender, and {s} is the plural's."""
        o, e, f = ("a", "e", "ve") if noun.gender == "f" else ("o", "", "f")
        return form.format(o=o, e=e, f=f, s="s" * plural, **words)

    def _declined(self, in_case: Callable[[Case], str], plural: bool) -> Phrase:
        return Phrase.of({case: self.polished(in_case(case)) for case in self.cases}, plural)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
