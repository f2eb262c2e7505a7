"""Two pages of rules."""

from collections.abc import Callable, Sequence

from publisher.pages.art import UNOFFICIAL
from publisher.pages.components.inks import paled
from publisher.pages.components.players import Player
from publisher.pages.components.rulebook import CONTENT_COLUMNS, Rulebook, content_rows, score_parts
from publisher.pages.dealt_game import FACTS_BY_LEVEL, Kit
from publisher.pages.rules_panel import points_line
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.flow import Flow
from publisher.paper.ornaments import arrow
from publisher.paper.pdf import Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Icon
from publisher.paper.theme import BODY, GREEN, HEADING, INK, NOTE, SMALL, Pen
from publisher.text.english import listed

_TERM_HEIGHT = 19.5


def rules_pages(kit: Kit, rulebook: Rulebook, players: Sequence[Player]) -> list[Page]:
    return [
        _fitted(kit, rulebook.type_size, "How to play", lambda flow: _first_page(flow, kit, rulebook, players)),
        _fitted(kit, rulebook.type_size, "Phases, scoring and clues", lambda flow: _second_page(flow, kit, rulebook)),
    ]


def _fitted(kit: Kit, largest: float, title: str, write: Callable[[Flow], None]) -> Page:
    """In the largest type that fits."""
    for size in (largest, largest - 0.5, largest - 1):
        page = sheets.sheet()
        write(
            Flow(
                page,
                sheets.head(page, title, kit.kicker, "book"),
                BODY.sized(size).inked(paled(INK)),
                gap=max(0.7, size - 7.8),
            )
        )
        if not page.overflows:
            break
    sheets.foot(page, UNOFFICIAL, f"Game {kit.record.code}")
    return Page(page, title)


def _first_page(flow: Flow, kit: Kit, rulebook: Rulebook, players: Sequence[Player]) -> None:
    guide = kit.art.guide
    flow.paragraph(rulebook.story)
    flow.table(CONTENT_COLUMNS, content_rows(kit), air=0.2)
    flow.heading("Set up", "map")
    levels = listed(f"{name} {facts}" for name, facts in reversed(FACTS_BY_LEVEL.items()))
    *steps, last = guide.setup
    flow.steps([*steps, f"{last} Facts by level: {levels}. Keep your sheet and tokens behind your screen."])
    flow.heading("Your turn", "hourglass")
    answers = "The game master (GM) answers" if kit.has_gm else "Look the answer up, as the question index explains"
    flow.paragraph(
        f"{guide.turn_order} Say your action aloud, so that all can note it. {answers}; keep the answer to yourself. "
        "Locate is the other way round: your claim is secret, and everybody hears whether it is right."
    )
    _draw_example(flow, players)
    flow.table(
        [CONTENT_COLUMNS[0], Column("Action", 29), Column("What you do"), Column("Time", 13, "right")],
        [[[Icon(action.icon)], [Bold(action.name)], action.rule, [Bold(action.time)]] for action in guide.actions],
        air=0.8,
    )
    flow.bullets(rulebook.details)


def _draw_example(flow: Flow, players: Sequence[Player]) -> None:
    page, box, (mover, second, third, _) = flow.page, flow.take(11), players
    spaces = Box(box.x + 0.2, box.y + 0.5, 92, box.height - 1).columns(4, 1)
    y = box.centre[1]
    for number, space in enumerate(spaces, 1):
        page.rectangle(space, Pen(GREEN, 0.3), radius=1.5)
        page.label(space.x + 2.6, space.y + 2.6, str(number), HEADING.sized(9).inked(INK))
    for player, place, offset in ((mover, 0, 10), (second, 0, 17), (third, 3, 10)):
        player.draw_mark(page, spaces[place].x + offset, y - 1, 2.8)
    landing = spaces[3].x + 17.5
    page.circle(landing, y - 1, 2.8, Pen(mover.ink, 0.35), mover.tint)
    page.polyline([(spaces[0].x + 10, y + 1.8), (spaces[0].x + 12, y + 3.6), (landing - 4, y + 3.6)], Pen(INK, 0.35))
    arrow(page, (landing - 4, y + 3.6), (landing - 1.4, y + 1.6))
    words = (
        f"For example, {mover.name} is farthest back, spends 3 time, and stops ahead of {third.name}. "
        f"{second.name} is next. The same player can have several turns running."
    )
    page.paragraph(Box(box.x + 96, box.y, box.width - 96, box.height), words, NOTE, middle=True)


def _second_page(flow: Flow, kit: Kit, rulebook: Rulebook) -> None:
    guide = kit.art.guide
    flow.paragraph(rulebook.phases)
    for phase in guide.phases:
        source = " It is in that conference’s envelope." if phase.section == "clues" else ""
        flow.entry(phase.icon, (Bold(f"{phase.name}. "), phase.rule, source))
    judge = "The GM says" if kit.has_gm else "The question index tells you"
    flow.entry(
        "tick",
        (
            Bold("Checking. "),
            f"{judge} only whether a {guide.report} is right. Right ones stay, face up. Newer tokens in the same place "
            "are turned up too, and score or cost time as usual, but earn no leader bonus.",
        ),
    )
    flow.heading("The end", "trophy")
    located, *last_turns, revealed = guide.ending
    flow.steps(
        [
            f"{located} Count how far each other player is behind that pawn.",
            *last_turns,
            f"Open the answer envelope. {revealed}",
            f"Add up on the score pad: most points wins. {guide.ties}",
        ]
    )
    rows = [(f"Each right {guide.report}", points_line(kit.art).capitalize()), *score_parts(kit)]
    flow.table([Column(width=36), Column()], [[[Bold(name)], pays] for name, pays in rows], air=0.8)
    flow.heading("The words in rules and clues", "speech")
    terms = kit.art.glossary()
    lines = -(-len(terms) // 2)
    for term, cell in zip(terms, flow.take(lines * _TERM_HEIGHT).grid(2, lines), strict=False):
        flow.page.centre(term.diagram, cell.x + 12, cell.centre[1])
        words = Box(cell.x + 26, cell.y, cell.width - 29, cell.height)
        flow.page.paragraph(words, (Bold(f"{term.word}. "), term.meaning), flow.style.sized(8.5), middle=True)
    flow.heading("The pieces, and what is ours", "scissors")
    needed = (
        "The rival of the solo rules uses a spare seat’s."
        if kit.mode == "solo"
        else "Make those of the seats that play."
    )
    flow.paragraph(f"{rulebook.pieces} {needed}", SMALL)
    flow.paragraph(f"{guide.ours} {rulebook.ours}", NOTE)
