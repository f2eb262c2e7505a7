"""Chooses the rival's turns. Nothing here can see the deal: only titles, and the answers that it is given."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from publisher.logic.chance import Chance
from publisher.logic.clues import mentioned
from publisher.logic.world import EMPTY
from publisher.tabletop.rival.judgement import Judge
from publisher.tabletop.rival.knowledge import Knowledge
from publisher.tabletop.rival.script import Turn
from publisher.tabletop.setting import APPEARS_EMPTY, Setting

_PATIENCE = 12
"""After this many turns every rival weighs every question, which keeps scripts short."""


@dataclass(frozen=True)
class Strength:
    attention: int | None
    """How many useful questions it weighs in a turn, drawn at random; None for all."""
    topics: int
    reports_per_phase: int


class Mind:
    def __init__(self, setting: Setting, strength: Strength, titles: Mapping[str, str], chance: Chance) -> None:
        self.knowledge = Knowledge(setting.world, setting.table.columns, setting.table.everything)
        self._setting = setting
        self._strength = strength
        self._chance = chance
        self._questions = Questions(setting, tuple(titles))
        self._subjects = {label: _subjects(setting, title) for label, title in titles.items()}

    def choose(self, moves: Sequence[Turn], turns: Sequence[Turn]) -> Turn:
        judge = Judge(self._setting.world, self.knowledge.sample())
        if sum(turn.action == "research" for turn in turns) >= self._strength.topics:
            moves = [move for move in moves if move.action != "research"]
        options = self._chance.shuffled(self._questions.open_to(moves, turns))
        doubtful = judge.doubtful_cells
        distance = self._setting.conduct.distance

        looks = {_question(option): option for option in options if not option.label}
        worths = dict(zip(looks, judge.worths(list(looks.values())), strict=True))
        useful = [question for question, worth in worths.items() if worth]
        weighed = useful[: self._strength.attention] if len(turns) < _PATIENCE else useful
        worths = {question: worths[question] for question in weighed}
        for option in options:
            if option.label:
                worths[_question(option)] = judge.research_worth(self._subjects[option.label])

        rates = [worths.get(_question(option), 0) // option.time for option in options]
        best = max(rates)
        # With nothing to learn from here, this walks towards what is in doubt, or lets time pass.
        equals = (option for option, rate in zip(options, rates, strict=True) if rate == best)
        return min(equals, key=lambda option: (distance(option, doubtful), option.time))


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


def _subjects(setting: Setting, title: str) -> list[str]:
    """The contents that every clue under this title mentions."""
    clues = [mentioned(candidate.clue) for candidate in setting.research_pool if candidate.title == title]
    return [content for content in setting.world.contents if all(content in named for named in clues)]
