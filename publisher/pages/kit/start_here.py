"""The two pages that anyone may read: how to make the kit, and how to set the game up."""

from collections.abc import Sequence
from functools import partial

from publisher.model.world import EMPTY
from publisher.pages.art import UNOFFICIAL
from publisher.pages.dealt_game import FACTS_BY_LEVEL, Kit, Part, page_range, short_title
from publisher.pages.rules_panel import rule_of, topics
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow, fill
from publisher.paper.fold_diagrams import fold_diagram, line_key
from publisher.paper.ornaments import double_frame
from publisher.paper.pdf import Document, Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Rich
from publisher.paper.theme import BODY, CREAM, GREEN, KICKER, NOTE, SMALL, STRONG, TITLE
from publisher.proof.guarantees import FACTS_PER_STAGE

_PAGES = 2
_WITH_GM = "The game master (GM) sits the game out and should make the kit, since the secret pages show answers."
_WITHOUT_GM = (
    "You can make this kit and still play: take the pages from the printer face down, and turn up the booklets, "
    "cards and envelopes under a blank sheet. Keep it over their upside-down print until that is folded shut."
)
_WITHOUT_BOX = (
    "You need no box. The board, the pieces and the full rules are in components.pdf: start with its first page."
)


def start_here(kit: Kit, parts: Sequence[Part], separate: Sequence[Part]) -> Document:
    """`parts` follow these pages in the whole kit; `separate` ones do not."""
    making = sheets.sheet()
    body = sheets.head(making, "Start here", kit.kicker, "compass")
    _title_plate(making, Box(0.3, body.y, body.width - 0.6, 28), kit)
    fill(making, body.below(body.y + 32), partial(_making, kit, parts, separate))
    kit.foot(making, "Start here, page 1 of 2", ruler=True)
    pages = [Page(making, "Make the kit"), Page(_setting_up(kit, bool(separate)), "Set up the game")]
    return kit.document("start-here.pdf", "Start here", pages)


def _title_plate(page: Drawing, box: Box, kit: Kit) -> None:
    art = kit.art
    double_frame(page, box, fill=CREAM)
    page.icon(box.x + 15, box.centre[1], art.emblem, 17, GREEN)
    page.text(box.x + 29, box.y + 7, "TONIGHT YOU ARE LOOKING FOR", KICKER)
    page.text(box.x + 29, box.y + 14.6, art.quarry, TITLE.sized(18), width=box.width - 84)
    page.paragraph(Box(box.x + 29, box.y + 17.5, box.width - 92, 8), art.quarry_note, NOTE.sized(9))
    page.paragraph(Box(box.right - 60, box.y + 17.5, 55, 8), kit.setting.name, BODY, "right")
    page.text(box.right - 5, box.y + 7, "GAME CODE", KICKER, "right")
    page.text(box.right - 5, box.y + 14.6, kit.record.code, STRONG.sized(14), "right", 47)


def _making(kit: Kit, parts: Sequence[Part], separate: Sequence[Part], flow: Flow) -> None:
    rows: list[tuple[Rich, ...]] = []
    last = _PAGES
    for part in parts:
        first, last = last + 1, last + len(part.document.pages)
        rows.append((_names(part), page_range(first, last), part.advice))
    rows += [(_names(part), "extra", f"Print this file too. {part.advice}") for part in separate]
    flow.heading("Print", "printer")
    flow.paragraph(
        (
            *("Print ", Bold("secret/whole-kit.pdf"), f" ({last} pages, starting with these two) "),
            *(Bold("one-sided, at 100%"), f", not “fit to page”. {_WITH_GM if kit.has_gm else _WITHOUT_GM} "),
            "You need scissors, tape, a stapler and six paper clips.",
        )
    )
    columns = [
        Column("Part, and its own file", 46),
        Column("Pages", 15, "centre"),
        Column("What to do", style=flow.style),
    ]
    flow.table(columns, rows, air=2 * flow.gap - 1)
    flow.heading("Cut and fold", "scissors")
    line_key(flow.page, flow.take(6.5))
    _fold_guide(flow.page, flow.take(30 + 12 * (flow.style.size - 9)), kit)
    if kit.has_gm:
        flow.heading("Paint, if you like", "brush")
        flow.paragraph(
            "The envelopes work just folded shut. To make their panels scratch off, lay clear tape over each, then "
            "brush on two to four coats of 2 parts acrylic paint to 1 part dish soap, letting each dry. Or use round "
            f"scratch-off stickers: these pages are drawn for {kit.sticker:g} mm, and the option --sticker of "
            "fieldpress kit changes that."
        )
    flow.paragraph(f"To print this same game again, on any paper and in any mode: {kit.reprint}", NOTE.sized(9))


