"""The rules that an owner would find in the box."""

from publisher.games.planet_x.setting import Sky
from publisher.pages.components.rulebook import Rulebook, conference_reminder
from publisher.pages.guide import Guide
from publisher.translation import _


def rulebook(sky: Sky, guide: Guide) -> Rulebook:
    placing = (
        _("<b>Theory.</b> All choose up to two at the same time, and place them face down.")
        if sky.expert
        else _("<b>Theory.</b> All choose up to one at the same time, and place it face down.")
    )
    return Rulebook(
        story=_(
            "Each of the sky’s {count} sectors hides exactly one of the things below, and their rules always hold. "
            "Work out what is where, score by publishing theories about objects, and be the first to locate Planet X."
        ).format(count=sky.sectors),
        setup=guide.setup,
        pieces=_(
            "<b>The Earth disc</b> leaves the small numbers of the visible sectors uncovered. A spent target token "
            "lies face down for good."
        ),
        phases=_(
            "Each heavy line on the board is a phase, named at the rim. When the Earth’s arrow crosses one, stop and "
            "hold that phase; then turn on to the pawn that is now farthest back. Theories start on a sector’s "
            "outermost square, stacked if need be, and so are reviewed two phases later."
        ),
        reminders=(
            ("earth", _("<b>The Earth</b> turns to the pawn farthest back, stopping at each heavy line.")),
            conference_reminder(),
            ("eye", f"{placing} " + _("Move all inward, and review those on an eye: each wrong one costs 1 time.")),
            (
                "trophy",
                _(
                    "<b>After a right Locate,</b> keep the sector secret. Those behind try Locate or place theories: "
                    "one from 1 to 3 sectors back, two from 4 or 5."
                ),
            ),
        ),
        ours=_("Also ours: this board, the disc, and stacking theories."),
    )
