"""Books, worksheets and pictures, read back from the files."""

import re
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import msgspec
import numpy
import pypdfium2
import pytest
from PIL import Image

from made_books import (
    AUTHOR,
    OWN,
    SETS,
    TITLE,
    all_faults,
    altered,
    characters,
    documents,
    made,
    opened,
    page_of,
    pixels,
    shown,
    squeezed,
    texts,
)
from publisher.model.clues import Count, Related
from publisher.pages.art import UNOFFICIAL
from publisher.pages.book.images import pictures
from publisher.pages.book.imprint import Imprint
from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.pagination import Block, paginate
from publisher.pages.book.paper_sizes import paper_size
from publisher.pages.book.puzzle import numbered
from publisher.pages.book.story import with_notes
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Printing, render
from publisher.paper.previews import drawing_png
from publisher.paper.proofreader import faults
from publisher.paper.svg import drawing_svg
from publisher.text.solutions.explanation import WordedStep
from publisher.text.word_meanings import word_meanings
from reference import DIRECTIONS, Board

NAMES = "lory|cuscus|toad|python|Lost Species|empty|comet|asteroid|gas cloud|dwarf planet|Planet X"


def references(page):
    """A puzzle's foot: the pages of its hints, and the page of its answer."""
    hints, answer = re.search(r"Hints:([\d,]+)·Solution:(\d+?)[A-Z]", page).groups()
    return [int(number) for number in re.findall(r"\d+", hints)], int(answer)


def icons(page):
    """What each icon that stands for something reads as, and where it is."""
    text, found = page.get_textpage(), []
    for match in re.finditer(
        NAMES, "".join(chr(pypdfium2.raw.FPDFText_GetUnicode(text, place)) for place in range(text.count_chars()))
    ):
        first, last = text.get_charbox(match.start()), text.get_charbox(match.end() - 1)
        if pypdfium2.raw.FPDFText_GetFontSize(text, match.start()) > 10.5:
            found.append((match[0], ((first[0] + last[2]) / 2, -(first[1] + first[3]) / 2)))
    return found


def centred(points):
    """The same shape wherever it lies and whatever its size."""
    places = numpy.array([complex(*point) for point in points])
    return (places - places.mean()) / places.std()


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("A5", (148, 210)),
        ("6x9", (152.4, 228.6)),
        ("148x210mm", (148, 210)),
        ("14,8 × 21 cm", (148, 210)),
        ("5.5x8.5in", (139.7, 215.9)),
        ("5x8", (127, 203.2)),
        ("297mm x 210mm", (297, 210)),
        ("170x240", (170, 240)),
    ],
)
def test_paper_sizes_read_as_people_type_them(typed, size):
    assert paper_size(typed) == size


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize(
    ("layout", "paper", "large_print"),
    [
        ("book", "125x195mm", False),
        ("book", "432x195mm", False),
        ("brief", "a5", False),
        ("brief", "6x9", True),
        ("compact", "letter", True),
        ("compact", "432x432mm", True),
        ("sheets", "a5", False),
        ("sheets", "a4", True),
    ],
)
def test_every_puzzle_is_printed_whole_on_its_paper_with_no_fault(name, layout, paper, large_print):
    puzzles = shown(name)
    printed = documents(
        puzzles,
        layout,
        paper,
        large_print=large_print,
        imprint=Imprint("W" * 100, "M" * 60) if layout != "sheets" else OWN,
    )
    assert all_faults(printed) == []
    assert numpy.allclose(opened(printed[0])[0].get_size(), numpy.array(paper_size(paper)) * 72 / 25.4, atol=0.01)
    pages = texts(printed[0])
    for puzzle in puzzles:
        last = next(number for number, page in enumerate(pages) if squeezed(puzzle.record.code) in page)
        first = max(number for number in (last - 1, last) if squeezed(puzzle.name) in pages[number])
        assert first == last or first % 2 == 0, "a puzzle's two pages must face each other"
        text = "".join(pages[first : last + 1])
        assert all(squeezed(f"{number}{clue}") in text for number, clue in enumerate(puzzle.clues, 1))
        assert squeezed(puzzle.words.say_rules().get("lost", "")) in text


