"""Small playing pieces on one grid with shared cuts: tokens that fold in half, and pawns that fold into a tent."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import CUT, FOLD_BACK, OUTLINE, PRIMARY, PRIMARY_TINT, TINY, WHITE
from publisher.translation import _

TOKEN = 15.0
"""A token's side, and a pawn's width."""
PAWN_SIDE, PAWN_BASE = 19.0, 9.0
PAWN_LENGTH = 2 * (PAWN_SIDE + PAWN_BASE)


class Token(NamedTuple):
    face: Drawing
    back: Drawing


def cut_grid(page: Drawing, box: Box, columns: int, rows: int) -> list[Box]:
    """Cuts that each run right across the box. Returns the cells in reading order."""
    xs = [box.x + box.width * step / columns for step in range(columns + 1)]
    ys = [box.y + box.height * step / rows for step in range(rows + 1)]
    page.path([[(x, box.y), (x, box.bottom)] for x in xs] + [[(box.x, y), (box.right, y)] for y in ys], CUT)
    return box.grid(columns, rows)


def token_strips(strips: Sequence[Sequence[Token]]) -> Drawing:
    """A strip is folded and glued whole, then snipped into tokens."""
    piece = Drawing(TOKEN * max(map(len, strips)), 2 * TOKEN * len(strips))
    for row, strip in enumerate(strips):
        box = Box(0, 2 * TOKEN * row, TOKEN * len(strip), 2 * TOKEN)
        for token, cell in zip(strip, box.columns(len(strip)), strict=True):
            piece.place(token.face, cell.x, box.y)
            piece.centre(token.back, cell.centre[0], box.y + 1.5 * TOKEN, turn=180)
        cut_grid(piece, box, len(strip), 1)
        piece.line(0, box.y + TOKEN, box.right, box.y + TOKEN, FOLD_BACK)
    return piece


def pawn_row(sides: Sequence[Drawing]) -> Drawing:
    """Each pawn shows its side twice, and stands on two flaps that are glued together."""
    piece = Drawing(TOKEN * len(sides), PAWN_LENGTH)
    box = piece.box
    for side, cell in zip(sides, box.columns(len(sides)), strict=True):
        middle, ridge = cell.centre
        piece.centre(side, middle, ridge - PAWN_SIDE / 2, turn=180)
        piece.centre(side, middle, ridge + PAWN_SIDE / 2)
        # Translators: marks where to put glue. At most 9 letters.
        piece.label(middle, box.bottom - PAWN_BASE / 2, _("glue"), TINY, width=TOKEN - 1)
    cut_grid(piece, box, len(sides), 1)
    piece.path([[(0, y), (box.right, y)] for y in (PAWN_BASE, box.centre[1], box.bottom - PAWN_BASE)], FOLD_BACK)
    return piece


@cache
def folded_strip() -> Drawing:
    """A picture of a strip that is nearly shut."""
    picture = Drawing(28, 15)
    picture.polygon([(1, 12), (21, 12), (27, 5.5), (7, 5.5)], OUTLINE, WHITE)
    picture.polygon([(1, 12), (21, 12), (24, 2), (4, 2)], OUTLINE, PRIMARY_TINT)
    picture.path([[(x, 12), (x + 3, 2)] for x in (6, 11, 16)], CUT)
    return picture


@cache
def folded_pawn() -> Drawing:
    """A picture of a standing pawn."""
    picture = Drawing(28, 19)
    picture.polygon([(16, 18), (22, 13), (19, 1)], OUTLINE, WHITE)
    picture.polygon([(5, 18), (16, 18), (19, 1), (8, 1)], OUTLINE, PRIMARY_TINT)
    picture.circle(12, 9, 2.8, fill=PRIMARY)
    return picture
