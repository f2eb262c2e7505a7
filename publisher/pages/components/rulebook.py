"""What a game adds to its Guide, so that people who have never seen the box can play."""

from collections.abc import Sequence
from dataclasses import dataclass

from publisher.pages.dealt_game import Kit
from publisher.pages.rules_panel import rule_of
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Icon, Rich
from publisher.paper.theme import TABLE


@dataclass(frozen=True)
class Rulebook:
    story: str
    pieces: str
    """Everything to be cut out, with counts."""
    details: Sequence[Rich]
    """The finer points of the actions."""
    phases: str
    """How to read the phases from our board."""
    reminders: Sequence[tuple[str, Rich]]
    """For the screen: an icon, and a phase in a line or two."""
    ours: str
    """What we made up for these pieces."""
    type_size: float
    """The largest at which the rules usually fit their two pages."""


CONTENT_COLUMNS = (
    Column(width=7.5, align="centre", style=TABLE.sized(12)),
    Column("Hidden", 29),
    Column("Rule"),
    Column("Points", 13, "right"),
)


def content_rows(kit: Kit) -> list[list[Rich]]:
    """A row of CONTENT_COLUMNS for everything that a cell can hold."""
    art, setting = kit.art, kit.setting
    return [
        [
            [Icon(art.icons[content])],
            [Bold(art.tally(content))],
            rule_of(art, content),
            str(setting.points.get(content, "")),
        ]
        for content in setting.world.contents
    ]


def score_parts(kit: Kit) -> list[tuple[str, str]]:
    """Each source of points but the bets themselves, and what it pays."""
    guide, cell = kit.art.guide, kit.art.words.cell.one
    return [
        ("Leader bonuses", f"1 for each {cell} that you got right first, or jointly first"),
        *((row, "As each one says") for row in guide.extra_score_rows),
        ("Locate", guide.locate_points),
    ]