@pytest.mark.parametrize("name", SETS)
def test_a_puzzles_foot_and_the_contents_lead_to_the_right_pages(name):
    puzzles = shown(name)
    [book] = documents(puzzles, paper="6x9")
    pages = texts(book)
    contents = pages[page_of(pages, "Contents")]
    assert squeezed(UNOFFICIAL) in contents
    for puzzle in puzzles:
        number = next(number for number, page in enumerate(pages) if squeezed(puzzle.record.code) in page)
        hints, solution = references(pages[number])
        for hint in puzzle.explanation.hints:
            assert any(squeezed(f"{puzzle.number}{hint}")[:60] in pages[number] for number in hints)
        assert squeezed(f"Solution {puzzle.number} · {puzzle.title} page {number}") in pages[solution]
        assert squeezed(puzzle.answer) in pages[solution]
        assert all(squeezed(step.lead)[:40] in "".join(pages[solution:]) for step in puzzle.explanation.steps)
    listed = re.findall(r"((?:First|Second|Third)hints|Solutions|Aworkedexample|Howtosolvethem)(\d+)", contents)
    assert len(listed) == 6
    assert all(title in pages[int(number)] for title, number in listed)


@pytest.mark.parametrize("name", SETS)
def test_the_printed_answer_map_shows_the_solution(name):
    [puzzle] = shown(name, 1)
    *_, answers, _last = opened(documents([puzzle], "compact")[0])
    found = icons(answers)
    spots, places = centred(puzzle.map.board(5, False, 9).middles.values()), centred([place for _, place in found])
    printed = {cell: found[abs(places - spot).argmin()][0] for cell, spot in enumerate(spots, 1)}
    assert printed == {cell: puzzle.words.label(content) for cell, content in puzzle.record.solution.items()}


def test_a_given_cell_shows_only_what_it_holds():
    puzzle = shown("islands")[1]
    crossed = tuple((7, content) for content in puzzle.art.icons if content != "toad")

    def marks(puzzle):
        return [name for name, _ in icons(opened(documents([puzzle], "sheets", "a3")[0])[0])]

    plain, given = marks(puzzle), marks(altered(puzzle, crossed=crossed))
    assert [plain.count(name) - given.count(name) for name in ("toad", "lory", "python")] == [0, 1, 1]


@pytest.mark.parametrize("name", SETS)
def test_a_worksheet_stands_alone_and_gives_nothing_away(name):
    puzzles = shown(name)
    sheets, answers = documents(puzzles, "sheets")
    assert len(sheets.pages) == len(puzzles)
    for puzzle, page in zip(puzzles, texts(sheets)[1:], strict=True):
        meanings = [f"{word}: {text}" for word, text in word_meanings(puzzle.record.clues, puzzle.art.setting.world)]
        assert all(squeezed(text) in page for text in ("Name", "Find", *puzzle.words.say_rules().values(), *meanings))
        assert squeezed(puzzle.answer) in "".join(texts(answers))
    # With other answers, hints and steps, the file is the same to the byte.
    backwards = [
        dict(zip(each.record.solution, reversed(each.record.solution.values()), strict=True)) for each in puzzles
    ]
    others = [altered(each, solution=layout) for each, layout in zip(puzzles, backwards, strict=True)]
    others = with_notes(
        [replace(each, explanation=replace(each.explanation, steps=(), hints=("?",) * 3)) for each in others]
    )
    assert render(documents(others, "sheets")[0], Printing(), "") == render(
        documents(puzzles, "sheets")[0], Printing(), ""
    )


def test_a_worksheet_explains_just_the_words_that_it_uses():
    world = shown("islands")[0].art.setting.world
    inland = Count(("toad",), "inland", 0, 0)
    north = Related(("toad",), "north", world.visible, (1, 1), 1, 1)
    always = [word for word, _ in word_meanings([], world)]
    assert {word for word, _ in word_meanings([inland], world)} - set(always) == {"Inland"}
    assert {word for word, _ in word_meanings([north], world)} >= {
        "In a straight line",
        "Animal",
        "Adjacent",
        "Diamond",
    }


