"""The rules of The Search for Planet X, in our own words."""

from functools import lru_cache

from publisher.games.planet_x.setting import Sky
from publisher.pages.guide import (
    Action,
    Guide,
    Phase,
    conference_phase,
    latecomer,
    locate_action,
    report_phase,
    research_action,
    research_detail,
    take_facts,
)
from publisher.translation import _, pgettext


@lru_cache(4)
def guide(sky: Sky, language: str) -> Guide:
    return Guide(
        surveys=pgettext("sky", "Surveys"),
        # Translators: the action of aiming the telescope at one sector.
        reveal=_("Target"),
        report=_("Theory"),
        check=_("Theory review"),
        setup=(
            _(
                "Sit at the sides of the board, each with that season’s play sheet, a screen, a pencil, two target "
                "tokens and {count} theory tokens, one for each object in the sky."
            ).format(count=sky.world.total(sky.world.visible)),
            _(
                "Put the pawns on sector 1 of the time track, in random order. Turn the Earth so that the visible sky "
                "runs from sector 1 to sector {last}."
            ).format(last=sky.sectors // 2),
            take_facts(),
        ),
        species_cards="",
        turn_order=_(
            "Whoever is farthest back on the time track takes one action, then advances by its time, stopping ahead of "
            "any pawns on that space. The Earth then turns to the pawn now farthest back, pausing at each icon for its "
            "phase. Surveys and targets must stay in the visible half of the sky."
        ),
        actions=_actions(sky),
        details=(
            _(
                "<b>The visible sky</b> is {count} sectors, clockwise from the pawn farthest back. Theories and Locate "
                "may name any sector, visible or not."
            ).format(count=sky.sectors // 2),
            _(
                "<b>A survey</b> tells how many of those sectors hold what you named, but not which. Name the first "
                "sector, then the last one clockwise; a run may go on past {last} to 1."
            ).format(last=sky.sectors),
            research_detail(),
        ),
        disguise=_(
            "<b>Planet X appears empty to surveys and targets only.</b> In clues, rules and Locate its sector is never "
            "empty, and every theory there is wrong."
        ),
        reminder=f"{_survey_limits(sky)} "
        + _("Two targets each; no research twice running. A wrong theory costs 1 time."),
        survey_note=_("Check the visible sky first. A dash means that no comet survey is allowed there."),
        phases=_phases(sky),
        special_cases=(latecomer(),),
        ending=(
            _(
                "A right Locate ends the game, once its 5 time is paid. The Earth stops, and the finder keeps the "
                "sector secret."
            ),
            _(
                "From back to front, without moving, each player at least one sector behind the finder tries Locate or "
                "places theories: one if 1 to 3 sectors behind, two if 4 or 5."
            ),
            _(
                "Check the theories still face down, innermost first; they earn leader bonuses too. Last chances come "
                "last, and share a bonus that nobody earned before. Then show the right Locates."
            ),
        ),
        scoring=(
            _("<b>Each right theory:</b> {points}."),
            _("<b>Leader bonus:</b> 1 for each sector that a player got right first, or jointly first."),
        ),
        # Translators: the points for a right Locate.
        locate_points=_("10 for the finder; then 2 for each sector behind the finder"),
        extra_score_rows=(),
        ties=_("Ties go to Planet X points, then leader bonuses, and are then shared."),
        # Translators: one line.
        shorthand=_(
            "Log like this: “{first}-5 asteroid = 2”, “target 7 = comet”, “research B”, “theory 9 gas = wrong”."
        ).format(first=sky.sectors - 1 if sky.expert else sky.sectors),
        glossary_key=_("Seen from the dot, the dark sectors fit the word."),
        board_note=_(
            "Which season faces which sector is our choice: take the play sheet whose ring matches your view of the "
            "board."
        ),
        ours=_(
            "We have never had the rulebook: these rules follow other players’ accounts of the game. Our own: the "
            "sides that the seasons face; that a wrong Locate costs only time; leader bonuses in a last chance; "
            "latecomers."
        ),
    )


def _survey_limits(sky: Sky) -> str:
    costs = (
        _("A survey costs 4 time for 1 to 3 sectors, 3 for 4 to 6, and 2 for 7 to 9.")
        if sky.expert
        else _("A survey costs 4 time for 1 to 3 sectors, and 3 for 4 to 6.")
    )
    return f"{costs} " + _("A comet survey starts and ends on comet sectors.")


def _actions(sky: Sky) -> tuple[Action, ...]:
    return (
        Action(
            "telescope",
            _("Survey"),
            "2–4" if sky.expert else "3–4",
            _("Name an object or “appears empty”, and a run of visible sectors.") + f" {_survey_limits(sky)}",
            _("Find the row from the first sector clockwise to the last, and show the figure for what they named."),
            "telescope",
        ),
        Action(
            "target",
            _("Target"),
            "4",
            _("Spend a target token (two a game) and learn what one visible sector appears to hold."),
            _("Show that sector’s object. For Planet X or nothing, show “appears empty”."),
            "cells",
        ),
        research_action(
            "book", _("Research"), _("Read the clue of one topic, but never on two of your turns in a row.")
        ),
        locate_action(
            _("Secretly name Planet X’s sector and what both of its neighbours hold: an object, or truly empty.")
        ),
    )


def _phases(sky: Sky) -> tuple[Phase, ...]:
    if sky.expert:
        placing = _(
            "All players secretly choose up to two theories at the same time, then place them face down on different "
            "unconfirmed sectors, visible or not. Nobody places the same theory twice in one sector."
        )
    else:
        placing = _(
            "All players secretly choose one theory, or none, at the same time, then place it face down on an "
            "unconfirmed sector, visible or not. Nobody places the same theory twice in one sector."
        )
    reviewing = _(
        "All theories then move one space inward, and those on the innermost space are turned up. A right one confirms "
        "the sector and turns up the other theories there.\nEach wrong theory that is turned up leaves the game and "
        "costs 1 time."
    )
    return (
        conference_phase(
            _("Conferences 1 and 2") if sky.expert else _("Conference"),
            _("The first time that the Earth passes its icon, everybody learns a clue about Planet X."),
        ),
        report_phase(_("Theory phase"), f"{placing}\n{reviewing}"),
    )
