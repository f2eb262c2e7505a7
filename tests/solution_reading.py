"""Words a solution, and reads its claims back."""

import re

from publisher.text.sentences import words_for
from publisher.text.solutions.steps import word_steps
from publisher.text.solutions.terms import Terms

CELLS = r"\d+(?:(?:, | and | or |–| to (?=\d))\d+)*"


def terms_for(worked):
    return Terms(worked, words_for(worked.sheet.world, puzzle=True))


def told(worked):
    return word_steps(terms_for(worked), worked.steps)


def cells_in(text):
    spans = re.findall(r"(\d+)(?:(?:–| to )(\d+))?", text)
    return {number for first, last in spans for number in range(int(first), int(last or first) + 1)}


def holdings(text, world):
    """What a text says that cells hold, as in "3 and 5 are toads"."""
    words = words_for(world, puzzle=True)
    for content in world.contents:
        name = "empty" if content == "empty" else f"{words.name(content, True)}|{words.name(content)}"
        pattern = rf"(?<!in )(?<![\d–])(?<!\d, )(?<!\d and )({CELLS}) (?:is|are|can only be) "
        for cells in re.findall(rf"{pattern}(?:an? |the (?:last (?:\w+ )??)?)?(?:{name})\b", text):
            yield from ((cell, content) for cell in cells_in(cells))