@pytest.mark.parametrize(("layout", "paper"), [("book", "6x9"), ("compact", "a4"), ("sheets", "letter")])
def test_large_print_has_clues_and_rules_at_16_points(layout, paper):
    puzzle = shown("islands")[-1]
    printed = [
        each for page in opened(documents([puzzle], layout, paper, large_print=True)[0]) for each in characters(page)
    ]
    text = "".join(letter for letter, _, _ in printed)
    for sentence in map(squeezed, (*puzzle.clues, *puzzle.words.say_rules().values())):
        start = text.index(sentence)
        assert min(size for _, size, _ in printed[start : start + len(sentence)]) >= 16


@pytest.mark.parametrize(
    ("count", "layout", "paper"),
    [(1, "book", "a4"), (2, "book", "6x9"), (3, "book", "a4"), (1, "compact", "a5"), (7, "compact", "a4")],
)
def test_a_small_book_has_no_nearly_empty_page_and_no_answer_beside_a_puzzle(count, layout, paper):
    [book] = documents(shown("islands", count), layout, paper)
    for page in opened(book):
        grey = pixels(page, 20)
        assert (grey < 250).any(axis=1).mean() > 0.3
    pages = texts(book)
    last_puzzle = max(number for number, page in enumerate(pages) if "Hints:" in page)
    first_answer = next(number for number, page in enumerate(pages) if page.startswith(("Solutions", "Answers")))
    # An open book shows an even page and the next.
    assert first_answer // 2 > last_puzzle // 2
    assert first_answer % 2 == 0


def test_blocks_that_no_page_can_keep_together_are_parted_and_one_too_tall_is_refused():
    page_format = PageFormat(paper_size("a5"))
    tall = Block(Drawing(50, 100), keeps_with_next=True)
    assert len(paginate([tall] * 3, page_format)) == 3
    with pytest.raises(DoesNotFitError, match="taller than a page"):
        paginate([Block(Drawing(50, 300))], page_format)


def test_a_what_if_is_a_numbered_chain_and_a_long_solution_has_a_map_and_runs_on():
    puzzle = shown("islands")[-1]
    filler = "Then this follows, and much else besides. " * 9
    steps = tuple(WordedStep(f"Suppose {place}.", ("First link.", filler), "So not.") for place in range(1, 27))
    long = replace(puzzle, explanation=replace(puzzle.explanation, steps=steps))
    printed = documents([long], paper="a5")
    assert all_faults(printed) == []
    text = "".join(texts(printed[0]))
    assert re.findall(r"Suppose(\d+)\.\1aFirstlink\.", text) == [str(place) for place in range(1, 27)]
    assert text.count("bThenthisfollows") == text.count("Sonot.") == 26
    # The map stands right under the step that it shows, on the same page.
    [page] = [page for page in texts(printed[0]) if "Suppose" in page and "Afterstep" in page]
    before, _, after = page.partition("Afterstep")
    step = re.findall(r"(\d+)bThenthisfollows", before)[-1]
    assert after.startswith(step)
    assert 13 <= int(step) < 20


@pytest.mark.parametrize("layout", ["book", "brief", "compact", "sheets"])
def test_an_ungraded_puzzle_of_many_clues_has_an_answer_but_no_hints(layout):
    puzzle = shown("islands")[-1]
    own = altered(puzzle, code="", level=None, steps=(), hints=(), clues=(puzzle.record.clues * 6)[:24])
    printed = documents([replace(own, explanation=replace(own.explanation, steps=(), hints=(), brief=()))], layout)
    assert all_faults(printed) == []
    text = "".join(page for document in printed for page in texts(document))
    assert "Ungraded" in text
    assert f"area{puzzle.hiding_place}" in text
    assert not re.search("Hints|hints,|Firsthints|code", text)


