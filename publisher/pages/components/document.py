"""Binds a game's own pages between the rules and the screens."""

from collections.abc import Sequence

from publisher.pages.components.players import Player
from publisher.pages.components.rulebook import Rulebook
from publisher.pages.components.rules import rules_pages
from publisher.pages.components.screens import screen_pages
from publisher.pages.dealt_game import Kit, Part
from publisher.paper.pdf import Page

_ADVICE = (
    "The rules, then the board and pieces. Print on one side, on thin card if you have it. "
    "You need glue too; each sheet says what to do."
)


def bound(kit: Kit, rulebook: Rulebook, players: Sequence[Player], own: Sequence[Page]) -> list[Part]:
    pages = [*rules_pages(kit, rulebook, players), *own, *screen_pages(kit, rulebook, players)]
    return [Part(kit.document("components.pdf", "Components", pages), _ADVICE)]
