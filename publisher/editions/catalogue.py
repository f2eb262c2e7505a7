"""The editions that exist, and the way from a code to what its edition makes."""

from importlib import import_module
from pkgutil import iter_modules

from publisher import editions
from publisher.dealing.setting import Setting
from publisher.editions.edition import Edition
from publisher.model.codes import Code, unknown_code
from publisher.model.records import GameRecord
from publisher.model.track import Track
from publisher.solo.planner import plan_rival

_LETTERS = sorted(module.name for module in iter_modules(editions.__path__) if len(module.name) == 1)
EDITIONS: dict[str, Edition] = {letter: import_module(f"{editions.__name__}.{letter}").EDITION for letter in _LETTERS}
"""Oldest first."""
NEWEST = EDITIONS[_LETTERS[-1]]


def edition_of(code: Code | str) -> Edition:
    letter = (Code.parse(code) if isinstance(code, str) else code).edition
    if letter not in EDITIONS:
        raise unknown_code(code)
    return EDITIONS[letter]


def deal_game(setting: Setting, code: Code) -> GameRecord:
    return edition_of(code).dealing.deal(setting, code)


def with_rival(setting: Setting, record: GameRecord, strength: str, track: Track) -> GameRecord:
    return plan_rival(edition_of(record.code).rival, setting, record, strength, track)
