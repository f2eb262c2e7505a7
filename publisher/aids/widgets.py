"""What table aids are made of: panels, blanks for a pencil, and spaces for a coin."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import double_frame, tick_box
from publisher.paper.text import Italic
from publisher.paper.theme import (
    ACCENT,
    BODY,
    HEADING,
    INK,
    KICKER,
    OUTLINE,
    PANEL,
    PRIMARY,
    SAND_TINT,
    SMALL,
    SOFT,
    WHITE,
    Ink,
    Pen,
    Style,
)

COIN = 10.0
"""The radius of a space that takes a small coin."""
PROSE = BODY.sized(10.5)
CAPTION = SMALL
FIGURE = HEADING.sized(16).inked(INK)


class Fact(NamedTuple):
    name: str
    figure: str
    """Empty leaves room to write one."""
    note: str


def ours(text: str) -> Italic:
    """Keeps a ruling of ours apart from the rulebook's facts."""
    return Italic(f"Our ruling: {text}")


def panel(page: Drawing, box: Box, tint: Ink | None = PANEL, ink: Ink = PRIMARY) -> None:
    page.rectangle(box, Pen(ink, 0.25), tint, radius=2)


def facts(page: Drawing, box: Box, items: Sequence[Fact]) -> None:
    """A row of specimen labels, each with one large figure."""
    for cell, fact in zip(box.columns(len(items), 3), items, strict=True):
        double_frame(page, cell, fill=PANEL)
        x = cell.centre[0]
        page.label(x, cell.y + 4.4, fact.name.upper(), KICKER, width=cell.width - 4)
        if fact.figure:
            page.label(x, cell.y + 10.8, fact.figure, FIGURE.sized(19), width=cell.width - 6)
        else:
            write_box(page, Box(x - 9, cell.y + 6.8, 18, 7.8))
        page.paragraph(cell.inset(2, 1.2).below(cell.y + 15), fact.note, CAPTION, "centre", middle=True)


def write_box(page: Drawing, box: Box, text: str = "") -> None:
    page.rectangle(box, OUTLINE, WHITE, radius=1.2)
    page.label(*box.centre, text, FIGURE.sized(HEADING.size))


def blank(page: Drawing, left: float, right: float, baseline: float, name: str) -> None:
    """A name, then a line to write on."""
    end = page.text(left, baseline - 0.4, name, CAPTION)
    page.line(end + 1.5, baseline, right, baseline, OUTLINE)


def option(page: Drawing, x: float, y: float, text: str, ticked: bool = False, style: Style = BODY) -> float:
    """A tick box and its words. Returns where they end."""
    tick_box(page, x + 1.8, y)
    if ticked:
        page.polyline([(x + 0.7, y), (x + 1.6, y + 1), (x + 3.3, y - 1.5)], Pen(ACCENT, 0.55))
    return page.label(x + 5.2, y, text, style, "left")


def coin_track(page: Drawing, box: Box, top: int, start: int | None = None) -> None:
    """Spaces from 0 to `top`, spread across the box. The `start` is ringed and says so."""
    y, step = box.centre[1], (box.width - 2 * COIN) / top
    page.line(box.x + COIN, y, box.right - COIN, y, OUTLINE)
    for number in range(top + 1):
        x = box.x + COIN + step * number
        if number == start:
            page.circle(x, y, COIN, Pen(ACCENT, 0.6), SAND_TINT)
            page.circle(x, y, COIN - 1, Pen(ACCENT, 0.15))
            page.label(x, y - 1, str(number), FIGURE)
            page.label(x, y + 4.2, "START", KICKER.sized(7))
        else:
            page.circle(x, y, COIN, Pen(PRIMARY, 0.3) if number else Pen(SOFT, 0.3, (1, 1)), WHITE)
            page.label(x, y, str(number), FIGURE)


def coin_space(page: Drawing, x: float, y: float, icon: str, radius: float = COIN) -> None:
    page.circle(x, y, radius, Pen(PRIMARY, 0.45), WHITE)
    page.circle(x, y, radius - 0.9, Pen(PRIMARY, 0.15))
    page.icon(x, y, icon, radius * 1.1, PRIMARY)
