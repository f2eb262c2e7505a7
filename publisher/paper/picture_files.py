"""Reads our own pictures, which keep to a small part of SVG: groups and paths, in flat colours.

A general reader takes longer to import than a kit takes to paint.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, parse

from publisher.errors import FieldpressError
from publisher.files import naming

SIDE = 100
"""Every picture's viewBox is a square of this many units."""

Curve = tuple[complex, complex, complex, complex]
"""A cubic Bézier curve. Each point is x + yj."""

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")
_POINTS_TAKEN = {"M": 1, "L": 1, "H": 1, "V": 1, "C": 3, "S": 2, "Q": 2, "Z": 0}
_NOT_DRAWN = ("title", "desc", "metadata", "defs", "namedview")


class Stroke(NamedTuple):
    curves: list[Curve]
    closed: bool


class Shape(NamedTuple):
    strokes: list[Stroke]
    fill: int | None
    stroke: int | None
    width: float
    is_detail: bool
    """Left out of a small picture."""


def read_picture(path: Path) -> list[Shape]:
    """From back to front."""
    with naming(path):
        try:
            root = parse(path).getroot()
        except ParseError as error:
            raise FieldpressError(f"broken SVG: {error}.") from error
        if root.get("viewBox") != f"0 0 {SIDE} {SIDE}":
            raise FieldpressError(f'a picture needs viewBox="0 0 {SIDE} {SIDE}".')
        return list(_shapes(root, {"fill": "#000000", "stroke": "none", "stroke-width": "1"}))


def _shapes(element: Element, inherited: Mapping[str, str]) -> Iterator[Shape]:
    tag = element.tag.rpartition("}")[2]
    if tag in _NOT_DRAWN:
        return
    look = {**inherited, **element.attrib, **dict(re.findall(r"([\w-]+)\s*:\s*([^;\s]+)", element.get("style", "")))}
    if tag not in ("svg", "g", "path") or "transform" in look:
        raise FieldpressError(f"a picture has only groups and paths, and no transforms. Make this <{tag}> a path.")
    if tag == "path":
        colours = _colour(look["fill"]), _colour(look["stroke"])
        yield Shape(_strokes(look["d"]), *colours, float(look["stroke-width"]), look.get("class") == "detail")
    for child in element:
        yield from _shapes(child, look)


def _colour(text: str) -> int | None:
    if text == "none":
        return None
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        raise FieldpressError(f"write a colour as #rrggbb or none, not {text!r}.")
    return int(text[1:], 16)


def _strokes(data: str) -> list[Stroke]:
    strokes: list[Stroke] = []
    curves: list[Curve] = []
    here = start = 0j
    for letter, points in _commands(data):
        command = letter.upper()
        if letter.islower():
            points = [here + point for point in points]
        elif command in "HV":
            points = [points[0] + (here.imag * 1j if command == "H" else here.real)]
        end = points[-1] if points else start
        if command == "C":
            curves.append((here, points[0], points[1], end))
        elif command == "S":
            curves.append((here, 2 * here - curves[-1][2] if curves else here, points[0], end))
        elif command == "Q":
            curves.append((here, (here + 2 * points[0]) / 3, (end + 2 * points[0]) / 3, end))
        elif command != "M" and abs(end - here) > 0.01:
            curves.append((here, (2 * here + end) / 3, (here + 2 * end) / 3, end))
        if command in "MZ":
            strokes.append(Stroke(curves, command == "Z"))
            curves, start = [], end
        here = end
    return [stroke for stroke in (*strokes, Stroke(curves, False)) if stroke.curves]


def _commands(data: str) -> Iterator[tuple[str, list[complex]]]:
    for letter, text in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", data):
        taken = _POINTS_TAKEN.get(letter.upper())
        if taken is None:
            raise FieldpressError(f"a path may use only the commands {' '.join(_POINTS_TAKEN)}, not {letter}.")
        numbers = [float(number) for number in _NUMBER.findall(text)]
        if letter in "HhVv":
            points = [number * (1 + 0j if letter in "Hh" else 1j) for number in numbers]
        else:
            points = list(map(complex, numbers[::2], numbers[1::2]))
        if not taken:
            yield letter, []
            continue
        if len(points) % taken:
            raise FieldpressError(f"too few numbers after {letter}: {text[:40]!r}.")
        for first in range(0, len(points), taken):
            yield letter, points[first : first + taken]
            # Further points after a move are lines.
            letter = {"M": "L", "m": "l"}.get(letter, letter)
