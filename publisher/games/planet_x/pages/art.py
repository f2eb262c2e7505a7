"""The sky's look."""

from collections.abc import Mapping, Sequence

from publisher.games.planet_x.pages.chart import STAR_CHART, draw_constellations
from publisher.games.planet_x.pages.first_round import first_round
from publisher.games.planet_x.pages.glossary import glossary
from publisher.games.planet_x.pages.guide import guide
from publisher.games.planet_x.pages.log_words import log_words
from publisher.games.planet_x.pages.no_gm_words import no_gm_words
from publisher.games.planet_x.pages.puzzle_map import SkyPuzzleMap
from publisher.games.planet_x.pages.puzzle_phrases import puzzle_phrases
from publisher.games.planet_x.pages.sky_map import SEASONS, numbered_dial, sky_board
from publisher.games.planet_x.pages.table_phrases import table_phrases
from publisher.games.planet_x.setting import ASTEROID, COMET, DWARF, GAS_CLOUD, PLANET_X, Sky
from publisher.model.world import EMPTY
from publisher.pages.art import Art, Board
from publisher.pages.first_round import FirstRound
from publisher.pages.guide import Guide, Term
from publisher.pages.no_gm_words import NoGmWords
from publisher.pages.puzzle_phrases import PuzzlePhrases
from publisher.pages.table_phrases import TablePhrases
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import towards
from publisher.paper.theme import TINY
from publisher.text.log_words import LogWords
from publisher.translation import _, language


class SkyArt(Art):
    game_title = "The Search for Planet X"
    game_icon = emblem = "telescope"
    portrait_name = "planet-x"
    gallery = (portrait_name,)
    palette = STAR_CHART

    def __init__(self, sky: Sky) -> None:
        self.setting = self.sky = sky
        self.icons = {
            COMET: "comet",
            ASTEROID: "asteroid",
            GAS_CLOUD: "gas-cloud",
            DWARF: "dwarf-planet",
            PLANET_X: "question",
            EMPTY: "circle",
        }

    @property
    def board_name(self) -> str:
        return _("Expert Sky") if self.sky.expert else _("Standard Sky")

    @property
    def quarry(self) -> str:
        return self.label_of(PLANET_X)

    @property
    def quarry_note(self) -> str:
        return _("A dark world beyond Neptune, never yet seen")

    @property
    def seat_names(self) -> Mapping[str, str]:
        return {side: _(season) for side, season in SEASONS.items()}

    @property
    def guide(self) -> Guide:
        return guide(self.sky, language())

    @property
    def puzzle_phrases(self) -> PuzzlePhrases:
        return puzzle_phrases(self.sky.sectors, language())

    @property
    def table_phrases(self) -> TablePhrases:
        return table_phrases()

    @property
    def log_words(self) -> LogWords:
        return log_words(self.seat_names)

    @property
    def no_gm_words(self) -> NoGmWords:
        return no_gm_words(self.sky)

    @property
    def first_round(self) -> FirstRound:
        return first_round(SkyArt)

    def board(self, width: float, height: float, side: str = "south", for_marks: bool = False) -> Board:
        return sky_board(self.sky.sectors, width, height, side, for_marks)

    def plain_map(self, width: float, height: float) -> Drawing:
        board = self.board(width, height)
        for sector in self.sky.comet_sectors:
            self.mark(board.drawing, board.spots[sector][0], COMET, 7)
        return board.drawing

    def frontispiece(self, page: Drawing, box: Box) -> None:
        side = min(box.height - 7, box.width - 56)
        x, y = box.centre[0], box.y + side / 2
        draw_constellations(page, Box(box.x, box.y, box.width, side).inset(4), 0.2 * side)
        page.centre(numbered_dial(self.sky.sectors, side, side, "south", 0.54, orbits=1)[0], x, y)
        self.portrait(page, Box(x, y, 0, 0).inset(-0.27 * side))
        for sector in self.sky.comet_sectors:
            self.mark(page, towards((x, y), (sector - 0.5) * 360 / self.sky.sectors, 0.355 * side), COMET, side / 16)
        self.legend(page, Box(box.x, box.y + side + 2, box.width, 5))

    def legend(self, page: Drawing, box: Box) -> None:
        line = _("Sector {last} is adjacent to sector 1. A comet can be only where one is drawn.")
        page.paragraph(box.inset(0, -1), line.format(last=self.sky.sectors), TINY, "centre", middle=True)

    def puzzle_map(self) -> SkyPuzzleMap:
        return SkyPuzzleMap(self.sky.sectors)

    def glossary(self) -> Sequence[Term]:
        return glossary(self.sky.sectors, language())
