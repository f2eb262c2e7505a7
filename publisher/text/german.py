"""Clues in German. A sentence's subject is nominative, and most relations put their target in the dative."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from publisher.model.world import EMPTY, Cells, World
from publisher.text.clauses import Clause, NounPhrase, Quantifier
from publisher.text.grammar import Grammar, are_the_animals

Gender = Literal["m", "f", "n"]


@dataclass(frozen=True)
class Noun:
    singular: str
    plural: str
    gender: Gender
    adjective: str = ""
    """Without its ending."""
    weak: bool = False
    """Der Komet, but dem Kometen."""
    proper: bool = False
    """Takes no article."""
    tail: str = ""

    @property
    def one(self) -> str:
        return self.declined(_STRONG[self.gender], plural=False, dative=False)

    @property
    def many(self) -> str:
        return self.declined("e", plural=True, dative=False)

    def declined(self, ending: str, plural: bool, dative: bool, other: bool = False) -> str:
        word = self.plural if plural or (dative and self.weak) else self.singular
        if plural and dative and word[-1] not in "ns":
            word += "n"
        adjectives = [stem + ending for stem in ("ander" * other, self.adjective) if stem]
        return " ".join((*adjectives, word)) + self.tail


@dataclass(frozen=True)
class Relation:
    words: str
    to_none: str = ""
    """The order of words with "kein" before the target. With none, the sentence says "nicht ... irgendein"."""
    dative: bool = True


_STRONG = {"m": "er", "f": "e", "n": "es"}
_DATIVE = {"m": "em", "f": "er", "n": "em"}
_THE = {"m": "der", "f": "die", "n": "das"}
_CONTRACTIONS = {"zu dem": "zum", "zu der": "zur", "von dem": "vom"}

_NOUNS = {
    "area": Noun("Gebiet", "Gebiete", "n"),
    "empty area": Noun("Gebiet", "Gebiete", "n", "wirklich leer"),
    "lory": Noun("Lori", "Loris", "m"),
    "cuscus": Noun("Kuskus", "Kuskuse", "m"),
    "toad": Noun("Kröte", "Kröten", "f"),
    "python": Noun("Python", "Pythons", "m"),
    "lost": Noun("Art", "Arten", "f", "Verschollen"),
    "sector": Noun("Sektor", "Sektoren", "m"),
    "empty sector": Noun("Sektor", "Sektoren", "m", "wirklich leer"),
    "comet": Noun("Komet", "Kometen", "m", weak=True),
    "asteroid": Noun("Asteroid", "Asteroiden", "m", weak=True),
    "gas-cloud": Noun("Gaswolke", "Gaswolken", "f"),
    "dwarf-planet": Noun("Zwergplanet", "Zwergplaneten", "m", weak=True),
    "planet-x": Noun("Planet X", "Planet X", "m", proper=True),
}
_HEADINGS = {
    "empty area": "leere Gebiete",
    "empty sector": "leere Sektoren",
    "terrain": "Gelände",
    "coast": "Küste",
    "mountains": "Berge",
    "animals": "Tiere",
}
_JOINERS = {"and": "und", "or": "oder", "&": "&"}
_REGIONS = {
    "rainforest": "im Regenwald",
    "swamp": "im Sumpf",
    "hills": "in den Hügeln",
    "coast": "an der Küste",
    "inland": "im Inland",
    "by-mountain": "neben den Bergen",
}
_DIRECTIONS = {
    "north": "nördlich",
    "north-east": "nordöstlich",
    "south-east": "südöstlich",
    "south": "südlich",
    "south-west": "südwestlich",
    "north-west": "nordwestlich",
}
_RELATIONS = {
    "adjacent": Relation("zu {} benachbart", "zu {} benachbart"),
    "opposite": Relation("direkt gegenüber von {}", "{} direkt gegenüber"),
    "across-mountain": Relation("durch einen Berg von {} getrennt", "von {} durch einen Berg getrennt"),
    "same-terrain": Relation("im selben Gelände wie {}", dative=False),
    **{way: Relation(f"in gerader Linie {word} von {{}}") for way, word in _DIRECTIONS.items()},
}
_AMOUNTS = {
    Quantifier.BOTH: "beide",
    Quantifier.ALL: "alle {}",
    Quantifier.EXACTLY: "genau {}",
    Quantifier.AT_LEAST: "mindestens {}",
    Quantifier.AT_MOST: "höchstens {}",
    Quantifier.EITHER: "{} oder {}",
    Quantifier.BETWEEN: "{} bis {}",
}


class German(Grammar[Noun]):
    nouns, headings, joiners = _NOUNS, _HEADINGS, _JOINERS

    def placed(self, clause: Clause, where: str | Cells, world: World) -> str:
        if isinstance(where, str):
            place = _REGIONS[where]
        elif not where:
            place = "nirgends"
        elif clause.subject.numbers and len(where) > 1:
            cells = self.cell(world).declined("", plural=True, dative=True)
            place = f"in den {cells} {self.listed(map(str, where))} (zusammengezählt)"
        else:
            place = f"in {self._numbered(where, world)}"
        return f"{self._opening(clause, world)} {place}"

    def related(self, clause: Clause, target: NounPhrase, relation: str, world: World) -> str:
        wording = _RELATIONS.get(relation) or self._distance(int(relation.removeprefix("within-")), world)
        words = wording.words
        if target.quantifier == Quantifier.ANY and not clause.denied:
            target = replace(target, quantifier=Quantifier.A)
        elif target.quantifier == Quantifier.ANY and wording.to_none:
            clause, target = replace(clause, denied=False), replace(target, quantifier=Quantifier.NO)
            words = wording.to_none
        predicate = words.format(self._phrase(target, world, wording.dative))
        return f"{self._opening(clause, world)} {'jeweils' * clause.separately} {predicate}"

    def consecutive(self, subject: NounPhrase, world: World) -> str:
        return f"{self._phrase(subject, world)} sind in aufeinanderfolgenden Sektoren"

    def banded(self, subject: NounPhrase, size: int, world: World) -> str:
        return f"{self._phrase(subject, world)} liegen in einem Band aus höchstens {size} Sektoren"

    def absent(self, cell: int, content: str, world: World) -> str:
        none = self._phrase(NounPhrase(Quantifier.NO, (content,)), world)
        return f"in {self._numbered((cell,), world)} ist {none}"

    def no_dead_end(self, subject: NounPhrase, cells: Cells, world: World) -> str:
        return f"{self._phrase(subject, world)} ist in keiner Sackgasse ({self._numbered(cells, world)})"

    def polished(self, text: str) -> str:
        return re.sub(rf"\b(?:{'|'.join(_CONTRACTIONS)})\b", lambda found: _CONTRACTIONS[found[0]], text)

    def _opening(self, clause: Clause, world: World) -> str:
        verb = "sind" if clause.subject.plural else "ist"
        return f"{self._phrase(clause.subject, world)} {verb} {'nicht' * clause.denied}"

    def _numbered(self, cells: Cells, world: World) -> str:
        return f"{self.cell(world).one} {self.listed(map(str, cells), 'or')}"

    def _distance(self, most: int, world: World) -> Relation:
        cell = self.cell(world)
        span = f"1 {cell.one}" if most == 1 else f"1 {'oder' if most == 2 else 'bis'} {most} {cell.many}"
        return Relation(f"{span} von {{}} entfernt", f"von {{}} {span} entfernt")

    def _phrase(self, phrase: NounPhrase, world: World, dative: bool = False) -> str:
        noun, quantifier = self._head(phrase, world), phrase.quantifier
        if quantifier == Quantifier.IT:
            return {"m": "er", "f": "sie", "n": "es"}[noun.gender]
        if noun.proper and quantifier == Quantifier.THE:
            return noun.one
        # An adjective shows the gender only where the word before it does not.
        if phrase.plural:
            ending = "en" if dative or quantifier in (Quantifier.BOTH, Quantifier.ALL) else "e"
            amount = _AMOUNTS.get(quantifier, f"beliebig viel{ending}").format(*phrase.numbers)
        elif quantifier in (Quantifier.THE, Quantifier.EACH):
            ending = "en" if dative else "e"
            the = f"d{_DATIVE[noun.gender]}" if dative else _THE[noun.gender]
            amount = the if quantifier == Quantifier.THE else f"jed{_STRONG[noun.gender]}"
        else:
            ending = "en" if dative else _STRONG[noun.gender]
            one = "ein" + (_DATIVE[noun.gender] if dative else "e" * (noun.gender == "f"))
            articles = {Quantifier.A: "{}", Quantifier.NO: "k{}", Quantifier.ANY: "irgend{}"}
            amount = {**_AMOUNTS, **articles}[quantifier].format(one)
        return f"{amount} {noun.declined(ending, phrase.plural, dative, phrase.other)}"

    def _head(self, phrase: NounPhrase, world: World) -> Noun:
        """Several contents go under one noun, so that one count plainly covers them all."""
        different = "verschieden" * phrase.plural
        if are_the_animals(phrase.contents, world):
            return Noun("Tierart", "Tierarten", "f", different) if phrase.types else Noun("Tier", "Tiere", "n")
        labels = ["„wirklich leer“" if each == EMPTY else self.name(each, world) for each in phrase.contents]
        if phrase.types:
            return Noun("Sorte", "Sorten", "f", different, tail=f" aus {self.listed(labels)}")
        if len(labels) > 1:
            return replace(self.cell(world), tail=f" mit {self.listed(labels, 'or')}")
        return self.noun(phrase.contents[0], world)


BUILDER = German()
