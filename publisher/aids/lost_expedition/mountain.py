"""The Mountain's route, drawn on a mountain: one to move a pawn along, or a small one for each length."""

from itertools import pairwise

from publisher.aids.lost_expedition import wording
from publisher.aids.lost_expedition.rules import Outing, Route
from publisher.aids.widgets import CAPTION, FIGURE, PROSE
from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import arrow, double_frame
from publisher.paper.text import text_height
from publisher.paper.theme import (
    ACCENT,
    BAND,
    BLUE_TINT,
    BODY,
    FAINT,
    HEADING,
    NOTE,
    OUTLINE,
    PRIMARY,
    PRIMARY_TINT,
    SAND_TINT,
    STONE,
    STRONG,
    WHITE,
    Pen,
)

_TRAIL = Pen(ACCENT, 0.5, (0.2, 1.3))
# One flank of the mountain, from its foot (0, 0) to its summit (1, 1).
_FLANK = (
    (0, 0),
    (0.05, 0.26),
    (0.12, 0.33),
    (0.24, 0.55),
    (0.3, 0.53),
    (0.47, 0.74),
    (0.56, 0.76),
    (0.76, 0.91),
    (1, 1),
)


def draw_mountain(outing: Outing, page: Drawing, room: Box) -> None:
    halves = room.columns(2, 8)
    texts = (wording.climbing_rules(outing), wording.scouting_rules(outing))
    height = 9 + max(sum(text_height(rule, PROSE, halves[0].width - 4) + 1.6 for rule in text) for text in texts)
    for half, (title, icon), text in zip(halves, (("Climbing", "footprints"), ("Scout", "eye")), texts, strict=True):
        flow = Flow(page, half.below(room.bottom - height + 1), PROSE)
        flow.heading(title, icon)
        flow.bullets(text)
    above = Box(room.x, room.y, room.width, room.height - height - 9)
    notes = ("Slopes start shuffled and face down, their arrows pointing at the peak. ", wording.slopes_ruling(outing))
    page.paragraph(Box(room.x, above.bottom + 0.5, room.width, 7.5), notes, NOTE, "centre", middle=True)
    routes = outing.routes
    for box, route in zip(above.rows(len(routes), 4), routes, strict=True):
        _route(page, box, route, large=len(routes) == 1)


def _route(page: Drawing, box: Box, route: Route, large: bool) -> None:
    width, height = (31.0, 22.0) if large else (15.4, 21.0)
    _scenery(page, box, large)
    field = box.inset(width / 2 + 1, height / 2 + 2.5)
    peak = (field.centre[0], field.y + (9 if large else 0))
    bulge = 0.3 if large else 0
    up = _descent(peak, (field.x, field.bottom), route.before_peak, bulge)
    down = _descent(peak, (field.right, field.bottom), route.after_peak, bulge)
    stops = [*reversed(up), *down[1:]]
    page.path([list(pair) for pair in pairwise(stops)], _TRAIL)
    landmarks = {
        0: ("tent", "Base camp", PRIMARY_TINT),
        route.before_peak + 1: ("peak", "Peak", BLUE_TINT),
        len(stops) - 1: ("temple", "Lost city", SAND_TINT),
    }
    for place, (x, y) in enumerate(stops):
        card = Box(x - width / 2, y - height / 2, width, height)
        if place in landmarks:
            icon, name, tint = landmarks[place]
            double_frame(page, card, fill=tint)
            page.icon(x, y - 3.4, icon, 10 if large else 8.5, PRIMARY)
            style = HEADING.sized(11) if large else STRONG.sized(8)
            page.paragraph(card.inset(1.2, 1.2).below(y + 1.8), name, style, "centre", middle=True)
        else:
            towards_peak = 1 if place <= route.before_peak else -1
            page.rectangle(card, OUTLINE, WHITE, radius=2)
            page.label(x, y - 5.8, "Slope", CAPTION)
            page.label(x, y - 0.4, str(place if towards_peak > 0 else place - 1), FIGURE.sized(15))
            arrow(page, (x - 4.5 * towards_peak, y + 6), (x + 4.5 * towards_peak, y + 6), ACCENT, 0.5)
    page.text(box.x, box.y + (7 if large else 4), f"{route.slopes} slopes", HEADING.sized(22 if large else 14))
    page.text(box.x, box.y + (13 if large else 8.6), wording.route_games(route), BODY)
    split = wording.route_split(route)
    if large:
        page.label(box.centre[0], box.bottom - 8, split, HEADING)
    else:
        page.label(box.centre[0], box.bottom - 4.5, split, STRONG)


def _descent(peak: Point, foot: Point, slopes: int, bulge: float) -> list[Point]:
    """Even steps down. The bulge keeps the two sides' wide cards apart near the peak."""
    shares = [step / (slopes + 1) for step in range(slopes + 2)]
    across, down = foot[0] - peak[0], foot[1] - peak[1]
    return [(peak[0] + across * share * (1 + bulge * (1 - share)), peak[1] + down * share) for share in shares]


def _scenery(page: Drawing, box: Box, large: bool) -> None:
    middle, reach = box.centre[0], box.width / 2
    left, right = (
        [(middle + side * reach * (1 - across), box.bottom - box.height * up) for across, up in _FLANK]
        for side in (-1, 1)
    )
    page.polygon([*left, *reversed(right)], Pen(STONE, 0.4), BAND)
    page.line(box.x, box.bottom, box.right, box.bottom, OUTLINE)
    if not large:
        return
    snow_line = [(middle + reach * 0.11 * step, left[-3][1] + (3, 13, 5, 10)[step % 4]) for step in range(3, -4, -1)]
    page.polygon([*left[-3:], *reversed(right[-3:-1]), *snow_line], Pen(STONE, 0.4), WHITE)
    page.icon(box.right - 16, box.y + 10, "sun", 15, STONE)
    for x, y, size in ((box.right - 36, 18, 15), (box.right - 12, 38, 10), (box.x + 14, 36, 13)):
        page.icon(x, box.y + y, "cloud", size, FAINT)
    for across, up, size in ((-29, 22, 12), (-14, 24, 16), (1, 21, 10), (15, 23, 14), (29, 21, 10)):
        page.icon(middle + across, box.bottom - up, "palm" if size > 10 else "herb", size, FAINT)
