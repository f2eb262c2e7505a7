"""The rules that an owner would find in the box."""

from publisher.pages.components.rulebook import Rulebook, conference_reminder
from publisher.pages.guide import Guide
from publisher.translation import _


def rulebook(guide: Guide) -> Rulebook:
    return Rulebook(
        story=_(
            "Each of the island’s 16 areas hides exactly one of the things below, and their rules always hold. Work "
            "out what is where, score by reporting sightings of animals, and be the first to locate the Lost Species."
        ),
        setup=(
            # This replaces the Guide's first step, which places the box's mountain tokens.
            _("The mountains are printed on this board. Shuffle the town cards and lay four face up."),
            *guide.setup[1:],
        ),
        pieces=_("<b>Spent tokens</b> lie face down, and used town cards are discarded."),
        phases=_(
            "The expedition leader is nobody’s pawn, and uses only the rounded spaces. Corners are not spaces. Once "
            "every player has passed the leader, hold its phases from the top down. Sighting phases count from 1 to 6, "
            "and round again. Track order is from back to front. You may look at your own placed tokens."
        ),
        reminders=(
            ("flag", _("<b>The leader</b> holds its phases once all have passed it. Never count its spaces.")),
            ("hut", _("<b>Town, camera.</b> Take back that token.")),
            conference_reminder(),
            (
                "eye",
                _(
                    "<b>Sighting.</b> Place 0 to 2 tokens face down. Check those from two phases ago: each wrong one "
                    "costs 1 time."
                ),
            ),
            (
                "trophy",
                _(
                    "<b>After a right Locate,</b> keep the place secret. Those behind try Locate or report sightings: "
                    "one from 1 to 3 spaces back, two from 4 or 5."
                ),
            ),
        ),
        ours=_("Also ours: this time track, the order of phases on one space, and which town cards come twice."),
    )
