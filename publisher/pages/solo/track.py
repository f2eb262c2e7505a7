"""The time track of a solo game, one line a space: a box for the player, the rival's move, and the phases."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.dealing.setting import APPEARS_EMPTY
from publisher.model.rival_script import Turn, passed
from publisher.model.track import Track
from publisher.model.world import EMPTY
from publisher.pages.art import Art
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import tick_box
from publisher.paper.theme import (
    ACCENT,
    BAND,
    FRAME,
    HAIRLINE,
    HEADING,
    OUTLINE,
    PRIMARY,
    SMALL,
    SOFT,
    TABLE,
    TABLE_HEAD,
    WHITE,
    Pen,
)
from publisher.solo.hidden_script import LINES_A_PHASE, Space, Stretch
from publisher.solo.timeline import space_of
from publisher.translation import _

LINE, HEAD = 3.9, 7.0
LEAST_WIDTH = 132.5

_SECTIONS = {"reveal": "cells", "research": "clues"}
_NUMBER = 8.6
_AT_THE_END = SMALL.sized(7.5)
"""A game needs only one of these numbers, so they keep out of the way."""
_DASHED = Pen(SOFT, 0.2, (0.8, 0.8))


class _Columns(NamedTuple):
    last_chance: Box
    """Beside the player's box, so that the eye has no line to follow across the page."""
    space: Box
    you: Box
    notes: Box
    move: Box
    phase: Box


def draw_track(page: Drawing, box: Box, art: Art, track: Track, stretches: Sequence[Stretch]) -> None:
    """Takes `HEAD`, and a `LINE` for each of the stretches' lines."""
    columns = _columns(box)
    _draw_titles(page, columns, art)
    table = _Track(page, box, art, track, columns)
    y, bottom = box.y + HEAD, box.y + HEAD + LINE * sum(stretch.lines for stretch in stretches)
    strips = []
    for stretch in stretches:
        strips.append(Box(box.x, y, box.width, LINE * stretch.lines))
        y = strips[-1].bottom
    for strip in strips[1::2]:
        page.rectangle(strip, fill=BAND)
    page.line(columns.move.x + 3, box.y + HEAD + LINE / 2, columns.move.x + 3, bottom, Pen(PRIMARY.lightened(0.6), 0.6))
    for stretch, strip in zip(stretches, strips, strict=True):
        page.line(box.x, strip.bottom, box.right, strip.bottom, Pen(PRIMARY, 0.3) if stretch.phase else HAIRLINE)
        for space, line in zip(stretch.spaces, strip.rows(len(stretch.spaces)), strict=True):
            table.draw_space(space, line)
        if stretch.phase:
            table.draw_phase(stretch, strip.below(strip.bottom - LINES_A_PHASE * LINE))
    page.path(
        [[(each.x, box.y + 1), (each.x, bottom)] for each in (columns.space, columns.move, columns.phase)], HAIRLINE
    )
    page.line(box.x, box.y + HEAD, box.right, box.y + HEAD, FRAME)


def _columns(box: Box) -> _Columns:
    spare = (box.width - LEAST_WIDTH) / 6
    widths = (20, 6, 6 + spare / 2, 9.5 + 2 * spare, 50 + 1.5 * spare, 41 + 2 * spare)
    boxes, x = [], box.x
    for width in widths:
        boxes.append(Box(x, box.y, width, HEAD))
        x += width
    return _Columns(*boxes)


def _draw_titles(page: Drawing, columns: _Columns, art: Art) -> None:
    y, words = columns.you.bottom - 2.2, art.no_gm_words
    page.icon(columns.space.centre[0], y - 0.2, "hourglass", 3.6, PRIMARY)
    page.label(columns.you.centre[0], y, _("You"), TABLE_HEAD, width=columns.you.width + 3)
    page.label(columns.notes.x + 1, y, words.space_notes_title, SMALL, "left", columns.notes.width - 2)
    page.label(columns.move.x + 1.4, y, _("The rival"), TABLE_HEAD, "left", columns.move.width - 2)
    page.label(columns.phase.centre[0], y, words.reports, TABLE_HEAD, width=columns.phase.width - 2)
    # Translators: over a narrow column, in at most 14 letters: what the rival does after the player's Locate.
    page.label(columns.last_chance.x, y, _("Last chance"), _AT_THE_END, "left", columns.last_chance.width - 0.4)


