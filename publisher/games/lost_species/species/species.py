"""A Lost Species and its card's rule."""

from msgspec import Struct

from publisher.model.clues import Count, Related


class Species(Struct, frozen=True, omit_defaults=True):
    """As a record holds it."""

    id: str
    name: str
    rules: tuple[Count | Related, ...]
    scientific_name: str = ""
    last_seen: str = ""
    icon: str = ""
