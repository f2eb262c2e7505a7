"""What each level may ask of a person. Every number here is part of what a puzzle's code means."""

from dataclasses import dataclass

MOST_CLUES = 14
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
    clues_seen: int
    """How many clues the composer draws when it looks for the last few."""


GRADES = {
    "beginner": Grade(cited=2, longest_chain=3, step_effort=6, puzzle_effort=14, steps=18, clues_seen=150),
    "experienced": Grade(cited=3, longest_chain=4, step_effort=8, puzzle_effort=26, steps=20, clues_seen=350),
    "genius": Grade(cited=4, longest_chain=6, step_effort=10, puzzle_effort=40, steps=22, clues_seen=900),
}
