"""The pack's question index: an address and a check letter for everything that a player may ask."""

from collections.abc import Sequence

from publisher.dealing.setting import SEAT_SIDES, Route
from publisher.lookup.final_answer import group_size
from publisher.lookup.pack import pack_for
from publisher.lookup.questions import CHECK, CLUE, FACTS, KEYS, REVEAL, SURVEY, Index, Query
from publisher.pages.art import Art
from publisher.pages.dealt_game import levels_line
from publisher.pages.season.line_tables import Line, LineTable, draw_columns, draw_table, survey_columns
from publisher.pages.season.pack_seal import SEAL_WIDTH, draw_pack_seal
from publisher.pages.season.panels import answer_title, panel_title
from publisher.pages.season.tiles import GROUP_RULE, STRIPE
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.pdf import Page
from publisher.paper.theme import BODY, FRAME, NOTE, TABLE_HEAD
from publisher.proof.guarantees import FACTS_PER_STAGE, STAGES, TOPICS
from publisher.translation import _

_NOT_ALLOWED = "–"


def survey_line(art: Art, route: Route) -> Line:
    questions = [Query(SURVEY, route.cells, ask) for ask in art.setting.askable]
    return _line(pack_for(art.setting).index, art.table_phrases.survey_label(route.cells), questions)


def survey_pages(art: Art) -> list[Page]:
    pages: list[Page] = []
    for columns in survey_columns(art, lambda route: survey_line(art, route)):
        page = sheets.sheet()
        sheets.head(page, art.guide.surveys, _("Question index"), art.guide.actions[0].icon, reserve=SEAL_WIDTH + 82)
        advice = Box(page.width - SEAL_WIDTH - 83, 0.6, 80, 11)
        page.paragraph(advice, art.no_gm_words.find_survey, NOTE, "right", middle=True)
        draw_pack_seal(page, art)
        draw_columns(page, art, columns)
        pages.append(Page(page, "" if pages else art.guide.surveys))
    return pages


def other_questions_page(art: Art) -> Page:
    page, title = sheets.sheet(), _("Other questions")
    body = sheets.head(page, title, _("Question index"), "key", reserve=SEAL_WIDTH + 3)
    draw_pack_seal(page, art)
    index, world, guide = pack_for(art.setting).index, art.setting.world, art.guide

    def grouped(lines: Sequence[Line], size: int) -> list[Sequence[Line]]:
        return [lines[start : start + size] for start in range(0, len(lines), size)]

    def listed(panel: str, groups: Sequence[Sequence[Line]]) -> LineTable:
        return LineTable(*panel_title(art, panel), "", (), groups)

    checks = [_line(index, str(cell), [Query(CHECK, (cell,), each) for each in world.visible]) for cell in world.cells]
    reveals = [_line(index, str(cell), [Query(REVEAL, (cell,), key) for key in KEYS]) for cell in world.cells]
    topics = [each for each in index.addresses if each.kind == CLUE]
    clues = [_line(index, _topic_name(each.about, art.setting.conference_count), [each]) for each in topics]
    facts = [
        _line(
            index,
            f"{art.seat_names[side]} {stage * FACTS_PER_STAGE + 1}–{(stage + 1) * FACTS_PER_STAGE}",
            [Query(FACTS, about=side, stage=stage)],
        )
        for side in SEAT_SIDES
        for stage in range(STAGES)
    ]
    size, height = group_size(world), 144
    cell_tables = (
        LineTable("eye", guide.check, art.cell_word, world.visible, grouped(checks, size)),
        LineTable(*panel_title(art, REVEAL), art.cell_word, KEYS, grouped(reveals, size)),
    )
    boxes = (Box(0, body.y, 60, height), Box(66, body.y, 68, height))
    notes = (
        _("Read it in the panel of the token’s picture."),
        _("Take the column of the black letter in the corner of the sheet’s panel. It changes from game to game."),
    )
    for box, table, note in zip(boxes, cell_tables, notes, strict=True):
        draw_table(page, art, box, table, table.row_height(height), BODY.sized(10))
        page.paragraph(Box(box.x, box.bottom + 1, box.width, 14), note, NOTE)
    draw_table(page, art, Box(140, body.y, 56, 0), listed(CLUE, grouped(clues, TOPICS)), 5.6, BODY.sized(10))
    draw_table(page, art, Box(140, body.y + 61.4, 56, 0), listed(FACTS, grouped(facts, STAGES)), 5.6, BODY.sized(10))
    by_number = _("Only for a blank note sheet.") + f" {levels_line()}"
    page.paragraph(Box(140, body.y + height + 1, 56, 14), by_number, NOTE)
    _draw_answer_letters(page, art, body.below(body.y + height + 16))
    return Page(page, title)


def _line(index: Index, label: str, questions: Sequence[Query]) -> Line:
    cells = [str(index.addresses.get(question, _NOT_ALLOWED)) for question in questions]
    return Line(label, cells, next(index.letter(question) for question in questions if question in index.addresses))


def _topic_name(label: str, conferences: int) -> str:
    if label.isalpha():
        return _("Research {label}").format(label=label)
    return _("Conference {label}").format(label=label) if conferences > 1 else _("Conference")


def _draw_answer_letters(page: Drawing, art: Art, box: Box) -> None:
    letters, world = pack_for(art.setting).answer_letters, art.setting.world
    flow, (icon, title) = Flow(page, box, gap=1.2), answer_title()
    flow.heading(title, icon)
    flow.paragraph(
        _(
            "Only for the curious, as checks settle the score. After the game, find the first letter from the foot of "
            "the sheet in column 1, the second in column 2, and so on. The sheet shows what each row means."
        )
    )
    head, *rows = flow.rest.inset(0, 0.5).rows(len(world.contents) + 1)
    columns = Box(22, head.y, box.width - 22, rows[-1].bottom - head.y).columns(len(world.cells))
    page.label(1, head.centre[1], art.cell_word, TABLE_HEAD, "left")
    for row in rows[::2]:
        page.rectangle(row, fill=STRIPE)
    for number, row in enumerate(rows, 1):
        page.label(1, row.centre[1], _("Row {number}").format(number=number), TABLE_HEAD, "left", 20)
    for cell, column in zip(world.cells, columns, strict=True):
        page.label(column.centre[0], head.centre[1], str(cell), TABLE_HEAD)
        for letter, row in zip(letters[cell], rows, strict=True):
            page.label(column.centre[0], row.centre[1], letter, BODY)
    page.path([[(each.x, each.y), (each.x, each.bottom)] for each in columns[:: group_size(world)]], GROUP_RULE)
    page.line(head.x, head.bottom, head.right, head.bottom, FRAME)
