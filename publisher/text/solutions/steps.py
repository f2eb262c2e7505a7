"""Tells one step of a solution as a person would: each reason, then what it settles or crosses out."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from publisher.model.world import EMPTY
from publisher.puzzles.solver.marks import Marks, Zone
from publisher.puzzles.solver.propagators import Why
from publisher.puzzles.solver.step_solver import Deduction
from publisher.puzzles.solver.techniques import Case, Link, Move, Split, Trial
from publisher.text.english import capital, listed
from publisher.text.solutions.reasons import listing, reason, shape_noun, trouble
from publisher.text.solutions.terms import Terms, cells, clauses, is_one, placement

_SAID_TWICE = re.compile(r"([Tt]he ([\w ]+) rule (?:needs|does not let)) the \2\b")
"""As in: the python rule needs the python."""


def explain(terms: Terms, step: Deduction) -> str:
    text = " ".join(f"{capital(sentence)}." for sentence in _Teller(terms).sentences(step))
    return _SAID_TWICE.sub(r"\1 it", text)


class _Teller:
    def __init__(self, terms: Terms) -> None:
        self.terms, self.sheet = terms, terms.sheet
        self._crossed_aloud: Marks = 0

    def sentences(self, step: Deduction) -> Iterator[str]:
        terms = self.terms
        leftovers: list[str] = []
        for move in step.moves:
            if isinstance(move, Link) and move.finding.why is Why.LAST_PLACES:
                told = move.before & ~move.finding.cut
                zone, whom = self._last_places(move)
                leftovers.append(f"only {cells(zone)} {'is' if is_one(zone) else 'are'} left for {whom}")
                circled = terms.newly_known(move.before, told)
            elif isinstance(move, Link) and move.finding.why is Why.ALL_FOUND:
                circled = 0
            else:
                if leftovers:
                    yield f"now {clauses(leftovers)}"
                    leftovers = []
                told = move.before & ~move.finding.cut if isinstance(move, Link) else move.after
                circled = self._circled(move, told)
                yield from self._argument(move, told, circled)
            for content, zone in terms.by_content(terms.newly_known(move.before, move.after) & ~circled).items():
                leftovers.append(f"{cells(zone)} can only be {terms.being(zone, content)}")
            if move.after == terms.solution and leftovers:
                yield f"finally, {clauses(leftovers)}"
                return
        if leftovers:
            yield f"now {clauses(leftovers)}"
        if step.after != terms.solution and (spare := self._spare(step)):
            yield f"cross out the spare {listed(map(terms.mark, spare))} marks"

    def _spare(self, step: Deduction) -> list[str]:
        """The contents whose last member the step finds, where that leaves marks of theirs to cross out."""
        open_cells = ~self.sheet.known(step.after)
        return [
            content
            for content, zone in self.terms.by_content(step.before & ~step.after & ~self._crossed_aloud).items()
            if zone & open_cells and self.terms.is_found(step.after, content)
        ]

    def _last_places(self, link: Link) -> tuple[Zone, str]:
        [content] = self.sheet.groups[link.finding.about]
        may, must = self.sheet.span(link.before, (content,))
        zone, noun = may ^ must, self.terms.noun(content)
        if not must:
            return zone, self.terms.all_of(content)
        return zone, f"the last {noun.one if is_one(zone) else noun.counted(zone.bit_count())}"

    def _circled(self, move: Move, told: Marks) -> Marks:
        """The marks that a move shows to be right, as against those that are merely the last in their cell."""
        known = self.terms.newly_known(move.before, told)
        match move:
            case Trial():
                return 0 if move.holds else known
            case Split() if any(case.chain and not case.fails for case in move.cases):
                return known
            case Split():
                return known & self.sheet.everywhere << self.sheet.shifts[move.content]
        if move.reading and move.finding.why in (Why.FITS, Why.JUST_ENOUGH_PASS, Why.JUST_ENOUGH_FAIL):
            return known & self.sheet.everywhere * self.sheet.stamp(move.reading.what)
        return known if move.finding.why is Why.NEEDS_THESE else 0

    def _argument(self, move: Move, told: Marks, circled: Marks) -> Iterator[str]:
        match move:
            case Link():
                because = reason(self.terms, move)
                yield self._so(because, move.before, told, circled)
            case Trial():
                yield self._so(self._supposing(move), move.before, told, circled, apart=True)
            case Split():
                yield from self._cases(move, circled)

    def _so(self, because: str, before: Marks, after: Marks, circled: Marks, apart: bool = False) -> str:
        settled, crossed = self._settled(circled), self._crossed(before, after, circled, because)
        if settled:
            result = f"{settled}. {capital(crossed)}" if crossed else settled
            return f"{because}. So {result}" if apart else f"{because}, so {result}"
        if not crossed:
            return because
        return f"{because}. So {crossed}" if apart else f"{because}: {crossed}"

    def _settled(self, circled: Marks) -> str:
        parts = [self.terms.are(zone, content) for content, zone in self.terms.by_content(circled).items()]
        return clauses(parts) if parts else ""

    def _crossed(self, before: Marks, after: Marks, circled: Marks, because: str = "") -> str:
        """An instruction for the marks that circling does not account for. A content's spare marks wait till last."""
        terms = self.terms
        gone = terms.by_content(self.sheet.circle(before, circled) & ~after)
        gone = {content: zone for content, zone in gone.items() if not terms.is_found(after, content)}
        self._crossed_aloud |= sum(zone << self.sheet.shifts[content] for content, zone in gone.items())
        parts = []
        for zone in dict.fromkeys(gone.values()):
            contents = [content for content in gone if gone[content] == zone]
            kept = self.sheet.span(after, contents)[0]
            if len(gone) == 1 and any(_ends_a_list(because, f" {word} {cells(zone, 'or')}") for word in ("in", "uses")):
                where = "there"
            elif len(contents) == 1 and kept.bit_count() + 1 < zone.bit_count():
                is_named = _ends_a_list(because, f" in {cells(kept, 'or')}") and len(gone) == 1
                where = "everywhere else" if is_named else f"everywhere but {cells(kept)}"
            else:
                where = f"in {cells(zone)}"
            parts.append(f"{listed(map(terms.mark, contents))} {where}")
        return f"cross out {clauses(parts)}" if parts else ""

    def _supposing(self, trial: Trial) -> str:
        terms, case = self.terms, trial.case
        if trial.holds:
            return self._would(self._either([case], trial.content, 0), trial, case)
        return self._would(f"anything but {terms.some(1, trial.content)} in {cells(case.zone)}", trial, case)

    def _cases(self, split: Split, circled: Marks) -> Iterator[str]:
        terms, content = self.terms, split.content
        found = 0 if shape_noun(terms, content, split.by) else self.sheet.span(split.before, (content,))[1]
        options = listing(terms, content, split.by, [case.zone for case in split.cases], found)
        tried = [case for case in split.cases if case.chain]
        if not tried:
            yield self._so(options, split.before, split.after, circled)
            return
        yield options
        living = [case for case in split.cases if not case.fails]
        compared = any(case.chain for case in living)
        told = sorted(
            split.cases if compared else tried,
            key=lambda case: (not case.fails, not case.chain, self._would("", split, case)),
        )
        for _, alike in groupby(told, key=lambda case: self._would("", split, case)):
            cases = list(alike)
            subject = self._either(cases, content, found)
            yield self._would(subject, split, cases[0]) or f"the only alternative is {subject}"
        settled, crossed = self._settled(circled), self._crossed(split.before, split.after, circled)
        lead = "so" if not compared else "either way," if len(living) == 2 else "in every case,"
        yield f"{lead} {settled}. {capital(crossed)}" if settled and crossed else f"{lead} {settled or crossed}"

    def _either(self, cases: Sequence[Case], content: str, found: Zone) -> str:
        zones = [case.zone & ~found for case in cases]
        options = listed(map(placement, zones), "or")
        if content == EMPTY:
            return f"making {options} {self.terms.empty}"
        return f"{self.terms.some(zones[0].bit_count(), content)} in {options}"

    def _would(self, subject: str, move: Split | Trial, case: Case) -> str:
        chain = case.chain
        supposed = 0 if isinstance(move, Trial) and not move.holds else case.zone * self.sheet.column
        effects = [*self._last_marks(move.before, case.start, supposed, chain), *self._effects(chain)]
        if not chain or chain[-1].after:
            return f"{subject} would {clauses(effects)}" if effects else ""
        if not effects:
            return f"with {subject.removeprefix('making ')}, {trouble(self.terms, chain[-1])}"
        # A long chain is easier to follow in sentences of two or three links.
        breaks = range(0, len(effects), 2) if len(effects) > 3 else [0]
        parts = [clauses(effects[start:end]) for start, end in pairwise([*breaks, len(effects)])]
        return f"{subject} would {'. That would '.join(parts)}. But then {trouble(self.terms, chain[-1])}"

    def _effects(self, chain: Sequence[Link]) -> Iterator[str]:
        """What the links would do, as phrases that follow "would"."""
        terms = self.terms
        for done, link in enumerate(chain, 1):
            if not link.after:
                return
            told, circled = link.before & ~link.finding.cut, 0
            if link.finding.why is Why.LAST_PLACES:
                zone, whom = self._last_places(link)
                yield f"leave only {cells(zone)} for {whom}"
                circled = terms.newly_known(link.before, told)
            elif link.finding.why is not Why.ALL_FOUND:
                circled = self._circled(link, told)
                parts = [self._put(zone, content) for content, zone in terms.by_content(circled).items()]
                gone = terms.by_content(self.sheet.circle(link.before, circled) & ~told)
                parts += [self._bar(zone, name, told) for name, zone in gone.items() if not terms.is_found(told, name)]
                if parts:
                    yield listed(parts) + (terms.aside(link.reading) or f" (since {reason(terms, link)})")
            yield from self._last_marks(link.before, link.after, circled, chain[done:])

    def _last_marks(self, before: Marks, after: Marks, told: Marks, rest: Sequence[Link]) -> Iterator[str]:
        """The cells left with one mark, unless the rest of the chain fails for reasons that have no use for them."""
        terms = self.terms

        def matters(content: str) -> bool:
            is_used = any(not link.reading or content in link.reading.contents for link in rest)
            return is_used or not rest or bool(rest[-1].after) or terms.is_found(after, content)

        last = terms.by_content(terms.newly_known(before, after) & ~told)
        if parts := [self._as(zone, content) for content, zone in last.items() if matters(content)]:
            yield f"leave {listed(parts)}"

    def _as(self, zone: Zone, content: str) -> str:
        return f"{cells(zone)} {'' if content == EMPTY else 'as '}{self.terms.being(zone, content)}"

    def _put(self, zone: Zone, content: str) -> str:
        return f"{'make' if content == EMPTY else 'put'} {self.terms.at(zone, content)}"

    def _bar(self, zone: Zone, content: str, after: Marks) -> str:
        terms, kept = self.terms, self.sheet.zone(after, content)
        if kept.bit_count() + 1 < zone.bit_count() and kept:
            return (
                f"confine {terms.all_of(content)} to {cells(kept, 'or' if terms.world.totals[content] == 1 else 'and')}"
            )
        if content == EMPTY:
            return f"stop {cells(zone)} being {terms.empty}"
        return f"keep {terms.some(2, content)} out of {cells(zone)}"


def _ends_a_list(text: str, phrase: str) -> bool:
    """Whether the phrase is the last list of cells in the text."""
    _, found, rest = text.rpartition(phrase)
    return bool(found) and not any(character.isdigit() for character in rest)
