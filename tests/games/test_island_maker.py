import hashlib
import math
from collections import Counter
from itertools import combinations, pairwise

import msgspec
import pytest

from publisher.games.lost_species.board.generator import make_island
from publisher.games.lost_species.board.island_file import island_toml, load_island
from publisher.games.lost_species.game import expedition
from publisher.games.lost_species.layout_counts import count_layouts
from publisher.games.lost_species.shipped import SPECIES, shipped_species
from publisher.model.codes import LARGEST_SEED


@pytest.fixture(scope="module")
def islands():
    return [make_island(seed) for seed in (*range(199), LARGEST_SEED)]


def centre(island, number):
    """In hex radii, worked out from the page rather than from the product's own geometry."""
    area = island.area(number)
    return complex(1.5 * area.column, math.sqrt(3) * (area.row + area.column % 2 / 2))


def clusters(points, gap):
    """The sizes of the groups of points that steps no longer than `gap` connect."""
    groups = [{point} for point in points]
    for one, other in combinations(points, 2):
        if abs(one - other) < gap + 0.01:
            joined = set().union(*(group for group in groups if group & {one, other}))
            groups = [group for group in groups if not group & joined] + [joined]
    return sorted(map(len, groups))


def test_every_island_survives_its_own_file_and_the_checks_on_files(islands, tmp_path):
    path = tmp_path / "island.toml"
    for island in islands:
        path.write_text(island_toml(island), encoding="utf-8")
        assert load_island(path) == island


def test_every_island_fits_the_note_sheet_from_every_side(islands):
    for island in islands:
        centres = [centre(island, number) for number in range(1, 17)]
        assert max(point.real for point in centres) - min(point.real for point in centres) + 2 <= 10.5
        assert max(point.imag for point in centres) - min(point.imag for point in centres) + math.sqrt(3) <= 10.5


def test_terrains_lie_in_patches(islands):
    for island in islands:
        for terrain in ("rainforest", "swamp", "hills"):
            patches = clusters([centre(island, number) for number in island.regions()[terrain]], math.sqrt(3))
            assert 4 <= sum(patches) <= 7 and len(patches) <= 2 and min(patches) >= 2


def test_seven_mountains_form_ranges(islands):
    for island in islands:
        middles = [(centre(island, one) + centre(island, other)) / 2 for one, other in island.mountains]
        assert clusters(middles, math.sqrt(3) / 2) in ([3, 4], [2, 5], [2, 2, 3])


def test_towns_are_at_least_three_steps_apart(islands):
    for island in islands:
        first, second = island.towns
        assert min(abs(centre(island, one) - centre(island, other)) for one in first for other in second) > 4.5


def test_there_are_enough_surveys_and_no_dead_ends(islands):
    for island in islands:
        assert 70 <= len(island.foot_surveys()) <= 125
        assert 24 <= len(island.boat_surveys()) <= 70
        assert min(map(len, island.adjacent.values())) >= 2


def test_numbers_run_clockwise_round_the_shore_then_inland(islands):
    for island in islands:
        coast = island.regions()["coast"]
        assert coast == tuple(range(1, len(coast) + 1)) and len(coast) < 15
        loop = [centre(island, number) for number in (*coast, 1)]
        assert all(abs(one - other) < 1.8 for one, other in pairwise(loop))
        assert sum((one.conjugate() * other).imag for one, other in pairwise(loop)) > 0
        assert loop[0].imag == pytest.approx(min(point.imag for point in loop))


def test_shapes_and_names_vary(islands):
    assert len({frozenset(island.numbers) for island in islands}) > 180
    assert max(Counter(island.name for island in islands).values()) <= 3


def test_every_species_has_a_fair_game(islands):
    for island in islands[:8]:
        for name in SPECIES:
            count = count_layouts(expedition(island, shipped_species(name)))
            assert count.layouts > 3000 and not count.obstacle


def test_seeds_keep_their_islands_for_ever(islands):
    assert "11R  9R   15H  16H  5S\n10R  .    8R   7S   6S" in island_toml(islands[7])
    assert (islands[7].name, islands[7].towns) == ("Opalplume Island", ((5, 6), (10, 11)))
    assert hashlib.sha256(b"".join(map(msgspec.json.encode, islands))).hexdigest()[:16] == "807df83b42529329"
