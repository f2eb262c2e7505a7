"""The rules in full: two pages, or more if a translation needs them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from publisher.pages.art import UNOFFICIAL, Art
from publisher.pages.components.players import Player
from publisher.pages.components.rulebook import ICON_COLUMN, Rulebook, contents_table, name_width
from publisher.pages.dealt_game import Kit, levels_line
from publisher.pages.gm_guide import write_ending, write_scoring
from publisher.pages.rules_pages import announcing
from publisher.pages.rules_panel import glossary_panel
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.fitting import shrink_to_fit
from publisher.paper.flow import Flow
from publisher.paper.ornaments import arrow
from publisher.paper.pdf import Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Icon, marked
from publisher.paper.theme import BODY, HEADING, INK, NOTE, PRIMARY, Pen
from publisher.translation import _

Section = Callable[[Flow], None]
"""Writes what must stay together on one page."""

_LARGEST_TYPE, _SMALLEST_TYPE = 10, 9
_TERM_HEIGHT = 20


def rules_pages(kit: Kit, rulebook: Rulebook, seats: Sequence[Player]) -> list[Page]:
    """In the largest type that takes no more pages than the smallest."""
    art = kit.art
    sections: list[Section] = [
        partial(_write_aim, art, rulebook),
        partial(_write_set_up, kit, rulebook),
        partial(_write_turn, art, seats),
        partial(_write_actions, art),
        lambda flow: flow.bullets(map(marked, [*art.guide.details, rulebook.pieces])),
        partial(_write_phases, art, rulebook),
        partial(write_ending, art=art),
        partial(write_scoring, art=art),
        partial(_write_glossary, art),
        partial(_write_ours, art, rulebook),
    ]
    typeset = partial(_typeset, kit, sections)
    fewest = len(typeset(_SMALLEST_TYPE))
    pages = shrink_to_fit(typeset, lambda pages: len(pages) <= fewest, _LARGEST_TYPE, _SMALLEST_TYPE)
    # Shorter pages share the text, and the ink, more evenly.
    spread = (typeset(_SMALLEST_TYPE + 0.5, shorter) for shorter in (60, 40, 20))
    pages = next((each for each in spread if len(each) <= fewest), pages)
    return [Page(page, "" if place else _("How to play")) for place, page in enumerate(pages)]


def _typeset(kit: Kit, sections: Sequence[Section], size: float, shorter: float = 0) -> list[Drawing]:
    flows = [_new_page(kit, size, shorter, 1)]
    for write in sections:
        page = flows[-1].page
        written = len(page.marks)
        write(flows[-1])
        if page.overflows:
            del page.marks[written:]
            page.overflows.clear()
            flows.append(_new_page(kit, size, shorter, len(flows) + 1))
            write(flows[-1])
    return [flow.page for flow in flows]


def _new_page(kit: Kit, size: float, shorter: float, number: int) -> Flow:
    page = sheets.sheet()
    body = sheets.head(page, _("How to play") + (f" · {number}" if number > 1 else ""), kit.kicker, "book")
    sheets.foot(page, _(UNOFFICIAL), "Fieldpress")
    return Flow(page, replace(body, height=body.height - shorter), BODY.sized(size), gap=size - 8)


def _write_aim(art: Art, rulebook: Rulebook, flow: Flow) -> None:
    flow.paragraph(f"{rulebook.story} " + _("The most points win."))
    flow.table(*contents_table(art), air=0.2)


def _write_set_up(kit: Kit, rulebook: Rulebook, flow: Flow) -> None:
    flow.heading(_("Set up"), "map")
    if kit.mode.has_rival:
        flow.paragraph(
            _(
                "Follow the solo rules, which say what changes below. A pencil replaces every token and card. This "
                "board and its pawns are optional."
            )
        )
    else:
        *steps, facts = rulebook.setup
        flow.steps([*steps, f"{facts} {levels_line()}"])
    flow.paragraph(kit.mode.words.answers)


def _write_turn(art: Art, seats: Sequence[Player], flow: Flow) -> None:
    flow.heading(_("A turn"), "hourglass")
    flow.paragraph(f"{art.guide.turn_order} {announcing()}")
    _draw_example(flow.page, flow.take(11), seats)


def _draw_example(page: Drawing, box: Box, seats: Sequence[Player]) -> None:
    mover, second, third = seats[:3]
    spaces = Box(box.x + 0.2, box.y + 0.5, 92, box.height - 1).columns(4, 1)
    y = box.centre[1]
    for number, space in enumerate(spaces, 1):
        page.rectangle(space, Pen(PRIMARY, 0.3), radius=1.5)
        page.label(space.x + 2.6, space.y + 2.6, str(number), HEADING.sized(9).inked(INK))
    for player, place, offset in ((mover, 0, 10), (second, 0, 17), (third, 3, 10)):
        player.draw_mark(page, spaces[place].x + offset, y - 1, 2.8)
    landing = spaces[3].x + 17.5
    page.circle(landing, y - 1, 2.8, Pen(mover.ink, 0.35, (0.8, 0.8)), mover.tint)
    page.polyline([(spaces[0].x + 10, y + 1.8), (spaces[0].x + 12, y + 3.6), (landing - 4, y + 3.6)], Pen(INK, 0.35))
    arrow(page, (landing - 4, y + 3.6), (landing - 1.4, y + 1.6))
    # Translators: the placeholders are seats, used as players' names: North, or Spring.
    words = _(
        "{mover} is farthest back, spends 3 time, and stops ahead of {third}. {second} is next. A player can have "
        "several turns running."
    ).format(mover=mover.name, second=second.name, third=third.name)
    page.paragraph(Box(box.x + 96, box.y, box.width - 96, box.height), words, NOTE, middle=True)


def _write_actions(art: Art, flow: Flow) -> None:
    actions = art.guide.actions
    names = Column(_("Action"), min(32, name_width([_("Action"), *(action.name for action in actions)])))
    flow.table(
        [ICON_COLUMN, names, Column(), Column(_("Time"), name_width([_("Time")]), "right")],
        [[[Icon(action.icon)], [Bold(action.name)], action.rule, [Bold(action.time)]] for action in actions],
        air=0.8,
    )


def _write_phases(art: Art, rulebook: Rulebook, flow: Flow) -> None:
    flow.heading(_("Phases"), "flag")
    flow.paragraph(rulebook.phases)
    for phase in art.guide.phases:
        flow.entry(phase.icon, (Bold(f"{phase.name}. "), phase.rule.replace("\n", " ")))
    checking = _(
        "<b>A check</b> tells everybody only “right” or “wrong”. Right tokens stay, face up. Later ones in the same "
        "place score or cost time as usual, but earn no leader bonus."
    )
    flow.entry("tick", marked(checking))


def _write_glossary(art: Art, flow: Flow) -> None:
    flow.y += flow.gap
    box = flow.take(12 + _TERM_HEIGHT * -(-len(art.glossary()) // 2))
    glossary_panel(flow.page, box, art, columns=2)


def _write_ours(art: Art, rulebook: Rulebook, flow: Flow) -> None:
    flow.paragraph(f"{art.guide.ours} {rulebook.ours}", NOTE)
