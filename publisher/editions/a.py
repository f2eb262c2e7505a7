"""Edition A: research takes turns among its families, a seat starts anywhere, and the rival keeps to no pace."""

from functools import partial
from importlib import import_module

from publisher.dealing.deal import Dealing
from publisher.dealing.dealer import families_in_turn
from publisher.editions.edition import Edition
from publisher.solo.unpaced_rival import UnpacedPolicy, Weaknesses

EDITION = Edition(
    "a",
    Dealing(
        stream=(),
        research_pool=lambda setting: setting.research_pool,
        conference_pool=lambda setting: setting.conference_pool,
        draw=lambda pool, table: partial(families_in_turn, pool),
        has_even_starts=False,
    ),
    UnpacedPolicy(
        usual=(Weaknesses((0, 1), 1, 2, 8), Weaknesses((1,), 3, 4, 6), Weaknesses((2,))),
        weaknesses={
            "standard sky": (Weaknesses((0, 1), 1, 4), Weaknesses((1,), 6, 5), Weaknesses((1,))),
            "expert sky": (Weaknesses((0, 1), 2, 4), Weaknesses((1,), 8), Weaknesses((2,))),
        },
    ),
    lambda: import_module("publisher.puzzles.recipes.a").RECIPE,
)
