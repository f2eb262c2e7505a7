"""The GM's tables, other than the surveys. Wherever they are set, bold is what the GM says or shows."""

from publisher.dealing.setting import SEAT_SIDES
from publisher.lookup.pack import pack_for
from publisher.model.clues import meaning_of
from publisher.model.records import Topic
from publisher.model.world import Fact
from publisher.pages.dealt_game import FACTS_BY_LEVEL, Kit
from publisher.pages.rules_panel import conference_name
from publisher.pages.season.tiles import STRIPE, THIN_RULE
from publisher.paper import tables
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.tables import Column
from publisher.paper.text import Bold, marked
from publisher.paper.theme import FRAME, HAIRLINE, SMALL, STRONG, TABLE, TINY
from publisher.proof.guarantees import FACTS_PER_STAGE, STAGES
from publisher.text.sentences import say_fact
from publisher.translation import _

_WIDEST_LIST, _LEAST_MAP = 70.0, 50.0
_LIST_HEAD, _CELL_ROW = 10.0, 4.15
_SEATS_HEAD, _SEAT_NAMES = 4.4, 15.5
_LOG_ROW = 5.0
_SPOKEN = STRONG.sized(9)


def write_answers(flow: Flow, kit: Kit, numbered: bool, cell_row: float = _CELL_ROW) -> None:
    """All that a GM needs in play besides the surveys and the research."""
    box = flow.take(_LIST_HEAD + cell_row * len(kit.record.solution))
    listed = min(_WIDEST_LIST, box.width - _LEAST_MAP - 2)
    chart = kit.art.solution_map(box.width - listed - 2, box.height, kit.record.solution)
    flow.page.place(chart, box.x, box.y)
    _draw_cells(flow.page, kit, Box(box.right - listed, box.y, listed, box.height))
    flow.y += 0.6
    flow.entry("magnifier", _right_locate(kit))
    for topic in kit.record.conferences:
        lead = _("{conference}. Read aloud:").format(conference=conference_name(kit, topic))
        number = [" (" + clue_number(kit, topic).replace(" ", "\N{NO-BREAK SPACE}") + ")"] if numbered else []
        flow.entry("speech", (lead, " ", Bold(kit.say(topic)), *number))


def clue_number(kit: Kit, topic: Topic) -> str:
    # Translators: a clue's number in the clue booklet. At most 4 letters before the number.
    return _("No. {number}").format(number=pack_for(kit.setting).clue_numbers[meaning_of(topic.clue)])


def _draw_cells(page: Drawing, kit: Kit, box: Box) -> None:
    """The hidden one's row is like any empty cell's, so that the GM neither pauses nor gives it away."""
    art, setting, top = kit.art, kit.setting, box.y + _LIST_HEAD
    shown, checked = box.x + 11, box.x + 0.61 * box.width
    page.text(box.x, top - 1.2, art.cell_word, SMALL, width=10.7)
    # Translators: {action} is "Camera trap" or "Target". Below it is what the GM shows the player.
    heads = (_("{action}:\nshow").format(action=art.guide.reveal),)
    page.paragraph(Box(shown + 0.6, box.y, checked - shown - 1, _LIST_HEAD - 0.8), heads, SMALL, middle=True)
    # Translators: {check} is "Sighting check" or "Theory review". Animals or objects are listed below.
    head = marked(_("{check}:\n<b>right</b> only for"), check=art.guide.check)
    page.paragraph(Box(checked + 1, box.y, box.right - checked - 2, _LIST_HEAD - 0.8), head, SMALL, middle=True)
    for place, (cell, row) in enumerate(
        zip(setting.world.cells, box.below(top).rows(len(setting.world.cells)), strict=True)
    ):
        content, y = kit.record.solution[cell], row.centre[1]
        seen = setting.appears(content)
        if place % 2 == 0:
            page.rectangle(row, fill=STRIPE)
        page.label(row.x + 6.5, y, str(cell), TABLE, "right")
        page.icon(shown + 2.6, y, art.icon_of(seen), 3.8 if seen == content else 3)
        page.label(shown + 5.8, y, art.name_of(seen), _SPOKEN, "left", checked - shown - 6.2)
        # Translators: under "right only for": every token there is wrong.
        right = art.name_of(content) if seen == content else _("always wrong")
        page.label(checked + 1, y, right, TABLE, "left", box.right - checked - 1.5)
    page.path([[(x, box.y), (x, box.bottom)] for x in (shown, checked)], THIN_RULE)
    page.line(box.x, top, box.right, top, FRAME)
    page.line(box.x, box.bottom, box.right, box.bottom, HAIRLINE)


