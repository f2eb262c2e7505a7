"""The titles of sections and puzzles, and the diamonds that show a level."""

from publisher.model.puzzle_record import JUNIOR, LEVELS_WITH_RULES, Level
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block
from publisher.pages.book.puzzle import level_name
from publisher.pages.book.typesetting import one_line, paragraph, side_by_side, stacked
from publisher.pages.book.typography import Typography
from publisher.paper.drawing import Drawing
from publisher.paper.fonts import Face
from publisher.paper.ornaments import towards
from publisher.paper.sheets import double_rule
from publisher.paper.text import Rich
from publisher.paper.theme import ACCENT, FRAME, PRIMARY, WHITE, Pen, Style


def title_bar(
    title: str, icon: str, width: float, typography: Typography, kicker: Rich = "", level: Drawing | None = None
) -> Drawing:
    """An icon in a ring, the title with any `kicker` above it, and any `level` at the right."""
    style = typography.title
    across = style.em * (1.2 if typography.is_large else 1.6)
    ring = Drawing(1.22 * across, across)
    ring.circle(across / 2, across / 2, across / 2 - 0.25, FRAME)
    ring.icon(across / 2, across / 2, icon, 0.68 * across, PRIMARY)
    room = width - ring.width
    words = paragraph(title, style, room)
    if level and style.width(title) + style.em + level.width <= room:
        words.place(level, room - level.width, (words.height - level.height) / 2 + 0.1 * style.em)
        level = None
    if kicker or level:
        # A level that has no room beside the title goes above it.
        above = paragraph(kicker, typography.fine, room - (level.width + 1 if level else 0))
        words = stacked([side_by_side([above, level], room) if level else above, words])
    rule = Drawing(width, 1.5)
    double_rule(rule, 0.25, width - 0.25, 0.2)
    return stacked([side_by_side([ring, words], width), rule], 1)


def section_title(title: str, icon: str, page_format: PageFormat, anchor: str = "") -> Block:
    typography = page_format.typography
    return Block(
        title_bar(title, icon, page_format.width, typography),
        2.4 * typography.gap,
        is_wide=True,
        keeps_with_next=True,
        least_room=0.18 * page_format.height,
        opens=title,
        anchor=anchor,
    )


def subheading(text: str, page_format: PageFormat) -> Block:
    typography = page_format.typography
    words = paragraph(text, typography.heading, page_format.width)
    return Block(words, 1.3 * typography.gap, is_wide=True, keeps_with_next=True)


def level_diamonds(level: Level, em: float) -> Drawing:
    """Three, of which a starter has none filled and a genius all. A junior puzzle has a star instead."""
    diamonds = Drawing(2.9 * em, em)
    if level == JUNIOR:
        points = [towards(diamonds.box.centre, 36 * turn, em * (0.26 if turn % 2 else 0.6)) for turn in range(10)]
        diamonds.polygon(points, fill=ACCENT)
        return diamonds
    for place in range(1, len(LEVELS_WITH_RULES)):
        x, reach = (place - 0.55) * em, 0.4 * em
        corners = [(x - reach, em / 2), (x, 0.05 * em), (x + reach, em / 2), (x, 0.95 * em)]
        diamonds.polygon(corners, Pen(ACCENT, 0.2), ACCENT if place <= LEVELS_WITH_RULES.index(level) else WHITE)
    return diamonds


def level_label(level: Level | None, typography: Typography) -> Drawing:
    style = Style(Face.BOLD, (typography.fine if typography.is_large else typography.small).size)
    name = one_line(level_name(level), style)
    if not level:
        return name
    diamonds = level_diamonds(level, 0.9 * style.em)
    return side_by_side([name, diamonds], name.width + diamonds.width + style.em / 2)
