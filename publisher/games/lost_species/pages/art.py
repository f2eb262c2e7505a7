"""The island's look."""

from collections.abc import Sequence

from publisher.dealing.setting import SEAT_SIDES
from publisher.games.lost_species.board.island import TERRAINS
from publisher.games.lost_species.contents import CUSCUS, LORY, LOST, PYTHON, TOAD
from publisher.games.lost_species.fingerprints import island_fingerprint
from publisher.games.lost_species.pages.glossary import glossary
from publisher.games.lost_species.pages.guide import guide
from publisher.games.lost_species.pages.island_map import (
    TERRAIN_TINTS,
    IslandMap,
    draw_mountains,
    draw_town,
    island_board,
    terrain_symbol,
)
from publisher.games.lost_species.setting import Expedition
from publisher.games.lost_species.shipped import ISLANDS
from publisher.model.world import EMPTY
from publisher.pages.art import Art, Board
from publisher.pages.guide import Term
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import HAIRLINE, INK, NOTE, TINY, TITLE
from publisher.text.sentences import say_species_rule

_CORRECTING = "If they differ, make a new kit from a corrected island file (see fieldpress island --help)."
_BOX_ISLANDS = {
    ISLANDS[
        "narrow"
    ]: "Compare this map with your board once. We read it from a photograph that partly hid areas 1, 4, 5 "
    f"and 11. {_CORRECTING}",
    ISLANDS[
        "round"
    ]: "Compare this map with your board once. Most terrains, the towns and three of the mountains are our "
    f"guesses. {_CORRECTING}",
}
_OWN_ISLAND = "This island is not one of our two box maps. Play on island-map.pdf, or compare it with your board once."


class IslandArt(Art):
    game_title = "The Search for Lost Species"
    route_order = "Lowest area"

    def __init__(self, expedition: Expedition) -> None:
        self.setting = self.expedition = expedition
        self.island, species = expedition.island, expedition.species
        self.emblem = species.icon or "paw"
        self.icons = {LORY: "parrot", CUSCUS: "koala", TOAD: "frog", PYTHON: "snake", LOST: "question", EMPTY: "circle"}
        self.rule_texts = {
            LORY: "The four lories form a diamond. Mountains do not matter.",
            CUSCUS: "Each cuscus is within 1 or 2 areas of both others.",
            TOAD: "Each toad is adjacent to at least two truly empty areas.",
            PYTHON: "The python is not adjacent to any cuscus.",
            LOST: say_species_rule(species.rules, expedition.dead_ends, expedition.world),
        }
        self.seat_names = {side: side.capitalize() for side in SEAT_SIDES}
        self.quarry = species.name
        last_seen = species.last_seen and f"Last seen {species.last_seen}"
        self.quarry_note = " · ".join(filter(None, (species.scientific_name, last_seen)))
        note = _BOX_ISLANDS.get(island_fingerprint(self.island), _OWN_ISLAND)
        self.guide = guide(note)
        self.needs_board = note is _OWN_ISLAND

    def board(self, width: float, height: float, side: str = "south", for_marks: bool = False) -> Board:
        return island_board(self.island, width, height, side, for_marks)

    def plain_map(self, width: float, height: float) -> Drawing:
        board = self.board(width, height)
        for number, [(x, y)] in board.spots.items():
            terrain_symbol(board.drawing, x, y, self.island.area(number).terrain, board.icon_size / 3.2)
        return board.drawing

    def legend(self, page: Drawing, box: Box) -> None:
        x, y = box.centre[0] - 54, box.centre[1]
        for terrain in TERRAINS:
            page.rectangle(Box(x, y - 1.9, 6, 3.8), HAIRLINE, TERRAIN_TINTS[terrain], radius=0.8)
            terrain_symbol(page, x + 3, y, terrain, 1.2)
            x = page.label(x + 7.2, y, terrain, TINY, "left") + 5
        draw_mountains(page, [((x, y), (x + 8, y))], 11)
        x = page.label(x + 9.6, y, "mountain", TINY, "left") + 5
        draw_town(page, x + 2, y, 2.1)
        page.label(x + 5.4, y, "town", TINY, "left")

    def glossary(self) -> Sequence[Term]:
        return glossary()

    def board_sheet(self) -> Drawing:
        page = sheets.sheet()
        body = sheets.head(page, self.island.name, self.game_title, "island")
        chart = IslandMap(self.island, Box(body.x, body.y, body.width, body.height - 9))
        chart.draw_land(page)
        chart.draw_compass(page)
        for area in self.island.areas:
            x, y = chart.centre(area.hex)
            page.label(
                x, y - 0.5 * chart.radius, str(area.number), TITLE.inked(INK).sized(max(9, min(20, chart.radius)))
            )
            if chart.radius > 14:
                page.label(x, y + 0.62 * chart.radius, area.terrain, NOTE)
        self.legend(page, body.below(body.bottom - 7))
        return page
