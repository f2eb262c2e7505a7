"""Two whole pages for players, good for any game on a board: the rules, and the clue words. Neither has a foot."""

from publisher.model.world import EMPTY
from publisher.pages.art import Art
from publisher.pages.dealt_game import levels_line
from publisher.pages.gm_guide import write_ending, write_scoring
from publisher.pages.rules_panel import glossary_panel, rule_of
from publisher.paper import sheets
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow, fill
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Icon, marked
from publisher.paper.theme import INK, NOTE
from publisher.translation import _


def rules_page(art: Art, with_pieces: bool = True) -> Drawing:
    """Without pieces there is no set-up or turn order, as the solo rules give their own."""
    guide, page = art.guide, sheets.sheet()

    def write(flow: Flow) -> None:
        if not _is_long(art, with_pieces):
            _write_hidden(flow, art)
        if with_pieces:
            flow.heading(_("Set up"), "map")
            *steps, facts = guide.setup
            flow.steps([*filter(None, [guide.species_cards]), *steps, f"{facts} {levels_line()}"])
        flow.heading(_("A turn"), "hourglass")
        if with_pieces:
            flow.paragraph(f"{guide.turn_order} {announcing()}")
        flow.table(
            [
                Column(width=7.5, style=flow.style),
                Column(width=30, style=flow.style),
                Column(style=flow.style),
                Column("", 16, "right", flow.style),
            ],
            [
                (
                    (Icon(action.icon),),
                    (Bold(action.name),),
                    action.rule,
                    (Icon("hourglass"), Bold(f"\N{NO-BREAK SPACE}{action.time}")),
                )
                for action in guide.actions
            ],
            air=flow.gap,
        )
        flow.bullets(map(marked, guide.details))
        flow.heading(_("Phases"), "stopwatch")
        for phase in guide.phases:
            flow.entry(phase.icon, (Bold(f"{phase.name}. "), phase.rule))

    fill(
        page,
        sheets.head(page, _("The rules"), art.game_title, art.game_icon),
        write,
        largest=9.2 if _is_long(art, with_pieces) else 10.5,
    )
    return page


def _is_long(art: Art, with_pieces: bool) -> bool:
    """Long rules leave what is hidden to the second page, and take smaller type to save ink."""
    guide = art.guide
    return len(guide.actions) + len(guide.phases) + with_pieces * len(guide.setup) > 10


def announcing() -> str:
    return _("Say your action aloud and keep its answer secret. In a Locate, only the verdict is public.")


def glossary_page(art: Art, with_pieces: bool = True) -> Drawing:
    page = sheets.sheet()
    body = sheets.head(page, _("Clues and scoring"), art.game_title, "book")

    def write(flow: Flow) -> None:
        if _is_long(art, with_pieces):
            _write_hidden(flow, art)
        glossary_panel(flow.page, flow.take(12 + 20.5 * -(-len(art.glossary()) // 2)), art, columns=2)
        write_ending(flow, art)
        write_scoring(flow, art)
        flow.paragraph(art.guide.ours, NOTE)

    fill(page, body, write)
    return page


def _write_hidden(flow: Flow, art: Art) -> None:
    world = art.setting.world
    flow.heading(_("What is hidden"), "magnifier")
    for content in (*world.visible, EMPTY):
        flow.entry(art.icons[content], (Bold(f"{art.tally(content)}. "), rule_of(art, content)), INK)
    flow.entry(art.icons[world.hidden], marked(art.guide.disguise))
    flow.y += flow.gap
