"""From a code, or from somebody's own clues, to a proved puzzle record with no sentences in it."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError, ProofError
from publisher.model.chance import Chance
from publisher.model.clues import Clue, Count, meaning_of
from publisher.model.codes import EDITIONS, Code
from publisher.model.puzzle_record import ALL_LEVELS, STARTER, Level, PuzzleRecord
from publisher.model.records import FORMAT
from publisher.model.world import Fact, Layout
from publisher.proof.prover import is_only_layout
from publisher.puzzles.generator.compose import compose
from publisher.puzzles.generator.edition_a import generator as edition_a
from publisher.puzzles.grades import CITED
from publisher.puzzles.worked_solution import WorkedSolution, work_out


def make_puzzle(setting: Setting, code: Code) -> PuzzleRecord:
    return make_worked_puzzle(setting, code)[0]


def make_worked_puzzle(setting: Setting, code: Code) -> tuple[PuzzleRecord, WorkedSolution]:
    """The record, and the reasoning behind its steps."""
    record, worked = generate(setting, code)
    if not is_unique(setting, record):
        raise ProofError(f"Z3 refutes the puzzle {code}, so nothing was written. Please report this code.")
    if code.edition == EDITIONS[0]:
        # Edition A's own steps are long, and begin with marks that the map leaves off. They serve if no others do.
        worked = work_out(setting.world, replace(record, crossed=left_off(setting))) or worked
    return _with_steps(record, worked), worked


def generate(setting: Setting, code: Code) -> tuple[PuzzleRecord, WorkedSolution]:
    """What a code means, not yet proved and with no steps; and the generator's own way through it."""
    if code.level is None:
        raise FieldpressError(f"{code} is the code of a game, not of a puzzle.")
    labels = code.level, code.board, code.variant, code.seed
    world, pool = setting.world, setting.puzzle_pool
    try:
        if code.edition == EDITIONS[0]:
            worked = edition_a.compose(world, pool, code.level, Chance("puzzle", *labels))
        else:
            worked = compose(world, pool, left_off(setting), code.level, Chance("puzzle", code.edition, *labels))
    except FieldpressError as error:
        raise setting.blame(str(error), f"{code.level} puzzle") from error
    record = _record(setting, worked.clue_records(), dict(worked.sheet.facts(worked.solution)))
    return replace(record, code=str(code), level=cast(Level, code.level), crossed=worked.crossed), worked


def own_puzzle(setting: Setting, clues: Sequence[Clue], solution: Layout) -> PuzzleRecord:
    """Grades clues that leave only this solution. If they are beyond the solver, the record has no level or steps."""
    record = _record(setting, clues, solution)
    if not is_unique(setting, record):
        raise ProofError("Z3 finds that these clues do not leave just one layout, so nothing was written.")
    return reworked(setting, record)[0]


def reworked(setting: Setting, record: PuzzleRecord) -> tuple[PuzzleRecord, WorkedSolution | None]:
    """A proved record's meaning with today's steps, which are the same whatever steps it came with."""
    world = setting.world
    code = str(Code.parse(record.code)) if record.code else ""
    crossed = tuple(sorted({*record.crossed, *left_off(setting)}))
    fresh = replace(_record(setting, record.clues, record.solution), code=code, level=record.level)
    if not (worked := work_out(world, replace(fresh, crossed=crossed))):
        if record.code:
            return make_worked_puzzle(setting, Code.parse(record.code))
        return replace(fresh, level=None, crossed=crossed), None
    if not record.code and not (record.level == STARTER and worked.cited <= CITED[STARTER]):
        fresh = replace(fresh, level=ALL_LEVELS[max(worked.cited, CITED["beginner"]) - 1])
    return _with_steps(fresh, worked), worked


def is_unique(setting: Setting, record: PuzzleRecord) -> bool:
    """Z3's proof that the rules, the clues and the map as printed leave only the record's solution."""
    barred = {content: tuple(cell for cell, each in record.crossed if each == content) for _, content in record.crossed}
    given = [Count((content,), cells, 0, 0) for content, cells in barred.items()]
    return is_only_layout(setting.world, record.solution, [*map(meaning_of, record.clues), *given])


def _record(setting: Setting, clues: Sequence[Clue], solution: Layout) -> PuzzleRecord:
    return PuzzleRecord(
        format=FORMAT,
        game=setting.game,
        board=setting.board_record,
        species=setting.species_record,
        solution=dict(sorted(solution.items())),
        clues=tuple(map(meaning_of, clues)),
        steps=(),
    )


def _with_steps(record: PuzzleRecord, worked: WorkedSolution) -> PuzzleRecord:
    return replace(record, crossed=worked.crossed, steps=worked.step_records(), effort=worked.effort)


def left_off(setting: Setting) -> tuple[Fact, ...]:
    """The marks that no map of this board shows."""
    world = setting.world
    return tuple((cell, each) for cell in world.cells for each in world.totals if not setting.may_report(cell, each))
