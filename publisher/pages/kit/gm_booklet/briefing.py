"""The booklet's pages without secrets: its covers, and how to run the game."""

from collections.abc import Mapping, Sequence

from publisher.dealing.setting import SEAT_SIDES
from publisher.pages.art import UNOFFICIAL
from publisher.pages.dealt_game import Kit
from publisher.pages.kit.gm_booklet.answers import disguise_warning
from publisher.pages.rules_panel import points_line
from publisher.paper import booklets, sheets
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow, fill
from publisher.paper.ornaments import double_frame, writing_lines
from publisher.paper.pdf import Page
from publisher.paper.tables import Column, form
from publisher.paper.text import Bold, Italic, Rich
from publisher.paper.theme import BODY, COVER, FRAME, GREEN, GREEN_TINT, HEADING, KICKER, NOTE, SMALL, STRONG
from publisher.text.english import capital


def cover(kit: Kit, contents: Sequence[tuple[str, int]]) -> Drawing:
    art, page = kit.art, booklets.leaf()
    double_frame(page, page.box.inset(0.3))
    flow = Flow(page, page.box.inset(12, 10), gap=2)
    flow.paragraph(art.game_title.upper(), KICKER.sized(9), "centre")
    flow.paragraph("Game Master’s\nBooklet", COVER, "centre")
    emblem = flow.take(50).centre
    page.circle(*emblem, 23, FRAME, GREEN_TINT)
    page.icon(*emblem, art.emblem, 31, GREEN)
    page.label(*flow.take(5).centre, art.quarry, HEADING, width=flow.box.width)
    flow.paragraph(f"{kit.setting.name}\n{kit.record.code}", BODY, "centre")
    flow.y += 3
    flow.table([Column(), Column("", 10, "right")], [(title, str(number)) for title, number in contents], air=2.8)
    flow.y = flow.box.bottom - 12
    flow.callout(
        (
            Bold("Players: stop here. "),
            "The answers are inside.\nGM: if you are new to this, read pages 2 and 3 first.",
        ),
        "lock",
    )
    return page


def actions(kit: Kit, numbers: Mapping[str, str]) -> Drawing:
    def write(flow: Flow) -> None:
        flow.paragraph(
            "You do not play. Players say their action aloud, but the answer is theirs alone: show it on the pointer "
            "card, behind their screen. Only Locates and checks are answered aloud. Sit back, or stand the box lid "
            "in front of "
            "you, so that nobody sees these pages."
        )
        for action in kit.art.guide.actions:
            flow.heading(f"{action.name} · {action.time} time", action.icon)
            flow.paragraph(action.rule, indent=6.6)
            flow.paragraph((_you(numbers, action.section), action.answer), indent=6.6)
        flow.y += flow.gap
        flow.callout(disguise_warning(kit))

    page = booklets.leaf()
    fill(page, sheets.head(page, "Answering the players", "How to run the game", "speech"), write)
    return page


def phases(kit: Kit, numbers: Mapping[str, str]) -> Drawing:
    guide, cell = kit.art.guide, kit.art.words.cell.one
    scoring: list[Rich] = [
        (Bold(f"Each right {guide.report}: "), f"{points_line(kit.art)}."),
        (Bold("Leader bonus: "), f"1 for each {cell} that a player got right first, or jointly first."),
        (Bold("Locate: "), f"{guide.locate_points}."),
        *((Bold(f"{row}: "), "as each says.") for row in guide.extra_score_rows),
    ]

    def write(flow: Flow) -> None:
        flow.paragraph(guide.turn_order)
        for phase in guide.phases:
            flow.entry(phase.icon, (Bold(f"{phase.name}. "), phase.rule))
            if phase.answer:
                flow.paragraph((_you(numbers, phase.section), phase.answer), indent=6.6)
        flow.heading("The end", "flag")
        flow.steps(guide.ending)
        flow.heading("Scoring", "trophy")
        flow.bullets(scoring)
        flow.paragraph(guide.ties)

    page = booklets.leaf()
    fill(page, sheets.head(page, "Turns, phases and the end", "How to run the game", "hourglass"), write)
    return page


def _you(numbers: Mapping[str, str], section: str) -> Bold:
    # Cards and envelopes hold the clues, so the GM need not open the page that also shows the solution.
    pages = numbers[section]
    return Bold("You: " if section == "clues" else f"You, {'page' if pages.isdigit() else 'pages'} {pages}: ")


def back_cover(kit: Kit) -> Drawing:
    art, page = kit.art, booklets.leaf()
    flow = Flow(page, sheets.head(page, "Final scores", kit.kicker, "trophy"), SMALL)
    rows: list[Rich] = [
        "Player",
        *(f"{capital(art.name_of(content))} × {points}" for content, points in kit.setting.points.items()),
        "Leader bonuses",
        *art.guide.extra_score_rows,
        "Locate",
        Bold("Total"),
    ]
    seats = [Column(art.seat_names[side], 21, "centre") for side in SEAT_SIDES]
    form(page, flow.take(134), [Column(), *seats], [[row] for row in rows])
    flow.y += 4
    flow.paragraph(kit.reprint, STRONG)
    flow.paragraph("prints this same game again, on any paper and in any mode.")
    flow.paragraph(art.guide.ours, NOTE)
    flow.paragraph(Italic(UNOFFICIAL), NOTE)
    return page


def notes() -> Page:
    page = booklets.leaf()
    writing_lines(page, sheets.head(page, "Notes", "For the game master", "pencil"), 8)
    return Page(page)
