"""Brings the gettext catalogues up to date with the source. See docs/internals/languages.md.

python scripts/catalogues.py        updates every catalogue
python scripts/catalogues.py it     updates or starts the Italian one
"""

import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, extract, pofile

from publisher.translation import CATALOGUES, ENGLISH, LANGUAGES

SOURCE = CATALOGUES.parent
KEYWORDS = {name: extract.DEFAULT_KEYWORDS[name] for name in ("_", "N_", "ngettext", "pgettext")}
HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class _Undated(Catalog):
    """Babel's other headers hold dates that would change on every run, and made-up people."""

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in super().mime_headers if name in HEADERS]


def extracted(source: Path = SOURCE) -> Catalog:
    """Every message that the source marks for translation, with no translations."""
    template = Catalog()
    for path in sorted(source.rglob("*.py"), key=Path.as_posix):
        # Reading only the files that can hold a message is several times quicker.
        if "translation" not in path.read_text("utf-8"):
            continue
        for _, message, comments, context in extract.extract_from_file(
            "python", path, KEYWORDS, ["Translators:"], strip_comment_tags=True
        ):
            place = (path.relative_to(source).as_posix(), 0)
            template.add(message, locations=[place], auto_comments=comments, context=context)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def update(path: Path, template: Catalog) -> Catalog:
    """Keeps what is translated and drops what is gone. A reworded message keeps its old translation, marked fuzzy."""
    old = read(path) if path.exists() else Catalog(path.stem)
    old.update(template)
    heading = f"# Fieldpress's pages in {Locale.parse(path.stem).english_name}. See docs/internals/languages.md."
    catalogue = _Undated(path.stem, header_comment=heading, fuzzy=False)
    for message in old:
        if message.id:
            # Babel takes "100% size" for a printf placeholder.
            message.flags &= {"fuzzy"}
            catalogue[message.id] = message
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=120, include_lineno=False)
    return catalogue


def main(codes: list[str]) -> None:
    for code in codes:
        try:
            known = str(Locale.parse(code)) == code
        except (ValueError, UnknownLocaleError):
            known = False
        if not known or code == ENGLISH:
            sys.exit(f"{code!r} is no language to translate into. Give a code such as de or pt_BR.")
    template = extracted()
    for code in codes or LANGUAGES[1:]:
        catalogue = update(CATALOGUES / f"{code}.po", template)
        left = sum(message.fuzzy or not (message.string and all(message.string)) for message in catalogue if message.id)
        print(f"{code}.po: {len(catalogue)} messages, {left} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
