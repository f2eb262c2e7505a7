"""Trackers for the three modes that keep a count of their own: Ghost, Regions and Time Trial."""

import math

from publisher.aids.searching_for_legends import rules, wording
from publisher.aids.searching_for_legends.dice import die
from publisher.aids.searching_for_legends.rules import GHOST, REGION_NAMES, REGIONS, TIME_TRIAL, Hunt
from publisher.aids.widgets import CAPTION, COIN, PROSE, Fact, facts, option, panel, write_box
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import double_frame
from publisher.paper.tables import Column, form
from publisher.paper.theme import (
    ACCENT,
    ACCENT_TINT,
    BODY,
    HEADING,
    NOTE,
    OUTLINE,
    PRIMARY,
    PRIMARY_TINT,
    SAND_TINT,
    STRONG,
    TINY,
    WHITE,
    Pen,
)

_GHOST_FLIPS = math.ceil(rules.SOLO_LIMIT / rules.WEAKEST)
"""Enough even if every card is the weakest."""
_REGION_LAPS = 5
_BAR_LABEL = 32


def draw_ghost(page: Drawing, room: Box) -> None:
    flow = Flow(page, room, PROSE)
    flow.bullets(wording.MODE_RULES[GHOST])
    flow.y += 1.5
    columns = [
        Column("Tick each round", 34),
        Column("The Ghost takes from", 40, style=BODY),
        Column("Creature"),
        Column("Strength", 19, "centre"),
        Column("Ghost’s total", 23, "centre"),
        Column("Your total", 23, "centre"),
    ]
    rows = form(page, flow.take(flow.rest.height - 23), columns, [[]] * _GHOST_FLIPS)
    for flip, (rounds, region, *_) in enumerate(rows):
        y, place = rounds.centre[1], flip % len(REGION_NAMES)
        for turn, half in enumerate(rounds.columns(2), 1):
            option(page, half.x + 1, y, str(2 * flip + turn))
        die(page, region.x + 3.6, y, place + 1, 5.6)
        page.label(region.x + 8.5, y, REGION_NAMES[place], STRONG, "left")
    flow.y += 1.5
    box = flow.rest
    double_frame(page, box, fill=SAND_TINT)
    bonuses = f"Monster Match (+{rules.MONSTER_MATCH}) and 4 Horsemen (+{rules.FOUR_HORSEMEN})"
    option(page, box.x + 4, box.y + 6.2, "For a harder game", style=STRONG)
    page.label(box.x + 9.2, box.y + 12.4, f"The Ghost also scores {bonuses}.", BODY.sized(9), "left")
    _final_scores(page, Box(box.right - 68, box.y, 64, box.height), ("Ghost", "You"))


def _final_scores(page: Drawing, box: Box, names: tuple[str, str]) -> None:
    for cell, name in zip(box.inset(0, 4).columns(2, 2), names, strict=True):
        write_box(page, Box(cell.right - 16, cell.y, 16, cell.height))
        page.label(cell.right - 17.5, cell.centre[1], name, HEADING.sized(11), "right")


def draw_regions(page: Drawing, room: Box) -> None:
    flow = Flow(page, room, PROSE)
    flow.bullets(wording.MODE_RULES[REGIONS])
    flow.heading("Flips", "card")
    flow.paragraph(
        "Work along each row. Tick two turns, then write the strength; strike it out if you remove it.", NOTE
    )
    _flips(page, flow.take(flow.rest.height - 86))
    flow.heading("Scores", "pencil")
    flow.paragraph(
        "Shade a box for each point, both for its Region and under All together. Rub out what you remove.", NOTE
    )
    strips = flow.rest.rows(len(REGION_NAMES) + 2, 1.4)
    for face, (strip, name) in enumerate(zip(strips, REGION_NAMES, strict=False), 1):
        die(page, strip.x + 2.8, strip.centre[1], face, 5.4)
        page.label(strip.x + 7, strip.centre[1], name, STRONG.sized(9), "left")
        _bar(page, strip, range(1, rules.REGION_LIMIT + 1), rules.REGION_LIMIT)
    upper, lower = strips[-2:]
    half = rules.SOLO_LIMIT // 2
    page.label(upper.x, upper.bottom + 1.4, "All together", HEADING, "left")
    _bar(page, upper.below(upper.y + 1.4), range(1, half + 1), rules.SOLO_LIMIT)
    _bar(page, Box(lower.x, lower.y - 0.4, lower.width, lower.height - 1.4), range(half + 1, 2 * half + 1), 2 * half)


def _flips(page: Drawing, box: Box) -> None:
    columns = [Column(name, 0, "centre") for name in REGION_NAMES]
    cells = [cell for row in form(page, box, columns, [[]] * _REGION_LAPS) for cell in row]
    for flip, cell in enumerate(cells):
        y = cell.centre[1]
        for turn, level in enumerate((y - 2.6, y + 2.6), 1):
            option(page, cell.x + 0.8, level, str(2 * flip + turn), style=CAPTION)
        write_box(page, Box(cell.right - 17, y - 5.5, 16, 11))


def _bar(page: Drawing, strip: Box, points: range, limit: int) -> None:
    cells = Box(strip.x + _BAR_LABEL, strip.y, strip.width - _BAR_LABEL, strip.height).columns(len(points))
    for cell, number in zip(cells, points, strict=True):
        if number == limit:
            page.rectangle(cell, Pen(ACCENT, 0.5), ACCENT_TINT)
            page.label(*cell.centre, str(number), STRONG)
        else:
            page.rectangle(cell, OUTLINE, SAND_TINT if number % 5 == 0 else WHITE)
            page.label(*cell.centre, str(number), TINY)


def draw_time_trial(hunt: Hunt, page: Drawing, room: Box) -> None:
    flow = Flow(page, room, PROSE)
    flow.bullets([*wording.MODE_RULES[TIME_TRIAL], *[wording.SOLO_TRIAL] * hunt.solo])
    flow.y += 1
    clock = [
        Fact("Timer", wording.MINUTES, "minutes"),
        Fact("Started at", "", "by the clock"),
        Fact("Stop at", "", "by the clock"),
        Fact("Best so far", "", "the score to beat"),
    ]
    facts(page, flow.take(22), clock)
    flow.heading("Keep a coin on the active Region", "die")
    for face, (cell, name) in enumerate(zip(flow.take(32).columns(6, 2), REGION_NAMES, strict=True), 1):
        x = cell.centre[0]
        panel(page, cell, PRIMARY_TINT)
        page.circle(x, cell.y + 13, COIN + 0.5, Pen(PRIMARY, 0.3), WHITE)
        die(page, x, cell.y + 13, face, 10.5)
        page.label(x, cell.bottom - 4.4, name, HEADING.sized(10.5))
    flow.heading("Captures", "stopwatch")
    columns = [Column("", 9, "right", STRONG), Column("Die", 14, "centre"), Column("Creature")]
    columns += [*[Column("Hunter", 40)] * (not hunt.solo), Column("Strength", 20, "centre")]
    columns.append(Column("Time left", 24, "centre"))
    form(page, flow.rest, columns, [[str(number)] for number in range(1, int(flow.rest.height / 8.8) + 1)])
