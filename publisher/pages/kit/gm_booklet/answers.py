"""The booklet's pages of secrets, other than surveys: the dashboard, single cells, Locate, clues and seats."""

from collections.abc import Mapping

from publisher.dealing.setting import SEAT_SIDES
from publisher.pages.dealt_game import FACTS_BY_LEVEL, Kit
from publisher.pages.rules_panel import conference_name, icon_key, topics
from publisher.paper import booklets, sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Icon, Rich, marked
from publisher.paper.theme import BAND, BODY, FRAME, HEADING, KICKER, OUTLINE, RUST, STRONG, TABLE, TABLE_HEAD, Pen
from publisher.proof.guarantees import FACTS_PER_STAGE, STAGES
from publisher.text.sentences import say_fact
from publisher.translation import _

_SEAT_ROW, _SEAT_NAMES = 10.5, 22.0


def dashboard(kit: Kit, numbers: Mapping[str, str]) -> Drawing:
    art, page = kit.art, booklets.leaf()
    body = sheets.head(page, _("Dashboard"), _("The whole game on one page"), "compass")
    notes = _dashboard_notes(kit, numbers)
    page.place(notes, 0, body.bottom - notes.height)
    room = body.height - notes.height
    page.place(art.solution_map(80, room, kit.record.solution), 0, body.y - 1)
    side = Flow(page, Box(82, body.y, body.width - 82, room), TABLE, gap=1.3)
    side.paragraph(_("Locate").upper(), KICKER)
    page.label(side.box.x, side.take(7).centre[1], _home(kit), HEADING.sized(17).inked(RUST), "left", side.box.width)
    side.paragraph(_neighbours_needed(kit))
    side.table([Column("", 7, "right", STRONG.sized(9)), Column()], _neighbours(kit), air=1.2)
    return page


def _dashboard_notes(kit: Kit, numbers: Mapping[str, str]) -> Drawing:
    """As high as its text needs; the map gets the rest of the page."""
    art, guide, notes = kit.art, kit.art.guide, booklets.leaf()
    flow = Flow(notes, notes.box, TABLE, gap=1.3)
    icon_key(notes, flow.take(6.5), art, kit.setting.world.contents)
    flow.table(
        [Column(_("Action"), 34), Column((Icon("hourglass"),), 9, "right"), Column(), Column(_("Page"), 14, "right")],
        [
            ((Icon(action.icon), " ", Bold(action.name)), action.time, action.in_brief, numbers[action.section])
            for action in guide.actions
        ],
        air=1.3,
    )
    for topic in kit.record.conferences:
        flow.entry("speech", (Bold(f"{conference_name(kit, topic)}. "), kit.say(topic)))
    flow.entry("eye", (Bold(f"{guide.check}. "), _("Right only if the map shows that very thing there.")))
    flow.entry("hourglass", guide.reminder)
    flow.entry("warning", marked(guide.disguise), RUST)
    notes.height = flow.y - flow.gap
    return notes


def cell_checks(kit: Kit) -> Drawing:
    art, guide, setting, page = kit.art, kit.art.guide, kit.setting, booklets.leaf()
    flow = Flow(page, sheets.head(page, _("Checks and Locate"), f"{guide.reveal} · {guide.check}", "eye"), TABLE)
    rows: list[tuple[Rich, ...]] = []
    for cell in setting.world.cells:
        content = kit.record.solution[cell]
        seen = setting.appears(content)
        # Translators: under "Right only for": every token there is wrong.
        right = art.name_of(content) if seen == content else _("nothing")
        if content == setting.world.hidden:
            right += f" ({art.name_of(content)})"
        rows.append((str(cell), (Icon(art.icon_of(seen)), " ", art.name_of(seen)), right))
    columns = [
        Column(art.cell_word, 16, "right", STRONG.sized(9)),
        Column(guide.reveal, 44, style=BODY),
        # Translators: {check} is "Sighting check" or "Theory review". Animals or objects are listed below.
        Column(_("{check}: right only for").format(check=guide.check), style=BODY),
    ]
    flow.table(columns, rows, air=106 / len(rows) - BODY.line_height)
    flow.heading(_("Locate"), "magnifier")
    flow.paragraph((Bold(_home(kit)), " ", _neighbours_needed(kit)), BODY.sized(11))
    neighbours = _neighbours(kit)
    lines = (len(neighbours) + 1) // 2
    for (number, holds), box in zip(neighbours, flow.take(7.5 * lines).grid(2, lines, 1), strict=False):
        claim = (Bold(_("{place}:").format(place=art.cell_name(int(number)))), " ", *holds)
        page.paragraph(box.inset(2, 0), claim, BODY.sized(11), middle=True)
    flow.y = max(flow.y, flow.box.bottom - 12)
    flow.callout(_("Anything else is wrong. Say only “right” or “wrong”, and take as long over either."))
    return page


