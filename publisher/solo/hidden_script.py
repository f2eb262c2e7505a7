"""The rival's script as its page shows it: moves in order, and numbers in place of all that is secret.

Its reports, its last chances and the moment of its Locate are numbers to look up in a key. Past the Locate, made-up
moves and numbers run on to the foot of the page, so that the page does not show where the game ends.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, count, cycle, islice, takewhile
from typing import Literal

from publisher.dealing.setting import Setting
from publisher.model.chance import Chance
from publisher.model.records import GameRecord
from publisher.model.rival_rules import LOCATE_TIME
from publisher.model.rival_script import LastChance, Turn, elapsed, passed
from publisher.model.track import Track
from publisher.model.world import Cells
from publisher.solo.questions import questions_of
from publisher.solo.timeline import timeline

LINES_A_PAGE, LINES_A_PHASE = 39, 3
KEY_COLUMNS = 10

_KEY_CHECK, _ENDINGS_CHECK = 0, 5
"""The two keys' check digits differ, so a number is never found in the wrong one."""
_FIRST_SEALS = range(6, 13)
"""The first moves need no look-up. Where the numbers begin is drawn by lot, so that it hints at nothing."""
_FALSE_LOCATES = 10
"""Too many to remember, for an eye that wanders over the key."""
_PARS = 6
_TWO_REPORTS_FROM = 4


@dataclass(frozen=True)
class Entry:
    """What a number stands for. Reports with no figures, or no contents, are a pass."""

    kind: Literal["moves", "locates", "places", "contents", "findings", "par"]
    figures: tuple[int, ...] = ()
    """Places, the points for a last-chance Locate, or the par."""
    contents: tuple[str, ...] = ()
    """Only findings have both places and contents."""


@dataclass(frozen=True)
class Space:
    """One line of the track. A number that does not apply is 0."""

    time: int
    move: Turn | None
    seal: int
    """Says whether the rival makes the move, or locates instead."""
    if_ahead: int
    if_level: int
    """Its last chance if the player locates from here, when it is farther on, and when it is here too."""


@dataclass(frozen=True)
class Stretch:
    """Spaces, and the report phase that follows them, if the page has room for it."""

    spaces: Sequence[Space]
    phase: int = 0
    places: int = 0
    contents: int = 0

    @property
    def lines(self) -> int:
        return max(len(self.spaces), LINES_A_PHASE if self.phase else 0)


@dataclass(frozen=True)
class ScriptPage:
    stretches: Sequence[Stretch]
    moves: Sequence[int]
    locates: Sequence[int]
    """The seals, in rising order, by what they say."""
    reports: Mapping[int, Entry]
    endings: Mapping[int, Entry]
    """The key that is read only when the game is over."""
    par: int


def hide_script(setting: Setting, record: GameRecord, par: int) -> list[ScriptPage]:
    """One page, unless the player could stand beyond its last space when the rival locates."""
    writer = _Writer(setting, record, par)
    pages = takewhile(lambda page: page[0][0] < writer.locates_at + LOCATE_TIME, _pages_of_times(writer.rival.track))
    return [writer.page(times) for times in pages]


@cache
def checked_numbers(digits: int, check: int) -> Sequence[int]:
    """No two differ in only one digit, so a misread digit leads nowhere."""
    return [
        number
        for number in range(10 ** (digits - 1), 10**digits)
        if sum(weight * int(digit) for weight, digit in zip((1, 3, 7, 9), str(number), strict=False)) % 10 == check
    ]


def _pages_of_times(track: Track) -> Iterator[list[range]]:
    """Without end. Each range stops at a report phase, or at the foot of its page."""
    page: list[range] = []
    start, room = 0, LINES_A_PAGE
    while True:
        stop = next(time for time in count(start + 1) if _phase_at(track, time) or time == start + room)
        page.append(range(start, stop))
        start, room = stop, room - max(stop - start, LINES_A_PHASE)
        if room < LINES_A_PHASE:
            yield page
            page, room = [], LINES_A_PAGE


def _phase_at(track: Track, time: int) -> int:
    """The number of the report phase that a pawn has just passed, or 0."""
    held = passed(track.reports, track.lap, 0, time)
    return len(held) if time in held else 0


class _Key:
    def __init__(self, check: int, chance: Chance) -> None:
        self._numbers = chain.from_iterable(chance.shuffled(checked_numbers(digits, check)) for digits in (3, 4))
        self._entries: dict[int, Entry] = {}

    def add(self, entry: Entry) -> int:
        self._entries[number := next(self._numbers)] = entry
        return number

    def take(self, kind: str) -> list[int]:
        """Takes one kind of entry out, to be listed apart."""
        numbers = sorted(number for number, entry in self._entries.items() if entry.kind == kind)
        for number in numbers:
            del self._entries[number]
        return numbers

    def filled(self, decoys: Iterator[Entry]) -> dict[int, Entry]:
        """In rising order, and in whole rows."""
        for decoy in islice(decoys, -len(self._entries) % KEY_COLUMNS):
            self.add(decoy)
        return dict(sorted(self._entries.items()))


