"""The files that are ready to print: their page is true, and their codes are sound."""

import re
from pathlib import Path

import pypdfium2
import pytest

FOLDER = Path(__file__).parents[1] / "output/ready-to-print"
PAGE = (FOLDER / "README.md").read_text("utf-8")
CODES = {}
for line in (FOLDER / "codes.txt").read_text("utf-8").splitlines():
    CODES.setdefault(line.split("\t")[0], []).append(line.split("\t")[1])


def test_every_link_resolves_and_every_file_is_linked():
    linked = {(FOLDER / target).resolve() for target in re.findall(r"\]\(([^)]+)\)", PAGE)}
    assert [path for path in linked if not path.is_file()] == []
    assert set(FOLDER.resolve().rglob("*.*")) - linked == {FOLDER.resolve() / "README.md"}
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.*")) <= 12e6


def test_each_file_has_the_sheets_and_the_paper_that_its_row_says():
    rows = re.findall(r"\| ([\d or]+) \| \[A4\]\((.+?)\) · \[Letter\]\((.+?)\)", PAGE)
    assert 2 * len(rows) == len(list(FOLDER.rglob("*.pdf")))
    for sheets, *paths in rows:
        for path, size in zip(paths, ([595, 842], [612, 792]), strict=True):
            document = pypdfium2.PdfDocument(FOLDER / path)
            assert str(len(document)) in sheets.split() and sorted(map(round, document[0].get_size())) == size


@pytest.mark.parametrize("product", CODES)
def test_its_codes_are_printed_in_it_and_verify(command, product):
    for paper in ("a4", "letter"):
        pages = [page for path in (FOLDER / paper / product).rglob("*.pdf") for page in pypdfium2.PdfDocument(path)]
        text = " ".join(page.get_textpage().get_text_range() for page in pages)
        assert [code for code in CODES[product] if code not in text.replace("\ufffe", "-")] == []
    assert [code for code in CODES[product] if command("verify", code).exit_code] == []
