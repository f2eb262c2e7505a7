"""Makes output/ready-to-print/, for people with no terminal: python scripts/ready_to_print.py

Each command fixes its seed and edition, and so its codes. Commit the result rarely: PDFs stay in history for ever.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import pypdfium2

FOLDER = Path(__file__).parent.parent / "output" / "ready-to-print"
PAPERS = {"a4": "A4", "letter": "Letter"}
MOST_MEGABYTES = 12
GAMES = {"lost-species": "Lost Species", "planet-x": "Planet X"}
MODES = {"gm": "with a game master", "no-gm": "where everybody plays", "solo": "alone, against a rival"}
ANSWERS = {
    "gm": "two sheets a game, for the game master's eyes only",
    "no-gm": "one sheet a game, of answers in code",
    "solo": "two sheets a game: the answers in code, and the rival",
}
GAMES_A_SEASON = 10


class Product(NamedTuple):
    folder: str
    title: str
    command: str
    files: Mapping[str, str]
    """Each file, with what it is and who may read it."""


def season(number: int, game: str, mode: str) -> Product:
    return Product(
        f"{game}-{mode}",
        f"{GAMES[game]}, {MODES[mode]}",
        f"season --game {game} --mode {mode} --count {GAMES_A_SEASON} --seed {100 + number}",
        {
            "pack.pdf": "The pack, with the rules. Print it once.",
            "secret/games.pdf": f"A cover, then {ANSWERS[mode]}",
            "secret/play-sheets.pdf": "Your play sheet, one a game"
            if mode == "solo"
            else "Play sheets, four a game. Hand them out unread.",
        },
    )


FIRST_NIGHT = Product(
    "first-night",
    "Lost Species, for one to four new players and a game master",
    "kit --island narrow --species attenboroughs-echidna --facts 8 --seed 100",
    {"secret/whole-kit.pdf": "Only the game master opens it. Its first page says what to do with the rest."},
)
SEASONS = [season(number, *pair) for number, pair in enumerate(((game, mode) for game in GAMES for mode in MODES), 1)]
PUZZLES = [
    Product(
        "worksheets",
        "Worksheets, for children from seven",
        "puzzles --level junior --layout sheets --count 8 --seed 100",
        {"puzzles.pdf": "One puzzle a sheet", "answers.pdf": "The answers, for the grown-up"},
    ),
    Product(
        "puzzle-book",
        "A short puzzle book, for anybody from twelve",
        f"book {Path(__file__).with_name('short_book.toml').name}",
        {"puzzles.pdf": "Teaches as it goes. Hints and solutions are at the back."},
    ),
]
SECTIONS = {
    "Your first game night": ("Start here. You need the game's box, pencils and scissors.", [FIRST_NIGHT]),
    "Ten more games": (
        "Print the pack once, and then only the pages of tonight's game. You need the box, except to play alone.",
        SEASONS,
    ),
    "Puzzles": ("You need only a pencil.", PUZZLES),
}
OPENING = """# Ready to print

Choose a file for your paper, download it, and print it **one-sided at 100%** (not "fit to page"), in colour or grey.
This page spoils nothing, but a file in a folder called `secret` might: print it without reading it.
"""
CLOSING = """Fieldpress is unofficial, and not affiliated with the games' designers or publishers. Our maps are partly
guesses, and the species' rules are ours: [compare the map with your board](../../docs/islands-and-species.md) once.
For new games, other islands and other languages, [make your own](../../README.md).
[These are the codes](codes.txt) of everything here.
"""


def make(product: Product, paper: str) -> list[str]:
    """Copies its files into place, and returns its codes."""
    with tempfile.TemporaryDirectory() as scratch:
        options = [*product.command.split(), "--edition", "c", "--paper", paper, "-o", scratch]
        program = [sys.executable, "-m", "publisher.cli", *options]
        subprocess.run(program, check=True, stdout=subprocess.DEVNULL, cwd=Path(__file__).parent)
        for file in product.files:
            (target := FOLDER / paper / product.folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(Path(scratch, file), target)
        [records] = (path for path in Path(scratch).rglob("*.json*") if not path.name.startswith("."))
        return [json.loads(line)["code"] for line in records.read_bytes().splitlines()]


def rows(product: Product) -> Iterator[str]:
    for index, (file, purpose) in enumerate(product.files.items()):
        paths = {name: f"{paper}/{product.folder}/{file}" for paper, name in PAPERS.items()}
        sheets = " or ".join(dict.fromkeys(str(len(pypdfium2.PdfDocument(FOLDER / path))) for path in paths.values()))
        links = " · ".join(f"[{name}]({path})" for name, path in paths.items())
        yield f"| {'' if index else f'**{product.title}**'} | {purpose} | {sheets} | {links} |"


def main() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    page, codes = [OPENING], []
    for heading, (advice, products) in SECTIONS.items():
        page += [f"## {heading}\n\n{advice}\n", "| For | What it is | Sheets | Print |\n|---|---|--:|---|"]
        for product in products:
            [dealt] = {tuple(make(product, paper)) for paper in PAPERS}
            codes += [f"{product.folder}\t{code}\n" for code in dealt]
            page += rows(product)
        page.append("")
    (FOLDER / "README.md").write_text("\n".join([*page, CLOSING]), "utf-8")
    (FOLDER / "codes.txt").write_text("".join(codes), "utf-8")
    megabytes = sum(path.stat().st_size for path in FOLDER.rglob("*.*")) / 1e6
    print(f"{FOLDER}: {megabytes:.1f} MB")
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"That is over the limit of {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
