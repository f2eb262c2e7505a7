"""Which sheets a hunt needs, in printing order."""

from functools import partial

from publisher.aids.document import Aid, AidSet
from publisher.aids.searching_for_legends import wording
from publisher.aids.searching_for_legends.reference import draw_reference
from publisher.aids.searching_for_legends.rules import GHOST, REGIONS, TIME_TRIAL, Hunt
from publisher.aids.searching_for_legends.score_sheet import draw_score_sheet
from publisher.aids.searching_for_legends.set_up import draw_set_up
from publisher.aids.searching_for_legends.trackers import draw_ghost, draw_regions, draw_time_trial


def legends_aids(hunt: Hunt) -> AidSet:
    trackers = {
        GHOST: Aid("Ghost tracker", "ghost", "for each Ghost game", draw_ghost),
        REGIONS: Aid("Regions tracker", "earth", "for each Regions game", draw_regions),
        TIME_TRIAL: Aid("Time Trial tracker", "stopwatch", "for each Time Trial", partial(draw_time_trial, hunt)),
    }
    scoring = "for every three games" if hunt.solo else "for each game"
    aids = [
        Aid("Set-up and table map", "map", "once", partial(draw_set_up, hunt)),
        Aid("Turn reference", "compass", "once", partial(draw_reference, hunt)),
        Aid("Score sheet", "trophy", scoring, partial(draw_score_sheet, hunt)),
        *(aid for mode, aid in trackers.items() if mode in hunt.modes),
    ]
    return AidSet("Searching for Legends", wording.summary(hunt), aids)
