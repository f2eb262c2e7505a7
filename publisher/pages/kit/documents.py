"""Gathers a kit's files, and binds those that tonight's mode needs into one print job."""

from collections.abc import Sequence
from dataclasses import replace

from publisher.dealing.setting import SEAT_SIDES
from publisher.pages.dealt_game import Kit, Part, short_title
from publisher.pages.kit.clue_booklets import clue_booklets
from publisher.pages.kit.clue_cards import clue_cards
from publisher.pages.kit.envelopes import envelopes
from publisher.pages.kit.gm_booklet.booklet import booklet_pages
from publisher.pages.kit.gm_booklet.briefing import notes
from publisher.pages.kit.start_here import start_here
from publisher.pages.note_sheets import note_sheets
from publisher.paper import booklets
from publisher.paper.pdf import Document, Page

WHOLE_KIT = "secret/whole-kit.pdf"
_SOLO_SIDE = "south"


def kit_documents(kit: Kit, flip: str = "short", components: Sequence[Part] = ()) -> list[Document]:
    leaves = booklet_pages(kit)
    reading = kit.document("secret/gm-booklet.pdf", "GM booklet", booklets.enlarged(leaves))
    folded = kit.document(
        "secret/gm-booklet-folded.pdf", "GM booklet, to fold", booklets.saddle_stitched(leaves, notes, flip), flip
    )
    # One-sided in the whole kit, so that a single print job does everything.
    bound = Part(
        replace(reading, pages=booklets.pouch_bound(leaves, notes)),
        f"Fold, stack and staple. Or print gm-booklet-folded.pdf two-sided (flip on the {flip} edge) and nest its "
        "sheets; gm-booklet.pdf is the same in large print.",
    )
    seats = f"One, for the {kit.art.seat_names[_SOLO_SIDE]} seat." if kit.mode == "solo" else "One for each seat."
    by_seat = [note_sheets(kit), clue_booklets(kit)]
    sheets, leaflets = by_seat[0], _for_one_seat(by_seat[1]) if kit.mode == "solo" else by_seat[1]
    cards = "Fold the block in three, cut it into six cards and clip each shut."
    sealing = "Cut out, fold in three and tape shut."
    checks = f"The {kit.art.guide.check} cards after the first sheet are optional, and stay untaped."
    parts = [
        Part(sheets, f"{seats} Nothing to cut."),
        *([] if components else _board(kit)),
        Part(leaflets, f"{seats} Two snips, three flaps and two folds."),
        Part(clue_cards(kit), f"{cards} Cut out the pointer card." if kit.has_gm else cards),
        *([bound] if kit.has_gm else _mode_parts(kit)),
        Part(envelopes(kit), f"{sealing} {checks}" if kit.has_gm else sealing),
    ]
    opening = start_here(kit, parts, components)
    whole = kit.document(WHOLE_KIT, "The whole kit", _bind([opening, *(part.document for part in parts)]))
    # Where the whole kit holds another form of a file, the full one comes later and takes its place.
    documents = [opening, *(part.document for part in (*parts, *components)), *by_seat, reading, folded, whole]
    files = {document.path: document for document in documents}.values()
    return sorted(files, key=lambda document: document.path.startswith("secret/"))


def _for_one_seat(document: Document) -> Document:
    return replace(document, pages=[document.pages[SEAT_SIDES.index(_SOLO_SIDE)]])


def _board(kit: Kit) -> list[Part]:
    page = kit.art.board_sheet() if kit.art.needs_board else None
    if not page:
        return []
    kit.foot(page, "A map to play on")
    return [Part(kit.document("island-map.pdf", "Map", [Page(page, "Map")]), "Lay it over the island on your board.")]


def _mode_parts(kit: Kit) -> list[Part]:
    # Loaded on demand, so that a GM's kit does not wait for them.
    from publisher.pages.season.documents import no_gm_parts
    from publisher.pages.solo.documents import solo_parts

    return [*no_gm_parts(kit), *(solo_parts(kit) if kit.mode == "solo" else [])]


def _bind(documents: Sequence[Document]) -> list[Page]:
    return [
        Page(page.drawing, "" if index else short_title(document))
        for document in documents
        for index, page in enumerate(document.pages)
    ]
