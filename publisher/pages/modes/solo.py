"""One player, with no GM, races a rival whose moves are printed."""

from dataclasses import replace

from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.kit.start_here import Section
from publisher.pages.mode import ModeWords
from publisher.pages.modes.no_gm import NoGm
from publisher.pages.season.how_to_play import look_up_page
from publisher.pages.season.pack_order import PackSection, PageNumbers
from publisher.pages.solo.rival_page import rival_pages
from publisher.pages.solo.rules import solo_rules_page
from publisher.paper import sheets
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document, Page
from publisher.translation import _


class Solo(NoGm):
    name = "solo"
    seats = 1
    has_rival = True
    games_flip = ""

    @property
    def words(self) -> ModeWords:
        games = _("A glance at the games that follow gives nothing away. Lay a game’s two pages side by side.")
        return replace(super().words, title=_("Playing alone"), games=games)

    def pack_sections(self, art: Art, track: Track) -> dict[str, PackSection]:
        def guide(pages: PageNumbers) -> Page:
            return look_up_page(art, pages, _("Finding answers"))

        opening = {"solo": [solo_rules_page(art, track)], **self.rules_sections(art, with_pieces=False)}
        return {**opening, "guide": guide, **self.index_sections(art)}

    def rival_pages(self, kit: Kit) -> list[Drawing]:
        return [page.drawing for page in rival_pages(kit)]

    def kit_parts(self, kit: Kit, has_components: bool) -> tuple[list[Document], list[Section]]:
        files, (answers, pack) = super().kit_parts(kit, has_components)
        rules, rival = solo_rules_page(kit.art, kit.track), rival_pages(kit)
        sheets.foot(rules.drawing, f"Fieldpress · {rules.bookmark}", kit.art.board_name)
        for page in rival:
            kit.foot(page.drawing, _("The rival"))
        own = [
            kit.document("solo-rules.pdf", rules.bookmark, [rules]),
            kit.document("secret/rival.pdf", _("The rival"), rival),
        ]
        advice = pack.advice + " " + _("Only a solo pack includes {file}.").format(file=own[0].path)
        section = Section(_("The rival"), rival, _("Nothing to cut. It may lie face up."))
        return [*files, *own], [answers, section, replace(pack, advice=advice)]


MODE = Solo()
