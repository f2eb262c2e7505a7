"""Gathers a kit's files, and binds what tonight's mode needs into one print job."""

from collections.abc import Sequence
from dataclasses import replace

from publisher.pages.dealt_game import Kit, Part
from publisher.pages.kit.check_cards import CUTS_A_CHECK_CARD, check_cards
from publisher.pages.kit.clue_booklets import CUTS_A_BOOKLET, clue_booklets
from publisher.pages.kit.clue_cards import CARD_CUTS, clue_cards
from publisher.pages.kit.envelopes import CUTS_AN_ENVELOPE, envelope_sheet
from publisher.pages.kit.gm_booklet.booklet import booklet_pages
from publisher.pages.kit.gm_booklet.briefing import notes
from publisher.pages.kit.set_up import set_up_page
from publisher.pages.kit.start_here import Contents, Section, start_page
from publisher.pages.note_sheets import note_sheets
from publisher.paper import booklets
from publisher.paper.pdf import Document, Page
from publisher.translation import _

WHOLE_KIT = "secret/whole-kit.pdf"
_ENVELOPES, _FOLDED = "secret/envelopes.pdf", "secret/gm-booklet-folded.pdf"


def kit_documents(kit: Kit, flip: str = "short", components: Sequence[Part] = ()) -> list[Document]:
    files, needed = _for_every_table(kit, bool(components))
    # Every mode has the GM's files, because other programs look for them by name.
    gm_files, contents = _for_a_gm(kit, flip)
    files += gm_files
    if not kit.mode.has_gm:
        own_files, sections = kit.mode.kit_parts(kit)
        files += own_files
        contents = Contents(WHOLE_KIT, 1, sections, ())
    advice = " ".join(part.advice for part in components)
    contents = replace(contents, needed=[*needed, *contents.needed], components=advice)
    opening = [start_page(kit, contents), *([set_up_page(kit, bool(components))] if kit.mode.has_gm else [])]
    documents = [
        kit.document("start-here.pdf", _("Start here"), opening),
        *files,
        *(part.document for part in components),
        kit.document(WHOLE_KIT, _("The whole kit"), [*opening, *_bound([*contents.needed, *contents.optional])]),
    ]
    return sorted(documents, key=lambda document: document.path.startswith("secret/"))


def _for_every_table(kit: Kit, has_components: bool) -> tuple[list[Document], list[Section]]:
    files = [note_sheets(kit)]
    seats = ", ".join(kit.art.seat_names[side] for side in kit.sides)
    sections = [Section(_("Note sheets"), files[0].pages, _("One for each seat: {seats}.").format(seats=seats))]
    if kit.art.needs_board and not has_components and (board := kit.art.board_sheet()):
        title = _("Map")
        kit.foot(board, title)
        files.append(kit.document("island-map.pdf", title, [Page(board, title)]))
        if not kit.mode.has_rival:  # The solo table sheet has a map.
            sections.append(Section(title, files[-1].pages, _("Lay it over the island on your board.")))
    return files, sections


def _for_a_gm(kit: Kit, flip: str) -> tuple[list[Document], Contents]:
    leaves, leaflets, cards = booklet_pages(kit), clue_booklets(kit), clue_cards(kit)
    envelopes, checks = envelope_sheet(kit), check_cards(kit)
    files = [
        leaflets,
        cards,
        kit.document(_ENVELOPES, _("Envelopes"), [envelopes, *checks]),
        kit.document("secret/gm-booklet.pdf", _("GM booklet"), booklets.enlarged(leaves)),
        kit.document(_FOLDED, _("GM booklet"), booklets.saddle_stitched(leaves, notes, flip), flip),
    ]
    binding = _("Fold each sheet with its print outside, stack them, and staple the open edges.")
    # One-sided here, so that a single print job does everything.
    needed = [Section(_("GM booklet"), booklets.pouch_bound(leaves, notes), binding)]
    optional = [
        Section(
            _("Clue booklets"),
            leaflets.pages,
            _("One for each player. Its flaps hide their starting facts."),
            CUTS_A_BOOKLET * len(leaflets.pages),
        ),
        Section(_("Research cards"), cards.pages, _("Six clues to lend, and a card to answer by pointing."), CARD_CUTS),
        Section(
            _("Envelopes"),
            [envelopes],
            _("Fold in three and tape shut."),
            CUTS_AN_ENVELOPE * (len(kit.record.conferences) + 1),
        ),
    ]
    elsewhere = _("To scratch off. Only in {file}, from page 2.").format(file=_ENVELOPES)
    return files, Contents(
        WHOLE_KIT, 2, needed, optional, [Section(_("Check cards"), checks, elsewhere, CUTS_A_CHECK_CARD * len(checks))]
    )


def _bound(sections: Sequence[Section]) -> list[Page]:
    return [
        Page(page.drawing, "" if index else section.title)
        for section in sections
        for index, page in enumerate(section.pages)
    ]
