"""Small pictures of folded paper, standing on edge and seen from a little above."""

from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import (
    ACCENT_TINT,
    CUT,
    FOLD,
    FOLD_BACK,
    HAIRLINE,
    INK,
    PANEL,
    PRIMARY_TINT,
    STONE,
    TABLE,
    TINY,
    WHITE,
    Pen,
)
from publisher.translation import N_, _

# Each panel, from far to near: its two ends on the table, its tint and its name.
# Translators: the parts of a folded sheet, in a small picture. At most 8 letters.
_PANELS = {
    "z": [
        ((4, 0), (21, 5), PRIMARY_TINT, N_("label")),
        ((21, 5), (38, 0), ACCENT_TINT, N_("secret")),
        ((38, 0), (52, 7), STONE, N_("pattern")),
    ],
    "roll": [
        ((11, 0), (23, 7), ACCENT_TINT, N_("facts")),
        ((42, 7), (56, 0), PRIMARY_TINT, N_("cover")),
        ((23, 7), (42, 7), WHITE, N_("glossary")),
        ((0, 4), (11, 0), STONE, N_("flaps")),
    ],
    "pouch": [
        ((14, 0), (42, 2), WHITE, ""),
        ((14, 3), (42, 2), WHITE, ""),
        ((12, 4), (40, 6), WHITE, ""),
        ((12, 7), (40, 6), PRIMARY_TINT, N_("page 1")),
    ],
}


def fold_diagram(kind: str, height: float) -> Drawing:
    page, tall = Drawing(56, height), min(height - 7, 26)
    top = (height - tall - 7) / 2
    for (x1, y1), (x2, y2), tint, name in _PANELS[kind]:
        corners = [(x1, top + y1), (x2, top + y2), (x2, top + y2 + tall), (x1, top + y1 + tall)]
        page.polygon(corners, Pen(INK, 0.25), tint)
        page.label((x1 + x2) / 2, top + (y1 + y2 + tall) / 2, name and _(name), TINY)
    if kind == "pouch":
        for part in (0.2, 0.65):
            page.line(14, top + 7 + tall * part, 14, top + 7 + tall * (part + 0.15), Pen(INK, 0.6))
    return page


def line_key(page: Drawing, box: Box) -> None:
    meanings = ((CUT, _("cut")), (FOLD, _("fold with the print inside")), (FOLD_BACK, _("fold with the print outside")))
    page.rectangle(box.inset(0.1, 0), HAIRLINE, PANEL, radius=1.5)
    y = box.centre[1]
    x = box.centre[0] - (sum(23 + TABLE.width(meaning) for _pen, meaning in meanings) + 7) / 2
    for pen, meaning in meanings:
        page.line(x + 7, y, x + 21, y, pen)
        x = page.label(x + 23, y, meaning, TABLE, "left")
