"""Chapters, lessons, field notes, hidden messages, links and the one page design, read back from the PDF."""

import ctypes
import re
from itertools import product

import msgspec
import pypdfium2
import pytest

from made_books import all_faults, altered, characters, documents, opened, page_of, shown, squeezed, texts
from publisher.games.catalogue import GAMES, art_for
from publisher.games.lost_species.shipped import SPECIES
from publisher.model.puzzle_record import LEVELS, TWISTS
from publisher.pages.book.field_notes import CAMP_NOTES
from publisher.pages.book.lessons import lesson_of, small_examples
from publisher.pages.book.manuscript import Chapter
from publisher.pages.book.story import with_letters
from publisher.text.solutions.lessons import TAUGHT, lesson
from reference import Board


@pytest.fixture(scope="module")
def mixed():
    """A book's puzzles, its PDF, and its pages' text."""
    puzzles = shown("new islands standard")
    parts = [(puzzles[:1], "", "A"), (puzzles[1:5], "", "Zé, 4u!"), (puzzles[5:], "<b>Own</b> {title}", "")]
    chapters = [Chapter(with_letters(each, message), title, message) for each, title, message in parts]
    [book] = documents(chapters, "brief", "6x9")
    assert all_faults([book]) == []
    return [puzzle for chapter in chapters for puzzle in chapter.puzzles], book, texts(book)


def links(pdf, number):
    """The pages that a page's links lead to."""
    raw, page, place, link, found = pypdfium2.raw, pdf[number - 1], ctypes.c_int(0), pypdfium2.raw.FPDF_LINK(), set()
    while raw.FPDFLink_Enumerate(page, place, link):
        found.add(raw.FPDFDest_GetDestPageIndex(pdf, raw.FPDFLink_GetDest(pdf, link)) + 1)
    return found


def test_the_answers_letters_spell_the_message_and_no_wrong_answer_gives_its_letter(mixed):
    puzzles, _, pages = mixed
    spelt = ""
    for puzzle in puzzles[:5]:
        strip = pages[page_of(pages, puzzle.record.code)].partition("Letter:")[2]
        pattern = "".join(f"{cell}(.)" for cell in puzzle.record.solution)
        letters = re.match(pattern, strip).groups()
        assert len(set(letters)) == len(letters)
        [cell] = [cell for cell, content in puzzle.record.solution.items() if content == "lost"]
        spelt += letters[cell - 1]
        assert sum(each.isdigit() for each in letters) != 1
        assert squeezed(f"Its letter is {spelt[-1]}.") in pages[page_of(pages, f"Solution {puzzle.number} ·")]
    assert spelt == "AZÉ4U"
    assert [number for number, page in enumerate(pages) if "ZÉ,4U!" in page] == [len(pages) - 1]


def test_each_chapter_teaches_only_what_is_new(mixed):
    puzzles, _, pages = mixed
    starts = [page_of(pages, f"Chapter {number} ·") for number in (1, 2, 3)]
    ends = [page_of(pages, puzzles[place].record.code) for place in (0, 1, 5)]
    openings = ["".join(pages[start:end]) for start, end in zip(starts, ends, strict=True)]

    def taught(words):
        return [number for number, text in enumerate(openings, 1) if squeezed(words) in text]

    topics = ("junior", "starter", "witnesses", "experienced", "conditions")
    assert [taught(lesson_of(topic, "", "").teaching) for topic in topics] == [[1], [2], [2], [3], []]
    assert taught("The four lories form a diamond") == [2]
    assert taught("Directly opposite") == taught("<b>Own</b> {title}") == [3]
    for puzzle in puzzles:
        assert len(taught(puzzle.phrases.facts)) == 1


def test_the_front_teaches_every_idea_that_a_solution_uses_and_keeps_its_example_in_view(mixed):
    puzzles, _, pages = mixed
    front = "".join(pages[: page_of(pages, "Chapter 1 ·")])
    used = {idea for puzzle in puzzles for idea in puzzle.explanation.ideas}
    assert {idea for idea in TAUGHT if squeezed(lesson(idea).teaching) in front} == used & set(TAUGHT) != set()
    example, left = shown("islands")[0], page_of(pages, "This puzzle is not one of")
    assert left % 2 == 0
    assert all(
        squeezed(each) in pages[left] for each in (*example.clues, *example.words.say_rules().values(), "After step")
    )
    assert all(squeezed(step.lead) in pages[left + 1] for step in example.explanation.steps)


def test_witnesses_have_a_line_each_and_a_junior_page_has_no_rules(mixed):
    (junior, witnessed, *_), _, pages = mixed
    page = pages[page_of(pages, witnessed.record.code)]
    assert re.search(r"mistaken\.Theguide:“.+”Thecook:“.+”Thepilot:“.+”.*Mistaken:", page)
    assert squeezed(witnessed.explanation.verdict) in pages[page_of(pages, "Solution 2 ·")]
    page = pages[page_of(pages, junior.record.code)]
    assert all(
        f"{total}" + squeezed(junior.words.tally(name).partition(" ")[2]) in page
        for name, total in junior.record.totals.items()
    )
    assert not re.search("Rules|diamond|mountain", page)
    assert "truly" not in "".join(pages)


