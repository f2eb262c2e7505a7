"""The front of a season's games: a list of them, with room for the results."""

from collections.abc import Sequence

from publisher.pages.dealt_game import Kit
from publisher.pages.season.heading import pack_title
from publisher.paper import sheets, tables
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Rich
from publisher.paper.theme import SMALL
from publisher.translation import _

_GAMES_A_PAGE = 25
_LOOSEST_ROW = 13


def results_pages(kits: Sequence[Kit]) -> list[Drawing]:
    return [_results_page(kits, first) for first in range(0, len(kits), _GAMES_A_PAGE)]


def _results_page(kits: Sequence[Kit], first: int) -> Drawing:
    page, kit = sheets.sheet(), kits[0]
    flow = Flow(page, sheets.head(page, _("The season’s results"), kit.art.game_title, "trophy"), gap=3)
    if not first:
        flow.callout((Bold(f"{kit.art.board_name} · {pack_title(kit.art)}. "), kit.mode.words.games), "book")
    if kit.mode.has_rival:
        scores = [_("You"), _("Rival"), _("Par")]
    else:
        scores = [kit.art.seat_names[side] for side in kit.sides]
    columns = [Column("", 9, "right"), Column(_("Game"), 70, style=SMALL), Column(_("Date"), 22), *map(Column, scores)]
    rows: list[list[Rich]] = [
        [(Bold(number),), (Bold(each.art.quarry), f"\n{each.record.code}")]
        for number, each in enumerate(kits[first : first + _GAMES_A_PAGE], first + 1)
    ]
    names: list[list[Rich]] = [] if kit.mode.has_rival else [["", (Bold(_("Players")),)]]
    rows = [*names, *rows, ["", (Bold(_("Total")),)]]
    room = flow.rest
    tables.form(page, Box(0, room.y, room.width, min(room.height - 1, 5 + _LOOSEST_ROW * len(rows))), columns, rows)
    return page
