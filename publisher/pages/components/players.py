"""The four players' colours and marks."""

from collections.abc import Mapping
from dataclasses import dataclass

from publisher.pages.art import Art
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import badge
from publisher.paper.theme import PLAYER_INKS, PLAYER_TINTS, WHITE, Ink
from publisher.tabletop.setting import SEAT_SIDES


@dataclass(frozen=True)
class Player:
    side: str
    name: str
    ink: Ink
    tint: Ink
    icon: str
    """With none, the name's first letter serves."""

    def draw_mark(self, page: Drawing, x: float, y: float, radius: float) -> None:
        """A solid disc, which nothing shows through."""
        badge(page, x, y, "" if self.icon else self.name[0], radius, self.ink)
        if self.icon:
            page.icon(x, y, self.icon, max(2.9, 1.45 * radius), WHITE)


def players_of(art: Art, icons: Mapping[str, str] | None = None) -> list[Player]:
    return [
        Player(side, art.seat_names[side], ink, tint, icons[side] if icons else "")
        for side, ink, tint in zip(SEAT_SIDES, PLAYER_INKS, PLAYER_TINTS, strict=True)
    ]
