"""Edition B: fresh clues, even starts, and a rival that keeps to a pace and scores its town cards."""

from importlib import import_module

from publisher.dealing.deal import Dealing
from publisher.dealing.fresh_clues import fresh_research
from publisher.editions.edition import Edition
from publisher.solo.policy import PacedPolicy, Strength

EDITION = Edition(
    "b",
    Dealing(
        stream=("b",),
        research_pool=lambda setting: [*setting.research_pool, *setting.added_research],
        conference_pool=lambda setting: setting.conference_pool,
        draw=fresh_research,
        has_even_starts=True,
    ),
    PacedPolicy(
        usual=(
            Strength(solves_by=17, locates_from=24, reports=(1, 2)),
            Strength(solves_by=13, locates_from=20, reports=(2,)),
            Strength(solves_by=0, locates_from=16, reports=(2,), head_start=4),
        ),
        strengths={
            "standard sky": (
                Strength(solves_by=19, locates_from=25, reports=(1,)),
                Strength(solves_by=0, locates_from=21, reports=(1,)),
                Strength(solves_by=0, locates_from=18, reports=(1,), head_start=4),
            ),
            "expert sky": (
                Strength(solves_by=21, locates_from=28, reports=(1,)),
                Strength(solves_by=19, locates_from=25, reports=(1, 2)),
                Strength(solves_by=16, locates_from=21, reports=(2,)),
            ),
        },
    ),
    lambda: import_module("publisher.puzzles.recipes.b").RECIPE,
)
