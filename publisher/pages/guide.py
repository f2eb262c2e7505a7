"""What a game has to say about its own rules, for the shared pages to set."""

from collections.abc import Sequence
from dataclasses import dataclass

from publisher.paper.drawing import Drawing


@dataclass(frozen=True)
class Action:
    icon: str
    name: str
    time: str
    rule: str
    """What the player does."""
    answer: str
    """What the GM does."""
    in_brief: str
    section: str
    """Where the GM looks: a survey's `by`, or "cells", "clues" or "locate"."""


@dataclass(frozen=True)
class Phase:
    icon: str
    name: str
    rule: str
    answer: str = ""
    section: str = ""


@dataclass(frozen=True)
class Term:
    word: str
    meaning: str
    diagram: Drawing
    """At most 24 x 19 mm."""


@dataclass(frozen=True)
class Guide:
    reveal: str
    """The action that shows one cell: "camera trap"."""
    report: str
    """A player's public bet on a cell: "sighting"."""
    check: str
    """What happens to such a bet: "sighting check"."""
    setup: Sequence[str]
    turn_order: str
    actions: Sequence[Action]
    reminder: str
    """The limits and costs that an experienced GM still forgets."""
    survey_note: str
    """What the GM must check before trusting a row of a survey table."""
    phases: Sequence[Phase]
    ending: Sequence[str]
    locate_points: str
    extra_score_rows: Sequence[str]
    ties: str
    shorthand: str
    """How to log an action in a few characters."""
    board_note: str
    """What an owner of the box should compare with our pages, once."""
    ours: str
    """Which rulings are this project's, not the rulebook's."""


def research_action(icon: str, name: str, rule: str) -> Action:
    answer = "Hand over that topic’s card, still folded. Take it back when they have copied it."
    return Action(icon, name, "1", rule, answer, "Lend the research card they name", "clues")


def locate_action(rule: str) -> Action:
    answer = "Have the claim written on scrap paper. Tell the table “right” only if all three parts are; never say why."
    return Action("magnifier", "Locate", "5", rule, answer, "Say “right” or “wrong”, never why", "locate")


def conference_phase(name: str, rule: str) -> Phase:
    return Phase("speech", name, rule, "Open that envelope, or read the clue aloud.", "clues")


def report_phase(name: str, rule: str) -> Phase:
    answer = "For each token, say only “right” or “wrong”. Never name what is really there."
    return Phase("eye", name, rule, answer, "cells")
