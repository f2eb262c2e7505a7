"""Tells one step of a solution as a person would: the reason, then what it settles or crosses out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from publisher.model.world import Cells
from publisher.puzzles.solver.arguments import Argument, Idea
from publisher.puzzles.solver.effort import idea_of, weight
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import NO_MARKS, Marks, Sheet, cells_of
from publisher.puzzles.solver.outline import Outcome, marks_before_tidying, outcome, runs
from publisher.puzzles.solver.propagators import Why
from publisher.puzzles.solver.techniques import Deduction, Move, WhatIf
from publisher.text.solutions import glance_reasons, idea_reasons, shape_reasons, totals_reasons
from publisher.text.solutions.chains import case_lines, chain_lines, not_there
from publisher.text.solutions.lessons import lesson
from publisher.text.solutions.terms import Reason, Terms
from publisher.translation import _, ngettext

MOST_WORDS = 70
_MOST_SPELT_OUT = 3


@dataclass(frozen=True)
class WordedStep:
    lead: str
    """The whole of a plain step; the supposition of a what-if."""
    chain: tuple[str, ...] = ()
    """A what-if's consequences, or a list of cases: one to a line, for the page to number."""
    conclusion: str = ""
    title: str = ""
    """A named idea's name, with which `lead` begins."""
    idea: Idea = Idea.GLANCE
    weight: int = 0
    cells: Cells = ()
    """Those in which its own reasoning circles or crosses out something."""

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.lead, *self.chain, self.conclusion)))

    @property
    def is_short(self) -> bool:
        return len(self.text.split()) <= MOST_WORDS

    def ending_with(self, sentence: str) -> "WordedStep":
        if self.chain:
            return replace(self, conclusion=f"{self.conclusion} {sentence}")
        return replace(self, lead=f"{self.lead} {sentence}")


def word_steps(terms: Terms, steps: Sequence[Deduction]) -> tuple[WordedStep, ...]:
    worded: list[WordedStep] = []
    for number, step in enumerate(steps, 1):
        terms.step = number
        # A glance that is a small case of an idea takes its name only once, or the names would become noise.
        is_familiar = not step.effort and any(each.idea is idea_of(terms.sheet, step.moves[0]) for each in worded)
        worded.append(word_step(terms, step, titled=not is_familiar))
    # The first time that a content is all found, say what to do about it. After that, "the last" is enough.
    for place, (step, words) in enumerate(zip(steps, worded, strict=True)):
        if (spare := _spare(terms, step)) and not words.chain:
            # A step that does nothing else has said it already.
            if (order := terms.prose(spare)) != words.lead and (longer := words.ending_with(order)).is_short:
                worded[place] = longer
            break
    return tuple(worded)


def word_step(terms: Terms, step: Deduction, titled: bool = True) -> WordedStep:
    words = _word_step(terms, step, titled, brief=False)
    return words if words.is_short else _word_step(terms, step, titled, brief=True)


def _word_step(terms: Terms, step: Deduction, titled: bool, brief: bool) -> WordedStep:
    sheet, idea = terms.sheet, idea_of(terms.sheet, step.moves[0])
    title = [lesson(idea).name] if idea.is_named and titled else []
    lead: list[str] = [*title]
    chain: list[str] = []
    rest = lead
    for reasoned, moves in _grouped(step.moves):
        if reasoned:
            before, lines, after = _sentences(terms, reasoned, idea_reasons.told_outcome(sheet, reasoned), brief)
            rest += before
            # Only the first chain is set apart. A second occurs only in a step of edition A's own solver.
            if lines and not chain:
                chain, rest = lines, []
            else:
                rest += lines
            rest += after
        if left := _left_over(terms, moves):
            rest.append(_("now {facts}").format(facts=left) if reasoned else left)
    circled, crossed, forced = outcome(sheet, step.moves[0])
    return WordedStep(
        lead=terms.prose(*lead or [_spare(terms, step)]),
        chain=tuple(map(terms.prose, chain)),
        conclusion=terms.prose(*rest) if chain else "",
        title=terms.prose(*title),
        idea=idea,
        weight=weight(sheet, step),
        cells=cells_of(sheet.cells(circled or crossed or forced)),
    )


def _grouped(moves: Sequence[Move]) -> list[tuple[Move | None, list[Move]]]:
    """Each move that needs a reason of its own, and with it the plain counting that follows from it."""
    groups: list[tuple[Move | None, list[Move]]] = [(None, [])]
    for move in moves:
        if not isinstance(move, Link) or move.finding.why not in (Why.LAST_PLACES, Why.ALL_FOUND):
            groups.append((move, []))
        groups[-1][1].append(move)
    return groups


def _left_over(terms: Terms, moves: Sequence[Move]) -> str:
    """The cells that have one mark left, and the contents that have just enough places."""
    parts: list[str] = []
    has_said_why = False
    for move in moves:
        if isinstance(move, Link) and move.finding.why is Why.LAST_PLACES:
            parts.append(totals_reasons.last_places(terms, move))
            has_said_why = False
        # A cell that is settled only because an earlier one completes its kind must come after that one.
        forced = idea_reasons.told_outcome(terms.sheet, move).forced
        at_once = forced & terms.sheet.newly_known(move.before, marks_before_tidying(move))
        for marks in filter(None, (at_once, forced ^ at_once)):
            parts += terms.are_all(marks, move.after) if has_said_why else terms.can_only_be(marks, move.after)
            has_said_why = True
    return terms.joined(parts) if parts else ""


