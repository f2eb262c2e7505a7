"""The rules of The Search for Lost Species, in our own words."""

from functools import lru_cache

from publisher.games.lost_species.board.island import Island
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
from publisher.translation import _


@lru_cache(4)
def guide(island: Island, board_note: str, language: str) -> Guide:
    example_survey = max(island.foot_surveys(), key=len)
    return Guide(
        surveys=_("Surveys"),
        reveal=_("Camera trap"),
        report=_("Sighting"),
        check=_("Sighting check"),
        setup=(
            _("Put a mountain token on each mountain of the board. Shuffle the town cards and lay four face up."),
            _(
                "Sit north, east, south or west, each with that seat’s play sheet, a screen, a pencil, a camera token, "
                "a town token, a lory diamond and ten sighting tokens: 4 lories, 3 cuscuses, 2 toads and 1 python."
            ),
            _(
                "Put one pawn on your seat’s start area, and one at the start of the time track, in random order. The "
                "expedition leader starts on sighting phase 1."
            ),
            take_facts(),
        ),
        species_cards=_(
            "Leave the box’s species cards in the box: their rules are not ours. Play by the rule printed for the game."
        ),
        turn_order=_(
            "Whoever is farthest back on the time track takes one action, then advances by its time, not counting the "
            "expedition leader’s spaces, and stops ahead of any pawns on that space. When the leader is farthest "
            "back, its phases happen and it moves to its next space. Pawns may share an area."
        ),
        actions=_actions(),
        details=(
            _(
                "<b>A step</b> goes to an adjacent area, never over a mountain. You may double back. You may visit a "
                "town again, but must step out of it first."
            ),
            _(
                "<b>A survey</b> tells how many of the areas entered hold what you named, but not which. On foot it "
                "never passes through a town. A boat does not count towns, and never cuts across the island."
            ),
            research_detail(),
        ),
        disguise=_(
            "<b>The Lost Species appears empty to surveys and camera traps only.</b> In clues, rules and Locate its "
            "area is never empty, and every sighting there is wrong."
        ),
        reminder=_(
            "1 to 3 steps on foot; 4 to 6 by boat. The starting area counts only if entered again. Sightings are "
            "checked two phases later; a wrong one costs 1 time."
        ),
        survey_note=_("Check the pawn’s route first. Areas with no row are not a legal survey."),
        phases=_phases(),
        special_cases=(
            Phase(
                "card",
                # Translators: the name of a town card.
                _("Town Elder"),
                _("The player gets a second topic’s clue at no cost, and must name both topics before reading either."),
            ),
            Phase(
                "card",
                # Translators: the name of a town card.
                _("Messenger"),
                _(
                    "The player places one sighting now, timed for the leader’s current or next sighting phase. It is "
                    "checked with that phase’s tokens, and no sooner."
                ),
            ),
            latecomer(),
        ),
        ending=(
            _("A right Locate ends the game, once its 5 time is paid. The finder keeps the place secret."),
            _(
                "From back to front, without moving, each player at least one space behind the finder tries Locate or "
                "reports sightings: one if 1 to 3 spaces behind, two if 4 or 5. These count as reported together."
            ),
            _(
                "Check the sightings still face down, oldest first; they earn leader bonuses too. Last chances come "
                "last, and share a bonus that nobody earned before. Then show the right Locates."
            ),
        ),
        scoring=(
            _("<b>Each right sighting:</b> {points}."),
            _("<b>Leader bonus:</b> 1 for each area that a player got right first, or jointly first."),
            _("<b>Town cards:</b> as each says."),
        ),
        # Translators: the points for a right Locate.
        locate_points=_("12 for the finder; then 4, 6, 8, 10 or 12 when 1 to 5 spaces behind"),
        extra_score_rows=(_("Town cards"),),
        ties=_("Ties go to Locate points, then leader bonuses, and are then shared."),
        # Translators: one line. Abbreviate "camera trap" as your players would.
        shorthand=_("Log like this: “{areas} toad = 1”, “cam 7 = lory”, “town B”, “sighting 9 lory = right”.").format(
            areas=" ".join(map(str, example_survey))
        ),
        glossary_key=_("Seen from the dot, the dark areas fit the word."),
        board_note=board_note,
        ours=_(
            "Ours, not the rulebook’s: the species’ rules; parts of the maps; start areas; the levels; the six "
            "topics; the mix of sighting tokens; that “animals” never includes the Lost Species; that it has at least "
            "two adjacent areas; that lines cross the sea; that no survey by foot passes a town; visiting a town "
            "again; naming an empty neighbour as truly empty; that a wrong Locate costs only time; leader bonuses in "
            "a last chance; latecomers."
        ),
    )


def _actions() -> tuple[Action, ...]:
    return (
        Action(
            "footprints",
            _("Survey by foot"),
            "3",
            _(
                "From an area or a town, walk 1 to 3 adjacent steps, then name an animal or “appears empty”. Only the "
                "areas entered count, so the one you leave counts only if you come back."
            ),
            _("Have the areas called out in rising order. Find that row, and show the figure for what they named."),
            "foot",
        ),
        Action(
            "boat",
            _("Survey by boat"),
            "2",
            _(
                "From the coast or a town, sail 4 to 6 steps along the shore, entering at least 4 different areas, and "
                "ask as on foot. No boat passes a mountain that reaches the shore."
            ),
            _("The same, in the boat table. An area entered twice counts once; a town never counts."),
            "boat",
        ),
        Action(
            "camera",
            _("Camera trap"),
            "4",
            _("Spend your camera token, move up to 3 steps, and learn what the last area appears to hold."),
            _("Show that area’s animal. For the Lost Species or nothing, show “appears empty”."),
            "cells",
        ),
        research_action(
            "hut",
            _("Visit a town"),
            _(
                "Spend your town token and move up to 3 steps, the last into a town from either of its areas. Take a "
                "face-up town card and replace it from the deck (if empty, shuffle the discards). Then research one "
                "topic."
            ),
        ),
        locate_action(
            _(
                "Without moving, secretly name the Lost Species’ area and what two areas adjacent to it (not across a "
                "mountain) hold: an animal, or truly empty."
            ),
        ),
    )


def _phases() -> tuple[Phase, ...]:
    return (
        Phase("hut", _("Town and camera phases"), _("Spent town tokens, or camera tokens, go back to their owners.")),
        conference_phase(
            _("Conferences 1 and 2"), _("On the first lap only, everybody learns a clue about the Lost Species.")
        ),
        report_phase(
            _("Sighting phase"),
            _(
                "Each player secretly picks 0 to 2 sighting tokens. In track order, place them face down in "
                "unconfirmed areas, under this phase’s timing token: never two of yours in one area in one phase, nor "
                "the same animal there twice. They never move.\nThen check those placed two sighting phases ago, "
                "lowest area first. A right one confirms the area and earns a leader bonus; later tokens there are "
                "turned up too, and need no check.\nEach wrong token that is turned up leaves the game and costs 1 "
                "time, paid from back to front."
            ),
        ),
    )
