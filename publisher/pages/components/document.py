"""Binds a game's own pages between the rules and the screens. They serve every game on the board."""

from collections.abc import Sequence

from publisher.pages.components.players import Player, seated
from publisher.pages.components.rulebook import Rulebook
from publisher.pages.components.rules import rules_pages
from publisher.pages.components.screens import screen_pages
from publisher.pages.dealt_game import Kit, Part
from publisher.paper.pdf import Document, Page
from publisher.translation import _


def bound(kit: Kit, rulebook: Rulebook, seats: list[Player], own: Sequence[Page]) -> list[Part]:
    pages = [*rules_pages(kit, rulebook, seats), *own]
    if kit.mode.has_rival:
        advice = _("The rules in full, then a board and pawns, which are optional when you play alone.")
    else:
        advice = _("The rules, board and pieces. Thin card is best. You need glue; each sheet says what to do.")
        pages += screen_pages(kit, rulebook, seated(kit, seats))
    title = " · ".join((_("Components"), kit.art.game_title, kit.art.board_name))
    return [Part(Document("components.pdf", title, pages, palette=kit.art.palette), advice)]
