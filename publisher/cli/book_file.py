"""Reads a book.toml. Every key is optional, and a refusal names its line."""

import os.path
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from publisher.dealing.game import Choices, Option
from publisher.editions.catalogue import EDITIONS
from publisher.errors import FieldpressError
from publisher.files import naming, parse_toml
from publisher.games.catalogue import GAMES
from publisher.model.codes import LARGEST_SEED
from publisher.model.puzzle_record import LEVELS, TWISTS, Twist
from publisher.pages.book.imprint import checked_colour, checked_isbn, checked_text
from publisher.pages.book.manuscript import SOLUTIONS, Solutions
from publisher.pages.book.paper_sizes import paper_size
from publisher.pages.book.print_on_demand import STOCKS
from publisher.pages.book.story import check_message, letters_of
from publisher.paper.pdf import INKS
from publisher.puzzles.book_plan import MIXED, MOST_PUZZLES
from publisher.translation import ENGLISH, LANGUAGES

BOOK_FILE = "book.toml"

_USUAL_COUNT = 6
_TEXT_OR_COMMENT = re.compile(r"""#.*|\"\"\"[\s\S]*?\"\"\"|'''[\s\S]*?'''|"(?:\\.|[^"\n])*"|'[^'\n]*'""")
_OPTIONS = {name: option for game in GAMES.values() for name, option in game.options.items()}


@dataclass(frozen=True)
class ChapterPlan:
    title: str = ""
    level: str = ""
    """Empty in a chapter of the author's own files, which also has no count."""
    twist: Twist | None = None
    count: int = 0
    message: str = ""
    game: str = ""
    choices: Mapping[str, str | Path] = field(default_factory=dict)
    """The game's own options, such as `island`."""
    files: Sequence[Path] = ()
    place: str = ""
    """Where it was typed, for a refusal."""

    @property
    def typed_choices(self) -> Choices:
        """As on the command line, where only a slash or a dot tells a file from a name."""
        return {name: each if isinstance(each, str) else str(each.absolute()) for name, each in self.choices.items()}


@dataclass(frozen=True)
class BookFile:
    title: str = ""
    subtitle: str = ""
    author: str = ""
    year: int | None = None
    isbn: str = ""
    blurb: str = ""
    introduction: str = ""
    paper: str = "a4"
    lang: str = ENGLISH
    ink: str = ""
    """Colour, unless the stock takes only black."""
    large_print: bool = False
    solutions: Solutions = "brief"
    bind: bool = False
    stock: str = ""
    cover_colour: str = ""
    cover_picture: Path | None = None
    seed: int | None = None
    edition: str = ""
    avoid: Sequence[Path] = ()
    chapters: Sequence[ChapterPlan] = ()


Reader = Callable[[str, Any], Any]
"""Checks the value of a key, and returns what it means."""


def read_book_file(path: Path) -> BookFile:
    if path.is_file() and not path.stat().st_size:
        return BookFile()
    text, typed = parse_toml(path)
    lines, folder = _lines(text), path.parent
    book, chapter = _book_readers(folder), _chapter_readers(folder)

    def place(number: int, key: str) -> str:
        line = lines.get((number, _spelt(key))) or lines.get((number, "")) or lines.get((0, "chapter"))
        return f"{path}, line {line}" if line else str(path)

    def read(table: Mapping[str, Any], number: int) -> dict[str, Any]:
        readers, values = chapter if number else book, {}
        for written, value in table.items():
            with naming(place(number, written)):
                if (key := _spelt(written)) not in readers:
                    raise FieldpressError(_unknown(key, readers, book if number else chapter, bool(number)))
                if key in values:
                    raise FieldpressError(f"{key} is given twice.")
                values[key] = None if isinstance(value, str) and not value.strip() else readers[key](key, value)
        return {key: value for key, value in values.items() if value is not None}

    values, chapters = read(typed, 0), []
    for number, table in enumerate(values.pop("chapter", ()), 1):
        keys = read(table, number)
        chapters.append(_chapter(keys, lambda key: place(number, key)))  # noqa: B023
    if (total := sum(each.count for each in chapters)) > MOST_PUZZLES:
        raise FieldpressError(f"{path}: its chapters have {total} puzzles, and a book holds at most {MOST_PUZZLES}.")
    return BookFile(**values, chapters=chapters)


def _chapter(keys: dict[str, Any], place: Callable[[str], str]) -> ChapterPlan:
    """A game's own option implies the game, and a message implies the count."""
    choices = {name: keys.pop(name) for name in _OPTIONS if name in keys}
    implied = next((game.id for game in GAMES.values() if choices.keys() & game.options.keys()), "")
    game = keys.pop("game", implied)
    for name in choices:
        if name not in GAMES[game].options:
            raise FieldpressError(f"{place(name)}: {name} does not apply to {game}. Give it a chapter of its own.")
    if keys.get("files"):
        for name in keys.keys() & {"count", "level", "twist"}:
            raise FieldpressError(f"{place(name)}: {name} cannot be used with files, whose puzzles are already made.")
    else:
        keys = {"level": "beginner", "count": len(letters_of(keys.get("message", ""))) or _USUAL_COUNT, **keys}
        with naming(place("message")):
            if "message" in keys:
                check_message(keys["message"], keys["count"])
    return ChapterPlan(**keys, game=game, choices=choices, place=place(""))


