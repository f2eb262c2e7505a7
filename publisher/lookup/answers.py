"""The answer book's entries. Each has a figure and a picture, and at most one of the two answers a question."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from publisher.dealing.deal import answer_surveys
from publisher.dealing.setting import Setting
from publisher.errors import ProofError
from publisher.lookup.questions import CARDS, CHECK, RESEARCH, REVEAL, Index, Question
from publisher.lookup.spread import apportion
from publisher.model.chance import Chance
from publisher.model.world import Layout

RIGHT, WRONG = "right", "wrong"


class Entry(NamedTuple):
    number: int
    figure: str
    """A survey's count, or the letter of a research card."""
    picture: str
    """What a cell appears to hold, or RIGHT or WRONG."""


def write_entries(setting: Setting, code: str, index: Index, layout: Layout) -> list[Entry]:
    """Every deal on a board gets the same number of each figure, and of each picture."""
    figures = {
        index.numbers[Question(survey.by, survey.cells, ask)]: str(count)
        for survey in answer_surveys(setting, layout)
        for ask, count in survey.counts.items()
    }
    pictures = {}
    for question, number in index.numbers.items():
        if question.kind == RESEARCH:
            figures[number] = question.about
        elif question.kind == REVEAL:
            pictures[number] = setting.appears(layout[question.cells[0]])
        elif question.kind == CHECK:
            pictures[number] = RIGHT if layout[question.cells[0]] == question.about else WRONG
    chance = Chance("no-gm", "decoys", code)
    return list(
        map(
            Entry,
            index.entries,
            _among_decoys(figures, _figure_spread(index), index.entries, chance),
            _among_decoys(pictures, _picture_spread(setting, index), index.entries, chance),
        )
    )


def _figure_spread(index: Index) -> Counter[str]:
    shares = apportion(len(index.entries) - len(CARDS), index.ceilings)
    return Counter({str(figure): share for figure, share in enumerate(shares)}) + Counter(CARDS)


def _picture_spread(setting: Setting, index: Index) -> Counter[str]:
    pictures = (WRONG, RIGHT, *setting.askable)
    return Counter(dict(zip(pictures, apportion(len(index.entries), [1] * len(pictures)), strict=True)))


def _among_decoys(answers: Mapping[int, str], spread: Counter[str], numbers: range, chance: Chance) -> Sequence[str]:
    needed = Counter(answers.values())
    if not needed <= spread:
        raise ProofError("The answer book has too few decoys to hide this deal, so nothing was written.")
    decoys = chance.shuffled((spread - needed).elements())
    return [answers[number] if number in answers else decoys.pop() for number in numbers]
