"""The pictures on a cover and a title page. They show no answer."""

from collections.abc import Sequence

from publisher.pages.book.puzzle import BookPuzzle
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import towards
from publisher.paper.portraits import draw_portrait
from publisher.paper.theme import ACCENT, FRAME, PANEL, WHITE, Ink, Pen


def portrait(puzzle: BookPuzzle, side: float) -> Drawing:
    square = Drawing(side, side, palette=puzzle.art.palette)
    puzzle.art.portrait(square, square.box)
    return square


def portraits_of(puzzles: Sequence[BookPuzzle]) -> list[str]:
    """The names of the first few, in a number that makes a grid."""
    names = list(dict.fromkeys(puzzle.art.portrait_name for puzzle in puzzles))
    return names[: 4 if len(names) == 5 else 6]


def gallery(names: Sequence[str], width: float, height: float) -> Drawing:
    """Portraits, in the grid that makes them largest."""
    page, count = Drawing(width, height), len(names)
    grids = [page.box.grid(across, count // across) for across in range(1, count + 1) if count % across == 0]
    for name, box in zip(names, max(grids, key=lambda grid: min(grid[0].width, grid[0].height)), strict=True):
        draw_portrait(page, box, name)
    return page


def scene(puzzle: BookPuzzle, width: float, height: float, ink: Ink) -> Drawing:
    """The quarry in a compass's dial, with its board lying over the dial's edge."""
    page = Drawing(width, height)
    unit = min(width / 1.12, height / 1.14)
    radius, (x, y) = 0.47 * unit, page.box.centre
    dial = (x + 0.04 * unit, y - 0.09 * unit)
    ticks = [
        [towards(dial, turn, 0.94 * radius), towards(dial, turn, radius * (0.97 if turn % 30 else 1))]
        for turn in range(0, 360, 5)
    ]
    page.path(ticks, Pen(ink, 0.35))
    page.circle(*dial, 0.91 * radius, Pen(ink, 0.8), PANEL)
    page.centre(portrait(puzzle, 1.32 * radius), *dial)
    page.centre(puzzle.map.picture(0.44 * unit, 0.42 * unit), x - 0.34 * unit, y + 0.36 * unit)
    return page


def emblem_row(puzzle: BookPuzzle, size: float, ink: Ink) -> Drawing:
    """The game's pictures, each in a ring."""
    art = puzzle.art
    icons = [art.icons[content] for content in puzzle.world.visible]
    icons.insert(len(icons) // 2, art.game_icon)
    row = Drawing(1.35 * size * len(icons), size + 0.6)
    for icon, place in zip(icons, row.box.columns(len(icons)), strict=True):
        own = ACCENT if icon == art.game_icon else ink
        row.circle(*place.centre, size / 2, Pen(own, FRAME.width), WHITE)
        row.icon(*place.centre, icon, 0.66 * size, own)
    return row
