"""The clues that would finish somebody's puzzle never just give its answer."""

import pytest
from msgspec.structs import replace

from publisher.analysis.finishing import endings
from publisher.games.catalogue import GAMES
from publisher.games.lost_species.game import expedition
from publisher.model.clues import Count


def one_home_in_each_terrain():
    """Here "the Lost Species is in the swamp" would be the answer."""
    setting = GAMES["lost-species"].choose({"island": "round"}, 1)[1]
    homes = tuple(sorted(setting.world.regions[terrain][0] for terrain in ("rainforest", "swamp", "hills")))
    return expedition(setting.island, replace(setting.species, rules=(Count(("lost",), homes, 1, 1),)))


def all_but_the_hiding_place(setting):
    table = setting.table
    seen = (list(setting.world.appearance(table.nth(rank))) for rank in range(0, table.size, 7))
    return next(clues for clues in seen if table.where_all(clues).bit_count() > 2)


@pytest.mark.parametrize("board", [lambda: GAMES["planet-x"].choose({}, 1)[1], one_home_in_each_terrain])
@pytest.mark.parametrize("written", [lambda setting: [], all_but_the_hiding_place])
def test_no_finishing_clue_names_the_hiding_place(board, written):
    setting = board()
    table, hidden, clues = setting.table, setting.world.hidden, written(setting)
    found = endings(setting, clues)
    assert found
    for ending in found:
        assert table.where_all([*clues, *ending.clues]).bit_count() == 1
        for clue in ending.clues:
            if isinstance(clue, Count) and clue.what == (hidden,):
                assert len(table.cells_for(hidden, table.where(clue))) > 1
