"""The sky's words for the players' and the GM's pages."""

from publisher.pages.table_phrases import TablePhrases
from publisher.translation import _


def table_phrases() -> TablePhrases:
    return TablePhrases(
        truly_empty=_("Nothing is there, not even Planet X."),
        # Translators: "it" is Planet X.
        appears_empty=_("It appears empty to surveys and targets."),
        whereabouts=_("Planet X is in sector {number}."),
        survey_label=lambda run: f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]),
    )
