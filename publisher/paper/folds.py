"""Strips that fold in a Z, so that a secret printed on one side ends up between two patterned panels.

| face | secret | cover | tab      The cover folds onto the secret; the face folds behind it.
"""

import math

from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import double_frame, security_pattern
from publisher.paper.theme import CUT, FOLD, FOLD_BACK, HAIRLINE, OUTLINE, PRIMARY, TINY, WHITE, Ink
from publisher.translation import _

TAB = 9.0
STICKER_CLEARANCE = 3.2


def z_card(page: Drawing, box: Box, secret: Drawing) -> Box:
    """Draws all but the cuts, and returns the face."""
    face, middle, cover = box.columns(3)
    page.line(middle.x, box.y, middle.x, box.bottom, FOLD_BACK)
    page.line(cover.x, box.y, cover.x, box.bottom, FOLD)
    page.centre(secret, *middle.centre)
    security_pattern(page, cover.inset(2))
    security_pattern(page, face.inset(2))
    return face


def z_envelope(page: Drawing, box: Box, secret: Drawing) -> Box:
    """A Z-card with a tab that wraps round the opening and seals it. Returns the face."""
    body = Box(box.x, box.y, box.width - TAB, box.height)
    face = z_card(page, body, secret)
    middle = body.centre[1]
    tab = [(body.right, middle - 16), (box.right, middle - 11), (box.right, middle + 11), (body.right, middle + 16)]
    page.polygon([(body.x, body.y), (body.right, body.y), *tab, (body.right, body.bottom), (body.x, body.bottom)], CUT)
    page.polyline([tab[0], tab[-1]], FOLD)
    words = Drawing(22, TAB)
    words.label(*words.box.centre, _("wrap and tape"), TINY)
    page.centre(words, body.right + TAB / 2, middle, turn=90)
    return face


def face_label(page: Drawing, face: Box, height: float, ink: Ink = PRIMARY) -> Box:
    """A white label on a patterned face. Returns the room inside it."""
    label = face.inset(6, (face.height - height) / 2)
    double_frame(page, label, ink, WHITE)
    return label.inset(2.4)


def scratch_panel(page: Drawing, box: Box, sticker: float) -> int:
    """An area to tape and paint, with ticks for lining up round stickers. Returns how many cover it."""
    page.rectangle(box, OUTLINE, radius=1.5)
    # A round sticker covers the square inscribed in it, so overlapping ones cover the whole panel.
    columns, rows = (math.ceil(length * math.sqrt(2) / sticker) for length in (box.width, box.height))
    for cell in box.grid(columns, 1):
        for y in (box.y, box.bottom):
            page.line(cell.centre[0], y - 0.7, cell.centre[0], y + 0.7, HAIRLINE)
    return columns * rows
