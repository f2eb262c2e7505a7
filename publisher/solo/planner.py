"""Plays the rival's whole game in advance, answering its questions as a GM would.

Codes are promises: a change to any choice made in this package breaks every stored solo record.
"""

from itertools import cycle
from typing import TypeVar

from msgspec.structs import replace

from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.clues import Clue, Count
from publisher.model.records import GameRecord
from publisher.model.rival_rules import LOCATE_TIME
from publisher.model.rival_script import Finding, LastChance, Report, Rival, Turn, elapsed, passed
from publisher.model.subjects import subject_of
from publisher.model.track import Track
from publisher.solo.strategy import Mind

STRENGTHS = ("student", "researcher", "professor")
DEFAULT_STRENGTH = "researcher"

_LAST_CHANCE_REPORTS = 2
_MOST_TURNS = 200
"""A sound deal is solved long before this."""

Step = TypeVar("Step", Turn, Report)


def with_rival(setting: Setting, record: GameRecord, strength: str, track: Track) -> GameRecord:
    if strength not in STRENGTHS:
        raise FieldpressError(f"Unknown rival {strength!r}. Choose from {', '.join(STRENGTHS)}.")
    check_track(setting, track)
    return replace(record, rival=_Referee(setting, record, strength, track).play())


def check_track(setting: Setting, track: Track) -> None:
    fault = setting.rival_rules.track_fault(track)
    if not fault and len(track.conferences) != setting.conference_count:
        fault = f"conferences must list {setting.conference_count}, not {len(track.conferences)}"
    if fault:
        raise FieldpressError(f"This time track does not suit {setting.name}: {fault}.")


class _Referee:
    def __init__(self, setting: Setting, record: GameRecord, strength: str, track: Track) -> None:
        self.setting, self.record, self.strength, self.track = setting, record, strength, track
        chance = Chance("rival", record.code, strength)
        taken = [seat.start for seat in record.seats.values()]
        free = [cell for cell in setting.world.cells if cell not in taken]
        self.start = chance.pick(free) if setting.has_start_cells else None
        subjects = {topic.label: subject_of(topic.clue, setting.world) for topic in record.research}
        habits = setting.rival_rules.habits[STRENGTHS.index(strength)]
        self.allowances = cycle(habits.reports)
        self.mind = Mind(setting, habits, subjects, chance)
        self.knowledge = self.mind.knowledge
        self.turns: list[Turn] = []
        self.reports: list[Report] = []
        self.reported: set[int] = set()

    def play(self) -> Rival:
        while not self.knowledge.claim:
            if len(self.turns) == _MOST_TURNS or not all(self.knowledge.possible.values()):
                raise FieldpressError(f"The record of {self.record.code} is damaged: its clues lead to no one answer.")
            turn = self.mind.choose(self.setting.rival_rules.moves(self.track, self.start, self.turns), self.turns)
            self.knowledge.learn(self._answer(turn))
            before = elapsed(self.turns)
            self.turns.append(replace(turn, last_chance=self._last_chance()))
            for space in range(before + 1, before + turn.time + 1):
                self._hold_phases(space)
        locate = Turn(action="locate", time=LOCATE_TIME, claim=self.knowledge.claim)
        return Rival(
            strength=self.strength,
            track=self.track,
            start=self.start,
            turns=(*self.turns, locate),
            reports=tuple(self.reports),
        )

    def _answer(self, turn: Turn) -> Clue:
        solution = self.record.solution
        if turn.action == "survey":
            count = sum(solution[cell] in turn.what for cell in turn.cells)
            return Count(turn.what, turn.cells, count, count)
        if turn.action == "reveal":
            return self.setting.world.seen(turn.cell, solution[turn.cell])
        return next(topic.clue for topic in self.record.research if topic.label == turn.label)

    def _hold_phases(self, space: int) -> None:
        # Where two phases share a gap, the rival reports first, so it is honest whichever the player holds first.
        if passed(self.track.reports, self.track.lap, space - 1, space):
            most = next(self.allowances)
            if findings := self._unreported()[:most]:
                self.reported.update(cell for cell, _ in findings)
                self.reports.append(Report(space, tuple(findings), self._last_chance()))
        if space in self.track.conferences:
            self._hold_conference(self.track.conferences.index(space) + 1)

    def _hold_conference(self, number: int) -> None:
        was_sure = self.knowledge.claim
        self.knowledge.learn(self.record.conferences[number - 1].clue)
        if was_sure or not self.knowledge.claim:
            return
        # The player may locate on either side of this conference, with the same step still the rival's latest.
        if self.reports and self.reports[-1].after > elapsed(self.turns[:-1]):
            self.reports[-1] = _locating_after(self.reports[-1], number)
        else:
            self.turns[-1] = _locating_after(self.turns[-1], number)

    def _unreported(self) -> list[Finding]:
        """Only what is proved, most points first: a wrong report would cost time, and shift the whole script."""
        points = self.setting.points
        proved = [(cell, content) for cell, content in self.knowledge.proved.items() if content in points]
        return sorted((each for each in proved if each[0] not in self.reported), key=lambda each: -points[each[1]])

    def _last_chance(self) -> LastChance:
        if self.knowledge.claim:
            return LastChance(locates=True)
        return LastChance(cells=tuple(cell for cell, _ in self._unreported()[:_LAST_CHANCE_REPORTS]))


def _locating_after(step: Step, conference: int) -> Step:
    # A last chance has two seals, and the conference takes one.
    return replace(step, last_chance=LastChance(conference=conference, cells=step.last_chance.cells[:1]))
