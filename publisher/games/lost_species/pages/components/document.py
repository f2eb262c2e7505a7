"""components.pdf for an island."""

from publisher.games.lost_species.pages.components.board import draw_board
from publisher.games.lost_species.pages.components.pieces import pawns_page, tokens_page
from publisher.games.lost_species.pages.components.rulebook import rulebook
from publisher.games.lost_species.pages.components.town_cards import town_cards_page
from publisher.games.lost_species.setting import Expedition
from publisher.pages.components.board import board_pages
from publisher.pages.components.document import bound
from publisher.pages.components.players import players_of
from publisher.pages.dealt_game import Kit, Part


def components(kit: Kit) -> list[Part]:
    assert isinstance(kit.setting, Expedition)
    players = players_of(kit.art)
    pages = [
        *board_pages(kit, *draw_board(kit, kit.setting.island, players)),
        tokens_page(kit, players),
        pawns_page(kit, kit.setting.island, players),
        town_cards_page(kit),
    ]
    return bound(kit, rulebook(kit.art.quarry), players, pages)
