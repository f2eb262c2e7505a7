"""The front of a season's games: a list of them with room for the results, and a ladder to climb."""

from collections.abc import Sequence

from publisher.pages.dealt_game import FACTS_BY_LEVEL, Kit
from publisher.pages.season.pack_seal import pack_title
from publisher.pages.season.standings import write_notes
from publisher.paper import sheets, tables
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.pdf import Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Icon, Rich, marked
from publisher.paper.theme import SMALL
from publisher.translation import _, ngettext

_GAMES_ON_THE_FIRST, _GAMES_A_PAGE = 12, 25
_LOOSEST_ROW, _RUNG = 14, 8
_PORTRAIT, _MOST_PORTRAITS = 44, 4
_NUMBER, _GAME, _DATE = 9, 70, 22


def results_pages(kits: Sequence[Kit]) -> list[Page]:
    starts = [0, *range(_GAMES_ON_THE_FIRST, len(kits), _GAMES_A_PAGE)]
    return [
        Page(_results_page(kits[start:end], start), "" if start else _("The season’s results"))
        for start, end in zip(starts, [*starts[1:], None], strict=True)
    ]


def _results_page(kits: Sequence[Kit], earlier: int) -> Drawing:
    page, kit = sheets.sheet(), kits[0]
    flow = Flow(page, sheets.head(page, _("The season’s results"), kit.art.game_title, "trophy"), gap=2)
    seats = [_("You")] if kit.mode.has_rival else [kit.art.seat_names[side] for side in kit.sides]
    if not earlier:
        flow.callout((Bold(f"{kit.art.board_name} · {pack_title(kit.art)}. "), kit.mode.words.games), "book")
        # Facts that are crossed off already cannot be given up.
        if not kit.facts:
            _write_ladder(flow, seats, kit.mode.has_rival)
        flow.heading(_("Games"), "die")
    scores = [*seats, _("Rival"), _("Par")] if kit.mode.has_rival else seats
    columns = [Column("", _NUMBER, "right"), Column(_("Game"), _GAME, style=SMALL), Column(_("Date"), _DATE)]
    rows: list[list[Rich]] = [] if kit.mode.has_rival else [["", (Bold(_("Players")),)]]
    for number, each in enumerate(kits, earlier + 1):
        rows.append([(Bold(number),), (Bold(each.art.quarry), f"\n{each.record.code}")])
    rows.append(["", (Bold(_("Total")),)])
    box = flow.take(min(flow.rest.height - 1, 5 + _LOOSEST_ROW * len(rows)))
    tables.form(page, box, [*columns, *map(Column, scores)], rows)
    if flow.rest.height > _PORTRAIT + 4:
        _draw_portraits(page, flow.take(_PORTRAIT + 2).inset(0, 1), kits)
    write_notes(flow)
    return page


def _draw_portraits(page: Drawing, box: Box, kits: Sequence[Kit]) -> None:
    """A short season leaves room for what it seeks."""
    arts = list(dict.fromkeys(kit.art for kit in kits))[:_MOST_PORTRAITS]
    for art, place in zip(arts, box.columns(len(arts), 4), strict=True):
        art.portrait(page, place)


def _write_ladder(flow: Flow, seats: Sequence[str], is_alone: bool) -> None:
    flow.heading(_("The ladder"), "peak")
    rule = _(
        "Start on any rung, and keep your seat. <b>Win a game and you climb one rung</b>, so you take fewer facts next "
        "time. Write that game’s number on the rung that you won from. The first to win as a {level} is champion."
    )
    if is_alone:
        rule = _(
            "Start on any rung. <b>Beat the rival and you climb one</b>, so you take fewer facts next time. Write that "
            "game’s number on the rung that you won from. Can you win as a {level}?"
        )
    flow.paragraph(marked(rule, level=_(next(iter(FACTS_BY_LEVEL)))))
    rungs: list[list[Rich]] = [
        [
            (Icon("star" if facts else "trophy"),),
            (Bold(_(level)),),
            ngettext("{count} fact", "{count} facts", facts).format(count=facts),
        ]
        for level, facts in FACTS_BY_LEVEL.items()
    ]
    columns = [Column("", _NUMBER, "right"), Column(_("Level"), _GAME), Column("", _DATE), *map(Column, seats)]
    tables.form(flow.page, flow.take(5 + _RUNG * len(rungs)), columns, rungs)
