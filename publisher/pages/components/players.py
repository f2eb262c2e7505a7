"""The players' colours and marks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from publisher.dealing.setting import SEAT_SIDES
from publisher.pages.dealt_game import Kit
from publisher.paper.drawing import Drawing
from publisher.paper.theme import PLAYER_INKS, PLAYER_TINTS, SMALLEST_TYPE, STRONG, Ink, Pen
from publisher.translation import _, pgettext


@dataclass(frozen=True)
class Player:
    side: str
    name: str
    ink: Ink
    tint: Ink
    icon: str
    """With none, the side's compass letter serves."""

    def draw_mark(self, page: Drawing, x: float, y: float, radius: float) -> None:
        draw_disc(page, x, y, radius, self.ink, self.tint, "" if self.icon else _compass_letter(self.side))
        if self.icon:
            page.icon(x, y, self.icon, max(2.9, 1.35 * radius))


def draw_disc(page: Drawing, x: float, y: float, radius: float, ink: Ink, tint: Ink, text: str) -> None:
    """A coloured ring round black text."""
    ring = radius / 6
    page.circle(x, y, radius - ring / 2, Pen(ink.lightened(0.6), ring), tint)
    page.label(x, y, text, STRONG.sized(max(SMALLEST_TYPE, (3.3 if len(text) == 1 else 2.2) * radius)))


def every_seat(kit: Kit, icons: Mapping[str, str] | None = None) -> list[Player]:
    """A seat keeps its colour, however many play."""
    return [
        Player(side, kit.art.seat_names[side], ink, tint, icons[side] if icons else "")
        for side, ink, tint in zip(SEAT_SIDES, PLAYER_INKS, PLAYER_TINTS, strict=True)
    ]


def seated(kit: Kit, seats: list[Player]) -> list[Player]:
    return [seat for seat in seats if seat.side in kit.sides]


def with_pawns(kit: Kit, seats: list[Player]) -> list[Player]:
    """The solo rival has no seat, but it moves."""
    rival = replace(seats[0], name=_("Rival"), icon="person")
    return [*seated(kit, seats), *[rival] * (kit.mode.has_rival)]


def _compass_letter(side: str) -> str:
    return {
        "north": pgettext("compass", "N"),
        "east": pgettext("compass", "E"),
        "south": pgettext("compass", "S"),
        "west": pgettext("compass", "W"),
    }[side]
