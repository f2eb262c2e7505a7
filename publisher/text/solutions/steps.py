"""Tells one step of a solution as a person would: the reason, then what it settles or crosses out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import Marks
from publisher.puzzles.solver.outline import Outcome, marks_before_tidying, outcome, runs
from publisher.puzzles.solver.propagators import QuotaPropagator, RegionPropagator, RelationPropagator, Why
from publisher.puzzles.solver.techniques import CaseSplit, Deduction, Move, WhatIf
from publisher.text.english import capital, listed
from publisher.text.solutions import shape_reasons, totals_reasons
from publisher.text.solutions.chains import can_only_be, case_lines, chain_lines, not_there, reason, trouble
from publisher.text.solutions.terms import Terms, cells, clauses

MOST_WORDS = 70
_MOST_SPELT_OUT = 3
_SAID_TWICE = re.compile(r"([Tt]he ([\w ]+) rule (?:needs|says)) the \2\b")
"""As in: the python rule needs the python."""


@dataclass(frozen=True)
class WordedStep:
    lead: str
    """The whole of a plain step; the supposition of a what-if."""
    chain: tuple[str, ...] = ()
    """A what-if's consequences, or a list of cases: one to a line, for the page to number."""
    conclusion: str = ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.lead, *self.chain, self.conclusion)))


def word_steps(terms: Terms, steps: Sequence[Deduction]) -> tuple[WordedStep, ...]:
    worded = [_word_step(terms, step) for step in steps]
    # The first time that a content is all found, say what to do about it. After that, "the last" is enough.
    for place, (step, words) in enumerate(zip(steps, worded, strict=True)):
        if (spare := _spare(terms, step)) and not words.chain:
            if len((longer := WordedStep(f"{words.lead} {_prose(spare)}")).text.split()) <= MOST_WORDS:
                worded[place] = longer
            break
    return tuple(worded)


def _word_step(terms: Terms, step: Deduction) -> WordedStep:
    lead: list[str] = []
    chain: list[str] = []
    rest = lead
    for reasoned, moves in _grouped(step.moves):
        if reasoned:
            before, lines, after = _sentences(terms, reasoned, outcome(terms.sheet, reasoned))
            rest += before
            # Only the first chain is set apart. A second occurs only in a step of edition A's own solver.
            if lines and not chain:
                chain, rest = lines, []
            else:
                rest += lines
            rest += after
        rest += _left_over(terms, moves)
    words = WordedStep(_prose(lead), tuple(_prose([line]) for line in chain), _prose(rest) if chain else "")
    if isinstance(move := step.moves[0], WhatIf) and len(words.text.split()) > MOST_WORDS:
        return replace(
            words, chain=(*words.chain[:-1], _prose([f"then {trouble(terms, move.case.chain[-1], brief=True)}"]))
        )
    return words


def _prose(sentences: Sequence[str]) -> str:
    return _SAID_TWICE.sub(r"\1 it", " ".join(f"{capital(sentence)}." for sentence in sentences))


def _grouped(moves: Sequence[Move]) -> list[tuple[Move | None, list[Move]]]:
    """Each move that needs a reason of its own, and with it the plain counting that follows from it."""
    groups: list[tuple[Move | None, list[Move]]] = [(None, [])]
    for move in moves:
        if not isinstance(move, Link) or move.finding.why not in (Why.LAST_PLACES, Why.ALL_FOUND):
            groups.append((move, []))
        groups[-1][1].append(move)
    return groups


def _left_over(terms: Terms, moves: Sequence[Move]) -> list[str]:
    """The cells that have one mark left, and the contents that have just enough places."""
    parts: list[str] = []
    last_kind = ""
    for move in moves:
        if isinstance(move, Link) and move.finding.why is Why.LAST_PLACES:
            parts.append(totals_reasons.last_places(terms, move, again=last_kind == "places"))
            last_kind = "places"
        # A cell that is settled only because an earlier one completes its kind must come after that one.
        forced = outcome(terms.sheet, move).forced
        at_once = forced & terms.sheet.newly_known(move.before, marks_before_tidying(move))
        for marks in filter(None, (at_once, forced ^ at_once)):
            parts += can_only_be(terms, marks, move.after, again=last_kind == "marks")
            last_kind = "marks"
    return [f"now {clauses(parts)}"] if parts else []


def _spare(terms: Terms, step: Deduction) -> list[str]:
    """An instruction for the contents whose last member the step finds, if marks of theirs are left elsewhere."""
    sheet = terms.sheet
    told = sum(outcome(sheet, move).crossed for move in step.moves)
    gone = sheet.by_content(step.before & ~step.after & ~told & ~(sheet.known(step.after) * sheet.column))
    spare = [terms.mark(content) for content in gone if sheet.is_found(step.after, content)]
    return [f"cross out the other {listed(spare)} marks"] if spare else []


