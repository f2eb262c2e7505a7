"""The game, its drawings and its pieces, for the catalogue."""

from publisher.games.entry import Entry
from publisher.games.planet_x.game import PlanetX
from publisher.games.planet_x.pages.art import SkyArt
from publisher.pages.dealt_game import Kit, Part


def _components(kit: Kit) -> list[Part]:
    from publisher.games.planet_x.pages.components.document import components  # Most kits do without them.

    return components(kit)


ENTRY = Entry(PlanetX(), SkyArt, _components)
