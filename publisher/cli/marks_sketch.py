"""What each cell may still hold, drawn on the board in plain characters."""

from collections.abc import Mapping, Sequence

from publisher.cli.island_sketch import MOUNTAIN, TOWN, sketch
from publisher.dealing.setting import Setting
from publisher.games.lost_species.setting import Expedition
from publisher.model.world import EMPTY
from publisher.text.sentences import name

_BOX = 8


def marks_sketch(setting: Setting, possible: Mapping[int, Sequence[str]]) -> str:
    world = setting.world
    letters = {content: "?" if content == world.hidden else content[0].upper() for content in world.totals}
    marks = {
        cell: "".join(letter if content in contents else "." for content, letter in letters.items())
        for cell, contents in possible.items()
    }
    key = [f"{letter} {'truly empty' if each == EMPTY else name(each, world)}" for each, letter in letters.items()]
    if isinstance(setting, Expedition):
        return (
            f"{sketch(setting.island, marks)}\n\n{'  '.join(key)}\n{MOUNTAIN} mountain  {TOWN * 2} town (on a border)"
        )
    return f"{_ring(marks)}\n\n{'  '.join(key)}"


def _ring(marks: Mapping[int, str]) -> str:
    """Boxes round the edge of a rectangle, clockwise from its top left."""
    across = len(marks) // 3
    down = len(marks) // 2 - across
    places = [(x, 0) for x in range(across)] + [(across, y) for y in range(down)]
    places += [(across - x, down - y) for x, y in places]
    canvas = [[" "] * ((across + 1) * (_BOX + 1) + 1) for _ in range(3 * down + 4)]
    for (x, y), (cell, text) in zip(places, marks.items(), strict=True):
        edge = f"+{'-' * _BOX}+"
        for row, line in enumerate((edge, f"|{cell:^{_BOX}}|", f"|{text:^{_BOX}}|", edge), 3 * y):
            canvas[row][x * (_BOX + 1) : (x + 1) * (_BOX + 1) + 1] = line
    return "\n".join("".join(row).rstrip() for row in canvas)
