"""What Spanish and French do alike: two genders, no cases, and the same order of words."""

from dataclasses import dataclass

from publisher.model.world import EMPTY, Cells, World
from publisher.text.clauses import NounPhrase
from publisher.text.grammar import Grammar, are_the_animals


@dataclass(frozen=True)
class Noun:
    one: str
    many: str
    feminine: bool = False

    def followed_by(self, words: str) -> "Noun":
        return Noun(f"{self.one} {words}", f"{self.many} {words}", self.feminine)


class Romance(Grammar[Noun]):
    """Its `nouns` also hold "animal", "animal type" and "type among", which a list of names follows."""

    articles: tuple[str, str]
    """The definite ones, masculine and feminine."""
    with_word: str
    or_fewer: str

    def numbered(self, cells: Cells, world: World) -> str:
        """As in: area 3 or 9."""
        cell = self.cell(world)
        return f"{self.articles[cell.feminine]} {cell.one} {self.listed(map(str, cells), 'or')}"

    def distance(self, relation: str, world: World) -> str:
        """As in: 1 or 2 areas."""
        cell, most = self.cell(world), int(relation.removeprefix("within-"))
        near = {1: f"1 {cell.one}", 2: f"{self.listed('12', 'or')} {cell.many}"}
        return near.get(most, f"{most} {cell.many} {self.or_fewer}")

    def head(self, phrase: NounPhrase, world: World) -> Noun:
        """Several contents go under one noun, so that one count plainly covers them all."""
        if are_the_animals(phrase.contents, world):
            return self.nouns["animal type" if phrase.types else "animal"]
        if phrase.types:
            return self.nouns["type among"].followed_by(self.listed(self.name(each, world) for each in phrase.contents))
        if len(phrase.contents) == 1:
            return self.noun(phrase.contents[0], world)
        names = self.listed((self.name(each, world) for each in phrase.contents if each != EMPTY), "or")
        if EMPTY in phrase.contents:
            return self.noun(EMPTY, world).followed_by(f"{self.joiners['or']} {self.with_word} {names}")
        return self.cell(world).followed_by(f"{self.with_word} {names}")
