"""Spanish. "Un" also means "one", so "at least one toad" is always "algún sapo"."""

import re

from publisher.text.clauses import Clause, NounPhrase, Quantifier
from publisher.text.forms import Comparison, Forms, State
from publisher.text.languages.romance import Romance
from publisher.text.lexicon import Noun
from publisher.text.phrases import Case

_ESTAR, _SER = ("está", "están"), ("es", "son")
# Masculine and feminine.
_DETERMINERS = {
    Quantifier.THE: ("el", "la"),
    Quantifier.NO: ("ningún", "ninguna"),
    Quantifier.ANY: ("ningún", "ninguna"),
    Quantifier.A: ("algún", "alguna"),
    Quantifier.INDEFINITE: ("un", "una"),
    Quantifier.EACH: ("cada", "cada"),
    Quantifier.LAST: ("el último", "la última"),
}
_AMOUNTS = {
    Quantifier.THE: "l{o}s",
    Quantifier.INDEFINITE: "",
    Quantifier.BOTH: "amb{o}s",
    Quantifier.ALL: "l{o}s {n}",
    Quantifier.LAST: "l{o}s {n} últim{o}s",
    Quantifier.NUMBER: "{n}",
    Quantifier.EXACTLY: "exactamente {n}",
    Quantifier.AT_LEAST: "al menos {n}",
    Quantifier.AT_MOST: "como máximo {n}",
    Quantifier.EITHER: "{n}",
    Quantifier.BETWEEN: "entre {n}",
    Quantifier.ANY_NUMBER: "cualquier número de",
}
_PORTIONS = {**_AMOUNTS, Quantifier.NO: "ningun{o}", Quantifier.ANY_NUMBER: "cualquier número"}
_DENIED_SOME = re.compile(
    r"(\b(?:no|ning(?:ún|una) [^,:]+?) (?:están?|puede estar) (?:(?!está)[^,:])*?)\balg(?=ún|una)"
)
_ESTAR_AS_SER = {"está": "es", "están": "son", "esté": "sea", "estén": "sean", "estar": "ser"}


class Spanish(Romance):
    code = "es"
    with_word, types = "con", Noun("tipo de entre", "tipos distintos de entre")
    forms = Forms(
        joiners={"and": "y", "or": "o"},
        to_be=_ESTAR,
        to_lie=_ESTAR,
        in_all="En total,",
        truly="realmente",
        empty=State(_ESTAR, "vací{o}{s}"),
        appears_empty=State(("parece", "parecen"), "vací{o}{s}"),
        true=State(_SER, "verdader{o}{s}"),
        nowhere="fuera del tablero",
        in_one="en {cells}",
        in_several="en el conjunto de {cells}",
        of_cells="de {cells}",
        part_of="{phrase}",
        absent="en {cell} no hay {name}",
        present="en {cell} hay {a}",
        consecutive="en {many} consecutiv{o}s",
        banded="en una misma franja de {cells} o menos",
        only_in="solo pueden estar en {cells}",
        shape="{all} forman {shape}",
        span="abarcan una franja de exactamente {cells}",
        no_dead_end="{subject} no está en un callejón sin salida ({cells})",
        more=Comparison(
            "{here} hay más {these} que {those}",
            "hay más {these} {here} que {there}",
            "hay más {these} {here} que {those} {there}",
        ),
        equal=Comparison(
            "{here} hay exactamente tant{o}s {these} como {those}",
            "hay exactamente tant{o}s {these} {here} como {there}",
            "hay exactamente tant{o}s {these} {here} como {those} {there}",
        ),
        same="{cells} contienen lo mismo",
        different="{cells} no contienen lo mismo",
        conditional="si {}, entonces {}",
        either="o bien {}, o bien {}, pero no las dos cosas",
        statement=Noun("afirmación", "afirmaciones", "f"),
        of_statements="de estas afirmaciones",
        mistaken="exactamente una de estas tres personas se equivoca",
        witnesses=(Noun("guía", "guías"), Noun("cocinero", "cocineros"), Noun("piloto", "pilotos")),
        says="{witness} dice: «{statement}»",
    )

    @classmethod
    def joiner_before(cls, word: str, joiner: str) -> str:
        """A joiner changes before its own sound: "7 u 8", "mapa e índice"."""
        if joiner == "or":
            return "u" if re.match(r"(?i)h?[oó]|8|11\b", word) else "o"
        return "e" if re.match(r"(?i)h?[ií](?![aeo])", word) else "y"

    def joined(self, subject: str, verb: str, rest: str, denied: bool = False, negative: bool = False) -> str:
        return f"{subject} {'no' * denied} {verb} {rest}"

    def related(self, clause: Clause, target: NounPhrase, relation: str) -> str:
        noun, plural = self.head(clause.subject), clause.subject.plural
        words = self.relation(relation, target.but(Quantifier.A) if target.is_at_least_one else target, noun, plural)
        singular, several = _SER if relation == "adjacent" else _ESTAR
        each = self.agreeing(", cada un{o},", noun, plural) * clause.separately
        return self.stated(clause, words, (singular, several + each))

    def polished(self, text: str) -> str:
        return re.sub(r"\b([Aa]|[Dd]e) el\b", r"\1l", super().polished(text))

    def sentence(self, text: str) -> str:
        """A catalogue cannot see what it denies, or which "to be" that takes: "no es adyacente a ningún sapo"."""
        text = _DENIED_SOME.sub(r"\1ning", self.polished(text))
        text = re.sub(rf"\b(?:{'|'.join(_ESTAR_AS_SER)})(?= adyacente)", lambda found: _ESTAR_AS_SER[found[0]], text)
        return super().sentence(text)

    def inflected(self, phrase: NounPhrase, noun: Noun, case: Case) -> str:
        quantifier, feminine = phrase.quantifier, noun.gender == "f"
        if quantifier == Quantifier.IT:
            return ""
        if quantifier == Quantifier.BOTH and phrase.other:
            return self.agreeing("cada un{o} de l{o}s otr{o}s dos", noun, plural=True)
        if quantifier in _DETERMINERS and not phrase.plural:
            amount = _DETERMINERS[quantifier][feminine]
        else:
            amount = self._amount(_AMOUNTS[quantifier], phrase, noun, "una" if feminine else "un")
        word = self.bare(noun, phrase.plural)
        if not phrase.other:
            return f"{amount} {word}"
        # "Un otro" is not Spanish.
        return f"{amount} {word} más" if phrase.numbers or phrase.plural else f"{amount} otr{'oa'[feminine]} {word}"

    def portion(self, amount: NounPhrase, noun: Noun) -> str:
        return self._amount(_PORTIONS[amount.quantifier], amount, noun, "una" if noun.gender == "f" else "uno")

    def _amount(self, form: str, phrase: NounPhrase, noun: Noun, one: str) -> str:
        numbers = map(str, phrase.numbers) if phrase.plural and phrase.numbers else [one]
        joiner = "or" if phrase.quantifier == Quantifier.EITHER else "and"
        return self.agreeing(form, noun, phrase.plural, n=self.listed(numbers, joiner))


GRAMMAR = Spanish
