"""What each level may ask of a person in edition B. Every number here is part of what a code means."""

from dataclasses import dataclass

from publisher.puzzles.grades import MOST_STARTER_CLUES
from publisher.puzzles.solver.step_solver import SHORT_STEP

_USUAL_CELLS = 16


@dataclass(frozen=True)
class Limits:
    clues: range
    length: int
    """The greatest `outline.length` of the whole solution."""
    step_length: int = SHORT_STEP
    what_ifs: int = 0
    """The most steps that suppose something."""
    fillings: int = 0
    """The climax is built where the map can be filled in at least so many ways, rules aside."""
    solutions: int = 0
    """With fewer fillings than this that obey the rules and the opening, the search for a climax mostly fails."""
    offers: int = 0
    """So it does with fewer clues than this to choose from."""

    def most_clues(self, cells: int) -> int:
        """A larger map needs more clues. A starter gets more given cells instead."""
        return self.clues[-1] + (max(0, cells - _USUAL_CELLS) if self.clues[-1] > MOST_STARTER_CLUES else 0)

    def most_length(self, cells: int) -> int:
        return self.length * max(cells, _USUAL_CELLS) // _USUAL_CELLS


LIMITS = {
    "starter": Limits(range(3, MOST_STARTER_CLUES + 1), length=270, step_length=50),
    "beginner": Limits(range(4, 9), length=428),
    "experienced": Limits(range(4, 12), length=615, what_ifs=3, fillings=40, solutions=4),
    "genius": Limits(range(4, 13), length=850, what_ifs=4, fillings=300, solutions=32, offers=150),
}
