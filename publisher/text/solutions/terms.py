"""The names and the short clauses from which solutions and hints are built, in the language being printed.

Every message in this package is a main clause or a sentence, so that a translation can order its words freely.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from publisher.model.clues import Count, Related
from publisher.model.world import EMPTY
from publisher.puzzles.solver.elimination import Premise
from publisher.puzzles.solver.marks import NO_MARKS, NOWHERE, Marks, Zone, cells_of, zone_of
from publisher.puzzles.solver.outline import runs
from publisher.puzzles.solver.propagators import Propagator
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.clauses import NounPhrase, Quantifier, target_of
from publisher.text.grammar import Grammar
from publisher.text.phrases import Phrase
from publisher.translation import _, ngettext, pgettext


@dataclass(frozen=True)
class Reason:
    """Why a move holds: some sentences, then what the map shows, and so what a statement says."""

    claim: str
    facts: tuple[str, ...] = ()
    lead: tuple[str, ...] = ()
    ends_on: Zone = NOWHERE
    """The cells that the claim names last, so that what follows can say "there" or "circle them"."""
    keeps_to: Zone = NOWHERE
    """The cells to which the claim keeps a content, so that what follows can say "everywhere else"."""


@dataclass(frozen=True)
class Source:
    """How a reason names the statement that it rests on."""

    name: str
    rule_of: tuple[str, ...] = ()
    """The content whose rule this is. A sentence about just one of them can say "its rule"."""
    is_result: bool = False
    """Whether it is a verdict just reached on part of a clue, and not a clue."""


@dataclass(frozen=True)
class Terrain:
    cells: Zone
    where: str
    """As in: in the swamp."""


def placement(zone: Zone) -> str:
    return "+".join(map(str, cells_of(zone)))


def number_of(phrase: Phrase) -> int:
    """What `ngettext` needs to make a verb agree with the phrase."""
    return 1 + phrase.plural


class Terms:
    def __init__(self, puzzle: WorkedSolution, words: Grammar) -> None:
        self.words, self.sheet, self.world = words, puzzle.sheet, puzzle.sheet.world
        self._citations = puzzle.citations
        cited = [premise for step in puzzle.steps for premise in step.premises]
        self._owners = {part: premise for premise in (*puzzle.clues, *cited) for part in premise.propagators}
        self.step = 0
        """The number of the step being told."""
        self.told: dict[tuple[Propagator, int, bool], int] = {}
        """The step that first showed each part of a clue to be true or false."""
        self._first_uses: dict[Propagator, int] = {}

    def is_first_use(self, propagator: Propagator) -> bool:
        """Whether this step is the first to ask. An argument that is spelt out once can be brief after that."""
        return self._first_uses.setdefault(propagator, self.step) == self.step

    def prose(self, *clauses: str) -> str:
        return " ".join(f"{self.words.sentence(clause)}." for clause in clauses)

    def joined(self, clauses: Sequence[str]) -> str:
        """Clauses may hold lists of their own, so a comma stands before the last."""
        if len(clauses) == 1:
            return clauses[0]
        return pgettext("clauses", "{first}, and {last}").format(first=", ".join(clauses[:-1]), last=clauses[-1])

    def so(self, facts: Sequence[str], claim: str) -> str:
        return _("{facts}, so {claim}").format(facts=self.joined(facts), claim=claim) if facts else claim

    def but(self, claim: str, fact: str) -> str:
        return _("{claim}, but {fact}").format(claim=claim, fact=fact)

    def cells(self, zone: Zone, joiner: str = "and") -> str:
        """Cell numbers, with runs as ranges."""
        ends = ((cells_of(run)[0], run.bit_length()) for run in runs(zone))
        return self.words.listed((f"{first}–{last}" if first < last else str(first) for first, last in ends), joiner)

    def named_cells(self, zone: Zone) -> Phrase:
        """As in: areas 3 and 5. A hint is read alone, where a bare number might be a clue's."""
        return self.words.cells(cells_of(zone))

    def terrain(self, zone: Zone, terrains: Sequence[Zone]) -> Terrain | None:
        """The one that holds all these cells."""
        for name in self.world.regions:
            if (region := self.sheet.regions[name]) in terrains and not zone & ~region:
                return Terrain(region, self.words.place(name))
        return None

    def together(self, phrases: Sequence[Phrase]) -> Phrase:
        cases: dict[str, str] = {
            case: self.words.listed(f"{phrase:{case}}" for phrase in phrases) for case in self.words.cases
        }
        return Phrase.of(cases, len(phrases) > 1 or phrases[0].plural)

    def among(self, zone: Zone, count: int = 1) -> str:
        """Several animals "in 1, 2 or 3" would seem to share one of those cells."""
        if count > 1 and zone.bit_count() > 1:
            return _("among {cells}").format(cells=self.cells(zone))
        return pgettext("cell numbers", "in {cells}").format(cells=self.cells(zone, "or"))

    def passing(self, clue: Count | Related, count: int = 1) -> str:
        """What the clue counts, said of so many: "in the swamp", "adjacent to a lory"."""
        if isinstance(clue, Count) and isinstance(clue.where, tuple) and clue.where:
            return self.among(zone_of(clue.where), count)
        if isinstance(clue, Related) and (target := target_of(clue, self.world)).quantifier == Quantifier.AT_LEAST:
            # A solution only recalls the clue, so "two" will do for "at least two".
            words, subject = self.words, self.words.head(NounPhrase(Quantifier.EACH, clue.what))
            if target.plural:
                target = replace(target, quantifier=Quantifier.NUMBER)
                return words.polished(words.relation(clue.relation, target, subject, count > 1))
        return self.words.predicate(clue, plural=count > 1)

    def named(self, premises: Iterable[Premise]) -> str:
        """As in: clues 2 and 5 plus the toad rule."""
        numbers, rules = self._citations(list(premises))
        listed, parts = self.words.listed, []
        if numbers:
            clues = ngettext("clue {numbers}", "clues {numbers}", len(numbers))
            parts.append(clues.format(numbers=listed(map(str, numbers))))
        if rules:
            names = listed(map(self.words.name, rules))
            parts.append(ngettext("the {names} rule", "the {names} rules", len(rules)).format(names=names))
        if numbers and rules and len(numbers) + len(rules) > 2:
            return _("{clues} plus {rules}").format(clues=parts[0], rules=parts[1])
        return listed(parts)

    def owners(self, *propagators: Propagator) -> list[Premise]:
        return list(dict.fromkeys(self._owners[part] for propagator in propagators for part in propagator.parts))

    def premise(self, *propagators: Propagator) -> str:
        return self.named(self.owners(*propagators))

    def source(self, propagator: Propagator) -> Source:
        rule = self.owners(propagator)[0].rule
        return Source(self.premise(propagator), (rule,) if rule else ())

    def label(self, propagator: Propagator) -> str:
        """A premise's name in brackets, where it needs no article."""
        owners = self.owners(propagator)
        if len(owners) == 1 and owners[0].rule:
            return _("{name} rule").format(name=self.words.name(owners[0].rule))
        if len(owners) == 1:
            return pgettext("in brackets", "clue {number}").format(number=self._citations(owners)[0][0])
        return self.named(owners)

    def mark(self, content: str) -> str:
        label = self.words.label(content)
        return pgettext("a mark's name", "“{word}”").format(word=label) if content == EMPTY else label

    def amount(self, count: int, *contents: str) -> Phrase:
        """As in: a toad; two lories; both toads; the python."""
        total = self.world.total(contents)
        if count == total > 1:
            return self.words.noun_phrase(
                NounPhrase(Quantifier.BOTH if total == 2 else Quantifier.ALL, contents, (total,))
            )
        return self.words.a(*contents) if count == 1 else self.words.counted(count, *contents)

    def more(self, count: int, *contents: str) -> Phrase:
        """As in: one other toad."""
        return self.words.noun_phrase(NounPhrase(Quantifier.NUMBER, contents, (count,), other=True))

    def unfound(self, marks: Marks, *contents: str) -> Phrase:
        """As in: the toads; the last toad."""
        found = self.sheet.span(marks, contents)[1].bit_count()
        left = self.world.total(contents) - found
        return self.words.last(left, *contents) if found and left > 0 else self.words.the(*contents)

    def those(self, zone: Zone, *contents: str) -> Phrase:
        """As in: the toad in 3."""
        the = self.words.noun_phrase(NounPhrase(Quantifier.THE, contents, several=zone.bit_count() > 1))
        at = pgettext("cell numbers", "in {cells}").format(cells=self.cells(zone))
        return Phrase.of({case: f"{the:{case}} {at}" for case in self.words.cases}, the.plural)

    def being(self, zone: Zone, content: str, marks: Marks = NO_MARKS) -> Phrase:
        """What follows "5 and 6 are". If the marks show the content all found, these are its last."""
        count, sheet = zone.bit_count(), self.sheet
        if count == self.world.totals[content]:
            return self.words.the(content)
        if marks and sheet.is_found(marks, content) and sheet.known(marks) != sheet.everywhere:
            return self.words.last(count, content)
        return self.words.a(content, plural=count > 1)

    def are(self, zone: Zone, content: str, marks: Marks = NO_MARKS, named: bool = False) -> str:
        count, cells = zone.bit_count(), self.named_cells(zone) if named else self.cells(zone)
        if content == EMPTY:
            message = ngettext("{cells} is {empty}", "{cells} are {empty}", count)
            return message.format(cells=cells, empty=self.empty(zone))
        message = ngettext("{cells} is {what}", "{cells} are {what}", count)
        return message.format(cells=cells, what=self.being(zone, content, marks))

    def are_not(self, zone: Zone, content: str, named: bool = False) -> str:
        count, cells = zone.bit_count(), self.named_cells(zone) if named else self.cells(zone)
        if content == EMPTY:
            message = ngettext("{cells} is not {empty}", "{cells} are not {empty}", count)
            return message.format(cells=cells, empty=self.empty(zone))
        return self.absent(zone, content, named=named)

    def absent(self, zone: Zone, *contents: str, named: bool = False) -> str:
        cells = self.words.cells(cells_of(zone), "or") if named else self.cells(zone, "or")
        if self.world.total(contents) == 1:
            return _("{what} is not in {cells}").format(what=self.words.the(*contents), cells=cells)
        return _("{none} is in {cells}").format(none=self.words.no(*contents), cells=cells)

    def are_all(self, settled: Marks, marks: Marks = NO_MARKS) -> list[str]:
        return [self.are(zone, content, marks) for content, zone in self.sheet.by_content(settled).items()]

    def can_only_be(self, forced: Marks, marks: Marks) -> list[str]:
        """As in: 4 can only be a toad; 15 is empty. The first says why, for them all."""
        (content, zone), *others = self.sheet.by_content(forced).items()
        cells, count = self.cells(zone), zone.bit_count()
        if content == EMPTY:
            message = ngettext("{cells} can only be {empty}", "{cells} can only be {empty}", count)
            first = message.format(cells=cells, empty=self.empty(zone))
        else:
            message = ngettext("{cells} can only be {what}", "{cells} can only be {what}", count)
            first = message.format(cells=cells, what=self.being(zone, content, marks))
        return [first, *(self.are(zone, content, marks) for content, zone in others)]

    def lie(self, whom: Phrase, where: str) -> str:
        return ngettext("{whom} is {where}", "{whom} are {where}", number_of(whom)).format(whom=whom, where=where)

    def whereabouts(self, marks: Marks, *contents: str) -> str:
        """As in: the python is in 3 or 5; the cuscuses are among 1–4."""
        may, must = self.sheet.span(marks, contents)
        if may == must and len(contents) == 1:
            return self.are(may, *contents)
        return self.lie(self.words.the(*contents), self.among(may, self.world.total(contents)))

    def empty(self, zone: Zone) -> str:
        return self.words.agreeing(self.words.empty_state.adjective, self.words.cell, zone.bit_count() > 1)

    def needs(self, source: Source, amount: Phrase, where: str, contents: tuple[str, ...]) -> str:
        if contents == source.rule_of and self.world.total(contents) == 1:
            return _("by its rule, {what} is {where}").format(what=amount, where=where)
        message = ngettext("{premise} needs {amount} {where}", "{premise} needs {amount} {where}", number_of(amount))
        return message.format(premise=source.name, amount=amount, where=where)

    def allows(self, source: Source, amount: Phrase, where: str) -> str:
        count = number_of(amount)
        message = ngettext("{premise} allows only {amount} {where}", "{premise} allows only {amount} {where}", count)
        return message.format(premise=source.name, amount=amount, where=where)

    def breaks(self, fault: str, source: Source) -> str:
        return _("{fault}, which breaks {premise}").format(fault=fault, premise=source.name)