def _right_locate(kit: Kit) -> list[str]:
    art, solution = kit.art, kit.record.solution
    home = kit.setting.hiding_place(solution)
    beside = [f"{cell}\N{NO-BREAK SPACE}({art.name_of(solution[cell])})" for cell in kit.setting.neighbours(home)]
    if len(beside) == 2:
        # Translators: {place} is "Area 7" or "Sector 7", and {neighbours} a list such as "5 (toad), 8 (truly empty)".
        text = _("Locate. Say <b>right</b> only for this claim: {place}, with both of these: {neighbours}.")
    else:
        text = _("Locate. Say <b>right</b> only for this claim: {place}, with any two of these: {neighbours}.")
    return marked(text, place=art.cell_name(home), neighbours=", ".join(beside))


def write_seats(flow: Flow, kit: Kit, numbered: bool) -> None:
    """All four, for a latecomer. `numbered` adds each fact's number in a pack's clue booklet."""
    page, art, height = flow.page, kit.art, 7.6 if numbered else 9.0
    key = _("Starting facts, for a player with no play sheet. The first means: {fact}")
    key = key.format(fact=say_fact(kit.record.seats[SEAT_SIDES[0]].facts[0], kit.setting.world))
    flow.paragraph(key + " " + _("The bold numbers are in the clue booklet.") if numbered else key, SMALL)
    box = flow.take(_SEATS_HEAD + height * len(SEAT_SIDES))
    body = box.below(box.y + _SEATS_HEAD)
    stages = Box(box.x + _SEAT_NAMES, box.y, box.width - _SEAT_NAMES, box.height).columns(STAGES)
    for earlier, (level, stage) in enumerate(zip(list(FACTS_BY_LEVEL)[1:], stages, strict=True)):
        # Translators: a column's heading. A player of this level also gets the facts in the columns to its left.
        title = _("{level}: these too").format(level=_(level)) if earlier else _(level)
        page.text(stage.x + 1, body.y - 1.1, title, SMALL, width=stage.width - 1.5)
    for place, (side, row) in enumerate(zip(SEAT_SIDES, body.rows(len(SEAT_SIDES)), strict=True)):
        seat, y = kit.record.seats[side], row.centre[1]
        if place % 2 == 0:
            page.rectangle(row, fill=STRIPE)
        page.label(row.x + 0.6, y - 1.7 * bool(seat.start), art.seat_names[side], TABLE, "left", _SEAT_NAMES - 1)
        if seat.start:
            start = _("Start: {number}").format(number=seat.start)
            page.label(row.x + 0.6, y + 1.9, start, TINY, "left", _SEAT_NAMES - 1)
        columns = [column for stage in stages for column in stage.columns(FACTS_PER_STAGE)]
        for fact, column in zip(seat.facts, columns, strict=True):
            _draw_fact(page, kit, fact, column.centre[0], y, numbered)
    page.path([[(stage.x, box.y), (stage.x, box.bottom)] for stage in stages], THIN_RULE)
    page.line(box.x, body.y, box.right, body.y, FRAME)


def _draw_fact(page: Drawing, kit: Kit, fact: Fact, x: float, y: float, numbered: bool) -> None:
    """The cell and a picture of what it lacks: side by side under the fact's number, or else stacked."""
    if numbered:
        page.label(x, y - 1.8, str(pack_for(kit.setting).fact_numbers[fact]), _SPOKEN)
        page.label(x - 0.9, y + 1.8, str(fact[0]), SMALL, "right")
        x, y, reach = x + 2, y + 1.8, 1.7
    else:
        page.label(x, y - 2.5, str(fact[0]), TABLE)
        y, reach = y + 1.8, 2.1
    kit.art.mark(page, (x, y), fact[1], 2 * reach)


def draw_log(page: Drawing, kit: Kit, box: Box) -> None:
    turns = min(20, int((box.height - 5) / _LOG_ROW))
    columns = [Column(_("Log"), 13, style=SMALL), *(Column(kit.art.seat_names[side]) for side in kit.sides)]
    tables.form(page, box, columns, [[str(turn + 1)] for turn in range(turns)])
