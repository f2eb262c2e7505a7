"""The set-up checklist, above a map of the 13 decks."""

from itertools import pairwise

from publisher.aids.searching_for_legends import rules, wording
from publisher.aids.searching_for_legends.dice import die
from publisher.aids.searching_for_legends.rules import SMALL_TABLE, Hunt
from publisher.aids.widgets import CAPTION, PROSE, facts
from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import double_frame
from publisher.paper.tables import Column
from publisher.paper.theme import (
    ACCENT,
    ACCENT_TINT,
    BODY,
    FAINT,
    HEADING,
    NOTE,
    OCHRE,
    PRIMARY_TINT,
    SAND_TINT,
    STRONG,
    TABLE,
    Pen,
)

# Columns and rows round the board, clockwise from North America: a Region, then an Item deck.
_RING = ((0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (4, 1), (4, 2), (3, 2), (2, 2), (1, 2), (0, 2), (0, 1))
_HQ = (2, 1)
_ROAD = Pen(ACCENT, 0.7)
_PILE = 10.0
"""How deep an outer discard pile is drawn."""


def draw_set_up(hunt: Hunt, page: Drawing, room: Box) -> None:
    flow = Flow(page, room, PROSE if hunt.modes_chosen else BODY)
    facts(page, flow.take(23), wording.key_facts(hunt))
    flow.heading("Checklist", "pencil")
    flow.checklist(wording.set_up_steps(hunt))
    if not hunt.modes_chosen:
        columns = [Column("Mode", 28, style=STRONG.sized(TABLE.size)), Column("What changes")]
        flow.y += 1
        flow.table(columns, wording.other_set_ups(hunt), air=1.2)
    flow.heading("The 13 decks", "map")
    _table_map(page, flow.take(flow.rest.height - 6), hunt)
    note = "Lines join neighbouring decks. Dice number the Regions."
    if SMALL_TABLE in hunt.modes:
        note += " Which sides of HQ the small table’s piles take is our choice."
    flow.paragraph(note, NOTE, "centre")


def _table_map(page: Drawing, box: Box, hunt: Hunt) -> None:
    small = hunt.surely(SMALL_TABLE)
    board = box.inset(0 if small else _PILE + 2, 1 if small else _PILE + 2)
    cells = [row.columns(5, 7) for row in board.rows(3, min(9, board.height / 15))]

    def cell(place: tuple[int, int]) -> Box:
        return cells[place[1]][place[0]]

    regions = dict(zip(rules.REGION_NAMES, _RING[::2], strict=True))
    roads = [*pairwise([*_RING, _RING[0]]), *((_HQ, regions[name]) for name in rules.BESIDE_HQ)]
    page.path([[cell(one).centre, cell(other).centre] for one, other in roads], _ROAD)
    for face, (name, place) in enumerate(regions.items(), 1):
        x, y = cell(place).centre
        double_frame(page, cell(place), fill=PRIMARY_TINT)
        die(page, x, y - 4.6, face, min(11, cell(place).height / 3))
        page.paragraph(Box(x - 11, y + 1, 22, 9), name, HEADING.sized(10.5), "centre", middle=True)
    for place in _RING[1::2]:
        x, y = cell(place).centre
        page.rectangle(cell(place).inset(1.5), Pen(OCHRE, 0.3), SAND_TINT, radius=2)
        page.icon(x, y - 3.5, "briefcase", 8.5, OCHRE)
        page.label(x, y + 5, "Items", STRONG)
        if not small:
            _discards(page, _outside(cell(place).inset(1.5), board.centre), "Discards")
    x, y = cell(_HQ).centre
    double_frame(page, cell(_HQ), ACCENT, ACCENT_TINT)
    page.icon(x, y - 3.8, "building", 10, ACCENT)
    page.label(x, y + 5.5, "ObCo HQ", HEADING.sized(11).inked(ACCENT))
    if SMALL_TABLE in hunt.modes:
        for column in (1, 3):
            _discards(page, cell((column, 1)).inset(1.5), "Discards" if small else "Small table only")


def _outside(deck: Box, middle: Point) -> Box:
    if abs(deck.centre[1] - middle[1]) < 1:
        return Box(deck.x - _PILE - 2 if deck.x < middle[0] else deck.right + 2, deck.y, _PILE, deck.height)
    return Box(deck.x, deck.y - _PILE - 2 if deck.y < middle[1] else deck.bottom + 2, deck.width, _PILE)


def _discards(page: Drawing, box: Box, text: str) -> None:
    page.rectangle(box, Pen(FAINT, 0.35, (1.2, 1.2)), radius=2)
    upright = box.width > _PILE
    words = Drawing(box.width if upright else box.height, _PILE)
    words.paragraph(words.box.inset(2, 0), text, CAPTION, "centre", middle=True)
    page.centre(words, *box.centre, turn=0 if upright else -90)
