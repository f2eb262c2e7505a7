"""A game's two pages for the GM, which lie side by side so that nothing is turned over."""

from publisher.model.records import Topic
from publisher.pages.dealt_game import Kit
from publisher.pages.gm.answers import clue_number, draw_log, write_answers, write_seats
from publisher.pages.gm.surveys import survey_pages
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import badge
from publisher.paper.text import marked
from publisher.paper.theme import BODY, CUT, KICKER, SMALL, TABLE, TINY, TITLE
from publisher.translation import _

SLIP_CUTS = 6
"""One down the page, and five between the slips."""

_KEPT, _CUT = 135.0, 138.5
"""Where the part that the GM keeps ends, and where the slips are cut from it."""


def gm_sheet(kit: Kit, title: str, numbered: bool) -> list[Drawing]:
    """`numbered` adds the numbers of the facts and clues, for a table that has a pack's clue booklet."""
    page = sheets.sheet()
    page.text(0, 2.6, _("For the GM only").upper(), KICKER, width=_KEPT - 62)
    page.text(_KEPT, 2.6, kit.stamp, SMALL, "right", 60)
    page.text(0, 9.2, title, TITLE.sized(17), width=_KEPT)
    sheets.double_rule(page, 0, _KEPT, 11.4)
    flow = Flow(page, Box(0, 13.8, _KEPT, page.height - 13.8 - sheets.FOOT), TABLE, gap=1.2)
    flow.paragraph(marked(_("<b>Bold</b> is what you say or show. The rest is for your eyes only.")))
    write_answers(flow, kit, numbered)
    seats = Drawing(_KEPT, 60)
    below = Flow(seats, seats.box, TABLE, gap=0.4)
    write_seats(below, kit, numbered)
    draw_log(page, kit, flow.take(flow.rest.height - below.y - 2).inset(0, 0.6))
    seats.height = below.y
    page.place(seats, 0, flow.y)
    _draw_slips(page, kit, numbered)
    return [page, *survey_pages(kit, sheets.sheet, title)]


def _draw_slips(page: Drawing, kit: Kit, numbered: bool) -> None:
    strip = Box(_CUT, 0, page.width - _CUT, page.height - sheets.FOOT)
    slips = strip.rows(len(kit.record.research))
    page.line(_CUT, 4.4, _CUT, strip.bottom, CUT)
    page.icon(_CUT + 0.4, 2, "scissors", 3.8)
    page.path([[(_CUT, slip.y), (slip.right, slip.y)] for slip in slips[1:]], CUT)
    for topic, slip in zip(kit.record.research, slips, strict=True):
        _draw_slip(page, kit, topic, Box(slip.x + 4, slip.y + 3, slip.width - 4, slip.height - 6), numbered)


def _draw_slip(page: Drawing, kit: Kit, topic: Topic, box: Box, numbered: bool) -> None:
    badge(page, box.x + 3.4, box.y + 3.6, topic.label, 3.4)
    page.paragraph(Box(box.x + 8.6, box.y, box.width - 8.6, 7.2), kit.title(topic), TABLE, middle=True)
    clue = Box(box.x, box.y + 8, box.width, box.height - 15.4)
    page.paragraph(clue, kit.say(topic), BODY.sized(11), middle=True)
    page.text(box.x, box.bottom - 3.6, _("Copy it, then hand it back."), TINY, width=box.width)
    page.text(box.x, box.bottom, kit.record.code, TINY)
    if numbered:
        page.text(box.right, box.bottom, clue_number(kit, topic), BODY.sized(9), "right", 15)
