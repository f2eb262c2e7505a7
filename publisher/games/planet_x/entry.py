"""The game, its drawings and its pieces, for the catalogue."""

from publisher.games.entry import Entry
from publisher.games.planet_x.game import PlanetX
from publisher.games.planet_x.setting import Sky
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit, Part


def _art(setting: Sky) -> Art:
    from publisher.games.planet_x.pages.art import SkyArt  # The other game does without it.

    return SkyArt(setting)


def _components(kit: Kit) -> list[Part]:
    from publisher.games.planet_x.pages.components.document import components  # Most kits do without them.

    return components(kit)


ENTRY = Entry(PlanetX(), _art, _components)
