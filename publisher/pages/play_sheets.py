"""A sheet for each seat with the game printed on it, so that nothing is copied or decoded before the first turn."""

from collections.abc import Sequence

from publisher.dealing.setting import SEAT_SIDES
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.player import secrets
from publisher.pages.player.layout import MAP, SheetLayout
from publisher.paper import sheets
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Page
from publisher.paper.theme import PLAYER_INKS
from publisher.translation import _

PLAY_SHEETS = "secret/play-sheets.pdf"


class PlaySheets:
    """Draws the sheets of games that have one mode, one set of seats and one choice of facts."""

    def __init__(self) -> None:
        self._blanks: dict[Art, _Blanks] = {}

    def pages(self, kit: Kit, number: int | None = None, labels: Sequence[str] = ()) -> list[Page]:
        """`number` is the game's place in a season. `labels` says who sits in each seat of a tournament."""
        if kit.art not in self._blanks:
            self._blanks[kit.art] = _Blanks(kit)
        blanks, pages = self._blanks[kit.art], []
        game = _("Game {number}").format(number=number) if number else ""
        for place, side in enumerate(kit.sides):
            owner = labels[place] if labels else ""
            page = blanks.filled_in(kit, side, game)
            blanks.layout.draw_owner(page, owner)
            pages.append(Page(page, " · ".join(filter(None, (game, owner, kit.art.seat_names[side])))))
        return pages


class _Blanks:
    def __init__(self, kit: Kit) -> None:
        self.layout = SheetLayout(kit.art, kit.mode, kit.sides, sheets.FOOT - 1.5 if kit.facts else secrets.STRIP)
        if not kit.facts:
            secrets.draw_fact_boxes(self.layout.shared)
        self.seats = {side: self.layout.seat(side) for side in kit.sides}
        self.boards = {side: self.layout.board(side) for side in kit.sides}

    def filled_in(self, kit: Kit, side: str, label: str) -> Drawing:
        page, chart, layout = sheets.sheet(), Drawing(MAP.width, MAP.height), self.layout
        seat, world = kit.record.seats[side], kit.setting.world
        page.place(layout.shared, 0, 0)
        page.place(self.seats[side], 0, 0)
        layout.draw_game(page, kit)
        start = [_("Start: {place}").format(place=kit.art.cell_name(seat.start))] if seat.start else []
        layout.draw_kicker(page, " · ".join(filter(None, (label, *start))))
        if seat.start:
            secrets.flag_start(chart, self.boards[side], seat.start, PLAYER_INKS[SEAT_SIDES.index(side)])
        if kit.facts:
            taken = kit.facts[kit.sides.index(side)]
            secrets.cross_off(chart, self.boards[side], seat.facts[:taken], world)
            sheets.foot(page, secrets.crossed_off_note(taken), "Fieldpress")
        else:
            secrets.draw_facts(page, seat.facts, world)
        page.place(chart, layout.map_box.x, layout.map_box.y)
        return page
