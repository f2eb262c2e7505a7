"""A puzzle in today's words. Pages print this, and never the sentences or steps that a record came with."""

import dataclasses

from msgspec.structs import replace

from publisher.dealing.setting import Setting
from publisher.editions.puzzles import make_worked_puzzle, reworked
from publisher.model.codes import Code
from publisher.model.puzzle_record import PuzzleRecord
from publisher.model.world import World
from publisher.puzzles.book_plan import Order
from publisher.puzzles.reasoned_solution import retold
from publisher.puzzles.solver.arguments import Idea
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.game_records import worded_species
from publisher.text.sentences import words_for
from publisher.text.solutions.brief import brief, key_steps, who_is_mistaken
from publisher.text.solutions.hints import hints
from publisher.text.solutions.steps import WordedStep, word_steps
from publisher.text.solutions.terms import Terms
from publisher.translation import ENGLISH, language, printing_in

__all__ = ["Explanation", "Idea", "WordedStep", "explain", "explain_code", "explain_order"]

_LONG_SOLUTION = 12
"""From this many steps, a solution has a map halfway."""


@dataclasses.dataclass(frozen=True)
class Explanation:
    """In the language that was being printed when it was made. Plain data, so that it travels between processes."""

    record: PuzzleRecord
    """With today's steps, hints and sentences, always in English: what `puzzles.jsonl` holds."""
    steps: tuple[WordedStep, ...]
    """One for each of `record.steps`."""
    contents: tuple[str, ...]
    hints: tuple[str, ...] = ()
    """Three, or none for an ungraded puzzle."""
    key_steps: tuple[int, ...] = ()
    """The indexes of the steps that `brief` tells in full."""
    brief: tuple[str, ...] = ()
    """The solution in a few short paragraphs, which need no step numbers."""
    climax: int = 0
    """The index of the hardest step."""
    verdict: str = ""
    """The sentence that says which witness is mistaken, if there are witnesses."""

    @property
    def ideas(self) -> tuple[Idea, ...]:
        """Those that its steps use, once each."""
        return tuple(dict.fromkeys(step.idea for step in self.steps))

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
    worked = worked and retold(worked)
    with printing_in(ENGLISH):
        english = _in_language(setting.world, record, worked)
    if language() == ENGLISH:
        return english
    return dataclasses.replace(_in_language(setting.world, record, worked), record=english.record)


def _in_language(world: World, record: PuzzleRecord, worked: WorkedSolution | None) -> Explanation:
    words = words_for(world, puzzle=True)
    record = replace(
        record,
        species=worded_species(record.species, world, puzzle=True),
        clues=tuple(replace(clue, text=words.say_clue(clue)) for clue in record.clues),
    )
    if not worked:
        return Explanation(record, (), world.contents)
    terms = Terms(worked, words)
    *worded, last = word_steps(terms, worked.steps)
    verdict, hinted, climax = who_is_mistaken(terms, worked), hints(terms, worked), worked.climax
    worded.append(last.ending_with(verdict) if verdict else last)
    steps = tuple(replace(step, text=told.text) for step, told in zip(worked.step_records(), worded, strict=True))
    return Explanation(
        replace(record, steps=steps, hints=hinted),
        tuple(worded),
        world.contents,
        hints=hinted,
        key_steps=key_steps(worked),
        brief=brief(terms, worked),
        climax=worked.steps.index(climax),
        verdict=verdict,
    )
