"""The sky's look."""

from collections.abc import Sequence

from publisher.games.planet_x.pages.glossary import glossary
from publisher.games.planet_x.pages.guide import guide
from publisher.games.planet_x.pages.sky_map import SEASONS, sky_board
from publisher.games.planet_x.setting import ASTEROID, COMET, DWARF, GAS_CLOUD, PLANET_X, Sky
from publisher.model.world import EMPTY, Cells
from publisher.pages.art import Art, Board
from publisher.pages.guide import Term
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import TINY
from publisher.text.sentences import listed


class SkyArt(Art):
    game_title = "The Search for Planet X"
    emblem = "telescope"
    route_order = "First sector"
    quarry = "Planet X"
    quarry_note = "A dark world beyond Neptune, never yet seen"

    def __init__(self, sky: Sky) -> None:
        self.setting = self.sky = sky
        self.icons = {
            COMET: "comet",
            ASTEROID: "rock",
            GAS_CLOUD: "cloud",
            DWARF: "planet",
            PLANET_X: "question",
            EMPTY: "circle",
        }
        self.rule_texts = {
            COMET: f"Comets are only in sectors {listed(map(str, sky.comet_sectors))}.",
            ASTEROID: "Each asteroid is adjacent to another asteroid.",
            GAS_CLOUD: "Each gas cloud is adjacent to a truly empty sector.",
            DWARF: "The dwarf planets span a band of exactly 6. None is adjacent to Planet X."
            if sky.expert
            else "The dwarf planet is not adjacent to Planet X.",
        }
        self.seat_names = SEASONS
        self.guide = guide(sky)

    def board(self, width: float, height: float, side: str = "south", for_marks: bool = False) -> Board:
        return sky_board(self.sky.sectors, width, height, side, for_marks)

    def plain_map(self, width: float, height: float) -> Drawing:
        board = self.board(width, height)
        for sector in self.sky.comet_sectors:
            self.mark(board.drawing, board.spots[sector][0], COMET, 7)
        return board.drawing

    def route_key(self, cells: Cells) -> Sequence[str]:
        return [str(cells[0]), "to", str(cells[-1])] if len(cells) > 1 else [str(cells[0])]

    def legend(self, page: Drawing, box: Box) -> None:
        page.label(
            *box.centre,
            f"Sector {self.sky.sectors} is adjacent to sector 1. A comet can be only where one is drawn.",
            TINY,
        )

    def glossary(self) -> Sequence[Term]:
        return glossary(self.sky.sectors)
