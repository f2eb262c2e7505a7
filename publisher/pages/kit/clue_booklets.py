"""One leaflet a seat: a cover, a glossary on the back, and three flaps inside that hide four facts each.

    | flaps | facts, labels | glossary | cover |

The blank margin of the sheet is part of the flaps and of the cover, which is why those two look narrow.
"""

from collections.abc import Sequence

from publisher.dealing.setting import SEAT_SIDES
from publisher.model.world import Fact
from publisher.pages.dealt_game import FACTS_BY_LEVEL, Kit
from publisher.pages.rules_panel import glossary_panel
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import arrow, badge, double_frame, security_pattern
from publisher.paper.pdf import Document, Page
from publisher.paper.tables import Column
from publisher.paper.text import marked
from publisher.paper.theme import (
    BODY,
    COVER,
    CUT,
    FOLD,
    FOLD_BACK,
    HEADING,
    KICKER,
    PANEL,
    PLAYER_INKS,
    SMALL,
    SOFT,
    STRONG,
    TINY,
)
from publisher.proof.guarantees import FACTS_PER_STAGE, STAGES
from publisher.text.sentences import say_fact
from publisher.translation import _

CUTS_A_BOOKLET = STAGES - 1

_FLAP_FOLD, _BACK_FOLD, _COVER_FOLD = 33.0, 108.0, 187.0
_FACTS_WIDTH = 30.0
_LABELS = Box(90.5, 0, 16.5, sheets.SAFE_SHORT - 5)
"""Just clear of a folded flap, which brings the sheet's margin with it. The ruler goes underneath."""


def clue_booklets(kit: Kit) -> Document:
    shared = _shared_art(kit)
    pages = []
    for side in kit.sides:
        page = sheets.sheet(landscape=True)
        page.place(shared, 0, 0)
        facts = kit.record.seats[side].facts
        for stage, row in enumerate(Box(_FLAP_FOLD + 4.5, 0, _FACTS_WIDTH, _LABELS.height).rows(STAGES)):
            page.centre(_facts(kit, facts[stage * FACTS_PER_STAGE :][:FACTS_PER_STAGE]), *row.centre)
        _cover(page, Box(_COVER_FOLD + 4, 0.3, page.width - _COVER_FOLD - 4.3, page.height - 0.6), kit, side)
        pages.append(Page(page, kit.art.seat_names[side]))
    return kit.document("secret/clue-booklets.pdf", _("Clue booklets"), pages)


def _shared_art(kit: Kit) -> Drawing:
    page = sheets.sheet(landscape=True)
    page.repeated = True
    for x, pen in ((_FLAP_FOLD, FOLD), (_BACK_FOLD, FOLD_BACK), (_COVER_FOLD, FOLD_BACK)):
        page.line(x, 0, x, page.height - (4 if x == _FLAP_FOLD else 0), pen)
    levels = [_(level) for level in FACTS_BY_LEVEL]
    for stage, row in enumerate(_LABELS.rows(STAGES)):
        panel = Box(_FLAP_FOLD + 1, row.y + 2.5, row.right - _FLAP_FOLD - 1.5, row.height - 5)
        page.rectangle(panel, fill=PANEL, radius=2)
        security_pattern(page, Box(0, row.y + 3.5, _FLAP_FOLD - 1.5, row.height - 7))
        if stage:
            page.icon(2, row.y, "scissors", 3.6)
            page.line(4.5, row.y, _FLAP_FOLD, row.y, CUT)
        x = row.centre[0]
        badge(page, x, panel.y + 7, str(stage + 1), 4)
        arrow(page, (x + 5, panel.y + 14), (x - 5, panel.y + 14), SOFT)
        readers = Drawing(panel.height - 19, row.width)
        readers.paragraph(readers.box, "\n".join(levels[stage + 1 :]), STRONG.sized(9), "centre", middle=True)
        page.centre(readers, x, panel.bottom - 1.5 - readers.width / 2, turn=-90)
    ruler = Drawing(_BACK_FOLD + 2, page.height)
    sheets.foot(ruler, "", ruler=True)
    page.place(ruler, 0, 0)
    glossary_panel(page, Box(_BACK_FOLD + 4, 0.5, _COVER_FOLD - _BACK_FOLD - 8, page.height - 1), kit.art)
    return page


def _facts(kit: Kit, facts: Sequence[Fact]) -> Drawing:
    panel = Drawing(_FACTS_WIDTH, 56)
    for fact, row in zip(facts, panel.box.rows(FACTS_PER_STAGE), strict=True):
        panel.icon(2.5, row.centre[1], kit.art.icons[fact[1]], 5)
        text = Box(6.6, row.y, row.width - 6.6, row.height)
        panel.paragraph(text, say_fact(fact, kit.setting.world), STRONG, middle=True)
    return panel


def _cover(page: Drawing, box: Box, kit: Kit, side: str) -> None:
    art, seat = kit.art, SEAT_SIDES.index(side)
    ink, middle = PLAYER_INKS[seat], box.centre[0]
    double_frame(page, box, ink)
    flow = Flow(page, box.inset(4, 7), SMALL)
    page.paragraph(flow.take(11).inset(7, 0), art.game_title, HEADING.inked(ink), "centre")
    art.portrait(page, flow.take(38))
    page.label(*flow.take(11).centre, art.seat_names[side], COVER.inked(ink), width=flow.box.width)
    flow.paragraph(_("Clue booklet").upper(), KICKER, "centre")
    place = flow.take(25)
    if start := kit.record.seats[side].start:
        page.label(middle, place.y + 7, _("Your pawn starts here:"), BODY, width=place.width)
        page.label(middle, place.y + 15, art.cell_name(start), HEADING.sized(20).inked(ink), width=place.width)
    else:
        page.label(*place.centre, art.board_name, HEADING.sized(16).inked(ink), width=place.width)
    flow.table(
        [Column(_("Level")), Column(_("Flaps to lift"), 22, "right")],
        [(_(level), str(facts // FACTS_PER_STAGE)) for level, facts in FACTS_BY_LEVEL.items()],
    )
    flow.paragraph(_("Lift only your level’s flaps, in secret. Each hides four marks to cross out on your note sheet."))
    folding = Box(flow.box.x, flow.box.bottom - 28, flow.box.width, 27)
    page.line(folding.x, folding.y, folding.right, folding.y)
    steps = _(
        "<b>To fold:</b> cut the two short lines, from the paper’s edge as far as the dashes. Fold the three flaps "
        "over the facts. Fold that panel to the back, then this cover over it."
    )
    page.paragraph(folding, marked(steps), SMALL.sized(7.5), middle=True)
    page.label(middle, box.bottom - 5, kit.stamp, TINY)
