"""The eighteen town cards, in our own words."""

from typing import NamedTuple

from publisher.pages.components.inks import paled
from publisher.pages.components.pieces import cutting_sheet
from publisher.pages.dealt_game import Kit
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import double_frame
from publisher.paper.pdf import Page
from publisher.paper.text import Bold
from publisher.paper.theme import GREEN, HAIRLINE, HEADING, INK, KICKER, NAVY, OCHRE, RUST, TABLE
from publisher.paper.tokens import cut_grid

CARD_WIDTH, CARD_HEIGHT = 61.0, 36.0

_NOW, _ALWAYS, _ONCE, _END = "Use now", "Keep: always", "Keep: use once", "Keep: scores at the end"
_INKS = {_NOW: RUST, _ALWAYS: NAVY, _ONCE: OCHRE, _END: GREEN}
_TERRAINS = (
    ("rainforest", "palm", "Rainforest Protectors"),
    ("swamp", "reeds", "Swamp Stewards"),
    ("hills", "sunrise", "Hill Guardians"),
)


class _Card(NamedTuple):
    name: str
    kind: str
    icon: str
    effect: str
    copies: int = 1


_CARDS = (
    _Card("Town Elder", _NOW, "book", "Research a second topic, for no time. Name both before you read either.", 2),
    _Card(
        "Messenger",
        _NOW,
        "envelope",
        "Place one extra sighting, timed for the sighting phase that the leader is on or comes to next.",
        2,
    ),
    _Card("Pathfinder", _ALWAYS, "compass", "Each of your surveys by foot costs 2 time.", 2),
    _Card("Trailblazer", _ONCE, "footprints", "One survey by foot costs 1 time.", 2),
    *(
        _Card(f"{terrain.capitalize()} Expert", _ONCE, "camera", f"One camera trap in the {terrain} costs 2 time.")
        for terrain, _, _ in _TERRAINS
    ),
    *(
        _Card(name, _END, icon, f"1 more point for each of your right sightings in the {terrain}.")
        for terrain, icon, name in _TERRAINS
    ),
    _Card("Birders", _END, "parrot", "1 more point for each of your right lory sightings."),
    _Card("Marsupial Conservationists", _END, "koala", "1 more point for each of your right cuscus sightings."),
    _Card("Invasive Toad Fighters", _END, "frog", "2 more points for each of your right toad sightings."),
    _Card("Predator Preservation Group", _END, "snake", "3 more points if your python sighting is right."),
)


def town_cards_page(kit: Kit) -> Page:
    page, flow = cutting_sheet(kit, "Town cards")
    flow.paragraph(
        (
            Bold("Cut along every line. "),
            "Their backs stay blank. The board has places for the deck and four face-up cards.",
        )
    )
    deck = [face for card in _CARDS for face in [_face(card)] * card.copies]
    box = flow.take(6 * CARD_HEIGHT).inset((page.width - 3 * CARD_WIDTH) / 2, 0)
    for face, cell in zip(deck, cut_grid(page, box, 3, 6), strict=True):
        page.place(face, cell.x, cell.y)
    return Page(page, "Town cards")


def _face(card: _Card) -> Drawing:
    face, ink = Drawing(CARD_WIDTH, CARD_HEIGHT), paled(_INKS[card.kind])
    double_frame(face, face.box.inset(1.8), paled(ink, 0.6))
    face.text(5, 7.6, card.kind.upper(), KICKER.sized(7).inked(ink))
    face.text(5, 12.6, card.name, HEADING.inked(ink), width=CARD_WIDTH - 10)
    face.line(5, 14.6, CARD_WIDTH - 5, 14.6, HAIRLINE)
    face.icon(10.5, 23.8, card.icon, 11, paled(ink, 0.5))
    face.paragraph(Box(18.5, 15.3, CARD_WIDTH - 22.5, 17), card.effect, TABLE.inked(paled(INK)), middle=True)
    return face
