"""Binds a mode's sections into a pack, between a cover and the clue booklet."""

from collections.abc import Callable, Mapping, Sequence

from publisher.pages.art import Art
from publisher.pages.dealt_game import page_range
from publisher.pages.mode import ModeWords
from publisher.pages.pack_cover import pack_cover
from publisher.pages.season.clue_booklet import booklet_pages
from publisher.paper.pdf import Page
from publisher.translation import _

MOST_PACK_PAGES = 16

PageNumbers = Mapping[str, str]
"""By section of the pack: "4" or "7–11". Under "first booklet" and the like is a section's first page alone."""
PackSection = Sequence[Page] | Callable[[PageNumbers], Page]
"""Finished pages, or one page that is written once every section's place is known."""


def in_order(art: Art, words: ModeWords, own: Mapping[str, PackSection]) -> list[Page]:
    sections = {**own, "booklet": booklet_pages(art, MOST_PACK_PAGES - 1 - sum(map(_length, own.values())))}
    numbers: dict[str, str] = {}
    last = 1
    for name, section in sections.items():
        first, last = last + 1, last + _length(section)
        numbers |= {name: page_range(first, last), f"first {name}": str(first)}
    written = {name: [section(numbers)] if callable(section) else section for name, section in sections.items()}
    uses = dict.fromkeys(("round", "guide"), _("For a newcomer"))
    uses |= {"booklet": words.clue_booklet, next(iter(own)): _("Read this first")}
    contents = [
        (pages[0].bookmark, numbers[name], uses.get(name, _("Keep on the table"))) for name, pages in written.items()
    ]
    cover = Page(pack_cover(art, words.title, art.board_name, contents), words.title)
    return [cover, *(page for pages in written.values() for page in pages)]


def _length(section: PackSection) -> int:
    return 1 if callable(section) else len(section)
