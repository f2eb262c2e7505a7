"""Our rules for one player. The page depends on the board alone, so it can say nothing about any game."""

from msgspec.structs import replace

from publisher.model.rival_script import Turn
from publisher.pages.art import Art
from publisher.pages.solo.move_table import HEAD, ROW, draw_moves
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.flow import Flow, fill
from publisher.paper.pdf import Page
from publisher.paper.text import Icon, marked
from publisher.solo.hidden_script import Move
from publisher.solo.policy import PLAYER_SIDE
from publisher.translation import _


def rules_page(art: Art) -> Page:
    page, title = sheets.sheet(), _("Solo rules")

    def write(flow: Flow) -> None:
        flow.paragraph(
            marked(
                _(
                    "<b>These solo rules are ours, not the rulebook’s.</b> You race a rival that has no starting "
                    "facts, knows only its own answers and the conferences, and is never wrong. Your actions are those "
                    "on the page <b>The rules</b>. You need no box: a pencil stands in for every pawn and token."
                )
            )
        )
        for section in (_set_up, _turns, _report_phase, _ending):
            section(flow, art)

    fill(page, sheets.head(page, title, art.game_title, "person"), write, largest=11)
    return Page(page, title)


def _set_up(flow: Flow, art: Art) -> None:
    flow.heading(_("Set up"), "map")
    seat = _(
        "Lay out the solo table, a note sheet and the game’s two pages. Your seat is <b>{seat}</b>. Read its starting "
        "facts at any level; the par assumes 4 facts."
    )
    steps = [
        marked(seat, seat=art.seat_names[PLAYER_SIDE]),
        marked(_("On space 1 of the track, draw a cross for yourself, then write the rival’s <b>start</b> number.")),
    ]
    if not art.is_sky:
        deck = _(
            "Put a coin or a pencil dot on your start area. The rival’s page lists the town deck, which is no secret. "
            "Ring its first four cards on the table, and ring the next whenever one is taken."
        )
        steps.append([deck])
    flow.steps(steps)


def _turns(flow: Flow, art: Art) -> None:
    flow.heading(_("A turn"), "hourglass")
    order = _(
        "Whoever is farther back acts; on a shared space, whoever arrived first. You start. Hold each phase as soon as "
        "both of you have passed it, and tick it. If the track runs out, go on from the top, with no conferences."
    )
    yours = marked(_("<b>You:</b> take an action, look up its answer, and draw a cross on your new space."))
    if not art.is_sky:
        tokens = _("To spend a token, ring the next {town} or {camera} on the track. You have it back once past that.")
        yours += [" ", *marked(tokens, town=Icon("hut"), camera=Icon("camera"))]
    rivals = _(
        "<b>The rival:</b> find its latest number among its moves. <b>From</b> must be its space, or you have slipped. "
        "Write the <b>next</b> number on the space that it goes <b>to</b>. You never learn its answer. If the number "
        "has no move, look for it under <b>Locate</b>."
    )
    if not art.is_sky:
        rivals += " " + _("When it visits a town, it takes a card by the rule on its page.")
    flow.paragraph(order)
    flow.bullets([yours, marked(rivals)])
    _example(flow, art)


def _example(flow: Flow, art: Art) -> None:
    route = next(route for route in art.setting.routes if len(route.cells) > 2)
    turn = Turn(action="survey", cells=route.cells, time=route.time, by=route.by)
    # These numbers fail the check digit, so no rival's page has them.
    move = Move(replace(turn, what=art.setting.world.visible[2:3]), 1, 1 + route.time, (333, 444), 222)
    box = flow.take(HEAD + ROW + 3)
    draw_moves(flow.page, Box(box.x + 4, box.y + 1, 95, box.height), art, [(111, move)])
    note = _("Its number is 111, on space 1. It surveys, and you write 222 on space {space}.").format(space=move.end)
    flow.page.paragraph(Box(box.x + 104, box.y, box.width - 104, box.height), note, flow.style, middle=True)


def _report_phase(flow: Flow, art: Art) -> None:
    flow.heading(art.guide.phases[-1].name, "eye")
    steps = (
        (
            _("<b>Write your own theories first</b>, sector and object, in this phase’s row of the table."),
            _(
                "Only then look up this phase’s bold numbers on the rival’s page, and write its sectors beside yours. "
                "It skips a confirmed sector. Each holds an object, but you do not yet know which."
            ),
            _(
                "Review the theories of two phases ago. Look yours up; a wrong one costs 1 time. The rival’s are "
                "right: look up a <b>target</b> there, for free, to learn the object."
            ),
            _(
                "Write each confirmed object on the map, and settle later theories there at once. Ring the earliest "
                "right theory for its leader bonus, or both if they share a row."
            ),
        )
        if art.is_sky
        else (
            _("<b>Write your own sightings first</b>, area and animal, in this phase’s row of the table."),
            _(
                "Only then look up this phase’s bold numbers on the rival’s page, and write its areas beside yours. "
                "It skips a confirmed area. Each holds an animal, but you do not yet know which."
            ),
            _(
                "Check the sightings of two phases ago. Look yours up; a wrong one costs 1 time. The rival’s are "
                "right: look up a <b>camera trap</b> there, for free, to learn the animal."
            ),
            _(
                "Write each confirmed animal on the map, and settle later sightings there at once. Ring the earliest "
                "right sighting for its leader bonus, or both if they share a row."
            ),
        )
    )
    flow.steps(map(marked, steps))


def _ending(flow: Flow, art: Art) -> None:
    flow.heading(_("The end"), "magnifier")
    endings = (
        _(
            "<b>If the rival locates</b>, advance it 5 and hold no more phases. If you are behind it, take a last "
            "chance: try Locate, or report as in a phase: once, or twice from 4 or 5 spaces back."
        ),
        _(
            "<b>If your Locate is right</b>, advance 5 and hold no more phases. From the space that you left, go back "
            "along the track to the nearest {phase}, {conference} or number of the rival’s, skipping its latest. Look "
            "up that one’s two {flag} numbers in the key. <b>If they give one place twice, it locates too</b> (the "
            "place is only a signal). Otherwise it reports the first, and from 4 or 5 spaces back the second as well, "
            "unless confirmed."
        ),
        _("Write last chances in an empty row. Look up the answer, and score. <b>The higher total wins.</b>")
        + f" {art.guide.ties}",
        _("Work out the <b>par</b>: what our simulated player scored in this very game."),
    )
    icons = {"flag": Icon("flag"), "phase": Icon("eye"), "conference": Icon("speech")}
    flow.bullets(marked(ending, **icons) for ending in endings)
