"""The sky's words for a player's log."""

from collections.abc import Mapping

from publisher.model.world import Cells
from publisher.text.log_words import LogWords, spaced


def _run(cells: Cells) -> str:
    return f"{cells[0]}-{cells[-1]}" if cells[1:] else spaced(cells)


def log_words(seats: Mapping[str, str]) -> LogWords:
    return LogWords(
        seats,
        check="theory",
        survey_cells=_run,
        survey_rule="A survey runs clockwise over at most half the sky",
        ask_rule="A comet survey starts and ends on comet sectors",
    )
