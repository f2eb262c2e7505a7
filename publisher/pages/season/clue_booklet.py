"""The pack's clue booklet: every starting fact and clue that the board can deal, by number."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from publisher.dealing.dealer import Candidate
from publisher.lookup.clue_numbers import extra_clues
from publisher.lookup.pack import pack_for
from publisher.pages.art import Art
from publisher.pages.dealt_game import page_range
from publisher.pages.season.tiles import STRIPE
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.pdf import Page
from publisher.paper.text import text_height
from publisher.paper.theme import ACCENT, NOTE, STRONG, TABLE, TITLE, Style
from publisher.text.sentences import say_clue, say_fact
from publisher.translation import _

_CLOSE_SET = replace(TABLE, leading=1.05)
_NUMBER = STRONG.sized(9)
_INDENT = 9.6
_AIR = 0.1
_GUTTER = 3.0
_MORE_THAN_A_PAGE = 120


class _Item(NamedTuple):
    number: int
    sentence: str


def booklet_pages(art: Art, most: int) -> list[Page]:
    """Sets the lines closer, in the same type, if they would take more than `most` pages."""
    pages = _booklet(art, TABLE)
    return pages if len(pages) <= most else _booklet(art, _CLOSE_SET)


def _booklet(art: Art, style: Style) -> list[Page]:
    pack, world = pack_for(art.setting), art.setting.world
    page, title = sheets.sheet(), _("Clue booklet")
    flow = Flow(page, _head(page, art, title), gap=0.8)
    facts = sorted(_Item(number, say_fact(fact, world)) for fact, number in pack.fact_numbers.items())
    flow.heading(_("Starting facts"), "pencil")
    widest = _INDENT + max(style.width(fact.sentence) for fact in facts)
    across = max(2, min(4, int((page.width + _GUTTER) / (widest + _GUTTER))))
    down = -(-len(facts) // across)
    for place, column in enumerate(flow.take(down * (style.line_height + _AIR) + 0.1).columns(across, _GUTTER)):
        _fill_column(page, column, facts[place * down : (place + 1) * down], _INDENT - 2, style)
    flow.heading(_("Clues"), "book")
    return _clue_pages(art, title, page, flow.rest, _items(art, pack.booklet), facts[0].number, style)


def extra_clue_pages(art: Art) -> list[Page]:
    """For an unusual species, the clues that the pack lacks. They do not depend on any game."""
    if not (extras := extra_clues(art.setting, pack_for(art.setting).booklet)):
        return []
    page, title = sheets.sheet(), _("More clues")
    flow = Flow(page, _head(page, art, title))
    advice = _("Keep this page with the clue booklet. It has the clues that only this species needs: {species}.")
    flow.paragraph(advice.format(species=art.quarry))
    items = _items(art, extras)
    return _clue_pages(art, title, page, flow.rest, items, items[0].number, TABLE)


def _items(art: Art, candidates: Iterable[Candidate]) -> list[_Item]:
    numbers = pack_for(art.setting).clue_numbers
    return sorted({_Item(numbers[each.clue], say_clue(each.clue, art.setting.world)) for each in candidates})


def _head(page: Drawing, art: Art, title: str) -> Box:
    body = sheets.head(page, title, art.board_name, "book", reserve=82)
    page.text(page.width, 2.9, _("Only the line with your number is sure to be true."), NOTE, "right", 82)
    return body.below(body.y - 1)


def _clue_pages(
    art: Art, title: str, page: Drawing, room: Box, items: Sequence[_Item], first: int, style: Style
) -> list[Page]:
    """`first` is the lowest number on the page that is already begun."""
    pages: list[Page] = []
    while True:
        # The last page's columns end level.
        if len(items) < _MORE_THAN_A_PAGE:
            width = (room.width - _GUTTER) / 2 - _INDENT
            heights = [_height(item.sentence, width, style) for item in items]
            room = replace(room, height=min(room.height, sum(heights) / 2 + max(heights)))
        for column in room.columns(2, _GUTTER):
            if placed := _fill_column(page, column, items, _INDENT, style):
                last, items = items[placed - 1].number, items[placed:]
        page.text(page.width, 10.3, page_range(first, last), TITLE.sized(17).inked(ACCENT), "right")
        pages.append(Page(page, "" if pages else title))
        if not items:
            return pages
        page, first = sheets.sheet(), items[0].number
        room = _head(page, art, title)


def _height(sentence: str, width: float, style: Style) -> float:
    is_short = style.width(sentence) <= width
    return _AIR + (style.line_height if is_short else text_height(sentence, style, width))


def _fill_column(page: Drawing, box: Box, items: Sequence[_Item], indent: float, style: Style) -> int:
    """Returns how many of the items fit."""
    y, width = box.y, box.width - indent
    for place, (number, sentence) in enumerate(items):
        height = _height(sentence, width, style)
        if y + height > box.bottom:
            return place
        if place % 2 == 0:
            page.rectangle(Box(box.x, y, box.width, height), fill=STRIPE)
        middle = y + (style.line_height + _AIR) / 2
        page.label(box.x + indent - 1.4, middle, str(number), _NUMBER, "right")
        if height < 2 * style.line_height:
            page.label(box.x + indent, middle, sentence, style, "left")
        else:
            page.paragraph(Box(box.x + indent, y, width, height), sentence, style, middle=True)
        y += height
    return len(items)
