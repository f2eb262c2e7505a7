"""From a code, or from somebody's own clues, to a proved puzzle record with no sentences in it."""

from collections.abc import Sequence

from msgspec.structs import replace

from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError, ProofError
from publisher.model.clues import Count, PuzzleClue, meaning_of
from publisher.model.codes import Code, unknown_code
from publisher.model.puzzle_record import JUNIOR, LEVELS, STARTER, Level, PuzzleRecord
from publisher.model.records import FORMAT
from publisher.model.world import Layout
from publisher.proof.prover import is_only_layout
from publisher.puzzles.generator.pools import left_off
from publisher.puzzles.grades import level_of
from publisher.puzzles.promises import twist_of
from publisher.puzzles.reasoned_solution import reason_out
from publisher.puzzles.recipe import PuzzleRecipe
from publisher.puzzles.worked_solution import WorkedSolution


def make_worked(recipe: PuzzleRecipe, setting: Setting, code: Code) -> tuple[PuzzleRecord, WorkedSolution]:
    """The record, and the reasoning behind its steps."""
    record, worked = generate(recipe, setting, code)
    if not is_unique(setting, record):
        raise ProofError(f"Z3 refutes the puzzle {code}, so nothing was written. Please report this code.")
    if recipe.solves_again:
        worked = recipe.solve(setting.world, replace(record, crossed=left_off(setting))) or worked
    return _with_steps(record, worked), worked


def generate(recipe: PuzzleRecipe, setting: Setting, code: Code) -> tuple[PuzzleRecord, WorkedSolution]:
    """What a code means, not yet proved and with no steps; and the generator's own way through it."""
    if code.level is None:
        raise FieldpressError(f"{code} is the code of a game, not of a puzzle.")
    if not recipe.takes(code.level, code.twist):
        raise unknown_code(code)
    try:
        worked = recipe.compose(setting, recipe.pool(setting), code.level, code)
    except FieldpressError as error:
        raise setting.blame(str(error), f"{code.level} puzzle") from error
    record = _record(setting, worked.clue_records(), dict(worked.sheet.facts(worked.solution)))
    return replace(record, code=str(code), level=code.level, crossed=worked.crossed), worked


def own_puzzle(setting: Setting, clues: Sequence[PuzzleClue], solution: Layout) -> PuzzleRecord:
    """Grades clues that leave only this solution. If they are beyond the solver, the record has no level or steps."""
    record = _record(setting, clues, solution)
    if not is_unique(setting, record):
        raise ProofError("Z3 finds that these clues do not leave just one layout, so nothing was written.")
    return rework(None, setting, record)[0]


def rework(
    recipe: PuzzleRecipe | None, setting: Setting, record: PuzzleRecord
) -> tuple[PuzzleRecord, WorkedSolution | None]:
    """A proved record's meaning with today's steps, which are the same whatever steps it came with.

    Somebody's own puzzle has no recipe.
    """
    world = setting.world
    code = str(Code.parse(record.code)) if record.code else ""
    crossed = tuple(sorted({*record.crossed, *left_off(setting)}))
    fresh = replace(_record(setting, record.clues, record.solution), code=code, level=record.level)
    if not (worked := (recipe.solve if recipe else reason_out)(world, replace(fresh, crossed=crossed))):
        if recipe:
            return make_worked(recipe, setting, Code.parse(record.code))
        return replace(fresh, level=None, crossed=crossed), None
    if not recipe:
        fresh = replace(fresh, level=own_level(fresh, worked.effort))
    return _with_steps(fresh, worked), worked


def own_level(record: PuzzleRecord, effort: int) -> Level:
    """The level of somebody's own puzzle. Junior and Starter are kinds of puzzle too, so easy clues never make one."""
    least = JUNIOR if record.totals else STARTER if record.level == STARTER else "beginner"
    return max(level_of(effort), least, key=LEVELS.index)


def is_unique(setting: Setting, record: PuzzleRecord) -> bool:
    """Z3's proof that the rules, the clues and the map as printed leave only the record's solution."""
    barred = {content: tuple(cell for cell, each in record.crossed if each == content) for _, content in record.crossed}
    given = [Count((content,), cells, 0, 0) for content, cells in barred.items()]
    return is_only_layout(setting.world, record.solution, [*map(meaning_of, record.clues), *given])


def _record(setting: Setting, clues: Sequence[PuzzleClue], solution: Layout) -> PuzzleRecord:
    """It has a twist if its clues have just one, and totals if its board has no rules."""
    twists = set(filter(None, map(twist_of, clues)))
    record = PuzzleRecord(
        format=FORMAT,
        game=setting.game,
        board=setting.board_record,
        species=setting.species_record,
        solution=dict(sorted(solution.items())),
        clues=tuple(map(meaning_of, clues)),
        steps=(),
        twist=twists.pop() if len(twists) == 1 else None,
        totals=None if setting.world.rules else dict(setting.world.totals),
    )
    return replace(record, format=record.oldest_format)


def _with_steps(record: PuzzleRecord, worked: WorkedSolution) -> PuzzleRecord:
    steps = worked.step_records()
    opening = next((content for step in steps for _, content in step.circle), "")
    climax = worked.about(worked.climax) if worked.climax.effort else ""
    return replace(record, crossed=worked.crossed, steps=steps, effort=worked.effort, opening=opening, climax=climax)
