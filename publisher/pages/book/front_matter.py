"""The title page, the copyright page, the contents, the introduction, and the last page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from publisher.pages.book.answer_lines import blank
from publisher.pages.book.cover_art import emblem_row, portrait, scene
from publisher.pages.book.headings import level_diamonds, section_title, subheading
from publisher.pages.book.imprint import credit
from publisher.pages.book.manuscript import Manuscript
from publisher.pages.book.page_feet import CONTENTS_ANCHOR
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block, BookPage, PageNumbers, blank_page, paginate, paragraphs, wide_prose
from publisher.pages.book.puzzle import extent, level_name, levels_of
from publisher.pages.book.typesetting import aligned, display_title, first_baseline, in_lines, paragraph, stacked
from publisher.paper.drawing import Drawing
from publisher.paper.fonts import Face
from publisher.paper.ornaments import double_frame
from publisher.paper.text import Bold, Rich, wrap
from publisher.paper.theme import COVER, FAINT, FRAME, INK, OUTLINE, PRIMARY, Pen, Style
from publisher.translation import N_, _

INTRODUCTION = N_("Before you set out")

_LEVEL_MEANINGS = {
    "junior": N_("A small map, with no rules to learn."),
    "starter": N_("Part of the map is given."),
    "beginner": N_("Up to two clues or rules at once."),
    "experienced": N_("Three at once, and sometimes a what-if."),
    "genius": N_("Longer arguments, and fewer ways in."),
}
_LEADER = Pen(FAINT, 0.35, (0.01, 1.4))


def title_page(manuscript: Manuscript, page_format: PageFormat) -> BookPage:
    page, imprint, ink = blank_page(page_format), manuscript.imprint, PRIMARY
    typography, page.has_number = page_format.typography, False
    double_frame(page.drawing, page.drawing.box.inset(0.4), ink)
    room = page.drawing.box.inset(0.07 * page_format.width, 0.06 * page_format.height)
    unit, gap = min(room.width, 0.75 * room.height) / 100, 0.022 * room.height
    heading = typography.heading.sized(max(typography.size, 10.5 * unit))
    rule = Drawing(0.3 * room.width, 1)
    rule.line(0, 0.5, rule.width, 0.5, Pen(ink, FRAME.width))
    italic = replace(heading, face=Face.ITALIC, ink=INK)
    above = [
        display_title(imprint.title, COVER.sized(31 * unit).inked(ink), room.width, 0.24 * room.height),
        rule,
        display_title(manuscript.subtitle, italic, room.width, 0.1 * room.height),
    ]
    size = [aligned(extent(manuscript.puzzles), heading, room.width)]
    below = [stacked([*size, aligned(manuscript.promise, typography.small, room.width)], gap / 4)]
    if imprint.author:
        below.append(display_title(imprint.author, heading.inked(INK), room.width, 0.09 * room.height))
    top, foot = stacked(above, gap), stacked(below, gap)
    middle = room.height - top.height - foot.height
    page.drawing.place(top, room.x, room.y)
    page.drawing.place(
        scene(manuscript.star, room.width, middle - 3 * gap, ink), room.x, room.y + top.height + 1.5 * gap
    )
    page.drawing.place(foot, room.x, room.bottom - foot.height)
    return page


def copyright_page(manuscript: Manuscript, page_format: PageFormat) -> BookPage:
    page, typography, imprint = blank_page(page_format), page_format.typography, manuscript.imprint
    page.has_number = False
    style = typography.fine if typography.is_large else typography.small
    holder = " ".join(filter(None, (str(imprint.year or ""), imprint.author or _("the Fieldpress contributors"))))
    lines: list[Rich] = [(Bold(imprint.title),), _("Copyright © {holder}").format(holder=holder)]
    lines += [f"ISBN {imprint.isbn}"] if imprint.isbn else []
    fonts = _("Set in Fraunces and Atkinson Hyperlegible Next, with icons from Noto Emoji (SIL Open Font License).")
    lines += [*small_print(manuscript), fonts]
    width = min(page_format.width, 36 * style.em)
    text = stacked([paragraph(line, style, width) for line in lines], 0.7 * typography.gap)
    page.drawing.place(text, 0, page_format.height - text.height)
    return page


def bookplate(manuscript: Manuscript, page_format: PageFormat) -> BookPage:
    page, width, typography = blank_page(page_format), page_format.width, page_format.typography
    page.has_number = False
    line = Drawing(0.6 * width, 3 * typography.em)
    line.line(0, line.height, line.width, line.height, OUTLINE)
    picture = portrait(manuscript.puzzles[0], min(0.7 * width, 0.5 * page_format.height))
    words = aligned(_("This book belongs to"), typography.heading, width)
    page.drawing.centre(stacked([picture, words, line], typography.gap), *page.drawing.box.centre)
    return page


def small_print(manuscript: Manuscript) -> list[str]:
    puzzles = manuscript.puzzles
    lines = [credit(puzzle.art for puzzle in puzzles)]
    lines.append(_("Made with Fieldpress, which proves that each puzzle has exactly one answer."))
    if any(puzzle.art.replaces_species_card for puzzle in puzzles):
        lines.append(_("The species’ rules that come with Fieldpress are its own, not those on the game’s cards."))
    return lines


def contents(lines: Mapping[str, Rich], page_format: PageFormat) -> list[Block]:
    """`lines` has the words for each anchor that is listed."""
    typography, width = page_format.typography, page_format.width
    style, blocks = typography.body, [section_title(_("Contents"), "book", page_format, CONTENTS_ANCHOR)]
    leader_end = width - typography.figure.width("000") - 1
    for anchor, words in lines.items():
        line = paragraph(words, style, leader_end - 1)
        line.width, baseline = width, line.height - style.line_height + first_baseline(style)
        end = sum(own.width(run) for run, own in wrap(words, style, leader_end - 1)[-1])
        if end + 4 < leader_end:
            line.line(end + 2, baseline, leader_end, baseline, _LEADER)
        finish = partial(_write_page_number, line, baseline, typography.figure, anchor)
        space = typography.gap * (1.2 if len(blocks) == 1 else 0.75)
        blocks.append(Block(line, space, is_wide=True, leads_to=anchor, finish=finish))
    return blocks


def _write_page_number(line: Drawing, baseline: float, style: Style, anchor: str, numbers: PageNumbers) -> None:
    line.text(line.width, baseline, str(numbers[anchor]), style, "right")


def introduction(manuscript: Manuscript, page_format: PageFormat) -> list[Block]:
    """The author's words or ours; then what is fiction, the levels, and the hints."""
    typography, puzzles = page_format.typography, manuscript.puzzles
    # A game's introduction is shorter for a user's own quarry, of which it claims nothing. The shortest is true of all.
    ours = [
        min((puzzle.phrases.introduction for puzzle in puzzles if puzzle.record.game == game), key=len)
        for game in dict.fromkeys(puzzle.record.game for puzzle in puzzles)
    ]
    fiction = _("The maps and the field notes are invented. A title or a field note is never a clue.")
    blocks = [section_title(_(INTRODUCTION), "map", page_format, INTRODUCTION)]
    blocks += paragraphs(
        "\n".join([manuscript.imprint.introduction or "\n".join(filter(None, ours)), fiction]), page_format
    )
    if not (levels := levels_of(puzzles)):
        return blocks
    blocks.append(subheading(_("The levels") if len(levels) > 1 else _("The level"), page_format))
    style = typography.body
    for level in levels:
        diamonds = level_diamonds(level, 0.9 * style.em)
        words = (Bold(f"{level_name(level)}. "), _(_LEVEL_MEANINGS[level]))
        line = paragraph(words, style, page_format.width, diamonds.width + 0.6 * style.em)
        line.place(diamonds, 0, (style.line_height - diamonds.height) / 2)
        blocks.append(Block(line, 0.4 * typography.gap, is_wide=True))
    if manuscript.lead is not puzzles[0]:
        blocks += wide_prose(_("For the junior puzzles, you can go straight to the first chapter."), page_format)
    stuck = _(
        "Each puzzle has three hints, in three separate lists, and each gives away more than the last. The foot of a "
        "puzzle gives their pages, and that of its solution."
    )
    return [*blocks, subheading(_("When you are stuck"), page_format), *wide_prose(stuck, page_format)]


