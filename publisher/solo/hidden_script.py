"""Hides the rival's script behind numbers, so that its page can be stared at and give nothing away.

Its moves are a chain of rows, shuffled among other legal games from the same start. Locates, reports and last chances
have no rows: they are numbers in two lists that hold every possible outcome, whatever the game.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice, repeat, zip_longest

from publisher.dealing.setting import Setting
from publisher.model.chance import Chance
from publisher.model.records import GameRecord
from publisher.model.rival_script import Rival, Turn, elapsed
from publisher.solo.questions import questions_of
from publisher.solo.timeline import Event, phases, space_of, timeline

MOVES_A_PAGE = 46
BOXES_A_ROW = 9

NOTHING = 0
"""In the key, in place of a cell."""

Place = tuple[int, int]
"""A move's game, and its place in that game. Game 0 is the real one."""

_KEY_SIZE = 90
_PASSES = 24
_MOVE_CHECK, _KEY_CHECK = 0, 5
"""The two lists' check digits differ, so a number is never found in the wrong one."""
_FEWEST_BOXES = 2 * BOXES_A_ROW
_DECOY_TURNS = range(8, 17)


@dataclass(frozen=True)
class Move:
    turn: Turn
    start: int
    end: int
    """Both are spaces. Reading the wrong row shows, as its `start` is not where the rival stands."""
    last_chance: tuple[int, ...]
    """Two numbers of the key. If both stand for one cell it locates, so no entry of the key is telling on its own."""
    next: int = 0


@dataclass(frozen=True)
class PhaseBox:
    """A report phase or a conference. Its numbers are in the key."""

    phase: int
    conference: int
    reports: tuple[int, ...]
    last_chance: tuple[int, ...]


@dataclass(frozen=True)
class HiddenScript:
    first: int
    moves: Mapping[int, Move]
    locates: Mapping[int, int]
    """One number for each space of the lap, with that space."""
    boxes: Sequence[PhaseBox]
    key: Mapping[int, int]
    """The cell that each number stands for."""


def hide_script(setting: Setting, record: GameRecord) -> HiddenScript:
    assert record.rival, "a solo game's record comes from with_rival"
    return _Writer(setting, record, record.rival).write()


@cache
def checked_numbers(count: int, check: int) -> Sequence[int]:
    """At least `count` numbers. No two differ in only one digit, so a misread digit leads nowhere."""
    digits = 3 if count <= 90 else 4
    return [
        number
        for number in range(10 ** (digits - 1), 10**digits)
        if sum(weight * int(digit) for weight, digit in zip((1, 3, 7, 9), str(number), strict=False)) % 10 == check
    ]


class _Numbers:
    """Numbers of the key. The least used goes out first, so how often one recurs says little of its meaning."""

    def __init__(self, cells: Mapping[int, int], chance: Chance) -> None:
        self._cells, self._chance = cells, chance
        self._uses = dict.fromkeys(cells, 0)

    def real(self, cells: Sequence[int], count: int) -> tuple[int, ...]:
        """Numbers for these cells, made up to `count` with NOTHING."""
        wanted = islice(chain(cells, repeat(NOTHING)), count)
        return self._take([number for number, cell in self._cells.items() if cell == each] for each in wanted)

    def decoys(self, count: int) -> tuple[int, ...]:
        return self._take([list(self._cells)] * count)

    def rarest_cell(self) -> int:
        numbers = self._chance.shuffled(number for number, cell in self._cells.items() if cell != NOTHING)
        return self._cells[min(numbers, key=self._uses.__getitem__)]

    def _take(self, choices: Iterable[Sequence[int]]) -> tuple[int, ...]:
        """One number from each choice. A number twice over would show a Locate without the key."""
        taken: list[int] = []
        for choice in choices:
            numbers = [number for number in choice if number not in taken]
            fewest = min(self._uses[number] for number in numbers)
            taken.append(self._chance.pick([number for number in numbers if self._uses[number] == fewest]))
            self._uses[taken[-1]] += 1
        return tuple(taken)