def _book_readers(folder: Path) -> dict[str, Reader]:
    return {
        **dict.fromkeys(("title", "subtitle", "author", "blurb", "introduction"), _words),
        "year": _number(1000, 9999),
        "isbn": lambda key, value: checked_isbn(_text(key, value)),
        "paper": _paper,
        "lang": _one_of(LANGUAGES),
        "ink": _one_of(INKS),
        "large_print": _yes_or_no,
        "solutions": _one_of(SOLUTIONS),
        "bind": _yes_or_no,
        "stock": _one_of(STOCKS),
        "cover_colour": _colour,
        "cover_picture": lambda key, value: _path(folder, key, value),
        "seed": _number(0, LARGEST_SEED),
        "edition": _one_of(EDITIONS),
        "avoid": _paths(folder),
        "chapter": _tables,
    }


def _chapter_readers(folder: Path) -> dict[str, Reader]:
    return {
        "title": _words,
        "level": _one_of([*LEVELS, MIXED]),
        "twist": _one_of(TWISTS),
        "count": _number(1, MOST_PUZZLES),
        "message": _message,
        "game": _one_of(GAMES),
        **{name: _name_or_file(option, folder) for name, option in _OPTIONS.items()},
        "files": _paths(folder),
    }


def _spelt(key: str) -> str:
    return re.sub("[- ]", "_", key.strip().lower())


def _lines(text: str) -> dict[tuple[int, str], int]:
    """The line of each key, by its chapter's number, or 0 above them. A chapter's own line has the key ""."""
    bare = _TEXT_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n") or found[0] * (found[0][0] != "#"), text)
    lines: dict[tuple[int, str], int] = {}
    chapter = 0
    for number, line in enumerate(bare.splitlines(), 1):
        if header := re.fullmatch(r"\s*\[+\s*([\w -]+)[\w .-]*\]+\s*", line):
            lines.setdefault((0, _spelt(header[1])), number)
            chapter += _spelt(header[1]) == "chapter"
            lines.setdefault((chapter, ""), number)
        elif pair := re.match(r"""\s*["']?([^=."']+)["']?[^=]*=""", line):
            lines[chapter, _spelt(pair[1])] = number
    return lines


def _unknown(key: str, known: Iterable[str], elsewhere: Iterable[str], in_chapter: bool) -> str:
    if key in elsewhere:
        where = "above the first [[chapter]]" if in_chapter else "under a line that reads [[chapter]]"
        return f"{key} belongs {where}. Move it there."
    [nearest] = get_close_matches(key[:40], list(known), 1, 0)
    return f"unknown key {key[:40]!r}. Did you mean {nearest}? Here, the keys are {', '.join(known)}."


def _shown(value: object) -> str:
    return (
        str(value).lower()
        if isinstance(value, bool)
        else repr(value)[:40]
        if isinstance(value, str)
        else str(value)[:40]
    )


def _text(key: str, value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise FieldpressError(f'{key} must be text in "quotation marks", not {_shown(value)}.')
    return str(value).strip()


def _words(key: str, value: object) -> str:
    return checked_text(_text(key, value), key, key)


def _message(key: str, value: object) -> str:
    message = _words(key, value)
    if not letters_of(message):
        raise FieldpressError(f"the message {message[:40]!r} has no letters for the puzzles to give.")
    return checked_text(message.upper(), key, key)


def _paper(key: str, value: object) -> str:
    paper_size(typed := _text(key, value), key)
    return typed


def _colour(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise FieldpressError(f'{key} must be in "quotation marks", such as "#173f35".')
    checked_colour(value)
    return value.strip()


def _number(least: int, most: int) -> Reader:
    def read(key: str, value: object) -> int:
        whole = re.fullmatch(r"([0-9]{1,20})", str(value).strip().removesuffix(".0" * isinstance(value, float)))
        if not whole or not least <= int(whole[1]) <= most:
            raise FieldpressError(f"{key} must be a whole number from {least} to {most}, not {_shown(value)}.")
        return int(whole[1])

    return read


def _yes_or_no(key: str, value: object) -> bool:
    meanings = {"true": True, "yes": True, "false": False, "no": False}
    if (word := str(value).strip().lower()) not in meanings:
        raise FieldpressError(f"{key} must be true or false, not {_shown(value)}.")
    return meanings[word]


def _one_of(choices: Iterable[str]) -> Reader:
    def read(key: str, value: object) -> str:
        if (word := re.sub("[_ ]", "-", _text(key, value).lower())) not in choices:
            guess = "".join(f" Did you mean {each}?" for each in get_close_matches(word[:40], list(choices), 1))
            raise FieldpressError(f"{key} cannot be {_shown(value)}.{guess} Choose from {', '.join(choices)}.")
        return word

    return read


def _path(folder: Path, key: str, value: object) -> Path:
    typed = _text(key, value)
    if not typed.isprintable():
        raise FieldpressError(f"{key} has a backslash that was read as a control character. Write / in a path.")
    # A book's folder may travel from Windows to another system.
    path = folder / typed.replace("\\", "/")
    if len(typed) > 1000 or not os.path.exists(path):  # noqa: PTH110
        raise FieldpressError(f"{key}: there is no file {str(path)[:200]}. A path starts from this file's folder.")
    return path


def _paths(folder: Path) -> Reader:
    return lambda key, value: [_path(folder, key, each) for each in (value if isinstance(value, list) else [value])]


def _name_or_file(option: Option, folder: Path) -> Reader:
    def read(key: str, value: object) -> str | Path:
        typed = _text(key, value)
        if not option.metavar or typed.lower() in option.names:
            return str(_one_of(option.names)(key, value))
        is_file = set(typed) & set("./\\") or os.path.isfile(folder / typed)  # noqa: PTH113
        return _path(folder, key, value) if is_file else typed

    return read


def _tables(key: str, value: object) -> list[Any]:
    tables = value if isinstance(value, list) else [value]
    if not all(isinstance(table, dict) for table in tables):
        raise FieldpressError("a chapter starts with a line that reads [[chapter]], and has its keys below that.")
    return tables
