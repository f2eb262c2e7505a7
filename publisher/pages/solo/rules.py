"""Our rules for one player. The page depends on the board and track alone, so it says nothing about any game."""

from msgspec.structs import replace

from publisher.model.rival_script import Turn
from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.pages.season.how_to_play import match_the_pack
from publisher.pages.season.pack_seal import SEAL_WIDTH, draw_pack_seal
from publisher.pages.solo.track import HEAD, LEAST_WIDTH, LINE, draw_track
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.flow import Flow, fill
from publisher.paper.pdf import Page
from publisher.paper.text import Icon, marked
from publisher.paper.theme import SMALL
from publisher.solo.hidden_script import Space, Stretch
from publisher.translation import _


def solo_rules_page(art: Art, track: Track) -> Page:
    page, title, words = sheets.sheet(), _("Playing alone"), art.no_gm_words
    icons = {"conference": Icon("speech"), "locates": Icon("magnifier")}

    def write(flow: Flow) -> None:
        opening = _(
            "You race a rival that has no starting facts and is never wrong. A game is three pages and a pencil: the "
            "<b>answer sheet</b>, the <b>rival’s page</b> and your <b>play sheet</b>. The pack’s next pages show a "
            "first round, your actions, and how to find their answers. <b>These solo rules are ours.</b>"
        )
        flow.paragraph(marked(opening))
        flow.heading(_("Set up"), "map")
        facts = _("Pick a level, and cross its starting facts off the map on your play sheet.")
        flow.steps(map(marked, (match_the_pack(), f"{facts} {words.tokens}")))

        flow.heading(_("A turn"), "hourglass")
        order = _(
            "Work down the track on the rival’s page. You are at your last cross, and the rival at its first empty "
            "ring. Whoever is higher up acts; on a shared space, whoever arrived first. You start. Once both are "
            "below a solid line, hold the phase above it. Once both have reached {conference}, look up that "
            "conference’s clue."
        )
        yours = _("<b>You:</b> take an action, look up its answer, and cross the box of your new space.")
        its = _(
            "<b>The rival:</b> tick its ring. You never learn its answer. If the move has a number, first find it in "
            "the key: the rival may locate instead."
        )
        flow.paragraph(marked(order, **icons))
        flow.bullets([marked(f"{yours} {words.own_turn}"), marked(its)])
        _example(flow, art, track)

        flow.heading(art.guide.phases[-1].name, "eye")
        confirming = _(
            "A right one confirms its place, and settles later ones there at once. The earlier phase earns the leader "
            "bonus; in one phase, both do."
        )
        flow.steps(map(marked, (*words.report_steps, confirming)))

        flow.heading(_("The end"), "magnifier")
        endings = (
            _(
                "<b>If the rival locates</b>, it ends 5 spaces on, and no more phases are held. Take your last chance: "
                "try Locate, or report once, or twice from 4 or 5 spaces behind."
            ),
            _(
                "<b>If your Locate is right</b>, no more phases are held. Take the <b>Last chance</b> number beside "
                "the space that you located from: the ringed one only if the rival’s ring there is still empty. Turn "
                "the page round to look it up. The rival locates too ({locates}, with its points), or reports what is "
                "shown, unless confirmed."
            ),
            _(
                "Check what is still unchecked, and score on your play sheet. If the rival has starting points, they "
                "are at the top of its page. <b>The higher total wins.</b> The par is what our simulated player scored "
                "in this very game, with 4 facts."
            ),
        )
        flow.bullets(marked(ending, **icons) for ending in endings)

    draw_pack_seal(page, art)
    fill(page, sheets.head(page, title, art.game_title, "person", reserve=SEAL_WIDTH + 3), write, largest=10)
    return Page(page, title)


def _example(flow: Flow, art: Art, track: Track) -> None:
    route = next(route for route in art.setting.routes if route.time == 3 and len(route.cells) > 2)
    survey = Turn(action="survey", cells=route.cells, time=3, by=route.by, what=art.setting.world.visible[2:3])
    # These numbers fail both keys' check digits, so no rival's page has them.
    spaces = [Space(0, survey, 0, 0, 111), Space(1, None, 0, 222, 0), Space(2, None, 0, 333, 0)]
    research = Space(3, replace(Turn(action="research", time=1), label="B"), 444, 666, 777)
    box = flow.take(HEAD + 4 * LINE + 1)
    width = LEAST_WIDTH + (18 if art.no_gm_words.space_notes else 0)
    stretches = [Stretch(spaces, 1, 888, 999), Stretch([research])]
    draw_track(flow.page, Box(box.x, box.y, width, box.height), art, replace(track, conferences=()), stretches)
    note = _(
        "The rival surveys, and goes from space 1 to space 4. Once you are below the line too, hold phase 1. Before "
        "its next move, look up 444."
    )
    beside = Box(box.x + width + 3, box.y, box.width - width - 3, box.height)
    flow.page.paragraph(beside, note, SMALL.sized(9), middle=True)
