"""The sheets that take coins: a team's Health and supplies, and the Mark."""

from publisher.aids.lost_expedition import rules, wording
from publisher.aids.lost_expedition.rules import NEW_FRIENDS, Outing
from publisher.aids.widgets import (
    CAPTION,
    COIN,
    PROSE,
    blank,
    coin_space,
    coin_track,
    option,
    panel,
    write_box,
)
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import arrow, double_frame
from publisher.paper.text import Bold, Rich
from publisher.paper.theme import (
    ACCENT,
    ACCENT_TINT,
    BLUE_TINT,
    HEADING,
    KICKER,
    NOTE,
    PANEL,
    PRIMARY,
    SAND_TINT,
    SMALL,
    STRONG,
    Pen,
)

# The sizes of the sheet are ours: the expansions' rules set no limit on any of these.
_EXPLORERS = 3
_TOP_HEALTH = 5
_TOP_SUPPLY = 8
_TRACK_WIDTH = 128
_ROW = 24.0


def draw_team(outing: Outing, page: Drawing, room: Box) -> None:
    friends = NEW_FRIENDS in outing.expansions
    flow = Flow(page, room)
    flow.heading("Explorers and their Health", "heart")
    for _ in range(_EXPLORERS):
        _explorer(page, flow.take(_ROW if friends else 30), outing.starting_health)
    if friends:
        _companion(flow, outing)
    else:
        flow.heading("This round", "footprints")
        _hikes(page, flow.take(28))
    flow.heading("Supplies", "backpack")
    for box, name in zip(flow.take(flow.rest.height - 5).rows(2, 1.6), ("Ammunition", ""), strict=True):
        _supply(page, box, name)
    note = "Keep a coin on each track. The number of rows and the tracks’ lengths are our choice, not limits."
    flow.paragraph(note, NOTE, "centre")


def _explorer(page: Drawing, box: Box, start: int | None) -> None:
    right = _health_row(page, box, start)
    names = ["Name", "Expertise", *["Starting Health"] * (start is None)]
    for strip, name in zip(box.inset(3, 1.2).rows(len(names)), names, strict=True):
        blank(page, strip.x, right, strip.bottom - (2.4 if start else 1.2), name)


def _health_row(page: Drawing, box: Box, start: int | None) -> float:
    """Returns where the room at the track's left ends."""
    panel(page, box)
    track = Box(box.right - _TRACK_WIDTH - 2.5, box.y, _TRACK_WIDTH, box.height)
    coin_track(page, track, _TOP_HEALTH, start)
    return track.x - 4


def _companion(flow: Flow, outing: Outing) -> None:
    page = flow.page
    optional = f" (New Friends: explorers then start on {rules.NEW_FRIENDS_HEALTH} Health)"
    flow.heading("Companion" + optional * (not outing.expansions_chosen), "dog")
    strip = flow.take(23.5)
    x = strip.x
    for companion, width in zip(rules.COMPANIONS, (53, 53, strip.width - 106 - 3.2), strict=True):
        card = Box(x, strip.y, width, strip.height)
        panel(page, card, SAND_TINT)
        option(page, card.x + 3, card.y + 5, companion.name, style=HEADING)
        page.label(card.right - 3, card.y + 5, f"{companion.health} Health", STRONG, "right")
        page.paragraph(card.inset(3, 1).below(card.y + 9), companion.gift)
        x = card.right + 1.6
    box = flow.take(_ROW)
    right = _health_row(page, box, None)
    text = ("Companions otherwise act as explorers, but ", Bold("a true explorer"), " must reach the lost city.")
    page.paragraph(Box(box.x + 3, box.y, right - box.x - 3, box.height), text, middle=True)


def _hikes(page: Drawing, box: Box) -> None:
    hikes = (("sunrise", "Morning hike", SAND_TINT), ("moon", "Evening hike", BLUE_TINT))
    for cell, (icon, name, tint) in zip(box.columns(2, 1.6), hikes, strict=True):
        panel(page, cell, tint)
        coin_space(page, cell.x + 26, cell.centre[1], icon)
        page.label(cell.x + 41, cell.centre[1], name, HEADING, "left")


