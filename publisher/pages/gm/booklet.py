"""The GM's tables as a booklet, for a GM with no screen to hide two whole pages behind."""

from publisher.pages.dealt_game import Kit, page_range
from publisher.pages.gm import briefing
from publisher.pages.gm.answers import write_answers, write_seats
from publisher.pages.gm.surveys import survey_pages
from publisher.pages.rules_panel import research_name
from publisher.paper import booklets, sheets
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.pdf import Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold, marked
from publisher.paper.theme import ACCENT, BODY, TABLE
from publisher.translation import _

_ANSWERS = 4


def booklet_pages(kit: Kit) -> list[Page]:
    surveys = survey_pages(kit, booklets.leaf, kit.art.quarry)
    clues = _ANSWERS + len(surveys) + 1
    numbers = {action.section: page_range(_ANSWERS + 1, clues - 1) for action in kit.art.guide.actions}
    numbers |= {"cells": str(_ANSWERS), "locate": str(_ANSWERS), "clues": str(clues)}
    turns, ending = briefing.phases_and_ending(kit, numbers)
    inside = [
        briefing.actions(kit, numbers),
        turns,
        Page(_answers(kit), _("Checks and Locate")),
        *(Page(drawing, "" if place else kit.art.guide.surveys) for place, drawing in enumerate(surveys)),
        Page(_clues_and_seats(kit), _("Clues and starting facts")),
        ending,
    ]
    for number, page in enumerate(inside, 2):
        sheets.foot(page.drawing, f"Fieldpress · {kit.stamp}", _("Page {number}").format(number=number))
    contents = [(page.bookmark, number) for number, page in enumerate(inside, 2) if page.bookmark]
    pages = [briefing.cover(kit, contents), *inside]
    # The log is not worth a sheet of its own. Like it, the scores can be the back cover, as they hold no secret.
    return [*pages, briefing.log(kit)] if len(pages) % 4 else pages


def _answers(kit: Kit) -> Drawing:
    page = booklets.leaf()
    flow = Flow(page, sheets.head(page, _("Checks and Locate"), kit.art.quarry, "eye"), TABLE)
    flow.paragraph(marked(_("<b>Bold</b> is what you say or show. The rest is for your eyes only.")))
    write_answers(flow, kit, numbered=False, cell_row=100 / len(kit.record.solution))
    flow.entry("warning", "".join(marked(kit.art.guide.disguise)), ACCENT)
    return page


def _clues_and_seats(kit: Kit) -> Drawing:
    page = booklets.leaf()
    flow = Flow(page, sheets.head(page, _("Clues and starting facts"), kit.art.quarry, "book"), TABLE)
    rows = [(f"{research_name(topic)}\n{kit.title(topic)}", (Bold(kit.say(topic)),)) for topic in kit.record.research]
    flow.table([Column(width=44), Column(style=BODY.sized(10.5))], rows, air=6)
    flow.heading(_("Starting facts"), "person")
    write_seats(flow, kit, numbered=False)
    return page
