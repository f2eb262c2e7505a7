"""A puzzle in today's words. Pages print this, and never the sentences or steps that a record came with."""

from dataclasses import dataclass

from msgspec.structs import replace

from publisher.dealing.setting import Setting
from publisher.editions.puzzles import make_worked_puzzle, reworked
from publisher.model.codes import Code
from publisher.model.puzzle_record import PuzzleRecord
from publisher.puzzles.book_plan import Order
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.english import say_clue, words_for
from publisher.text.game_records import worded_species
from publisher.text.solutions.hints import hints
from publisher.text.solutions.steps import WordedStep, word_steps
from publisher.text.solutions.terms import Terms

__all__ = ["Explanation", "WordedStep", "explain", "explain_code", "explain_order"]

_LONG_SOLUTION = 12
"""From this many steps, a solution has a map halfway."""


@dataclass(frozen=True)
class Explanation:
    """Plain data, so that it travels between processes cheaply."""

    record: PuzzleRecord
    """With today's steps, hints and sentences: what `puzzles.jsonl` holds."""
    steps: tuple[WordedStep, ...]
    """One for each of `record.steps`."""
    contents: tuple[str, ...]

    @property
    def hints(self) -> tuple[str, ...]:
        """Three, or none for an ungraded puzzle."""
        return self.record.hints

    def marks_after(self, steps: int) -> dict[int, tuple[str, ...]]:
        """What each cell may still hold after so many steps. After none, this is the puzzle's own map."""
        gone = {*self.record.crossed, *(mark for step in self.record.steps[:steps] for mark in step.cross)}
        return {
            cell: tuple(content for content in self.contents if (cell, content) not in gone)
            for cell in sorted(self.record.solution)
        }

    @property
    def given(self) -> dict[int, str]:
        return {cell: marks[0] for cell, marks in self.marks_after(0).items() if len(marks) == 1}

    @property
    def halfway(self) -> int | None:
        """The number of steps after which a long solution should show its map."""
        return len(self.steps) // 2 if len(self.steps) >= _LONG_SOLUTION else None


def explain(setting: Setting, record: PuzzleRecord) -> Explanation:
    """For a proved record, such as one read from a file. Its solution is worked out afresh."""
    return _worded(setting, *reworked(setting, record))


def explain_code(setting: Setting, code: Code) -> Explanation:
    """The same as making a puzzle and then explaining it, but without solving it twice."""
    return _worded(setting, *make_worked_puzzle(setting, code))


def explain_order(order: Order) -> Explanation:
    """One worker's task."""
    return explain_code(*order.choose())


def _worded(setting: Setting, record: PuzzleRecord, worked: WorkedSolution | None) -> Explanation:
    world = setting.world
    record = replace(
        record,
        species=worded_species(record.species, world),
        clues=tuple(replace(clue, text=say_clue(clue, world)) for clue in record.clues),
    )
    if not worked:
        return Explanation(record, (), world.contents)
    terms = Terms(worked, words_for(world))
    worded = word_steps(terms, worked.steps)
    steps = tuple(replace(step, text=words.text) for step, words in zip(record.steps, worded, strict=True))
    return Explanation(replace(record, steps=steps, hints=hints(terms, worked)), worded, world.contents)
