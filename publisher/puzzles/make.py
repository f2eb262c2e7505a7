"""From a code, or from somebody's own clues, to a proved puzzle record with no sentences in it."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError, ProofError
from publisher.model.chance import Chance
from publisher.model.clues import Clue, Shape, meaning_of
from publisher.model.codes import Code
from publisher.model.puzzle_record import ALL_LEVELS, Level, PuzzleRecord
from publisher.model.records import FORMAT
from publisher.model.world import Layout
from publisher.proof.prover import is_only_layout
from publisher.puzzles.generator.edition_a.generator import compose
from publisher.puzzles.grades import GRADES
from publisher.puzzles.worked_solution import work_out


def make_puzzle(setting: Setting, code: Code) -> PuzzleRecord:
    if code.level is None:
        raise FieldpressError(f"{code} is the code of a game, not of a puzzle.")
    chance = Chance("puzzle", code.level, code.board, code.variant, code.seed)
    try:
        puzzle = compose(setting.world, setting.puzzle_pool, GRADES.get(code.level, GRADES["beginner"]), chance)
    except FieldpressError as error:
        raise FieldpressError(f"{setting.description} allows no {code.level} puzzle: {error}.") from error
    statements = [reading.statement for source in puzzle.clues for reading in source.readings]
    record = own_puzzle(setting, [clue for clue in statements if not isinstance(clue, Shape)], puzzle.layout)
    return replace(record, code=str(code), level=cast(Level, code.level))


def own_puzzle(setting: Setting, clues: Sequence[Clue], solution: Layout) -> PuzzleRecord:
    """Grades clues that leave only this solution. If they are beyond the solver, the record has no level or steps."""
    world = setting.world
    record = PuzzleRecord(
        format=FORMAT,
        game=setting.game,
        board=setting.board_record,
        species=setting.species_record,
        solution=dict(sorted(solution.items())),
        crossed=tuple(
            (cell, each) for cell in world.cells for each in world.totals if not setting.may_report(cell, each)
        ),
        clues=tuple(map(meaning_of, clues)),
        steps=(),
    )
    if not is_only_layout(world, solution, record.clues):
        raise ProofError("Z3 refutes the puzzle, so nothing was written.")
    if not (worked := work_out(setting, record)):
        return record
    level = ALL_LEVELS[max(2, *(len(step.sources) for step in worked.steps)) - 1]
    return replace(record, level=level, steps=worked.step_records(), effort=worked.effort)
