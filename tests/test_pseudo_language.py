"""The finder of untranslated text finds it, and passes what may stay."""

import pytest

import pseudo_language as pseudo
from publisher.games.planet_x.setting import Sky
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import BODY
from publisher.text.sentences import listed, say_fact
from publisher.translation import _


@pytest.fixture(autouse=True)
def one_message(monkeypatch):
    monkeypatch.setattr(pseudo, "_messages", lambda: {(None, "Open card {label}.")})
    with pseudo.pseudo_language():
        yield


def left_by(text):
    inner, page = Drawing(30, 100), Drawing(100, 100)
    inner.paragraph(Box(0, 0, 30, 100), text)
    page.place(inner, 0, 0)
    return pseudo.english_left(page, ["The Isle of Long Names"])


def test_messages_clues_names_codes_and_commands_may_stay():
    assert left_by(_("Open card {label}.").format(label="A").upper()) == []
    assert left_by(say_fact((7, "gas-cloud"), Sky("standard").world)) == []
    assert left_by("The Isle of Long Names, 50 mm, 3–5, fieldpress kit A5KH-2T8X-3ERW --mode solo, pack.pdf") == []


def test_anything_else_is_found():
    assert left_by("Fold here") == ["Fold here"]
    assert left_by(_("Never extracted")) == ["Never extracted"]
    assert left_by(_("Open card {label}.").format(label="north")) == ["north"]
    assert left_by(listed(["red", "blue"])) == ["red", "blue"]
    assert left_by("The Isle") == ["The Isle"]
    assert left_by("1 W 2 NE") == ["W", "NE"]


def test_text_grows_by_about_a_third():
    sentence = "Hand over that topic’s card, still folded. Take it back when they have copied it."
    assert 1.3 < BODY.width(pseudo.lengthened(sentence)) / BODY.width(sentence) < 1.45
