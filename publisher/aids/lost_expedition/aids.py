"""Which sheets an outing needs, in printing order."""

from functools import partial

from publisher.aids.document import Aid, AidSet
from publisher.aids.lost_expedition import wording
from publisher.aids.lost_expedition.log import draw_log
from publisher.aids.lost_expedition.mountain import draw_mountain
from publisher.aids.lost_expedition.rules import HEAD_TO_HEAD, MARK, MOUNTAIN, Outing
from publisher.aids.lost_expedition.set_up import draw_set_up
from publisher.aids.lost_expedition.trackers import draw_mark, draw_team


def expedition_aids(outing: Outing) -> AidSet:
    aids = [Aid("Set-up checklist", "compass", "once", partial(draw_set_up, outing))]
    if outing.teams > 1:
        aids += [Aid(f"Team sheet {team}", "people", "once", partial(draw_team, outing)) for team in (1, 2)]
    else:
        advice = "once; twice for head-to-head" if HEAD_TO_HEAD in outing.modes else "once"
        aids.append(Aid("Team sheet", "people", advice, partial(draw_team, outing)))
    if MARK in outing.expansions:
        aids.append(Aid("Mark and Were-Beast", "wolf", "once", partial(draw_mark, outing)))
    if MOUNTAIN in outing.expansions:
        aids.append(Aid("Mountain route", "peak", "once", partial(draw_mountain, outing)))
    aids.append(Aid("Expedition log", "book", "for each game", partial(draw_log, outing)))
    return AidSet("The Lost Expedition", wording.summary(outing), aids)
