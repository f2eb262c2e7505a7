"""From a puzzle's code or record to its edition's recipe, and to what that makes."""

from collections.abc import Sequence

from publisher.dealing.setting import Setting
from publisher.editions.catalogue import edition_of
from publisher.model.codes import Code
from publisher.model.puzzle_record import PuzzleRecord
from publisher.puzzles.book_plan import Made, gather
from publisher.puzzles.make import make_worked, rework
from publisher.puzzles.recipe import PuzzleRecipe
from publisher.puzzles.worked_solution import WorkedSolution


def recipe_of(code: Code | str) -> PuzzleRecipe:
    return edition_of(code).puzzles()


def recipe_for(record: PuzzleRecord) -> PuzzleRecipe | None:
    """None for somebody's own puzzle."""
    return recipe_of(record.code) if record.code else None


def make_puzzle(setting: Setting, code: Code) -> PuzzleRecord:
    return make_worked_puzzle(setting, code)[0]


def make_worked_puzzle(setting: Setting, code: Code) -> tuple[PuzzleRecord, WorkedSolution]:
    return make_worked(recipe_of(code), setting, code)


def reworked(setting: Setting, record: PuzzleRecord) -> tuple[PuzzleRecord, WorkedSolution | None]:
    return rework(recipe_for(record), setting, record)


def gathered(puzzles: Sequence[Made]) -> list[Made]:
    return gather(puzzles, recipe_for)
