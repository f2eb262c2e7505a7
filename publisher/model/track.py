"""A time track: a loop of numbered spaces, with phases in the gaps after some of them."""

from pathlib import Path

from msgspec import Struct

from publisher.errors import FieldpressError
from publisher.files import read_toml, shipped

_LAPS = range(6, 31)


class Track(Struct, frozen=True, forbid_unknown_fields=True):
    """Each list holds the spaces that its phase comes after. Pawns start on space 1."""

    lap: int
    reports: tuple[int, ...]
    """Sighting phases, or theory phases."""
    conferences: tuple[int, ...]
    towns: tuple[int, ...] = ()
    cameras: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.lap not in _LAPS:
            raise ValueError(f"lap must be from {_LAPS[0]} to {_LAPS[-1]} spaces, not {self.lap}")


def load_track(path: Path) -> Track:
    track = read_toml(path, Track)
    for name in ("reports", "conferences", "towns", "cameras"):
        spaces = list(getattr(track, name))
        if spaces != sorted(set(spaces)) or not all(1 <= space <= track.lap for space in spaces):
            raise FieldpressError(
                f"{path}: {name} must list spaces from 1 to {track.lap} in rising order, not {spaces}."
            )
    if not track.reports:
        raise FieldpressError(f"{path}: reports must list at least one space.")
    return track


def shipped_track(name: str) -> Track:
    return load_track(shipped("layouts") / "tracks" / f"{name}.toml")
