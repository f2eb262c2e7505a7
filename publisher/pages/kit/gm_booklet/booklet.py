"""Puts the GM's pages in order, and numbers them."""

from publisher.pages.dealt_game import Kit, page_range
from publisher.pages.kit.gm_booklet import answers, briefing
from publisher.pages.kit.gm_booklet.surveys import survey_pages
from publisher.paper import sheets
from publisher.paper.pdf import Page
from publisher.translation import _

_FIRST_TABLE = 5
_SINGLE_PAGES = ("cells", "locate", "clues")


def booklet_pages(kit: Kit) -> list[Page]:
    guide, numbers = kit.art.guide, {}
    surveys = [
        (action, list(survey_pages(kit, action))) for action in guide.actions if action.section not in _SINGLE_PAGES
    ]
    tables: list[Page] = []
    # The shorter table goes first, which leaves the two pages of the longer one facing each other.
    for action, drawings in sorted(surveys, key=lambda survey: len(survey[1])):
        first = _FIRST_TABLE + len(tables)
        numbers[action.section] = page_range(first, first + len(drawings) - 1)
        tables += [Page(drawing, "" if index else action.name) for index, drawing in enumerate(drawings)]
    after = _FIRST_TABLE + len(tables)
    numbers |= {"cells": str(after), "locate": str(after), "clues": str(after + 1)}
    inside = [
        briefing.actions(kit, numbers),
        briefing.phases(kit, numbers),
        Page(answers.dashboard(kit, numbers), _("Dashboard")),
        *tables,
        Page(answers.cell_checks(kit), _("Checks and Locate")),
        Page(answers.clues_and_seats(kit), _("Clues and starting facts")),
        briefing.ending(kit),
    ]
    for number, page in enumerate(inside, 2):
        sheets.foot(page.drawing, f"Fieldpress · {kit.stamp}", _("Page {number}").format(number=number))
    contents = [(page.bookmark, number) for number, page in enumerate(inside, 2) if page.bookmark]
    return [briefing.cover(kit, contents), *inside, briefing.log(kit)]
