"""The island's words for the players' and the GM's pages."""

from publisher.pages.table_phrases import TablePhrases
from publisher.translation import _


def table_phrases() -> TablePhrases:
    return TablePhrases(
        truly_empty=_("Nothing is there, not even the Lost Species."),
        # Translators: "it" is the Lost Species.
        appears_empty=_("It appears empty to surveys and camera traps."),
        whereabouts=_("The Lost Species is in area {number}."),
        survey_label=lambda areas: "·".join(map(str, areas)),
    )
