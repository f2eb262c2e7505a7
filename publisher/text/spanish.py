"""Clues in Spanish. "Un" also means "one", so "at least one toad" is always "algún sapo"."""

import re

from publisher.model.world import Cells, World
from publisher.text.clauses import Clause, NounPhrase, Quantifier
from publisher.text.romance import Noun, Romance

_NOUNS = {
    "area": Noun("zona", "zonas", feminine=True),
    "empty area": Noun("zona realmente vacía", "zonas realmente vacías", feminine=True),
    "lory": Noun("lori", "loris"),
    "cuscus": Noun("cuscús", "cuscuses"),
    "toad": Noun("sapo", "sapos"),
    "python": Noun("pitón", "pitones", feminine=True),
    "lost": Noun("Especie Perdida", "Especies Perdidas", feminine=True),
    "animal": Noun("animal", "animales"),
    "animal type": Noun("tipo de animal", "tipos distintos de animal"),
    "type among": Noun("tipo de entre", "tipos distintos de entre"),
    "sector": Noun("sector", "sectores"),
    "empty sector": Noun("sector realmente vacío", "sectores realmente vacíos"),
    "comet": Noun("cometa", "cometas"),
    "asteroid": Noun("asteroide", "asteroides"),
    "gas-cloud": Noun("nube de gas", "nubes de gas", feminine=True),
    "dwarf-planet": Noun("planeta enano", "planetas enanos"),
    "planet-x": Noun("Planeta X", "Planetas X"),
}
_HEADINGS = {
    "empty area": "zonas vacías",
    "empty sector": "sectores vacíos",
    "terrain": "terreno",
    "coast": "costa",
    "mountains": "montañas",
    "animals": "animales",
}
_JOINERS = {"and": "y", "or": "o", "&": "y"}
_REGIONS = {
    "rainforest": "en la selva",
    "swamp": "en el pantano",
    "hills": "en las colinas",
    "coast": "en la costa",
    "inland": "en el interior",
    "by-mountain": "junto a las montañas",
}
_DIRECTIONS = {
    "north": "norte",
    "north-east": "noreste",
    "south-east": "sureste",
    "south": "sur",
    "south-west": "suroeste",
    "north-west": "noroeste",
}
# {o} and {s} are the endings that agree with the subject.
_RELATIONS = {
    "adjacent": "adyacente{s} a {target}",
    "opposite": "justo enfrente de {target}",
    "across-mountain": "separad{o}{s} de {target} por una montaña",
    "same-terrain": "en el mismo terreno que {target}",
    **{way: f"en línea recta al {word} de {{target}}" for way, word in _DIRECTIONS.items()},
}
# Masculine and feminine.
_DETERMINERS = {
    Quantifier.THE: ("el", "la"),
    Quantifier.NO: ("ningún", "ninguna"),
    Quantifier.ANY: ("ningún", "ninguna"),
    Quantifier.A: ("algún", "alguna"),
    Quantifier.EACH: ("cada", "cada"),
    Quantifier.BOTH: ("ambos", "ambas"),
    Quantifier.ALL: ("los {}", "las {}"),
}
_AMOUNTS = {
    Quantifier.EXACTLY: "exactamente {}",
    Quantifier.AT_LEAST: "al menos {}",
    Quantifier.AT_MOST: "como máximo {}",
    Quantifier.BETWEEN: "entre {} y {}",
    Quantifier.ANY_NUMBER: "cualquier número de",
}


class Spanish(Romance):
    nouns, headings, joiners = _NOUNS, _HEADINGS, _JOINERS
    articles, with_word, or_fewer = ("el", "la"), "con", "o menos"

    def placed(self, clause: Clause, where: str | Cells, world: World) -> str:
        cell = self.cell(world)
        if isinstance(where, str):
            place = _REGIONS[where]
        elif not where:
            place = "fuera del tablero"
        elif clause.subject.numbers and len(where) > 1:
            place = f"en el conjunto de {'las' if cell.feminine else 'los'} {cell.many} {self.listed(map(str, where))}"
        else:
            place = f"en {self.numbered(where, world)}"
        return f"{self._opening(clause, world)} {place}"

    def related(self, clause: Clause, target: NounPhrase, relation: str, world: World) -> str:
        words = _RELATIONS.get(relation) or f"a {self.distance(relation, world)} de {{target}}"
        if (target.quantifier, target.numbers, target.types) == (Quantifier.AT_LEAST, (1,), False):
            target = NounPhrase(Quantifier.A, target.contents, other=target.other)
        o = "a" if self.head(clause.subject, world).feminine else "o"
        opening = self._opening(clause, world, ser=relation == "adjacent") + f", cada un{o}," * clause.separately
        return f"{opening} {words.format(target=self._phrase(target, world), o=o, s='s' * clause.subject.plural)}"

    def consecutive(self, subject: NounPhrase, world: World) -> str:
        return f"{self._phrase(subject, world)} están en sectores consecutivos"

    def banded(self, subject: NounPhrase, size: int, world: World) -> str:
        return f"{self._phrase(subject, world)} están en una misma franja de {size} sectores o menos"

    def absent(self, cell: int, content: str, world: World) -> str:
        return f"en {self.numbered((cell,), world)} no hay {self.name(content, world)}"

    def no_dead_end(self, subject: NounPhrase, cells: Cells, world: World) -> str:
        numbers = self.listed(map(str, cells), "or")
        return f"{self._phrase(subject, world)} no está en un callejón sin salida (zona {numbers})"

    def polished(self, text: str) -> str:
        return re.sub(r"\b(a|de) el\b", r"\1l", text)

    def joiner_before(self, word: str, joiner: str) -> str:
        """A joiner changes before its own sound: "7 u 8", "mapa e índice"."""
        if joiner == "or":
            return "u" if re.match(r"(?i)h?[oó]|8|11\b", word) else "o"
        return "e" if re.match(r"(?i)h?[ií](?![aeo])", word) else "y"

    def _opening(self, clause: Clause, world: World, ser: bool = False) -> str:
        verb = (("es", "son") if ser else ("está", "están"))[clause.subject.plural]
        return f"{self._phrase(clause.subject, world)} {'no' * clause.denied} {verb}"

    def _phrase(self, phrase: NounPhrase, world: World) -> str:
        noun, quantifier = self.head(phrase, world), phrase.quantifier
        if quantifier == Quantifier.IT:
            return ""
        numbers = [("una" if noun.feminine else "un")] if phrase.numbers == (1,) else list(map(str, phrase.numbers))
        if quantifier == Quantifier.EITHER:
            amount = self.listed(numbers, "or")
        else:
            amount = (_AMOUNTS.get(quantifier) or _DETERMINERS[quantifier][noun.feminine]).format(*numbers)
        word = noun.many if phrase.plural else noun.one
        if not phrase.other:
            return f"{amount} {word}"
        if phrase.numbers or phrase.plural:
            # "Un otro" is not Spanish.
            return f"{amount} {word} más"
        return f"{amount} {'otra' if noun.feminine else 'otro'} {word}"


BUILDER = Spanish()
