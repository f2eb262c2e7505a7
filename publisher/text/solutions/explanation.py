"""A puzzle in today's words. Pages print this, and never the sentences or steps that a record came with."""

from dataclasses import dataclass

from msgspec.structs import replace

from publisher.dealing.setting import Setting
from publisher.model.puzzle_record import PuzzleRecord
from publisher.puzzles.book_plan import Order
from publisher.puzzles.make import make_puzzle
from publisher.puzzles.worked_solution import work_out
from publisher.text.english import say_clue, words_for
from publisher.text.game_records import worded_species
from publisher.text.solutions import steps
from publisher.text.solutions.hints import hints
from publisher.text.solutions.terms import Terms

_LONG_SOLUTION = 12
"""From this many steps, a solution has a map halfway."""


@dataclass(frozen=True)
class WordedStep:
    lead: str
    """The whole of a plain step; the supposition of a what-if."""
    chain: tuple[str, ...] = ()
    """A what-if's consequences, or a list of cases: one sentence a line, for the page to number."""
    conclusion: str = ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.lead, *self.chain, self.conclusion)))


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
    """For a record that is proved, whether just made or read from a file."""
    world = setting.world
    record = replace(
        record,
        board=setting.board_record,
        species=worded_species(setting.species_record, world),
        clues=tuple(replace(clue, text=say_clue(clue, world)) for clue in record.clues),
    )
    if not (worked := work_out(setting, record)):
        return Explanation(replace(record, level=None, steps=(), hints=(), effort=0), (), world.contents)
    terms = Terms(worked, words_for(world))
    worded = tuple(WordedStep(steps.explain(terms, step)) for step in worked.steps)
    told = tuple(replace(step, text=words.text) for step, words in zip(worked.step_records(), worded, strict=True))
    record = replace(record, steps=told, hints=hints(terms, worked.steps), effort=worked.effort)
    return Explanation(record, worded, world.contents)


def worded_puzzle(setting: Setting, record: PuzzleRecord) -> PuzzleRecord:
    """Fills in the sentences that a record carries for other programs."""
    return explain(setting, record).record


def explain_order(order: Order) -> Explanation:
    """Makes a puzzle and explains it. This is one worker's task."""
    setting, code = order.choose()
    return explain(setting, make_puzzle(setting, code))
