"""Research cards that fold shut, and the pointer card with which a GM answers in silence."""

from publisher.model.records import Topic
from publisher.pages.dealt_game import Kit
from publisher.pages.gm_guide import pointer_card
from publisher.pages.rules_panel import research_name
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.folds import face_label, z_card
from publisher.paper.ornaments import badge
from publisher.paper.pdf import Document, Page
from publisher.paper.theme import BODY, CUT, HEADING, KICKER, PRIMARY, SMALL, TINY
from publisher.translation import _

CARD_CUTS = 4 + 5 + 4
"""Round the block, between its six cards, and round the pointer card."""

_GREEN = PRIMARY.lightened(0.6)


def clue_cards(kit: Kit) -> Document:
    page, title = sheets.sheet(), _("Research cards")
    body = sheets.head(page, title, kit.kicker, "book")
    cards = Box(0.2, body.y, body.width - 0.4, 174)
    for topic, strip in zip(kit.record.research, cards.rows(len(kit.record.research)), strict=True):
        _research_card(page, strip, topic, kit)
    pointer, top = pointer_card(kit.art), cards.bottom + 4
    page.place(pointer, cards.right - pointer.width, top)
    Flow(page, Box(0, top + 1, 64, pointer.height), SMALL).steps(
        [
            _("Cut out the six strips in one block."),
            _("Fold the right third over the clues (dashes), then the left third to the back (dots and dashes)."),
            _("Cut the folded block into six cards, and clip each shut."),
            _("Cut out the pointer card."),
        ]
    )
    kit.foot(page, title, ruler=True)
    return kit.document("secret/clue-cards.pdf", title, [Page(page, title)])


def _research_card(page: Drawing, strip: Box, topic: Topic, kit: Kit) -> None:
    secret = Drawing(strip.width / 3 - 8, strip.height - 5)
    secret.text(0, 2.6, research_name(topic).upper(), KICKER)
    secret.paragraph(secret.box.below(4), kit.say(topic), BODY.sized(11), middle=True)
    label = face_label(page, z_card(page, strip, secret), 20, _GREEN)
    badge(page, label.x + 5, label.y + 5.8, topic.label, 4.2)
    title = Box(label.x + 12, label.y, label.width - 12, 11.6)
    page.paragraph(title, kit.title(topic), HEADING.sized(11), middle=True)
    page.label(label.centre[0], label.bottom - 1.2, kit.record.code, TINY)
    page.rectangle(strip, CUT)
