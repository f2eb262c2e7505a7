"""The clues that would finish somebody's puzzle never just give its answer."""

import pytest
from msgspec.structs import replace

from publisher.analysis import finishing
from publisher.games.catalogue import GAMES
from publisher.games.lost_species.game import expedition
from publisher.model.clues import Count


def one_home_in_each_terrain():
    """Here "the Lost Species is in the swamp" would be the answer."""
    setting = GAMES["lost-species"].choose({"island": "round"}, 1)[1]
    homes = tuple(sorted(setting.world.regions[terrain][0] for terrain in ("rainforest", "swamp", "hills")))
    return expedition(setting.island, replace(setting.species, rules=(Count(("lost",), homes, 1, 1),)))


@pytest.mark.parametrize("board", [lambda: GAMES["planet-x"].choose({}, 1)[1], one_home_in_each_terrain])
def test_no_clue_that_names_the_hiding_place_is_even_weighed(monkeypatch, board):
    """Such a clue is seldom the most telling, so the endings alone would rarely show one."""
    setting, weighed, honest = board(), set(), finishing._kept_by
    monkeypatch.setattr(finishing, "_kept_by", lambda pool, *rest: weighed.update(pool) or honest(pool, *rest))
    table, hidden = setting.table, setting.world.hidden
    clues = list(setting.world.appearance(table.nth(0)))[:5]
    found = finishing.endings(setting, clues)
    assert found and all(table.where_all([*clues, *ending.clues]).bit_count() == 1 for ending in found)
    weighed.update(clue for ending in found for clue in ending.clues)
    places = [clue for clue in weighed if isinstance(clue, Count) and clue.what == (hidden,)]
    assert places and all(len(table.cells_for(hidden, table.where(clue))) != 1 for clue in places)
