"""How much a question is expected to teach. Worths are whole numbers, so every machine ranks questions alike."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from publisher.model.rival_script import Turn
from publisher.model.world import EMPTY, Cells, World
from publisher.solo.knowledge import SAMPLE, Sample

BIT = 256
_FOCUS = 3
"""What a question says about the Locate claim counts this many times more."""
_HALF_DOUBT = 4 * BIT
"""A research clue is expected to teach up to a bit, and half a bit when this much of its subjects is in doubt."""

Numbers = NDArray[np.int64]


class InformationGain:
    def __init__(self, world: World, sample: Sample) -> None:
        self._world = world
        self._sample = sample
        self._rows: int = sample.shape[2]
        contents = sample.argmax(axis=0)
        hidden = world.contents.index(world.hidden)
        self._looks = np.where(contents == hidden, world.contents.index(EMPTY), contents)
        # For each content and layout, the cells that appear to hold it, one bit each.
        bits = 1 << np.arange(len(self._looks))
        self._showing = np.array([bits @ (self._looks == content) for content in range(len(world.contents))])
        # Layouts that lead to the same Locate share a number.
        claims = np.zeros(self._rows, np.int64)
        for cell in world.cells:
            beside = world.relations["adjacent"][cell]
            surroundings = sum(contents[other] * len(world.contents) ** place for place, other in enumerate(beside))
            claims += (contents[cell] == hidden) * (surroundings * len(world.cells) + cell)
        self._claims = np.unique(claims, return_inverse=True)[1]

    @property
    def doubtful_cells(self) -> Cells:
        """Those that a look could still tell it something about."""
        varies = self._looks.min(axis=1) != self._looks.max(axis=1)
        return tuple(cell for cell in self._world.cells if varies[cell])

    def worths(self, questions: Sequence[Turn]) -> list[int]:
        """Of surveys and reveals: the entropy of the answer, plus `_FOCUS` times its information about the claim."""
        answers = self._answers(questions)
        kinds, claims = int(answers.max()) + 1, int(self._claims.max()) + 1
        slots = (np.arange(len(questions))[:, None] * kinds + answers) * claims + self._claims
        joint = np.bincount(slots.ravel(), minlength=len(questions) * kinds * claims).reshape(-1, kinds, claims)
        n_log_n = _n_log_n()
        entropy = n_log_n[self._rows] - n_log_n[joint.sum(axis=2)].sum(axis=1)
        beside_the_point = n_log_n[np.bincount(self._claims)].sum() - n_log_n[joint].sum(axis=(1, 2))
        worths: list[int] = ((entropy + _FOCUS * np.maximum(entropy - beside_the_point, 0)) // self._rows).tolist()
        return worths

    def research_worth(self, subjects: Sequence[str]) -> int:
        """Goes by the title alone: a topic is worth more while its subjects are still in doubt."""
        held = self._sample[[self._world.contents.index(content) for content in subjects]].sum(axis=2, dtype=np.int64)
        n_log_n = _n_log_n()
        doubt = int((n_log_n[self._rows] - n_log_n[held] - n_log_n[self._rows - held]).sum()) // self._rows
        return (1 + _FOCUS) * BIT * doubt // (doubt + _HALF_DOUBT)

    def _answers(self, questions: Sequence[Turn]) -> Numbers:
        """A row for each question and a column for each layout: a survey's count, or what a reveal shows."""
        contents = self._world.contents
        asked = [contents.index(question.what[0]) if question.what else 0 for question in questions]
        covered = np.array([_as_bits(question.cells) for question in questions], np.int64)
        counts = np.bitwise_count(self._showing[asked] & covered[:, None])
        cells = np.array([question.cell for question in questions])
        return np.asarray(np.where(cells[:, None] > 0, self._looks[cells], counts), np.int64)


@cache
def _as_bits(cells: Cells) -> int:
    return sum(1 << cell for cell in cells)


@cache
def _n_log_n() -> Numbers:
    """n log2 n in 256ths, with no floating point."""
    return np.array([0, *(n * ((n**BIT).bit_length() - 1) for n in range(1, SAMPLE + 1))], np.int64)
