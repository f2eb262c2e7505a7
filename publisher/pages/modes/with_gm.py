"""A game master reads the answers, and sits the game out."""

from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.kit.start_here import Section
from publisher.pages.mode import Mode, ModeWords
from publisher.pages.rules_pages import glossary_page, rules_page
from publisher.pages.season.clue_booklet import booklet_pages
from publisher.pages.season.gm_sheet import gm_sheet
from publisher.pages.season.how_to_play import gm_page
from publisher.pages.season.pack_order import MOST_PACK_PAGES, PackSection, PageNumbers, in_order, page_count
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document, Page
from publisher.translation import _


class WithGm(Mode):
    name = "gm"
    has_gm = True

    @property
    def words(self) -> ModeWords:
        return ModeWords(
            printing=_("The game master (GM) sits the game out and should do the printing."),
            games=_("Only the GM may look at the games that follow. Print them one-sided, to lay side by side."),
            answers=_(
                "Your play sheet has all that you know at the start. The game master (GM) gives every answer and clue."
            ),
        )

    def pack_pages(self, art: Art, track: Track) -> list[Page]:
        def guide(pages: PageNumbers) -> Page:
            named = {"table": pages["rules"], "spare": pages["booklet"], "rules": pages["first rules"]}
            return Page(gm_page(art, {**named, "facts": pages["first booklet"]}), _("The GM’s guide"))

        sections: dict[str, PackSection] = {
            "guide": guide,
            "rules": [Page(rules_page(art), _("The rules")), Page(glossary_page(art), _("Clues and scoring"))],
        }
        return in_order({**sections, "booklet": booklet_pages(art, MOST_PACK_PAGES - page_count(sections))})

    def game_pages(self, kit: Kit, number: int | None) -> list[Drawing]:
        return gm_sheet(kit, number)

    def kit_parts(self, kit: Kit) -> tuple[list[Document], list[Section]]:
        return [], []


MODE = WithGm()
