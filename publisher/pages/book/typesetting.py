"""Pieces of text, each in a drawing of just its own height, and ways of putting such pieces together."""

from collections.abc import Callable, Sequence
from itertools import accumulate, combinations_with_replacement, pairwise

from publisher.paper.boxes import Box
from publisher.paper.drawing import CAP_HEIGHT, Align, Drawing
from publisher.paper.fitting import shrink_to_fit
from publisher.paper.text import Line, Rich, text_height, wrap
from publisher.paper.theme import HAIRLINE, PANEL, SMALLEST_TYPE, Style

_ENDLESS = 10_000
_LEAST_DISPLAY_SIZE = 14
_WORTH_A_COLUMN = 0.87


def paragraph(text: Rich, style: Style, width: float, indent: float = 0) -> Drawing:
    return set_lines(wrap(text, style, width - indent), style, width, indent)


def aligned(text: Rich, style: Style, width: float, align: Align = "centre") -> Drawing:
    piece = Drawing(width, 0)
    piece.height = piece.paragraph(Box(0, 0, width, _ENDLESS), text, style, align)
    return piece


def set_lines(lines: Sequence[Line], style: Style, width: float, indent: float = 0) -> Drawing:
    piece = Drawing(width, len(lines) * style.line_height)
    for place, line in enumerate(lines):
        x = indent
        for run, own in line:
            x = piece.text(x, first_baseline(style) + place * style.line_height, run, own)
    return piece


def first_baseline(style: Style) -> float:
    return (style.line_height + style.em * CAP_HEIGHT) / 2


def hang(piece: Drawing, marker: str, right: float, style: Style, text_style: Style) -> None:
    """Puts a number in a paragraph's indent, ahead of its words in reading order."""
    piece.text(right, first_baseline(text_style), marker, style, "right")
    piece.marks.insert(0, piece.marks.pop())


def stacked(pieces: Sequence[Drawing], gap: float = 0) -> Drawing:
    """One below another, centred."""
    pile = Drawing(max((piece.width for piece in pieces), default=0), 0)
    for piece in pieces:
        pile.place(piece, (pile.width - piece.width) / 2, pile.height)
        pile.height += piece.height + gap
    pile.height = max(0, pile.height - gap)
    return pile


def side_by_side(pieces: Sequence[Drawing], width: float) -> Drawing:
    """Spread from edge to edge, with their middles level."""
    row = Drawing(width, max(piece.height for piece in pieces))
    x, gap = 0.0, (width - sum(piece.width for piece in pieces)) / max(1, len(pieces) - 1)
    for piece in pieces:
        row.place(piece, x, (row.height - piece.height) / 2)
        x += piece.width + gap
    return row


def in_lines(pieces: Sequence[Drawing], width: float, space: float) -> list[Drawing]:
    """From left to right, `space` apart, on as many lines as they need."""
    lines: list[list[Drawing]] = []
    for piece in pieces:
        if not lines or sum(each.width + space for each in lines[-1]) + piece.width > width + 0.01:
            lines.append([])
        lines[-1].append(piece)
    return [side_by_side(line, sum(each.width + space for each in line) - space) for line in lines]


def flush_left(pieces: Sequence[Drawing], width: float, gap: float = 0) -> Drawing:
    """One below another."""
    return stacked([side_by_side([piece], width) for piece in pieces], gap)


def one_line(text: str, style: Style, width: float = 0) -> Drawing:
    """Only as wide as its words."""
    line = Drawing(0, style.line_height)
    line.width = line.text(0, first_baseline(style), text, style, width=width)
    return line


def in_columns(items: Callable[[float], Sequence[Drawing]], width: float, narrowest: float, gap: float) -> Drawing:
    """A list in up to three even columns, where they make it shorter. `items` sets it for a column's width."""
    gutter = narrowest / 12
    most = max(1, min(3, int((width + gutter) / (narrowest + gutter))))
    tries = [Box(0, 0, width, 0).columns(count, gutter) for count in range(max(1, most - 1), most + 1)]
    settings = [_shared_out(items(boxes[0].width), boxes, gap) for boxes in tries]
    return settings[-1] if settings[-1].height < _WORTH_A_COLUMN * settings[0].height else settings[0]


def _shared_out(pieces: Sequence[Drawing], columns: Sequence[Box], gap: float) -> Drawing:
    depths = list(accumulate((piece.height + gap for piece in pieces), initial=0.0))
    # Late breaks come first, so that of two equally short settings, the one with a longer first column wins.
    choices = combinations_with_replacement(range(len(pieces), -1, -1), len(columns) - 1)
    spans = min(
        (list(pairwise([0, *reversed(breaks), len(pieces)])) for breaks in choices),
        key=lambda spans: round(max(depths[end] - depths[start] for start, end in spans), 2),
    )
    setting = Drawing(columns[-1].right, max(0, max(depths[end] - depths[start] for start, end in spans) - gap))
    for column, (start, end) in zip(columns, spans, strict=True):
        for place in range(start, end):
            setting.place(pieces[place], column.x, depths[place] - depths[start])
    return setting


def panel(inside: Drawing, padding: float) -> Drawing:
    framed = Drawing(inside.width + 2 * padding, inside.height + 2 * padding)
    framed.rectangle(framed.box.inset(0.1), HAIRLINE, PANEL, radius=1.8)
    framed.place(inside, padding, padding)
    return framed


def display_title(text: str, style: Style, width: float, height: float) -> Drawing:
    """Centred, in lines of even length, and in smaller type if that keeps its words whole or its height in bounds."""

    def fits(sized: Style) -> bool:
        is_whole = sized.size <= _LEAST_DISPLAY_SIZE or all(sized.width(word) <= width for word in text.split())
        return is_whole and text_height(text, sized, width) <= height

    style = shrink_to_fit(style.sized, fits, style.size, SMALLEST_TYPE)
    measure, longest_word = width, max(map(style.width, text.split()))
    while 0.97 * measure > longest_word and len(wrap(text, style, 0.97 * measure)) == len(wrap(text, style, width)):
        measure *= 0.97
    return stacked([Drawing(width, 0), aligned(text, style, measure)])
