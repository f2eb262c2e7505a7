"""The sky's own sentences on the pages for play with no GM, and alone."""

from publisher.games.planet_x.rival_moves import TARGETS
from publisher.games.planet_x.setting import Sky
from publisher.pages.no_gm_words import NoGmWords
from publisher.translation import _


def no_gm_words(sky: Sky) -> NoGmWords:
    return NoGmWords(
        find_survey=_(
            "Find the run, from its first sector clockwise to its last.\nA dash: that survey is not allowed."
        ),
        find_claim=_(
            "In secret, find the block of the sector where you think Planet X is. From each line, copy the box with "
            "<b>that neighbour and the picture</b> of what you think it holds. The circle means truly empty."
        ),
        tokens=_(
            "The rival’s page gives you <b>your theory tokens and two target tokens</b>, as pictures to cross out."
        ),
        own_turn=_("Each space shows the sectors that are visible from it."),
        report_steps=(
            _("<b>Write your theories first</b>, sector and object, in the phase’s upper boxes."),
            _("Look up the <b>left number</b>, and write the rival’s sectors below yours. It skips a confirmed one."),
            _(
                "Go back two phases. Review your theories there; a wrong one costs 1 time. The rival’s are right, and "
                "the <b>right-hand number</b> shows their objects, in order."
            ),
        ),
        reports=_("Theories"),
        reveal_tokens=TARGETS,
        space_notes={first: f"{first}–{sky.world.run(first, sky.sectors // 2)[-1]}" for first in sky.world.cells},
        # Translators: the heading of a narrow column that lists the visible sectors.
        space_notes_title=_("Visible"),
    )
