"""The Earth disc, which turns on the middle of the board and covers the numbers of the sectors out of sight."""

from publisher.games.planet_x.pages.chart import (
    BRASS,
    BRASS_TINT,
    DUSK,
    GRATICULE,
    MIDNIGHT,
    draw_star,
    draw_sun,
    wedge,
)
from publisher.games.planet_x.pages.components.board import HUB, SHADE
from publisher.pages.components.cutting_sheets import Piece
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import towards
from publisher.paper.theme import (
    CUT,
    HEADING,
    INK,
    SMALL,
    STRONG,
    WHITE,
    Pen,
)
from publisher.translation import _


def earth_piece(sectors: int) -> Piece:
    steps = _(
        "<b>The Earth disc.</b> Cut round it, and push a paper fastener through its dot and the board’s. Or just lay "
        "it in its circle."
    )
    return Piece(earth_disc(sectors), steps)


def earth_disc(sectors: int) -> Drawing:
    """The visible half is on top. Its first sector, with the arrow, is on the left."""
    disc, span = Drawing(2 * SHADE, HUB + SHADE), 360 / sectors
    x, y = pin = SHADE, HUB
    night, day = (wedge(pin, 0, radius, start, start + 180) for radius, start in ((HUB, 270), (SHADE, 90)))
    disc.polygon(night, fill=DUSK.lightened(1))
    disc.polygon(day, fill=BRASS_TINT)
    borders = [270 + span * step for step in range(1, sectors // 2)]
    disc.path([[towards(pin, bearing, HUB - 9), towards(pin, bearing, HUB)] for bearing in borders], Pen(MIDNIGHT, 0.3))
    for step in range(1, sectors // 2):
        draw_star(disc, towards(pin, 270 + span * (step + 0.5), HUB - 5), 1.4)
    rays = [[towards(pin, bearing, SHADE - 12), towards(pin, bearing, SHADE - 4)] for bearing in range(95, 270, 10)]
    disc.path(rays, Pen(BRASS, 0.3))
    disc.line(x - HUB, y, x + HUB, y, Pen(MIDNIGHT, 0.45))
    disc.circle(x, y, 24, Pen(GRATICULE, 0.35))
    draw_sun(disc, pin, 15)
    disc.circle(x, y, 0.7, fill=INK)
    disc.circle(x, y - 24, 6, fill=WHITE)
    disc.icon(x, y - 24, "earth", 12, MIDNIGHT)
    disc.label(x, y - 42, _("The visible sky"), HEADING.sized(15).inked(MIDNIGHT), width=62)
    disc.label(x, y - 35.5, _("Survey and target only in this half."), SMALL, width=72)
    first = 270 + span / 2
    disc.centre(_pointer(), *towards(pin, first, HUB - 17), turn=span / 2)
    disc.label(x, y + 33, _("Behind the Sun"), HEADING.sized(15).inked(BRASS))
    words = _("After each turn, turn the disc clockwise until the arrow points at the pawn farthest back.")
    disc.paragraph(Box(x - 36, y + 38, 72, 12), words, SMALL, "centre")
    disc.polygon([*night[: len(night) // 2], *day[: len(day) // 2]], CUT)
    return disc


def _pointer() -> Drawing:
    pointer = Drawing(32, 11)
    pointer.polygon([(0, 5.5), (9, 0.5), (9, 3), (32, 3), (32, 8), (9, 8), (9, 10.5)], Pen(BRASS, 0.6), WHITE)
    # Translators: on an arrow that points at the pawn farthest back. At most 15 letters.
    pointer.label(18, 5.5, _("Last pawn"), STRONG.sized(9), width=26)
    return pointer
