"""Chooses the rival's turns. Nothing here can see the deal: only subjects, and the answers that it is given."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from publisher.dealing.setting import APPEARS_EMPTY, Setting
from publisher.model.chance import Chance
from publisher.model.rival_rules import Habits
from publisher.model.rival_script import Turn
from publisher.model.subjects import Subject
from publisher.model.world import EMPTY
from publisher.solo.information_gain import Judge
from publisher.solo.knowledge import Knowledge

_PATIENCE = 12
"""After this many turns every rival weighs every question, which keeps scripts short."""


class Mind:
    def __init__(self, setting: Setting, habits: Habits, subjects: Mapping[str, Subject], chance: Chance) -> None:
        self.knowledge = Knowledge(setting.world, setting.table.columns, setting.table.everything)
        self._setting = setting
        self._habits = habits
        self._chance = chance
        self._questions = Questions(setting, tuple(subjects))
        self._subjects = {
            label: [part for part in subject if part in setting.world.totals] for label, subject in subjects.items()
        }

    def choose(self, moves: Sequence[Turn], turns: Sequence[Turn]) -> Turn:
        habits = self._habits if len(turns) < _PATIENCE else Habits(self._habits.reports)
        if sum(turn.action == "research" for turn in turns) >= habits.topics:
            moves = [move for move in moves if move.action != "research"]
        if self._chance.below(10) < habits.dawdling:
            slowest = max(move.time for move in moves if move.action == "survey")
            moves = [move for move in moves if move.action != "survey" or move.time == slowest]
        options = self._chance.shuffled(self._questions.open_to(moves, turns))

        judge = Judge(self._setting.world, self.knowledge.sample())
        worths = self._weigh(options, judge, habits.attention)
        rates = [worths.get(_question(option), 0) // option.time for option in options]
        best, doubtful = max(rates), judge.doubtful_cells
        # With nothing to learn from here, the tie-break walks towards what is in doubt, or lets time pass.
        equals = (option for option, rate in zip(options, rates, strict=True) if rate == best)
        return min(equals, key=lambda option: (self._setting.rival_rules.distance(option, doubtful), option.time))

    def _weigh(self, options: Sequence[Turn], judge: Judge, attention: int | None) -> dict[object, int]:
        looks = {_question(option): option for option in options if not option.label}
        useful = [pair for pair in zip(looks, judge.worths(list(looks.values())), strict=True) if pair[1]]
        topics = {_question(option): option.label for option in options if option.label}
        return dict(useful[:attention]) | {
            question: judge.research_worth(self._subjects[label]) for question, label in topics.items()
        }


class Questions:
    """Fills in what a move leaves open."""

    def __init__(self, setting: Setting, labels: Sequence[str]) -> None:
        self._labels = labels
        meaning = {APPEARS_EMPTY: (EMPTY, setting.world.hidden)}
        self._asks = {route.cells: [meaning.get(ask, (ask,)) for ask in route.asks] for route in setting.routes}

    def open_to(self, moves: Sequence[Turn], turns: Sequence[Turn]) -> Iterator[Turn]:
        read = {turn.label for turn in turns}
        for move in moves:
            if move.action == "survey":
                yield from (replace(move, what=what) for what in self._asks[move.cells])
            elif move.action == "research":
                yield from (replace(move, label=label) for label in self._labels if label not in read)
            else:
                yield move


def _question(turn: Turn) -> object:
    """What is asked, whichever way the rival walks to ask it."""
    return turn.cells, turn.what, turn.cell, turn.label
