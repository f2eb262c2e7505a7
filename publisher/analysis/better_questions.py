"""A question that would have told a player more for its time. What a question tells is measured in halvings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log2

import numpy as np
from numpy.typing import NDArray

from publisher.analysis.log import Event, Researched, Revealed, Surveyed, answered, layouts_fitting
from publisher.dealing.setting import APPEARS_EMPTY, Setting
from publisher.model.records import GameRecord
from publisher.model.rival_script import Turn
from publisher.model.world import EMPTY

_SAMPLE = 2000
_CLEARLY_MORE = 1.15
_MOST_TRIED = 12


@dataclass(frozen=True)
class Question:
    event: Event
    """With its true answer."""
    time: int
    layouts: int
    """How many it leaves."""


class Adviser:
    def __init__(self, setting: Setting, record: GameRecord) -> None:
        self._setting, self._record, self._table = setting, record, setting.table
        self._asks = {frozenset(route.cells): route.asks for route in setting.routes}
        self._unread = [topic.label for topic in record.research]
        self._visible = np.array(
            [[self._bytes(layouts) for layouts in self._table.columns[content]] for content in setting.world.visible]
        )

    def better(self, before: int, asked: Question, moves: Sequence[Turn]) -> Question | None:
        """It must promise more beforehand, so that it is no mere hindsight, and its true answer must tell more too."""
        if isinstance(asked.event, Researched):
            self._unread = [label for label in self._unread if label != asked.event.label]
            moves = [move for move in moves if move.action != "research"]
        count, looks = before.bit_count(), self._sample(before)
        to_beat = _CLEARLY_MORE * self._promise(asked.event, before, looks) / asked.time
        told = _CLEARLY_MORE * log2(count / asked.layouts) / asked.time
        rated = [(self._promise(event, before, looks) / time, event, time) for event, time in self._questions(moves)]
        for promise, event, time in sorted(rated, key=lambda each: -each[0])[:_MOST_TRIED]:
            if promise <= to_beat:
                break
            true = answered(event, self._setting, self._record)
            left = (before & layouts_fitting(true, self._table)).bit_count()
            if log2(count / left) / time > told:
                if isinstance(event, Researched):
                    self._unread.remove(event.label)  # Once is enough to say so.
                return Question(true, time, left)
        return None

    def _questions(self, moves: Sequence[Turn]) -> Iterator[tuple[Event, int]]:
        hidden = self._setting.world.hidden
        for move in moves:
            if move.action == "survey":
                for ask in self._asks[frozenset(move.cells)]:
                    yield Surveyed(move.cells, (EMPTY, hidden) if ask == APPEARS_EMPTY else (ask,)), move.time
            elif move.cell:
                yield Revealed(move.cell), move.time
            else:
                yield from ((Researched(label), move.time) for label in self._unread)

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
