"""How one line of a log settles some cells, in the puzzle solver's steps.

They start from all that the earlier lines prove, which keeps them few.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from operator import and_

from publisher.analysis.log import Event, clues_of, fitting_all
from publisher.model.clues import Count, meaning_of
from publisher.model.world import Layout
from publisher.proof.table import Table
from publisher.puzzles.solver.elimination import Premise, propagators_of, rules_of
from publisher.puzzles.solver.links import Link, all_links, chain_to, trimmed
from publisher.puzzles.solver.marks import Marks, Sheet, bits
from publisher.puzzles.solver.propagators import follow
from publisher.puzzles.solver.techniques import Deduction, Move, WhatIf, what_if
from publisher.puzzles.worked_solution import WorkedSolution

_MOST_WHAT_IFS = 2
_MOST_COMPARED = 8
_MOST_WORDS = 150

Possible = Mapping[int, Sequence[str]]
"""What each cell may still hold."""


@dataclass(frozen=True)
class Breakthrough:
    place: int
    """Of the line, from 0."""
    possible: Possible
    """Just before it."""
    settles: Layout
    worked: WorkedSolution | None
    """None if the line says it outright, or if the solver finds no short way. It may stop at the hiding place."""
    places: Mapping[Premise, int]
    """The line of each of the solver's clues."""
    because: tuple[int, ...]
    """Lines that prove it with the rules. None of them is spare."""


def breakthrough(table: Table, lines: Sequence[Sequence[Event]], settles: Layout) -> Breakthrough:
    """For what the last of these lines makes certain."""
    fitting = [fitting_all(events, table) for events in lines]
    facts = [Count((content,), (cell,), 1, 1) for cell, content in settles.items()]
    possible = table.possible(fitting_all([event for events in lines[:-1] for event in events], table))
    because = needed(fitting, table.everything ^ table.where_all(facts))
    found = Breakthrough(len(lines) - 1, possible, settles, None, {}, because)
    clues = [[meaning_of(clue) for event in events for clue in clues_of(event)] for events in lines]
    if all(fact in clues[-1] for fact in facts) or not clues[-1]:
        return found
    sheet = Sheet(table.world)
    places = {Premise(sheet, said): place for place, said in enumerate(clues) if said}
    # The newest comes first, as the solver takes the first that serves.
    premises = [*reversed(places), *rules_of(sheet)]
    start = sheet.without(
        (cell, each) for cell in possible for each in sheet.world.totals if each not in possible[cell]
    )
    hiding_place = {cell: content for cell, content in settles.items() if content == table.world.hidden}
    for goal in filter(None, (settles, hiding_place)):
        moves = _moves(sheet, premises, start, sheet.circle(sheet.blank, sheet.marks_of(goal)))
        worked = WorkedSolution(sheet, list(places), [Deduction(_cited(move, premises), [move]) for move in moves])
        if moves and sum(worked.lengths) <= _MOST_WORDS:
            return replace(found, worked=worked, places=places)
    return found


def needed(fitting: Sequence[int], against: int) -> tuple[int, ...]:
    """The places of some sets of layouts that together leave none of those `against`. The latest are dropped first."""
    earlier = list(accumulate(fitting, and_, initial=against))
    places, kept = [], against
    for place in reversed(range(len(fitting))):
        if earlier[place] & kept:
            places.append(place)
            kept &= fitting[place]
    return tuple(reversed(places))


def _moves(sheet: Sheet, premises: Sequence[Premise], marks: Marks, goal: Marks) -> list[Move]:
    propagators = propagators_of(premises)
    moves: list[Move] = []
    if follow(sheet, propagators, marks) & ~goal:
        # What the line plainly shows is said once, and not again in each what-if.
        moves += all_links(sheet, premises[0].propagators, marks)
    for spare in reversed(range(_MOST_WHAT_IFS + 1)):
        marks = moves[-1].after if moves else marks
        if not follow(sheet, propagators, marks) & ~goal:
            return [*moves, *chain_to(sheet, propagators, marks, goal)]
        if not spare or not (supposition := _best_what_if(sheet, premises, marks, goal)):
            break
        moves.append(supposition)
    return []


def _best_what_if(sheet: Sheet, premises: Sequence[Premise], marks: Marks, goal: Marks) -> WhatIf | None:
    """The shortest of those that lead nearest to the goal."""
    propagators = propagators_of(premises)
    left = {
        mark: (follow(sheet, propagators, marks ^ mark) & ~goal).bit_count()
        for mark in bits(follow(sheet, propagators, marks))
        if not follow(sheet, propagators, sheet.circle(marks, mark))
    }
    best = [mark for mark in left if left[mark] == min(left.values())][:_MOST_COMPARED]
    options = (what_if(sheet, propagators, marks, mark, holds=True) for mark in best)
    if not (move := min(options, key=lambda each: each.effort, default=None)):
        return None
    return replace(move, case=move.case._replace(chain=trimmed(sheet, move.case.chain)))


def _cited(move: Move, premises: Sequence[Premise]) -> list[Premise]:
    links = move.case.chain if isinstance(move, WhatIf) else [move]
    used = [link.propagator for link in links if isinstance(link, Link)]
    return [premise for premise in premises if any(each in used for each in premise.propagators)]
