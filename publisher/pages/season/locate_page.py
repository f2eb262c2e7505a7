"""The pack's page of Locate numbers, with how to add them."""

from collections.abc import Sequence
from itertools import accumulate, combinations

from publisher.lookup.locate import Block, claimable, in_pairs
from publisher.lookup.pack import pack_for
from publisher.pages.art import Art
from publisher.pages.season.pack_seal import draw_pack_seal
from publisher.pages.season.tiles import GROUP_RULE, THIN_RULE
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow, fill
from publisher.paper.pdf import Page
from publisher.paper.text import marked
from publisher.paper.theme import HEADING, KICKER, OUTLINE, PANEL, PRIMARY_TINT, STRONG, TABLE, TABLE_HEAD
from publisher.translation import _

_INSTRUCTIONS = 31.0
_EXAMPLE = 54.0
_BLOCK_NAME = 8.0
_BLOCK_GAP = 1.4
_ENTRY_LABEL = 7.8


def locate_page(art: Art) -> Page:
    page, action = sheets.sheet(landscape=True), art.guide.action("locate")
    body = sheets.head(page, action.name, _("Question index"), action.icon)
    draw_pack_seal(page, art)
    top = body.y - 1
    fill(page, Box(0, top, body.width - _EXAMPLE - 4, _INSTRUCTIONS), lambda flow: _write_steps(flow, art), 9.5)
    _draw_example(page, art, Box(body.right - _EXAMPLE, top, _EXAMPLE, _INSTRUCTIONS))
    room = body.below(top + _INSTRUCTIONS + 5)
    blocks = list(pack_for(art.setting).locate.blocks.items())
    ends = list(accumulate(len(block) for _cell, block in blocks))
    cut = 1 + min(range(len(ends)), key=lambda last: abs(2 * ends[last] - ends[-1]))
    halves = (blocks[:cut], blocks[cut:])
    row = min((room.height - _BLOCK_GAP * len(own)) / sum(len(block) for _cell, block in own) for own in halves)
    for half, own in zip(room.columns(2, 4), halves, strict=True):
        page.text(half.x, half.y - 0.9, art.cell_word, TABLE_HEAD)
        _draw_blocks(page, art, half, own, min(8, row))
    return Page(page, action.name)


def _write_steps(flow: Flow, art: Art) -> None:
    steps = (
        art.no_gm_words.find_claim,
        _(
            "Add the two numbers; nothing carries. <b>If your sum is in the answer sheet’s Locate list, you are "
            "right.</b> Keep your claim until the end."
        ),
        _(
            "If not, look for a slip. Both boxes must show your neighbours and pictures, and the sum’s 1st, 3rd and "
            "5th digits must add up to the same as the other three. If all is well, you are <b>wrong</b>."
        ),
    )
    flow.steps(map(marked, steps))


def _draw_example(page: Drawing, art: Art, box: Box) -> None:
    """Its sum belongs to no claim. A real one, seen here every game, would one day be recognised in a sheet's list."""
    table = pack_for(art.setting).locate
    numbers = next(pair for pair in combinations(reversed(table.numbers), 2) if sum(pair) not in table.sums)
    page.rectangle(box.inset(0.2), OUTLINE, PANEL, radius=2)
    inner, total = box.inset(3), str(sum(numbers))
    page.text(inner.x, inner.y + 1.8, _("Made-up example").upper(), KICKER, width=inner.width)
    levels = [inner.y + 6, inner.y + 10.6, inner.y + 16.4]
    places = [inner.x + 19 + 9.5 * (place // 2) + 3.6 * (place % 2) for place in range(len(total))]
    for x in places[::2]:
        page.rectangle(Box(x - 1.7, levels[2] - 2.2, 3.4, 4.4), fill=PRIMARY_TINT, radius=0.8)
    for neighbour, content, y in zip(
        next(iter(table.blocks.values())), claimable(art.setting), levels[:2], strict=False
    ):
        page.label(inner.x + 3.6, y, str(neighbour), STRONG, "right")
        art.mark(page, (inner.x + 7.2, y), content, 4.2)
    for number, y in zip([*numbers, total], levels, strict=True):
        for x, digit in zip(places, str(number), strict=True):
            page.label(x, y, digit, STRONG.sized(10.5))
    page.label(inner.x + 13.5, levels[1], "+", STRONG.sized(10.5))
    page.line(inner.x + 12, levels[1] + 2.8, inner.right, levels[1] + 2.8, OUTLINE)
    left, right, y = " + ".join(total[::2]), " + ".join(total[1::2]), inner.y + 22.8
    start = inner.right - TABLE.width(f"{left}  = {right}")
    page.rectangle(Box(start - 0.8, y - 2.1, TABLE.width(left) + 1.6, 4.2), fill=PRIMARY_TINT, radius=0.8)
    page.label(start, y, f"{left}  = {right}", TABLE, "left")


def _draw_blocks(page: Drawing, art: Art, box: Box, blocks: Sequence[tuple[int, Block]], row: float) -> None:
    """Each number is boxed with its own neighbour and picture, so that one taken from the wrong place says so."""
    y = box.y
    for cell, block in blocks:
        page.line(box.x, y, box.right, y, GROUP_RULE)
        entries = Box(box.x + _BLOCK_NAME, y + _BLOCK_GAP / 2, box.width - _BLOCK_NAME, row * len(block))
        page.label(box.x + _BLOCK_NAME / 2 - 0.6, entries.centre[1], str(cell), HEADING.sized(14))
        for (neighbour, numbers), strip in zip(block.items(), entries.rows(len(block)), strict=True):
            for (content, number), place in zip(numbers.items(), strip.columns(len(numbers), 0.9), strict=True):
                entry, middle = place.inset(0.1, min(0.45, (row - 3.5) / 2)), place.centre[1]
                page.rectangle(Box(entry.x, entry.y, _ENTRY_LABEL, entry.height), fill=PRIMARY_TINT)
                page.rectangle(entry, THIN_RULE)
                page.label(entry.x + 3.2, middle, str(neighbour), STRONG.sized(7), "right")
                art.mark(page, (entry.x + 5.8, middle), content, 3.5)
                page.label((entry.x + _ENTRY_LABEL + entry.right) / 2, middle, in_pairs(number), TABLE)
        y = entries.bottom + _BLOCK_GAP / 2
