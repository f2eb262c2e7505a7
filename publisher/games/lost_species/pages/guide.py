"""The rules of The Search for Lost Species, in our own words."""

from publisher.pages.guide import Action, Guide, Phase, conference_phase, locate_action, report_phase, research_action

_COUNT = "Have the areas called out in rising order. Find that row, and show the figure in the animal’s column."

_ACTIONS = (
    Action(
        "footprints",
        "Survey by foot",
        "3",
        "Walk 1 to 3 adjacent steps, then name an animal or “appears empty”. Only the areas entered count, so the "
        "one you leave counts only if you come back.",
        _COUNT,
        "Count it in the areas entered",
        "foot",
    ),
    Action(
        "boat",
        "Survey by boat",
        "2",
        "From the coast or a town, sail 4 to 6 steps along the shore, entering at least 4 different areas, and ask "
        "as on foot. No boat passes a mountain that reaches the shore.",
        "The same, in the boat table. An area entered twice counts once; a town never counts.",
        "The same; each area counts once",
        "boat",
    ),
    Action(
        "camera",
        "Camera trap",
        "4",
        "Spend your camera token, move up to 3 steps, and learn what the last area appears to hold.",
        "Show that area’s animal, or “appears empty”.",
        "Show the animal, or “appears empty”",
        "cells",
    ),
    research_action(
        "hut",
        "Visit a town",
        "Spend your town token and move up to 3 steps, the last of them into a town from either of its areas. "
        "Take a face-up town card, then research one topic.",
    ),
    locate_action(
        "Without moving, secretly name the Lost Species’ area and what two areas adjacent to it (not across a "
        "mountain) hold: an animal, or truly empty.",
    ),
)

_PHASES = (
    Phase("hut", "Town and camera phases", "Spent town tokens, or camera tokens, go back to their owners."),
    conference_phase(
        "Conferences 1 and 2",
        "On the first lap only, everybody learns a clue about the Lost Species.",
    ),
    report_phase(
        "Sighting phase",
        "Each player secretly picks 0 to 2 sighting tokens. In track order, place them face down in unconfirmed "
        "areas, under this phase’s timing token: never two of yours in one area in one phase, nor the same animal "
        "there twice.\nThen turn up those placed two sighting phases ago, lowest area first. A right one confirms the "
        "area, earns a leader bonus, and turns up the later tokens there. Each wrong one leaves the game and costs "
        "1 time, paid from back to front.",
    ),
)


def guide(board_note: str) -> Guide:
    return Guide(
        reveal="camera trap",
        report="sighting",
        check="sighting check",
        setup=(
            "Sit north, east, south and west of the board, each with that side’s note sheet and clue booklet.",
            "Each take a screen, a pencil, a camera token, a town token, a lory diamond and ten sighting tokens.",
            "Put one pawn on the start area in your booklet, and one on the time track, in random order. "
            "The expedition leader starts on sighting phase 1.",
            "Shuffle the town cards and lay four face up. Keep the timing tokens by the board.",
            "Each pick a level, lift its flaps in your clue booklet in secret, and cross those animals off your map.",
        ),
        turn_order="Whoever is farthest back on the time track takes one action, then advances by its time, stopping "
        "ahead of any pawns on that space. When the expedition leader is farthest back, its phases happen and it "
        "moves to its next space.",
        actions=_ACTIONS,
        reminder="1 to 3 steps on foot; 4 to 6 by boat. The starting area counts only if entered again. Sightings are "
        "checked two phases later; a wrong one costs 1 time.",
        survey_note="Check the pawn’s route on the board first. Areas that have no row are never a legal survey.",
        phases=_PHASES,
        ending=(
            "A right Locate ends the game, once its 5 time is paid. No more phases are held.",
            "From back to front, without moving, each player at least one space behind either tries Locate or "
            "reports sightings: one from 1 to 3 spaces back, two from 4 or 5. These count as reported together.",
            "Reveal the island. Check the sightings still face down, oldest first; they earn leader bonuses as usual.",
        ),
        locate_points="12 for the first; 4, 6, 8, 10 or 12 from 1 to 5 spaces back",
        extra_score_rows=("Town cards",),
        ties="Ties go to Locate points, then leader bonuses, and are then shared.",
        shorthand="Write “3 4 15 toad” for a survey, “cam 7” or “town B”.",
        board_note=board_note,
        ours="Our own rulings: the species’ rules, the four levels, the six topics, lines that cross the sea, "
        "naming an empty neighbour as truly empty, and that the Lost Species always has two adjacent areas.",
    )