def clues_and_seats(kit: Kit) -> Drawing:
    page = booklets.leaf()
    flow = Flow(page, sheets.head(page, _("Clues and starting facts"), kit.kicker, "book"), TABLE)
    rows = [((Bold(name), "\n", kit.title(topic)), kit.say(topic)) for name, topic in topics(kit)]
    flow.table([Column(width=47), Column()], rows, air=1.2)
    flow.heading(_("Starting facts"), "person")
    first = say_fact(kit.record.seats[SEAT_SIDES[0]].facts[0], kit.setting.world)
    key = _("Read from the left, up to the line after the player’s level. The first one means: <b>{fact}</b>")
    flow.paragraph(marked(key, fact=first))
    _seats(page, flow.take(5 + len(SEAT_SIDES) * _SEAT_ROW), kit)
    return page


def _seats(page: Drawing, box: Box, kit: Kit) -> None:
    """Empty seats are here too, for a latecomer."""
    art, body = kit.art, box.below(box.y + 5)
    facts = Box(body.x + _SEAT_NAMES, body.y, body.width - _SEAT_NAMES, body.height)
    for index, (side, row) in enumerate(zip(SEAT_SIDES, body.rows(len(SEAT_SIDES)), strict=True)):
        seat = kit.record.seats[side]
        if index % 2 == 0:
            page.rectangle(row, fill=BAND)
        page.label(row.x + 1, row.y + 3.2, art.seat_names[side], STRONG, "left", _SEAT_NAMES - 2)
        if seat.start:
            start = _("Start: {number}").format(number=seat.start)
            page.label(row.x + 1, row.y + 7.6, start, TABLE, "left", _SEAT_NAMES - 2)
        for (cell, content), column in zip(seat.facts, facts.columns(STAGES * FACTS_PER_STAGE), strict=True):
            page.label(column.centre[0], row.y + 2.6, str(cell), STRONG.sized(9))
            x, y = column.centre[0], row.y + 7.2
            art.mark(page, (x, y), content, 4.8)
            page.line(x - 2.5, y - 2.2, x + 2.5, y + 2.2, Pen(RUST, 0.3))
    for level, column in zip(list(FACTS_BY_LEVEL)[1:], facts.columns(STAGES), strict=True):
        page.text(column.right - 1, body.y - 1.2, _(level), TABLE_HEAD, "right", column.width - 2)
        page.line(column.right - 0.15, box.y + 1, column.right - 0.15, body.bottom, OUTLINE)
    page.line(body.x, body.y, body.right, body.y, FRAME)


def _home(kit: Kit) -> str:
    return kit.art.cell_name(kit.setting.hiding_place(kit.record.solution))


def _neighbours(kit: Kit) -> list[tuple[str, tuple[str, ...]]]:
    art, solution = kit.art, kit.record.solution
    return [
        (str(cell), (Icon(art.icons[solution[cell]]), " ", art.name_of(solution[cell])))
        for cell in kit.setting.neighbours(kit.setting.hiding_place(solution))
    ]


def _neighbours_needed(kit: Kit) -> str:
    # Translators: these follow "Area 7" or "Sector 7", and a list of its neighbours follows them.
    return _("with both of these:") if len(_neighbours(kit)) == 2 else _("with any two of these:")
