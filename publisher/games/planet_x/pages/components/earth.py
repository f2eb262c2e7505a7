"""The Earth disc, which turns on the middle of the board and covers the numbers of the sectors out of sight."""

from publisher.games.planet_x.pages.components.board import HUB, SHADE
from publisher.games.planet_x.pages.sky_map import wedge
from publisher.pages.components.cutting_sheets import Piece
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import towards
from publisher.paper.theme import (
    BLUE_TINT,
    CUT,
    HEADING,
    INK,
    NAVY,
    OCHRE,
    RUST,
    SAND_TINT,
    SMALL,
    STRONG,
    WATER,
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
    disc.polygon(night, fill=BLUE_TINT)
    disc.polygon(day, fill=SAND_TINT)
    borders = [270 + span * step for step in range(1, sectors // 2)]
    disc.path([[towards(pin, bearing, HUB - 9), towards(pin, bearing, HUB)] for bearing in borders], Pen(NAVY, 0.3))
    for step in range(1, sectors // 2):
        disc.icon(*towards(pin, 270 + span * (step + 0.5), HUB - 5), "star", 3.6, NAVY)
    rays = [[towards(pin, bearing, SHADE - 12), towards(pin, bearing, SHADE - 4)] for bearing in range(95, 270, 10)]
    disc.path(rays, Pen(OCHRE, 0.3))
    disc.line(x - HUB, y, x + HUB, y, Pen(NAVY, 0.45))
    disc.circle(x, y, 24, Pen(WATER, 0.35))
    disc.circle(x, y, 13, Pen(OCHRE, 0.3), WHITE)
    disc.path([[towards(pin, 30 * ray, 7), towards(pin, 30 * ray, 11)] for ray in range(12)], Pen(OCHRE, 0.6))
    disc.circle(x, y, 5.4, Pen(OCHRE, 0.5), SAND_TINT)
    disc.circle(x, y, 0.7, fill=INK)
    disc.circle(x, y - 24, 6, fill=WHITE)
    disc.icon(x, y - 24, "earth", 12, NAVY)
    disc.label(x, y - 42, _("The visible sky"), HEADING.sized(15).inked(NAVY), width=62)
    disc.label(x, y - 35.5, _("Survey and target only in this half."), SMALL, width=72)
    first = 270 + span / 2
    disc.centre(_pointer(), *towards(pin, first, HUB - 17), turn=span / 2)
    disc.label(x, y + 33, _("Behind the Sun"), HEADING.sized(15).inked(OCHRE))
    words = _("After each turn, turn the disc clockwise until the arrow points at the pawn farthest back.")
    disc.paragraph(Box(x - 36, y + 38, 72, 12), words, SMALL, "centre")
    disc.polygon([*night[: len(night) // 2], *day[: len(day) // 2]], CUT)
    return disc


def _pointer() -> Drawing:
    pointer = Drawing(32, 11)
    pointer.polygon([(0, 5.5), (9, 0.5), (9, 3), (32, 3), (32, 8), (9, 8), (9, 10.5)], Pen(RUST, 0.6), WHITE)
    # Translators: on an arrow that points at the pawn farthest back. At most 15 letters.
    pointer.label(18, 5.5, _("Last pawn"), STRONG.sized(9), width=26)
    return pointer
