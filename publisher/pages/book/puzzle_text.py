"""The text that goes with a puzzle's map: its goal, clues, rules and words."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from publisher.model.world import EMPTY
from publisher.pages.art import Art
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.typesetting import hang, in_columns, panel, paragraph, stacked
from publisher.pages.book.typography import Typography
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import tick_box
from publisher.paper.text import Bold, Rich
from publisher.paper.theme import HAIRLINE, INK, WHITE, Pen, Style
from publisher.text.word_meanings import word_meanings

_NARROWEST_COLUMN = 16
"""In ems."""


class Rule(NamedTuple):
    icon: str
    tally: str
    text: str


def short_goal(puzzle: BookPuzzle) -> Rich:
    art = puzzle.art
    return (f"{art.board_name}: find {'' if art.is_sky else 'the '}", Bold(art.quarry), ".")


def full_goal(puzzle: BookPuzzle, in_brief: bool) -> Rich:
    """For somebody who has nothing but this page."""
    art, cell = puzzle.art, puzzle.art.words.cell.one
    has_name = art.quarry != art.name_of(art.setting.world.hidden)
    if in_brief:
        return (Bold(f"Find {art.the_hidden}. "), f"Each {cell} holds one thing: cross out the rest.")
    return (
        Bold(f"Find {art.the_hidden}{f' ({art.quarry})' * has_name}. "),
        f"Each {cell} holds just one of the things pictured. Use the clues and rules to cross out pictures until one "
        "is left in each. You never need to guess.",
    )


def clue_items(puzzle: BookPuzzle, width: float, typography: Typography, ticks: bool = True) -> list[Drawing]:
    style, em = typography.body if ticks else typography.small, typography.em
    ticks = ticks and not typography.is_tight
    figure = typography.figure.sized(style.size)
    numbers_end = 1.3 * em * ticks + figure.width("0" * len(str(len(puzzle.record.clues))))
    items = [paragraph(clue, style, width, numbers_end + 0.55 * em) for clue in puzzle.clues]
    for number, item in enumerate(items, 1):
        hang(item, str(number), numbers_end, figure, style)
        if ticks:
            tick_box(item, 0.45 * em + 0.15, style.line_height / 2, 0.9 * em)
    return items


def list_heading(title: str, width: float, typography: Typography) -> Drawing:
    style = typography.figure if typography.is_tight else typography.heading
    heading = Drawing(width, 1.15 * style.em)
    end = heading.text(0, 0.8 * style.em, title, style)
    heading.line(end + 2, 0.8 * style.em, width, 0.8 * style.em, HAIRLINE)
    return heading


def clue_list(
    puzzle: BookPuzzle, width: float, typography: Typography, start: int = 0, stop: int | None = None
) -> Drawing:
    def items(column: float) -> list[Drawing]:
        return clue_items(puzzle, column, typography)[start:stop]

    listing = in_columns(items, width, _NARROWEST_COLUMN * typography.em, clue_gap(typography))
    return listing if start else stacked([list_heading("Clues", width, typography), listing], clue_gap(typography))


def clue_gap(typography: Typography) -> float:
    return typography.gap * (0.35 if typography.is_tight else 0.45)


def rule_of(art: Art, content: str) -> str:
    if content == EMPTY:
        return f"Nothing is there, not even {art.the_hidden}."
    return art.rule_texts.get(content) or "It has no rule of its own."


def rules_of(art: Art) -> tuple[Rule, ...]:
    return tuple(Rule(art.icons[each], art.tally(each), rule_of(art, each)) for each in art.setting.world.contents)


def rules_panel(
    puzzle: BookPuzzle, width: float, typography: Typography, in_brief: bool = False, rules: tuple[Rule, ...] = ()
) -> Drawing:
    """Each picture, how many there are, and its rule; in brief, only the rule that varies between puzzles."""
    art, padding = puzzle.art, 0.65 * typography.gap + 0.4
    inner, rules, key = width - 2 * padding, rules or rules_of(art), map_key(puzzle, typography.small)
    if in_brief:
        hidden = art.icons[art.setting.world.hidden]
        stated = tuple(rule for rule in rules if rule.icon == hidden and not art.is_sky)
        key[:0] = [(_icon(rule.icon, typography.small), rule.tally) for rule in rules if rule not in stated]
        rules = stated
    parts = [rule_list(rules, inner, typography), key_line(key, inner, typography.small)]
    return panel(stacked([part for part in parts if part.height], 0.5 * typography.gap), padding)


def rule_items(puzzle: BookPuzzle, rules: Sequence[Rule], width: float, typography: Typography) -> list[Drawing]:
    """The same without a panel, so that it can run on to another page."""
    key = key_line(map_key(puzzle, typography.small), width, typography.small)
    return [*(rule_list((rule,), width, typography) for rule in rules), key]


@lru_cache(256)
def rule_list(rules: tuple[Rule, ...], width: float, typography: Typography) -> Drawing:
    style = typography.small

    def items(column: float) -> list[Drawing]:
        pieces = [paragraph((Bold(f"{tally}. "), rule), style, column, 1.75 * style.em) for _, tally, rule in rules]
        for piece, (icon, _, _) in zip(pieces, rules, strict=True):
            piece.place(_icon(icon, style), 0, 0)
        return pieces

    listing = in_columns(items, width, _NARROWEST_COLUMN * style.em, clue_gap(typography))
    listing.repeated = True
    return listing


def key_line(entries: Sequence[tuple[Drawing, str]], width: float, style: Style) -> Drawing:
    """Small pictures, each followed by its name, on as many lines as they need."""
    key, x, y = Drawing(width, 0), 0.0, 0.0
    for sample, name in entries:
        if x and x + sample.width + 0.3 * style.em + style.width(name) > width:
            x, y = 0, y + 1.1 * style.line_height
        key.place(sample, x, y)
        x = key.label(x + sample.width + 0.3 * style.em, y + style.line_height / 2, name, style, "left") + style.em
        key.height = y + style.line_height
    return key


def picture_key(art: Art, width: float, style: Style) -> Drawing:
    entries = [(_icon(art.icons[content], style), art.name_of(content)) for content in art.setting.world.contents]
    return key_line(entries, width, style)


def word_list(puzzle: BookPuzzle, width: float, typography: Typography, is_fine: bool = False) -> Drawing:
    style = typography.fine if is_fine else typography.small
    meanings = [
        (Bold(f"{word}: "), text) for word, text in word_meanings(puzzle.record.clues, puzzle.art.setting.world)
    ]
    if typography.is_tight:
        return paragraph([part for word, text in meanings for part in (word, f"{text} ")], style, width)
    return in_columns(
        lambda column: [paragraph(meaning, style, column) for meaning in meanings],
        width,
        1.6 * _NARROWEST_COLUMN * style.em,
        0.5 * clue_gap(typography),
    )


def _icon(name: str, style: Style) -> Drawing:
    sample = Drawing(1.4 * style.em, style.line_height)
    size = style.em * (1 if name in ("circle", "question") else 1.35)
    sample.icon(*sample.box.centre, name, max(3, size))
    return sample


def map_key(puzzle: BookPuzzle, style: Style) -> list[tuple[Drawing, str]]:
    key = list(puzzle.map.key(style.line_height))
    if not puzzle.explanation.given:
        return key
    ring = Drawing(style.line_height, style.line_height)
    ring.circle(*ring.box.centre, 0.45 * ring.height, Pen(INK, 0.3), WHITE)
    return [*key, (ring, "ringed pictures are given")]
