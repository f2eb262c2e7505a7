"""What an edition owns."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from publisher.dealing.deal import Dealing
from publisher.solo.policy import RivalPolicy

if TYPE_CHECKING:
    from publisher.puzzles.recipe import PuzzleRecipe


@dataclass(frozen=True)
class Edition:
    letter: str
    dealing: Dealing
    rival: RivalPolicy
    puzzles: "Callable[[], PuzzleRecipe]"
    """Called when needed, so that a kit does not wait for the puzzle generator to load."""
