"""Draws the ring of sectors from any side, with its numbers and symbols upright."""

from publisher.pages.art import SIDE_TURNS, Board
from publisher.paper.boxes import Point
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import towards
from publisher.paper.theme import BLUE_TINT, HEADING, INK, NAVY, OCHRE, SAND_TINT, SOFT, TINY, WHITE, Ink, Palette, Pen
from publisher.translation import N_, _

SEASONS = {"south": N_("Spring"), "west": N_("Summer"), "north": N_("Autumn"), "east": N_("Winter")}
SEASON_ICONS = {"south": "tulip", "west": "sun", "north": "leaf", "east": "snowflake"}

STAR_CHART = Palette(
    {
        "primary": 0x222F6E,
        "accent": 0x94600A,
        "primary tint": 0xDDE3F6,
        "accent tint": 0xFCF1D4,
        "panel": 0xF2F4FB,
        "band": 0xECEFF8,
        "soft": 0x565C78,
        "faint": 0xA9AFC6,
        "weave": 0x6A76A8,
    },
    "chart",
)
"""Midnight blue and brass."""

_STRIPE = Ink(BLUE_TINT.rgb, 0.95)


def wedge(centre: Point, inner: float, outer: float, start: float, end: float) -> list[Point]:
    """The outline of part of a ring, between two bearings."""
    steps = max(2, round((end - start) / 4))
    bearings = [start + (end - start) * step / steps for step in range(steps + 1)]
    return [towards(centre, bearing, outer) for bearing in bearings] + [
        towards(centre, bearing, inner) for bearing in reversed(bearings)
    ]


def sky_board(sectors: int, width: float, height: float, side: str, for_marks: bool) -> Board:
    """Seen from the south, sector 1 begins at the top."""
    page = Drawing(width, height)
    centre, radius = page.box.centre, min(width, height) / 2 - 0.5
    rim = radius - max(4.8, 0.12 * radius)
    hub = (0.28 if for_marks else 0.42) * radius
    span, spots = 360 / sectors, {}
    for sector in range(1, sectors + 1):
        start = SIDE_TURNS[side] + (sector - 1) * span
        page.polygon(wedge(centre, hub, radius, start, start + span), Pen(SOFT, 0.2), _STRIPE if sector % 2 else WHITE)
        number = HEADING.inked(INK).sized(min(13, max(7.5, radius / 4.6)))
        page.label(*towards(centre, start + span / 2, (radius + rim) / 2), str(sector), number)
        depths = [(place + 0.6) / 6.3 for place in range(6)] if for_marks else [0.38]
        spots[sector] = [towards(centre, start + span / 2, rim - depth * (rim - hub)) for depth in depths]
    page.circle(*centre, radius, Pen(NAVY, 0.55))
    page.circle(*centre, rim, Pen(NAVY, 0.2))
    page.circle(*centre, hub, Pen(NAVY, 0.4), WHITE)
    page.circle(*centre, 0.3 * hub, fill=SAND_TINT)
    page.icon(*centre, "sun", 0.52 * hub, OCHRE)
    if hub > 17:
        for seat, season in SEASONS.items():
            x, y = towards(centre, 180 + SIDE_TURNS[side] - SIDE_TURNS[seat], 0.63 * hub)
            page.icon(x, y - 1.4, SEASON_ICONS[seat], 3.8, NAVY if seat == side else SOFT)
            page.label(x, y + 2.2, _(season), TINY)
    size = 0.082 * radius if for_marks else min(0.24, 3.3 / sectors) * radius
    return Board(page, spots, size)
