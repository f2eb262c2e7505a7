"""components.pdf for an island."""

from publisher.games.lost_species.pages.components.board import draw_board
from publisher.games.lost_species.pages.components.pieces import island_pieces
from publisher.games.lost_species.pages.components.rulebook import rulebook
from publisher.games.lost_species.pages.components.town_cards import town_cards_page
from publisher.games.lost_species.setting import Expedition
from publisher.pages.components.board import board_pages
from publisher.pages.components.cutting_sheets import piece_pages
from publisher.pages.components.document import bound
from publisher.pages.components.players import every_seat, seated
from publisher.pages.dealt_game import Kit, Part


def components(kit: Kit) -> list[Part]:
    assert isinstance(kit.setting, Expedition)
    island, seats = kit.setting.island, every_seat(kit)
    pages = [
        *board_pages(kit.art.board_name, *draw_board(kit, island, seats)),
        *piece_pages(kit, island_pieces(kit, island, seats), seated(kit, seats)),
    ]
    if not kit.mode.has_rival:
        pages.append(town_cards_page(kit))
    return bound(kit, rulebook(kit.art.guide), seats, pages)
