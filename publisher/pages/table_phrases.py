"""What the players' and the GM's pages say differently in each game."""

from collections.abc import Callable
from dataclasses import dataclass

from publisher.model.world import Cells


@dataclass(frozen=True)
class TablePhrases:
    truly_empty: str
    """The rule of an empty cell."""
    appears_empty: str
    """Follows the hidden one's rule."""
    whereabouts: str
    """The answer, with `{number}` for the hidden one's cell."""
    survey_label: Callable[[Cells], str]
    """How a table names the cells of a survey."""
