"""What each level may ask of a person in edition A. Every number here is part of what a code means."""

from dataclasses import dataclass

FEWEST_CLUES = 4


@dataclass(frozen=True)
class Grade:
    cited: int
    """The statements that the hardest step cites."""
    longest_chain: int
    """The links that one supposition may run to."""
    step_effort: int
    """Effort counts one for each supposition or list of cases, one for every two cases, and one for each link."""
    puzzle_effort: int
    steps: int
    """The most steps on a map of up to 16 cells. Each further cell allows two more."""
    offers: int
    """Each clue of the opening is the most telling of so many."""
    fillings: int = 0
    """The hard step is built where the map can be filled in at most so many ways, rules aside."""
    slack: int = 0
    """The least `Stall.slack` there."""
    hard_marks: int = 0
    """The most marks that it may take more than a glance to cross out on the way there."""

    def most_steps(self, cells: int) -> int:
        return self.steps + 2 * max(0, cells - 16)


GRADES = {
    "beginner": Grade(2, longest_chain=3, step_effort=6, puzzle_effort=14, steps=16, offers=5),
    "experienced": Grade(
        3, longest_chain=5, step_effort=10, puzzle_effort=30, steps=20, offers=3, fillings=800, slack=2, hard_marks=2
    ),
    "genius": Grade(
        4, longest_chain=8, step_effort=16, puzzle_effort=50, steps=24, offers=2, fillings=1500, slack=3, hard_marks=3
    ),
}
