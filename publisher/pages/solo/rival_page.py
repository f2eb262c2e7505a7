"""One game's rival: its first number, the town deck, the sealed par, and its hidden script."""

import math
from collections.abc import Mapping

from publisher.editions.catalogue import edition_of
from publisher.model.chance import Chance
from publisher.model.rival_rules import FACE_UP_CARDS
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.solo.move_table import HEAD, ROW, draw_moves
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.pdf import Page
from publisher.paper.text import marked
from publisher.paper.theme import (
    BAND,
    CREAM,
    GREEN,
    HEADING,
    INK,
    KICKER,
    OUTLINE,
    RUST,
    SMALL,
    STRONG,
    TABLE,
    TABLE_HEAD,
    TITLE,
)
from publisher.solo.hidden_script import BOXES_A_ROW, MOVES_A_PAGE, NOTHING, PhaseBox, hide_script
from publisher.solo.policy import STRENGTHS
from publisher.solo.scored_game import par
from publisher.solo.town_deck import town_deck
from publisher.translation import N_, _, pgettext

_NAMES = (N_("The Student"), N_("The Researcher"), N_("The Professor"))
_PAR_BASE = 10_000
_CAPTION, _BOX, _LIST_ROW = 4.6, 13.2, 4.7
_LIST_COLUMNS = 13


def rival_pages(kit: Kit) -> list[Page]:
    """One page, with no foot. Only a script of 46 moves, or a track crowded with phases, runs on to another."""
    script, art, pages = hide_script(kit.setting, kit.record), kit.art, _Pages(kit)
    _opening(pages.flow, kit, script.first)
    moves = list(script.moves.items())
    for start in range(0, len(moves), MOVES_A_PAGE):
        half = MOVES_A_PAGE // 2
        for side, box in enumerate(pages.take(HEAD + half * ROW).columns(2, 6)):
            draw_moves(pages.flow.page, box, art, moves[start + side * half :][:half])

    caption = _("Not among the moves? If it is here, with the rival’s space, it locates.")
    _list(pages, "magnifier", _("Locate"), caption, script.locates)

    caption = _("Bold numbers are its reports, and those with a flag its last chance. Look them up in the key.")
    _caption(pages.take(_CAPTION, keep=_BOX), pages.flow.page, "eye", _("Phases"), caption)
    for start in range(0, len(script.boxes), BOXES_A_ROW):
        for box, phase in zip(pages.take(_BOX).columns(BOXES_A_ROW, 1.2), script.boxes[start:], strict=False):
            _phase_box(pages.flow.page, box, art, phase)

    caption = (
        _("Each number stands for a sector. A dash is nothing.")
        if art.is_sky
        else _("Each number stands for an area. A dash is nothing.")
    )
    # Translators: a list that says what each number stands for.
    _list(pages, "key", _("Key"), caption, script.key)
    return pages.done


class _Pages:
    def __init__(self, kit: Kit) -> None:
        assert kit.record.rival
        self._level, self._kicker = STRENGTHS.index(kit.record.rival.strength), kit.kicker
        self._head_start = (
            edition_of(kit.record.code).rival.head_start(kit.setting, kit.record.rival.strength)
            if kit.record.rival
            else 0
        )
        self.done: list[Page] = []
        self.flow = self._begin()

    def take(self, height: float, keep: float = 0) -> Box:
        """Room on this page, or on a new one if that and `keep` more would not fit."""
        if self.flow.rest.height < height + keep:
            self.flow = self._begin()
        return self.flow.take(height)

    def _begin(self) -> Flow:
        page, name = sheets.sheet(), _(_NAMES[self._level])
        self.done.append(Page(page, name))
        body = sheets.head(page, name, self._kicker, "person", reserve=80)
        strength = _("Rival, strength {level} of 3").format(level=self._level + 1)
        page.text(page.width, 5.8, strength, TABLE, "right", 78)
        points = _("Starting points: {count}").format(count=self._head_start)
        page.text(page.width, 10.3, points, STRONG.inked(RUST), "right", 78)
        return Flow(page, body.below(body.y - 1), SMALL, gap=1.2)


