"""The island's look."""

from collections.abc import Mapping, Sequence

from publisher.games.lost_species.board.island import TERRAINS
from publisher.games.lost_species.contents import CUSCUS, LORY, LOST, PYTHON, TOAD
from publisher.games.lost_species.fingerprints import island_fingerprint, species_fingerprint
from publisher.games.lost_species.pages.first_round import first_round
from publisher.games.lost_species.pages.glossary import glossary
from publisher.games.lost_species.pages.guide import guide
from publisher.games.lost_species.pages.island_map import IslandMap, island_board
from publisher.games.lost_species.pages.log_words import log_words
from publisher.games.lost_species.pages.map_symbols import (
    SYMBOL_NAMES,
    TERRAIN_TINTS,
    draw_mountains,
    draw_town,
    terrain_symbol,
)
from publisher.games.lost_species.pages.no_gm_words import no_gm_words
from publisher.games.lost_species.pages.puzzle_map import IslandPuzzleMap
from publisher.games.lost_species.pages.puzzle_phrases import puzzle_phrases
from publisher.games.lost_species.pages.shipped_names import translated
from publisher.games.lost_species.pages.table_phrases import table_phrases
from publisher.games.lost_species.setting import Expedition
from publisher.games.lost_species.shipped import ISLANDS, SPECIES
from publisher.model.world import EMPTY
from publisher.pages.art import Art, Board
from publisher.pages.first_round import FirstRound
from publisher.pages.guide import Guide, Term
from publisher.pages.no_gm_words import NoGmWords
from publisher.pages.puzzle_phrases import PuzzlePhrases
from publisher.pages.table_phrases import TablePhrases
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import HAIRLINE, INK, NOTE, TINY, TITLE
from publisher.text.log_words import LogWords
from publisher.translation import N_, _, language

_BOX_ISLANDS = {
    ISLANDS["narrow"]: N_(
        "Compare our map with your board once. We read it from a photograph that partly hid areas 1, 4, 5 and 11."
    ),
    ISLANDS["round"]: N_(
        "Compare our map with your board once. Most terrains, the towns and three of the mountains are our guesses."
    ),
}
_PICTURES = {
    "bat": "flying-fox",
    "kangaroo": "tree-kangaroo",
    "lizard": "monitor",
    "hedgehog": "echidna",
    "cricket": "grasshopper",
    "owl": "scops-owl",
}
"""The mark and portrait that a species file's `icon` stands for."""
_SEAT_NAMES = {"north": N_("North"), "east": N_("East"), "south": N_("South"), "west": N_("West")}


