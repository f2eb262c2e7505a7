"""The first page of a kit: the shortest way to a game, and what else can be made."""

from collections.abc import Sequence
from dataclasses import dataclass

from publisher.pages.art import UNOFFICIAL
from publisher.pages.dealt_game import Kit, page_range
from publisher.pages.rules_panel import rule_of
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow, fill
from publisher.paper.fold_diagrams import fold_diagram, line_key
from publisher.paper.ornaments import double_frame
from publisher.paper.pdf import Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Rich, marked
from publisher.paper.theme import BODY, KICKER, NOTE, PANEL, STRONG, TITLE
from publisher.translation import _, decimal

_LEAST_MAP, _LEAST_FOLDS = 45.0, 24.0
_PLATE = 38.0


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
    needed: Sequence[Section]
    optional: Sequence[Section]
    """These follow the needed ones in the whole kit."""
    apart: Sequence[Section] = ()
    """Optional too, and not in the whole kit."""
    components: str = ""
    """What to do with components.pdf, if there is one."""

    def last_page(self, sections: Sequence[Section]) -> int:
        return 1 + sum(len(section.pages) for section in sections)


def start_page(kit: Kit, contents: Contents) -> Page:
    page, title = sheets.sheet(), _("Start here")
    body = sheets.head(page, title, kit.kicker, "compass")
    _title_plate(page, Box(0.3, body.y, body.width - 0.6, _PLATE), kit)

    def write(flow: Flow) -> None:
        _write_shortest_way(flow, contents, kit.mode.words.printing)
        if kit.art.species_card:
            flow.entry("card", kit.art.species_card)
        # With components or a rival, play is on a printed board.
        if not contents.components and not kit.mode.has_rival:
            flow.entry("map", kit.art.guide.board_note)
        if contents.optional:
            _write_optional(flow, kit, contents)
        else:
            _draw_board(flow, kit)
        flow.paragraph(_(UNOFFICIAL), NOTE)

    fill(page, body.below(body.y + _PLATE + 3.5), write)
    kit.foot(page, title, ruler=True)
    return Page(page, title)


def _title_plate(page: Drawing, box: Box, kit: Kit) -> None:
    art, left = kit.art, box.x + _PLATE + 1
    double_frame(page, box, fill=PANEL)
    art.portrait(page, Box(box.x + 3, box.y + 2.5, _PLATE - 5, _PLATE - 5))
    page.text(left, box.y + 11.5, _("Tonight you are looking for").upper(), KICKER)
    page.text(left, box.y + 19, art.quarry, TITLE.sized(18), width=box.right - left - 52)
    page.paragraph(Box(left, box.y + 21.5, box.right - left - 62, 9), art.quarry_note, NOTE.sized(9))
    page.paragraph(Box(box.right - 60, box.y + 21.5, 55, 9), art.board_name, BODY, "right")
    page.text(box.right - 5, box.y + 11.5, _("Game code").upper(), KICKER, "right")
    page.text(box.right - 5, box.y + 19, kit.record.code, STRONG.sized(14), "right", 47)


def _write_optional(flow: Flow, kit: Kit, contents: Contents) -> None:
    flow.heading(_("Optional, for a special night"), "scissors")
    first = contents.last_page(contents.needed) + 1
    rows = [*_rows(contents.optional, first), *(_row(section, "–") for section in contents.apart)]
    flow.table(_columns(flow), rows, air=2 * flow.gap - 1.4)
    scratching = _(
        "<b>Scratch-off panels:</b> lay clear tape over each, then brush on two to four coats of 2 parts acrylic paint "
        "to 1 part dish soap. Or use round {size} mm stickers. Every secret also works just folded shut."
    )
    flow.entry("brush", marked(scratching, size=decimal(kit.sticker)))
    line_key(flow.page, flow.take(6.5))
    # The pictures give way only once the type is at its smallest, as each part also tells how to fold it.
    if (room := flow.rest.height - 7) > _LEAST_FOLDS or flow.style.size > 9:
        _fold_guide(flow.page, flow.take(min(max(room, _LEAST_FOLDS), 40)))


def _draw_board(flow: Flow, kit: Kit) -> None:
    art = kit.art
    flow.heading(_("Before you play"), "map")
    flow.entry(art.icons[art.setting.world.hidden], (Bold(f"{art.quarry}. "), rule_of(art, art.setting.world.hidden)))
    box = flow.take(max(_LEAST_MAP, flow.rest.height - 7))
    chart = art.plain_map(min(box.width, 1.4 * box.height), box.height - 6)
    if not chart.overflows:
        flow.page.centre(chart, box.centre[0], box.y + chart.height / 2)
        art.legend(flow.page, box.below(box.bottom - 5))


def _write_shortest_way(flow: Flow, contents: Contents, remark: str) -> None:
    flow.heading(_("The shortest way to a game"), "printer")
    printing = _("Print pages <b>{pages}</b> of <b>{file}</b>, one-sided and at 100%. This is its page 1.")
    pages = page_range(1, contents.last_page(contents.needed))
    flow.paragraph([*marked(printing, pages=pages, file=contents.path), " ", remark])
    flow.table(_columns(flow), _rows(contents.needed, 2), air=2 * flow.gap - 1)
    if contents.components:
        too = marked(_("Print <b>{file}</b> too, and allow time to cut it out."), file="components.pdf")
        flow.entry("scissors", [*too, " ", contents.components])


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
    return [(Bold(section.title),), pages, str(section.cuts or "–"), section.advice]


def _fold_guide(page: Drawing, box: Box) -> None:
    guides = [(_("GM booklet"), "pouch"), (_("Clue booklets"), "roll"), (_("Cards and envelopes"), "z")]
    for (name, kind), cell in zip(guides, box.columns(len(guides), 6), strict=True):
        page.centre(fold_diagram(kind, cell.height - 5), cell.centre[0], cell.y + (cell.height - 5) / 2)
        page.label(cell.centre[0], cell.bottom - 2, name, STRONG.sized(9), width=cell.width)
