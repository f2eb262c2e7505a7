"""Copies layouts/marks/*.svg into the icon font: python scripts/draw_marks.py

As glyphs, marks cost nothing to load, take any ink, and can stand in a line of text.
"""

from pathlib import Path

from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from publisher.files import shipped
from publisher.paper.fonts import Face
from publisher.paper.icons import ICONS, MARKS
from publisher.paper.picture_files import SIDE, read_picture

_ADVANCE, _ACROSS, _MIDDLE = 2600, 2340, complex(1300, 700)
"""In font units, and the same as the emoji's."""


def draw_marks(font: TTFont) -> None:
    for name in MARKS:
        code = ord(ICONS[name])
        # The font stores no names for its glyphs. This is the one that it is given on reading.
        own = f"uni{code:04X}"
        glyph = font["glyf"][own] = _outline(shipped("layouts") / "marks" / f"{name}.svg").glyph()
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][own] = (_ADVANCE, glyph.xMin)
        for table in font["cmap"].tables:
            table.cmap[code] = own
    font.setGlyphOrder(font["glyf"].glyphOrder)


def _outline(path: Path) -> TTGlyphPen:
    def placed(point: complex) -> tuple[float, float]:
        point = _MIDDLE + (point / SIDE - complex(0.5, 0.5)).conjugate() * _ACROSS
        return point.real, point.imag

    outline = TTGlyphPen(None)
    pen = Cu2QuPen(outline, max_err=3)
    for shape in read_picture(path):
        if shape.fill != 0 or shape.stroke is not None:
            raise SystemExit(f"{path}: a mark is black shapes with holes. Turn strokes into paths, and cut white out.")
        for curves, _ in shape.strokes:
            pen.moveTo(placed(curves[0][0]))
            for curve in curves:
                pen.curveTo(*map(placed, curve[1:]))
            pen.closePath()
    return outline


if __name__ == "__main__":
    file = shipped("fonts") / f"{Face.ICONS}.ttf"
    icons = TTFont(file, recalcTimestamp=False)
    draw_marks(icons)
    icons.save(file)
