"""One page that tells a GM how to run any game on a board from its two pages."""

from dataclasses import replace

from publisher.pages.art import UNOFFICIAL, Art
from publisher.pages.gm_guide import pointer_card, write_special_cases
from publisher.paper import sheets
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow, fill
from publisher.paper.text import Bold, marked
from publisher.paper.theme import NOTE
from publisher.translation import _


def guide_page(art: Art, booklet: str = "") -> Drawing:
    """`booklet` gives the pages of a pack's clue booklet. A kit has none."""
    page, guide = sheets.sheet(), art.guide
    no_cuts = _("No scissors? Copy the clue onto a scrap of paper for them.")
    if booklet:
        no_cuts = _("No scissors? Write down its number, for them to read in the clue booklet (pages {pages}).")
        no_cuts = no_cuts.format(pages=booklet)

    def write(flow: Flow) -> None:
        flow.heading(_("Set up"), "map")
        steps = (
            _("Hand each player their seat’s <b>play sheet</b>. It has all that they know at the start."),
            _("Cut the six <b>clue slips</b> from this game’s page headed “For the GM only”."),
            _("Lay that page beside its surveys, behind a screen or a box lid. You do not play."),
        )
        flow.steps(map(marked, steps))
        # A kit says this on its first page.
        if booklet:
            flow.entry("map", guide.board_note)
        flow.heading(_("Answering"), "speech")
        flow.paragraph(
            _(
                "Answer Locates and checks aloud. Show other answers in secret, on the pointer card or in writing. "
                "Your log is optional."
            )
        )
        lend = _("Pass them the topic’s slip, face down. They copy it and hand it back.")
        for action in guide.actions:
            answer = f"{lend} {no_cuts}" if action.section == "clues" else action.answer
            flow.entry(action.icon, (Bold(f"{action.name}. "), answer))
        for phase in guide.phases:
            if phase.answer:
                flow.entry(phase.icon, (Bold(f"{phase.name}. "), phase.answer))
        hidden = _("After a right Locate, keep your pages hidden until everybody has had their last chance.")
        flow.entry("flag", (Bold(_("The end") + ". "), hidden))
        flow.entry("hourglass", guide.reminder)
        flow.callout(marked(guide.disguise))
        flow.heading(_("Special cases"), "bulb")
        write_special_cases(flow, art)
        flow.paragraph(_(UNOFFICIAL), NOTE)

    body, card = sheets.head(page, _("The GM’s guide"), art.game_title, art.game_icon), pointer_card(art)
    fill(page, replace(body, height=body.height - card.height - 3), write, largest=11.5)
    page.place(card, (page.width - card.width) / 2, body.bottom - card.height - 1)
    page.icon((page.width - card.width) / 2 - 4, body.bottom - card.height + 2, "scissors", 5)
    return page
