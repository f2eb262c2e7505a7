"""Reads words, with their places in millimetres, back out of a PDF."""

from typing import NamedTuple

import pypdfium2

MM = 25.4 / 72


class Word(NamedTuple):
    text: str
    x: float
    y: float
    """Of its middle, from the page's top left."""


def page_texts(path):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path)]


def page_words(path, number):
    """Leaves out icons, which are private-use characters."""
    page = pypdfium2.PdfDocument(path)[number]
    text, words, run = page.get_textpage(), [], []
    for index in range(text.count_chars() + 1):
        character = text.get_text_range(index, 1) if index < text.count_chars() else ""
        printed = character.strip() and not "\ue000" <= character <= "\uf8ff"
        box = text.get_charbox(index, loose=True) if printed else None
        if run and (not printed or abs(box[0] - run[-1][1][2]) > 2):
            left, bottom, _, top = run[0][1]
            middle = (left + run[-1][1][2]) / 2, page.get_height() - (bottom + top) / 2
            words.append(Word("".join(letter for letter, _ in run), middle[0] * MM, middle[1] * MM))
            run = []
        if printed:
            run.append((character, box))
    return words


def rows_of(words):
    """Lines of words, top to bottom, each from left to right."""
    rows = []
    for word in sorted(words, key=lambda word: word.y):
        if not rows or word.y - rows[-1][0].y > 1.5:
            rows.append([])
        rows[-1].append(word)
    return [sorted(row, key=lambda word: word.x) for row in rows]
