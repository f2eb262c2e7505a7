"""From a code to a proved puzzle record."""

from typing import cast

from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError, ProofError
from publisher.model.chance import Chance
from publisher.model.clues import Shape
from publisher.model.codes import Code
from publisher.model.puzzle_record import Level, PuzzleRecord, Step
from publisher.model.records import FORMAT
from publisher.proof.prover import is_only_layout
from publisher.puzzles.generator.edition_a.generator import compose
from publisher.puzzles.grades import GRADES
from publisher.puzzles.solver.step_solver import Deduction
from publisher.text.english import words_for
from publisher.text.game_records import worded_species
from publisher.text.solutions.hints import hints
from publisher.text.solutions.steps import explain
from publisher.text.solutions.terms import Terms


def make_puzzle(setting: Setting, code: Code) -> PuzzleRecord:
    if code.level is None:
        raise FieldpressError(f"{code} is the code of a game, not of a puzzle.")
    chance = Chance("puzzle", code.level, code.board, code.variant, code.seed)
    try:
        puzzle = compose(setting.world, setting.puzzle_pool, GRADES[code.level], chance)
    except FieldpressError as error:
        raise FieldpressError(f"{setting.description} allows no {code.level} puzzle: {error}.") from error
    terms = Terms(puzzle, words_for(setting.world))
    statements = [reading.statement for source in puzzle.clues for reading in source.readings]
    clues = tuple(terms.worded(clue) for clue in statements if not isinstance(clue, Shape))
    if not is_only_layout(setting.world, puzzle.layout, clues):
        raise ProofError(f"Z3 refutes the puzzle {code}, so nothing was written. Please report this code.")
    return PuzzleRecord(
        format=FORMAT,
        game=setting.game,
        code=str(code),
        board=setting.board_record,
        species=worded_species(setting.species_record, setting.world),
        solution=puzzle.layout,
        level=cast(Level, code.level),
        clues=clues,
        steps=tuple(_step(terms, deduction) for deduction in puzzle.steps),
        hints=hints(terms, puzzle.steps),
    )


def _step(terms: Terms, deduction: Deduction) -> Step:
    clues, rules = terms.citations(deduction.sources)
    return Step(
        clues=clues,
        rules=rules,
        cross=tuple(terms.sheet.facts(deduction.before ^ deduction.after)),
        text=explain(terms, deduction),
        circle=tuple(terms.sheet.facts(terms.newly_known(deduction.before, deduction.after))),
    )
