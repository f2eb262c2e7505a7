"""Gathers the pack, which is printed once, and the sheet of each game."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from publisher.model.track import Track
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit, page_range
from publisher.pages.note_sheets import blank_note_sheets
from publisher.pages.rules_pages import glossary_page, rules_page
from publisher.pages.season.answer_sheet import answer_sheet
from publisher.pages.season.clue_booklet import booklet_pages, extra_clue_pages
from publisher.pages.season.gm_sheet import gm_sheet
from publisher.pages.season.heading import game_title, pack_title
from publisher.pages.season.how_to_play import gm_page, no_gm_page
from publisher.pages.season.index_pages import other_questions_page, survey_pages
from publisher.pages.season.locate_page import locate_page
from publisher.pages.season.results import notes_page, results_pages
from publisher.pages.solo.documents import rival_pages, solo_pack_pages
from publisher.paper import sheets
from publisher.paper.drawing import Drawing, Path, Placed, Text
from publisher.paper.pdf import Document, Page
from publisher.translation import _

PACK, GAMES = "pack.pdf", "secret/games.pdf"
MOST_PACK_PAGES = 16

_ORDER = {
    "gm": ("guide", "rules", "booklet", "no-gm", "surveys", "others", "locate"),
    "no-gm": ("no-gm", "surveys", "others", "locate", "rules", "booklet"),
    "solo": ("no-gm", "surveys", "others", "locate", "rules", "solo", "booklet"),
}


def season_documents(kits: Sequence[Kit], games: Sequence[Sequence[Page]]) -> list[Document]:
    """`games` has each kit's `game_sheet`. They are on one board, and have one mode and one track."""
    kit = kits[0]
    art, name = kit.art, pack_title(kit.art)
    return [
        pack_document(art, kit.mode, kit.track),
        replace(blank_note_sheets(art, kit.sides), stamp="note sheets"),
        *([] if kit.mode == "solo" else _map(art)),
        Document(GAMES, f"{_('Games')} · {art.game_title} · {name}", _games_pages(kits, games), flip="any"),
    ]


def pack_document(art: Art, mode: str, track: Track) -> Document:
    """One-sided, as players take its pages one at a time."""
    return Document(PACK, f"{pack_title(art)} · {art.game_title}", pack_pages(art, mode, track), stamp="pack")


def pack_pages(art: Art, mode: str, track: Track) -> list[Page]:
    """The same whatever the species and the game."""
    sections = {
        "surveys": survey_pages(art),
        "others": [other_questions_page(art)],
        "locate": [locate_page(art)],
        "rules": [Page(rules_page(art), _("The rules")), Page(glossary_page(art), _("Clues and scoring"))],
        "solo": solo_pack_pages(art, track) if mode == "solo" else [],
    }
    # The guides give page numbers, so they are written last. Each is one page.
    guides = 2 if mode == "gm" else 1
    sections["booklet"] = booklet_pages(art, MOST_PACK_PAGES - guides - sum(map(len, sections.values())))
    numbers, firsts, last = {}, {}, 0
    for name in _ORDER[mode]:
        firsts[name], last = last + 1, last + (len(sections[name]) if name in sections else 1)
        numbers[name] = page_range(firsts[name], last)
    numbers |= {"rules": str(firsts["rules"]), "facts": str(firsts["booklet"])}
    sections["no-gm"] = [Page(no_gm_page(art, numbers), _("Playing with no GM"))]
    if mode == "gm":
        numbers["table"] = page_range(firsts["rules"], firsts["no-gm"] - 1)
        numbers["spare"] = page_range(firsts["no-gm"], last)
        sections["guide"] = [Page(gm_page(art, numbers), _("The GM’s guide"))]
    pages = [page for name in _ORDER[mode] for page in sections[name]]
    for number, page in enumerate(pages, 1):
        where = _("Page {number} of {count}").format(number=number, count=len(pages))
        sheets.foot(page.drawing, f"Fieldpress · {pack_title(art)} · {art.board_name}", where)
    return pages


def sheet_pages(kit: Kit) -> list[Page]:
    """All that one game needs besides the pack."""
    return [*game_sheet(kit, None, rival_side(kit)), *_extra_clues(kit.art)]


def rival_side(kit: Kit) -> list[Drawing]:
    """The back of a solo sheet. It is slow to make, so a season makes it in the workers."""
    return [page.drawing for page in rival_pages(kit)] if kit.mode == "solo" else []


def share_marks(drawings: Iterable[Drawing]) -> None:
    """Rivals' pages are mostly alike. Keeping each mark once saves a long season a third of its memory."""
    shared: dict[Hashable, Text | Path | Placed] = {}
    for drawing in drawings:
        drawing.marks = [
            shared.setdefault(mark._replace(points=tuple(mark.points)) if isinstance(mark, Path) else mark, mark)
            for mark in drawing.marks
        ]


def game_sheet(kit: Kit, number: int | None, rival: Sequence[Drawing]) -> list[Page]:
    drawings = [*(gm_sheet if kit.has_gm else answer_sheet)(kit, number), *rival]
    title = game_title(kit, number)
    for drawing in drawings:
        kit.foot(drawing, f"{title} · {pack_title(kit.art)}")
    return [Page(drawing, "" if place else title) for place, drawing in enumerate(drawings)]


def _extra_clues(art: Art) -> list[Page]:
    pages = extra_clue_pages(art)
    for page in pages:
        sheets.foot(page.drawing, f"Fieldpress · {pack_title(art)} · {art.quarry}")
    return pages


def _games_pages(kits: Sequence[Kit], games: Sequence[Sequence[Page]]) -> list[Page]:
    """Printed two-sided, a GM's game is one leaf. A solo game's pages are used together, so they face each other."""
    first = kits[0]
    front = results_pages(kits)
    extras = [page for art in dict.fromkeys(kit.art for kit in kits) for page in _extra_clues(art)]
    if (first.mode, (len(front) + len(extras)) % 2) in (("gm", 1), ("solo", 0)):
        front.append(notes_page(first))
    for drawing in front:
        sheets.foot(drawing, f"Fieldpress · {pack_title(first.art)} · {first.art.board_name}")
    results = [Page(drawing, "" if place else _("The season’s results")) for place, drawing in enumerate(front)]
    return [*results, *extras, *(page for game in games for page in game)]


def _map(art: Art) -> list[Document]:
    page = art.board_sheet() if art.needs_board else None
    if not page:
        return []
    sheets.foot(page, f"Fieldpress · {pack_title(art)} · {art.board_name}")
    return [Document("island-map.pdf", art.board_name, [Page(page, art.board_name)], stamp="map")]
