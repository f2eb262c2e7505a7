"""Chooses a layout and clues for it, so that the solver needs a step of the wanted size and none larger.

Edition A is frozen: no change in this folder, or in what it calls, may alter a puzzle's clues or solution.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from publisher.dealing.dealer import Candidate
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.codes import Code
from publisher.puzzles.generator.edition_a.drafts import Draft, Stock
from publisher.puzzles.generator.edition_a.hard_steps import find_stall
from publisher.puzzles.generator.edition_a.limits import FEWEST_CLUES, Grade
from publisher.puzzles.generator.edition_a.solver import DraftSolver
from publisher.puzzles.solver.elimination import Endgame
from publisher.puzzles.solver.marks import Marks
from publisher.puzzles.solver.techniques import Deduction
from publisher.puzzles.worked_solution import WorkedSolution

# Limits count tries, not seconds, so that a slow machine makes the same puzzle.
_DRAFTS = 400
_HOPELESS_DRAFTS = 60
_DRAFTS_PER_STOCK = 10
_REPEATS = 5
_STARTS = 2
_OPENINGS = 16
_COMPLETIONS = 6
_SOLVES = 3

Clues = Sequence[Candidate]


def compose(grades: Mapping[str, Grade], setting: Setting, pool: Clues, level: str, code: Code) -> WorkedSolution:
    world, chance = setting.world, Chance("puzzle", level, code.board, code.variant, code.seed)
    has_hope = False
    drawn: Counter[Marks] = Counter()
    for tried in range(1, _DRAFTS + 1):
        # A fresh stock now and then keeps a long search from filling the memory.
        if tried % _DRAFTS_PER_STOCK == 1:
            stock = Stock(world, pool)
        composer = _Composer(Draft(stock, chance), grades[level])
        if puzzle := composer.finish():
            return puzzle
        drawn[composer.solution] += 1
        if drawn[composer.solution] == _REPEATS:
            raise FieldpressError("the rules leave too few layouts")
        has_hope = has_hope or composer.came_close
        if tried == _HOPELESS_DRAFTS and not has_hope:
            break
    raise FieldpressError(f"no clues of that grade were found for {tried} layouts in a row")


class _Composer:
    def __init__(self, draft: Draft, grade: Grade) -> None:
        self.draft, self.grade, self.sheet, self.solution = draft, grade, draft.sheet, draft.solution
        self.start = draft.advance([], self.sheet.blank)
        self.came_close = False

    def finish(self) -> WorkedSolution | None:
        draft, grade = self.draft, self.grade
        for clues, solution, endgame in islice(self._hard_lists() if grade.cited > 2 else self._easy_lists(), _SOLVES):
            steps = self._solve(clues, solution, endgame, self.sheet.blank, grade.puzzle_effort)
            # Dropping a clue that no step cites leaves every step sound, and still the easiest.
            used = [premise for premise in map(draft.premise, clues) if any(premise in step.premises for step in steps)]
            if (
                len(used) >= FEWEST_CLUES
                and steps[-1].after == solution
                and len(steps) <= grade.most_steps(self.sheet.size)
                and any(len(step.premises) == grade.cited for step in steps)
            ):
                return WorkedSolution(self.sheet, draft.chance.shuffled(used), steps)
        return None

    def _easy_lists(self) -> Iterator[tuple[Clues, Marks, None]]:
        """Adds telling clues until they reach the solution, preferring those that keep ahead of glances alone."""
        draft = self.draft
        clues: list[Candidate] = []
        marks, glanced = self.start, draft.glance([], self.sheet.blank)
        while marks != self.solution:
            is_near = Endgame.is_near(self.sheet, marks)
            if not (offers := draft.telling_clues(clues, marks, self.grade.offers, paired=is_near)):
                return
            ahead = (offer for offer in offers if draft.glance([*clues, offer[0]], glanced) & ~offer[1])
            candidate, left = next(ahead, offers[0])
            clues.append(candidate)
            marks, glanced = draft.advance(clues, left), draft.glance(clues, glanced)
        self.came_close = len(clues) >= FEWEST_CLUES
        if glanced != self.solution:
            yield clues, self.solution, None

    def _hard_lists(self) -> Iterator[tuple[Clues, Marks, Endgame]]:
        """Opens the map with telling clues, then ends with clues that force the hard step.

        The draft's layout only keeps the opening consistent. Any layout that obeys the opening may be the solution.
        """
        draft, grade = self.draft, self.grade
        for opening, marks in (opening for _ in range(_STARTS) for opening in self._openings()):
            endgame = Endgame(self.sheet, marks)
            active = [endgame.obeying(premise) for premise in draft.statements(opening)]
            stall = find_stall(endgame, grade.cited, opening, active)
            if stall.slack < grade.slack or (marks ^ stall.marks).bit_count() > grade.hard_marks:
                continue
            if not self._leads(opening, marks, stall.marks, endgame):
                continue
            for completion in islice(
                stall.offered(draft.offers(stall, endgame)).completions(draft.chance), _COMPLETIONS
            ):
                self.came_close = True
                solution = endgame.marks_in(completion.solutions)
                # The hard end of a puzzle is the likelier to fail, and the cheaper to try.
                if self._leads(completion.clues, completion.marks, solution, endgame):
                    yield completion.clues, solution, endgame
                    break

    def _openings(self) -> Iterator[tuple[Clues, Marks]]:
        """Lists of telling clues that leave few enough fillings. They differ only towards the end."""
        clues: Clues = []
        marks, found = self.start, 0
        while found < _OPENINGS:
            for candidate, left in self.draft.telling_clues(clues, marks, self.grade.offers, exact=True):
                more = [*clues, candidate]
                left = self.draft.advance(more, left)
                if self.sheet.count_fillings(left) > self.grade.fillings:
                    clues, marks = more, left
                    break
                found += 1
                yield more, left
            else:
                return

    def _leads(self, clues: Clues, marks: Marks, goal: Marks, endgame: Endgame) -> bool:
        """Whether part of a solution can be worked, with some effort to spare for the rest."""
        steps = self._solve(clues, goal, endgame, marks, self.grade.puzzle_effort * 4 // 5)
        return (steps[-1].after if steps else marks) == goal

    def _solve(self, clues: Clues, goal: Marks, endgame: Endgame | None, marks: Marks, effort: int) -> list[Deduction]:
        return DraftSolver(self.sheet, self.draft.statements(clues), goal, self.grade, endgame).solve(marks, effort)
