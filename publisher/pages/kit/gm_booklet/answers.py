"""The booklet's pages of secrets, other than surveys: the dashboard, single cells, Locate, clues and solution."""

from collections.abc import Mapping

from publisher.pages.dealt_game import Kit
from publisher.pages.rules_panel import cells_holding, conference_name, icon_key, points_line, topics
from publisher.paper import booklets, sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Icon, Rich
from publisher.paper.theme import BODY, HEADING, KICKER, RUST, STRONG, TABLE
from publisher.text.english import capital, words_for


def dashboard(kit: Kit, numbers: Mapping[str, str]) -> Drawing:
    art, page = kit.art, booklets.leaf()
    body = sheets.head(page, "Dashboard", "The whole game on one page", "compass")
    notes = _dashboard_notes(kit, numbers)
    page.place(notes, 0, body.bottom - notes.height)
    room = body.height - notes.height
    page.place(art.solution_map(80, room, kit.record.solution), 0, body.y - 1)
    side = Flow(page, Box(83, body.y, body.width - 83, room), TABLE, gap=1.3)
    side.paragraph("LOCATE", KICKER)
    side.paragraph(f"{art.cell_word} {kit.setting.hiding_place(kit.record.solution)}", HEADING.sized(17).inked(RUST))
    neighbours = _neighbours(kit)
    side.paragraph(f"and {_how_many(neighbours)}:")
    side.table([Column("", 7, "right", STRONG.sized(9)), Column()], neighbours, air=1.2)
    return page


def _dashboard_notes(kit: Kit, numbers: Mapping[str, str]) -> Drawing:
    """As high as its text needs; the map gets the rest of the page."""
    art, guide, notes = kit.art, kit.art.guide, booklets.leaf()
    flow = Flow(notes, notes.box, TABLE, gap=1.3)
    icon_key(notes, flow.take(4.5), art, kit.setting.world.contents)
    flow.table(
        [Column("Action", 33), Column("Time", 11, "right"), Column("You"), Column("Page", 11, "right")],
        [
            ((Icon(action.icon), " ", Bold(action.name)), action.time, action.in_brief, numbers[action.section])
            for action in guide.actions
        ],
        air=1.3,
    )
    for topic in kit.record.conferences:
        flow.entry("speech", (Bold(f"{conference_name(kit, topic)}. "), kit.say(topic)))
    flow.entry("eye", (Bold(f"{capital(guide.check)}. "), "Right only if the map shows that very thing there."))
    flow.entry("hourglass", (Bold("Limits. "), guide.reminder))
    points = f"{capital(points_line(art))}; leader bonus 1. Locate: {guide.locate_points}."
    flow.entry("trophy", (Bold("Points. "), points))
    flow.callout(disguise_warning(kit))
    notes.height = flow.y - flow.gap
    return notes


def cell_checks(kit: Kit) -> Drawing:
    art, guide, setting, page = kit.art, kit.art.guide, kit.setting, booklets.leaf()
    title = f"{capital(guide.reveal)}s, checks and Locate"
    flow = Flow(page, sheets.head(page, title, f"One {words_for(setting.world).cell.one} at a time", "eye"), TABLE)
    rows: list[tuple[Rich, ...]] = []
    for cell in setting.world.cells:
        content = kit.record.solution[cell]
        seen = setting.appears(content)
        right = art.name_of(content) if seen == content else "nothing: all are wrong"
        if content == setting.world.hidden:
            right = f"nothing ({art.name_of(content)} is here)"
        rows.append((str(cell), (Icon(art.icon_of(seen)), " ", art.name_of(seen)), right))
    columns = [
        Column(art.cell_word, 14, "right", STRONG.sized(9)),
        Column(f"{capital(guide.reveal)} shows", 46, style=BODY),
        Column(f"{capital(guide.check)}: right only for", style=BODY),
    ]
    flow.table(columns, rows, air=108 / len(rows) - BODY.line_height)
    flow.heading("Locate", "magnifier")
    neighbours = _neighbours(kit)
    place = f"{words_for(setting.world).cell.one} {setting.hiding_place(kit.record.solution)}"
    flow.paragraph(("Right only if they name ", Bold(place), f", and {_how_many(neighbours)} just as printed:"), BODY)
    claims = flow.take(7.5 * ((len(neighbours) + 1) // 2))
    for (number, holds), box in zip(neighbours, claims.grid(2, (len(neighbours) + 1) // 2, 1), strict=False):
        page.paragraph(box.inset(4, 0), (Bold(f"{art.cell_word} {number}: "), *holds), BODY.sized(11), middle=True)
    flow.y = max(flow.y, flow.box.bottom - 11)
    flow.callout(
        f"Any other {words_for(setting.world).cell.one} or content makes it wrong. Say only “right” or “wrong”, "
        "and take as long over either."
    )
    return page


def clues_and_solution(kit: Kit) -> Drawing:
    art, solution, page = kit.art, kit.record.solution, booklets.leaf()
    flow = Flow(page, sheets.head(page, "Clues and solution", "The same words as on the cards", "book"), TABLE)
    rows = [((Bold(name), "\n", kit.title(topic)), kit.say(topic)) for name, topic in topics(kit)]
    flow.table([Column(width=47), Column()], rows, air=1.2)
    flow.heading("The solution", "key")
    rest = flow.rest
    page.place(art.solution_map(76, rest.height, solution), rest.x, rest.y)
    side = Flow(page, Box(rest.x + 79, rest.y + 2, rest.width - 79, rest.height - 2), BODY, gap=2.4)
    for content in kit.setting.world.contents:
        side.entry(art.icons[content], (Bold(art.tally(content)), "\n", cells_holding(kit, content)))
    return page


def disguise_warning(kit: Kit) -> Rich:
    art = kit.art
    return (
        Bold(f"{capital(art.the_hidden)} appears empty to surveys and {art.guide.reveal}s only. "),
        f"In clues, rules and Locate its {kit.art.words.cell.one} is never empty, and every {art.guide.report} "
        "there is wrong.",
    )


def _neighbours(kit: Kit) -> list[tuple[str, tuple[str, ...]]]:
    art, solution = kit.art, kit.record.solution
    return [
        (str(cell), (Icon(art.icons[solution[cell]]), " ", art.name_of(solution[cell])))
        for cell in kit.setting.neighbours(kit.setting.hiding_place(solution))
    ]


def _how_many(neighbours: list[tuple[str, tuple[str, ...]]]) -> str:
    return "both of these" if len(neighbours) == 2 else "any two of these"
