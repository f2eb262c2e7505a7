"""English. A lexicon's relation is the words before the target: "adjacent to"."""

from collections.abc import Iterable, Sequence
from string import capwords

from publisher.model.clues import Count
from publisher.model.world import Cells
from publisher.text.clauses import Clause, NounPhrase, Quantifier
from publisher.text.forms import Comparison, Forms, State
from publisher.text.grammar import Grammar
from publisher.text.lexicon import Noun
from publisher.text.phrases import Case, Phrase

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SHORTEST_RANGE = 4
_TO_BE = ("is", "are")
_AMOUNTS = {
    Quantifier.THE: "the",
    Quantifier.NO: "no",
    Quantifier.ANY: "any",
    Quantifier.EACH: "each",
    Quantifier.BOTH: "both",
    Quantifier.ALL: "all {}",
    Quantifier.EXACTLY: "exactly {}",
    Quantifier.AT_LEAST: "at least {}",
    Quantifier.AT_MOST: "at most {}",
    Quantifier.EITHER: "{} or {}",
    Quantifier.BETWEEN: "{} to {}",
    Quantifier.ANY_NUMBER: "any number of",
    Quantifier.NUMBER: "{}",
    Quantifier.LAST: "the last {}",
}
_PORTIONS = {**_AMOUNTS, Quantifier.NO: "none", Quantifier.ANY_NUMBER: "any number"}


