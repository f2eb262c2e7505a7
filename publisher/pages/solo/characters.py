"""The three rivals, who are made up: a name, a motto and a face for each strength."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.theme import (
    ACCENT,
    BLUE_TINT,
    FRAME,
    INK,
    OCHRE,
    PANEL,
    PRIMARY,
    PRIMARY_TINT,
    SAND_TINT,
    WHITE,
    Ink,
    Pen,
)
from publisher.translation import N_

_SIZE = 20.0
_LINE, _FINE = Pen(INK, 0.3), Pen(INK, 0.2)
_DARK_HAIR, _GREY_HAIR = Ink(0x33261F, 0.35), Ink(0xE6E4E0, 0.95)


class Character(NamedTuple):
    name: str
    """The same in every language."""
    role: str
    motto: str
    """Both are messages."""
    draw: Callable[[Drawing], None]


def draw_face(page: Drawing, box: Box, character: Character) -> None:
    page.centre(_face(character), *box.centre, scale=min(box.width, box.height) / _SIZE)


@cache
def _face(character: Character) -> Drawing:
    face = Drawing(_SIZE, _SIZE, repeated=True)
    face.circle(10, 10, 9.7, fill=PANEL)
    character.draw(face)
    face.circle(10, 10, 9.7, FRAME)
    return face


def _curve(face: Drawing, pen: Pen | None, fill: Ink | None, start: Point, *rest: Point) -> None:
    """Three points for each bend. A filled curve is closed."""
    bends = [rest[place : place + 3] for place in range(0, len(rest), 3)]
    face.path([[start], *bends, *([[]] if fill else [])], pen, fill)


def _head(face: Drawing, skin: Ink, coat: Ink) -> None:
    shoulders = ((5, 16.2), (7.5, 15.8), (10, 15.8), (12.5, 15.8), (15, 16.2), (15.8, 17.8))
    _curve(face, _LINE, coat, (4.2, 17.8), *shoulders, (12.3, 20.3), (7.7, 20.3), (4.2, 17.8))
    _curve(face, _LINE, skin, (8.6, 14), (8.4, 16), (8.6, 16.6), (10, 17.5), (11.4, 16.6), (11.6, 16), (11.4, 14))
    for x in (5.8, 14.2):
        face.circle(x, 10.7, 0.9, _LINE, skin)
    chin = ((5.7, 13.4), (7.8, 15.3), (10, 15.3), (12.2, 15.3), (14.3, 13.4), (14.1, 9))
    _curve(face, _LINE, skin, (5.9, 9), *chin, (14, 3.8), (6, 3.8), (5.9, 9))
    for x in (8.3, 11.7):
        face.circle(x, 10.3, 0.42, fill=INK)
    _curve(face, _FINE, None, (10, 10.8), (10.8, 12), (10.4, 12.2), (9.7, 12.1))


def _student(face: Drawing) -> None:
    """Freckles, a wide grin, and a cap with a feather."""
    _head(face, Ink(0xFADFC4, 1), SAND_TINT)
    for side in (-1, 1):
        tuft = [(10 + side * across, y) for across, y in ((3.9, 7.4), (5.4, 9), (4.4, 8.9), (4.5, 10), (2.6, 8))]
        face.polygon(tuft, _FINE, ACCENT.lightened(0.6))
        for across, y in ((2.2, 11.6), (3, 11.4), (2.7, 12.1)):
            face.circle(10 + side * across, y, 0.14, fill=ACCENT)
    _curve(face, _LINE, WHITE, (8.3, 12.9), (8.9, 14.7), (11.1, 14.7), (11.7, 12.9))
    _curve(face, _FINE, WHITE, (12.6, 6), (12.4, 3.6), (13.8, 2.6), (15.6, 2.8), (15.8, 4.4), (14.6, 5.8), (12.6, 6))
    face.line(12.6, 6, 15, 3.4, _FINE)
    _curve(face, _LINE, PRIMARY.lightened(0.7), (5.6, 7.9), (5.2, 2.2), (14.4, 2.2), (14.3, 7.7))
    _curve(face, _LINE, PRIMARY_TINT, (2.9, 8.5), (5, 6.2), (10, 6.4), (14.3, 7.7), (10, 8.2), (6, 9), (2.9, 8.5))


def _researcher(face: Drawing) -> None:
    """A side parting, a moustache, and a scarf."""
    _head(face, Ink(0xC99468, 0.92), PRIMARY_TINT)
    face.polygon([(7.7, 15.6), (10, 16.6), (12.3, 15.6), (12.5, 16.7), (10, 18.9), (7.5, 16.7)], _FINE, ACCENT)
    for side in (-1, 1):
        wing = ((1.2, 11.9), (2, 13.2), (3, 12.3), (2.6, 13.8), (1, 13.6), (0, 12.9))
        _curve(face, None, _DARK_HAIR, (10, 12.4), *((10 + side * across, y) for across, y in wing))
        face.line(10 + side * 0.9, 9.4, 10 + side * 2.5, 9.1 + side * 0.25, Pen(INK, 0.4))
    _curve(face, _FINE, None, (9.2, 13.9), (9.7, 14.3), (10.3, 14.3), (10.8, 13.9))
    crown = ((4, 5.6), (6, 3.8), (8, 4.1), (11, 1.8), (16.6, 4), (14.2, 9.8))
    fringe = (
        (13.6, 9),
        (13.4, 8.2),
        (13.2, 7.2),
        (11.4, 7.9),
        (9.2, 7.5),
        (8, 6.5),
        (6.8, 7.2),
        (6.6, 8.6),
        (5.8, 9.8),
    )
    _curve(face, _LINE, _DARK_HAIR, (5.8, 9.8), *crown, *fringe)


def _professor(face: Drawing) -> None:
    """Round spectacles, and a pencil through her bun."""
    face.line(6.4, 2.2, 13.8, 4, Pen(OCHRE, 0.55))
    face.circle(10, 3.3, 2, _LINE, _GREY_HAIR)
    _head(face, Ink(0xEBC5A2, 0.97), BLUE_TINT)
    for side in (-1, 1):
        wave = ((3.6, 3.8), (5.8, 7), (4.3, 10.2), (3.6, 8), (1.4, 8.2), (0, 6.2))
        _curve(face, _LINE, _GREY_HAIR, (10, 4.6), *((10 + side * across, y) for across, y in wave))
        face.circle(10 + side * 1.8, 10.3, 1.4, _LINE)
        face.circle(10 + side * 4.3, 12.1, 0.45, fill=ACCENT)
    face.line(9.6, 10.1, 10.4, 10.1, _LINE)
    _curve(face, _LINE, None, (8.7, 13.3), (9.6, 13.9), (10.9, 13.7), (11.6, 12.9))
    face.circle(10, 18.2, 0.65, _FINE, ACCENT)


CHARACTERS = {
    "student": Character("Pip Quillfeather", N_("The Student"), N_("“I only got lost twice today!”"), _student),
    "researcher": Character("Dr Marlo Fernwhistle", N_("The Researcher"), N_("“Slowly, surely, first.”"), _researcher),
    "professor": Character("Prof. Oda Thistlewick", N_("The Professor"), N_("“Do take your time, dear.”"), _professor),
}
