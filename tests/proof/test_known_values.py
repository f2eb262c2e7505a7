"""Figures from the rulebooks' examples, and counts made by brute force elsewhere."""

import pytest
from msgspec.structs import replace

from publisher.editions.catalogue import NEWEST
from publisher.games.catalogue import GAMES
from publisher.games.lost_species.setting import Expedition
from publisher.games.lost_species.shipped import shipped_island, shipped_species
from publisher.model.chance import Chance
from publisher.model.clues import Band, Related


def sky(size):
    return GAMES["planet-x"].choose({"sky": size}, 0)[1]


@pytest.mark.parametrize(("name", "counts"), [("narrow", (17, 50_997, 81, 42)), ("round", (23, 82_208, 99, 33))])
def test_island_counts(name, counts):
    island = shipped_island(name)
    layouts = Expedition(island, replace(shipped_species("zugs-monitor"), rules=())).table.size
    assert (len(island.diamonds()), layouts, len(island.foot_surveys()), len(island.boat_surveys())) == counts


def test_rulebook_examples_on_the_round_island():
    island = shipped_island("round")
    relations = island.relations()
    assert relations["adjacent"][6] == (5, 7)
    assert relations["adjacent"][14] == (2, 3, 4, 15)
    assert relations["across-mountain"][14] == (5, 13)
    assert {area for area, others in relations["south-east"].items() if 11 in others} == {13, 14, 4}
    assert sum(1 in diamond for diamond in island.diamonds()) == 3
    assert 14 in relations["within-2"][1]
    assert (3, 4, 5, 6) in island.boat_surveys()


def test_sky_counts():
    assert (sky("standard").table.size, sky("expert").table.size) == (4_446, 1_138_272)


def related(what, relation, to, least, most):
    return Related((what,), relation, (to,), (1, 5), least, most)


def test_the_known_standard_clues_leave_138_skies():
    clues = [
        related("gas-cloud", "opposite", "dwarf-planet", 0, 0),
        Band(("comet",), 3),
        related("dwarf-planet", "adjacent", "comet", 0, 0),
        related("comet", "adjacent", "asteroid", 1, 2),
        related("asteroid", "opposite", "gas-cloud", 1, 4),
        Band(("asteroid",), 5),
        related("planet-x", "within-2", "dwarf-planet", 0, 0),
    ]
    assert sky("standard").table.where_all(clues).bit_count() == 138


def test_the_known_expert_clues_leave_3264_skies():
    clues = [
        related("asteroid", "opposite", "dwarf-planet", 1, 4),
        related("gas-cloud", "within-3", "asteroid", 2, 2),
        Band(("asteroid",), 7),
        related("dwarf-planet", "adjacent", "empty", 4, 4),
        related("gas-cloud", "within-2", "comet", 0, 0),
        related("dwarf-planet", "adjacent", "gas-cloud", 0, 0),
        related("planet-x", "within-4", "dwarf-planet", 1, 1),
        related("planet-x", "within-3", "asteroid", 1, 1),
    ]
    assert sky("expert").table.where_all(clues).bit_count() == 3_264


def test_only_32_standard_skies_cannot_be_served():
    standard = sky("standard")
    dealer = NEWEST.dealing.dealer(standard)
    assert sum(not dealer.serve(standard.table.nth(rank), Chance(rank)) for rank in range(standard.table.size)) == 32
