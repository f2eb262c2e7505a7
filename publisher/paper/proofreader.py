"""Finds what a printer's reader would mark on a page: overflow, collisions, tiny type, marks off the page.

A fault reads "cause" or "cause: the text concerned", so that a secret page's faults can be told without its text.
"""

import cmath
import math
from collections.abc import Iterable
from typing import NamedTuple

from publisher.paper.drawing import CAP_HEIGHT, Drawing, Path, Placed, Text
from publisher.paper.fonts import Face, unprintable
from publisher.paper.sizes import SAFE_BOX, PaperSize
from publisher.paper.theme import SMALLEST_TYPE

_TOLERANCE = 0.15

_Extent = tuple[float, float, float, float, str]
"""Top, bottom, left and right, then the text that lies there, if any."""


class _Survey(NamedTuple):
    """What one drawing holds, in its own coordinates, with the drawings placed in it."""

    texts: list[_Extent]
    points: list[tuple[float, float]]
    outline: list[_Extent]
    """The box round the points, if there are any."""
    smallest: tuple[float, str]
    faults: list[str]


def faults(page: Drawing, size: PaperSize | None = None) -> list[str]:
    """`size` is the paper's, for a page that is drawn to its edges. Other pages must fit the safe box."""
    return Proofreader().faults(page, size)


class Proofreader:
    """Remembers the drawings that it has read, since a kit's files share most of theirs."""

    def __init__(self) -> None:
        self._surveys: dict[Drawing, _Survey] = {}
        self._tiles: dict[Drawing, list[str]] = {}

    def faults(self, page: Drawing, size: PaperSize | None = None) -> list[str]:
        texts, _, outline, (type_size, smallest_text), found = self._read(page)
        found = list(found)
        room = sorted(size or SAFE_BOX)
        if any(side > most + 0.01 for side, most in zip(sorted((page.width, page.height)), room, strict=True)):
            found.append(f"the page is {page.width} x {page.height} mm")
        if type_size < SMALLEST_TYPE - 0.01:
            found.append(f"text is set at {type_size:.1f} pt: {smallest_text!r}")
        for top, bottom, left, right, text in [*texts, *outline]:
            if min(left, top, page.width - right, page.height - bottom) < -_TOLERANCE:
                where = f"({left:.0f}, {top:.0f}) to ({right:.0f}, {bottom:.0f})"
                found.append(f"print from {where} leaves the {'page' if size else 'safe box'}: {text or 'a line'!r}")
        return found + _collisions(sorted(texts))

    def _survey(self, drawing: Drawing) -> _Survey:
        """Whole pages and rows of tiles are not remembered: they are read once, and a season has thousands."""
        if drawing.tiles:
            return self._read(drawing)
        if drawing not in self._surveys:
            self._surveys[drawing] = self._read(drawing)
        return self._surveys[drawing]

    def _read(self, drawing: Drawing) -> _Survey:
        texts: list[_Extent] = []
        points: list[tuple[float, float]] = []
        found, smallest = list(drawing.overflows), (math.inf, "")
        for mark in drawing.marks:
            if isinstance(mark, Text):
                x, y, text, style, _reads = mark
                if style.size < smallest[0]:
                    smallest = style.size, text
                if unprintable(text, style.face):
                    found.append(f"{style.face} cannot print a character: {text!r}")
                if shown := text.strip():
                    em = style.em
                    bearing = em * 0.15 if style.face is Face.ICONS else 0
                    right = x + style.width(text) - bearing
                    texts.append((y - em * CAP_HEIGHT, y + em * 0.1, x + bearing, right, shown))
            elif isinstance(mark, Path):
                points += mark.points
            else:
                inner = _placed(self._survey(mark.drawing), mark)
                texts += inner.texts
                points += inner.points
                found += inner.faults
                smallest = min(smallest, inner.smallest)
        if drawing.tiles:
            # No tile's text leaves its own width, so the row can stand for them all.
            texts.append((0.3, drawing.height - 0.3, 0, drawing.width, "a row of cells"))
            found += [fault for tile in drawing.tiles for fault in self._tile_faults(tile)]
        return _Survey(texts, points, [_around(points)] if points else [], smallest, found)

    def _tile_faults(self, tile: Drawing) -> list[str]:
        if tile not in self._tiles:
            self._tiles[tile] = self.faults(tile)
        return self._tiles[tile]


def _placed(survey: _Survey, mark: Placed) -> _Survey:
    # Points are complex numbers here, so that one product both turns and scales.
    unit = cmath.rect(mark.scale, math.radians(mark.turn))
    origin = complex(mark.x, mark.y) - unit * complex(*mark.drawing.box.centre)

    def moved(points: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
        return [((point := origin + unit * complex(x, y)).real, point.imag) for x, y in points]

    texts, points = survey.texts, survey.points
    # Under quarter turns, the box round the lines stands for them all.
    if points and (mark.drawing.clipped or not mark.turn % 90):
        outline = survey.outline
        if mark.drawing.clipped:
            texts, outline = _clipped(texts, mark.drawing), _clipped(outline, mark.drawing)
        points = [corner for extent in outline for corner in _corners(extent)]
    elif mark.drawing.clipped:
        texts = _clipped(texts, mark.drawing)
    if mark.turn:
        texts = [_around(moved(_corners(extent)), extent[4]) for extent in texts]
    else:
        x, y, by = origin.real, origin.imag, mark.scale
        texts = [
            (y + top * by, y + foot * by, x + left * by, x + right * by, text) for top, foot, left, right, text in texts
        ]
    smallest = survey.smallest[0] * mark.scale, survey.smallest[1]
    return survey._replace(texts=texts, points=moved(points), outline=[], smallest=smallest)


def _collisions(texts: list[_Extent]) -> list[str]:
    found = []
    for index, (_, bottom, left, right, text) in enumerate(texts):
        for later in range(index + 1, len(texts)):
            top, _, other_left, other_right, other = texts[later]
            if top > bottom - _TOLERANCE:
                break
            if other_left < right - _TOLERANCE and left < other_right - _TOLERANCE:
                found.append(f"two texts collide at ({other_left:.0f}, {top:.0f}): {text!r} and {other!r}")
    return found


def _clipped(extents: Iterable[_Extent], window: Drawing) -> list[_Extent]:
    cut = (
        (max(top, 0), min(bottom, window.height), max(left, 0), min(right, window.width), text)
        for top, bottom, left, right, text in extents
    )
    return [extent for extent in cut if extent[0] <= extent[1] and extent[2] <= extent[3]]


def _corners(extent: _Extent) -> list[tuple[float, float]]:
    return [(x, y) for x in extent[2:4] for y in extent[:2]]


def _around(points: list[tuple[float, float]], text: str = "") -> _Extent:
    across, down = zip(*points, strict=True)
    return min(down), max(down), min(across), max(across), text
