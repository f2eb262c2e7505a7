"""An island drawn in plain characters, so that it survives any terminal, pipe or email."""

from collections.abc import Mapping

import click

from publisher.games.lost_species.board.island import Island, around

MOUNTAIN, TOWN = "#", "T"

_WIDTH, _HEIGHT = 9, 4
_COLOURS = {"rainforest": "green", "swamp": "cyan", "hills": "yellow"}
# Each side's character and the places that it takes, clockwise from north.
_SIDES = (
    ("_", [(x, 0) for x in range(2, 9)]),
    ("\\", [(9, 1), (10, 2)]),
    ("/", [(10, 3), (9, 4)]),
    ("_", [(x, 4) for x in range(2, 9)]),
    ("\\", [(0, 3), (1, 4)]),
    ("/", [(1, 1), (0, 2)]),
)


def sketch(island: Island, notes: Mapping[int, str] = {}) -> str:
    """North is at the top, and a note of seven characters fits in an area. Click drops the colours in a pipe."""
    features = {
        **dict.fromkeys(island.mountains, click.style(MOUNTAIN, bold=True)),
        **dict.fromkeys(island.towns, click.style(TOWN, fg="red", bold=True)),
    }
    marks: dict[tuple[int, int], str] = {}
    for area in island.areas:
        left, top = area.column * _WIDTH, area.row * _HEIGHT + area.column % 2 * _HEIGHT // 2
        for (line, places), beyond in zip(_SIDES, around(area.hex), strict=True):
            other = island.numbers.get(beyond, 0)
            mark = features.get((min(area.number, other), max(area.number, other)), click.style(line, dim=True))
            marks |= {(left + x, top + y): mark for x, y in places}
        labels = [str(area.number), *([notes[area.number]] if notes else []), area.terrain.removeprefix("rain")]
        for y, label in enumerate(labels, _HEIGHT - len(labels)):
            for x, letter in enumerate(label, (_WIDTH + 2 - len(label)) // 2):
                marks[left + x, top + y] = click.style(letter, fg=_COLOURS[area.terrain], bold=y == 2)
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*marks, strict=True))
    return "\n".join("".join(marks.get((x, y), " ") for x in columns).rstrip() for y in rows)
