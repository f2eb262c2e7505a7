"""Gathers a kit's files, and binds what tonight's mode needs into one print job."""

from collections.abc import Sequence

from publisher.pages.dealt_game import Kit, Part
from publisher.pages.gm.booklet import booklet_pages
from publisher.pages.gm.briefing import notes
from publisher.pages.kit.check_cards import CUTS_A_CHECK_CARD, check_cards
from publisher.pages.kit.clue_booklets import CUTS_A_BOOKLET, clue_booklets
from publisher.pages.kit.clue_cards import CARD_CUTS, clue_cards
from publisher.pages.kit.envelopes import CUTS_AN_ENVELOPE, envelope_sheet
from publisher.pages.kit.start_here import Contents, Section, start_page
from publisher.pages.note_sheets import note_sheets
from publisher.pages.play_sheets import PLAY_SHEETS, PlaySheets
from publisher.paper import booklets
from publisher.paper.pdf import Document, Page
from publisher.translation import _

WHOLE_KIT = "secret/whole-kit.pdf"
_ENVELOPES, _FOLDED = "secret/envelopes.pdf", "secret/gm-booklet-folded.pdf"


def kit_documents(kit: Kit, flip: str = "short", components: Sequence[Part] = ()) -> list[Document]:
    files, needed = _for_the_players(kit, bool(components))
    own_files, own_sections = kit.mode.kit_parts(kit, bool(components))
    # Every mode has the GM's files, because other programs look for them by name.
    gm_files, optional, apart = _extras_for_a_gm(kit, flip)
    if not kit.mode.has_gm:
        optional, apart = [], []
    advice = " ".join(part.advice for part in components)
    contents = Contents(WHOLE_KIT, [*needed, *own_sections], optional, apart, advice)
    opening = start_page(kit, contents)
    documents = [
        kit.document("start-here.pdf", _("Start here"), [opening]),
        *files,
        *own_files,
        *gm_files,
        *(part.document for part in components),
        kit.document(WHOLE_KIT, _("The whole kit"), [opening, *_bound([*contents.needed, *contents.optional])]),
    ]
    return sorted(documents, key=lambda document: document.path.startswith("secret/"))


def _for_the_players(kit: Kit, has_components: bool) -> tuple[list[Document], list[Section]]:
    title, pages = _("Play sheets"), PlaySheets().pages(kit)
    files = [note_sheets(kit), kit.document(PLAY_SHEETS, title, pages)]
    seats = ", ".join(kit.art.seat_names[side] for side in kit.sides)
    advice = _("One for each seat, to hand out unread: {seats}.").format(seats=seats)
    sections = [Section(title, pages, advice if len(pages) > 1 else _("Your map, notes, starting facts and score."))]
    if kit.art.needs_board and not has_components and (board := kit.art.board_sheet()):
        title = _("Map")
        kit.foot(board, title)
        files.append(kit.document("island-map.pdf", title, [Page(board, title)]))
        if not kit.mode.has_rival:
            sections.append(Section(title, files[-1].pages, _("Lay it over the island on your board.")))
    return files, sections


def _extras_for_a_gm(kit: Kit, flip: str) -> tuple[list[Document], list[Section], list[Section]]:
    """Their files, those of them that the whole kit holds, and those that it does not."""
    leaves, leaflets, cards = booklet_pages(kit), clue_booklets(kit), clue_cards(kit)
    envelopes, checks = envelope_sheet(kit), check_cards(kit)
    files = [
        leaflets,
        cards,
        kit.document(_ENVELOPES, _("Envelopes"), [envelopes, *checks]),
        kit.document("secret/gm-booklet.pdf", _("GM booklet"), booklets.enlarged(leaves)),
        kit.document(_FOLDED, _("GM booklet"), booklets.saddle_stitched(leaves, notes, flip), flip),
    ]
    binding = _("The GM’s sheet, for a GM with no screen. Fold each page print outward, stack, and staple.")
    bound = [
        # One-sided here, so that a single print job does everything.
        Section(_("GM booklet"), booklets.pouch_bound(leaves, notes), binding),
        Section(_("Research cards"), cards.pages, _("The clues as cards that fold shut."), CARD_CUTS),
        Section(
            _("Envelopes"),
            [envelopes],
            _("The conferences and the answer. Fold in three and tape shut."),
            CUTS_AN_ENVELOPE * (len(kit.record.conferences) + 1),
        ),
    ]
    flaps = _("Starting facts under flaps. Only in {file}.").format(file=leaflets.path)
    scratch = _("To scratch off. Only in {file}, from page 2.").format(file=_ENVELOPES)
    apart = [
        Section(_("Clue booklets"), leaflets.pages, flaps, CUTS_A_BOOKLET * len(leaflets.pages)),
        Section(_("Check cards"), checks, scratch, CUTS_A_CHECK_CARD * len(checks)),
    ]
    return files, bound, apart


def _bound(sections: Sequence[Section]) -> list[Page]:
    return [
        Page(page.drawing, "" if index else section.title)
        for section in sections
        for index, page in enumerate(section.pages)
    ]
