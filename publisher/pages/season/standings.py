"""A duplicate tournament's pages: the standings by name, and each game's seating with room for its scores."""

from collections.abc import Sequence

from publisher.dealing.tournament import Tournament
from publisher.pages.dealt_game import Kit
from publisher.pages.season.heading import game_title
from publisher.paper import sheets, tables
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import writing_lines
from publisher.paper.pdf import Page
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Rich, marked
from publisher.paper.theme import BAND, HAIRLINE, STRONG, TINY
from publisher.translation import _

_GAMES_A_PAGE, _PLAYERS_A_PAGE = 10, 24
_GAMES_IN_WORDS = 6
_TABLE_ROW, _GAME_HEAD = 9.0, 19.0


def table_name(table: int) -> str:
    return _("Table {number}").format(number=table + 1)


def player_name(number: int) -> str:
    return _("Player {number}").format(number=number)


def tournament_pages(kits: Sequence[Kit], tournament: Tournament) -> list[Page]:
    standings = [
        _standings(kits, tournament, range(game, min(game + _GAMES_A_PAGE, len(kits))), player)
        for player in range(0, tournament.players, _PLAYERS_A_PAGE)
        for game in range(0, len(kits), _GAMES_A_PAGE)
    ]
    return [
        Page(drawing, "" if place else title)
        for title, drawings in ((_("Standings"), standings), (_("Seats and scores"), _seatings(kits, tournament)))
        for place, drawing in enumerate(drawings)
    ]


def _standings(kits: Sequence[Kit], tournament: Tournament, games: range, first_player: int) -> Drawing:
    page = sheets.sheet()
    flow = Flow(page, sheets.head(page, _("Standings"), kits[0].art.game_title, "trophy"))
    if not games.start and not first_player:
        _write_rules(flow, kits[0])
    players = range(first_player, min(first_player + _PLAYERS_A_PAGE, tournament.players))
    head = _("Game {number}") if len(kits) <= _GAMES_IN_WORDS else "{number}"
    columns = [
        Column("", 8, "right"),
        Column(_("Name")),
        *(Column(head.format(number=game + 1), min(18, 108 / len(games)), "centre") for game in games),
        Column(_("Total"), 17, "centre"),
        # Translators: first, second or third in a tournament. At most 8 letters.
        Column(_("Place"), 17, "centre"),
    ]
    box = flow.take(min(flow.rest.height - 1, 5 + 14 * len(players)))
    tables.form(page, box, columns, [[(Bold(player + 1),)] for player in players])
    write_notes(flow)
    return page


def _write_rules(flow: Flow, kit: Kit) -> None:
    steps = (
        _("Write your name beside a number. Every table plays the same games, so say nothing across the room."),
        _("For each game, take the play sheet with your number: it names your table and seat."),
        _("After the game, write every score on <b>Seats and scores</b>."),
        _(
            "Compare your score only with the <b>same seat at the other tables</b>, which had the same start and the "
            "same facts. You get <b>2 match points</b> for each that you beat, and <b>1</b> for each that you equal."
        ),
        _("Write your match points below, under the game’s number. The most match points win; ties are shared."),
    )
    flow.steps(map(marked, steps))
    needs = (
        _("Each table needs its own GM, pack and box.")
        if kit.mode.has_gm
        else _("Each table needs its own pack and box.")
    )
    level = [] if kit.facts else [_("Agree on one level for everybody.")]
    copies = _("This file has a copy of each game for each table.")
    flow.callout(" ".join([needs, *level, copies, kit.mode.words.games]), "book")
    flow.y += 2


def write_notes(flow: Flow) -> None:
    """Lines to write on, if the page has room to spare."""
    if flow.rest.height > 30:
        flow.heading(_("Notes"), "pencil")
        writing_lines(flow.page, flow.rest, 8)


def _seatings(kits: Sequence[Kit], tournament: Tournament) -> list[Drawing]:
    pages: list[Drawing] = []
    each = int(225 / (_GAME_HEAD + _TABLE_ROW * tournament.tables))
    for first in range(0, len(kits), each):
        page = sheets.sheet()
        flow = Flow(page, sheets.head(page, _("Seats and scores"), kits[0].art.game_title, "people"))
        for game, kit in enumerate(kits[first : first + each], first):
            flow.heading(f"{game_title(kit, game + 1)} · {kit.record.code}")
            _draw_seating(page, flow.take(8 + _TABLE_ROW * tournament.tables), kit, tournament.seating(game))
        write_notes(flow)
        pages.append(page)
    return pages


def _draw_seating(page: Drawing, box: Box, kit: Kit, seating: Sequence[Sequence[int]]) -> None:
    """A column is one seat, so its scores are the ones to compare."""
    columns = [Column("", 20), *(Column(kit.art.seat_names[side]) for side in kit.sides)]
    rows: list[list[Rich]] = [[table_name(table)] for table in range(len(seating))]
    for players, (_name, *cells) in zip(seating, tables.form(page, box, columns, rows), strict=True):
        for player, cell in zip(players, cells, strict=True):
            who = Box(cell.x - 1, cell.y + 0.4, 11, cell.height - 0.6)
            page.rectangle(who, fill=BAND)
            page.text(who.x + 0.8, cell.y + 2.9, _("Player"), TINY, width=who.width - 1)
            page.label(who.centre[0], cell.y + 6.3, str(player), STRONG.sized(11))
            score, points = Box(who.right, cell.y, cell.right - who.right, cell.height).columns(2)
            page.line(points.x, cell.y, points.x, cell.bottom, HAIRLINE)
            page.text(score.x + 0.8, cell.y + 2.9, _("Score"), TINY, width=score.width - 1)
            # Translators: short for "match points". At most 10 letters.
            page.text(points.x + 0.8, cell.y + 2.9, _("Match pts"), TINY, width=points.width)
