"""The pack's first page: how to play from a sheet, with or without a GM."""

from collections.abc import Mapping
from dataclasses import replace

from publisher.lookup.answers import FilledPanel
from publisher.lookup.pack import pack_for
from publisher.lookup.panels import Address
from publisher.lookup.questions import CLUE, FACTS, REVEAL, SURVEY, Question
from publisher.pages.art import UNOFFICIAL, Art
from publisher.pages.gm_guide import pointer_card, write_special_cases
from publisher.pages.season.heading import pack_title
from publisher.pages.season.index_pages import survey_line
from publisher.pages.season.line_tables import LineTable, draw_table
from publisher.pages.season.panels import Title, answer_title, draw_panel, panel_title
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow, fill
from publisher.paper.ornaments import arrow
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Icon, Rich, marked
from publisher.paper.theme import BODY, CREAM, KICKER, NOTE, OUTLINE, RUST, TABLE, TITLE, WHITE, Pen
from publisher.translation import _

PageNumbers = Mapping[str, str]
"""By section of the pack: "4" or "7–11"."""

_SMALLEST_MAP = 42
_RING = Pen(RUST, 0.4)


def no_gm_page(art: Art, pages: PageNumbers) -> Drawing:
    page = sheets.sheet()

    def write(flow: Flow) -> None:
        text = _(
            "Print this pack once and keep its pages loose. Each game has a sheet that names this pack; every player "
            "copies its heading to a fresh note sheet. The rules are on page {rules}."
        )
        flow.paragraph(text.format(rules=pages["rules"]))
        if "solo" in pages:
            alone = _(
                "<b>Playing alone:</b> read this page, then the rules (skip their set-up), then pages {solo}. They "
                "give your seat. You need no box. Print the solo table anew for each game, or rub it out."
            )
            flow.paragraph(marked(alone, solo=pages["solo"]))
        flow.heading(_("Ask in two steps"), "speech")
        steps = (
            _(
                "Find your question’s line in the index, and read it back to be sure. Note the <b>address</b>, and the "
                "<b>check letter</b> that starts the line."
            ),
            _(
                "Pick up the sheet, go to the <b>panel</b> for what you asked, and read that address: a row letter and "
                "a column number. The columns wrap round, and a thick rule marks the lowest. Put the sheet back "
                "face down."
            ),
        )
        flow.steps(map(marked, steps))
        _draw_example(flow.page, art, flow.take(41))
        slip = _(
            "<b>The small letter beside your answer must be your check letter.</b> If it is not, or if a number is not "
            "in the clue booklet, you slipped: start again."
        )
        flow.callout(marked(slip))
        columns = [
            Column(_("Question"), 39),
            Column(_("Index"), 18),
            Column(_("Panel"), 35),
            Column(_("What you read")),
        ]
        flow.table([replace(column, style=flow.style) for column in columns], _ways_to_ask(art, pages), flow.gap)
        if "solo" not in pages:
            _draw_board(flow, art)
        flow.paragraph(_(UNOFFICIAL), NOTE)

    fill(page, _head(page, art, _("Playing with no GM")), write)
    return page


def gm_page(art: Art, pages: PageNumbers) -> Drawing:
    page, guide = sheets.sheet(), art.guide

    def write(flow: Flow) -> None:
        text = _(
            "You do not play. Each game’s two pages are for your eyes only: you need a screen, scrap paper and the "
            "pointer card below. Leave pages {table} on the table. Pages {spare} are only for a night with no GM."
        )
        flow.paragraph(text.format(table=pages["table"], spare=pages["spare"]))
        flow.heading(_("Set up"), "map")
        steps = (
            _("Read out the heading of your sheet, for the players to copy to fresh note sheets."),
            _(
                "Give each player the numbers of their starting facts on a scrap of paper, to look up on page {facts}. "
                "A copy of that page each saves waiting."
            ),
        )
        flow.steps(step.format(facts=pages["facts"]) for step in steps)
        flow.heading(_("Answering"), "speech")
        advice = _(
            "Answer Locates and checks aloud. For the rest, point at the pointer card behind the player’s screen. Log "
            "every action. The end of the game is on page {rules}."
        )
        flow.paragraph(advice.format(rules=pages["rules"]))
        by_number = _("Write down the clue’s number for the player, who reads it in the clue booklet.")
        for action in guide.actions:
            answer = by_number if action.section == "clues" else action.answer
            flow.entry(action.icon, (Bold(f"{action.name}. "), answer))
        for phase in guide.phases:
            if phase.answer:
                flow.entry(phase.icon, (Bold(f"{phase.name}. "), phase.answer))
        write_special_cases(flow, art)
        flow.callout(marked(guide.disguise))
        _draw_board(flow, art)
        flow.paragraph(_(UNOFFICIAL), NOTE)

    body, card = _head(page, art, _("The GM’s guide")), pointer_card(art)
    fill(page, replace(body, height=body.height - card.height - 3), write)
    page.place(card, (page.width - card.width) / 2, body.bottom - card.height - 1)
    page.icon((page.width - card.width) / 2 - 4, body.bottom - card.height + 2, "scissors", 5)
    return page


