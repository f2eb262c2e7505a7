"""The text that goes with a puzzle's map: its head, clues, rules and words."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from publisher.model.clues import PuzzleClue
from publisher.pages.book.headings import level_label, title_bar
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.typesetting import (
    flush_left,
    hang,
    in_columns,
    in_lines,
    one_line,
    panel,
    paragraph,
    side_by_side,
    stacked,
)
from publisher.pages.book.typography import Typography
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import tick_box
from publisher.paper.text import Bold
from publisher.paper.theme import HAIRLINE, INK, PRIMARY, WHITE, Pen, Style
from publisher.text.grammar import Grammar
from publisher.text.sentences import capital
from publisher.text.word_meanings import word_meanings
from publisher.translation import _


class Rule(NamedTuple):
    icon: str
    tally: str
    text: str
    """Empty if the content has no rule."""


def puzzle_head(puzzle: BookPuzzle, width: float, typography: Typography, with_note: bool = True) -> Drawing:
    art = puzzle.art
    kicker = (Bold(puzzle.name), f" · {art.quarry} · {art.board_name}")
    level = level_label(puzzle.record.level, typography)
    bar = title_bar(puzzle.title, art.emblem, width, typography, kicker, level)
    if not with_note:
        return bar
    style = typography.note
    is_two_lines = all(style.width(line) <= width for line in puzzle.note.splitlines())
    note = paragraph(puzzle.note if is_two_lines else puzzle.note.replace("\n", " "), style, width)
    return stacked([bar, note], 0.45 * typography.gap)


def clue_item(
    number: str, clue: PuzzleClue, words: Grammar, width: float, typography: Typography, ticks: bool, digits: int = 1
) -> Drawing:
    """With a box to tick, a clue is in the body type. Each witness has a line of their own."""
    style, em = typography.body if ticks else typography.small, typography.em
    figure = typography.figure.sized(style.size)
    numbers_end = 1.3 * em * ticks + figure.width("0" * digits)
    indent, testimony = numbers_end + 0.55 * em, words.testimony(clue)
    item = paragraph(testimony.lead if testimony else words.say_clue(clue), style, width, indent)
    hang(item, number, numbers_end, figure, style)
    if ticks:
        tick_box(item, 0.45 * em + 0.15, style.line_height / 2, 0.9 * em)
    lines = [item]
    for name, statement in testimony.statements if testimony else ():
        speaker = Bold(_("{name}: ").format(name=capital(name)))
        lines.append(paragraph((speaker, _("“{words}”").format(words=statement)), style, width, indent + 1.5 * em))
        lines[-1].icon(indent + 0.55 * em, style.line_height / 2, "speech", max(3, 1.05 * em), PRIMARY)
    return stacked(lines, 0.4 * clue_gap(typography))


def clue_items(puzzle: BookPuzzle, width: float, typography: Typography, ticks: bool = True) -> list[Drawing]:
    clues = puzzle.record.clues
    return [
        clue_item(str(number), clue, puzzle.words, width, typography, ticks, len(str(len(clues))))
        for number, clue in enumerate(clues, 1)
    ]


def list_heading(title: str, width: float, typography: Typography) -> Drawing:
    style = typography.figure.inked(PRIMARY)
    heading = Drawing(width, 1.05 * style.em)
    end = heading.text(0, 0.8 * style.em, title, style)
    heading.line(end + 2, 0.8 * style.em, width, 0.8 * style.em, HAIRLINE)
    return heading


def clue_list(
    puzzle: BookPuzzle, width: float, typography: Typography, start: int = 0, stop: int | None = None
) -> Drawing:
    def items(column: float) -> list[Drawing]:
        return clue_items(puzzle, column, typography, typography.has_tick_boxes)[start:stop]

    listing = in_columns(items, width, typography.narrowest_column * typography.em, clue_gap(typography))
    return listing if start else stacked([list_heading(_("Clues"), width, typography), listing], clue_gap(typography))


def clue_gap(typography: Typography) -> float:
    return typography.gap * (0.4 if typography.is_tight else 0.33)


def rules_of(puzzle: BookPuzzle) -> tuple[Rule, ...]:
    words, texts = puzzle.words, puzzle.words.say_rules() if puzzle.rulebook else {}
    return tuple(Rule(puzzle.art.icons[each], words.tally(each), texts.get(each, "")) for each in puzzle.world.contents)


def own_rule(puzzle: BookPuzzle) -> Rule:
    """The hidden one's."""
    return rules_of(puzzle)[puzzle.world.contents.index(puzzle.world.hidden)]


