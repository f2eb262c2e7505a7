"""Our rules for one player. The page depends on the board alone, so it can say nothing about the rival's script."""

from publisher.model.rival_script import Turn
from publisher.pages.dealt_game import Kit
from publisher.pages.solo.entries import HEAD, ROW, draw_entries
from publisher.paper import sheets
from publisher.paper.flow import Flow
from publisher.paper.pdf import Page
from publisher.paper.text import Bold
from publisher.paper.theme import BODY, CREAM, GREEN, NOTE, TABLE
from publisher.solo.decoys import Entry
from publisher.text.english import capital


def rules_page(kit: Kit) -> Page:
    page = sheets.sheet()
    flow = Flow(page, sheets.head(page, "Solo rules", kit.kicker, "person"), TABLE)
    flow.callout(
        (
            Bold("These solo rules are ours, not the rulebook’s. "),
            "You race a rival whose turns are written in its book. Play as usual, and ask your own questions through "
            "the question index. The rival starts with no facts, and knows only what its own questions and the "
            "conferences tell it.",
        ),
        "compass",
        GREEN,
        CREAM,
    )
    _example(flow, kit)
    left, right = (Flow(page, box, BODY, gap=1.6) for box in flow.rest.below(flow.y + 1.5).columns(2, 8))
    _setting_up(left, kit)
    _turns(left, kit)
    _reading(left, kit)
    _reports(right, kit)
    _ending(right, kit)
    kit.foot(page, "Solo rules")
    return Page(page, "Solo rules")


def _example(flow: Flow, kit: Kit) -> None:
    setting, report = kit.setting, kit.art.guide.report
    route = next(route for route in setting.routes if len(route.cells) == 3)
    what = setting.world.visible[2]
    path = route.cells[-1:] if setting.has_start_cells else ()
    survey = Turn(action="survey", cells=route.cells, what=(what,), time=route.time, by=route.by, path=path)
    phase = kit.track.reports[0]
    space = (phase + route.time - 3) % kit.track.lap + 1
    # No book has these numbers.
    lines = [
        ("R901", Entry(survey, space, next=902, phase=phase, last_chance=(91, 95))),
        ("R902", Entry(cell=route.cells[1], seal=98, next=917, last_chance=(93, 90))),
    ]
    draw_entries(flow.page, kit.art, flow.take(HEAD + 2 * ROW).y, lines)
    flow.paragraph(
        f"An example. The rival surveys, and advances {route.time} to space {space}. In the {report} phase after space "
        f"{phase} you read R902, and place its token. When it is next farthest back, you read R917.",
        NOTE,
    )


def _setting_up(flow: Flow, kit: Kit) -> None:
    on_map = (
        f" Put another on the start {kit.art.words.cell.one} that its book gives."
        if kit.setting.has_start_cells
        else ""
    )
    flow.heading("Set up", "flag")
    flow.steps(
        [
            "Take one seat, and set it up as usual, at any level. Read no other seat’s clue booklet.",
            f"Give the rival a pawn on space 1 of the time track, just ahead of yours, so that you go first.{on_map}",
            f"Give it the {kit.art.guide.report} tokens of a spare colour. They only mark places: ignore their faces.",
        ]
    )


def _turns(flow: Flow, kit: Kit) -> None:
    pawn = "Move it on the map. Advance" if kit.setting.has_start_cells else "Advance"
    flow.heading("Take turns", "hourglass")
    flow.paragraph(
        "Whoever is farthest back acts, even several times running. On a shared space, the pawn that arrived first "
        "is farther back. A phase is held as soon as both pawns have passed it, before the next turn."
    )
    flow.paragraph(
        (
            Bold("On the rival’s turn, "),
            "read its next entry and no other. Most lines are decoys, so a stray glance does no harm.",
        )
    )
    flow.steps(
        [
            "Log what it announces on your note sheet. You never learn its answer.",
            (f"{pawn} its track pawn by the ", Bold("time"), ", which brings it to the ", Bold("space"), " shown."),
            ("Write down the ", Bold("next"), " entry, and turn the page face down."),
        ]
    )
    flow.paragraph(kit.setting.rival_rules.limits)


def _reading(flow: Flow, kit: Kit) -> None:
    cell, report = kit.art.words.cell, kit.art.guide.report
    flow.heading("Read its mind", "bulb")
    flow.bullets(
        [
            f"It asks what it does not yet know. If it asks the same thing of fewer of the same {cell.many}, its first "
            "count was almost surely not 0.",
            f"Its {report} token marks {cell.a} that does not appear empty. Of all that it has proved, it reports "
            "what scores most first.",
        ]
    )


def _reports(flow: Flow, kit: Kit) -> None:
    guide, cell = kit.art.guide, kit.art.words.cell.one
    flow.heading(f"{capital(guide.report)} phases", "eye")
    flow.steps(
        [
            (Bold("Place your own tokens first, "), "whoever is farther back."),
            "If the rival’s next entry is due in this phase, read it; it may lead to one more. Otherwise it passes.",
            f"Put one of its tokens face down in that {cell}, and log the {cell} and the seal’s number. If the {cell} "
            "is already confirmed, it places nothing.",
            (
                f"Its token is checked when yours would be: {kit.setting.rival_rules.check_delay}. Only then ",
                Bold("open its seal"),
                f". The rival reports only what it has proved, so this confirms the {cell}, and turns up your "
                "tokens there.",
            ),
        ]
    )
    flow.paragraph(
        f"Check your own tokens through the question index; a wrong one costs you 1 time. If a right one confirms "
        f"the {cell} first, the rival’s token there is right too. The leader bonus goes to whoever was right in "
        "the earlier phase, or to both in the same one."
    )


def _ending(flow: Flow, kit: Kit) -> None:
    guide, cell = kit.art.guide, kit.art.words.cell
    flow.heading("The end", "magnifier")
    flow.paragraph(
        (
            Bold("If the rival locates first, "),
            "it is right. Advance it 5, and hold no more phases. If you are at least one space behind, you have a last "
            "chance: try Locate, or place one token from 1 to 3 spaces back, two from 4 or 5.",
        )
    )
    flow.paragraph(
        (
            Bold("If your Locate is right first, "),
            "advance 5, and hold no more phases. If the rival is at least one space behind, open both ",
            Bold("last chance"),
            " seals of the entry that you read last:",
        )
    )
    flow.bullets(
        [
            (Bold("“Locates”: "), "its own Locate is right too."),
            (Bold("“Conference”: "), "the same, if that one was held."),
            (
                Bold(f"{capital(cell.a)}: "),
                "otherwise it reports that rightly, if unconfirmed. The second counts only from 4 or 5 spaces back.",
            ),
            (Bold("“Passes”: "), "nothing."),
        ]
    )
    flow.heading("Score", "trophy")
    flow.paragraph(
        (
            "Open the answer and check the remaining tokens, oldest first: they earn leader bonuses as usual. "
            f"Locate scores {guide.locate_points}. ",
            Bold("You win with more points than the rival. "),
            guide.ties,
        )
    )
