"""The table of the rival's moves. Every row has one shape, so that none catches the eye."""

from collections.abc import Sequence

from publisher.dealing.setting import APPEARS_EMPTY
from publisher.model.rival_script import Turn
from publisher.model.world import EMPTY
from publisher.pages.art import Art
from publisher.pages.guide import Action
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import BAND, FRAME, HAIRLINE, SMALL, TABLE, TABLE_HEAD
from publisher.solo.hidden_script import Move
from publisher.translation import pgettext

ROW, HEAD = 4.5, 4.6

_SECTIONS = {"reveal": "cells", "research": "clues"}
_NUMBER, _START, _ACTION, _END, _NEXT, _LAST_CHANCE = 5.0, 14.5, 21.5, 60.5, 70.0, 86.0
"""Millimetres from the table's left edge to the middle of each column."""


def draw_moves(page: Drawing, box: Box, art: Art, moves: Sequence[tuple[int, Move]]) -> None:
    """Takes `HEAD` and a `ROW` for each move, in a box 95 mm wide."""
    _titles(page, box)
    for index, (number, move) in enumerate(moves):
        y = box.y + HEAD + (index + 0.5) * ROW
        if index % 2 == 0:
            page.rectangle(Box(box.x, y - ROW / 2, box.width, ROW), fill=BAND)
        page.label(box.x + _NUMBER, y, str(number), TABLE_HEAD)
        page.label(box.x + _START + 2, y, str(move.start), TABLE, "right")
        _question(page, box.x + _ACTION, y, art, move.turn)
        page.label(box.x + _END + 2, y, str(move.end), TABLE, "right")
        page.label(box.x + _NEXT, y, str(move.next), TABLE_HEAD)
        for shift, sealed in zip((-4, 4), move.last_chance, strict=True):
            page.label(box.x + _LAST_CHANCE + shift, y, str(sealed), TABLE)
    bottom = box.y + HEAD + len(moves) * ROW
    page.line(box.x, box.y + HEAD, box.right, box.y + HEAD, FRAME)
    page.line(box.x, bottom, box.right, bottom, HAIRLINE)
    page.line(box.x + _LAST_CHANCE - 9.5, box.y + HEAD, box.x + _LAST_CHANCE - 9.5, bottom, HAIRLINE)


def _titles(page: Drawing, box: Box) -> None:
    y = box.y + HEAD / 2
    for x, width, title in (
        # Translators: the titles of narrow columns: a move's number, the spaces that it goes from and to, and the
        # number of the next move. Use 5 letters at most, or 6 for "Next".
        (_NUMBER, 9, pgettext("rival's move", "No.")),
        (_START, 9.5, pgettext("rival's move", "From")),
        (_END, 8, pgettext("rival's move", "To")),
        (_NEXT, 11, pgettext("rival's move", "Next")),
    ):
        page.label(box.x + x, y, title, SMALL, width=width)
    page.icon(box.x + _LAST_CHANCE, y - 0.1, "flag", 3.8)
    page.label(box.x + _ACTION - 1.5, y, pgettext("rival's move", "It asks"), SMALL, "left", 32)


def _question(page: Drawing, x: float, y: float, art: Art, turn: Turn) -> None:
    action = _action_of(art, turn)
    page.icon(x, y, action.icon, 3.9, reads=action.name)
    if turn.what:
        art.mark(page, (x + 5, y), APPEARS_EMPTY if EMPTY in turn.what else turn.what[0], 3.9)
    if art.is_sky and len(turn.cells) > 1:
        text = f"{turn.cells[0]}–{turn.cells[-1]}"
    else:
        text = turn.label or ", ".join(map(str, turn.cells or [turn.cell]))
    page.label(x + 8.2, y, text, TABLE, "left", 29)


def _action_of(art: Art, turn: Turn) -> Action:
    return art.guide.action(turn.by or _SECTIONS[turn.action])
