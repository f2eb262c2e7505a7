"""One player, with no GM, races a rival whose moves are printed."""

from dataclasses import replace

from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.kit.start_here import Section
from publisher.pages.mode import ModeWords
from publisher.pages.modes.no_gm import NoGm
from publisher.pages.season.pack_order import PackSection
from publisher.pages.solo.documents import rival_pages, solo_pack_pages, solo_parts
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document
from publisher.translation import _


class Solo(NoGm):
    name = "solo"
    seats = 1
    has_rival = True
    games_flip = ""

    @property
    def words(self) -> ModeWords:
        games = _("A glance at the games that follow gives nothing away. Lay a game’s two pages side by side.")
        return replace(super().words, games=games)

    def pack_sections(self, art: Art, track: Track) -> dict[str, PackSection]:
        return {**super().pack_sections(art, track), "solo": solo_pack_pages(art, track)}

    def rival_pages(self, kit: Kit) -> list[Drawing]:
        return [page.drawing for page in rival_pages(kit)]

    def kit_parts(self, kit: Kit) -> tuple[list[Document], list[Section]]:
        files, (answers, pack) = super().kit_parts(kit)
        rules, rival = solo_parts(kit)
        advice = pack.advice + " " + _("Only a solo pack includes {file}.").format(file=rules.document.path)
        sections = [answers, Section(_("The rival"), rival.document.pages, rival.advice), replace(pack, advice=advice)]
        return [*files, rules.document, rival.document], sections


MODE = Solo()