def _names(part: Part) -> Rich:
    return (Bold(short_title(part.document)), "\n", part.document.path)


def _fold_guide(page: Drawing, box: Box, kit: Kit) -> None:
    guides = [
        ("Cards and envelopes", "The pattern folds onto the secret, and the label folds behind it.", "z"),
        ("Clue booklets", "Flaps over the facts; then both long folds backward, cover last.", "roll"),
    ]
    if kit.has_gm:
        guides.append(("GM booklet", "Fold each sheet print outward, stack, and staple the open edges.", "pouch"))
    for (name, advice, kind), cell in zip(guides, box.columns(len(guides), 6), strict=True):
        picture = Box(cell.x, cell.y, cell.width, cell.height - 12)
        page.centre(fold_diagram(kind, picture.height - 2), *picture.centre)
        page.paragraph(cell.below(picture.bottom), (Bold(name), "\n", advice), SMALL.sized(9), "centre")


def _setting_up(kit: Kit, has_components: bool) -> Drawing:
    art, page = kit.art, sheets.sheet()
    body = sheets.head(page, "Set up the game", kit.kicker, art.emblem)
    page.place(art.plain_map(108, 107), 0, body.y)
    art.legend(page, Box(0, 125, 112, 5))
    fill(page, Box(116, body.y, 80, 113), partial(_what_is_hidden, kit), 11)
    note = _WITHOUT_BOX if has_components else art.guide.board_note
    Flow(page, Box(0, 133, 196, 14), BODY).callout(note, "map", GREEN, CREAM)
    fill(page, Box(0, 150, 110, 82), partial(_at_the_table, kit))
    titles = Flow(page, Box(116, 150, 80, 82))
    titles.heading("Topics")
    rows = [(name, kit.title(topic)) for name, topic in topics(kit)]
    titles.table([Column("", 26, style=STRONG), Column(style=BODY)], rows, air=4.2)
    page.paragraph(body.below(233), f"{art.guide.ours} {UNOFFICIAL}", NOTE)
    kit.foot(page, "Start here, page 2 of 2")
    return page


def _what_is_hidden(kit: Kit, flow: Flow) -> None:
    art, world = kit.art, kit.setting.world
    flow.heading("What is hidden")
    flow.paragraph(f"Each {kit.art.words.cell.one} holds exactly one of these.", NOTE.sized(9))
    for content in (world.hidden, *world.visible, EMPTY):
        name = art.quarry if content == world.hidden else art.tally(content)
        flow.entry(art.icons[content], (Bold(name), "\n", rule_of(art, content)))


def _at_the_table(kit: Kit, flow: Flow) -> None:
    last = {
        "gm": "The GM takes the GM booklet, the cards and the envelopes.",
        "no-gm": "Lay out the folded cards, the envelopes and the shut answer book. Read the question index’s first "
        "page.",
        "solo": "Alone, do all this for one seat only, then read the solo rules.",
    }
    levels = ", ".join(f"{level} {facts // FACTS_PER_STAGE}" for level, facts in FACTS_BY_LEVEL.items())
    flow.heading("At the table")
    flow.steps([*kit.art.guide.setup, last[kit.mode]])
    flow.paragraph(
        (Bold("Flaps to lift: "), f"{levels}. Each hides four facts, and players may pick different levels.")
    )
