"""Draws the ring of sectors from any side, with its numbers and symbols upright."""

from functools import lru_cache

from publisher.games.planet_x.pages.chart import BRASS_TINT, DUSK, GRATICULE, MIDNIGHT, draw_sun, graduations, wedge
from publisher.pages.art import SIDE_TURNS, Board
from publisher.paper.boxes import Point
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import towards
from publisher.paper.theme import HEADING, INK, SOFT, STRONG, TINY, WHITE, Pen
from publisher.translation import N_, _

SEASONS = {"south": N_("Spring"), "west": N_("Summer"), "north": N_("Autumn"), "east": N_("Winter")}
SEASON_ICONS = {"south": "tulip", "west": "sun", "north": "leaf", "east": "snowflake"}

_MARKS = 6
_ROOM_FOR_SEASONS = 13.5
"""The least radius of a hub that names them."""


def numbered_dial(
    sectors: int, width: float, height: float, side: str, hub: float, orbits: int
) -> tuple[Drawing, dict[int, list[Point]]]:
    """With a blank hub, which takes that share of the radius, and a spot on each orbit of each sector.

    Seen from the south, sector 1 begins at the top.
    """
    page = Drawing(width, height)
    centre, radius = page.box.centre, _radius(width, height)
    scale = min(1.5, radius / 36)
    inner, rim = hub * radius, radius - scale - max(4.4, 0.1 * radius)
    page.centre(_dial(sectors, radius, rim, inner, orbits), *centre, turn=SIDE_TURNS[side])
    page.centre(graduations(radius, scale, 2 if radius > 40 else 5), *centre)
    number = HEADING.inked(INK).sized(min(13, max(7.5, radius / 4.8)))
    depths = [(place + 0.5) / orbits for place in range(orbits)] if orbits > 1 else [0.42]
    spots = {}
    for sector in range(1, sectors + 1):
        bearing = SIDE_TURNS[side] + (sector - 0.5) * 360 / sectors
        page.label(*towards(centre, bearing, (radius - scale + rim) / 2), str(sector), number)
        spots[sector] = [towards(centre, bearing, rim - depth * (rim - inner)) for depth in depths]
    return page, spots


def sky_board(sectors: int, width: float, height: float, side: str, for_marks: bool) -> Board:
    share, orbits = (0.28, _MARKS) if for_marks else (0.42, 1)
    page, spots = numbered_dial(sectors, width, height, side, share, orbits)
    centre, radius = page.box.centre, _radius(width, height)
    hub = share * radius
    draw_sun(page, centre, (0.26 if hub > _ROOM_FOR_SEASONS else 0.6) * hub)
    if hub > _ROOM_FOR_SEASONS:
        for seat, season in SEASONS.items():
            x, y = towards(centre, 180 + SIDE_TURNS[side] - SIDE_TURNS[seat], 0.63 * hub)
            page.icon(x, y - 1.5, SEASON_ICONS[seat], 3.4, MIDNIGHT if seat == side else SOFT)
            page.label(x, y + 1.8, _(season), STRONG.sized(7) if seat == side else TINY)
    size = 0.085 * radius if for_marks else min(0.24, 3.3 / sectors) * radius
    return Board(page, spots, size)


def _radius(width: float, height: float) -> float:
    return min(width, height) / 2 - 0.5


@lru_cache(16)
def _dial(sectors: int, radius: float, rim: float, hub: float, orbits: int) -> Drawing:
    """Each kind of mark has an orbit of its own, which leads the eye round the sky."""
    dial, span = Drawing(2 * radius, 2 * radius, repeated=True), 360 / sectors
    centre = dial.box.centre
    dial.circle(*centre, radius, Pen(MIDNIGHT, 0.5), BRASS_TINT)
    dial.circle(*centre, rim, fill=WHITE)
    for sector in range(0, sectors, 2):
        dial.polygon(wedge(centre, hub, rim, sector * span, (sector + 1) * span), fill=DUSK)
    for orbit in range(1, orbits):
        dial.circle(*centre, hub + (rim - hub) * orbit / orbits, Pen(GRATICULE, 0.15))
    borders = [[towards(centre, sector * span, reach) for reach in (hub, radius)] for sector in range(sectors)]
    dial.path(borders, Pen(MIDNIGHT.lightened(0.4), 0.22))
    dial.circle(*centre, rim, Pen(MIDNIGHT, 0.3))
    dial.circle(*centre, hub, Pen(MIDNIGHT, 0.4), WHITE)
    return dial
