"""Draws a layout, then finds the conferences, research and starting facts that make it a fair game.

Codes are promises: any change to the order or number of draws here needs a new edition.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, count

from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.clues import Clue
from publisher.model.subjects import Subject
from publisher.model.world import EMPTY, Fact, Layout
from publisher.proof import guarantees
from publisher.proof.bitsets import columns_of, satisfying
from publisher.proof.table import Table

# Limits count tries, not seconds, so that a slow machine deals the same game.
_LAYOUT_TRIES = 60
_RESEARCH_TRIES = 4000
_SEATING_TRIES = 12
_HANDS_PER_STAGE = 40


@dataclass(frozen=True)
class Candidate:
    """A clue that a game may deal. Its family is its kind of relation, which dealing varies."""

    subject: Subject
    family: str
    clue: Clue


Research = Callable[[Chance, Callable[[Candidate], bool]], Iterator[Candidate]]
"""Yields the research clues that pass a test, in the order in which to try them."""


@dataclass(frozen=True)
class Deal:
    layout: Layout
    conferences: Sequence[Candidate]
    research: Sequence[Candidate]
    facts: Sequence[Sequence[Fact]]


@dataclass(frozen=True)
class Dealer:
    table: Table
    research: Research
    conferences: Sequence[Candidate]
    conference_count: int

    def deal(self, chance: Chance) -> Deal:
        if not self.table.size:
            raise FieldpressError("no layout obeys all the rules")
        if not guarantees.leaves_room_to_hide(self.table, self.table.everything):
            raise FieldpressError(f"the rules leave fewer than {guarantees.FEWEST_HIDING_PLACES} places to hide in")
        for _ in range(_LAYOUT_TRIES):
            if deal := self.serve(self.table.draw(chance), chance):
                return deal
        raise FieldpressError(
            f"no fair clues exist for {_LAYOUT_TRIES} layouts in a row, of {self.table.size:,} in all"
        )

    def serve(self, layout: Layout, chance: Chance) -> Deal | None:
        if (
            (conferences := self._choose_conferences(layout, chance))
            and (research := self._choose_research(layout, chance))
            and (facts := self._choose_facts(layout, chance))
        ):
            return Deal(layout, conferences, research, facts)
        return None

    def _choose_conferences(self, layout: Layout, chance: Chance) -> Sequence[Candidate] | None:
        table, world = self.table, self.table.world
        [home] = (cell for cell in world.cells if layout[cell] == world.hidden)
        moved = [{**layout, home: EMPTY, cell: world.hidden} for cell in world.cells if layout[cell] == EMPTY]
        # Row 0 is the layout; the other rows look the same to every survey.
        columns = columns_of([layout, *moved], world)
        lookalikes = (1 << 1 + len(moved)) - 1
        for rule in world.all_rules:
            lookalikes = satisfying(rule, world, columns, lookalikes)

        def survivors(candidate: Candidate) -> int:
            return satisfying(candidate.clue, world, columns, lookalikes)

        def is_fair(group: Sequence[Candidate]) -> bool:
            clues = [candidate.clue for candidate in group]
            return guarantees.leaves_room_to_hide(table, table.where_all(clues)) and (
                guarantees.none_follows_from_the_rest(table, [table.where(clue) for clue in clues])
            )

        def is_telling(group: Sequence[Candidate]) -> bool:
            return len({candidate.subject for candidate in group}) == len(group) and all(
                5 * table.where(candidate.clue).bit_count() <= 4 * table.size for candidate in group
            )

        fallback = None
        seen: list[tuple[Candidate, int]] = []
        for candidate in families_in_turn(self.conferences, chance, lambda candidate: bool(survivors(candidate) & 1)):
            own = survivors(candidate)
            for partners in combinations(seen, self.conference_count - 1):
                left = own
                for _, theirs in partners:
                    left &= theirs
                group = [*(partner for partner, _ in partners), candidate]
                if left == 1 and ((telling := is_telling(group)) or not fallback) and is_fair(group):
                    if telling:
                        return chance.shuffled(group)
                    fallback = group
            seen.append((candidate, own))
        return fallback

    def _choose_research(self, layout: Layout, chance: Chance) -> Sequence[Candidate] | None:
        table = self.table
        columns = columns_of([layout], table.world)

        def is_usable(candidate: Candidate) -> bool:
            return bool(satisfying(candidate.clue, table.world, columns, 1)) and (
                guarantees.keeps_a_fair_share(table, table.where(candidate.clue))
            )

        research = _TopicSearch(table, self.research(chance, is_usable)).extend([], 0)
        return research and chance.shuffled(research)

    def _choose_facts(self, layout: Layout, chance: Chance) -> list[tuple[Fact, ...]] | None:
        table, world = self.table, self.table.world
        facts = [
            (cell, content)
            for cell in world.cells
            for content in world.visible
            if layout[cell] != content and table.columns[content][cell]
        ]
        for _ in range(_SEATING_TRIES):
            seats: list[_Hand] | None = [_Hand((), table.everything, table.size)] * guarantees.SEATS
            for _ in range(guarantees.STAGES):
                seats = seats and _deal_stage(table, seats, facts, chance)
            if seats:
                return [seat.facts for seat in seats]
        return None


class _TopicSearch:
    """Backtracks over research clues, drawing each from the supply only when it is needed."""

    def __init__(self, table: Table, supply: Iterator[Candidate]) -> None:
        self.table, self.supply = table, supply
        self.drawn: list[Candidate] = []
        self.tries = count()

    def extend(self, chosen: list[Candidate], start: int) -> list[Candidate] | None:
        if len(chosen) == guarantees.TOPICS:
            return chosen
        for index in count(start):
            if index == len(self.drawn):
                if not (fresh := next(self.supply, None)):
                    break
                self.drawn.append(fresh)
            if any(self.drawn[index].subject == other.subject for other in chosen):
                continue
            if next(self.tries) >= _RESEARCH_TRIES:
                break
            group = [*chosen, self.drawn[index]]
            sets = [self.table.where(candidate.clue) for candidate in group]
            if guarantees.none_follows_from_the_rest(self.table, sets) and (whole := self.extend(group, index + 1)):
                return whole
        return None


@dataclass(frozen=True)
class _Hand:
    facts: tuple[Fact, ...]
    layouts: int
    left: int


def _deal_stage(table: Table, seats: Sequence[_Hand], facts: Sequence[Fact], chance: Chance) -> list[_Hand] | None:
    """Offers each seat more and more hands, until one hand each leaves them level."""
    offers: list[list[_Hand]] = [[] for _ in seats]
    for _ in range(_HANDS_PER_STAGE):
        for seat, hands in zip(seats, offers, strict=True):
            if not (hand := _add_facts(table, seat, facts, chance)):
                return None
            hands.append(hand)
        for best in (hand.left for hands in offers for hand in hands):
            level = [
                next((hand for hand in hands if best <= hand.left and guarantees.are_even([best, hand.left])), None)
                for hands in offers
            ]
            if all(level):
                return [hand for hand in level if hand]
    return None


def _add_facts(table: Table, hand: _Hand, facts: Sequence[Fact], chance: Chance) -> _Hand | None:
    known, layouts = hand.facts, hand.layouts
    untried = list(facts)
    while untried:
        fact = untried.pop(chance.below(len(untried)))
        if (fewer := table.without(layouts, *fact)) != layouts:
            known, layouts = (*known, fact), fewer
            if len(known) % guarantees.FACTS_PER_STAGE == 0:
                return _Hand(known, layouts, layouts.bit_count())
    return None


def families_in_turn(
    pool: Sequence[Candidate], chance: Chance, accept: Callable[[Candidate], bool]
) -> Iterator[Candidate]:
    """Every acceptable candidate, in random order, one from each family in turn."""
    by_family: dict[str, list[Candidate]] = {}
    for candidate in pool:
        by_family.setdefault(candidate.family, []).append(candidate)
    families = chance.shuffled(by_family.values())
    while families:
        for family in families:
            while family:
                if accept(candidate := family.pop(chance.below(len(family)))):
                    yield candidate
                    break
        families = [family for family in families if family]
