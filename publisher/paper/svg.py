"""Paints a drawing as SVG. Letters and icons are outlines, so the file needs none of our fonts."""

from collections.abc import Mapping, Sequence
from functools import cache
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, tostring

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from publisher.files import shipped
from publisher.paper.drawing import Drawing, Path, Placed, Text
from publisher.paper.fonts import Face, width_in_ems
from publisher.paper.theme import JOURNAL, Ink, type_ink
from publisher.translation import language

_POINTS_TAKEN = {"M": 1, "L": 1, "C": 3, "Z": 0}


Readings = Mapping[Drawing, Sequence[str]]
"""What a screen reader says in place of some of the drawings within a picture, such as a map."""


def drawing_svg(drawing: Drawing, title: str, ink: str, stamp: str, readings: Readings | None = None) -> bytes:
    """One unit is a millimetre. Each line of text keeps its words as a label, for searches and screen readers."""
    width, height = _number(drawing.width), _number(drawing.height)
    root = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "xmlns:xlink": "http://www.w3.org/1999/xlink",
            "width": f"{width}mm",
            "height": f"{height}mm",
            "viewBox": f"0 0 {width} {height}",
            "role": "graphics-document",
            "lang": language(),
            "stroke-linecap": "round",
            "stroke-linejoin": "round",
        },
    )
    SubElement(root, "title").text = title
    SubElement(root, "metadata").text = stamp
    painter = _Painter(SubElement(root, "defs"), ink == "saver", readings or {})
    SubElement(root, "rect", width=width, height=height, fill="#ffffff")
    painter.paint(drawing, root)
    svg: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return svg


class _Painter:
    def __init__(self, definitions: Element, saver: bool, readings: Readings) -> None:
        self._readings = readings
        self._definitions = definitions
        self._saver = saver
        self._palette = JOURNAL
        self._glyphs: dict[tuple[Face, str], str] = {}

    def paint(self, drawing: Drawing, parent: Element) -> None:
        if drawing.clipped:
            raise NotImplementedError("No picture has a clipped drawing.")
        outer = self._palette
        if drawing.motif not in (None, outer.motif):
            return
        self._palette = drawing.palette or outer
        for mark in drawing.marks:
            if isinstance(mark, Text):
                self._text(mark, parent)
            elif isinstance(mark, Path):
                self._path(mark, parent)
            elif isinstance(mark, Placed):
                self._placed(mark, parent)
            else:
                raise NotImplementedError(f"No picture has a {type(mark).__name__}.")
        self._palette = outer

    def _placed(self, mark: Placed, parent: Element) -> None:
        group = SubElement(parent, "g", transform=_transform(mark))
        self.paint(mark.drawing, group)
        if mark.drawing in self._readings:
            group.set("aria-hidden", "true")
            for inner in group.iter():
                inner.attrib.pop("role", None)
                inner.attrib.pop("aria-label", None)
            for sentence in self._readings[mark.drawing]:
                SubElement(parent, "g", {"role": "img", "aria-label": sentence})

    def _path(self, mark: Path, parent: Element) -> None:
        points = (f"{_number(x)} {_number(y)}" for x, y in mark.points)
        outline = "".join(each + " ".join(next(points) for _ in range(_POINTS_TAKEN[each])) for each in mark.commands)
        path = SubElement(parent, "path", d=outline, fill=self._colour(mark.fill) if mark.fill else "none")
        if pen := mark.pen:
            path.attrib |= {"stroke": self._colour(pen.ink), "stroke-width": _number(pen.width)}
            if pen.dash:
                path.set("stroke-dasharray", " ".join(map(_number, pen.dash)))

    def _text(self, mark: Text, parent: Element) -> None:
        style, face = mark.style, mark.style.face
        units = _font(face)["head"].unitsPerEm
        scale = f"{style.em / units:.7f}"
        transform = f"matrix({scale} 0 0 -{scale} {_number(mark.x)} {_number(mark.baseline)})"
        group = SubElement(parent, "g", transform=transform, fill=self._colour(type_ink(style, self._saver)))
        if label := mark.reads if face is Face.ICONS else mark.text:
            group.attrib |= {"role": "img", "aria-label": label}
        x = 0.0
        for character in mark.text:
            if not character.isspace():
                SubElement(group, "use", {"xlink:href": f"#{self._glyph(face, character)}", "x": f"{x:.0f}"})
            x += (width_in_ems(character, face) + style.tracking) * units

    def _glyph(self, face: Face, character: str) -> str:
        if (face, character) not in self._glyphs:
            # Named for what it is, so that two pictures can be pasted into one web page.
            name = self._glyphs[face, character] = f"{face.name.lower()}-{ord(character):x}"
            SubElement(self._definitions, "path", id=name, d=_outline(face, character))
        return self._glyphs[face, character]

    def _colour(self, ink: Ink) -> str:
        return f"#{round(255 * ink.saver_grey) * 0x010101 if self._saver else self._palette.rgb(ink):06x}"


@cache
def _font(face: Face) -> TTFont:
    return TTFont(BytesIO((shipped("fonts") / f"{face}.ttf").read_bytes()))


@cache
def _outline(face: Face, character: str) -> str:
    glyphs = _font(face).getGlyphSet()
    pen = SVGPathPen(glyphs, ntos=_number)
    glyphs[_font(face).getBestCmap()[ord(character)]].draw(pen)
    return str(pen.getCommands())


def _transform(mark: Placed) -> str:
    x, y = mark.drawing.box.centre
    if not mark.turn and mark.scale == 1:
        return f"translate({_number(mark.x - x)} {_number(mark.y - y)})"
    return (
        f"translate({_number(mark.x)} {_number(mark.y)}) rotate({_number(mark.turn)}) scale({mark.scale:.5f}) "
        f"translate({_number(-x)} {_number(-y)})"
    )


def _number(value: float) -> str:
    # Adding zero turns -0.0 into 0.0.
    return f"{round(value, 2) + 0.0:g}"
