"""Our quick reader of catalogues, against Babel's."""

from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import mofile, pofile

from publisher.translation import CATALOGUES, _PoFile

AWKWARD = r"""#, fuzzy
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : "
"2);\n"

msgid "Say \"no\"\n"
"twice \\"
msgstr ""
  "Sag \"nein\""
"\n\tzweimal \\"

#, fuzzy, python-brace-format
#| msgid "Older"
msgid "Unsure"
msgstr "Unsicher"

#. Not fuzzy.
msgctxt "compass"
msgid "E"
msgstr "O"
msgid "Blank"
msgstr ""

msgid "sheet"
msgid_plural "sheets"
msgstr[0] "arkusz"
msgstr[1] ""
"arkusze"
msgstr[2] "arkuszy"

msgid "card"
msgid_plural "cards"
msgstr[0] ""
msgstr[1] ""
msgstr[2] ""

#~ msgid "Gone"
#~ msgstr "Fort"

msgid "E"
msgstr "Größe" """


def assert_read_as_babel_does(path):
    catalogue, compiled = pofile.read_po(BytesIO(path.read_bytes())), BytesIO()
    mofile.write_mo(compiled, catalogue)
    ours, theirs = _PoFile(path), GNUTranslations(BytesIO(compiled.getvalue()))
    for message in [*list(catalogue)[1:], *catalogue.obsolete.values()]:
        if message.pluralizable:
            assert all(ours.ngettext(*message.id, count) == theirs.ngettext(*message.id, count) for count in range(7))
        elif message.context:
            assert ours.pgettext(message.context, message.id) == theirs.pgettext(message.context, message.id)
        else:
            assert ours.gettext(message.id) == theirs.gettext(message.id)


@pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.stem)
def test_our_catalogues_are_read_as_babel_reads_them(path):
    assert_read_as_babel_does(path)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_so_is_whatever_a_translator_s_editor_saves(tmp_path, newline):
    path = tmp_path / "pl.po"
    path.write_text(AWKWARD, "utf-8", newline=newline)
    assert_read_as_babel_does(path)
    assert [_PoFile(path).gettext(each) for each in ("E", "Unsure", "Absent")] == ["Größe", "Unsure", "Absent"]