def rules_panel(
    puzzle: BookPuzzle, width: float, typography: Typography, in_brief: bool = False, rules: tuple[Rule, ...] = ()
) -> Drawing:
    """Each picture, how many there are, and its rule; in brief, only the rule that varies between puzzles."""
    padding = 0.5 * typography.gap + 0.4
    stated, key = _stated_and_key(puzzle, rules or rules_of(puzzle), typography, in_brief)
    inner = width - 2 * padding
    parts = [_rule_list(stated, inner, typography)] if stated else []
    return panel(stacked([*parts, *(key_line(row, inner, typography.small) for row in key)], 0.8), padding)


def rule_items(puzzle: BookPuzzle, rules: tuple[Rule, ...], width: float, typography: Typography) -> list[Drawing]:
    """The same without a panel, so that it can run on to another page."""
    stated, key = _stated_and_key(puzzle, rules, typography, False)
    items = [_rule_list((rule,), width, typography) for rule in stated]
    return [*items, *(key_line(row, width, typography.small) for row in key)]


Key = list[tuple[Drawing, str]]


def _stated_and_key(
    puzzle: BookPuzzle, rules: tuple[Rule, ...], typography: Typography, in_brief: bool
) -> tuple[tuple[Rule, ...], list[Key]]:
    """The rules to spell out, and the rows of a key to all else on the map. A child's key has large pictures."""
    style, varying = typography.small, own_rule(puzzle).icon if puzzle.phrases.has_varying_rule else ""
    stated = tuple(rule for rule in rules if rule.text and (rule.icon == varying or not in_brief))
    scale = 1 if puzzle.rulebook else 1.8
    pictures = [(icon_sample(rule.icon, style, scale), rule.tally) for rule in rules if rule not in stated]
    symbols = map_key(puzzle, style)
    return stated, [pictures + symbols] if puzzle.rulebook else [row for row in (pictures, symbols) if row]


def rule_item(rule: Rule, width: float, style: Style) -> Drawing:
    item = paragraph((Bold(f"{rule.tally}. "), rule.text), style, width, 1.75 * style.em)
    item.place(icon_sample(rule.icon, style), 0, 0)
    return item


@lru_cache(256)
def _rule_list(rules: tuple[Rule, ...], width: float, typography: Typography) -> Drawing:
    style = typography.small

    def items(column: float) -> list[Drawing]:
        return [rule_item(rule, column, style) for rule in rules]

    listing = in_columns(items, width, min(21, typography.narrowest_column) * style.em, 0.7)
    listing.repeated = True
    return listing


def key_line(entries: Sequence[tuple[Drawing, str]], width: float, style: Style) -> Drawing:
    """Small pictures, each followed by its name, on as many lines as they need."""
    pieces = []
    for sample, name in entries:
        words = one_line(name, style, width - sample.width - 0.3 * style.em)
        pieces.append(side_by_side([sample, words], sample.width + 0.3 * style.em + words.width))
    return flush_left(in_lines(pieces, width, 0.9 * style.em), width, 0.12 * style.line_height)


def picture_key(puzzle: BookPuzzle, width: float, style: Style) -> Drawing:
    entries = [(icon_sample(puzzle.art.icons[each], style), puzzle.words.label(each)) for each in puzzle.world.contents]
    return key_line(entries, width, style)


def word_list(puzzle: BookPuzzle, width: float, typography: Typography, is_fine: bool = False) -> Drawing:
    style = typography.fine if is_fine else typography.small
    meanings = [
        (Bold(_("{name}: ").format(name=word)), text) for word, text in word_meanings(puzzle.record.clues, puzzle.world)
    ]
    if typography.is_tight or not meanings:
        return paragraph([part for word, text in meanings for part in (word, f"{text} ")], style, width)
    return in_columns(
        lambda column: [paragraph(meaning, style, column) for meaning in meanings],
        width,
        25 * style.em,
        0.5 * clue_gap(typography),
    )


def icon_sample(name: str, style: Style, scale: float = 1) -> Drawing:
    sample = Drawing(1.4 * style.em * scale, style.line_height * (1 if scale == 1 else 1.1 * scale))
    size = style.em * scale * (1 if name in ("circle", "question") else 1.35)
    sample.icon(*sample.box.centre, name, max(3, size))
    return sample


def map_key(puzzle: BookPuzzle, style: Style) -> Key:
    key = list(puzzle.map.key(style.line_height))
    if not puzzle.explanation.given:
        return key
    ring = Drawing(style.line_height, style.line_height)
    ring.circle(*ring.box.centre, 0.45 * ring.height, Pen(INK, 0.3), WHITE)
    return [*key, (ring, _("given"))]
