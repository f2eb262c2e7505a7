"""The clue words, each with a small diagram. The dot is the area spoken of; dark hexes fit the word."""

from collections.abc import Collection, Sequence
from functools import cache

from publisher.games.lost_species.board.island import Hex, around
from publisher.games.lost_species.pages.map_symbols import compass_letters, draw_mountains, terrain_symbol, terrain_tile
from publisher.pages.guide import Term
from publisher.paper.boxes import Point
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import arrow, towards
from publisher.paper.theme import ACCENT, INK, SOFT, TINY, WATER, WHITE, Ink, Pen
from publisher.translation import _

FITS = Ink(0x9CC7A4, 0.75)

_HOME = (0, 0)
_RING = around(_HOME)
_FLOWER = [_HOME, *_RING]
_WIDE_FLOWER = list(dict.fromkeys(place for near in _FLOWER for place in around(near)))


class _Diagram:
    def __init__(self, radius: float, places: Sequence[Hex], fitting: Collection[Hex], dot: bool = True) -> None:
        self.page, self.radius = Drawing(24, 19, repeated=True), radius
        for place in places:
            self.page.polygon(self.corners(place), Pen(SOFT, 0.18), FITS if place in fitting else WHITE)
        if dot:
            self.dot()

    def centre(self, place: Hex) -> Point:
        return 12 + 1.5 * self.radius * place[0], 9.5 + 3**0.5 * self.radius * (place[1] + place[0] / 2)

    def corners(self, place: Hex) -> list[Point]:
        return [towards(self.centre(place), 60 * side - 30, self.radius) for side in range(6)]

    def dot(self) -> None:
        self.page.circle(*self.centre(_HOME), self.radius / 3, fill=ACCENT)

    def with_mountains(self, *sides: int) -> Drawing:
        corners = self.corners(_HOME)
        draw_mountains(self.page, [(corners[side], corners[(side + 1) % 6]) for side in sides], self.radius * 1.9)
        return self.page


@cache
def glossary(language: str) -> Sequence[Term]:
    """In the language being printed, which `language` names only to keep the cache apart."""
    return [
        Term(
            _("Adjacent"),
            _("Sharing a border that has no mountain on it. No area is adjacent to itself."),
            _Diagram(3.5, _FLOWER, _RING[1:]).with_mountains(0),
        ),
        Term(
            _("Within 1 or 2 areas"),
            _("One or two steps away, each step to an adjacent area: round mountains, never over them."),
            _Diagram(2.15, _WIDE_FLOWER, set(_WIDE_FLOWER) - {_HOME, (0, -2)}).with_mountains(0),
        ),
        Term(
            _("Across a mountain"),
            _("Sharing a border that has a mountain. “Adjacent to the mountains” means having such a border."),
            _Diagram(3.5, _FLOWER, [_RING[0], _RING[2]]).with_mountains(0, 2),
        ),
        Term(
            _("In a straight line"),
            _(
                "Any distance along a line of hexes, past mountains and sea. Shown: north-east of the dot. "
                "No line runs due east or west."
            ),
            _direction(),
        ),
        Term(_("Same terrain"), _("The same kind (rainforest, swamp or hills), joined or not."), _terrain()),
        Term(_("Coast, inland"), _("An area on the coast touches the sea. All the others are inland."), _coast()),
        Term(
            _("Diamond"),
            _("Two hexes that touch, and the two that touch both. It may lie any way round."),
            _Diagram(3.5, _FLOWER, [_HOME, *_RING[:3]], dot=False).page,
        ),
        Term(
            _("Animals, truly empty"),
            _(
                "Shown: 3 animals in total, of 2 types. The Lost Species is neither one of these animals nor "
                "truly empty."
            ),
            _animals(),
        ),
    ]


@cache
def puzzle_glossary(language: str, has_rules: bool) -> Sequence[Term]:
    """A puzzle says plain "empty". A junior one has no mountains and no rules, and needs just one word."""
    adjacent, within, across, *terms, _animal = glossary(language)
    beside = _Diagram(3.5, _FLOWER, [_HOME, _RING[0], _RING[2]], dot=False).with_mountains(0, 2)
    mountains = [
        Term(across.word, _("Sharing a border that has a mountain on it."), across.diagram),
        Term(_("Adjacent to the mountains"), _("Having a mountain on at least one border."), beside),
    ]
    meaning = _("Shown: 3 animals in total, of 2 types. The Lost Species does not count as one of them.")
    if has_rules:
        return [adjacent, within, *mountains, *terms, Term(_("Animals"), meaning, _animals())]
    return [Term(adjacent.word, _("Next to each other, sharing a border."), _Diagram(3.5, _FLOWER, _RING).page)]


def _direction() -> Drawing:
    diagram = _Diagram(2.15, _WIDE_FLOWER, [(1, -1), (2, -2)], dot=False)
    arrow(diagram.page, diagram.centre(_HOME), towards(diagram.centre(_HOME), 60, 9), INK, 0.25)
    diagram.dot()
    diagram.page.label(1.6, 2, compass_letters()[0], TINY)
    arrow(diagram.page, (1.6, 8.5), (1.6, 3.8), SOFT, 0.2)
    return diagram.page


def _terrain() -> Drawing:
    diagram = _Diagram(4.4, [], [], dot=False)
    for place, terrain in (((-1, 1), "rainforest"), (_HOME, "swamp"), ((1, -1), "rainforest")):
        diagram.page.centre(terrain_tile(terrain, 4.4), *diagram.centre(place))
        terrain_symbol(diagram.page, *diagram.centre(place), terrain, 1.5)
    return diagram.page


def _coast() -> Drawing:
    diagram = _Diagram(3.3, _FLOWER, _RING, dot=False)
    for x, y in ((0.3, 2), (20.5, 2), (0.3, 17), (20.5, 17)):
        diagram.page.path([[(x, y)], [(x + 1, y - 1.5), (x + 2, y + 1.5), (x + 3, y)]], Pen(WATER, 0.35))
    return diagram.page


def _animals() -> Drawing:
    diagram = _Diagram(3.5, _FLOWER, [])
    for place, icon in zip(_RING, ("lory", "lory", "circle", "toad", "circle", "circle"), strict=True):
        diagram.page.icon(*diagram.centre(place), icon, 3 if icon == "circle" else 4.4)
    return diagram.page
