"""One sentence of each form in each translated language. Only these tests fail when its wording changes."""

import tomllib
from pathlib import Path

import pytest

from publisher.games.lost_species.setting import Expedition
from publisher.games.lost_species.shipped import shipped_island, shipped_species
from publisher.games.planet_x.setting import Sky
from publisher.model.clues import Band, Count, Related
from publisher.text import sentences
from publisher.translation import printing_in

ISLAND = Expedition(shipped_island("narrow"), shipped_species("zugs-monitor")).world
SKY = Sky("expert").world
SAMPLES = tomllib.loads(Path(__file__).with_name("sample_sentences.toml").read_text("utf-8"))


def clue_in(heading):
    """Reads "lory 0-0 adjacent 1-2 toad", "toad 1-1 in swamp" or "comet band 5"."""

    def span(text):
        return tuple(map(int, text.split("-")))

    match heading.split():
        case what, "band", size:
            return Band((what,), int(size))
        case what, amount, "in", where:
            return Count((what,), tuple(map(int, where.split("+"))) if where[0].isdigit() else where, *span(amount))
        case what, amount, relation, need, to, *types:
            return Related((what,), relation, tuple(to.split("+")), span(need), *span(amount), bool(types))


@pytest.mark.parametrize("heading", SAMPLES)
def test_clue(heading):
    clue = clue_in(heading)
    world = ISLAND if clue.what[0] in ISLAND.totals else SKY
    assert {code: sentences.words_for(world, code=code).say_clue(clue) for code in SAMPLES[heading]} == SAMPLES[heading]


RULE = (Count(("lost",), "coast", 1, 1), Related(("lost",), "adjacent", ("python",), (1, 1), 0, 0))
OTHERS = {
    "de": [
        "In Gebiet 7 ist keine Kröte.",
        "In Sektor 3 ist kein Asteroid.",
        "Die Verschollene Art ist an der Küste. Sie ist nicht zum Python benachbart. "
        "Sie ist in keiner Sackgasse (Gebiet 3 oder 11).",
        "Die Verschollene Art ist in keiner Sackgasse (Gebiet 3).",
        "Loris & Python",
        "Gaswolken & leere Sektoren",
        "Verschollene Art & Gelände",
        "wirklich leeres Gebiet, Zwergplaneten und Index",
    ],
    "es": [
        "En la zona 7 no hay sapo.",
        "En el sector 3 no hay asteroide.",
        "La Especie Perdida está en la costa. No es adyacente a la pitón. "
        "No está en un callejón sin salida (zona 3 u 11).",
        "La Especie Perdida no está en un callejón sin salida (zona 3).",
        "Loris y pitón",
        "Nubes de gas y sectores vacíos",
        "Especie Perdida y terreno",
        "zona realmente vacía, planetas enanos e Index",
    ],
    "fr": [
        "La zone 7 n’a pas de crapaud.",
        "Le secteur 3 n’a pas d’astéroïde.",
        "L’Espèce perdue est sur la côte. Elle n’est pas adjacente au python. "
        "Elle n’est pas dans une impasse (zone 3 ou 11).",
        "L’Espèce perdue n’est pas dans une impasse (zone 3).",
        "Loris et python",
        "Nuages de gaz et secteurs vides",
        "Espèce perdue et terrain",
        "zone vraiment vide, planètes naines et Index",
    ],
}


@pytest.mark.parametrize("code", OTHERS)
def test_facts_rules_titles_and_lists_in_the_language_being_printed(code):
    with printing_in(code):
        assert [
            sentences.say_fact((7, "toad"), ISLAND),
            sentences.say_fact((3, "asteroid"), SKY),
            sentences.say_species_rule(RULE, (3, 11), ISLAND),
            sentences.say_species_rule((), (3,), ISLAND),
            sentences.say_subject(("lory", "python"), ISLAND),
            sentences.say_subject(("gas-cloud", "empty"), SKY),
            sentences.topic_title(Count(("lost",), "swamp", 0, 0), ISLAND),
            sentences.listed([sentences.name("empty", ISLAND), sentences.name("dwarf-planet", SKY, True), "Index"]),
        ] == OTHERS[code]


@pytest.mark.parametrize("code", OTHERS)
def test_the_manual_lists_the_names_that_clues_use(code):
    manual = (Path(__file__).parents[2] / "docs/languages.md").read_text("utf-8")
    for world in (ISLAND, SKY):
        for content in (*world.visible, world.hidden):
            assert sentences.words_for(world, code=code).name(content) in manual
