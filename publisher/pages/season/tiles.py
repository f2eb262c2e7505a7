"""The small cells of dense tables. Each is set once and then shared, as a season prints half a million of them."""

from collections.abc import Sequence
from functools import lru_cache

from publisher.paper.boxes import Box
from publisher.paper.drawing import CAP_HEIGHT, Drawing
from publisher.paper.theme import BAND, BODY, FAINT, SOFT, Pen, Style

STRIPE = BAND.lightened(0.975)
THIN_RULE = Pen(FAINT.lightened(0.75), 0.18)
GROUP_RULE = Pen(SOFT.lightened(0.6), 0.2)
TIGHTEST_ROW = 3.6
CHECK_LETTER = BODY.sized(7.5)

_HEIGHT = TIGHTEST_ROW
_GAP = 0.15


def draw_tiles(page: Drawing, box: Box, tiles: Sequence[Drawing]) -> None:
    """Side by side, from the left of the box and level with its middle."""
    row = Drawing(sum(tile.width for tile in tiles), _HEIGHT, tiles=tiles)
    page.place(row, box.x, box.centre[1] - _HEIGHT / 2)


@lru_cache(4096)
def text_tile(width: float, text: str, style: Style, letter: str = "") -> Drawing:
    tile = Drawing(width, _HEIGHT)
    start = (width - style.width(text) - (CHECK_LETTER.width(letter) + _GAP) * bool(letter)) / 2
    baseline = (_HEIGHT + style.em * CAP_HEIGHT) / 2
    tile.text(tile.text(start, baseline, text, style) + _GAP, baseline, letter, CHECK_LETTER)
    return tile


@lru_cache(1024)
def icon_tile(width: float, icon: str, size: float, reads: str, letter: str) -> Drawing:
    tile = Drawing(width, _HEIGHT)
    start = (width - size - CHECK_LETTER.width(letter)) / 2
    tile.icon(start + size / 2, _HEIGHT / 2, icon, size, reads=reads)
    tile.text(start + size, _HEIGHT / 2 + 1.2, letter, CHECK_LETTER)
    return tile
