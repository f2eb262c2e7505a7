"""A game's own words for the lines of a log. They are always English."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from publisher.model.world import Cells


def spaced(cells: Cells) -> str:
    return " ".join(map(str, cells))


@dataclass(frozen=True)
class LogWords:
    """What each game calls its actions in a log. The grammar must be able to read them."""

    seats: Mapping[str, str]
    reveal: str = "target"
    research: str = "research"
    check: str = "check"
    survey_cells: Callable[[Cells], str] = spaced
    survey_rule: str = "Its cells must be those of a row in the survey table"
    """Why some cells are no survey."""
    ask_rule: str = "It may not ask for that there"
    """Why a survey of the right cells may not ask for something."""
