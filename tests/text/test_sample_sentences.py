"""One sentence of each form in each language. Only these tests fail when its wording changes."""

import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from clue_notation import ISLAND, JUNIOR, SKY, clue_in
from publisher.model.clues import Count, Related, mentioned
from publisher.proof.prover import Prover
from publisher.text import sentences
from publisher.text.clauses import NounPhrase, Quantifier
from publisher.translation import LANGUAGES, printing_in

SAMPLES = tomllib.loads(Path(__file__).with_name("sample_sentences.toml").read_text("utf-8"))


def sample(heading):
    """A heading's clue and world, and whether it is a puzzle's."""
    kind, _, rest = heading.partition(" ")
    puzzle = kind in ("puzzle", "junior")
    clue = clue_in(rest if puzzle else heading)
    return clue, JUNIOR if kind == "junior" else ISLAND if set(mentioned(clue)) <= set(ISLAND.totals) else SKY, puzzle


@pytest.mark.parametrize("heading", SAMPLES)
def test_clue(heading):
    clue, world, puzzle = sample(heading)
    said = {code: sentences.words_for(world, puzzle, code).say_clue(clue) for code in SAMPLES[heading]}
    assert said == SAMPLES[heading]


@pytest.mark.parametrize("code", LANGUAGES)
def test_three_in_a_row_allows_a_fourth(code):
    """The clue itself holds of four in a row, so its sentence must not seem to say "exactly three"."""
    clue, words = clue_in("dwarf-planet 1-4 adjacent 2-2 dwarf-planet"), sentences.words_for(SKY, code=code)
    assert Prover(replace(SKY, rules={})).allows([clue], holding=[(cell, "dwarf-planet") for cell in (1, 2, 3, 4)])
    assert words.clause(clue).startswith(words.portion(NounPhrase(Quantifier.AT_LEAST, numbers=(3,)), words.cell))


RULE = (Count(("lost",), "coast", 1, 1), Related(("lost",), "adjacent", ("python",), (1, 1), 0, 0))
OTHERS = {
    "en": [
        "Area 7 has no toad.",
        "Sector 3 has no asteroid.",
        "The Lost Species is on the coast. It is not adjacent to the python. It is not in a dead end (area 3 or 11).",
        "The Lost Species is not in a dead end (area 3).",
        "Lories & Python",
        "Gas Clouds & Empty Sectors",
        "Lost Species & Terrain",
        "truly empty area, dwarf planets and Index",
    ],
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
    manual = (Path(__file__).parents[2] / "docs/internals/languages.md").read_text("utf-8")
    for world in (ISLAND, SKY):
        for content in (*world.visible, world.hidden):
            assert sentences.words_for(world, code=code).name(content) in manual
