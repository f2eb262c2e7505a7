"""Plays the rival's whole game in advance, answering its questions as a GM would.

Codes are promises: a change to any choice that the rival makes breaks every stored solo record of that edition.
"""

from itertools import cycle
from typing import TypeVar

from msgspec.structs import replace

from publisher.dealing.setting import SEAT_SIDES, Setting
from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.records import GameRecord
from publisher.model.rival_rules import LOCATE_TIME
from publisher.model.rival_script import Finding, LastChance, Report, Rival, Turn, elapsed, passed
from publisher.model.track import Track
from publisher.solo.knowledge import Knowledge
from publisher.solo.policy import STRENGTHS, RivalPolicy
from publisher.solo.questions import answer, questions_of

_LAST_CHANCE_REPORTS = 2
_MOST_TURNS = 200
"""A sound deal is solved long before this."""

Step = TypeVar("Step", Turn, Report)


def plan_rival(policy: RivalPolicy, setting: Setting, record: GameRecord, strength: str, track: Track) -> GameRecord:
    if strength not in STRENGTHS:
        raise FieldpressError(f"Unknown rival {strength!r}. Choose from {', '.join(STRENGTHS)}.")
    check_track(setting, track)
    if len(record.conferences) != setting.conference_count:
        raise _damaged(record, f"conferences must list {setting.conference_count}, not {len(record.conferences)}")
    starts = setting.world.cells if setting.has_start_cells else [None]
    if set(record.seats) != set(SEAT_SIDES) or any(seat.start not in starts for seat in record.seats.values()):
        raise _damaged(record, "a seat or its start is missing")
    return replace(record, rival=_Planner(policy, setting, record, strength, track).play())


def check_track(setting: Setting, track: Track) -> None:
    fault = setting.rival_rules.track_fault(track)
    if not fault and len(track.conferences) != setting.conference_count:
        fault = f"conferences must list {setting.conference_count}, not {len(track.conferences)}"
    if fault:
        raise FieldpressError(f"This time track does not suit {setting.name}: {fault}.")


class _Planner:
    def __init__(self, policy: RivalPolicy, setting: Setting, record: GameRecord, strength: str, track: Track) -> None:
        self.policy, self.setting, self.record, self.strength, self.track = policy, setting, record, strength, track
        self.knowledge = Knowledge.of_rules(setting.table)
        chance = Chance("rival", record.code, strength)
        self.start = policy.start(setting, record, chance)
        self.choice = policy.choice(strength, questions_of(setting, record), self.knowledge, chance)
        self.allowances = cycle(self.choice.strength.reports)
        self.turns: list[Turn] = []
        self.reports: list[Report] = []
        self.reported: set[int] = set()

    def play(self) -> Rival:
        while not self.choice.locates_now(self.turns):
            if len(self.turns) == _MOST_TURNS or not self.knowledge.count:
                raise _damaged(self.record, "its clues lead to no one answer")
            turn = self.choice.next_turn(self.setting.rival_rules.moves(self.track, self.start, self.turns), self.turns)
            self.knowledge.learn(answer(self.setting, self.record, turn))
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

    def _hold_phases(self, space: int) -> None:
        # Where two phases share a gap, the rival reports first, so it is honest whichever the player holds first.
        if passed(self.track.reports, self.track.lap, space - 1, space):
            most, in_all = next(self.allowances), self.choice.strength.most_reports
            if in_all is not None:
                most = min(most, in_all - len(self.reported))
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
            self.reports[-1] = self._locating_after(self.reports[-1], number)
        else:
            self.turns[-1] = self._locating_after(self.turns[-1], number)

    def _unreported(self) -> list[Finding]:
        """Only what is proved, most points first: a wrong report would cost time, and shift the whole script."""
        points = self.setting.points
        proved = [(cell, content) for cell, content in self.knowledge.proved.items() if content in points]
        return sorted((each for each in proved if each[0] not in self.reported), key=lambda each: -points[each[1]])

    def _last_chance(self) -> LastChance:
        if self.knowledge.claim:
            return LastChance(locates=True)
        return LastChance(cells=tuple(cell for cell, _ in self._unreported()[:_LAST_CHANCE_REPORTS]))

    def _locating_after(self, step: Step, conference: int) -> Step:
        last_chance = replace(step.last_chance, conference=conference)
        return replace(step, last_chance=self.policy.waiting_on_conference(last_chance))


def _damaged(record: GameRecord, cause: str) -> FieldpressError:
    return FieldpressError(f"The record of {record.code} is damaged: {cause}.")
