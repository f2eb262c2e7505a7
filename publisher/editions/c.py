"""Edition C: B's games, a rival whose Locate may come early or late, and puzzles with ideas."""

from importlib import import_module

from publisher.editions import b
from publisher.editions.edition import Edition
from publisher.solo.policy import PacedPolicy, Strength

EDITION = Edition(
    "c",
    b.EDITION.dealing,
    PacedPolicy(
        usual=(
            Strength(solves_by=10, locates_from=15, spread=8, reports=(1, 2), most_reports=5),
            Strength(solves_by=8, locates_from=12, spread=8, reports=(2,), most_reports=6),
            Strength(solves_by=0, locates_from=11, spread=10, reports=(2,), head_start=4),
        ),
        strengths={
            "standard sky": (
                Strength(solves_by=16, locates_from=20, spread=8, reports=(1,), most_reports=3),
                Strength(solves_by=0, locates_from=16, spread=8, reports=(1,), most_reports=4),
                Strength(solves_by=0, locates_from=14, spread=8, reports=(1,), head_start=4),
            ),
            "expert sky": (
                Strength(solves_by=16, locates_from=21, spread=8, reports=(1,), most_reports=4),
                Strength(solves_by=15, locates_from=19, spread=8, reports=(1, 2), most_reports=6),
                Strength(solves_by=10, locates_from=16, spread=8, reports=(2,)),
            ),
        },
    ),
    lambda: import_module("publisher.puzzles.recipes.c").RECIPE,
)
