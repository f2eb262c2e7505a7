"""Proves a puzzle's guarantees again from what its record stores. No sentence in it is read."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set

from publisher.dealing.setting import Setting
from publisher.editions.puzzles import recipe_of
from publisher.errors import FieldpressError, ProofError
from publisher.model.clues import Count, Some, Statement, meaning_of
from publisher.model.codes import Code
from publisher.model.puzzle_record import JUNIOR, STARTER, PuzzleRecord, Step
from publisher.model.world import Fact
from publisher.puzzles.generator.pools import left_off
from publisher.puzzles.grades import CITED, MOST_CLUES, MOST_JUNIOR_CLUES, MOST_STARTER_CLUES
from publisher.puzzles.make import generate, is_unique, own_level
from publisher.puzzles.promises import disguises_a_given, has_ideas, species_rule, twist_of
from publisher.puzzles.reasoned_solution import reason_out
from publisher.puzzles.recipe import Promise
from publisher.puzzles.solver.marks import Sheet
from publisher.puzzles.worked_solution import needs_no_what_if
from publisher.verification.check import Check, check_legal


def check_puzzle(setting: Setting, record: PuzzleRecord) -> Iterator[Check]:
    """Somebody's own puzzle, which has no code, may be ungraded and may have any number of clues, used or not."""
    code = Code.parse(record.code) if record.code else None
    promises = recipe_of(code).promises if code else frozenset()
    yield (legal := check_legal(setting, record, record.clues))
    if not legal.holds:
        return
    yield (fair := Check("True map", "the map leaves off only wrong marks, once each", _is_true_map(setting, record)))
    if not fair.holds:
        return
    yield Check("Unique", "the rules and the clues leave one layout (Z3)", is_unique(setting, record))
    if code or record.level or record.steps:
        yield from _check_steps(setting, record, promises)
    if record.level == JUNIOR:
        claim = f"it has totals and no rules, and at most {MOST_JUNIOR_CLUES} clues"
        yield Check("Junior", claim, not setting.world.rules and len(record.clues) <= MOST_JUNIOR_CLUES)
    if record.level == STARTER:
        claim = f"some cells are given, and there are at most {MOST_STARTER_CLUES} clues"
        yield Check("Starter", claim, _has_given_cells(setting, record) and len(record.clues) <= MOST_STARTER_CLUES)
    if record.level == STARTER or (record.level == "beginner" and Promise.BEGINNERS_NEED_NO_WHAT_IF in promises):
        yield Check("No what-ifs", "it can be solved with no supposition", needs_no_what_if(setting.world, record))
    if Promise.IDEAS in promises:
        yield from check_ideas(setting, record)
    if code:
        used = {number for step in record.steps for number in step.clues}
        claim = f"the steps cite each of the clues, which are {MOST_CLUES} at most"
        yield Check(
            "Every clue used", claim, used >= set(range(1, len(record.clues) + 1)) and len(record.clues) <= MOST_CLUES
        )
        yield Check(
            "Genuine", "the code makes this map, these clues and this solution", _is_made(setting, record, code)
        )


def _check_steps(setting: Setting, record: PuzzleRecord, promises: Set[Promise]) -> Iterator[Check]:
    """With Z3, and none of the step solver's reasoning."""
    yield (worked := Check("Worked", "the steps cross out every wrong mark, once each", _is_complete(setting, record)))
    if not worked.holds:
        return
    yield _for_each_step("No guessing", "each step follows from what it cites (Z3)", _unsound(setting, record))
    yield _for_each_step("No padding", "each step needs all that it cites (Z3)", _padded(setting, record))
    if Promise.GRADED_BY_CITATIONS in promises:
        yield Check("Graded", "the hardest step cites as many statements as the level says", _cites_its_level(record))
    else:
        # Somebody's own puzzle may have been graded by a release that counted citations.
        is_graded = (not record.code and _cites_its_level(record)) or _takes_its_effort(setting, record)
        yield Check("Graded", "the effort of solving it lies in its level's band", is_graded)


def _cites_its_level(record: PuzzleRecord) -> bool:
    hardest = max((len(step.clues) + len(step.rules) for step in record.steps), default=0)
    # A puzzle that single statements solve is a Beginner's unless it is a starter.
    return max(hardest, CITED[STARTER if record.level == STARTER else "beginner"]) == CITED.get(record.level or "")


def _takes_its_effort(setting: Setting, record: PuzzleRecord) -> bool:
    """Measured on the solver's own steps, not the record's. Any what-if lifts it above Beginner's band."""
    if not (worked := reason_out(setting.world, record)):
        return False
    return record.level == (worked.level if record.code else own_level(record, worked.effort))


