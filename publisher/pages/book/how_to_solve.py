"""The pages that teach: the rules, the marks, the words that clues use, and a worked example."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from publisher.model.world import EMPTY
from publisher.pages.art import Art
from publisher.pages.book.headings import section_title, subheading
from publisher.pages.book.maps import pencilled_mark
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block, text_blocks, wide_prose
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.puzzle_text import Rule, clue_list, rule_items, rules_of, rules_panel
from publisher.pages.book.solutions import notation, progress_block, step_blocks
from publisher.pages.book.typesetting import panel, paragraph, side_by_side, stacked
from publisher.paper.drawing import Drawing
from publisher.paper.text import Bold, Rich

HOW_TO_SOLVE, WORKED_EXAMPLE = "How to solve them", "A worked example"

_TIPS = (
    (
        Bold("Sweep first. "),
        "Go through the clues and cross out what each forbids by itself. "
        "Come back to them as the map empties: a clue often has more to give.",
    ),
    (
        Bold("Count the ways. "),
        "When a group of things can lie in only a few ways, list them. "
        "What they all share is certain, and what none uses can go.",
    ),
    (
        Bold("Ask “what if?” "),
        "In a harder puzzle, suppose that one mark is true, and follow it for a move or two. "
        "If it breaks a clue, a rule or a total, cross it out.",
    ),
)
_STAGE_ENDS = (0.25, 0.6, 1)
"""The shares of the example's steps after which it shows a map. The first is early, so that its map is easy to read."""


def how_to_solve(puzzles: Sequence[BookPuzzle], page_format: PageFormat) -> list[Block]:
    art, typography = puzzles[0].art, page_format.typography
    world, cell = art.setting.world, art.words.cell
    goal = (
        f"Work out what each of the {len(world.cells)} {cell.many} holds, and so find {art.the_hidden}. Each holds "
        "exactly one of the things below. Every rule and every clue is true, just one map fits them all, and you "
        "never need to guess. You do not need the board game."
    )
    varies = "Its rule changes from puzzle to puzzle, and is printed with each."
    shared = tuple(
        versions[0] if len(set(versions)) == 1 else versions[0]._replace(text=varies)
        for versions in zip(*(rules_of(puzzle.art) for puzzle in puzzles), strict=True)
    )
    reading = (
        f"In the diagrams, the dot is the {cell.one} spoken of, and dark {cell.many} fit the word.\n"
        "In a clue, “at least one” allows for more; “exactly” does not."
    )
    return [
        section_title(HOW_TO_SOLVE, "compass", page_format),
        *wide_prose(goal, page_format, leads_in=True),
        *_rules(puzzles[0], shared, page_format),
        subheading("Using the marks", page_format, is_wide=True),
        *_mark_lessons(art, page_format),
        subheading("What the words mean", page_format, is_wide=True),
        *wide_prose(reading, page_format, leads_in=True),
        *_glossary(art, page_format),
        subheading("Ways forward", page_format, is_wide=True),
        *(
            block
            for tip in _TIPS
            for block in text_blocks(tip, typography.small, page_format.column_width, 0.6 * typography.gap)
        ),
    ]


def worked_example(example: BookPuzzle, page_format: PageFormat, scale: float) -> list[Block]:
    art, typography, steps = example.art, page_format.typography, example.explanation.steps
    cell = art.words.cell
    introduction = (
        f"This {example.level} puzzle is not one of the book’s own. On its maps, the latest crosses and circles are "
        f"in pencil, older crosses are rubbed out, and {cell.a} that was already solved shows one large picture."
    )
    blocks = [
        replace(section_title(WORKED_EXAMPLE, "pencil", page_format), least_room=0.5 * page_format.height),
        *wide_prose(introduction, page_format),
        *_rules(example, rules_of(art), page_format),
        Block(clue_list(example, page_format.width, typography), 1.3 * typography.gap, is_wide=True),
        subheading("Step by step", page_format, is_wide=True),
        *wide_prose(notation(art), page_format),
    ]
    for start, end in pairwise(dict.fromkeys([0, *(round(share * len(steps)) for share in _STAGE_ENDS)])):
        words = [block for place in range(start, end) for block in step_blocks(steps[place], place + 1, page_format)]
        if end == len(steps):
            words += text_blocks((Bold(example.answer),), typography.small, page_format.column_width, typography.gap)
            # The last map never has a page to itself.
            kept = 2 if typography.is_large else 3
            words[-kept:] = [replace(block, keeps_with_next=True) for block in words[-kept:]]
        blocks += _stage(words, progress_block(example, end, page_format, scale, since=start), page_format)
    return blocks


