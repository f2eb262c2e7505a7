"""Books, worksheets, covers and pictures, read back from the files. A paperback is measured in inches."""

import re
from dataclasses import replace
from functools import cache
from io import BytesIO
from xml.etree import ElementTree

import msgspec
import numpy
import pypdfium2
import pytest
from PIL import Image

from publisher.errors import FieldpressError
from publisher.games.catalogue import GAMES, art_for
from publisher.model.clues import Count, Related
from publisher.pages.art import UNOFFICIAL
from publisher.pages.book.book import Manuscript
from publisher.pages.book.cover import cover
from publisher.pages.book.images import pictures
from publisher.pages.book.imprint import Imprint
from publisher.pages.book.layouts import BookOptions, lay_out
from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.pagination import Block, paginate
from publisher.pages.book.paper_sizes import paper_size
from publisher.pages.book.print_on_demand import least_gutter
from publisher.pages.book.puzzle import numbered
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Printing, render
from publisher.paper.previews import drawing_png
from publisher.paper.proofreader import Proofreader, faults
from publisher.paper.svg import drawing_svg
from publisher.puzzles.book_plan import Order
from publisher.text.solutions.explanation import WordedStep, explain_order
from publisher.text.word_meanings import word_meanings

SETS = {
    "islands": ("lost-species", [("narrow", "starter"), ("round", "beginner"), ("random", "genius")]),
    "standard": ("planet-x", [("standard", "starter"), ("standard", "experienced")]),
    "expert": ("planet-x", [("expert", "beginner")]),
}
TITLE, AUTHOR = 'Tom & Zoë’s <b>{Island}</b> "Logic"', "Ann O'Nym"
OWN = Imprint(TITLE, AUTHOR)
NAMES = "lory|cuscus|toad|python|Lost Species|truly empty|comet|asteroid|gas cloud|dwarf planet|Planet X"


def made(game, choices, seed, level):
    explanation = explain_order(Order(GAMES[game], choices, seed, level, "b"))
    return explanation, art_for(GAMES[game].restore(explanation.record.board, explanation.record.species))


@cache
def puzzles_of(name):
    game, orders = SETS[name]
    option = "sky" if game == "planet-x" else "island"
    return [made(game, {option: board}, seed, level) for seed, (board, level) in enumerate(orders, 100)]


