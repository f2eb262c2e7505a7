"""German. A lexicon's relation holds {target} or {target:dat}.

Until a clause is polished, a bar stands on each side of its verb, which "wenn" and "entweder" have to move.
"""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from publisher.model.world import EMPTY, Cells
from publisher.text.clauses import Clause, NounPhrase, Quantifier
from publisher.text.forms import Comparison, Forms, State
from publisher.text.grammar import Grammar
from publisher.text.lexicon import Noun
from publisher.text.phrases import Case, capital

_TO_BE = ("ist", "sind")
_STRONG = {
    "": {"m": "er", "f": "e", "n": "es"},
    "acc": {"m": "en", "f": "e", "n": "es"},
    "dat": {"m": "em", "f": "er", "n": "em"},
}
_THE = {"er": "der", "e": "die", "es": "das", "en": "den", "em": "dem"}
"""By its strong ending."""
_CONTRACTIONS = {"zu dem": "zum", "zu der": "zur", "von dem": "vom", "in dem": "im"}
_AMOUNTS = {
    Quantifier.EXACTLY: "genau {}",
    Quantifier.AT_LEAST: "mindestens {}",
    Quantifier.AT_MOST: "höchstens {}",
    Quantifier.EITHER: "{} oder {}",
    Quantifier.BETWEEN: "{} bis {}",
    Quantifier.NUMBER: "{}",
}
_LIKE_EIN = {
    **_AMOUNTS,
    Quantifier.A: "{}",
    Quantifier.INDEFINITE: "{}",
    Quantifier.NO: "k{}",
    Quantifier.ANY: "irgend{}",
}
# {e} is the ending that shows the case.
_PLURALS = {**_AMOUNTS, Quantifier.INDEFINITE: "", Quantifier.ANY_NUMBER: "beliebig viel{e}"}
_DEFINITE_PLURALS = {
    Quantifier.THE: "{the}",
    Quantifier.BOTH: "beid{e}",
    Quantifier.ALL: "all{e} {}",
    Quantifier.LAST: "{the} letzten {}",
}


