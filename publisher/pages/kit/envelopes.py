"""Envelopes for the answer and the conferences. A conference's panel can be made to scratch off."""

from publisher.model.records import Topic
from publisher.model.world import EMPTY
from publisher.pages.dealt_game import Kit
from publisher.pages.rules_panel import cells_holding, conference_name
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.folds import TAB, face_label, scratch_panel, z_envelope
from publisher.paper.pdf import Page
from publisher.paper.theme import ACCENT, BODY, HEADING, INK, KICKER, SMALL, STRONG, TINY
from publisher.translation import _, decimal

CUTS_AN_ENVELOPE = 8
"""Three plain sides, and five cuts along the side with the tab."""

_PANEL = (sheets.SAFE_SHORT - TAB) / 3 - 4


def envelope_sheet(kit: Kit) -> Page:
    page, title = sheets.sheet(), _("Envelopes")
    flow = Flow(page, sheets.head(page, title, kit.kicker, "envelope").inset(0.2, 0), BODY.sized(9), gap=3)
    conferences = kit.record.conferences
    for topic in conferences:
        _conference(page, flow.take(44 if len(conferences) > 1 else 68), topic, kit)
    _answer(page, flow.take(106 if len(conferences) > 1 else 126), kit)
    flow.gap = 1
    flow.steps(
        [
            _("If you like, cover each conference’s panel with clear tape and paint, or with stickers."),
            _("Cut round each envelope. Fold the right panel over the secret (dashes)."),
            _("Fold the label to the back (dots and dashes). Wrap the tab round onto the label’s edge, and tape it."),
        ]
    )
    kit.foot(page, title, ruler=True)
    return Page(page, title)


def _conference(page: Drawing, box: Box, topic: Topic, kit: Kit) -> None:
    name = conference_name(kit, topic)
    secret = Drawing(_PANEL, 34)
    panel = Box((_PANEL - 53.6) / 2, 8, 53.6, 17.9)
    secret.label(_PANEL / 2, 3, name.upper(), KICKER)
    secret.paragraph(panel.inset(1.2, 0.6), kit.say(topic), BODY.sized(10), "centre", middle=True)
    _scratch(secret, panel, kit)
    _seal(page, box, secret, kit, "speech", name, kit.title(topic))


def _answer(page: Drawing, box: Box, kit: Kit) -> None:
    art, solution, name = kit.art, kit.record.solution, _("The answer")
    secret = Drawing(_PANEL, 102)
    secret.label(_PANEL / 2, 2, name.upper(), KICKER)
    secret.place(art.solution_map(_PANEL - 1, 64, solution), 0.5, 6)
    contents = (*kit.setting.world.visible, EMPTY)
    for content, cell in zip(contents, Box(2, 72, _PANEL - 3, 18).grid(2, 3), strict=False):
        art.mark(secret, (cell.x + 2.2, cell.centre[1]), content, 4.4)
        secret.label(cell.x + 5.8, cell.centre[1], cells_holding(kit, content), SMALL, "left", cell.width - 5.8)
    where = art.table_phrases.whereabouts.format(number=kit.setting.hiding_place(solution))
    secret.paragraph(Box(1, 91.5, _PANEL - 2, 10), where, STRONG, "centre", middle=True)
    _seal(page, box, secret, kit, "", name, _("Open only when the game is over"))


def _scratch(secret: Drawing, panel: Box, kit: Kit) -> None:
    count = scratch_panel(secret, panel, kit.sticker)
    # Translators: the count is always more than one.
    caption = _("Paint, or {count} stickers of {size} mm").format(count=count, size=decimal(kit.sticker))
    secret.label(_PANEL / 2, panel.bottom + 4.5, caption, TINY, width=_PANEL)


def _seal(page: Drawing, box: Box, secret: Drawing, kit: Kit, icon: str, name: str, note: str) -> None:
    """With no icon, the label has room for a portrait."""
    label = face_label(page, z_envelope(page, box, secret), 34 if icon else 68, ACCENT)
    middle = label.centre[0]
    if icon:
        page.icon(middle, label.y + 4.6, icon, 7.5, ACCENT)
    else:
        kit.art.portrait(page, Box(label.x, label.y + 1, label.width, 41))
        label = label.below(label.y + 34)
    page.label(middle, label.y + 12.6, name, HEADING.sized(15).inked(INK), width=label.width)
    page.paragraph(Box(label.x, label.y + 16.5, label.width, 8), note, SMALL.sized(8.5), "centre", middle=True)
    page.label(middle, label.bottom - 2, kit.record.code, TINY)
