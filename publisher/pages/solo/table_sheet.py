"""The whole table on one sheet, for a pencil: time track, reports, map, score and town cards."""

from collections.abc import Sequence
from itertools import groupby

from publisher.editions.catalogue import EDITIONS
from publisher.model.rival_script import passed
from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import badge, tick_box
from publisher.paper.pdf import Page
from publisher.paper.tables import Column, form
from publisher.paper.text import Bold, Rich, marked, text_height
from publisher.paper.theme import BAND, CREAM, GREEN, HAIRLINE, HEADING, OUTLINE, RUST, SMALL, TABLE, TABLE_HEAD, TINY
from publisher.solo.policy import STRENGTHS
from publisher.solo.timeline import space_of
from publisher.translation import _

_TRACK_WIDTH, _SPACES_WIDTH, _SPACES_A_ROW = 120.0, 60.0, 3
_ROOMY_ROW, _LOW_ROW = 11.0, 8.0
"""Laps are added while rows stay roomy. One lap of a crowded track may leave no room for small print."""
_ICON, _PHASE = 4.6, 9.0
_CARDS_HEIGHT, _SCORE_HEIGHT = 65.0, 75.0


def table_sheet(art: Art, track: Track) -> Page:
    page, title = sheets.sheet(), _("Solo table")
    body = sheets.head(page, title, art.game_title, art.game_icon, reserve=90)
    page.text(page.width, 10.3, art.board_name, HEADING, "right", 88)
    height = body.height - (_CARDS_HEIGHT if art.setting.rival_rules.town_cards else 0)
    _time_track(page, Box(0, body.y - 1, _TRACK_WIDTH, height), art, track)
    _map_and_score(page, Box(_TRACK_WIDTH + 4, body.y - 1, body.width - _TRACK_WIDTH - 4, height), art)
    if art.setting.rival_rules.town_cards:
        _town_cards(page, body.below(body.y + height), art)
    return Page(page, title)


def track_rows(track: Track, laps: int) -> list[list[int]]:
    """The time spent on each space, in rows. A report phase ends its row."""
    rows: list[list[int]] = [[]]
    for time in range(laps * track.lap):
        if len(rows[-1]) == _SPACES_A_ROW or (time and passed(track.reports, track.lap, time - 1, time)):
            rows.append([])
        rows[-1].append(time)
    return rows


def _time_track(page: Drawing, box: Box, art: Art, track: Track) -> None:
    grid = Box(box.x, box.y + 5, box.width, box.height - 14.5)
    laps = 1
    while len(track_rows(track, laps + 1)) * _ROOMY_ROW <= grid.height:
        laps += 1
    rows = track_rows(track, laps)
    sides = Box(_SPACES_WIDTH + _PHASE, box.y, box.width - _SPACES_WIDTH - _PHASE, 5).columns(2, 1.6)
    page.label(box.x, box.y + 2.4, _("Time track"), TABLE_HEAD, "left", _SPACES_WIDTH)
    for side, name in zip(sides, (_("You"), _("Rival")), strict=True):
        page.label(side.centre[0], box.y + 2.4, name, TABLE_HEAD, width=side.width)
    for times, row in zip(rows, grid.rows(len(rows), 0.9), strict=True):
        slots = Box(row.x, row.y, _SPACES_WIDTH, row.height).columns(_SPACES_A_ROW)
        for time, slot in zip(times, slots, strict=False):
            _space(page, slot, art, track, time)
        if passed(track.reports, track.lap, times[-1], times[-1] + 1):
            _report_boxes(page, row, sides, art, len(passed(track.reports, track.lap, 0, times[-1] + 1)))
    note = _("For the next game, rub this sheet out or print it again.")
    page.label(box.x, grid.bottom + 2.6, note, SMALL, "left", box.width)
    if not art.is_sky:
        art.legend(page, Box(box.x, grid.bottom + 4.6, box.width, 4))


