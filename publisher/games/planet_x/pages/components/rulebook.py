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
        details=(
            _(
                "<b>The visible sky</b> is the {count} sectors whose small numbers the Earth disc leaves uncovered, "
                "starting at its arrow. Theories and Locate may name any sector."
            ).format(count=sky.sectors // 2),
            _(
                "<b>A survey</b> tells how many of those sectors hold what you named, but not which. Name the first "
                "sector, then the last one clockwise; a run may go on past {last} to 1."
            ).format(last=sky.sectors),
            _("<b>Research</b> is reading, in secret, the clue of one of the topics A to F. All know their titles."),
            _("<b>A spent target token</b> lies face down for good. A wrong Locate costs only time."),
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
        ours=_(
            "The theory track of four is second-hand too. Ours are the board, the disc, stacking theories, and that a "
            "wrong Locate costs only time."
        ),
    )