class _Writer:
    def __init__(self, setting: Setting, record: GameRecord, rival: Rival) -> None:
        self.setting, self.rival, self.track = setting, rival, rival.track
        self.questions = questions_of(setting, record)
        self.chance = Chance("rival's page", record.code, rival.strength)
        self.events = list(timeline(rival))
        # Reports have numbers of their own, so a number read in play says nothing about any last chance.
        numbers, cells = self.chance.shuffled(checked_numbers(_KEY_SIZE, _KEY_CHECK)), setting.world.cells
        for_reports = {numbers.pop(): cell for cell in (*cells, *[NOTHING] * _PASSES)}
        for_last_chances = dict(zip(numbers, chain(cells, cells, repeat(NOTHING)), strict=False))
        self.key = dict(sorted((for_reports | for_last_chances).items()))
        self.reports, self.last_chances = _Numbers(for_reports, self.chance), _Numbers(for_last_chances, self.chance)

    def write(self) -> HiddenScript:
        # Real numbers are handed out first, so that the decoys can even out their uses.
        real = [
            self._move(event.time, event.turn, self._last_chance(event)) for event in self.events[:-1] if event.turn
        ]
        boxes = self._boxes()
        size = MOVES_A_PAGE * (len(real) // MOVES_A_PAGE + 1)
        games = [real]
        while room := size - sum(map(len, games)):
            games.append(list(islice(self._decoy_game(), min(room, self.chance.pick(_DECOY_TURNS)))))
        numbers = self.chance.shuffled(checked_numbers(size + self.track.lap, _MOVE_CHECK))
        locates = dict(enumerate(numbers[size : size + self.track.lap], 1))
        rows = {(game, index): move for game, moves in enumerate(games) for index, move in enumerate(moves)}
        number_of = dict(zip(self._shuffled_apart(rows), sorted(numbers[:size]), strict=True))
        moves = {}
        for (game, index), number in number_of.items():
            move = rows[game, index]
            moves[number] = replace(move, next=number_of.get((game, index + 1), locates[move.end]))
        by_number = dict(sorted((number, space) for space, number in locates.items()))
        return HiddenScript(number_of.get((0, 0), locates[1]), moves, by_number, boxes, self.key)

    def _move(self, time: int, turn: Turn, last_chance: tuple[int, ...]) -> Move:
        return Move(turn, space_of(time, self.track), space_of(time + turn.time, self.track), last_chance)

    def _last_chance(self, event: Event) -> tuple[int, ...]:
        if not event.turn:
            # Phases in one gap are held together, so each gives the last chance that follows them all.
            event = [other for other in self.events if other.time == event.time and not other.turn][-1]
        cells = [self.last_chances.rarest_cell()] * 2 if event.last_chance.locates else event.last_chance.cells
        return self.last_chances.real(cells, 2)

    def _boxes(self) -> list[PhaseBox]:
        """Boxes run on well past the Locate, with decoys."""
        held = [event for event in self.events if not event.turn]
        size = max(_FEWEST_BOXES, BOXES_A_ROW * (len(held) // BOXES_A_ROW + 1))
        boxes = []
        for event, real in zip_longest(islice(phases(self.track), size), held):
            count = self.setting.rival_rules.reports_per_phase if event.phase else 0
            reports = self.reports.real(real.cells, count) if real else self.reports.decoys(count)
            last_chance = self._last_chance(real) if real else self.last_chances.decoys(2)
            boxes.append(PhaseBox(event.phase, event.conference, reports, last_chance))
        return boxes

    def _decoy_game(self) -> Iterator[Move]:
        """Legal turns, played at random."""
        turns: list[Turn] = []
        while True:
            options = self.setting.rival_rules.moves(self.track, self.rival.start, turns)
            # Real rivals favour cheap turns, so the cheaper of two draws keeps decoys like them.
            costs = sorted({move.time for move in options})
            cost = min(self.chance.pick(costs), self.chance.pick(costs))
            move = self.chance.pick([move for move in options if move.time == cost])
            if questions := list(self.questions.open_to([move], turns)):
                turn = self.chance.pick(questions)
                yield self._move(elapsed(turns), turn, self.last_chances.decoys(2))
                turns.append(turn)

    def _shuffled_apart(self, rows: Mapping[Place, Move]) -> list[Place]:
        """No two neighbours start on one space, or end on one, so reading one line off leads to a wrong space."""
        order: list[Place] = []
        for place in self.chance.shuffled(rows):
            move = rows[place]
            clashes = [index for index, other in enumerate(order) if _share_a_space(move, rows[other])]
            clear = [gap for gap in range(len(order) + 1) if gap not in clashes and gap - 1 not in clashes]
            order.insert(self.chance.pick(clear or [0]), place)
        return order


def _share_a_space(one: Move, other: Move) -> bool:
    return one.start == other.start or one.end == other.end