def _space(page: Drawing, slot: Box, art: Art, track: Track, time: int) -> None:
    """A box to write in, then the icons of the phases that follow it."""
    space = space_of(time, track)
    icons = [icon for icon, spaces in (("hut", track.towns), ("camera", track.cameras)) if space in spaces]
    icons += ["speech"] * (time + 1 in track.conferences)
    box = Box(slot.x + 0.15, slot.y, slot.width - 1 - _ICON * len(icons), slot.height)
    page.rectangle(box, OUTLINE, CREAM if time // track.lap % 2 == 0 else None, radius=1.2)
    page.text(box.x + 0.8, box.y + 3.1, str(space), TABLE_HEAD)
    if art.is_sky and box.height > _LOW_ROW:
        last = art.setting.world.run(space, track.lap // 2)[-1]
        page.text(box.right - 0.8, box.y + 2.8, f"{space}–{last}", TINY, "right")
    for place, icon in enumerate(icons):
        x, y = box.right + 0.4 + _ICON * (place + 0.5), box.centre[1]
        number = str(track.conferences.index(time + 1) + 1) if icon == "speech" else ""
        if not number:
            page.icon(x, y, icon, 4.2, GREEN)
        elif box.height > _LOW_ROW:
            page.icon(x, y - 2.2, icon, 4.6, RUST)
            page.label(x, y + 2.2, number, HEADING.sized(10).inked(RUST))
        else:
            badge(page, x, y, number, 2, RUST)


def _report_boxes(page: Drawing, row: Box, sides: Sequence[Box], art: Art, phase: int) -> None:
    y = row.centre[1]
    page.rectangle(Box(_SPACES_WIDTH, row.y, _PHASE - 0.8, row.height), fill=BAND, radius=1.2)
    if row.height > _LOW_ROW:
        page.icon(_SPACES_WIDTH + _PHASE / 2 - 0.4, y - 2.2, "eye", 4.2, GREEN)
    page.label(_SPACES_WIDTH + _PHASE / 2 - 0.4, y + 2.2 * (row.height > _LOW_ROW), str(phase), HEADING.sized(10))
    for side in sides:
        for box in Box(side.x, row.y, side.width, row.height).columns(art.setting.rival_rules.reports_per_phase):
            page.rectangle(box, HAIRLINE)
        page.rectangle(Box(side.x, row.y, side.width, row.height), OUTLINE)


def _map_and_score(page: Drawing, box: Box, art: Art) -> None:
    flow = Flow(page, box, TABLE, gap=1.2)
    chart = flow.take(box.width if art.is_sky else box.height - _SCORE_HEIGHT - 9)
    page.place(art.board(chart.width, chart.height).drawing, chart.x, chart.y)
    actions = art.guide.actions
    for action, place in zip(actions, flow.take(6).columns(len(actions)), strict=True):
        x, y = place.centre
        page.icon(x - 2.8, y, action.icon, 4.6, GREEN, reads=action.name)
        page.label(x + 0.4, y, action.time, TABLE_HEAD, "left")
    if art.is_sky:
        line = flow.take(7)
        end = page.label(line.x, line.centre[1], _("Targets used"), TABLE_HEAD, "left", line.width - 14)
        for target in range(2):
            tick_box(page, end + 4.5 + 5.5 * target, line.centre[1], 4.2)
        flow.paragraph(_("Each space of the track shows the sectors that are visible from it."))
        flow.paragraph(art.guide.reminder)
    _score(page, flow.rest, art)


def _score(page: Drawing, box: Box, art: Art) -> None:
    """Each content has a picture for each of the player's tokens."""
    points, totals = art.setting.points, art.setting.world.totals
    head_start = any(each.rival.head_start(art.setting, name) for each in EDITIONS.values() for name in STRENGTHS)
    rows: list[tuple[Rich, ...]] = [
        *([()] * len(points)),
        *((name,) for name in (_("Leader bonus"), *art.guide.extra_score_rows, _("Locate"))),
        *([(_("Starting points"), "–")] * head_start),
        ((Bold(_("Total")),),),
        (_("Par"), "", "–"),
    ]
    note = _("Cross off a picture for each token that you place. Locate: {points}.").format(
        points=art.guide.locate_points
    )
    height = min(box.height - text_height(note, SMALL, box.width) - 3, 10 * len(rows))
    columns = [Column(), Column(_("You"), 14, "centre"), Column(_("Rival"), 14, "centre")]
    cells = form(page, Box(box.x, box.y, box.width, height), columns, rows)
    for content, [cell, *_scores] in zip(points, cells, strict=False):
        for token in range(totals[content]):
            art.mark(page, (cell.x + 2.2 + 5 * token, cell.centre[1]), content, 4.2)
        # Translators: the points for each right token, in about 12 letters.
        each = _("{points} each").format(points=points[content])
        page.label(cell.right, cell.centre[1], each, TABLE, "right", cell.width - 21)
    page.paragraph(box.below(box.y + height + 1), note, SMALL)


def _town_cards(page: Drawing, box: Box, art: Art) -> None:
    flow = Flow(page, box, SMALL, gap=0.6)
    caption = _(
        "<b>Town cards.</b> Ring those that are face up. Tick yours, and cross the rival’s. Cards 1 to 7 add points to "
        "right sightings."
    )
    flow.paragraph(marked(caption))
    numbered = enumerate(art.setting.rival_rules.town_cards, 1)
    kinds = [(card, [number for number, _card in copies]) for card, copies in groupby(numbered, lambda each: each[1])]
    places = [place for column in flow.rest.columns(2, 4) for place in column.rows((len(kinds) + 1) // 2)]
    for (card, numbers), place in zip(kinds, places, strict=False):
        y, indent = place.centre[1], 12.5 * len(numbers) + 1
        page.line(place.x, place.y, place.right, place.y, HAIRLINE)
        for copy, number in enumerate(numbers):
            page.label(place.x + 12.5 * copy + 3, y, str(number), HEADING.sized(11))
            tick_box(page, place.x + 12.5 * copy + 9, y, 4.8)
        page.label(place.x + indent, y - 1.7, _(card.name), TABLE_HEAD, "left", place.width - indent)
        page.label(place.x + indent, y + 1.8, _(card.effect), TABLE, "left", place.width - indent)