def _spare(terms: Terms, step: Deduction) -> str:
    """An instruction for the contents whose last member the step finds, if marks of theirs are left elsewhere."""
    sheet = terms.sheet
    told = Marks(sum(outcome(sheet, move).crossed for move in step.moves))
    gone = sheet.by_content(step.before & ~step.after & ~told & ~(sheet.known(step.after) * sheet.column))
    spare = [terms.mark(content) for content in gone if sheet.is_found(step.after, content)]
    return _("cross out the other {names} marks").format(names=terms.words.listed(spare)) if spare else ""


def _sentences(terms: Terms, move: Move, result: Outcome, brief: bool) -> tuple[list[str], list[str], list[str]]:
    """The sentences before a move's numbered lines, the lines, and the sentences after them."""
    if isinstance(move, Link):
        return _argued(terms, glance_reasons.reason(terms, move), move, result), [], []
    if isinstance(move, Argument):
        return _argued(terms, idea_reasons.reason(terms, move), move, result), [], []
    if isinstance(move, WhatIf):
        zone, content = move.case.zone, move.content
        supposed = terms.are(zone, content) if move.holds else terms.are_not(zone, content)
        lines, wrong = chain_lines(terms, move, move.case, brief)
        verdict = [_so(terms.are_not(zone, content))] if move.holds else _verdict(terms, move, result)
        return [_("suppose {clause}").format(clause=supposed)], [*lines, _then(wrong)], verdict
    listed = shape_reasons.listing(terms, move.content, move.by, [case.zone for case in move.cases], move.before)
    if not any(case.chain for case in move.cases):
        return _argued(terms, listed, move, result), [], []
    compared = any(case.chain for case in move.cases if not case.fails)
    options = [*listed.lead, terms.so(listed.facts, listed.claim)]
    return options, list(case_lines(terms, move, compared, brief)), _verdict(terms, move, result, compared)


def _so(clause: str) -> str:
    return _("so {clause}").format(clause=clause)


def _then(clause: str) -> str:
    return _("then {clause}").format(clause=clause)


def _argued(terms: Terms, reason: Reason, move: Move, result: Outcome) -> list[str]:
    """The reason, and what to do about it."""
    sheet, because = terms.sheet, terms.so(reason.facts, reason.claim)
    circled = sheet.cells(result.circled)
    if not circled:
        order = _cross_out(terms, move, result, reason) if result.crossed else ""
    elif result.crossed or circled & ~reason.ends_on or reason.ends_on & ~sheet.known(move.after):
        return [*reason.lead, because, *_verdict(terms, move, result, _is_listed(sheet, move))]
    elif circled == reason.ends_on:
        order = ngettext("circle it", "circle them", circled.bit_count())
    else:
        order = _("circle {cells}").format(cells=terms.cells(circled))
    return [*reason.lead, _("{reason}: {order}").format(reason=because, order=order) if order else because]


def _is_listed(sheet: Sheet, move: Move) -> bool:
    """Whether the move's reason ends on several placements, perhaps inside a twist."""
    return idea_of(sheet, move.innermost if isinstance(move, Link) else move) is Idea.COVERS


def _verdict(terms: Terms, move: Move, result: Outcome, in_every_case: bool = False) -> list[str]:
    sheet = terms.sheet
    # A content that the step goes on to force elsewhere is not yet at its last.
    is_final = sheet.by_content(result.forced).keys().isdisjoint(sheet.by_content(result.circled))
    facts = terms.are_all(result.circled, move.after if is_final else NO_MARKS)
    crossing = [_cross_out(terms, move, result, Reason(""))] if facts and result.crossed else []
    clause = terms.joined(facts or not_there(terms, result.crossed or move.before & ~move.after, move.after))
    return [_("in every case, {clause}").format(clause=clause) if in_every_case else _so(clause), *crossing]


def _cross_out(terms: Terms, move: Move, result: Outcome, reason: Reason) -> str:
    sheet = terms.sheet
    gone = sheet.by_content(result.crossed)
    left: Marks = sheet.circle(move.before, result.circled) & ~result.crossed
    parts = []
    for zone in dict.fromkeys(gone.values()):
        contents = [content for content in gone if gone[content] == zone]
        names, kept = terms.words.listed(map(terms.mark, contents)), sheet.span(left, contents)[0]
        is_long, is_alone = len(runs(zone)) > _MOST_SPELT_OUT, len(contents) == len(gone)
        if is_alone and reason.ends_on and (zone == reason.ends_on or (is_long and not zone & ~reason.ends_on)):
            message = _("{names} there")
        elif is_alone and reason.keeps_to and not kept & ~reason.keeps_to and zone.bit_count() > _MOST_SPELT_OUT:
            message = _("{names} everywhere else")
        elif len(contents) == 1 and len(runs(kept)) + 1 < len(runs(zone)):
            message, zone = _("{names} everywhere but {cells}"), kept
        else:
            message = _("{names} in {cells}")
        parts.append(message.format(names=names, cells=terms.cells(zone)))
    return _("cross out {marks}").format(marks=terms.joined(parts))
