"""A rival that keeps to no pace, and locates as soon as it can. Edition A uses it, so it is frozen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from publisher.dealing.setting import Setting
from publisher.model.chance import Chance
from publisher.model.records import GameRecord
from publisher.model.rival_script import LastChance, Turn
from publisher.solo.knowledge import Knowledge
from publisher.solo.policy import STRENGTHS, RivalPolicy
from publisher.solo.questions import Questions
from publisher.solo.rival_choice import RivalChoice, Strength


@dataclass(frozen=True)
class Weaknesses:
    reports: tuple[int, ...]
    attention: int | None = None
    """How many useful surveys and reveals it weighs in a turn, drawn at random; None for all."""
    topics: int = 6
    """The most that it researches."""
    dawdling: int = 0
    """The turns in ten on which it overlooks every survey but the slowest kind."""


_WEAK_TURNS = 12
"""After this many turns every rival weighs every question, which keeps scripts short."""


@dataclass(frozen=True)
class UnpacedPolicy(RivalPolicy):
    usual: tuple[Weaknesses, Weaknesses, Weaknesses]
    weaknesses: Mapping[str, tuple[Weaknesses, Weaknesses, Weaknesses]]
    """By `RivalRules.board`, where they are not the usual ones."""
    scores_cards = False

    def start(self, setting: Setting, record: GameRecord, chance: Chance) -> int | None:
        taken = [seat.start for seat in record.seats.values()]
        free = [cell for cell in setting.world.cells if cell not in taken]
        return chance.pick(free) if setting.has_start_cells else None

    def choice(self, strength: str, questions: Questions, knowledge: Knowledge, chance: Chance) -> RivalChoice:
        weaknesses = self.weaknesses.get(questions.setting.rival_rules.board, self.usual)
        return _UnpacedChoice(questions, weaknesses[STRENGTHS.index(strength)], knowledge, chance)

    def waiting_on_conference(self, last_chance: LastChance) -> LastChance:
        return replace(last_chance, cells=last_chance.cells[:1])


class _UnpacedChoice(RivalChoice):
    def __init__(self, questions: Questions, weaknesses: Weaknesses, knowledge: Knowledge, chance: Chance) -> None:
        self._weaknesses = weaknesses
        super().__init__(questions, Strength(0, 0, self._weaknesses.reports), knowledge, chance)

    def next_turn(self, moves: Sequence[Turn], turns: Sequence[Turn]) -> Turn:
        weak = self._weaknesses if len(turns) < _WEAK_TURNS else Weaknesses(self._weaknesses.reports)
        if sum(turn.action == "research" for turn in turns) >= weak.topics:
            moves = [move for move in moves if move.action != "research"]
        if self._chance.below(10) < weak.dawdling:
            slowest = max(move.time for move in moves if move.action == "survey")
            moves = [move for move in moves if move.action != "survey" or move.time == slowest]
        options = self._chance.shuffled(self._questions.open_to(moves, turns))
        return self._questions.best(options, self._knowledge, weak.attention)
