"""The question index's page of Locate numbers, with how to add them."""

from publisher.lookup.locate import Blocks, claimable
from publisher.pages.dealt_game import Kit
from publisher.pages.season.grids import Grid, Row, draw_grid
from publisher.pages.season.symbols import action_for, draw_key, example_frame
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.pdf import Page
from publisher.paper.text import Bold
from publisher.paper.theme import BODY, HEADING, OUTLINE, SMALL, STRONG, TABLE_HEAD

_INSTRUCTIONS = 49.0
_BADGE_WIDTH = 13.0
# No real number starts with 5, and no real sum with 9.
_EXAMPLE = (51203, 40342)


def locate_page(kit: Kit, blocks: Blocks) -> Page:
    page, art, action = sheets.sheet(), kit.art, action_for(kit.art, "locate")
    body = sheets.head(page, action.name, "Question index", action.icon)
    _instructions(page, kit, Box(body.x, body.y, 126, _INSTRUCTIONS))
    _example(page, kit, Box(132, body.y, body.width - 132, _INSTRUCTIONS - 4.5), blocks)
    contents = claimable(kit.setting)
    groups = [
        [Row(str(neighbour), [row[content] for content in contents]) for neighbour, row in block.items()]
        for block in blocks.values()
    ]
    room = Box(body.x, body.y + _INSTRUCTIONS, body.width, body.height - _INSTRUCTIONS - 5)
    grids = Grid("Adjacent", contents, groups, digits=5).split(2)
    row_height = min(grid.row_height(room.height) for grid in grids)
    cells = iter(blocks)
    for half, grid in zip(room.columns(2, 6), grids, strict=True):
        page.label(half.x + 0.4, half.y + 3, art.cell_word, TABLE_HEAD, "left")
        table = Box(half.x + _BADGE_WIDTH, half.y, half.width - _BADGE_WIDTH, half.height)
        for group in draw_grid(page, art, table, grid, row_height, 9.5 if row_height > 5 else 9):
            page.rectangle(
                Box(half.x + 0.2, group.y + 0.2, _BADGE_WIDTH - 1.6, group.height - 0.4), OUTLINE, radius=1.2
            )
            page.label(half.x + _BADGE_WIDTH / 2 - 0.6, group.centre[1], str(next(cells)), HEADING.sized(15))
    draw_key(page, art, body.below(body.bottom - 4), contents)
    return Page(page, action.name)


def _instructions(page: Drawing, kit: Kit, box: Box) -> None:
    cell, hidden = kit.art.words.cell, kit.art.the_hidden
    flow = Flow(page, box, gap=1.3)
    flow.steps(
        [
            ("Say “Locate”. Take this page behind your screen and ", Bold("write your claim down"), "."),
            f"Find the block of the {cell.one} where you think {hidden} is. In it, take the rows of two adjacent "
            f"{cell.many}, and from each the number under what you think it holds.",
            ("Add the two numbers, digit by digit: nothing ever carries. ", Bold("Check the sum.")),
            (
                "Look for it in the Locate list, at the end of the answer book. If exactly that sum is there, say ",
                Bold("right"),
                "; if not, say ",
                Bold("wrong"),
                ". A sum that is close means nothing.",
            ),
            "Say no more, even if you are right: the others may still have a last turn. Show your claim when the "
            "answer is opened.",
        ]
    )


def _example(page: Drawing, kit: Kit, box: Box, blocks: Blocks) -> None:
    inner = example_frame(page, box)
    cell, block = next(iter(blocks.items()))
    contents = claimable(kit.setting)
    page.text(inner.x, inner.y + 3, f"In the block of {kit.art.words.cell.one} {cell}:", BODY)
    figures = STRONG.sized(11)
    lines = [
        (f"{neighbour}: {kit.art.name_of(content)}", number)
        for neighbour, content, number in zip(block, (contents[1], contents[-1]), _EXAMPLE, strict=False)
    ]
    for line, (words, number) in enumerate([*lines, ("Sum", sum(_EXAMPLE))]):
        baseline = inner.y + 9.6 + 5.6 * line + (line == 2)
        page.text(inner.x, baseline, words, BODY, width=inner.width - 25)
        for place, digit in enumerate(str(number)):
            page.text(inner.right - 17 + 3.8 * place, baseline, digit, figures, "centre")
    page.text(inner.right - 21, inner.y + 15.2, "+", figures, "centre")
    page.line(inner.right - 23, inner.y + 17.2, inner.right, inner.y + 17.2, OUTLINE)
    verdict = f"{sum(_EXAMPLE)} is not in the list, so you would say “wrong” and pay the time."
    page.paragraph(inner.below(inner.y + 24.5), verdict, SMALL.sized(9))
