"""Research cards that fold shut, and the pointer card with which a GM answers in silence."""

from publisher.model.records import Topic
from publisher.pages.dealt_game import Kit
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.folds import face_label, z_card
from publisher.paper.ornaments import badge
from publisher.paper.pdf import Document, Page
from publisher.paper.text import Rich
from publisher.paper.theme import BODY, CUT, FRAME, GREEN, HEADING, INK, KICKER, OUTLINE, RUST, SMALL, STRONG

_POINTER = Box(68, 195, 127.8, 47)


def clue_cards(kit: Kit) -> Document:
    page = sheets.sheet()
    body = sheets.head(page, "Research cards", kit.kicker, "book")
    cards = Box(0.2, body.y, body.width - 0.4, 174 if kit.has_gm else 198)
    for topic, strip in zip(kit.record.research, cards.rows(len(kit.record.research)), strict=True):
        _research_card(page, strip, topic, kit)
    steps: list[Rich] = [
        "Cut out the six strips in one block.",
        "Fold the right third over the clues (dashes), then the left third to the back (dots and dashes).",
        "Cut the folded block into six cards. Each shows its letter and hides its clue.",
    ]
    if kit.has_gm:
        _pointer(page, _POINTER, kit)
        Flow(page, Box(0, _POINTER.y + 1, 64, _POINTER.height), SMALL).steps([*steps, "Cut out the pointer card."])
    else:
        Flow(page, body.below(cards.bottom + 4)).steps(
            ["Keep a blank sheet over the middle column as you work.", *steps]
        )
    kit.foot(page, "Clue cards", ruler=True)
    return kit.document("secret/clue-cards.pdf", "Clue cards", [Page(page, "Research cards")])


def _research_card(page: Drawing, strip: Box, topic: Topic, kit: Kit) -> None:
    secret = Drawing(strip.width / 3 - 8, strip.height - 5)
    secret.text(0, 2.6, f"RESEARCH {topic.label}", KICKER)
    secret.paragraph(secret.box.below(4), kit.say(topic), BODY.sized(11), middle=True)
    label = face_label(page, z_card(page, strip, secret, upside_down=not kit.has_gm), 18)
    badge(page, label.x + 5, label.centre[1], topic.label, 4.6)
    title = Box(label.x + 12, label.y, label.width - 12, label.height)
    page.paragraph(title, kit.title(topic), HEADING.sized(11), middle=True)
    page.rectangle(strip, CUT)


def _pointer(page: Drawing, box: Box, kit: Kit) -> None:
    art = kit.art
    page.rectangle(box, CUT)
    page.text(box.x + 3, box.y + 5, "POINTER CARD", KICKER)
    page.text(box.right - 3, box.y + 5, "Hold it behind the player’s screen, and point.", SMALL, "right")
    counts, names = box.inset(3).below(box.y + 7.5).rows(2, 1.6)
    for count, cell in enumerate(counts.columns(7, 1.6)):
        page.rectangle(cell, FRAME, radius=2)
        page.label(*cell.centre, str(count), HEADING.sized(26).inked(INK))
    answers = [(art.icon_of(ask), art.name_of(ask), INK) for ask in kit.setting.askable]
    answers += [("tick", "right", GREEN), ("cross", "wrong", RUST)]
    for (icon, name, ink), cell in zip(answers, names.columns(len(answers), 1.6), strict=True):
        page.rectangle(cell, OUTLINE, radius=2)
        page.icon(cell.centre[0], cell.y + 5.6, icon, 8, ink)
        page.paragraph(cell.inset(0.6, 0).below(cell.y + 10), name, STRONG.sized(7.5), "centre", middle=True)
