"""The set-up checklist. What room it leaves becomes a record of the games played this way."""

from collections.abc import Sequence

from publisher.aids.lost_expedition import rules, wording
from publisher.aids.lost_expedition.rules import Outing
from publisher.aids.widgets import CAPTION, PROSE, option, write_box
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import double_frame
from publisher.paper.tables import Column, form
from publisher.paper.text import Rich
from publisher.paper.theme import BODY, HAIRLINE, HEADING, KICKER, PANEL, PRIMARY, STRONG

_MARGIN = 46
"""Of the column that names each part of the checklist."""
_RECORD_ROW = 10


def draw_set_up(outing: Outing, page: Drawing, room: Box) -> None:
    short = len(outing.expansions) <= 2
    flow = Flow(page, room, PROSE.sized(11.5), gap=3.6) if short else Flow(page, room, PROSE, gap=2.2)
    _choices(flow, outing)
    flow.y += 2
    _base_game(flow, outing)
    optional = "" if outing.expansions_chosen else "if you play it"
    for name in outing.expansions:
        _part(flow, wording.ICONS[name], rules.EXPANSIONS[name], optional, wording.set_up_steps(outing, name))
    if outing.endurance:
        note = "not in head-to-head" if rules.HEAD_TO_HEAD in outing.modes else "always applies"
        _part(flow, "hourglass", "Endurance", note, [wording.ENDURANCE_STEP])
    flow.heading("Expeditions so far", "flag")
    columns = [Column("Date", 26), Column("Who played"), Column("Rounds", 18), Column("How it ended")]
    form(page, flow.rest, columns, [[]] * int(flow.rest.height / _RECORD_ROW))


def _choices(flow: Flow, outing: Outing) -> None:
    """What is settled comes ticked, and the rest is there to tick."""
    groups = {
        "Mode": [rules.MODES[mode] for mode in outing.modes],
        "Difficulty": [rules.DIFFICULTIES[difficulty] for difficulty in outing.difficulties],
        "Players": [f"{count} player{'s' * (count > 1)}" for count in outing.players],
    }
    lines = {"This game": {names[0]: True for names in groups.values() if len(names) == 1}}
    lines |= {title: dict.fromkeys(names, False) for title, names in groups.items() if len(names) > 1}
    lines["Playing with"] = {rules.EXPANSIONS[name]: outing.expansions_chosen for name in outing.expansions}
    lines = {title: names for title, names in lines.items() if names}
    page, box = flow.page, flow.take(5 + 6.5 * len(lines))
    double_frame(page, box, fill=PANEL)
    for strip, (title, names) in zip(box.inset(4, 2.5).rows(len(lines)), lines.items(), strict=True):
        y = strip.centre[1]
        page.label(strip.x, y, title.upper(), KICKER, "left")
        cells = Box(strip.x + 29, y, strip.width - 25, 0).columns(rules.MOST_PLAYERS)
        for cell, (name, ticked) in zip(cells, names.items(), strict=False):
            option(page, cell.x, y, name, ticked, STRONG if ticked else BODY)


def _base_game(flow: Flow, outing: Outing) -> None:
    page, route = flow.page, ", except its route," * outing.surely_has(rules.MOUNTAIN)
    steps = [
        f"Set up the base game{route} from its rulebook. Deal hands last of all.",
        "Note what a team starts with, then set a coin on each track of the team sheet.",
    ]
    _name(page, flow.rest, "tent", "Base game", "")
    column = Flow(page, _beside_name(flow.rest), flow.style, flow.gap - 0.6)
    column.checklist(steps)
    strip = column.take(8.5)
    amounts = {"Health each": outing.starting_health, "Ammunition": None, "Other supply": None}
    cells = Box(strip.x + 6, strip.y, strip.width - 6, strip.height).columns(len(amounts))
    for cell, (name, amount) in zip(cells, amounts.items(), strict=True):
        end = page.label(cell.x, cell.centre[1], name, BODY, "left")
        write_box(page, Box(end + 2, cell.y, 14, cell.height), str(amount or ""))
    _close(flow, column.y)


def _part(flow: Flow, icon: str, title: str, note: str, steps: Sequence[Rich]) -> None:
    _name(flow.page, flow.rest, icon, title, note)
    column = Flow(flow.page, _beside_name(flow.rest), flow.style, flow.gap - 0.6)
    column.checklist(steps)
    _close(flow, column.y)


def _name(page: Drawing, box: Box, icon: str, title: str, note: str) -> None:
    page.icon(box.x + 4, box.y + 3.8, icon, 8, PRIMARY)
    page.label(box.x + 10.5, box.y + 2.4, title, HEADING, "left")
    page.label(box.x + 10.5, box.y + 7, note, CAPTION, "left")


def _beside_name(box: Box) -> Box:
    return Box(box.x + _MARGIN, box.y, box.width - _MARGIN, box.height)


def _close(flow: Flow, end: float) -> None:
    part = flow.take(max(10, end - flow.y) + 0.8)
    flow.page.line(part.x, part.bottom, part.right, part.bottom, HAIRLINE)
    flow.y += 0.6
