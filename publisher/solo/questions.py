"""The questions that a turn can ask, which of them teaches most, and their true answers."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from publisher.dealing.setting import APPEARS_EMPTY, Setting
from publisher.model.clues import Clue, Count
from publisher.model.records import GameRecord
from publisher.model.rival_script import Turn
from publisher.model.subjects import Subject, subject_of
from publisher.model.world import EMPTY
from publisher.solo.information_gain import InformationGain
from publisher.solo.knowledge import Knowledge

_BATCH = 24
"""Whoever weighs only a few questions needs only the first few valued."""


class Questions:
    """Knows the board and the topics' subjects, which are public, and nothing else of the deal."""

    def __init__(self, setting: Setting, subjects: Mapping[str, Subject]) -> None:
        self.setting = setting
        self._subjects = {
            label: [part for part in subject if part in setting.world.totals] for label, subject in subjects.items()
        }
        meaning = {APPEARS_EMPTY: (EMPTY, setting.world.hidden)}
        self._asks = {route.cells: [meaning.get(ask, (ask,)) for ask in route.asks] for route in setting.routes}

    def open_to(self, moves: Sequence[Turn], turns: Sequence[Turn]) -> Iterator[Turn]:
        """Each way to fill in what these moves leave open. No topic is read twice."""
        read = {turn.label for turn in turns}
        for move in moves:
            if move.action == "survey":
                yield from (replace(move, what=what) for what in self._asks[move.cells])
            elif move.action == "research":
                yield from (replace(move, label=label) for label in self._subjects if label not in read)
            else:
                yield move

    def best(self, options: Sequence[Turn], knowledge: Knowledge, attention: int | None = None) -> Turn:
        """The option that teaches most for its time, among all research and the first `attention` useful others."""
        gain = InformationGain(self.setting.world, knowledge.sample())
        looks = {_question(option): option for option in options if not option.label}
        useful = _useful(list(looks.values()), gain, _BATCH if attention else max(1, len(looks)))
        topics = {_question(option): option.label for option in options if option.label}
        worths = dict(islice(useful, attention)) | {
            question: gain.research_worth(self._subjects[label]) for question, label in topics.items()
        }
        rates = [worths.get(_question(option), 0) // option.time for option in options]
        best, doubtful = max(rates), gain.doubtful_cells
        # With nothing to learn from here, the tie-break walks towards what is in doubt, or lets time pass.
        equals = (option for option, rate in zip(options, rates, strict=True) if rate == best)
        return min(equals, key=lambda option: (self.setting.rival_rules.distance(option, doubtful), option.time))


def questions_of(setting: Setting, record: GameRecord) -> Questions:
    return Questions(setting, {topic.label: subject_of(topic.clue, setting.world) for topic in record.research})


def answer(setting: Setting, record: GameRecord, turn: Turn) -> Clue:
    solution = record.solution
    if turn.action == "survey":
        count = sum(solution[cell] in turn.what for cell in turn.cells)
        return Count(turn.what, turn.cells, count, count)
    if turn.action == "reveal":
        return setting.world.seen(turn.cell, solution[turn.cell])
    return next(topic.clue for topic in record.research if topic.label == turn.label)


def _useful(looks: Sequence[Turn], gain: InformationGain, batch: int) -> Iterator[tuple[object, int]]:
    for start in range(0, len(looks), batch):
        own = looks[start : start + batch]
        yield from (pair for pair in zip(map(_question, own), gain.worths(own), strict=True) if pair[1])


def _question(turn: Turn) -> object:
    """What is asked, whichever way the pawn walks to ask it."""
    return turn.cells, turn.what, turn.cell, turn.label
