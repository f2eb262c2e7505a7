"""Clues in French. Sentences are built from whole words, and elided and contracted last."""

import re
from dataclasses import replace

from publisher.model.world import Cells, World
from publisher.text.clauses import Clause, NounPhrase, Quantifier
from publisher.text.romance import Noun, Romance

_NOUNS = {
    "area": Noun("zone", "zones", feminine=True),
    "empty area": Noun("zone vraiment vide", "zones vraiment vides", feminine=True),
    "lory": Noun("lori", "loris"),
    "cuscus": Noun("couscous", "couscous"),
    "toad": Noun("crapaud", "crapauds"),
    "python": Noun("python", "pythons"),
    "lost": Noun("Espèce perdue", "Espèces perdues", feminine=True),
    "animal": Noun("animal", "animaux"),
    "animal type": Noun("type d’animal", "types d’animaux différents"),
    "type among": Noun("type parmi", "types différents parmi"),
    "sector": Noun("secteur", "secteurs"),
    "empty sector": Noun("secteur vraiment vide", "secteurs vraiment vides"),
    "comet": Noun("comète", "comètes", feminine=True),
    "asteroid": Noun("astéroïde", "astéroïdes"),
    "gas-cloud": Noun("nuage de gaz", "nuages de gaz"),
    "dwarf-planet": Noun("planète naine", "planètes naines", feminine=True),
    "planet-x": Noun("Planète X", "Planètes X", feminine=True),
}
_HEADINGS = {
    "empty area": "zones vides",
    "empty sector": "secteurs vides",
    "terrain": "terrain",
    "coast": "côte",
    "mountains": "montagnes",
    "animals": "animaux",
}
_JOINERS = {"and": "et", "or": "ou", "&": "et"}
_REGIONS = {
    "rainforest": "dans la jungle",
    "swamp": "dans le marais",
    "hills": "dans les collines",
    "coast": "sur la côte",
    "inland": "dans les terres",
    "by-mountain": "au pied des montagnes",
}
_DIRECTIONS = {
    "north": "nord",
    "north-east": "nord-est",
    "south-east": "sud-est",
    "south": "sud",
    "south-west": "sud-ouest",
    "north-west": "nord-ouest",
}
# {es} is the ending that agrees with the subject.
_RELATIONS = {
    "adjacent": "adjacent{es} à {target}",
    "opposite": "juste en face de {target}",
    "across-mountain": "séparé{es} de {target} par une montagne",
    "same-terrain": "sur le même terrain que {target}",
    **{way: f"en ligne droite au {word} de {{target}}" for way, word in _DIRECTIONS.items()},
}
# {e} is the feminine ending.
_AMOUNTS = {
    Quantifier.NO: "aucun{e}",
    Quantifier.ANY: "aucun{e}",
    Quantifier.A: "un{e}",
    Quantifier.EACH: "chaque",
    Quantifier.BOTH: "les deux",
    Quantifier.ALL: "les {}",
    Quantifier.EXACTLY: "exactement {}",
    Quantifier.AT_LEAST: "au moins {}",
    Quantifier.AT_MOST: "au plus {}",
    Quantifier.EITHER: "{} ou {}",
    Quantifier.BETWEEN: "entre {} et {}",
    Quantifier.ANY_NUMBER: "un nombre quelconque de",
}
_CONTRACTIONS = {"de le": "du", "à le": "au"}


class French(Romance):
    nouns, headings, joiners = _NOUNS, _HEADINGS, _JOINERS
    articles, with_word, or_fewer = ("le", "la"), "avec", "ou moins"

    def placed(self, clause: Clause, where: str | Cells, world: World) -> str:
        if isinstance(where, str):
            place = _REGIONS[where]
        elif not where:
            place = "hors du plateau"
        elif clause.subject.numbers and len(where) > 1:
            place = f"dans l’ensemble des {self.cell(world).many} {self.listed(map(str, where))}"
        else:
            place = f"dans {self.numbered(where, world)}"
        return f"{self._opening(clause, world)} {place}"

    def related(self, clause: Clause, target: NounPhrase, relation: str, world: World) -> str:
        words = _RELATIONS.get(relation) or f"à {self.distance(relation, world)} de {{target}}"
        # One negative to a sentence: "aucun" takes the place of "pas", and never follows another "aucun".
        if target.quantifier == Quantifier.ANY and not clause.denied:
            target = replace(target, quantifier=Quantifier.A)
        opening = self._opening(clause, world, before_aucun=target.quantifier == Quantifier.ANY)
        e = "e" * self.head(clause.subject, world).feminine
        predicate = words.format(target=self._phrase(target, world), es=e + "s" * clause.subject.plural)
        return f"{opening} {f'chacun{e}' * clause.separately} {predicate}"

    def consecutive(self, subject: NounPhrase, world: World) -> str:
        return f"{self._phrase(subject, world)} sont dans des secteurs consécutifs"

    def banded(self, subject: NounPhrase, size: int, world: World) -> str:
        return f"{self._phrase(subject, world)} sont dans une même bande de {size} secteurs ou moins"

    def absent(self, cell: int, content: str, world: World) -> str:
        return f"{self.numbered((cell,), world)} ne a pas de {self.name(content, world)}"

    def no_dead_end(self, subject: NounPhrase, cells: Cells, world: World) -> str:
        numbers = self.listed(map(str, cells), "or")
        return f"{self._phrase(subject, world)} ne est pas dans une impasse (zone {numbers})"

    def polished(self, text: str) -> str:
        text = re.sub(r"\b(?:(d|n|qu)e|(l)[ea]) (?=[aeéiouEÉ])", lambda found: f"{found[1] or found[2]}’", text)
        return re.sub(rf"\b(?:{'|'.join(_CONTRACTIONS)})\b", lambda found: _CONTRACTIONS[found[0]], text)

    def _opening(self, clause: Clause, world: World, before_aucun: bool = False) -> str:
        negative = clause.denied or clause.subject.quantifier == Quantifier.NO
        verb = "sont" if clause.subject.plural else "est"
        pas = "pas" * (clause.denied and not before_aucun)
        return f"{self._phrase(clause.subject, world)} {'ne' * negative} {verb} {pas}"

    def _phrase(self, phrase: NounPhrase, world: World) -> str:
        noun, quantifier = self.head(phrase, world), phrase.quantifier
        if quantifier == Quantifier.IT:
            return "elle" if noun.feminine else "il"
        e = "e" * noun.feminine
        if quantifier == Quantifier.THE:
            amount = self.articles[noun.feminine]
        else:
            amount = _AMOUNTS[quantifier].format(*([f"un{e}"] if phrase.numbers == (1,) else phrase.numbers), e=e)
        other, word = ("autres", noun.many) if phrase.plural else ("autre", noun.one)
        return f"{amount} {other * phrase.other} {word}"


BUILDER = French()
