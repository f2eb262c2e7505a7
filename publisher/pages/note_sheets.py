"""The page that a player works on: the map from their side, the rules, notes, a log and a score chart."""

from collections.abc import Sequence
from dataclasses import replace

from publisher.dealing.setting import SEAT_SIDES
from publisher.model.world import EMPTY
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.rules_panel import appears_empty, rule_of
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import badge, writing_lines
from publisher.paper.pdf import Document, Page
from publisher.paper.tables import Column, form
from publisher.paper.text import Bold, Icon, Rich, text_height
from publisher.paper.theme import (
    BODY,
    CREAM,
    FAINT,
    GREEN,
    HAIRLINE,
    HEADING,
    KICKER,
    OUTLINE,
    PLAYER_INKS,
    PLAYER_TINTS,
    RUST,
    SMALL,
    STRONG,
    TINY,
    Pen,
)
from publisher.translation import _

PATH = "note-sheets.pdf"
MAP = Box(0, 15.5, 146, 128)
_NOTES = Box(149, 17, 47, 131)
_LOCATE = 12.9
_RULES_TOP = 149.5
_SCORE = Box(0.2, 232.6, 195.6, 11.6)
_ROW = 5.0
"""The least height of a row of the log that can still be written in."""
_FEWEST_ROWS, _MOST_ROWS = 8, 10
"""In each half of the log."""
_RULE_STYLE = SMALL.sized(7)
_TOPIC_STYLE = replace(STRONG, size=8, leading=1.05)


def note_sheets(kit: Kit) -> Document:
    """One for each seat in use, with this game's species and topics filled in."""
    return kit.document(PATH, _("Note sheets"), _pages(kit.art, kit.sides, kit))


def blank_note_sheets(art: Art, sides: Sequence[str] = SEAT_SIDES) -> Document:
    """Good for any game on this board."""
    return Document(PATH, " · ".join((_("Note sheets"), art.game_title, art.board_name)), _pages(art, sides, None))


def _pages(art: Art, sides: Sequence[str], kit: Kit | None) -> list[Page]:
    shared = sheets.sheet()
    shared.repeated = True
    sheets.head(shared, art.board_name, art.game_title, art.emblem if kit else art.game_icon, reserve=68)
    art.legend(shared, Box(MAP.x, MAP.bottom, MAP.width, 5))
    _notes(shared, art, kit)
    log_top = _rules(shared, art, blank=kit is None) + 1.2
    _score_chart(shared, art)
    # Translators: a blank line follows, for the game's number or code.
    sheets.foot(shared, f"Fieldpress · {art.guide.shorthand}", kit.stamp if kit else _("Game") + " " + "_" * 22)
    pages = []
    for side in sides:
        page = sheets.sheet()
        page.place(shared, 0, 0)
        _name_plate(page, art, side)
        page.place(art.marks_map(MAP.width, MAP.height, side), MAP.x, MAP.y)
        seat = sides.index(side)
        others = [art.seat_names[other] for other in (*sides[seat + 1 :], *sides[:seat])]
        is_solo = kit is not None and kit.mode.has_rival
        _log(page, Box(0, log_top, page.width, _SCORE.y - 1.8 - log_top), [_("The rival")] if is_solo else others)
        pages.append(Page(page, art.seat_names[side]))
    return pages


def _name_plate(page: Drawing, art: Art, side: str) -> None:
    seat, plate = SEAT_SIDES.index(side), Box(168, 1.6, 27.7, 9)
    page.rectangle(plate, Pen(PLAYER_INKS[seat], 0.45), PLAYER_TINTS[seat], radius=2)
    page.label(*plate.centre, art.seat_names[side], HEADING.sized(14).inked(PLAYER_INKS[seat]), width=25)
    page.line(page.text(131, 10.3, _("Name"), TINY) + 1, 10.5, 165, 10.5, OUTLINE)


def _log(page: Drawing, box: Box, others: Sequence[str]) -> None:
    rows = max(_FEWEST_ROWS, min(_MOST_ROWS, int((box.height - 4.6) / _ROW)))
    if box.height < 4.6 + 4 * rows:
        page.overflows.append("the species' rule is too long to leave room for the log")
    each = {1: 40, 2: 28}.get(len(others), 21)
    # Translators: the heading of the column in which a player logs their own actions and answers.
    columns = [Column("", 5.6, "right", TINY), Column(_("Me")), *(Column(name, each) for name in others)]
    for index, half in enumerate(box.columns(2, 2)):
        form(page, half, columns, [[str(index * rows + turn + 1)] for turn in range(rows)])


