"""What a game adds to its Guide, so that people who have never seen the box can play."""

from collections.abc import Sequence
from dataclasses import dataclass

from publisher.pages.art import Art
from publisher.pages.rules_panel import appears_empty, rule_of
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Icon, Rich
from publisher.paper.theme import TABLE, TABLE_HEAD
from publisher.translation import _

ICON_COLUMN = Column(width=7.5, align="centre", style=TABLE.sized(12))


@dataclass(frozen=True)
class Rulebook:
    """No text names a species, so the pages serve every game on their board."""

    story: str
    setup: Sequence[str]
    """The Guide's steps, as they are with our pieces."""
    pieces: str
    """How the actions use our pieces, with <b> tags."""
    phases: str
    """How to read the phases from our board."""
    reminders: Sequence[tuple[str, str]]
    """For the screen: an icon, and a phase in a line or two, with <b> tags."""
    ours: str
    """What we made up for these pieces."""


def conference_reminder() -> tuple[str, str]:
    return "speech", _("<b>Conference.</b> A clue for all, on the first lap.")


def lasting_rule(art: Art, content: str) -> str:
    """A content's rule, but for the Lost Species', which is another in each game."""
    if content == art.setting.world.hidden and art.setting.species_record:
        # Translators: "its" is the Lost Species'.
        return _("Each game gives its rule.") + f" {appears_empty(art)}"
    return rule_of(art, content)


def contents_table(art: Art) -> tuple[list[Column], list[list[Rich]]]:
    """Columns, and a row for everything that a cell can hold."""
    setting = art.setting
    columns = [
        ICON_COLUMN,
        Column(_("What is hidden"), name_width([_("What is hidden"), *map(art.tally, setting.world.contents)])),
        Column(_("Rule")),
        Column(_("Points"), name_width([_("Points")]), "right"),
    ]
    points = {**setting.points, setting.world.hidden: setting.rival_rules.locate_points[0]}
    rows: list[list[Rich]] = [
        [[Icon(art.icons[what])], [Bold(art.tally(what))], lasting_rule(art, what), str(points.get(what, "–"))]
        for what in setting.world.contents
    ]
    return columns, rows


def name_width(names: Sequence[str]) -> float:
    """Of a column that holds each of these on one line, in bold."""
    return max(map(TABLE_HEAD.width, names)) + 3
