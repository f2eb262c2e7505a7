"""Tells one step of a solution as a person would: each reason, then what it settles or crosses out."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from publisher.logic.arguments import Case, Link, Move, Split, Trial
from publisher.logic.marks import Marks, Zone
from publisher.logic.readings import Why
from publisher.logic.solving import Deduction
from publisher.logic.world import EMPTY
from publisher.tabletop.phrasing import capital, listed
from publisher.tabletop.puzzles.reasons import reason, shape_noun, trouble
from publisher.tabletop.puzzles.terms import Terms, cells, clauses, is_one, placement


def explain(terms: Terms, step: Deduction) -> str:
    return " ".join(f"{capital(sentence)}." for sentence in _Teller(terms).sentences(step))


class _Teller:
    def __init__(self, terms: Terms) -> None:
        self.terms, self.sheet = terms, terms.sheet

    def sentences(self, step: Deduction) -> Iterator[str]:
        terms = self.terms
        leftovers: list[str] = []
        for move in step.moves:
            if self._is_last_places(move):
                assert isinstance(move, Link)
                told = move.before & ~move.finding.cut
                [content] = self.sheet.groups[move.finding.about]
                leftovers.append(self._last_places(move.before, content))
                circled = terms.newly_known(move.before, told)
            elif self._is_spare_marks(move):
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
            yield f"cross out every other {listed(map(terms.mark, spare))} mark"

    def _spare(self, step: Deduction) -> list[str]:
        """The contents whose last member the step finds, where that leaves marks of theirs to cross out."""
        open_cells = ~self.sheet.known(step.after)
        return [
            content
            for content, zone in self.terms.by_content(step.before ^ step.after).items()
            if zone & open_cells and self.terms.is_found(step.after, content)
        ]

    def _is_last_places(self, move: Move) -> bool:
        return isinstance(move, Link) and not move.reading and len(self.sheet.groups[move.finding.about]) == 1

    def _is_spare_marks(self, move: Move) -> bool:
        return (
            isinstance(move, Link)
            and not move.reading
            and len(self.sheet.groups[move.finding.about]) == len(self.sheet.shifts) - 1
        )

    def _last_places(self, marks: Marks, content: str) -> str:
        terms = self.terms
        may, must = self.sheet.span(marks, (content,))
        zone = may ^ must
        whom = terms.all_of(content)
        if must:
            whom = (
                f"the last {terms.noun(content).one if is_one(zone) else terms.noun(content).counted(zone.bit_count())}"
            )
        return f"only {cells(zone)} {'is' if is_one(zone) else 'are'} left for {whom}"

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
        parts = []
        for zone in dict.fromkeys(gone.values()):
            contents = [content for content in gone if gone[content] == zone]
            kept = self.sheet.span(after, contents)[0]
            if len(gone) == 1 and any(_ends_a_list(because, f" {word} {cells(zone, 'or')}") for word in ("in", "uses")):
                where = "there"
            elif len(contents) == 1 and kept.bit_count() + 1 < zone.bit_count():
                where = f"everywhere but {cells(kept)}"
            else:
                where = f"in {cells(zone)}"
            parts.append(f"{listed(map(terms.mark, contents))} {where}")
        return f"cross out {clauses(parts)}" if parts else ""

    def _supposing(self, trial: Trial) -> str:
        terms, cell = self.terms, trial.case.zone
        if trial.holds:
            return self._would(self._subject(cell, trial.content), trial.case.chain)
        supposed = f"if {cells(cell)} were not {terms.being(cell, trial.content)},"
        *links, last = trial.case.chain
        if not links:
            return f"{supposed} {trouble(terms, last)}"
        return self._would(f"{supposed} that", trial.case.chain)

    def _subject(self, zone: Zone, content: str) -> str:
        return f"{'leaving ' * (content == EMPTY)}{self.terms.at(zone, content)}"

    def _cases(self, split: Split, circled: Marks) -> Iterator[str]:
        terms, content = self.terms, split.content
        found = self.sheet.span(split.before, (content,))[1]
        listing = self._listing(split, found)
        tried = [case for case in split.cases if case.chain]
        if not tried:
            yield self._so(listing, split.before, split.after, circled, apart=len(split.cases) > 1)
            return
        yield listing
        living = [case for case in split.cases if not case.fails]
        compared = any(case.chain for case in living)
        told = sorted(
            split.cases if compared else tried, key=lambda case: (not case.fails, self._would("", case.chain))
        )
        for _, alike in groupby(told, key=lambda case: self._would("", case.chain)):
            cases = list(alike)
            if cases[0].chain:
                yield self._would(self._either(cases, content, found), cases[0].chain)
        settled, crossed = self._settled(circled), self._crossed(split.before, split.after, circled)
        lead = "so" if not compared else "either way," if len(living) == 2 else "in every case,"
        yield f"{lead} {settled}. {capital(crossed)}" if settled and crossed else f"{lead} {settled or crossed}"

    def _listing(self, split: Split, found: Zone) -> str:
        terms, content = self.terms, split.content
        if shape := shape_noun(terms, content, list(split.by)):
            found = 0
        options = listed((placement(case.zone & ~found) for case in split.cases), "or")
        left = terms.world.totals[content] - found.bit_count()
        noun = terms.noun(content)
        whom = f"the last {noun.one if left == 1 else noun.counted(left)}" if found else terms.all_of(content)
        if not split.by:
            return f"{whom} {'is' if left == 1 else 'are'} in {options}"
        leave = f"{terms.source(*split.by)} {'leaves' if terms.source_count(split.by) == 1 else 'leave'} only"
        return f"{leave} {shape.counted(len(split.cases))}, {options}" if shape else f"{leave} {options} for {whom}"

    def _either(self, cases: Sequence[Case], content: str, found: Zone) -> str:
        zones = [case.zone & ~found for case in cases]
        options = listed(map(placement, zones), "or")
        if content == EMPTY:
            return f"leaving {options} {self.terms.empty}"
        return f"{self.terms.some(zones[0].bit_count(), content)} in {options}"

    def _would(self, subject: str, chain: Sequence[Link]) -> str:
        effects = [effect for link in chain if link.after for effect in self._effects(link)]
        if not chain or chain[-1].after:
            return f"{subject} would {clauses(effects)}" if effects else ""
        if not effects:
            return f"with {subject.removeprefix('leaving ')}, {trouble(self.terms, chain[-1])}"
        return f"{subject} would {clauses(effects)}; but then {trouble(self.terms, chain[-1])}"

    def _effects(self, link: Link) -> Iterator[str]:
        """What a link would do, as phrases that follow "would"."""
        terms = self.terms
        told = link.before & ~link.finding.cut
        if self._is_last_places(link):
            [content] = self.sheet.groups[link.finding.about]
            yield "leave " + self._last_places(link.before, content).replace(" is left", "").replace(" are left", "")
            circled = terms.newly_known(link.before, told)
        elif self._is_spare_marks(link):
            circled = 0
        else:
            circled = self._circled(link, told)
            parts = [self._put(zone, content) for content, zone in terms.by_content(circled).items()]
            gone = terms.by_content(self.sheet.circle(link.before, circled) & ~told)
            parts += [self._bar(zone, name, told) for name, zone in gone.items() if not terms.is_found(told, name)]
            aside = terms.aside(link.reading) or f" (as {reason(terms, link)})"
            yield listed(parts) + aside
        for content, zone in terms.by_content(terms.newly_known(link.before, link.after) & ~circled).items():
            yield f"leave {cells(zone)} {'' if content == EMPTY else 'as '}{terms.being(zone, content)}"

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
