"""Kits and seasons in each real language: they fit, and they are the same game with the same numbers."""

import re

import pytest

from publisher.games.catalogue import GAMES, art_for
from publisher.pages.season.clue_booklet import booklet_pages
from publisher.paper.proofreader import faults
from publisher.translation import LANGUAGES, printing_in
from reading import page_texts

TRANSLATED = LANGUAGES[1:]


def test_the_languages_on_offer():
    assert LANGUAGES == ("en", "de", "es", "fr")


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize(
    ("arguments", "limited", "most"),
    [
        ("kit --island round --players 2 --components", "secret/whole-kit.pdf", 15),
        ("kit --game planet-x --components --paper letter", "secret/whole-kit.pdf", 20),
        ("season --island random --mode solo --count 1", "pack.pdf", 16),
        ("season --game planet-x --sky expert --count 1", "pack.pdf", 16),
    ],
)
def test_every_page_fits_and_has_no_english(command, tmp_path, language, arguments, limited, most):
    result = command(*arguments.split(), "--seed", 11, "--edition", "b", "--lang", language, "-o", tmp_path)
    assert (result.exit_code, result.stderr) == (0, "")
    pages = page_texts(tmp_path / limited)
    assert len(pages) <= most
    assert not re.search(r"\b(the|and|with|your|each)\b", " ".join(pages))


def test_a_sheet_and_a_pack_have_the_same_numbers_in_every_language(command, tmp_path):
    found = []
    for language in LANGUAGES:
        folder = tmp_path / language
        command(
            "season",
            "--game",
            "planet-x",
            "--mode",
            "no-gm",
            "--count",
            1,
            "--seed",
            1,
            "--lang",
            language,
            "-o",
            folder,
        )
        pack, sheet = " ".join(page_texts(folder / "pack.pdf")), page_texts(folder / "secret/games.pdf")[-1]
        addresses, cells = re.findall(r"\b[A-Z]\d\d\b", pack), re.findall(r"\d ?[a-z]\b(?= \d)|\d{4}", sheet)
        numbers = set(re.findall(r"\b\d{3,}\b", pack))
        found.append(((folder / "secret/games.jsonl").read_bytes(), addresses, numbers, sorted(cells)))
    assert all(map(len, found[0])) and all(each == found[0] for each in found)


def test_a_long_booklet_is_set_closer_to_keep_the_packs_limit():
    art = art_for(GAMES["lost-species"].choose({"island": "round"}, 0)[1])
    with printing_in("de"):
        loose = len(booklet_pages(art, 99))
        close = booklet_pages(art, loose - 1)
    assert len(close) < loose and not any(faults(page.drawing) for page in close)