def shown(name, count=None):
    """With a `count`, the set's puzzles are repeated, easiest first."""
    puzzles = puzzles_of(name)
    return numbered(puzzles[place * len(puzzles) // count] for place in range(count)) if count else numbered(puzzles)


def altered(puzzle, **fields):
    record = msgspec.structs.replace(puzzle.record, **fields)
    return replace(puzzle, explanation=replace(puzzle.explanation, record=record))


def documents(puzzles, layout="book", paper="a4", **options):
    """Any puzzle will do for the worked example."""
    example = shown("standard" if puzzles[0].art.is_sky else "islands")[0]
    return lay_out(puzzles, lambda: example, BookOptions(layout, paper_size(paper), **options)).documents


def opened(document, ink="colour"):
    return pypdfium2.PdfDocument(render(document, Printing(ink=ink), "test"))


def squeezed(text):
    return re.sub(r"[\s\ufffe\x02-]", "", text)


def texts(document):
    """By page number."""
    return ["", *(squeezed(page.get_textpage().get_text_range()) for page in opened(document))]


def references(page):
    """A puzzle's foot: the pages of its hints, and the page of its answer."""
    hints, answer = re.search(r"Hints:([\d,and]+)·(?:Solution|Answer):(\d+)", page).groups()
    return [int(number) for number in re.findall(r"\d+", hints)], int(answer)


def all_faults(documents):
    reader = Proofreader()
    return [fault for each in documents for page in each.pages for fault in reader.faults(page.drawing, each.size)]


def pixels(page, dots_per_inch):
    return numpy.asarray(page.render(scale=dots_per_inch / 72).to_pil().convert("L"))


def margins(page, dots_per_inch=50):
    """Left, right, top and bottom."""
    ink = pixels(page, dots_per_inch) < 250
    sides = (ink.any(axis=0), ink.any(axis=0)[::-1], ink.any(axis=1), ink.any(axis=1)[::-1])
    return [side.argmax() / dots_per_inch for side in sides]


def characters(page):
    """Each character that is not a space, with its size in points and its box."""
    text = page.get_textpage()
    found = [(chr(pypdfium2.raw.FPDFText_GetUnicode(text, place)), place) for place in range(text.count_chars())]
    return [
        (letter, pypdfium2.raw.FPDFText_GetFontSize(text, place), text.get_charbox(place))
        for letter, place in found
        if squeezed(letter)
    ]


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
        ("book", "6x9", True),
        ("book", "432x195mm", False),
        ("compact", "a5", False),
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
        assert squeezed(puzzle.art.rule_texts.get("lost", "")) in text


@pytest.mark.parametrize("name", SETS)
def test_a_puzzles_foot_and_the_contents_lead_to_the_right_pages(name):
    puzzles = shown(name)
    [book] = documents(puzzles, paper="6x9")
    pages = texts(book)
    assert squeezed(UNOFFICIAL) in pages[2]
    for puzzle in puzzles:
        number = next(number for number, page in enumerate(pages) if squeezed(puzzle.record.code) in page)
        hints, solution = references(pages[number].removesuffix(str(number)))
        for hint in puzzle.explanation.hints:
            assert any(squeezed(f"{puzzle.number}{hint}")[:60] in pages[number] for number in hints)
        assert squeezed(f"Solution {puzzle.number}{puzzle.answer}") in pages[solution]
        assert all(squeezed(step.lead)[:40] in "".join(pages[solution:]) for step in puzzle.explanation.steps)
    listed = re.findall(r"((?:First|Second|Third)hints|Solutions|Aworkedexample|Howtosolvethem)(\d+)", pages[2])
    assert len(listed) == 6
    assert all(title in pages[int(number)] for title, number in listed)


@pytest.mark.parametrize("name", SETS)
def test_the_printed_answer_map_shows_the_solution(name):
    [puzzle] = shown(name, 1)
    *_, answers = opened(documents([puzzle], "compact")[0])
    found = icons(answers)
    spots, places = centred(puzzle.map.board(5, False, 9).middles.values()), centred([place for _, place in found])
    printed = {cell: found[abs(places - spot).argmin()][0] for cell, spot in enumerate(spots, 1)}
    assert printed == {cell: puzzle.art.name_of(content) for cell, content in puzzle.record.solution.items()}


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
        assert all(squeezed(text) in page for text in ("Name", "Find", *puzzle.art.rule_texts.values(), *meanings))
        assert squeezed(puzzle.answer) in "".join(texts(answers))
    # With other answers, hints and steps, the file is the same to the byte.
    backwards = [
        dict(zip(each.record.solution, reversed(each.record.solution.values()), strict=True)) for each in puzzles
    ]
    others = [altered(each, solution=layout, hints=("?",) * 3) for each, layout in zip(puzzles, backwards, strict=True)]
    others = [replace(each, explanation=replace(each.explanation, steps=())) for each in others]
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
    for sentence in map(squeezed, (*puzzle.clues, *puzzle.art.rule_texts.values())):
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


@pytest.fixture(scope="module")
def paperback():
    return documents(shown("islands", 100), "compact", "6x9", bind=True, imprint=OWN)


def test_a_hundred_compact_puzzles_take_at_most_150_pages(paperback):
    pages = texts(paperback[0])
    assert len(pages) - 1 <= 150
    answers = [len(re.findall(r"Puzzle\d+", page)) for page in pages if page.startswith("Answers")]
    assert sum(answers) == 100
    assert min(answers[:-1]) >= 6


def test_a_paperback_has_a_copyright_page_and_names_the_game_only_in_its_credit(paperback):
    inside, outside = map(texts, paperback)
    assert all(squeezed(words) in page for words in (TITLE, AUTHOR) for page in (inside[1], inside[2], outside[1]))
    assert squeezed(f"Copyright © {AUTHOR}") in inside[2]
    assert [page.count("TheSearchfor") for page in (*inside, *outside) if "TheSearchfor" in page] == [1, 1]
    assert all(squeezed(UNOFFICIAL) in page for page in (inside[2], outside[1]))
    for document in paperback:
        pdf = render(document, Printing(), "test")
        assert not re.search(rb"/Outlines|/Annots|/SMask|/ca |Helvetica", pdf)
        assert pypdfium2.PdfDocument(pdf).get_metadata_dict()["Title"] == ""


@pytest.mark.parametrize(("pages", "inches"), [(150, 0.375), (152, 0.5), (302, 0.625), (502, 0.75), (702, 0.875)])
def test_the_gutter_follows_the_page_count(pages, inches):
    assert least_gutter(pages) == pytest.approx(inches * 25.4)


@pytest.mark.parametrize(
    ("count", "layout", "paper", "inside"), [(5, "book", "6x9", 0.375), (140, "compact", "a4", 0.5)]
)
def test_a_paperbacks_margins_are_mirrored_and_wide_enough(count, layout, paper, inside):
    pdf = opened(documents(shown("standard", count), layout, paper, bind=True)[0])
    assert len(pdf) % 2 == 0
    assert len(pdf) >= 24
    assert (len(pdf) > 150) == (inside == 0.5)
    for number in (*range(1, 13), len(pdf) - 1, len(pdf)):
        left, right, top, bottom = margins(pdf[number - 1])
        inner, outer = (left, right) if number % 2 else (right, left)
        assert inner >= inside + 0.1
        assert min(outer, top, bottom) >= 0.25
    assert margins(pdf[2])[0] > margins(pdf[3])[0]


def test_a_book_that_grows_past_a_gutters_limit_is_set_again(monkeypatch):
    monkeypatch.setattr("publisher.pages.book.print_on_demand._GUTTERS", {26: 0.375, 828: 0.875})
    pdf = opened(documents(shown("standard", 24), "compact", "6x9", bind=True)[0])
    assert margins(pdf[2])[0] >= 0.875


@pytest.mark.parametrize(("pages", "has_spine_text"), [(24, False), (78, False), (110, True), (828, True)])
@pytest.mark.parametrize("name", ["islands", "expert"])
def test_the_cover_has_bleed_a_spine_and_room_for_a_barcode(name, pages, has_spine_text):
    puzzles = shown(name)
    wrap = cover(Manuscript(puzzles, puzzles[0], OWN, True), paper_size("6x9"), pages, False)
    [page], spine = opened(wrap, "saver"), pages * 0.002252
    assert all_faults([wrap]) == []
    assert numpy.allclose(page.get_size(), ((12.25 + spine) * 72, 9.25 * 72), atol=0.01)
    boxes = numpy.array([box for _, _, box in characters(page)]) / 72
    on_spine = boxes[(boxes[:, 2] > 6.125) & (boxes[:, 0] < 6.125 + spine)]
    assert bool(len(on_spine)) == has_spine_text
    assert all(left >= 6.1875 and right <= 6.0625 + spine for left, _, right, _ in on_spine)
    assert boxes.min() >= 0.375
    assert (boxes[:, 2:] <= (11.875 + spine, 8.875)).all()
    grey = pixels(page, 40)
    assert grey[307:355, 155:235].min() == 255
    assert grey[1, 1] == grey[1, -2] < 90


@pytest.mark.parametrize(
    ("count", "options", "advice"),
    [
        (
            1,
            {"layout": "compact", "bind": True},
            r"needs 24\. Use more puzzles \(\d+ are sure to be enough\), or leave out --bind",
        ),
        (
            1,
            {"layout": "sheets", "paper": "125x330mm", "large_print": True},
            "--paper (a4|letter).*without --large-print",
        ),
    ],
)
def test_a_refusal_says_what_would_work(count, options, advice):
    with pytest.raises(FieldpressError, match=advice) as refusal:
        documents(shown("expert", count), **options)
    enough, paper = re.search(r"(\d+) are sure|--paper (\w+)", str(refusal.value)).groups()
    assert documents(shown("expert", int(enough or count)), **(options | {"paper": paper or "a4"}))


def test_a_book_too_thick_to_bind_is_refused(monkeypatch):
    monkeypatch.setattr("publisher.pages.book.print_on_demand.MOST_PAGES", 26)
    with pytest.raises(FieldpressError, match=r"may have 26\. Use --layout compact, or at most \d+ puzzles"):
        documents(shown("standard", 14), bind=True)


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
    assert f"Afterstep{long.explanation.halfway}" in text


@pytest.mark.parametrize("layout", ["book", "compact", "sheets"])
def test_an_ungraded_puzzle_of_many_clues_has_an_answer_but_no_hints(layout):
    puzzle = shown("islands")[-1]
    own = altered(puzzle, code="", level=None, steps=(), hints=(), clues=(puzzle.record.clues * 6)[:24])
    printed = documents([replace(own, explanation=replace(own.explanation, steps=()))], layout)
    assert all_faults(printed) == []
    text = "".join(page for document in printed for page in texts(document))
    assert "Ungraded" in text
    assert squeezed(puzzle.hiding_place) in text
    assert not re.search("[Hh]ints|code", text)


def test_long_names_of_a_users_own_print_as_typed(tmp_path):
    name = "<b>Moss & Fern</i> WWWWWWWW Ménagerie’s Möwe"
    (tmp_path / "own.toml").write_text(f'name = "{name}"\nrule = "on the coast"\n', encoding="utf-8")
    printed = documents(
        numbered([made("lost-species", {"species": str(tmp_path / "own.toml")}, 1, "beginner")]), paper="a5"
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