class IslandArt(Art):
    game_title = "The Search for Lost Species"
    game_icon = "paw"
    gallery = ("scops-owl", "echidna", "tree-kangaroo", "flying-fox")

    def __init__(self, expedition: Expedition) -> None:
        self.setting = self.expedition = expedition
        self.island, self.species = expedition.island, expedition.species
        self.emblem = _PICTURES.get(self.species.icon, self.game_icon)
        self.portrait_name = _PICTURES.get(self.species.icon, "tracks")
        self.icons = {LORY: "lory", CUSCUS: "cuscus", TOAD: "toad", PYTHON: "python", LOST: "question", EMPTY: "circle"}
        self._doubts = _BOX_ISLANDS.get(island_fingerprint(self.island))
        self.needs_board = self._doubts is None
        self.replaces_species_card = SPECIES.get(self.species.id) == species_fingerprint(self.species)
        # A junior puzzle's species is one of ours without its rule.
        self._is_ours = self.replaces_species_card or (self.species.id in SPECIES and not self.species.rules)

    @property
    def board_name(self) -> str:
        return translated(self.island.name, not self.needs_board)

    @property
    def quarry(self) -> str:
        return translated(self.species.name, self._is_ours)

    @property
    def quarry_note(self) -> str:
        when = translated(self.species.last_seen, self._is_ours)
        # Translators: {when} is a year and a place, such as "1866, Siau Island".
        last_seen = when and _("Last seen {when}").format(when=when)
        return " · ".join(filter(None, (self.species.scientific_name, last_seen)))

    @property
    def seat_names(self) -> Mapping[str, str]:
        return {side: _(name) for side, name in _SEAT_NAMES.items()}

    @property
    def guide(self) -> Guide:
        if self._doubts is None:
            return guide(
                self.island,
                _("This island is not one of our two box maps. Play on a printed map, or check your board."),
                language(),
            )
        remedy = _(
            "If they differ, play on our map, or correct the island and print both the pack and the games again."
        )
        return guide(self.island, f"{_(self._doubts)} {remedy}", language())

    @property
    def species_card(self) -> str:
        if self.replaces_species_card:
            return _("Leave this species’ card in the box. The rule printed here is ours, and replaces the card’s.")
        return _("The species’ rule printed here comes from your own file. Use a card only if its rule is the same.")

    @property
    def puzzle_phrases(self) -> PuzzlePhrases:
        return puzzle_phrases(self.species.name, bool(self.setting.world.rules), language())

    @property
    def table_phrases(self) -> TablePhrases:
        return table_phrases()

    @property
    def log_words(self) -> LogWords:
        return log_words(self.seat_names)

    @property
    def no_gm_words(self) -> NoGmWords:
        return no_gm_words()

    @property
    def first_round(self) -> FirstRound:
        return first_round(IslandArt)

    def board(self, width: float, height: float, side: str = "south", for_marks: bool = False) -> Board:
        return island_board(self.island, width, height, side, for_marks)

    def plain_map(self, width: float, height: float) -> Drawing:
        page = Drawing(width, height)
        chart = IslandMap(self.island, page.box)
        for number, [(x, y)] in chart.draw(page, for_marks=False).spots.items():
            terrain_symbol(page, x, y, self.island.area(number).terrain, chart.radius * 0.225)
        return page

    def legend(self, page: Drawing, box: Box) -> None:
        symbols = [*TERRAINS, "mountain", "town"]
        names = [_(SYMBOL_NAMES[symbol]) for symbol in symbols]
        length = sum(7.2 + TINY.width(name) for name in names)
        gap = max(1, min(5, (box.width - length) / (len(names) - 1)))
        x, y = box.centre[0] - (length + gap * (len(names) - 1)) / 2, box.centre[1]
        for symbol, name in zip(symbols, names, strict=True):
            if symbol in TERRAINS:
                page.rectangle(Box(x, y - 1.9, 6, 3.8), HAIRLINE, TERRAIN_TINTS[symbol], radius=0.8)
                terrain_symbol(page, x + 3, y, symbol, 1.2)
            elif symbol == "town":
                draw_town(page, x + 3.8, y, 2.1)
            else:
                draw_mountains(page, [((x, y), (x + 6, y))], 10)
            x = page.label(x + 7.2, y, name, TINY, "left") + gap

    def puzzle_map(self) -> IslandPuzzleMap:
        return IslandPuzzleMap(self.island, len(self.setting.world.contents))

    def glossary(self) -> Sequence[Term]:
        return glossary(language())

    def board_sheet(self) -> Drawing:
        page = sheets.sheet()
        body = sheets.head(page, self.board_name, self.game_title, "island")
        chart = IslandMap(self.island, Box(body.x, body.y, body.width, body.height - 9))
        chart.draw_land(page)
        chart.draw_compass(page)
        for area in self.island.areas:
            x, y = chart.centre(area.hex)
            page.label(
                x, y - 0.5 * chart.radius, str(area.number), TITLE.inked(INK).sized(max(9, min(20, chart.radius)))
            )
            if chart.radius > 14:
                page.label(x, y + 0.62 * chart.radius, _(SYMBOL_NAMES[area.terrain]), NOTE)
        self.legend(page, body.below(body.bottom - 7))
        return page
