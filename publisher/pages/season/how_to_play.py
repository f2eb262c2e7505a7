"""The pack's page on how to find an answer with no GM."""

from collections.abc import Sequence
from dataclasses import replace

from publisher.lookup.pack import pack_for
from publisher.lookup.panels import Address
from publisher.lookup.questions import CLUE, REVEAL, SURVEY, Query
from publisher.pages.art import Art
from publisher.pages.season.index_pages import survey_line
from publisher.pages.season.line_tables import LineTable, draw_table
from publisher.pages.season.pack_order import PageNumbers
from publisher.pages.season.pack_seal import SEAL_WIDTH, draw_pack_seal
from publisher.pages.season.panels import Title, draw_panel, panel_title
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow, fill
from publisher.paper.ornaments import arrow
from publisher.paper.pdf import Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Icon, Rich, marked
from publisher.paper.theme import ACCENT, BODY, KICKER, NOTE, OUTLINE, PANEL, WHITE, Pen
from publisher.translation import _, pgettext

_RING = Pen(ACCENT, 0.4)


def match_the_pack() -> str:
    return _(
        "<b>Match the corner</b> of the game’s answer sheet with that of this page. If the number differs, stop: this "
        "pack would give wrong answers, and no check letter would show it."
    )


def table_set_up(art: Art, pages: PageNumbers) -> list[Rich]:
    rules = _("New to the game? Page {first} shows a round, and pages {rules} have the rules.")
    hand_out = _("Give each player their seat’s <b>play sheet</b>. There is nothing to copy.")
    lay_out = _("Lay out the answer sheet and pages {index}. Pick the sheet up to read it, so that nobody sees where.")
    return [
        marked(match_the_pack()),
        [*marked(hand_out), " ", rules.format(first=pages["round"], rules=pages["rules"])],
        lay_out.format(index=f"{pages['first surveys']}–{pages['locate']}"),
        art.guide.board_note,
    ]


def look_up_page(art: Art, pages: PageNumbers, title: str, set_up: Sequence[Rich] = ()) -> Page:
    page = sheets.sheet()

    def write(flow: Flow) -> None:
        if set_up:
            flow.heading(_("Set up"), "map")
            flow.steps(set_up)
        flow.heading(_("Ask in two steps"), "speech")
        steps = (
            _(
                "Find your question’s line in the index, and read it back to be sure. Note the <b>address</b>, and the "
                "<b>check letter</b> that starts the line."
            ),
            _(
                "On the answer sheet, go to the <b>panel</b> for what you asked. Jump to the address’s <b>block</b> "
                "(10, 20, 30 or 40), then find its column and its row letter."
            ),
        )
        flow.steps(map(marked, steps))
        _draw_example(flow.page, art, flow.take(41))
        columns = [
            Column(_("Question"), 39),
            Column(_("Index"), 18),
            Column(_("Panel"), 37),
            Column(_("What you read")),
        ]
        flow.table([replace(column, style=flow.style) for column in columns], _ways_to_ask(art, pages), flow.gap)
        flow.heading(pgettext("mistakes", "Slips"), "warning")
        slips = (
            _(
                "<b>The small letter beside your answer must be your check letter.</b> If it is not, or if a number is "
                "not in the clue booklet, you slipped: start again."
            ),
            _("No letter catches <b>the wrong line of the index</b> or <b>the wrong pack</b>, so look twice."),
        )
        flow.bullets(map(marked, slips))

    draw_pack_seal(page, art)
    fill(page, sheets.head(page, title, art.game_title, art.game_icon, reserve=SEAL_WIDTH + 3), write, largest=11.5)
    return Page(page, title)


def _ways_to_ask(art: Art, pages: PageNumbers) -> list[list[Rich]]:
    guide, locate = art.guide, art.guide.action("locate")
    clue = _("A number. Read it in the clue booklet (pages {booklet}): research in secret, a conference aloud.")
    check = _("A tick is <b>right</b> and a cross is <b>wrong</b>. This also settles the last tokens, for scoring.")
    asked = _("The picture that you asked about")

    def named(title: Title) -> Rich:
        return Icon(title.icon), f" {title.name}"

    rows: list[tuple[str, str, Rich, str]] = [
        (guide.surveys, "surveys", asked, _("Your count.")),
        (guide.reveal, "others", named(panel_title(art, REVEAL)), _("A picture. The circle means “appears empty”.")),
        (_("Research, conference"), "others", named(panel_title(art, CLUE)), clue),
        (guide.check, "others", asked, check),
        (locate.name, "locate", named(Title(locate.icon, locate.name)), _("Whether your sum is in the list.")),
    ]
    return [
        [(Bold(name),), _("p. {page}").format(page=pages[section]), where, marked(read, booklet=pages["booklet"])]
        for name, section, where, read in rows
    ]


def _draw_example(page: Drawing, art: Art, box: Box) -> None:
    """A true line of the index, and a block of a made-up sheet."""
    setting, index = art.setting, pack_for(art.setting).index
    ask = setting.askable[2]
    panel = index.panels[ask]

    def is_inside(address: Address) -> bool:
        return address.row < 3 and 0 < address.column % 10 < 7

    place, route = next(
        (place, route)
        for place, route in enumerate(setting.routes[1:-1], 1)
        if len(route.cells) > 1 and is_inside(index.addresses[Query(SURVEY, route.cells, ask)])
    )
    address, line = index.addresses[Query(SURVEY, route.cells, ask)], survey_line(art, route)
    page.rectangle(box.inset(0.2), OUTLINE, PANEL, radius=2)
    page.text(box.x + 4, box.y + 5, _("Made-up example").upper(), KICKER)

    action = art.guide.action(route.by)
    lines = [survey_line(art, each) for each in setting.routes[place - 1 : place + 2]]
    left = Box(box.x + 4, box.y + 8, 68, 29)
    page.rectangle(left.inset(-1), fill=WHITE)
    table = LineTable(action.icon, action.name, art.cells_word, setting.askable, [lines])
    cells = draw_table(page, art, left, table, 5)[1]
    page.rectangle(cells.columns(len(setting.askable))[2], _RING, radius=1.5)
    page.circle(left.x + 1.8, cells.centre[1], 2.1, _RING)

    ten, along = address.column - address.column % 10, address.column % 10
    corner = replace(panel, rows=range(3), columns=range(ten, ten + 8))
    figures = {cell: str((cell.row * 2 + cell.column**2) % 3) for cell in corner.addresses} | {address: "1"}
    right = Box(left.right + 11, left.y + 6, 52, 22)
    page.rectangle(right.inset(-1), fill=WHITE)
    first = draw_panel(page, art, right, panel_title(art, ask), corner, figures)[Address(address.row, ten)]
    page.rectangle(replace(first, x=first.x + along * first.width), _RING, radius=1.5)
    page.text(right.x, right.y - 3, _("Answer sheet"), NOTE, width=right.width)
    arrow(page, (left.right + 2.5, cells.centre[1]), (right.x - 2.5, cells.centre[1]), ACCENT)

    # Translators: {label} is a survey such as "1·2·3", and {icon} a picture of what it asks about.
    text = _(
        "The survey {label} for {icon} has the address <b>{address}</b> and the letter <b>{letter}</b>. In the {icon} "
        "panel, {address} reads “1{letter}”. The letter matches, so the count is <b>1</b>."
    )
    note = marked(text, label=line.label, icon=Icon(art.icon_of(ask)), address=str(address), letter=line.letter)
    beside = Box(right.right + 5, box.y + 2, box.right - right.right - 8, box.height - 4)
    page.paragraph(beside, note, BODY, middle=True)
