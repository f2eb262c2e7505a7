"""A pack's cover: what the game is, its board, and which pages go to whom."""

from collections.abc import Sequence

from publisher.pages.art import UNOFFICIAL, Art
from publisher.pages.season.pack_seal import SEAL_WIDTH, draw_pack_seal
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.tables import Column, table
from publisher.paper.text import Bold, Rich
from publisher.paper.theme import BODY, COVER, HEADING, INK, KICKER, TINY
from publisher.translation import _

_TOP = 40.0
_ROW = 6.6


def pack_cover(art: Art, title: str, subtitle: str, contents: Sequence[tuple[str, str, str]]) -> Drawing:
    """`contents` has each section's name, its pages, and who takes it. The cover is the same for every species."""
    page = sheets.sheet()
    draw_pack_seal(page, art)
    page.label(0, 5.6, title.upper(), KICKER.sized(10), "left", page.width - SEAL_WIDTH - 4)
    page.text(0, 23, art.game_title, COVER.sized(36), width=page.width)
    page.text(0, 32, subtitle, HEADING.sized(14).inked(INK), width=page.width)
    sheets.double_rule(page, 0, page.width, 35.5)
    end = page.height - sheets.FOOT - 5
    rows: list[list[Rich]] = [[[Bold(name)], takers, pages] for name, pages, takers in contents]
    columns = [Column(_("In this pack"), 62, style=BODY), Column("", style=BODY), Column(_("Pages"), 18, "right", BODY)]
    listing = Drawing(page.width, end)
    listing.height = table(listing, listing.box, columns, rows, air=_ROW - BODY.line_height)
    page.place(listing, 0, end - listing.height)
    art.frontispiece(page, Box(0, _TOP, page.width, end - listing.height - _TOP - 4))
    page.text(0, end + 3.6, _(UNOFFICIAL), TINY, width=page.width)
    return page
