"""The language of the pages being made, and their text in it. Clues are built in `text/`, not translated here."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BytesIO
from pathlib import Path

CATALOGUES = Path(__file__).with_name("catalogues")
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po")))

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
    if code == ENGLISH:
        return gettext.NullTranslations()
    # Compiled on use, so that no binary file can go stale. English pages do not wait for Babel to load.
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    return gettext.GNUTranslations(BytesIO(compiled.getvalue()))
