"""A score pad, with a row for each player."""

from collections.abc import Sequence

from publisher.pages.components.players import Player
from publisher.pages.dealt_game import Kit
from publisher.paper.flow import Flow
from publisher.paper.tables import Column, form
from publisher.paper.text import Icon
from publisher.translation import _


def score_pad_height(players: int) -> float:
    return 18 + 10 * players


def draw_score_pad(flow: Flow, kit: Kit, players: Sequence[Player]) -> None:
    art = kit.art
    flow.heading(_("Score pad"), "trophy")
    named = (_("Leader bonus"), *art.guide.extra_score_rows, _("Locate"), _("Total"))
    columns = [
        Column(_("Player"), 32),
        *(Column((Icon(art.icons[what]), f" × {points}"), 14, "centre") for what, points in kit.setting.points.items()),
        *(Column(name, align="centre") for name in named),
    ]
    rows = form(flow.page, flow.rest, columns, [[] for _player in players])
    for player, (name, *_scores) in zip(players, rows, strict=True):
        player.draw_mark(flow.page, name.x + 2.4, name.centre[1], 2.6)
