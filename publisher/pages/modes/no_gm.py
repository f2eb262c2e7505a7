"""Everybody plays, and looks their answers up with the pack's index."""

from dataclasses import replace

from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.first_round import first_round_pages
from publisher.pages.kit.start_here import Section
from publisher.pages.mode import Mode, ModeWords
from publisher.pages.rules_pages import glossary_page, rules_page
from publisher.pages.season.answer_sheet import answer_sheet
from publisher.pages.season.documents import extra_clues, game_sheet, pack_document
from publisher.pages.season.how_to_play import look_up_page, table_set_up
from publisher.pages.season.index_pages import other_questions_page, survey_pages
from publisher.pages.season.locate_page import locate_page
from publisher.pages.season.pack_order import PackSection, PageNumbers
from publisher.pages.season.pack_seal import pack_title
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document, Page
from publisher.translation import _


class NoGm(Mode):
    name = "no-gm"
    games_flip = "any"

    @property
    def words(self) -> ModeWords:
        return ModeWords(
            title=_("Playing with no GM"),
            clue_booklet=_("To read each clue by its number"),
            printing=_(
                "You can print it and still play: no page gives anything away at a glance. Leave the other files in "
                "secret/ unopened. They are for a game master, and show the answer."
            ),
            games=_("A glance at the games that follow gives nothing away. Print them one-sided or two-sided."),
            answers=_(
                "Your play sheet has all that you know at the start. The pack and the answer sheet give the rest."
            ),
        )

    def pack_sections(self, art: Art, track: Track) -> dict[str, PackSection]:
        def guide(pages: PageNumbers) -> Page:
            return look_up_page(art, pages, _("Playing with no GM"), table_set_up(art, pages))

        return {"guide": guide, **self.rules_sections(art, with_pieces=True), **self.index_sections(art)}

    def rules_sections(self, art: Art, with_pieces: bool) -> dict[str, PackSection]:
        rules = [
            Page(rules_page(art, with_pieces), _("The rules")),
            Page(glossary_page(art, with_pieces), _("Clues and scoring")),
        ]
        return {"round": first_round_pages(art), "rules": rules}

    def index_sections(self, art: Art) -> dict[str, PackSection]:
        return {"surveys": survey_pages(art), "others": [other_questions_page(art)], "locate": [locate_page(art)]}

    def game_pages(self, kit: Kit, number: int | None) -> list[Drawing]:
        return answer_sheet(kit, number)

    def kit_parts(self, kit: Kit, has_components: bool) -> tuple[list[Document], list[Section]]:
        """The pack comes last, so that whoever has it already can stop printing before it."""
        pack = replace(pack_document(kit.art, self, kit.track), path="question-index.pdf")
        answers = [*game_sheet(kit, None, []), *extra_clues(kit.art)]
        advice = _("Its cover says what to read. It serves every game on this board, so skip it if you have it.")
        return [pack, kit.document("secret/answer-book.pdf", _("Answer sheet"), answers)], [
            Section(_("Answer sheet"), answers, _("This game’s answers, among decoys. A glance does no harm.")),
            Section(pack_title(kit.art), pack.pages, advice),
        ]


MODE = NoGm()
