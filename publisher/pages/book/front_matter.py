"""The title page, the copyright page and the contents."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from publisher.pages.book.headings import level_diamonds, section_title, subheading
from publisher.pages.book.imprint import Imprint, credit
from publisher.pages.book.maps import SMALLEST_ICON, answer_map, icon_size_within
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block, BookPage, blank_page, text_blocks
from publisher.pages.book.puzzle import BookPuzzle, extent
from publisher.pages.book.typesetting import aligned, display_title, first_baseline, paragraph, stacked
from publisher.pages.book.typography import Typography
from publisher.paper.drawing import Drawing
from publisher.paper.fonts import Face
from publisher.paper.ornaments import double_frame
from publisher.paper.sheets import double_rule
from publisher.paper.text import Bold
from publisher.paper.theme import COVER, FAINT, FRAME, GREEN, INK, RUST, WHITE, Ink, Pen

CONTENTS = "Contents"

_LEVEL_MEANINGS = {
    "starter": "Part of the map is given, and each step needs just one clue or rule.",
    "beginner": "No step needs more than two clues or rules at once.",
    "experienced": "The hardest step needs three clues or rules at once.",
    "genius": "The hardest step needs four clues or rules at once.",
}
_LEADER = Pen(FAINT, 0.35, (0.01, 1.4))


def title_page(
    puzzles: Sequence[BookPuzzle], example: BookPuzzle, imprint: Imprint, promise: str, page_format: PageFormat
) -> BookPage:
    """The picture is the worked example's answer, so it gives nothing away."""
    page, typography = blank_page(page_format), page_format.typography
    page.has_number = False
    double_frame(page.drawing, page.drawing.box.inset(0.4))
    room = page.drawing.box.inset(0.07 * page_format.width, 0.06 * page_format.height)
    unit, gap = min(room.width, 0.75 * room.height) / 100, 0.022 * room.height
    heading = typography.heading.sized(max(typography.size, 10.5 * unit))
    rule = Drawing(0.6 * room.width, 1)
    double_rule(rule, 0, rule.width, 0)
    above = [
        display_title(imprint.title, COVER.sized(29 * unit), room.width, 0.24 * room.height),
        rule,
        display_title(
            imprint.subtitle(example.art),
            replace(heading, face=Face.ITALIC, ink=INK).sized(0.85 * heading.size),
            room.width,
            0.1 * room.height,
        ),
    ]
    below = [
        emblem_row(puzzles[0], 8 * unit, GREEN),
        stacked(
            [aligned(extent(puzzles), heading, room.width), aligned(promise, typography.fine, room.width)], gap / 4
        ),
        *(
            [display_title(imprint.author, heading.inked(INK), room.width, 0.09 * room.height)]
            if imprint.author
            else []
        ),
    ]
    top, foot = stacked(above, gap), stacked(below, gap)
    middle = room.height - top.height - foot.height
    page.drawing.place(top, room.x, room.y)
    if (icon_size := icon_size_within(example, 0.9 * room.width, middle - 3 * gap, for_marks=False)) >= SMALLEST_ICON:
        chart = answer_map(example, icon_size, Typography(2 * icon_size))
        page.drawing.centre(chart, room.centre[0], room.y + top.height + middle / 2)
    page.drawing.place(foot, room.x, room.bottom - foot.height)
    return page


def emblem_row(puzzle: BookPuzzle, size: float, ink: Ink) -> Drawing:
    """The game's pictures, each in a ring."""
    art = puzzle.art
    icons = [art.icons[content] for content in art.setting.world.visible]
    icons.insert(len(icons) // 2, art.game_icon)
    row = Drawing(1.35 * size * len(icons), size + 0.6)
    for icon, place in zip(icons, row.box.columns(len(icons)), strict=True):
        own = RUST if icon == art.game_icon else ink
        row.circle(*place.centre, size / 2, Pen(own, FRAME.width), WHITE)
        row.icon(*place.centre, icon, 0.66 * size, own)
    return row


def copyright_page(puzzles: Sequence[BookPuzzle], imprint: Imprint, page_format: PageFormat) -> BookPage:
    page, typography = blank_page(page_format), page_format.typography
    page.has_number = False
    style = typography.fine if typography.is_large else typography.small
    lines = [
        (Bold(imprint.title),),
        f"Copyright © {imprint.author or 'the Fieldpress contributors'}",
        *small_print(puzzles),
        "Set in Fraunces and Atkinson Hyperlegible Next, with pictures from Noto Emoji, all under the SIL Open Font "
        "License.",
    ]
    text = stacked([paragraph(line, style, min(page_format.width, 36 * style.em)) for line in lines], typography.gap)
    page.drawing.place(text, 0, page_format.height - text.height)
    return page


def small_print(puzzles: Sequence[BookPuzzle]) -> list[str]:
    art = puzzles[0].art
    lines = [credit(art), "Made with Fieldpress, which proves that each puzzle has exactly one answer."]
    if any(puzzle.art.replaces_species_card for puzzle in puzzles):
        lines.append("The species’ rules that come with Fieldpress are its own, not those on the game’s cards.")
    if any(puzzle.record.code for puzzle in puzzles):
        lines.append("The code at the foot of a puzzle prints it again, with the command “fieldpress puzzles”.")
    return lines


def level_lines(puzzles: Sequence[BookPuzzle]) -> dict[str, str]:
    """The contents' line for each level, by the name of its first puzzle."""
    lines = {}
    for level, run in groupby(puzzles, lambda puzzle: puzzle.level):
        first, *rest = run
        span = f"puzzles {first.number} to {rest[-1].number}" if rest else f"puzzle {first.number}"
        lines[first.name] = f"{level}: {span}"
    return lines


def contents(lines: Mapping[str, str], numbers: Mapping[str, int], page_format: PageFormat) -> list[Block]:
    """`lines` has the words for each section that is listed. Page numbers do not change the room that it takes."""
    typography, width = page_format.typography, page_format.column_width
    style, blocks = typography.body, [section_title(CONTENTS, "book", page_format)]
    for name, words in lines.items():
        line, baseline = Drawing(width, style.line_height), first_baseline(style)
        leader_end = width - typography.figure.width("000") - 1
        end = line.text(0, baseline, words, style, width=leader_end - 1)
        if end + 4 < leader_end:
            line.line(end + 2, baseline, leader_end, baseline, _LEADER)
        line.text(width, baseline, str(numbers.get(name, "")), typography.figure, "right")
        blocks.append(Block(line, typography.gap * (1.2 if len(blocks) == 1 else 0.5)))
    return blocks


def levels_and_hints(puzzles: Sequence[BookPuzzle], ending: str, page_format: PageFormat) -> list[Block]:
    """`ending` says what follows the hints."""
    typography, width = page_format.typography, page_format.column_width
    style, space = typography.small, 0.5 * typography.gap
    if not (levels := {puzzle.record.level: puzzle.level for puzzle in puzzles if puzzle.record.level}):
        return []
    blocks = [subheading("The levels" if len(levels) > 1 else "The level", page_format)]
    for level, name in levels.items():
        diamonds = level_diamonds(level, 0.9 * style.em)
        words = paragraph((Bold(f"{name}. "), _LEVEL_MEANINGS[level]), style, width, diamonds.width + 0.6 * style.em)
        words.place(diamonds, 0, (style.line_height - diamonds.height) / 2)
        blocks.append(Block(words, space))
    stuck = f"Each puzzle has three hints, in three separate lists. Each gives away more than the last. {ending}"
    return [*blocks, subheading("When you are stuck", page_format), *text_blocks(stuck, style, width, space)]
