"""The rules of The Search for Planet X, in our own words."""

from publisher.games.planet_x.setting import Sky
from publisher.pages.guide import Action, Guide, conference_phase, locate_action, report_phase, research_action


def guide(sky: Sky) -> Guide:
    costs = "4 time for 1 to 3 sectors, 3 for 4 to 6" + (", 2 for 7 to 9" if sky.expert else "")
    tokens = sky.world.total(sky.world.visible)
    theories = "up to two theories" if sky.expert else "up to one theory"
    return Guide(
        reveal="target",
        report="theory",
        check="theory review",
        setup=(
            "Sit at the four sides of the board, each with that season’s note sheet and clue booklet.",
            f"Each take a screen, a pencil, two target tokens and {tokens} theory tokens, one for each object in the "
            "sky.",
            "Put the pawns on sector 1 of the time track, in random order. Turn the Earth so that the visible "
            f"sky runs from sector 1 to sector {sky.sectors // 2}.",
            "Each pick a level, lift its flaps in your clue booklet in secret, and cross those objects off your sky.",
        ),
        turn_order="Whoever is farthest back on the time track takes one action, then advances by its time, stopping "
        "ahead of any pawns on that space. The Earth then turns to the pawn now farthest back, pausing at each icon "
        "for its phase. Surveys and targets must stay in the visible half of the sky.",
        actions=(
            Action(
                "telescope",
                "Survey",
                "2–4" if sky.expert else "3–4",
                f"Name an object or “appears empty”, and a run of visible sectors: {costs}. "
                "A comet survey starts and ends on comet sectors.",
                "Find the row from the first sector clockwise to the last, and show the figure in that object’s "
                "column. A dash means that the survey is not allowed.",
                "Count it in the sectors named",
                "telescope",
            ),
            Action(
                "target",
                "Target",
                "4",
                "Spend a target token (two a game) and learn what one visible sector appears to hold.",
                "Show that sector’s object, or “appears empty”.",
                "Show the object, or “appears empty”",
                "cells",
            ),
            research_action(
                "book",
                "Research",
                "Read the clue of one topic, but never on two of your turns in a row.",
            ),
            locate_action(
                "Secretly name Planet X’s sector and what both of its neighbours hold: an object, or truly empty.",
            ),
        ),
        reminder=f"A survey costs {costs}. A comet survey starts and ends on comet sectors. Two targets each; "
        "no research twice running. A wrong theory costs 1 time.",
        survey_note=f"Check the visible sky first. A dash: no comet survey there. {costs}.",
        phases=(
            conference_phase(
                "Conferences 1 and 2" if sky.expert else "Conference",
                "The first time that the Earth passes its icon, everybody learns a clue about Planet X.",
            ),
            report_phase(
                "Theory phase",
                f"Each player places {theories} face down on any unconfirmed sector, visible or not: never the same "
                "theory twice, nor two in one sector in one phase.\nAll theories then move one space inward, and "
                "those on the innermost space are turned up. A right one confirms the sector and turns up the other "
                "theories there. Each wrong one leaves the game and costs 1 time.",
            ),
        ),
        ending=(
            "A right Locate ends the game, once its 5 time is paid. The Earth stops, so no more phases are held.",
            "From back to front, without moving, each player at least one sector behind either tries Locate or "
            "places theories: one from 1 to 3 sectors back, two from 4 or 5.",
            "Reveal the sky. Check the theories still face down, innermost first; they earn leader bonuses as usual.",
        ),
        locate_points="10 for the first; 2 for each sector behind for a later one",
        extra_score_rows=(),
        ties="Ties go to Planet X points, then leader bonuses, and are then shared.",
        shorthand="Write “3–8 gas” for a survey, “T 7” or “R B”.",
        board_note="Compare this ring with your board once. Which season faces which sector is our choice: "
        "take the note sheet whose ring matches your view.",
        ours="The starting facts and our time track follow other players’ accounts of the game, not "
        "its rulebook. The sides that the seasons face are our own.",
    )
