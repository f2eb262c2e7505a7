"""The page from which a table with a GM sets the game up: the map, what is hidden, the steps and the topics."""

from publisher.model.world import EMPTY
from publisher.pages.art import UNOFFICIAL, Art
from publisher.pages.dealt_game import Kit, levels_line
from publisher.pages.rules_panel import rule_of, topics
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow, fill
from publisher.paper.pdf import Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold
from publisher.paper.theme import CREAM, GREEN, NOTE, STRONG
from publisher.translation import _

_LEFT, _RIGHT = 116.0, 120.0
"""Where the left column ends, and where the right one starts."""


def set_up_page(kit: Kit, has_components: bool) -> Page:
    art, page, title = kit.art, sheets.sheet(), _("Set up the game")

    def write(flow: Flow) -> None:
        write_species(flow, art)
        rest = flow.rest
        _write_hidden_and_topics(
            Flow(flow.page, Box(_RIGHT, rest.y, rest.right - _RIGHT, rest.height), flow.style, flow.gap), kit
        )
        steps = Drawing(_LEFT, rest.height)
        below = Flow(steps, steps.box, flow.style, flow.gap)
        _write_steps(below, kit, has_components)
        # A larger type size must not come at the cost of the map.
        chart = flow.take(max(70 + 40 * (flow.style.size - 9), rest.height - below.y))
        flow.page.place(steps, 0, flow.take(below.y - 2 * flow.gap).y)
        draw_map(flow.page, Box(0, chart.y, _LEFT, chart.height), art)

    fill(page, sheets.head(page, title, kit.kicker, art.emblem), write, largest=9.5)
    kit.foot(page, title)
    return Page(page, title)


def write_species(flow: Flow, art: Art, warning: str = "") -> None:
    """The rule that this game is played by."""
    rule = (Bold(f"{art.quarry}. "), rule_of(art, art.setting.world.hidden))
    flow.callout((*rule, "\n", Bold(warning)) if warning else rule, art.emblem)


def draw_map(page: Drawing, box: Box, art: Art) -> None:
    page.place(art.plain_map(box.width, box.height - 6), box.x, box.y)
    art.legend(page, box.below(box.bottom - 5))


def write_board_note(flow: Flow, kit: Kit, has_components: bool) -> None:
    if not has_components and not kit.mode.has_rival:  # Both play on a printed board.
        flow.callout(kit.art.guide.board_note, "map", GREEN, CREAM)


def _write_steps(flow: Flow, kit: Kit, has_components: bool) -> None:
    write_board_note(flow, kit, has_components)
    flow.heading(_("At the table"))
    *steps, facts = kit.art.guide.setup
    sources = _("Each seat’s facts are in its clue booklet, and in the GM’s.")
    if kit.setting.has_start_cells:
        sources = _("Each seat’s start area and facts are in its clue booklet, and in the GM’s.")
    card = [(Bold(kit.art.species_card),)] if kit.art.species_card else []
    flow.steps([*card, *steps, f"{facts} {levels_line()}"])
    flow.paragraph(sources, indent=6)


def _write_hidden_and_topics(flow: Flow, kit: Kit) -> None:
    art, world = kit.art, kit.setting.world
    flow.heading(_("What is hidden"))
    flow.paragraph(
        _("Each sector holds exactly one of these.") if art.is_sky else _("Each area holds exactly one of these."), NOTE
    )
    flow.entry(art.icons[world.hidden], (Bold(art.tally(world.hidden)),))
    for content in (*world.visible, EMPTY):
        flow.entry(art.icons[content], (Bold(art.tally(content)), "\n", rule_of(art, content)))
    flow.heading(_("Topics"))
    rows = [(name, kit.title(topic)) for name, topic in topics(kit)]
    names = STRONG.sized(flow.style.size)
    width = max(names.width(name) for name, _title in rows) + 3.5
    flow.table([Column("", width, style=names), Column(style=flow.style)], rows, air=2 * flow.gap - 0.6)
    flow.paragraph(f"{art.guide.ours} {_(UNOFFICIAL)}", NOTE)
