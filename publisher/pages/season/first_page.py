"""The question index's first page: how to play with no GM, and the short tables."""

from collections.abc import Sequence

from publisher.lookup.answers import RIGHT, WRONG, Entry
from publisher.lookup.questions import CARDS, CHECK, RESEARCH, REVEAL, Index, Question
from publisher.pages.dealt_game import Kit
from publisher.pages.season.grids import Grid, Row, draw_grid
from publisher.pages.season.survey_index import route_label
from publisher.pages.season.symbols import EntryPainter, action_for, draw_picture, example_frame, picture_name
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import badge
from publisher.paper.pdf import Page
from publisher.paper.text import Bold
from publisher.paper.theme import BODY, RUST, TABLE, WHITE, Pen
from publisher.text.english import capital, listed, words_for

_TABLES_TOP = 143.0
_PROSE = BODY.sized(10)
# No answer book is long enough to have this entry.
_EXAMPLE_ENTRY = 9417


def first_page(kit: Kit, index: Index) -> Page:
    page = sheets.sheet()
    body = sheets.head(page, "Question index", "Playing with no GM", "book")
    left, right = Box(body.x, body.y, body.width, _TABLES_TOP - body.y - 2).columns(2, 8)
    flow = Flow(page, left, _PROSE, gap=3.2)
    _asking(flow)
    _example(page, kit, flow.take(50))
    flow.callout(
        "Look up only the question that you have announced, and never an opponent’s. The lines above and below "
        "yours are decoys, so a stray glance does no harm."
    )
    _reading(Flow(page, right, _PROSE, gap=1.9), kit)
    _tables(page, kit, index, body.below(_TABLES_TOP))
    return Page(page, "How to play, and the short tables")


def _asking(flow: Flow) -> None:
    flow.heading("Ask in two steps", "speech")
    flow.paragraph(
        "Everybody plays. This index holds no secret and stays on the table; the answer book lies shut beside it. "
        "Announce your action as usual, then:"
    )
    flow.steps(
        [
            ("Find your question here, and note the ", Bold("entry number"), "."),
            ("Open the ", Bold("answer book"), " behind your screen, read that entry, and shut the book."),
        ]
    )


def _reading(flow: Flow, kit: Kit) -> None:
    art, guide, cell = kit.art, kit.art.guide, kit.art.words.cell.one
    flow.heading("What to read", "key")
    flow.paragraph("Every entry has a figure and a picture. One is your answer; the other means nothing.")
    looks_empty = f"{capital(art.the_hidden)} appears empty."
    flow.entry(
        action_for(art, kit.setting.routes[0].by).icon,
        (Bold("Survey. "), "The ", Bold("figure"), f" is your count. Keep it to yourself. {looks_empty}"),
    )
    flow.entry(
        action_for(art, "cells").icon,
        (
            Bold(f"{capital(guide.reveal)}. "),
            "The ",
            Bold("picture"),
            f" is what the {cell} appears to hold. Keep it to yourself. {looks_empty}",
        ),
    )
    flow.entry(
        action_for(art, "clues").icon,
        (
            Bold("Research. "),
            "The figure is a ",
            Bold("letter"),
            ", the topic’s own, so you may go straight to that card. Copy its clue in secret, and put it back folded.",
        ),
    )
    flow.entry(
        "eye",
        (
            Bold(f"{capital(guide.check)}. "),
            f"Turn the token up. Its owner looks up that {cell} and token, and reads the ",
            Bold("picture"),
            " aloud: a tick is “right” and a cross is “wrong”. Anybody may read the same entry to confirm it.",
        ),
    )
    flow.entry(
        action_for(art, "locate").icon,
        (
            Bold("Locate. "),
            "Keep your claim secret, and follow the last page of this index. Say only “right” or “wrong”.",
        ),
    )
    flow.heading("Envelopes", "envelope")
    flow.entry(
        "speech",
        (Bold("Conference. "), "When the time track calls for one, open its envelope and read the clue aloud."),
    )
    flow.entry(
        "map",
        (
            Bold("The answer. "),
            "Open it only when everybody has had their last turn after a right Locate. Check the remaining "
            "tokens against it, and score.",
        ),
    )


