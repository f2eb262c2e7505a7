"""Puts finished pages on their paper, each with its number and a running title."""

from collections.abc import Sequence

from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import BookPage
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Page


def on_paper(pages: Sequence[BookPage], title: str, page_format: PageFormat) -> list[Page]:
    """Page numbers take the outer corners. A title that is too long for the foot is left out, never cut."""
    style, sheets = page_format.typography.fine, []
    figure = page_format.typography.figure
    for number, page in enumerate(pages, 1):
        sheet, area = Drawing(*page_format.paper), page_format.printed_area(number)
        sheet.place(page.drawing, area.x, area.y)
        baseline, is_right = area.bottom - 0.25 * style.em, number % 2
        if page.has_number:
            sheet.text(
                area.right if is_right else area.x, baseline, str(number), figure, "right" if is_right else "left"
            )
            if not page.has_own_foot and style.width(title) < area.width - 4 * style.em:
                sheet.text(area.x if is_right else area.right, baseline, title, style, "left" if is_right else "right")
        sheets.append(Page(sheet, page.opened[0] if page.opened else ""))
    return sheets
