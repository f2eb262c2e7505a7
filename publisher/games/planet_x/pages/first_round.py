"""The round that a newcomer is shown: Spring finds the dwarf planet in the standard sky."""

from collections.abc import Callable

from publisher.dealing.setting import Route
from publisher.games.planet_x.setting import ASTEROID, COMET, DWARF, GAS_CLOUD, PLANET_X, Sky
from publisher.model.clues import Related
from publisher.pages.art import Art
from publisher.pages.first_round import FirstRound, Story
from publisher.translation import _


def first_round(art_of: Callable[[Sky], Art]) -> FirstRound:
    return FirstRound(
        art=art_of(Sky("standard")),
        code="BTX9-N36N-2227",
        side="south",
        facts=(
            *((4, DWARF), (5, DWARF), (8, DWARF), (11, ASTEROID)),
            *((8, GAS_CLOUD), (6, GAS_CLOUD), (11, COMET), (7, DWARF)),
        ),
        walk=(),
        topic="A",
        clue=Related((DWARF,), "within-2", (GAS_CLOUD,), (1, 2), 0, 0),
        survey=Route("telescope", (4, 5, 6, 7), (DWARF,), 3),
        found=(6, DWARF),
        ruled_out=[*((sector, GAS_CLOUD) for sector in (4, 5, 7, 8)), (5, PLANET_X), (7, PLANET_X)],
        claim=((3, PLANET_X), (2, COMET), (4, ASTEROID)),
        story=Story(
            aim=_(
                "Every sector hides one object, Planet X, or nothing. <b>Ask questions, cross off what cannot be, and "
                "score for what you find.</b> Questions cost time, and whoever has spent least goes next."
            ),
            research=_("For 1 time you research topic {topic}, and read it in secret: <b>{clue}</b>"),
            survey=_(
                "Your friend spends 3 time, so you are farthest back again, and sectors 2 to 7 are visible. For 3 time "
                "you survey: “Sectors 4 to 7, for dwarf planets.” Only you learn the answer: <b>1</b>."
            ),
            deductions=(
                _(
                    "Your starting facts say that 4, 5 and 7 have no dwarf planet. So <b>the dwarf planet is in sector "
                    "{found}</b>. This sky has no other."
                ),
                _(
                    "By your clue, 4, 5, 7 and 8 have no gas cloud. By the dwarf planet’s own rule, Planet X is not in "
                    "5 or 7."
                ),
            ),
            report=_(
                "You have both passed a <b>theory phase</b>. You put your dwarf planet token face down on sector "
                "{found}. Your friend sees where, but not what."
            ),
            check=_(
                "Two theory phases later it is reviewed. It is right: <b>{points} points</b>, and 1 for being first. "
                "A wrong one would have cost 1 time."
            ),
            locate=_(
                "Many turns on, you <b>locate</b> Planet X: you name its sector, and what both neighbours hold. That "
                "is worth 10 points. The most points win."
            ),
        ),
    )
