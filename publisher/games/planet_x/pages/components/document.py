"""components.pdf for a sky."""

from publisher.games.planet_x.pages.components.board import TILING, draw_board
from publisher.games.planet_x.pages.components.earth import earth_piece
from publisher.games.planet_x.pages.components.rulebook import rulebook
from publisher.games.planet_x.pages.sky_map import SEASON_ICONS
from publisher.games.planet_x.setting import Sky
from publisher.pages.components.board import board_pages
from publisher.pages.components.cutting_sheets import piece_pages
from publisher.pages.components.document import bound
from publisher.pages.components.pieces import action_token, pawn_piece, player_pawn, report_tokens, token_piece
from publisher.pages.components.players import every_seat, seated, with_pawns
from publisher.pages.dealt_game import Kit, Part
from publisher.translation import _

_TARGETS = 2


def components(kit: Kit) -> list[Part]:
    sky = kit.setting
    assert isinstance(sky, Sky)
    seats = every_seat(kit, SEASON_ICONS)
    players = seated(kit, seats)
    pieces = [earth_piece(sky.sectors), pawn_piece([player_pawn(player) for player in with_pawns(kit, seats)])]
    if not kit.mode.has_rival:
        # Translators: on the token that pays for the Target action. At most 10 letters.
        pieces.append(token_piece([[action_token(player, "target", _("target"))] * _TARGETS for player in players]))
        pieces.append(token_piece([report_tokens(kit, player) for player in players]))
    pages = [*board_pages(kit.art.board_name, draw_board(kit, sky, seats), TILING), *piece_pages(kit, pieces, players)]
    return bound(kit, rulebook(sky, kit.art.guide), seats, pages)
