"""components.pdf for a sky."""

from collections.abc import Sequence

from publisher.games.planet_x.pages.components.board import TILING, draw_board
from publisher.games.planet_x.pages.components.earth import earth_page
from publisher.games.planet_x.pages.components.rulebook import rulebook
from publisher.games.planet_x.pages.sky_map import SEASON_ICONS
from publisher.games.planet_x.setting import Sky
from publisher.pages.components.board import board_pages
from publisher.pages.components.document import bound
from publisher.pages.components.pieces import (
    PAWN_STEPS,
    TOKEN_STEPS,
    action_token,
    cutting_sheet,
    player_pawn,
    report_tokens,
)
from publisher.pages.components.players import Player, players_of
from publisher.pages.dealt_game import Kit, Part
from publisher.paper.boxes import Box
from publisher.paper.pdf import Page
from publisher.paper.tokens import PAWN_LENGTH, TOKEN, folded_pawn, folded_strip, pawn_row, token_strips

_TARGETS = 2


def components(kit: Kit) -> list[Part]:
    sky = kit.setting
    assert isinstance(sky, Sky)
    players = players_of(kit.art, SEASON_ICONS)
    pages = [
        *board_pages(kit, draw_board(kit, sky, players), TILING),
        earth_page(kit, sky.sectors, players),
        _pieces_page(kit, players),
    ]
    return bound(kit, rulebook(sky), players, pages)


def _pieces_page(kit: Kit, players: Sequence[Player]) -> Page:
    page, flow = cutting_sheet(kit, "Tokens and pawns")
    flow.paragraph(TOKEN_STEPS)
    strips = [report_tokens(kit, player) for player in players]
    strips.append([token for player in players for token in [action_token(player, "target", "target")] * _TARGETS])
    left = (page.width - TOKEN * len(strips[0])) / 2
    token_strips(page, left, flow.take(2 * TOKEN * len(strips) + 3).y, strips)
    page.centre(folded_strip(), page.width - 26, flow.y - TOKEN - 4)
    row = flow.take(PAWN_LENGTH)
    pawns = pawn_row(page, left, row.y, [player_pawn(player) for player in players])
    page.centre(folded_pawn(), pawns.right + 20, row.centre[1])
    page.paragraph(Box(pawns.right + 38, row.y, 56, row.height), PAWN_STEPS, flow.style, middle=True)
    return Page(page, "Tokens and pawns")
