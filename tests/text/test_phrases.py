"""The phrases that go into catalogue sentences, the meanings of words, and the lexicons behind both."""

from dataclasses import replace

import pytest

from clue_notation import ISLAND, JUNIOR, SKY, clue_in
from publisher.errors import FieldpressError
from publisher.paper.fonts import check_printable
from publisher.text.sentences import words_for
from publisher.text.word_meanings import word_meanings
from publisher.translation import LANGUAGES, printing_in


@pytest.mark.parametrize(
    ("code", "form", "sentence"),
    [
        ("en", "{0} hold {1}, beside {2}", "Areas 3 and 8 hold a toad, beside the python"),
        (
            "de",
            "in {0:dat} gibt es {1:acc}, nah zu {2:dat}",
            "In den Gebieten 3 und 8 gibt es eine Kröte, nah zum Python",
        ),
        ("es", "en {0} hay {1}, cerca de {2}", "En las zonas 3 y 8 hay un sapo, cerca de la pitón"),
        ("fr", "une de {0} a {1}, près de {2}", "Une des zones 3 et 8 a un crapaud, près du python"),
    ],
)
def test_phrases_take_their_case_and_contract_with_the_sentence(code, form, sentence):
    words = words_for(ISLAND, code=code)
    assert words.sentence(form.format(words.cells((3, 8)), words.a("toad"), words.the("python"))) == sentence


def test_german_declines_a_weak_noun_and_its_adjectives():
    words = words_for(SKY, puzzle=True, code="de")
    phrases = (words.a("comet"), words.last(1, "empty"), words.last(2, "empty"), words.no("empty"))
    assert [[format(phrase, case) for case in words.cases] for phrase in phrases] == [
        ["ein Komet", "einen Kometen", "einem Kometen"],
        ["der letzte leere Sektor", "den letzten leeren Sektor", "dem letzten leeren Sektor"],
        ["die letzten 2 leeren Sektoren", "die letzten 2 leeren Sektoren", "den letzten 2 leeren Sektoren"],
        ["kein leerer Sektor", "keinen leeren Sektor", "keinem leeren Sektor"],
    ]


def test_a_predicate_agrees_with_its_subject_and_ignores_how_many_pass():
    words, clue = words_for(ISLAND, code="fr"), clue_in("toad 0-0 adjacent 1-4 lory")
    assert words.predicate(clue) == "adjacent à un lori"
    assert words.predicate(clue, plural=True, of_cells=True) == "adjacentes à un lori"


def test_the_witnesses_are_fixed_by_position():
    words = words_for(ISLAND, puzzle=True)
    testimony = words.testimony(clue_in("some 2-2: toad 0-0 in inland; 4 same 9; empty 1-1 in 3"))
    assert testimony.statements == (
        ("The guide", "No toad is inland."),
        ("The cook", "Areas 4 and 9 hold the same thing."),
        ("The pilot", "Area 3 is empty."),
    )
    assert words.testimony(clue_in("some 2-3: 1 same 2; 4 same 9; 5 same 6")) is None


def test_meanings_are_those_of_the_words_used_even_inside_another_clue():
    clue = clue_in("if: lory+toad+cuscus in coast more empty in swamp; toad 1-1 south-east 1-2 lory")
    meanings = dict(word_meanings([clue], JUNIOR))
    assert list(meanings) == ["Empty", "In a straight line", "On the coast", "Animal", "If"]
    assert meanings["Animal"] == "a lory, toad or cuscus, but not the Lost Species."


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("world", [ISLAND, SKY], ids=["island", "sky"])
def test_a_lexicon_is_complete_and_printable(world, code):
    own, english = words_for(world, code=code).lexicon, words_for(world, code="en").lexicon
    assert (set(own.relations), set(own.regions)) == (set(world.relations), set(world.regions))
    for table in ("nouns", "shapes", "shape_notes", "headings", "meanings"):
        assert list(getattr(own, table)) == list(getattr(english, table))
    check_printable((world.lexicon / f"{code}.toml").read_text("utf-8").replace("\n", " "), "A lexicon")
    with printing_in(code):
        assert "{" not in str(word_meanings([], world))


def test_a_new_game_needs_only_its_own_lexicon(tmp_path):
    (tmp_path / "en.toml").write_text(
        'cell = { one = "bed", many = "beds" }\n'
        'nouns = { oak = { one = "oak", many = "oaks" }, mole = { one = "mole", many = "moles" } }\n'
        'relations = { adjacent = "beside" }\n'
    )
    world = replace(JUNIOR, totals={"oak": 3, "mole": 1, "empty": 3}, hidden="mole", lexicon=tmp_path)
    assert words_for(world).say_clue(clue_in("oak 0-0 adjacent 1-3 empty")) == "No oak is beside a truly empty bed."
    with pytest.raises(FieldpressError, match="not been translated into 'de'"):
        words_for(world, code="de")


@pytest.mark.parametrize(
    ("code", "built", "finished"),
    [
        ("es", "la pitón no está adyacente a algún sapo", "La pitón no es adyacente a ningún sapo"),
        ("es", "ningún sapo está al norte de algún lori", "Ningún sapo está al norte de ningún lori"),
        ("es", "ninguna nube puede estar adyacente a alguna nube", "Ninguna nube puede ser adyacente a ninguna nube"),
        ("es", "exige que estén adyacentes a algún lori", "Exige que sean adyacentes a algún lori"),
        ("es", "3 no está vacía, así que 4 toca algún lori", "3 no está vacía, así que 4 toca algún lori"),
        ("es", "no está en 3 o está junto a algún lori", "No está en 3 o está junto a algún lori"),
        ("de", "nun gilt: der Python ist in 3", "Nun gilt: Der Python ist in 3"),
    ],
)
def test_a_finished_sentence_mends_what_its_parts_could_not_see(code, built, finished):
    assert words_for(ISLAND, code=code).sentence(built) == finished
