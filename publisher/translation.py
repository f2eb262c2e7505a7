"""The language of the pages being made, and their text in it. Clues are built in `text/`, not translated here."""

import gettext
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

CATALOGUES = Path(__file__).with_name("catalogues")
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po")))

_ENTRY = re.compile(
    r'^(#,.*fuzzy.*\n(?:#.*\n)*)?(?:msgctxt "(.*)"\n)?msgid "(.*)"\n(?:msgid_plural .*\n)?((?:msgstr.*\n)+)',
    re.MULTILINE,
)

_language = ContextVar("language", default=ENGLISH)


def language() -> str:
    return _language.get()


@contextmanager
def printing_in(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def _(message: str) -> str:
    return _catalogue(language()).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(language()).ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue(language()).pgettext(context, message)


def decimal(number: float) -> str:
    # Translators: the mark between a number's whole part and its fraction, as in 25.4.
    return f"{number:g}".replace(".", pgettext("decimal mark", "."))


def N_(message: str) -> str:
    """Marks a message in a constant. Pass it through `_` where it is printed."""
    return message


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.NullTranslations() if code == ENGLISH else _PoFile(CATALOGUES / f"{code}.po")


class _PoFile(gettext.NullTranslations):
    """Read on use, so that no compiled file can go stale. Babel's reader would add a fifth to a kit's time."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        lines = path.read_text("utf-8-sig").split("\n")
        # A long string goes on over several lines, each in its own quotation marks.
        text = "\n".join([*filter(None, map(str.strip, lines)), ""]).replace('"\n"', "")
        self._forms: dict[tuple[str, str], list[str]] = {}
        for is_fuzzy, context, english, translations in _ENTRY.findall(text):
            if not (is_fuzzy and english):
                forms = re.findall(r'"(.*)"', translations)
                self._forms[_unescaped(context), _unescaped(english)] = list(map(_unescaped, forms))
        [header] = self._forms.pop(("", ""))
        self._plural = gettext.c2py(re.findall(r"\bplural=([^;\n]+)", header)[0])

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        forms = self._forms.get((context, message))
        return (forms and forms[0]) or message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = dict(enumerate(self._forms.get(("", msgid1), ())))
        return forms.get(self._plural(n)) or super().ngettext(msgid1, msgid2, n)


def _unescaped(text: str) -> str:
    return str(json.loads(f'"{text}"', strict=False)) if "\\" in text else text
