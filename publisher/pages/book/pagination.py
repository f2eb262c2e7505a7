"""Pours blocks of text and pictures into columns and pages."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.typesetting import set_lines
from publisher.paper.drawing import Drawing
from publisher.paper.fonts import Face
from publisher.paper.text import Rich, wrap
from publisher.paper.theme import HAIRLINE, Style

_WELL_FILLED = 0.42
"""The share of its height below which a page looks empty."""


@dataclass(frozen=True)
class Block:
    drawing: Drawing
    space: float = 0
    """Above it, unless it is at the top of a column."""
    is_wide: bool = False
    """It spans all the columns."""
    keeps_with_next: bool = False
    least_room: float = 0
    """A wide block starts a new page if less than this is left."""
    floats: bool = False
    """If it does not fit, it waits for the next column, and the text goes on."""
    opens: str = ""
    """The section that it begins."""
    anchor: str = ""
    """A name by which to ask which page it fell on."""


@dataclass
class BookPage:
    """What goes within the margins. The book adds the foot."""

    drawing: Drawing
    used: float = 0
    section: str = ""
    """The one that is running at the page's end."""
    opened: list[str] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)
    has_own_foot: bool = False
    has_number: bool = True

    def add(self, block: Block, x: float, y: float) -> None:
        self.drawing.place(block.drawing, x, y)
        self.used = max(self.used, y + block.drawing.height)
        if block.opens:
            self.section = block.opens
            self.opened.append(block.opens)
        if block.anchor:
            self.anchors.append(block.anchor)


def blank_page(page_format: PageFormat, section: str = "") -> BookPage:
    return BookPage(Drawing(page_format.width, page_format.printed_area().height), section=section)


def page_numbers(pages: Sequence[BookPage]) -> dict[str, int]:
    """Where each section and anchor is."""
    return {name: number for number, page in enumerate(pages, 1) for name in (*page.opened, *page.anchors)}


def text_blocks(text: Rich, style: Style, width: float, space: float, indent: float = 0) -> list[Block]:
    """A paragraph. A long one may break between columns, with at least three lines on either side."""
    lines = wrap(text, style, width - indent)
    starts = range(0, max(1, len(lines) - 2), 3)
    return [
        Block(
            set_lines(lines[start : None if start == starts[-1] else start + 3], style, width, indent),
            space * (not start),
        )
        for start in starts
    ]


def wide_prose(text: Rich, page_format: PageFormat, leads_in: bool = False) -> list[Block]:
    """A paragraph across all the columns. One that `leads_in` stays with what follows it."""
    typography = page_format.typography
    blocks = text_blocks(text, typography.body, page_format.width, 0.7 * typography.gap)
    return [replace(block, is_wide=True, keeps_with_next=leads_in) for block in blocks]


def paginate(
    blocks: Sequence[Block], page_format: PageFormat, shortened: Mapping[int, float] | None = None
) -> list[BookPage]:
    """`shortened` gives some pages, counted from 1, a lower height."""
    pages = [blank_page(page_format)]

    def height() -> float:
        return (shortened or {}).get(len(pages), page_format.height)

    for is_wide, run in groupby(enumerate(blocks), lambda entry: entry[1].is_wide):
        if not is_wide:
            _pour(list(_units(block for _, block in run)), pages, page_format, height)
            continue
        for place, block in run:
            needed = max(block.least_room, _height(next(_units(blocks[place:]))))
            if pages[-1].used and pages[-1].used + needed > height():
                _turn_page(pages, block, page_format)
            top = pages[-1].used and pages[-1].used + block.space
            pages[-1].add(block, (page_format.width - block.drawing.width) / 2, top)
    for page in pages:
        if page.used > page_format.height + 0.3:
            raise DoesNotFitError(f"part of “{page.section}” is taller than a page")
    return pages


