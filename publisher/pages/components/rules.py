"""Two pages of rules."""

from publisher.pages.art import UNOFFICIAL
from publisher.pages.components.rulebook import CONTENT_COLUMNS, Rulebook, content_rows, score_parts
from publisher.pages.kit import LEVELS, Kit
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.flow import Flow
from publisher.paper.pdf import Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Icon
from publisher.paper.theme import BODY, NOTE, SMALL, TABLE
from publisher.tabletop.phrasing import listed

_PROSE = BODY.sized(8.5)
_TERM_HEIGHT = 19.5


def rules_pages(kit: Kit, rulebook: Rulebook) -> list[Page]:
    pages = []
    for title, write in (("How to play", _first_page), ("Phases, scoring and clues", _second_page)):
        page = sheets.sheet()
        write(Flow(page, sheets.head(page, title, kit.kicker, "book"), _PROSE, gap=1.2), kit, rulebook)
        kit.foot(page, UNOFFICIAL.removeprefix("Fieldpress is ").capitalize())
        pages.append(Page(page, title))
    return pages


def _first_page(flow: Flow, kit: Kit, rulebook: Rulebook) -> None:
    guide = kit.art.guide
    flow.paragraph(rulebook.story)
    flow.table(CONTENT_COLUMNS, content_rows(kit), air=0.2)
    flow.heading("Set up", "map")
    levels = listed((f"{name} {facts}" for name, facts in reversed(LEVELS.items())), "or")
    *steps, facts = guide.setup
    flow.steps([*rulebook.setup, *steps, f"{facts} The levels give this many facts: {levels}."])
    flow.heading("Your turn", "hourglass")
    answers = "The game master (GM) answers" if kit.has_gm else "You look answers up, as start-here.pdf explains"
    flow.paragraph(
        f"{guide.turn_order} Say your action aloud, so that all can note it. {answers}; keep the answer to yourself. "
        "Locate is the other way round: your claim is secret, and everybody hears whether it is right."
    )
    flow.table(
        [CONTENT_COLUMNS[0], Column("Action", 29), Column("What you do", style=_PROSE), Column("Time", 13, "right")],
        [[[Icon(action.icon)], [Bold(action.name)], action.rule, [Bold(action.time)]] for action in guide.actions],
        air=0.8,
    )
    flow.bullets(rulebook.details)


def _second_page(flow: Flow, kit: Kit, rulebook: Rulebook) -> None:
    guide = kit.art.guide
    flow.paragraph(rulebook.phases)
    for phase in guide.phases:
        flow.entry(phase.icon, (Bold(f"{phase.name}. "), phase.rule))
    flow.heading("The end", "trophy")
    flow.steps([*guide.ending, f"Add up on the score pad. Most points wins, whoever made the Locate. {guide.ties}"])
    points = ", ".join(f"{kit.art.name_of(content)} {points}" for content, points in kit.setting.points.items())
    rows = [(f"Each right {guide.report}", points.capitalize()), *score_parts(kit)]
    flow.table([Column(width=36), Column(style=TABLE)], [[[Bold(name)], pays] for name, pays in rows], air=0.8)
    flow.heading("The words in rules and clues", "speech")
    terms = kit.art.glossary()
    lines = -(-len(terms) // 2)
    for term, cell in zip(terms, flow.take(lines * _TERM_HEIGHT).grid(2, lines), strict=False):
        flow.page.centre(term.diagram, cell.x + 12, cell.centre[1])
        words = Box(cell.x + 26, cell.y, cell.width - 29, cell.height)
        flow.page.paragraph(words, (Bold(f"{term.word}. "), term.meaning), SMALL, middle=True)
    flow.heading("The pieces, and what is ours", "scissors")
    flow.paragraph(rulebook.pieces, SMALL)
    flow.paragraph(f"{guide.ours} {rulebook.ours}", NOTE)
