"""`fieldpress book`, on books of a few skies, which are quick to make."""

import json
import re
import tomllib
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from publisher.cli.book_file import BookFile, read_book_file
from publisher.cli.book_picture import cover_picture
from publisher.cli.book_press import Draft, DraftChapter, manuscript_of
from publisher.cli.book_template import book_toml, usual_chapters
from publisher.cli.puzzle_sources import Workshop
from publisher.editions.catalogue import NEWEST
from publisher.errors import FieldpressWarning
from publisher.games.catalogue import GAMES
from publisher.model.puzzle_record import LEVELS, TWISTS
from publisher.pages.book.imprint import Imprint
from publisher.pages.book.layouts import Form
from publisher.pages.book.paper_sizes import paper_size
from publisher.pages.book.story import letters_of
from publisher.paper.boxes import Box
from publisher.puzzles.book_plan import Order
from publisher.text.solutions.explanation import explain_order
from publisher.translation import LANGUAGES, language, printing_in
from reading import page_texts

SKIES = '[[chapter]]\nsky = "standard"\ncount = 2\n'
TINY = f'seed = 3\nedition = "b"\n{SKIES}'


_MADE = {}


@pytest.fixture(autouse=True)
def each_puzzle_made_once(monkeypatch):
    def made(order):
        if (key := (repr(order), language())) not in _MADE:
            _MADE[key] = explain_order(order)
        return _MADE[key]

    monkeypatch.setattr("publisher.cli.puzzle_sources.explain_order", made)


@pytest.fixture
def make(command, tmp_path):
    """Saves a book file and makes its book, or gives the refusal."""

    def run(text, *options, name="book.toml", into="out"):
        (tmp_path / name).write_text(text, "utf-8")
        return command("book", tmp_path / name, "--jobs", 1, "-o", tmp_path / into, *options)

    return run


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def records(folder):
    return [json.loads(line) for line in (folder / "puzzles.jsonl").read_bytes().splitlines()]