def test_long_names_of_a_users_own_print_as_typed(tmp_path):
    name = "<b>Moss & Fern</i> WWWWWWWW Ménagerie’s Möwe"
    (tmp_path / "own.toml").write_text(f'name = "{name}"\nrule = "on the coast"\n', encoding="utf-8")
    printed = documents(
        with_notes(numbered([made("lost-species", {"species": str(tmp_path / "own.toml")}, 1, "beginner")])), paper="a5"
    )
    assert all_faults(printed) == []
    assert squeezed(name) in next(page for page in texts(printed[0]) if "Hints:" in page)


@pytest.mark.parametrize(("ink", "most"), [("colour", 0.12), ("saver", 0.06)])
@pytest.mark.parametrize("layout", ["book", "compact"])
def test_pages_are_light_enough_to_print(ink, most, layout):
    for page in opened(documents(shown("islands"), layout, "letter")[0], ink):
        assert 1 - pixels(page, 100).mean() / 255 < most


def test_a_png_is_300_dots_an_inch():
    picture = next(pictures(shown("standard"), OWN, False))
    image = Image.open(BytesIO(drawing_png(picture.drawing, picture.title, "colour", "test")))
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert image.width == pytest.approx(picture.drawing.width / 25.4 * 300, abs=1)


@pytest.mark.parametrize("name", SETS)
def test_an_svg_needs_no_font_and_keeps_its_words(name):
    puzzle = shown(name)[0]
    question, answer = pictures([puzzle], OWN, False)
    for picture, words in ((question, puzzle.clues), (answer, [puzzle.answer])):
        assert faults(picture.drawing, (picture.drawing.width, picture.drawing.height)) == []
        svg = drawing_svg(picture.drawing, picture.title, "colour", "test")
        root = ElementTree.fromstring(svg)
        assert TITLE in root.find("{*}title").text
        assert b"font" not in svg
        assert root.find(".//{*}text") is None
        labels = squeezed("".join(each.get("aria-label", "") for each in root.iter()))
        assert all(squeezed(text) in labels for text in (TITLE, AUTHOR, *words))
        outlines = {f"#{path.get('id')}" for path in root.find("{*}defs") if path.get("d")}
        assert {use.get("{http://www.w3.org/1999/xlink}href") for use in root.iterfind(".//{*}use")} == outlines


def heard(puzzle, place):
    """The labels that a screen reader reads in the puzzle's picture, or the answer's."""
    picture = list(pictures([puzzle], OWN, False))[place]
    root = ElementTree.fromstring(drawing_svg(picture.drawing, picture.title, "colour", "test", picture.readings))
    return [each.get("aria-label") for each in root.iter() if each.get("aria-label")]


def test_an_islands_svg_tells_each_areas_terrain_neighbours_and_given_animal():
    puzzle = shown("islands")[0]
    board, labels = Board(msgspec.to_builtins(puzzle.record.board)), heard(puzzle, 0)
    headings = {"Adjacent": "adjacent", "Across a mountain": "across-mountain"}
    headings |= {f"In a line to the {direction}": direction for direction in DIRECTIONS}
    assert not {"lory", "toad"} & set(labels)
    for cell, area in board.areas.items():
        [label] = [each for each in labels if each.startswith(f"Area {cell}. ")]
        assert label.split(". ")[1:3] == [
            area["terrain"].title(),
            "Inland" if board.inside(cell, "inland") else "On the coast",
        ]
        lists = dict(part.split(": ") for part in label.removesuffix(".").split(". ")[3:])
        for heading, relation in headings.items():
            told = {int(number) for number in re.findall(r"\d+", lists.get(heading, ""))}
            assert told == {other for other in board.cells if board.stands(other, relation, cell)}
        assert lists.get("Given") == (
            puzzle.words.label(puzzle.record.solution[cell]) if cell in puzzle.explanation.given else None
        )
    assert {f"Area {cell}: {puzzle.words.label(each)}." for cell, each in puzzle.record.solution.items()} < set(
        heard(puzzle, 1)
    )


def test_a_skys_svg_tells_each_sectors_neighbours():
    labels = heard(shown("expert")[0], 0)
    assert "Sector 1. Adjacent: 2 and 18. Directly opposite: 10. Ruled out: comet." in labels
    assert "Sector 13. Adjacent: 12 and 14. Directly opposite: 4." in labels
