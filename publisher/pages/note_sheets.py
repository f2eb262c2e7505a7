"""A player's sheet with no secrets on it, for a table that takes its starting facts some other way."""

from collections.abc import Sequence

from publisher.dealing.setting import SEAT_SIDES
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.mode import Mode
from publisher.pages.player.layout import MAP, SheetLayout
from publisher.paper import sheets
from publisher.paper.pdf import Document, Page
from publisher.translation import _

__all__ = ["MAP", "blank_note_sheets", "note_sheets"]

PATH = "note-sheets.pdf"
_FOOT = sheets.FOOT - 1.5


def note_sheets(kit: Kit) -> Document:
    """One for each seat in use, with this game's species and topics filled in."""
    layout = SheetLayout(kit.art, kit.mode, kit.sides, _FOOT)
    layout.draw_game(layout.shared, kit)
    return kit.document(PATH, _("Note sheets"), _pages(layout, ""))


def blank_note_sheets(art: Art, mode: Mode, sides: Sequence[str] = SEAT_SIDES) -> Document:
    """Good for any game on this board."""
    layout = SheetLayout(art, mode, sides, _FOOT, names_species=art.setting.species_record is None)
    # Translators: a blank line follows, for the game's number or code.
    pages = _pages(layout, _("Game") + " " + "_" * 22)
    return Document(PATH, " · ".join((_("Note sheets"), art.game_title, art.board_name)), pages, palette=art.palette)


def _pages(layout: SheetLayout, corner: str) -> list[Page]:
    layout.draw_kicker(layout.shared, "")
    layout.draw_owner(layout.shared)
    sheets.foot(layout.shared, f"Fieldpress · {layout.art.game_title}", corner)
    pages = [Page(sheets.sheet(), layout.art.seat_names[side]) for side in layout.sides]
    for side, page in zip(layout.sides, pages, strict=True):
        page.drawing.place(layout.shared, 0, 0)
        page.drawing.place(layout.seat(side), 0, 0)
    return pages
