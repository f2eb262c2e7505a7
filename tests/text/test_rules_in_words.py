"""The standing rules are worded from their logic, in every language."""

from dataclasses import replace
from itertools import combinations, product

import pytest
from msgspec import structs

from clue_notation import ISLAND, JUNIOR, SKY
from publisher.games.catalogue import GAMES, art_for
from publisher.model.clues import Count, Shape
from publisher.text.sentences import words_for
from publisher.translation import LANGUAGES, printing_in

RULES = {
    "en": [
        "The four lories form a diamond. Mountains do not matter.",
        "Each cuscus is within 1 or 2 areas of both others.",
        "Each toad is adjacent to at least two truly empty areas.",
        "The python is not adjacent to any cuscus.",
        "Comets are only in sectors 2, 3, 5, 7, 11, 13 and 17.",
        "Each asteroid is adjacent to another asteroid.",
        "Each gas cloud is adjacent to a truly empty sector.",
        "The dwarf planets span a band of exactly 6. None is adjacent to Planet X.",
        "The dwarf planet is not adjacent to Planet X.",
    ],
    "de": [
        "Die Loris bilden eine Raute. Berge sind egal.",
        "Jeder Kuskus ist 1 oder 2 Gebiete von beiden anderen entfernt.",
        "Jede Kröte ist zu mindestens 2 wirklich leeren Gebieten benachbart.",
        "Der Python ist zu keinem Kuskus benachbart.",
        "Kometen gibt es nur in den Sektoren 2, 3, 5, 7, 11, 13 und 17.",
        "Jeder Asteroid ist zu einem anderen Asteroiden benachbart.",
        "Jede Gaswolke ist zu einem wirklich leeren Sektor benachbart.",
        "Sie liegen in einem Band aus genau 6 Sektoren. Keiner ist zu Planet X benachbart.",
        "Der Zwergplanet ist nicht zu Planet X benachbart.",
    ],
    "es": [
        "Los 4 loris forman un rombo. Las montañas no importan.",
        "Cada cuscús está a 1 o 2 zonas de cada uno de los otros dos.",
        "Cada sapo es adyacente a al menos 2 zonas realmente vacías.",
        "La pitón no es adyacente a ningún cuscús.",
        "Solo pueden estar en los sectores 2, 3, 5, 7, 11, 13 y 17.",
        "Cada asteroide es adyacente a algún otro asteroide.",
        "Cada nube de gas es adyacente a algún sector realmente vacío.",
        "Abarcan una franja de exactamente 6 sectores. Ninguno es adyacente al Planeta X.",
        "El planeta enano no es adyacente al Planeta X.",
    ],
    "fr": [
        "Les loris forment un losange. Montagnes sans effet.",
        "Chaque couscous est à 1 ou 2 zones des deux autres.",
        "Chaque crapaud est adjacent à au moins 2 zones vraiment vides.",
        "Le python n’est adjacent à aucun couscous.",
        "Seulement dans les secteurs 2, 3, 5, 7, 11, 13 et 17.",
        "Chaque astéroïde est adjacent à un autre astéroïde.",
        "Chaque nuage de gaz est adjacent à un secteur vraiment vide.",
        "Elles couvrent une bande d’exactement 6 secteurs. Aucune n’est adjacente à la Planète X.",
        "La planète naine n’est pas adjacente à la Planète X.",
    ],
}


def art(game, **choices):
    return art_for(GAMES[game].choose(choices, 0)[1])


def said(world, content, parts, code):
    return words_for(replace(world, rules={content: tuple(parts)}), code=code).say_rules()[content]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_rules_that_pages_print(code):
    with printing_in(code):
        *island, _ = art("lost-species").rule_texts.values()
        expert, standard = art("planet-x", sky="expert").rule_texts, art("planet-x").rule_texts
    assert [*island, *expert.values(), standard["dwarf-planet"]] == RULES[code]


@pytest.mark.parametrize("code", LANGUAGES)
def test_another_number_in_a_rule_gives_other_words(code):
    [toad], [cuscus], [comet] = ISLAND.rules["toad"], ISLAND.rules["cuscus"], SKY.rules["comet"]
    texts = [
        said(ISLAND, rule.what[0], [structs.replace(rule, need=need, min=least, max=most)], code)
        for rule, needs in ((toad, ((1, 5), (2, 5), (2, 2), (0, 2))), (cuscus, ((1, 1), (1, 2), (2, 2))))
        for need, (least, most) in product(needs, ((0, 0), (1, 1), (rule.max, rule.max)))
    ]
    texts += [said(SKY, "comet", [structs.replace(comet, min=count, max=count)], code) for count in (0, 1, 2)]
    assert len(set(texts)) == len(texts)


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_band_is_measured_from_its_placements(code):
    runs = [SKY.run(first, 7) for first in SKY.cells]
    wider = tuple((run[0], *inner, run[-1]) for run in runs for inner in combinations(run[1:-1], 2))
    assert said(SKY, "dwarf-planet", [Shape(("dwarf-planet",), wider)], code) in RULES[code][7].replace("6", "7")
    assert "7" not in said(SKY, "dwarf-planet", [Shape(("dwarf-planet",), wider[1:])], code)


def test_two_others_are_both_only_where_there_are_no_more():
    rule = structs.replace(SKY.rules["asteroid"][0], relation="within-2", need=(2, 2))
    assert said(SKY, "asteroid", [rule], "en") == "Each asteroid is within 2 sectors of exactly two other asteroids."


def test_a_diamond_is_what_its_meaning_says_whatever_the_mountains():
    relations = ISLAND.relations
    touching = {cell: {*relations["adjacent"][cell], *relations["across-mountain"][cell]} for cell in ISLAND.cells}
    fours = {frozenset({one, other} | touching[one] & touching[other]) for one in touching for other in touching[one]}
    [shape] = ISLAND.rules["lory"]
    assert set(map(frozenset, shape.options)) == {four for four in fours if len(four) == 4}


def test_only_the_dead_ends_are_called_so():
    ends = tuple(cell for cell, others in JUNIOR.relations["adjacent"].items() if len(others) < 2)
    assert 0 < len(ends) < 6
    assert "dead end" in said(JUNIOR, "lost", [Count(("lost",), ends, 0, 0)], "en")
    assert "dead end" not in said(JUNIOR, "lost", [Count(("lost",), tuple(range(1, 7)), 0, 0)], "en")


@pytest.mark.parametrize(
    ("code", "truly"), [("en", "truly"), ("de", "wirklich"), ("es", "realmente"), ("fr", "vraiment")]
)
def test_a_puzzle_drops_truly(code, truly):
    def texts(words):
        return [words.say_rules()["toad"], words.label("empty"), words.tally("empty"), words.name("empty")]

    in_a_game = texts(words_for(ISLAND, code=code))
    assert all(truly in text for text in in_a_game)
    assert texts(words_for(ISLAND, puzzle=True, code=code)) == [text.replace(f"{truly} ", "") for text in in_a_game]
