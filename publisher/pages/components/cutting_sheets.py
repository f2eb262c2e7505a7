"""Packs pieces onto as few sheets as will hold them, so that a small table prints less."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.pages.components.players import Player
from publisher.pages.components.score_pad import draw_score_pad, score_pad_height
from publisher.pages.dealt_game import Kit
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.pdf import Page
from publisher.paper.text import marked
from publisher.paper.theme import SMALL
from publisher.translation import _

_GAP = 1.5


class Piece(NamedTuple):
    drawing: Drawing
    steps: str = ""
    """How to make it, with <b> tags. A sheet starts with the steps of its own pieces."""
    picture: Drawing | None = None
    """How it looks when made. It is shown beside the sheet's title."""


class _Sheet(NamedTuple):
    page: Drawing
    pieces: Sequence[Piece]
    spare: list[Box]


def cutting_sheet(kit: Kit, title: str) -> tuple[Drawing, Flow]:
    page = sheets.sheet()
    body = sheets.head(page, title, kit.kicker, "scissors")
    sheets.foot(page, _("Cut solid lines, fold broken ones"), "Fieldpress", ruler=True)
    return page, Flow(page, body, SMALL, gap=0.6)


def piece_pages(kit: Kit, pieces: Sequence[Piece], scorers: Sequence[Player]) -> list[Page]:
    """The pieces in order. Note sheets have a score chart too, so a score pad gets only room that is left over."""
    packed: list[_Sheet] = []
    while pieces:
        packed.append(next(filter(None, (_packed(kit, pieces[:count]) for count in range(len(pieces), 0, -1)))))
        pieces = pieces[len(packed[-1].pieces) :]
    last = packed[-1]
    if len(scorers) > 1 and (box := _take(last.spare, last.page.width - 1, score_pad_height(len(scorers)))):
        draw_score_pad(Flow(last.page, box.below(box.y + 2)), kit, scorers)
    return [Page(sheet.page, "" if place else _("Pieces")) for place, sheet in enumerate(packed)]


def _packed(kit: Kit, pieces: Sequence[Piece]) -> _Sheet | None:
    page, flow = cutting_sheet(kit, _("Pieces"))
    for steps in dict.fromkeys(piece.steps for piece in pieces if piece.steps):
        flow.paragraph(marked(steps))
    spare = [flow.rest.inset(0.2, 0).below(flow.y + 1)]
    for piece in pieces:
        box = _take(spare, piece.drawing.width, piece.drawing.height)
        if not box:
            return None
        page.place(piece.drawing, box.x, box.y)
    for place, picture in enumerate(dict.fromkeys(piece.picture for piece in pieces if piece.picture)):
        page.centre(picture, page.width - 10 - 20 * place, 6.2, scale=0.65)
    return _Sheet(page, pieces, spare)


def _take(spare: list[Box], width: float, height: float) -> Box | None:
    """Cuts a box from the first spare one that holds it, which leaves one beside it and one below."""
    for place, room in enumerate(spare):
        if width <= room.width and height <= room.height:
            beside = Box(room.x + width + _GAP, room.y, room.width - width - _GAP, height)
            spare[place : place + 1] = [beside, room.below(room.y + height + _GAP)]
            return Box(room.x, room.y, width, height)
    return None
