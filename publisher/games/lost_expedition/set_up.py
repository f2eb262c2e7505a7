"""The set-up checklist. What room it leaves becomes a record of the games played this way."""

from collections.abc import Mapping, Sequence

from publisher.games.lost_expedition import rules, wording
from publisher.games.lost_expedition.rules import Outing
from publisher.pages.aid_parts import CAPTION, PROSE, blank, option, write_box
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import double_frame
from publisher.paper.tables import Column, form
from publisher.paper.text import Rich
from publisher.paper.theme import BODY, CREAM, GREEN, HAIRLINE, HEADING, KICKER, SOFT, STRONG

_MARGIN = 46
"""Of the column that names each part of the checklist."""
_RECORD_ROW = 8.5


def draw_set_up(outing: Outing, page: Drawing, room: Box) -> None:
    flow = Flow(page, room, PROSE, gap=2.2)
    _choices(page, flow.take(30), outing)
    flow.y += 2
    _base_game(flow, outing)
    optional = "" if outing.expansions_chosen else "if you play it"
    for name in outing.expansions:
        _part(flow, wording.ICONS[name], rules.EXPANSIONS[name], optional, wording.set_up_steps(outing, name))
    if outing.endurance is not False:
        note = "" if outing.endurance else "if you play it"
        _part(flow, "hourglass", "Endurance", note, [wording.endurance_step(outing)])
    rows = int((flow.rest.height - 14) / _RECORD_ROW)
    if rows >= 2:
        flow.heading("Expeditions so far", "flag")
        columns = [Column("Date", 26), Column("Who played"), Column("Rounds", 18), Column("How it ended")]
        form(page, flow.rest, columns, [[]] * rows)
    elif flow.rest.height > 7:
        blank(page, room.x, room.right, room.bottom - 1, "House rules")


def _choices(page: Drawing, box: Box, outing: Outing) -> None:
    double_frame(page, box, fill=CREAM)
    extras = {**rules.EXPANSIONS, "endurance": "Endurance"}
    possible = [*outing.expansions, *["endurance"] * (outing.endurance is not False)]
    certain = [*filter(outing.surely_has, outing.expansions), *["endurance"] * bool(outing.endurance)]
    counts = {str(count): str(count) for count in range(1, rules.MOST_PLAYERS + 1)}
    lines: list[tuple[str, Mapping[str, str], Sequence[str]]] = [
        ("Mode", rules.MODES, outing.modes),
        ("Difficulty", rules.DIFFICULTIES, outing.difficulties),
        ("Players", counts, [str(count) for count in outing.players]),
        ("Playing with", extras, possible),
    ]
    for strip, (title, names, left) in zip(box.inset(4, 2.4).rows(len(lines)), lines, strict=True):
        y = strip.centre[1]
        page.label(strip.x, y, title.upper(), KICKER, "left")
        for cell, name in zip(Box(strip.x + 29, y, strip.width - 25, 0).columns(5), left, strict=False):
            ticked = name in certain if names is extras else len(left) == 1
            option(page, cell.x, y, names[name], ticked, STRONG if ticked else BODY)


def _base_game(flow: Flow, outing: Outing) -> None:
    page, route = flow.page, ", except its route," * outing.surely_has(rules.MOUNTAIN)
    steps = [
        f"Set up the base game{route} from its rulebook. Deal hands last of all.",
        "Note what a team starts with, then set a coin on each track of the team sheet.",
    ]
    _name(page, flow.rest, "tent", "Base game", "")
    column = Flow(page, _beside_name(flow.rest), flow.style)
    column.checklist(steps)
    strip = column.take(8.5)
    amounts = {"Health each": outing.starting_health, "Ammunition": None, "Other supply": None}
    cells = Box(strip.x + 6, strip.y, strip.width - 6, strip.height).columns(len(amounts))
    for cell, (name, amount) in zip(cells, amounts.items(), strict=True):
        end = page.label(cell.x, cell.centre[1], name, BODY.inked(SOFT), "left")
        write_box(page, Box(end + 2, cell.y, 14, cell.height), str(amount or ""))
    _close(flow, column.y)


def _part(flow: Flow, icon: str, title: str, note: str, steps: Sequence[Rich]) -> None:
    _name(flow.page, flow.rest, icon, title, note)
    column = Flow(flow.page, _beside_name(flow.rest), flow.style)
    column.checklist(steps)
    _close(flow, column.y)


def _name(page: Drawing, box: Box, icon: str, title: str, note: str) -> None:
    page.icon(box.x + 4, box.y + 3.8, icon, 8, GREEN)
    page.label(box.x + 10.5, box.y + 2.4, title, HEADING, "left")
    page.label(box.x + 10.5, box.y + 7, note, CAPTION, "left")


def _beside_name(box: Box) -> Box:
    return Box(box.x + _MARGIN, box.y, box.width - _MARGIN, box.height)


def _close(flow: Flow, end: float) -> None:
    part = flow.take(max(10, end - flow.y) + 0.8)
    flow.page.line(part.x, part.bottom, part.right, part.bottom, HAIRLINE)
    flow.y += 0.6
