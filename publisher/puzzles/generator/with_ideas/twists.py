"""Makes a twist's clues to measure, for the marks that a plot has reached."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, permutations

from msgspec.structs import replace

from publisher.model.clues import Alike, Compare, Count, If, Place, PuzzleClue, Related, Side, Some
from publisher.model.puzzle_record import Twist
from publisher.model.world import World
from publisher.puzzles.generator.with_ideas.moves import by_gain
from publisher.puzzles.generator.with_ideas.plot import Pick, Plot
from publisher.puzzles.promises import lists_cells
from publisher.puzzles.solver.marks import cells_of

_DRAWS = 120
_SUREST = 80
"""The most layouts in a hundred that may agree with a guard's verdict."""
_WRAPPED = 6
_COMPARISONS = 36
_PAIRS = 10
_BRIEF_RELATIONS = ("adjacent", "opposite", "same-terrain", "across-mountain")


class Twister(ABC):
    wanted: range
    """How many such clues a puzzle has."""
    length: int
    """What they may add to the length of a solution."""

    def listed(self, world: World, clues: int) -> int:
        """How many of so many clues must list cells."""
        return 0

    @abstractmethod
    def telling(self, plot: Plot, offers: Sequence[Pick]) -> Iterator[Pick]:
        """Some that may show something at a glance. The offers are plain clues."""

    @abstractmethod
    def subtle(self, plot: Plot, offers: Sequence[Pick]) -> Iterator[Pick]:
        """Some that may serve an idea or a what-if."""


