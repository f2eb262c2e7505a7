"""Every catalogue is complete, current and printable. A scratch catalogue shows that each check can fail."""

import re
from functools import cache
from string import Formatter

import pytest
from babel.messages import Catalog

from publisher import translation
from publisher.paper.fonts import Face, unprintable
from publisher.translation import CATALOGUES, LANGUAGES, _, ngettext, pgettext, printing_in
from scripts import catalogues

source_messages = cache(catalogues.extracted)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    try:
        # A translation may pick a phrase's case.
        fields = Formatter().parse(re.sub(r":(?:acc|dat)\}", "}", text))
        return {tuple(field) for _, *field in fields if field[0] is not None}
    except ValueError:
        return None


def emphasis(text):
    """The spans that `marked` will find, in any order, and any tag that it would print as it stands."""
    span = r"<([bi])>[^<]+</\1>"
    return sorted(re.findall(span, text)), re.findall(r"</?\w+>", re.sub(span, "", text))


def message_faults(message, plural_count):
    english, translated = forms(message.id), forms(message.string)
    if not any(translated):
        yield "missing"
        return
    if message.fuzzy:
        yield "fuzzy"
    if message.pluralizable and (len(translated) != plural_count or not all(translated)):
        yield "plural forms"
    # One plural form may spell its number out, but none may drop what both English forms hold.
    fields = [placeholders(form) for form in english]
    for index, form in enumerate(translated):
        needed = fields[-1] if index else fields[0] & fields[-1]
        if form and not (placeholders(form) is not None and needed <= placeholders(form) <= fields[0] | fields[-1]):
            yield "placeholders"
        if form and emphasis(form) not in map(emphasis, english):
            yield "tags"
        if any(unprintable(form.replace("\n", ""), face) for face in Face if face != Face.ICONS):
            yield "characters"


def faults(path, template):
    catalogue, standard = catalogues.read(path), Catalog(path.stem)
    wanted, held = ({(each.context, each.id): each for each in side if each.id} for side in (template, catalogue))
    found = [("missing", key[1]) for key in wanted if key not in held]
    found += [("stale", key[1]) for key in held if key not in wanted]
    found += [("stale", message.id) for message in catalogue.obsolete.values()]
    if (catalogue.locale, catalogue.plural_forms) != (standard.locale, standard.plural_forms):
        found.append(("header", standard.plural_forms))
    return found + [(fault, each.id) for each in held.values() for fault in message_faults(each, standard.num_plurals)]


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_catalogue_is_complete_current_and_printable(code):
    found = faults(CATALOGUES / f"{code}.po", source_messages())
    assert not found, f"Run scripts/catalogues.py, then mend {code}.po:\n" + "\n".join(map(str, found))


def test_english_messages_name_their_placeholders_and_close_their_tags():
    for form in (form for message in source_messages() if message.id for form in forms(message.id)):
        assert all(name.isidentifier() for name, _, _ in placeholders(form)), form
        assert not emphasis(form)[1], form


SOURCE = """
from publisher.translation import N_, _, ngettext, pgettext

TITLE = N_("Print at 100% size")
# Translators: a card's heading.
_("Open <b>card {label}</b>.")
ngettext("{count} sheet", "{count} sheets", 2)
pgettext("compass", "E")
"""
GERMAN = {
    "Print at 100% size": "In Originalgröße drucken",
    "Open <b>card {label}</b>.": "Öffne <b>Karte {label}</b>.",
    "{count} sheet": ("{count} Bogen", "{count} Bögen"),
    "E": "O",
}


@pytest.fixture
def scratch(tmp_path):
    """A sound German catalogue of SOURCE, and the messages that it should hold."""
    (tmp_path / "page.py").write_text(SOURCE)
    path, template = tmp_path / "de.po", catalogues.extracted(tmp_path)
    translated = catalogues.update(path, template)
    for message in list(translated)[1:]:
        message.string = GERMAN[forms(message.id)[0]]
    with path.open("wb") as file:
        catalogues.pofile.write_po(file, translated)
    catalogues.update(path, template)
    return path, template


@pytest.mark.parametrize(
    ("sound", "spoilt", "fault"),
    [
        ('msgstr "O"', 'msgstr ""', "missing"),
        ('msgctxt "compass"\nmsgid "E"\nmsgstr "O"', "", "missing"),
        ('msgctxt "compass"', '#, fuzzy\nmsgctxt "compass"', "fuzzy"),
        ('msgstr "O"', 'msgstr "O"\n\nmsgid "Gone"\nmsgstr "Fort"', "stale"),
        ('msgstr "O"', 'msgstr "O"\n\n#~ msgid "Gone"\n#~ msgstr "Fort"', "stale"),
        ("Karte {label}", "Karte {name}", "placeholders"),
        ("Karte {label}", "Karte {label", "placeholders"),
        ("Karte {label}", "Karte", "placeholders"),
        ("{count} Bögen", "Bögen", "placeholders"),
        ("<b>Karte {label}</b>", "Karte {label}", "tags"),
        ("<b>Karte {label}</b>", "</b>Karte {label}<b>", "tags"),
        ("<b>Karte {label}</b>", "<i>Karte {label}</i>", "tags"),
        ('msgstr[1] "{count} Bögen"', "", "plural forms"),
        ("plural=(n != 1)", "plural=(n > 1)", "header"),
        ("Originalgröße", "Originalgröße ✂", "characters"),
    ],
)
def test_each_check_can_fail(scratch, sound, spoilt, fault):
    path, template = scratch
    assert faults(path, template) == []
    path.write_text(path.read_text("utf-8").replace(sound, spoilt), "utf-8")
    assert [kind for kind, _ in faults(path, template)] == [fault]


def test_updating_changes_nothing_until_a_message_changes(scratch):
    path, _template = scratch
    before = path.read_text("utf-8")
    assert "#. a card's heading." in before
    assert not re.search(r"Date|EMAIL|FULL NAME|\.py:\d|python-format", before)
    source = path.with_name("page.py")
    source.write_text(f"\n\n{SOURCE}")
    catalogues.update(path, catalogues.extracted(path.parent))
    assert path.read_text("utf-8") == before

    source.write_text(SOURCE.replace("Open <b>", "Now open <b>").replace('pgettext("compass", "E")', '_("Fold")'))
    template = catalogues.extracted(path.parent)
    catalogues.update(path, template)
    assert faults(path, template) == [("fuzzy", "Now open <b>card {label}</b>."), ("missing", "Fold")]


def test_pages_read_what_the_script_writes(scratch, monkeypatch):
    monkeypatch.setattr(translation, "CATALOGUES", scratch[0].parent)
    monkeypatch.setattr(translation, "_catalogue", translation._catalogue.__wrapped__)
    with printing_in("de"):
        assert _("Print at 100% size") == "In Originalgröße drucken"
        assert [ngettext("{count} sheet", "{count} sheets", count) for count in (1, 2)] == [*GERMAN["{count} sheet"]]
        assert pgettext("compass", "E") == "O"
