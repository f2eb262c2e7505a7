"""The question that fell furthest short of another. What a question tells is measured in halvings of the layouts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log2

import numpy as np
from numpy.typing import NDArray

from publisher.analysis.entries import Entry
from publisher.analysis.log import Event, Researched, Revealed, StartingFacts, Surveyed, answered, layouts_fitting
from publisher.analysis.pawn import Pawn
from publisher.dealing.setting import APPEARS_EMPTY, Setting
from publisher.model.records import GameRecord
from publisher.model.rival_script import Turn
from publisher.model.world import EMPTY

_SAMPLE = 2000
_CLEARLY_MORE = 0.25
_MOST_TRIED = 12


@dataclass(frozen=True)
class Alternative:
    event: Event
    """With its true answer."""
    time: int
    layouts: int
    """How many it leaves."""


@dataclass(frozen=True)
class Weakest:
    place: int
    """Among the entries, from 0."""
    better: Alternative | None
    """None if the question told nothing, but we know of no other that was open."""
    shortfall: float


def weakest_question(
    setting: Setting, record: GameRecord, entries: Sequence[Entry], layouts: Sequence[int]
) -> Weakest | None:
    """`layouts` are those left before each entry, and after the last.

    Research is never the weakest, as nobody can tell one topic's worth from another's beforehand.
    """
    seats = [event.side for entry in entries for event in entry.true if isinstance(event, StartingFacts)]
    pawn, judge = Pawn(setting, record.seats[seats[0]].start if seats else None), _Judge(setting, record)
    found: list[Weakest] = []
    for place, entry in enumerate(entries):
        moves, asked = pawn.follow(entry), entry.true[0]
        if entry.turn and isinstance(asked, Surveyed | Revealed):
            before, left = layouts[place], layouts[place + 1].bit_count()
            if best := judge.best(asked, before, left, list(_no_dearer(moves, entry, setting))):
                found.append(Weakest(place, *best))
            elif left == before.bit_count():
                found.append(Weakest(place, None, 0))
    return max(found, key=lambda each: each.shortfall, default=None)


def _no_dearer(moves: Sequence[Turn], entry: Entry, setting: Setting) -> Iterator[tuple[Turn, int]]:
    """With their costs. A card that sped one survey would have sped any other made in the same way."""
    asked = entry.true[0]
    cells = set(asked.cells) if isinstance(asked, Surveyed) else set()
    alike = {(route.by, route.time) for route in setting.routes if set(route.cells) == cells}
    for move in moves:
        if (move.by, move.time) in alike:
            yield move, entry.cost.most
        elif move.time <= entry.cost.least:
            yield move, move.time


class _Judge:
    def __init__(self, setting: Setting, record: GameRecord) -> None:
        self._setting, self._record, self._table = setting, record, setting.table
        self._asks = {route.cells: route.asks for route in setting.routes}
        self._visible = np.array(
            [[self._bytes(layouts) for layouts in self._table.columns[content]] for content in setting.world.visible]
        )

    def best(
        self, asked: Event, before: int, left: int, moves: Sequence[tuple[Turn, int]]
    ) -> tuple[Alternative, float] | None:
        """It must promise more beforehand, so that it is no mere hindsight, and its true answer must tell more too.

        The shortfall is the smaller of those two gains.
        """
        looks = self._sample(before)
        to_beat = self._promise(asked, before, looks)
        rated = [
            (self._promise(event, before, looks) - to_beat, event, time)
            for move, time in moves
            for event in self._questions(move)
        ]
        for gain, event, time in sorted(rated, key=lambda each: (-each[0], each[2]))[:_MOST_TRIED]:
            if gain < _CLEARLY_MORE:
                break
            true = answered(event, self._setting, self._record)
            fewer = (before & layouts_fitting(true, self._table)).bit_count()
            if (shortfall := min(gain, log2(left / fewer))) >= _CLEARLY_MORE:
                return Alternative(true, time, fewer), shortfall
        return None

    def _questions(self, move: Turn) -> list[Event]:
        if move.action == "survey":
            appears_empty = EMPTY, self._setting.world.hidden
            asks = (appears_empty if ask == APPEARS_EMPTY else (ask,) for ask in self._asks[move.cells])
            return [Surveyed(move.cells, what) for what in asks]
        if move.action == "reveal":
            return [Revealed(move.cell)]
        # A topic that has been read promises nothing, and so is never chosen.
        return [Researched(topic.label) for topic in self._record.research]

    def _promise(self, event: Event, before: int, looks: NDArray[np.int64]) -> float:
        """The entropy of the answer. A research clue counts as the answer to a question of yes or no."""
        visible = self._setting.world.visible
        if isinstance(event, Surveyed):
            wanted = visible.index(event.what[0]) + 1 if event.what[0] in visible else 0
            counts = np.bincount((looks[list(event.cells)] == wanted).sum(axis=0)).tolist()
        elif isinstance(event, Revealed):
            counts = np.bincount(looks[event.cell]).tolist()
        else:
            true = answered(event, self._setting, self._record)
            kept = (before & layouts_fitting(true, self._table)).bit_count()
            counts = [kept, before.bit_count() - kept]
        total = sum(counts)
        return float(sum(count / total * log2(total / count) for count in counts if count))

    def _sample(self, layouts: int) -> NDArray[np.int64]:
        """`looks[cell, row]` is 0 where the cell appears empty, and else its content's place in `visible`, from 1."""
        rows = np.flatnonzero(np.unpackbits(self._bytes(layouts), bitorder="little").view(np.bool_))
        if len(rows) > _SAMPLE:
            # Steps of the golden ratio spread evenly, and fall in with no pattern in the table's order.
            rows = rows[(np.arange(_SAMPLE) * 0.6180339887 % 1 * len(rows)).astype(np.int64)]
        held = self._visible.take(rows >> 3, axis=2) >> (rows & 7).astype(np.uint8) & 1
        return np.tensordot(np.arange(1, len(held) + 1), held, 1).astype(np.int64)

    def _bytes(self, layouts: int) -> NDArray[np.uint8]:
        return np.frombuffer(layouts.to_bytes(self._table.size // 8 + 1, "little"), np.uint8)
