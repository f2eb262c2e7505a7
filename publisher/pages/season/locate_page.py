"""The pack's page of Locate numbers, with how to add them."""

from collections.abc import Sequence
from itertools import accumulate, combinations

from publisher.lookup.locate import SUM_OF_DIGITS, Block, claimable
from publisher.lookup.pack import pack_for
from publisher.pages.art import Art
from publisher.pages.season.tiles import THIN_RULE
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow, fill
from publisher.paper.pdf import Page
from publisher.paper.text import marked
from publisher.paper.theme import BODY, CREAM, FRAME, GREEN_TINT, HEADING, KICKER, OUTLINE, STRONG, TABLE
from publisher.translation import _

_INSTRUCTIONS = 54.0
_ENTRY_LABEL = 6.7
_BLOCK_HEAD = 1.35
"""In rows."""


def locate_page(art: Art) -> Page:
    page, action = sheets.sheet(), art.guide.action("locate")
    body = sheets.head(page, action.name, _("Question index"), action.icon)
    fill(page, Box(0, body.y, 140, _INSTRUCTIONS), lambda flow: _write_steps(flow, art), 10)
    blocks = list(pack_for(art.setting).locate.blocks.items())
    _draw_example(page, art, Box(145, body.y, body.width - 145, 42))
    room = body.below(body.y + _INSTRUCTIONS)
    ends = list(accumulate(len(block) + _BLOCK_HEAD for _cell, block in blocks))
    cut = min(range(len(ends)), key=lambda last: abs(2 * ends[last] - ends[-1]))
    row = min(7.5, room.height / max(ends[cut], ends[-1] - ends[cut]))
    for half, own in zip(room.columns(2, 3), (blocks[: cut + 1], blocks[cut + 1 :]), strict=True):
        _draw_blocks(page, art, half, own, row)
    return Page(page, action.name)


def _write_steps(flow: Flow, art: Art) -> None:
    if art.is_sky:
        claim = _(
            "In secret, find the block of the sector where you think Planet X is. From each of its two lines, copy "
            "the entry for what you think that neighbour holds: <b>sector, picture and number</b>."
        )
    else:
        claim = _(
            "In secret, find the block of the area where you think the Lost Species is. From any two of its lines, "
            "copy the entry for what you think that neighbour holds: <b>area, picture and number</b>."
        )
    steps = (
        claim,
        _(
            "Add the two numbers. No digit is above 4, so nothing carries. <b>The digits of your sum must add up to "
            "{total}.</b> If not, you slipped: copy and add again."
        ),
        _(
            "Look for your sum in the list at the foot of the game’s sheet. If it is there, say <b>right</b>; if not, "
            "say <b>wrong</b>. If one there differs in just one digit, read both again."
        ),
        _("Say no more, and keep your claim to show at the end. Here, the circle means truly empty."),
    )
    flow.steps(marked(step, total=SUM_OF_DIGITS) for step in steps)


def _draw_example(page: Drawing, art: Art, box: Box) -> None:
    """Its sum belongs to no claim. A real one, seen here every game, would one day be recognised in a sheet's list."""
    table = pack_for(art.setting).locate
    cell, block = next(iter(table.blocks.items()))
    numbers = next(pair for pair in combinations(reversed(table.numbers), 2) if sum(pair) not in table.sums)
    page.rectangle(box.inset(0.2), OUTLINE, CREAM, radius=2)
    inner = box.inset(3.5)
    page.text(inner.x, inner.y + 2, _("Made-up example").upper(), KICKER, width=inner.width)
    page.text(inner.x, inner.y + 8, art.cell_name(cell), HEADING.sized(11))
    claims = list(zip(block, claimable(art.setting)[1:3], strict=False))
    levels = [inner.y + 13, inner.y + 18.5, inner.y + 25]
    for (neighbour, content), y in zip(claims, levels, strict=False):
        page.label(inner.x + 4, y, str(neighbour), STRONG, "right")
        art.mark(page, (inner.x + 7.5, y), content, 4.6)
    for number, y in zip([*numbers, sum(numbers)], levels, strict=True):
        for place, digit in enumerate(reversed(str(number))):
            page.label(inner.right - 2 - 3.8 * place, y, digit, STRONG.sized(11))
    page.label(inner.x + 14, levels[1], "+", STRONG.sized(11))
    page.line(inner.x + 12, levels[1] + 3.2, inner.right, levels[1] + 3.2, OUTLINE)
    page.label(
        inner.right, inner.y + 32, f"{' + '.join(str(sum(numbers)))} = {SUM_OF_DIGITS}", BODY, "right", inner.width
    )


def _draw_blocks(page: Drawing, art: Art, box: Box, blocks: Sequence[tuple[int, Block]], row: float) -> None:
    """Each entry repeats its neighbour and its picture, so that one taken from the wrong place says so itself."""
    y, neighbour_style = box.y, STRONG.sized(7)
    for cell, block in blocks:
        y += row * _BLOCK_HEAD
        page.text(box.x, y - 1, art.cell_name(cell), HEADING.sized(10))
        strips = Box(box.x, y, box.width, row * len(block)).rows(len(block))
        edges = [column.x for column in box.columns(len(claimable(art.setting)))]
        for x in edges:
            page.rectangle(Box(x, y, _ENTRY_LABEL, row * len(block)), fill=GREEN_TINT)
        page.path([[(box.x, strip.bottom), (box.right, strip.bottom)] for strip in strips], THIN_RULE)
        page.line(box.x, y, box.right, y, FRAME)
        for (neighbour, numbers), strip in zip(block.items(), strips, strict=True):
            for (content, number), place in zip(numbers.items(), strip.columns(len(numbers)), strict=True):
                middle = place.centre[1]
                page.label(place.x + 3.1, middle, str(neighbour), neighbour_style, "right")
                art.mark(page, (place.x + 4.9, middle), content, 3.4)
                page.label((place.x + _ENTRY_LABEL + place.right) / 2, middle, str(number), TABLE)
        page.path([[(x, y), (x, strips[-1].bottom)] for x in edges], THIN_RULE)
        y = strips[-1].bottom
