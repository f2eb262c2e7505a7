"""The island's words for a player's log."""

from collections.abc import Mapping

from publisher.text.log_words import LogWords


def log_words(seats: Mapping[str, str]) -> LogWords:
    return LogWords(
        seats,
        reveal="cam",
        research="town",
        check="sighting",
        survey_rule="A walk enters 1 to 3 adjacent areas, and a boat 4 to 6 along the shore",
    )
