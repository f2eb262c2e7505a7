"""The score sheet: a column for each Hunter, to be filled in from top to bottom."""

from publisher.aids.searching_for_legends import rules, wording
from publisher.aids.searching_for_legends.dice import die
from publisher.aids.searching_for_legends.rules import Hunt
from publisher.aids.widgets import CAPTION, FIGURE, PROSE, blank, option, panel
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.text import Rich
from publisher.paper.theme import BAND, FAINT, FRAME, HEADING, KICKER, OUTLINE, SAND_TINT, STRONG, TINY, Pen

_LABELS = 48
_SOLO_GAMES = 3
_SLOT = Pen(FAINT, 0.18, (0.6, 0.8))


def draw_score_sheet(hunt: Hunt, page: Drawing, room: Box) -> None:
    _target(page, Box(room.x, room.y, room.width, 14), hunt)
    count = _SOLO_GAMES if hunt.solo else max(hunt.players)
    grid = _Grid(page, room.below(room.y + 17), count)
    label, cells = grid.row(12)
    page.paragraph(label.inset(1.5, 0), "Write each capture’s strength in a box of its Region.", CAPTION, middle=True)
    for number, cell in enumerate(cells, 1):
        page.text(cell.x + 1.5, cell.y + 3.2, f"{'GAME' if hunt.solo else 'HUNTER'} {number}", KICKER.sized(7))
    grid.rule(FRAME)
    for face, name in enumerate(rules.REGION_NAMES, 1):
        label, cells = grid.row(18)
        die(page, label.x + 5.5, label.centre[1], face, 8)
        page.label(label.x + 12, label.centre[1], name, HEADING.sized(11.5), "left")
        for cell in cells:
            _slots(page, cell)
    grid.rule(FRAME)
    grid.named("Captures", "add up the boxes above", 12, banded=True)
    for number in range(1, rules.ASSIGNMENTS + 1):
        for cell in grid.named(f"Assignment {number}", "once caught, add its strength again", 12):
            page.label(cell.x + 2, cell.centre[1], "+", PROSE, "left")
    for cell in grid.named("World Traveler", "all six Regions", 12):
        option(page, cell.x + 2, cell.centre[1], f"+{rules.WORLD_TRAVELER}", style=CAPTION.sized(9))
    for name, note, points, height in (
        ("Monster Match", "pairs with the same name", rules.MONSTER_MATCH, 12),
        ("4 Horsemen", f"sets of {wording.listed(rules.CREATURE_TYPES)}", rules.FOUR_HORSEMEN, 14),
    ):
        for cell in grid.named(name, note, height):
            y, end = cell.centre[1], cell.x + min(12, cell.width / 4)
            page.line(cell.x + 1.5, y + 2, end, y + 2, OUTLINE)
            page.label(end + 0.6, y + 0.6, f"×{points} =", CAPTION, "left")
    grid.rule(FRAME)
    label, _ = grid.row(room.bottom - grid.y, banded=True)
    page.label(label.x + 1.5, label.centre[1], "Total", FIGURE, "left")
    grid.close()


def _target(page: Drawing, box: Box, hunt: Hunt) -> None:
    panel(page, box, SAND_TINT)
    fact, y = wording.target(hunt), box.centre[1]
    x = page.label(box.x + 4, y, fact.name.upper(), KICKER, "left") + 3
    if len(hunt.targets) > 1:
        few = "two or solo" if 1 in hunt.players else "two players"
        choices = {
            rules.TARGET: f"3–{rules.MOST_PLAYERS} players",
            rules.SMALL_GROUP_TARGET: few,
            rules.FIRST_GAME_TARGET: "first game",
        }
        for points, when in choices.items():
            x = page.label(option(page, x, y, str(points), style=FIGURE) + 1.5, y + 0.6, when, CAPTION, "left") + 5
    else:
        page.label(page.label(x, y, fact.figure, FIGURE.sized(20), "left") + 3, y + 1, fact.note, PROSE, "left")
    blank(page, box.right - 46, box.right - 4, y + 2.8, "Date")


def _slots(page: Drawing, cell: Box) -> None:
    across = max(3, int(cell.width / 11))
    lines = [[(slot.x, cell.y), (slot.x, cell.bottom)] for slot in cell.columns(across)[1:]]
    page.path([*lines, [(cell.x, cell.centre[1]), (cell.right, cell.centre[1])]], _SLOT)


class _Grid:
    """Rows of unequal heights, which `tables.form` does not rule."""

    def __init__(self, page: Drawing, box: Box, count: int) -> None:
        self.page, self.box, self.y = page, box, box.y
        self._columns = Box(box.x + _LABELS, box.y, box.width - _LABELS, box.height).columns(count)
        self._rules: list[tuple[float, Pen]] = []

    def row(self, height: float, banded: bool = False) -> tuple[Box, list[Box]]:
        top, self.y = self.y, self.y + height
        if banded:
            self.page.rectangle(Box(self.box.x, top, self.box.width, height), fill=BAND)
        self.rule(OUTLINE)
        return Box(self.box.x, top, _LABELS, height), [Box(cell.x, top, cell.width, height) for cell in self._columns]

    def named(self, name: str, note: Rich, height: float, banded: bool = False) -> list[Box]:
        label, cells = self.row(height, banded)
        self.page.text(label.x + 1.5, label.y + 5.2, name, STRONG.sized(PROSE.size))
        self.page.paragraph(label.inset(1.5, 0).below(label.y + 6.5), note, TINY.sized(7.5))
        return cells

    def rule(self, pen: Pen) -> None:
        self._rules.append((self.y, pen))

    def close(self) -> None:
        """Rules go on last, so that no band covers them."""
        for y, pen in self._rules:
            self.page.line(self.box.x, y, self.box.right, y, pen)
        self.page.path([[(cell.x, cell.y), (cell.x, cell.bottom)] for cell in self._columns], FRAME)
        self.page.rectangle(self.box, FRAME)