class _Track:
    def __init__(self, page: Drawing, box: Box, art: Art, track: Track, columns: _Columns) -> None:
        self.page, self.box, self.art, self.track, self.columns = page, box, art, track, columns
        self.guide, self.notes = art.guide, art.no_gm_words.space_notes
        self.survey_label = art.table_phrases.survey_label

    def draw_space(self, space: Space, line: Box) -> None:
        page, columns, y = self.page, self.columns, line.centre[1]
        page.label(columns.space.right - 1.2, y, str(space_of(space.time, self.track)), TABLE_HEAD, "right")
        tick_box(page, columns.you.centre[0], y, 3.1)
        if not space.time:
            page.icon(columns.you.centre[0], y, "cross", 2.9)
        self._draw_notes(space.time, line)
        if space.move:
            page.circle(columns.move.x + 3, y, 1.5, Pen(PRIMARY, 0.35), WHITE)
            if space.seal:
                draw_number(page, columns.move.x + 9.8, y, space.seal)
            self._draw_move(space.move, columns.move.x + 16.8, y)
        margin = columns.last_chance
        if space.if_level:
            page.circle(margin.x + 3.1, y, 0.9, OUTLINE, WHITE)
            page.label(margin.x + 4.5, y, str(space.if_level), _AT_THE_END, "left")
        if space.if_ahead:
            page.label(margin.right - 1, y, str(space.if_ahead), _AT_THE_END, "right")

    def _draw_notes(self, time: int, line: Box) -> None:
        """What a player has, sees or hears on reaching this space."""
        page, track, y = self.page, self.track, line.centre[1]
        x = self.columns.notes.x + 1
        if note := self.notes.get(space_of(time, track)):
            page.label(x, y, note, TABLE, "left")
            x += 12
        tokens = [
            self.guide.action(section)
            for section, phases in (("clues", track.towns), ("cells", track.cameras))
            if phases and (not time or passed(phases, track.lap, time - 1, time))
        ]
        for token in tokens:
            page.icon(x + 1.5, y, token.icon, 3.6, reads=token.name)
            x += 4.2
        if time in track.conferences:
            page.line(self.columns.space.x, line.y, self.columns.phase.x, line.y, Pen(ACCENT, 0.4, (1.2, 0.8)))
            # On a crowded space, it goes at the far end of the rival's move.
            x = self.columns.phase.x - 6.4 if tokens else x
            page.icon(x + 1.5, y + 0.1, "speech", 3.6, ACCENT, reads=_("Conference"))
            page.label(x + 3.9, y, str(track.conferences.index(time) + 1), TABLE_HEAD.inked(ACCENT), "left")

    def _draw_move(self, turn: Turn, x: float, y: float) -> None:
        page, art, action = self.page, self.art, self.guide.action(turn.by or _SECTIONS[turn.action])
        page.icon(x, y, action.icon, 3.7, reads=action.name)
        if turn.what:
            art.mark(page, (x + 4.6, y), APPEARS_EMPTY if EMPTY in turn.what else turn.what[0], 3.7)
        where = self.survey_label(turn.cells or (turn.cell,))
        page.label(x + 7.6, y, turn.label or where, TABLE, "left", self.columns.phase.x - x - 8)

    def draw_phase(self, stretch: Stretch, strip: Box) -> None:
        """The player's reports go above the rival's, which lie between the numbers that give them."""
        page, rules, column = self.page, self.art.setting.rival_rules, self.columns.phase
        yours, its = Box(column.x, strip.y, column.width, strip.height).inset(0.8, 0.7).rows(2, 0.5)
        page.icon(yours.x + 2.2, yours.centre[1], "eye", 3.8, PRIMARY, reads=self.guide.report)
        page.label(yours.x + 4.6, yours.centre[1], str(stretch.phase), HEADING.sized(9), "left")
        side = _NUMBER + 1
        for row in (yours, its):
            for box in row.inset(side, 0).columns(rules.reports_per_phase, 0.5):
                page.rectangle(box, OUTLINE, WHITE, radius=0.6)
        if any(card.gives == "report" for card in rules.town_cards):
            page.rectangle(Box(yours.right - side + 0.5, yours.y, side - 0.5, yours.height), _DASHED, radius=0.6)
        draw_number(page, its.x + _NUMBER / 2, its.centre[1], stretch.places)
        draw_number(page, its.right - _NUMBER / 2, its.centre[1], stretch.contents)


def draw_number(page: Drawing, x: float, y: float, number: int) -> None:
    """One to look up during play."""
    page.rectangle(Box(x - 4, y - 1.65, 8, 3.3), Pen(ACCENT, 0.2), WHITE, radius=1.6)
    page.label(x, y, str(number), TABLE_HEAD)
