"""The newcomer's round is a real deal's, and each of its deductions is sound."""

import json
from itertools import pairwise

import msgspec
import pytest

from boards import dealt
from publisher.games.catalogue import art_for
from publisher.pages.first_round import first_round_pages
from publisher.paper.pdf import Document, Printing, render
from reading import page_texts
from reference import HIDDEN, Board, layout_of

OWN_RULES = {"python": "cuscus", "dwarf-planet": "planet-x"}
"""What each is never adjacent to."""


def pdf_of(board):
    return render(Document("page.pdf", "", first_round_pages(art_for(dealt(board)[0]))), Printing(), "")


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_the_round_is_a_real_deals(command, tmp_path, board):
    shown = art_for(dealt(board)[0]).first_round
    record = json.loads(command("export", shown.code).stdout)
    layout, reference, seat = layout_of(record), Board(record["board"]), record["seats"][shown.side]
    assert record["board"] == shown.art.setting.board_record
    assert [list(fact) for fact in shown.facts] == seat["facts"][:8]

    [clue] = (topic["clue"] for topic in record["research"] if topic["label"] == shown.topic)
    assert msgspec.json.decode(msgspec.json.encode(shown.clue)) | {"text": clue["text"]} == clue
    if shown.walk:
        assert shown.walk[0] == seat["start"] and len(shown.walk) <= 3
        assert all(reference.stands(here, "adjacent", there) for here, there in pairwise(shown.walk))
        assert any(shown.walk[-1] in town for town in record["board"]["towns"])

    home, what = shown.found
    [survey] = (each for each in record["surveys"] if each["cells"] == list(shown.survey.cells))
    assert (survey["by"], survey["counts"][what], layout[home]) == (shown.survey.by, 1, what)
    assert [cell for cell in survey["cells"] if (cell, what) not in shown.facts] == [home]
    assert clue["what"] == [what] and clue["max"] == 0
    assert set(shown.ruled_out) == {
        (cell, content)
        for relation, content in ((clue["relation"], *clue["to"]), ("adjacent", OWN_RULES[what]))
        for cell in layout
        if reference.stands(home, relation, cell)
    }

    (place, hidden), *neighbours = shown.claim
    assert hidden in HIDDEN and all(layout[cell] == content for cell, content in shown.claim)
    assert all(reference.stands(place, "adjacent", cell) for cell, _ in neighbours)
    [text] = page_texts(pdf_of(board))
    assert clue["text"] in text and shown.code not in text


@pytest.mark.parametrize(("one", "other"), [("narrow", "odd"), ("narrow", "round"), ("standard", "expert")])
def test_the_round_does_not_depend_on_the_game_that_it_is_printed_with(one, other):
    assert pdf_of(one) == pdf_of(other)
