"""Turns drawings into PDF operators, which are the same whichever file they go into."""

import hashlib
import math
import re
import struct
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from publisher.paper.boxes import POINTS_PER_MM
from publisher.paper.drawing import Drawing, Path, Placed, Text
from publisher.paper.fonts import Face
from publisher.paper.pdf_fonts import encoded
from publisher.paper.pdf_objects import compressed
from publisher.paper.theme import Ink, Palette, Pen, Style, type_ink

_OPERATORS = {"M": "%.2f %.2f m ", "L": "%.2f %.2f l ", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c ", "Z": "h "}
_PALEST_FOR_PRESS = 0.89
"""A press cannot hold a grey of less than 10%."""
_TEXT = re.compile(r"/([A-Z]+) \S+ Tf <(\w*)>")
_FORM = re.compile(r"/(art\w+) Do")
_PAGES_REMEMBERED = 100
"""Painted drawings are kept as plain text, which for a thick book is too much."""


class Finish(NamedTuple):
    """All that decides how a drawing is painted."""

    saver: bool
    thinnest: float
    """The least line width, in the points of the drawing, which may be scaled. Zero unless it is for a press."""
    palette: Palette


class Content(NamedTuple):
    """A page's or a form's operators, and what a file must hold for them."""

    stream: bytes
    """Compressed at once: as plain text, a long season's pages would take hundreds of MB."""
    codes: dict[Face, tuple[int, ...]]
    forms: list["Form"]


class Form(NamedTuple):
    """Art that a file stores once, however often it shows it."""

    name: str
    bounds: str
    content: Content


class Painter:
    """Remembers what it has painted, since a kit's files share most of theirs. The drawings must not change."""

    def __init__(self) -> None:
        self._pages: dict[tuple[Placed, Finish, str], Content] = {}
        self._painted: dict[Finish, dict[Drawing, str]] = defaultdict(dict)
        self._tiles: dict[Finish, dict[Drawing, str]] = defaultdict(dict)
        self._forms: dict[str, Form] = {}

    def page(self, placed: Placed, finish: Finish, overlay: str = "") -> Content:
        """`overlay` is any operators to follow the drawing's."""
        if (key := (placed, finish, overlay)) not in self._pages:
            if not len(self._pages) % _PAGES_REMEMBERED:
                self._painted.clear()
            self._pages[key] = self._content(f"1 J 1 j\n{self._place(placed, finish, is_page=True)}\n{overlay}")
        return self._pages[key]

    def _content(self, operators: str) -> Content:
        texts = defaultdict(list)
        for face, text in set(_TEXT.findall(operators)):
            texts[face].append(text)
        codes = {Face[face]: _distinct_codes("".join(each)) for face, each in texts.items()}
        forms = [self._forms[name] for name in dict.fromkeys(_FORM.findall(operators))]
        return Content(compressed(operators.encode()), codes, forms)

    def _place(self, placed: Placed, outer: Finish, is_page: bool = False) -> str:
        drawing, x, y, turn, scale = placed
        if drawing.motif not in (None, outer.palette.motif):
            return ""
        finish = Finish(outer.saver, outer.thinnest / scale, drawing.palette or outer.palette)
        painted = self._painted[finish]
        if (operators := painted.get(drawing)) is None:
            operators = self._form(drawing, finish) if drawing.repeated else self._paint(drawing, finish)
            # Whole pages and rows of tiles are painted once, and a season has thousands.
            if drawing.repeated or not (is_page or drawing.tiles):
                painted[drawing] = operators
        width, height = drawing.width * POINTS_PER_MM, drawing.height * POINTS_PER_MM
        clip = f" 0 0 {width:.2f} {-height:.2f} re W n" if drawing.clipped else ""
        return (
            f"q {_turned(turn, scale)} {x * POINTS_PER_MM:.2f} {-y * POINTS_PER_MM:.2f} cm"
            f" 1 0 0 1 {-width / 2:.2f} {height / 2:.2f} cm{clip}\n{operators}\nQ"
        )

    def _form(self, drawing: Drawing, finish: Finish) -> str:
        operators = self._paint(drawing, finish)
        bounds = f"-9 {-drawing.height * POINTS_PER_MM - 9:.2f} {drawing.width * POINTS_PER_MM + 9:.2f} 9"
        # Named by what it shows, so that no file's bytes depend on which others were made with it.
        name = "art" + hashlib.sha256(f"{bounds} {operators}".encode()).hexdigest()[:16]
        if name not in self._forms:
            self._forms[name] = Form(name, bounds, self._content(operators))
        return f"/{name} Do"

    def _paint(self, drawing: Drawing, finish: Finish) -> str:
        lines = []
        for mark in drawing.marks:
            if isinstance(mark, Text):
                lines.append(_text(mark, finish))
            elif isinstance(mark, Path):
                setup, ending = _path_operators(mark.pen, mark.fill, finish)
                lines.append(f"{setup} {_outline(mark)}{ending}")
            else:
                lines.append(self._place(mark, finish))
        if drawing.tiles:
            painted = self._tiles[finish]
            lines += [painted.get(tile) or painted.setdefault(tile, _tile(tile, finish)) for tile in drawing.tiles]
        return "\n".join(lines)


def _distinct_codes(digits: str) -> tuple[int, ...]:
    return tuple(set(struct.unpack(f">{len(digits) // 4}H", bytes.fromhex(digits))))


@lru_cache(256)
def _turned(turn: float, scale: float) -> str:
    cos, sin = (round(ratio(math.radians(turn)) * scale, 5) + 0.0 for ratio in (math.cos, math.sin))
    return f"{cos} {0.0 - sin} {sin} {cos}"


def _tile(tile: Drawing, finish: Finish) -> str:
    """Ends by moving on to the next tile's place."""
    texts = [_text(mark, finish) for mark in tile.marks if isinstance(mark, Text)]
    return " ".join([*texts, f"1 0 0 1 {tile.width * POINTS_PER_MM:.3f} 0 cm"])


def _text(mark: Text, finish: Finish) -> str:
    x, baseline, text, style, reads = mark
    setup, font = _text_operators(style, finish)
    place = f"{x * POINTS_PER_MM:.2f} {-baseline * POINTS_PER_MM:.2f}"
    operators = f"{setup} {place} Td {font} <{encoded(text, style.face)}> Tj ET"
    if style.face is not Face.ICONS:
        return operators
    # The icons are private-use characters in our font, which mean nothing outside the file.
    return f"/Span <</ActualText <FEFF{(reads or ' ').encode('utf-16-be').hex()}>>> BDC {operators} EMC"


@lru_cache(512)
def _text_operators(style: Style, finish: Finish) -> tuple[str, str]:
    """Those before the text's position, and those after it."""
    ink = type_ink(style, finish.saver)
    colour = _colour(finish.palette.rgb(ink), ink.saver_grey, finish.saver)
    return f"BT {colour} {style.tracking * style.size:.2f} Tc", f"/{style.face.name} {style.size:.2f} Tf"


def _outline(path: Path) -> str:
    numbers = [number for x, y in path.points for number in (x * POINTS_PER_MM, -y * POINTS_PER_MM)]
    # Rounding noise in sines must not change a file's bytes.
    return (_template(path.commands) % tuple(numbers)).replace("-0.00", "0.00")


@lru_cache(512)
def _template(commands: str) -> str:
    return "".join(map(_OPERATORS.__getitem__, commands))


@lru_cache(512)
def _path_operators(pen: Pen | None, fill: Ink | None, finish: Finish) -> tuple[str, str]:
    saver, thinnest, palette = finish

    def colour(ink: Ink) -> str:
        is_too_pale = thinnest and _PALEST_FOR_PRESS < ink.saver_grey < 1
        return _colour(palette.rgb(ink), _PALEST_FOR_PRESS if is_too_pale else ink.saver_grey, saver)

    setup = [colour(fill)] if fill else []
    if pen:
        dashes = " ".join(f"{length * POINTS_PER_MM:.2f}" for length in pen.dash)
        width = max(pen.width * POINTS_PER_MM, math.ceil(100 * thinnest) / 100)
        setup.append(f"{colour(pen.ink).upper()} {width:.2f} w [{dashes}] 0 d")
    return " ".join(setup), "B" if pen and fill else "S" if pen else "f" if fill else "n"


@lru_cache(128)
def _colour(rgb: int, grey: float, saver: bool) -> str:
    if saver or not rgb:
        return f"{grey if saver else 0} g"
    return " ".join(f"{channel / 255:.3f}" for channel in rgb.to_bytes(3, "big")) + " rg"