def _supply(page: Drawing, box: Box, name: str) -> None:
    panel(page, box)
    baseline = box.y + (box.height - 2 * COIN) / 2 + 1.4
    if name:
        page.text(box.x + 3, baseline, name, STRONG.sized(10.5))
    else:
        blank(page, box.x + 3, box.x + 70, baseline, "Other supply")
    blank(page, box.right - 36, box.right - 3, baseline, "Starts at")
    coin_track(page, box.inset(2.5, 0).below(baseline - 0.4), _TOP_SUPPLY)


_STAGES: tuple[tuple[str, str, Rich], ...] = (
    ("herb", "Unmarked", "The coin starts here. Nobody bears the mark."),
    ("paw", "Marked", ("Mark one ", Bold("living explorer"), ", never a companion.")),
    ("wolf", "Were-Beast", ("The marked explorer turns, at ", Bold("full starting Health"), ".")),
)


def draw_mark(outing: Outing, page: Drawing, room: Box) -> None:
    flow = Flow(page, room, PROSE, gap=2)
    flow.heading("Move a coin as the Marks come", "paw")
    _stages(page, flow.take(76))
    flow.callout("Once an explorer has turned, Marks do nothing for the rest of the game, even if the Were-Beast dies.")
    flow.heading("The Were-Beast", "wolf")
    box = flow.take(30)
    right = _health_row(page, box, outing.starting_health)
    blank(page, box.x + 3, right, box.y + 10, "Once was")
    end = page.label(box.x + 3, box.y + 20.5, "Starting Health", CAPTION, "left")
    write_box(page, Box(end + 2, box.y + 16, 14, 9), str(outing.starting_health or ""))
    flow.bullets(wording.mark_rules(outing))
    flow.heading("Who has borne the mark", "pencil")
    _bearers(page, flow.rest, rules.HEAD_TO_HEAD in outing.modes)


def _stages(page: Drawing, box: Box) -> None:
    cards = Box(box.x, box.y, box.width, box.height - 12).columns(len(_STAGES), 20)
    for card, (icon, title, text), tint in zip(cards, _STAGES, (PANEL, SAND_TINT, ACCENT_TINT), strict=True):
        double_frame(page, card, fill=tint)
        coin_space(page, card.centre[0], card.y + 19.5, icon, 14.5)
        page.label(card.centre[0], card.y + 40.5, title, HEADING.sized(15))
        page.paragraph(card.inset(4, 2).below(card.y + 45.5), text, PROSE, "centre")
    for card, count in zip(cards, ("FIRST", "SECOND"), strict=False):
        x, y = card.right + 10, card.y + 19.5
        arrow(page, (x - 8, y), (x + 8, y), ACCENT, 0.7)
        page.label(x, y - 4, count, KICKER)
        page.label(x, y + 4, "MARK", KICKER)
    (left, _), (right, _), top = cards[0].centre, cards[1].centre, cards[0].bottom + 0.8
    page.polyline([(right, top), (right, top + 6), (left, top + 6)], Pen(PRIMARY, 0.5))
    arrow(page, (left, top + 6), (left, top), PRIMARY, 0.5)
    page.label((left + right) / 2, top + 9.4, "If the marked explorer dies, the mark is free again.", NOTE.sized(9))


def _bearers(page: Drawing, box: Box, rivals: bool) -> None:
    fates = ["Died", *["Lost the mark"] * rivals, "Turned"]
    strips = box.rows(int(box.height / 10.5))
    for strip in strips:
        baseline, x = strip.bottom - 1.5, strip.x + 128
        blank(page, strip.x, strip.x + 24, baseline, "Round")
        blank(page, strip.x + 28, x - 5, baseline, "Explorer")
        for fate in fates:
            x = option(page, x, baseline - 1.8, fate, style=SMALL.sized(9)) + (4 if rivals else 18)
