"""Cuts fonts/NotoEmoji-Icons.ttf from the full font: python scripts/subset_icons.py NotoEmoji-Medium.ttf"""

import math
import sys

from draw_marks import draw_marks
from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from publisher.files import shipped
from publisher.paper.icons import ICONS, SOURCES

font = TTFont(sys.argv[1], recalcTimestamp=False)
cutter = subset.Subsetter(
    subset.Options(layout_features=[], hinting=False, name_IDs=["*"], drop_tables=["vhea", "vmtx", "GSUB", "STAT"])
)
cutter.populate(unicodes=SOURCES.values())
cutter.subset(font)
glyphs = font.getBestCmap()

# The font's own ring has a highlight and looks like a planet. Ours, for an empty cell, is dashed.
pen = TTGlyphPen(None)
for dash in range(8):
    arc = [math.radians(45 * dash + step) for step in range(-15, 16, 5)]
    outline = [(1120, angle) for angle in reversed(arc)] + [(930, angle) for angle in arc]
    first, *rest = (
        (round(1300 + reach * math.cos(angle)), round(700 + reach * math.sin(angle))) for reach, angle in outline
    )
    pen.moveTo(first)
    for point in rest:
        pen.lineTo(point)
    pen.closePath()
ring = glyphs[SOURCES[ord(ICONS["circle"])]]
font["glyf"][ring] = pen.glyph()
font["hmtx"][ring] = (2600, 180)

font["cmap"].tables = [table for table in font["cmap"].tables if table.format == 4]
for table in font["cmap"].tables:
    table.cmap = {ours: glyphs[theirs] for ours, theirs in SOURCES.items()}
draw_marks(font)
font.save(shipped("fonts") / "NotoEmoji-Icons.ttf")
