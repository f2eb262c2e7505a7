"""Blank sheets, and the head and foot that make every page one of a family."""

from functools import lru_cache

from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.sizes import SAFE_BOX, PaperSize
from publisher.paper.theme import FRAME, KICKER, OUTLINE, PRIMARY, TINY, TITLE, Pen
from publisher.translation import _

SAFE_SHORT, SAFE_LONG = SAFE_BOX
FOOT = 5.5


def sheet(landscape: bool = False, size: PaperSize = SAFE_BOX) -> Drawing:
    return Drawing(size.height, size.width) if landscape else Drawing(*size)


def head(page: Drawing, title: str, kicker: str, icon: str = "", reserve: float = 0) -> Box:
    """Returns the room left between head and foot. `reserve` keeps that much free at the right of the title."""
    left = 13.5 if icon else 0
    if icon:
        page.circle(5.6, 5.8, 5.3, FRAME)
        page.icon(5.6, 5.8, icon, 7, PRIMARY)
    room = page.width - left - reserve
    page.text(left, 2.9, kicker.upper(), KICKER, width=room)
    page.text(left, 10.3, title, TITLE if page.width > 150 else TITLE.sized(17), width=room)
    double_rule(page, 0, page.width, 13.2)
    return Box(0, 17, page.width, page.height - 17 - FOOT)


def double_rule(page: Drawing, left: float, right: float, y: float) -> None:
    """The second rule is plain in a journal, and graduated on a chart."""
    page.line(left, y, right, y, FRAME)
    for ornament in _second_rules(right - left):
        page.place(ornament, left, y)


@lru_cache(32)
def _second_rules(width: float) -> tuple[Drawing, Drawing]:
    plain, graduated = Drawing(width, 1.4, motif="journal"), Drawing(width, 1.4, repeated=True, motif="chart")
    plain.line(0, 0.8, width, 0.8, Pen(PRIMARY, 0.15))
    ticks = 5 * max(1, round(width / 10))
    graduated.path(
        [[(width * tick / ticks, 0), (width * tick / ticks, 0.7 if tick % 5 else 1.4)] for tick in range(ticks + 1)],
        Pen(PRIMARY, 0.18),
    )
    return plain, graduated


def foot(page: Drawing, left: str, right: str = "", ruler: bool = False) -> None:
    """`left` says what the page belongs to, `right` how to make it again. A ruler shows that it printed at 100%."""
    baseline = page.height - 0.7
    end = page.width - TINY.width(right)
    page.text(end, baseline, right, TINY)
    if ruler:
        end -= 56
        ticks = [[(end + mm, baseline), (end + mm, baseline - (1.2 if mm % 50 else 2.2))] for mm in range(0, 51, 10)]
        page.path([[(end, baseline), (end + 50, baseline)], *ticks], OUTLINE)
        caption = _("50 mm at 100%")
        end -= TINY.width(caption) + 1.5
        page.text(end, baseline, caption, TINY)
    page.text(0, baseline, left, TINY, width=end - 3)
