"""Player screens, one to a sheet, so that they are tall enough to hide a note sheet."""

from collections.abc import Sequence

from publisher.pages.components.players import Player, draw_disc
from publisher.pages.components.rulebook import Rulebook, lasting_rule
from publisher.pages.dealt_game import Kit
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.fitting import shrink_to_fit
from publisher.paper.icons import MARK_INKS
from publisher.paper.pdf import Page
from publisher.paper.portraits import draw_portrait
from publisher.paper.text import Bold, Rich, marked, text_height
from publisher.paper.theme import (
    BAND,
    COVER,
    CUT,
    FOLD,
    HEADING,
    PRIMARY,
    SMALL,
    SMALLEST_TYPE,
    WHITE,
    Style,
)
from publisher.translation import _

_WING = 56.0
"""With its wings half folded, a screen spans a note sheet."""
_PICTURE = 62.0
_TOP = 12.5
_ICON = PRIMARY.lightened(0.55)


def screen_pages(kit: Kit, rulebook: Rulebook, players: Sequence[Player]) -> list[Page]:
    blank, gallery = sheets.sheet(landscape=True), kit.art.gallery
    box = Box(0.5, 0.5, blank.width - 1, blank.height - sheets.FOOT)
    reference, pages = _reference(kit, rulebook, box.width, box.height), []
    for place, player in enumerate(players):
        page = sheets.sheet(landscape=True)
        page.rectangle(box, CUT)
        page.place(reference, box.x, box.y)
        top = Box(box.x + _WING + 4, box.y + 4, box.width - 2 * _WING - 8, _PICTURE)
        draw_portrait(page, Box(top.right - _PICTURE, top.y, _PICTURE, _PICTURE), gallery[place % len(gallery)])
        room = top.width - _PICTURE - 2
        player.draw_mark(page, top.x + 8, top.y + 14, 8)
        page.text(top.x, top.y + 37, player.name, COVER.sized(34).inked(player.ink), width=room)
        page.paragraph(Box(top.x, top.y + 42, room, 12), kit.art.game_title, HEADING)
        sheets.foot(page, _("Cut round the screen, and fold both wings halfway towards the print"), ruler=True)
        pages.append(Page(page, "" if place else _("Screens")))
    return pages


def _reference(kit: Kit, rulebook: Rulebook, width: float, height: float) -> Drawing:
    screen, art = Drawing(width, height, repeated=True), kit.art
    screen.path([[(x, 0), (x, height)] for x in (_WING, width - _WING)], FOLD)
    left, right = (Box(x + 3, _TOP, _WING - 6, height - _TOP - 2) for x in (0, width - _WING))
    hidden = [(art.icons[what], _hidden(kit, what)) for what in kit.setting.world.contents]
    phases: list[tuple[str, Rich]] = [(icon, marked(text)) for icon, text in rulebook.reminders]
    for wing, title, entries in ((left, _("What is hidden"), hidden), (right, _("Phases"), phases)):
        screen.label(wing.x, 6.4, title, HEADING, "left", wing.width)
        sheets.double_rule(screen, wing.x, wing.right, _TOP - 2)
        column = Box(wing.x + 7.5, wing.y, wing.width - 7.5, wing.height)
        style, rows = _spread(column, [text for _icon, text in entries])
        for (icon, text), row in zip(entries, rows, strict=True):
            screen.icon(wing.x + 3, row.centre[1], icon, 6, MARK_INKS.get(icon, _ICON))
            screen.paragraph(row, text, style, middle=True)
    _draw_actions(screen, Box(_WING + 4, 0, width - 2 * _WING - 8, left.bottom).below(_PICTURE + _TOP + 2), kit)
    return screen


def _hidden(kit: Kit, content: str) -> Rich:
    tally, rule = kit.art.tally(content), lasting_rule(kit.art, content)
    if content not in kit.setting.points:
        return Bold(f"{tally}. "), rule
    # Translators: such as "4 lories (2 points). The four lories form a diamond." The points are 2 to 5.
    entry = _("<b>{tally}</b> ({points} points). {rule}")
    return marked(entry, tally=tally, points=kit.setting.points[content], rule=rule)


def _draw_actions(screen: Drawing, box: Box, kit: Kit) -> None:
    screen.label(box.x, box.y - 6, _("Actions and their time"), HEADING, "left", box.width)
    sheets.double_rule(screen, box.x, box.right, box.y - 2)
    actions = kit.art.guide.actions
    texts = [(Bold(f"{action.name}. "), action.rule) for action in actions]
    style, rows = _spread(Box(box.x + 11.5, box.y, box.width - 24.5, box.height), texts)
    for index, (action, row) in enumerate(zip(actions, rows, strict=True)):
        if index % 2 == 0:
            screen.rectangle(Box(box.x, row.y, box.width, row.height), fill=BAND.lightened(1))
        screen.icon(box.x + 5.5, row.centre[1], action.icon, 8, _ICON)
        screen.paragraph(row, texts[index], style, middle=True)
        draw_disc(screen, box.right - 6, row.centre[1], 5, PRIMARY, WHITE, action.time)


def _spread(box: Box, texts: Sequence[Rich]) -> tuple[Style, list[Box]]:
    """The largest type in which the paragraphs fit the box, and each one's share of it."""

    def measured(size: float) -> tuple[float, list[float]]:
        return size, [text_height(text, SMALL.sized(size), box.width) for text in texts]

    size, heights = shrink_to_fit(measured, lambda trial: sum(trial[1]) + len(texts) <= box.height, 10, SMALLEST_TYPE)
    gap, y, rows = (box.height - sum(heights)) / len(texts), box.y, []
    for height in heights:
        rows.append(Box(box.x, y, box.width, height + gap))
        y = rows[-1].bottom
    return SMALL.sized(size), rows
