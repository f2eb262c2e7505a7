"""A puzzle in the making: the clues so far, the marks to which they lead, and the stalls on the way.

The clues come first and the layout follows, so a clue may be far more telling than any that a random layout obeys.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from publisher.dealing.dealer import Candidate
from publisher.model.chance import Chance
from publisher.model.clues import Clue, PuzzleClue, mentioned
from publisher.model.world import EMPTY
from publisher.puzzles.generator.draft import Deck
from publisher.puzzles.generator.layouts import Judge
from publisher.puzzles.generator.variety import variety_test
from publisher.puzzles.promises import disguises_a_given, lists_cells, relates_contents, twist_of
from publisher.puzzles.solver.elimination import Premise, propagators_of
from publisher.puzzles.solver.ideas import with_ideas
from publisher.puzzles.solver.marks import Marks, Sheet, bits
from publisher.puzzles.solver.propagators import Propagator, follow

_MOST_ABOUT_THE_HIDDEN = 2
_GUESSES = 24


class Pick(NamedTuple):
    clue: PuzzleClue
    parts: Sequence[Candidate] = ()
    """The pool's clues that it is made of."""


class Stall(NamedTuple):
    """Marks from which no easy step leads on, and those of them that its key crosses out."""

    marks: Marks
    doomed: Marks
    supposes: bool


