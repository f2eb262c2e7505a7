"""The default book's chapters, and the commented book.toml that makes a book again."""

import json
import os.path
from collections.abc import Iterator, Sequence
from pathlib import Path

from publisher.cli.book_file import BookFile, ChapterPlan
from publisher.games.catalogue import GAMES
from publisher.model.puzzle_record import LEVELS, TWISTS, Level, Twist
from publisher.puzzles.recipe import PuzzleRecipe
from publisher.translation import LANGUAGES, _, pgettext


def usual_chapters(recipe: PuzzleRecipe) -> list[ChapterPlan]:
    """Each adds one thing, and meets one animal or the sky. It ends with the animal that was found again."""

    def chapter(
        level: Level, twist: Twist | None, species: str, count: int, message: str, title: str = ""
    ) -> Iterator[ChapterPlan]:
        game, choices = ("", {"species": species}) if species else ("planet-x", {})
        if recipe.takes(level, twist):
            yield ChapterPlan(title, level, twist, count, message, game, choices, place="The usual book")

    # Translators: each message is a word about its chapter's animal, with just as many letters as the English.
    return [
        *chapter("junior", None, "siau-scops-owl", 5, pgettext("message", "HOOTS")),
        *chapter("starter", None, "aru-flying-fox", 5, pgettext("message", "WINGS")),
        *chapter("beginner", None, "zugs-monitor", 5, pgettext("message", "CLAWS")),
        *chapter("beginner", None, "", 4, pgettext("message", "DARK")),
        *chapter("beginner", "comparisons", "monkey-grasshopper", 4, pgettext("message", "LEAP")),
        *chapter("experienced", None, "wondiwoi-tree-kangaroo", 5, pgettext("message", "POUCH")),
        *chapter("experienced", "conditions", "", 4, pgettext("message", "STAR")),
        *chapter("experienced", "witnesses", "siau-scops-owl", 4, pgettext("message", "OOPS")),
        *chapter("genius", None, "attenboroughs-echidna", 4, pgettext("message", "HOPE"), _("Finale: lost and found")),
    ]


def book_toml(book: BookFile, folder: Path) -> bytes:
    """To be kept in `folder`, from which its paths start. A key with no value stands behind a #, with an example."""

    def line(key: str, value: object, example: object = "", note: str = "") -> str:
        is_given = value not in ("", None, (), [])
        text = f"{'# ' * (not is_given)}{key} = {_toml(value if is_given else example, folder)}"
        return f"{text:<41} # {note}" if note else text

    def chapters() -> Iterator[str]:
        for plan in book.chapters:
            keys: dict[str, object] = {"level": plan.level, "twist": plan.twist, "game": plan.game, **plan.choices}
            keys |= {"count": plan.count, "files": plan.files, "message": plan.message}
            yield from ("", "[[chapter]]", line("title", plan.title, "A title of your own"))
            yield from (line(key, value) for key, value in keys.items() if value)

    lines = [
        "# This file makes the book beside it. Edit it, and give its name to: fieldpress book",
        "# Every key is optional. To use one that stands behind a #, remove the #. Paths start from this folder.",
        "",
        line("title", book.title, "Tracks and Traces"),
        line("subtitle", book.subtitle, "Forty islands to search"),
        line("author", book.author, "Your name"),
        line("year", book.year, 2030, "for the copyright page"),
        line("isbn", book.isbn, "978-0-00-000000-2"),
        line("introduction", book.introduction, "Your own words.\nA blank line starts a paragraph."),
        "",
        line("paper", book.paper, note='a4, letter, a5, 6x9, or a size such as "170x240mm"'),
        line("lang", book.lang, note=f"{', '.join(LANGUAGES)}; your own words and the messages stay as typed"),
        line("ink", book.ink, "saver", "colour, or saver for black and grey"),
        line("large_print", book.large_print),
        line("solutions", book.solutions, note="brief, full, or maps"),
        "",
        line("bind", book.bind, note="true makes a paperback, with a cover.pdf"),
        line("stock", book.stock, "cream", "white, or cream, which takes only black ink"),
        line("blurb", book.blurb, "Words for the back cover."),
        line("cover_colour", book.cover_colour, "#173f35"),
        line("cover_picture", book.cover_picture, "cover.jpg", "in place of our drawing"),
        "",
        line("seed", book.seed, note="another number gives other puzzles"),
        line("edition", book.edition),
        line("avoid", book.avoid, ["../volume-1/puzzles.jsonl"], "keeps an earlier book's answers out"),
        "",
        "# A chapter may have:",
        f"#   level    {', '.join(LEVELS)}, or mixed",
        f"#   twist    {', '.join(TWISTS)}",
        f"#   game     {', '.join(GAMES)}; and {', '.join(name for game in GAMES.values() for name in game.options)}",
        "#   count    how many puzzles",
        "#   message  what their answers spell: one letter for each puzzle",
        '#   files    your own puzzles, in place of new ones: ["mine.txt", "older/puzzles.jsonl"]',
        *chapters(),
    ]
    return "".join(f"{each}\n" for each in lines).encode()


def _toml(value: object, folder: Path) -> str:
    """JSON's strings, numbers and booleans are TOML's too."""
    if isinstance(value, Path):
        value = _from_folder(value, folder)
    if isinstance(value, str):
        return json.dumps(value.replace("\n", "\n\n"), ensure_ascii=False)
    if isinstance(value, Sequence):
        return f"[{', '.join(_toml(each, folder) for each in value)}]"
    return json.dumps(value)


def _from_folder(path: Path, folder: Path) -> str:
    path, folder = path.resolve(), folder.resolve()
    # On Windows, no relative path leads to another drive.
    return Path(os.path.relpath(path, folder) if path.drive == folder.drive else path).as_posix()
