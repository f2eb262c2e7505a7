"""A puzzle in the making: the clues so far, the marks to which they lead, and the stalls on the way.

The clues come first and the answer follows, so a clue may be far more telling than any that a random layout obeys.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from publisher.dealing.dealer import Candidate
from publisher.model.chance import Chance
from publisher.model.clues import Count, PuzzleClue, Related, mentioned, parts_of
from publisher.proof.table import Table
from publisher.puzzles.generator.draft import Deck
from publisher.puzzles.generator.variety import variety_test
from publisher.puzzles.promises import disguises_a_given, lists_cells, relates_contents, twist_of
from publisher.puzzles.solver.elimination import Premise, propagators_of
from publisher.puzzles.solver.ideas import with_ideas
from publisher.puzzles.solver.marks import Marks, Sheet
from publisher.puzzles.solver.propagators import Propagator, follow
from publisher.puzzles.solver.twists import ChoicePropagator

_MOST_ABOUT_THE_HIDDEN = 2


class Pick(Struct, frozen=True, gc=False):
    clue: PuzzleClue
    parts: Sequence[Candidate] = ()
    """The pool's clues that it is made of."""


class Stall(NamedTuple):
    """Marks from which no easy step leads on, and those of them that its key crosses out."""

    marks: Marks
    doomed: Marks
    supposes: bool

    def at(self, sheet: Sheet, marks: Marks) -> "Stall | None":
        """The same stall a little further on, unless the key is no longer needed to find the hidden one."""
        return (
            self._replace(marks=marks)
            if marks & self.doomed and not sheet.is_found(marks, sheet.world.hidden)
            else None
        )


