"""Breaking text into lines. Emphasis is a type, not markup, so a user's text can never be mistaken for it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from string import Formatter

from publisher.paper.fonts import Face
from publisher.paper.icons import ICONS, MARK_INKS
from publisher.paper.theme import INK, Style


class Bold(str):
    pass


class Italic(str):
    pass


class Icon(str):
    """An icon's name, to be set within a line of text."""


Rich = str | Sequence[str]
"""A string, or a sequence such as `("Open ", Bold("card A"), ".")`."""
Run = tuple[str, Style]
Line = list[Run]

_LONGEST_WORD = 30
"""A longer run of letters can only be a user's, and breaking it anywhere is the best that can be done."""
_WORD = re.compile(r"\n|[^ \n]+ *| +")
_FACES: dict[type[str], Face] = {Bold: Face.BOLD, Italic: Face.ITALIC, Icon: Face.ICONS}


def marked(template: str, **values: str | int) -> list[str]:
    """Fills in a sentence such as "Open <b>card {label}</b>.". Only the template is read for <b> and <i>."""
    parts: list[str] = []
    for piece in re.split(r"(<b>.*?</b>|<i>.*?</i>)", template, flags=re.DOTALL):
        kind = {"<b>": Bold, "<i>": Italic}.get(piece[:3], str)
        for literal, field, _, _ in Formatter().parse(piece if kind is str else piece[3:-4]):
            value = values[field] if field else ""
            parts += [kind(literal), value if isinstance(value, Icon) else kind(value)]
    return [part for part in parts if part]


def wrap(text: Rich, style: Style, width: float) -> list[Line]:
    """Breaks at spaces and newlines, and within a word (at a hyphen, if it can) only if it is wider than a line."""
    return _wrapped(style, width, *([text] if isinstance(text, str) else text))[0]


def cuts_a_word(text: Rich, style: Style, width: float) -> bool:
    """Whether wrapping must break a word where it has no hyphen."""
    return _wrapped(style, width, *([text] if isinstance(text, str) else text))[1]


@lru_cache(1024, typed=True)
def _wrapped(style: Style, width: float, *parts: str) -> tuple[list[Line], bool]:
    """Cached, because most text is measured and then set. `typed` keeps bold text apart from plain."""
    lines: list[Line] = [[]]
    used, is_cut = 0.0, False
    for part in parts:
        own = _in_face(style, _FACES.get(type(part), style.face))
        if isinstance(part, Icon) and style.ink == INK:
            own = own.inked(MARK_INKS.get(part, INK))
        words = [ICONS[part]] if isinstance(part, Icon) else _WORD.findall(part)
        # No letter is wider than one and a half ems, so most text needs no search for words that are too wide.
        if max(map(len, words), default=0) * 1.5 * own.em > width:
            pieces = [_pieces(whole, own, width) for whole in words]
            real_words = (whole for whole in pieces if sum(map(len, whole)) <= _LONGEST_WORD)
            is_cut = is_cut or any(piece[-1] != "-" for whole in real_words for piece in whole[:-1])
            words = [piece for whole in pieces for piece in whole]
        for word in words:
            if word == "\n":
                lines.append([])
                used = 0
                continue
            length = own.width(word)
            # A space may hang past the end of the line.
            if (
                used
                and used + length > width
                and used + own.width(word.rstrip(" ")) > width
                and word[0] not in " .,:;)"
            ):
                lines.append([])
                used = 0
            line = lines[-1]
            if line and line[-1][1] is own:
                line[-1] = (line[-1][0] + word, own)
            else:
                line.append((word, own))
            used += length
    for line in filter(None, lines):
        line[-1] = (line[-1][0].rstrip(" "), line[-1][1])
    return lines, is_cut


def text_height(text: Rich, style: Style, width: float) -> float:
    return len(wrap(text, style, width)) * style.line_height


def _pieces(word: str, style: Style, width: float) -> list[str]:
    if len(word) == 1 or style.width(word.rstrip(" ")) <= width:
        return [word]
    fitting = next((end for end in range(len(word) - 1, 1, -1) if style.width(word[:end]) <= width), 1)
    fitting = word.rfind("-", 1, fitting) + 1 or fitting
    return [word[:fitting], *_pieces(word[fitting:], style, width)]


@lru_cache(512)
def _in_face(style: Style, face: Face) -> Style:
    return replace(style, face=face)
