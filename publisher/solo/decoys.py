"""Hides the rival's script among decoys, as a chain of numbered entries that the player follows one at a time.

Every book of one board has the same number of turns and Locates, one report for each cell, and the same seals,
so neither a glance nor a count says when the rival locates or what it has found.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice

from publisher.dealing.setting import Setting
from publisher.model.chance import Chance
from publisher.model.records import GameRecord
from publisher.model.rival_rules import LOCATE_TIME
from publisher.model.rival_script import LastChance, Rival, Turn, elapsed, passed
from publisher.solo.planner import STRENGTHS
from publisher.solo.strategy import Questions

LAST_PAGE, FULL_PAGE = 28, 42
"""Entries on a page. The last page also holds the seals."""
SEALS = 84
LOCATES, PASSES = "locates", "passes"

_LOCATE_ENTRIES = 7
_DECOY_GAME_TURNS = 11
_SEALS_PER_CONTENT, _SEALS_PER_CELL, _SEALS_PER_CONFERENCE, _LOCATE_SEALS = 6, 2, 2, 5

Seal = str | int
"""A content, a cell, LOCATES, PASSES, or the conference that it needs in order to locate."""


@dataclass(frozen=True)
class Entry:
    """A turn, or else one report. Entries and seals are numbered from 1."""

    turn: Turn | None = None
    space: int = 0
    """Where a turn leaves the rival on the track."""
    cell: int = 0
    seal: int = 0
    """Holds the content reported in `cell`."""
    next: int = 0
    phase: int = 0
    """`next` is read in the report phase after this space; if 0, on the rival's next turn."""
    last_chance: tuple[int, ...] = ()


@dataclass(frozen=True)
class Book:
    first: int
    entries: Sequence[Entry]
    seals: Sequence[Seal]


def write_book(setting: Setting, record: GameRecord, rival: Rival) -> Book:
    return _Writer(setting, record, rival).write()


def _needing(conference: int) -> str:
    return f"conference {conference}"


class _Writer:
    def __init__(self, setting: Setting, record: GameRecord, rival: Rival) -> None:
        self.setting, self.rival, self.world = setting, rival, setting.world
        self.questions = Questions(setting, [topic.label for topic in record.research])
        self.habits = setting.rival_rules.habits[STRENGTHS.index(rival.strength)]
        self.chance = Chance("rival's book", record.code, rival.strength)
        seals: list[Seal] = [
            *self.world.visible * _SEALS_PER_CONTENT,
            *[*self.world.cells] * _SEALS_PER_CELL,
            *[_needing(number) for number in range(1, setting.conference_count + 1)] * _SEALS_PER_CONFERENCE,
            *[LOCATES] * _LOCATE_SEALS,
        ]
        self.seals = self.chance.shuffled(seals + [PASSES] * (SEALS - len(seals)))
        # No two reports share a seal, or opening one would give the other away.
        self.unused = self.chance.shuffled(
            number for content in self.world.visible for number in self._sealing(content)
        )

    def write(self) -> Book:
        script = list(self._script())
        size = LAST_PAGE + FULL_PAGE
        while size < len(self.rival.turns) + len(self.world.cells) + _LOCATE_ENTRIES:
            size += FULL_PAGE
        reported = [entry.cell for entry in script]
        decoys = [
            *(self._decoy_report(cell) for cell in self.world.cells if cell not in reported),
            *[Entry(Turn(action="locate", time=LOCATE_TIME))] * (_LOCATE_ENTRIES - 1),
        ]
        decoys += islice(self._decoy_turns(), size - len(script) - len(decoys))
        numbers = self.chance.shuffled(range(1, size + 1))
        book = dict(zip(numbers, chain(script, decoys), strict=True))
        for place, (number, entry) in enumerate(book.items()):
            if not (entry.turn and entry.turn.action == "locate"):
                fitting = [
                    other for other in numbers if other != number and bool(book[other].cell) == bool(entry.phase)
                ]
                following = numbers[place + 1] if place < len(script) else self.chance.pick(fitting)
                book[number] = replace(entry, next=following)
        return Book(numbers[0], [book[number] for number in sorted(book)], self.seals)

    def _script(self) -> Iterator[Entry]:
        time = 0
        for turn in self.rival.turns[:-1]:
            before, time = time, time + turn.time
            entry = Entry(turn, self._space(time + 1), last_chance=self._sealed(turn.last_chance))
            for report in self.rival.reports:
                for cell, content in report.findings if before < report.after <= time else ():
                    yield replace(entry, phase=self._space(report.after))
                    entry = Entry(cell=cell, seal=self._take(content), last_chance=self._sealed(report.last_chance))
            yield entry
        yield Entry(self.rival.turns[-1])

    def _decoy_turns(self) -> Iterator[Entry]:
        """Legal games, played at random."""
        track = self.rival.track
        while True:
            turns: list[Turn] = []
            for _ in range(_DECOY_GAME_TURNS):
                moves = self.setting.rival_rules.moves(track, self.rival.start, turns)
                # Choosing the cost first keeps research and long surveys as common as they are in real scripts.
                cost = self.chance.pick(sorted({move.time for move in moves}))
                move = self.chance.pick([move for move in moves if move.time == cost])
                turns.append(self.chance.pick(list(self.questions.open_to([move], ()))))
                time = elapsed(turns)
                phases = passed(track.reports, track.lap, time - cost, time)
                phase = self._space(phases[0]) if phases and self.chance.below(2) else 0
                yield Entry(turns[-1], self._space(time + 1), phase=phase, last_chance=self._decoy_seals())

    def _decoy_report(self, cell: int) -> Entry:
        several = max(self.habits.reports) > 1 and not self.chance.below(3)
        phase = self.chance.pick(self.rival.track.reports) if several else 0
        return Entry(cell=cell, seal=self.unused.pop(), phase=phase, last_chance=self._decoy_seals())

    def _decoy_seals(self) -> tuple[int, ...]:
        cells = self.chance.shuffled(self.world.cells)[: max(0, self.chance.below(4) - 1)]
        conference = 0 if self.chance.below(20) else 1 + self.chance.below(self.setting.conference_count)
        return self._sealed(LastChance(not self.chance.below(8), conference, tuple(cells)))

    def _sealed(self, last_chance: LastChance) -> tuple[int, ...]:
        deeds: list[Seal] = [LOCATES] if last_chance.locates else [*last_chance.cells]
        if last_chance.conference:
            deeds.insert(0, _needing(last_chance.conference))
        first, second = [*deeds, PASSES, PASSES][:2]
        number = self.chance.pick(self._sealing(first))
        return number, self.chance.pick([other for other in self._sealing(second) if other != number])

    def _take(self, content: str) -> int:
        number = next(number for number in self.unused if self.seals[number - 1] == content)
        self.unused.remove(number)
        return number

    def _sealing(self, seal: Seal) -> list[int]:
        return [number for number, other in enumerate(self.seals, 1) if other == seal]

    def _space(self, count: int) -> int:
        return (count - 1) % self.rival.track.lap + 1
