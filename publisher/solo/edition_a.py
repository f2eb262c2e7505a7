"""The rival of edition A's codes. Frozen: any change here changes a released game."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from publisher.dealing.setting import Setting
from publisher.model.chance import Chance
from publisher.model.records import GameRecord
from publisher.model.rival_rules import Strength
from publisher.model.rival_script import LastChance, Turn
from publisher.solo.knowledge import Knowledge
from publisher.solo.questions import Questions
from publisher.solo.rival_choice import RivalChoice


@dataclass(frozen=True)
class _Weaknesses:
    reports: tuple[int, ...]
    attention: int | None = None
    """How many useful surveys and reveals it weighs in a turn, drawn at random; None for all."""
    topics: int = 6
    """The most that it researches."""
    dawdling: int = 0
    """The turns in ten on which it overlooks every survey but the slowest kind."""


_ISLAND = (_Weaknesses((0, 1), 1, 2, 8), _Weaknesses((1,), 3, 4, 6), _Weaknesses((2,)))
_SKIES = {
    12: (_Weaknesses((0, 1), 1, 4), _Weaknesses((1,), 6, 5), _Weaknesses((1,))),
    18: (_Weaknesses((0, 1), 2, 4), _Weaknesses((1,), 8), _Weaknesses((2,))),
}
_WEAK_TURNS = 12
"""After this many turns every rival weighs every question, which keeps scripts short."""


class UnpacedChoice(RivalChoice):
    """Keeps to no pace, and locates as soon as it can."""

    def __init__(self, questions: Questions, level: int, knowledge: Knowledge, chance: Chance) -> None:
        world = questions.setting.world
        self._weaknesses = (_SKIES[len(world.cells)] if world.ring else _ISLAND)[level]
        super().__init__(questions, Strength(0, 0, self._weaknesses.reports), knowledge, chance)

    def next_turn(self, moves: Sequence[Turn], turns: Sequence[Turn]) -> Turn:
        weak = self._weaknesses if len(turns) < _WEAK_TURNS else _Weaknesses(self._weaknesses.reports)
        if sum(turn.action == "research" for turn in turns) >= weak.topics:
            moves = [move for move in moves if move.action != "research"]
        if self._chance.below(10) < weak.dawdling:
            slowest = max(move.time for move in moves if move.action == "survey")
            moves = [move for move in moves if move.action != "survey" or move.time == slowest]
        options = self._chance.shuffled(self._questions.open_to(moves, turns))
        return self._questions.best(options, self._knowledge, weak.attention)


def start_of(setting: Setting, record: GameRecord, chance: Chance) -> int | None:
    """An area that no seat starts in."""
    taken = [seat.start for seat in record.seats.values()]
    return chance.pick([cell for cell in setting.world.cells if cell not in taken]) if setting.has_start_cells else None


def shortened(last_chance: LastChance) -> LastChance:
    """A last chance that waits on a conference reports one cell at most."""
    return replace(last_chance, cells=last_chance.cells[:1])
