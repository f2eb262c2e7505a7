"""What a game has to say about its own rules, for the shared pages to set.

Nothing here names a booklet, a card or an envelope, so it holds for a kit and a season alike.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from publisher.paper.drawing import Drawing
from publisher.translation import _


class Action(NamedTuple):
    icon: str
    name: str
    time: str
    rule: str
    """What the player does."""
    answer: str
    """What the GM does."""
    section: str
    """Where the GM looks: a survey's `by`, or "cells", "clues" or "locate"."""


class Phase(NamedTuple):
    icon: str
    name: str
    rule: str
    answer: str = ""
    section: str = ""


class Term(NamedTuple):
    word: str
    meaning: str
    diagram: Drawing
    """At most 24 x 19 mm."""


@dataclass(frozen=True)
class Guide:
    surveys: str
    """A heading for all kinds of survey."""
    reveal: str
    """A label for the action that shows one cell: "Camera trap"."""
    report: str
    """A label for a player's public bet on a cell: "Sighting"."""
    check: str
    """A label for what happens to such a bet: "Sighting check"."""
    setup: Sequence[str]
    """The last step is reading the starting facts."""
    species_cards: str
    """A set-up step that is true of any species. A sky has none."""
    turn_order: str
    actions: Sequence[Action]
    details: Sequence[str]
    """The finer points of the actions, with <b> tags."""
    disguise: str
    """When the hidden one appears empty, and when it does not. It has <b> tags, for `marked`."""
    reminder: str
    """The limits and costs that an experienced GM still forgets."""
    survey_note: str
    """What the GM must check before trusting a row of a survey table."""
    phases: Sequence[Phase]
    special_cases: Sequence[Phase]
    """What else a GM will be asked: town cards, and a latecomer."""
    ending: Sequence[str]
    scoring: Sequence[str]
    """How reports and leader bonuses score. These have <b> tags, and `{points}` for the list of points."""
    locate_points: str
    extra_score_rows: Sequence[str]
    ties: str
    shorthand: str
    """How to log an action so that `fieldpress review` can read it."""
    glossary_key: str
    """How to read the glossary's diagrams."""
    board_note: str
    """What an owner of the box should compare with our pages, once."""
    ours: str
    """Every ruling that is this project's, and not the rulebook's."""

    def action(self, section: str) -> Action:
        return next(action for action in self.actions if action.section == section)


def take_facts() -> str:
    return _("Unless your play sheet has done it, pick a level and secretly cross its starting facts off your map.")


def research_detail() -> str:
    return _("<b>Research</b> is reading, in secret, the clue of one of the topics A to F. All know their titles.")


def research_action(icon: str, name: str, rule: str) -> Action:
    answer = _("Let them read that topic’s clue, in secret.")
    return Action(icon, name, "1", rule, answer, "clues")


def locate_action(rule: str) -> Action:
    rule += " " + _("A wrong one costs only its time.")
    answer = _("Have the claim written down. Tell the table “right” only if all three parts are; never say why.")
    # Translators: the name of the action that wins the game, by saying where the Lost Species or Planet X is.
    return Action("magnifier", _("Locate"), "5", rule, answer, "locate")


def conference_phase(name: str, rule: str) -> Phase:
    return Phase("speech", name, rule, _("Read the clue aloud."), "clues")


def report_phase(name: str, rule: str) -> Phase:
    answer = _("For each token, say only “right” or “wrong”. Never name what is really there.")
    return Phase("eye", name, rule, answer, "cells")


def latecomer() -> Phase:
    rule = _(
        "They take a free seat and its starting facts, hear the conferences held so far, and join the time track "
        "just ahead of the player farthest back, on the same space."
    )
    return Phase("person", _("A latecomer (our ruling)"), rule)
