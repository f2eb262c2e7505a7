"""The three ways in which a plot moves on: a clue that tells at a glance, one that makes an idea, and a what-if.

Each gives the best plots first.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from publisher.puzzles.generator.with_ideas.plot import Pick, Plot
from publisher.puzzles.promises import WITNESSES
from publisher.puzzles.solver.arguments import Dispute, Idea
from publisher.puzzles.solver.effort import idea_of
from publisher.puzzles.solver.elimination import Endgame
from publisher.puzzles.solver.ideas import candidates, with_ideas
from publisher.puzzles.solver.marks import Marks, Sheet, bits
from publisher.puzzles.solver.outline import length
from publisher.puzzles.solver.step_solver import SHORT_STEP
from publisher.puzzles.solver.techniques import Move, what_if

_APPEAL = {Idea.COVERS: 2, Idea.PIGEONHOLE: 2, Idea.SHADOW: 3, Idea.TERRAINS: 6, Idea.CLASH: 16}
"""The ideas that come most easily count for less than the usual 4, or a book would have no others."""
_TELLING_TRIES = 24
_DORMANT = 10
_IDEA_TRIES = 8
_PIVOTS = 5


def by_gain(plot: Plot, offers: Iterable[Pick]) -> list[Pick]:
    """The clues that cross something out at a glance, the most telling first."""
    sheet, marks, gains = plot.sheet, plot.marks, {}
    view, premises = sheet.views[marks], plot.deck.premises
    for pick in offers:
        cut = premises[pick.clue].propagators[0].see(marks, view).cut & marks
        if cut and (left := sheet.settle(marks ^ cut)):
            gains[pick] = _gain(sheet, marks, left) * _flavour(plot, pick)
    return sorted(gains, key=lambda pick: -gains[pick])


def with_a_glance(plot: Plot, offers: Iterable[Pick], fewest_answers: int) -> Iterator[Plot]:
    """Those whose first glance shows the most come first."""
    return filter(None, (plot.plus(pick, fewest_answers) for pick in by_gain(plot, offers)[:_TELLING_TRIES]))


def _gain(sheet: Sheet, before: Marks, after: Marks) -> int:
    """Crossing out the hidden one's marks leads to little else, so they count for less."""
    gone = before ^ after
    settled = (sheet.known(after) ^ sheet.known(before)).bit_count()
    return 3 * gone.bit_count() - 2 * sheet.zone(gone, sheet.world.hidden).bit_count() + 6 * settled


def _flavour(plot: Plot, pick: Pick) -> int:
    return 4 - plot.dullness(pick.clue)


def _dormant(plot: Plot, offers: Iterable[Pick]) -> Iterator[Pick]:
    """The clues that show nothing yet, and have something to say."""
    marks, view = plot.marks, plot.sheet.views[plot.marks]
    for pick in offers:
        sight = plot.reader(pick).see(marks, view)
        if sight.undecided & marks and not sight.cut & marks:
            yield pick


def with_an_idea(plot: Plot, offers: Iterable[Pick]) -> Iterator[Plot]:
    """Glances stall, and a named idea leads on. The solver looks for one among several dormant clues at once."""
    sheet, marks = plot.sheet, plot.marks
    extra = {plot.deck.premises[pick.clue]: pick for pick in islice(_dormant(plot, offers), _DORMANT)}
    found = []
    for cited, move in candidates(sheet, [*plot.premises, *extra], marks):
        if (idea := idea_of(sheet, move)).is_named and not _wastes_a_witness(move):
            picks = [extra[premise] for premise in cited if premise in extra]
            worth = _gain(sheet, marks, sheet.settle(move.after)) * _APPEAL.get(idea, 4)
            flavour = min((_flavour(plot, pick) for pick in picks), default=4)
            found.append((worth * flavour // (1 + len(picks) // 2), picks, move.after))
    for _, picks, after in sorted(found, key=lambda entry: -entry[0])[:_IDEA_TRIES]:
        more: Plot | None = plot
        for pick in picks:
            more = more.plus(pick) if more and more.is_fresh(pick) and (more is plot or more.is_fair) else None
        if more:
            yield more.past(marks & ~after, supposes=False)


def _wastes_a_witness(move: Move) -> bool:
    """What two of three witnesses agree on is sound, but says nothing of who is mistaken."""
    return isinstance(move, Dispute) and move.idea is Idea.EITHER_WAY and len(move.choice.options) == WITNESSES


def with_a_what_if(plot: Plot, offers: Iterable[Pick], fewest_links: int) -> Iterator[Plot]:
    """Ideas stall too, and supposing one mark soon goes wrong."""
    sheet = plot.sheet
    marks = with_ideas(sheet, plot.premises, plot.marks)
    if sheet.is_found(marks, sheet.world.hidden) or not Endgame.is_near(sheet, marks):
        return
    plot = plot.at(marks)
    dormant = list(_dormant(plot, offers))
    for mark in _pivots(plot):
        first = sheet.settle(sheet.circle(marks, mark))
        supposed = plot.glanced(first)
        # A clue that the supposition breaks at once would make no chain.
        fatal = (
            pick for pick in dormant if plot.reader(pick).is_broken(supposed) and not plot.reader(pick).is_broken(first)
        )
        for more in islice(filter(None, map(plot.plus, fatal)), 2) if supposed else [plot]:
            move = what_if(sheet, more.propagators, marks, mark, holds=True)
            if move.case.length >= fewest_links and length(sheet, [move]) <= SHORT_STEP:
                yield more.past(mark, supposes=True)


def _pivots(plot: Plot) -> Iterator[Marks]:
    """Marks that some answer does without, and whose crossing out settles a cell."""
    sheet, marks, known = plot.sheet, plot.marks, plot.sheet.known(plot.marks)
    doubtful = plot.chance.shuffled(bits(marks & ~(known * sheet.column)))
    spare = (mark for mark in doubtful if plot.table.without(plot.layouts, *sheet.facts(mark)[0]))
    return islice((mark for mark in spare if sheet.known(plot.glanced(marks ^ mark)) != known), _PIVOTS)