def test_a_loose_book_links_its_contents_and_each_puzzle_to_its_hints_and_solution_and_back(mixed):
    puzzles, book, pages = mixed
    pdf, contents = opened(book), page_of(pages, "Contents")
    assert {page_of(pages, f"Chapter {number} ·") for number in (1, 2, 3)} < links(pdf, contents)
    for puzzle in puzzles:
        own = page_of(pages, puzzle.record.code)
        helps = {page_of(pages, f"{puzzle.number}{hint}"[:60]) for hint in puzzle.explanation.hints}
        helps.add(page_of(pages, f"Solution {puzzle.number} ·"))
        assert helps <= links(pdf, own)
        assert all(own in links(pdf, number) for number in helps)


def test_no_page_shows_two_hints_of_one_puzzle_in_a_book_of_six():
    pages = texts(documents(shown("islands standard expert"), "compact")[0])
    assert len({page_of(pages[4:], f"{name} hints") for name in ("First", "Second", "Third")}) == 3


def test_brief_solutions_and_hints_take_at_most_two_fifths_of_a_book():
    puzzles = shown("islands standard", 40)
    pages = texts(documents(puzzles, "brief", "6x9", bind=True)[0])
    first = max(number for number, page in enumerate(pages) if page.startswith("Firsthints"))
    assert (len(pages) - first) / (len(pages) - 1) <= 0.4
    counts = [count for page in pages if (count := len(re.findall(r"Solution\d+·", page)))]
    assert sum(counts) == 40
    assert min(counts[:-1]) >= 2
    assert all(squeezed(each) in "".join(pages[first:]) for puzzle in puzzles for each in puzzle.explanation.brief)


@pytest.mark.parametrize("paper", ["a5", "a4"])
def test_every_puzzle_has_the_same_type_and_order_however_long_it_is(paper):
    *puzzles, last = shown("islands", 12)
    puzzles.append(altered(last, clues=(last.record.clues * 6)[:24]))
    [book] = documents(puzzles, "compact", paper)
    pdf, pages, sizes = opened(book), texts(book), set()
    for puzzle in puzzles:
        number = page_of(pages, f"{puzzle.name} · {puzzle.art.quarry}")
        printed = characters(pdf[number - 1])
        text = "".join(letter for letter, _, _ in printed)
        places = [text.index(squeezed(each)) for each in (puzzle.title, puzzle.note, puzzle.clues[0])]
        assert places == sorted(places)
        sizes.add(tuple(printed[place][1] for place in places))
    assert len(sizes) == 1


@pytest.mark.parametrize("sets", ["islands", "standard", "islands standard"])
def test_no_title_or_field_note_comes_twice_in_a_hundred(sets):
    puzzles = shown(sets, 100)
    assert len({puzzle.title for puzzle in puzzles}) == len({puzzle.note for puzzle in puzzles}) == 100


@pytest.mark.parametrize("name", ["islands", "standard"])
def test_a_field_note_is_two_lines_that_name_nothing_on_a_map(name):
    puzzle = shown(name)[0]
    world, words = puzzle.world, puzzle.words
    names = [words.name(content, plural) for content in world.visible for plural in (False, True)]
    banned = "|".join([*names, *world.regions, "empty", "mountain", "north", "south", "area", "sector", r"\d"])
    for note in (*CAMP_NOTES, *puzzle.phrases.field_notes):
        assert note.count("\n") == 2
        assert not re.search(rf"\b({banned})", note, re.IGNORECASE)


def test_each_of_our_species_has_its_own_facts_and_a_users_has_none(tmp_path):
    (tmp_path / "own.toml").write_text('name = "Moss Dragon"\nrule = "on the coast"\nid = "siau-scops-owl"\n')
    settings = [
        GAMES["lost-species"].choose({"species": each}, 1)[1] for each in (*SPECIES, str(tmp_path / "own.toml"))
    ]
    *ours, own = (art_for(setting).puzzle_phrases for setting in settings)
    assert len({each.facts for each in ours} - {""}) == 6
    assert own.facts == ""
    assert "real" not in own.introduction


EXAMPLES = {topic: lesson_of(topic, "one", "other").example for topic in (*LEVELS, *TWISTS)}
EXAMPLES |= {idea.name: example for idea, example in small_examples("one", "other").items()}


@pytest.mark.parametrize("topic", EXAMPLES)
def test_a_small_example_shows_just_what_follows_from_its_clues(topic):
    example = EXAMPLES[topic]
    board, clues = Board({"sectors": example.cells}), msgspec.json.decode(msgspec.json.encode(example.clues))
    rows = product(("one", "other", "empty"), repeat=example.cells)
    layouts = [dict(enumerate(row, 1)) for row in rows if row.count("one") <= 2]
    fits = [
        layout
        for layout in layouts
        if example.given.items() <= layout.items() and all(board.is_true(clue, layout) for clue in clues)
    ]
    assert fits
    possible = {cell: {layout[cell] for layout in fits} for cell in board.cells}
    assert {cell: min(left) for cell, left in possible.items() if len(left) == 1} == {**example.given, **example.found}
    assert [cell for cell, left in possible.items() if example.mark not in left and len(left) > 1] == [*example.crossed]