def _head(page: Drawing, art: Art, title: str) -> Box:
    name, style = pack_title(art), TITLE.sized(17).inked(RUST)
    page.text(page.width, 10.3, name, style, "right")
    return sheets.head(page, title, art.game_title, art.game_icon, reserve=style.width(name) + 4)


def _draw_board(flow: Flow, art: Art) -> None:
    """The note sheets have the map too, so a ring or a very long island, which would be cramped here, goes without."""
    if not art.is_sky:
        box = flow.take(max(_SMALLEST_MAP, flow.rest.height - 7))
        chart = art.plain_map(min(90, 1.4 * box.height), box.height)
        if not chart.overflows:
            flow.page.place(chart, box.x, box.y)
            beside = Box(box.x + chart.width + 5, box.y, box.width - chart.width - 5, box.height)
            flow.page.paragraph(beside, (Bold(art.board_name), f"\n{art.guide.board_note}"), TABLE, middle=True)


def _ways_to_ask(art: Art, pages: PageNumbers) -> list[list[Rich]]:
    guide, locate = art.guide, art.guide.action("locate")
    clue = _("A number. Read it in the clue booklet (pages {booklet}): research in secret, a conference aloud.")
    facts = _(
        "Four numbers a line, to read in the clue booklet. Take as many of your seat’s lines as your level allows."
    )
    check = _("A tick is <b>right</b> and a cross is <b>wrong</b>. Say it aloud.")
    asked = _("The picture that you asked about")

    def named(title: Title) -> Rich:
        return Icon(title.icon), f" {title.name}"

    def panel(name: str) -> Rich:
        return named(panel_title(art, name))

    rows: list[tuple[str, str, Rich, str]] = [
        (_("Starting facts"), "others", panel(FACTS), facts),
        (_("Survey"), "surveys", asked, _("Your count.")),
        (guide.reveal, "others", panel(REVEAL), _("A picture. The circle means “appears empty”.")),
        (_("Research, conference"), "others", panel(CLUE), clue),
        (guide.check, "others", asked, check),
        (locate.name, "locate", named(Title(locate.icon, locate.name)), _("Whether your sum is in the list.")),
        (_("The answer"), "others", named(answer_title()), _("Letters, for when the game is over.")),
    ]
    return [
        [(Bold(name),), _("p. {page}").format(page=pages[section]), where, marked(read, booklet=pages["booklet"])]
        for name, section, where, read in rows
    ]


def _draw_example(page: Drawing, art: Art, box: Box) -> None:
    """A true line of the index, and a corner of a made-up sheet."""
    setting, index = art.setting, pack_for(art.setting).index
    ask = setting.askable[2]
    panel = index.panels[ask]

    def is_inside(address: Address) -> bool:
        return address.row in panel.rows[1:-1] and address.column in panel.columns[3:-3]

    place, route = next(
        (place, route)
        for place, route in enumerate(setting.routes[1:-1], 1)
        if len(route.cells) > 1 and is_inside(index.addresses[Question(SURVEY, route.cells, ask)])
    )
    address, line = index.addresses[Question(SURVEY, route.cells, ask)], survey_line(art, route)
    page.rectangle(box.inset(0.2), OUTLINE, CREAM, radius=2)
    page.text(box.x + 4, box.y + 5, _("Example").upper(), KICKER)

    action, lines = (
        art.guide.action(route.by),
        [survey_line(art, each) for each in setting.routes[place - 1 : place + 2]],
    )
    left = Box(box.x + 4, box.y + 8, 68, 29)
    page.rectangle(left.inset(-1), fill=WHITE)
    table = LineTable(action.icon, action.name, art.cells_word, setting.askable, [lines])
    cells = draw_table(page, art, left, table, 5)[1]
    page.rectangle(cells.columns(len(setting.askable))[2], _RING, radius=1.5)
    page.circle(left.x + 1.8, cells.centre[1], 2.1, _RING)

    rows, columns = range(address.row - 1, address.row + 2), range(address.column - 3, address.column + 4)
    figures = {Address(row, column): str((row * 2 + column * column) % 3) for row in rows for column in columns}
    right = Box(left.right + 12, left.y + 7.5, 50, 20.5)
    page.rectangle(right, fill=WHITE)
    corner = FilledPanel(replace(panel, rows=rows), figures | {address: "1"}, columns)
    strip = draw_panel(page, art, right, panel_title(art, ask), corner)[1]
    page.rectangle(strip.columns(len(columns))[3], _RING, radius=1.5)
    page.text(right.x, right.y - 2.5, _("The game’s sheet"), NOTE, width=right.width)
    arrow(page, (left.right + 2.5, cells.centre[1]), (right.x - 2.5, cells.centre[1]), RUST)

    # Translators: {label} is a survey such as "1·2·3", and {icon} a picture of what it asks about.
    text = _(
        "The survey {label} for {icon} has the address <b>{address}</b> and the letter <b>{letter}</b>. In the {icon} "
        "panel, {address} reads “1{letter}”. The letter matches, so the count is <b>1</b>."
    )
    note = marked(text, label=line.label, icon=Icon(art.icon_of(ask)), address=str(address), letter=line.letter)
    page.paragraph(
        Box(right.right + 5, box.y + 2, box.right - right.right - 8, box.height - 4), note, BODY, middle=True
    )
