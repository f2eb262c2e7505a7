"""What a game says for itself on the pages for play with no GM, and alone. All may have <b> tags."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class NoGmWords:
    find_survey: str
    """How to find a survey's line in the index, in two short lines."""
    find_claim: str
    """How to find a claim's two numbers on the Locate page."""
    tokens: str
    """What a solo player starts with, and how to spend it with a pencil."""
    own_turn: str
    """What else a solo player must mind in their turn."""
    report_steps: Sequence[str]
    """A report phase against the rival."""
    reports: str
    """The heading of the column for reports: "Sightings"."""
    reveal_tokens: int = 0
    """Reveals that a player has for the whole game, where no phase gives them back."""
    space_notes: Mapping[int, str] = field(default_factory=dict)
    """By space of the track, a few figures that a player there needs."""
    space_notes_title: str = ""
