"""The finder of untranslated text finds it, passes what may stay, and finds none in books or play sheets."""

import pytest

import pseudo_language as pseudo
from publisher.games.planet_x.setting import Sky
from publisher.pages.book import chapters
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import BODY
from publisher.text.sentences import listed, say_fact
from publisher.translation import _


@pytest.fixture
def one_message(monkeypatch):
    monkeypatch.setattr(pseudo, "_messages", lambda: {(None, "Open card {label}.")})
    with pseudo.pseudo_language():
        yield


def left_by(text):
    inner, page = Drawing(30, 100), Drawing(100, 100)
    inner.paragraph(Box(0, 0, 30, 100), text)
    page.place(inner, 0, 0)
    return pseudo.english_left(page, ["The Isle of Long Names"])


def test_messages_clues_names_codes_and_commands_may_stay(one_message):
    assert left_by(_("Open card {label}.").format(label="A").upper()) == []
    assert left_by(say_fact((7, "gas-cloud"), Sky("standard").world)) == []
    assert left_by("The Isle of Long Names, 50 mm, 3–5, fieldpress kit A5KH-2T8X-3ERW --mode solo, pack.pdf") == []


def test_anything_else_is_found(one_message):
    assert left_by("Fold here") == ["Fold here"]
    assert left_by(_("Never extracted")) == ["Never extracted"]
    assert left_by(_("Open card {label}.").format(label="north")) == ["north"]
    assert left_by(listed(["red", "blue"])) == ["red", "blue"]
    assert left_by("The Isle") == ["The Isle"]
    assert left_by("1 W 2 NE") == ["W", "NE"]


def test_text_grows_by_about_a_third():
    sentence = "Hand over that topic’s card, still folded. Take it back when they have copied it."
    assert 1.3 < BODY.width(pseudo.lengthened(sentence)) / BODY.width(sentence) < 1.45


BOOK = """
seed = 77
solutions = "full"
chapter = [
    { level = "junior", count = 1 },
    { level = "beginner", twist = "witnesses", message = "A" },
    { level = "beginner", twist = "comparisons", count = 1 },
    { level = "beginner", twist = "conditions", game = "planet-x", count = 1 },
]
"""


def faults_of_book(folder, plan):
    (folder / "book.toml").write_text(plan)
    found = pseudo.faults_of(["book", folder / "book.toml", "--jobs", 1, "-o", folder / "out"])
    # A hidden message's key has single letters, and this one is no compass point.
    return [fault for fault in found if not fault.endswith("English: W")]


def test_a_book_fits_and_leaves_no_english(tmp_path):
    assert faults_of_book(tmp_path, BOOK) == []


def test_a_heading_that_a_book_forgot_to_translate_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(chapters, "_", str)
    found = faults_of_book(tmp_path, 'seed = 77\nchapter = [{ level = "junior", count = 1 }]')
    assert any("New in this chapter" in fault for fault in found), found


@pytest.mark.parametrize(
    ("arguments", "file"),
    [
        ("puzzles --count 1 --level junior --layout sheets --jobs 1", "answers.pdf"),
        ("season --count 1 --mode solo --game planet-x", "secret/play-sheets.pdf"),
        ("season --count 1 --mode no-gm --players 2 --facts 0,8", "secret/play-sheets.pdf"),
    ],
)
def test_worksheets_and_play_sheets_fit_and_leave_no_english(tmp_path, arguments, file):
    assert pseudo.faults_of([*arguments.split(), "--seed", 1, "--edition", "c", "-o", tmp_path]) == []
    assert (tmp_path / file).exists()
