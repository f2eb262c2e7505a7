"""Player screens, two to a sheet. Each stands on its two folded wings."""

from collections.abc import Sequence

from publisher.pages.components.inks import paled
from publisher.pages.components.players import Player, draw_disc
from publisher.pages.components.rulebook import Rulebook
from publisher.pages.dealt_game import Kit
from publisher.pages.rules_panel import rule_of
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Page
from publisher.paper.text import Bold, Rich, text_height
from publisher.paper.theme import BAND, FOLD, GREEN, HEADING, INK, KICKER, SMALL, Pen, Style
from publisher.paper.tokens import cut_grid

_WIDTH, _HEIGHT, _WING = 248.0, 95.0, 66.0
_TOP = 12.5
_BAND, _ICON = paled(BAND, 1), paled(GREEN, 0.4)


def screen_pages(kit: Kit, rulebook: Rulebook, players: Sequence[Player]) -> list[Page]:
    reference, pages = _reference(kit, rulebook), []
    for first in range(0, len(players), 2):
        page = sheets.sheet(landscape=True)
        cells = cut_grid(page, Box(0.5, 0.5, _WIDTH, 2 * _HEIGHT), 1, 2)
        for player, cell in zip(players[first:], cells, strict=False):
            page.place(reference, cell.x, cell.y)
            player.draw_mark(page, cell.x + _WING + 7.2, cell.y + 6.4, 3.2)
            page.label(cell.x + _WING + 12.4, cell.y + 6.4, player.name, HEADING.sized(15).inked(player.ink), "left")
            page.line(
                cell.x + _WING + 4,
                cell.y + _TOP - 1.4,
                cell.right - _WING - 4,
                cell.y + _TOP - 1.4,
                Pen(player.ink, 0.45),
            )
        kit.foot(page, "Screens · cut them out, fold both wings towards the print, and stand them facing their owners")
        pages.append(Page(page, "" if first else "Screens"))
    return pages


def _reference(kit: Kit, rulebook: Rulebook) -> Drawing:
    screen, art = Drawing(_WIDTH, _HEIGHT, repeated=True), kit.art
    screen.path([[(x, 0), (x, _HEIGHT)] for x in (_WING, _WIDTH - _WING)], FOLD)
    left, right = (Box(x + 3, _TOP, _WING - 6, _HEIGHT - _TOP - 3) for x in (0, _WIDTH - _WING))
    for wing, title in ((left, "What is hidden"), (right, "Phases and the end")):
        screen.label(wing.x, 6.4, title, HEADING, "left")
        screen.line(wing.x, _TOP - 1.4, wing.right, _TOP - 1.4, Pen(GREEN, 0.25))
    points = {content: f" ({points} points)" for content, points in kit.setting.points.items()}
    hidden = [
        (art.icons[content], (Bold(art.tally(content)), f"{points.get(content, '')}. {rule_of(art, content)}"))
        for content in kit.setting.world.contents
    ]
    _entries(screen, left, hidden)
    _entries(screen, right, rulebook.reminders)
    middle = Box(_WING + 4, _TOP, _WIDTH - 2 * _WING - 8, left.height)
    screen.label(middle.right, 6.4, "ONE ACTION A TURN, AND ITS TIME", KICKER, "right")
    for index, (action, row) in enumerate(zip(art.guide.actions, middle.rows(len(art.guide.actions)), strict=True)):
        if index % 2 == 0:
            screen.rectangle(row, fill=_BAND)
        y = row.centre[1]
        screen.icon(row.x + 5.5, y, action.icon, 8, _ICON)
        words = Box(row.x + 12, row.y, row.width - 25, row.height)
        screen.paragraph(words, (Bold(f"{action.name}. "), action.rule), SMALL.sized(9), middle=True)
        draw_disc(screen, row.right - 6, y, 4.6, GREEN, action.time)
    return screen


def _entries(screen: Drawing, box: Box, entries: Sequence[tuple[str, Rich]]) -> None:
    """Spread down the box, in the largest type that fits."""

    def heights(style: Style) -> list[float]:
        return [text_height(text, style, box.width - 8) for _, text in entries]

    styles = [SMALL.sized(size).inked(paled(INK)) for size in (9, 8.5, 8, 7.5, 7)]
    style = next((style for style in styles if sum(heights(style)) + len(entries) <= box.height), styles[-1])
    gap, y = (box.height - sum(heights(style))) / len(entries), box.y
    if gap < 0:
        screen.overflows.append("a screen's wing is too full")
    for (icon, text), height in zip(entries, heights(style), strict=True):
        screen.icon(box.x + 3, y + (gap + height) / 2, icon, 5.6, _ICON)
        screen.paragraph(Box(box.x + 8, y + gap / 2, box.width - 8, height), text, style)
        y += height + gap
