"""The booklet's pages without secrets: its cover, how to run the game, the scores, and the log on its back."""

from collections.abc import Mapping, Sequence

from publisher.pages.art import UNOFFICIAL
from publisher.pages.dealt_game import Kit
from publisher.pages.gm.answers import draw_log
from publisher.pages.gm_guide import (
    Pointers,
    write_actions,
    write_ending,
    write_phases,
    write_scoring,
    write_special_cases,
)
from publisher.paper import booklets, sheets
from publisher.paper.flow import Flow, fill
from publisher.paper.ornaments import double_frame, writing_lines
from publisher.paper.pdf import Page
from publisher.paper.tables import Column, form
from publisher.paper.text import Bold, Rich, marked, text_height
from publisher.paper.theme import BODY, COVER, HEADING, KICKER, NOTE, TINY
from publisher.translation import _


def cover(kit: Kit, contents: Sequence[tuple[str, int]]) -> Page:
    art, page = kit.art, booklets.leaf()
    double_frame(page, page.box.inset(0.3))
    flow = Flow(page, page.box.inset(12, 10), gap=2)
    flow.paragraph(art.game_title.upper(), KICKER.sized(9), "centre")
    page.paragraph(flow.take(22), _("Game Master’s Booklet"), COVER, "centre", middle=True)
    art.portrait(page, flow.take(52))
    page.label(*flow.take(5).centre, art.quarry, HEADING, width=flow.box.width)
    flow.paragraph(f"{art.board_name}\n{kit.record.code}", BODY, "centre")
    flow.y += 2
    flow.table([Column(), Column("", 10, "right")], [(title, str(number)) for title, number in contents], air=2.4)
    warning = marked(_("<b>Players: stop here.</b> The answers are inside.\nA new GM reads pages 2 to 4 first."))
    flow.y = flow.box.bottom - text_height(warning, flow.style, flow.box.width - 12) - 3.2
    flow.callout(warning, "lock")
    page.paragraph(page.box.inset(6, 2.5).below(flow.box.bottom + 0.5), _(UNOFFICIAL), TINY, "centre", middle=True)
    return Page(page, _("Game Master’s Booklet"))


def actions(kit: Kit, numbers: Mapping[str, str]) -> Page:
    page, title = booklets.leaf(), _("Answering the players")
    pointers = {
        **_pointers(numbers),
        "clues": _("Lend its slip or card, or copy it from page {page}.").format(page=numbers["clues"]),
    }
    body = sheets.head(page, title, _("How to run the game"), "speech")
    fill(page, body, lambda flow: write_actions(flow, kit.art, pointers))
    return Page(page, title)


def phases_and_ending(kit: Kit, numbers: Mapping[str, str]) -> tuple[Page, Page]:
    """The end of the game follows the phases if their page has room for it, and otherwise opens the scores."""

    def turns(with_ending: bool) -> Page:
        def write(flow: Flow) -> None:
            write_phases(flow, kit.art, _pointers({**numbers, "clues": numbers["cells"]}))
            flow.heading(_("Special cases"))
            write_special_cases(flow, kit.art)
            if with_ending:
                write_ending(flow, kit.art)

        page, title = booklets.leaf(), _("Turns and phases")
        body = sheets.head(page, title, _("How to run the game"), "hourglass")
        # Larger or denser type would take this sheet, which also has the map, past the ink saver's limit.
        if with_ending:
            write(Flow(page, body, BODY.sized(10)))
        else:
            fill(page, body, write, largest=10)
        return Page(page, title)

    if (whole := turns(with_ending=True)).drawing.overflows:
        return turns(with_ending=False), _scores(kit, with_ending=True)
    return whole, _scores(kit, with_ending=False)


def _pointers(numbers: Mapping[str, str]) -> Pointers:
    return {
        section: (_("See page {pages}.") if pages.isdigit() else _("See pages {pages}.")).format(pages=pages)
        for section, pages in numbers.items()
    }


def _scores(kit: Kit, with_ending: bool) -> Page:
    art, page, title = kit.art, booklets.leaf(), _("Final scores")
    rows: list[Rich] = [
        *(f"{art.label_of(content)} × {points}" for content, points in kit.setting.points.items()),
        _("Leader bonus"),
        *art.guide.extra_score_rows,
        _("Locate"),
        Bold(_("Total")),
    ]

    def write(flow: Flow) -> None:
        if with_ending:
            write_ending(flow, art)
        write_scoring(flow, art)
        flow.y += 2
        scores = flow.take(max(5 + 6 * len(rows), flow.rest.height))
        form(flow.page, scores, [Column(width=38), *_seat_columns(kit)], [[row] for row in rows])

    fill(page, sheets.head(page, title, kit.kicker, "trophy"), write)
    return Page(page, title)


def log(kit: Kit) -> Page:
    """The back cover, so that the GM can write without losing their page. Players see it, so it takes no answers."""
    page, title = booklets.leaf(), _("Log of actions")
    flow = Flow(page, sheets.head(page, title, kit.kicker, "pencil"), NOTE)
    flow.paragraph(_("Write what each player asks, but not the answer. It can be looked up again in a dispute."))
    draw_log(page, kit, flow.take(flow.rest.height - flow.gap))
    sheets.foot(page, f"Fieldpress · {kit.stamp}")
    return Page(page, title)


def _seat_columns(kit: Kit) -> list[Column]:
    return [Column(kit.art.seat_names[side], align="centre") for side in kit.sides]


def notes() -> Page:
    """Pads the booklet to whole sheets."""
    page = booklets.leaf()
    writing_lines(page, sheets.head(page, _("Notes"), _("Game Master’s Booklet"), "pencil"), 8)
    return Page(page)