def _example(page: Drawing, kit: Kit, box: Box) -> None:
    inner, art, setting = example_frame(page, box), kit.art, kit.setting
    route = next(route for route in setting.routes if len(route.cells) == 3)
    asked = setting.askable[2]
    label, many = route_label(setting, route), words_for(setting.world).nouns[asked].many
    spoken = listed(map(str, route.cells))
    page.text(inner.x, inner.y + 2.6, f"“I survey {words_for(setting.world).cell.many} {spoken} for {many}.”", BODY)
    table = Box(inner.x + 6.5, inner.y + 4.5, inner.width - 6.5, 15)
    row = Row(label, [9052, 9630, _EXAMPLE_ENTRY, 9281, 9708])
    grid = Grid(capital(words_for(setting.world).cell.many), setting.askable, [[row]])
    [strip] = draw_grid(page, art, table, grid, 4.8)
    badge(page, inner.x + 2.1, strip.centre[1], "1", 2)
    book = Box(inner.x + 6.5, inner.y + 23, 21, 14.4)
    page.rectangle(book, fill=WHITE)
    entries = [
        Entry(_EXAMPLE_ENTRY + step, *shown)
        for step, shown in enumerate([("0", WRONG), ("1", setting.askable[0]), ("2", RIGHT)], -1)
    ]
    EntryPainter(art).paint(page, book, entries)
    ring = Pen(RUST, 0.35)
    page.rectangle(book.rows(3)[1], ring, radius=1.5)
    page.rectangle(grid.columns(strip)[2].inset(0.5, 0), ring, radius=1.5)
    badge(page, inner.x + 2.1, book.centre[1], "2", 2)
    note = (
        f"Entry {_EXAMPLE_ENTRY} has the figure 1, so you write down ",
        Bold(f"1 {art.name_of(asked)}"),
        ". Its picture means nothing to a survey.",
    )
    page.paragraph(Box(book.right + 4, book.y, inner.right - book.right - 4, book.height), note, TABLE, middle=True)


def _tables(page: Drawing, kit: Kit, index: Index, box: Box) -> None:
    art, world = kit.art, kit.setting.world
    reveals = [Row(str(cell), [index.numbers[Question(REVEAL, (cell,))]]) for cell in world.cells]
    checks = [
        Row(str(cell), [index.numbers.get(Question(CHECK, (cell,), content)) for content in world.visible])
        for cell in world.cells
    ]
    topics = [Row(card, [index.numbers[Question(RESEARCH, about=card)]]) for card in CARDS]
    group = 4 if len(world.cells) % 4 == 0 else 3
    left, middle = Box(0, box.y, 44, box.height), Box(54, box.y, 88, box.height)
    research, key = Box(152, box.y, 44, box.height).rows(2, 4)
    tables = (
        (art.guide.reveal, action_for(art, "cells").icon, left, Grid(art.cell_word, (), _grouped(reveals, group))),
        (art.guide.check, "eye", middle, Grid(art.cell_word, world.visible, _grouped(checks, group))),
        ("research", action_for(art, "clues").icon, research, Grid("Topic", (), [topics])),
    )
    for name, icon, place, grid in tables:
        flow = Flow(page, place, gap=0.6)
        flow.heading(capital(name), icon)
        draw_grid(page, art, flow.rest, grid, grid.row_height(flow.rest.height), 10)
    _key(page, kit, key)


def _grouped(rows: Sequence[Row], size: int) -> list[Sequence[Row]]:
    return [rows[start : start + size] for start in range(0, len(rows), size)]


def _key(page: Drawing, kit: Kit, box: Box) -> None:
    flow = Flow(page, box, gap=1)
    flow.heading("Pictures")
    pictures = (*kit.setting.askable, RIGHT, WRONG)
    for picture, row in zip(pictures, flow.rest.rows(len(pictures)), strict=True):
        draw_picture(page, kit.art, row.x + 3, row.centre[1], picture, 5)
        page.label(row.x + 8, row.centre[1], picture_name(kit.art, picture), BODY, "left")
