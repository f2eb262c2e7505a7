"""A made-up language that shows which words on a page would stay English, and whether longer text would fit.

It adds about a third to every word of every message and clue: "Fold here" becomes "Foldøø hereøø". A word with no ø
came from neither. In a test, make the pages inside `with pseudo_language():` and pass each to `english_left`.
To check a whole command, and see its pages:

    python tests/pseudo_language.py kit --seed 1 --mode solo -o output/pseudo --preview
"""

import gettext
import re
import sys
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace
from unittest.mock import patch

from publisher import translation
from publisher.pages.solo.characters import CHARACTERS
from publisher.paper.drawing import Placed, Text
from publisher.paper.proofreader import faults
from publisher.text import sentences
from publisher.text.languages.english import English
from publisher.text.lexicon import Noun
from scripts.catalogues import extracted

MARK = "ø"
TITLES = ("The Search for Lost Species", "The Search for Planet X", "Fieldpress")
TITLES += tuple(character.name for character in CHARACTERS.values())

_CODE = r"\b[0-9A-Z]{4}(?:-[0-9A-Z]{3,})+\b"
_FILE = r"[\w/-]+\.(?:pdf|jsonl?|toml|txt)\b|\bsecret/"
_OPTION = r"--[a-z-]+(?: +(?!--)[\w./-]+)?"
_NO_LANGUAGE = re.compile(rf"\bfieldpress +[a-z]+|{_OPTION}|{_FILE}|{_CODE}|\bmm\b")


def lengthened(text):
    def longer(found):
        word = found["word"]
        return word + MARK * max(1, round((len(word) + 1) / 3.6)) if word and not word.endswith(MARK) else found[0]

    return re.sub(r"\{[^}]*\}|</?[bi]>|(?P<word>[^\W\d_]+)", longer, text)


@cache
def _messages():
    """Only what extraction finds can be translated: an f-string passed to `_` stays English."""
    return {(message.context, message.id) for message in extracted()}


class _Catalogue(gettext.NullTranslations):
    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        return lengthened(message) if (context, message) in _messages() else message

    def ngettext(self, one, many, count):
        form = one if count == 1 else many
        return lengthened(form) if (None, (one, many)) in _messages() else form


class _Pseudo(English):
    def __init__(self, world, puzzle=False):
        super().__init__(world, puzzle)
        self.cell = Noun(lengthened(self.cell.one), lengthened(self.cell.many))

    @classmethod
    def joiner_before(cls, word, joiner):
        return lengthened(joiner)

    def polished(self, text):
        return lengthened(super().polished(text))

    def agreeing(self, *rest, **options):
        return lengthened(super().agreeing(*rest, **options))

    def sentence(self, text):
        """A catalogue's sentence that was never marked must stay English."""
        return sentences.capital(text)


@contextmanager
def pseudo_language():
    catalogue, grammar_of = _Catalogue(), sentences.grammar_of
    with (
        patch.object(translation, "_catalogue", lambda code: catalogue),
        patch.object(sentences, "grammar_of", lambda code: _Pseudo if code == "pseudo" else grammar_of(code)),
        translation.printing_in("pseudo"),
    ):
        yield


def _texts(drawing):
    for mark in drawing.marks:
        if isinstance(mark, Text):
            yield mark.text.strip()
        elif isinstance(mark, Placed):
            yield from _texts(mark.drawing)


def english_left(drawing, names=()):
    """The runs of words on a page that are no message, clue, number, code, command or one of `names`.

    A letter alone counts as a label, unless it is the W of an English compass.
    """
    # Joined, because a name or a command may break across lines.
    text = " ".join(_texts(drawing))
    for name in sorted((*TITLES, *names), key=len, reverse=True):
        text = re.sub(rf"(?<!\w)(?:{re.escape(name)}|{re.escape(name.upper())})(?!\w)", "|", text)
    text = re.sub(rf"(?i)[^\W\d_]*{MARK}+", "|", _NO_LANGUAGE.sub("|", text))
    word = r"\b(?:[^\W\d_]{2,}|W)\b"
    return list(dict.fromkeys(re.findall(rf"{word}(?:[ ,’'-]+{word})*", text)))


def names_of(setting):
    """What a board and its species are called. These print as typed."""
    board, species = setting.board_record, setting.species_record or {}
    return [name for name in (board.get("name"), species.get("name"), species.get("scientific_name")) if name]


def faults_of(arguments):
    """Runs a command in the pseudo-language, and lists its pages' English and whatever does not fit."""
    from publisher.cli import output
    from publisher.cli.main import fieldpress
    from publisher.games.lost_species.setting import Expedition

    documents, names = [], set()
    start, chosen = Expedition.__init__, translation._language

    def starting(setting, *rest, **options):
        start(setting, *rest, **options)
        names.update(names_of(setting))

    # A command sets its own language, and English for its records, so the pseudo-language stands in for German.
    standing_in = SimpleNamespace(
        get=chosen.get, reset=chosen.reset, set=lambda code: chosen.set("pseudo" if code == "de" else code)
    )
    with (
        pseudo_language(),
        patch.object(translation, "_language", standing_in),
        patch.object(output, "_warn_of_faults", documents.extend),
        patch.object(Expedition, "__init__", starting),
    ):
        fieldpress([*map(str, arguments), "--lang", "de"], standalone_mode=False)
    assert documents, "The command printed nothing."
    found = {}
    for document in documents:
        for number, page in enumerate(document.pages, 1):
            left = [f"English: {words}" for words in english_left(page.drawing, names)]
            for fault in (*left, *(f"Fit: {fault}" for fault in faults(page.drawing, document.size))):
                found.setdefault(fault, f"{document.path}, page {number}")
    return [f"{place}: {fault}" for fault, place in found.items()]


if __name__ == "__main__":
    sys.exit("\n".join(faults_of(sys.argv[1:])) or None)