@dataclass(frozen=True)
class Plot:
    deck: Deck
    chance: Chance
    start: Marks
    marks: Marks
    layout: Marks
    """One that obeys the clues so far."""
    featured: Sequence[Clue]
    """The species' rule, which must matter."""
    most_listed: int
    allows_givens: bool
    picks: tuple[Pick, ...] = ()
    stalls: tuple[Stall, ...] = ()
    history: tuple[Marks, ...] = ()
    """The marks before each clue."""

    @property
    def sheet(self) -> Sheet:
        return self.deck.sheet

    @cached_property
    def clues(self) -> list[PuzzleClue]:
        return [pick.clue for pick in self.picks]

    @cached_property
    def premises(self) -> list[Premise]:
        return [*map(self.deck.premises.__getitem__, self.clues), *self.deck.rules]

    @cached_property
    def propagators(self) -> list[Propagator]:
        return propagators_of(self.premises)

    @property
    def is_solved(self) -> bool:
        return self.marks == self.layout

    @cached_property
    def is_fresh(self) -> Callable[[Pick], bool]:
        """Tests whether a further clue is unlike those that the puzzle has, and keeps up the mix."""
        world, clues = self.sheet.world, self.clues
        is_varied = variety_test(world, [part for pick in self.picks for part in pick.parts])
        may_list = sum(map(lists_cells, clues)) < self.most_listed
        may_seek = sum(world.hidden in mentioned(clue) for clue in clues) < _MOST_ABOUT_THE_HIDDEN
        must_relate = len(clues) >= 2 * sum(map(relates_contents, clues)) + 2
        return lambda pick: (
            all(map(is_varied, pick.parts))
            and (may_list or not lists_cells(pick.clue))
            and (not must_relate or relates_contents(pick.clue))
            and (may_seek or world.hidden not in mentioned(pick.clue))
        )

    @cached_property
    def twists(self) -> int:
        return sum(twist_of(clue) is not None for clue in self.clues)

    def cut_by(self, pick: Pick) -> Marks:
        return self.reader(pick).look(self.marks).cut & self.marks

    def is_true(self, clue: PuzzleClue) -> bool:
        return (
            self._judge.is_true(clue)
            if isinstance(clue, Clue)
            else not self.deck.premises[clue].propagators[0].is_broken(self.layout)
        )

    @cached_property
    def _judge(self) -> Judge:
        return Judge(self.sheet, self.layout)

    def reader(self, pick: Pick) -> Propagator:
        return self.deck.premises[pick.clue].propagators[0]

    def drawn(self, draws: int, about: Iterable[str] | None = None) -> Iterator[Pick]:
        """Fresh clues about these contents, or any not yet found. A small family is as likely as a large one."""
        wanted = about or self.sheet.missing(self.marks)
        families = [family for content in wanted for family in self.deck.mentions[content].values()]
        for _ in range(draws if families else 0):
            place, family = divmod(self.chance.below(len(families) << 20), len(families))
            candidate = families[family][place % len(families[family])]
            if self.is_fresh(pick := Pick(candidate.clue, (candidate,))):
                yield pick

    def glanced(self, marks: Marks) -> Marks:
        return follow(self.sheet, self.propagators, marks)

    def plus(self, pick: Pick) -> "Plot":
        """With one more clue, and as far as glances then lead. It is yet to be `checked`."""
        plot = replace(self, picks=(*self.picks, pick), history=(*self.history, self.marks))
        vars(plot)["marks"] = plot.glanced(self.marks)
        return plot

    def at(self, marks: Marks) -> "Plot":
        return replace(self, marks=marks)

    def past(self, doomed: Marks, supposes: bool) -> "Plot":
        """Stalled here, until a key crosses these marks out."""
        stall = Stall(self.marks, doomed, supposes)
        return replace(self, marks=self.glanced(self.marks ^ doomed), stalls=(*self.stalls, stall))

    def checked(self) -> "Plot | None":
        """None if the last clue gives a cell away, opens a way round a stall, or seems to leave no layout."""
        sheet, last = self.sheet, self.picks[-1]
        if not self.marks:
            return None
        if not self.allows_givens and (self._is_dull(last) or disguises_a_given(sheet, self.clues, self.start)):
            return None
        stalls = []
        for marks, doomed, supposes in self.stalls:
            marks = self.glanced(marks)
            if not marks & doomed or sheet.is_found(marks, sheet.world.hidden):
                return None
            stalls.append(Stall(marks, doomed, supposes))
        layout = self.layout
        if (layout & ~self.marks or self.reader(last).is_broken(layout)) and not (
            layout := next(self.layouts(self.propagators, self.marks), 0)
        ):
            return None
        if self.featured and sheet.world.hidden in mentioned(last.clue) and not self.has_a_decoy(layout):
            return None
        for place, (marks, doomed, supposes) in enumerate(stalls):
            if supposes:
                marks = with_ideas(sheet, self.premises, marks)
                if not marks & doomed or sheet.is_found(marks, sheet.world.hidden):
                    return None
                stalls[place] = Stall(marks, doomed, supposes)
        return replace(self, layout=layout, stalls=tuple(stalls))

    def has_a_decoy(self, layout: Marks) -> bool:
        """Whether, but for the species' rule, the hidden one could as well be in one of this layout's empty cells."""
        sheet, clues = self.sheet, propagators_of(self.premises[: len(self.picks)])
        hiding = sheet.stamps[sheet.world.hidden, EMPTY]
        home = sheet.zone(layout, sheet.world.hidden)
        rules = [rule for rule in propagators_of(self.deck.rules) if rule.statement not in self.featured]
        decoys = (layout ^ (cell | home) * hiding for cell in bits(sheet.zone(layout, EMPTY)))
        return any(not any(each.is_broken(decoy) for each in (*clues, *rules)) for decoy in decoys)

    def _is_dull(self, pick: Pick) -> bool:
        """Whether a clue settles a cell of the blank map by itself, or finds all of a content with just its rule."""
        sheet, reader = self.sheet, self.reader(pick)
        if len(reader.contents) == 1:
            rules = [rule for rule in self.deck.rules if rule.rule in reader.contents]
            if sheet.is_found(follow(sheet, [reader, *propagators_of(rules)], self.start), reader.contents[0]):
                return True
        return self.deck.names_a_cell(pick.clue)

    def layouts(self, propagators: Sequence[Propagator], marks: Marks) -> Iterator[Marks]:
        """Those of the layouts that obey these statements that a few guesses find."""
        sheet, waiting = self.sheet, [marks]
        for _ in range(_GUESSES):
            if not waiting:
                return
            if marks := follow(sheet, propagators, waiting.pop()):
                if missing := sheet.missing(marks):
                    content, places = next(iter(missing.items()))
                    mark = self.chance.pick(list(bits(places))) << sheet.shifts[content]
                    waiting += [marks ^ mark, sheet.circle(marks, mark)]
                else:
                    yield marks
