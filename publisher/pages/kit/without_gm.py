"""What a kit has in place of a GM: a season's pack and one game's sheet, under the kit's own file names."""

from dataclasses import replace

from publisher.pages.dealt_game import Kit
from publisher.pages.kit.start_here import Section
from publisher.pages.season.documents import pack_document, sheet_pages
from publisher.pages.season.heading import pack_title
from publisher.pages.solo.documents import solo_parts
from publisher.paper.pdf import Document
from publisher.translation import _


def pack_and_sheet(kit: Kit) -> tuple[list[Document], list[Section]]:
    """The pack comes last, so that whoever has it already can stop printing before it."""
    pack = replace(pack_document(kit.art, kit.mode, kit.track), path="question-index.pdf")
    # The rival has a file of its own here.
    answers = sheet_pages(replace(kit, mode="no-gm", players=len(kit.sides)))
    files = [pack, kit.document("secret/answer-book.pdf", _("Game sheet"), answers)]
    sections = [Section(_("Game sheet"), answers, _("This game’s answers, facts and clues. It may lie face up."))]
    advice = _("Read its first page first. It serves every game on this board, so skip it if you have it.")
    if kit.mode == "solo":
        rules, rival = solo_parts(kit)
        files += [rules.document, rival.document]
        sections.append(Section(_("The rival"), rival.document.pages, rival.advice))
        advice += " " + _("Only a solo pack includes {file}.").format(file=rules.document.path)
    return files, [*sections, Section(pack_title(kit.art), pack.pages, advice)]
