"""The page that a player works on: the map from their side, the rules, notes, a log and a score chart."""

from publisher.dealing.setting import SEAT_SIDES
from publisher.model.world import EMPTY
from publisher.pages.dealt_game import Kit
from publisher.pages.rules_panel import rule_of
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import badge, writing_lines
from publisher.paper.pdf import Document, Page
from publisher.paper.tables import Column, form
from publisher.paper.text import Bold, Icon
from publisher.paper.theme import (
    BODY,
    CREAM,
    FRAME,
    GREEN,
    HAIRLINE,
    HEADING,
    KICKER,
    OUTLINE,
    PLAYER_INKS,
    PLAYER_TINTS,
    RUST,
    SMALL,
    SOFT,
    STRONG,
    TABLE_HEAD,
    TINY,
    Pen,
)
from publisher.text.english import capital

MAP = Box(0, 16, 146, 141)
_NOTES = Box(149, 17, 47, 144)
_RULES = Box(0, 163, 196, 20.5)
_LOG = Box(0, 185, 146, 58.5)
_SCORE = Box(149, 185, 47, 58.5)
_TURNS = 10


def note_sheets(kit: Kit) -> Document:
    shared = sheets.sheet()
    shared.repeated = True
    sheets.head(shared, kit.setting.name, kit.art.game_title, kit.art.emblem, reserve=68)
    kit.art.legend(shared, Box(MAP.x, MAP.bottom, MAP.width, 5))
    _notes(shared, kit)
    _rules(shared, kit)
    _score_chart(shared, kit)
    kit.foot(shared, f"Cross out and circle marks in pencil. {kit.art.guide.shorthand} For more room, use the back.")
    pages = [Page(_note_sheet(kit, shared, side), kit.art.seat_names[side]) for side in SEAT_SIDES]
    return kit.document("note-sheets.pdf", "Note sheets", pages)


def _note_sheet(kit: Kit, shared: Drawing, side: str) -> Drawing:
    page, seat = sheets.sheet(), SEAT_SIDES.index(side)
    page.place(shared, 0, 0)
    plate = Box(168, 1.6, 27.7, 9)
    page.rectangle(plate, Pen(PLAYER_INKS[seat], 0.45), PLAYER_TINTS[seat], radius=2)
    page.label(*plate.centre, kit.art.seat_names[side], HEADING.sized(14).inked(PLAYER_INKS[seat]))
    page.line(page.text(131, 10.3, "Name", TINY) + 1, 10.5, 165, 10.5, OUTLINE)
    page.place(kit.art.marks_map(MAP.width, MAP.height, side), MAP.x, MAP.y)
    others = [kit.art.seat_names[other] for other in SEAT_SIDES[seat + 1 :] + SEAT_SIDES[:seat]]
    if kit.mode == "solo":
        logs, players = _LOG.columns(2, 3), [Column("Me, and my answer", 36), Column("The rival")]
    else:
        logs, players = [_LOG], [Column("My action"), Column("Answer", 16), *(Column(name, 27) for name in others)]
    columns = [Column("", 6, "right", TINY), *players]
    for index, log in enumerate(logs):
        form(page, log, columns, [[str(index * _TURNS + turn + 1)] for turn in range(_TURNS)])
    return page


def _notes(page: Drawing, kit: Kit) -> None:
    groups = [("Research", kit.record.research, GREEN), ("Conferences", kit.record.conferences, RUST)]
    height = (_NOTES.height - 4 * len(groups)) / sum(len(topics) for _, topics, _ in groups)
    y = _NOTES.y
    for name, topics, ink in groups:
        page.text(_NOTES.x, y + 2.2, (name if len(topics) > 1 else name[:-1]).upper(), KICKER)
        y += 4
        for topic in topics:
            badge(page, _NOTES.x + 2, y + 1.8, topic.label, 2, ink)
            page.label(_NOTES.x + 5.2, y + 1.8, kit.title(topic), STRONG.sized(8), "left", _NOTES.width - 5.2)
            writing_lines(page, Box(_NOTES.x, y + 3.4, _NOTES.width, height - 5.4), (height - 5.4) / 2)
            y += height


def _rules(page: Drawing, kit: Kit) -> None:
    art, world = kit.art, kit.setting.world
    page.rectangle(_RULES.inset(0.1), HAIRLINE, CREAM, radius=1.5)
    top = Box(_RULES.x + 8, _RULES.y + 0.3, _RULES.width - 10, 8.6)
    art.mark(page, (_RULES.x + 4.3, top.centre[1]), world.hidden, 5)
    page.paragraph(top, (Bold(f"{art.quarry}. "), rule_of(art, world.hidden)), BODY.sized(9), middle=True)
    page.line(_RULES.x + 2, top.bottom, _RULES.right - 2, top.bottom)
    contents = (*world.visible, EMPTY)
    # A longer rule gets a wider cell.
    shares = [TINY.width(rule_of(art, content)) + 13 for content in contents]
    x = _RULES.x + 1
    for content, share in zip(contents, shares, strict=True):
        width = (_RULES.width - 2) * share / sum(shares)
        art.mark(page, (x + 3.3, top.bottom + 5.6), content, 5.2)
        page.text(x + 7, top.bottom + 3.7, art.tally(content), STRONG.sized(8))
        page.paragraph(Box(x + 7, top.bottom + 4.5, width - 8, 6.4), rule_of(art, content), SMALL.sized(7))
        x += width


def _score_chart(page: Drawing, kit: Kit) -> None:
    art, cells = kit.art, kit.setting.world.cells
    leader = Box(_SCORE.x, _SCORE.y + 4.6, _SCORE.width, 13.5)
    page.text(_SCORE.x + 1.2, _SCORE.y + 3, "Score", TABLE_HEAD)
    page.line(leader.x, leader.y, leader.right, leader.y, FRAME)
    page.text(leader.x + 1.2, leader.y + 3.2, "Circle where you were right first:", TINY)
    for cell, place in zip(cells, leader.below(leader.y + 4).grid(len(cells) // 2, 2), strict=True):
        page.label(*place.centre, str(cell), SMALL.inked(SOFT))
    rows = [
        "Leader bonus, 1 each",
        *(
            (Icon(art.icons[what]), f" {capital(art.name_of(what))} × {points}")
            for what, points in kit.setting.points.items()
        ),
        *art.guide.extra_score_rows,
        "Locate",
        Bold("Total"),
    ]
    form(page, _SCORE.below(leader.bottom + 0.4), [Column(style=SMALL), Column(width=13)], [[row] for row in rows])
