"""The board. From the rim inward: numbers and phases, the time track, the theory tracks, and the Earth's place."""

import math
from collections.abc import Sequence
from functools import cache

from publisher.games.planet_x.pages import chart
from publisher.games.planet_x.pages.chart import BRASS, BRASS_TINT, DUSK, GOLD, GRATICULE, MIDNIGHT, wedge
from publisher.games.planet_x.setting import COMET, Sky
from publisher.pages.components.board import MARGIN, chevron, draw_sides, draw_title, start_label
from publisher.pages.components.players import Player
from publisher.pages.components.rulebook import contents_table
from publisher.pages.dealt_game import Kit
from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import towards
from publisher.paper.text import marked
from publisher.paper.theme import (
    FAINT,
    HEADING,
    INK,
    KICKER,
    NOTE,
    SOFT,
    TABLE,
    TINY,
    WHITE,
    Pen,
)
from publisher.paper.tiling import Tiling
from publisher.paper.tokens import TOKEN
from publisher.translation import _

TILING = Tiling(2, 2)
RIM, LANE_OUTSIDE, LANE_INSIDE = 182.0, 168.0, 148.0
SHADE, HUB = 76.0, 62.0
"""The Earth disc has the hub's radius, but its hidden half reaches out to cover the ring of small numbers."""
THEORY_SPACES = 4
THEORY_SPACE = TOKEN + 1

_NIGHT, _STARLIGHT = MIDNIGHT.lightened(1), BRASS_TINT.lightened(0.3)
"""The rim and what stands on it. The ink saver swaps dark and light."""


def draw_board(kit: Kit, sky: Sky, players: Sequence[Player]) -> Drawing:
    whole = TILING.blank()
    square = Box(MARGIN, MARGIN, 2 * RIM, 2 * RIM)
    centre, span = square.centre, 360 / sky.sectors
    for radius, fill in ((RIM, _NIGHT), (LANE_OUTSIDE, BRASS_TINT), (LANE_INSIDE, WHITE)):
        whole.circle(*centre, radius, fill=fill)
    for sector in range(0, sky.sectors, 2):
        whole.polygon(wedge(centre, SHADE, LANE_INSIDE, sector * span, (sector + 1) * span), fill=DUSK.lightened(1))
    _draw_heavens(whole, square, span)
    whole.centre(chart.graduations(RIM - 0.4, 2.2, 1, GOLD.lightened(0.4)), *centre)
    for sector in sky.world.cells:
        _draw_sector(whole, centre, sector, (sector - 1) * span, span, sky.may_report(sector, COMET))
    for radius, width in ((RIM, 0.7), (LANE_OUTSIDE, 0.2), (LANE_INSIDE, 0.45), (SHADE, 0.45), (HUB, 0.2)):
        whole.circle(*centre, radius, Pen(MIDNIGHT, width))
    for sector in sky.world.cells:
        _draw_border(whole, centre, sector * span, _phases(kit, sector))
    whole.label(*TILING.clear(towards(centre, span / 2, 158), 18, 4), start_label(), KICKER.sized(9))
    whole.circle(*centre, 2, Pen(INK, 0.25))
    whole.circle(*centre, 0.5, fill=INK)
    pin = _("Pin the Earth disc at this dot.")
    whole.label(*TILING.clear((centre[0], centre[1] - 6), NOTE.width(pin), 3), pin, NOTE)
    draw_sides(whole, square, TILING, players)
    _draw_key(whole, kit, square.bottom + MARGIN + 3)
    return whole


def _draw_sector(whole: Drawing, centre: Point, sector: int, start: float, span: float, comets: bool) -> None:
    middle, rim = start + span / 2, (RIM + LANE_OUTSIDE) / 2
    for radius, size, ink in ((rim - 0.8, 22, _STARLIGHT), ((HUB + SHADE) / 2, 17, INK)):
        spot = TILING.clear(towards(centre, middle, radius), size * 0.42, size * 0.28)
        whole.label(*spot, str(sector), HEADING.inked(ink).sized(size))
    if comets:
        whole.icon(*TILING.clear(towards(centre, middle - 4.8, rim - 0.8), 10, 9), "comet", 9, GOLD.lightened(0.3))
    ahead = start + span - 1.5
    chevron(whole, towards(centre, ahead, 158), towards((0, 0), ahead + 90, 1), 2.6, BRASS.lightened(0.6))
    pitch = (LANE_INSIDE - SHADE - 1) / THEORY_SPACES
    for step in range(THEORY_SPACES):
        radius, last = LANE_INSIDE - 0.5 - (step + 0.5) * pitch, step == THEORY_SPACES - 1
        spot = towards(centre, middle, radius)
        whole.centre(_theory_space(last), *spot, turn=middle)
        if last:
            whole.icon(*TILING.clear(spot, 6, 5), "eye", 5.5, BRASS)


