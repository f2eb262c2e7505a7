"""Puts the book's pages in order, numbers them, and keeps answers out of sight of their puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from publisher.pages.book import front
from publisher.pages.book.blocks import Entry, rule_of
from publisher.pages.book.dividers import divider, spare_maps
from publisher.pages.book.example import example_pages
from publisher.pages.book.hints import HINT_GRADES, hint_section
from publisher.pages.book.puzzle_page import Stock, puzzle_page
from publisher.pages.book.rules import rules_page
from publisher.pages.book.solutions import solution_section
from publisher.paper import sheets
from publisher.paper.pdf import Document, Page
from publisher.paper.theme import GREEN, STRONG

_RULES_PAGE = 3
_BUFFER = 2
"""Pages between the last puzzle and the first hint. With one, a hint could show through the page facing a puzzle."""


@dataclass(frozen=True)
class Book:
    document: Document
    first_puzzle: int
    first_hint: int
    first_solution: int


def bind(entries: Sequence[Entry], example: Entry) -> Book:
    """`entries` come easiest first."""
    worked, stock = example_pages(example), Stock()
    hints, solutions = [hint_section(entries, level) for level in range(len(HINT_GRADES))], solution_section(entries)
    first_puzzle = _RULES_PAGE + 1 + len(worked)
    *hint_starts, after_hints = accumulate(
        (len(section.pages) for section in hints), initial=first_puzzle + len(entries) + _BUFFER
    )
    # Solutions start on a left-hand page, so that no map faces a hint.
    first_solution = after_hints + after_hints % 2
    sections = [
        ("How to solve them", _RULES_PAGE),
        ("A worked example", _RULES_PAGE + 1),
        *_levels(entries, first_puzzle),
        ("Spare maps", first_puzzle + len(entries)),
        *((title, start) for (title, _), start in zip(HINT_GRADES, hint_starts, strict=True)),
        ("Solutions", first_solution),
    ]
    pages = [
        Page(front.cover(entries, example), "Cover"),
        Page(front.contents(entries, sections, first_puzzle), "Contents"),
        Page(rules_page(entries[0].art, _shared_rules(entries)), "How to solve them"),
        *(Page(page, "" if place else "A worked example") for place, page in enumerate(worked)),
    ]
    for place, entry in enumerate(entries):
        first, second, third = (
            start + section.starts[place] for start, section in zip(hint_starts, hints, strict=True)
        )
        references = (
            f"Words explained on page {_RULES_PAGE}. Hints on pages {first}, {second} and {third}. "
            f"Solution on page {first_solution + solutions.starts[place]}."
        )
        pages.append(Page(puzzle_page(entry, place + 1, stock, references), f"Puzzle {place + 1} ({entry.level})"))
    pages.append(Page(spare_maps(entries, stock), "Spare maps"))
    pages.append(Page(divider("Hints", "bulb", _hints_warning(hint_starts))))
    pages += [page for section in hints for page in section.pages]
    if first_solution > after_hints:
        pages.append(
            Page(divider("Solutions", "key", "Each shows the finished map, then every step that leads to it."))
        )
    pages += solutions.pages
    game = example.art.game_title
    for number, page in enumerate(pages[1:], 2):
        sheets.foot(page.drawing, f"{front.TITLE} · {game}", "Fieldpress, unofficial")
        page.drawing.text(sheets.SAFE_SHORT / 2, sheets.SAFE_LONG - 0.7, str(number), STRONG.inked(GREEN), "centre")
    title = f"{front.TITLE}: {front.extent(entries)} ({game})"
    return Book(Document("puzzles.pdf", title, pages, "long"), first_puzzle, hint_starts[0], first_solution)


def _levels(entries: Sequence[Entry], first_puzzle: int) -> list[tuple[str, int]]:
    lines = []
    for level, run in groupby(range(len(entries)), lambda place: entries[place].level):
        first, *rest = run
        span = f"puzzles {first + 1} to {rest[-1] + 1}" if rest else f"puzzle {first + 1}"
        lines.append((f"{level}: {span}", first_puzzle + first))
    return lines


def _shared_rules(entries: Sequence[Entry]) -> dict[str, str]:
    rules = {}
    for content in entries[0].art.setting.world.contents:
        first, *others = dict.fromkeys(rule_of(entry.art, content) for entry in entries)
        rules[content] = "Its rule changes from puzzle to puzzle, and is printed under each." if others else first
    return rules


def _hints_warning(starts: Sequence[int]) -> str:
    return (
        f"First hints are on page {starts[0]}, second hints on page {starts[1]} and third hints on page {starts[2]}. "
        "Read one, then go back and try again."
    )
