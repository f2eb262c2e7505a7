"""The rival's choice: what it asks next, and when it locates. Nothing here can see the deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from publisher.model.chance import Chance
from publisher.model.rival_script import Turn, elapsed
from publisher.solo.knowledge import Knowledge
from publisher.solo.questions import Questions


@dataclass(frozen=True)
class Strength:
    """Every rival deduces perfectly. A weaker one learns more slowly, locates later and reports less."""

    solves_by: int
    """The time by which it aims to know the whole board. With 0, it always asks the best question."""
    locates_from: int
    """The earliest time at which it starts its Locate."""
    reports: tuple[int, ...]
    """The most that it reports in each phase, repeating."""
    head_start: int = 0
    """Points that it begins with, where luck counts for so much that good play alone is not enough."""
    spread: int = 0
    """In each game, both times come later by a number drawn from 0 to this."""
    most_reports: int | None = None
    """In a whole game, its last chance apart."""


class RivalChoice:
    """Keeps to its strength's pace, so that a lucky or an unlucky deal hardly moves its Locate."""

    def __init__(self, questions: Questions, strength: Strength, knowledge: Knowledge, chance: Chance) -> None:
        self.strength = strength
        self._questions = questions
        self._knowledge = knowledge
        self._chance = chance

    def locates_now(self, turns: Sequence[Turn]) -> bool:
        return bool(self._knowledge.claim) and elapsed(turns) >= self.strength.locates_from

    def next_turn(self, moves: Sequence[Turn], turns: Sequence[Turn]) -> Turn:
        """Behind its pace, it asks the best question. Ahead, it asks the first useful one that it thinks of."""
        options = self._chance.shuffled(self._questions.open_to(moves, turns))
        return self._questions.best(options, self._knowledge, 1 if self._is_ahead(elapsed(turns)) else None)

    def _is_ahead(self, time: int) -> bool:
        # Its pace halves the layouts at a steady rate, from all of them at the start to one at `solves_by`.
        goal: int = self.strength.solves_by
        return time < goal and bool(self._knowledge.count**goal <= self._questions.setting.table.size ** (goal - time))
