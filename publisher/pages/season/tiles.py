"""The small cells of dense tables. Each is set once and then shared, as a season prints half a million of them."""

from collections.abc import Sequence
from functools import lru_cache

from publisher.paper.boxes import Box
from publisher.paper.drawing import CAP_HEIGHT, Drawing
from publisher.paper.fonts import Face
from publisher.paper.theme import FAINT, PANEL, SOFT, Pen, Style

STRIPE = PANEL.lightened(0.975)
"""Lighter than the usual band, as these pages are dark with figures already."""
THIN_RULE = Pen(FAINT.lightened(0.7), 0.12)
GROUP_RULE = Pen(SOFT.lightened(0.6), 0.2)
TIGHTEST_ROW = 3.6
CHECK_LETTER = Style(Face.ITALIC, 7.5)
"""Slanted, or a plain zero and its letter would read as a word."""

_HEIGHT = TIGHTEST_ROW


def draw_tiles(page: Drawing, box: Box, tiles: Sequence[Drawing]) -> None:
    """Side by side, from the left of the box and level with its middle."""
    page.place(_row(*tiles), box.x, box.centre[1] - _HEIGHT / 2)


@lru_cache(1024)
def _row(*tiles: Drawing) -> Drawing:
    return Drawing(sum(tile.width for tile in tiles), _HEIGHT, tiles=tiles)


@lru_cache(4096)
def text_tile(width: float, text: str, style: Style, letter: str = "") -> Drawing:
    tile = Drawing(width, _HEIGHT)
    gap = 0.15 if len(text) == 1 else 0.6
    start = (width - style.width(text) - (CHECK_LETTER.width(letter) + gap) * bool(letter)) / 2
    baseline = (_HEIGHT + style.em * CAP_HEIGHT) / 2
    tile.text(tile.text(start, baseline, text, style) + gap, baseline, letter, CHECK_LETTER)
    return tile


@lru_cache(1024)
def icon_tile(width: float, icon: str, size: float, reads: str, letter: str) -> Drawing:
    tile = Drawing(width, _HEIGHT)
    gap = 0.7 if width > 2 * size else 0
    start = (width - size - gap - CHECK_LETTER.width(letter)) / 2
    tile.icon(start + size / 2, _HEIGHT / 2, icon, size, reads=reads)
    tile.text(start + size + gap, _HEIGHT / 2 + 1.2, letter, CHECK_LETTER)
    return tile
