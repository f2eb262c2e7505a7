"""Reading and writing an island as TOML."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import msgspec

from publisher.errors import FieldpressError
from publisher.files import naming, read_toml
from publisher.games.lost_species.board.island import Area, Border, Island
from publisher.games.lost_species.board.validation import checked_island

Terrain = Literal["rainforest", "swamp", "hills"]

_SEA = "."
_TERRAINS: dict[str, Terrain] = {"R": "rainforest", "S": "swamp", "H": "hills"}

_TEMPLATE = '''\
name = {name}

# Rows run north to south and columns west to east. The 2nd, 4th, 6th... columns
# sit half a hex further south. R rainforest, S swamp, H hills, a dot is sea.
map = """
{map}
"""

# A mountain or a town lies on the border between two areas.
mountains = {mountains}
towns = {towns}
'''


class _IslandFile(msgspec.Struct):
    name: str
    map: str
    mountains: tuple[tuple[int, ...], ...]
    towns: tuple[tuple[int, ...], ...]


def load_island(path: Path) -> Island:
    typed = read_toml(path, _IslandFile)
    with naming(path):
        areas = tuple(_areas(typed.map))
        return checked_island(
            Island(typed.name, areas, _pairs("mountain", typed.mountains), _pairs("town", typed.towns))
        )


def island_toml(island: Island) -> str:
    tokens = {(area.column, area.row): f"{area.number}{area.terrain[0].upper()}" for area in island.areas}
    columns, rows = (max(axis) + 1 for axis in zip(*tokens, strict=True))
    lines = ("".join(tokens.get((column, row), _SEA).ljust(5) for column in range(columns)) for row in range(rows))
    return _TEMPLATE.format(
        name=msgspec.json.encode(island.name).decode(),
        map="\n".join(map(str.rstrip, lines)),
        mountains=[list(border) for border in island.mountains],
        towns=[list(border) for border in island.towns],
    )


def _pairs(kind: str, lists: Sequence[Sequence[int]]) -> tuple[Border, ...]:
    for numbers in lists:
        if len(numbers) != 2:
            raise FieldpressError(f"the {kind} {list(numbers[:9])} must name the two areas that it lies between.")
    return tuple((one, other) for one, other in lists)


def _areas(drawing: str) -> Iterator[Area]:
    rows = (tokens for line in drawing.splitlines() if (tokens := line.partition("#")[0].split()))
    for row, tokens in enumerate(rows):
        for column, token in enumerate(tokens):
            if token != _SEA:
                yield _area(token, column, row)


def _area(token: str, column: int, row: int) -> Area:
    this = f"{token[:20]!r}, in row {row + 1} of the map,"
    if not (parts := re.fullmatch(r"([0-9]{1,3})([^\W\d]*)", token)):
        raise FieldpressError(
            f"{this} is neither an area, such as 7R, nor a dot for sea. Put a space between one hex and the next."
        )
    number, letter = parts.groups()
    if letter.upper() not in _TERRAINS:
        fault = "an unknown terrain" if letter else "no terrain"
        raise FieldpressError(f"{this} has {fault}. Write R (rainforest), S (swamp) or H (hills) right after {number}.")
    return Area(int(number), column, row, _TERRAINS[letter.upper()])
