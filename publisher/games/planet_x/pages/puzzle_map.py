"""The sky as a puzzle shows it: no seasons, and a small hub, which leaves room for larger marks."""

from publisher.games.planet_x.pages.chart import BRASS_TINT, DUSK, MIDNIGHT, draw_sun, graduations, wedge
from publisher.pages.puzzle_map import PuzzleBoard, PuzzleMap
from publisher.paper.boxes import POINTS_PER_MM
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import towards
from publisher.paper.theme import HEADING, INK, SMALLEST_TYPE, SOFT, WHITE, Pen
from publisher.text.sentences import listed
from publisher.translation import _

_MARKS = 6


class SkyPuzzleMap(PuzzleMap):
    def __init__(self, sectors: int) -> None:
        self._sectors = sectors

    def size(self, for_marks: bool) -> tuple[float, float]:
        across = 23.0 if for_marks else 0.6 * self._sectors + 1.6
        return across, across

    def board(self, icon_size: float, for_marks: bool, number_size: float, spare: float = 0) -> PuzzleBoard:
        width, height = self.size(for_marks)
        page = Drawing(width * icon_size, height * icon_size)
        centre, radius, span = page.box.centre, page.width / 2 - 0.3 - 0.2 * icon_size * for_marks, 360 / self._sectors
        largest = radius * (0.1 if for_marks else 0.16) * POINTS_PER_MM
        number = HEADING.inked(INK).sized(max(SMALLEST_TYPE, min(number_size, largest)))
        rim = radius - 1.5 * number.em
        hub = 0.22 * radius if for_marks else rim - 1.75 * icon_size
        spots, middles = {}, {}
        for sector in range(1, self._sectors + 1):
            bearing, stripe = (sector - 0.5) * span, DUSK if sector % 2 else WHITE
            for inner, outer, fill in ((hub, rim, stripe), (rim, radius, BRASS_TINT)):
                page.polygon(wedge(centre, inner, outer, bearing - span / 2, bearing + span / 2), Pen(SOFT, 0.2), fill)
            page.label(*towards(centre, bearing, (radius + rim) / 2), str(sector), number)
            middles[sector] = towards(centre, bearing, rim - (1.6 if for_marks else 0.75) * icon_size)
            marks = [towards(centre, bearing, rim - (place + 0.58) / 6.1 * (rim - hub)) for place in range(_MARKS)]
            spots[sector] = marks if for_marks else [middles[sector]]
        page.circle(*centre, radius, Pen(MIDNIGHT, 0.5))
        page.circle(*centre, rim, Pen(MIDNIGHT, 0.2))
        page.circle(*centre, hub, Pen(MIDNIGHT, 0.35), WHITE)
        draw_sun(page, centre, min(0.7 * hub, 0.16 * radius))
        if for_marks:
            page.centre(graduations(hub, 0.16 * hub, 10), *centre)
        return PuzzleBoard(page, spots, middles)

    def picture(self, width: float, height: float) -> Drawing:
        return self.board(0.9 * min(width, height) / self.size(True)[0], True, 9).drawing

    def describe(self, cell: int) -> str:
        before, after, opposite = ((cell - 1 + step) % self._sectors + 1 for step in (-1, 1, self._sectors // 2))
        facts = {_("Adjacent"): listed(map(str, sorted((before, after)))), _("Directly opposite"): opposite}
        return " ".join(f"{_('{name}: ').format(name=name)}{cells}." for name, cells in facts.items())
