"""Small pictures of folded paper, standing on edge and seen from a little above."""

from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import CUT, FOLD, FOLD_BACK, GREEN_TINT, INK, RUST_TINT, SMALL, STONE, TINY, WHITE, Pen

# Each panel, from far to near: its two ends on the table, its tint and its name.
_PANELS = {
    "z": [
        ((4, 0), (21, 5), GREEN_TINT, "label"),
        ((21, 5), (38, 0), RUST_TINT, "secret"),
        ((38, 0), (52, 7), STONE, "pattern"),
    ],
    "roll": [
        ((7, 0), (20, 5), RUST_TINT, "facts"),
        ((42, 5), (56, 0), GREEN_TINT, "cover"),
        ((20, 5), (42, 5), WHITE, "glossary"),
        ((0, 7), (7, 0), STONE, ""),
    ],
    "pouch": [
        ((14, 0), (42, 2), WHITE, ""),
        ((14, 3), (42, 2), WHITE, ""),
        ((12, 4), (40, 6), WHITE, ""),
        ((12, 7), (40, 6), GREEN_TINT, "page 1"),
    ],
}


def fold_diagram(kind: str, height: float) -> Drawing:
    page, tall = Drawing(56, height), min(height - 7, 26)
    top = (height - tall - 7) / 2
    for (x1, y1), (x2, y2), tint, name in _PANELS[kind]:
        corners = [(x1, top + y1), (x2, top + y2), (x2, top + y2 + tall), (x1, top + y1 + tall)]
        page.polygon(corners, Pen(INK, 0.25), tint)
        page.label((x1 + x2) / 2, top + (y1 + y2 + tall) / 2, name, TINY.inked(INK))
    if kind == "pouch":
        for part in (0.2, 0.65):
            page.line(14, top + 7 + tall * part, 14, top + 7 + tall * (part + 0.15), Pen(INK, 0.6))
    return page


def line_key(page: Drawing, box: Box) -> None:
    meanings = ((CUT, "cut"), (FOLD, "fold with the print inside"), (FOLD_BACK, "fold with the print outside"))
    for (pen, meaning), cell in zip(meanings, box.columns(3, 6), strict=True):
        left, y = cell.centre[0] - (SMALL.width(meaning) + 18) / 2, cell.centre[1]
        page.line(left, y, left + 16, y, pen)
        page.label(left + 18, y, meaning, SMALL, "left")