def well_ended(write: Callable[[float], Sequence[Block]], page_format: PageFormat) -> list[BookPage]:
    """Pages of which the last few are not half empty. `write` is given a scale for its maps."""
    blocks, full = write(1), page_format.height
    plain = paginate(blocks, page_format)
    if len(plain) == 1 or min(page.used for page in plain[-3:]) > 0.6 * full:
        return plain
    for scale in (0.85, 0.7):
        if len(pages := paginate(write(scale), page_format)) < len(plain):
            return pages
    if plain[-1].used >= _WELL_FILLED * full:
        return plain
    # Smaller maps did not save the last page, so it takes more from the page before.
    shared = (paginate(blocks, page_format, {len(plain) - 1: share * full}) for share in (0.85, 0.7, 0.55))
    return max((plain, *(pages for pages in shared if len(pages) == len(plain))), key=_emptiest_ending)


def _emptiest_ending(pages: Sequence[BookPage]) -> float:
    return min(page.used for page in pages[-2:])


_Unit = list[Block]
"""Blocks that must stay together."""


def _units(blocks: Iterable[Block]) -> Iterator[_Unit]:
    unit = []
    for block in blocks:
        unit.append(block)
        if not block.keeps_with_next:
            yield unit
            unit = []
    if unit:
        yield unit


def _height(unit: _Unit) -> float:
    return sum(block.space + block.drawing.height for block in unit)


def _pour(units: list[_Unit], pages: list[BookPage], page_format: PageFormat, height: Callable[[], float]) -> None:
    count, is_fresh = len(page_format.columns), not pages[-1].used
    while units:
        page = pages[-1]
        top = page.used and page.used + units[0][0].space
        room = height() - top
        columns, rest = _fill(units, count, room)
        if is_fresh and not columns[0] and len(units[0]) > 1:
            # No page can hold these blocks together, so the first goes alone.
            units = [units[0][:1], units[0][1:], *units[1:]]
            continue
        if is_fresh and not columns[0]:
            columns, rest = [units[0]], units[1:]
        elif not rest and count > 1:
            columns = _balanced(units, count, room)
        for box, column in zip(page_format.columns, columns, strict=False):
            y = top - column[0].space if column else 0
            for block in column:
                page.add(block, box.centre[0] - block.drawing.width / 2, y + block.space)
                y += block.space + block.drawing.height
        if units := rest:
            _turn_page(pages, units[0][0], page_format)
            is_fresh = True


def _fill(units: list[_Unit], count: int, room: float) -> tuple[list[list[Block]], list[_Unit]]:
    """The blocks of each column, and the units left over."""
    columns = []
    for _ in range(count):
        column: list[Block] = []
        waiting: list[_Unit] = []
        used, taken = 0.0, 0
        for unit in units:
            height = _height(unit) - (0 if column else unit[0].space)
            if used + height <= room:
                column += unit
                used += height
            elif unit[0].floats and not waiting:
                waiting.append(unit)
            else:
                break
            taken += 1
        columns.append(column)
        units = waiting + units[taken:]
    return columns, units


def _balanced(units: list[_Unit], count: int, room: float) -> list[list[Block]]:
    too_short = 0.0
    while room - too_short > 1:
        middle = (room + too_short) / 2
        too_short, room = (middle, room) if _fill(units, count, middle)[1] else (too_short, middle)
    return _fill(units, count, room)[0]


def _turn_page(pages: list[BookPage], first: Block, page_format: PageFormat) -> None:
    """A page that starts in the middle of a section says which."""
    page = blank_page(page_format, pages[-1].section)
    pages.append(page)
    if not first.opens:
        style = replace(page_format.typography.small, face=Face.ITALIC)
        page.drawing.text(0, style.em * 0.8, f"{page.section}, continued", style, width=page_format.width)
        page.used = style.line_height + 0.6
        page.drawing.line(0, page.used, page_format.width, page.used, HAIRLINE)
        page.used += max(0, page_format.typography.gap - first.space)