class Plot(Struct, frozen=True, dict=True):
    deck: Deck
    sheet: Sheet
    chance: Chance
    start: Marks
    marks: Marks
    table: Table
    legal: int
    """The table's layouts that the rules and the printed map allow."""
    untwisted: int
    """Those that obey the clues so far, bar the twist's. Some must break a twist's clue, for the twist to matter."""
    layouts: int
    """Those that obey them all. Any one may become the answer."""
    decoys: int | None
    """Those that only the species' rule rules out, if there is one. Some must be left, for the rule to matter."""
    most_listed: int
    listed_twists: int
    """So many of those are kept for the twist."""
    allows_givens: bool
    picks: tuple[Pick, ...] = ()
    stalls: tuple[Stall, ...] = ()
    history: tuple[Marks, ...] = ()
    """The marks before each clue."""
    steps: int = 0
    """About how many the solution has taken so far."""
    twists: int = 0
    """How many of the clues have the twist."""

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
        return self.sheet.known(self.marks) == self.sheet.everywhere

    @cached_property
    def is_fresh(self) -> Callable[[Pick], bool]:
        """Tests whether a further clue is unlike those that the puzzle has, and keeps up the mix."""
        world, clues = self.sheet.world, self.clues
        is_varied = variety_test(world, [part for pick in self.picks for part in pick.parts])
        traits = list(map(_traits, clues))
        spare_lists = self.most_listed - sum([each.lists for each in traits])
        kept_lists = max(0, self.listed_twists - self.twists)
        may_seek = sum([world.hidden in each.contents for each in traits]) < _MOST_ABOUT_THE_HIDDEN
        must_relate = len(clues) >= 2 * sum([each.relates for each in traits]) + 2

        def is_fresh(pick: Pick) -> bool:
            lists, relates, has_twist, contents = _traits(pick.clue)
            return (
                (not lists or spare_lists > (0 if has_twist else kept_lists))
                and (relates or not must_relate)
                and (may_seek or world.hidden not in contents)
                and all(map(is_varied, pick.parts))
            )

        return is_fresh

    @cached_property
    def first_finds(self) -> Collection[str]:
        """The contents of the first cells that a clue settled."""
        finds = (self.sheet.newly_known(self.start, marks) for marks in (*self.history, self.marks))
        return next((self.sheet.by_content(marks) for marks in finds if marks), ())

    def dullness(self, clue: PuzzleClue) -> int:
        """From 0 for "no toad is adjacent to a lory" to 2 for a count in listed cells."""
        if isinstance(clue, Related) and clue.need[0] < clue.need[1] and 0 < clue.max < self.sheet.totals[clue.what]:
            return 1  # "Exactly one toad is adjacent to at least one lory" has to be read twice.
        if isinstance(clue, Count) and clue.min == self.sheet.totals[clue.what] > 1:
            return 2  # "Both toads are in the swamp" is so telling that it would open every other puzzle.
        traits = _traits(clue)
        return 2 if traits.lists else 0 if traits.relates else 1

    def cut_by(self, pick: Pick) -> Marks:
        return self.reader(pick).see(self.marks, self.sheet.views[self.marks]).cut & self.marks

    @property
    def fillings(self) -> int:
        return self.sheet.count_fillings(self.marks)

    @cached_property
    def answers(self) -> int:
        return self.layouts.bit_count()

    def reader(self, pick: Pick) -> Propagator:
        return self.deck.premises[pick.clue].propagators[0]

    def drawn(self, draws: int, about: Iterable[str] | None = None) -> Iterator[Pick]:
        """Fresh clues about these contents, or any not yet found. A small family is as likely as a large one."""
        wanted = about or self.sheet.missing(self.marks)
        families = [family for content in wanted for family in self.deck.mentions[content].values()]
        seen: set[PuzzleClue] = set()
        # Drawing all of a small pool would make every draft the same.
        below, is_fresh, choices = self.chance.below, self.is_fresh, len(families)
        for _ in range(min(draws, sum(map(len, families)) * 2 // 3)):
            place, number = divmod(below(choices << 20), choices)
            family = families[number]
            candidate = family[place % len(family)]
            if (clue := candidate.clue) not in seen:
                seen.add(clue)
                if is_fresh(pick := Pick(clue, (candidate,))):
                    yield pick

    def glanced(self, marks: Marks) -> Marks:
        return follow(self.sheet, self.propagators, marks)

    def plus(self, pick: Pick, fewest: int = 1) -> "Plot | None":
        """With one more clue, and as far as glances then lead.

        None if it leaves too few answers, makes the species' rule or the twist idle, or lets glances get round a stall.
        """
        sheet, obeying = self.sheet, self.table.where(pick.clue)
        layouts = self.layouts & obeying
        if layouts.bit_count() < fewest or (decoys := self.decoys and self.decoys & obeying) == 0:
            return None
        has_twist = _traits(pick.clue).has_twist
        untwisted = self.untwisted if has_twist else self.untwisted & obeying
        is_idle = layouts == self.layouts if has_twist else bool(self.twists) and layouts == untwisted
        if is_idle:
            return None
        propagators, stalls = [reader := self.reader(pick), *self.propagators], []
        for stall in self.stalls:
            # The other clues have nothing to show at a stall, unless this one has.
            is_moved = reader.look(stall.marks).cut & stall.marks
            if not (still := stall.at(sheet, follow(sheet, propagators, stall.marks) if is_moved else stall.marks)):
                return None
            stalls.append(still)
        marks, steps = _counted(sheet, propagators, self.marks)
        return replace(
            self,
            marks=marks,
            layouts=layouts,
            untwisted=untwisted,
            decoys=decoys,
            picks=(*self.picks, pick),
            stalls=tuple(stalls),
            history=(*self.history, self.marks),
            steps=self.steps + steps,
            twists=self.twists + has_twist,
        )

    def at(self, marks: Marks) -> "Plot":
        return replace(self, marks=marks)

    def past(self, doomed: Marks, supposes: bool) -> "Plot":
        """Stalled here, until a key crosses these marks out."""
        marks, steps = _counted(self.sheet, self.propagators, self.marks & ~doomed)
        stalls = *self.stalls, Stall(self.marks, doomed, supposes)
        return replace(self, marks=marks, stalls=stalls, steps=self.steps + 1 + steps)

    @property
    def is_fair(self) -> bool:
        """Whether the last clue gives away no cell, and no part of a twist."""
        last = self.picks[-1]
        if self.allows_givens:
            # A list that takes in a given cell is shorter than it looks.
            listed = (
                self.sheet.regions[last.clue.where] if isinstance(last.clue, Count) and lists_cells(last.clue) else 0
            )
            return not listed & self.sheet.known(self.start)
        if self.twists and self._spoils_a_choice():
            return False
        return not (
            self._is_dull(last)
            or (isinstance(last.clue, Count) and disguises_a_given(self.sheet, self.clues, self.start))
        )

    @property
    def needs_its_what_ifs(self) -> bool:
        """Whether no idea gets round one. This is too slow to ask of every plot."""
        sheet = self.sheet
        return all(
            each.at(sheet, with_ideas(sheet, self.premises, each.marks)) for each in self.stalls if each.supposes
        )

    def _spoils_a_choice(self) -> bool:
        """Whether one clue, on the blank map, shows who is mistaken or which half of a condition is true."""
        readers = propagators_of(self.premises[: len(self.picks)])
        choices = [each for each in readers if isinstance(each, ChoicePropagator)]
        return any(
            any(verdict is not None for verdict in choice.verdicts(follow(self.sheet, [reader], self.start)))
            for choice in choices
            for reader in readers
        )

    def _is_dull(self, pick: Pick) -> bool:
        """Whether the rules alone decide part of a clue, or it settles a cell of the blank map, or places a content."""
        sheet, reader = self.sheet, self.reader(pick)
        if any(self.table.where(part) & self.legal in (0, self.legal) for part in parts_of(pick.clue)):
            return True
        if len(reader.contents) == 1:
            rules = [rule for rule in self.deck.rules if rule.rule in reader.contents]
            if sheet.is_found(follow(sheet, [reader, *propagators_of(rules)], self.start), reader.contents[0]):
                return True
        return self.deck.names_a_cell(pick.clue)


class _Traits(NamedTuple):
    lists: bool
    relates: bool
    has_twist: bool
    contents: tuple[str, ...]


@lru_cache(1 << 13)
def _traits(clue: PuzzleClue) -> _Traits:
    """Asked of every clue that is drawn, so remembered."""
    return _Traits(lists_cells(clue), relates_contents(clue), twist_of(clue) is not None, mentioned(clue))


def _counted(sheet: Sheet, propagators: Sequence[Propagator], marks: Marks) -> tuple[Marks, int]:
    """Where glances lead, taking the most telling each time, and how many it takes."""
    steps = 0
    while True:
        view = sheet.views[marks := sheet.settle(marks)]
        if not (cut := max([each.see(marks, view).cut & marks for each in propagators], key=int.bit_count)):
            return marks, steps
        marks, steps = marks ^ cut, steps + 1
