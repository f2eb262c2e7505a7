"""The games that Fieldpress deals, and the way from a code or a record to one of them."""

from importlib import import_module
from pkgutil import iter_modules

from publisher import games
from publisher.dealing.game import Game
from publisher.dealing.setting import Setting
from publisher.editions.catalogue import edition_of
from publisher.errors import FieldpressError
from publisher.games.entry import Entry
from publisher.model.codes import Code, unknown_code
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit, Part

_FOLDERS = [module.name for module in iter_modules(games.__path__) if module.ispkg]
_FOUND: list[Entry] = [import_module(f"{games.__name__}.{folder}.entry").ENTRY for folder in _FOLDERS]
_ENTRIES = {entry.game.id: entry for entry in sorted(_FOUND, key=lambda entry: entry.game.boards.start)}
GAMES: dict[str, Game] = {name: entry.game for name, entry in _ENTRIES.items()}
"""One for each folder here. The first is the default."""


def art_for(setting: Setting) -> Art:
    return _ENTRIES[setting.game].art(setting)


def components_for(kit: Kit) -> list[Part]:
    return _ENTRIES[kit.setting.game].components(kit)


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise FieldpressError(f"Unknown game {name!r}. This Fieldpress knows {' and '.join(GAMES)}.")
    return GAMES[name]


def game_of(code: Code) -> Game:
    edition_of(code)  # In an edition that we lack, the board number means nothing.
    for game in GAMES.values():
        if code.board in game.boards:
            return game
    raise unknown_code(code)
