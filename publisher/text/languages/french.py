"""French. Sentences are built from whole words, and elided and contracted last."""

import re

from publisher.text.clauses import Clause, NounPhrase, Quantifier
from publisher.text.forms import Comparison, Forms, State
from publisher.text.languages.romance import Romance
from publisher.text.lexicon import Noun
from publisher.text.phrases import Case

_TO_BE = ("est", "sont")
# {e} is the feminine ending.
_AMOUNTS = {
    Quantifier.THE: "{the}",
    Quantifier.NO: "aucun{e}",
    Quantifier.ANY: "aucun{e}",
    Quantifier.A: "un{e}",
    Quantifier.INDEFINITE: "un{e}",
    Quantifier.EACH: "chaque",
    Quantifier.BOTH: "les deux",
    Quantifier.ALL: "les {}",
    Quantifier.NUMBER: "{}",
    Quantifier.LAST: "{the} {last}",
    Quantifier.EXACTLY: "exactement {}",
    Quantifier.AT_LEAST: "au moins {}",
    Quantifier.AT_MOST: "au plus {}",
    Quantifier.EITHER: "{} ou {}",
    Quantifier.BETWEEN: "entre {} et {}",
    Quantifier.ANY_NUMBER: "un nombre quelconque de",
}
_PLURALS = {**_AMOUNTS, Quantifier.THE: "les", Quantifier.INDEFINITE: "des", Quantifier.LAST: "les {} {last}s"}
_CONTRACTIONS = {"de le": "du", "de les": "des", "à le": "au", "à les": "aux", "si il": "s’il"}


class French(Romance):
    code = "fr"
    with_word, types = "avec", Noun("type parmi", "types différents parmi")
    forms = Forms(
        joiners={"and": "et", "or": "ou"},
        to_be=_TO_BE,
        to_lie=_TO_BE,
        they=("ils", "elles"),
        space_before_colon="\u00a0",
        in_all="En tout,",
        truly="vraiment",
        empty=State(_TO_BE, "vide{s}"),
        appears_empty=State(("semble", "semblent"), "vide{s}"),
        true=State(_TO_BE, "vrai{e}{s}"),
        nowhere="hors du plateau",
        in_one="dans {cells}",
        in_several="dans l’ensemble de {cells}",
        of_cells="de {cells}",
        part_of="{phrase}",
        absent="{cell} ne a pas de {name}",
        present="{cell} contient {a}",
        consecutive="dans des {many} consécuti{f}s",
        banded="dans une même bande de {cells} ou moins",
        only_in="seulement dans {cells}",
        shape="{the} forment {shape}",
        span="{they} couvrent une bande de exactement {cells}",
        no_dead_end="{subject} ne est pas dans une impasse ({cells})",
        more=Comparison(
            "il y a plus de {these} que de {those} {here}",
            "il y a plus de {these} {here} que {there}",
            "il y a plus de {these} {here} que de {those} {there}",
        ),
        equal=Comparison(
            "il y a exactement autant de {these} que de {those} {here}",
            "il y a exactement autant de {these} {here} que {there}",
            "il y a exactement autant de {these} {here} que de {those} {there}",
        ),
        same="{cells} contiennent la même chose",
        different="{cells} ne contiennent pas la même chose",
        conditional="si {}, alors {}",
        either="soit {}, soit {}, mais pas les deux",
        statement=Noun("affirmation", "affirmations", "f"),
        of_statements="de ces affirmations",
        mistaken="exactement une de ces trois personnes se trompe",
        witnesses=(Noun("guide", "guides"), Noun("cuisinier", "cuisiniers"), Noun("pilote", "pilotes")),
        says="{witness} dit\u00a0: «\u00a0{statement}\u00a0»",
    )

    def joined(self, subject: str, verb: str, rest: str, denied: bool = False, negative: bool = False) -> str:
        return f"{subject} {'ne' * (denied or negative)} {verb} {'pas' * denied} {rest}"

    def related(self, clause: Clause, target: NounPhrase, relation: str) -> str:
        # One negative to a sentence: "aucun" takes the place of "pas", and never follows another "aucun".
        if target.quantifier == Quantifier.ANY and not clause.denied:
            target = target.but(Quantifier.A)
        noun, plural = self.head(clause.subject), clause.subject.plural
        each = self.agreeing("chacun{e}", noun, plural) * clause.separately
        rest = f"{each} {self.relation(relation, target, noun, plural)}"
        if target.quantifier == Quantifier.ANY:
            return self.joined(self.noun_phrase(clause.subject), _TO_BE[plural], rest, negative=True)
        return self.stated(clause, rest)

    def polished(self, text: str) -> str:
        text = super().polished(text)
        text = re.sub(
            r"\b(?:([DdNn]|[Qq]u)e|([Ll])[ea]) (?=[aeéiouEÉ])", lambda found: f"{found[1] or found[2]}’", text
        )
        return re.sub(rf"\b(?:{'|'.join(_CONTRACTIONS)})\b", lambda found: _CONTRACTIONS[found[0]], text)

    def inflected(self, phrase: NounPhrase, noun: Noun, case: Case) -> str:
        if phrase.quantifier == Quantifier.IT:
            return "elle" if noun.gender == "f" else "il"
        if phrase.quantifier == Quantifier.BOTH and phrase.other:
            return "les deux autres"
        other = ("autres" if phrase.plural else "autre") * phrase.other
        return f"{self._amount(phrase, noun)} {other} {self.bare(noun, phrase.plural)}"

    def portion(self, amount: NounPhrase, noun: Noun) -> str:
        return "un nombre quelconque" if amount.quantifier == Quantifier.ANY_NUMBER else self._amount(amount, noun)

    def _amount(self, phrase: NounPhrase, noun: Noun) -> str:
        e, the, last = ("e", "la", "dernière") if noun.gender == "f" else ("", "le", "dernier")
        numbers = phrase.numbers if phrase.plural else [f"un{e}"]
        return (_PLURALS if phrase.plural else _AMOUNTS)[phrase.quantifier].format(*numbers, e=e, the=the, last=last)


GRAMMAR = French
