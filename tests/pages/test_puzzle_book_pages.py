import re
from functools import cache

import numpy
import pypdfium2
import pytest
from msgspec.structs import replace

from publisher.games.catalogue import GAMES, art_for
from publisher.pages.art import UNOFFICIAL
from publisher.pages.book.binding import bind
from publisher.pages.book.blocks import Entry
from publisher.paper.icons import ICONS
from publisher.paper.pdf import Printing, render
from publisher.paper.previews import page_images
from publisher.paper.proofing import faults
from publisher.puzzles.book_plan import Order

BOOKS = {
    "islands": ("lost-species", [{"island": "narrow"}, {"island": "round"}, {"island": "random"}]),
    "standard": ("planet-x", [{"sky": "standard"}] * 2),
    "expert": ("planet-x", [{"sky": "expert"}]),
}
LONG_CLUE = (
    "Exactly three truly empty areas are each in a straight line north-west of at least one other truly empty area."
)


def entry(game, choices, seed):
    record = Order(GAMES[game], choices, seed, "beginner").make()
    return Entry(record, art_for(GAMES[game].restore(record.board, record.species)))


@cache
def entries(name):
    game, boards = BOOKS[name]
    return [entry(game, choices, seed) for seed, choices in enumerate(boards, 100)], entry(game, boards[-1], 99)


def squeezed(text):
    return re.sub(r"[\s\ufffe\x02-]", "", text)


def texts(book):
    with pypdfium2.PdfDocument(render(book.document, Printing(), "test")) as pdf:
        return [None, *(squeezed(page.get_textpage().get_text_range()) for page in pdf)]


def references(page):
    return [int(number) for number in re.search(r"pages(\d+),(\d+)and(\d+)\.Solutiononpage(\d+)\.", page).groups()]


def centred(points):
    """The same shape wherever it lies and whatever its size."""
    places = numpy.array([complex(*point) for point in points])
    return (places - places.mean()) / places.std()


def all_faults(book):
    return [(number, fault) for number, page in enumerate(book.document.pages, 1) for fault in faults(page.drawing)]


@pytest.mark.parametrize("name", BOOKS)
def test_each_puzzle_is_printed_whole_and_its_references_lead_to_its_answers(name):
    puzzles, example = entries(name)
    book = bind(puzzles, example)
    pages = texts(book)
    assert all_faults(book) == []
    assert squeezed(UNOFFICIAL) in pages[2]
    for place, puzzle in enumerate(puzzles):
        record, page = puzzle.record, pages[book.first_puzzle + place]
        for text in (record.code, puzzle.art.quarry, *puzzle.art.rule_texts.values()):
            assert squeezed(text) in page
        for number, clue in enumerate(record.clues, 1):
            assert squeezed(f"{clue.text}{number}") in page or squeezed(f"{number}{clue.text}") in page
        *hint_pages, solution_page = references(page)
        for hint, number in zip(record.hints, hint_pages, strict=True):
            assert squeezed(f"Puzzle {place + 1}{hint}") in pages[number]
        assert record.code.replace("-", "") in pages[solution_page]
        assert all(squeezed(step.text) in "".join(pages[solution_page : solution_page + 2]) for step in record.steps)


@pytest.mark.parametrize("name", BOOKS)
def test_the_printed_map_shows_the_solution(name):
    puzzles, example = entries(name)
    book, art = bind(puzzles[:1], example), puzzles[0].art
    contents = {ICONS[icon]: content for content, icon in art.icons.items()}
    with pypdfium2.PdfDocument(render(book.document, Printing(), "test")) as pdf:
        text = pdf[book.first_solution - 1].get_textpage()
        boxes = [(text.get_text_range(place, 1), text.get_charbox(place)) for place in range(text.count_chars())]
    icons = [
        (contents[icon], (left + right, -top - foot)) for icon, (left, foot, right, top) in boxes if icon in contents
    ]
    spots = centred([spot for [spot] in art.board(90, 90).spots.values()])
    places = centred([place for _, place in icons])
    printed = {cell: icons[abs(places - spot).argmin()][0] for cell, spot in enumerate(spots, 1)}
    assert printed == puzzles[0].record.solution


@pytest.mark.parametrize("count", [1, 2, 21, 48])
def test_answers_are_out_of_sight_when_printed_on_both_sides(count):
    puzzles, example = entries("standard")
    book = bind((puzzles * count)[:count], example)
    pages = texts(book)
    for number in range(book.first_puzzle, book.first_puzzle + count):
        first, second, third, solution = references(pages[number])
        # An open book shows an even page and the next, and what is on their backs shows through.
        left = number - number % 2
        assert left + 2 < first < second < third < solution
        assert first // 2 < third // 2 < solution // 2
        assert f"Puzzle{number - book.first_puzzle + 1}" in pages[third]
    assert faults(book.document.pages[1].drawing) == []
    for title, number in re.findall(r"([A-Z][a-z]+hints|Solutions|Sparemaps|Aworkedexample)(\d+)", pages[2]):
        assert title in pages[int(number)]
        assert book.document.pages[int(number) - 1].bookmark


@pytest.mark.parametrize("name", BOOKS)
def test_fourteen_long_clues_and_a_very_long_solution_fit(name):
    [puzzle, *_], example = entries(name)
    clues = (replace(puzzle.record.clues[0], text=LONG_CLUE),) * 14
    steps = tuple(replace(puzzle.record.steps[0], text=f"Step {number}. {LONG_CLUE * 6}") for number in range(26))
    book = bind([Entry(replace(puzzle.record, clues=clues, steps=steps), puzzle.art)], example)
    assert all_faults(book) == []
    solution = "".join(texts(book)[book.first_solution :])
    assert re.findall(r"Step(\d+)\.", solution) == [str(number) for number in range(26)]


def test_long_names_of_a_users_own_print_as_typed(tmp_path):
    name = "<b>Moss & Fern</i> WWWWWWWW Ménagerie’s Möwe"
    (tmp_path / "own.toml").write_text(f'name = "{name}"\nrule = "on the coast"\n', encoding="utf-8")
    book = bind([entry("lost-species", {"species": str(tmp_path / "own.toml")}, 1)], entries("islands")[1])
    assert all_faults(book) == []
    assert squeezed(name) in texts(book)[book.first_puzzle]


@pytest.mark.parametrize(("ink", "most"), [("colour", 0.12), ("saver", 0.06)])
def test_pages_are_light_enough_to_print(ink, most):
    puzzles, example = entries("islands")
    for image in page_images(render(bind(puzzles, example).document, Printing("letter", ink), "test")):
        assert 1 - numpy.asarray(image.convert("L")).mean() / 255 < most
