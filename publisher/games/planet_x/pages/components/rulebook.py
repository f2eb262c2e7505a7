"""The rules that an owner would find in the box."""

from publisher.games.planet_x.setting import Sky
from publisher.pages.components.rulebook import Rulebook
from publisher.paper.text import Bold


def rulebook(sky: Sky) -> Rulebook:
    tokens = sum(sky.world.totals[content] for content in sky.world.visible)
    return Rulebook(
        story=f"One to four astronomers search the sky for Planet X. Each of the {sky.sectors} sectors hides exactly "
        "one of the things below, and the rules beside them always hold. Work out what is where on your note sheet, "
        "score by publishing theories about objects, and be the first to locate Planet X.",
        pieces="A board with the time track, and the Earth disc. For each of four players: a screen, a pawn, two "
        f"target tokens and {tokens} theory tokens, one for each object but Planet X.",
        details=(
            (
                Bold("The visible sky "),
                f"is the {sky.sectors // 2} sectors whose small numbers the Earth disc leaves uncovered, starting at "
                "its arrow. Theories and Locate may name any sector.",
            ),
            (
                Bold("A survey "),
                "tells you how many of those sectors hold what you named, but not which. Name the first sector, and "
                f"then the last one clockwise; a run may go on past {sky.sectors} to 1.",
            ),
            (
                Bold("Research "),
                "is reading, in secret, one of the cards A to F. Their titles are on your note sheet, and name the "
                "objects that each clue is about.",
            ),
            (Bold("A spent target token "), "lies face down for good. A wrong Locate costs only its time."),
        ),
        phases="Each heavy line on the board is a phase, named at the rim. When the Earth’s arrow crosses one, stop "
        "turning and hold that phase; then turn on, further if wrong theories have moved the last pawn. Theories start "
        "on a sector’s outermost square, where they may be stacked, and so are reviewed two phases later. The earliest "
        "right ones in a sector earn a leader bonus: circle it on your note sheet.",
        reminders=(
            ("earth", (Bold("The Earth"), " turns to the pawn farthest back, stopping at each heavy line.")),
            ("speech", (Bold("Conference."), " A clue for all, on the first lap.")),
            (
                "eye",
                (
                    Bold("Theory."),
                    f" Place up to {'two' if sky.expert else 'one'} face down, then move all inward. Review those "
                    "on an eye: each wrong one costs 1 time.",
                ),
            ),
            (
                "trophy",
                (
                    Bold("After a right Locate,"),
                    " those behind try Locate or place theories: one from 1 to 3 sectors back, two from 4 or 5.",
                ),
            ),
        ),
        ours="The theory track of four is second-hand too. The board, the disc and stacking theories are ours.",
        type_size=10,
    )
