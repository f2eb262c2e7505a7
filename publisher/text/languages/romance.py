"""What Spanish and French do alike: two genders, no cases, and the same order of words.

A lexicon's relation holds {target}, and the endings that agree with the subject.
"""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from publisher.model.world import EMPTY, Cells
from publisher.text.clauses import NounPhrase, Quantifier
from publisher.text.grammar import Grammar
from publisher.text.lexicon import Noun
from publisher.text.phrases import Case


class Romance(Grammar):
    with_word: ClassVar[str]
    types: ClassVar[Noun]
    """As in: different types among. A list of names follows it."""

    def numbered(self, cells: Cells, joiner: str, case: Case) -> str:
        the = NounPhrase(Quantifier.THE, several=joiner == "and" and len(cells) > 1)
        return f"{self.inflected(the, self.cell, case)} {self.listed(map(str, cells), joiner)}"

    def empty_noun(self, truly: bool) -> Noun:
        cell, words = self.cell, f"{self.forms.truly} " * truly + self.forms.empty.adjective
        one, many = (self.agreeing(words, cell, plural) for plural in (False, True))
        return Noun(f"{cell.one} {one}", f"{cell.many} {many}", cell.gender)

    def one_of(self, contents: Sequence[str]) -> Noun:
        names = self.listed((self.name(each) for each in contents if each != EMPTY), "or")
        if EMPTY in contents:
            return replace(self.noun(EMPTY), tail=f" {self.forms.joiners['or']} {self.with_word} {names}")
        return replace(self.cell, tail=f" {self.with_word} {names}")

    def type_among(self, contents: Sequence[str]) -> Noun:
        return replace(self.types, tail=f" {self.listed(map(self.name, contents))}")
