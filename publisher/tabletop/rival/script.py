"""The rival's script, as a record holds it."""

from msgspec import Struct


class Turn(Struct, frozen=True, omit_defaults=True):
    action: str
    time: int


class Rival(Struct, frozen=True, omit_defaults=True):
    turns: tuple[Turn, ...]
