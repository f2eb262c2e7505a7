"""The four players' colours and marks."""

from collections.abc import Mapping
from dataclasses import dataclass

from publisher.dealing.setting import SEAT_SIDES
from publisher.pages.art import Art
from publisher.pages.components.inks import paled
from publisher.paper.drawing import Drawing
from publisher.paper.theme import PLAYER_INKS, PLAYER_TINTS, STRONG, WHITE, Ink

_ON_DISC = Ink(WHITE.rgb, 0.05)


@dataclass(frozen=True)
class Player:
    side: str
    name: str
    ink: Ink
    tint: Ink
    icon: str
    """With none, the name's first letter serves."""

    def draw_mark(self, page: Drawing, x: float, y: float, radius: float) -> None:
        draw_disc(page, x, y, radius, self.ink, "" if self.icon else self.name[0])
        if self.icon:
            page.icon(x, y, self.icon, max(2.9, 1.45 * radius), _ON_DISC)


def draw_disc(page: Drawing, x: float, y: float, radius: float, ink: Ink, text: str) -> None:
    """White on colour; but black on grey for the ink saver, as these pages have many."""
    page.circle(x, y, radius, fill=paled(ink, 0.78))
    page.label(x, y, text, STRONG.sized(max(7, 3.5 * radius)).inked(_ON_DISC), width=1.6 * radius)


def players_of(art: Art, icons: Mapping[str, str] | None = None) -> list[Player]:
    return [
        Player(side, art.seat_names[side], ink, tint, icons[side] if icons else "")
        for side, ink, tint in zip(SEAT_SIDES, PLAYER_INKS, PLAYER_TINTS, strict=True)
    ]
