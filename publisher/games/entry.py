"""What a game's folder offers the rest of Fieldpress, as `ENTRY` in its own `entry.py`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from publisher.dealing.game import Game
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit, Part


class Entry(NamedTuple):
    game: Game
    art: Callable[[Any], Art]
    """From one of the game's own settings."""
    components: Callable[[Kit], list[Part]]
