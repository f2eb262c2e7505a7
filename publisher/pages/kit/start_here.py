"""The first page of a kit: the shortest way to a game, what else can be made, and how to print it all again."""

from collections.abc import Sequence
from dataclasses import dataclass

from publisher.pages.art import UNOFFICIAL
from publisher.pages.dealt_game import Kit, page_range
from publisher.pages.kit.set_up import draw_map, write_board_note, write_species
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow, fill
from publisher.paper.fold_diagrams import fold_diagram, line_key
from publisher.paper.ornaments import double_frame
from publisher.paper.pdf import Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Rich, marked
from publisher.paper.theme import BODY, CREAM, GREEN, KICKER, NOTE, STRONG, TITLE
from publisher.translation import _, decimal

_LEAST_MAP = 62.0


@dataclass(frozen=True)
class Section:
    """Some pages of a kit, and what start-here says about them."""

    title: str
    pages: Sequence[Page]
    advice: str
    cuts: int = 0


@dataclass(frozen=True)
class Contents:
    path: str
    """Of the whole kit."""
    opening: int
    """How many pages start-here itself has."""
    needed: Sequence[Section]
    optional: Sequence[Section]
    """These follow the needed ones in the whole kit."""
    apart: Sequence[Section] = ()
    """Optional too, and not in the whole kit."""
    components: str = ""
    """What to do with components.pdf, if there is one."""

    def last_page(self, sections: Sequence[Section]) -> int:
        return self.opening + sum(len(section.pages) for section in sections)


def start_page(kit: Kit, contents: Contents) -> Page:
    page, title = sheets.sheet(), _("Start here")
    body = sheets.head(page, title, kit.kicker, "compass")
    _title_plate(page, Box(0.3, body.y, body.width - 0.6, 26), kit)
    write = _write_for_gm if kit.mode.has_gm else _write_for_players
    fill(page, body.below(body.y + 29.5), lambda flow: write(flow, kit, contents))
    kit.foot(page, title, ruler=True)
    return Page(page, title)


def _title_plate(page: Drawing, box: Box, kit: Kit) -> None:
    art = kit.art
    double_frame(page, box, fill=CREAM)
    page.icon(box.x + 13, box.centre[1], art.emblem, 15, GREEN)
    page.text(box.x + 25, box.y + 6, _("Tonight you are looking for").upper(), KICKER)
    page.text(box.x + 25, box.y + 13, art.quarry, TITLE.sized(18), width=box.width - 80)
    page.paragraph(Box(box.x + 25, box.y + 15, box.width - 88, 7.5), art.quarry_note, NOTE.sized(9))
    page.paragraph(Box(box.right - 60, box.y + 15, 55, 7.5), art.board_name, BODY, "right")
    page.text(box.right - 5, box.y + 6, _("Game code").upper(), KICKER, "right")
    page.text(box.right - 5, box.y + 13, kit.record.code, STRONG.sized(14), "right", 47)


def _write_for_gm(flow: Flow, kit: Kit, contents: Contents) -> None:
    _write_shortest_way(
        flow,
        contents,
        _(
            "There is nothing to cut. The game master (GM) sits the game out and should do the printing. Without the "
            "optional parts, the GM writes each secret on scrap paper."
        ),
    )
    flow.heading(_("Optional, for a special night"), "scissors")
    first = contents.last_page(contents.needed) + 1
    rows = [*_rows(contents.optional, first), *(_row(section, "–") for section in contents.apart)]
    flow.table(_columns(flow), rows, air=2 * flow.gap - 1)
    line_key(flow.page, flow.take(6.5))
    _fold_guide(flow.page, flow.take(29 + 8 * (flow.style.size - 9)))
    scratching = _(
        "<b>Scratch-off panels:</b> lay clear tape over each, then brush on two to four coats of 2 parts acrylic paint "
        "to 1 part dish soap. Or use round {size} mm stickers. Every secret also works just folded shut."
    )
    flow.entry("brush", marked(scratching, size=decimal(kit.sticker)))
    _write_next_time(flow, kit)


def _write_for_players(flow: Flow, kit: Kit, contents: Contents) -> None:
    _write_shortest_way(flow, contents, kit.mode.words.printing)
    _write_next_time(flow, kit)
    flow.heading(_("Before you play"), "map")
    write_species(flow, kit.art, kit.art.species_card)
    rest = flow.take(max(_LEAST_MAP, flow.rest.height))
    draw_map(flow.page, Box(rest.x, rest.y, 120, rest.height), kit.art)
    side = Flow(flow.page, Box(rest.x + 124, rest.y + 2, rest.width - 124, rest.height - 2), flow.style)
    write_board_note(side, kit, bool(contents.components))
    side.paragraph(_(UNOFFICIAL), NOTE)


def _write_shortest_way(flow: Flow, contents: Contents, remark: str) -> None:
    flow.heading(_("The shortest way to a game"), "printer")
    printing = _("Print pages <b>{pages}</b> of <b>{file}</b>, one-sided and at 100%. This is its page 1.")
    pages = page_range(1, contents.last_page(contents.needed))
    flow.paragraph([*marked(printing, pages=pages, file=contents.path), " ", remark])
    flow.table(_columns(flow), _rows(contents.needed, contents.opening + 1), air=2 * flow.gap - 1)
    if contents.components:
        too = marked(_("Print <b>{file}</b> separately."), file="components.pdf")
        flow.entry("die", [*too, " ", contents.components])


def _columns(flow: Flow) -> list[Column]:
    return [
        Column("", 36, style=flow.style),
        Column(_("Pages"), 16, "centre", flow.style),
        # Translators: how many cuts with scissors. At most 9 letters.
        Column(_("Cuts"), 17, "centre", flow.style),
        Column(_("What to do"), style=flow.style),
    ]


def _rows(sections: Sequence[Section], first: int) -> list[Sequence[Rich]]:
    rows = []
    for section in sections:
        rows.append(_row(section, page_range(first, first + len(section.pages) - 1)))
        first += len(section.pages)
    return rows


def _row(section: Section, pages: str) -> Sequence[Rich]:
    return [(Bold(section.title),), pages, str(section.cuts), section.advice]


def _fold_guide(page: Drawing, box: Box) -> None:
    guides = [(_("GM booklet"), "pouch"), (_("Clue booklets"), "roll"), (_("Cards and envelopes"), "z")]
    for (name, kind), cell in zip(guides, box.columns(len(guides), 6), strict=True):
        page.centre(fold_diagram(kind, cell.height - 5), cell.centre[0], cell.y + (cell.height - 5) / 2)
        page.label(cell.centre[0], cell.bottom - 2, name, STRONG.sized(9), width=cell.width)


def _write_next_time(flow: Flow, kit: Kit) -> None:
    season = _("For your next games, <b>{command}</b> prints a pack once, and then just one sheet a game.")
    flow.entry("sparkles", marked(season, command="fieldpress season"))
    again = _("To print this very kit again, run this in its folder:")
    flow.entry("printer", (again, "\n", Bold(kit.reprint)))