def test_the_written_file_makes_that_very_book_with_the_authors_own_words(make, command, tmp_path):
    Image.new("RGBA", (1500, 1500), (200, 0, 0, 255)).save(tmp_path / "my cover.png")
    make(TINY, into="first")
    words = {"title": 'Q&A <i>"{x}"</i> \\', "subtitle": "Süß #1", "author": "A. Setter", "isbn": "978-0-306-40615-7"}
    text = "".join(f"{key} = {json.dumps(value)}\n" for key, value in words.items()) + (
        'year = 2031\nblurb = "Buy me."\nintroduction = """\nOne\nparagraph.\n\nAnother.\n"""\npaper = "6x9"\n'
        'bind = true\nstock = "cream"\ncover_colour = "navy"\ncover_picture = "my cover.png"\nedition = "b"\n'
        '[[chapter]]\nsky = "standard"\nmessage = "a sky, ok!"\n'
        '[[chapter]]\ntitle = "Old ones"\nfiles = ["first/puzzles.jsonl"]\nmessage = "Hi"\n'
    )
    assert "Order black ink on cream paper" in make(text).stdout
    assert command("book", tmp_path / "out/book.toml", "--jobs", 1, "-o", tmp_path / "again").exit_code == 0
    assert files(tmp_path / "again") == files(tmp_path / "out")
    assert records(tmp_path / "out")[6:] == records(tmp_path / "first")
    inside, [outside] = " ".join(page_texts(tmp_path / "out/puzzles.pdf")), page_texts(tmp_path / "out/cover.pdf")
    assert all(each in inside for each in (*words.values(), "© 2031 A. Setter", "One paragraph. Another.", "Old ones"))
    assert all(each in outside for each in (words["title"], words["subtitle"], "Buy me."))
    picture = pypdfium2.PdfDocument(tmp_path / "out/cover.pdf")[0].render(scale=0.2).to_pil()
    assert picture.getpixel((1, 1)) == (0, 0, 128)
    assert picture.getpixel((picture.width * 3 // 4, picture.height // 2)) == pytest.approx((200, 0, 0), abs=3)


def test_an_edited_file_is_never_replaced_and_revises_its_own_book(make, command, tmp_path):
    make(TINY)
    own, before = tmp_path / "out/book.toml", records(tmp_path / "out")
    edited = own.read_text("utf-8").replace("count = 2", "count = 3") + "# My notes\n"
    own.write_text(edited, "utf-8")
    assert "never replaced" in make(TINY, "--force").stderr
    for _ in range(2):
        assert command("book", own, "-o", own.parent).exit_code == 0
    assert len(records(own.parent)) == 3 > len(before)
    assert "never replaced" in make(TINY, "--force").stderr
    assert command("puzzles", own.parent / "puzzles.jsonl", "-o", own.parent, "--force").exit_code == 0
    assert own.read_text("utf-8") == edited


def test_another_seed_is_another_book_and_a_book_never_replaces_what_it_is_made_from(make, tmp_path):
    make(TINY)
    before = records(tmp_path / "out")
    assert "--force" in make(TINY.replace("seed = 3", "seed = 4"), name="out/book.toml").stderr
    assert "would replace it" in make(f'avoid = "puzzles.jsonl"\n{TINY}', "--force", name="out/book.toml").stderr
    assert records(tmp_path / "out") == before


def test_a_file_with_no_seed_is_told_which_keeps_its_puzzles(make, tmp_path):
    seed = re.search(r"seed = \d+", make(f'edition = "b"\n{SKIES}', into=".").stdout)[0]
    make(f'{seed}\nedition = "b"\n{SKIES}', name="other.toml")
    assert records(tmp_path / "out") == records(tmp_path)


def test_avoid_and_the_authors_own_puzzles_keep_their_answers_out_of_new_chapters(make, tmp_path):
    make(TINY, into="one")
    make(f'avoid = ["one/puzzles.jsonl"]\n{TINY}', into="two")
    (tmp_path / "mine.txt").write_text("\n".join(clue["text"] for clue in records(tmp_path / "one")[0]["clues"]))
    make(f'{TINY}[[chapter]]\ngame = "planet-x"\nfiles = "mine.txt"\n', into="three")
    one, two, three = ([str(each["solution"]) for each in records(tmp_path / name)] for name in ("one", "two", "three"))
    assert len({*one, *two}) == 4
    assert len(set(three)) == 3
    assert three[2] == one[0]
    assert "repeats a puzzle" in make('[[chapter]]\nfiles = ["one", "one/puzzles.jsonl"]\n').stderr
    assert "has 3 letters, and the chapter has 2" in make('[[chapter]]\nfiles = "one"\nmessage = "abc"\n').stderr


def test_the_language_changes_no_puzzle_and_no_record(make, tmp_path):
    make(TINY, into="en")
    make(TINY, "--lang", "de", into="de")
    assert records(tmp_path / "de") == records(tmp_path / "en")
    assert "Sektor" in " ".join(page_texts(tmp_path / "de/puzzles.pdf"))
    assert tomllib.loads((tmp_path / "de/book.toml").read_text("utf-8"))["lang"] == "de"


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_usual_book_adds_one_thing_at_a_time_and_its_messages_fit(code):
    with printing_in(code):
        chapters = usual_chapters(NEWEST.puzzles())
    assert sum(chapter.count for chapter in chapters) == 40
    assert all(len(letters_of(chapter.message)) == chapter.count for chapter in chapters)
    seen = {None, chapters[0].game}
    for chapter in chapters:
        assert len({chapter.level, chapter.twist, chapter.game} - seen) == 1
        seen |= {chapter.level, chapter.twist, chapter.game}
    assert seen >= {*LEVELS, *TWISTS}


def test_every_line_that_the_written_file_suggests_can_be_used(tmp_path):
    (tmp_path / "book.toml").write_text(TINY)
    written = book_toml(read_book_file(tmp_path / "book.toml"), tmp_path).decode()
    (tmp_path / "cover.jpg").touch()
    (tmp_path / "book.toml").write_text(
        re.sub(r"(?m)^# (\w+ = )", r"\1", written).replace("../volume-1/puzzles.jsonl", ".")
    )
    assert all(
        value
        for key, value in vars(read_book_file(tmp_path / "book.toml")).items()
        if key not in ("bind", "large_print")
    )


def test_keys_and_values_read_as_people_type_them(tmp_path):
    (tmp_path / "a.toml").write_text(
        'large_print = true\nyear = 2031\ntitle = "1984"\n[[chapter]]\ngame = "planet-x"\ncount = 6\n'
    )
    (tmp_path / "b.toml").write_text(
        'Large-Print = "Yes"\nYEAR = "2031"\ntitle = 1984\n[Chapter]\ngame = " Planet X"\ntwist = ""\n'
    )
    one, other = (book_toml(read_book_file(tmp_path / name), tmp_path) for name in ("a.toml", "b.toml"))
    assert one == other


def test_a_cover_picture_is_turned_upright_and_one_under_300_dots_an_inch_gets_a_warning(tmp_path):
    picture, turned = Image.new("RGB", (500, 250), "white"), Image.Exif()
    picture.paste("black", (0, 0, 250, 250))
    turned[0x0112] = 6  # As a phone held upright saves it: the left half is the top.
    picture.save(tmp_path / "phone.jpg", exif=turned)
    with pytest.warns(FieldpressWarning, match="250 dots an inch.*at least 300 x 600 pixels"):
        cut = Image.open(BytesIO(cover_picture(tmp_path / "phone.jpg", Box(0, 0, 25.4, 50.8)))).convert("L")
    assert [cut.getpixel(point) for point in ((240, 10), (10, 490))] == [0, 255]


def test_an_empty_file_asks_for_the_usual_book(tmp_path):
    (tmp_path / "book.toml").touch()
    assert read_book_file(tmp_path / "book.toml") == BookFile()


def test_the_worked_example_is_never_one_of_the_books_puzzles():
    def example_for(puzzle):
        draft = Draft([DraftChapter([puzzle])], Imprint(), "maps", Form(paper_size("a4")))
        return manuscript_of(draft, Workshop()).examples[0].explanation

    usual = example_for(Workshop().make([Order(GAMES["planet-x"], {}, 1, "starter", "b")])[0])
    assert example_for(usual).record.solution != usual.record.solution


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('# titel = 1\nblurb = """\ntitel = 2\n"""\ntitel = "x"', "line 5: unknown key 'titel'. Did you mean title?"),
        ('cover_color = "red"', "Did you mean cover_colour?"),
        ("\n[[chapters]]", "line 2: unknown key 'chapters'. Did you mean chapter?"),
        ("[[chapter]]\ncount = 1\n[[chapter]]\n\ncount = 0", "line 5: count must be a whole number from 1 to 500"),
        ('[[chapter]]\nlevel = "genious"', "line 2: level cannot be 'genious'. Did you mean genius?"),
        ('[[chapter]]\npaper = "a5"', "line 2: paper belongs above the first [[chapter]]"),
        ("count = 3", "line 1: count belongs under"),
        ('[[chapter]]\ncount = 3\nmessage = "ECHIDNA"', "line 3: the message 'ECHIDNA' has 7 letters"),
        ('[[chapter]]\nmessage = "?!"', "no letters"),
        ('\n[[chapter]]\nlevel = "starter"\ntwist = "witnesses"', "line 2: A starter puzzle takes no twist"),
        ('[[chapter]]\nsky = "expert"\nisland = "round"', "line 2: sky does not apply to lost-species"),
        ('[[chapter]]\nspecies = "dodo"', "Unknown species"),
        ('[[chapter]]\nfiles = "book.toml"\ncount = 2', "line 3: count cannot be used with files"),
        ('[[chapter]]\nfiles = ["missing.txt"]', "line 2: files: there is no file"),
        ("[[chapter]]\ncount = 300\n[[chapter]]\ncount = 201", "at most 500"),
        ("chapter = 3", "[[chapter]]"),
        ('title = "a"\nTitle = "b"', "title is given twice"),
        ('title = "李"', "line 1: title contains"),
        ('title = ["a"]', "must be text"),
        ('bind = "maybe"', "true or false"),
        ("year = true", "whole number"),
        ("seed = 1.5", "whole number"),
        ('isbn = "978-0-306-40615-8"', "does not check"),
        ('isbn = "12345"', "13 digits"),
        ('paper = "quarto"', "line 1: paper 'quarto' is not a size"),
        ('cover_colour = "greenish"', "is not a colour"),
        ('bind = true\nstock = "cream"\nink = "colour"', "only black ink"),
        ('bind = true\ncover_picture = "book.toml"', "as a picture"),
        ('bind = true\ncover_picture = "small.png"', "too coarse to print: it has 300 x 200 pixels"),
        ('title = "unclosed', "line 1"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_writes_nothing(make, tmp_path, text, message):
    Image.new("RGB", (300, 200)).save(tmp_path / "small.png")
    result = make(text)
    assert result.exit_code == 1
    assert message in result.stderr
    assert not (tmp_path / "out").exists()
