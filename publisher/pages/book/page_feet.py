"""Puts finished pages on their paper, each with its number, its links, and a running title or a puzzle's references."""

from collections.abc import Iterator, Sequence

from publisher.pages.book.hints import HINT_SECTIONS, hint_anchor
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import BookPage, PageNumbers, page_numbers
from publisher.pages.book.puzzle import BookPuzzle
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Link, Page
from publisher.translation import _

CONTENTS_ANCHOR = "contents"


def rules_anchor(puzzle: BookPuzzle) -> str:
    return f"rules {puzzle.rulebook}"


def on_paper(pages: Sequence[BookPage], title: str, page_format: PageFormat) -> list[Page]:
    """Page numbers take the outer corners. A title that is too long for the foot is left out, never cut."""
    style, figure, sheets = page_format.typography.fine, page_format.typography.figure, []
    numbers = page_numbers(pages)
    for number, page in enumerate(pages, 1):
        sheet, area = Drawing(*page_format.paper), page_format.printed_area(number)
        sheet.place(page.drawing, area.x, area.y)
        for finish in page.unfinished:
            finish(numbers)
        links = [
            Link(Box(area.x + box.x, area.y + box.y, box.width, box.height), numbers[anchor])
            for box, anchor in page.links
            if anchor in numbers
        ]
        baseline, is_right, corner = area.bottom - 0.25 * style.em, number % 2, 1.3 * figure.width("000")
        foot = Box(area.x + corner * (not is_right), baseline - style.em, area.width - corner, 1.25 * style.em)
        if page.puzzle:
            links += _puzzle_foot(sheet, foot, page.puzzle, numbers, page_format)
        elif page.has_number and style.width(title) < foot.width:
            sheet.text(foot.x if is_right else foot.right, baseline, title, style, "left" if is_right else "right")
        if page.has_number:
            box = Box(foot.right if is_right else area.x, foot.y, corner, foot.height)
            sheet.text(box.right if is_right else box.x, baseline, str(number), figure, "right" if is_right else "left")
            links += [Link(box, numbers[CONTENTS_ANCHOR])] if CONTENTS_ANCHOR in numbers else []
        sheets.append(Page(sheet, page.opened[0] if page.opened else "", links))
    return sheets


def _puzzle_foot(
    sheet: Drawing, foot: Box, puzzle: BookPuzzle, numbers: PageNumbers, page_format: PageFormat
) -> list[Link]:
    """The pages of its rules, hints and solution, and its code. In large print the pages have a line of their own."""
    style, links = page_format.typography.fine, []
    baseline, code = foot.y + style.em, puzzle.record.code
    pieces = list(_references(puzzle, numbers))
    room = foot.width - style.width(code) - 2
    raised = 1.15 * style.line_height * page_format.typography.is_large
    length = style.width("".join(words for words, _page in pieces))
    if length > (foot.width if raised else room):
        # The rules are the easiest to find without help.
        pieces = list(_references(puzzle, numbers, with_rules=False))
    x = foot.x
    for words, page in pieces:
        end = sheet.text(x, baseline - raised, words, style)
        links.append(Link(Box(x, foot.y - raised - 1, end - x, foot.height + 1.5), page))
        x = end
    sheet.text(foot.right, baseline, code, style, "right")
    return links


def _references(puzzle: BookPuzzle, numbers: PageNumbers, with_rules: bool = True) -> Iterator[tuple[str, int]]:
    if with_rules and (page := numbers.get(rules_anchor(puzzle))) and puzzle.rulebook:
        yield _("Rules: page {page}").format(page=page) + " · ", page
    if puzzle.explanation.hints:
        first, *later = dict.fromkeys(numbers[hint_anchor(grade, puzzle)] for grade in range(len(HINT_SECTIONS)))
        yield _("Hints: {page}").format(page=first), first
        yield from ((f", {page}", page) for page in later)
    page = numbers[puzzle.anchor("solution")]
    yield " · " * bool(puzzle.explanation.hints) + _("Solution: {page}").format(page=page), page
