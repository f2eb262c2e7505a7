"""The titles of sections and puzzles, and the diamonds that show a level."""

from publisher.model.puzzle_record import ALL_LEVELS, Level
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block
from publisher.pages.book.typesetting import paragraph
from publisher.pages.book.typography import Typography
from publisher.paper.drawing import Drawing
from publisher.paper.fonts import Face
from publisher.paper.sheets import double_rule
from publisher.paper.theme import FRAME, GREEN, RUST, WHITE, Pen, Style


def title_bar(title: str, icon: str, width: float, typography: Typography) -> tuple[Drawing, float]:
    """Also gives the x at which the title ends. The middle of the title is half of `icon_room` down."""
    room = icon_room(typography)
    bar = Drawing(width, room + 2.4)
    bar.circle(room / 2, room / 2, room / 2 - 0.25, FRAME)
    bar.icon(room / 2, room / 2, icon, 0.66 * room, GREEN)
    end = bar.label(1.25 * room, room / 2, title, typography.title, "left", width - 1.25 * room)
    double_rule(bar, 0.25, width - 0.25, room + 1.4)
    return bar, end


def icon_room(typography: Typography) -> float:
    return typography.title.em * (1.15 if typography.is_tight else 1.4)


def section_title(title: str, icon: str, page_format: PageFormat) -> Block:
    typography = page_format.typography
    bar, _ = title_bar(title, icon, page_format.width, typography)
    return Block(
        bar, 2.6 * typography.gap, is_wide=True, keeps_with_next=True, least_room=0.18 * page_format.height, opens=title
    )


def subheading(text: str, page_format: PageFormat, is_wide: bool = False) -> Block:
    typography = page_format.typography
    words = paragraph(text, typography.heading, page_format.width if is_wide else page_format.column_width)
    return Block(words, 1.3 * typography.gap, is_wide, keeps_with_next=True)


def level_diamonds(level: Level, em: float) -> Drawing:
    """Three, of which a starter has none filled and a genius all."""
    diamonds = Drawing(2.9 * em, em)
    for place in range(1, len(ALL_LEVELS)):
        x, reach = (place - 0.55) * em, 0.4 * em
        corners = [(x - reach, em / 2), (x, 0.05 * em), (x + reach, em / 2), (x, 0.95 * em)]
        diamonds.polygon(corners, Pen(RUST, 0.2), RUST if place <= ALL_LEVELS.index(level) else WHITE)
    return diamonds


def level_label(level: Level | None, name: str, style: Style) -> Drawing:
    style = Style(Face.BOLD, style.size)
    label = Drawing(0, style.line_height)
    label.width = label.label(0, label.height / 2, name, style, "left")
    if level:
        diamonds = level_diamonds(level, 0.9 * style.em)
        label.place(diamonds, label.width + style.em / 2, (label.height - diamonds.height) / 2)
        label.width += style.em / 2 + diamonds.width
    return label
