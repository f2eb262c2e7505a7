"""The game, its drawings and its pieces, for the catalogue."""

from publisher.games.entry import Entry
from publisher.games.lost_species.game import LostSpecies
from publisher.games.lost_species.setting import Expedition
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit, Part


def _art(setting: Expedition) -> Art:
    from publisher.games.lost_species.pages.art import IslandArt  # The other game does without it.

    return IslandArt(setting)


def _components(kit: Kit) -> list[Part]:
    from publisher.games.lost_species.pages.components.document import components  # Most kits do without them.

    return components(kit)


ENTRY = Entry(LostSpecies(), _art, _components)
