"""The sheets of a board, and what every board carries: its title and the names of its sides."""

from collections.abc import Sequence

from publisher.pages.art import UNOFFICIAL
from publisher.pages.components.players import Player
from publisher.pages.dealt_game import Kit
from publisher.paper import sheets
from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Page
from publisher.paper.theme import COVER, HEADING, INK, KICKER, SMALL, TINY, Ink, Pen
from publisher.paper.tiling import Tiling
from publisher.translation import _

MARGIN = 7.0
"""Outside the playing area, for the names of the sides."""

_FACING = {"south": 0, "west": 90, "north": 180, "east": 270}


def board_pages(name: str, whole: Drawing, tiling: Tiling) -> list[Page]:
    tiling.draw_marks(whole)
    count, pages = tiling.columns * tiling.rows, []
    for index in range(count):
        page = sheets.sheet()
        tiling.draw_tile(page, whole, index)
        plan = Box(page.width - 4.5 * tiling.columns - 0.2, 0.2, 4.5 * tiling.columns, min(13, 5.5 * tiling.rows))
        tiling.draw_plan(page, plan, index)
        which = _("Sheet {number} of {count}").format(number=index + 1, count=count)
        left = 5 + max(page.text(3, 3.4, which.upper(), KICKER), page.text(3, 9.4, _("The board"), HEADING.sized(15)))
        page.paragraph(Box(left, 0, plan.x - left - 4, 11.5), _joining(tiling, index), SMALL, middle=True)
        sheets.foot(page, name, "Fieldpress", ruler=True)
        pages.append(Page(page, "" if index else _("The board")))
    return pages


def draw_sides(whole: Drawing, area: Box, tiling: Tiling, players: Sequence[Player]) -> None:
    """Each player's name, just outside `area` and facing them."""
    (x, y), reach = area.centre, MARGIN / 2 + 0.3
    spots = {
        "north": (x, area.y - reach),
        "east": (area.right + reach, y),
        "south": (x, area.bottom + reach),
        "west": (area.x - reach, y),
    }
    for player in players:
        style, turn = HEADING.inked(INK), _FACING[player.side]
        # The spare length keeps the name away from the alignment marks.
        name = Drawing(style.width(player.name) + 14, 5)
        player.draw_mark(name, 6, 2.5, 2.4)
        name.label(10, 2.5, player.name, style, "left")
        size = (name.height, name.width) if turn % 180 else (name.width, name.height)
        whole.centre(name, *tiling.clear(spots[player.side], *size), turn=turn)


def draw_title(whole: Drawing, box: Box, kit: Kit) -> None:
    """Takes 20 mm."""
    whole.text(box.x, box.y + 2.5, kit.art.game_title.upper(), KICKER.sized(9))
    whole.text(box.x, box.y + 13, kit.art.board_name, COVER, width=box.width)
    whole.text(box.x, box.y + 19, _(UNOFFICIAL), TINY, width=box.width)


def start_label() -> str:
    # Translators: where pawns start on the time track. At most 7 letters.
    return _("Start").upper()


def chevron(page: Drawing, tip: Point, heading: Point, size: float, ink: Ink) -> None:
    """An open arrowhead. `heading` has length 1."""
    (x, y), (across, down) = tip, heading
    wings = [(x - size * (0.7 * across + side * down), y - size * (0.7 * down - side * across)) for side in (-1, 1)]
    page.polyline([wings[0], tip, wings[1]], Pen(ink, size / 5))


def _joining(tiling: Tiling, index: int) -> str:
    row, column = divmod(index, tiling.columns)
    if not index:
        return _("Leave this sheet whole. Add the others to it in number order, as in the diagram.")
    if row and column:
        cut = _("Cut off the top and left margins, and lay the cut edges over sheets {above} and {left}.")
    elif row:
        cut = _("Cut off the top margin, and lay the cut edge over sheet {above}.")
    else:
        cut = _("Cut off the left margin, and lay the cut edge over sheet {left}.")
    glue = _("Line up the crossed rings, then glue or tape it down.")
    return f"{cut.format(above=index + 1 - tiling.columns, left=index)} {glue}"