def _stage(words: list[Block], chart: list[Block], page_format: PageFormat) -> list[Block]:
    """On an upright page with two columns, the map stands beside its steps."""
    text = stacked([piece for block in words for piece in (Drawing(0, block.space), block.drawing)])
    if not chart or len(page_format.columns) != 2 or page_format.is_landscape or text.height > 0.6 * page_format.height:
        return words + chart
    beside = stacked([Drawing(page_format.width - text.width - page_format.typography.gap, 0), chart[0].drawing])
    return [Block(side_by_side([text, beside], page_format.width), page_format.typography.gap, is_wide=True)]


def _rules(puzzle: BookPuzzle, rules: tuple[Rule, ...], page_format: PageFormat) -> list[Block]:
    typography, width = page_format.typography, page_format.width
    whole = rules_panel(puzzle, width, typography, rules=rules)
    pieces = [whole] if whole.height < 0.5 * page_format.height else rule_items(puzzle, rules, width, typography)
    return [Block(piece, 0.8 * typography.gap, is_wide=True) for piece in pieces]


def _mark_lessons(art: Art, page_format: PageFormat) -> list[Block]:
    typography, world, cell = page_format.typography, art.setting.world, art.words.cell
    first, second, third = world.visible[:3]
    lessons: list[tuple[Sequence[str], Rich]] = [
        (world.contents, (Bold("Begin "), f"with all the marks. Each is something that its {cell.one} might hold.")),
        (
            [content for content in world.contents if content not in (first, second, EMPTY)],
            (Bold("Cross out "), "a mark when it would break a clue or a rule."),
        ),
        (
            [third],
            (
                Bold("Circle "),
                f"the last mark in {cell.a}, or one that must be true. Once both {art.words.nouns[third].many} "
                "are circled, cross that mark out everywhere else.",
            ),
        ),
    ]
    blocks, size = [], 1.45 * typography.em
    for left, words in lessons:
        strip = Drawing(1.3 * size * len(world.contents), 1.3 * size)
        for content, place in zip(world.contents, strip.box.columns(len(world.contents)), strict=True):
            pencilled_mark(strip, art, place.centre, content, size, left)
        lesson = _illustrated(panel(strip, 0.8), words, page_format.width, page_format)
        blocks.append(
            Block(lesson, 0.6 * typography.gap, is_wide=True, keeps_with_next=len(left) > 1 and not typography.is_large)
        )
    return blocks


def _glossary(art: Art, page_format: PageFormat) -> list[Block]:
    blocks, scale = [], min(1.5, max(1, page_format.typography.size / 10))
    for term in art.glossary():
        diagram = Drawing(term.diagram.width * scale, term.diagram.height * scale)
        diagram.centre(term.diagram, *diagram.box.centre, scale=scale)
        words = (Bold(f"{term.word}. "), term.meaning)
        entry = _illustrated(diagram, words, page_format.column_width, page_format)
        blocks.append(Block(entry, 0.6 * page_format.typography.gap))
    return blocks


def _illustrated(picture: Drawing, words: Rich, width: float, page_format: PageFormat) -> Drawing:
    """The words beside the picture, or below it if that would leave them too narrow."""
    style, gap = page_format.typography.small, page_format.typography.gap
    if (beside := width - picture.width - gap) < 11 * style.em:
        return stacked([picture, paragraph(words, style, width)], gap / 3)
    return side_by_side([picture, paragraph(words, style, beside)], width)
