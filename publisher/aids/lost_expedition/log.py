"""The expedition log. The Endurance reminder sits on it, because the deck is counted as each round is written up."""

from publisher.aids.lost_expedition import rules, wording
from publisher.aids.lost_expedition.rules import Outing
from publisher.aids.widgets import FIGURE, blank, option, panel
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import double_frame, tick_box
from publisher.paper.tables import Column, form, table
from publisher.paper.text import Icon
from publisher.paper.theme import ACCENT, ACCENT_TINT, BODY, HEADING, KICKER, PANEL, SAND_TINT, STRONG, TABLE

_ROUND_HEIGHT = 16
_ENDING_HEIGHT = 23


def draw_log(outing: Outing, page: Drawing, room: Box) -> None:
    flow = Flow(page, room, gap=3)
    top = flow.take(7)
    blank(page, top.x, top.x + 44, top.bottom - 1, "Date")
    blank(page, top.x + 49, top.right, top.bottom - 1, "Players")
    if outing.endurance:
        _endurance(page, flow.take(42), outing)
    _rounds(page, flow.take(flow.rest.height - _ENDING_HEIGHT - flow.gap), outing)
    _ending(page, flow.take(_ENDING_HEIGHT), outing)


def _endurance(page: Drawing, box: Box, outing: Outing) -> None:
    panel(page, box, ACCENT_TINT, ACCENT)
    flow = Flow(page, Box(box.x + 3, box.y + 3, 120, box.height - 4))
    limit = ": every solo or co-operative game" * (rules.HEAD_TO_HEAD in outing.modes)
    flow.heading(f"Endurance{limit}", "hourglass")
    flow.bullets(wording.ENDURANCE_RULES)
    side = Box(box.x + 128, box.y + 3, box.width - 131, box.height - 6)
    panel(page, side, PANEL, ACCENT)
    x = side.centre[0]
    page.label(x, side.y + 4, "ENOUGH FOR A MORNING HIKE", KICKER)
    hands = {players: rules.last_hike_hand(players) for players in outing.players}
    if len(hands) == 1:
        ((players, hand),) = hands.items()
        page.label(x, side.y + 17, f"{players * hand} cards", FIGURE.sized(26))
        page.label(x, side.y + 28, f"{hand} each for {players} players" if players > 1 else "for one player", BODY)
    else:
        columns = [Column("Players", 0, "centre"), Column("Each", 0, "centre")]
        columns.append(Column("In all", 0, "centre", STRONG.sized(TABLE.size)))
        rows = [[str(players), str(hand), str(players * hand)] for players, hand in hands.items()]
        table(page, side.inset(3, 1).below(side.y + 7), columns, rows, air=0.4 if len(rows) > 4 else 1.4)


def _rounds(page: Drawing, box: Box, outing: Outing) -> None:
    counts = ["Team 1 Health", "Team 2 Health"] if outing.teams > 1 else ["Health left"]
    counts += ["Cards in deck"] * outing.endurance
    columns = [
        Column("Round", 14, "centre", FIGURE.sized(HEADING.size)),
        Column((Icon("sunrise"), " Morning hike")),
        Column((Icon("moon"), " Evening hike")),
        *(Column(name, 16, "centre") for name in counts),
    ]
    rows = [[str(number)] for number in range(1, int(box.height / _ROUND_HEIGHT) + 1)]
    for cells in form(page, box, columns, rows):
        for hike in cells[1:3]:
            tick_box(page, hike.x + 2.4, hike.y + 3.6)


def _ending(page: Drawing, box: Box, outing: Outing) -> None:
    double_frame(page, box, fill=SAND_TINT)
    left, right, y = box.x + 5, box.right - 5, box.y + 7
    page.label(left, y, "Journey’s end", HEADING, "left")
    endings = (
        ["Team 1 won", "Team 2 won", "Neither"] if outing.teams > 1 else ["Reached the lost city", "Lost on the way"]
    )
    x = left + 38
    for ending in endings:
        x = option(page, x, y, ending) + 7
    blank(page, right - 32, right, y + 1.8, "In round")
    blank(page, left, right, box.bottom - 5, "Survivors")
