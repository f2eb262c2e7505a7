"""The board: the island, the time track round it, and places for the town cards."""

import math
from collections.abc import Sequence
from itertools import product

from publisher.games.lost_species.board.island import Island
from publisher.games.lost_species.pages.components import time_track
from publisher.games.lost_species.pages.components.town_cards import CARD_HEIGHT, CARD_WIDTH
from publisher.games.lost_species.pages.island_map import IslandMap
from publisher.games.lost_species.pages.map_symbols import SYMBOL_NAMES
from publisher.pages.components.board import MARGIN, draw_sides, draw_title
from publisher.pages.components.players import Player
from publisher.pages.dealt_game import Kit
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.portraits import draw_portrait
from publisher.paper.theme import FAINT, HEADING, INK, NOTE, OUTLINE, WATER, Pen
from publisher.paper.tiling import Tiling
from publisher.translation import _

SMALLEST_HEX = 28.0
"""From centre to corner. It holds five tokens or pawns below its number."""

_LARGEST_HEX = 38.0
_TITLE = 22.0
_PORTRAIT = 56.0
_TILINGS = sorted((Tiling(*shape) for shape in product(range(2, 7), repeat=2)), key=lambda t: t.columns * t.rows)


def fit(island: Island) -> tuple[Tiling, IslandMap]:
    """The fewest sheets that leave the areas large enough. Only a long, thin island needs more than four."""

    def chart(tiling: Tiling) -> IslandMap:
        sea = _sea(tiling.blank())
        room = Box(sea.x, sea.y + CARD_HEIGHT + 1, sea.width, sea.height - CARD_HEIGHT - _TITLE - 1)
        return IslandMap(island, room, largest=_LARGEST_HEX)

    tiling = next(tiling for tiling in _TILINGS if chart(tiling).radius >= SMALLEST_HEX)
    return tiling, chart(tiling)


def draw_board(kit: Kit, island: Island, players: Sequence[Player]) -> tuple[Drawing, Tiling]:
    tiling, chart = fit(island)
    whole = tiling.blank()
    edge, sea = whole.box.inset(MARGIN), _sea(whole)
    time_track.draw_track(whole, edge, tiling, kit.track)
    draw_sides(whole, edge, tiling, players)
    _draw_card_places(whole, Box(sea.x, sea.y, 5 * CARD_WIDTH + 4, CARD_HEIGHT), tiling)
    plates = _open_sea(chart, tiling, len(kit.art.gallery))
    for name, box in zip(kit.art.gallery, plates, strict=False):
        draw_portrait(whole, box, name)
    _draw_waves(whole, chart, plates)
    chart.draw_land(whole)
    chart.draw_compass(whole)
    for area in island.areas:
        x, y = chart.centre(area.hex)
        spot = tiling.clear((x, y - 0.62 * chart.radius), 11, 7.4)
        whole.label(*spot, str(area.number), HEADING.inked(INK).sized(22))
        terrain = _(SYMBOL_NAMES[area.terrain])
        whole.label(*tiling.clear((x, y + 0.58 * chart.radius), NOTE.width(terrain), 3), terrain, NOTE)
    foot = sea.below(sea.bottom - _TITLE + 1)
    draw_title(whole, Box(foot.x + 2, foot.y, tiling.seams[0][0] - foot.x - 6, foot.height), kit)
    kit.art.legend(whole, Box(foot.right - 120, foot.y + 9, 120, 5))
    whole.text(foot.right - 60, foot.y + 19, _("No step crosses a mountain, on foot or by boat."), NOTE, "centre")
    return whole, tiling


def _sea(whole: Drawing) -> Box:
    return whole.box.inset(MARGIN + time_track.DEPTH + 2.5)


def _draw_card_places(whole: Drawing, row: Box, tiling: Tiling) -> None:
    for place, box in enumerate(row.columns(5, 1)):
        whole.rectangle(box, Pen(FAINT, OUTLINE.width), radius=2)
        words = _("town card, face up") if place else _("deck, face down")
        x, y = tiling.clear(box.centre, NOTE.width(words), 0)
        whole.icon(x, y - 3, "hut" if place else "card", 10, FAINT)
        whole.label(x, y + 6, words, NOTE)


def _open_sea(chart: IslandMap, tiling: Tiling, count: int) -> list[Box]:
    """Squares for portraits, as far as can be from the land, the compass and each other, and on no seam."""
    room, half = chart.box.inset(_PORTRAIT / 2), _PORTRAIT / 2
    spots = {
        tiling.clear((room.x + room.width * across / 20, room.y + room.height * down / 20), _PORTRAIT, _PORTRAIT)
        for across, down in product(range(21), repeat=2)
    }
    taken = [(chart.centre(area.hex), 1.25 * chart.radius) for area in chart.island.areas]
    taken.append((chart.compass_place()[0], 12))
    gaps = {spot: min(math.dist(spot, other) - reach for other, reach in taken) - half for spot in sorted(spots)}
    boxes: list[Box] = []
    while len(boxes) < count and gaps[best := max(gaps, key=lambda spot: round(min(gaps[spot], 16), 2))] > 0:
        boxes.append(Box(best[0] - half, best[1] - half, _PORTRAIT, _PORTRAIT))
        gaps = {spot: min(gap, math.dist(spot, best) - 1.15 * _PORTRAIT) for spot, gap in gaps.items()}
    return boxes


def _draw_waves(whole: Drawing, chart: IslandMap, plates: Sequence[Box]) -> None:
    land, inner = [chart.centre(area.hex) for area in chart.island.areas], chart.box.inset(12)
    taken = [(chart.compass_place()[0], 20), *((box.centre, 0.62 * _PORTRAIT) for box in plates)]
    curves = []
    for row, column in product(range(int(inner.height / 24) + 1), range(int(inner.width / 20) + 1)):
        x, y = spot = inner.x + 20 * column, inner.y + 24 * row
        open_sea = min(math.dist(spot, centre) for centre in land) > 1.4 * chart.radius + 4
        if (row + column) % 2 and open_sea and all(math.dist(spot, other) > reach for other, reach in taken):
            curves.append([(x - 5, y)])
            curves += [[(x + dx + 1.5, y + 2), (x + dx + 3.5, y + 2), (x + dx + 5, y)] for dx in (-5, 0)]
    whole.path(curves, Pen(WATER, 0.3))
