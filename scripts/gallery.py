"""Remakes the README's pictures from real output: python scripts/gallery.py"""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageFilter

from publisher.paper.previews import page_images

GALLERY = Path(__file__).parent.parent / "docs" / "gallery"
TABLE = (226, 220, 203)
MARGIN = 26

KIT = "kit --seed 2 --edition b --island round"
SEASON = "season --seed 2 --count 1 --island round --mode no-gm"
SKY = "season --seed 2 --count 1 --game planet-x --sky expert"
BOOK = "puzzles --seed 2 --edition b --count 6 --level mixed"
# Each picture is a row of pages: the command, the file, and a page number.
PICTURES: dict[str, Sequence[tuple[str, str, int]]] = {
    "kit": [
        (KIT, "note-sheets.pdf", 3),
        (KIT, "secret/gm-booklet.pdf", 4),
        (SEASON, "pack.pdf", 1),
        (SEASON, "secret/games.pdf", 2),
    ],
    "planet-x": [(SKY, "note-sheets.pdf", 3), (f"{SKY} --mode solo", "pack.pdf", 8), (SKY, "secret/games.pdf", 3)],
    "puzzles": [
        (BOOK, "puzzles.pdf", 1),
        (BOOK, "puzzles.pdf", 7),
        ("puzzles --seed 2 --count 1 --level starter --layout sheets", "puzzles.pdf", 1),
    ],
    "aids": [
        ("aids lost-expedition", "lost-expedition.pdf", 4),
        ("aids searching-for-legends", "searching-for-legends.pdf", 1),
        ("aids searching-for-legends", "searching-for-legends.pdf", 3),
    ],
}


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


def main() -> None:
    GALLERY.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name, sources in PICTURES.items():
            pages = []
            for command, file, number in sources:
                folder = Path(scratch, command)
                if not folder.exists():
                    program = [sys.executable, "-m", "publisher.cli", *command.split(), "-o", str(folder)]
                    subprocess.run(program, check=True, capture_output=True)
                page = list(page_images((folder / file).read_bytes(), 120))[number - 1]
                pages.append(page.resize((page.width // 2, page.height // 2), Image.Resampling.LANCZOS))
            laid_out(pages).quantize(256, Image.Quantize.FASTOCTREE).save(GALLERY / f"{name}.png", optimize=True)
            print(GALLERY / f"{name}.png")


if __name__ == "__main__":
    main()
