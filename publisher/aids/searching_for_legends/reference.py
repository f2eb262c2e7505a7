"""The page that is passed round: a turn, a Hunt, the ending and the scoring."""

from publisher.aids.searching_for_legends import rules, wording
from publisher.aids.searching_for_legends.rules import Hunt
from publisher.aids.widgets import CAPTION, FIGURE, PROSE, panel
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import arrow, badge, double_frame
from publisher.paper.tables import Column
from publisher.paper.theme import ACCENT, ACCENT_TINT, HEADING, NOTE, PANEL, PRIMARY, PRIMARY_TINT, SAND_TINT, STRONG


def draw_reference(hunt: Hunt, page: Drawing, room: Box) -> None:
    flow = Flow(page, room, PROSE, gap=2)
    flow.heading("Your turn", "compass")
    _turn(page, flow.take(35), hunt)
    flow.bullets(wording.item_rules(hunt))
    flow.heading("A Hunt", "bow")
    _comparison(page, flow.take(17))
    if not hunt.solo:
        flow.paragraph(wording.ASSISTING, align="centre")
    tints = (PRIMARY_TINT, SAND_TINT, ACCENT_TINT)
    for box, (icon, title, text), tint in zip(flow.take(24).columns(3, 3), wording.OUTCOMES, tints, strict=True):
        panel(page, box, tint)
        page.icon(box.x + 9, box.centre[1], icon, 11, PRIMARY)
        page.label(box.x + 17.5, box.y + 5, title, HEADING, "left")
        page.paragraph(Box(box.x + 17.5, box.y + 8.5, box.width - 19.5, box.height - 10), text)
    flow.bullets(wording.after_a_hunt(hunt))
    flow.heading("The end", "flag")
    flow.paragraph(wording.ending(hunt))
    flow.heading("Scoring", "trophy")
    columns = [
        Column("", 36, style=STRONG.sized(PROSE.size)),
        Column(style=PROSE),
        Column("", 18, "right", STRONG.sized(HEADING.size)),
    ]
    flow.table(
        columns, wording.SCORING, air=flow.rest.height / len(wording.SCORING) - STRONG.sized(HEADING.size).line_height
    )


def _turn(page: Drawing, box: Box, hunt: Hunt) -> None:
    steps = wording.turn_steps(hunt)
    for number, (card, (icon, title, text)) in enumerate(zip(box.columns(len(steps), 6), steps, strict=True), 1):
        double_frame(page, card, fill=PANEL)
        badge(page, card.x + 5.5, card.y + 6.5, str(number), 2.8)
        page.label(card.x + 10, card.y + 6.5, title, HEADING, "left", card.width - 13)
        words = Box(card.x + 14.5, card.y + 10.5, card.width - 17, card.height - 12.5)
        page.icon(card.x + 8, words.centre[1], icon, 10, PRIMARY)
        page.paragraph(words, text, middle=True)
        if number < len(steps):
            arrow(page, (card.right + 0.9, card.centre[1]), (card.right + 5.1, card.centre[1]), ACCENT, 0.5)


def _comparison(page: Drawing, box: Box) -> None:
    terms = (
        ("Strength", "your Hunter’s", "+"),
        (str(rules.STUDIED_BONUS), "for your studied type", "+"),
        ("Items", "that you played", "against"),
        (f"{rules.WEAKEST}–{rules.STRONGEST}", "the creature’s strength", ""),
    )
    x, y = box.x, box.centre[1]
    for figure, note, sign in terms:
        cell = Box(x, box.y, 39.6, box.height)
        panel(page, cell, PANEL if sign else None, PRIMARY if sign else ACCENT)
        page.label(cell.centre[0], y - 2.5, figure, FIGURE)
        page.label(cell.centre[0], y + 4.8, note, CAPTION.sized(9))
        gap = 9 if sign == "+" else 19
        page.label(cell.right + gap / 2, y, sign, STRONG.sized(18).inked(PRIMARY) if sign == "+" else NOTE.sized(10.5))
        x = cell.right + gap
