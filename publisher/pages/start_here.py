"""The two pages that anyone may read: how to make the kit, and how to set the game up."""

from collections.abc import Sequence

from publisher.logic.world import EMPTY
from publisher.pages.art import UNOFFICIAL
from publisher.pages.kit import LEVELS, Kit, Part
from publisher.pages.rules_panel import rule_of, topics
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.fold_diagrams import fold_diagram, line_key
from publisher.paper.ornaments import double_frame
from publisher.paper.pdf import Document, Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Rich
from publisher.paper.theme import (
    BODY,
    CREAM,
    GREEN,
    KICKER,
    NOTE,
    SMALL,
    STRONG,
    TABLE,
    TITLE,
)

PAGES = 2


def start_here(kit: Kit, parts: Sequence[Part], total: int, separate: Sequence[Part]) -> Document:
    pages = [Page(_making(kit, parts, total, separate), "Make the kit"), Page(_setting_up(kit), "Set up the game")]
    return kit.document("start-here.pdf", "Start here", pages)


def _making(kit: Kit, parts: Sequence[Part], total: int, separate: Sequence[Part]) -> Drawing:
    page = sheets.sheet()
    flow = Flow(page, sheets.head(page, "Start here", kit.kicker, "compass"), TABLE)
    _title_plate(page, flow.take(25), kit)
    flow.heading("Print", "printer")
    who = (
        "The game master (GM) sits this game out and should make the kit, as the pages in the secret folder show answers."
        if kit.has_gm
        else "You can make this kit and still play: take the pages from the printer face down, and keep a blank sheet "
        "over any upside-down print until it is folded shut."
    )
    flow.paragraph(
        (
            "Print ",
            Bold("secret/whole-kit.pdf"),
            f" ({total} pages) ",
            Bold("one-sided, at 100%"),
            f", not “fit to page”. {who} ",
            "You need scissors, tape and a stapler.",
        ),
    )
    rows: list[tuple[Rich, ...]] = [
        ((Bold("Start here"), "\nstart-here.pdf"), f"1–{PAGES}", "These two pages. Anyone may read them.")
    ]
    first = PAGES + 1
    for part in parts:
        last = first + len(part.document.pages) - 1
        rows.append((_names(part), f"{first}–{last}" if last > first else str(first), part.advice))
        first = last + 1
    rows += [(_names(part), "extra", f"Print this file too. {part.advice}") for part in separate]
    flow.table(
        [Column("Part, and its own file", 48), Column("Pages", 14, "right"), Column("What to do")], rows, air=1.3
    )
    flow.heading("Cut and fold", "scissors")
    line_key(page, flow.take(4))
    _fold_guide(page, flow.take(min(48, flow.rest.height - (25 if kit.has_gm else 0))), kit)
    if kit.has_gm:
        flow.heading("Paint, if you like", "brush")
        flow.paragraph(
            "The envelopes work just folded shut. To make their panels scratch off, lay clear tape over each, then "
            "brush on two to four coats of 2 parts acrylic paint to 1 part dish soap, letting each dry. Or use round "
            f"scratch-off stickers: these pages are drawn for {kit.sticker:g} mm, and --sticker changes that."
        )
    kit.foot(page, "Start here, page 1 of 2", ruler=True)
    return page


def _names(part: Part) -> Rich:
    return (Bold(part.document.title.split(" · ")[0]), "\n", part.document.path)


def _title_plate(page: Drawing, box: Box, kit: Kit) -> None:
    art = kit.art
    double_frame(page, box.inset(0.3, 0), fill=CREAM)
    page.icon(box.x + 15, box.centre[1], art.emblem, 17, GREEN)
    room = box.width - 84
    page.text(box.x + 29, box.y + 7, "TONIGHT YOU ARE LOOKING FOR", KICKER)
    page.text(box.x + 29, box.y + 14.6, art.quarry, TITLE.sized(18), width=room)
    page.text(box.x + 29, box.y + 20, art.quarry_note, NOTE.sized(9), width=room)
    page.text(box.right - 5, box.y + 7, "GAME CODE", KICKER, "right")
    page.text(box.right - 5, box.y + 14.6, kit.record.code, STRONG.sized(14), "right", 47)
    page.text(box.right - 5, box.y + 20, "prints this same game again", NOTE, "right")


def _fold_guide(page: Drawing, box: Box, kit: Kit) -> None:
    guides = [
        ("Cards and envelopes", "The pattern folds onto the secret, and the label folds behind it.", "z"),
        ("Clue booklets", "Flaps over the facts; then both long folds to the back, cover last.", "roll"),
    ]
    if kit.has_gm:
        guides.append(("GM booklet", "Fold each sheet print outward, stack, and staple the open edges.", "pouch"))
    for (name, advice, kind), cell in zip(guides, box.columns(len(guides), 6), strict=True):
        picture = Box(cell.x, cell.y, cell.width, cell.height - 12)
        diagram = fold_diagram(kind, picture.height - 2)
        page.centre(diagram, *picture.centre)
        page.paragraph(cell.below(picture.bottom), (Bold(name), "\n", advice), SMALL, "centre")


def _setting_up(kit: Kit) -> Drawing:
    art, guide, world, page = kit.art, kit.art.guide, kit.setting.world, sheets.sheet()
    flow = Flow(page, sheets.head(page, "Set up the game", kit.kicker, art.emblem), BODY, gap=1.8)
    top = flow.take(112)
    page.place(art.board(106, 105).drawing, top.x, top.y)
    art.legend(page, Box(top.x, top.bottom - 6, 112, 5))
    side = Flow(page, Box(top.x + 114, top.y, top.width - 114, top.height), TABLE, gap=1.8)
    side.heading("What is hidden")
    side.paragraph(f"Each {kit.setting.words.cell.one} holds exactly one of these.", NOTE)
    side.entry(art.icons[world.hidden], (Bold(f"{art.quarry}. "), rule_of(art, world.hidden)))
    for content in (*world.visible, EMPTY):
        side.entry(art.icons[content], (Bold(f"{art.tally(content)}. "), rule_of(art, content)))
    flow.style = TABLE
    flow.callout(guide.board_note, "map", GREEN, CREAM)
    left, right = Box(0, flow.y + 2, 108, 86), Box(114, flow.y + 2, 82, 86)
    steps = Flow(page, left, TABLE, gap=1.8)
    steps.heading("At the table")
    last = (
        "The GM takes the booklet, the cards and the envelopes."
        if kit.has_gm
        else "Put the cards, the envelopes, the question index and the shut answer book within reach."
    )
    steps.steps([*guide.setup, last])
    steps.paragraph(
        (
            Bold("Levels. "),
            "Starting facts: "
            + ", ".join(f"{level} {facts}" for level, facts in LEVELS.items())
            + ". Players may pick different ones.",
        )
    )
    titles = Flow(page, right)
    titles.heading("Topics")
    titles.table(
        [Column("", 25, style=STRONG.sized(9)), Column()], [(name, topic.topic) for name, topic in topics(kit)], air=2.6
    )
    page.paragraph(Box(0, flow.box.bottom - 11, page.width, 11), f"{guide.ours} {UNOFFICIAL}", NOTE)
    kit.foot(page, "Start here, page 2 of 2")
    return page
