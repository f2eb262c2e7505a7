"""Takes the slash out of the text fonts' zero: python scripts/plain_zero.py

No code, check letter or final answer uses the letter O, so nothing can be mistaken for it.
"""

import math

from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from publisher.files import shipped
from publisher.paper.fonts import Face

for face in (Face.REGULAR, Face.BOLD, Face.ITALIC):
    path = shipped("fonts") / f"{face}.ttf"
    font = TTFont(path, recalcTimestamp=False)
    zero = font["glyf"]["zero"]
    if zero.numberOfContours == 2:
        continue
    # The new counter is the outline itself, shrunk to the extent of the two old ones. An italic is measured upright.
    slant = math.tan(math.radians(-font["post"].italicAngle))
    upright = [(x - slant * y, y) for x, y in zero.coordinates]
    split = zero.endPtsOfContours[0] + 1
    (outer_x, outer_y), (inner_x, inner_y) = zip(*upright[:split], strict=True), zip(*upright[split:], strict=True)
    across = (max(inner_x) - min(inner_x)) / (max(outer_x) - min(outer_x))
    down = (max(inner_y) - min(inner_y)) / (max(outer_y) - min(outer_y))
    left, foot = max(inner_x) + across * min(outer_x), min(inner_y) - down * min(outer_y)

    drawn, pen = RecordingPen(), TTGlyphPen(None)
    zero.draw(drawn, font["glyf"])
    drawn.value = drawn.value[: drawn.value.index(("closePath", ())) + 1]
    drawn.replay(pen)
    # Mirrored, so that it runs the other way round and makes a hole.
    drawn.replay(TransformPen(pen, (-across, 0, slant * (across + down), down, left + slant * foot, foot)))
    font["glyf"]["zero"] = pen.glyph()
    font.save(path)
