"""A score pad, with a row for each player."""

from collections.abc import Sequence

from publisher.pages.components.players import Player
from publisher.pages.components.rulebook import score_parts
from publisher.pages.dealt_game import Kit
from publisher.paper.flow import Flow
from publisher.paper.tables import Column, form
from publisher.paper.text import Icon
from publisher.paper.theme import NOTE
from publisher.text.english import capital


def draw_score_pad(flow: Flow, kit: Kit, players: Sequence[Player]) -> None:
    """In what is left of the page."""
    art, parts = kit.art, score_parts(kit)
    flow.heading("Score pad", "trophy")
    flow.paragraph(" ".join(f"{name}: {pays}." for name, pays in (parts[0], parts[-1])), NOTE)
    columns = [
        Column("Player", 36),
        *(
            Column((f"{capital(art.name_of(content))}\n", Icon(art.icons[content]), f" × {points}"), align="centre")
            for content, points in kit.setting.points.items()
        ),
        *(Column(name.replace(" ", "\n"), align="centre") for name in (*dict(parts), "Total")),
    ]
    rows = form(flow.page, flow.take(min(flow.rest.height, 72)), columns, [[] for _ in players])
    for player, (name, *_) in zip(players, rows, strict=True):
        player.draw_mark(flow.page, name.x + 2.4, name.centre[1], 2.6)
