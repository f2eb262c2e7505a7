"""The island's own sentences on the pages for play with no GM, and alone."""

from publisher.pages.no_gm_words import NoGmWords
from publisher.translation import _


def no_gm_words() -> NoGmWords:
    return NoGmWords(
        find_survey=_(
            "Find the line with exactly your areas, lowest first.\nNo such line: that survey is not allowed."
        ),
        find_claim=_(
            "In secret, find the block of the area where you think the Lost Species is. From any two lines, copy the "
            "box with <b>that neighbour and the picture</b> of what you think it holds. The circle means truly empty."
        ),
        tokens=_(
            "Put a coin on your start area. The rival’s page has <b>all your tokens</b>, as pictures to cross out, and "
            "a list that replaces the deck of town cards."
        ),
        own_turn=_(
            "Town and camera tokens lie along the track. To spend one, cross out the last that you have reached; "
            "earlier ones are lost."
        ),
        report_steps=(
            _(
                "<b>Write your sightings first</b>, area and animal, in the phase’s upper boxes. The dashed box is for "
                "a Messenger’s."
            ),
            _("Look up the <b>left number</b>, and write the rival’s areas below yours. It skips a confirmed area."),
            _(
                "Go back two phases. Check your sightings there; a wrong one costs 1 time. The rival’s are right, and "
                "the <b>right-hand number</b> shows their animals, in order."
            ),
        ),
        reports=_("Sightings"),
    )
