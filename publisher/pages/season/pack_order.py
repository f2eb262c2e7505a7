"""Puts a pack's sections in order, for guides that give each other's page numbers."""

from collections.abc import Callable, Mapping, Sequence

from publisher.pages.dealt_game import page_range
from publisher.paper.pdf import Page

MOST_PACK_PAGES = 16

PageNumbers = Mapping[str, str]
"""By section of the pack: "4" or "7–11". Under "first booklet" and the like is a section's first page alone."""
PackSection = Sequence[Page] | Callable[[PageNumbers], Page]
"""Finished pages, or one page that is written once every section's place is known."""


def page_count(sections: Mapping[str, PackSection]) -> int:
    return sum(1 if callable(section) else len(section) for section in sections.values())


def in_order(sections: Mapping[str, PackSection]) -> list[Page]:
    numbers: dict[str, str] = {}
    last = 0
    for name, section in sections.items():
        first, last = last + 1, last + page_count({name: section})
        numbers |= {name: page_range(first, last), f"first {name}": str(first)}
    return [page for section in sections.values() for page in ([section(numbers)] if callable(section) else section)]
