"""A game's sheet for the GM: the solution, clues, facts and a log, and overleaf every survey."""

from publisher.dealing.setting import Route
from publisher.lookup.pack import pack_for
from publisher.model.clues import meaning_of
from publisher.pages.dealt_game import FACTS_BY_LEVEL, Kit
from publisher.pages.rules_panel import topics
from publisher.pages.season.heading import draw_heading, game_title
from publisher.pages.season.line_tables import Line, draw_columns, route_label, survey_columns
from publisher.pages.season.tiles import STRIPE, THIN_RULE
from publisher.paper import sheets, tables
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.tables import Column
from publisher.paper.text import Bold, marked
from publisher.paper.theme import BODY, FRAME, NOTE, RUST, RUST_TINT, SMALL, STRONG, TABLE, TABLE_HEAD, Pen
from publisher.proof.guarantees import FACTS_PER_STAGE, STAGES
from publisher.translation import _

_MAP_WIDTH, _MAP_HEIGHT = 72.0, 62.0
_FACTS_HEAD, _FACT_ROW = 5.0, 8.2
_LOG_ROW = 5.6
_COUNT = BODY.sized(10)


def gm_sheet(kit: Kit, number: int | None) -> list[Drawing]:
    page = sheets.sheet()
    flow = Flow(page, draw_heading(page, kit, number), TABLE, gap=0.7)
    flow.heading(_("For the GM only"), "lock")
    _draw_solution(page, kit, flow.take(_MAP_HEIGHT))
    numbers = pack_for(kit.setting).clue_numbers
    clues = [[(Bold(name),), (Bold(numbers[meaning_of(topic.clue)]),), kit.say(topic)] for name, topic in topics(kit)]
    flow.table([Column(_("Clues"), 29), Column(width=12), Column()], clues, air=0.7)
    _draw_facts(page, kit, flow.take(_FACTS_HEAD + _FACT_ROW * len(kit.sides)))
    _draw_log(page, kit, flow.rest.inset(0, 1))
    return [page, *_survey_pages(kit, number)]


def _draw_solution(page: Drawing, kit: Kit, box: Box) -> None:
    art, setting, solution = kit.art, kit.setting, kit.record.solution
    page.place(art.solution_map(_MAP_WIDTH, _MAP_HEIGHT, solution), box.x, box.y)
    right = Box(box.x + _MAP_WIDTH + 4, box.y, box.width - _MAP_WIDTH - 4, box.height)
    listing = Box(right.x, right.y, right.width, 48)
    down = -(-len(solution) // 3)
    for first, column in zip(range(1, len(solution) + 1, down), listing.columns(3, 2), strict=True):
        for cell, row in zip(range(first, len(solution) + 1), column.rows(down), strict=False):
            is_home = solution[cell] == setting.world.hidden
            if is_home or (cell - first) % 2 == 0:
                page.rectangle(row, fill=RUST_TINT if is_home else STRIPE)
            page.label(row.x + 5, row.centre[1], str(cell), STRONG, "right")
            # What a reveal shows comes first, so that the GM neither pauses nor gives the place away.
            seen = setting.appears(solution[cell])
            art.mark(page, (row.x + 8.6, row.centre[1]), seen, 4.6)
            truth = [] if seen == solution[cell] else ["\n", Bold(f"({art.name_of(solution[cell])})")]
            words = [art.name_of(seen), *truth]
            page.paragraph(Box(row.x + 12, row.y, row.width - 12, row.height), words, TABLE, middle=True)
    home = setting.hiding_place(solution)
    neighbours = ", ".join(
        f"{cell}\N{NO-BREAK SPACE}({art.name_of(solution[cell])})" for cell in setting.neighbours(home)
    )
    # Translators: {neighbours} is a list such as "5 (toad), 7 (truly empty)".
    if art.is_sky:
        text = _("<b>A right Locate</b> names <b>sector {home}</b> and both of these: {neighbours}.")
    else:
        text = _("<b>A right Locate</b> names <b>area {home}</b> and any two of these: {neighbours}.")
    frame = right.below(listing.bottom + 1.5).inset(0.15, 0.5)
    page.rectangle(frame, Pen(RUST, 0.25), radius=1.5)
    page.paragraph(frame.inset(2, 0.5), marked(text, home=home, neighbours=neighbours), BODY, middle=True)


def _draw_facts(page: Drawing, kit: Kit, box: Box) -> None:
    numbers = pack_for(kit.setting).fact_numbers
    head, rows = Box(box.x, box.y, box.width, _FACTS_HEAD), box.below(box.y + _FACTS_HEAD).rows(len(kit.sides))
    stages = Box(box.x + 19, box.y, box.width - 19, box.height).columns(STAGES)
    levels = [level for level, facts in FACTS_BY_LEVEL.items() if facts]
    page.label(box.x + 1.2, head.centre[1], _("Facts"), TABLE_HEAD, "left", 17)
    for earlier, (level, stage) in enumerate(zip(levels, stages, strict=True)):
        # Translators: a column's heading. A player of this level also gets the facts in the columns to its left.
        title = _("{level}: these too").format(level=_(level)) if earlier else _(level)
        page.label(stage.x + 1.5, head.centre[1], title, TABLE_HEAD, "left", stage.width - 2)
    for row in rows[::2]:
        page.rectangle(row, fill=STRIPE)
    for side, row in zip(kit.sides, rows, strict=True):
        y, facts = row.centre[1], kit.record.seats[side].facts
        page.label(box.x + 1.2, y, kit.art.seat_names[side], STRONG.sized(9), "left", 17)
        for stage, first in zip(stages, range(0, len(facts), FACTS_PER_STAGE), strict=True):
            for fact, place in zip(facts[first:], stage.columns(FACTS_PER_STAGE), strict=False):
                x = place.centre[0]
                page.label(x, y - 1.9, str(numbers[fact]), STRONG)
                page.label(x + 1.2, y + 1.9, f"{fact[0]} ≠", SMALL, "right")
                kit.art.mark(page, (x + 3.6, y + 1.9), fact[1], 3.6)
    page.path([[(stage.x, box.y), (stage.x, box.bottom)] for stage in stages], THIN_RULE)
    page.line(box.x, head.bottom, box.right, head.bottom, FRAME)


def _draw_log(page: Drawing, kit: Kit, box: Box) -> None:
    """Two turns abreast, which makes room for a long game."""
    rows = max(1, int((box.height - 5) / _LOG_ROW))
    columns = [Column(_("Log"), 11), *(Column(kit.art.seat_names[side]) for side in kit.sides)]
    for place, half in enumerate(box.columns(2, 3)):
        tables.form(page, half, columns, [[str(place * rows + turn + 1)] for turn in range(rows)])


def _survey_pages(kit: Kit, number: int | None) -> list[Drawing]:
    art, setting = kit.art, kit.setting
    counts = {survey.cells: survey.counts for survey in kit.record.surveys}

    def line_of(route: Route) -> Line:
        return Line(route_label(setting, route), [str(counts[route.cells].get(ask, "–")) for ask in setting.askable])

    pages = []
    for columns in survey_columns(art, line_of):
        page = sheets.sheet()
        sheets.head(page, _("Surveys"), game_title(kit, number), "lock", reserve=100)
        page.paragraph(Box(page.width - 96, 1, 96, 11), art.guide.survey_note, NOTE, "right", middle=True)
        draw_columns(page, art, columns, _COUNT)
        pages.append(page)
    return pages