class English(Grammar):
    code = "en"
    forms = Forms(
        joiners={"and": "and", "or": "or"},
        to_be=_TO_BE,
        to_lie=("lies", "lie"),
        truly="truly",
        empty=State(_TO_BE, "empty"),
        appears_empty=State(("appears", "appear"), "empty"),
        true=State(_TO_BE, "true"),
        nowhere="in no {cell}",
        in_one="in {cells}",
        in_several="in {cells}",
        of_cells="of {cells}",
        part_of="{amount} of {the}",
        absent="{cell} has {no}",
        present="{cell} has {a}",
        consecutive="in consecutive {many}",
        banded="in one band of at most {cells}",
        only_in="{many} are only in {cells}",
        shape="the {counted} form {shape}",
        span="{the} span a band of exactly {size}",
        no_dead_end="{subject} is not in a dead end ({cells})",
        more=Comparison(
            "more {these} than {those} are {here}",
            "more {these} are {here} than {there}",
            "there are more {these} {here} than {those} {there}",
        ),
        equal=Comparison(
            "exactly as many {these} as {those} are {here}",
            "exactly as many {these} are {here} as {there}",
            "there are exactly as many {these} {here} as {those} {there}",
        ),
        same="{cells} hold the same thing",
        different="{cells} hold different things",
        conditional="if {}, {}",
        either="either {}, or {}, but not both",
        statement=Noun("statement", "statements"),
        of_statements="of these statements",
        mistaken="exactly one of these three people is mistaken",
        witnesses=(Noun("guide", "guides"), Noun("cook", "cooks"), Noun("pilot", "pilots")),
        says="{witness} says: “{statement}”",
    )

    @classmethod
    def number(cls, number: int) -> str:
        return NUMBER_WORDS[number] if number < len(NUMBER_WORDS) else str(number)

    def joined(self, subject: str, verb: str, rest: str, denied: bool = False, negative: bool = False) -> str:
        if denied:
            verb = f"{verb} not" if verb in _TO_BE else f"does not {verb.removesuffix('s')}"
        return f"{subject} {verb} {rest}"

    def related(self, clause: Clause, target: NounPhrase, relation: str) -> str:
        if target.quantifier == Quantifier.ANY and not clause.denied:
            target = target.but(Quantifier.A)
        words = self.relation(relation, target, self.head(clause.subject), clause.subject.plural)
        return self.stated(clause, f"{'each' * clause.separately} {words}")

    def relation(self, relation: str, target: NounPhrase, subject: Noun, plural: bool) -> str:
        summed = len(target.contents) > 1 and target.plural and not target.types
        return f"{self.lexicon.relations[relation]} {self.noun_phrase(target)}{' in total' * summed}"

    def in_cells(self, clue: Count, clause: Clause, cells: Cells) -> str:
        subject, one_cell = clause.subject, len(cells) == 1
        if one_cell and clue.max == 0 and self.world.hidden not in clue.what:
            return self.forms.absent.format(cell=self.cells(cells), no=self.no(*clue.what))
        if subject.negative or subject.quantifier in (Quantifier.THE, Quantifier.IT):
            among = f"in {'one' if clue.max else 'any'} of {self.cells(cells)}"
            return self.stated(clause, among if _is_range(cells) else self.place(cells, together=False))
        # The cells come first, because "two lories are in area 1, 2 or 3" would seem to put both in one area.
        if one_cell:
            amount = self.a(*clue.what) if clue.min == 1 else self.amount(clue.min, clue.max, *clue.what)
            return self.forms.present.format(cell=self.cells(cells), a=amount)
        everyone = subject.quantifier in (Quantifier.BOTH, Quantifier.ALL)
        return f"{self.cells(cells)} {'hold' if everyone else 'together hold'} {self.noun_phrase(subject)}"

    def conditional(self, condition: str, then: str) -> str:
        """After a list or a number, a comma alone would not show where the condition ends."""
        runs_on = "," in condition or condition[-1].isdigit()
        return super().conditional(condition, f"then {then}" if runs_on else then)

    def title(self, headings: Iterable[str]) -> str:
        return " & ".join(map(capwords, headings))

    def everyone(self, contents: tuple[str, ...]) -> Phrase:
        if self.world.total(contents) > 2:
            return Phrase.of({"": f"all {self.the(*contents)}"}, plural=True)
        return super().everyone(contents)

    def inflected(self, phrase: NounPhrase, noun: Noun, case: Case) -> str:
        quantifier, words = phrase.quantifier, "other " * phrase.other + self.bare(noun, phrase.plural)
        if quantifier == Quantifier.IT:
            return "it"
        if noun.proper and quantifier in (Quantifier.THE, Quantifier.A, Quantifier.INDEFINITE):
            return words
        if quantifier == Quantifier.BOTH and phrase.other:
            return "both others"
        if quantifier == Quantifier.LAST and not phrase.plural:
            return f"the last {words}"
        if quantifier not in (Quantifier.A, Quantifier.INDEFINITE):
            return f"{_AMOUNTS[quantifier].format(*map(self.number, phrase.numbers))} {words}"
        if phrase.plural:
            return words
        return f"an{words}" if phrase.other else f"{'an' if words[0] in 'aeiou' else 'a'} {words}"

    def portion(self, amount: NounPhrase, noun: Noun) -> str:
        return _PORTIONS[amount.quantifier].format(*map(self.number, amount.numbers))

    def numbered(self, cells: Cells, joiner: str, case: Case) -> str:
        if joiner == "and" and _is_range(cells):
            return f"{self.cell.many} {cells[0]} to {cells[-1]}"
        return f"{self.bare(self.cell, joiner == 'and' and len(cells) > 1)} {self.listed(map(str, cells), joiner)}"

    def empty_noun(self, truly: bool) -> Noun:
        words = "truly empty" if truly else "empty"
        return Noun(f"{words} {self.cell.one}", f"{words} {self.cell.many}")

    def one_of(self, contents: Sequence[str]) -> Noun:
        nouns = [self.noun(content) for content in contents]
        return Noun(self.listed((noun.one for noun in nouns), "or"), self.listed((noun.many for noun in nouns), "or"))

    def type_among(self, contents: Sequence[str]) -> Noun:
        names = self.one_of(contents).one
        return Noun(f"{names} type", f"different {names} types")

    def compared(self, contents: tuple[str, ...]) -> Noun:
        """In "more lories or toads than cuscuses", either kind might seem to be enough alone."""
        if len(contents) == 1 or self.is_group(contents):
            return super().compared(contents)
        together = f"{self.listed(self.noun(content).many for content in contents)} together"
        return Noun(together, together)


def _is_range(cells: Cells) -> bool:
    """A run that wraps round the ring is spelt out, as "11 to 2" could go either way."""
    return len(cells) >= _SHORTEST_RANGE and cells == tuple(range(cells[0], cells[-1] + 1))


GRAMMAR = English