def last_pages(manuscript: Manuscript, titles: Sequence[str], page_format: PageFormat) -> list[BookPage]:
    """A farewell, what the chapters spelt, and a line to sign."""
    star, width = manuscript.star, page_format.width
    typography = page_format.typography
    blocks = [section_title(_("The search goes on"), "flag", page_format)]
    blocks += paragraphs(star.phrases.farewell, page_format)
    if spelt := [
        (title, each.message) for title, each in zip(titles, manuscript.chapters, strict=True) if each.message
    ]:
        blocks.append(subheading(_("The hidden messages"), page_format))
        for title, message in spelt:
            blocks += wide_prose((Bold(message.upper()), f" · {title}"), page_format)
    em, strong = typography.em, Style(Face.BOLD, typography.size)
    signing = [blank(_("Solved by"), 10 * em, width, strong), blank(_("Date"), 6 * em, width, strong)]
    blocks += [Block(line, 2.5 * typography.gap, is_wide=True) for line in in_lines(signing, width, 2 * em)]
    blocks.append(Block(emblem_row(star, min(14, width / 9), PRIMARY), 2.5 * typography.gap, is_wide=True))
    pages = paginate(blocks, page_format)
    if (room := page_format.height - pages[-1].used - 3 * typography.gap) > 40:
        pages[-1].drawing.centre(
            portrait(star, min(room, 0.6 * width)), width / 2, page_format.height - room / 2 - typography.gap
        )
    return pages