def _notes(page: Drawing, art: Art, kit: Kit | None) -> None:
    conferences = "12"[: art.setting.conference_count]
    groups = [
        (_("Research"), "ABCDEF", GREEN),
        (_("Conferences") if len(conferences) > 1 else _("Conference"), conferences, RUST),
    ]
    titles = iter([kit.title(topic) for topic in (*kit.record.research, *kit.record.conferences)] if kit else [])
    height = (_NOTES.height - _LOCATE - 4 * len(groups)) / sum(len(group[1]) for group in groups)
    y = _NOTES.y
    for name, labels, ink in groups:
        page.text(_NOTES.x, y + 2.2, name.upper(), KICKER)
        y += 4
        for label in labels:
            badge(page, _NOTES.x + 2, y + 1.8, label, 2, ink)
            title = Box(_NOTES.x + 5.2, y - 1.2, _NOTES.width - 5.2, 6)
            if kit:
                page.paragraph(title, next(titles), _TOPIC_STYLE, middle=True)
            else:
                page.line(title.x, y + 3.6, title.right, y + 3.6)
            writing_lines(page, Box(_NOTES.x, y + 3.6, _NOTES.width, height - 4.6), (height - 4.6) / 2)
            y += height
    _locate(page, _NOTES.below(y), with_sum=not (kit and kit.mode.has_gm))


def _locate(page: Drawing, box: Box, with_sum: bool) -> None:
    """Lines for a claim. Without a GM, also a grid for adding up its two six-digit numbers."""
    grid = Box(box.right - 24.2, box.y, 24, box.height)
    width = box.width - 25.5 if with_sum else box.width
    page.text(box.x, box.y + 2.2, _("Locate").upper(), KICKER, width=width)
    writing_lines(page, Box(box.x, box.y + 2.4, width, box.height - 2.4), (box.height - 2.4) / 2)
    if with_sum:
        page.path([[(pair.centre[0], grid.y), (pair.centre[0], grid.bottom)] for pair in grid.columns(3)], HAIRLINE)
        page.path([[(grid.x, row.y), (grid.right, row.y)] for row in grid.rows(3)[1:]], HAIRLINE)
        for pair in grid.columns(3):
            page.rectangle(pair, Pen(FAINT, 0.35))


def _rules(page: Drawing, art: Art, blank: bool) -> float:
    """As high as its text needs. Returns the y at which it ends."""
    world = art.setting.world
    to_fill_in = blank and not art.is_sky
    headline: Rich = (Bold(f"{art.quarry}. "), rule_of(art, world.hidden))
    if to_fill_in:
        headline = (Bold(f"{art.label_of(world.hidden)}. "), appears_empty(art), " ", _("Its rule:"))
    width = page.width - 10
    style = BODY.sized(9) if text_height(headline, BODY.sized(9), width) < 9 else SMALL
    top = Box(8, _RULES_TOP + 0.3, width, 9.6 if to_fill_in else max(6, text_height(headline, style, width) + 1.2))
    contents = (*world.visible, EMPTY)
    rules = [rule_of(art, content) for content in contents]
    # A longer rule gets a wider cell.
    shares = [_RULE_STYLE.width(rule) + 18 for rule in rules]
    widths = [(page.width - 2) * share / sum(shares) for share in shares]
    height = max(text_height(rule, _RULE_STYLE, each - 7.5) for rule, each in zip(rules, widths, strict=True))
    bottom = top.bottom + 4.8 + height
    page.rectangle(Box(0.1, _RULES_TOP, page.width - 0.2, bottom - _RULES_TOP), HAIRLINE, CREAM, radius=1.5)
    art.mark(page, (4.3, top.centre[1]), world.hidden, 5)
    page.paragraph(top.inset(0, 0.5), headline, style, middle=not to_fill_in)
    page.line(2, top.bottom, page.width - 2, top.bottom)
    x = 1.0
    for content, rule, each in zip(contents, rules, widths, strict=True):
        art.mark(page, (x + 3.3, top.bottom + 5.2), content, 5.2)
        page.text(x + 7, top.bottom + 3.4, art.tally(content), STRONG.sized(8), width=each - 7.5)
        page.paragraph(Box(x + 7, top.bottom + 4.2, each - 7.5, height), rule, _RULE_STYLE)
        x += each
    return bottom


def _score_chart(page: Drawing, art: Art) -> None:
    cells = art.setting.world.cells
    page.rectangle(_SCORE, OUTLINE, radius=1.5)
    leader = Box(_SCORE.x + 1.2, _SCORE.y + 0.6, 58, _SCORE.height - 1)
    page.text(leader.x, leader.y + 2.5, _("Circle where you were right first"), TINY, width=leader.width)
    for cell, place in zip(cells, leader.below(leader.y + 3.2).grid(len(cells) // 2, 2), strict=True):
        page.label(*place.centre, str(cell), SMALL)
    titles: list[Rich] = [
        # Translators: at most 16 letters.
        _("Leader bonus"),
        *((Icon(art.icons[what]), f" × {points}") for what, points in art.setting.points.items()),
        *art.guide.extra_score_rows,
        _("Locate"),
        Bold(_("Total")),
    ]
    widths = [max(12, SMALL.width(title) + 3) if isinstance(title, str) else 12 for title in titles]
    x, stretch = leader.right + 1, (_SCORE.right - leader.right - 1) / sum(widths)
    for title, width in zip(titles, widths, strict=True):
        page.line(x, _SCORE.y, x, _SCORE.bottom)
        page.paragraph(Box(x + 0.5, _SCORE.y + 0.6, width * stretch - 1, 3.6), title, SMALL, "centre")
        x += width * stretch
