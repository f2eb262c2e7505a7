"""Which lines of a log are the player's own turns, and what each of those cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from publisher.analysis.log import (
    Checked,
    Event,
    Located,
    LogLine,
    Researched,
    Revealed,
    RivalReported,
    Surveyed,
    answered,
    routes_for,
)
from publisher.dealing.setting import Setting
from publisher.model.records import GameRecord
from publisher.model.rival_rules import CHECK_DELAY, LOCATE_TIME, RESEARCH_TIME, REVEAL_TIME, TownCard


class Cost(NamedTuple):
    """The two differ where a town card may have been used, and the log does not say."""

    least: int
    most: int


FREE = Cost(0, 0)


@dataclass(frozen=True)
class Entry:
    """One line of the log. It may hold several events, as in "rival 4, 5"."""

    line: int
    written: tuple[Event, ...]
    true: tuple[Event, ...]
    """With the game's own answers. A token that a later line checks is left as written."""
    turn: int | None
    """Its number among the player's own turns. None for what they only heard."""
    cost: Cost
    is_look_up: bool = False
    """Whether it turns up a report of the rival's, which solo rules allow for nothing."""


def entries(setting: Setting, record: GameRecord, log: Sequence[LogLine]) -> list[Entry]:
    found: list[Entry] = []
    hand = _Hand(setting)
    verdicts = {
        (each.event.cell, each.event.content): each.number
        for each in log
        if isinstance(each.event, Checked) and each.event.answer is not None
    }
    for number, group in groupby(log, key=lambda each: each.number):
        lines = list(group)
        written = tuple(each.event for each in lines)
        true = tuple(
            event
            if isinstance(event, Checked)
            and event.answer is None
            and verdicts.get((event.cell, event.content), 0) > number
            else answered(event, setting, record)
            for event in written
        )
        is_look_up = not lines[0].cards and _is_look_up(written[0], found, setting)
        cost = FREE if is_look_up else hand.pay(written, lines[0].cards)
        turn = 1 + sum(bool(entry.turn) for entry in found) if cost.most else None
        found.append(Entry(number, written, true, turn, cost, is_look_up))
    return found


def is_right_locate(entry: Entry) -> bool:
    return isinstance(event := entry.true[0], Located) and event.answer is True


def _is_look_up(event: Event, earlier: Sequence[Entry], setting: Setting) -> bool:
    """A look at a cell that the rival reported, unless it comes too soon for that report to have been turned up."""
    if not isinstance(event, Revealed):
        return False
    phases = setting.track.reports
    # The turn that passed the report's own phase may have gone most of the way to the next.
    soonest = (CHECK_DELAY - 1) * setting.track.lap // len(phases)
    since = 0
    for entry in reversed(earlier):
        if any(isinstance(each, RivalReported) and each.cell == event.cell for each in entry.written):
            return since >= soonest or any(map(is_right_locate, earlier))
        since += entry.cost.most
    return False


class _Hand:
    """The town cards that a player may hold. Every visit gives one, and a log need not name it."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._deck = {card.name: card for card in setting.rival_rules.town_cards}
        self._held: list[TownCard] = []
        self._unnamed = 0
        self._may_read_again = self._must_read_again = False

    def pay(self, events: Sequence[Event], names: Sequence[str]) -> Cost:
        cards = [self._deck[name] for name in names]
        match events[0]:
            case Researched(label) if label.isalpha():
                return self._visit(len(events), cards)
            case Surveyed() as survey:
                route = min(routes_for(survey, self._setting), key=lambda route: route.time)
                cost = self._hurry(route.time, route.by, 0, cards)
            case Revealed(cell):
                cost = self._hurry(REVEAL_TIME, "reveal", cell, cards)
            case Located():
                cost = Cost(LOCATE_TIME, LOCATE_TIME)
            case _:
                return FREE
        self._may_read_again = self._must_read_again = False
        return cost

    def _visit(self, topics: int, cards: Sequence[TownCard]) -> Cost:
        """The Town Elder's second topic may have a line of its own."""
        has_elder = any(card.gives == "research" for card in cards)
        may_be_extra = self._may_read_again and topics == 1
        if topics == 1 and (self._must_read_again or (may_be_extra and has_elder)):
            self._unnamed -= may_be_extra
            self._may_read_again = self._must_read_again = False
            return FREE
        is_unnamed = bool(self._deck) and topics == 1 and not cards
        self._may_read_again, self._must_read_again = is_unnamed, has_elder and topics == 1
        self._held += cards
        self._unnamed += is_unnamed
        return Cost(0 if may_be_extra and not cards else RESEARCH_TIME, RESEARCH_TIME)

    def _hurry(self, printed: int, action: str, cell: int, named: Sequence[TownCard]) -> Cost:
        def fits(card: TownCard) -> bool:
            return card.speeds == action and (not card.region or cell in self._setting.world.regions[card.region])

        if used := min(filter(fits, named), key=lambda card: card.time, default=None):
            if used not in self._held:
                self._held.append(used)
                self._unnamed = max(0, self._unnamed - 1)
            if not used.lasting:
                self._held.remove(used)
            return Cost(used.time, used.time)
        most = min([printed, *(card.time for card in self._held if fits(card) and card.lasting)])
        maybe = self._deck.values() if self._unnamed else self._held
        return Cost(min([most, *(card.time for card in maybe if fits(card))]), most)