@cache
def _theory_space(last: bool) -> Drawing:
    space = Drawing(THEORY_SPACE, THEORY_SPACE, repeated=True)
    space.rectangle(space.box, Pen(BRASS, 0.4) if last else Pen(SOFT, 0.2), WHITE, radius=2)
    if not last:
        chevron(space, (THEORY_SPACE / 2, THEORY_SPACE / 2 + 1), (0, 1), 2.4, FAINT)
    return space


def _phases(kit: Kit, sector: int) -> list[tuple[str, str]]:
    """The icons and names of the phases after a sector."""
    conferences = kit.track.conferences
    # Translators: marks a theory phase on the board. At most 8 letters.
    phases = [("eye", _("theory"))] * (sector in kit.track.reports)
    if sector in conferences:
        number = f" {conferences.index(sector) + 1}" * (kit.setting.conference_count > 1)
        # Translators: short for "conference". At most 5 letters.
        phases.insert(0, ("speech", _("conf.") + number))
    return phases


def _draw_border(whole: Drawing, centre: Point, bearing: float, phases: Sequence[tuple[str, str]]) -> None:
    """A border with a phase is a heavy line, which the Earth's arrow has to cross."""
    pen = Pen(BRASS, 1.1) if phases else Pen(SOFT, 0.25)
    whole.polyline([towards(centre, bearing, HUB), towards(centre, bearing, LANE_OUTSIDE)], pen)
    whole.polyline([towards(centre, bearing, reach) for reach in (LANE_OUTSIDE, RIM)], Pen(GOLD.lightened(0.4), 0.4))
    for place, (icon, name) in enumerate(phases):
        x, y = TILING.clear(towards(centre, bearing, (RIM + LANE_OUTSIDE) / 2 - 14 * place), 11.5, 9)
        whole.circle(x, y, 6.6, Pen(BRASS, 0.5), WHITE)
        whole.icon(x, y - 1.9, icon, 5.6, BRASS)
        whole.label(x, y + 2.7, name, TINY, width=11.5)


def _draw_heavens(whole: Drawing, square: Box, span: float) -> None:
    """A graticule and stars wherever no piece stands, and a constellation in each corner."""
    centre = square.centre
    for step in range(1, THEORY_SPACES):
        whole.circle(*centre, SHADE + (LANE_INSIDE - SHADE) * step / THEORY_SPACES, Pen(GRATICULE, 0.18))
    for (x, y), size in chart.scattered_stars(square.inset(2), 9):
        reach = math.dist((x, y), centre)
        off_track = math.radians(abs(math.degrees(math.atan2(x - centre[0], centre[1] - y)) % span - span / 2)) * reach
        if SHADE + 2 < reach < LANE_INSIDE - 2 and off_track > THEORY_SPACE / 2 + 2:
            chart.draw_star(whole, (x, y), size, MIDNIGHT.lightened(0.5))
        elif reach > RIM + 3:
            chart.draw_star(whole, (x, y), min(size, 0.8), GRATICULE)
    chart.draw_constellations(whole, square.inset(5), 42)


def _draw_key(whole: Drawing, kit: Kit, top: float) -> None:
    [seam] = TILING.seams[0]
    left = Box(MARGIN, top, seam - MARGIN - 6, whole.height - top - 2)
    draw_title(whole, left, kit)
    key = Flow(whole, left.below(top + 24), TABLE, gap=2.2)
    for icon, ink, text in (
        (
            "hourglass",
            MIDNIGHT,
            _("<b>The time track</b> is the ring just inside the large numbers. Pawns go clockwise."),
        ),
        ("eye", BRASS, _("<b>Theories</b> start on a sector’s outermost square, and are turned up on its eye.")),
        ("speech", BRASS, _("<b>A heavy line</b> is a phase. Hold it when the Earth’s arrow crosses the line.")),
        ("comet", MIDNIGHT, _("<b>Comet sectors</b> are the only ones that can hold a comet.")),
    ):
        key.entry(icon, marked(text), ink)
    right = Box(seam + 8, top, whole.width - seam - 8 - MARGIN, left.height)
    Flow(whole, right).table(*contents_table(kit.art), air=2.4)