class German(Grammar):
    code = "de"
    cases = ("", "acc", "dat")
    forms = Forms(
        joiners={"and": "und", "or": "oder"},
        to_be=_TO_BE,
        to_lie=("liegt", "liegen"),
        in_all="Insgesamt",
        truly="wirklich",
        empty=State(_TO_BE, "leer"),
        appears_empty=State(("erscheint", "erscheinen"), "leer"),
        true=State(_TO_BE, "wahr"),
        nowhere="nirgends",
        in_one="in {cells:dat}",
        in_several="in {cells:dat} (zusammengezählt)",
        of_cells="der {many} {numbers}",
        part_of="{phrase}",
        absent="in {cell:dat}|ist|{no}",
        present="in {cell:dat}|ist|{a}",
        consecutive="in aufeinanderfolgenden {many}",
        banded="in einem Band aus höchstens {cells:dat}",
        only_in="{many} gibt es nur in {cells:dat}",
        shape="{the} bilden {shape:acc}",
        span="sie liegen in einem Band aus genau {cells:dat}",
        no_dead_end="{subject} ist in keiner Sackgasse ({cells})",
        more=Comparison(
            "es|gibt|{here} mehr {these} als {those}",
            "es|gibt|{here} mehr {these} als {there}",
            "es|gibt|mehr {these} {here} als {those} {there}",
        ),
        equal=Comparison(
            "es|gibt|{here} genau so viele {these} wie {those}",
            "es|gibt|{here} genau so viele {these} wie {there}",
            "es|gibt|genau so viele {these} {here} wie {those} {there}",
        ),
        same="{cells}|enthalten|das Gleiche",
        different="{cells}|enthalten|nicht das Gleiche",
        conditional="wenn {}, dann {}",
        either="entweder {}, oder {}, aber nicht beides",
        bracketed="dies|gilt|({})",
        statement=Noun("Aussage", "Aussagen", "f"),
        of_statements="dieser Aussagen",
        mistaken="genau eine dieser drei Personen irrt sich",
        witnesses=(Noun("Guide", "Guides"), Noun("Koch", "Köche"), Noun("Pilot", "Piloten", weak=True)),
        says="{witness} sagt: „{statement}“",
    )

    def joined(self, subject: str, verb: str, rest: str, denied: bool = False, negative: bool = False) -> str:
        return f"{subject}|{verb}|{'nicht' * denied} {rest}"

    def related(self, clause: Clause, target: NounPhrase, relation: str) -> str:
        if target.quantifier == Quantifier.ANY and not clause.denied:
            target = target.but(Quantifier.A)
        elif target.quantifier == Quantifier.ANY and (to_none := self.lexicon.relations_to_none.get(relation)):
            return self.stated(
                Clause(clause.subject), to_none.format(target=self.noun_phrase(target.but(Quantifier.NO)))
            )
        words = self.relation(relation, target, self.head(clause.subject), clause.subject.plural)
        return self.stated(clause, f"{'jeweils' * clause.separately} {words}")

    def conditional(self, condition: str, then: str) -> str:
        front, verb, rest = condition.split("|")
        return super().conditional(f"{front} {rest} {verb}", _verb_first(then))

    def either(self, first: str, second: str) -> str:
        return super().either(_verb_first(first), second)

    def title(self, headings: Iterable[str]) -> str:
        return capital(" & ".join(headings))

    def polished(self, text: str) -> str:
        text = super().polished(text.replace("|", " "))
        # After a comma, these begin a relative clause, and stay apart.
        return re.sub(rf"(?<!, )\b(?:{'|'.join(_CONTRACTIONS)})\b", lambda found: _CONTRACTIONS[found[0]], text)

    def sentence(self, text: str) -> str:
        """A catalogue sets a whole clause after a colon, where it takes a capital."""
        return ": ".join(map(capital, super().sentence(text).split(": ")))

    def inflected(self, phrase: NounPhrase, noun: Noun, case: Case) -> str:
        quantifier, strong = phrase.quantifier, _STRONG[case][noun.gender]
        if quantifier == Quantifier.IT:
            return {"m": "er", "f": "sie", "n": "es"}[noun.gender]
        if noun.proper and quantifier == Quantifier.THE:
            return noun.one
        # An adjective shows the gender and the case only where the word before it does not.
        if phrase.plural:
            e = "en" if case == "dat" else "e"
            ending = "en" if quantifier in _DEFINITE_PLURALS else e
            amount = {**_PLURALS, **_DEFINITE_PLURALS}[quantifier].format(*phrase.numbers, e=e, the=_THE[e])
            if quantifier == Quantifier.BOTH and phrase.other:
                return f"{amount} anderen"
        elif quantifier in _LIKE_EIN:
            ending = "en" if case == "dat" else strong
            amount = _LIKE_EIN[quantifier].format("ein" if case != "dat" and strong in ("er", "es") else f"ein{strong}")
        else:
            ending = "en" if case == "dat" or strong == "en" else "e"
            amount = f"jed{strong}" if quantifier == Quantifier.EACH else _THE[strong]
            amount += f" letzt{ending}" * (quantifier == Quantifier.LAST)
        adjectives = ("ander" * phrase.other, "verschieden" * (phrase.types and phrase.plural))
        return f"{amount} {_declined(noun, phrase.plural, case, ending, *adjectives)}"

    def bare(self, noun: Noun, plural: bool = False, case: Case = "") -> str:
        ending = ("en" if case == "dat" else "e") if plural else _STRONG[case][noun.gender]
        return _declined(noun, plural, case, ending)

    def portion(self, amount: NounPhrase, noun: Noun) -> str:
        if amount.plural:
            return _PLURALS[amount.quantifier].format(*amount.numbers, e="e")
        return _LIKE_EIN[amount.quantifier].format(f"ein{_STRONG[''][noun.gender]}")

    def numbered(self, cells: Cells, joiner: str, case: Case) -> str:
        several = NounPhrase(Quantifier.THE, several=True)
        name = self.inflected(several, self.cell, case) if joiner == "and" and len(cells) > 1 else self.cell.one
        return f"{name} {self.listed(map(str, cells), joiner)}"

    def empty_noun(self, truly: bool) -> Noun:
        return replace(self.cell, adjective="wirklich leer" if truly else "leer")

    def empties(self, count: int) -> str:
        return self.empty_state.adjective + ("e" if count > 1 else _STRONG[""][self.cell.gender])

    def one_of(self, contents: Sequence[str]) -> Noun:
        return replace(self.cell, tail=f" mit {self._labels(contents, 'or')}")

    def type_among(self, contents: Sequence[str]) -> Noun:
        return Noun("Sorte", "Sorten", "f", tail=f" aus {self._labels(contents, 'and')}")

    def _labels(self, contents: Sequence[str], joiner: str) -> str:
        return self.listed((f"„{self.label(each)}“" if each == EMPTY else self.name(each) for each in contents), joiner)


def _declined(noun: Noun, plural: bool, case: Case, ending: str, *adjectives: str) -> str:
    word = noun.many if plural or (case and noun.weak) else noun.one
    if plural and case == "dat" and word[-1] not in "ns":
        word += "n"
    return " ".join((*(stem + ending for stem in (*adjectives, noun.adjective) if stem), word)) + noun.tail


def _verb_first(clause: str) -> str:
    front, verb, rest = clause.split("|")
    return f"{verb} {front} {rest}"


GRAMMAR = German