def check_ideas(setting: Setting, record: PuzzleRecord) -> Iterator[Check]:
    world, clues = setting.world, [meaning_of(clue) for clue in record.clues]
    claim = "at most a third of the clues list cells, and at least a third relate one content to another"
    yield Check("Ideas", claim, has_ideas(clues))
    if record.level not in (JUNIOR, STARTER):
        sheet, claim = Sheet(world), "no cell is settled by clues that only name places for one content"
        yield Check("No givens", claim, not disguises_a_given(sheet, clues, sheet.without(record.crossed)))
    if featured := species_rule(setting):
        others = [*clues, *(rule for rule in world.all_rules if rule not in featured)]
        claim = "without the species' rule there is more than one answer (Z3)"
        yield Check("Species matters", claim, _allows_another(setting, record, others))
    if record.twist:
        others = [*(clue for clue in clues if twist_of(clue) != record.twist), *world.all_rules]
        claim = "without the twist's clues there is more than one answer (Z3)"
        yield Check("Twist matters", claim, _allows_another(setting, record, others))


def _allows_another(setting: Setting, record: PuzzleRecord, statements: Sequence[Statement]) -> bool:
    cells = tuple(Count((content,), (cell,), 1, 1) for cell, content in record.solution.items())
    return setting.prover.allows(statements, false=[Some(cells, len(cells), len(cells))], crossed=record.crossed)


def _cited(setting: Setting, record: PuzzleRecord, step: Step) -> list[tuple[Statement, ...]]:
    """The statements that a step cites. A rule is one statement, however many parts it has."""
    return [
        *((meaning_of(record.clues[number - 1]),) for number in step.clues),
        *(setting.world.rules[name] for name in step.rules),
    ]


def _follows(
    setting: Setting, statements: Sequence[Sequence[Statement]], crossed: Sequence[Fact], cross: Sequence[Fact]
) -> bool:
    """Whether the statements, the totals and the marks crossed so far rule out every one of these marks."""
    parts = [part for statement in statements for part in statement]
    for content in setting.world.totals:
        cells = tuple(cell for cell, held in cross if held == content)
        if cells and setting.prover.allows(parts, false=[Count((content,), cells, 0, 0)], crossed=crossed):
            return False
    return True


def _wrong_marks(setting: Setting, record: PuzzleRecord) -> Counter[Fact]:
    world = setting.world
    return Counter((cell, each) for cell in world.cells for each in world.totals if record.solution[cell] != each)


def _is_true_map(setting: Setting, record: PuzzleRecord) -> bool:
    return Counter(record.crossed) <= _wrong_marks(setting, record)


def _has_given_cells(setting: Setting, record: PuzzleRecord) -> bool:
    return len(setting.world.totals) - 1 in Counter(cell for cell, _ in record.crossed).values()


def _is_complete(setting: Setting, record: PuzzleRecord) -> bool:
    crossed = [*record.crossed, *(mark for step in record.steps for mark in step.cross)]
    return Counter(crossed) == _wrong_marks(setting, record) and all(
        step.cross
        and all(1 <= number <= len(record.clues) for number in step.clues)
        and all(name in setting.world.rules for name in step.rules)
        for step in record.steps
    )


def _walk(record: PuzzleRecord) -> Iterator[tuple[int, Step, list[Fact]]]:
    crossed = list(record.crossed)
    for number, step in enumerate(record.steps, 1):
        yield number, step, crossed
        crossed = [*crossed, *step.cross]


def _unsound(setting: Setting, record: PuzzleRecord) -> Iterator[int]:
    for number, step, crossed in _walk(record):
        if not _follows(setting, _cited(setting, record, step), crossed, step.cross):
            yield number


def _padded(setting: Setting, record: PuzzleRecord) -> Iterator[int]:
    for number, step, crossed in _walk(record):
        statements = _cited(setting, record, step)
        fewer = (statements[:place] + statements[place + 1 :] for place in range(len(statements)))
        if any(_follows(setting, rest, crossed, step.cross) for rest in fewer):
            yield number


def _for_each_step(name: str, claim: str, failures: Iterator[int]) -> Check:
    first = next(failures, None)
    return Check(name, claim, True) if first is None else Check(name, f"{claim}; step {first} does not", False)


def _is_made(setting: Setting, record: PuzzleRecord, code: Code) -> bool:
    def meaning(puzzle: PuzzleRecord) -> object:
        clues = [meaning_of(clue) for clue in puzzle.clues]
        return puzzle.level, puzzle.twist, puzzle.solution, clues, {*puzzle.crossed, *left_off(setting)}

    try:
        return meaning(generate(recipe_of(code), setting, code)[0]) == meaning(record)
    except ProofError:  # Z3 gave no answer, which says nothing about the record.
        raise
    except FieldpressError:
        return False
