"""Plays the model player against a planned rival, by the printed solo rules, to the final score."""

from dataclasses import dataclass, field
from typing import NamedTuple

from publisher.dealing.setting import Setting
from publisher.model.chance import Chance
from publisher.model.clues import Count
from publisher.model.records import GameRecord
from publisher.model.rival_rules import CHECK_DELAY, LOCATE_TIME, TownCard
from publisher.model.rival_script import LastChance, Turn
from publisher.solo.model_player import ATTENTION, ModelPlayer
from publisher.solo.policy import PLAYER_SIDE, RivalPolicy
from publisher.solo.questions import answer, questions_of
from publisher.solo.timeline import Event, timeline
from publisher.solo.town_deck import UNUSED_CARD_POINTS, take_lowest, town_deck

_TWO_REPORTS_FROM = 4
"""A last chance from this many spaces back allows two reports."""


class Score(NamedTuple):
    """In the order of the tie-breaks, so the greater score wins."""

    total: int
    locate: int
    leader_bonuses: int
    town_cards: int


@dataclass
class Side:
    time: int = 0
    reports: dict[int, int] = field(default_factory=dict)
    """The phase of its right report in each cell."""
    cards: list[TownCard] = field(default_factory=list)
    locate_points: int = 0
    head_start: int = 0


class ScoredGame:
    """Neither side risks a wrong report before the end, so nobody pays time for one."""

    def __init__(
        self, policy: RivalPolicy, setting: Setting, record: GameRecord, attention: int | None = ATTENTION
    ) -> None:
        assert record.rival, "a solo game's record comes from with_rival"
        self.setting, self.record, self.rules = setting, record, setting.rival_rules
        self.scores_cards = policy.scores_cards
        chance = Chance("model player", record.code)
        seat = record.seats[PLAYER_SIDE]
        self.model = ModelPlayer(questions_of(setting, record), seat, record.rival.track, chance, attention)
        self.events = timeline(record.rival)
        self.player, self.rival = Side(), Side(head_start=policy.head_start(setting, record.rival.strength))
        self.deck = town_deck(setting, record.code)
        self.confirmed: set[int] = set()
        self.phase = 0

    def play(self) -> tuple[Score, Score]:
        """The player's score, then the rival's."""
        last_chance, player_moved_last = LastChance(), False
        for event in self.events:
            # On a shared space, the pawn that moved last is ahead. A phase waits only for both to pass it.
            while self.player.time < event.time + bool(event.turn and not player_moved_last):
                if self.model.knowledge.claim:
                    self._player_locates(last_chance)
                    return self._scores()
                self._player_turn()
                player_moved_last = True
            last_chance = event.last_chance
            if event.turn:
                self._rival_turn(event.turn)
                player_moved_last = False
            elif event.phase:
                self._report_phase(event)
            else:
                self.model.knowledge.learn(self.record.conferences[event.conference - 1].clue)
        self._rival_has_located()
        return self._scores()

    def _player_turn(self) -> None:
        asked = [self.model.take_turn()]
        self.player.time += asked[0].time
        card = self._take_card(self.player) if asked[0].town else None
        if card:
            self.model.cards.append(card)
            if card.gives == "research":
                asked += self.model.second_topic()
            elif card.gives == "report":
                self._player_reports(1, self.phase + 1)
        for turn in asked:
            self.model.knowledge.learn(answer(self.setting, self.record, turn))

    def _rival_turn(self, turn: Turn) -> None:
        self.rival.time += turn.time
        if turn.town:
            self._take_card(self.rival)

    def _take_card(self, side: Side) -> TownCard | None:
        if not self.deck:
            return None
        number = take_lowest(self.deck) if self.scores_cards or side is self.player else self.deck.pop(0)
        side.cards.append(self.rules.town_cards[number - 1])
        return side.cards[-1]

    def _report_phase(self, event: Event) -> None:
        self.phase = event.phase
        self._player_reports(self.rules.reports_per_phase, self.phase)
        for cell in set(event.cells) - self.confirmed:
            self.rival.reports[cell] = self.phase
            self.model.knowledge.learn(Count(self.setting.world.visible, (cell,), 1, 1))
        for cell, phase in (*self.player.reports.items(), *self.rival.reports.items()):
            if phase == self.phase - CHECK_DELAY:
                self.confirmed.add(cell)
                self.model.knowledge.learn(self.setting.world.seen(cell, self.record.solution[cell]))

    def _player_reports(self, most: int, phase: int) -> None:
        for cell, _ in self.model.proved({*self.confirmed, *self.player.reports})[:most]:
            self.player.reports[cell] = phase

    def _player_locates(self, last_chance: LastChance) -> None:
        behind, reports = self._finish(self.player, self.rival)
        if last_chance.locates:
            self.rival.locate_points = self.rules.locate_points[behind]
            return
        for cell in set(last_chance.cells[:reports]) - self.confirmed:
            self.rival.reports[cell] = self._last_phase

    def _rival_has_located(self) -> None:
        self.rival.time -= LOCATE_TIME
        behind, reports = self._finish(self.rival, self.player)
        points = self.rules.locate_points[behind]
        locates, findings = self.model.last_chance({*self.confirmed, *self.player.reports}, reports, points)
        right = [cell for cell, content in findings if self.record.solution[cell] == content]
        if not locates:
            self.player.reports.update(dict.fromkeys(right, self._last_phase))
        elif len(right) == len(findings):
            self.player.locate_points = points

    def _finish(self, finder: Side, other: Side) -> tuple[int, int]:
        """How far the other is left behind, and how many last reports that allows. No turn costs 5, so it is 1 to 5."""
        finder.locate_points = self.rules.locate_points[0]
        behind = finder.time + LOCATE_TIME - other.time
        return behind, 2 if behind >= _TWO_REPORTS_FROM else 1

    @property
    def _last_phase(self) -> int:
        # Later than a Messenger's sighting, which is timed for the phase to come.
        return self.phase + 2

    def _scores(self) -> tuple[Score, Score]:
        rival_cards = self._card_points(self.rival) + UNUSED_CARD_POINTS * sum(not c.points for c in self.rival.cards)
        return (
            self._score(self.player, self.rival, self._card_points(self.player)),
            self._score(self.rival, self.player, rival_cards if self.scores_cards else 0),
        )

    def _score(self, side: Side, other: Side, cards: int) -> Score:
        reports = sum(self.setting.points[self.record.solution[cell]] for cell in side.reports)
        bonuses = sum(phase <= other.reports.get(cell, phase) for cell, phase in side.reports.items())
        total = side.head_start + reports + bonuses + cards + side.locate_points
        return Score(total, side.locate_points, bonuses, cards)

    def _card_points(self, side: Side) -> int:
        regions = self.setting.world.regions
        return sum(
            card.points
            for card in side.cards
            for cell in side.reports
            if self.record.solution[cell] == card.content or cell in regions.get(card.region, ())
        )


def par(policy: RivalPolicy, setting: Setting, record: GameRecord) -> int:
    """What the model player scores in this very game. It says how the game goes, so it is printed sealed."""
    return ScoredGame(policy, setting, record).play()[0].total
