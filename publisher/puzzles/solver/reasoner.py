"""The solver that prefers an idea to a supposition, even if the idea cites more."""

from collections.abc import Iterator, Sequence
from itertools import chain

from publisher.puzzles.solver.effort import idea_of
from publisher.puzzles.solver.elimination import Premise, needs_all
from publisher.puzzles.solver.ideas import candidates
from publisher.puzzles.solver.marks import Marks
from publisher.puzzles.solver.step_solver import MOST_CITED, StepSolver
from publisher.puzzles.solver.techniques import Option, cases_of


class Reasoner(StepSolver):
    most_cited = MOST_CITED

    def options(self, marks: Marks, wanted: Sequence[Premise] = ()) -> Iterator[Option]:
        options = chain(self.ideas(marks, wanted), super().options(marks, wanted), self._harder(marks))
        return (option for option in options if len(option[0]) <= self.most_cited)

    def ideas(self, marks: Marks, wanted: Sequence[Premise] = ()) -> Iterator[Option]:
        """The one that leads furthest comes first, and of those a named one, and then the simplest."""

        def rank(option: Option) -> tuple[int, ...]:
            premises, move = option
            is_wanted, is_named = any(each in wanted for each in premises), idea_of(self.sheet, move).is_named
            return not is_wanted, self._left(move.after), not is_named, len(premises), move.effort

        for premises, move in sorted(candidates(self.sheet, self.premises, marks), key=rank):
            if needs_all(self.sheet, premises, marks, marks ^ move.after):
                yield premises, move

    def first_route(self, marks: Marks, most_what_ifs: int) -> list[Option] | None:
        """The route that never goes back, if it supposes no more often than this."""
        route = []
        while (marks := self.glanced(marks)) != self.solution:
            if not (option := next(self.options(marks) if most_what_ifs else self.ideas(marks), None)):
                return None
            most_what_ifs -= any(case.chain for case in cases_of(option[1]))
            route.append(option)
            marks = option[1].after
        return route