class Comparisons(Twister):
    wanted, length = range(2, 4), 135

    def listed(self, world: World, clues: int) -> int:
        return 0 if world.regions else clues

    def telling(self, plot: Plot, offers: Sequence[Pick]) -> Iterator[Pick]:
        sheet, chance, world = plot.sheet, plot.chance, plot.sheet.world
        herds = [(content,) for content in world.visible if world.totals[content] > 1]
        size = sheet.size
        places: list[Place] = [*world.regions] or [
            world.run(first, size // parts) for first in world.cells for parts in (2, 3)
        ]
        taken = [{clue.left.what, clue.right.what} for clue in plot.clues if isinstance(clue, Compare)]
        for _ in range(_COMPARISONS):
            left, right = Side(chance.pick(herds), here := chance.pick(places)), Side(chance.pick(herds), here)
            if left == right:
                right = Side(left.what, there := chance.pick(places))
                if sheet.regions[here] & sheet.regions[there]:
                    continue
            if {left.what, right.what} not in taken:
                yield Pick(Compare(left, right, chance.pick(("more", "more", "equal"))))
        # With one of the two already known, "the same" would only be a given in disguise.
        pairs = list(combinations(cells_of(sheet.everywhere & ~sheet.known(plot.marks)), 2))
        if pairs and not any(isinstance(clue, Alike) for clue in plot.clues):
            yield from (Pick(Alike(chance.pick(pairs), same=bool(chance.below(3)))) for _ in range(_PAIRS))

    subtle = telling


class Conditions(Twister):
    wanted, length = range(2, 4), 135

    def telling(self, plot: Plot, offers: Sequence[Pick]) -> Iterator[Pick]:
        """A telling clue, behind a guard that the marks have only just decided."""
        guards = list(islice(_decided(plot), _WRAPPED))
        for pick in by_gain(plot, offers)[:_WRAPPED] if guards else ():
            denial = _denial(plot, pick.clue)
            forms = [
                Pick(clue, (*guard.parts, *pick.parts))
                for guard, holds in guards
                if guard.parts[0].subject != pick.parts[0].subject
                for clue in _guarded(plot, guard.clue, holds, pick.clue, denial)
            ]
            # An if that must be read backwards is the best of them.
            backwards = [form for form in forms if isinstance(form.clue, If) and form.clue.condition == denial]
            if forms:
                yield plot.chance.pick([*forms, *backwards, *backwards])

    def subtle(self, plot: Plot, offers: Sequence[Pick]) -> Iterator[Pick]:
        """Either-ors whose halves rule out the same marks."""
        offers = offers if _may_take_an_either(plot) else ()
        cuts = {pick: plot.cut_by(pick) for pick in offers if _is_brief(plot, pick.clue) and not _denies(pick.clue)}
        # Two lists of cells would come down to one.
        pairs = [
            (one, other)
            for one, other in combinations(cuts, 2)
            if one.parts[0].subject != other.parts[0].subject
            and not (lists_cells(one.clue) and lists_cells(other.clue))
        ]
        for one, other in sorted(pairs, key=lambda pair: -(cuts[pair[0]] & cuts[pair[1]]).bit_count())[:_PAIRS]:
            if cuts[one] & cuts[other]:
                yield Pick(Some((one.clue, other.clue), 1, 1), (*one.parts, *other.parts))


class Witnesses(Twister):
    wanted, length = range(1, 2), 135

    def telling(self, plot: Plot, offers: Sequence[Pick]) -> Iterator[Pick]:
        """The marks have only just shown that one is mistaken, and the other two have much to tell."""
        mistakes = (guard for guard, holds in _decided(plot) if not holds)
        for pair, mistake in zip(combinations(by_gain(plot, offers)[:_WRAPPED], 2), mistakes, strict=False):
            if len({pick.parts[0].subject for pick in (*pair, mistake)}) == 3:
                yield _testimony(plot, mistake, *pair)

    def subtle(self, plot: Plot, offers: Sequence[Pick]) -> Iterator[Pick]:
        """Two cannot both be right, so the third is. Which of the two is mistaken comes out later."""
        cuts = {pick: cut for pick in offers if _is_brief(plot, pick.clue) and (cut := plot.cut_by(pick))}
        clashes = (
            pair
            for pair in permutations(cuts, 2)
            if not plot.reader(pair[0]).is_broken(plot.marks)
            and not plot.reader(pair[1]).is_broken(plot.marks)
            and plot.reader(pair[1]).is_broken(plot.sheet.tidy(plot.marks ^ cuts[pair[0]]))
            # Two that merely deny each other say nothing about the map.
            and plot.legal & ~(plot.table.where(pair[0].clue) | plot.table.where(pair[1].clue))
        )
        thirds = by_gain(plot, offers)
        for (one, other), third in zip(islice(clashes, _WRAPPED), thirds, strict=False):
            if third.parts[0].subject not in (one.parts[0].subject, other.parts[0].subject):
                yield _testimony(plot, one, other, third)


class NoTwist(Twister):
    wanted, length = range(1), 0

    def telling(self, plot: Plot, offers: Sequence[Pick]) -> Iterator[Pick]:
        return iter(())

    subtle = telling


TWISTERS: dict[Twist | None, Twister] = {
    None: NoTwist(),
    "comparisons": Comparisons(),
    "conditions": Conditions(),
    "witnesses": Witnesses(),
}


def _guarded(
    plot: Plot, guard: PuzzleClue, holds: bool, clue: PuzzleClue, denial: PuzzleClue | None
) -> Iterator[PuzzleClue]:
    """The ways to say a clue by way of a guard whose verdict is known. Two negatives would be too hard to read."""
    condition, then = (guard, clue) if holds else (denial, guard)
    if condition and not (_denies(condition) and _denies(then)):
        yield If(condition, then)
    if (other := denial if holds else clue) and not (_denies(other) or _denies(guard)) and _may_take_an_either(plot):
        yield Some(tuple(plot.chance.shuffled([guard, other])), 1, 1)


def _denies(clue: PuzzleClue) -> bool:
    return isinstance(clue, Count | Related) and not clue.max


def _may_take_an_either(plot: Plot) -> bool:
    """They come more easily than ifs, and would crowd those out."""
    return not any(isinstance(clue, Some) for clue in plot.clues)


def _testimony(plot: Plot, *picks: Pick) -> Pick:
    statements = tuple(pick.clue for pick in plot.chance.shuffled(picks))
    return Pick(Some(statements, len(picks) - 1, len(picks) - 1), tuple(pick.parts[0] for pick in picks))


def _decided(plot: Plot) -> Iterator[tuple[Pick, bool]]:
    """Brief clues that were open until the last clue came, each with its verdict, if that is no foregone conclusion."""
    marks, legal = plot.marks, plot.legal.bit_count()
    for pick in plot.drawn(_DRAWS, plot.sheet.world.visible) if plot.history[1:] else ():
        if _is_brief(plot, pick.clue):
            reader, before = plot.reader(pick), plot.history[-1]
            now, holds = reader.look(marks), not reader.is_broken(marks)
            if holds and (now.undecided | now.cut) & marks:
                continue
            if reader.look(before).undecided and not reader.is_broken(before):
                obeying = (plot.table.where(pick.clue) & plot.legal).bit_count()
                if 100 * (obeying if holds else legal - obeying) <= _SUREST * legal:
                    yield pick, holds


def _is_brief(plot: Plot, clue: PuzzleClue) -> bool:
    """Short enough to stand inside another."""
    if isinstance(clue, Related):
        is_simple = clue.need[0] == len(clue.to) == 1 and clue.need[1] == plot.sheet.totals[clue.to]
        return is_simple and clue.relation in _BRIEF_RELATIONS and not 0 < clue.max < plot.sheet.totals[clue.what]
    return isinstance(clue, Count)


def _denial(plot: Plot, clue: PuzzleClue) -> PuzzleClue | None:
    """Its opposite, if that is as brief: "none" and "at least one"."""
    if isinstance(clue, Count | Related) and _is_brief(plot, clue):
        total = plot.sheet.totals[clue.what]
        if (clue.min, clue.max) in ((0, 0), (1, total)):
            return replace(clue, min=1 - clue.min, max=0 if clue.min else total)
    return None
