"""Boards to test the pack and the sheets on, and games dealt on them."""

import warnings
from dataclasses import replace
from functools import cache
from pathlib import Path

from publisher.editions.catalogue import deal_game
from publisher.games.catalogue import GAMES

_FILES = Path(__file__).with_name("board_files")
SHIPPED = {
    "narrow": ("lost-species", {"island": "narrow"}),
    "round": ("lost-species", {"island": "round"}),
    "standard": ("planet-x", {}),
    "expert": ("planet-x", {"sky": "expert"}),
}
BOARDS = {
    **SHIPPED,
    "open": ("lost-species", {"island": str(_FILES / "open-island.toml"), "species": "zugs-monitor"}),
    "thin": ("lost-species", {"island": str(_FILES / "thin-island.toml"), "species": "monkey-grasshopper"}),
    "wordy": ("lost-species", {"island": "round", "species": str(_FILES / "wordy-species.toml")}),
    "odd": ("lost-species", {"island": "narrow", "species": str(_FILES / "odd-species.toml")}),
}


def options(board):
    game, choices = BOARDS[board]
    return ["--game", game, *(part for name, value in choices.items() for part in (f"--{name}", value))]


@cache
def dealt(board, seed=0, edition="b"):
    game, choices = BOARDS[board]
    with warnings.catch_warnings(action="ignore"):  # The wordy rule has two readings.
        code, setting = GAMES[game].choose(choices, seed)
    return setting, deal_game(setting, replace(code, edition=edition))
