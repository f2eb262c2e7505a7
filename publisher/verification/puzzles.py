"""Proves a puzzle's guarantees again from its record, with Z3 and none of the step solver's reasoning."""

from collections.abc import Iterator, Sequence

from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.clues import Count, Statement, meaning_of
from publisher.model.codes import Code
from publisher.model.puzzle_record import PuzzleRecord, Step
from publisher.model.world import Fact
from publisher.proof.prover import is_only_layout
from publisher.puzzles.grades import GRADES, MOST_CLUES
from publisher.puzzles.make import make_puzzle
from publisher.verification.check import Check, check_legal


def check_puzzle(setting: Setting, record: PuzzleRecord) -> Iterator[Check]:
    yield (legal := check_legal(setting, record, record.clues))
    if not legal.holds:
        return
    yield Check(
        "Unique",
        f"the rules and the clues, {MOST_CLUES} at most, leave one layout (Z3)",
        len(record.clues) <= MOST_CLUES and is_only_layout(setting.world, record.solution, record.clues),
    )
    yield (
        complete := Check("Worked", "the steps cross out every wrong mark, once each", _is_complete(setting, record))
    )
    if complete.holds:
        yield _for_each_step("No guessing", "each step follows from what it cites (Z3)", _unsound(setting, record))
        yield _for_each_step("No padding", "each step needs all that it cites (Z3)", _padded(setting, record))
    hardest = max((len(step.clues) + len(step.rules) for step in record.steps), default=0)
    yield Check(
        "Graded",
        "the hardest step cites as many statements as the level says",
        max(hardest, GRADES["beginner"].cited) == GRADES[record.level or "genius"].cited,
    )
    used = {number for step in record.steps for number in step.clues}
    yield Check("Nothing spare", "the solution uses every clue", used == set(range(1, len(record.clues) + 1)))
    yield Check(
        "Genuine", "the clues, steps and wording are exactly those that the code makes", _is_made(setting, record)
    )


def cited(setting: Setting, record: PuzzleRecord, step: Step) -> list[tuple[Statement, ...]]:
    """The statements that a step cites. A rule is one statement, however many parts it has."""
    return [
        *((record.clues[number - 1],) for number in step.clues),
        *(setting.world.rules[name] for name in step.rules),
    ]


def follows(
    setting: Setting, statements: Sequence[Sequence[Statement]], crossed: Sequence[Fact], cross: Sequence[Fact]
) -> bool:
    """Whether the statements, the totals and the marks crossed so far rule out every one of these marks."""
    parts = [part for statement in statements for part in statement]
    for content in setting.world.totals:
        cells = tuple(cell for cell, held in cross if held == content)
        if cells and setting.prover.allows(parts, false=[Count((content,), cells, 0, 0)], crossed=crossed):
            return False
    return True


def _is_complete(setting: Setting, record: PuzzleRecord) -> bool:
    world = setting.world
    wrong = [(cell, content) for cell in world.cells for content in world.totals if record.solution[cell] != content]
    return sorted([*record.crossed, *(mark for step in record.steps for mark in step.cross)]) == sorted(wrong) and all(
        step.cross
        and all(1 <= number <= len(record.clues) for number in step.clues)
        and all(name in world.rules for name in step.rules)
        for step in record.steps
    )


def _walk(record: PuzzleRecord) -> Iterator[tuple[int, Step, list[Fact]]]:
    crossed = list(record.crossed)
    for number, step in enumerate(record.steps, 1):
        yield number, step, crossed
        crossed = [*crossed, *step.cross]


def _unsound(setting: Setting, record: PuzzleRecord) -> Iterator[int]:
    for number, step, crossed in _walk(record):
        if not follows(setting, cited(setting, record, step), crossed, step.cross):
            yield number


def _padded(setting: Setting, record: PuzzleRecord) -> Iterator[int]:
    for number, step, crossed in _walk(record):
        statements = cited(setting, record, step)
        fewer = (statements[:place] + statements[place + 1 :] for place in range(len(statements)))
        if any(follows(setting, rest, crossed, step.cross) for rest in fewer):
            yield number


def _for_each_step(name: str, claim: str, failures: Iterator[int]) -> Check:
    first = next(failures, None)
    return Check(name, claim, True) if first is None else Check(name, f"{claim}; step {first} does not", False)


def _is_made(setting: Setting, record: PuzzleRecord) -> bool:
    try:
        made = make_puzzle(setting, Code.parse(record.code))
    except FieldpressError:
        return False
    return (record.level, record.solution, tuple(map(meaning_of, record.clues))) == (
        made.level,
        made.solution,
        made.clues,
    )
