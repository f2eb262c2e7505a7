"""A game master reads the answers, and sits the game out."""

from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.first_round import first_round_pages
from publisher.pages.gm.guide_page import guide_page
from publisher.pages.gm.sheet import SLIP_CUTS, gm_sheet
from publisher.pages.kit.start_here import Section
from publisher.pages.mode import Mode, ModeWords
from publisher.pages.rules_pages import glossary_page, rules_page
from publisher.pages.season.heading import game_title
from publisher.pages.season.pack_order import PackSection
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document, Page
from publisher.translation import _


class WithGm(Mode):
    name = "gm"
    has_gm = True

    @property
    def words(self) -> ModeWords:
        return ModeWords(
            title=_("Playing with a GM"),
            clue_booklet=_("Only if the GM gives clues by number"),
            printing=_("The game master (GM) sits the game out and should do the printing."),
            games=_("Only the GM may look at the games that follow. Print them one-sided, to lay side by side."),
            answers=_(
                "Your play sheet has all that you know at the start. The game master (GM) gives every answer and clue."
            ),
        )

    def pack_sections(self, art: Art, track: Track) -> dict[str, PackSection]:
        return {
            "guide": lambda pages: Page(guide_page(art, pages["booklet"]), _("The GM’s guide")),
            "rules": _rules(art),
            "round": first_round_pages(art),
        }

    def game_pages(self, kit: Kit, number: int | None) -> list[Drawing]:
        return gm_sheet(kit, game_title(kit, number), numbered=True)

    def kit_parts(self, kit: Kit, has_components: bool) -> tuple[list[Document], list[Section]]:
        sheet = [Page(drawing) for drawing in gm_sheet(kit, kit.art.quarry, numbered=False)]
        first_round = first_round_pages(kit.art)
        # The components open with the rules, as they are with those pieces.
        if has_components:
            rules = Section(first_round[0].bookmark, first_round, _("For a newcomer") + ".")
        else:
            advice = _("With a first round worked through. Skip them if you know the game.")
            rules = Section(_("The rules"), [*_rules(kit.art), *first_round], advice)
        sections = [
            Section(_("The GM’s guide"), [Page(guide_page(kit.art))], _("The GM reads this first.")),
            Section(_("The GM’s sheet"), sheet, _("Every answer. Cut the clue slips from its edge."), SLIP_CUTS),
            rules,
        ]
        for section in sections:
            for page in section.pages:
                kit.foot(page.drawing, section.title)
        return [], sections


def _rules(art: Art) -> list[Page]:
    return [Page(rules_page(art), _("The rules")), Page(glossary_page(art), _("Clues and scoring"))]


MODE = WithGm()
