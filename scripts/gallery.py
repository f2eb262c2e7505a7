"""Remakes the manual's pictures from real output: python scripts/gallery.py"""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

GALLERY = Path(__file__).parent.parent / "docs" / "gallery"
TABLE = (226, 220, 203)
BAIZE = (31, 66, 56)
MARGIN = 26

NIGHT = "season --seed 2 --edition c --count 1 --island round --species attenboroughs-echidna --facts 8"
SKY = "season --seed 2 --edition c --count 1 --game planet-x"
BOOK = "book --seed 2"
JUNIOR = "puzzles --seed 2 --count 1 --level junior --layout sheets"
PLAY_SHEETS, GAMES = "secret/play-sheets.pdf", "secret/games.pdf"

Source = tuple[str, str, int | str]
"""A command, a file, and a page: its number, or words that it is the first to hold."""

ON_THE_TABLE: Sequence[tuple[Source, float]] = [
    ((SKY, "pack.pdf", 1), 9),
    ((BOOK, "puzzles.pdf", 1), -8),
    ((SKY, PLAY_SHEETS, 3), 4),
    ((JUNIOR, "puzzles.pdf", 1), -4),
    ((NIGHT, PLAY_SHEETS, 3), 0),
]
"""From the bottom of the pile, alternately left and right, each with its tilt."""
ROWS: dict[str, Sequence[Source]] = {
    "game-night": [(NIGHT, PLAY_SHEETS, 3), (NIGHT, GAMES, 2), (NIGHT, GAMES, 3)],
    "season": [
        (NIGHT, "pack.pdf", 1),
        (NIGHT, "pack.pdf", "Two sighting phases"),
        (f"{NIGHT} --tables 3 --count 4", GAMES, 2),
    ],
    "answer-sheet": [(f"{NIGHT} --mode no-gm", "pack.pdf", 2), (f"{NIGHT} --mode no-gm", GAMES, 2)],
    "rival": [(f"{NIGHT} --mode solo", GAMES, 3), (f"{NIGHT} --mode solo", PLAY_SHEETS, 1)],
    "planet-x": [(SKY, "pack.pdf", 1), (SKY, PLAY_SHEETS, 3), (f"{SKY} --mode solo", GAMES, 3)],
    "puzzles": [(JUNIOR, "puzzles.pdf", 1), (BOOK, "puzzles.pdf", "Mistaken")],
    "book": [(BOOK, "puzzles.pdf", 1), (BOOK, "puzzles.pdf", "Chapter 3"), (BOOK, "puzzles.pdf", "Solution 12")],
    "aids": [
        ("aids lost-expedition", "lost-expedition.pdf", 4),
        ("aids searching-for-legends", "searching-for-legends.pdf", 1),
        ("aids searching-for-legends", "searching-for-legends.pdf", 3),
    ],
}


def page_of(source: Source, scratch: str) -> Image.Image:
    command, file, wanted = source
    if not (folder := Path(scratch, command)).exists():
        program = [sys.executable, "-m", "publisher.cli", *command.split(), "-o", str(folder)]
        subprocess.run(program, check=True, capture_output=True)
    pages = pypdfium2.PdfDocument(folder / file)
    if isinstance(wanted, str):
        wanted = next(number for number, page in enumerate(pages, 1) if wanted in page.get_textpage().get_text_range())
    image: Image.Image = pages[wanted - 1].render(scale=120 / 72).to_pil()
    return image


def spread(pages: Sequence[tuple[Image.Image, float]]) -> Image.Image:
    width, height = pages[0][0].size
    table = Image.new("RGB", (round(4.3 * width), round(1.2 * height)), BAIZE)
    for place, (page, tilt) in zip((-1.5, 1.5, -0.78, 0.8, 0), pages, strict=True):
        tilted = page.convert("RGBA").rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        x = round(table.width / 2 + place * width - tilted.width / 2)
        y = round((table.height - tilted.height) / 2 + 20 * abs(place))
        shadow = Image.new("L", table.size)
        shadow.paste(120, (x + 4, y + 12), tilted)
        table.paste((0, 0, 0), mask=shadow.filter(ImageFilter.GaussianBlur(16)))
        table.paste(tilted, (x, y), tilted)
    return table


def laid_out(pages: Sequence[Image.Image]) -> Image.Image:
    width, height = pages[0].size
    table = Image.new("RGB", (MARGIN + len(pages) * (width + MARGIN), height + 2 * MARGIN), TABLE)
    places = [(MARGIN + index * (width + MARGIN), MARGIN) for index in range(len(pages))]
    for x, y in places:
        table.paste((150, 142, 120), (x + 2, y + 4, x + width + 2, y + height + 4))
    table = table.filter(ImageFilter.GaussianBlur(5))
    for page, place in zip(pages, places, strict=True):
        table.paste(page, place)
    return table


def save(name: str, picture: Image.Image) -> None:
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(GALLERY / f"{name}.png", optimize=True)
    print(GALLERY / f"{name}.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        save("table", spread([(page_of(source, scratch), tilt) for source, tilt in ON_THE_TABLE]).reduce(2))
        for name, sources in ROWS.items():
            save(name, laid_out([page_of(source, scratch).reduce(2) for source in sources]))


if __name__ == "__main__":
    main()