def _opening(flow: Flow, kit: Kit, first: int) -> None:
    page, deck = flow.page, town_deck(kit.setting, kit.record.code)
    row = flow.take(19.5)
    start, sealed = Box(0.2, row.y, 27, row.height), Box(row.right - 44.2, row.y, 44, row.height)
    middle = Box(start.right + 1.5, row.y, sealed.x - start.right - 3, row.height)
    for box, title in (
        (start, pgettext("the rival's first number", "Start")),
        (middle, _("Town cards") if deck else ""),
        (sealed, _("Par")),
    ):
        page.rectangle(box, OUTLINE, CREAM, radius=1.5)
        page.text(box.x + 2, box.y + 4.2, title.upper(), KICKER, width=box.width - 4)
    page.label(start.centre[0], start.y + 12, str(first), TITLE.inked(INK))

    page.label(sealed.x + 2, sealed.y + 8, " + ".join(map(str, _par_parts(kit))), TABLE_HEAD, "left")
    rule = _("After the game, add these up and take away {base}.").format(base=_PAR_BASE)
    page.paragraph(sealed.inset(2, 0.8).below(sealed.y + 10.6), rule, SMALL)

    if not deck:
        note = _("Most of this page is decoys, so a glance does no harm. Look a number up only when the rules say so.")
        page.paragraph(middle.inset(4, 1), note, TABLE, middle=True)
        return
    for place, (number, box) in enumerate(zip(deck, middle.inset(1.5).columns(len(deck)), strict=True)):
        if place < FACE_UP_CARDS:
            page.circle(box.centre[0], middle.y + 8, 2.7, OUTLINE)
        page.label(box.centre[0], middle.y + 8, str(number), TABLE_HEAD if place < FACE_UP_CARDS else TABLE)
    page.paragraph(middle.inset(2, 0.6).below(middle.y + 11.4), marked(_card_rule(kit)), SMALL)


def _card_rule(kit: Kit) -> str:
    if not edition_of(kit.record.code).rival.scores_cards:
        return _("At every town visit it takes the face-up card <b>farthest left here</b>. It scores none of them.")
    return _(
        "At every town visit it takes the face-up card with the <b>lowest number</b>. It scores cards 1 to 7 as you "
        "do, and 1 point for each other card."
    )


def _par_parts(kit: Kit) -> list[int]:
    """Nobody adds up three such numbers by accident, and the par is far too small to show in any one of them."""
    chance = Chance("par", kit.record.code)
    parts = [2000 + chance.below(2400) for _part in range(2)]
    return chance.shuffled(
        [*parts, _PAR_BASE + par(edition_of(kit.record.code).rival, kit.setting, kit.record) - sum(parts)]
    )


def _caption(box: Box, page: Drawing, icon: str, title: str, text: str) -> None:
    y = box.centre[1] + 0.5
    page.icon(box.x + 2.2, y, icon, 4.4, GREEN)
    end = page.label(box.x + 5.8, y, title, HEADING.sized(11), "left") + 3
    page.label(end, y + 0.3, text, SMALL, "left", box.right - end)


def _list(pages: _Pages, icon: str, title: str, caption: str, entries: Mapping[int, int]) -> None:
    """Numbers rise along each row, each in a frame with what it stands for."""
    rows = math.ceil(len(entries) / _LIST_COLUMNS)
    _caption(pages.take(_CAPTION, keep=rows * _LIST_ROW + 2), pages.flow.page, icon, title, caption)
    places = pages.take(rows * _LIST_ROW).inset(0.2, 0).grid(_LIST_COLUMNS, rows, 0)
    page = pages.flow.page
    for (number, meaning), place in zip(entries.items(), places, strict=False):
        frame, y = place.inset(0.8, 0.3), place.centre[1]
        page.rectangle(Box(frame.x, frame.y, 7.8, frame.height), fill=BAND)
        page.rectangle(frame, OUTLINE)
        page.label(frame.x + 3.9, y, str(number), TABLE_HEAD)
        page.label(frame.right - 2.8, y, "–" if meaning == NOTHING else str(meaning), TABLE)


def _phase_box(page: Drawing, box: Box, art: Art, phase: PhaseBox) -> None:
    x = box.centre[0]
    page.rectangle(box.inset(0.15, 0), OUTLINE, CREAM if phase.conference else None, radius=1.2)
    icon, reads = ("speech", _("Conference")) if phase.conference else ("eye", art.guide.report)
    page.icon(x - 2.8, box.y + 2.6, icon, 3.8, GREEN, reads=reads)
    page.label(x, box.y + 2.6, str(phase.phase or phase.conference), HEADING.sized(10), "left")
    for place, number in enumerate(phase.reports):
        page.label(x + 9 * (place - (len(phase.reports) - 1) / 2), box.y + 6.7, str(number), TABLE_HEAD)
    page.icon(box.x + 2.6, box.y + 10.7, "flag", 3.2)
    for shift, number in zip((-2.2, 5.6), phase.last_chance, strict=True):
        page.label(x + shift, box.y + 10.7, str(number), TABLE)
