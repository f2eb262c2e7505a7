"""Gathers the pack, which is printed once, and the sheet of each game."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from publisher.dealing.tournament import Tournament
from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.mode import Mode
from publisher.pages.note_sheets import blank_note_sheets
from publisher.pages.play_sheets import PLAY_SHEETS, PlaySheets
from publisher.pages.season.clue_booklet import extra_clue_pages
from publisher.pages.season.heading import game_title
from publisher.pages.season.pack_order import in_order
from publisher.pages.season.pack_seal import pack_title
from publisher.pages.season.results import results_pages
from publisher.pages.season.standings import player_name, table_name, tournament_pages
from publisher.paper import sheets
from publisher.paper.drawing import Drawing, Path, Placed, Text
from publisher.paper.pdf import Document, Page
from publisher.translation import _

PACK, GAMES = "pack.pdf", "secret/games.pdf"


def season_documents(
    kits: Sequence[Kit], games: Sequence[Sequence[Page]], tournament: Tournament | None = None
) -> list[Document]:
    """`games` has each kit's `game_sheet`. They are on one board, and have one mode and one track."""
    kit, art = kits[0], kits[0].art

    def secret(path: str, title: str, pages: list[Page], flip: str = "") -> Document:
        return Document(path, f"{title} · {art.game_title} · {pack_title(art)}", pages, flip, palette=art.palette)

    # A tournament's tables cannot share a leaf.
    flip = "" if tournament else kit.mode.games_flip
    return [
        pack_document(art, kit.mode, kit.track),
        replace(blank_note_sheets(art, kit.mode, kit.sides), stamp="note sheets"),
        *([] if kit.mode.has_rival else _map(art)),
        secret(PLAY_SHEETS, _("Play sheets"), _play_sheets(kits, tournament)),
        secret(GAMES, _("Games"), _games_pages(kits, games, tournament), flip),
    ]


def pack_document(art: Art, mode: Mode, track: Track) -> Document:
    """One-sided, as players take its pages one at a time."""
    title = f"{pack_title(art)} · {art.game_title}"
    return Document(PACK, title, pack_pages(art, mode, track), stamp="pack", palette=art.palette)


def pack_pages(art: Art, mode: Mode, track: Track) -> list[Page]:
    pages = in_order(art, mode.words, mode.pack_sections(art, track))
    for number, page in enumerate(pages, 1):
        where = _("Page {number} of {count}").format(number=number, count=len(pages))
        sheets.foot(page.drawing, f"Fieldpress · {pack_title(art)} · {art.board_name}", where)
    return pages


class SharedMarks:
    """Rivals' pages are mostly alike. Keeping each mark once, as they arrive, halves a long season's memory."""

    def __init__(self) -> None:
        self._marks: dict[Hashable, Text | Path | Placed] = {}

    def lean(self, drawings: list[Drawing]) -> list[Drawing]:
        for drawing in drawings:
            whole = (
                mark._replace(points=tuple(mark.points)) if isinstance(mark, Path) else mark for mark in drawing.marks
            )
            drawing.marks = [self._marks.setdefault(mark, mark) for mark in whole]
        return drawings


def game_sheet(kit: Kit, number: int | None, rival: Sequence[Drawing]) -> list[Page]:
    drawings = [*kit.mode.game_pages(kit, number), *rival]
    title = game_title(kit, number)
    for drawing in drawings:
        kit.foot(drawing, f"{title} · {pack_title(kit.art)}")
    return [Page(drawing, "" if place else title) for place, drawing in enumerate(drawings)]


def extra_clues(art: Art) -> list[Page]:
    pages = extra_clue_pages(art)
    for page in pages:
        sheets.foot(page.drawing, f"Fieldpress · {pack_title(art)} · {art.quarry}")
    return pages


def _play_sheets(kits: Sequence[Kit], tournament: Tournament | None) -> list[Page]:
    printer, pages = PlaySheets(), []
    for game, kit in enumerate(kits):
        for table, players in enumerate(tournament.seating(game) if tournament else [[]]):
            labels = [f"{table_name(table)} · {player_name(player)}" for player in players]
            pages += printer.pages(kit, game + 1, labels)
    return pages


def _games_pages(kits: Sequence[Kit], games: Sequence[Sequence[Page]], tournament: Tournament | None) -> list[Page]:
    """A tournament has a copy of each game for each table, as they all play it at once."""
    art, copies = kits[0].art, tournament.tables if tournament else 1
    front = tournament_pages(kits, tournament) if tournament else results_pages(kits)
    for page in front:
        sheets.foot(page.drawing, f"Fieldpress · {pack_title(art)} · {art.board_name}")
    extras = [page for each in dict.fromkeys(kit.art for kit in kits) for page in extra_clues(each)]
    return [*front, *(page for pages in (extras, *games) for page in [*pages] * copies)]


def _map(art: Art) -> list[Document]:
    page = art.board_sheet() if art.needs_board else None
    if not page:
        return []
    sheets.foot(page, f"Fieldpress · {pack_title(art)} · {art.board_name}")
    return [Document("island-map.pdf", art.board_name, [Page(page, art.board_name)], stamp="map", palette=art.palette)]