class _Writer:
    def __init__(self, setting: Setting, record: GameRecord, par: int) -> None:
        assert record.rival, "a solo game's record comes from with_rival"
        self.setting, self.record, self.rival, self.par = setting, record, record.rival, par
        self.rules, self.questions = setting.rival_rules, questions_of(setting, record)
        self.chance = chance = Chance("rival's page", record.code, self.rival.strength)
        self.events = list(timeline(self.rival))
        self.turns = list(self.rival.turns[:-1])
        self.locates_at = elapsed(self.turns)
        self.first_seal = min(chance.pick(_FIRST_SEALS), self.locates_at)
        # Decoys name first what the rival never reports, so that a place in the key is no likelier to hold anything.
        reported = {cell for event in self.events for cell in event.cells}
        self.decoy_cells = cycle(sorted(chance.shuffled(setting.world.cells), key=reported.__contains__))
        self.false_findings = self._false_findings()

    def page(self, ranges: Sequence[range]) -> ScriptPage:
        self._make_up_moves(until=ranges[-1].stop)
        key, endings = _Key(_KEY_CHECK, self.chance), _Key(_ENDINGS_CHECK, self.chance)
        stretches = [self._stretch(times, key, endings) for times in ranges]
        for _ in range(_FALSE_LOCATES + (self.locates_at not in range(ranges[0].start, ranges[-1].stop))):
            key.add(Entry("locates"))
        pars = range(self.par % 10, max(10 * _PARS, self.par + 1), 10)
        par_numbers = {par: endings.add(Entry("par", (par,))) for par in pars}
        return ScriptPage(
            stretches,
            key.take("moves"),
            key.take("locates"),
            key.filled(Entry("places", self._decoy_report()) for _ in count()),
            endings.filled(self._decoy_ending(self.chance.below(LOCATE_TIME) + 1) for _ in count()),
            par_numbers[self.par],
        )

    def _stretch(self, times: range, key: _Key, endings: _Key) -> Stretch:
        stretch = Stretch([self._space(time, key, endings) for time in times])
        if not (phase := _phase_at(self.rival.track, times.stop)):
            return stretch
        if times.stop <= self.locates_at:
            cells = next(event.cells for event in self.events if event.phase == phase)
            contents = tuple(self.record.solution[cell] for cell in cells)
        else:
            cells = self._decoy_report()
            contents = tuple(self.chance.pick(self.setting.world.visible) for _ in cells)
        places, shown = key.add(Entry("places", cells)), key.add(Entry("contents", contents=contents))
        return replace(stretch, phase=phase, places=places, contents=shown)

    def _space(self, time: int, key: _Key, endings: _Key) -> Space:
        starts = {elapsed(self.turns[:index]): turn for index, turn in enumerate(self.turns)}
        move, seal, if_ahead, if_level = starts.get(time), 0, 0, 0
        so_far = [event for event in self.events if event.time <= time]
        if move:
            if time >= self.first_seal:
                seal = key.add(Entry("locates" if time == self.locates_at else "moves"))
            # The last event so far is this very move, which it has not made yet.
            before = so_far[-2].last_chance if time else LastChance()
            is_real = time <= self.locates_at
            if_level = endings.add(self._ending(before, LOCATE_TIME) if is_real else self._decoy_ending(LOCATE_TIME))
        if time:
            latest = max(start for start in starts if start <= time)
            behind = time + LOCATE_TIME - (latest + starts[latest].time)
            is_real = time < self.locates_at
            if_ahead = endings.add(
                self._ending(so_far[-1].last_chance, behind) if is_real else self._decoy_ending(behind)
            )
        return Space(time, move, seal, if_ahead, if_level)

    def _ending(self, last_chance: LastChance, behind: int, layout: Mapping[int, str] | None = None) -> Entry:
        if last_chance.locates:
            return Entry("locates", (self.rules.locate_points[behind],))
        cells = last_chance.cells[: 2 if behind >= _TWO_REPORTS_FROM else 1]
        return Entry("findings", cells, tuple((layout or self.record.solution)[cell] for cell in cells))

    def _decoy_ending(self, behind: int) -> Entry:
        """It never passes, so that false findings outnumber true ones."""
        cells = tuple(self.chance.shuffled(self.false_findings))
        return self._ending(LastChance(locates=not self.chance.below(5), cells=cells), behind, self.false_findings)

    def _false_findings(self) -> dict[int, str]:
        """Real last chances name the same few findings over and over, so decoys do too."""
        world = self.setting.world
        found: dict[int, str] = {}
        for content in world.visible:
            cells = [
                cell
                for cell in self.chance.shuffled(world.cells)
                if cell not in found
                and self.record.solution[cell] != content
                and self.setting.may_report(cell, content)
            ]
            found |= dict.fromkeys(cells[: world.totals[content]], content)
        return found

    def _decoy_report(self) -> Cells:
        return tuple(islice(self.decoy_cells, 1 + self.chance.below(self.rules.reports_per_phase)))

    def _make_up_moves(self, until: int) -> None:
        """Legal turns, played at random."""
        while elapsed(self.turns) < until:
            options = self.rules.moves(self.rival.track, self.rival.start, self.turns)
            # Real rivals favour cheap turns, so the cheaper of two draws keeps decoys like them.
            costs = sorted({move.time for move in options})
            cost = min(self.chance.pick(costs), self.chance.pick(costs))
            # They also like wide surveys.
            draws = [self.chance.pick([move for move in options if move.time == cost]) for _ in range(3)]
            move = max(draws, key=lambda move: len(move.cells))
            if questions := list(self.questions.open_to([move], self.turns)):
                self.turns.append(self.chance.pick(questions))
