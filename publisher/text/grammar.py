"""The sentence builder that every language shares. A language adds only its words and their order."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeGuard, assert_never

from publisher.model.clues import Alike, Band, Compare, Count, If, PuzzleClue, Related, Rule, Shape, Some, parts_of
from publisher.model.subjects import Subject
from publisher.model.world import EMPTY, Cells, Fact
from publisher.text import clauses
from publisher.text.clauses import Clause, NounPhrase, Quantifier
from publisher.text.forms import State
from publisher.text.lexicon import Noun
from publisher.text.phrases import Phrases, capital


@dataclass(frozen=True)
class Testimony:
    lead: str
    statements: tuple[tuple[str, str], ...]
    """Who speaks, as in "The guide", and their sentence."""


class Grammar(Phrases):
    """One language's sentences about one world. Only the `say_` methods add a capital and a full stop."""

    @abstractmethod
    def joined(self, subject: str, verb: str, rest: str, denied: bool = False, negative: bool = False) -> str:
        """A clause from its parts. A `negative` subject is one such as "no toad"."""

    @abstractmethod
    def related(self, clause: Clause, target: NounPhrase, relation: str) -> str:
        """As in: each lory is adjacent to at least one toad."""

    def say_clue(self, clue: PuzzleClue) -> str:
        if testimony := self.testimony(clue):
            said = (self.forms.says.format(witness=who, statement=what) for who, what in testimony.statements)
            return " ".join((testimony.lead, *said))
        return self._sentence(self._clause(clue))

    def testimony(self, clue: PuzzleClue) -> Testimony | None:
        """The witnesses' clue in its parts. Any other clue has none."""
        if not is_testimony(clue):
            return None
        said = (
            (capital(self.witness(place)), self._sentence(self._clause(part))) for place, part in enumerate(clue.of)
        )
        return Testimony(self._sentence(self.forms.mistaken), tuple(said))

    def say_fact(self, fact: Fact) -> str:
        """As in: Area 7 has no toad."""
        cell, content = fact
        return self._sentence(self._one_cell(self.forms.absent, cell, (content,)))

    def say_rules(self) -> dict[str, str]:
        """Each content's rule in a sentence or two, keyed like `world.rules`."""
        hidden, ends = self.world.hidden, clauses.dead_ends_of(self.world)
        said = {}
        for content, parts in self.world.rules.items():
            if content != hidden:
                said[content] = " ".join(self._standing(part, again=place > 0) for place, part in enumerate(parts))
            elif parts[-1:] == (Count((hidden,), ends, 0, 0),):
                said[content] = self.say_species_rule(parts[:-1], ends)
            else:
                said[content] = self.say_species_rule(parts, ())
        return said

    def say_species_rule(self, parts: Sequence[Rule], dead_ends: Cells) -> str:
        """The rule of the hidden content, whose parts are worded as clues are."""
        hidden = (self.world.hidden,)
        said = [self._clause(part, again=place > 0 and part.what == hidden) for place, part in enumerate(parts)]
        if dead_ends:
            subject = self.noun_phrase(NounPhrase(Quantifier.IT if said else Quantifier.THE, hidden))
            cells = f"{self.cell.one} {self.listed(map(str, dead_ends), 'or')}"
            said.append(self.forms.no_dead_end.format(subject=subject, cells=cells))
        return " ".join(map(self._sentence, said))

    def say_subject(self, subject: Subject) -> str:
        """As in: Lories & Toads."""

        def heading(part: str) -> str:
            if part == EMPTY:
                return self.bare(self.empty_noun(truly=False), plural=True)
            return self.lexicon.headings.get(part) or self.name(part, self.world.totals[part] > 1)

        return self.polished(self.title(map(heading, subject)))

    def clause(self, clue: PuzzleClue) -> str:
        """A main clause. German has another order of words in any other, so quote it only after a colon."""
        return self.polished(self._clause(clue))

    def predicate(self, clue: Count | Related, plural: bool = False, of_cells: bool = False) -> str:
        """What makes a subject count: "in the swamp", "adjacent to a lory". It agrees with `what`, or with cells."""
        if isinstance(clue, Count):
            return self.place(clue.where, together=plural)
        target = clauses.target_of(clue, self.world)
        subject = self.cell if of_cells else self.head(NounPhrase(Quantifier.EACH, clue.what))
        target = target.but(Quantifier.A) if target.is_at_least_one else target
        return self.polished(self.relation(clue.relation, target, subject, plural))

    def title(self, headings: Iterable[str]) -> str:
        return capital(self.listed(headings))

    def relation(self, relation: str, target: NounPhrase, subject: Noun, plural: bool) -> str:
        return self.agreeing(self.lexicon.relations[relation], subject, plural, target=self.noun_phrase(target))

    def stated(self, clause: Clause, rest: str, verbs: tuple[str, str] | None = None) -> str:
        """The clause's subject, a form of "to be", and the rest."""
        subject = clause.subject
        verb = (verbs or self.forms.to_be)[subject.plural]
        return self.joined(self.noun_phrase(subject), verb, rest, clause.denied, subject.negative)

    def in_cells(self, clue: Count, clause: Clause, cells: Cells) -> str:
        """A count in cells that are listed by number."""
        has_name = self.world.hidden not in clue.what and (len(clue.what) == 1 or self.is_group(clue.what))
        if len(cells) == 1 and has_name and clue.max == 0:
            return self._one_cell(self.forms.absent, cells[0], clue.what)
        if len(cells) == 1 and clue.min == 1 and has_name and self.world.total(clue.what) > 1:
            return self._one_cell(self.forms.present, cells[0], clue.what)
        # "Two lories are in area 1, 2 or 3" would seem to put both in one area.
        return self.stated(clause, self.place(cells, together=clause.subject.plural or bool(clause.subject.numbers)))

    def conditional(self, condition: str, then: str) -> str:
        return self.forms.conditional.format(condition, then)

    def either(self, first: str, second: str) -> str:
        return self.forms.either.format(first, second)

    def _clause(self, clue: PuzzleClue | Shape, again: bool = False, standing: bool = False) -> str:
        match clue:
            case Count() | Related():
                clause = clauses.clause_of(clue, self.world)
                clause = clauses.as_standing_rule(clause, self.world) if standing else clause
                clause = clauses.with_pronoun(clause) if again else clause
                return self._count(clue, clause) if isinstance(clue, Count) else self._related(clue, clause)
            case Band():
                return self._band(clue)
            case Shape():
                return self._shape(clue)
            case Compare():
                return self._comparison(clue)
            case Alike():
                return (self.forms.same if clue.same else self.forms.different).format(cells=self.cells(clue.cells))
            case If():
                return self.conditional(self._inner(clue.condition), self._inner(clue.then))
            case Some():
                return self._some(clue)
            case _:
                assert_never(clue)

    def _standing(self, part: Rule, again: bool) -> str:
        if isinstance(part, Count) and isinstance(part.where, tuple) and part.min == self.world.total(part.what) > 1:
            many = self.bare(self.head(NounPhrase(Quantifier.ALL, part.what)), plural=True)
            return self._sentence(self.forms.only_in.format(many=many, cells=self.cells(part.where)))
        note = self.lexicon.shape_notes.get(part.what[0], "") if isinstance(part, Shape) else ""
        return self.polished(f"{self._sentence(self._clause(part, again, standing=True))} {note}")

    def _count(self, clue: Count, clause: Clause) -> str:
        if isinstance(clue.where, str) or not clue.where:
            return self.stated(clause, self.place(clue.where))
        if clue.what == (EMPTY,):
            return self._emptiness(clue, clue.where, self.empty_state)
        if set(clue.what) == {EMPTY, self.world.hidden}:
            return self._emptiness(clue, clue.where, self.forms.appears_empty)
        return self.in_cells(clue, clause, clue.where)

    def _one_cell(self, form: str, cell: int, contents: tuple[str, ...]) -> str:
        one = NounPhrase(Quantifier.INDEFINITE, contents)
        a, no = self.noun_phrase(one), self.no(*contents)
        return form.format(cell=self.cells((cell,)), a=a, no=no, name=self.bare(self.head(one)))

    def _emptiness(self, clue: Count, cells: Cells, state: State) -> str:
        if len(cells) == 1 and (clue.min == 1 or clue.max == 0):
            words = self.agreeing(state.adjective, self.cell, plural=False)
            return self.joined(self.cells(cells), state.verbs[0], words, denied=clue.max == 0)
        whole = self.forms.of_cells.format(
            cells=self.cells(cells), many=self.cell.many, numbers=self.listed(map(str, cells))
        )
        return self._share(clauses.between(clue.min, clue.max, self.world.total(clue.what)), whole, self.cell, state)

    def _share(self, amount: NounPhrase, whole: str, noun: Noun, state: State) -> str:
        """As in: exactly two of these statements are true."""
        subject, words = f"{self.portion(amount, noun)} {whole}", self.agreeing(state.adjective, noun, amount.plural)
        return self.joined(subject, state.verbs[amount.plural], words, negative=amount.negative)

    def _related(self, clue: Related, clause: Clause) -> str:
        if row := clauses.in_a_row(clue, self.world):
            subject = self.forms.part_of.format(
                phrase=self.noun_phrase(row), amount=self.portion(row, self.head(row)), the=self.the(*clue.what)
            )
            return self._consecutive(subject)
        assert clause.target
        return self.related(clause, clause.target, clue.relation)

    def _consecutive(self, subject: str) -> str:
        rest = self.agreeing(self.forms.consecutive, self.cell, True, many=self.bare(self.cell, True, "dat"))
        return self.joined(subject, self.forms.to_be[1], rest)

    def _band(self, clue: Band) -> str:
        total = self.world.total(clue.what)
        subject = self.everyone(clue.what)
        if clue.size == total > 1:
            return self._consecutive(subject)
        rest = self.forms.banded.format(cells=self.cell_count(clue.size))
        return self.joined(subject, self.forms.to_lie[total > 1], rest)

    def _shape(self, shape: Shape) -> str:
        total, the = self.world.total(shape.what), self.the(*shape.what)
        if size := clauses.span_of(shape, self.world):
            they = self.forms.they[self.head(NounPhrase(Quantifier.ALL, shape.what)).gender == "f"]
            return self.forms.span.format(the=the, they=they, size=size, cells=self.cell_count(size))
        name = self.phrase(NounPhrase(Quantifier.INDEFINITE), self.lexicon.shapes[shape.what[0]])
        counted, everyone = self.counted(total, *shape.what), self.everyone(shape.what)
        return self.forms.shape.format(the=the, counted=counted, all=everyone, shape=name)

    def _comparison(self, clue: Compare) -> str:
        left, right = clue.left, clue.right
        forms = self.forms.more if clue.left_is == "more" else self.forms.equal
        form = (
            forms.one_place if left.where == right.where else forms.one_kind if left.what == right.what else forms.two
        )
        these, those = self.compared(left.what), self.compared(right.what)
        places = {"here": self.place(left.where, together=True), "there": self.place(right.where, together=True)}
        return self.agreeing(form, these, True, these=self.bare(these, True), those=self.bare(those, True), **places)

    def _some(self, clue: Some) -> str:
        parts = [self._inner(part) for part in clue.of]
        if (len(parts), clue.min, clue.max) == (2, 1, 1):
            return self.either(*parts)
        forms, amount = self.forms, clauses.between(clue.min, clue.max, len(parts))
        lettered = (f"({_letter(place)}) {self.polished(part)}" for place, part in enumerate(parts))
        lead = self._share(amount, forms.of_statements, forms.statement, forms.true)
        return f"{lead}{forms.space_before_colon}: {f'{forms.space_before_colon}; '.join(lettered)}"

    def _inner(self, clue: PuzzleClue) -> str:
        """Brackets show where a clue with parts of its own ends."""
        return self.forms.bracketed.format(self.clause(clue)) if parts_of(clue) else self._clause(clue)

    def _sentence(self, clause: str) -> str:
        words = self.polished(clause)
        return f"{self.forms.in_all} {words}.".lstrip() if words[0].isdigit() else f"{capital(words)}."


def is_testimony(clue: PuzzleClue) -> TypeGuard[Some]:
    """Three statements, of which exactly one is false."""
    return isinstance(clue, Some) and (len(clue.of), clue.min, clue.max) == (3, 2, 2)


def _letter(place: int) -> str:
    return chr(ord("a") + place % 26) * (place // 26 + 1)
