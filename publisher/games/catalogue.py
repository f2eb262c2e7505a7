"""The games that Fieldpress deals, and the way from a code or a record to one of them."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from publisher.dealing.game import Game
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.games.lost_species.game import LostSpecies
from publisher.games.lost_species.pages.art import IslandArt
from publisher.games.planet_x.game import PlanetX
from publisher.games.planet_x.pages.art import SkyArt
from publisher.model.codes import Code, unknown_code
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit, Part

GAMES: dict[str, Game] = {game.id: game for game in (LostSpecies(), PlanetX())}
_ART: dict[str, Callable[[Any], Art]] = {LostSpecies.id: IslandArt, PlanetX.id: SkyArt}


def art_for(setting: Setting) -> Art:
    return _ART[setting.game](setting)


def components_for(kit: Kit) -> list[Part]:
    """Loaded on demand, as most kits do without them."""
    package = kit.setting.game.replace("-", "_")
    parts: list[Part] = import_module(f"publisher.games.{package}.pages.components.document").components(kit)
    return parts


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise FieldpressError(f"Unknown game {name!r}. This Fieldpress knows {' and '.join(GAMES)}.")
    return GAMES[name]


def game_of(code: Code) -> Game:
    for game in GAMES.values():
        if code.board in game.boards:
            return game
    raise unknown_code(code)
