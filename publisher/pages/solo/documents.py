"""The solo pages, for a season's pack and for a kit."""

from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit, Part
from publisher.pages.solo.rival_page import rival_pages
from publisher.pages.solo.rules import rules_page
from publisher.pages.solo.table_sheet import table_sheet
from publisher.paper import sheets
from publisher.paper.pdf import Page
from publisher.translation import _

__all__ = ["rival_pages", "solo_pack_pages", "solo_parts"]


def solo_pack_pages(art: Art, track: Track) -> list[Page]:
    """The same for every game on a board and track. The caller adds the feet."""
    return [rules_page(art), table_sheet(art, track)]


def solo_parts(kit: Kit) -> list[Part]:
    reusable, rival = solo_pack_pages(kit.art, kit.track), rival_pages(kit)
    for page in reusable:
        sheets.foot(page.drawing, f"Fieldpress · {page.bookmark}", kit.art.board_name)
    for page in rival:
        kit.foot(page.drawing, _("The rival"))
    return [
        Part(kit.document("solo-rules.pdf", _("Solo rules"), reusable), _("No secrets. Keep them for the next game.")),
        Part(kit.document("secret/rival.pdf", _("The rival"), rival), _("Nothing to cut. It may lie face up.")),
    ]
