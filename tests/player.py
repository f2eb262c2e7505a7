"""Plays from pack.pdf and games.pdf alone, as a person would: by what is printed, and where. None of our code."""

import ctypes
import re
from functools import cached_property
from itertools import groupby, takewhile
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

MM = 25.4 / 72
SUM = re.compile(r"\d\d \d\d \d\d")
KEYS = tuple("KRSTZ")
ADDRESS = re.compile(r"([A-Z])(\d+)")


class Slip(Exception):
    """What the pages tell a player to notice."""


class Run(NamedTuple):
    """Text that was set in one piece. A picture reads as its name."""

    text: str
    left: float
    right: float
    y: float

    @property
    def x(self):
        return (self.left + self.right) / 2


def runs_on(page):
    text, found = page.get_textpage(), []

    def owner(index):
        return ctypes.cast(raw.FPDFText_GetTextObject(text, index), ctypes.c_void_p).value

    printed = [index for index in range(text.count_chars()) if not raw.FPDFText_IsGenerated(text, index)]
    for _, indices in groupby(printed, owner):
        indices = list(indices)
        words = "".join(chr(raw.FPDFText_GetUnicode(text, index)) for index in indices).strip()
        (left, bottom, _, top), right = text.get_charbox(indices[0], True), text.get_charbox(indices[-1], True)[2]
        if found and found[-1].text.endswith("·"):  # A list of areas is partly bold.
            found[-1] = found[-1]._replace(text=found[-1].text + words, right=right * MM)
        elif words:
            found.append(Run(words, left * MM, right * MM, (page.get_height() - (bottom + top) / 2) * MM))
    return found


def level_with(run, runs):
    return sorted((other for other in runs if abs(other.y - run.y) < 1.5), key=lambda other: other.left)


def nearest(runs, x):
    return min(runs, key=lambda run: abs(run.x - x))


class Pack:
    def __init__(self, path):
        self.pages = [runs_on(page) for page in pypdfium2.PdfDocument(path)]

    def titled(self, title):
        return [page for page in self.pages if any(run.text == title and run.y < 37 for run in page)]

    @property
    def name(self):
        return re.search(r"Pack (\d+)", " ".join(run.text for run in self.pages[0]))[1]

    def lines(self, title):
        """Each line of the index: its check letter, its label, and its addresses by the picture above them, if any."""
        for page in self.titled(title):
            for letter in (run for run in page if re.fullmatch("[a-z]", run.text)):
                line = [run for run in level_with(letter, page) if run.left > letter.right]
                if cells := list(takewhile(lambda run: ADDRESS.fullmatch(run.text) or run.text == "–", line[1:])):
                    heads = [run for run in page if run.text in (*PICTURES, *KEYS) and run.y < letter.y]
                    names = [nearest(heads, cell.x).text for cell in cells] if len(cells) > 1 else [None]
                    yield letter.text, line[0].text, dict(zip(names, (cell.text for cell in cells), strict=True))

    @cached_property
    def booklet(self):
        """Sentences by number. One that wraps goes on under its own first word."""
        found = {}
        for page in self.titled("Clue booklet"):
            for place, run in enumerate(page):
                if re.fullmatch(r"\d{3,4}", run.text):
                    parts = [page[place + 1].text]
                    while not parts[-1].endswith("."):
                        parts.append(page[place + 1 + len(parts)].text)
                    found[run.text] = " ".join(parts)
        return found

    def sentence(self, number):
        if number not in self.booklet:
            raise Slip
        return self.booklet[number]

    @cached_property
    def locate_numbers(self):
        """By cell, neighbour and picture."""
        [page] = self.titled("Locate")
        found, block = {}, None
        for before, run, after in zip(page, page[1:], page[2:], strict=False):
            if before.text.isdigit() and run.text.isdigit():
                block = int(before.text)
            elif run.text in PICTURES and SUM.fullmatch(after.text):
                found[block, int(before.text), run.text] = int(after.text.replace(" ", ""))
        return found

    def final_answer(self, sheet):
        [page] = self.titled("Other questions")
        corner = max((run for run in page if run.text in ("Area", "Sector")), key=lambda run: run.y)
        layout = {}
        for head, letter in zip(level_with(corner, page)[1:], sheet.answer_letters, strict=True):
            [found] = (run for run in page if run.text == letter and run.y > head.y and abs(run.x - head.x) < 2)
            layout[int(head.text)] = sheet.answer_rows[level_with(found, page)[0].text]
        return layout


class Sheet:
    """One game's page. A panel's cells are found under a column number, level with a row letter."""

    def __init__(self, page):
        runs = runs_on(page)
        self.text = " ".join(run.text for run in runs)
        self.sums = {int(run.text.replace(" ", "")) for run in runs if SUM.fullmatch(run.text)}
        last = next(place for place, run in enumerate(runs) if run.text == "The answer")
        self.answer_letters = runs[last + 1].text.replace(" ", "")
        self.answer_rows = {f"Row {runs[at].text}": runs[at + 1].text for at in range(last + 2, last + 14, 2)}
        runs = runs[:last]
        [self.key] = (run.text for run in runs if run.text in KEYS)
        # A long name takes two lines.
        names = [run._replace(text="Appears empty") if run.text == "Appears" else run for run in runs]
        names = [run for run in names if run.text in PANELS]
        cells = [(runs[place - 1], run) for place, run in enumerate(runs) if re.fullmatch("[a-z]", run.text)]
        in_cells = {run for cell in cells for run in cell}
        heads = [run for run in runs if re.fullmatch(r"\d\d?", run.text) and run not in in_cells]
        row_names = [run for run in runs if re.fullmatch("[A-Z]", run.text)]
        self.panels, self.places = {}, {}
        for answer, letter in cells:
            x = (answer.left + letter.right) / 2
            row = [run for run in level_with(letter, row_names) if run.x < x][-1]
            top = max(run.y for run in heads if run.y < letter.y and abs(run.x - x) < 1.5)
            column = nearest([run for run in heads if abs(run.y - top) < 1], x)
            tabs = [run for run in names if run.x < x and run.y > top]
            highest = min(run.y for run in tabs)
            name = max((run for run in tabs if run.y < highest + 15), key=lambda run: (round(run.x), -run.y)).text
            self.panels.setdefault(name, {})[row.text + column.text] = answer.text, letter.text
            self.places[name, row.text + column.text] = x, letter.y

    def read(self, panel, address, letter):
        answer, printed = self.panels[panel].get(address, (None, None))
        if printed != letter:
            raise Slip
        return answer

    def judge(self, total):
        digits = list(map(int, str(total)))
        if sum(digits[::2]) != sum(digits[1::2]):
            raise Slip
        return total in self.sums


PICTURES = {
    **{name: name for name in ("lory", "cuscus", "toad", "python", "comet", "asteroid")},
    **{"gas cloud": "gas-cloud", "dwarf planet": "dwarf-planet", "appears empty": "appears-empty"},
    **{"truly empty": "empty", "Lost Species": "lost", "Planet X": "planet-x"},
}
"""What each picture stands for in a record."""
PANELS = {*map(str.capitalize, PICTURES), "Camera trap", "Target", "Clues", "Starting facts"}
