"""The parts of a player's sheet that are filled in by hand: the log, the Locate and the score."""

from collections.abc import Sequence
from dataclasses import replace

from publisher.editions.catalogue import EDITIONS
from publisher.pages.art import Art
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import writing_lines
from publisher.paper.tables import Column, form
from publisher.paper.text import Bold, Icon, Rich, text_height
from publisher.paper.theme import FAINT, HAIRLINE, KICKER, OUTLINE, SMALL, TINY, Pen
from publisher.solo.policy import STRENGTHS
from publisher.translation import _

_HEAD, _ROW = 4.6, 4.25
"""A log's heading, and the least height of a row that can still be written in."""


def draw_log(page: Drawing, box: Box, art: Art, others: Sequence[str]) -> None:
    """The player's own turns get the whole width, as only they have answers. The others' turns go below."""
    hint = text_height(art.guide.shorthand, TINY, box.width)
    page.paragraph(box.below(box.bottom - hint - 1.2), art.guide.shorthand, TINY)
    # Translators: the heading of the column in which a player logs their own actions and answers.
    logs = [[Column(_("My turns"))], *([list(map(Column, others))] if others else [])]
    for columns, part in zip(logs, replace(box, height=box.height - hint - 2).rows(len(logs), 1.2), strict=True):
        turns = min(20, int((part.height - _HEAD) / _ROW))
        form(page, part, [Column("", 5.8, "right", TINY), *columns], [[str(turn + 1)] for turn in range(turns)])


def draw_locate(page: Drawing, box: Box, art: Art, with_sum: bool) -> None:
    """A line for each part of a claim. Without a GM, a grid for adding up its two numbers takes the prompts' room."""
    grid = Box(box.right - 30.2, box.y + 0.4, 30, box.height - 0.4)
    width = box.width - 38 if with_sum else box.width
    page.label(box.x, box.y + 2, _("Locate").upper(), KICKER, "left", width)
    writing_lines(page, Box(box.x, box.y + 3.6, width, box.height - 3.6), (box.height - 3.6) / 3)
    if with_sum:
        page.path([[(pair.centre[0], grid.y), (pair.centre[0], grid.bottom)] for pair in grid.columns(3)], HAIRLINE)
        page.path([[(grid.x, row.y), (grid.right, row.y)] for row in grid.rows(3)[1:]], HAIRLINE)
        for pair in grid.columns(3):
            page.rectangle(pair, Pen(FAINT, 0.35))
        for sign, row in zip("+=", grid.rows(3)[1:], strict=True):
            page.label(grid.x - 2.6, row.centre[1], sign)
    else:
        # Translators: a prompt in a Locate. The player writes an adjacent place, and what it holds.
        prompts = (art.cell_word, *[_("Neighbour, and what it holds")] * 2)
        for prompt, line in zip(prompts, box.below(box.y + 3.6).rows(3), strict=True):
            page.text(line.x, line.bottom - 1, prompt, TINY, width=width * 0.7)


def draw_score_strip(page: Drawing, box: Box, art: Art) -> None:
    cells = art.setting.world.cells
    page.rectangle(box, OUTLINE, radius=1.5)
    leader = Box(box.x + 1.2, box.y + 0.4, 58, box.height - 0.7)
    page.text(leader.x, leader.y + 2.5, _("Circle where you were right first"), TINY, width=leader.width)
    for cell, place in zip(cells, leader.below(leader.y + 3.1).grid(len(cells) // 2, 2), strict=True):
        page.label(*place.centre, str(cell), SMALL)
    titles = [*_score_titles(art), Bold(_("Total"))]
    widths = [max(12, SMALL.width(title) + 3) if isinstance(title, str) else 12 for title in titles]
    x, stretch = leader.right + 1, (box.right - leader.right - 1) / sum(widths)
    for title, width in zip(titles, widths, strict=True):
        page.line(x, box.y, x, box.bottom)
        page.paragraph(Box(x + 0.5, box.y + 0.5, width * stretch - 1, 3.6), title, SMALL, "centre")
        x += width * stretch


def draw_rival_score(page: Drawing, box: Box, art: Art) -> None:
    head_start = any(each.rival.head_start(art.setting, name) for each in EDITIONS.values() for name in STRENGTHS)
    rows: list[tuple[Rich, ...]] = [
        *((title,) for title in _score_titles(art)),
        *([(_("Starting points"), "–")] * head_start),
        (Bold(_("Total")),),
        (_("Par"), "", "–"),
    ]
    form(
        page,
        box,
        [Column(_("Score"), style=SMALL), *(Column(who, 16, "centre") for who in (_("You"), _("Rival")))],
        rows,
    )


def _score_titles(art: Art) -> list[Rich]:
    return [
        # Translators: at most 16 letters.
        _("Leader bonus"),
        *((Icon(art.icons[what]), f"  × {points}") for what, points in art.setting.points.items()),
        *art.guide.extra_score_rows,
        _("Locate"),
    ]
