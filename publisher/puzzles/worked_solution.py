"""A puzzle's worked solution, found from its meaning alone, so that a code and its record print the same."""

from collections.abc import Sequence
from dataclasses import dataclass

from publisher.dealing.setting import Setting
from publisher.model.clues import meaning_of
from publisher.model.puzzle_record import PuzzleRecord, Step
from publisher.puzzles.grades import Grade
from publisher.puzzles.solver.elimination import Source
from publisher.puzzles.solver.marks import Marks, Sheet
from publisher.puzzles.solver.step_solver import Deduction, Solver


@dataclass(frozen=True)
class WorkedSolution:
    sheet: Sheet
    clues: Sequence[Source]
    solution: Marks
    steps: Sequence[Deduction]

    @property
    def effort(self) -> int:
        return 100 * max(len(step.sources) for step in self.steps) + sum(1 + step.effort for step in self.steps)

    def step_records(self) -> tuple[Step, ...]:
        sheet = self.sheet
        return tuple(
            Step(
                clues=tuple(number for number, clue in enumerate(self.clues, 1) if clue in step.sources),
                rules=tuple(name for name in sheet.world.rules if any(each.rule == name for each in step.sources)),
                cross=tuple(sheet.facts(step.before ^ step.after)),
                circle=tuple(
                    sheet.facts(step.after & (sheet.known(step.after) ^ sheet.known(step.before)) * sheet.column)
                ),
            )
            for step in self.steps
        )


def work_out(setting: Setting, record: PuzzleRecord) -> WorkedSolution | None:
    sheet = Sheet(setting.world)
    clues = [Source(sheet, [meaning_of(clue)]) for clue in record.clues]
    rules = [Source(sheet, rule, name) for name, rule in setting.world.rules.items()]
    solution = sheet.marks_of(record.solution)
    start = sheet.blank ^ sum(sheet.marks_of({cell: content}) for cell, content in record.crossed)
    steps = Solver(sheet, [*clues, *rules], solution, Grade(4, 12, 30, 999, 99, 0), None).solve(start, 999)
    return WorkedSolution(sheet, clues, solution, steps) if steps and steps[-1].after == solution else None
