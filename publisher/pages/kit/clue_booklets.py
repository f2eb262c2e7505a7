"""One leaflet a seat: a cover, a glossary on the back, and three flaps inside that hide four facts each.

    | flaps | facts, labels | glossary | cover |

The blank margin of the sheet is part of the flaps and of the cover, which is why those two look narrow.
"""

from collections.abc import Sequence

from publisher.dealing.setting import SEAT_SIDES
from publisher.model.world import Fact
from publisher.pages.dealt_game import FACTS_BY_LEVEL, Kit
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import arrow, badge, double_frame, security_pattern
from publisher.paper.pdf import Document, Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold
from publisher.paper.theme import (
    BODY,
    COVER,
    CREAM,
    CUT,
    FOLD,
    FOLD_BACK,
    HEADING,
    KICKER,
    NOTE,
    PLAYER_INKS,
    PLAYER_TINTS,
    SMALL,
    SOFT,
    STRONG,
    TINY,
    Pen,
)
from publisher.proof.guarantees import FACTS_PER_STAGE, STAGES

_FLAP_FOLD, _BACK_FOLD, _COVER_FOLD = 33.0, 108.0, 187.0
_FACTS_WIDTH = 33.5
_LABELS = Box(90.5, 0, 17, sheets.SAFE_SHORT)


def clue_booklets(kit: Kit) -> Document:
    shared = _shared_art(kit)
    pages = []
    for side in SEAT_SIDES:
        page = sheets.sheet(landscape=True)
        page.place(shared, 0, 0)
        facts = kit.record.seats[side].facts
        for stage, row in enumerate(Box(_FLAP_FOLD + 1, 0, _FACTS_WIDTH, page.height).rows(STAGES)):
            panel = _facts(kit, facts[stage * FACTS_PER_STAGE :][:FACTS_PER_STAGE])
            page.centre(panel, *row.centre, turn=0 if kit.has_gm else 180)
        _cover(page, Box(_COVER_FOLD + 4, 0.3, page.width - _COVER_FOLD - 4.3, page.height - 0.6), kit, side)
        pages.append(Page(page, kit.art.seat_names[side]))
    return kit.document("secret/clue-booklets.pdf", "Clue booklets", pages)


def _shared_art(kit: Kit) -> Drawing:
    page = sheets.sheet(landscape=True)
    page.repeated = True
    for x, pen in ((_FLAP_FOLD, FOLD), (_BACK_FOLD, FOLD_BACK), (_COVER_FOLD, FOLD_BACK)):
        page.line(x, 0, x, page.height, pen)
    levels = list(FACTS_BY_LEVEL)
    for stage, row in enumerate(_LABELS.rows(STAGES)):
        page.rectangle(
            Box(_FLAP_FOLD + 1, row.y + 2.5, row.right - _FLAP_FOLD - 1.5, row.height - 5), fill=CREAM, radius=2
        )
        security_pattern(page, Box(0, row.y + 3.5, _FLAP_FOLD - 1.5, row.height - 7))
        if stage:
            page.icon(2, row.y, "scissors", 3.6)
            page.line(4.5, row.y, _FLAP_FOLD, row.y, CUT)
        x, y = row.centre
        badge(page, x, y - 12, str(stage + 1), 4)
        page.paragraph(
            Box(row.x - 0.5, y - 5, row.width + 0.5, 14), "\n".join(levels[stage + 1 :]), STRONG.sized(7.5), "centre"
        )
        arrow(page, (x + 5, y + 12), (x - 5, y + 12), SOFT)
        page.label(x, y + 16, "lift to read", TINY)
    _glossary(page, Box(_BACK_FOLD + 4, 0.5, _COVER_FOLD - _BACK_FOLD - 8, page.height - 1), kit)
    return page


def _facts(kit: Kit, facts: Sequence[Fact]) -> Drawing:
    panel = Drawing(_FACTS_WIDTH, 56)
    for (cell, content), row in zip(facts, panel.box.rows(FACTS_PER_STAGE), strict=True):
        kit.art.mark(panel, (3.3, row.centre[1]), content, 5.6)
        sentence = (Bold(f"{kit.art.cell_word} {cell}"), " has\n", Bold(f"no {kit.art.name_of(content)}."))
        panel.paragraph(Box(7.2, row.y, row.width - 7.2, row.height), sentence, BODY, middle=True)
    return panel


def _glossary(page: Drawing, box: Box, kit: Kit) -> None:
    flow = Flow(page, box)
    flow.heading("What the clues mean", "book")
    flow.paragraph(f"Seen from the dot, the dark {kit.art.words.cell.many} fit the word.", NOTE)
    terms = kit.art.glossary()
    for term, row in zip(terms, flow.rest.rows(len(terms)), strict=True):
        page.line(row.x, row.y, row.right, row.y)
        page.centre(term.diagram, row.x + 12, row.centre[1])
        text = Box(row.x + 26, row.y + 1, row.width - 26, row.height - 2)
        page.paragraph(text, (Bold(term.word), "\n", term.meaning), SMALL.sized(8.5), middle=True)


def _cover(page: Drawing, box: Box, kit: Kit, side: str) -> None:
    art, seat = kit.art, SEAT_SIDES.index(side)
    ink, middle = PLAYER_INKS[seat], box.centre[0]
    double_frame(page, box, ink)
    flow = Flow(page, box.inset(4, 7), SMALL)
    flow.paragraph(art.game_title.replace(" for ", " for\n"), HEADING.inked(ink), "centre")
    emblem = flow.take(42).centre
    page.circle(*emblem, 16, Pen(ink, 0.35), PLAYER_TINTS[seat])
    page.icon(*emblem, art.emblem, 21, ink)
    flow.paragraph(art.seat_names[side], COVER.inked(ink), "centre")
    flow.paragraph("CLUE BOOKLET", KICKER, "centre")
    start = kit.record.seats[side].start
    place = flow.take(29)
    if start:
        page.label(middle, place.y + 9, "Your pawn starts in", BODY)
        page.label(middle, place.y + 17, f"{art.cell_word} {start}", HEADING.sized(20).inked(ink))
    else:
        page.label(*place.centre, kit.setting.name, HEADING.sized(16).inked(ink))
    flow.table(
        [Column("Level"), Column("Flaps", 12, "right"), Column("Facts", 12, "right")],
        [(level, str(facts // FACTS_PER_STAGE), str(facts)) for level, facts in FACTS_BY_LEVEL.items()],
    )
    flow.paragraph(
        f"Lift only your level’s flaps, in secret. Each fact is a mark to cross out on your {art.seat_names[side]} "
        "note sheet."
    )
    flow.y = flow.box.bottom - 21
    page.line(flow.box.x, flow.y - 2, flow.box.right, flow.y - 2)
    flow.paragraph(
        (
            Bold("To fold: " if kit.has_gm else "Cover the facts, then "),
            "cut the two short lines, from the paper’s edge as far as the dashes. Fold the three flaps over the "
            "facts. Fold "
            "that panel to the back, then this cover over it.",
        ),
        SMALL.sized(7.5),
    )
    page.label(middle, box.bottom - 5, f"Game {kit.record.code}", TINY)