def _sentences(terms: Terms, move: Move, result: Outcome) -> tuple[list[str], list[str], list[str]]:
    """The sentences before a move's numbered lines, the lines, and the sentences after them."""
    if isinstance(move, Link):
        return [_so(terms, reason(terms, move), move, result)], [], []
    if isinstance(move, WhatIf):
        said = terms.are if move.holds else terms.are_not
        supposition = f"suppose {said(move.case.zone, move.content)}"
        verdict = f"so {terms.are_not(move.case.zone, move.content)}" if move.holds else _verdict(terms, move, result)
        if move.holds and result.crossed:
            verdict = f"so cross out {terms.mark(move.content)} in {cells(move.case.zone)}"
        return [supposition], list(chain_lines(terms, move, move.case)), [verdict]
    options = shape_reasons.listing(terms, move.content, move.by, [case.zone for case in move.cases], move.before)
    if not any(case.chain for case in move.cases):
        return [_so(terms, options, move, result)], [], []
    living = [case for case in move.cases if not case.fails]
    lead = "so" if not any(case.chain for case in living) else "either way," if len(living) == 2 else "in every case,"
    return [options], list(case_lines(terms, move, lead != "so")), [_verdict(terms, move, result, lead)]


def _so(terms: Terms, because: str, move: Move, result: Outcome) -> str:
    if result.circled and not result.crossed and (whom := _just_named(terms, move, result.circled)):
        return f"{because}: circle {whom}"
    if result.circled:
        return f"{because}. {capital(_verdict(terms, move, result))}"
    return f"{because}: {_cross_out(terms, move, result, because)}" if result.crossed else because


def _just_named(terms: Terms, move: Move, circled: Marks) -> str:
    """A short way to name the marks to circle, if the move's reason ends by naming them."""
    count = circled.bit_count()
    pronoun = "it" if count == 1 else "them"
    if isinstance(move, CaseSplit):
        content, by = move.content, move.by
    elif not isinstance(move, Link) or not move.propagator:
        return ""
    elif isinstance(quota := move.propagator, QuotaPropagator):
        if isinstance(quota, RelationPropagator) and move.finding.why is Why.NEEDS_THESE:
            return pronoun if quota.need[0] == count else ""
        return pronoun if move.finding.why is Why.JUST_ENOUGH_PASS and quota.least == count else ""
    else:
        content, by = move.propagator.what[0], [move.propagator]
    if not terms.sheet.is_found(move.after, content):
        return ""
    # A named shape is listed whole, with the cells already circled.
    is_partly_circled = shape_reasons.shape_noun(terms, content, by) and count < terms.world.totals[content]
    return cells(terms.sheet.zone(circled, content)) if is_partly_circled else pronoun


def _verdict(terms: Terms, move: Move, result: Outcome, lead: str = "so") -> str:
    # A content that the step goes on to force elsewhere is not yet at its last.
    is_final = terms.sheet.by_content(result.forced).keys().isdisjoint(terms.sheet.by_content(result.circled))
    parts = [clauses(terms.are_all(result.circled, move.after if is_final else 0))] if result.circled else []
    parts += [_cross_out(terms, move, result)] if result.crossed else []
    if not parts:
        return f"{lead} {clauses(not_there(terms, move.before & ~move.after, move.after))}"
    return f"{lead} {parts[0]}" + "".join(f". {capital(part)}" for part in parts[1:])


def _cross_out(terms: Terms, move: Move, result: Outcome, because: str = "") -> str:
    sheet = terms.sheet
    gone = sheet.by_content(result.crossed)
    parts = []
    for zone in dict.fromkeys(gone.values()):
        contents = [content for content in gone if gone[content] == zone]
        kept = sheet.span(sheet.circle(move.before, result.circled) & ~result.crossed, contents)[0]
        if len(gone) == 1 and because.endswith(tuple(f" {word} {cells(zone, 'or')}" for word in ("in", "uses"))):
            where = "there"
        elif len(gone) == 1 and _confines(move) and because.endswith((cells(kept, "or"), cells(kept))):
            where = "everywhere else"
        elif (vague := _whole_region(move)) and min(len(runs(kept)), len(runs(zone))) > _MOST_SPELT_OUT:
            where = vague
        elif len(contents) == 1 and len(runs(kept)) + 1 < len(runs(zone)):
            where = f"everywhere but {cells(kept)}"
        else:
            where = f"in {cells(zone)}"
        parts.append(f"{listed(map(terms.mark, contents))} {where}")
    return f"cross out {clauses(parts)}"


def _whole_region(move: Move) -> str:
    """Where a glance at a region crosses out, if the region's name says it."""
    if isinstance(move, Link) and isinstance(move.propagator, RegionPropagator):
        return {Why.REST_MUST_PASS: "everywhere else", Why.REST_MUST_FAIL: "there"}.get(move.finding.why, "")
    return ""


def _confines(move: Move) -> bool:
    """Whether the move's reason ends with the cells to which it keeps a content."""
    return isinstance(move, Link) and bool(move.propagator and len(move.propagator.contents) == 1)
