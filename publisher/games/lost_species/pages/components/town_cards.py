"""The eighteen town cards, in our own words."""

from typing import NamedTuple

from publisher.pages.components.cutting_sheets import cutting_sheet
from publisher.pages.dealt_game import Kit
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import double_frame
from publisher.paper.pdf import Page
from publisher.paper.theme import ACCENT, HAIRLINE, HEADING, INK, KICKER, NAVY, OCHRE, PRIMARY, TABLE
from publisher.paper.tokens import cut_grid
from publisher.translation import N_, _

CARD_WIDTH, CARD_HEIGHT = 61.0, 36.0

# Translators: when a town card works. At most 32 letters.
_NOW, _ALWAYS, _ONCE, _END = N_("Use now"), N_("Keep: always"), N_("Keep: use once"), N_("Keep: scores at the end")
_INKS = {_NOW: ACCENT, _ALWAYS: NAVY, _ONCE: OCHRE, _END: PRIMARY}


class _Card(NamedTuple):
    name: str
    kind: str
    icon: str
    effect: str
    copies: int = 1


_CARDS = (
    _Card(
        N_("Town Elder"), _NOW, "book", N_("Research a second topic, for no time. Name both before you read either."), 2
    ),
    _Card(
        N_("Messenger"),
        _NOW,
        "envelope",
        N_("Place one sighting now, timed for the leader’s current or next sighting phase."),
        2,
    ),
    _Card(N_("Pathfinder"), _ALWAYS, "compass", N_("Each of your surveys by foot costs 2 time."), 2),
    _Card(N_("Trailblazer"), _ONCE, "footprints", N_("One survey by foot costs 1 time."), 2),
    _Card(N_("Rainforest Expert"), _ONCE, "camera", N_("One camera trap in the rainforest costs 2 time.")),
    _Card(N_("Swamp Expert"), _ONCE, "camera", N_("One camera trap in the swamp costs 2 time.")),
    _Card(N_("Hills Expert"), _ONCE, "camera", N_("One camera trap in the hills costs 2 time.")),
    _Card(N_("Rainforest Protectors"), _END, "palm", N_("+1 for each of your right sightings in the rainforest.")),
    _Card(N_("Swamp Stewards"), _END, "reeds", N_("+1 for each of your right sightings in the swamp.")),
    _Card(N_("Hill Guardians"), _END, "sunrise", N_("+1 for each of your right sightings in the hills.")),
    _Card(N_("Birders"), _END, "lory", N_("+1 for each of your right lory sightings.")),
    _Card(N_("Marsupial Conservationists"), _END, "cuscus", N_("+1 for each of your right cuscus sightings.")),
    _Card(N_("Invasive Toad Fighters"), _END, "toad", N_("+2 for each of your right toad sightings.")),
    _Card(N_("Predator Preservation Group"), _END, "python", N_("+3 if your python sighting is right.")),
)


def town_cards_page(kit: Kit) -> Page:
    page, flow = cutting_sheet(kit, _("Town cards"))
    flow.paragraph(_("The backs stay blank. The board has places for the deck and four face-up cards."))
    flow.y += 1
    deck = [face for card in _CARDS for face in [_face(card)] * card.copies]
    box = flow.take(6 * CARD_HEIGHT).inset((page.width - 3 * CARD_WIDTH) / 2, 0)
    for face, cell in zip(deck, cut_grid(page, box, 3, 6), strict=True):
        page.place(face, cell.x, cell.y)
    return Page(page, _("Town cards"))


def _face(card: _Card) -> Drawing:
    face, ink, room = Drawing(CARD_WIDTH, CARD_HEIGHT), _INKS[card.kind], CARD_WIDTH - 10
    double_frame(face, face.box.inset(1.8), ink.lightened(0.72))
    face.text(5, 7.6, _(card.kind).upper(), KICKER.sized(7).inked(INK), width=room)
    face.text(5, 12.6, _(card.name), HEADING.inked(INK), width=room)
    face.line(5, 14.6, CARD_WIDTH - 5, 14.6, HAIRLINE)
    face.icon(10.5, 23.8, card.icon, 11, ink.lightened(0.5))
    face.paragraph(Box(18.5, 15.3, CARD_WIDTH - 22.5, 17), _(card.effect), TABLE, middle=True)
    return face
